//! `flipbee tape extract`

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use flipbee_media::program::USUAL_ORIGIN;
use flipbee_media::tape::{Header, Kind};
use flipbee_session::formats::tape_file;

use crate::console::Output;
use crate::files::{self, host};

/// Write each file on a tape into a folder
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flipbee tape extract side-a.wav programs")]
pub struct Arguments {
    /// A .tap or .wav file
    file: PathBuf,

    /// The folder to write into; it is made if need be
    dir: PathBuf,

    /// Replace files that are already there
    #[arg(long)]
    force: bool,

    /// Also write what could be read of files with no good copy, as NAME.damaged
    #[arg(long)]
    keep_damaged: bool,
}

impl Arguments {
    pub fn perform(self) -> Result<()> {
        let tape = tape_file::open(&host(), &self.file)?;
        let recordings = super::recordings(&tape, &self.file)?;
        super::warn_of_faults(&tape, &self.file);

        let (mut outputs, mut lost) = (Outputs::default(), None);
        for recording in recordings {
            let header = &recording.file().header;
            match tape.mend(recording) {
                Some(file) => outputs.add(header, extension(header), &file.data),
                None if self.keep_damaged => outputs.add(header, "damaged", &recording.file().data),
                None => lost = lost.or(Some(recording)),
            }
            if !recording.extra().is_empty() {
                outputs.add(header, "extra", recording.extra());
            }
        }
        self.write(&outputs)?;
        let advice = "--keep-damaged writes what could be read";
        lost.map_or(Ok(()), |recording| Err(super::no_good_copy(recording, &self.file, advice)))
    }

    /// Writes nothing unless all can be written.
    fn write(&self, outputs: &Outputs) -> Result<()> {
        for (name, data) in &outputs.files {
            let path = self.dir.join(name);
            let is_the_same = || path.is_file() && host().read(&path).is_ok_and(|old| old == *data);
            files::ensure_extractable(&path, &self.file, "tape", self.force || is_the_same())?;
        }
        for (name, data) in &outputs.files {
            let path = self.dir.join(name);
            host().create_folder(&self.dir)?;
            host().write(&path, data)?;
            writeln!(Output, "{}", path.display())?;
        }
        Ok(())
    }
}

/// Files under names that differ even where letter case does not count.
#[derive(Default)]
struct Outputs {
    files: Vec<(String, Vec<u8>)>,
    /// Where in `files` those are that wanted each name.
    namesakes: HashMap<String, Vec<usize>>,
}

impl Outputs {
    /// Further copies of a file are left out, and different files of one name are numbered.
    fn add(&mut self, header: &Header, extension: &str, data: &[u8]) {
        let stem = safe_stem(&header.name());
        let namesakes =
            self.namesakes.entry(format!("{}.{extension}", stem.to_lowercase())).or_default();
        if namesakes.iter().any(|&index| self.files[index].1 == data) {
            return;
        }
        namesakes.push(self.files.len());
        let name = match namesakes.len() {
            1 => format!("{stem}.{extension}"),
            count => format!("{stem}.{count}.{extension}"),
        };
        self.files.push((name, data.to_vec()));
    }
}

/// A name that means a plain file, in the folder itself, on every system.
fn safe_stem(name: &str) -> String {
    const WINDOWS_DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];
    let is_plain = |(index, character): (usize, char)| {
        character.is_ascii_alphanumeric() || character == '-' && index > 0
    };
    let stem: String =
        name.char_indices().map(|at| if is_plain(at) { at.1 } else { '_' }).collect();
    let letters = stem.trim_end_matches(|last: char| last.is_ascii_digit()).to_uppercase();
    match stem.as_str() {
        "" => "UNNAMED".into(),
        _ if WINDOWS_DEVICES.contains(&letters.as_str()) => stem + "_",
        _ => stem,
    }
}

fn extension(header: &Header) -> &'static str {
    match header.kind {
        Kind::MachineCode if (header.load, header.exec) == (USUAL_ORIGIN, USUAL_ORIGIN) => "bee",
        Kind::MachineCode => "bin",
        Kind::Basic => "mwb",
        Kind::Other(b'S') => "txt",
        Kind::Other(b'W') => "wbf",
        Kind::Other(_) => "dat",
    }
}
