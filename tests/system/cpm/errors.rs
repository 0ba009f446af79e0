//! Disks that are missing, protected, full, damaged or swapped.

use flipbee_core::{Drive, Notch};
use flipbee_media::disk::{Format, Place};

use super::{Bee, DMA, FCB, disk};

#[test]
fn a_missing_drive_is_a_select_error() {
    let mut bee = Bee::with(&[]);
    for drive in ['B', 'C', 'Z'] {
        let screen = bee.enter(&format!("{drive}:\r"));
        assert_eq!(screen, format!("{drive}:\nBdos Err On {drive}: Select"));
        assert_eq!(bee.enter(" "), "\nA>");
    }
    bee.poke(4, &[1]);
    assert!(bee.enter("\x03").ends_with("B: Select"));
    assert_eq!(bee.enter(" "), "\nA>");
}

#[test]
fn a_protected_disk_is_read_only() {
    let mut bee = Bee::with(&[]);
    bee.machine.insert_disk(Drive::A, disk(Format::Ds40, &[("x", b"x")]), Notch::Protected);
    assert_eq!(bee.enter("era x\r"), "era x\nBdos Err On A: R/O");
    assert!(bee.enter(" dir\r").contains("A: X"));
}

#[test]
fn a_swapped_disk_is_read_only_until_a_warm_boot() {
    let mut bee = Bee::with(&[("a", b"a"), ("b", b""), ("c", b""), ("d", b""), ("e", b"")]);
    bee.enter("type a\r");
    bee.insert(Drive::A, disk(Format::Ds40, &[("other", b"other")]));
    assert!(bee.enter("save 1 x\r").ends_with("A: R/O"));
    bee.enter(" save 1 x\r");
    assert!(bee.file("x").is_some() && bee.file("other").unwrap().starts_with(b"other"));
}

#[test]
fn a_full_disk_keeps_what_fitted() {
    let mut bee = Bee::with(&[("ballast", &vec![0; 192 * 2048])]);
    assert!(bee.enter("save 9 x\r").contains("NO SPACE"));
    assert_eq!(bee.file("x").unwrap().len(), 2048);
    bee.open("X          ");
    bee.poke(FCB + 33, &1000_u16.to_le_bytes());
    assert_eq!(bee.bdos(34, FCB), 2);
    bee.bdos(16, FCB);
    assert_eq!(bee.file("x").unwrap().len(), 2048);
}

#[test]
fn a_full_directory_refuses_files_and_extents() {
    let names: Vec<_> = (0..128).map(|number| number.to_string()).collect();
    let mut bee = Bee::with(&names.iter().map(|name| (&name[..], &[][..])).collect::<Vec<_>>());
    assert!(bee.enter("save 1 x\r").contains("NO SPACE"));
    bee.open("0          ");
    for (function, record, answer) in [(34, 256, 5), (34, 255, 0), (21, 0, 0), (21, 0, 1)] {
        bee.poke(FCB + 33, &u16::to_le_bytes(record));
        assert_eq!(bee.bdos(function, FCB), answer);
    }
}

#[test]
fn a_bad_sector_can_be_ignored_or_end_the_command() {
    let text = [&[b' '; 512][..], b"end"].concat();
    for is_missing in [false, true] {
        let mut damaged = disk(Format::Ds40, &[("t", &text)]);
        // The first sector of the first free block.
        let sectors = &mut damaged.track_mut(Place { cylinder: 1, side: 0 }).sectors;
        if is_missing {
            sectors.remove(5);
        } else {
            sectors[5].bad_data = true;
        }
        let mut bee = Bee::booted(damaged);
        bee.poke(DMA, &[b'.'; 128]);
        assert!(bee.enter("type t\r").ends_with("Bdos Err On A: Bad Sector"));
        assert_eq!(bee.clone().enter("\x03"), "\nA>");
        assert!(bee.enter("    ").ends_with("end\nA>"));
    }
}

#[test]
fn at_no_moment_does_the_directory_promise_data_that_is_not_there() {
    let mut bee = Bee::with(&[]);
    let memory = bee.bytes(0x100, 140 * 256);
    bee.paste("save 140 x\r");
    let mut lengths = Vec::new();
    for _ in 0..200 {
        bee.wait_ms(50);
        let file = bee.file("x").unwrap_or_default();
        assert!(memory.starts_with(&file));
        lengths.push(file.len());
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 16_384, 32_768, memory.len()]);
}
