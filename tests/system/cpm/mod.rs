//! Our boot ROM and CP/M, running on the disk controller.

mod banked;
mod bios;
mod boot;
mod commands;
mod errors;
mod functions;
mod model;
mod rom;
mod terminal;

use std::fs;
use std::path::Path;

use flipbee_asm::Assembler;
use flipbee_core::{Config, Drive, Model, Notch, Registers, Socket};
use flipbee_media::disk::{Disk, FileName, Format, User, Volume};
use flipbee_roms::{BOOT, BOOT_BANKED, CPM, CPM_BANKED, Image};

use crate::bee::{self, SCREEN, Software};

const FCB: u16 = 0x005C;
const DMA: u16 = 0x0080;
const TPA: u16 = 0x0100;
const CONOUT: u16 = 4;

/// Where [`Bee::call`] returns to, with its stack just below.
const CALLER: u16 = 0x4000;

const BANKED_MODELS: [Model; 2] = [Model::Disk64k, Model::Disk128k];

/// A disk with the 56K's system and these files.
fn disk(format: Format, files: &[(&str, &[u8])]) -> Disk {
    system_disk(&CPM, format, files)
}

fn banked_disk(format: Format, files: &[(&str, &[u8])]) -> Disk {
    system_disk(&CPM_BANKED, format, files)
}

fn system_disk(system: &Image, format: Format, files: &[(&str, &[u8])]) -> Disk {
    let mut volume = Volume::new(format.blank_disk(), format);
    for (name, content) in files {
        volume.write(User::default(), FileName::nearest(name), content).unwrap();
    }
    let mut disk = volume.into_disk();
    format.write_system(&mut disk, system.bytes());
    format.write_mark(&mut disk);
    disk
}

/// A disk with a system that starts as the original ones do. It shows `An owner's system>`.
pub fn owners_system(format: Format, second_track: i32, is_banked: bool) -> Disk {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cpm/owners_system.asm");
    let read = |path: &Path| fs::read(path);
    let assembler = Assembler::new(&read)
        .define("SECOND_TRACK", second_track)
        .define("BANKED", is_banked.into());
    let mut disk = format.blank_disk();
    format.write_system(&mut disk, assembler.assemble(source).unwrap().bytes());
    disk
}

/// The first bytes of an FCB for a name of eleven characters, and zeros for the rest.
fn fcb(drive: u8, name: &str) -> [u8; 36] {
    let mut fcb = [0; 36];
    fcb[0] = drive;
    fcb[1..12].copy_from_slice(name.as_bytes());
    fcb
}

#[derive(Clone)]
struct Cpm {
    /// What holds the drivers of the keys and the screen.
    drivers: &'static Image,
}

impl Software for Cpm {
    const PATIENCE_MS: u64 = 120_000;
    /// As in a paste into the window.
    const MODIFIER_LEAD_MS: u64 = 20;

    fn image(&self) -> &'static Image {
        self.drivers
    }
}

type Bee = bee::Bee<Cpm>;

impl Bee {
    /// Just switched on, with empty drives.
    fn switched_on(config: Config, seed: u64) -> Self {
        let mut bee = Self::new(Cpm { drivers: &BOOT }, config, seed);
        let rom = if config.model.is_banked() { &BOOT_BANKED } else { &BOOT };
        bee.machine.fit_rom(Socket::Boot, rom.bytes()).unwrap();
        bee
    }

    /// Just switched on, with a disk in drive A.
    fn booting(model: Model, seed: u64, disk: Disk) -> Self {
        let mut bee = Self::switched_on(Config::new(model), seed);
        bee.insert(Drive::A, disk);
        bee
    }

    fn booted(disk: Disk) -> Self {
        let mut bee = Self::booting(Model::Disk56k, 0, disk);
        bee.settle();
        bee
    }

    /// Booted from a disk with the banked system.
    fn banked(model: Model, disk: Disk) -> Self {
        let mut bee = Self::booting(model, 0, disk);
        bee.software.drivers = &CPM_BANKED;
        bee.settle();
        bee
    }

    /// Booted from a ds40 disk with these files.
    fn with(files: &[(&str, &[u8])]) -> Self {
        Self::booted(disk(Format::Ds40, files))
    }

    fn insert(&mut self, drive: Drive, disk: Disk) {
        self.machine.insert_disk(drive, disk, Notch::Writable);
    }

    fn volume(&self, drive: Drive, format: Format) -> Volume {
        Volume::new(self.machine.disk(drive).unwrap().clone(), format)
    }

    /// A file on a ds40 disk in drive A.
    fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.volume(Drive::A, Format::Ds40).read(User::default(), FileName::nearest(name)).ok()
    }

    /// Runs until every key has been taken and another is awaited.
    #[track_caller]
    fn settle(&mut self) {
        let queue = self.symbol("type_ahead_in");
        loop {
            self.run_to("key_wait");
            let is_empty = self.byte(queue) == self.byte(queue + 1);
            self.machine.step();
            if is_empty {
                return;
            }
        }
    }

    #[track_caller]
    fn warm_boot(&mut self) {
        self.change_registers(|r| r.pc = 0);
        self.settle();
    }

    /// Types on a cleared screen, and gives what it then shows.
    #[track_caller]
    fn enter(&mut self, text: &str) -> String {
        self.poke(SCREEN, &[b' '; 0x800]);
        self.poke("cursor", &self.symbol("SCREEN_WINDOW").to_le_bytes());
        self.paste(text);
        self.settle();
        self.screen()
    }

    /// Calls a routine, as a program would.
    #[track_caller]
    fn call(&mut self, routine: u16, bc: u16, de: u16) -> Registers {
        self.begin_call(routine, CALLER, CALLER);
        self.change_registers(|r| (r.bc, r.de) = (bc, de));
        self.run_to(CALLER);
        self.machine.registers()
    }

    /// Calls the BDOS, and gives HL.
    #[track_caller]
    fn bdos(&mut self, function: u8, argument: u16) -> u16 {
        self.call(0x0005, function.into(), argument).hl
    }

    /// Opens a file of the current drive through [`FCB`]. Its name has eleven characters.
    #[track_caller]
    fn open(&mut self, name: &str) {
        self.poke(FCB, &fcb(0, name));
        self.bdos(15, FCB);
    }

    /// Calls an entry of the BIOS, counting the warm boot as 1.
    #[track_caller]
    fn bios(&mut self, entry: u16, bc: u16) -> Registers {
        self.call(self.word(0x0001) + 3 * (entry - 1), bc, 0)
    }

    /// Sends bytes through the BIOS to the screen.
    fn show(&mut self, text: &[u8]) {
        for &byte in text {
            self.bios(CONOUT, byte.into());
        }
    }
}
