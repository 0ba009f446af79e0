//! Running from archives, and `flipbee archive`.

use std::fs;

use crate::support::{Scratch, zip_of};

const SEE_FLIP: &str = "wait text \"Press RETURN\" within 30 s";

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/emulator/media/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A member of an ARC, with its header.
fn arc_member(method: u8, name: &str, data: &[u8]) -> Vec<u8> {
    let step = |crc: u16, _| if crc & 1 == 0 { crc >> 1 } else { crc >> 1 ^ 0xA001 };
    let crc = data.iter().fold(0, |crc, &byte| (0..8).fold(crc ^ u16::from(byte), step));
    let (name, size) = (format!("{name:\0<13}"), (data.len() as u32).to_le_bytes());
    [&[0x1A, method], name.as_bytes(), &size, &[0; 4], &crc.to_le_bytes(), &size, data].concat()
}

fn arc_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    members.iter().flat_map(|(name, data)| arc_member(2, name, data)).chain([0x1A, 0]).collect()
}

fn words_of(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn nested_archives_are_folders_whatever_they_are_called() {
    let scratch = Scratch::with("download", zip_of(&[("disks/NESTED.DAT", &sample("NESTED.ARC"))]));
    assert_eq!(
        words_of(&scratch.flipbee("archive list download").success()),
        "disks/NESTED.DAT/BREV.COM 5050 disks/NESTED.DAT/INNER.LBR/FLIP.COM 4864 \
         disks/NESTED.DAT/INNER.LBR/WORDS.TXT 55680"
    );
    scratch.flipbee("archive extract download out").success();
    assert!(scratch.read("out/disks/NESTED.DAT/INNER.LBR/WORDS.TXT") == sample("WORDS.TXT"));
}

#[test]
fn the_old_methods_of_zip_are_read() {
    let scratch = Scratch::with("OLD.ZIP", sample("OLD.ZIP"));
    scratch.flipbee("archive extract OLD.ZIP out").success();
    for name in ["SHRUNK", "REDUCED", "IMPLODED"] {
        assert!(scratch.read(&format!("out/{name}.TXT")) == sample("WORDS.TXT")[..4096], "{name}");
    }
}

#[test]
fn a_program_runs_by_its_path_its_name_or_being_the_likeliest() {
    let scratch = Scratch::with("NESTED.ARC", sample("NESTED.ARC"));
    for member in ["INNER.LBR/FLIP.COM", "flip.com", "FLIP.CZM", "inner.lbr"] {
        scratch.run(&format!("NESTED.ARC --member {member}"), SEE_FLIP).success();
    }
    scratch.run("NESTED.ARC", "").failure(2, &["--member NAME: BREV.COM, INNER.LBR/FLIP.COM"]);
    scratch.run("NESTED.ARC --member FLOP.COM", "").failure(2, &["it has no FLOP.COM"]);
    for (name, content) in [("FLIP.ARC", "NESTED.ARC"), ("a", "GAMES.ARK"), ("b", "FLIP.CZM")] {
        scratch.write(name, sample(content));
        scratch.run(name, SEE_FLIP).success();
    }
    assert_eq!(scratch.names_in("."), ["FLIP.ARC", "NESTED.ARC", "a", "b"]);
}

#[test]
fn a_name_that_two_members_have_chooses_neither() {
    let games = sample("GAMES.ARK");
    let scratch = Scratch::with("A.ARC", arc_of(&[("V1.ARK", &games), ("V2.ARK", &games)]));
    for args in ["A.ARC", "A.ARC --member FLIP.COM"] {
        scratch.run(args, "").failure(2, &["V1.ARK/FLIP.COM, V2.ARK/FLIP.COM"]);
    }
}

#[test]
fn a_program_has_its_unpacked_companions_beside_it() {
    let members = [("BACK.COM", &[0xC9][..]), ("WORDS.TZT", &sample("WORDS.TZT"))];
    let scratch =
        Scratch::with("A.ARC", arc_of(&[("IN.ARC", &arc_of(&members)), ("FAR.TXT", b"x")]));
    let script = "wait 3 s\ntype \"DIR\\r\"\nwait text \"WORDS    TXT\"\nexpect no text \"FAR\"";
    scratch.run("A.ARC", script).success();
}

#[test]
fn an_archive_in_a_drive_is_its_disk_image_or_else_its_files() {
    let scratch = Scratch::with("GAMES.ARK", sample("GAMES.ARK"));
    scratch.write("image.zip", zip_of(&[("flip.td0", &sample("flip-ds40.td0"))]));
    for disk in ["GAMES.ARK", "image.zip"] {
        let script = format!("wait text \"A>\"\ntype \"FLIP\\r\"\n{SEE_FLIP}");
        scratch.run(&format!("cpm --disk {disk}"), &script).success();
    }
}

#[test]
fn a_damaged_member_is_named_and_does_not_stop_the_others() {
    let mut bytes = sample("GAMES.ARK");
    bytes[20_000] ^= 1;
    let scratch = Scratch::with("BAD.ARK", &bytes);
    let message = ["BAD.ARK: WORDS.TXT: it is damaged", "1 file is intact"];
    let listed = scratch.flipbee("archive list BAD.ARK").failure(2, &message).stdout;
    assert_eq!(words_of(&listed), "FLIP.COM 4864 WORDS.TXT unreadable");
    scratch.flipbee("archive extract BAD.ARK out").failure(2, &message);
    assert_eq!(scratch.names_in("out"), ["FLIP.COM"]);
    scratch.run("BAD.ARK", SEE_FLIP).warning(&["WORDS.TXT"]);

    bytes[1000] ^= 1;
    scratch.write("BAD.ARK", bytes);
    scratch.run("BAD.ARK", "").failure(2, &["BAD.ARK: FLIP.COM: it is damaged"]);

    let mut bytes = sample("OLD.ZIP");
    bytes[1000] ^= 1;
    scratch.write("BAD.ZIP", bytes);
    scratch
        .flipbee("archive extract BAD.ZIP zip")
        .failure(2, &["BAD.ZIP: SHRUNK.TXT: it is damaged"]);
    assert_eq!(scratch.names_in("zip"), ["IMPLODED.TXT", "REDUCED.TXT"]);
}

#[test]
fn names_neither_escape_nor_collide_nor_drive_the_terminal() {
    let zip = zip_of(&[("../../up", b"1"), ("/a", b"2"), ("A/b", b"3"), ("c:\\..", b"4")]);
    let names = ["\x1B[2J", "../../UP", "I/O.ASM", "SAME.TXT", "same.txt", "SAME.2.TXT", ".."];
    let mut members = names.map(|name| (name, name.as_bytes())).to_vec();
    members.push(("Z.ZIP", &zip));
    let scratch = Scratch::with("in/X.ARC", arc_of(&members));
    let notes =
        ["\\u{1b}[2J becomes _[2J", "same.txt becomes same.2.txt", "A/b becomes Z.ZIP/A.2/b"];
    let outcome = scratch.flipbee("archive extract in/X.ARC in/out").warning(&notes);
    assert!(!(outcome.stdout + &outcome.stderr).contains('\x1B'));
    let top = "I_O.ASM SAME.2.2.TXT SAME.TXT UP Z.ZIP _ _[2J same.2.txt";
    assert_eq!(scratch.names_in("in/out").join(" "), top);
    assert_eq!(scratch.names_in("in/out/Z.ZIP"), ["A.2", "a", "c", "up"]);
    assert_eq!((scratch.names_in(".").len(), scratch.names_in("in").len()), (1, 2));
}

#[test]
fn extracting_replaces_nothing_unasked_and_follows_no_link() {
    let scratch = Scratch::with("NESTED.ARC", sample("NESTED.ARC"));
    scratch.write("out/INNER.LBR/WORDS.TXT", "mine");
    scratch
        .flipbee("archive extract NESTED.ARC out")
        .failure(2, &["WORDS.TXT already exists; --force"]);
    assert_eq!(scratch.names_in("out"), ["INNER.LBR"]);
    scratch.flipbee("archive extract NESTED.ARC out --force").success();
    scratch.flipbee("archive extract NESTED.ARC out").success();

    scratch.write("SELF", arc_of(&[("SELF", b"x")]));
    scratch.flipbee("archive extract SELF . --force").failure(2, &["is the archive itself"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("out", scratch.path("INNER.LBR")).unwrap();
        scratch
            .flipbee("archive extract NESTED.ARC . --force")
            .failure(2, &["INNER.LBR is a link"]);
    }
}

#[test]
fn nesting_members_and_expansion_have_limits() {
    let nest = |levels| (0..levels).fold(b"core".to_vec(), |inner, _| arc_of(&[("IN", &inner)]));
    let scratch = Scratch::with("DEEP.ARC", nest(16));
    scratch.flipbee("archive list DEEP.ARC").success();
    let runs = |count| arc_member(3, "RUNS", &[&b"x"[..], &[0x90, 255].repeat(count)].concat());
    for (content, message) in [
        (nest(17), "nested more than 16 levels deep"),
        (arc_of(&[("A", &b""[..]); 10_001]), "more than 10000 members"),
        (runs(70_000), "RUNS: it is over the limit of 16 MB"),
        (runs(60_000).repeat(18), "more than the limit of 256 MB in all"),
    ] {
        scratch.write("BIG.ARC", content);
        scratch.flipbee("archive list BIG.ARC").failure(2, &[message]);
        scratch.run("BIG.ARC", "").failure(2, &[message]);
    }
    scratch
        .write("long.zip", zip_of(&[(&format!("{}{}", "a/".repeat(9000), "b".repeat(900)), b"")]));
    let path = format!("{}{} 0", "a/".repeat(32), "b".repeat(200));
    assert_eq!(words_of(&scratch.flipbee("archive list long.zip").success()), path);
}

#[test]
fn every_command_says_the_same_of_a_kind_that_is_not_read() {
    let scratch = Scratch::with("old.ds40", b"HXCPICFE");
    let message = "old.ds40: this is an HxC disk image, which flipbee cannot read; convert it";
    for words in [
        "old.ds40 --headless --seconds 1",
        "cpm --disk old.ds40 --headless --seconds 1",
        "disk list old.ds40",
        "disk put old.ds40 old.ds40",
        "disk convert old.ds40 new.dsk",
        "archive list old.ds40",
        "tape list old.ds40",
    ] {
        scratch.flipbee(words).failure(2, &[message]);
    }
}
