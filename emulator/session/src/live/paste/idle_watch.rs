//! Tells when a program has done its work and is waiting for a key.

use flipbee_core::{KeyLooks, Machine};

use super::{Milliseconds, OPTIONAL_WAIT};

/// How long the screen and the disks must rest, while the keyboard is being watched.
const CALM: Milliseconds = 100;
/// How long a program that came to rest last time may go on printing.
const LONGEST_WORK: Milliseconds = 20_000;
/// How long to wait for one that did not, and may never.
const BRIEF_WAIT: Milliseconds = 500;

#[derive(Default)]
pub struct IdleWatch {
    screen: String,
    calm_since: Option<Milliseconds>,
    was_calm_last_time: bool,
    is_reading: bool,
}

impl IdleWatch {
    /// To be asked at each step of a wait, which is `age` old.
    pub fn is_idle(&mut self, age: Milliseconds, looks: KeyLooks, machine: &Machine) -> bool {
        // A program that is starting ignores a key until it has seen that key up, so we wait until
        // it tests single keys. A check for "no key at all" does not show that it is reading yet,
        // as a program that waits for the beam reads the same port.
        self.is_reading |= looks.tested_any() || age >= OPTIONAL_WAIT;
        if !self.is_reading || !(looks.tested_any() || looks.found_none()) {
            return false;
        }
        let screen = machine.screen_text();
        let disks_work = machine.model().has_disks() && machine.disks_idle_since().is_none();
        if screen != self.screen || disks_work {
            (self.screen, self.calm_since) = (screen, None);
        }
        let is_calm = age - *self.calm_since.get_or_insert(age) >= CALM;
        let is_idle =
            is_calm || age >= if self.was_calm_last_time { LONGEST_WORK } else { BRIEF_WAIT };
        if is_idle {
            (self.was_calm_last_time, self.calm_since) = (is_calm, None);
        }
        is_idle
    }
}
