//! The user's own ROM dumps.

use super::{SEE_MARK, saved_basic, with_marker};
use crate::support::Scratch;

/// Firmware that shares nothing with ours: no prompt, and any RETURN starts PAK 0.
const STRANGE_FIRMWARE: &str = "
        org 8000h
        ld sp, 100h
        ld a, 1
        out (0Bh), a
poll:   ld a, 18
        out (0Ch), a
        ld a, 52 * 16 >> 8
        out (0Dh), a
        ld a, 19
        out (0Ch), a
        ld a, 52 * 16 & 0FFh
        out (0Dh), a
        ld a, 16
        out (0Ch), a
        in a, (0Dh)
        ld a, 31
        out (0Ch), a
        out (0Dh), a
ready:  in a, (0Ch)
        rlca
        jr nc, ready
        rlca
        jr nc, poll
        xor a
        out (0Bh), a
        jp 0C000h
        ds 0C000h - $";

fn with_our_roms() -> Scratch {
    let scratch = with_marker("m.tap", 0x900);
    scratch.flipbee("export monitor .").success();
    scratch
}

#[test]
fn a_rom_is_taken_whole_or_in_parts_in_any_order() {
    let scratch = with_our_roms();
    let mut rom = scratch.read("monitor.rom");
    rom[0x3FFF] = 0x5A;
    scratch.write("whole", &rom);
    scratch.write("a", &rom[..0x2000]);
    scratch.write("b", &rom[0x2000..]);
    for parts in ["basic=whole", "basic=a --rom basic=b", "BASIC=b --rom basic=a"] {
        let words = format!("--rom {parts} m.tap");
        scratch.run(&words, &format!("{SEE_MARK}\nexpect memory 0BFFFh 0x5A")).success();
    }
    scratch.run("--rom basic=a", "").failure(2, &["a: 8192 bytes", "in parts"]);
}

#[test]
fn loading_needs_nothing_of_our_firmware() {
    let scratch = with_marker("m.rom", 0x900);
    scratch.assemble("strange.rom", STRANGE_FIRMWARE);
    scratch.run("m.rom --rom basic=strange.rom", "wait text \"MARKED\"").success();
}

#[test]
fn font_and_net_roms_are_used_as_given() {
    let scratch = Scratch::new();
    scratch.write("font", [0x3C; 0x800]);
    scratch.write("net", [0x77; 0x1000]);
    scratch.assemble("latch.bee", " org 900h\n ld a, 1\n out (0Bh), a\n jr $");
    let script = "wait 1 ms\nexpect memory 0EFFFh 0x77 0x3C";
    scratch.run("latch.bee --rom font=font --rom net=net", script).success();
}

#[test]
fn a_file_in_the_wrong_place_is_explained() {
    let scratch = with_our_roms();
    scratch.run("monitor.rom", "").failure(2, &["monitor.rom: ", "--rom basic=FILE"]);
    scratch.run("font.rom", "").failure(2, &["font.rom: ", "--rom font=FILE"]);
    scratch.run("--rom basic=m.tap", "").failure(2, &["m.tap is a tape, not a ROM"]);
    scratch.run("--pak 1=m.tap", "").failure(2, &["m.tap is a tape, not a ROM"]);
    scratch.run("m.tap --model 56k", "").failure(2, &["--model series3"]);
}

#[test]
fn a_basic_program_is_handed_to_the_users_basic() {
    let scratch = Scratch::after("export monitor .");
    for name in ["GAME.MWB", "renamed.bee"] {
        scratch.write(name, saved_basic());
        scratch.run(name, "expect memory 900h 0 10 3 0x91").success();
    }
    let script = "wait until 801Eh within 1 T\nexpect memory 900h 0 10 3 0x91";
    scratch.run("GAME.MWB --rom basic=monitor.rom", script).success();
}

/// Other systems refuse to make such a file.
#[cfg(target_os = "linux")]
#[test]
fn a_roms_name_need_not_be_unicode() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let scratch = with_marker("m.rom", 0x900);
    let name = OsStr::from_bytes(b"caf\xE9");
    std::fs::rename(scratch.path("m.rom"), scratch.path("").join(name)).unwrap();
    let mut command = scratch.command("--headless --script -");
    command.args([&b"--pak=0=caf\xE9"[..], b"--rom", b"net=caf\xE9"].map(OsStr::from_bytes));
    let script = "expect memory 0C000h 0xC3\nexpect memory 0E000h 0xC3";
    crate::support::Outcome::of(&mut command, script).success();
}
