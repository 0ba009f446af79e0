//! What the first release stored still opens whole. Its replays are played in `replays.rs`.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;

use ciborium::Value;
use flate2::read::GzDecoder;

use crate::support::{Scratch, printed_bytes, quoted};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats/version-1");

fn gunzip(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A scratch folder with a copy of a stored file, unpacked if it is stored as `NAME.gz`.
fn copy_of(folder: &str, name: &str) -> Scratch {
    let path = format!("{STORED}/{folder}/{name}");
    let unpacked = |_| gunzip(&fs::read(format!("{path}.gz")).unwrap());
    Scratch::with(name, fs::read(&path).unwrap_or_else(unpacked))
}

/// The program that the tapes or the disks hold.
fn hello(scratch: &Scratch, folder: &str) -> Vec<u8> {
    let source = quoted(&format!("{STORED}/{folder}/hello.asm"));
    scratch.flipbee(&format!("asm {source} -o expected.bin")).success();
    scratch.read("expected.bin")
}

#[test]
fn a_tape_gives_up_every_file_and_its_program_runs() {
    for (tape, names) in [
        ("asm.tap", &["HELLO"][..]),
        ("asm-300.tap", &["HELLO"]),
        ("asm.wav", &["HELLO"]),
        ("save.tap", &["hello", "slow"]),
        ("save.wav", &["hello"]),
    ] {
        let scratch = copy_of("tapes", tape);
        let listing = scratch.flipbee(&format!("tape list {tape}")).success();
        let listed = listing.lines().skip(1).map(|row| row.split_whitespace().nth(1).unwrap());
        assert_eq!(listed.collect::<Vec<_>>(), names, "{tape}");

        scratch.flipbee(&format!("tape extract {tape} out")).success();
        let read = |name: &String| scratch.read(&format!("out/{name}"));
        let files: Vec<_> = scratch.names_in("out").iter().map(read).collect();
        assert_eq!(files, vec![hello(&scratch, "tapes"); names.len()], "{tape}");
        scratch.run(tape, "wait text \"Hello from a tape\"").success();
    }
}

#[test]
fn a_system_disk_boots_its_own_system_runs_its_program_and_takes_new_files() {
    const SESSION: &str = r#"
        wait text "A>"
        type "hello\r"
        wait text "Hello from a disk"
        wait 1 s
        type "save 3 new.dat\r"
        wait 5 s
        type "type long.txt\r"
        wait text "Line 450 of" within 100 s
    "#;
    let long_text: String = (1..=450)
        .map(|line| format!("Line {line} of a file that spans two extents.\r\n"))
        .collect();
    for image in ["ds40.dsk", "ss80.ss80", "ds80.edsk", "ds82.dsk", "ds84.img"] {
        let scratch = copy_of("disks", image);
        let outcome = scratch.run(&format!("cpm --disk {image}"), SESSION);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{image}");

        let listing = scratch.flipbee(&format!("disk list {image}")).success();
        assert!(listing.contains(&format!("{} with a system: 4 files", &image[..4])), "{listing}");
        scratch.flipbee(&format!("disk get {image} *.* out")).success();
        assert!(scratch.read("out/HELLO.COM").starts_with(&hello(&scratch, "disks")), "{image}");
        assert_eq!(scratch.read_text("out/LONG.TXT").trim_end_matches('\x1A'), long_text);
        assert_eq!(scratch.read("out/SAVED.DAT").len(), 256, "{image}");
        assert_eq!(scratch.read("out/NEW.DAT").len(), 768, "{image}");
    }
}

/// This state has no replay beside it, as it writes a tape into the current folder.
#[test]
fn a_state_completes_the_save_that_it_was_in_the_middle_of() {
    let scratch = copy_of("states", "series3.state");
    let script = "print memory 900h 256\nwait 4 s\ntype \"help\\r\"\nwait text \"Examine\"\n\
                  expect checksum 0xAC11E55A";
    let memory = scratch.run("series3.state", script).success();
    scratch.flipbee("tape extract half.tap out").success();
    assert_eq!(scratch.read("out/half.bee"), printed_bytes(&memory));
}

/// The path of every field of a state file, such as `/machine/cpu/pc`.
fn field_names(state_file: &[u8]) -> BTreeSet<String> {
    const HEADING: usize = "flipbee state\n".len() + size_of::<u16>();
    let mut names = BTreeSet::new();
    collect_names("", &parse_cbor(&gunzip(&state_file[HEADING..])), &mut names);
    names
}

fn parse_cbor(bytes: &[u8]) -> Value {
    ciborium::from_reader(bytes).unwrap()
}

fn collect_names(path: &str, value: &Value, names: &mut BTreeSet<String>) {
    match value {
        Value::Map(fields) => {
            for (name, field) in fields {
                let path = format!("{path}/{}", name.as_text().unwrap());
                collect_names(&path, field, names);
                names.insert(path);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| collect_names(path, item, names)),
        // The machine is a version byte and then CBOR of its own.
        Value::Bytes(bytes) if path == "/machine" => {
            collect_names(path, &parse_cbor(&bytes[1..]), names);
        }
        _ => {}
    }
}

/// A field that is dropped or renamed may go unnoticed on loading, if it has a default.
#[test]
fn a_state_is_saved_again_with_every_field_under_its_released_name() {
    let models = ["pre-ic", "ic", "series3", "56k", "premium"].map(|model| ("states", model));
    for (folder, name) in models.into_iter().chain([(".", "game"), (".", "sector"), (".", "tape")])
    {
        let state = format!("{name}.state");
        let scratch = copy_of(folder, &state);
        scratch.run(&state, "save state again.state").success();
        let released = field_names(&scratch.read(&state));
        assert!(released.contains("/machine/cpu") && released.contains("/notes/title"));
        let today = field_names(&scratch.read("again.state"));
        let lost: Vec<_> = released.difference(&today).collect();
        assert!(lost.is_empty(), "{state} has lost {lost:?}");
    }
}
