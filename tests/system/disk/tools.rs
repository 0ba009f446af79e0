//! `flipbee disk`

use super::make_read_only;
use crate::support::Scratch;

#[test]
fn files_go_in_and_come_out_of_every_format() {
    let scratch = Scratch::new();
    let long: Vec<u8> = (0..40_960_u32).map(|index| (index % 251) as u8).collect();
    scratch.write("long.dat", &long);
    scratch.write("note.txt", "hello");
    for (format, free) in
        [("ds40", 344), ("ss80", 344), ("ds80", 732), ("ds82", 740), ("ds84", 732)]
    {
        scratch.flipbee(&format!("disk new {format}.dsk --format {format}")).success();
        scratch.flipbee(&format!("disk put {format}.dsk long.dat note.txt")).success();
        assert_eq!(
            scratch.flipbee(&format!("disk list {format}.dsk")).success(),
            format!(
                "LONG.DAT       40960\nNOTE.TXT         128\n{format}: 2 files, {free}K free\n"
            )
        );
        scratch.flipbee(&format!("disk get {format}.dsk *.* {format}")).success();
        assert!(scratch.read(&format!("{format}/LONG.DAT")) == long);
        let note = scratch.flipbee(&format!("disk get {format}.dsk note.txt -")).success();
        assert_eq!(note.trim_end_matches('\x1A'), "hello");
    }
    scratch.flipbee("disk erase ds40.dsk l*.*").success();
    assert!(scratch.flipbee("disk list ds40.dsk").success().ends_with("1 file, 384K free\n"));
}

#[test]
fn a_refusal_names_the_cause_and_changes_nothing() {
    let scratch = Scratch::new();
    scratch.write("small.txt", "small");
    scratch.write("huge.dat", vec![0; 400_000]);
    scratch.flipbee("disk new work.ds40").success();
    scratch.flipbee("disk put work.ds40 small.txt --user 3").success();
    let before = scratch.read("work.ds40");
    for (words, message) in [
        ("new work.ds40", "work.ds40 exists"),
        ("put small.txt work.ds40", "small.txt is not a usable disk image: it has no .dsk header"),
        ("new other --format ds41", "ds40, ss80"),
        ("put work.ds40 small.txt huge.dat", "HUGE.DAT: it needs 392K, and the disk has 382K free"),
        ("put work.ds40 small.txt ./small.txt", "two of the files"),
        ("get work.ds40 small.txt", "try --user 3"),
        ("get work.ds40 small.txt work.ds40 --user 3", "the image itself"),
    ] {
        scratch.flipbee(&format!("disk {words}")).failure(2, &[message]);
    }
    make_read_only(&scratch.path("work.ds40"));
    scratch.flipbee("disk put work.ds40 small.txt").failure(2, &["work.ds40 is read-only"]);
    assert!(scratch.read("work.ds40") == before);
}

#[test]
fn a_name_on_a_disk_cannot_escape_overwrite_or_drive_the_terminal() {
    let scratch = Scratch::new();
    let mut image = vec![0xE5; 0x2A00];
    for name in [b"../../X    ", b"\x1B[2J\x07   TXT", b"MINE    TXT"] {
        image.extend([&[0][..], name, &[0; 20]].concat());
    }
    scratch.write("odd.ds40", image);
    scratch.write("out/MINE.TXT", "mine");
    assert!(!scratch.flipbee("disk list odd.ds40").success().contains(['\x1B', '\x07']));
    scratch.flipbee("disk get odd.ds40 * out").failure(2, &["MINE.TXT already exists"]);
    assert_eq!(scratch.read_text("out/MINE.TXT"), "mine");
    scratch.flipbee("disk get odd.ds40 * out --force").success();
    assert_eq!(scratch.names_in("out"), ["%1B%5B2J%07.TXT", "%2E%2E%2F%2E%2E%2FX", "MINE.TXT"]);
    assert_eq!(scratch.names_in(""), ["odd.ds40", "out"]);
}
