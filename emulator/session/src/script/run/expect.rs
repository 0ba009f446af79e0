//! Checks a script's expectations against the machine.

use anyhow::{Context, Result};
use flipbee_core::Machine;

use super::{Run, golden};
use crate::host::failure::Unmet;
use crate::host::number::hex;
use crate::host::text;
use crate::live::sound::{Sound, ToneMeter};
use crate::live::{MemoryView, checksum, screen_checksum};
use crate::outputs::{KeptTrace, PrintLog};
use crate::script::{BytesAt, Expectation, Tone};

const PITCH_TOLERANCE: f64 = 0.02;
const LENGTH_TOLERANCE: f64 = 0.1;
const MOST_SOUNDS_SHOWN: usize = 8;
const MOST_PRINTED_SHOWN: usize = 200;

impl Run {
    /// The T-states since `timer start`.
    pub(super) fn read_timer(&self) -> Result<u64> {
        self.timer_start.and_then(|start| self.session.now().0.checked_sub(start.0)).context(
            "the timer is not running; put `timer start` before this, and after any `load state` \
             or `rewind`",
        )
    }

    pub(super) fn check(&mut self, expectation: &Expectation) -> Result<()> {
        let (host, machine) = (&self.host, self.session.machine());
        let complaint = match expectation {
            Expectation::Text(text) => (!machine.screen_text().contains(text))
                .then(|| format!("the screen does not show {text:?}")),
            Expectation::NoText(text) => machine
                .screen_text()
                .contains(text)
                .then(|| format!("the screen shows {text:?}, but should not")),
            Expectation::Printed(text) => {
                let printed = self.session.listeners.get().map(PrintLog::text).unwrap_or_default();
                let earlier = printed.chars().count().saturating_sub(MOST_PRINTED_SHOWN);
                let last: String = printed.chars().skip(earlier).collect();
                (!printed.contains(text)).then(|| match last.as_str() {
                    "" => "nothing has been printed".into(),
                    _ => format!("{text:?} has not been printed; the printout ends with {last:?}"),
                })
            }
            Expectation::Memory(wanted) => {
                let BytesAt { view, address, bytes } = wanted;
                let complaint = difference(wanted, machine);
                if complaint.is_none() {
                    view.warn_of_font(host, machine, *address, bytes.len());
                }
                complaint
            }
            Expectation::Register { name, register, value } => {
                let (found, width) =
                    (register.read(machine.registers()), register.bits() as usize / 4);
                let show = |value| {
                    if width == 0 { format!("{value}") } else { format!("{value:0width$X}h") }
                };
                (found != *value)
                    .then(|| format!("{name} holds {}, not {}", show(found), show(*value)))
            }
            Expectation::TimerAtMost(limit) => {
                let (taken, limit) = (self.read_timer()?, limit.t_states(machine));
                (taken > limit).then(|| {
                    format!("{taken} T have passed since `timer start`, but the limit is {limit} T")
                })
            }
            Expectation::Tone(tone) => {
                let sounds = ToneMeter::take_from(&mut self.session);
                let is_wanted = |&sound| is_like(sound, Some(*tone), self.session.machine());
                let is_met = !sounds.is_empty() && sounds.iter().all(is_wanted);
                (!is_met).then(|| heard(&sounds))
            }
            Expectation::Sounds(wanted) => {
                let sounds = ToneMeter::take_from(&mut self.session);
                let is_wanted = |(&sound, &tone)| is_like(sound, tone, self.session.machine());
                let is_met =
                    sounds.len() == wanted.len() && sounds.iter().zip(wanted).all(is_wanted);
                (!is_met).then(|| heard(&sounds))
            }
            Expectation::Checksum(wanted) => {
                mismatch(checksum(machine), *wanted).map(|it| format!("the machine's {it}"))
            }
            Expectation::ScreenChecksum(wanted) => mismatch(screen_checksum(machine), *wanted)
                .map(|it| format!("the screen looks different: its {it}")),
            Expectation::Trace(path) => {
                let trace = self.session.listeners.detach::<KeptTrace>().unwrap_or_default();
                golden::trace(host, &trace.lines, path, self.goldens)?
            }
            Expectation::Frame(path) => {
                golden::frame(host, &machine.next_frame(), path, self.goldens)?
            }
        };
        complaint.map_or(Ok(()), |complaint| Err(unmet(&complaint, self.session.machine())))
    }
}

fn mismatch(found: u32, wanted: u32) -> Option<String> {
    (found != wanted).then(|| format!("checksum is {found:#010X}, not {wanted:#010X}"))
}

/// What memory holds, if that is not what is wanted.
pub fn difference(wanted: &BytesAt, machine: &Machine) -> Option<String> {
    let BytesAt { view, address, bytes } = wanted;
    let found = view.read(machine, *address, bytes.len());
    (found != *bytes).then(|| {
        let memory = if *view == MemoryView::Screen { "the screen's RAM" } else { "memory" };
        let note = view.font_note(machine, *address, bytes.len());
        let note = note.map(|note| format!("\nnote: {note}")).unwrap_or_default();
        format!("{memory} at {address:04X}h holds {}, not {}{note}", hex(&found), hex(bytes))
    })
}

/// The complaint, followed by the screen in a box.
pub fn unmet(complaint: &str, machine: &Machine) -> anyhow::Error {
    Unmet(format!("{complaint}\n{}", text::boxed(&machine.screen_text()))).into()
}

/// If `wanted` is `None`, the sound must be a click.
fn is_like(sound: Sound, wanted: Option<Tone>, machine: &Machine) -> bool {
    let (Sound::Tone { hz, seconds }, Some(wanted)) = (sound, wanted) else {
        return sound == Sound::Click && wanted.is_none();
    };
    let is_near = |found: f64, wanted: f64, tolerance| (found - wanted).abs() <= wanted * tolerance;
    is_near(hz, wanted.hz, PITCH_TOLERANCE)
        && wanted.length.is_none_or(|it| is_near(seconds, it.seconds(machine), LENGTH_TOLERANCE))
}

fn heard(sounds: &[Sound]) -> String {
    let names: Vec<_> = sounds.iter().take(MOST_SOUNDS_SHOWN).map(Sound::to_string).collect();
    let list = match sounds.len() {
        0 => "no sound".into(),
        1..=MOST_SOUNDS_SHOWN => names.join(", then "),
        _ => names.join(", then ") + ", and more",
    };
    format!("since the sound was last checked or cleared, the speaker gave {list}")
}
