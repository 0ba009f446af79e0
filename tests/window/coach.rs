//! The coach, and the games that it plays, in the real window.

use crate::desktop::Desktop;
use crate::picture::{Area, GREEN, PANEL};

const PANE: Area = Area { left: 488, top: 28, width: 184, height: 400 };
const PICTURE: Area = Area { left: 0, top: 40, width: 488, height: 440 };

/// Starts a game, has an arrow key change a variable, and has the coach win.
fn is_steered_and_won(game: &str, opening: &str, arrow: &str, variable: &str, value: u8) {
    let script = format!(
        "wait text \"RETURN\"\nwait 0.5 s\ntype \"\\r\"\nwait 1 s\n{opening}\nwait 1 s\n\
         print memory screen_shown 1\nwait until {arrow} within 60 s\nwait 0.5 s\n\
         print memory {variable} 1\nwait until won within 100 s\nprint memory screen_shown 1\n"
    );
    let mut desktop = Desktop::new();
    desktop.start(&format!("run {game} --seed 1"), &script);
    assert_eq!(desktop.read_line().trim(), "01");
    desktop.keys("Right");
    assert_eq!(desktop.read_line().trim(), format!("{value:02X}"));
    desktop.keys("alt+c");
    desktop.see("the pane beside the picture", |screen| {
        let is_beside = screen.has(PANEL, PANE) && !screen.has(PANEL, PICTURE);
        (is_beside && screen.has(GREEN, PICTURE)).then_some(())
    });
    desktop.keys("alt+d");
    desktop.read_line();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_coach_wins_flip() {
    is_steered_and_won("flip", "", "move_right", "cursor_square", 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_coach_wins_brev() {
    is_steered_and_won("brev", "poke cursor_column 3", "cursor_right", "cursor_column", 4);
}
