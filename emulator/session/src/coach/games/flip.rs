//! Flip.

use flipbee_puzzles::flip::{self, Cursor, Graph, Node, Position, Rules};

use super::{Controls, Game, Memory, Move, Puzzle, Squares, cells};

const SIDE: usize = 4;
pub const NO_SQUARE: u8 = 0xFF;

/// The most moves between two looks that are traced.
const LONGEST_GAP: usize = 16;

pub fn read(memory: &Memory) -> Option<Game> {
    let rules = Rules::new(Graph::grid(&[SIDE, SIDE]).ok()?);
    let board = memory.word("board")?;
    let colours = (0..SIDE * SIDE).map(|square| u8::from(board >> square & 1 == 1)).collect();
    let cursor = cursor(memory.byte("cursor_square")?, &[memory.byte("previous_square")?]);
    let position = Position::new(&rules, colours, vec![cursor]).ok()?;
    let controls = Controls::Steered { grid: Some([SIDE, SIDE, 1, 1]), selected: Some(0) };
    let sized = [("board", 2), ("cursor_square", 1), ("previous_square", 1), ("move_count", 2)];
    Game::new(memory, Puzzle::Flip(rules, position), None, controls, memory.variables(&sized)?)
}

pub fn squares(memory: &Memory) -> Option<Squares> {
    let (width, height) = (memory.constant("SQUARE_COLUMNS")?, memory.constant("SQUARE_ROWS")?);
    // A grid line comes before each square.
    let area = |square| {
        let (row, column) = (square / SIDE, square % SIDE);
        cells(memory, 1 + column * (width + 1), 1 + row * (height + 1), width, height)
    };
    Some((0..SIDE * SIDE).map(area).zip(landings()).collect())
}

/// A move onto each square in turn. Which cursor makes it is settled later.
pub fn landings() -> impl Iterator<Item = Move> {
    (0..).map(|node| Move::Flip(flip::Move { cursor: 0, node: Node(node) }))
}

pub fn move_between(before: &Position, after: &Position) -> Option<Move> {
    let cursor = before.cursors().iter().zip(after.cursors()).position(|(old, new)| old != new)?;
    Some(Move::Flip(flip::Move { cursor, node: after.cursors()[cursor].node() }))
}

pub fn cursor(square: u8, trail: &[u8]) -> Cursor {
    let trail = trail.iter().take_while(|&&square| square != NO_SQUARE);
    Cursor::new(Node(square.into()), &trail.map(|&square| Node(square.into())).collect::<Vec<_>>())
}

/// Whether just so many moves join two positions. Flip forgets its deal, so nothing else shows
/// that they are of one game.
pub fn leads_to(from: &Puzzle, to: &Puzzle, moves: usize) -> bool {
    let (Puzzle::Flip(rules, from), Puzzle::Flip(_, to)) = (from, to) else { return false };
    moves <= LONGEST_GAP && joins(rules, from, to, moves)
}

fn joins(rules: &Rules, from: &Position, to: &Position, moves: usize) -> bool {
    let changes = from.colours().iter().zip(to.colours()).filter(|(old, new)| old != new).count();
    if moves == 0 || changes > moves {
        return from == to;
    }
    rules.legal_moves(from).into_iter().any(|step| {
        let mut next = from.clone();
        rules.play(&mut next, step).is_ok() && joins(rules, &next, to, moves - 1)
    })
}
