//! The arrow keys follow what is running, however it was loaded.

use crate::desktop::Desktop;

/// `opening` gets Flip to its instructions. Afterwards, the right arrow must make a move.
fn arrows_move_in_flip(words: &str, opening: &str) {
    let script = format!(
        "{opening}\nwait text \"RETURN\" within 600 s\nwait 0.5 s\npress RETURN\n\
         wait text \"Moves:0\"\nprint memory 0 1\nwait text \"Moves:1\" within 9999 s\nprint memory 0 1"
    );
    let mut desktop = Desktop::new();
    desktop.flipbee("export flip .");
    desktop.start(words, &script);
    desktop.read_line();
    desktop.keys("Right");
    desktop.read_line();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn arrows_move_in_flip_from_its_pak() {
    arrows_move_in_flip("monitor", "wait text \">\"\ntype \"pak 1\\r\"");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn arrows_move_in_flip_from_its_tape() {
    arrows_move_in_flip("flip-1200.tap", "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn arrows_move_in_flip_from_its_disk() {
    arrows_move_in_flip("cpm --disk flip-ds40.dsk", "wait text \"A>\"\ntype \"flip\\r\"");
}
