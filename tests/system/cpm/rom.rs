//! The boot ROM's published entries, as the original systems and disk tools rely on them.

use flipbee_core::{Config, Drive, Key, Model, Registers, Socket};
use flipbee_media::disk::{Disk, Format, Place};
use flipbee_roms::BOOT;

use super::{Bee, disk, owners_system};
use crate::bee::{CARRY, ZERO};

const WAIT_KEY: u16 = 0xE006;
const TAKE_KEY: u16 = 0xE009;
const SELECT_DISK: u16 = 0xE021;
const LOAD_CRTC: u16 = 0xE024;
const READ_DISK: u16 = 0xE039;
const WRITE_DISK: u16 = 0xE03C;
const SELECTED_DRIVE: u16 = 0xDF4C;

const BUFFER: u16 = 0x5000;

impl Bee {
    fn select(&mut self, drive: u8) {
        self.change_registers(|r| r.af = u16::from(drive) << 8);
        self.call(SELECT_DISK, 0, 0);
    }

    /// Transfers sectors to or from [`BUFFER`], and says whether that worked.
    fn transfer(&mut self, entry: u16, [track, sector]: [u8; 2], bytes: u16) -> bool {
        self.change_registers(|r| r.hl = BUFFER);
        let place = u16::from_be_bytes([track, sector]);
        let Registers { af, de, hl, .. } = self.call(entry, bytes, place);
        assert_eq!((de, hl), (place, BUFFER));
        af & ZERO != 0
    }
}

/// A disk on which every sector is full of its own cylinder, side and number, over and over.
fn signposted(format: Format) -> Disk {
    let mut disk = format.blank_disk();
    for place in format.blank_disk().tracks().map(|(place, _)| place) {
        for sector in &mut disk.track_mut(place).sectors {
            sector.data = [place.cylinder, place.side, sector.id.number, 0].repeat(128);
        }
    }
    disk
}

#[test]
fn a_write_goes_to_the_drive_that_was_selected() {
    let mut bee = Bee::with(&[]);
    bee.insert(Drive::B, Format::Ds40.blank_disk());
    let drive_a = bee.machine.disk(Drive::A).cloned();
    bee.poke(BUFFER, &[0x5A; 512]);
    bee.select(1);
    assert!(bee.transfer(WRITE_DISK, [0, 10], 512));
    assert_eq!(bee.byte(SELECTED_DRIVE), 1);
    assert!(bee.machine.disk(Drive::A) == drive_a.as_ref());
    let track = bee.machine.disk(Drive::B).unwrap().track(Place { cylinder: 0, side: 0 });
    assert_eq!(track.unwrap().sectors[9].data, [0x5A; 512]);
}

#[test]
fn tracks_run_out_along_one_side_and_back_along_the_other() {
    // One machine throughout, as a disk may be changed for one of another length.
    let mut bee = Bee::with(&[]);
    for (format, tracks) in [
        (Format::Ds40, &[(0, [0, 0]), (39, [39, 0]), (40, [39, 1]), (79, [0, 1])][..]),
        (Format::Ds82, &[(0, [0, 0]), (40, [40, 0]), (79, [79, 0]), (80, [79, 1]), (159, [0, 1])]),
        (Format::Ds40, &[(0, [0, 0]), (78, [1, 1])]),
        (Format::Ss80, &[(0, [0, 0]), (1, [1, 0]), (79, [79, 0])]),
    ] {
        bee.insert(Drive::B, signposted(format));
        bee.select(1);
        for &(track, place) in tracks {
            assert!(bee.transfer(READ_DISK, [track, 1], 512), "{format} {track}");
            assert_eq!(bee.bytes(BUFFER, 2), place, "{format} {track}");
        }
    }
    assert!(!bee.transfer(READ_DISK, [159, 1], 512));
}

#[test]
fn a_length_is_rounded_up_to_whole_sectors_which_run_on_to_the_next_track() {
    let mut bee = Bee::with(&[]);
    bee.insert(Drive::A, signposted(Format::Ds40));
    bee.poke(BUFFER, &[0x77; 0x800]);
    assert!(bee.transfer(READ_DISK, [3, 10], 0x201));
    assert_eq!(bee.bytes(BUFFER, 3), [3, 0, 10]);
    assert_eq!(bee.bytes(BUFFER + 0x3FC, 5), [4, 0, 1, 0, 0x77]);
}

