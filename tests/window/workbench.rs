//! Paste, states, rewind, recording, menus and `--watch`.

use std::fs;

use crate::desktop::{Desktop, eventually};
use crate::picture::{ALARM, Area, PANEL};
use crate::probe;
use crate::support::flipbee;

const MIDDLE: Area = Area { left: 0, top: 120, width: 672, height: 300 };

fn at_prompt(words: &str, prompt: &str, script: &str) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(words, &format!("wait text \"{prompt}\"\nprint memory 0 1\n{script}"));
    desktop.read_line();
    desktop
}

fn see_trouble(desktop: &Desktop, is_up: bool) {
    desktop.see("a failure to come or go", |screen| {
        (screen.has(ALARM, MIDDLE) == is_up).then_some(())
    });
}

fn see_file(desktop: &Desktop, name: &str) -> Vec<u8> {
    eventually(name, || fs::read(desktop.folder.path(name)).ok().filter(|bytes| !bytes.is_empty()))
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_clipboard_is_pasted_and_nothing_of_the_hotkey() {
    let desktop = probe::start("");
    let printable: String = (' '..='~').collect();
    // The BREAK at its end stops the probe.
    let _owner = desktop.copy(&format!("{printable}\r\naaAA\n\x03"));
    desktop.keys("alt+v");
    assert_eq!(probe::text(&probe::log(&desktop)), printable + "\raaAA\r");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn escape_stops_a_paste() {
    let desktop = probe::start("");
    let _owner = desktop.copy(&"X".repeat(100_000));
    desktop.keys("alt+v Escape y");
    assert_eq!(probe::text(&probe::finish(desktop)).trim_start_matches('X'), "y");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_loaded_state_has_the_old_memory_and_the_keys_of_now() {
    let desktop = probe::start("");
    desktop.xdotool("keydown a");
    probe::see_keys_down(&desktop, true);
    desktop.keys("alt+n 3 Return alt+s");
    desktop.xdotool("keyup a");
    probe::see_keys_down(&desktop, false);
    probe::press(&desktop, "b");
    desktop.keys("alt+l c");
    let mut programs = fs::read_dir(desktop.folder.path(".local/share/flipbee/states")).unwrap();
    assert!(programs.next().unwrap().unwrap().path().join("3.state").exists());
    assert_eq!(probe::text(&probe::finish(desktop)), "ac");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn holding_the_rewind_key_takes_back_what_was_typed() {
    let desktop = probe::start("");
    desktop.xdotool("keydown a");
    probe::see_keys_down(&desktop, true);
    desktop.xdotool("sleep 0.5 keydown alt keydown r keyup alt");
    probe::see_keys_down(&desktop, false);
    desktop.xdotool("keyup a keyup r");
    probe::press(&desktop, "b");
    assert_eq!(probe::text(&probe::finish(desktop)), "b");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn play_with_every_diversion_is_replayed_exactly() {
    let mut desktop = Desktop::new();
    desktop.flipbee("export flip .");
    desktop.start("flip --record play.replay", "wait text \"RETURN\"\nprint memory 0 1");
    desktop.read_line();
    let _owner = desktop.copy("szaw");
    let play = |keys| {
        desktop.keys(keys);
        desktop.xdotool("sleep 0.6");
    };
    ["Return", "Right Down alt+s", "F3 Right Up", "F3 F4 Left", "alt+l Down", "alt+v"]
        .into_iter()
        .for_each(play);
    desktop.choose("alt+t", "flip-1200.tap");
    ["Right", "Down"].into_iter().for_each(play);
    desktop.xdotool("keydown alt+r sleep 0.2 keyup r keyup alt");
    play("Left Up");
    desktop.choose("alt+p", "brev");
    desktop.see_title("BREV");

    let replay = String::from_utf8(see_file(&desktop, "play.replay")).unwrap();
    assert_eq!(replay.matches("load state").count(), 2, "{replay}");
    assert!(replay.contains("hold W") && replay.contains("expect checksum"), "{replay}");
    desktop.flipbee("replay play.replay");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_replay_in_the_window_takes_no_input() {
    let mut desktop = Desktop::new();
    desktop.folder.write("steps", "wait 60 s");
    desktop.flipbee("flip --headless --script steps --record idle.replay");
    desktop.launch("replay --window idle.replay");
    desktop.keys("Return F12 alt+r alt+p Return F3");
    assert!(desktop.read_line().starts_with("ok"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_gif_is_started_and_ended_by_its_key() {
    let desktop = probe::start("");
    desktop.keys("alt+g");
    probe::press(&desktop, "a");
    desktop.keys("alt+g");
    see_file(&desktop, "flipbee-001.gif");
    let frames = desktop.folder.read_gif_delays("flipbee-001.gif").len();
    assert!(frames >= 2, "the lamp is seen to light");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_that_cannot_be_opened_leaves_the_program_running() {
    let desktop = probe::start("");
    desktop.folder.write("Broken.tap", "no tape");
    desktop.keys("a alt+o");
    desktop.see("the menu", |screen| screen.has(PANEL, MIDDLE).then_some(()));
    desktop.keys("B r o Return");
    see_trouble(&desktop, true);
    desktop.keys("Escape b");
    see_trouble(&desktop, false);
    assert_eq!(probe::text(&probe::finish(desktop)), "ab");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_is_opened_in_place_of_the_program() {
    let desktop = at_prompt("cpm", "A>", "");
    desktop.folder.write("games/card.asm", include_str!("probe.asm"));
    desktop.choose("alt+o", "games/card");
    desktop.see_title("card");
    probe::see_keys_down(&desktop, false);
    desktop.xdotool("keydown a");
    probe::see_keys_down(&desktop, true);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tape_is_changed_and_loaded() {
    let desktop = at_prompt("monitor", ">", "wait text \"RETURN\" within 9999 s\nprint memory 0 1");
    desktop.flipbee("export flip .");
    desktop.choose("alt+t", "flip-1200.tap");
    desktop.keys("l o a d Return");
    desktop.read_line();
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn each_disk_keeps_what_was_written_to_it() {
    // Ctrl+C goes through the second jump of the BIOS.
    let warm_boot = "wait until 0D603h within 9999 s\nwait 1 s\nprint memory 0 1\n";
    let desktop = at_prompt("cpm", "A>", &warm_boot.repeat(2));
    for name in ["one", "two"] {
        let image = format!("{name}.dsk");
        desktop.flipbee(&format!("disk new {image} --format ds40"));
        desktop.choose("alt+a", &image);
        let _owner = desktop.copy(&format!("save 1 {name}.com\n"));
        desktop.keys("ctrl+c");
        desktop.read_line();
        desktop.keys("alt+v");
        let is_listed =
            || desktop.flipbee(&format!("disk list {image}")).contains(&name.to_uppercase());
        eventually("the file", || is_listed().then_some(()));
    }
    let first = desktop.flipbee("disk list one.dsk");
    assert!(first.contains("ONE") && !first.contains("TWO"), "{first}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_watched_source_is_run_again_on_each_save_and_its_errors_are_shown() {
    let mut desktop = Desktop::new();
    let source = " org 0900h\n include \"value.asm\"\n ld a, VALUE\n ld (2000h), a\n jr $\n";
    desktop.folder.write("game.asm", source);
    desktop.start("game.asm --watch", "wait 1 frames\nprint memory 2000h 1");
    see_trouble(&desktop, true);
    desktop.folder.write("value.asm", "VALUE equ 11h\n");
    assert_eq!(desktop.read_line(), "11");
    see_trouble(&desktop, false);
    desktop.folder.write("value.asm", "VALUE equ oops\n");
    see_trouble(&desktop, true);
    desktop.folder.write("value.asm", "VALUE equ 22h\n");
    assert_eq!(desktop.read_line(), "22");
    desktop.folder.write("game.asm", source.replace("VALUE", "VALUE + 1"));
    assert_eq!(desktop.read_line(), "23");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_watched_listing_is_run_again_on_each_save() {
    let mut desktop = Desktop::new();
    desktop.folder.write("game.bas", "10 POKE 400,1");
    desktop.start("game.bas --watch", "wait 2 frames\nprint memory 400 1");
    assert_eq!(desktop.read_line(), "01");
    desktop.folder.write("game.bas", "10 INPUT N$");
    see_trouble(&desktop, true);
    desktop.folder.write("game.bas", "10 POKE 400,2");
    assert_eq!(desktop.read_line(), "02");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_player_gets_basic_and_a_recording_says_so() {
    let mut desktop = Desktop::new();
    desktop.launch("flip --seconds 0.5 --seed 1 --record a.replay");
    assert_eq!(desktop.exit_status(), Some(0));
    let replay = desktop.folder.read_text("a.replay");
    assert!(replay.contains("run flip --firmware basic --seed 1\n"), "{replay}");
    desktop.flipbee("replay a.replay");
}

#[test]
fn only_a_file_can_be_watched() {
    flipbee("flip --watch", "").failure(2, &["--watch needs a file"]);
}
