//! A `.COM` file, and the command that runs it.

use std::path::Path;

use anyhow::{Result, ensure};
use flipbee_media::disk::{Disk, FileName, Format, User, Volume};

use crate::formats::packaging;
use crate::formats::program::Program;
use crate::host::paths;

/// CP/M's command line obeys these itself, and never looks for a program of the name.
const BUILT_IN_COMMANDS: [&str; 6] = ["DIR", "ERA", "REN", "SAVE", "TYPE", "USER"];
/// The space from 0100H to the boot ROM. No CP/M leaves a program more.
const LARGEST: usize = 0xDF00;

pub struct ComFile {
    pub host_name: String,
    pub bytes: Vec<u8>,
    /// What is typed at CP/M's prompt to run it.
    pub word: String,
}

impl ComFile {
    pub fn new(path: &Path, bytes: Vec<u8>) -> Result<Self> {
        ensure!(
            bytes.len() <= LARGEST,
            "its {} bytes do not fit in the memory that CP/M leaves for a program",
            bytes.len()
        );
        let is_safe = |it: &char| it.is_ascii_alphanumeric() || "-$#".contains(*it);
        let stem = paths::stem(path).to_ascii_uppercase();
        let mut word: String = stem.chars().filter(is_safe).take(8).collect();
        if word.is_empty() || BUILT_IN_COMMANDS.contains(&word.as_str()) {
            word.push_str("PROG");
        }
        let host_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { host_name, bytes, word })
    }

    pub fn of_program(name: &str, program: &Program) -> Result<Self> {
        Self::new(format!("{name}.com").as_ref(), packaging::com(program)?)
    }

    pub fn file_name(&self) -> FileName {
        FileName::nearest(&format!("{}.COM", self.word))
    }

    /// A disk with no system and no other file.
    pub fn alone_on(&self, format: Format) -> Result<Disk> {
        Self::all_on(std::slice::from_ref(self), format)
    }

    /// A disk with these programs and no system.
    pub fn all_on(programs: &[Self], format: Format) -> Result<Disk> {
        let mut volume = Volume::new(format.blank_disk(), format);
        for program in programs {
            volume.write(User::default(), program.file_name(), &program.bytes)?;
        }
        Ok(volume.into_disk())
    }
}
