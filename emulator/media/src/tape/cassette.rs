//! A signal together with the files that were found in it.

use std::iter;
use std::sync::OnceLock;
use std::time::Duration;

use super::pulse_reader::PulseReader;
use super::scan::{Contents, scan};
use super::tap::{self, TapError};
use super::{Fault, File, Recording, Signal};

/// More changes of pulse length than this, with no pause between them, are data.
const MOST_STRAY_CHANGES: usize = 16;
/// In microseconds.
const PAUSE: u64 = 100_000;

/// One side of a cassette.
#[derive(Clone, Debug, Default)]
pub struct Tape {
    signal: Signal,
    /// Decoded when first asked for, since a deck needs only the signal.
    contents: OnceLock<Contents>,
}

impl Tape {
    /// The files one after another, each followed by a second of tone.
    pub fn from_files(files: &[File]) -> Self {
        Self::from_signal(tap::play_files(files))
    }

    /// The tape that carries this signal.
    pub fn from_signal(signal: Signal) -> Self {
        Self { signal, contents: OnceLock::new() }
    }

    /// The tape that plays every byte of a `.tap` file, whether or not they make sense.
    pub fn from_tap(bytes: &[u8]) -> Result<Self, TapError> {
        tap::play(bytes).map(Self::from_signal)
    }

    /// What a deck plays.
    pub fn signal(&self) -> &Signal {
        &self.signal
    }

    /// As [`Self::signal`], without a copy.
    pub fn into_signal(self) -> Signal {
        self.signal
    }

    /// Every copy of every file whose header can be read, in order.
    pub fn recordings(&self) -> &[Recording] {
        &self.contents().recordings
    }

    /// Every damaged header and block, in order.
    pub fn faults(&self) -> &[Fault] {
        &self.contents().faults
    }

    /// A recording's file, with each damaged block taken from another copy on the tape.
    pub fn mend(&self, recording: &Recording) -> Option<File> {
        let file = recording.file();
        let is_copy = |other: &&Recording| {
            let mut header = other.file().header.clone();
            header.baud = file.header.baud;
            // Another version may have the same header, so what both have must agree.
            header.to_bytes() == file.header.to_bytes()
                && (1..=recording.blocks()).all(|number| {
                    let both = recording.good_block(number).zip(other.good_block(number));
                    both.is_none_or(|(ours, theirs)| ours == theirs)
                })
        };
        let others = if recording.is_whole() { &[] } else { self.recordings() };
        let copies: Vec<_> = iter::once(recording).chain(others.iter().filter(is_copy)).collect();
        let blocks = (1..=recording.blocks())
            .map(|number| copies.iter().find_map(|copy| copy.good_block(number)));
        Some(File {
            header: file.header.clone(),
            data: blocks.collect::<Option<Vec<_>>>()?.concat(),
        })
    }

    fn contents(&self) -> &Contents {
        self.contents.get_or_init(|| scan(PulseReader::new(&self.signal), |_| {}))
    }

    /// Where the first sound is that is neither a steady tone nor part of a recording: noise,
    /// speech, or data in a format of a program's own.
    pub fn first_unknown_sound(&self) -> Option<Duration> {
        let mut understood = self.contents().understood.iter().peekable();
        let (mut now, mut previous, mut changes) = (0, 0, Vec::new());
        for &pulse in self.signal.pulses().iter().filter(|&&pulse| pulse != 0) {
            now += u64::from(pulse);
            while understood.next_if(|&&(_, end)| end < now).is_some() {
                changes.clear();
            }
            let is_understood = understood.peek().is_some_and(|&&(start, _)| start <= now);
            if !is_understood && pulse.abs_diff(previous) > pulse.max(previous) / 3 {
                if changes.last().is_some_and(|last| now - last > PAUSE) {
                    changes.clear();
                }
                changes.push(now);
            }
            if changes.len() > MOST_STRAY_CHANGES {
                return Some(Duration::from_micros(changes[0]));
            }
            previous = pulse;
        }
        None
    }
}
