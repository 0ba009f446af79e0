//! Turns what happens on the host's keyboard into the MicroBee's keys and joystick.
//!
//! Keys usually go by character: the MicroBee gets the key and shifts that make what the host's
//! layout made. A key-down tells how long to hold it.

mod bindings;
mod queue;
#[cfg(test)]
mod tests;

use std::time::Duration;

use flipbee_core::Key;

use super::event::{ALT, Chord, Event, HostKey, Switch};
use queue::{Control, Holder, Modifiers, Queue};

/// No host starts to repeat a key sooner than this, and no finger repeats one as fast as that.
const SHORTEST_REPEAT_DELAY: Duration = Duration::from_millis(180);
const LONGEST_REPEAT_PERIOD: Duration = Duration::from_millis(75);

/// How many taps may wait before the host's repeats of them are dropped.
const REPEAT_BACKLOG: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum KeyMode {
    #[default]
    Character,
    Position,
}

/// What the player wants of the arrow keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ArrowMode {
    /// Whatever suits the program that is running.
    #[default]
    Automatic,
    Joystick,
    CursorKeys,
}

/// What the arrow keys work. Keys are listed as up, down, left and right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrows {
    #[default]
    Joystick,
    Keys([Key; 4]),
    /// Each is pressed with CTRL.
    ControlKeys([Key; 4]),
}

/// Who gets the keys that are no hotkeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hearing {
    Machine,
    /// The machine gets only the releases.
    Nobody,
}

#[derive(Default)]
pub struct Keyboard {
    pub mode: KeyMode,
    pub arrow_mode: ArrowMode,
    pub arrows: Arrows,
    /// The keys that a gamepad presses, if it is not to work the joystick.
    pub pad_keys: Option<[Key; 4]>,
    /// What the machine has yet to get, and what it has down.
    pub queue: Queue,
    held: Vec<HostKey>,
    last_tap: Option<Tap>,
}

/// A character that came with no key-down, and so will have no key-up.
struct Tap {
    character: char,
    at: Duration,
    repeating: bool,
}

impl Keyboard {
    /// Takes an event. For a key that has just gone down it gives the chord, and if that is no
    /// hotkey, the caller passes the event on to [`Self::press`].
    pub fn take(&mut self, event: Event, hearing: Hearing) -> Option<Chord> {
        let is_heard = hearing == Hearing::Machine;
        match event {
            // The host is repeating it. MicroBee programs do their own repeating.
            Event::Down(key, _) if self.holds(key) => {}
            Event::Down(key, _) => {
                self.held.push(key);
                self.follow_modifiers(hearing);
                return self.chord(key);
            }
            Event::Up(key) => self.key_up(key, hearing),
            Event::Character(character) if is_heard => self.tap(character),
            Event::FocusLost => {
                self.held.clone().into_iter().for_each(|key| self.key_up(key, hearing));
            }
            Event::Pad(switch, closed) => self.take_switch(switch, closed && is_heard),
            Event::Character(_) | Event::Point(_) | Event::Click(_) => {}
        }
        None
    }

    /// Has the machine hold what a key stands for, until the key is released.
    pub fn press(&mut self, event: Event, hearing: Hearing) {
        if let (Event::Down(key, character), Hearing::Machine) = (event, hearing)
            && !self.is_desktop_shortcut()
            && let Some(control) =
                bindings::control(key, character, self.modifiers(), self.arrows, self.mode)
        {
            self.queue.hold(Holder::Key(key), control);
        }
    }

    /// The chord that a key would make with the modifiers that are down.
    fn chord(&self, key: HostKey) -> Option<Chord> {
        if self.is_desktop_shortcut() {
            self.holds(ALT.0).then_some(Chord::Alt(key))
        } else if self.modifiers().ctrl && matches!(key, HostKey::Cap(_)) {
            Some(Chord::Ctrl(key))
        } else {
            Some(Chord::Plain(key))
        }
    }

    /// A gamepad's switch is spaced out like a key.
    fn take_switch(&mut self, switch: Switch, closed: bool) {
        let control = bindings::pad_control(switch, self.pad_keys, self.modifiers());
        self.queue.let_go(Holder::Pad(switch));
        if closed {
            self.queue.hold(Holder::Pad(switch), control);
        }
    }

    /// Whether the last key of a chord is still down, though Alt or Ctrl may not be.
    pub fn holds_key_of(&self, chord: Chord) -> bool {
        let (Chord::Plain(key) | Chord::Alt(key) | Chord::Ctrl(key)) = chord;
        self.holds(key)
    }

    fn key_up(&mut self, key: HostKey, hearing: Hearing) {
        self.held.retain(|&held| held != key);
        self.queue.let_go(Holder::Key(key));
        self.follow_modifiers(hearing);
    }

    fn follow_modifiers(&mut self, hearing: Hearing) {
        match hearing {
            Hearing::Machine => self.queue.set_modifiers(self.modifiers()),
            Hearing::Nobody => self.queue.release_modifiers(self.modifiers()),
        }
    }

    /// The host repeats a held key faster than taps can be passed on, so its repeats are thinned
    /// out, or they would go on long after the key was released.
    fn tap(&mut self, character: char) {
        let at = self.queue.now();
        let before = self.last_tap.take().filter(|tap| tap.character == character);
        let repeating = before.is_some_and(|tap| match at - tap.at {
            gap if gap <= LONGEST_REPEAT_PERIOD => tap.repeating,
            gap => gap >= SHORTEST_REPEAT_DELAY,
        });
        self.last_tap = Some(Tap { character, at, repeating });
        if self.is_desktop_shortcut() || (repeating && self.queue.backlog() >= REPEAT_BACKLOG) {
            return;
        }
        if let Some(stroke) = bindings::stroke(character, self.modifiers()) {
            self.queue.tap(Control::Key(stroke));
        }
    }

    fn modifiers(&self) -> Modifiers {
        Modifiers {
            shift: self.holds(HostKey::LeftShift) || self.holds(HostKey::RightShift),
            // Windows reports AltGr as the left Ctrl with the right Alt.
            ctrl: self.holds(HostKey::LeftCtrl) && !self.holds(HostKey::RightAlt),
        }
    }

    /// Alt+Tab and the like are not for the machine. On a Mac, though, Option makes characters.
    pub fn is_desktop_shortcut(&self) -> bool {
        self.holds(HostKey::LeftSuper)
            || self.holds(HostKey::RightSuper)
            || (self.holds(HostKey::LeftAlt) && !cfg!(target_os = "macos"))
    }

    fn holds(&self, key: HostKey) -> bool {
        self.held.contains(&key)
    }
}