#[test]
fn the_6545_is_loaded_from_the_end_of_a_table() {
    const TABLE_64X16: [u8; 16] =
        [107, 64, 81, 0x37, 18, 9, 16, 17, 0x48, 15, 0x6F, 15, 0, 0, 0, 0];
    let mut bee = Bee::with(&[]);
    bee.poke(BUFFER, &TABLE_64X16);
    for (end, shape) in [(BUFFER + 15, (64, 16)), (0xE74F, (80, 24))] {
        bee.change_registers(|r| r.hl = end);
        assert_eq!(bee.call(LOAD_CRTC, 0, 0).hl, end - 16);
        let text = bee.machine.screen_text();
        assert_eq!((text.lines().next().unwrap().chars().count(), text.lines().count()), shape);
    }
}

#[test]
fn entries_keep_the_registers_that_the_originals_keep() {
    let mut bee = Bee::with(&[]);
    for (entry, keeps_af) in [(0xE02A, true), (0xE045, true), (0xE048, true), (0xE01E, false)] {
        bee.change_registers(|r| (r.af, r.hl) = (0x12D7, 0x3456));
        let Registers { af, bc, de, hl, .. } = bee.call(entry, 0x789A, 0xBCDE);
        assert_eq!([bc, de, hl], [0x789A, 0xBCDE, 0x3456], "{entry:04X}");
        assert!(!keeps_af || af == 0x12D7, "{entry:04X}");
    }
}

#[test]
fn the_key_entries_answer_in_the_flags() {
    let mut bee = Bee::with(&[]);
    let mut answer = |entry, is_down| {
        bee.set(Key::SPACE, is_down);
        bee.call(entry, 0, 0).af & (0xFF00 | ZERO | CARRY)
    };
    assert_eq!(answer(TAKE_KEY, false) & !CARRY, 0xFF00 | ZERO);
    assert_eq!(answer(WAIT_KEY, true), 0x2000 | ZERO);
}

#[test]
fn a_system_written_like_the_originals_boots_from_every_format() {
    for (format, second_track) in [
        (Format::Ds40, 79),
        (Format::Ss80, 1),
        (Format::Ds80, 79),
        (Format::Ds80, 159),
        (Format::Ds82, 159),
        (Format::Ds84, 79),
    ] {
        let mut bee = Bee::booting(Model::Disk56k, 3, owners_system(format, second_track, false));
        bee.wait_for("An owner's system>", 2000);
        // Its stack lies just after its table, which the ROM must not reach down to.
        let system = bee.bytes(0xD600_u16, 0x30);
        bee.paste("Hi");
        assert_eq!(bee.screen(), "An owner's system>Hi", "{format}");
        assert_eq!(bee.bytes(0xD600_u16, 0x30), system);
    }
}

#[test]
fn our_system_needs_only_the_published_entries() {
    let mut rom = BOOT.bytes().to_vec();
    rom[0x5A..0x75].fill(0xFF);
    let long = vec![b'x'; 300 << 10];
    for &format in Format::ALL {
        let mut bee = Bee::switched_on(Config::new(Model::Disk56k), 0);
        bee.machine.fit_rom(Socket::Boot, &rom).unwrap();
        bee.insert(Drive::A, disk(format, &[("long", &long), ("last", b"one\r\ntwo\x1a")]));
        bee.settle();
        bee.poke(0xC100_u16, &[0x76; 4]);
        bee.warm_boot();
        // The keys that wait during TYPE are looked at, and must not be lost for that.
        let screen = bee.enter("type last\rsave 20 new\r");
        assert_eq!(screen, "type last\none\ntwo\nA>save 20 new\nA>", "{format}");
        let volume = bee.volume(Drive::A, format);
        let read = |name| volume.read(Default::default(), super::FileName::nearest(name)).unwrap();
        assert!(read("long") == long && read("new") == bee.bytes(super::TPA, 20 * 256), "{format}");
    }
}
