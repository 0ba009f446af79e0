//! Plays the advice on the machine's own keys, looking again before each move.

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::{Cycle, Key, Keystroke};

use super::Coach;
use super::puzzle::Finding;
use crate::live::typist::Typist;
use crate::live::{Progress, Session};

/// Enough to go round all the cursors twice.
const MOST_TRIES: usize = 10;

/// A rest after each move, so that the eye can follow.
const RESTS_A_SECOND: u64 = 5;

#[derive(Default)]
pub struct Demonstration {
    typist: Typist,
    rests_until: Cycle,
    /// The game's count of moves at the last look, and the tries made at that count.
    moves: Option<usize>,
    tries: usize,
}

impl Demonstration {
    /// Presses and releases the keys that are due. While the solver is at work, there are none.
    pub fn drive(&mut self, coach: &mut Coach, session: &mut Session) -> Result<Progress> {
        if self.typist.is_done(session.now()) && self.rests_until <= session.now() {
            coach.look(session.machine());
            coach.note_advice();
            coach.think();
            let Some(keys) = self.next_keys(coach, session)? else { return Ok(Progress::Done) };
            let stroke = |key| Keystroke { key, shift: false, ctrl: false };
            self.typist = Typist::new(keys.into_iter().map(stroke));
        }
        while let Some(input) = self.typist.due(session.machine()) {
            session.apply(input);
        }
        Ok(Progress::Waiting)
    }

    /// Plays until the game is won or the time is `until`. Emulated time stands still while the
    /// solver works, so the result is the same on any host.
    pub fn play(
        &mut self,
        coach: &mut Coach,
        session: &mut Session,
        until: Cycle,
    ) -> Result<Progress> {
        while self.drive(coach, session)? == Progress::Waiting {
            let due = self.typist.busy_until().max(self.rests_until);
            if due <= session.now() {
                coach.think_it_through();
            } else if session.reach(due, until)? == Progress::Waiting {
                return Ok(Progress::Waiting);
            }
        }
        Ok(Progress::Done)
    }

    /// Lets go of any key.
    pub fn stop(mut self, session: &mut Session) {
        self.typist.stop().for_each(|input| session.apply(input));
    }

    /// `None` once the game is won.
    fn next_keys(&mut self, coach: &Coach, session: &Session) -> Result<Option<Vec<Key>>> {
        let sight = coach.sight.as_ref().context("no game that the coach knows is running")?;
        let game = match &sight.game {
            None => bail!("no game of {} is in play", sight.program.title),
            Some(game) if game.puzzle.is_won() => return Ok(None),
            Some(game) => game,
        };
        if self.moves.replace(game.moves).is_some_and(|before| before != game.moves) {
            self.tries = 0;
            self.rests_until = session.now() + session.machine().model().cpu_hz() / RESTS_A_SECOND;
            return Ok(Some(Vec::new()));
        }
        let plan = match coach.solver.finding(&game.puzzle) {
            None => return Ok(Some(Vec::new())),
            Some(Finding::Impossible) => bail!("this game cannot be won from here"),
            Some(Finding::Unknown) => bail!("the coach found no win from here"),
            Some(Finding::Plan(plan)) => plan,
        };
        self.tries += 1;
        ensure!(self.tries <= MOST_TRIES, "the game does not take the coach's keys");
        let step = plan.moves.first();
        let instruction = step.and_then(|&step| game.controls.instruction(&game.puzzle, step));
        Ok(Some(instruction.context("the coach has no keys for its move")?.keys))
    }
}
