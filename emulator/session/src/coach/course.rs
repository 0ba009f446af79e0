//! The positions that one deal has gone through.

use super::games::Game;
use super::puzzle::Puzzle;

const MOST_POSITIONS: usize = 1000;

#[derive(Default)]
pub struct Course {
    /// By their counts of moves. Those after the present one have been taken back.
    positions: Vec<Game>,
    present: usize,
    /// The highest count of moves that the game has waited at.
    furthest: usize,
    /// Whether the player has had advice, has gone back, or may have done so unseen.
    pub is_aided: bool,
}

impl Course {
    /// Records a position. One from another deal starts a new course. Returns whether the player
    /// has just moved there, which is not so after a redo or in a loaded state.
    pub fn record(&mut self, game: &Game) -> bool {
        self.present = self.positions.partition_point(|known| known.moves < game.moves);
        if self.positions.get(self.present).is_some_and(|known| known.is_same(game)) {
            return false;
        }
        self.positions.truncate(self.present);
        if !self.positions.last().is_some_and(|earlier| game.follows(earlier)) {
            *self = Self { is_aided: game.moves > 0, ..Self::default() };
        }
        if self.positions.len() == MOST_POSITIONS {
            self.positions.remove(1);
        }
        self.present = self.positions.len();
        self.positions.push(game.clone());
        self.present > 0
    }

    /// Notes that the game waits at the position recorded last. Going back by any means is an aid.
    pub fn note_waiting(&mut self) {
        let moves = self.present().map_or(0, |game| game.moves);
        self.is_aided |= moves < self.furthest;
        self.furthest = self.furthest.max(moves);
    }

    pub fn present(&self) -> Option<&Game> {
        self.positions.get(self.present)
    }

    pub fn previous(&self) -> Option<&Game> {
        self.positions.get(self.present.checked_sub(1)?)
    }

    pub fn next(&self) -> Option<&Game> {
        self.positions.get(self.present + 1)
    }

    /// The game before its first move, if that was seen.
    pub fn start(&self) -> Option<&Game> {
        self.positions.first().filter(|first| first.moves == 0)
    }

    pub fn deal(&self) -> Option<&Puzzle> {
        self.start().map(|start| &start.puzzle).or_else(|| self.present()?.deal.as_ref())
    }

    /// The last position known before this one, and how many moves ago that was.
    pub fn earlier(&self) -> Option<(usize, &Puzzle)> {
        let now = self.present().filter(|now| now.moves > 0)?;
        match self.previous() {
            Some(earlier) => Some((now.moves - earlier.moves, &earlier.puzzle)),
            None => Some((now.moves, now.deal.as_ref()?)),
        }
    }
}
