//! Cassettes in the deck.

use flipbee_media::tape::{Baud, File, Kind};

use super::{SEE_MARK, win_flip, with_marker};
use crate::support::Scratch;
use crate::tape_tools::tap_of;

/// Saves a file of three bytes through the firmware's published entries, and returns.
const SAVER: &str = "
        org 2000h
        ld a, 4
        ld (0E9h), a
        ld b, 64
leader: xor a
        call 8018h
        djnz leader
        ld a, 1
        call 8018h
        ld hl, header
        ld b, 16
        call 801Bh
        ld a, 1
        ld (0E9h), a
        ld hl, data
        ld b, 3
        jp 801Bh
header: db \"KEPT\", 0, 0, \"M\"
        dw 3, 3000h, 3000h
        db 0FFh, 0, 0
data:   db 1, 2, 3";

fn marker_file() -> File {
    let code = with_marker("m.bin", 0x900).read("m.bin");
    File::machine_code("MARK", &[code, vec![7; 600]].concat(), 0x900, 0x900, Baud::B1200).unwrap()
}

#[test]
fn load_is_typed_and_flip_is_won_from_both_forms() {
    let scratch = Scratch::after("export flip .");
    let runs = "run monitor --tape flip-1200.tap\nrun --tape flip-1200.wav --model pre-ic\n";
    let steps = "wait text \">\"\nwait 5 s\ntype \"LOAD\\r\"\n";
    scratch.write("load.replay", format!("{runs}{steps}{}", win_flip()));
    scratch.flipbee("replay load.replay").success();
    let list = scratch.flipbee("tape list flip-1200.wav").success();
    assert_eq!(list.matches("FLIP").count(), 3, "{list}");
}

#[test]
fn an_assembled_tape_runs_with_nothing_typed() {
    for name in ["mark.tap", "MARK.WAV"] {
        with_marker(name, 0x0200).run(name, SEE_MARK).success();
    }
}

/// One with no start address is entered at its first byte.
#[test]
fn a_program_that_does_not_start_itself_is_started() {
    for exec in [0x900, 0] {
        let mut file = marker_file();
        (file.header.auto_start, file.header.exec) = (false, exec);
        Scratch::with("m.tap", tap_of(&[&file])).run("m.tap", SEE_MARK).success();
    }
}

#[test]
fn a_bad_block_is_named_and_the_next_copy_loads() {
    let scratch = Scratch::new();
    let damage = |mut tape: Vec<u8>| {
        tape[500] ^= 1;
        tape
    };
    scratch.write("two.tap", damage(tap_of(&[&marker_file(), &marker_file()])));
    scratch.run("two.tap", SEE_MARK).warning(&["two.tap", "block 2", "MARK from further on"]);
    scratch.write("one.tap", damage(tap_of(&[&marker_file()])));
    scratch.run("one.tap", SEE_MARK).failure(2, &["one.tap: no copy", "block 2"]);
    let mut both = scratch.read("two.tap");
    *both.last_mut().unwrap() ^= 1;
    scratch.write("both.tap", both);
    scratch.run("both.tap", "").failure(2, &["block 3", "`flipbee tape convert` can"]);
}

#[test]
fn what_cannot_run_is_explained() {
    let scratch = Scratch::new();
    for (kind, load, message) in [
        (Kind::Basic, 0x8C0, "--firmware basic"),
        (Kind::Other(b'W'), 0x900, "MARK is a file of type W"),
        (Kind::MachineCode, 0x3F00, "but RAM ends at 3FFFH"),
        (Kind::MachineCode, 0xFF00, "but RAM ends at FFFFH"),
        (Kind::MachineCode, 0x0100, "firmware uses the memory below 0200H"),
    ] {
        let mut file = marker_file();
        (file.header.kind, file.header.load) = (kind, load);
        scratch.write("x.tap", tap_of(&[&file]));
        scratch.run("x.tap --ram 16 --firmware monitor", "").failure(2, &["x.tap: ", message]);
    }
}

#[test]
fn after_a_reset_in_mid_load_the_tape_is_rewound_and_loads() {
    let scratch = with_marker("m.tap", 0x900);
    let script = "wait text \">\"\ntype \"load\\r\"\nwait 2 s\nreset\nwait 1 s\ntape rewind\n\
                  type \"load\\r\"\nwait text \"MARKED\"";
    scratch.run("--tape m.tap", script).success();
}

