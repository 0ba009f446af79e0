//! Flip as people type it and read it: boards, graph files, squares and paths.
//! An error's message gives the place and the cause.
//!
//! ```
//! use flipbee_puzzles::flip::notation::{Board, Game};
//! use flipbee_puzzles::flip::{Effort, Graph, Position, Rules, solve};
//!
//! let board = Board::parse(".O/.O")?;
//! let game = Game::new(Rules::new(Graph::grid(&board.shape())?));
//! let position = Position::start(game.rules(), board.colours(&game)?)?;
//! let solution = solve(game.rules(), &position, Effort::QUICK);
//! assert_eq!(game.path_text(position.cursors(), solution.moves().unwrap()), "RD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod drawing;
mod links;
mod spreadsheet;

use anyhow::{Result, bail, ensure};
pub use board::Board;
pub use links::parse_links;

use super::{Cursor, Error, Move, Node, Rules};

/// The letters for a step back and a step on along each axis, last axis first.
const DIRECTIONS: [[char; 2]; 4] = [['L', 'R'], ['U', 'D'], ['B', 'F'], ['K', 'A']];

/// Rules, and the names of their squares.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    names: Vec<String>,
}

/// Such as `1 move` or `2 moves`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Game {
    /// Names each square by its coordinates from 1, such as `2,3`, or off a grid by its number.
    pub fn new(rules: Rules) -> Self {
        let graph = rules.graph();
        let name = |node: Node| {
            let place = graph.coordinates(node).unwrap_or_else(|| vec![node.index()]);
            place.iter().map(|at| (at + 1).to_string()).collect::<Vec<_>>().join(",")
        };
        Self { names: graph.nodes().map(name).collect(), rules }
    }

    /// Takes a name for each square, as [`parse_links`] gives them.
    pub fn with_names(rules: Rules, names: Vec<String>) -> Result<Self, Error> {
        let (expected, given) = (rules.graph().node_count(), names.len());
        if given != expected {
            return Err(Error::WrongCount { what: "names", expected, given });
        }
        Ok(Self { rules, names })
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The name of a square of this game.
    pub fn name(&self, node: Node) -> &str {
        &self.names[node.index()]
    }

    /// The board in words, from which users can see that they were understood.
    pub fn board_name(&self) -> String {
        let graph = self.rules.graph();
        let squares = counted(graph.node_count(), "square");
        match graph.size() {
            Some([_] | [1, _]) => format!("a row of {squares}"),
            Some(size) => size.iter().map(usize::to_string).collect::<Vec<_>>().join(" x "),
            None => {
                let links = graph.nodes().map(|node| graph.exits(node).len()).sum();
                format!("a graph of {squares} and {}", counted(links, "one-way link"))
            }
        }
    }

    /// Reads a square and its trail, such as `2,3:2,2`.
    pub fn parse_cursor(&self, text: &str) -> Result<Cursor> {
        let node = |name: &str| {
            let name: String = name.split_whitespace().collect();
            let is_it = |&node: &Node| self.name(node).to_lowercase() == name.to_lowercase();
            let Some(node) = self.rules.graph().nodes().find(is_it) else {
                let (first, last) = (&self.names[0], &self.names[self.names.len() - 1]);
                bail!("there is no square `{name}`; they run from `{first}` to `{last}`");
            };
            Ok(node)
        };
        let nodes = text.split(':').map(node).collect::<Result<Vec<_>>>()?;
        let fire = self.rules.fire();
        ensure!(nodes.len() <= fire + 1, "the trail is longer than --fire {fire} remembers");
        Ok(Cursor::new(nodes[0], &nodes[1..]))
    }

    /// A square and its trail, as [`Self::parse_cursor`] reads them.
    pub fn cursor_text(&self, cursor: &Cursor) -> String {
        let nodes = [cursor.node()].into_iter().chain(cursor.trail().iter().copied());
        nodes.map(|node| self.name(node)).collect::<Vec<_>>().join(":")
    }

    /// Directions such as `RRD` on a grid, and otherwise the squares landed on. Where there are
    /// several cursors, each one's moves follow its number and a colon.
    pub fn path_text(&self, cursors: &[Cursor], moves: &[Move]) -> String {
        let mut squares: Vec<_> = cursors.iter().map(Cursor::node).collect();
        let mut legs = Vec::new();
        for leg in moves.chunk_by(|one, other| one.cursor == other.cursor) {
            let mut text = String::new();
            for step in leg {
                let from = std::mem::replace(&mut squares[step.cursor], step.node);
                match self.direction(from, step.node) {
                    Some(letter) => text.push(letter),
                    None => text.extend([" ", self.name(step.node)]),
                }
            }
            let label = format!("{}:", leg[0].cursor + 1);
            legs.push(if cursors.len() > 1 { label + &text } else { text.trim_start().into() });
        }
        legs.join(" ")
    }

    fn direction(&self, from: Node, to: Node) -> Option<char> {
        let graph = self.rules.graph();
        let (from, to) = (graph.coordinates(from)?, graph.coordinates(to)?);
        let axis = from.iter().rev().zip(to.iter().rev()).position(|(from, to)| from != to)?;
        (from.len() <= DIRECTIONS.len()).then(|| DIRECTIONS[axis][usize::from(to > from)])
    }
}
