//! Tapes as the user's `.tap` and `.wav` files.

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use flipbee_media::program::BASIC_ORIGIN;
use flipbee_media::tape::{File, Kind, Signal, Tape, is_tap, is_wav, tap, wav};

use crate::formats::FileKind;
use crate::formats::program::Program;
use crate::host::{self, Host, paths};

/// The start address of a file that was saved without one.
pub const NO_START: u16 = 0;
/// Enough of a file to tell its form.
const SIGNATURE_SIZE: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Tap,
    Wav,
}

impl Form {
    /// The form that a new file of this name takes.
    pub fn for_name(path: &Path) -> Result<Self> {
        match paths::extension(path).as_str() {
            "tap" => Ok(Self::Tap),
            "wav" => Ok(Self::Wav),
            _ => bail!("cannot write {}: a tape's name ends in .tap or .wav", path.display()),
        }
    }
}

/// Reads a tape of either form, whatever its name. Sound is streamed, so it may be of any size.
pub fn open(host: &Host, path: &Path) -> Result<Tape> {
    let size = host.info(path).map_or(0, |info| info.size);
    host.stream(path, |source| read(source, size))
}

fn read(source: &mut dyn Read, size: u64) -> Result<Tape> {
    let signature = host::read_start(&mut *source, SIGNATURE_SIZE)?;
    let mut whole = BufReader::new(signature.chain(source));
    if is_wav(&signature) {
        Ok(wav::read_sized(&mut whole, size)?)
    } else if is_tap(&signature) {
        Ok(Tape::from_tap(&host::read_within_limit(whole)?)?)
    } else {
        FileKind::Tape.rule_out_others(&signature)?;
        bail!("{}", why_not_a_tape(&signature))
    }
}

fn why_not_a_tape(signature: &[u8]) -> &'static str {
    const OTHER_SOUND: [&[u8]; 6] = [b"ID3", b"\xFF\xFB", b"fLaC", b"OggS", b"FORM", b"RF64"];
    if signature.is_empty() {
        "it is empty"
    } else if OTHER_SOUND.iter().any(|start| signature.starts_with(start)) {
        "it is sound, but not in a plain WAV file; convert it to one first"
    } else {
        "it is neither a MicroBee .tap file, which begins with TAP_DGOS_MBEE, nor a WAV file"
    }
}

/// A file as LOAD puts it in memory. One that has no start address starts at its first byte.
pub fn as_loaded(File { header, data }: &File) -> Program {
    let origin = if header.kind == Kind::Basic { BASIC_ORIGIN } else { header.load };
    let entry = if header.exec == NO_START { origin } else { header.exec };
    Program { origin, bytes: data.clone(), entry }
}

/// Writes the files as a `.tap` or a `.wav`, as the name says.
pub fn write(host: &Host, path: &Path, files: &[File]) -> Result<()> {
    match Form::for_name(path)? {
        Form::Tap => host.write(path, &tap::write(files.iter().map(|file| (file, &[][..])))),
        Form::Wav => write_sound(host, path, Tape::from_files(files).signal()),
    }
}

pub fn write_sound(host: &Host, path: &Path, signal: &Signal) -> Result<()> {
    let mut draft = host.create(path)?;
    wav::write(signal, &mut draft).with_context(|| draft.cannot_write())?;
    draft.publish()
}

/// Adds a signal to the end of a tape, which is made if need be. A `.tap` takes only whole files.
pub fn append(host: &Host, path: &Path, signal: &Signal) -> Result<()> {
    let cannot_add = || format!("cannot add to {}", path.display());
    let _lock = host.lock(path);
    let open = || host.files_at(path).open(path);
    let signature = if host.exists(path) {
        open().and_then(|file| host::read_start(file, SIGNATURE_SIZE)).with_context(cannot_add)?
    } else {
        Vec::new()
    };
    if is_wav(&signature) {
        let mut draft = host.create(path)?;
        let mut old = BufReader::new(open().with_context(cannot_add)?);
        wav::append(&mut old, signal, &mut draft).with_context(cannot_add)?;
        drop(old);
        draft.publish()
    } else if signature.is_empty() && Form::for_name(path)? == Form::Wav {
        write_sound(host, path, signal)
    } else {
        let old = if signature.is_empty() { Vec::new() } else { host.read(path)? };
        host.write(path, &tap::append(&old, signal).with_context(cannot_add)?)
    }
}
