//! Tells what a file is: from its content first, and its extension second.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flipbee_media::archive::Form;
use flipbee_media::disk::Container;
use flipbee_media::{basic, program, rom, tape};

use super::{firmware, foreign, state_file};
use crate::host::{self, EntryKind, Host, paths, text};

/// Enough of a file to tell its kind.
pub const HEAD_SIZE: u64 = 0x1000;

const LONGEST_ARTICLE: u64 = 0x4_0000;
const ROM_SIZES: [u64; 5] = [0x800, 0x1000, 0x2000, 0x4000, 0x6000];
const RAW_DISK_SIZES: [u64; 2] = [409_600, 819_200];

/// In an archive, the earliest kind is the likeliest to be the one to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Disk,
    Tape,
    /// A `.com` file.
    Command,
    /// Machine code as it lies in memory, with or without a header.
    Code,
    Pak,
    Basic,
    Source,
    /// A BASIC program as text.
    Listing,
    State,
    /// Intel HEX, which in an archive is most often a patch or an overlay.
    Hex,
    Archive,
}

impl FileKind {
    pub fn of_path(host: &Host, path: &Path) -> Result<Self> {
        if host.is(EntryKind::Folder, path) {
            return Ok(Self::Disk);
        }
        ensure!(
            !host.is(EntryKind::Stream, path),
            "{} is a pipe or a device; copy its content to a file and run that",
            path.display()
        );
        let head = (host.files_at(path).open(path))
            .and_then(|file| host::read_start(file, HEAD_SIZE))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let size = host.info(path).map_or(0, |info| info.size);
        // A listing may follow so much prose that the head shows none of it.
        let holds_listing = || host.try_read(path).is_ok_and(|file| is_listing(&file));
        let kind = match Self::of(&head, size, &paths::extension(path)) {
            Err(_) if size <= LONGEST_ARTICLE && is_text(&head) && holds_listing() => {
                Ok(Self::Listing)
            }
            kind => kind,
        };
        kind.with_context(|| path.display().to_string())
    }

    /// `head` is the start of a file of `size` bytes. The error explains a file that cannot run.
    pub fn of(head: &[u8], size: u64, extension: &str) -> Result<Self> {
        ensure!(size > 0, "the file is empty");
        if let Some(kind) = Self::by_signature(head) {
            return Ok(kind);
        }
        if is_listing(head) {
            return Ok(Self::Listing);
        }
        foreign::rule_out(head, extension)?;
        // Code may begin with any jump at all, so with these extensions it is never a ROM.
        let is_rom = ROM_SIZES.contains(&size) && !["com", "bee", "z80"].contains(&extension);
        match rom::kind(head).filter(|_| is_rom) {
            Some(rom::Kind::Pak) => return Ok(Self::Pak),
            Some(kind) => bail!(SystemRom::of(kind)),
            None => {}
        }
        let may_be_banked_rom =
            [0x2000, 0x4000].contains(&size) && ["rom", "bin"].contains(&extension);
        ensure!(
            !may_be_banked_rom || firmware::bank_latch_values(head).next().is_none(),
            SystemRom::of(rom::Kind::BankedBoot)
        );
        Ok(match extension.trim_end_matches('_') {
            "z80" if is_text(head) => Self::Source,
            "mwb" | "bas" | "asc" if is_text(head) => Self::Listing,
            "bas" if head.starts_with(&[0xFF]) => bail!(
                "this is a tokenised Microsoft BASIC program, which MicroWorld BASIC cannot run"
            ),
            "replay" => bail!("this is a replay; play it with `flipbee replay`"),
            other => Self::by_extension(other)
                .or(RAW_DISK_SIZES.contains(&size).then_some(Self::Disk))
                .context(
                    "this is not a tape, disk, ROM or program that flipbee knows; \
                     if it is machine code, say where it goes with --load ADDRESS",
                )?,
        })
    }

