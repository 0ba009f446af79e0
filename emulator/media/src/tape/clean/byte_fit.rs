//! Finds the start and the speed that make the clearest byte of a stretch of sound.
//!
//! All of a byte's changes of tone have a say in its timing, so noise on the start bit alone
//! cannot throw it.

use std::array;

use super::track::Track;
use super::tuning::{Tones, Tuning, WINDOW};
use crate::tape::frame::{self, BITS, Cells};

/// The sound is measured at this many points in each bit.
const GRID: usize = 10;
/// Points that are measured: a bit before the edge, the byte, and room for it to be late or slow.
const POINTS: usize = (BITS + 4) * GRID;
/// The points at which the byte may begin. The edge is at `GRID`.
const STARTS: std::ops::RangeInclusive<usize> = GRID..=2 * GRID + 4;
/// The lengths that are tried, relative to the expected, and the penalty for departing from it.
const STRETCHES: [f32; 9] = [0.0, -0.015, 0.015, -0.03, 0.03, -0.045, 0.045, -0.06, 0.06];
const STIFFNESS: f32 = 300.0;
/// The bonus for a byte that begins just when it is due, and the points over which that fades.
const PUNCTUALITY: f32 = 0.3;
const GRACE: f32 = 5.0;
/// A bit that leans this far is certain. More would let the ripple of a steady tone sway the fit.
const CERTAIN: f32 = 0.7;
/// The weight of the bits on either side of the pause that a writer may make between bytes.
const BESIDE_PAUSE: f32 = 0.3;
/// A bit this much weaker than expected is a hole.
const HOLE: f32 = 0.04;
/// The share of the sound that is in the right tone: for a byte to count, and to learn from it.
const SOUND: f32 = 0.62;
const CLEAR: f32 = 0.72;

pub struct ByteFit {
    pub value: u8,
    /// Where it begins and how long a bit lasts, in samples.
    pub start: f64,
    pub bit: f64,
    /// The strength of each tone while it sounded.
    pub tones: Tones,
    /// The share of the sound that was in the right tone.
    pub purity: f32,
    pub is_sound: bool,
    pub is_clear: bool,
}

impl ByteFit {
    /// The byte that begins within a bit after the sample `edge`, if one does.
    /// It is `due` if it follows another.
    pub fn near(
        track: &Track,
        tuning: &Tuning,
        cells: Cells,
        edge: f64,
        due: Option<f64>,
    ) -> Option<Self> {
        let step = tuning.cell * cells as f32 / GRID as f32;
        let origin = (edge - f64::from(step) * GRID as f64).round();
        let heard = listen(track, tuning, cells, origin as isize, step);
        let leans = heard.map(|tones| tuning.lean(tones).clamp(-CERTAIN, CERTAIN));

        let due = due.map_or(f32::MAX, |due| (due - origin) as f32 / step);
        let bonus = |start| PUNCTUALITY * (1.0 - (start as f32 - due).abs() / GRACE).max(0.0);

        let (mut best, mut first, mut stretch) = (f32::MIN, 0, 0.0);
        for trial in STRETCHES {
            let offsets = offsets(trial);
            for start in STARTS {
                let [start_bit, data @ .., stop, last] = offsets.map(|at| leans[start + at]);
                let framing = stop - start_bit + BESIDE_PAUSE * (leans[start - GRID] + last);
                let clarity: f32 = data.iter().map(|lean| lean.abs()).sum();
                let score = framing + clarity + bonus(start) - STIFFNESS * trial * trial;
                if score > best {
                    (best, first, stretch) = (score, start, trial);
                }
            }
        }
        if leans[first] >= 0.0 {
            return None;
        }

        // The last stop bit is left out, since a recording may end in it.
        let [points @ .., _] = offsets(stretch).map(|at| first + at);
        let (mut bits, mut sums) = (1u16 << (BITS - 1), Tones::default());
        let (mut right, mut total, mut weakest) = (0.0, 0.0, f32::MAX);
        for (bit, point) in points.into_iter().enumerate() {
            let Tones { low, high } = tuning.relative(heard[point]);
            if leans[point] > 0.0 {
                bits |= 1 << bit;
                sums.high += heard[point].high;
                right += high;
            } else {
                sums.low += heard[point].low;
                right += low;
            }
            total += low + high;
            weakest = weakest.min(low + high);
        }
        let (value, is_framed) = frame::unpack(bits);
        let ones = (bits.count_ones() - 1).max(1) as f32;
        let is_sound = is_framed && weakest > HOLE && right > SOUND * total;
        Some(Self {
            value,
            start: (origin + f64::from(step) * first as f64).max(0.0),
            bit: f64::from(step * (1.0 + stretch)) * GRID as f64,
            tones: Tones { low: sums.low / (points.len() as f32 - ones), high: sums.high / ones },
            purity: right / total,
            is_sound,
            is_clear: is_sound && right > CLEAR * total,
        })
    }
}

/// The points at which the bits of a byte begin, counted from its start.
fn offsets(stretch: f32) -> [usize; BITS] {
    array::from_fn(|bit| ((bit * GRID) as f32 * (1.0 + stretch) + 0.5) as usize)
}

/// The tones in the bit that would begin at each point. Points are `step` samples apart.
fn listen(
    track: &Track,
    tuning: &Tuning,
    cells: Cells,
    origin: isize,
    step: f32,
) -> [Tones; POINTS] {
    let mut sound = vec![0.0; (POINTS as f32 * step) as usize + WINDOW + 1];
    track.copy(origin, &mut sound);
    let detector = tuning.detector();
    let in_cell: [Tones; POINTS] =
        array::from_fn(|point| detector.hear(&sound[(point as f32 * step + 0.5) as usize..]));

    // The cells that lie wholly in a bit.
    let count = GRID - GRID.div_ceil(cells) + 1;
    array::from_fn(|point| {
        let within = &in_cell[point..POINTS.min(point + count)];
        let mean = |tone: fn(&Tones) -> f32| within.iter().map(tone).sum::<f32>() / count as f32;
        Tones { low: mean(|tones| tones.low), high: mean(|tones| tones.high) }
    })
}
