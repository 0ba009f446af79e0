//! Hidden Path. The position is only the answers on the screen. The secret is kept beside it, to
//! deal again, and the solver never sees it.

use flipbee_puzzles::hidden_path::{Answer, Answers, Square};

use super::{Game, Memory, Move, Puzzle, Squares, typed};

pub fn read(memory: &Memory) -> Option<Game> {
    let mut answers = Answers::default();
    for (square, number) in Square::all().zip(memory.bytes("answers", Square::all().count())?) {
        if let Some(answer) = Answer::from_number(number) {
            answers.record(square, answer);
        }
    }
    let start = Puzzle::HiddenPath(Answers::default());
    let path_length = memory.constant("BOARD_COLUMNS")?;
    let own = [("deal", path_length), ("answers", Square::all().count())];
    let mut game = typed::game(memory, Puzzle::HiddenPath(answers), start, &own, move_at)?;
    game.serial.extend(memory.bytes("deal", path_length)?);
    Some(game)
}

pub fn squares(memory: &Memory) -> Option<Squares> {
    typed::squares(memory, memory.constant("SQUARE_ROWS")?, move_at)
}

fn move_at(row: usize, column: usize) -> Option<Move> {
    Square::new(row, column).map(Move::Guess)
}
