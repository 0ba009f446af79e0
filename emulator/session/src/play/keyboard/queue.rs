//! Spaces out key and joystick edges in emulated time, so that a program which looks once a
//! frame sees every press, once and in order, however fast they were made.

use std::collections::VecDeque;
use std::time::Duration;

use flipbee_core::{Key, Stick};

use crate::live::{Edge, Input};
use crate::play::event::{HostKey, Switch};

/// The least time that a key stays down, and stays up before it is pressed again.
const HOLD: Duration = Duration::from_millis(40);

/// The least time between a release, or a change of SHIFT or CTRL, and the next key.
const SETTLE: Duration = Duration::from_millis(20);

/// How long a key waits for the one before to be released. After that, both are meant to be down.
const ROLLOVER: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
}

impl Modifiers {
    fn keys(self) -> [(Key, bool); 2] {
        [(Key::SHIFT, self.shift), (Key::CTRL, self.ctrl)]
    }
}

/// A key, and how SHIFT and CTRL must stand when it goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub key: Key,
    pub modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Stroke),
    Stick(Stick),
}

impl Control {
    fn input(self, edge: Edge) -> Input {
        match self {
            Self::Key(stroke) => Input::Key(stroke.key, edge),
            Self::Stick(stick) => Input::Stick(stick, edge),
        }
    }

    fn stroke(self) -> Option<Stroke> {
        match self {
            Self::Key(stroke) => Some(stroke),
            Self::Stick(_) => None,
        }
    }

    fn is_same_switch(self, other: Self) -> bool {
        self.input(Edge::Down) == other.input(Edge::Down)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Key(HostKey),
    Pad(Switch),
}

#[derive(Clone, Copy)]
struct Press {
    control: Control,
    /// What holds it down, until that is released.
    holder: Option<Holder>,
}

#[derive(Clone, Copy)]
enum Waiting {
    Press(Press),
    /// The host's own Shift and Ctrl changed.
    Modifiers(Modifiers),
}

struct Down {
    press: Press,
    since: Duration,
    earliest_release: Duration,
    /// Whether its character needs SHIFT or CTRL to differ from the host's.
    overrides_host: bool,
}

#[derive(Default)]
pub struct Queue {
    now: Duration,
    waiting: VecDeque<Waiting>,
    down: Vec<Down>,
    /// What was released too lately to be pressed again, and when.
    resting: Vec<(Control, Duration)>,
    /// The host's modifiers as of the front of the queue, and as of its back.
    host: Modifiers,
    latest_host: Modifiers,
    machine: Modifiers,
    next_key_at: Duration,
    next_modifiers_at: Duration,
    edges: Vec<Input>,
}

impl Queue {
    /// Presses a control until `holder` is let go.
    pub fn hold(&mut self, holder: Holder, control: Control) {
        self.waiting.push_back(Waiting::Press(Press { control, holder: Some(holder) }));
    }

    pub fn tap(&mut self, control: Control) {
        self.waiting.push_back(Waiting::Press(Press { control, holder: None }));
    }

    pub fn let_go(&mut self, holder: Holder) {
        let waiting = self.waiting.iter_mut().filter_map(|waiting| match waiting {
            Waiting::Press(press) => Some(press),
            Waiting::Modifiers(_) => None,
        });
        for press in waiting.chain(self.down.iter_mut().map(|down| &mut down.press)) {
            press.holder.take_if(|key| *key == holder);
        }
    }

    pub fn set_modifiers(&mut self, host: Modifiers) {
        if std::mem::replace(&mut self.latest_host, host) != host {
            self.waiting.push_back(Waiting::Modifiers(host));
        }
    }

    /// As [`Self::set_modifiers`], but only releases.
    pub fn release_modifiers(&mut self, host: Modifiers) {
        let Modifiers { shift, ctrl } = self.latest_host;
        self.set_modifiers(Modifiers { shift: shift && host.shift, ctrl: ctrl && host.ctrl });
    }

    /// Drops all that is down or waiting, with no edges for it.
    pub fn clear(&mut self) {
        *self = Self { now: self.now, ..Self::default() };
    }

    /// The presses that have been passed on and not yet released.
    pub fn held_inputs(&self) -> Vec<Input> {
        let modifiers = self.machine.keys().into_iter().filter(|&(_, on)| on);
        (modifiers.map(|(key, _)| Input::Key(key, Edge::Down)))
            .chain(self.down.iter().map(|down| down.press.control.input(Edge::Down)))
            .collect()
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    /// Notes that emulated time has passed.
    pub fn pass(&mut self, time: Duration) {
        self.now += time;
    }

    pub fn backlog(&self) -> usize {
        self.waiting.len()
    }

    /// Whether there are edges that wait only for time to pass.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || self.down.iter().any(|down| down.press.holder.is_none())
    }

