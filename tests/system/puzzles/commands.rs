//! `solve` and `analyse`.

use flipbee_puzzles::grid::{Board, Shape, Square};
use serde_json::{Value, json};

use crate::support::{flipbee, json_of};

/// The rows of a board after some moves, a row a line.
fn after(shape: Shape, moves: impl IntoIterator<Item = (usize, usize)>) -> String {
    let mut board = Board::blank(shape);
    moves.into_iter().for_each(|(row, column)| board.play(Square { row, column }));
    board.to_string()
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    let rows = after(Shape::HAMPSONS_PLANE, [(0, 0), (11, 2), (21, 14)]);
    let solution = json!({ "moves": 3, "path": ["A1", "C12", "O22"] });
    let one_word = rows.trim().replace('\n', "/");
    assert_eq!(json_of(&format!("solve hampsons-plane {one_word}"), ""), solution);
    for input in [
        format!("\u{FEFF}{}", rows.replace('\n', "\r\n")),
        format!("\n{}", rows.to_lowercase().replace('.', " . ").replace('\n', "\t\n \n")),
        rows.replace('.', "0").replace('O', "1"),
    ] {
        assert_eq!(json_of("solve hampsons-plane -", &input), solution);
    }
}

/// With the four that are left, these ten would change nothing.
#[test]
fn flat_cube_is_solved_in_fewer_moves_than_made_it() {
    let rows = after(Shape::FLAT_CUBE, (0..15).filter(|c| c % 3 != 2).map(|column| (4, column)));
    let report = flipbee("solve flat-cube -", &rows).success();
    assert_eq!(report, "4 moves, in any order: P5 Q5 S5 T5\n");
}

#[test]
fn unsolvable_and_solved_boards_are_told_apart() {
    let blank = after(Shape::FLAT_CUBE, []);
    let corner = blank.replacen('.', "O", 1);
    let line = "solve flat-cube -";
    assert_eq!(json_of(line, &blank), json!({ "moves": 0, "path": [] }));
    assert_eq!(json_of(line, &corner), json!({ "moves": null, "path": null }));
    assert!(flipbee(line, &corner).success().starts_with("No solution"));
}

#[test]
fn a_bad_board_is_refused_with_the_place() {
    let row = ".".repeat(20);
    for (game, board, message) in [
        ("flat-cube", "", "there must be 20 rows, not 0"),
        ("flat-cube", &format!("{row}/..x"), "row 2, column 3: 'x' is not '.' or 'O'"),
        ("flat-cube", &format!("{row}/{row}."), "row 2 must have 20 squares, not 21"),
        ("hampsons-plane", &row, "row 1 must have 15 squares, not 20"),
        ("brev", "100.121.001", "digit 5: '2' is not 0 or 1"),
        ("brev", &"1".repeat(40), "there must be 9 bits, not 40"),
        ("hidden-path", "5.1=99,9.1=0", "answer 2: \"9.1=0\" must have a row and a column"),
        ("hidden-path", "5.1=4", "0 to 3, or 99"),
        ("hidden-path", "5.1=1 5.1=2", "differs from an earlier answer"),
        ("hidden-path", "...4....", "row 1, column 4"),
    ] {
        flipbee(&format!("solve {game} '{board}'"), "").failure(2, &["bad board: ", message]);
    }
    flipbee("solve brev -", "1\x1B").failure(2, &["standard input", "'\\u{1b}'"]);
}

#[test]
fn brev_is_solved_and_analysed() {
    let solution = json!({ "moves": 5, "path": ["9", "8", "6", "3", "1"] });
    assert_eq!(json_of("solve brev 100.111.001", ""), solution);
    assert_eq!(json_of("solve brev -", "\u{FEFF}100 111 001\r\n\r\n"), solution);
    let report = json_of("analyse brev", "");
    assert_eq!(report["histogram"], json!([1, 9, 36, 84, 126, 126, 84, 36, 9, 1]));
    let figures = ["configurations", "solvable", "max_moves"].map(|field| report[field].clone());
    assert_eq!(figures, [512, 512, 9]);
}

#[test]
fn hidden_path_is_narrowed_down_by_answers_in_either_form() {
    let solve = |board: &str, input: &str| json_of(&format!("solve hidden-path '{board}'"), input);
    let diagonal = solve("1.1=99, 8.8 = 99", "");
    assert_eq!(diagonal["possible_paths"], json!(["12345678"]));
    assert_eq!(diagonal["path"], json!(["2.2", "3.3", "4.4", "5.5", "6.6", "7.7"]));
    assert_eq!(diagonal["moves"], 6);
    assert_eq!(solve("-", &format!("o.......\r\n{}.......O", "........\n".repeat(6))), diagonal);
    assert_eq!(solve("1.1=99,8.7=99", "")["moves"], Value::Null);
}

#[test]
fn hidden_path_is_analysed_over_every_path() {
    let report = json_of("analyse hidden-path", "");
    let figures = ["configurations", "solvable", "max_moves"].map(|field| report[field].clone());
    assert_eq!(figures, [11_814, 11_814, 18]);
    assert_eq!(format!("{:.3}", report["mean_moves"].as_f64().unwrap()), "12.868");
}
