//! What a run does to an image.

use super::{Writer, build, commands, make_read_only};
use crate::support::Scratch;

const RAW_SIZE: usize = 409_600;

#[test]
fn a_copy_from_a_to_b_changes_only_the_expected_sectors() {
    let scratch = Scratch::new();
    build(&scratch, "copy", "copy.com", "");
    scratch.write("text.txt", "x".repeat(1024));
    scratch.flipbee("disk new a.dsk").success();
    scratch.flipbee("disk put a.dsk copy.com text.txt").success();
    scratch.write("b.ds40", [0xE5; 1000]);
    let source = scratch.read("a.dsk");
    let script = commands(&["copy text.txt"]) + "wait text \"done\" within 30 s";
    scratch.run("a.dsk --disk b.ds40", &script).success();

    assert!(scratch.read("a.dsk") == source);
    let target = scratch.read("b.ds40");
    assert_eq!(target.len(), RAW_SIZE);
    let used = target.chunks(512).enumerate().filter(|(_, sector)| *sector != [0xE5; 512]);
    // The directory, and the ninth and tenth logical sectors, which are numbered 6 and 9.
    assert_eq!(used.map(|(index, _)| index).collect::<Vec<_>>(), [21, 25, 28]);
    assert_eq!(scratch.flipbee("disk get b.ds40 text.txt -").success(), "x".repeat(1024));
}

#[test]
fn a_protected_image_gives_an_error_and_stays_as_it_is() {
    let scratch = Writer::scratch();
    for (image, option) in
        [("b.ds40", "--read-only"), ("b.ds40_", "--real-time"), ("c.ds40", "--real-time")]
    {
        scratch.write(image, [0xE5]);
        if image == "c.ds40" {
            make_read_only(&scratch.path(image));
        }
        let script = Writer::ON_B.until("Bdos Err On B: ");
        scratch.run(&format!("a/writer.com --disk {image} {option}"), &script).success();
        assert_eq!(scratch.read(image), [0xE5]);
    }
}

#[test]
fn a_full_disk_is_reported_to_the_program() {
    let scratch = Writer::scratch();
    scratch.write("filler", vec![7; 380 * 1024]);
    scratch.flipbee("disk new b.dsk").success();
    scratch.flipbee("disk put b.dsk filler").success();
    let script = Writer { records: 100, ..Writer::ON_B }.until("full");
    scratch.run("a/writer.com --disk b.dsk", &script).success();
    assert!(scratch.flipbee("disk get b.dsk filler -").success().bytes().all(|byte| byte == 7));
}

#[test]
fn a_damaged_image_or_an_empty_drive_gives_an_error() {
    let scratch = Scratch::after("disk new b.dsk");
    let mut image = scratch.read("b.dsk");
    scratch.write("short.dsk", &image[..9000]);
    scratch.run("short.dsk", "").failure(2, &["short.dsk", "cylinder 0, side 1", "ends before"]);

    // The first sector of the directory fails its CRC.
    let status = 0x100 + 2 * 0x1500 + 0x18 + 8 + 4;
    image[status..status + 2].fill(0x20);
    scratch.write("b.dsk", image);
    scratch.flipbee("disk list b.dsk").failure(2, &["b.dsk", "cylinder 1, side 0: sector 2"]);
    let script = commands(&["dir b:"]) + "wait text \"Bdos Err On B: \"";
    scratch.run("--disk . --disk b.dsk", &script).success();
    scratch.run("cpm", &script).success();
}

#[test]
fn a_program_can_format_a_track() {
    let scratch = Scratch::new();
    build(&scratch, "format", "a/format.com", "-D LAST=8");
    scratch.flipbee("disk new b.ds40").success();
    scratch.run("a/format.com --disk b.ds40", "wait text \"done\"").success();
    assert!(scratch.read("b.ds40") == [vec![b'F'; 5120], vec![0xE5; RAW_SIZE - 5120]].concat());
}

#[test]
fn a_format_that_a_raw_image_cannot_hold_is_kept_beside_it() {
    let scratch = Scratch::new();
    build(&scratch, "format", "a/format.com", "-D LAST=99");
    scratch.flipbee("disk new b.ds40").success();
    let outcome = scratch.run("a/format.com --disk b.ds40", "wait text \"done\"");
    outcome.warning(&["cannot hold cylinder 0, side 0", "b-1.dsk"]);
    assert!(scratch.read("b.ds40") == vec![0xE5; RAW_SIZE]);
    let numbers = scratch.read("b-1.dsk").into_iter().skip(0x11A).step_by(8).take(10);
    assert!(numbers.eq([1, 4, 7, 10, 3, 6, 9, 2, 5, 99]));
}

#[test]
fn an_image_that_changed_on_the_host_is_left_and_ours_is_kept_beside_it() {
    let scratch = Writer::scratch();
    scratch.flipbee("disk new b.png").success();
    let script = format!("screenshot b.png raw\n{}", Writer::ON_B.until("done"));
    let outcome = scratch.run("a/writer.com --disk b.png", &script);
    outcome.warning(&["b.png was changed by another program", "b-1.dsk"]);
    assert!(scratch.read("b.png").starts_with(b"\x89PNG"));
    assert_eq!(scratch.flipbee("disk get b-1.dsk data.dat -").success(), "a".repeat(128));
    assert_eq!(scratch.names_in(""), ["a", "b-1.dsk", "b.png"]);
}