    /// The edges that are due now.
    pub fn due(&mut self) -> Vec<Input> {
        self.resting.retain(|&(_, since)| self.now < since + HOLD);
        self.release();
        while self.waiting.front().copied().is_some_and(|next| self.try_to_start(next)) {
            self.waiting.pop_front();
        }
        if self.waiting.is_empty() && !self.down.iter().any(|down| down.overrides_host) {
            self.shift_to(self.host);
        }
        std::mem::take(&mut self.edges)
    }

    fn release(&mut self) {
        let now = self.now;
        let is_over = |down: &Down| down.press.holder.is_none() && now >= down.earliest_release;
        while let Some(index) = self.down.iter().position(is_over) {
            let control = self.down.remove(index).press.control;
            self.edges.push(control.input(Edge::Up));
            self.resting.push((control, now));
            self.next_key_at = now + SETTLE;
            if control.stroke().is_some() {
                // A program that stays with one key until its release has yet to see later ones.
                self.down[index..].iter_mut().for_each(|later| later.earliest_release = now + HOLD);
            }
        }
    }

    fn try_to_start(&mut self, next: Waiting) -> bool {
        match next {
            Waiting::Modifiers(host) => self.try_modifiers(host),
            Waiting::Press(press) => self.try_press(press),
        }
    }

    fn try_modifiers(&mut self, host: Modifiers) -> bool {
        if self.is_rolling_over() || self.now < self.next_modifiers_at {
            return false;
        }
        self.host = host;
        // A key that is already waiting sets the modifiers itself, perhaps the other way.
        let key_follows = matches!(self.waiting.get(1), Some(Waiting::Press(press)) if press.control.stroke().is_some());
        if !key_follows && !self.down.iter().any(|down| down.overrides_host) && self.shift_to(host)
        {
            self.next_modifiers_at = self.now + HOLD;
        }
        true
    }

    fn try_press(&mut self, press: Press) -> bool {
        let Press { control, .. } = press;
        if let Some(index) = self.obstacle(control) {
            self.down[index].press.holder = None;
            return false;
        }
        if let Some(stroke) = control.stroke() {
            if self.is_rolling_over() {
                return false;
            }
            self.shift_to(stroke.modifiers);
        }
        let resting = self.resting.iter().any(|&(other, _)| other.is_same_switch(control));
        let releasing = self.down.iter().any(|down| down.press.holder.is_none());
        if resting || releasing || self.now < self.next_key_at {
            return false;
        }
        self.edges.push(control.input(Edge::Down));
        self.down.push(Down {
            press,
            since: self.now,
            earliest_release: self.now + HOLD,
            overrides_host: control.stroke().is_some_and(|stroke| stroke.modifiers != self.host),
        });
        true
    }

    /// Whether a key is down that is about to be released, or may yet prove to be.
    fn is_rolling_over(&self) -> bool {
        self.keys_down()
            .any(|(down, _)| down.press.holder.is_none() || self.now < down.since + ROLLOVER)
    }

    /// Something that must be released, though it is still held, before `control` is pressed.
    fn obstacle(&self, control: Control) -> Option<usize> {
        let clashes = |held: Control| {
            let both = held.stroke().zip(control.stroke());
            held.is_same_switch(control)
                || both
                    .is_some_and(|(_, new)| new.modifiers != self.machine || self.would_ghost(new))
        };
        self.down.iter().position(|down| clashes(down.press.control))
    }

    /// The matrix has no diodes: three corners of a rectangle close the fourth.
    fn would_ghost(&self, stroke: Stroke) -> bool {
        let modifiers =
            stroke.modifiers.keys().into_iter().filter_map(|(key, on)| on.then_some(key));
        let keys = self.keys_down().map(|(_, held)| held.key).chain(modifiers).chain([stroke.key]);
        let places: Vec<_> = keys.map(|key| (key.index() / 8, key.index() % 8)).collect();
        places.iter().any(|&(column, row)| {
            places.iter().any(|&other| other.0 == column && other.1 != row)
                && places.iter().any(|&other| other.1 == row && other.0 != column)
        })
    }

    fn keys_down(&self) -> impl Iterator<Item = (&Down, Stroke)> {
        self.down.iter().filter_map(|down| Some((down, down.press.control.stroke()?)))
    }

    /// Sets the machine's SHIFT and CTRL, and says whether that changed them.
    fn shift_to(&mut self, wanted: Modifiers) -> bool {
        let old = std::mem::replace(&mut self.machine, wanted);
        for ((key, on), (_, was_on)) in wanted.keys().into_iter().zip(old.keys()) {
            if on != was_on {
                self.edges.push(Input::Key(key, if on { Edge::Down } else { Edge::Up }));
                self.next_key_at = self.now + SETTLE;
            }
        }
        old != wanted
    }
}
