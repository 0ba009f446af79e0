//! ARC files: a header before each member, and no directory.

use super::{Member, copy, plain_name};
use crate::packing::lzw::hashed::{self, Variant};
use crate::packing::lzw::sequential;
use crate::packing::{Allowance, Fault, Input, checksum, runs, squeeze};

/// Starts each header. It is also what CP/M pads a file with.
const MARK: u8 = 0x1A;
const NAME_SIZE: usize = 13;

// What follows the mark.
const END: u8 = 0;
/// Its header does not give the unpacked size.
const OLD_STORED: u8 = 1;
/// The last of those that PAK added, which we name but cannot unpack.
const LAST_METHOD: u8 = 11;
/// ARC 6 keeps remarks in these.
const NOTES: std::ops::Range<u8> = 20..30;
/// Its data is another archive.
const FOLDER: u8 = 30;
const END_OF_FOLDER: u8 = 31;

#[derive(Clone, Copy, Debug)]
pub struct Storage {
    method: u8,
    crc: u16,
}

/// Whether the bytes start with a header that is unlikely to be anything else.
pub fn has_header(bytes: &[u8]) -> bool {
    let Ok(header) = Header::read(&mut Input::new(bytes)) else { return false };
    (OLD_STORED..=LAST_METHOD).contains(&header.storage.method)
        && (1..NAME_SIZE).contains(&header.name.len())
        && header.name.iter().all(|byte| (b' '..=b'~').contains(&(byte & 0x7F)))
        && header.size < 1 << 24
}

/// After a damaged header it goes on from the next sound one.
pub fn members(bytes: &[u8]) -> Vec<Result<Member<'_>, Fault>> {
    let (mut members, mut start) = (Vec::new(), 0);
    let next_header = |after: usize| (after + 1..bytes.len()).find(|&at| has_header(&bytes[at..]));
    loop {
        let mut input = Input::new(&bytes[start..]);
        match input.rest() {
            [MARK, END | END_OF_FOLDER, ..] => break,
            rest if start > 0 && rest.len() > 1 && rest.iter().all(|&it| it == MARK) => break,
            [] | [MARK] => {
                members.push(Err(Fault::CutShort));
                break;
            }
            _ => {}
        }
        let next = match Header::read(&mut input) {
            Ok(Header { name, size, storage }) => {
                let data = input.take(size).ok();
                if !NOTES.contains(&storage.method) || data.is_none() {
                    let (name, storage) = (plain_name(name), super::Storage::Arc(storage));
                    members.push(Ok(Member { name, data, storage }));
                }
                // If no header follows, it may be this one's size that is wrong.
                let is_followed = data.is_some() && input.rest().first() == Some(&MARK);
                let end = data.map(|_| start + input.offset());
                let found = (!is_followed).then(|| next_header(start)).flatten();
                found.into_iter().chain(end).min()
            }
            Err(_) => {
                let next = next_header(start);
                members.push(Err(Fault::NoHeader { start, last: next.unwrap_or(bytes.len()) - 1 }));
                next
            }
        };
        let Some(next) = next else { break };
        start = next;
    }
    members
}

struct Header<'a> {
    name: &'a [u8],
    /// As packed.
    size: usize,
    storage: Storage,
}

impl<'a> Header<'a> {
    fn read(input: &mut Input<'a>) -> Result<Self, Fault> {
        let [MARK, method @ OLD_STORED..=FOLDER] = input.array()? else {
            return Err(Fault::Garbled);
        };
        let name = Input::new(input.take(NAME_SIZE)?).until(0)?;
        let size = u32::from_le_bytes(input.array()?) as usize;
        let (_date, _time, crc) = (input.word()?, input.word()?, input.word()?);
        if method != OLD_STORED {
            let _unpacked_size = input.take(4)?;
        }
        Ok(Self { name, size, storage: Storage { method, crc } })
    }
}

impl Storage {
    pub fn unpack(self, data: &[u8], allowance: &mut Allowance) -> Result<Vec<u8>, Fault> {
        const SQUASHED_WIDTH: u8 = 13;
        let input = &mut Input::new(data);
        let mut content = match self.method {
            FOLDER => return copy(data, allowance),
            _ if data.is_empty() => Vec::new(),
            1..=3 => copy(data, allowance)?,
            4 => squeeze::expand(input, allowance)?,
            5 | 6 => hashed::expand(input, Variant::EarlyArc, allowance)?,
            7 => hashed::expand(input, Variant::LaterArc, allowance)?,
            8 => {
                let widest = input.byte()?;
                sequential::expand_growing(input, widest, allowance)?
            }
            9 => sequential::expand_growing(input, SQUASHED_WIDTH, allowance)?,
            method => return Err(Fault::Method(method)),
        };
        if matches!(self.method, 3 | 4 | 6..=8) {
            content = runs::expand(&content, allowance)?;
        }
        checksum::compare(self.crc, checksum::ARC.checksum(&content)).map(|()| content)
    }
}