    pub fn by_extension(extension: &str) -> Option<Self> {
        Some(match extension {
            "com" => Self::Command,
            "bee" | "bin" | "z80" => Self::Code,
            "hex" | "ihx" => Self::Hex,
            "mwb" => Self::Basic,
            "rom" | "pak" | "mbp" => Self::Pak,
            "asm" | "s" | "mac" | "edt" => Self::Source,
            "tap" | "wav" | "mp3" | "flac" | "ogg" | "aiff" => Self::Tape,
            "dsk" | "edsk" | "img" | "nw" | "ds40" | "ss80" | "ds80" | "ds82" | "ds84" => {
                Self::Disk
            }
            "d40" | "s80" | "d80" | "d82" | "d84" | "imd" | "td0" => Self::Disk,
            "state" => Self::State,
            "zip" | "arc" | "ark" | "lbr" | "cqm" | "czm" | "cym" => Self::Archive,
            _ => return None,
        })
    }

    pub fn by_signature(head: &[u8]) -> Option<Self> {
        Some(match head {
            _ if tape::is_tap(head) || tape::is_wav(head) => Self::Tape,
            _ if Container::of(head).is_some() => Self::Disk,
            _ if is_zip(head) || Form::of(head).is_some() => Self::Archive,
            _ if head.starts_with(state_file::SIGNATURE) => Self::State,
            _ if flipbee_asm::is_edasm_source(head) => Self::Source,
            _ if program::has_header(head) => Self::Code,
            _ if program::is_basic(head) => Self::Basic,
            _ => return None,
        })
    }

    /// Explains a file that was given as this kind, but plainly begins as another.
    pub fn rule_out_others(self, head: &[u8]) -> Result<()> {
        foreign::rule_out(head, "")?;
        let advice = |kind| match kind {
            Self::Archive => Some(
                "unpack it with `flipbee archive extract`, or run it as it is with `flipbee FILE`",
            ),
            Self::Tape => Some("`flipbee tape list` shows what is on it"),
            Self::Disk => Some("`flipbee disk list` shows what is on it"),
            Self::State => Some("`flipbee FILE` carries on from it"),
            // The other signatures are so short that a boot sector may have one by chance.
            _ => None,
        };
        let other = Self::by_signature(head).filter(|&kind| kind != self);
        let Some((kind, advice)) = other.zip(other.and_then(advice)) else { return Ok(()) };
        bail!("it is {}, not {}; {advice}", kind.noun(), self.noun())
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Disk => "a disk image",
            Self::Tape => "a tape",
            Self::Command | Self::Code => "a program",
            Self::Pak => "a PAK",
            Self::Basic | Self::Listing => "a BASIC program",
            Self::Source => "assembler source",
            Self::Hex => "an Intel HEX file",
            Self::State => "a saved state",
            Self::Archive => "an archive",
        }
    }
}

/// The error for a system ROM that was given as a program or a PAK.
#[derive(Debug)]
pub struct SystemRom {
    noun: &'static str,
    /// Where it may be fitted, in the words of `--rom`.
    pub sockets: &'static [&'static str],
}

impl SystemRom {
    pub fn of(kind: rom::Kind) -> Self {
        let (noun, sockets): (_, &[_]) = match kind {
            rom::Kind::Basic => ("a system ROM for 8000H", &["basic"]),
            rom::Kind::BankedBoot => ("a boot ROM for a model of 64K or more", &["boot"]),
            rom::Kind::Font => ("a font ROM", &["font"]),
            _ => ("a system ROM for E000H", &["boot", "net"]),
        };
        Self { noun, sockets }
    }
}

impl fmt::Display for SystemRom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let options = Vec::from_iter(self.sockets.iter().map(|it| format!("--rom {it}=FILE")));
        write!(formatter, "this is {}; give it with {}", self.noun, options.join(" or "))
    }
}

pub fn is_zip(head: &[u8]) -> bool {
    matches!(head, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn is_listing(file: &[u8]) -> bool {
    basic::is_listing(&text::decode_seven_bit(file))
}

fn is_text(head: &[u8]) -> bool {
    let odd = head.iter().filter(|&&byte| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace());
    head.contains(&b'\n') && odd.count() * 20 < head.len()
}
