//! `flipbee tape list`, `extract` and `convert`.

use flipbee_media::tape::{Baud, File, tap};

use crate::support::Scratch;

/// Where the data of the first file begins in a `.tap`.
const DATA: usize = 13 + 64 + 18;

fn program(name: &str, fill: u8, length: usize) -> File {
    let data: Vec<u8> = (0..length).map(|index| fill ^ (index * 7) as u8).collect();
    File::machine_code(name, &data, 0x900, 0x900, Baud::B1200).unwrap()
}

pub fn tap_of(files: &[&File]) -> Vec<u8> {
    tap::write(files.iter().map(|&file| (file, &[][..])))
}

#[test]
fn list_shows_headers_and_the_health_of_blocks() {
    let (scratch, game) = (Scratch::new(), program("game", 0, 800));
    let mut bytes = tap::write([(&game, &[][..]), (&game, &[7; 20]), (&game, &[])]);
    bytes[DATA + 300] ^= 1;
    bytes.truncate(bytes.len() - 100);
    scratch.write("no extension", bytes);
    let expected = "   Time  Name    Type  Length  Load   Exec   Baud  Auto  Blocks
 0:00.0  GAME    M        800  0900h  0900h  1200  yes   .X.. 3 of 4 good
         block 2 of \"GAME\" has a bad checksum at 0:05.4
 0:11.4  GAME    M        800  0900h  0900h  1200  yes   .... ok
         20 more bytes follow, with no header
 0:23.5  GAME    M        800  0900h  0900h  1200  yes   ..-- 2 of 4 good
         block 3 of \"GAME\" is cut short at 0:32.9
";
    assert_eq!(scratch.flipbee("tape list 'no extension'").success(), expected);
}

#[test]
fn converting_there_and_back_changes_nothing() {
    let (scratch, game) = (Scratch::new(), program("game", 0, 70));
    let bytes = tap::write([(&game, &[5; 12][..]), (&program("other", 1, 10), &[])]);
    scratch.write("a.tap", &bytes);
    let convert = |words: &str| {
        scratch.flipbee(&format!("tape convert {words}")).quiet_success();
    };
    convert("a.tap b.WAV");
    convert("b.WAV c.tap");
    assert_eq!(scratch.read("c.tap"), bytes);

    convert("a.tap slow.wav --baud 300");
    assert!(scratch.flipbee("tape list slow.wav").success().contains(" 300  yes"));
    convert("slow.wav d.tap --baud 1200");
    assert_eq!(scratch.read("d.tap"), bytes);
    scratch.flipbee("tape convert a.tap ./a.tap").failure(2, &["both the input"]);
    scratch.flipbee("tape convert a.tap a.mp3").failure(2, &["a.mp3", ".tap or .wav"]);
}

#[test]
fn extract_writes_each_file_once_and_replaces_nothing_unasked() {
    let (scratch, game, newer) = (Scratch::new(), program("game", 0, 600), program("game", 1, 9));
    let mut bytes = tap_of(&[&game, &game, &newer]);
    bytes[DATA] ^= 1;
    scratch.write("a.tap", bytes);
    let extract = "tape extract a.tap out";
    scratch.flipbee(extract).warning(&["warning: a.tap: block 1"]);
    assert_eq!(scratch.names_in("out"), ["GAME.2.bee", "GAME.bee"]);
    assert_eq!(scratch.read("out/GAME.bee"), game.data);

    scratch.write("out/GAME.2.bee", "mine");
    scratch.flipbee(extract).failure(2, &["GAME.2.bee already exists", "--force"]);
    assert_eq!(scratch.read("out/GAME.2.bee"), b"mine");
    scratch.flipbee(&format!("{extract} --force")).success();
    assert_eq!(scratch.read("out/GAME.2.bee"), newer.data);
}

#[test]
fn extract_never_replaces_the_tape_itself() {
    let tape = tap_of(&[&program("game", 0, 9)]);
    let scratch = Scratch::with("GAME.bee", &tape);
    scratch.flipbee("tape extract GAME.bee . --force").failure(2, &["GAME.bee is the tape itself"]);
    assert_eq!(scratch.read("GAME.bee"), tape);
}

