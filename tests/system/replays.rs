//! The stored replays, and the command that plays them.

use crate::support::{Scratch, flipbee, quoted};

#[test]
fn every_stored_replay_passes() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");
    let report = flipbee(&format!("replay {}", quoted(folder)), "").success();
    assert!(report.ends_with(" passed\n"), "{report}");
}

#[test]
fn paths_are_relative_to_the_replay() {
    let scratch = Scratch::new();
    scratch.write("a/b/halt.bee", [0x76]);
    scratch.write("a/b/x.REPLAY", "run halt.bee --trace t.txt\nwait 9 T\nscreenshot s.png\n");
    scratch.flipbee("replay a").success();
    assert!(scratch.read_text("a/b/t.txt").contains("halt"));
    assert!(scratch.read("a/b/s.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_failure_names_its_line_and_the_rest_still_play() {
    let scratch = Scratch::new();
    scratch.write("a.replay", "# heading\nrun flip\n\nexpect text \"Flop\"\n");
    scratch.write("b.replay", "run flip\nprint memory 1000h 1\n");
    let outcome = scratch.flipbee("replay .").failure(1, &["a.replay:4: ", "1 of 2"]);
    assert!(outcome.stdout.contains("ok     ./b.replay"), "{outcome:?}");
}

#[test]
fn the_steps_are_played_for_each_run_line() {
    let replay = "run flip\nrun flip --ram 16\npoke 5000h 1\nexpect memory 5000h 1";
    let scratch = Scratch::with("x.replay", replay);
    scratch.flipbee("replay x.replay").failure(1, &["x.replay:2: run flip --ram 16", ":4:"]);
}

#[test]
fn a_broken_replay_is_bad_input() {
    let scratch = Scratch::new();
    for (text, message) in [
        ("wait 1 s", "x.replay:1: a replay starts with a `run` line"),
        ("run flip --modle ic", "x.replay:1: unexpected argument '--modle'"),
        ("version 99\nrun flip", "x.replay:1: this is a version 99 replay"),
        ("run absent.bee", "absent.bee is neither a file nor"),
    ] {
        scratch.write("x.replay", text);
        scratch.flipbee("replay x.replay").failure(2, &[message]);
    }
}

#[test]
fn golden_files_are_blessed_and_then_guard_the_run() {
    let scratch = Scratch::new();
    let program = |letter| [0x00, 0x3E, letter, 0x32, 0x00, 0xF0, 0x76];
    scratch.write("p.bee", program(b'A'));
    scratch
        .write("t.replay", "run p.bee --via direct\ntrace start\nwait 1 ms\nexpect trace p.trace");
    scratch.write("f.replay", "run p.bee --via direct\nwait 1 ms\nexpect frame p.png");
    scratch.flipbee("replay .").failure(2, &["p.trace", "p.png"]);
    scratch.flipbee("replay . --bless").success();
    scratch.flipbee("replay .").success();

    scratch.write("p.bee", program(b'B'));
    let trace = ["p.trace:2", "expected          4 0901  3E 41", "found             4 0901  3E 42"];
    scratch.flipbee("replay t.replay").failure(1, &trace);
    scratch.flipbee("replay f.replay").failure(1, &["the frame differs from p.png"]);
}
