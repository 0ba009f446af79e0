//! Program files and archives.

use super::{MARKER, SEE_MARK, saved_basic, win_flip, with_marker};
use crate::support::{Outcome, Scratch, zip_of};

#[test]
fn a_plain_program_runs_and_returns_to_the_prompt() {
    for (name, origin) in [("m.bee", 0x900), ("M.BIN", 0x900), ("moved.bee", 0x920)] {
        with_marker(name, origin).run(name, SEE_MARK).success();
    }
    let scratch = Scratch::new();
    scratch.assemble("ret.bee", " org 900h\n ld b, '*'\n jp 800Ch");
    scratch.run("ret.bee", "wait 1 s\ntype \"help\\r\"\nwait text \"EXEC\"").success();
}

#[test]
fn the_origin_comes_from_a_header_an_option_or_the_code() {
    let scratch = with_marker("m.bin", 0x3000);
    scratch.run("m.bin --load 3000h", SEE_MARK).success();
    let code = scratch.read("m.bin");
    let header = b"\xFD\0\x80\0\0\0\0name\x1A\x00\x30\x00\x30";
    scratch.write("headed", [header, &[code.len() as u8 - 1, 0x30][..], &code].concat());
    scratch.run("headed", SEE_MARK).success();
    let flip = Scratch::after("export flip .");
    flip.run("flip.bin", &win_flip()).warning(&["flip.bin is loaded at 1000H"]);
}

#[test]
fn source_is_assembled_and_run_with_its_symbols() {
    let scratch = Scratch::new();
    for heading in [" org 900h", " org 0C000h\n jp start", ""] {
        scratch.write("m.asm", format!("{heading}\n{MARKER}"));
        scratch.run("m.asm", &format!("{SEE_MARK}\nexpect memory mark 0x4D")).success();
    }
}

#[test]
fn content_outranks_the_extension() {
    let scratch = with_marker("m.tap", 0x900);
    for name in ["m.wav", "m.com", "m.rom", "m"] {
        scratch.write(name, scratch.read("m.tap"));
        scratch.run(name, SEE_MARK).success();
    }
}

#[test]
fn a_file_that_cannot_run_gets_one_message() {
    let scratch = Scratch::new();
    for (name, content, message) in [
        ("empty.bee", &[][..], "the file is empty"),
        ("notes.txt", b"hello", "--load ADDRESS"),
        ("huge.bee", &[0; 0x7800], "RAM ends at 7FFFH"),
        ("cut.bin", b"\xFD\0\x80\0\0\0\0name", "inside its header"),
        ("cut.zip", b"PK\x03\x04cut", "cut.zip: "),
        ("old.dsk", b"HXCPICFE", "convert it to an extended .dsk"),
        ("old.dsk.gz", b"\x1F\x8B\x08", "unpack this one"),
        ("noise.tap", b"noise", "TAP_DGOS_MBEE"),
    ] {
        scratch.write(name, content);
        let outcome = scratch.run(name, "").failure(2, &[name, message]);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
    }
}

#[test]
fn the_program_in_an_archive_is_found() {
    let scratch = Scratch::new();
    for name in ["m.bee", "m.tap", "m.wav", "m.rom", "m.com"] {
        scratch.assemble(name, &format!(" org 900h\n{MARKER}"));
        let path = format!("../../Games/{}", name.to_uppercase());
        let shadow = format!("__MACOSX/._{name}");
        let members = [("README.txt", &b"hi"[..]), (&shadow, b"x"), (&path, &scratch.read(name))];
        scratch.write("A.ZIP", zip_of(&members));
        scratch.run("A.ZIP", "wait text \"MARKED\" within 1 s").success();
    }
}

#[test]
fn disks_commands_states_and_basic_start_in_any_letter_case_and_from_an_archive() {
    let scratch = with_marker("m.com", 0x900);
    scratch.flipbee("export monitor .").success();
    scratch.flipbee("disk new m.dsk").success();
    scratch.flipbee("disk put m.dsk m.com").success();
    scratch.run("m.com", "wait text \"MARKED\"\nsave state m.state").success();
    scratch.write("m.mwb", saved_basic());
    for (name, options, check) in [
        ("m.com", "", "wait text \"MARKED\""),
        ("m.dsk", "", "expect text \"M        COM\""),
        ("m.state", "", "expect text \"MARKED\""),
        ("m.mwb", " --rom basic=monitor.rom", "wait until 801Eh within 1 T"),
    ] {
        let shouted = format!("LOUD/{}", name.to_uppercase());
        scratch.write(&shouted, scratch.read(name));
        scratch.write("a.Zip", zip_of(&[("read.me", b"hi"), (&shouted, &scratch.read(name))]));
        for file in [&shouted, "a.Zip"] {
            let mut command = scratch.command(&format!("{file}{options} --headless --script -"));
            Outcome::of(command.env("HOME", scratch.path("no home")), check).success();
        }
    }
}