#[cfg(unix)]
#[test]
fn a_name_from_a_tape_or_a_disk_is_not_written_through_a_link() {
    let scratch = Scratch::with("a.tap", tap_of(&[&program("game", 0, 9)]));
    scratch.flipbee("tape extract a.tap .").success();
    scratch.flipbee("disk new a.dsk").success();
    scratch.flipbee("disk put a.dsk GAME.bee").success();
    scratch.write("diary", "mine");
    std::fs::create_dir(scratch.path("out")).unwrap();
    for (command, name) in [("tape extract a.tap", "GAME.bee"), ("disk get a.dsk *.*", "GAME.BEE")]
    {
        let link = scratch.path("out").join(name);
        std::os::unix::fs::symlink("../diary", &link).unwrap();
        scratch.flipbee(&format!("{command} out --force")).failure(2, &[name, "is a link"]);
        assert_eq!(scratch.read("diary"), b"mine");
        std::fs::remove_file(link).unwrap();
    }
}

#[test]
fn names_from_a_tape_stay_in_the_folder_and_off_the_terminal() {
    let scratch = Scratch::new();
    let files = ["../x", "/x", "C:\\x", "", "nul", "-rf", "Q[2J"].map(|name| program(name, 0, 1));
    let mut bytes = tap_of(&files.each_ref());
    let name = bytes.windows(4).position(|name| name == b"Q[2J").unwrap();
    bytes[name] = 0x1B;
    bytes[name + 16] = bytes[name + 16].wrapping_add(b'Q' - 0x1B);
    scratch.write("a.tap", bytes);

    assert!(scratch.flipbee("tape list a.tap").success().contains(" ?[2J "));
    scratch.flipbee("tape extract a.tap out").success();
    assert_eq!(scratch.names_in(""), ["a.tap", "out"]);
    let stems = ["C__X", "NUL_", "UNNAMED", "_RF", "_X", "__2J", "___X"];
    assert_eq!(scratch.names_in("out"), stems.map(|stem| format!("{stem}.bee")));
}

#[test]
fn a_file_with_no_good_copy_is_never_passed_off_as_whole() {
    let (scratch, other) = (Scratch::new(), program("other", 1, 9));
    let mut bytes = tap_of(&[&program("game", 0, 600), &other]);
    bytes[DATA + 300] ^= 1;
    scratch.write("a.tap", bytes);
    let message = ["error: a.tap: block 2 of \"GAME\"", "0:05.4"];

    scratch.flipbee("tape convert a.tap b.tap").failure(2, &message);
    assert!(!scratch.path("b.tap").exists());
    scratch.flipbee("tape convert a.tap b.tap --skip-damaged").success();
    assert_eq!(scratch.read("b.tap"), tap_of(&[&other]));

    scratch.flipbee("tape extract a.tap out").failure(2, &message);
    assert_eq!(scratch.names_in("out"), ["OTHER.bee"]);
    scratch.flipbee("tape extract a.tap out --keep-damaged").success();
    assert_eq!(scratch.read("out/GAME.damaged").len(), 600);
}

#[test]
fn what_is_not_a_tape_is_explained() {
    let wav = |format: &[u8]| [b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0", format, b"data\0\0\0\0"].concat();
    let cases: [(&[u8], &str); 8] = [
        (b"", "it is empty"),
        (b"hello", "neither a MicroBee .tap"),
        (b"fLaC....", "convert it"),
        (b"TAP_DGOS_MBEE\0\0\0", "no file was found"),
        (b"RIFF\0\0\0\0WAVEfm", "damaged at byte 12"),
        (&wav(b"\x02\0\x01\0\x44\xAC\0\0\0\0\0\0\0\x01\x04\0"), "compressed sound"),
        (&wav(b"\x01\0\x01\0\0\0\0\0\0\0\0\0\x02\0\x10\0"), "0 samples a second"),
        (&wav(b"\x01\0\x01\0\x44\xAC\0\0\0\0\0\0\x02\0\x10\0"), "no file was found"),
    ];
    let scratch = Scratch::new();
    for (bytes, cause) in cases {
        scratch.write("odd.wav", bytes);
        scratch.flipbee("tape list odd.wav").failure(2, &["odd.wav", cause]);
    }
}
