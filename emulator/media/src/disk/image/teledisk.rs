//! Teledisk's `.td0` files, plain or with "advanced compression". They are only read.

use super::ImageError;
use super::unpacking::{MOST_DATA, Problem, Tracks};
use crate::disk::surface::{BLANK, Density, Disk, Place, Sector, SectorId, Track};
use crate::packing::checksum::TELEDISK;
use crate::packing::lzw::sequential;
use crate::packing::{Allowance, Input, lzhuf};

// In the file's header.
const HEADER_SIZE: usize = 12;
const VERSION: usize = 4;
const RATE: usize = 5;
const STEPPING: usize = 7;
const CRC: usize = 10;
/// Earlier versions pack with LZW.
const FIRST_WITH_LZHUF: u8 = 20;
/// In the rate, and beside a track's side.
const FM: u8 = 0x80;
/// In the stepping.
const HAS_COMMENT: u8 = 0x80;

/// In place of a track's count of sectors.
const END: u8 = 0xFF;
const LARGEST_SIZE_CODE: u8 = 7;

// A sector's flags.
const BAD_DATA: u8 = 0x02;
const DELETED: u8 = 0x04;
/// It was left out as being in no file.
const SKIPPED: u8 = 0x10;
const NO_DATA: u8 = 0x20;
const NO_LABEL: u8 = 0x40;

/// Two letters prove little, so the header's CRC must be right too.
pub(super) fn has_header(bytes: &[u8]) -> bool {
    let Some(header) = bytes.get(..HEADER_SIZE) else { return false };
    has_signature(header) && header[CRC..] == TELEDISK.checksum(&header[..CRC]).to_le_bytes()
}

pub(super) fn has_signature(bytes: &[u8]) -> bool {
    matches!(bytes, [b'T', b'D', ..] | [b't', b'd', ..])
}

/// The offsets in errors count bytes as they are once unpacked.
pub(super) fn parse(bytes: &[u8]) -> Result<Disk, ImageError> {
    let (header, body) = bytes.split_at(HEADER_SIZE);
    let (packed, allowance) = (&mut Input::new(body), &mut Allowance::new(MOST_DATA, MOST_DATA));
    let body = match header[VERSION] {
        _ if header.starts_with(b"TD") => Ok(body.to_vec()),
        FIRST_WITH_LZHUF.. => lzhuf::expand(packed, lzhuf::Variant::Teledisk, allowance),
        _ => sequential::expand_blocks(packed, allowance),
    };
    let body = body.map_err(|_| ImageError::UnpacksTooLarge)?;
    let cut_short = |_| ImageError::CutShort { size: bytes.len() };
    let (mut input, mut tracks) = (Input::new(&body), Tracks::default());
    if header[STEPPING] & HAS_COMMENT != 0 {
        let [_, _, low, high, _date @ ..] = input.array::<10>().map_err(cut_short)?;
        input.take(u16::from_le_bytes([low, high]).into()).map_err(cut_short)?;
    }
    while input.rest().first() != Some(&END) {
        let offset = HEADER_SIZE + input.offset();
        let [count, cylinder, side, crc] = input.array().map_err(cut_short)?;
        let place = Place { cylinder, side: side & 1 };
        if crc != TELEDISK.checksum(&[count, cylinder, side]) as u8 {
            return Err(Problem::DAMAGED_HEADER.at(place, offset));
        }
        let sectors =
            read_sectors(&mut input, count, &mut tracks).map_err(|it| it.at(place, offset))?;
        let density =
            if (header[RATE] | side) & FM == 0 { Density::Double } else { Density::Single };
        *tracks.disk.track_mut(place) = Track { density, sectors };
    }
    Ok(tracks.disk)
}

fn read_sectors(input: &mut Input, count: u8, tracks: &mut Tracks) -> Result<Vec<Sector>, Problem> {
    let mut sectors: Vec<Sector> = Vec::new();
    for _ in 0..count {
        let (id, [flags, crc]) = (SectorId::from(input.array()?), input.array()?);
        let size = if id.size_code <= LARGEST_SIZE_CODE { 128 << id.size_code } else { 0 };
        tracks.make_room(size)?;
        let mut sector = Sector::new(id, Vec::new());
        (sector.deleted, sector.bad_data) = (flags & DELETED != 0, flags & BAD_DATA != 0);
        if flags & SKIPPED != 0 {
            sector.data = vec![BLANK; size];
        } else if flags & NO_DATA == 0 && size > 0 {
            let stored = input.word()?.into();
            sector.data = decode(input.take(stored)?, size).ok_or(Problem::DAMAGED_SECTOR)?;
            // Damage to the file is then met as on a disk: only by what needs this sector.
            sector.bad_data |= crc != TELEDISK.checksum(&sector.data) as u8;
        }
        // Teledisk often read on past the index hole, and so has a sector twice.
        match sectors.iter_mut().find(|earlier| earlier.id == id) {
            _ if flags & NO_LABEL != 0 => {}
            Some(earlier) if earlier.bad_data || earlier.data.is_empty() => *earlier = sector,
            Some(_) => {}
            None => sectors.push(sector),
        }
    }
    Ok(sectors)
}

/// A sector's data is as it was, or is patterns that repeat, or is a mixture.
fn decode(stored: &[u8], size: usize) -> Option<Vec<u8>> {
    let (mut input, mut data) = (Input::new(stored), Vec::new());
    let encoding = input.byte().ok()?;
    while data.len() < size {
        let (length, repeats) = match encoding {
            0 => (size, 1),
            1 => (2, input.word().ok()?.into()),
            2 => match input.array().ok()? {
                [0, length] => (length.into(), 1),
                [power, repeats] => (1_usize.checked_shl(power.into())?, repeats.into()),
            },
            _ => return None,
        };
        let pattern = input.take(length).ok()?;
        data.extend(pattern.iter().cycle().take((length * repeats).min(size - data.len())));
    }
    Some(data)
}
