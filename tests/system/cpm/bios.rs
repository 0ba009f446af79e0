//! The BIOS as programs call it, and how it tells the formats apart.

use flipbee_core::{Drive, Key, Registers};
use flipbee_media::disk::{FileName, Format, Place, User, Volume};

use super::{Bee, DMA, FCB, disk};

const SELDSK: u16 = 9;
pub const SETTRK: u16 = 10;
pub const SETSEC: u16 = 11;
pub const READ: u16 = 13;
const WRITE: u16 = 14;
const SECTRAN: u16 = 16;

fn parameters(format: Format) -> [u8; 15] {
    match format {
        Format::Ds80 => [40, 0, 5, 31, 3, 194, 0, 127, 0, 0x80, 0, 32, 0, 4, 0],
        Format::Ds82 => [40, 0, 4, 15, 0, 138, 1, 255, 0, 0xF0, 0, 64, 0, 2, 0],
        Format::Ds84 => [40, 0, 5, 31, 3, 194, 0, 127, 0, 0x80, 0, 32, 0, 2, 0],
        _ => [40, 0, 4, 15, 1, 194, 0, 127, 0, 0xC0, 0, 32, 0, 2, 0],
    }
}

fn sensed(bee: &mut Bee) -> Vec<u8> {
    let header = bee.bios(SELDSK, 1).hl;
    bee.bytes(bee.word(header + 10), 15)
}

fn answer(registers: Registers) -> u8 {
    registers.af.to_be_bytes()[0]
}

#[test]
fn each_format_is_sensed_by_its_label_or_its_files() {
    let mut bee = Bee::with(&[]);
    for &format in Format::ALL {
        bee.insert(Drive::B, disk(format, &[]));
        assert_eq!(sensed(&mut bee), parameters(format), "{format}");
        let mut unlabelled = Volume::new(format.blank_disk(), format);
        unlabelled.write(User::default(), FileName::nearest("x"), b"x").unwrap();
        bee.insert(Drive::B, unlabelled.into_disk());
        assert_eq!(sensed(&mut bee), parameters(format), "unlabelled {format}");
    }
    assert_eq!(bee.bios(SELDSK, 2).hl, 0);
}

#[test]
fn records_are_read_and_written_by_track_and_number() {
    let mut bee = Bee::booted(disk(Format::Ds80, &[("first.txt", b"x")]));
    let mut transfer = |entry, track, record, kind| {
        bee.bios(SETTRK, track);
        let sector = bee.bios(SECTRAN, record).hl;
        bee.bios(SETSEC, sector);
        (answer(bee.bios(entry, kind)), bee.clone())
    };
    let (status, after) = transfer(READ, 4, 0, 0);
    assert_eq!((status, &after.bytes(DMA, 12)[..]), (0, &b"\0FIRST   TXT"[..]));
    let (status, after) = transfer(WRITE, 159, 37, 1);
    let track = after.machine.disk(Drive::A).unwrap().track(Place { cylinder: 79, side: 1 });
    let sector = track.unwrap().sectors.iter().find(|sector| sector.id.number == 29).unwrap();
    assert_eq!((status, &sector.data[127..134]), (0, &b"\xE5\0FIRST"[..]));
    assert_eq!(transfer(READ, 4, 40, 0).0, 1);
    assert_eq!(transfer(READ, 160, 0, 0).0, 1);
}

#[test]
fn a_record_reaches_the_disk_once_the_program_waits_for_a_key() {
    let mut bee = Bee::with(&[("x", b"old")]);
    bee.open("X          ");
    bee.poke(DMA, b"new");
    bee.bdos(34, FCB);
    bee.change_registers(|r| (r.pc, r.bc) = (5, 1));
    bee.settle();
    assert!(bee.file("x").unwrap().starts_with(b"new"));
}

#[test]
fn the_character_entries_change_only_af() {
    let mut bee = Bee::with(&[("x", b"old")]);
    bee.open("X          ");
    // Waiting for a key writes this record out.
    bee.bdos(34, FCB);
    bee.set(Key::SPACE, true);
    // CONST, CONIN, CONOUT, LIST, PUNCH and READER
    for entry in 2..=7 {
        bee.change_registers(|r| r.hl = 0x1234);
        let Registers { bc, de, hl, .. } = bee.bios(entry, 0x5641);
        assert_eq!([bc, de, hl], [0x5641, 0, 0x1234], "entry {entry}");
    }
}

#[test]
fn a_small_disk_may_have_been_formatted_past_its_last_cylinder() {
    let (mut bee, mut long, large) =
        (Bee::with(&[]), disk(Format::Ds40, &[]), Format::Ds82.blank_disk());
    for (place, track) in large.tracks().filter(|(place, _)| (40..42).contains(&place.cylinder)) {
        *long.track_mut(place) = track.clone();
    }
    bee.insert(Drive::B, long);
    assert_eq!(sensed(&mut bee), parameters(Format::Ds40));
}

#[test]
fn a_track_past_the_end_of_a_short_disk_is_not_taken_for_its_second_side() {
    let mut bee = Bee::with(&[]);
    bee.bios(SETSEC, 0);
    let write_to = |track| {
        bee.bios(SETTRK, track);
        answer(bee.bios(WRITE, 1))
    };
    assert_eq!([79, 80, 90].map(write_to), [0, 1, 1]);
}
