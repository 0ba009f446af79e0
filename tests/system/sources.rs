//! `flipbee asm`, and the files around a source.

use crate::support::Scratch;

#[test]
fn a_source_cannot_replace_a_file_that_is_no_program() {
    let scratch = Scratch::new();
    scratch.write("game.asm", " output ../notes.txt\n ret");
    scratch.write("notes.txt", "mine");
    scratch.flipbee("asm game.asm").failure(2, &["game.asm", "-o notes.txt"]);
    assert_eq!(scratch.read_text("notes.txt"), "mine");
    scratch.flipbee("asm game.asm -o notes.txt").success();
    assert_eq!(scratch.read("notes.txt"), [0xC9]);
}

#[test]
fn the_first_program_that_a_source_of_another_name_replaces_is_kept() {
    let scratch = Scratch::with("other.bin", "mine");
    for byte in [1, 2] {
        scratch.write("game.asm", format!(" output other.bin\n db {byte}"));
        scratch.flipbee("asm game.asm").success();
        assert_eq!(scratch.read("other.bin"), [byte]);
        assert_eq!(scratch.read_text("other.bin.orig"), "mine");
    }
}

#[test]
fn an_included_file_may_be_named_in_another_case() {
    let scratch = Scratch::new();
    scratch.write("game.asm", " include one.inc\n include \"LIB\\TWO.INC\"");
    scratch.write("ONE.INC", " db 1");
    scratch.write("lib/two.inc", " db 2");
    scratch.flipbee("asm game.asm").success();
    assert_eq!(scratch.read("game.bin"), [1, 2]);
}

#[test]
fn a_warning_is_shown_and_the_program_made() {
    let scratch = Scratch::with("game.asm", " db high 1FFh + 1");
    scratch.flipbee("asm game.asm").warning(&["warning: `high`", "game.asm:1:"]);
    assert_eq!(scratch.read("game.bin"), [2]);
}

#[test]
fn no_break_spaces_are_spaces() {
    let scratch = Scratch::with("game.asm", b"\xC2\xA0ld\xC2\xA0a,\xA01");
    scratch.flipbee("asm game.asm").success();
    assert_eq!(scratch.read("game.bin"), [0x3E, 1]);
}

#[test]
fn a_module_with_no_origin_is_placed_for_its_output_and_edasm_source_runs() {
    let scratch = Scratch::new();
    for (output, high) in [("a.com", 1), ("a.bee", 9), ("a.bin", 0)] {
        scratch.assemble(output, "top: jp top");
        assert_eq!(scratch.read(output), [0xC3, 0, high]);
    }
    scratch.write("wide.asm", " db 256");
    scratch.flipbee("asm wide.asm").failure(2, &["use --dialect pasmo"]);
    scratch.flipbee("asm wide.asm --dialect pasmo").success();

    scratch.write("PROG", b"\x64\0\x09\tORG\t900H\x6E\0\x05\tJR\t$\xFF\xFF");
    scratch.run("PROG", "expect memory 900h 18h 0FEh").success();
}

/// The records are what `pasmo --hex` writes, and `objdump` reads the entry from the last.
#[test]
fn intel_hex_is_written_and_runs() {
    let scratch = Scratch::new();
    let source = " org 900h\n db 0\ngo: ds 20, 7\n org 930h\n db 1\n";
    let data = ":10090000000707070707070707070707070707077E\r\n\
                :1009100007070707070000000000000000000000B4\r\n\
                :1009200000000000000000000000000000000000C7\r\n:0109300001C5\r\n";
    for (ending, end_record) in [("", ":00000001FF\r\n"), (" end go", ":00090101F5\r\n")] {
        scratch.assemble("a.hex", &format!("{source}{ending}"));
        assert_eq!(scratch.read_text("a.hex"), format!("{data}{end_record}"));
    }
    scratch.assemble(
        "b.hex",
        " org 2000h\n halt\ngo: ld hl, here\n inc (hl)\n jr $\nhere: db 8\n end go",
    );
    scratch.run("b.hex", "wait 1 ms\nexpect memory 2007h 9").success();
}

#[test]
fn a_damaged_hex_file_is_explained() {
    let scratch = Scratch::new();
    for (text, cause) in [
        ("\n:0109300001C6\n", "line 2: the record's checksum"),
        (":0209300001C4\n", "should have 2 bytes"),
        (":0109300001C\n", "pairs of hex digits"),
        (":00\n", "too short"),
        (":0109300001C5\n", "no end record"),
        (":00000001FF\n", "no data"),
        (":02FFFF000101FE\n", "past the end of memory"),
        (":020000040001F9\n", "type 4"),
    ] {
        scratch.write("a.hex", text);
        scratch.run("a.hex", "").failure(2, &["a.hex", cause]);
    }
}

