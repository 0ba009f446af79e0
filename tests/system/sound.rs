//! The spectrum of `--audio-out`, against that of the ideal wave.

use std::f64::consts::{PI, TAU};

use crate::support::Scratch;

const SAMPLE_RATE: f64 = 48_000.0;
const POINTS: usize = 4096;
const BIN_HZ: f64 = SAMPLE_RATE / POINTS as f64;
/// The window spreads a tone over this many bins on either side.
const SPREAD: f64 = 4.5;
/// The fundamental of a square wave between the speaker's two levels.
const FULL_TONE: f64 = 16_000.0 * 2.0 / PI;
const CLOCKS: [(&str, f64); 2] = [("pre-ic", 2_000_000.0), ("ic", 3_375_000.0)];

/// A program that holds the speaker high and low for so many T-states each.
fn pulses(high: u32, low: u32) -> String {
    let (high, low) = (delay(high - 12), delay(low - 16));
    format!(
        " org 900h\n ld bc,4002h\n ld d,0\n ld hl,again\n\
         again: out (c),b\n{high} out (c),d\n{low} jp (hl)\n"
    )
}

fn delay(t_states: u32) -> String {
    let sevens = t_states * 3 % 4;
    " ld a,0\n".repeat(sevens as usize) + &" nop\n".repeat((t_states - 7 * sevens) as usize / 4)
}

fn record(source: &str, model: &str, seconds: &str) -> Vec<i16> {
    let scratch = Scratch::new();
    scratch.assemble("sound.bee", source);
    let options = format!("--headless --model {model} --seconds {seconds} --audio-out out.wav");
    scratch.flipbee(&format!("run sound.bee --via=direct {options}")).success();
    let mut file = hound::WavReader::open(scratch.path("out.wav")).unwrap();
    assert_eq!(f64::from(file.spec().sample_rate), SAMPLE_RATE);
    file.samples().map(Result::unwrap).collect()
}

/// The amplitude in each bin of the last samples, under a Blackman-Harris window.
struct Spectrum(Vec<f64>);

impl Spectrum {
    const WINDOW: [f64; 4] = [0.35875, -0.48829, 0.14128, -0.01168];
    /// In bins.
    const NOISE_BANDWIDTH: f64 = 2.0044;

    fn of(samples: &[i16]) -> Self {
        let tail = &samples[samples.len() - POINTS..];
        let mut windowed = std::array::from_fn(|n| {
            let angle = TAU * n as f64 / POINTS as f64;
            let weight: f64 = (0..4).map(|k| Self::WINDOW[k] * (k as f64 * angle).cos()).sum();
            (f64::from(tail[n]) * weight) as f32
        });
        let scale = 2.0 / Self::WINDOW[0] / POINTS as f64;
        let bins = microfft::real::rfft_4096(&mut windowed);
        Self(bins.iter().map(|bin| f64::from(bin.norm_sqr()).sqrt() * scale).collect())
    }

    fn bins(&self) -> impl Iterator<Item = (f64, f64)> {
        self.0.iter().enumerate().map(|(bin, &amplitude)| (bin as f64 * BIN_HZ, amplitude))
    }

    fn amplitude_at(&self, hz: f64) -> f64 {
        let near = self.bins().filter(|(bin_hz, _)| (bin_hz - hz).abs() < SPREAD * BIN_HZ);
        (near.map(|(_, amplitude)| amplitude.powi(2)).sum::<f64>() / Self::NOISE_BANDWIDTH).sqrt()
    }

    /// The loudest bin that is no harmonic of `hz`, in dB from a full tone.
    fn worst_alias(&self, hz: f64) -> f64 {
        let off_harmonic = |bin_hz: f64| (bin_hz - (bin_hz / hz).round() * hz).abs();
        let others = self.bins().filter(|&(bin_hz, _)| off_harmonic(bin_hz) > SPREAD * BIN_HZ);
        20.0 * (others.map(|(_, amplitude)| amplitude).fold(0.0, f64::max) / FULL_TONE).log10()
    }
}

#[test]
fn square_waves_have_their_pitch_and_no_alias_within_60_db() {
    // From 430 Hz to 120 kHz, with several just past 24 kHz on each clock.
    let periods = [4651, 1999, 701, 409, 247, 211, 139, 137, 131, 113, 83, 81, 77, 71, 40, 28];
    let mut worst = f64::MIN;
    for (model, cpu_hz) in CLOCKS {
        for period in periods {
            let high = (period / 2).min(period - 16);
            let spectrum = Spectrum::of(&record(&pulses(high, period - high), model, "0.2"));
            let hz = cpu_hz / f64::from(period);
            if hz < 17_000.0 {
                let level = spectrum.amplitude_at(hz) / FULL_TONE;
                assert!((level - 1.0).abs() < 0.01, "{hz:.0} Hz has {level} of its level");
            }
            let alias = spectrum.worst_alias(hz);
            println!("{model}: {hz:.0} Hz: {alias:.1} dB");
            worst = worst.max(alias);
        }
    }
    assert!(worst < -60.0, "the worst alias is at {worst:.1} dB");
}

/// A sample lasts 70 T, yet one T-state more of a short pulse is heard as 3% more tone.
#[test]
fn each_edge_lands_on_its_t_state() {
    const PERIOD: u32 = 1001;
    let (model, cpu_hz) = CLOCKS[1];
    for width in 30..38 {
        let spectrum = Spectrum::of(&record(&pulses(width, PERIOD - width), model, "0.2"));
        let level = spectrum.amplitude_at(cpu_hz / f64::from(PERIOD)) / FULL_TONE;
        let heard = level.asin() / PI * f64::from(PERIOD);
        assert!((heard - f64::from(width)).abs() < 0.1, "{width} T sounds like {heard} T");
    }
}

#[test]
fn a_second_is_48_000_samples_and_a_still_speaker_falls_silent() {
    for (model, _) in CLOCKS {
        let samples = record(" org 900h\n ld a,40h\n out (2),a\n halt\n", model, "7");
        assert_eq!(samples.len(), 7 * 48_000);
        assert!(samples[..100].iter().any(|&sample| sample > 15_000));
        assert!(samples[24_000..].iter().all(|&sample| sample == 0));
    }
}
