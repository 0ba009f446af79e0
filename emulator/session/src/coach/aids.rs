//! What the coach does for a player: clicks, undo and redo, deals and hints.
//!
//! Each acts on the game as it was at the last look, with no key held, and looks again afterwards.

use anyhow::{Context, Result, bail};
use flipbee_core::Key;
use flipbee_puzzles::flip;

use super::controls::Controls;
use super::driver::Driver;
use super::games::{self, Game, Screen};
use super::memory::Memory;
use super::puzzle::{Move, Puzzle};
use super::{Coach, FlipBoard};
use crate::live::Session;

/// Enough to reach any of Super Flip's cursors, and then to move it.
const MOST_PRESSES: usize = 6;

const NO_GAME: &str = "None of the built-in games is running";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Undo,
    Redo,
    SameDeal,
    NewDeal,
    Hint,
}

impl Coach {
    /// Why an aid cannot be given at present.
    pub fn refusal(&self, aid: Aid) -> Option<&'static str> {
        let Some(sight) = &self.sight else { return Some(NO_GAME) };
        let start = self.course.start().filter(|start| start.title == sight.program.title);
        Some(match (aid, &sight.game) {
            (Aid::NewDeal, _) => return None,
            (Aid::SameDeal, _) => match start {
                Some(start) if !start.puzzle.is_won() => return None,
                _ => "No deal has been seen from its start",
            },
            (_, None) => "No game is in play",
            (Aid::Undo, _) if self.course.previous().is_none() => "There is no move to undo",
            (Aid::Redo, _) if self.course.next().is_none() => "There is no move to redo",
            (Aid::Hint, Some(game)) if game.puzzle.is_won() => "The game is won",
            _ => return None,
        })
    }

    pub fn give(&mut self, aid: Aid, session: &mut Session) -> Result<()> {
        if let Some(refusal) = self.refusal(aid) {
            bail!(refusal);
        }
        let course = &self.course;
        let goal = match aid {
            Aid::NewDeal => return self.drive(session, |driver| driver.deal_anew()),
            Aid::Hint => {
                self.hinted = self.game().map(|game| game.puzzle.clone());
                self.note_advice();
                return Ok(());
            }
            Aid::Undo => course.previous(),
            Aid::SameDeal => course.start(),
            // Only a move that is really made can win.
            Aid::Redo => match course
                .next()
                .zip(course.present())
                .and_then(|(next, now)| next.move_since(now))
            {
                Some(step) => return self.play(step, session),
                None => course.next().filter(|next| !next.puzzle.is_won()),
            },
        };
        let Game { variables, controls, .. } =
            goal.context("the moves to that win were not seen")?.clone();
        self.drive(session, |driver| driver.set_position(&variables, controls.help_key()))
    }

    /// Takes Flip, which must be running, straight to a board.
    pub fn deal(&mut self, board: FlipBoard, session: &mut Session) -> Result<()> {
        self.drive(session, |driver| driver.set_position(&board.variables(), Key::with_cap('I')))
    }

    /// Acts on a click at a dot of the picture. If the rules forbid it, says why.
    pub fn click(
        &mut self,
        x: usize,
        y: usize,
        session: &mut Session,
    ) -> Result<Option<&'static str>> {
        let Some(sight) = &self.sight else { return Ok(None) };
        match sight.screen {
            None | Some(Screen::Editor) => {}
            Some(Screen::Board) => return self.click_square(x, y, session),
            Some(Screen::Instructions) => self.drive(session, |driver| driver.leave_screen())?,
            Some(Screen::Won | Screen::GaveUp | Screen::Choice) => {
                let memory = Memory::new(sight.program, session.machine());
                match games::key_offered_at(&memory, &session.machine().screen_text(), x, y) {
                    None | Some(Key::RETURN) => {
                        self.drive(session, |driver| driver.leave_screen())?
                    }
                    key => self.drive(session, |driver| driver.press(key))?,
                }
            }
        }
        Ok(None)
    }

    fn click_square(
        &mut self,
        x: usize,
        y: usize,
        session: &mut Session,
    ) -> Result<Option<&'static str>> {
        let Some(square) = self.square_at(x, y) else { return Ok(None) };
        match (self.move_for(square), self.other_cursor_on(square)) {
            (Ok(step), _) => self.play(step, session)?,
            (Err(_), Some(cursor)) => self.select(cursor, session)?,
            (Err(refusal), None) => return Ok(Some(refusal)),
        }
        Ok(None)
    }

    /// The move that a click on a square makes. Of several cursors that could go there, the hint's
    /// comes first, and then the selected one.
    pub(super) fn move_for(&self, square: Move) -> Result<Move, &'static str> {
        let game = self.game().ok_or(NO_GAME)?;
        let (Puzzle::Flip(rules, position), Move::Flip(flip::Move { node, .. })) =
            (&game.puzzle, square)
        else {
            return Ok(square);
        };
        if let Some(hint) = self.hint().filter(|hint| hint.is_onto_same_square(square)) {
            return Ok(hint);
        }
        let (selected, is_taken) = (selected_cursor(game), self.other_cursor_on(square).is_some());
        let steps = rules.legal_moves(position).into_iter().filter(|step| step.node == node);
        let step = steps.min_by_key(|step| Some(step.cursor) != selected);
        let cursor = position.cursors().get(selected.unwrap_or(0));
        match step.filter(|step| Some(step.cursor) == selected || !is_taken) {
            Some(step) => Ok(Move::Flip(step)),
            None if cursor.is_some_and(|it| it.trail().contains(&node)) => {
                Err("The cursor may not go back to that square yet")
            }
            None => Err("Click a square that is one step from the cursor"),
        }
    }

    /// A cursor on the square, other than the selected one.
    fn other_cursor_on(&self, square: Move) -> Option<usize> {
        let game = self.game()?;
        let (Puzzle::Flip(_, position), Move::Flip(step)) = (&game.puzzle, square) else {
            return None;
        };
        let cursors = position.cursors();
        (0..cursors.len())
            .find(|&it| cursors[it].node() == step.node && Some(it) != selected_cursor(game))
    }

    /// The best move, from when it is asked for until the position changes.
    pub(super) fn hint(&self) -> Option<Move> {
        self.solver.plan(self.hinted.as_ref()?)?.moves.first().copied()
    }

    fn select(&mut self, cursor: usize, session: &mut Session) -> Result<()> {
        for _ in 0..MOST_PRESSES {
            if self.game().is_some_and(|game| selected_cursor(game) != Some(cursor)) {
                self.drive(session, |driver| driver.press([Key::SPACE]))?;
            }
        }
        Ok(())
    }

    fn play(&mut self, step: Move, session: &mut Session) -> Result<()> {
        for _ in 0..MOST_PRESSES {
            let instruction =
                self.game().and_then(|game| game.controls.instruction(&game.puzzle, step));
            let instruction = instruction.context("the game has no keys for that move")?;
            self.drive(session, |driver| driver.press(instruction.keys.iter().copied()))?;
            if !instruction.only_selects() {
                return Ok(());
            }
        }
        bail!("the game does not take its keys")
    }

    fn drive(
        &mut self,
        session: &mut Session,
        task: impl FnOnce(&mut Driver) -> Result<()>,
    ) -> Result<()> {
        let program = self.sight.as_ref().context(NO_GAME)?.program;
        let outcome = task(&mut Driver::new(program, session));
        self.look(session.machine());
        outcome
    }
}

fn selected_cursor(game: &Game) -> Option<usize> {
    match game.controls {
        Controls::Steered { selected, .. } => selected,
        Controls::Typed { .. } => None,
    }
}