const GREETER: &str = " ld de, text\n ld c, 9\n jp 5\ntext: db 'Greetings$'";

#[test]
fn a_disk_holds_the_program_under_its_own_name() {
    let scratch = Scratch::new();
    for disk in ["hi.dsk", "hi.edsk", "hi.imd"] {
        scratch.assemble(disk, " ret");
        scratch.flipbee(&format!("asm source.asm -o {disk} --format ss80")).success();
        scratch.assemble(disk, GREETER);
        assert!(scratch.flipbee(&format!("disk list {disk}")).success().contains("ss80: 1 file"));
        scratch.run(disk, "type \"hi\\r\"\nwait text \"Greetings\"").success();
    }
}

#[test]
fn a_disk_that_is_there_keeps_its_system_and_other_files() {
    let scratch = Scratch::with("LEVELS.DAT", "mine");
    scratch.flipbee("disk new hi.dsk --system").success();
    scratch.flipbee("disk put hi.dsk LEVELS.DAT").success();
    scratch.assemble("hi.dsk", GREETER);
    let list = scratch.flipbee("disk list hi.dsk").success();
    assert!(["HI.COM", "LEVELS.DAT", "with a system"].iter().all(|it| list.contains(it)), "{list}");

    let mut disk = scratch.read("hi.dsk");
    scratch.flipbee("asm source.asm -o hi.dsk --format ss80").failure(2, &["ds40"]);
    assert_eq!(scratch.read("hi.dsk"), disk);
    disk.truncate(100);
    scratch.write("hi.dsk", &disk);
    scratch.flipbee("asm source.asm -o hi.dsk").failure(2, &["not a usable disk"]);
    assert_eq!(scratch.read("hi.dsk"), disk);

    scratch.write("hi.dsk", [0xC9]);
    scratch.assemble("hi.dsk", GREETER);
}

#[test]
fn an_output_that_may_disappoint_is_written_with_a_note() {
    let scratch = Scratch::with("a.asm", " org 900h\n call 8006h");
    let note = |output| scratch.flipbee(&format!("asm a.asm -o {output}")).warning(&[]).stderr;
    for (output, advice) in [
        ("a.img", ".dsk"),
        ("a.ds40", ".dsk"),
        ("a.pak", ".rom"),
        ("a.mp3", ".wav"),
        ("a.s19", ".hex"),
        ("a.zip", "--help"),
    ] {
        assert!(note(output).contains(advice), "{output}");
        assert_eq!(scratch.read(output), [0xCD, 0x06, 0x80]);
    }
    assert!(["a.bin", "a.obj", "a", "a.bee", "a.tap"].map(note).iter().all(String::is_empty));
    assert!(["a.com", "a.dsk"].map(note).iter().all(|it| it.contains("the ROM at 8006H")));
    scratch.write("a.asm", " ret");
    assert!(note("a.tap").contains("org 0900h"));
}

#[test]
fn glyph_art_is_included_as_its_bytes() {
    let scratch = Scratch::new();
    let art =
        "; two, then one\r\n#....... ......## ; tops\r\n.#...... ####....\r\n\r\n########\r\n";
    scratch.write("tiles.glyphs", art);
    for line in [" incbin \"tiles.glyphs\"", " include tiles.glyphs", " incbin tiles.bin"] {
        scratch.assemble("a.bin", line);
        assert_eq!(scratch.read("a.bin"), [0x80, 0x40, 0x03, 0xF0, 0xFF], "{line}");
    }
    scratch.write("tiles.bin", [7]);
    scratch
        .assemble("a.bin", " incbin tiles.glyphs, 2, 2\n incbin tiles.bin\n incbin font.bin, 8, 1");
    assert_eq!(scratch.read("a.bin"), [0x03, 0xF0, 7, 0x18]);

    for (art, parts) in [
        ("########\n###o####", ["tiles.glyphs:2:1", "8 dots"]),
        ("######## ####", ["tiles.glyphs:1:10", "8 dots"]),
        ("########\n######## ........", ["tiles.glyphs:2:1", "from 1 to 2"]),
    ] {
        scratch.write("tiles.glyphs", art);
        scratch.flipbee("asm source.asm").failure(2, &parts);
    }
}
