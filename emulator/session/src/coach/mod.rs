//! The coach: advice and aids for the built-in games, from nothing but the machine's memory and keys.

mod aids;
mod controls;
mod course;
mod demonstration;
mod driver;
mod flip_board;
mod games;
mod markers;
mod memory;
mod puzzle;
mod report;
mod solver;
mod standing;
mod verdict;

pub use aids::Aid;
use course::Course;
pub use demonstration::Demonstration;
pub use flip_board::FlipBoard;
use flipbee_core::Machine;
use games::{Game, Screen, Sight};
pub use markers::{Area, Marker, MarkerKind};
pub use memory::running_game;
use memory::{Memory, Variable};
pub use puzzle::{Finding, Move, Plan, Puzzle};
pub use report::{Entry, Report};
use solver::Solver;
pub use solver::Thinker;
pub use standing::{Par, Standing, Win};

use crate::formats::program::holds;

/// One of these changes at each key, move and screen of any game.
const SIGNS_OF_CHANGE: [(&str, usize); 3] =
    [("input_tail", 1), ("move_count", 2), ("screen_shown", 1)];

#[derive(Default)]
pub struct Coach {
    sight: Option<Sight>,
    /// The signs of change, as they were at the last look.
    signs: Vec<Variable>,
    course: Course,
    solver: Solver,
    /// The present position, if a hint has been asked for in it.
    hinted: Option<Puzzle>,
    win: Option<Win>,
}

impl Coach {
    /// Without one, [`Self::think`] does the work itself.
    pub fn set_thinker(&mut self, thinker: impl Thinker + 'static) {
        self.solver = Solver::default();
        self.solver.thinker = Box::new(thinker);
    }

    /// Takes note of the machine. It solves nothing.
    pub fn look(&mut self, machine: &Machine) {
        let mut passed = Vec::new();
        self.sight = games::look(machine, |game| passed.push(game.clone()));
        let Some(program) = self.sight.as_ref().map(|sight| sight.program) else {
            return self.signs.clear();
        };
        self.signs = Memory::new(program, machine).variables(&SIGNS_OF_CHANGE).unwrap_or_default();
        passed.extend(self.game().cloned());
        for game in &passed {
            self.hinted.take_if(|hinted| *hinted != game.puzzle);
            if self.course.record(game) && game.puzzle.is_won() {
                let (par, is_aided) = (self.par().map(|par| par.moves), self.course.is_aided);
                self.win = Some(Win { program, moves: game.moves, par, is_aided });
            }
        }
        self.course.note_waiting();
    }

    /// Looks if the game has taken a key or acted on one. Otherwise it costs next to nothing.
    pub fn keep_up(&mut self, machine: &Machine) {
        if !self.signs.iter().all(|sign| holds(machine, sign.address, &sign.bytes)) {
            self.look(machine);
        }
    }

    /// Notes that the player can see the next move, so that a win counts as aided.
    pub fn note_advice(&mut self) {
        self.course.is_aided |= self.game().is_some_and(|game| !game.puzzle.is_won());
    }

    /// A win that has been seen since the last call.
    pub fn take_win(&mut self) -> Option<Win> {
        self.win.take()
    }

    pub fn sees_game(&self) -> bool {
        self.sight.is_some()
    }

    pub fn is_flip(&self) -> bool {
        self.sight.as_ref().is_some_and(|sight| sight.program.name == "flip")
    }

    pub fn sees_instructions(&self) -> bool {
        self.sight.as_ref().is_some_and(|sight| sight.screen == Some(Screen::Instructions))
    }

    /// Sets the solver to work on what the report lacks, and returns at once.
    pub fn think(&mut self) {
        let wanted = self.wanted();
        self.solver.pursue(&wanted);
    }

    /// As [`Self::think`], for no more than the standing and the markers need.
    pub fn think_of_par_and_hint(&mut self) {
        let needed = self.hinted.iter().chain(self.course.deal());
        let lacking =
            Vec::from_iter(needed.filter(|it| self.solver.finding(it).is_none()).cloned());
        self.solver.pursue(&lacking);
    }

    /// Waits until the report lacks nothing.
    pub fn think_it_through(&mut self) {
        for puzzle in self.wanted() {
            self.solver.finish(&puzzle);
        }
    }

    /// The most urgent first.
    fn wanted(&self) -> Vec<Puzzle> {
        let Some(game) = self.game() else { return Vec::new() };
        let earlier = self.course.earlier().map(|(_, puzzle)| puzzle);
        [Some(&game.puzzle), earlier, self.course.deal()].into_iter().flatten().cloned().collect()
    }

    /// A game in play, or just won.
    fn game(&self) -> Option<&Game> {
        self.sight.as_ref()?.game.as_ref()
    }
}
