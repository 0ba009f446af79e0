//! The debugger beside the real window.

use crate::desktop::Desktop;
use crate::flip::read_until;

#[test]
#[ignore = "needs Xvfb"]
fn a_key_in_the_window_meets_a_breakpoint_and_the_game_then_plays_on() {
    let mut desktop = Desktop::new();
    desktop.launch("debug flip");
    desktop.write("wait text \"RETURN\"\nbreak new_game\n");
    read_until(&desktop, "Breakpoint 1:");
    // A key is ignored while the machine is stopped.
    desktop.see_badge(true);
    desktop.write("continue\nback\nstep\ndelete\nuntil play\nprint/d [screen_shown]\n");
    desktop.see_badge(false);
    desktop.keys("Return");
    for text in ["Breakpoint 1, ", "<new_game>", "ret", "<new_game>", "<play>", "flip.asm"] {
        read_until(&desktop, text);
    }
    assert_eq!(desktop.read_line(), "1", "the game is on the screen");
}
