//! Types text as fast as the program takes it, by watching which keys it looks at.
//!
//! Stored replays depend on the times in this module.

mod idle_watch;
mod text;

use std::collections::VecDeque;

use anyhow::{Result, bail};
use flipbee_core::{Cycle, Key, KeyLooks, Keystroke, Machine};

use super::{Edge, Input, Session};
use crate::host::failure::Unmet;
use idle_watch::IdleWatch;
pub use text::keystrokes;

/// Emulated time.
type Milliseconds = u32;

const STEP: Milliseconds = 4;
/// A program may wait this long after its first sight of a change, and then check it.
const BOUNCE: Milliseconds = 20;
/// How long to wait for a test of the keyboard that many programs make, but not all.
const OPTIONAL_WAIT: Milliseconds = 2_000;
/// The same, where a key is to be pressed again and a missed release would lose it.
const REPEATED_KEY_WAIT: Milliseconds = 10_000;
/// The paste fails if the program reads no key for this long.
const TIME_LIMIT: Milliseconds = 30_000;

#[derive(Clone, Copy)]
enum Phase {
    /// At first and after RETURN, when a busy program may take a key as an order to stop.
    Settling,
    /// SHIFT or CTRL is down ahead of its key.
    Shifting(Keystroke),
    Holding(Keystroke),
    Released(Keystroke),
}

pub struct Paste {
    strokes: VecDeque<Keystroke>,
    length: usize,
    phase: Option<Phase>,
    age: Milliseconds,
    /// The ages at which the program first looked at this phase's key, and looked again.
    looks: Vec<Milliseconds>,
    has_found_no_key: bool,
    /// How long the program took between two looks at the last key.
    period: Milliseconds,
    /// Whether it tests a key to learn of its release, rather than wait for none to be latched.
    tests_releases: bool,
    idle_watch: IdleWatch,
    down: Vec<Key>,
    next_step: Cycle,
}

impl Paste {
    pub fn new(strokes: Vec<Keystroke>) -> Self {
        Self {
            length: strokes.len(),
            phase: (!strokes.is_empty()).then_some(Phase::Settling),
            strokes: strokes.into(),
            age: 0,
            looks: Vec::new(),
            has_found_no_key: false,
            period: 0,
            tests_releases: true,
            idle_watch: IdleWatch::default(),
            down: Vec::new(),
            next_step: Cycle::default(),
        }
    }

    /// When [`Self::pursue`] next has something to do.
    pub fn next_step(&self) -> Cycle {
        self.next_step
    }

    pub fn is_done(&self) -> bool {
        self.phase.is_none()
    }

    /// How many characters have been taken, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.length - self.strokes.len(), self.length)
    }

    /// Presses or releases what is due. Fails, with its keys up, if the program is not reading.
    pub fn pursue(&mut self, session: &mut Session) -> Result<()> {
        let Some(phase) = self.phase.filter(|_| session.now() >= self.next_step) else {
            return Ok(());
        };
        let looks = session.machine_mut().take_key_looks();
        // Those before the first step may be of any age.
        let looks = if self.next_step == Cycle::default() { KeyLooks::default() } else { looks };
        let machine = session.machine();
        self.next_step = machine.now() + machine.model().cpu_hz() * u64::from(STEP) / 1000;
        self.age += STEP;
        if self.is_over(phase, looks, machine) {
            self.phase = self.after(phase);
            (self.age, self.has_found_no_key) = (0, false);
            self.looks.clear();
        } else if self.age >= TIME_LIMIT {
            self.stop(session);
            let (taken, length) = self.progress();
            bail!(Unmet(format!(
                "the program read {taken} of the {length} characters pasted, then none for {} s",
                TIME_LIMIT / 1000
            )));
        }
        self.set_keys(session);
        Ok(())
    }

    pub fn stop(&mut self, session: &mut Session) {
        self.phase = None;
        self.set_keys(session);
    }

    fn is_over(&mut self, phase: Phase, looks: KeyLooks, machine: &Machine) -> bool {
        match phase {
            Phase::Settling => self.idle_watch.is_idle(self.age, looks, machine),
            Phase::Shifting(stroke) => {
                modifiers(stroke).all(|key| looks.tested(key)) || self.age >= self.period + BOUNCE
            }
            Phase::Holding(Keystroke { key, .. }) => {
                self.note_look(looks.tested(key) || looks.latched(key));
                self.has_checked() || self.since_first_look() >= Some(OPTIONAL_WAIT)
            }
            Phase::Released(Keystroke { key, .. }) => self.has_seen_release(key, looks),
        }
    }

    fn has_seen_release(&mut self, key: Key, looks: KeyLooks) -> bool {
        self.note_look(looks.tested(key));
        self.has_found_no_key |= looks.found_none();
        let two_looks = 2 * self.period + BOUNCE;
        if let Some(since) = self.since_first_look() {
            self.tests_releases = true;
            return self.has_checked() || since >= two_looks;
        }
        let wait = match self.strokes.front() {
            None => return self.age >= two_looks,
            Some(_) if !self.tests_releases => two_looks,
            Some(next) if next.key == key => REPEATED_KEY_WAIT,
            Some(_) => OPTIONAL_WAIT,
        };
        let is_over = self.has_found_no_key && self.age >= wait.max(two_looks);
        self.tests_releases &= !is_over;
        is_over
    }

    fn note_look(&mut self, has_looked: bool) {
        if has_looked && self.looks.len() < 2 {
            self.looks.push(self.age);
        }
    }

    fn since_first_look(&self) -> Option<Milliseconds> {
        self.looks.first().map(|first| self.age - first)
    }

    fn has_checked(&self) -> bool {
        self.looks.len() == 2 && self.since_first_look() >= Some(BOUNCE)
    }

    fn after(&mut self, phase: Phase) -> Option<Phase> {
        let next = self.strokes.front().copied();
        Some(match phase {
            Phase::Shifting(stroke) => Phase::Holding(stroke),
            Phase::Holding(stroke) => {
                if let [first, second] = self.looks[..] {
                    self.period = second - first;
                }
                self.strokes.pop_front();
                Phase::Released(stroke)
            }
            Phase::Released(last) if last.key == Key::RETURN => next.and(Some(Phase::Settling))?,
            _ if modifiers(next?).next().is_some() => Phase::Shifting(next?),
            _ => Phase::Holding(next?),
        })
    }

    fn set_keys(&mut self, session: &mut Session) {
        let wanted: Vec<_> = match self.phase {
            Some(Phase::Holding(stroke)) => modifiers(stroke).chain([stroke.key]).collect(),
            Some(Phase::Shifting(stroke)) => modifiers(stroke).collect(),
            // A program that has only just seen the key has yet to test these.
            Some(Phase::Released(stroke)) if self.age == 0 => modifiers(stroke).collect(),
            _ => Vec::new(),
        };
        for &key in self.down.iter().filter(|key| !wanted.contains(key)) {
            session.apply(Input::Key(key, Edge::Up));
        }
        for &key in wanted.iter().filter(|key| !self.down.contains(key)) {
            session.apply(Input::Key(key, Edge::Down));
        }
        self.down = wanted;
    }
}

fn modifiers(stroke: Keystroke) -> impl Iterator<Item = Key> {
    [stroke.shift.then_some(Key::SHIFT), stroke.ctrl.then_some(Key::CTRL)].into_iter().flatten()
}
