//! ImageDisk and Teledisk files, and `disk convert`.

use super::{Writer, make_read_only};
use crate::archives::sample;
use crate::support::Scratch;

const IMAGES: [&str; 3] = ["flip-ds40.imd", "flip-ds40.td0", "flip-lzw.td0"];

#[test]
fn they_run_and_are_known_by_content() {
    let scratch = Scratch::new();
    for image in IMAGES {
        scratch.write("download", sample(image));
        let script = "type \"FLIP\\r\"\nwait text \"Press RETURN\" within 30 s";
        scratch.run("download", script).success();
        assert!(scratch.flipbee("disk list download").success().starts_with("FLIP.COM"));
        assert_eq!(scratch.names_in("."), ["download"]);
    }
}

#[test]
fn changes_go_to_a_dsk_beside_the_image() {
    for image in &IMAGES[..2] {
        let (scratch, path) = (Writer::scratch(), format!("disks/{image}"));
        scratch.write(&path, sample(image));
        scratch
            .flipbee(&format!("disk put {path} a/writer.com"))
            .failure(2, &["flipbee disk convert"]);
        make_read_only(&scratch.path(&path));
        scratch
            .run(&format!("a/writer.com --disk {path}"), &Writer::ON_B.until("done"))
            .warning(&["is never changed; the disk is being kept in disks/flip-ds40-1.dsk"]);
        assert!(scratch.read(&path) == sample(image));
        let listed = scratch.flipbee("disk list disks/flip-ds40-1.dsk").success();
        assert!(listed.contains("DATA.DAT") && listed.contains("FLIP.COM"), "{listed}");
    }
}

#[test]
fn a_disk_is_converted_through_every_kind_of_image() {
    let scratch = Scratch::with("a.td0", sample("words-lzhuf.td0"));
    for pair in ["a.td0", "a.dsk", "a.imd", "a.nw", "a.edsk", "a.ds40"].windows(2) {
        scratch.flipbee(&format!("disk convert {} {}", pair[0], pair[1])).success();
    }
    scratch.flipbee("disk get a.ds40 words.txt").success();
    assert!(scratch.read("WORDS.TXT") == sample("WORDS.TXT"));
    for (words, message) in [
        ("convert a.td0 a.dsk", "a.dsk exists; --force"),
        ("convert a.dsk a.dsk --force", "the image itself"),
        ("convert a.dsk b.td0", "cannot write a .td0"),
        ("new b.hfe", "cannot write a .hfe"),
        ("convert a.dsk b.ds80", "named as a ds80 image, but a.dsk is ds40"),
    ] {
        scratch.flipbee(&format!("disk {words}")).failure(2, &[message]);
    }

    /// The flags of the first sector.
    const FLAGS: usize = 20;
    let mut faulty = sample("flip-ds40.td0");
    faulty[FLAGS] = 2;
    scratch.write("faulty.td0", faulty);
    scratch.flipbee("disk convert faulty.td0 faulty.img").warning(&["cannot mark sectors as bad"]);
}