#[test]
fn a_reset_in_a_three_minute_load_brings_back_the_prompt() {
    let script = "wait text \">\"\ntype \"load\\r\"\nwait 90 s\nexpect text \"FLIP\"\nreset\nwait 1 s\n\
                  type \"help\\r\"\nwait text \"EXEC\"";
    Scratch::after("export flip .").run("--tape flip-300.tap", script).success();
}

#[test]
fn a_recording_of_ours_ends_with_a_second_of_tone() {
    let scratch = with_marker("m.wav", 0x900);
    let mut wav = hound::WavReader::open(scratch.path("m.wav")).unwrap();
    let rate = wav.spec().sample_rate;
    wav.seek(wav.duration() - rate).unwrap();
    let signs: Vec<_> = wav.samples::<i16>().map(|sample| sample.unwrap() > 0).collect();
    let cycles = signs.windows(2).filter(|pair| *pair == [false, true]).count();
    assert!(cycles.abs_diff(2400) <= 2, "{cycles}");
}

#[test]
fn a_stopped_tape_waits_for_play() {
    let scratch = with_marker("m.tap", 0x900);
    let script = "tape stop\nwait text \">\"\ntype \"load\\r\"\nwait 6 s\n\
                  expect no text \"MARKED\"\ntape play\nwait text \"MARKED\"";
    scratch.run("--tape m.tap", script).success();
}

#[test]
fn the_tape_is_heard_only_in_real_time() {
    let scratch = with_marker("m.tap", 0x900);
    let loudest = |options: &str| {
        scratch.run(&format!("m.tap --audio-out a.wav {options}"), SEE_MARK).success();
        scratch.read_samples("a.wav").into_iter().max().unwrap()
    };
    assert_eq!(loudest(""), 0);
    assert!(loudest("--real-time") > 1000);
}

#[test]
fn what_is_saved_is_added_to_the_tape_and_can_be_loaded_at_once() {
    let scratch = Scratch::new();
    scratch.assemble("save.bee", SAVER);
    let script = "wait 4 s\ntype \"load\\r\"\nwait 5 s\nexpect memory 3000h 1 2 3";
    for name in ["new.tap", "new.wav"] {
        for copies in 1..=2 {
            scratch.run(&format!("save.bee --tape {name}"), script).success();
            let list = scratch.flipbee(&format!("tape list {name}")).success();
            assert_eq!(list.matches("KEPT").count(), copies, "{list}");
        }
    }
}

#[test]
fn with_no_tape_to_write_on_a_save_makes_a_new_file() {
    let scratch = with_marker("mine.tap", 0x900);
    scratch.assemble("save.bee", SAVER);
    let before = scratch.read("mine.tap");
    scratch.run("save.bee", "wait 4 s").warning(&["saved to kept.tap"]);
    let protected = "save.bee --tape mine.tap --read-only";
    scratch.run(protected, "wait 4 s").warning(&["saved to kept-2.tap"]);
    assert_eq!(scratch.read("mine.tap"), before);
    assert_eq!(scratch.read("kept.tap"), scratch.read("kept-2.tap"));
}

#[test]
fn a_beep_on_the_tapes_line_is_not_saved() {
    let scratch = Scratch::new();
    scratch.assemble("b.bee", " org 900h\nbeep: cpl\n out (2), a\n ld b, 52\n djnz $\n jr beep");
    scratch.run("b.bee --tape new.wav", "wait 1 s").success();
    assert!(!scratch.path("new.wav").exists());
}

#[test]
fn data_before_the_program_is_loaded_and_basic_is_passed_over() {
    let scratch = Scratch::new();
    let mut glyphs = File::machine_code("PCG", &[1, 2, 3], 0xF800, 0, Baud::B1200).unwrap();
    glyphs.header.auto_start = false;
    let mut basic = glyphs.clone();
    basic.header.kind = Kind::Basic;
    scratch.write("m.tap", tap_of(&[&basic, &glyphs, &marker_file()]));
    let script = format!("expect memory 0F800h 1 2 3\n{SEE_MARK}");
    scratch.run("m.tap", &script).warning(&["PCG is skipped"]);
}

#[test]
fn a_tape_that_the_users_firmware_will_not_load_is_a_failure() {
    let mut file = marker_file();
    file.header.load = 0x100;
    let scratch = Scratch::with("m.tap", tap_of(&[&file]));
    scratch.flipbee("export monitor .").success();
    scratch.run("m.tap --rom basic=monitor.rom", "").failure(2, &["did not load"]);
}
