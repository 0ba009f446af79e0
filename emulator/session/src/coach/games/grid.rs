//! Flat Cube and Hampson's Plane.

use flipbee_puzzles::grid::{Board, Shape, Square};

use super::{Game, Memory, Move, Puzzle, Squares, typed};

pub fn read_flat_cube(memory: &Memory) -> Option<Game> {
    read(memory, Shape::FLAT_CUBE)
}

pub fn read_hampsons_plane(memory: &Memory) -> Option<Game> {
    read(memory, Shape::HAMPSONS_PLANE)
}

fn read(memory: &Memory, shape: Shape) -> Option<Game> {
    let squares = memory.bytes("board", shape.squares().count())?;
    let board = Board::from_squares(shape, squares.into_iter().map(|square| square != 0));
    let mut deal = Board::blank(shape);
    let deal_size = 2 * memory.count("deal_length")?;
    for place in memory.bytes("deal", deal_size)?.chunks_exact(2) {
        let square = Square { column: place[0].into(), row: place[1].into() };
        deal.play(shape.squares().find(|&on_board| on_board == square)?);
    }
    let own =
        [("board", shape.squares().count()), ("level", 1), ("deal_length", 1), ("deal", deal_size)];
    typed::game(memory, Puzzle::Grid(board), Puzzle::Grid(deal), &own, move_at)
}

pub fn squares(memory: &Memory) -> Option<Squares> {
    typed::squares(memory, 1, move_at)
}

fn move_at(row: usize, column: usize) -> Option<Move> {
    Some(Move::Grid(Square { row, column }))
}
