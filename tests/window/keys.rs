//! What is typed at the window is what the machine gets.

use crate::desktop::Desktop;
use crate::picture::{Area, PANEL};
use crate::probe::{self, STICK};

/// Types every printable character, then Ctrl+A and Ctrl+Z. `dead` lists the characters that the
/// layout makes with a dead key and Space. `top_row` is its first six letters, typed by their
/// key codes to prove that the layout is in force.
fn all_characters_arrive(layout: &str, top_row: &str, dead: &[(char, &str)]) {
    let mut desktop = Desktop::with_layout(layout);
    probe::start_on(&mut desktop, "");
    let printable: String = (' '..='~').collect();
    let keys = printable.chars().map(|character| {
        match dead.iter().find(|&&(made, _)| made == character) {
            Some((_, key)) => format!("{key} space "),
            None => format!("{:#x} ", u32::from(character)),
        }
    });
    desktop.keys(&(keys.collect::<String>() + "ctrl+a ctrl+z 24 25 26 27 28 29"));
    assert_eq!(probe::text(&probe::finish(desktop)), printable + "\x01\x1A" + top_row);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn all_characters_arrive_from_a_us_keyboard() {
    all_characters_arrive("us", "qwerty", &[]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn all_characters_arrive_from_a_us_international_keyboard() {
    let dead = [
        ('"', "dead_diaeresis"),
        ('\'', "dead_acute"),
        ('^', "dead_circumflex"),
        ('`', "dead_grave"),
        ('~', "dead_tilde"),
    ];
    all_characters_arrive("us -variant intl", "qwerty", &dead);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn all_characters_arrive_from_a_german_keyboard() {
    all_characters_arrive("de", "qwertz", &[('^', "dead_circumflex"), ('`', "dead_grave")]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn all_characters_arrive_from_a_french_keyboard() {
    all_characters_arrive("fr", "azerty", &[]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn short_taps_doubled_letters_rollover_and_a_held_key_each_arrive_once() {
    let desktop = probe::start("");
    desktop.keys("b o o k k e e p e r");
    desktop.xdotool("keydown i keydown b keydown a keyup i keyup b keyup a");
    desktop.xdotool("keydown x sleep 1.5 keyup x");
    assert_eq!(probe::text(&probe::finish(desktop)), "bookkeeperibax");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_named_keys_and_the_joystick_have_host_keys() {
    let desktop = probe::start("");
    desktop.keys("Escape BackSpace Tab Next Return Home Delete Up Down Left Right Prior");
    let sticks = [0x01, 0x02, 0x04, 0x08, 0x80].map(|switch| [STICK, switch]);
    assert_eq!(
        probe::finish(desktop),
        [&[48, 49, 50, 51, 52, 53, 31], sticks.as_flattened()].concat()
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_held_as_the_focus_leaves_are_released() {
    let desktop = probe::start("");
    desktop.xdotool("keydown shift keydown a");
    probe::see_keys_down(&desktop, true);
    desktop.unfocus();
    probe::see_keys_down(&desktop, false);
    desktop.xdotool("keyup a keyup shift");
    desktop.focus();
    assert_eq!(probe::text(&probe::finish(desktop)), "A");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_hotkey_reaches_the_machine() {
    let desktop = probe::start("");
    let middle = Area { left: 300, top: 250, width: 50, height: 50 };
    desktop.keys("F1");
    desktop.see("help", |screen| screen.has(PANEL, middle).then_some(()));
    desktop.keys("Escape");
    desktop.see("help to close", |screen| (!screen.has(PANEL, middle)).then_some(()));
    desktop.keys("F2 F2 F3 F3 F4 F4 F8 F9 a");
    assert_eq!(probe::text(&probe::finish(desktop)), "a");
}
