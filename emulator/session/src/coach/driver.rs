//! Operates a game for the player, at full speed and without drawing it.
//!
//! It only presses keys and pokes memory, both of which a recording holds and a rewind undoes.

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::{Key, Stop};

use super::games::{self, Screen};
use super::memory::{Memory, Variable};
use crate::formats::catalogue::BuiltIn;
use crate::formats::program::holds;
use crate::live::{Change, Edge, Input, Session};

/// The games see any press, and any pause, of 40 ms.
const TAP_MS: u64 = 45;

/// More than the longest way to a board: a page of instructions, a menu, an editor and a refusal.
const MOST_SCREENS: usize = 8;

/// Memory is compared, and poked, in pieces of this many bytes.
const PIECE: usize = 16;

pub struct Driver<'a> {
    program: &'static BuiltIn,
    session: &'a mut Session,
}

impl<'a> Driver<'a> {
    /// The machine draws nothing until the driver is dropped.
    pub fn new(program: &'static BuiltIn, session: &'a mut Session) -> Self {
        session.machine_mut().set_drawing(false);
        Self { program, session }
    }

    /// Ends as the last key is let go, so that what the game does about it is seen and heard.
    pub fn press(&mut self, keys: impl IntoIterator<Item = Key>) -> Result<()> {
        self.settle()?;
        let tap = TAP_MS * self.session.machine().model().cpu_hz() / 1000;
        for key in keys {
            for edge in [Edge::Down, Edge::Up] {
                self.session.run(self.session.now() + tap, None)?;
                self.session.apply(Input::Key(key, edge));
            }
        }
        Ok(())
    }

    /// Goes on from a screen that is not the board.
    pub fn leave_screen(&mut self) -> Result<()> {
        self.settle()?;
        self.press(games::keys_to_leave_screen(&self.memory()))
    }

    pub fn deal_anew(&mut self) -> Result<()> {
        // The instructions may lead back to a game.
        if matches!(self.screen()?, Screen::Instructions | Screen::Board) {
            self.reach_board()?;
            self.press([Key::ESC])?;
        }
        self.reach_board()
    }

    /// Puts the game in a position that is not won. It draws the whole board only on its way back
    /// from the instructions, so it is taken there.
    pub fn set_position(&mut self, variables: &[Variable], help_key: Option<Key>) -> Result<()> {
        self.reach_board()?;
        self.press(help_key)?;
        self.settle()?;
        for variable in variables {
            for (address, piece) in
                (variable.address..).step_by(PIECE).zip(variable.bytes.chunks(PIECE))
            {
                if !holds(self.session.machine(), address, piece) {
                    self.session.change(Change::Poke(address, piece.into()));
                }
            }
        }
        self.reach_board()
    }

    fn reach_board(&mut self) -> Result<()> {
        for _ in 0..MOST_SCREENS {
            if self.screen()? == Screen::Board {
                return Ok(());
            }
            self.leave_screen()?;
        }
        bail!("{} deals no game with these settings", self.program.title)
    }

    fn screen(&mut self) -> Result<Screen> {
        self.settle()?;
        Screen::shown(&self.memory()).with_context(|| self.no_answer_message())
    }

    /// Runs until the game has acted on every key, and waits for another.
    fn settle(&mut self) -> Result<()> {
        let (waiting, deadline) =
            self.memory().next_wait().with_context(|| self.no_answer_message())?;
        loop {
            let stop = self.session.run(deadline, Some(&waiting))?;
            ensure!(!self.session.is_held(), "the debugger has stopped the machine");
            ensure!(stop == Stop::Breakpoint, self.no_answer_message());
            if !self.memory().has_keys_waiting() {
                return Ok(());
            }
            self.session.run(self.session.now() + 1, None)?;
        }
    }

    fn memory(&self) -> Memory<'_> {
        Memory::new(self.program, self.session.machine())
    }

    fn no_answer_message(&self) -> String {
        format!("{} does not answer its keys", self.program.title)
    }
}

impl Drop for Driver<'_> {
    fn drop(&mut self) {
        self.session.machine_mut().set_drawing(true);
    }
}
