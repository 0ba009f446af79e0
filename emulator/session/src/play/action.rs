//! What a person can have the emulator do, as opposed to the machine.

use flipbee_core::{DeckButton, Drive, PakNumber};

use super::hardware;
use super::keyboard::{ArrowMode, KeyMode};
use crate::coach::Aid;
use crate::launch::RomName;
use crate::picture::Phosphor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Has the front end show something of its own.
    Show(Page),
    /// Closes a failure's panel, stops a paste or hides the coach: the first that applies.
    Dismiss,
    Quit,

    /// Has the front end ask for a file.
    Choose(Purpose),
    /// Starts a built-in program or a prompt, by its name in the catalogue.
    Start(&'static str),
    /// Opens one of the recent files. The latest is 0.
    Reopen(usize),
    /// Starts the present program again from power-on.
    Restart,
    /// Restarts with an option of the hardware set to a value, or left out.
    Hardware(&'static str, Option<&'static str>),
    RemoveRoms,
    RemovePaks,

    SaveState,
    LoadState,
    /// Chooses the slot for those two.
    Slot(u8),
    /// Goes back for as long as its hotkey is held, or else by a few seconds.
    Rewind,
    Screenshot,
    Gif,
    /// Starts or ends a replay of what the person does.
    Record,
    Copy,
    Paste,

    Pause,
    Turbo,
    Reset,
    Deck(DeckButton),

    Aid(Aid),
    /// Deals a board of Flip that takes so many moves at best.
    FlipWithPar(u8),
    /// Copies Flip's deal, as text.
    CopyDeal,
    Coach,
    Demonstrate,

    Mute,
    Louder,
    Softer,
    Keys(KeyMode),
    NextKeys,
    Arrows(ArrowMode),
    Phosphor(Phosphor),
    NextPhosphor,
    FullScreen,
    WholeDots,
    StatusLine,
}

/// What a front end shows in a way of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menus,
    Programs,
    Slots,
    /// Asks for text for [`super::Player::deal_flip`].
    Deal,
    Records,
    Help,
    About,
}

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Run,
    Tape,
    Disk(Drive),
    Rom(RomName),
    Pak(PakNumber),
}

impl Purpose {
    /// What to ask the person for.
    pub fn request(self) -> String {
        match self {
            Self::Run => "Open a program, tape, disk or state".into(),
            Self::Tape => "Insert a tape".into(),
            Self::Disk(drive) => format!("Insert a disk in drive {drive:?}"),
            Self::Rom(rom) => format!("Fit your own {} ROM", hardware::label_of_value(rom)),
            Self::Pak(socket) => format!("Fit a PAK in socket {}", socket.get()),
        }
    }
}

impl Action {
    /// Whether it ends the run and starts another.
    pub(super) fn replaces_run(self) -> bool {
        match self {
            Self::Choose(purpose) => !matches!(purpose, Purpose::Tape | Purpose::Disk(_)),
            Self::Show(page) => page == Page::Programs,
            Self::Start(_) | Self::Reopen(_) | Self::Restart | Self::Hardware(..) => true,
            Self::RemoveRoms | Self::RemovePaks => true,
            _ => false,
        }
    }

    /// Whether it would take a replay off its course.
    pub(super) fn changes_machine(self) -> bool {
        match self {
            Self::Choose(_) | Self::Deck(_) | Self::Paste | Self::Reset => true,
            Self::LoadState | Self::Rewind => true,
            Self::Aid(_) | Self::FlipWithPar(_) | Self::Demonstrate => true,
            _ => self.replaces_run(),
        }
    }
}
