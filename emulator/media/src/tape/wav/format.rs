//! How samples are stored in a WAV file.

use std::ops::RangeInclusive;

use super::WavError;
use crate::program::word_at;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The true tag is further on.
const EXTENSIBLE: u16 = 0xFFFE;

const RATES: RangeInclusive<u32> = 8000..=384_000;
const CHANNELS: RangeInclusive<usize> = 1..=8;
const FULL_SCALE: f32 = 2_147_483_648.0;

#[derive(Clone, Copy)]
enum Encoding {
    U8,
    I16,
    I24,
    I32,
    F32,
    F64,
}

#[derive(Clone, Copy)]
pub struct Format {
    pub channels: usize,
    pub rate: u32,
    encoding: Encoding,
}

impl Format {
    /// What every player reads.
    pub const PLAIN: Self = Self { channels: 1, rate: 44_100, encoding: Encoding::I16 };

    /// Reads the format chunk that was found at `offset`.
    pub fn parse(chunk: &[u8], offset: u64) -> Result<Self, WavError> {
        let cause = "the format is cut short";
        let word = |at| word_at(chunk, at).ok_or(WavError::Header { offset, cause });
        let tag = if word(0)? == EXTENSIBLE { word(24)? } else { word(0)? };
        let channels = usize::from(word(2)?);
        let rate = u32::from(word(4)?) | u32::from(word(6)?) << 16;
        let bits = word(14)?;
        let unsupported = |what| Err(WavError::Unsupported(what));
        if !CHANNELS.contains(&channels) {
            return unsupported(format!("{channels} channels"));
        }
        // A sample may be stored in more bytes than its bits need.
        let size = (usize::from(word(12)?) / channels).max(bits.div_ceil(8).into());
        let encoding = match (tag, size) {
            (PCM, 1) => Encoding::U8,
            (PCM, 2) => Encoding::I16,
            (PCM, 3) => Encoding::I24,
            (PCM, 4) => Encoding::I32,
            (FLOAT, 4) => Encoding::F32,
            (FLOAT, 8) => Encoding::F64,
            (PCM | FLOAT, _) => return unsupported(format!("{bits}-bit samples of {size} bytes")),
            _ => return unsupported(format!("compressed sound (format {tag:04X}h)")),
        };
        if !RATES.contains(&rate) {
            return unsupported(format!("{rate} samples a second"));
        }
        Ok(Self { channels, rate, encoding })
    }

    /// The format chunk of a file of whole numbers.
    pub fn chunk(self) -> Vec<u8> {
        let word = |value: usize| (value as u16).to_le_bytes();
        let bytes_per_second = self.rate * self.frame_size() as u32;
        let parts: [&[u8]; 6] = [
            &PCM.to_le_bytes(),
            &word(self.channels),
            &self.rate.to_le_bytes(),
            &bytes_per_second.to_le_bytes(),
            &word(self.frame_size()),
            &word(8 * self.sample_size()),
        ];
        parts.concat()
    }

    fn sample_size(self) -> usize {
        match self.encoding {
            Encoding::U8 => 1,
            Encoding::I16 => 2,
            Encoding::I24 => 3,
            Encoding::I32 | Encoding::F32 => 4,
            Encoding::F64 => 8,
        }
    }

    /// The bytes of one sample of every channel.
    pub fn frame_size(self) -> usize {
        self.channels * self.sample_size()
    }

    /// Replaces `samples` with those in `bytes`, on a scale of -1 to 1.
    pub fn decode(self, bytes: &[u8], samples: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], out: &mut Vec<f32>, value: impl Fn([u8; N]) -> f32) {
            out.extend(bytes.as_chunks().0.iter().map(|&sample| value(sample)));
        }
        let whole = |bytes| i32::from_le_bytes(bytes) as f32 / FULL_SCALE;
        // Some programs store floats on the scale of whole numbers. Nothing is larger, or NaN.
        let float = |value: f32| if value.abs() <= FULL_SCALE { value } else { 0.0 };
        samples.clear();
        match self.encoding {
            Encoding::U8 => each(bytes, samples, |[a]| whole([0, 0, 0, a ^ 0x80])),
            Encoding::I16 => each(bytes, samples, |[a, b]| whole([0, 0, a, b])),
            Encoding::I24 => each(bytes, samples, |[a, b, c]| whole([0, a, b, c])),
            Encoding::I32 => each(bytes, samples, whole),
            Encoding::F32 => each(bytes, samples, |bytes| float(f32::from_le_bytes(bytes))),
            Encoding::F64 => each(bytes, samples, |bytes| float(f64::from_le_bytes(bytes) as f32)),
        }
    }

    /// Adds a sample to every channel.
    pub fn encode(self, sample: f32, bytes: &mut Vec<u8>) {
        let whole = ((sample * FULL_SCALE) as i32).to_le_bytes();
        for _ in 0..self.channels {
            match self.encoding {
                Encoding::U8 => bytes.push(whole[3] ^ 0x80),
                Encoding::I16 => bytes.extend(&whole[2..]),
                Encoding::I24 => bytes.extend(&whole[1..]),
                Encoding::I32 => bytes.extend(whole),
                Encoding::F32 => bytes.extend(sample.to_le_bytes()),
                Encoding::F64 => bytes.extend(f64::from(sample).to_le_bytes()),
            }
        }
    }
}
