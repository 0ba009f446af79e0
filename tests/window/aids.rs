//! The puzzle aids, with real clicks and keys.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::flip::{SCREEN, SQUARE_HEIGHT, SQUARE_WIDTH, read_board, read_until, solve};
use crate::picture::{ALARM, Area, GREEN};

const HARDEST: &str = "..O./.OO./O..O/..O.";
const HARDEST_BITS: u16 = 0x4964;

/// Only watches: every move comes from the window.
const SCRIPT: &str = "wait text \"Solved in\" within 1000 s\nwait 5 frames\nprint screen\n";

fn square(index: usize) -> Area {
    let (left, top) =
        (SCREEN.left + index % 4 * SQUARE_WIDTH, SCREEN.top + index / 4 * SQUARE_HEIGHT);
    Area { left, top, width: SQUARE_WIDTH, height: SQUARE_HEIGHT }
}

/// The pointer is moved away, as its outline would be taken for part of a square.
fn see_board(desktop: &Desktop, board: u16) {
    desktop.xdotool("mousemove 10 300");
    desktop.see("the board", |screen| (read_board(screen) == Some(board)).then_some(()));
}

fn start_on_the_hardest_board(options: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(&format!("flip --board {HARDEST} {options}"), SCRIPT);
    desktop.see("the instructions", |screen| screen.has(GREEN, square(14)).then_some(()));
    desktop.click(SCREEN.middle(), 1);
    see_board(&desktop, HARDEST_BITS);
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn flip_is_won_by_mouse_alone_and_the_win_is_kept() {
    let desktop = start_on_the_hardest_board("");
    let mut cursor = 0;
    for direction in solve(HARDEST_BITS) {
        cursor = match direction {
            "Up" => cursor - 4,
            "Down" => cursor + 4,
            "Left" => cursor - 1,
            _ => cursor + 1,
        };
        desktop.click(square(cursor).middle(), 1);
    }
    assert!(read_until(&desktop, "Solved").contains("Solved in 26 moves"));
    let file = desktop.folder.path(".local/share/flipbee/records.txt");
    let records = eventually("the records", || fs::read_to_string(&file).ok());
    assert_eq!(records, "flipbee records, version 1\nflip 26 26 unaided\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn moves_are_undone_and_redone_and_the_recording_plays() {
    let desktop = start_on_the_hardest_board("--record game.replay");
    desktop.click(square(1).middle(), 1);
    // A key and a click that arrive within one frame are taken key first.
    see_board(&desktop, HARDEST_BITS ^ 1 << 1);
    desktop.keys("Down");
    see_board(&desktop, HARDEST_BITS ^ 1 << 1 ^ 1 << 5);
    desktop.keys("ctrl+z");
    see_board(&desktop, HARDEST_BITS ^ 1 << 1);
    desktop.see("the cross on the way back", |screen| screen.has(ALARM, square(0)).then_some(()));
    desktop.keys("ctrl+y");
    see_board(&desktop, HARDEST_BITS ^ 1 << 1 ^ 1 << 5);
    desktop.keys("ctrl+r");
    see_board(&desktop, HARDEST_BITS);
    desktop.keys("alt+d");
    read_until(&desktop, "Solved");
    desktop.keys("alt+q");
    eventually("the recording", || {
        fs::read_to_string(desktop.folder.path("game.replay"))
            .ok()
            .filter(|text| text.contains("checksum"))
    });
    desktop.flipbee("replay game.replay");
}
