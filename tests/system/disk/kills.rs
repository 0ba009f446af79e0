//! The emulator is killed while its program writes a file again and again.

use super::Writer;
use crate::kills::Killer;
use crate::support::Scratch;

const RECORDS: u16 = 140;
const SIZE: usize = RECORDS as usize * 128;
const FOR_EVER: Writer = Writer { rounds: 0, records: RECORDS, pause: 1, ..Writer::ONCE };

fn killer<'a>(scratch: &'a Scratch, writer: Writer, options: &str, file: &str) -> Killer<'a> {
    Killer::new(scratch, &format!("a/writer.com {options}"), &writer.start(), file)
}

#[track_caller]
fn assert_whole(content: &[u8]) {
    assert_eq!(content.len(), SIZE);
    assert!(content.iter().all(|&byte| byte == content[0]) && content[0] != b'-');
}

#[test]
fn a_host_file_is_whole_and_the_first_is_kept() {
    let scratch = Writer::scratch();
    scratch.write("a/data.dat", "-".repeat(SIZE));
    let mut killer = killer(&scratch, FOR_EVER, "", "a/data.dat");
    while killer.kill_again() {
        assert_whole(&scratch.read("a/data.dat"));
        scratch.write("a/data.dat", "-".repeat(SIZE));
    }
    assert!(scratch.read("a/flipbee-backups/data.dat.1") == [b'-'; SIZE]);
}

#[test]
fn a_host_file_outlives_a_kill_in_its_write() {
    let scratch = Writer::scratch();
    scratch.write("a/data.dat", "so short that its backup is written whole");
    killer(&scratch, FOR_EVER, "", "a/data.dat").kill_in_a_write(1);
}

#[test]
fn an_image_holds_a_whole_file() {
    let scratch = Writer::scratch();
    let writer = Writer { file: Writer::ON_B.file, ..FOR_EVER };
    let mut killer = killer(&scratch, writer, "--disk b.dsk", "b.dsk");
    scratch.flipbee("disk new b.dsk").success();
    let blank = scratch.read("b.dsk");
    killer.kill_in_a_write(100);
    while killer.kill_again() {
        scratch.flipbee("disk get b.dsk data.dat copy").success();
        assert_whole(&scratch.read("copy"));
        scratch.write("b.dsk", &blank);
    }
}

#[test]
fn an_image_is_saved_even_if_its_drive_never_rests() {
    let scratch = Writer::scratch();
    scratch.write("other.txt", [b'o'; 128]);
    scratch.flipbee("disk new b.dsk").success();
    scratch.flipbee("disk put b.dsk other.txt").success();
    let writer = Writer { file: Writer::ON_B.file, pause: 0, ..FOR_EVER };
    killer(&scratch, writer, "--disk b.dsk", "b.dsk").kill();
    assert_eq!(scratch.flipbee("disk get b.dsk other.txt -").success(), "o".repeat(128));
}
