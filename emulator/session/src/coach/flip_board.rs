//! A deal of Flip that the player has chosen, by its squares or by its par.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, ensure};
use flipbee_puzzles::flip::notation::{Board, Game};
use flipbee_puzzles::flip::{Graph, Node, Rules};

use super::games::NO_SQUARE;
use super::memory::Variable;
use crate::formats::{catalogue, firmware};
use crate::host::number;
use crate::live::PlannedPoke;

const SIDE: usize = 4;
const SQUARES: usize = SIDE * SIDE;
const BOARDS: usize = 1 << SQUARES;

/// Square n, in reading order, is white if bit n is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FlipBoard(u16);

impl FlipBoard {
    /// The par of the hardest boards.
    const HIGHEST_PAR: u8 = 26;

    pub(super) fn of(colours: &[u8]) -> Self {
        Self(colours.iter().rev().fold(0, |bits, &colour| bits << 1 | u16::from(colour)))
    }

    /// Reads a par, or else a board. `chance` chooses among the boards that have the par.
    pub fn chosen(text: &str, chance: u64) -> Result<Self> {
        // A board may be written as sixteen digits.
        let text = text.trim();
        if text.len() < SIDE && number::parse(text).is_some() {
            Self::with_par(Self::parse_par(text)?, chance)
        } else {
            text.parse()
        }
    }

    pub fn parse_par(text: &str) -> Result<u8> {
        let par = number::parse(text.trim()).and_then(|par| u8::try_from(par).ok());
        par.filter(|par| (1..=Self::HIGHEST_PAR).contains(par))
            .ok_or_else(|| anyhow!("Flip's pars run from 1 to {}", Self::HIGHEST_PAR))
    }

    pub fn with_par(par: u8, chance: u64) -> Result<Self> {
        let pars = pars()?;
        let boards = Vec::from_iter((0..=u16::MAX).filter(|&it| pars[usize::from(it)] == par));
        ensure!(!boards.is_empty(), "no board of Flip has par {par}");
        // Seeds that are close should not give boards that look alike.
        Ok(Self(boards[crc32fast::hash(&chance.to_le_bytes()) as usize % boards.len()]))
    }

    /// The sixteen squares, in reading order.
    pub fn whites(self) -> impl Iterator<Item = bool> {
        (0..SQUARES).map(move |square| self.0 >> square & 1 == 1)
    }

    pub fn with_flipped(self, square: usize) -> Self {
        Self(self.0 ^ 1 << square)
    }

    /// Puts this board in place of the next that Flip deals, before the game has drawn it.
    pub fn in_place_of_next_deal(self) -> Option<PlannedPoke> {
        let program = catalogue::find("flip")?;
        let place = |name| firmware::address(program.image, name);
        let bytes = self.0.to_le_bytes().into();
        Some(PlannedPoke { program, before: place("dealt"), address: place("board"), bytes })
    }

    /// Flip's variables before its first move on this board.
    pub(super) fn variables(self) -> [Variable; 4] {
        let variable = |name, bytes: &[u8]| Variable {
            address: firmware::address(&flipbee_roms::FLIP, name),
            bytes: bytes.into(),
        };
        [
            variable("board", &self.0.to_le_bytes()),
            variable("cursor_square", &[0]),
            variable("previous_square", &[NO_SQUARE]),
            variable("move_count", &[0, 0]),
        ]
    }
}

impl FromStr for FlipBoard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let board = Board::parse(text)?;
        let colours = board.colours(&notation()?).map_err(|error| {
            // That message offers an option of `solve`, which the game itself has not.
            match text.chars().find(|symbol| ('2'..='9').contains(symbol)) {
                Some(digit) => anyhow!("`{digit}` is no colour of Flip's, which are `.` and `O`"),
                None => error,
            }
        })?;
        ensure!(
            colours.iter().any(|&it| it != colours[0]),
            "all its squares match, so it is won already"
        );
        Ok(Self::of(&colours))
    }
}

impl fmt::Display for FlipBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let colours = Vec::from_iter(self.whites().map(u8::from));
        formatter.write_str(&notation().or(Err(fmt::Error))?.board_text(&colours))
    }
}

fn notation() -> Result<Game> {
    Ok(Game::new(Rules::new(Graph::grid(&[SIDE, SIDE])?)))
}

/// The par of every board.
///
/// Which squares a walk flips does not depend on their colours, so one breadth-first search of all
/// walks serves all boards. A walk wins the board whose white squares it flips, and its opposite.
fn pars() -> Result<Vec<u8>> {
    let graph = Graph::grid(&[SIDE, SIDE])?;
    let mut pars = vec![u8::MAX; BOARDS];
    // For each set of flipped squares and each last square, a bit for each square come from.
    let mut seen = vec![[0_u16; SQUARES]; BOARDS];
    let mut walks = vec![(0_u16, Node(0), Node(0))];
    for moves in 0..=FlipBoard::HIGHEST_PAR {
        let mut longer = Vec::new();
        for (flipped, square, previous) in walks {
            for board in [flipped, !flipped].map(usize::from) {
                pars[board] = pars[board].min(moves);
            }
            for &next in graph.exits(square).iter().filter(|&&next| next != previous) {
                let flipped = flipped ^ 1 << next.index();
                let ways_in = &mut seen[usize::from(flipped)][next.index()];
                if *ways_in & 1 << square.index() == 0 {
                    *ways_in |= 1 << square.index();
                    longer.push((flipped, next, square));
                }
            }
        }
        walks = longer;
    }
    Ok(pars)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pars_are_those_of_the_exhaustive_analysis() {
        let pars = pars().unwrap();
        let count = |par| pars.iter().filter(|&&other| other == par).count();
        assert_eq!((count(0), count(26), count(u8::MAX)), (2, 8, 0));
        assert!((1..=FlipBoard::HIGHEST_PAR).all(|par| count(par) > 0));
        let mean = pars.iter().map(|&par| f64::from(par)).sum::<f64>() / BOARDS as f64;
        assert_eq!(format!("{mean:.4}"), "15.7845");
        for (text, par) in [("OO.O/..OO/..OO/....", 11), ("..O./.OO./O..O/..O.", 26)] {
            let board: FlipBoard = text.parse().unwrap();
            assert_eq!((pars[usize::from(board.0)], board.to_string()), (par, text.into()));
        }
    }
}
