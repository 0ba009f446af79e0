//! Sixteen-bit checksums. All start from zero.

use crc::{CRC_16_ARC, CRC_16_TELEDISK, CRC_16_XMODEM, Crc};

use super::Fault;

pub static ARC: Crc<u16> = Crc::<u16>::new(&CRC_16_ARC);
pub static LIBRARY: Crc<u16> = Crc::<u16>::new(&CRC_16_XMODEM);
pub static TELEDISK: Crc<u16> = Crc::<u16>::new(&CRC_16_TELEDISK);

/// Of squeezed, crunched and CrLZH files.
pub fn sum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}

pub fn compare(stored: u16, computed: u16) -> Result<(), Fault> {
    if stored == computed { Ok(()) } else { Err(Fault::Checksum { stored, computed }) }
}
