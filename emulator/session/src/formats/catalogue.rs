//! The built-in programs, as data.

use std::path::Path;

use anyhow::Result;
use flipbee_core::{Config, Key, PakNumber};
use flipbee_roms::Image;

use crate::formats::program::{Program, Symbols};
use crate::formats::{ComFile, Firmware, firmware};

pub struct BuiltIn {
    /// What the user types.
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub image: &'static Image,
    /// The keys that up, down, left and right press. Without them the arrows are the joystick.
    pub arrow_keys: Option<[char; 4]>,
}

pub const BUILT_INS: &[BuiltIn] = &[
    BuiltIn {
        name: "flip",
        title: "Flip",
        about: "Make sixteen squares match, flipping each one you land on",
        image: &flipbee_roms::FLIP,
        arrow_keys: Some(['W', 'Z', 'A', 'S']),
    },
    BuiltIn {
        name: "super-flip",
        title: "Super Flip",
        about: "Every variation of Flip, and any mixture of them",
        image: &flipbee_roms::SUPER_FLIP,
        arrow_keys: Some(['W', 'Z', 'A', 'S']),
    },
    BuiltIn {
        name: "flat-cube",
        title: "Flat Cube",
        about: "Blank a 20 x 20 grid, inverting nine squares at a time",
        image: &flipbee_roms::FLAT_CUBE,
        arrow_keys: None,
    },
    BuiltIn {
        name: "hampsons-plane",
        title: "Hampson's Plane",
        about: "Put 330 crosses right, inverting nine at a time",
        image: &flipbee_roms::HAMPSONS_PLANE,
        arrow_keys: None,
    },
    BuiltIn {
        name: "brev",
        title: "BREV",
        about: "Clear nine bits, flipping them from the right",
        image: &flipbee_roms::BREV,
        arrow_keys: None,
    },
    BuiltIn {
        name: "hidden-path",
        title: "Hidden Path",
        about: "Find a secret path across an 8 x 8 grid in the fewest guesses",
        image: &flipbee_roms::HIDDEN_PATH,
        arrow_keys: None,
    },
];

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    BUILT_INS.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
}

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    BUILT_INS.iter().map(|built_in| built_in.name).chain(Prompt::ALL.map(Prompt::name))
}

/// Whether the word names something built in, rather than a file.
pub fn has(what: &Path) -> bool {
    names().any(|name| what.as_os_str().eq_ignore_ascii_case(name))
}

/// The games that sit in the PAK sockets by default.
pub fn paks() -> impl Iterator<Item = (PakNumber, &'static BuiltIn)> {
    const FROM_SOCKET_1: [&str; 5] = ["flip", "flat-cube", "hampsons-plane", "brev", "hidden-path"];
    (1..).zip(FROM_SOCKET_1).filter_map(|(number, name)| PakNumber::new(number).zip(find(name)))
}

/// The programs on the disk of the CP/M prompt.
pub fn cpm_programs(config: Config) -> Result<Vec<ComFile>> {
    let basic = ComFile::new("basic.com".as_ref(), firmware::basic_for(config).bytes().into());
    let games = BUILT_INS.iter().map(|game| ComFile::of_program(game.name, &game.program()));
    games.chain([basic]).collect()
}

/// A prompt of our firmware, which is run by starting the machine with no program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Basic,
    Monitor,
    Cpm,
}

impl Prompt {
    pub const ALL: [Self; 3] = [Self::Basic, Self::Monitor, Self::Cpm];

    pub fn find(what: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|prompt| what.as_os_str().eq_ignore_ascii_case(prompt.name()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Monitor => "monitor",
            Self::Cpm => "cpm",
        }
    }

    /// The ROM whose prompt it is.
    pub fn firmware(self) -> Option<Firmware> {
        match self {
            Self::Basic => Some(Firmware::Basic),
            Self::Monitor => Some(Firmware::Monitor),
            Self::Cpm => None,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Basic => "BASIC",
            Self::Monitor => "Monitor",
            Self::Cpm => "CP/M",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Basic => "The BASIC prompt; with --disk, disk BASIC",
            Self::Monitor => "The monitor's prompt, for tapes, PAKs and memory",
            Self::Cpm => "The CP/M prompt, for disks",
        }
    }
}

impl BuiltIn {
    pub fn program(&self) -> Program {
        Program {
            origin: self.image.origin(),
            bytes: self.image.bytes().to_vec(),
            entry: self.image.entry(),
        }
    }

    pub fn symbols(&self) -> Symbols {
        Symbols::new(self.image.symbols().iter().copied())
    }

    pub fn has_address(&self, address: u16) -> bool {
        usize::from(address.wrapping_sub(self.image.origin())) < self.image.bytes().len()
    }

    /// The socket that it sits in by default.
    pub fn pak(&self) -> Option<PakNumber> {
        paks().find(|(_, fitted)| fitted.name == self.name).map(|(number, _)| number)
    }

    pub fn arrow_keys(&self) -> Option<[Key; 4]> {
        let [up, down, left, right] = self.arrow_keys?.map(Key::with_cap);
        Some([up?, down?, left?, right?])
    }
}
