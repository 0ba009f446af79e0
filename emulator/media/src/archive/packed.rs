//! Single files that were squeezed, crunched or packed by CrLZH. Their headers are much alike.

use super::{Member, plain_name};
use crate::packing::lzw::{hashed, reassigning};
use crate::packing::{Allowance, Fault, Input, checksum, lzhuf, runs, squeeze};

const MARK: u8 = 0x76;
const SQUEEZED: u8 = 0xFF;
const CRUNCHED: u8 = 0xFE;
const CRLZH: u8 = 0xFD;

/// A header gives the oldest version that can unpack the file, with a digit in each half byte.
const VERSIONS: std::ops::Range<u8> = 0x10..0x30;
const VERSION_2: u8 = 0x20;
/// The one kind of check that was ever defined.
const SUM_FOLLOWS: u8 = 0;

#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Squeezed { sum: u16 },
    Crunched { version: u8, has_sum: bool },
    CrLzh { version: u8, has_sum: bool },
}

/// The header is checked strictly, as the mark is also a HALT instruction.
pub fn member(bytes: &[u8]) -> Result<Member<'_>, Fault> {
    let mut input = Input::new(bytes);
    let (name, storage) = match input.array()? {
        [MARK, SQUEEZED] => {
            let (sum, name) = (input.word()?, input.until(0)?);
            if Input::new(input.rest()).word()? > squeeze::MOST_NODES {
                return Err(Fault::Garbled);
            }
            (name, Storage::Squeezed { sum })
        }
        [MARK, method @ (CRUNCHED | CRLZH)] => {
            let name = without_remarks(input.until(0)?);
            let [_packer_version, version, check, _spare] = input.array()?;
            let has_sum = check == SUM_FOLLOWS;
            match method {
                _ if !VERSIONS.contains(&version) => return Err(Fault::Garbled),
                CRUNCHED => (name, Storage::Crunched { version, has_sum }),
                _ => (name, Storage::CrLzh { version, has_sum }),
            }
        }
        _ => return Err(Fault::Garbled),
    };
    let name = plain_name(name);
    if !name.contains(|character: char| character.is_ascii_graphic()) {
        return Err(Fault::Garbled);
    }
    Ok(Member { name, data: Some(input.rest()), storage: super::Storage::Packed(storage) })
}

/// A `[remark]` or a date stamp may follow the three characters of the extension.
fn without_remarks(field: &[u8]) -> &[u8] {
    const DATE_STAMP: u8 = 1;
    let name = field.split(|byte| [b'[', DATE_STAMP].contains(byte)).next().unwrap_or(field);
    let dot = name.iter().rposition(|byte| byte & 0x7F == b'.');
    dot.and_then(|dot| name.get(..dot + 4)).unwrap_or(name)
}

impl Storage {
    pub fn unpack(self, data: &[u8], allowance: &mut Allowance) -> Result<Vec<u8>, Fault> {
        let input = &mut Input::new(data);
        let mut content = match self {
            Self::Squeezed { .. } => squeeze::expand(input, allowance),
            Self::Crunched { version: VERSION_2.., .. } => reassigning::expand(input, allowance),
            Self::Crunched { .. } => hashed::expand(input, hashed::Variant::Crunch, allowance),
            Self::CrLzh { version: VERSION_2.., .. } => {
                lzhuf::expand(input, lzhuf::Variant::CrLzh2, allowance)
            }
            Self::CrLzh { .. } => lzhuf::expand(input, lzhuf::Variant::CrLzh1, allowance),
        }?;
        if !matches!(self, Self::CrLzh { .. }) {
            content = runs::expand(&content, allowance)?;
        }
        let sum = match self {
            Self::Squeezed { sum } => sum,
            Self::Crunched { has_sum: true, .. } | Self::CrLzh { has_sum: true, .. } => {
                input.word()?
            }
            _ => return Ok(content),
        };
        checksum::compare(sum, checksum::sum(&content)).map(|()| content)
    }
}
