//! Menus and lists, worked with real clicks.

use crate::desktop::{Desktop, eventually};
use crate::picture::{AMBER, Area, GREEN, PANEL, SELECTION};
use crate::probe;
use crate::support::zip_of;

// Where the titles are in the menu bar.
const FILE: usize = 24;
const EDIT: usize = 66;
const MACHINE: usize = 123;
const GAMES: usize = 248;
const VIEW: usize = 365;

const ROW_HEIGHT: usize = 24;
const RULE_HEIGHT: usize = 9;

/// The middle of a menu's item that has so many items and rules above it.
fn item(title: usize, items: usize, rules: usize) -> (usize, usize) {
    (title + 30, 45 + items * ROW_HEIGHT + rules * RULE_HEIGHT)
}

fn choose(desktop: &Desktop, title: usize, items: usize, rules: usize) {
    desktop.click((title, 14), 1);
    desktop.click(item(title, items, rules), 1);
}

/// Waits for a list, and gives the middle of the row that is so many below the selected one.
fn row(desktop: &Desktop, below: usize) -> (usize, usize) {
    const NAMES: Area = Area { left: 300, top: 28, width: 1, height: 480 };
    let (x, y) = desktop.see("a list", |screen| screen.bounds(SELECTION, NAMES)).middle();
    (x, y + below * ROW_HEIGHT)
}

fn see_no_panel(desktop: &Desktop) {
    desktop.see("the panel to go", |screen| (!screen.has(PANEL, Area::WINDOW)).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn menus_change_the_view_the_game_and_the_pace() {
    let mut desktop = Desktop::new();
    desktop.launch("");
    choose(&desktop, VIEW, 4, 1);
    desktop.see("amber", |screen| screen.has(AMBER, Area::STAGE).then_some(()));
    choose(&desktop, GAMES, 4, 0);
    desktop.see_title("BREV");
    choose(&desktop, MACHINE, 0, 0);
    desktop.see_badge(true);
    desktop.click((635, 600), 1);
    desktop.see_badge(false);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_click_outside_closes_a_menu_and_no_key_of_a_menu_reaches_the_machine() {
    let desktop = probe::start("");
    desktop.click((FILE, 14), 1);
    desktop.see("the menu", |screen| screen.has(PANEL, Area::STAGE).then_some(()));
    desktop.keys("x Down Right");
    desktop.click((600, 500), 1);
    see_no_panel(&desktop);
    desktop.keys("a F10 Right Right s Escape b");
    assert_eq!(probe::text(&probe::finish(desktop)), "ab");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_screens_text_is_copied() {
    let mut desktop = Desktop::new();
    desktop.start("flip", "wait text \"RETURN\"\nprint memory 0 1");
    desktop.read_line();
    choose(&desktop, EDIT, 0, 0);
    let paste = || desktop.tool("xclip -out -selection clipboard || true");
    eventually("the text", || paste().contains("Press RETURN to play").then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_list_takes_the_wheel_a_click_and_a_double_click_and_its_file_becomes_recent() {
    let mut desktop = Desktop::new();
    for number in 10..50 {
        desktop.folder.write(&format!("games/p{number}.asm"), " org 900h\n jr $\n");
        desktop.folder.write(&format!("games/p{number}.txt"), "not listed");
    }
    desktop.launch("");
    choose(&desktop, FILE, 0, 0);
    let second = row(&desktop, 1);
    desktop.click(second, 2);
    desktop.xdotool("click --repeat 2 5");
    desktop.click(second, 1);
    desktop.click((600, 524), 1);
    desktop.see_title("p16");

    desktop.launch("");
    desktop.click((FILE, 14), 1);
    let (_, y) = item(FILE, 1, 0);
    desktop.click((FILE, y), 1);
    desktop.click((320, y), 1);
    desktop.see_title("p16");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_archive_with_several_programs_gives_a_list() {
    let mut desktop = Desktop::new();
    let [brev, flip] = ["brev", "flip"].map(|name| {
        desktop.flipbee(&format!("export {name} ."));
        desktop.folder.read(&format!("{name}.com"))
    });
    desktop.folder.write("two.zip", zip_of(&[("brev.com", &brev), ("flip.com", &flip)]));
    desktop.launch("two.zip");
    desktop.click(row(&desktop, 1), 2);
    desktop.see_title("flip -");
    desktop.see("the game", |screen| screen.has(GREEN, Area::STAGE).then_some(()));
}
