//! A program, made into each kind of file that a MicroBee can load.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use flipbee_asm::Assembler;
use flipbee_media::disk::RECORD;
use flipbee_media::program::USUAL_ORIGIN;
use flipbee_media::rom;
use flipbee_media::tape::{self, Baud};

use crate::formats::program::{Program, WARM_RETURN};

pub const PAK_WINDOW: u16 = 0xC000;
pub const COM_ORIGIN: u16 = 0x0100;
const PAK_SIZE: usize = 0x2000;
const ERASED: u8 = 0xFF;
/// A ROM-based model has ROM from here up.
pub const FIRST_ROM: u16 = 0x8000;
const WARM_BOOT: u16 = 0x0000;

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Speed {
    #[value(name = "300")]
    Slow,
    #[default]
    #[value(name = "1200")]
    Fast,
}

impl Speed {
    pub fn baud(self) -> Baud {
        match self {
            Self::Slow => Baud::B300,
            Self::Fast => Baud::B1200,
        }
    }
}

/// A file for a tape, which starts by itself once it has loaded.
pub fn tape_file(program: &Program, name: &str, speed: Speed) -> Result<tape::File> {
    let Program { origin, bytes, entry, .. } = program;
    let name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    Ok(tape::File::machine_code(&name, bytes, *origin, *entry, speed.baud())?)
}

/// A side of a game's cassette: three copies at 1200 baud, which often fails, or one at 300.
pub fn cassette_side(program: &Program, name: &str, speed: Speed) -> Result<Vec<tape::File>> {
    let copies = match speed {
        Speed::Slow => 1,
        Speed::Fast => 3,
    };
    Ok(vec![tape_file(program, name, speed)?; copies])
}

pub fn com(program: &Program) -> Result<Vec<u8>> {
    loading_at(COM_ORIGIN, WARM_BOOT, program)
}

pub fn bee(program: &Program) -> Result<Vec<u8>> {
    loading_at(USUAL_ORIGIN, WARM_RETURN, program)
}

/// The program itself if it starts at `address`, and otherwise with a loader that moves it.
fn loading_at(address: u16, exit: u16, program: &Program) -> Result<Vec<u8>> {
    if program.origin == address && program.entry == address {
        return Ok(program.bytes.clone());
    }
    let loader = loader(flipbee_roms::MOVER, program, &[("LOADED_AT", address), ("EXIT", exit)])?;
    let lowest = usize::from(address) + loader.len();
    ensure!(
        usize::from(program.origin) >= lowest,
        "this kind of file is loaded and started at {address:04X}H, but the program begins at \
         {:04X}H and is entered at {:04X}H; give it `org {address:04X}h` with its entry there, or \
         an origin of {lowest:04X}H or more",
        program.origin,
        program.entry,
    );
    Ok([&loader, &program.bytes[..]].concat())
}

/// An EPROM. A program for RAM gets a loader; one for a ROM's address is taken as it is.
pub fn rom(program: &Program) -> Result<Vec<u8>> {
    let (mut image, room) = match program.origin {
        PAK_WINDOW => (program.bytes.clone(), 2 * PAK_SIZE),
        FIRST_ROM.. => return Ok(program.bytes.clone()),
        _ => {
            let loader = loader(flipbee_roms::PAK_LOADER, program, &[])?;
            ([&loader, &program.bytes[..]].concat(), PAK_SIZE)
        }
    };
    ensure!(image.len() <= room, "it needs {} bytes, but a PAK has room for {room}", image.len());
    rom::first_jump(&image).context("a PAK must start with a jump (C3H)")?;
    image.resize(image.len().next_multiple_of(PAK_SIZE), ERASED);
    Ok(image)
}

/// The program within a file that [`com`], [`bee`] or [`rom`] gave a loader, or else the file itself.
pub fn without_loader(file: Program) -> Program {
    let word = |at: usize| Some(u16::from_le_bytes(*file.bytes.get(at..)?.first_chunk()?));
    // The offsets are those of the operands in the two loaders.
    let behind_mover = || {
        let (last, size, entry) = (word(4)?, word(7)?, word(12)?);
        let bytes = file.bytes.get(17..)?.get(..size.into())?.to_vec();
        Some(Program { origin: last.checked_sub(size.checked_sub(1)?)?, bytes, entry })
    };
    let behind_pak_loader = || {
        let bytes = file.bytes.get(20..)?.get(..word(10)?.into())?.to_vec();
        Some(Program { origin: word(7)?, bytes, entry: word(15)? })
    };
    type Package = fn(&Program) -> Result<Vec<u8>>;
    let (inner, package): (_, Package) = match file.origin {
        COM_ORIGIN => (behind_mover(), com),
        USUAL_ORIGIN => (behind_mover(), bee),
        _ => (behind_pak_loader(), rom),
    };
    // A copy that has been on a CP/M disk is filled up to a whole record.
    let is_same =
        |made: Vec<u8>| file.bytes.starts_with(&made) && file.bytes.len() < made.len() + RECORD;
    inner.filter(|inner| package(inner).is_ok_and(is_same)).unwrap_or(file)
}

fn loader(text: &str, program: &Program, more: &[(&str, u16)]) -> Result<Vec<u8>> {
    ensure!(!program.bytes.is_empty(), "the program is empty");
    let read = |_: &Path| Ok(text.into());
    let mut assembler = Assembler::new(&read).define("SIZE", program.bytes.len().try_into()?);
    for &(name, value) in [("ORIGIN", program.origin), ("ENTRY", program.entry)].iter().chain(more)
    {
        assembler = assembler.define(name, value.into());
    }
    Ok(assembler.assemble(Path::new("loader.asm"))?.bytes().to_vec())
}
