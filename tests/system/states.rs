//! Saved states and rewinding.

use crate::support::{Scratch, run};

const PLAY: &str = "wait text \"RETURN\"\npress RETURN\nhold S\nwait 31 ms\n";
const GO_ON: &str = "wait 50 ms\nrelease S\npress X\nwait 1 s\nprint checksum\nprint screen\n";

/// Checks that a run which is saved after `before` goes on as one that is not, by either way in.
#[track_caller]
fn assert_seamless(scratch: &Scratch, words: &str, before: &str, after: &str) -> String {
    let unbroken = scratch.run(words, &format!("{before}save state s.state\n{after}")).success();
    assert_eq!(scratch.run("s.state", after).success(), unbroken);
    let elsewhere = format!("wait 3 frames\nload state s.state\n{after}");
    assert_eq!(scratch.run("brev --model pre-ic", &elsewhere).success(), unbroken);
    unbroken
}

#[test]
fn a_game_goes_on_as_if_it_had_not_been_saved() {
    let scratch = Scratch::new();
    for model in ["pre-ic", "series3", "premium"] {
        let end = assert_seamless(&scratch, &format!("flip --model {model}"), PLAY, GO_ON);
        assert!(end.contains("Moves:1"), "{end}");
    }
    scratch.run("s.state", "expect memory move_count 1 0").success();
}

#[test]
fn a_tape_goes_on_loading_with_its_file_gone() {
    let scratch = Scratch::new();
    scratch.assemble("t.tap", " org 900h\n ld b, '*'\n call 800Ch\n jr $\n ds 300");
    let before = "wait text \">\"\ntype \"load\\r\"\nwait 4 s\nexpect no text \"*\"\n";
    assert_seamless(&scratch, "--tape t.tap", before, "wait text \"*\"\nprint checksum");
    std::fs::remove_file(scratch.path("t.tap")).unwrap();
    scratch.run("s.state", "wait text \"*\"").success();
}

#[test]
fn a_save_to_tape_that_was_under_way_is_completed() {
    let scratch = Scratch::new();
    let script = "wait text \">\"\ntype \"savef half 900 9ff\\r\"\nwait 4 s\nsave state s.state";
    scratch.run("--tape cut.wav", script).success();
    scratch.run("s.state", "wait 3 s").warning(&["saved to half.tap"]);
    scratch.flipbee("tape extract half.tap out").success();
}

#[test]
fn a_sector_goes_on_being_read() {
    let scratch = Scratch::new();
    // The boot reads sectors back to back, so some of these moments are within one.
    for milliseconds in [300, 307, 314] {
        let before = format!("wait {milliseconds} ms\nexpect no text \"A>\"\n");
        assert_seamless(&scratch, "cpm", &before, "wait text \"A>\"\nprint checksum");
    }
}

#[test]
fn going_back_never_takes_a_disk_image_or_a_folder_back() {
    let scratch = Scratch::after("disk new d.dsk --format ds40");
    scratch.write("folder/old.txt", "old");
    let save = |name| format!("type \"save 1 {name}\\r\"\nwait 3 s\n");
    for (disk, back) in [("d.dsk", "load state s.state"), ("folder", "rewind 6 s")] {
        let (first, second) = (save("first"), save("second"));
        let script = format!("wait 2 s\nsave state s.state\n{first}{back}\nwait 2 s\n{second}");
        scratch.run(&format!("--disk {disk}"), &script).warning(&["new writes go to a copy"]);
        let now = scratch.run(disk, "print screen").success();
        assert!(now.contains("FIRST") && !now.contains("SECOND"), "{now}");
    }
    assert!(scratch.flipbee("disk list drive-a-1.dsk").success().contains("SECOND"));
}

#[test]
fn a_rewind_returns_to_a_moment_of_the_past() {
    let script = "wait text \"RETURN\"\npress RETURN\nwait 1 s\npress S\nwait 1 s\npress Z\n\
                  expect text \"Moves:2\"\nrewind 0.5 s\nexpect text \"Moves:1\"\n\
                  rewind 1 s\nexpect text \"Moves:0\"\nwait 1 s\npress Z\nexpect text \"Moves:1\"\n\
                  rewind 1000 s\nwait text \"Press RETURN\"";
    run("flip", script).success();
}

#[test]
fn the_sound_runs_on_through_a_jump() {
    let scratch = Scratch::new();
    scratch.run("flip --model pre-ic", "wait 3 s\nsave state late.state").success();
    let script = "wait 0.5 s\nload state late.state\npress RETURN\nwait 0.18 s\npress X\n\
                  expect tone 1035 Hz";
    scratch.run("flip --audio-out a.wav", script).success();
    let samples = scratch.read_samples("a.wav").len();
    assert!(samples.abs_diff(48_000) < 10, "{samples}");
}

#[test]
fn a_damaged_or_newer_state_is_refused() {
    let scratch = Scratch::new();
    scratch.run("flip", "save state good.state").success();
    let good = scratch.read("good.state");
    let changed = |at: usize| {
        let mut bytes = good.clone();
        bytes[at] += 1;
        bytes
    };
    for (bytes, message) in [
        (changed(0), "is not a flipbee state"),
        (changed(14), "a version 2 state"),
        (changed(good.len() - 6), "damaged"),
        (good[..good.len() / 2].to_vec(), "cut short"),
    ] {
        scratch.write("bad.state", bytes);
        scratch.run("bad.state", "").failure(2, &["bad.state", message]);
        scratch.run("flip", "\nload state bad.state").failure(2, &[":2: ", message]);
    }
}
