//! The colours of the monitor.

use flipbee_core::Dot;

/// A colour, as 0x00RRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const BLACK: Self = Self(0x00_00_00);
    pub const WHITE: Self = Self(0xFF_FF_FF);

    /// Red, green and blue.
    pub fn guns(self) -> [u8; 3] {
        let [_, guns @ ..] = self.0.to_be_bytes();
        guns
    }
}

impl From<[u8; 3]> for Rgb {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

/// The coating of a monochrome monitor's tube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Phosphor {
    #[default]
    Green,
    Amber,
    White,
}

impl Phosphor {
    fn lit(self) -> Rgb {
        match self {
            Self::Green => Rgb(0x3C_F0_5A),
            Self::Amber => Rgb(0xFF_B0_20),
            Self::White => Rgb(0xEE_EE_EE),
        }
    }

    /// How a dot looks. A colour board drives a colour monitor, which has no tint.
    pub fn shade(self, dot: Dot) -> Rgb {
        match dot {
            Dot::Dark => Rgb::BLACK,
            Dot::Lit => self.lit(),
            Dot::Colour(guns) => guns.into(),
        }
    }
}
