//! The `.tap` form: a signature, then the bytes of the tape with their leaders and checksums.

use super::encoder::Encoder;
use super::file::{self, BLOCK_SIZE, SHORTEST_LEADER, START_OF_HEADER};
use super::frame::HEADER_CELLS;
use super::header::HEADER_SIZE;
use super::{File, Header, LONGEST, MOST_HOURS, Position, Signal, Tape};

const SIGNATURE: &[u8] = b"TAP_DGOS_MBEE";
const LONGEST_SIGNATURE: usize = 64;

/// Seconds of idle tone before the first file, before a program's own data, and after each file.
const LEAD_IN: f64 = 0.1;
const PAUSE: f64 = 0.5;
const LEAD_OUT: f64 = 1.0;

/// Why a `.tap` file cannot be read or made.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TapError {
    /// It is some other file.
    #[error("it does not begin with TAP_DGOS_MBEE, so it is not a MicroBee .tap file")]
    Signature,
    /// It is over the limit.
    #[error("it would play for longer than the limit of {MOST_HOURS} hours")]
    TooLong,
    /// The signal is not made of whole files.
    #[error("a .tap file cannot hold it: {0}")]
    CannotHold(String),
}

/// Whether a file that begins with these bytes is a MicroBee `.tap`.
pub fn is_tap(bytes: &[u8]) -> bool {
    stream(bytes).is_some()
}

/// A `.tap` file of these files, each followed by any bytes that it reads for itself.
pub fn write<'a>(files: impl IntoIterator<Item = (&'a File, &'a [u8])>) -> Vec<u8> {
    let mut bytes = SIGNATURE.to_vec();
    for (file, extra) in files {
        bytes.extend([&file.announcement(), &file.blocks(), extra].concat());
    }
    bytes
}

/// The `.tap` file `old`, which may be empty, followed by all that `signal` carries.
pub fn append(old: &[u8], signal: &Signal) -> Result<Vec<u8>, TapError> {
    let old = if old.is_empty() { SIGNATURE } else { old };
    stream(old).ok_or(TapError::Signature)?;
    let tape = Tape::from_signal(signal.clone());
    if let Some(fault) = tape.faults().first() {
        return Err(TapError::CannotHold(fault.to_string()));
    }
    let is_empty = tape.recordings().is_empty();
    if let Some(at) = tape.first_unknown_sound().or(is_empty.then(Default::default)) {
        return Err(TapError::CannotHold(format!(
            "the sound at {} is not a standard tape file",
            Position(at)
        )));
    }
    let new = write(tape.recordings().iter().map(|found| (found.file(), found.extra())));
    let joined = [old, &new[SIGNATURE.len()..]].concat();
    // What could not be played must not be written.
    play(&joined)?;
    Ok(joined)
}

/// What follows the signature. The first zero of the leader also ends the signature.
fn stream(bytes: &[u8]) -> Option<&[u8]> {
    let length = bytes.iter().take(LONGEST_SIGNATURE).take_while(|&&byte| byte != 0).count();
    let (signature, stream) = bytes.split_at(length);
    let names_dgos = signature.windows(6).any(|word| word == b"_DGOS_");
    let is_known = signature.starts_with(b"TAP_") && names_dgos || signature.starts_with(b"MBEE");
    (is_known && length < LONGEST_SIGNATURE).then_some(stream)
}

/// Plays every byte. A `.tap` does not store speeds, so they are taken from the headers.
pub(super) fn play(bytes: &[u8]) -> Result<Signal, TapError> {
    let mut rest = stream(bytes).ok_or(TapError::Signature)?;
    let mut encoder = Encoder::default();
    encoder.idle(LEAD_IN);
    while !rest.is_empty() {
        let mut cells = HEADER_CELLS;
        if let Some((size, header)) = announcement(rest) {
            let (announcement, after) = rest.split_at(size);
            let data;
            (data, rest) = after.split_at(data_size(after, header.length.into()));
            cells = header.baud.cells();
            send(&mut encoder, announcement, HEADER_CELLS)?;
            send(&mut encoder, data, cells)?;
        }
        // Another file, even one with a damaged header, or else the program's own data.
        let mut extra: &[u8] = &[];
        if announcement(rest).is_none() {
            (extra, rest) = rest.split_at(next_file(rest).unwrap_or(rest.len()));
        }
        if !extra.is_empty() {
            encoder.idle(PAUSE);
            send(&mut encoder, extra, cells)?;
        }
        encoder.idle(LEAD_OUT);
    }
    Ok(encoder.finish())
}

fn send(encoder: &mut Encoder, bytes: &[u8], cells: usize) -> Result<(), TapError> {
    for chunk in bytes.chunks(BLOCK_SIZE) {
        encoder.bytes(chunk, cells);
        if encoder.now() > LONGEST.as_micros() as f64 {
            return Err(TapError::TooLong);
        }
    }
    Ok(())
}

/// Plays files just as their `.tap` would be played.
pub(super) fn play_files(files: &[File]) -> Signal {
    let mut encoder = Encoder::default();
    encoder.idle(LEAD_IN);
    for file in files {
        encoder.bytes(&file.announcement(), HEADER_CELLS);
        encoder.bytes(&file.blocks(), file.header.baud.cells());
        encoder.idle(LEAD_OUT);
    }
    encoder.finish()
}

/// The size of the leader, header and checksum at the start of `bytes`, and the header.
fn announcement(bytes: &[u8]) -> Option<(usize, Header)> {
    let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
    let [START_OF_HEADER, header @ .., _] = *bytes[zeros..].first_chunk::<{ HEADER_SIZE + 2 }>()?
    else {
        return None;
    };
    (zeros >= SHORTEST_LEADER).then(|| (zeros + HEADER_SIZE + 2, Header::parse(header)))
}

/// Where the first leader with a good header begins.
fn next_file(bytes: &[u8]) -> Option<usize> {
    let mut zeros = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        let is_mark = byte == START_OF_HEADER && zeros >= SHORTEST_LEADER;
        if is_mark && bytes[at + 1..].get(..=HEADER_SIZE).is_some_and(file::adds_up) {
            return Some(at - zeros.min(file::LEADER_SIZE));
        }
        zeros = if byte == 0 { zeros + 1 } else { 0 };
    }
    None
}

/// The size of a file's blocks: what its header promises, unless another file cuts a block short.
fn data_size(bytes: &[u8], length: usize) -> usize {
    let promised = bytes.len().min(length + length.div_ceil(BLOCK_SIZE));
    let blocks = bytes[..promised].chunks(BLOCK_SIZE + 1);
    let good = blocks.take_while(|block| file::adds_up(block)).map(<[u8]>::len).sum();
    if good == promised {
        return promised;
    }
    next_file(&bytes[good..]).map_or(promised, |next| promised.min(good + next))
}