#[test]
fn tools_name_the_kind_of_a_file_that_is_not_theirs() {
    let scratch = with_marker("m.tap", 0x900);
    scratch.flipbee("disk new m.dsk").success();
    // A name that states a format would make any bytes pass for a raw image.
    let archive = zip_of(&[("m.dsk", &scratch.read("m.dsk"))]);
    scratch.write("zip.ds40", &archive);
    for (words, message) in [
        ("tape list zip.ds40", "an archive, not a tape; unpack it"),
        ("disk put zip.ds40 m.tap", "an archive, not a disk image; unpack it"),
        ("tape extract m.dsk out", "a disk image, not a tape; `flipbee disk list`"),
        ("disk list m.tap", "a tape, not a disk image; `flipbee tape list`"),
    ] {
        let file = words.split(' ').nth(2).unwrap();
        scratch.flipbee(words).failure(2, &[file, message]);
    }
    assert_eq!(scratch.read("zip.ds40"), archive);
}

#[test]
fn an_archive_of_many_programs_asks_for_a_choice() {
    let scratch = with_marker("m.bee", 0x900);
    let archive = zip_of(&[("one\x1B[2J.bee", &[0x76]), ("dir/two.bee", &scratch.read("m.bee"))]);
    scratch.write("many.zip", &archive);
    scratch.run("many.zip", "").failure(2, &["--member NAME: one_[2J.bee, dir/two.bee"]);
    scratch.run("many.zip --member TWO.BEE", SEE_MARK).success();
    scratch.write("two.zip", &archive);
    scratch.run("two.zip", SEE_MARK).success();
}

#[test]
fn a_member_is_named_in_its_archive_and_held_to_the_limit() {
    let scratch = Scratch::with("a.zip", zip_of(&[("bad.rom", &[0; 100])]));
    scratch.run("a.zip", "").failure(2, &["error: a.zip/bad.rom: a PAK must"]);
    scratch.write("a.zip", zip_of(&[("bomb.bee", &vec![0; (16 << 20) + 1])]));
    scratch.run("a.zip", "").failure(2, &["bomb.bee: it is over the limit of 16 MB"]);
}

#[test]
fn a_file_gets_the_video_that_it_uses() {
    let scratch = Scratch::new();
    let first_dot = |setup: &str, options: &str| {
        let program = format!(
            " org 900h\n{setup}\n ld a, 0FFh\n ld (0F800h), a\n ld a, 80h\n ld (0F000h), a\n\
             ld a, 40h\n out (8), a\n ld a, 0F1h\n ld (0F800h), a\n jr $"
        );
        scratch.assemble("c.bee", &program);
        scratch.run(&format!("c.bee {options}"), "wait 1 ms\nscreenshot c.png raw").success();
        scratch.read_pixels("c.png")[0]
    };
    let premium = " ld a, 80h\n out (1Ch), a";
    assert_eq!(first_dot("", ""), [0, 0, 0x80]);
    assert_eq!(first_dot(premium, ""), [0xAA, 0, 0]);
    assert_eq!(first_dot(premium, "--colour"), [0, 0, 0x80]);
    assert_eq!(first_dot("", "--model premium"), [0xAA, 0, 0]);
    assert_eq!(first_dot("", "--model series3"), [0xFF, 0xFF, 0xFF]);
}

#[test]
fn load_applies_to_the_member_and_not_to_the_archive() {
    let scratch = with_marker("m.bin", 0x3000);
    let code = scratch.read("m.bin");
    for members in [&[("m.bin", &code[..]), ("m.txt", b"hi")][..], &[("code", &code)]] {
        scratch.write("m.zip", zip_of(members));
        scratch.run("m.zip --load 3000h", SEE_MARK).success();
    }
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let scratch = with_marker("m.tap", 0x900);
    for (program, option, value) in [
        ("m.tap", "--entry", "1"),
        ("m.tap", "--member", "x"),
        ("m.tap", "--args", "x"),
        ("flip", "--load", "1"),
    ] {
        let outcome = scratch.run(&format!("{program} {option} {value}"), "");
        outcome.failure(2, &[program, option, "cannot apply"]);
    }
}

#[test]
fn a_program_that_moves_itself_is_loaded_at_the_usual_address() {
    let routines: String = (0..150)
        .map(|number| {
            let padding = " inc hl\n".repeat(number % 3);
            format!("r{number}:\n{padding} call r{}\n ret\n", number * 37 % 150)
        })
        .collect();
    let scratch = Scratch::new();
    // After its loader of 17 bytes, the second lies just as if it were for 4000H.
    for origin in [0x4000, 0x4011] {
        scratch.assemble("m.bee", &format!(" org {origin}\n{MARKER}\n{routines}"));
        scratch.run("m.bee", "wait text \"MARKED\" within 20 ms").quiet_success();
    }
}
