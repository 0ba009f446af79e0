//! The window among others: its class and icon, the full screen, and the loss of the X server.

use std::thread::sleep;
use std::time::Duration;

use crate::desktop::{Desktop, SETTINGS_FILE, eventually};
use crate::picture::{Area, GREEN};

const WINDOWED: &str = "672x614";
const FULL: &str = "1920x1440";

#[track_caller]
fn see_size(desktop: &Desktop, size: &str) {
    eventually(size, || desktop.on_window("getwindowgeometry", "").contains(size).then_some(()));
}

fn fill_and_leave_the_screen(desktop: &mut Desktop) {
    let settings = desktop.folder.read(SETTINGS_FILE);
    desktop.launch("flip --fullscreen");
    see_size(desktop, FULL);
    desktop.see("a large picture", |screen| {
        screen.bounds(GREEN, Area::window(1920, 1440)).filter(|lit| lit.width > 700)
    });
    for size in [WINDOWED, FULL, WINDOWED] {
        // Long enough for a size to be kept, if it wrongly were.
        sleep(Duration::from_secs(1));
        desktop.keys("F11");
        see_size(desktop, size);
    }
    assert!(desktop.folder.read(SETTINGS_FILE) == settings);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn the_screen_is_filled_through_a_window_manager() {
    let mut desktop = Desktop::new();
    let _manager = desktop.manage_windows();
    fill_and_leave_the_screen(&mut desktop);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_screen_is_filled_with_no_window_manager() {
    fill_and_leave_the_screen(&mut Desktop::new());
}

#[test]
#[ignore = "needs Xvfb, xdotool and xprop"]
fn the_window_has_a_class_and_an_icon() {
    let mut desktop = Desktop::new();
    desktop.launch("flip");
    for (property, value) in
        [("WM_CLASS", r#""flipbee", "Flipbee""#), ("_NET_WM_ICON", "Icon (128 x 128)")]
    {
        let read = || desktop.tool(&format!("xprop -name 'Flip - flipbee' {property}"));
        eventually(value, || read().contains(value).then_some(()));
    }
}

/// Sends the window away just after CP/M has saved a file, and looks at what the run left.
fn nothing_is_lost(lose: impl FnOnce(&mut Desktop)) {
    let mut desktop = Desktop::new();
    desktop.flipbee("disk new a.dsk --system");
    let script = r#"
        wait text "A>"
        type "SAVE 1 KEPT.COM\rDIR K*.*\r"
        wait text ": KEPT"
        print checksum
    "#;
    desktop.start("run a.dsk --record a.replay --gif a.gif --audio-out a.wav", script);
    desktop.read_line();
    lose(&mut desktop);
    assert_eq!(desktop.exit_status(), Some(0));

    assert!(desktop.flipbee("disk list a.dsk").contains("KEPT"));
    let replay = desktop.folder.read_text("a.replay");
    assert!(replay.contains("expect checksum"), "{replay}");
    assert!(!desktop.folder.read_samples("a.wav").is_empty());
    assert!(!desktop.folder.read_gif_delays("a.gif").is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_the_server_ends_the_run_as_closing_the_window_does() {
    nothing_is_lost(Desktop::kill_server);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn so_does_being_cut_off_from_it_or_having_the_window_destroyed() {
    for action in ["windowkill", "windowclose"] {
        nothing_is_lost(|desktop| drop(desktop.on_window(action, "")));
    }
}
