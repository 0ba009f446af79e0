//! Flip, played as a person plays it: by looking at the window and pressing keys.

use crate::desktop::Desktop;
use crate::picture::{Area, GREEN, Picture};
use crate::support::json_of;

/// Only watches: every key comes from the window.
const SCRIPT: &str = "
wait text \"RETURN\"
print screen
wait text \"Solved in\" within 1000 s
wait 5 frames
print screen
";

/// Flip's 512 x 240 dots in the window.
pub const SCREEN: Area = Area { left: 80, top: 68, width: 512, height: 480 };

/// From one grid line to the next, in pixels.
pub const SQUARE_WIDTH: usize = 15 * 8;
pub const SQUARE_HEIGHT: usize = 7 * 16;

/// A bit for each square, in reading order, if the screen shows a board.
pub fn read_board(screen: &Picture) -> Option<u16> {
    let mut board = 0;
    for square in 0..16 {
        let left = SCREEN.left + square % 4 * SQUARE_WIDTH + 8;
        let top = SCREEN.top + square / 4 * SQUARE_HEIGHT + 16;
        // The top two rows of cells, which the cursor never covers.
        let area = Area { left, top, width: 14 * 8, height: 2 * 16 };
        let colour = screen.at(area, (0, 0));
        if area.points().any(|point| screen.at(area, point) != colour) {
            return None;
        }
        board |= u16::from(colour == GREEN) << square;
    }
    (board != 0).then_some(board)
}

/// The arrow keys of a shortest win.
pub fn solve(board: u16) -> Vec<&'static str> {
    let squares: String =
        (0..16).map(|square| ['.', 'O'][usize::from(board >> square & 1)]).collect();
    let answer = json_of(&format!("solve flip {squares} --size 4x4"), "");
    let key =
        |letter| ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(letter));
    answer["path"].as_str().unwrap().chars().map(|letter| key(letter).unwrap()).collect()
}

/// The next printed line that holds `text`.
pub fn read_until(desktop: &Desktop, text: &str) -> String {
    std::iter::repeat_with(|| desktop.read_line()).find(|line| line.contains(text)).unwrap()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn flip_is_played_to_a_win() {
    let mut desktop = Desktop::new();
    desktop.start("run flip --seed 1", SCRIPT);
    read_until(&desktop, "RETURN");
    desktop.see("the instructions", |screen| screen.has(GREEN, SCREEN).then_some(()));
    desktop.keys("Return");
    // The same board twice running has been fully drawn.
    let mut last = None;
    let board = desktop.see("a board", |screen| {
        let board = read_board(screen);
        board.filter(|_| std::mem::replace(&mut last, board) == board)
    });
    let moves = solve(board);
    desktop.keys(&moves.join(" "));
    assert!(read_until(&desktop, "Solved").contains(&format!("Solved in {} move", moves.len())));
}
