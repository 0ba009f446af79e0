//! What a person does at a front end, in terms that belong to no window system.

use std::fmt;

use flipbee_core::Stick;

use crate::picture::Spot;

/// A key of the host's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostKey {
    /// A letter, digit, mark or the space bar, by what it types unshifted on a US keyboard.
    Cap(char),
    /// F1 is `Function(1)`.
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    Tab,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Pause,
    CapsLock,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
    LeftSuper,
    RightSuper,
    /// Any other, by a number of the front end's choosing. It counts only for what it types.
    Other(u32),
}

/// What a gamepad can work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Stick(Stick),
    /// RETURN, with which most games start.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key went down or is being repeated, with the character that it made.
    Down(HostKey, Option<char>),
    Up(HostKey),
    /// A character whose key is not known, as from a dead key or a phone's keyboard.
    Character(char),
    /// No release will be reported for the keys that are down.
    FocusLost,
    /// A gamepad's switch closed (true) or opened.
    Pad(Switch, bool),
    /// The pointer moved onto this dot, or left the picture.
    Point(Option<Spot>),
    /// A click or a tap on the picture.
    Click(Spot),
}

/// The keys of a hotkey.
///
/// The MicroBee has no function keys and no Alt, so most chords can mean nothing to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Plain(HostKey),
    Alt(HostKey),
    /// The machine has these too, so it gets them whenever their action is not available.
    Ctrl(HostKey),
}

/// The key of [`Chord::Alt`], and its name. On a Mac, Option makes characters, so it is Command.
pub const ALT: (HostKey, &str) =
    if cfg!(target_os = "macos") { (HostKey::LeftSuper, "Cmd") } else { (HostKey::LeftAlt, "Alt") };

impl HostKey {
    /// Whether a character that was reported just after this key went down can have come from it.
    pub fn can_make(self, character: char) -> bool {
        use HostKey::{Backspace, Cap, Delete, End, Enter, Escape, Other, Pause, Tab};
        match self {
            Cap(_) | Other(_) => true,
            Enter | Escape | Backspace | Tab | Delete | End | Pause => character.is_ascii_control(),
            _ => false,
        }
    }
}

impl fmt::Display for HostKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cap(cap) => write!(formatter, "{}", cap.to_ascii_uppercase()),
            Self::Function(number) => write!(formatter, "F{number}"),
            other => write!(formatter, "{other:?}"),
        }
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(key) => write!(formatter, "{key}"),
            Self::Alt(key) => write!(formatter, "{}+{key}", ALT.1),
            Self::Ctrl(key) => write!(formatter, "Ctrl+{key}"),
        }
    }
}
