//! The beeps, timed from the speaker's own movements.

use flipbee_core::Key;

use super::{Bee, STRIPES};
use crate::bee::{self, BOTH_CLOCKS};

pub const HIGH: Tone = Tone { hz: 1035.0, ms: 60.0 };
pub const LOW: Tone = Tone { hz: 520.0, ms: 120.0 };

#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub hz: f64,
    ms: f64,
}

impl Tone {
    /// What the speaker has played since the last call, taken as one tone.
    pub fn heard<S>(bee: &mut bee::Bee<S>) -> Option<Self> {
        let edges = bee.machine.take_speaker_edges();
        let span = (edges.last()?.at.0 - edges[0].at.0) as f64;
        let half_cycle = span / (edges.len() - 1) as f64 / bee.machine.model().cpu_hz() as f64;
        Some(Self { hz: 0.5 / half_cycle, ms: 1000.0 * half_cycle * edges.len() as f64 })
    }

    pub fn is_close_to(self, other: Self) -> bool {
        (self.hz / other.hz - 1.0).abs() < 0.01 && (self.ms / other.ms - 1.0).abs() < 0.02
    }
}

/// Keys are tested between the edges, and must not be heard.
#[test]
fn a_beep_is_steady_whatever_is_pressed_during_it() {
    for model in BOTH_CLOCKS {
        for (cap, tone) in [('X', HIGH), ('W', LOW)] {
            let mut bee = Bee::playing(model, STRIPES);
            bee.machine.take_speaker_edges();
            bee.set(cap, true);
            bee.wait_ms(35);
            bee.press(Key::SHIFT);

            let edges = bee.machine.take_speaker_edges();
            assert!(edges.len() > 100 && !edges.last().unwrap().high);
            let due = model.cpu_hz() as f64 / tone.hz / 2.0;
            for pair in edges.windows(2) {
                let half_cycle = (pair[1].at.0 - pair[0].at.0) as f64;
                assert!((half_cycle / due - 1.0).abs() < 0.03, "{model:?}: {half_cycle} of {due}");
            }
        }
    }
}
