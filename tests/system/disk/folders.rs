//! What a run does to a folder.

use std::fs;

use super::{Writer, commands, make_read_only};
use crate::support::Scratch;

#[test]
fn what_is_written_appears_and_the_rest_is_not_touched() {
    let scratch = Writer::scratch();
    scratch.write("a/Some notes.txt", "first line\r\n");
    let modified = || fs::metadata(scratch.path("a/Some notes.txt")).unwrap().modified().unwrap();
    let before = modified();
    let script = Writer { records: 300, ..Writer::ONCE }.until("done")
        + &commands(&["type somenote.txt", "user 3", "save 1 mine"])
        + "expect text \"first line\"";
    assert_eq!(scratch.run("a/writer.com", &script).stderr, "");
    assert!(scratch.read("a/DATA.DAT") == [b'a'; 300 * 128]);
    assert_eq!((scratch.read_text("a/Some notes.txt").len(), modified()), (12, before));
    assert_eq!(scratch.names_in("a"), ["DATA.DAT", "Some notes.txt", "user-3", "writer.com"]);
    let script = commands(&["user 3", "dir"]) + "expect text \"A: MINE\"";
    scratch.run("--disk a", &script).success();
}

#[test]
fn what_is_overwritten_or_erased_is_kept_and_not_mounted_again() {
    let scratch = Writer::scratch();
    scratch.write("a/data.dat", "precious");
    scratch.write("a/old.txt", "dear");
    let script =
        Writer { rounds: 4, pause: 2, ..Writer::ONCE }.until("done") + &commands(&["era old.txt"]);
    scratch.run("a/writer.com", &script).success();
    assert_eq!(scratch.names_in("a"), ["data.dat", "flipbee-backups", "writer.com"]);
    assert_eq!(scratch.read("a/data.dat"), [b'd'; 128]);
    assert_eq!(scratch.names_in("a/flipbee-backups"), ["data.dat.1", "data.dat.2", "old.txt.1"]);
    assert_eq!(scratch.read_text("a/flipbee-backups/data.dat.1"), "precious");
    assert_eq!(scratch.read("a/flipbee-backups/data.dat.2"), [b'c'; 128]);
    assert_eq!(scratch.read_text("a/flipbee-backups/old.txt.1"), "dear");
    scratch.run("a", "expect text \"DATA     DAT\"\nexpect no text \"OLD\"").success();
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let scratch = Writer::scratch();
    for file in [b"\0../OUT     ", b"\0..         ", b"\0\x1B[H\\low    "] {
        scratch.run("a/writer.com", &Writer { file, ..Writer::ONCE }.until("done")).success();
    }
    assert_eq!(scratch.names_in(""), ["a"]);
    let names = ["%1B%5BH%5C%6C%6F%77", "%2E%2E", "%2E%2E%2FOUT", "writer.com"];
    assert_eq!(scratch.names_in("a"), names);
}

#[test]
#[cfg(unix)]
fn links_are_not_followed() {
    let scratch = Writer::scratch();
    scratch.write("outside/SECRET", "secret");
    let link = |to, name| std::os::unix::fs::symlink(scratch.path(to), scratch.path(name)).unwrap();
    link("outside/SECRET", "a/DATA.DAT");
    link("outside", "a/user-1");
    let script =
        commands(&["dir", "user 1", "dir"]) + "expect no text \"DAT\"\nexpect no text \"SECRET\"";
    scratch.run("--disk a", &script).warning(&["DATA.DAT (a link)"]);

    scratch.run("a/writer.com", &Writer::ONCE.until("done")).warning(&["DATA.DAT.from-disk.1"]);
    let script = commands(&["user 1", "save 1 new"]);
    scratch.run("--disk a", &script).warning(&["user-1 is a link", "disk-1.dsk"]);
    fs::remove_dir_all(scratch.path("a/flipbee-backups")).unwrap();
    link("outside", "a/flipbee-backups");
    let script = commands(&["era writer.com"]);
    scratch.run("--disk a", &script).warning(&["flipbee-backups is a link"]);

    assert!(scratch.path("a/writer.com").exists());
    assert_eq!(scratch.names_in("outside"), ["SECRET"]);
    assert_eq!(scratch.read_text("outside/SECRET"), "secret");
}

#[test]
fn a_file_that_changed_on_the_host_is_left_and_ours_is_kept_too() {
    let scratch = Writer::scratch();
    scratch.write("a/data.png", "old");
    scratch.write("a/gone.png", "old");
    let script = "screenshot a/data.png raw\nscreenshot a/gone.png raw\n".to_owned()
        + &Writer { file: b"\0DATA    PNG", ..Writer::ONCE }.until("done")
        + &commands(&["era gone.png"]);
    scratch.run("a/writer.com", &script).warning(&["data.png.from-disk.1", "gone.png"]);
    assert!(["a/data.png", "a/gone.png"].iter().all(|it| scratch.read(it).starts_with(b"\x89PNG")));
    assert_eq!(scratch.read("a/flipbee-backups/data.png.from-disk.1"), [b'a'; 128]);
}

#[test]
fn protection_holds() {
    let scratch = Writer::scratch();
    scratch.run("a/writer.com --read-only", &Writer::ONCE.until("Bdos Err On A: ")).success();
    assert_eq!(scratch.names_in("a"), ["writer.com"]);
    scratch.write("a/data.dat", "fixed");
    make_read_only(&scratch.path("a/data.dat"));
    scratch.run("a/writer.com", &Writer::ONCE.until("File R/O")).success();
    assert_eq!(scratch.read_text("a/data.dat"), "fixed");
}

#[test]
fn files_that_do_not_fit_are_named_and_room_is_left() {
    let scratch = Scratch::new();
    super::build(&scratch, "writer", "game.com", "");
    scratch.write("game.ovl", vec![1; 400_000]);
    scratch.write("middling.bin", vec![2; 390_000]);
    scratch.write("small.bin", vec![3; 100_000]);
    scratch.write("DATA.DAT", vec![4; 1_000_000]);
    let script = Writer { records: 128, ..Writer::ONCE }.until("done")
        + &commands(&["dir"])
        + "expect text \"GAME     OVL\"\nexpect text \"SMALL    BIN\"";
    scratch.run("game.com", &script).warning(&["middling.bin (no room), DATA.DAT (no room)"]);
    assert_eq!(scratch.read("DATA.DAT").len(), 1_000_000);
    assert_eq!(scratch.read("flipbee-backups/DATA.DAT.from-disk.1").len(), 128 * 128);
}
