//! A file that holds a BASIC program, saved or as text.

use std::path::Path;

use anyhow::{Context, Result};
use flipbee_media::basic::{self, Dialect, Listing};
use flipbee_media::program::{BASIC_ORIGIN, is_basic};
use flipbee_media::tape;

use super::packaging::{self, Speed};
use super::program::Program;
use crate::host::{Host, text};

/// The firmware's documented entry that runs the BASIC program in memory.
pub const RUN_BASIC: u16 = 0x801E;

pub enum BasicFile {
    Saved(basic::Program),
    /// Its tokens depend on the interpreter that it is typed at.
    Text(Listing),
}

impl BasicFile {
    /// Tells the user of any text that is left out.
    pub fn read(host: &Host, path: &Path) -> Result<Self> {
        let (file, name) = (host.read(path)?, path.display());
        let text = text::decode_seven_bit(&file);
        let listing = match basic::Program::from_saved(&file) {
            Err(_) if !is_basic(&file) => Listing::read(&text),
            Ok(_) if !is_basic(&file) && basic::is_listing(&text) => Listing::read(&text),
            saved => return Ok(Self::Saved(saved.with_context(|| name.to_string())?)),
        };
        let listing = listing.with_context(|| name.to_string())?;
        match listing.unnumbered_rows() {
            [] => {}
            [row] => host.tell(format!("{name}: row {row} has no line number, and is left out")),
            [first, more @ ..] => host.tell(format!(
                "{name}: row {first} and {} more have no line number, and are left out",
                more.len()
            )),
        }
        Ok(Self::Text(listing))
    }

    pub fn dialect(&self) -> Dialect {
        match self {
            Self::Saved(program) => program.dialect(),
            Self::Text(listing) => listing.dialect(),
        }
    }

    pub fn program(&self, dialect: Dialect) -> Result<basic::Program> {
        match self {
            Self::Saved(program) => Ok(program.clone()),
            Self::Text(listing) => Ok(listing.tokenise(dialect)?),
        }
    }
}

/// The program in the form of machine code whose entry point runs it, in any BASIC.
pub fn self_starting(program: &basic::Program) -> Program {
    Program { origin: BASIC_ORIGIN, entry: RUN_BASIC, bytes: program.bytes().to_vec() }
}

/// As SAVE records it.
pub fn on_tape(program: &basic::Program, name: &str, speed: Speed) -> Result<tape::File> {
    let mut file = packaging::tape_file(&self_starting(program), name, speed)?;
    (file.header.kind, file.header.exec, file.header.auto_start) = (tape::Kind::Basic, 0, false);
    Ok(file)
}

/// Whether a file on tape is BASIC: of type B, or saved as machine code so as to start by itself.
pub fn is_basic_on_tape(file: &tape::File) -> bool {
    file.header.kind == tape::Kind::Basic
        || file.header.load == BASIC_ORIGIN && is_basic(&file.data)
}

/// Whether a PAK copies a BASIC program into RAM and runs it.
pub fn is_basic_pak(image: &[u8]) -> bool {
    const JP: u8 = 0xC3;
    let has = |bytes: &[u8]| image.windows(bytes.len()).any(|window| window == bytes);
    let [low, high] = RUN_BASIC.to_le_bytes();
    has(&[JP, low, high]) && has(&BASIC_ORIGIN.to_le_bytes())
        || has(&[low, high]) && saved_within(image).is_some()
}

/// The first saved program that lies anywhere in these bytes.
pub fn saved_within(image: &[u8]) -> Option<basic::Program> {
    let places = (0..image.len()).map(|at| &image[at..]);
    places.filter(|rest| is_basic(rest)).find_map(|rest| basic::Program::from_saved(rest).ok())
}
