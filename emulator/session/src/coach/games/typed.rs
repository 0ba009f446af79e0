//! What the four puzzles whose moves are typed have in common.

use super::{Controls, Game, Memory, Move, Puzzle, Squares, cells};

/// The move at a row and a column of a puzzle's board.
type MoveAt = fn(usize, usize) -> Option<Move>;

/// `own` names the puzzle's own variables.
pub fn game(
    memory: &Memory,
    puzzle: Puzzle,
    deal: Puzzle,
    own: &[(&str, usize)],
    move_at: MoveAt,
) -> Option<Game> {
    let is_replaced = memory.byte("entry_offered")? != 0;
    let in_the_way = if is_replaced { 0 } else { memory.count("entry_length")? };
    let shared = [
        ("game_number", 1),
        ("move_count", 2),
        ("cursor", 2),
        ("entry_text", memory.constant("ENTRY_SIZE")? + 1),
        ("entry_length", 1),
        ("entry_offered", 1),
    ];
    let variables = memory.variables(&[&shared, own].concat())?;
    let under_cursor = move_at(memory.count("cursor_row")?, memory.count("cursor_column")?);
    let game = Game::new(memory, puzzle, Some(deal), Controls::Typed { in_the_way }, variables)?;
    Some(Game { under_cursor, ..game })
}

/// The squares of a board that is a plain grid. Each is `height` rows of the screen tall.
pub fn squares(memory: &Memory, height: usize, move_at: MoveAt) -> Option<Squares> {
    let (left, top) = (memory.constant("GRID_COLUMN")?, memory.constant("GRID_ROW")?);
    let (rows, columns) = (memory.constant("BOARD_ROWS")?, memory.constant("BOARD_COLUMNS")?);
    let width = memory.constant("SQUARE_COLUMNS")?;
    let square = |index| {
        let (row, column) = (index / columns, index % columns);
        let area = cells(memory, left + column * width, top + row * height, width, height);
        Some((area, move_at(row, column)?))
    };
    (0..rows * columns).map(square).collect()
}
