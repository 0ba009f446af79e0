//! Starting programs and disks.

use super::{AT_PROMPT, Writer, build, commands};
use crate::loading::win_flip;
use crate::support::{Scratch, quoted, run};

#[test]
fn flip_is_won_from_each_exported_disk() {
    let scratch = Scratch::after("export flip .");
    let start = "expect text \"FLIP     COM\"\ntype \"flip\\r\"";
    let script = format!("{start}\n{}press Q\n{AT_PROMPT}", win_flip());
    for (format, image) in [("ds40", "flip-ds40.dsk"), ("ss80", "flip-ss80.dsk")] {
        let before = scratch.read(image);
        let list = scratch.flipbee(&format!("disk list {image}")).success();
        assert!(list.contains(&format!("{format}: 1 file")), "{list}");
        scratch.flipbee(&format!("disk get {image} FLIP.COM copy")).success();
        assert!(scratch.read("copy")[17..].starts_with(flipbee_roms::FLIP.bytes()));
        scratch.run(image, &script).success();
        if format == "ss80" {
            scratch.run(&format!("{image} --model 64k"), &script).success();
        }
        assert!(scratch.read(image) == before);
    }
}

#[test]
fn a_program_runs_whatever_the_host_calls_it() {
    let scratch = Writer::scratch();
    let program = scratch.read("a/writer.com");
    scratch.write("b/MYLONGGA.COM", [0x76]);
    for name in ["b/My long game (1985).Com", "b/dir.com", "b/日本.com", "b/a_b.v2.com"] {
        scratch.write(name, &program);
        scratch.run(&quoted(name), &Writer::ONCE.until("done")).success();
    }
    scratch.write("b/huge.com", vec![0; 60_000]);
    scratch.run("b/huge.com", "").failure(2, &["huge.com", "60000 bytes"]);
}

#[test]
fn every_format_boots_and_is_written_in_either_drive() {
    let scratch = Writer::scratch();
    for format in ["ds40", "ss80", "ds80", "ds82", "ds84"] {
        // Blank to the last byte, so that the system and the mark must both be lent.
        let size = if ["ds40", "ss80"].contains(&format) { 409_600 } else { 819_200 };
        let (a, b) = (format!("a.{format}"), format!("b.{format}"));
        scratch.write(&a, vec![0xE5; size]);
        scratch.write(&b, vec![0xE5; size]);
        scratch.flipbee(&format!("disk put {a} a/writer.com")).success();
        let writer = Writer { records: 300, ..Writer::ON_B };
        let script = commands(&["save 1 saved"])
            + "type \"writer\"\nhold RETURN\nwait until 0x100\nrelease RETURN\n"
            + &writer.until("done");
        scratch.run(&format!("{a} --disk {b}"), &script).success();
        assert!(
            scratch.flipbee(&format!("disk list {a}")).success().contains("SAVED            256")
        );
        assert!(
            scratch.flipbee(&format!("disk get {b} data.dat -")).success() == "a".repeat(300 * 128)
        );
        for image in [a, b] {
            assert!(scratch.read(&image)[..10_240].iter().all(|&byte| byte == 0xE5), "{image}");
        }
    }
}

#[test]
fn the_exported_boot_rom_starts_a_system_disk() {
    let scratch = Scratch::after("export cpm .");
    scratch.flipbee("disk new own.ds40 --system").success();
    assert!(scratch.read("own.ds40").starts_with(flipbee_roms::CPM.bytes()));
    assert!(scratch.flipbee("disk list cpm-ss80.dsk").success().starts_with("ss80 with a system"));
    scratch.run("cpm-ss80.dsk --rom boot=boot.rom", "expect text \"NO FILE\"").success();
}

#[test]
fn another_boot_rom_reads_another_system() {
    let scratch = Scratch::new();
    build(&scratch, "boot", "boot.bin", "");
    scratch.write("theirs.ds40", format!("{:500}the very end", "their system"));
    let script = "wait text \"the very end\"\nexpect text \"their system\"";
    scratch.run("--disk theirs.ds40 --rom boot=boot.bin", script).success();
}

#[test]
fn a_disk_whose_system_is_junk_is_explained_and_can_borrow_ours() {
    let scratch = Scratch::new();
    // di : halt
    let junk = [0xF3, 0x76].repeat(5120);
    scratch.write("junk.ds40", &junk);
    scratch.run("junk.ds40", "").warning(&["junk.ds40: no prompt", "--lend-system"]);
    scratch.run("junk.ds40 --lend-system", &commands(&["save 1 new"])).quiet_success();
    assert!(scratch.flipbee("disk list junk.ds40").success().starts_with("NEW "));
    assert!(scratch.read("junk.ds40").starts_with(&junk));
}

#[test]
fn files_on_a_disk_with_no_home_are_named_at_the_end() {
    let scratch = Scratch::new();
    scratch.run("cpm", &commands(&["save 1 work.txt"])).warning(&["not kept", "WORK.TXT"]);
    assert_eq!(scratch.run("cpm", &commands(&["dir"])).stderr, "");
    assert!(scratch.names_in("").is_empty());
}

#[test]
fn there_are_two_drives() {
    run("flip --via disk --disk . --disk .", "").failure(2, &["two drives, and flip is in A"]);
}

#[test]
fn a_system_that_plainly_cannot_boot_gives_way_to_ours() {
    let scratch = Writer::scratch();
    // ld a,0Ch : out (50h),a : jp 8000h
    let banked = [0x3E, 0x0C, 0xD3, 0x50, 0xC3, 0x00, 0x80];
    for (offset, reason) in [(0, "for a model of 64K or more"), (1024, "has no boot sector")] {
        scratch.write("old.ds40", [&vec![0xE5; offset], &banked[..]].concat());
        scratch.flipbee("disk put old.ds40 a/writer.com").success();
        let before = scratch.read("old.ds40");
        scratch.run("old.ds40 --model 56k", "expect text \"WRITER   COM\"").warning(&[reason]);
        assert!(scratch.read("old.ds40") == before);
    }
}

#[test]
fn a_program_is_given_its_arguments() {
    let scratch = Scratch::with("x.com", [0x76]);
    let script = "expect memory 80h 7 32 45 65 32 66 58 67\nexpect memory 6Ch 2 67 32";
    scratch.run("x.com --args '-a b:c'", script).success();
    scratch.run(&format!("x.com --args {}", "a".repeat(118)), "").failure(2, &["117 characters"]);
}

#[test]
fn the_boot_rom_waits_for_a_tape_and_reads_it() {
    let scratch = Scratch::new();
    scratch.assemble("data.tap", " org 900h\n db 1, 2, 3");
    let reader = "
        org 100h
        call 0E00Fh
        call 0E012h
        ld (first), a
leader: call 0E012h
        dec a
        jr nz, leader
        ld hl, 2000h
        ld de, 16
        call 0E015h
        halt
first   equ 2010h";
    scratch.assemble("read.com", reader);
    let script = "tape stop\npoke 2010h 0xFF\nwait 1 s\nexpect memory 2010h 0xFF\n\
                  tape play\nwait 4 s\nexpect memory 2000h 68 65 84 65";
    scratch.run("read.com --tape data.tap", script).success();
}
