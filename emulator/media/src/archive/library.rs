//! LBR files: a directory, whose first entry describes the directory itself, and then the members
//! as they were, all in CP/M's records.

use super::{Member, copy, plain_name};
use crate::disk::RECORD;
use crate::packing::{Allowance, Fault, checksum};

const ENTRY_SIZE: usize = 32;
/// Any other status marks an entry that is erased or unused.
const ACTIVE: u8 = 0;

// In an entry.
const STEM: std::ops::Range<usize> = 1..9;
const EXTENSION: std::ops::Range<usize> = 9..12;
const FIRST_RECORD: usize = 12;
const RECORDS: usize = 14;
const CRC: usize = 16;
const PADDING: usize = 26;

#[derive(Clone, Copy, Debug)]
pub struct Storage {
    /// Zero from the early tools, which had none.
    crc: u16,
    /// How many bytes of the last record are not part of the file.
    padding: u8,
}

pub fn has_directory(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\0           \0\0") && bytes.len() >= ENTRY_SIZE && word(bytes, RECORDS) > 0
}

pub fn members(bytes: &[u8]) -> Vec<Result<Member<'_>, Fault>> {
    if !has_directory(bytes) {
        return vec![Err(Fault::Directory)];
    }
    let Some(directory) = records_of(bytes, bytes) else { return vec![Err(Fault::CutShort)] };
    let entries = directory.chunks_exact(ENTRY_SIZE).skip(1).filter(|entry| entry[0] == ACTIVE);
    let member = |entry: &[u8]| {
        let storage = Storage { crc: word(entry, CRC), padding: entry[PADDING] };
        Ok(Member {
            name: plain_name(&[&entry[STEM], b".", &entry[EXTENSION]].concat()),
            data: records_of(entry, bytes),
            storage: super::Storage::Library(storage),
        })
    };
    let without_crc = [&directory[..CRC], &[0, 0], &directory[CRC + 2..]].concat();
    let fault = check(word(directory, CRC), &without_crc).err().map(|_| Err(Fault::Directory));
    fault.into_iter().chain(entries.map(member)).collect()
}

impl Storage {
    pub fn unpack(self, data: &[u8], allowance: &mut Allowance) -> Result<Vec<u8>, Fault> {
        let mut content = copy(data, allowance)?;
        check(self.crc, &content)?;
        if usize::from(self.padding) < RECORD {
            content.truncate(data.len().saturating_sub(self.padding.into()));
        }
        Ok(content)
    }
}

fn check(crc: u16, bytes: &[u8]) -> Result<(), Fault> {
    if crc == 0 { Ok(()) } else { checksum::compare(crc, checksum::LIBRARY.checksum(bytes)) }
}

fn records_of<'a>(entry: &[u8], library: &'a [u8]) -> Option<&'a [u8]> {
    let [start, size] = [FIRST_RECORD, RECORDS].map(|at| usize::from(word(entry, at)) * RECORD);
    if size == 0 { Some(&[]) } else { library.get(start..start + size) }
}

fn word(entry: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([entry[offset], entry[offset + 1]])
}
