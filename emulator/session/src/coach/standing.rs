//! How a game stands against par. Unless a hint is asked for, this gives no move away.

use std::cmp::Ordering;
use std::fmt;

use super::games::Game;
use super::puzzle::{Finding, Plan, Puzzle};
use super::{Coach, FlipBoard};
use crate::formats::catalogue::BuiltIn;

/// The fewest moves that win a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    /// If it is not, the coach needs no more, and a player may need fewer.
    pub is_proved: bool,
}

impl Par {
    pub(super) fn of(plan: &Plan) -> Self {
        Self { moves: plan.at_most, is_proved: plan.at_least == plan.at_most }
    }
}

/// It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub moves: usize,
    /// `None` while the solver works, and if the deal was not seen.
    pub par: Option<Par>,
    pub is_won: bool,
    pub is_aided: bool,
    /// In words, once it has been asked for.
    pub hint: Option<String>,
    /// Flip's deal, as `--board` takes it.
    pub board: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Win {
    pub program: &'static BuiltIn,
    pub moves: usize,
    pub par: Option<usize>,
    pub is_aided: bool,
}

impl Coach {
    /// For a game that is in play, or just won.
    pub fn standing(&self) -> Option<Standing> {
        let game = self.game()?;
        let board = match self.course.deal() {
            Some(Puzzle::Flip(_, position)) if self.is_flip() => {
                Some(FlipBoard::of(position.colours()).to_string())
            }
            _ => None,
        };
        Some(Standing {
            moves: game.moves,
            par: self.par(),
            is_won: game.puzzle.is_won(),
            is_aided: self.course.is_aided,
            hint: self.hint_in_words(game),
            board,
        })
    }

    pub(super) fn par(&self) -> Option<Par> {
        self.solver.plan(self.course.deal()?).map(Par::of)
    }

    fn hint_in_words(&self, game: &Game) -> Option<String> {
        Some(match self.solver.finding(self.hinted.as_ref()?) {
            None => "thinking...".into(),
            Some(Finding::Plan(_)) => game.controls.instruction(&game.puzzle, self.hint()?)?.name,
            Some(Finding::Impossible) => "no win is left, so undo".into(),
            Some(Finding::Unknown) => "no win was found".into(),
        })
    }
}

impl fmt::Display for Par {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", if self.is_proved { "" } else { "at most " }, self.moves)
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { moves, par, .. } = *self;
        if !self.is_won {
            let par = par.map(|par| format!("Par {par}"));
            let hint = self.hint.as_ref().map(|hint| format!("Hint: {hint}"));
            return formatter.write_str(&Vec::from_iter(par.into_iter().chain(hint)).join(". "));
        }
        write!(formatter, "Won in {moves} {}", if moves == 1 { "move" } else { "moves" })?;
        let Some(par) = par else { return Ok(()) };
        match (moves.cmp(&par.moves), moves.abs_diff(par.moves)) {
            (Ordering::Equal, _) => write!(formatter, ": par"),
            (Ordering::Greater, excess) => write!(formatter, ", {excess} over par ({})", par.moves),
            (Ordering::Less, saving) => write!(formatter, ", {saving} under par ({})", par.moves),
        }
    }
}
