//! What a player needs of its front end.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::action::{Page, Purpose};
use super::playback;
use super::settings::{Change, Settings};
use crate::host::{Console, Host, Note};
use crate::launch::{self, Found, Launched};
use crate::script::{Replay, Run};

/// What a player can ask of its front end directly. What can wait is a [`Request`].
pub trait Frontend {
    /// A steady clock, which may count from any moment.
    fn now(&self) -> Duration;

    /// Makes a run, as [`start_plainly`] does, and lends its coach a thinker.
    fn start(
        &mut self,
        host: &Host,
        options: &launch::Options,
        occasion: Occasion,
    ) -> Result<(Run, Found)>;

    /// Where states and the like are kept, among the host's files.
    fn data_folder(&self) -> Option<PathBuf>;

    /// Whether it will call [`super::Player::reload`] when the program's file changes.
    fn is_watching(&self) -> bool {
        false
    }

    /// How long ago a file was written, if that is known.
    fn age(&self, _path: &Path) -> Option<Duration> {
        None
    }
}

/// Why a run is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// It is the run that the front end asked for, as after [`super::Player::reload`].
    Reload,
    /// The person has chosen another.
    Choice,
}

/// What a player leaves for the front end to do when it can.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Show(Page),
    /// Ask for a file, and pass it to [`super::Player::open`].
    Choose(Purpose),
    /// Ask which of an archive's programs to run, for [`super::Player::open_member`].
    ChooseMember(PathBuf, Vec<String>),
    /// Pass the clipboard's text to [`super::Player::paste`].
    ReadClipboard,
    WriteClipboard(String),
    /// Store a setting for later runs.
    Keep(Change),
    FullScreen(bool),
    Quit,
}

/// A run with no outputs, and with no script unless it is of a replay.
pub fn start_plainly(host: &Host, options: &launch::Options, seed: u64) -> Result<(Run, Found)> {
    if Replay::is_at(options.what()) {
        return playback::start(host, options);
    }
    let Launched { session, found } = launch::start(host, &options.attended_if(true), seed)?;
    Ok((Run::new(host, session, None), found))
}

/// The host and the settings of a player, which its first run needs too.
pub struct Setup {
    /// Its notes also become the player's notices.
    pub host: Host,
    pub settings: Settings,
    pub(super) notes: Notes,
}

pub(super) type Notes = Rc<RefCell<Vec<Note>>>;

impl Setup {
    pub fn new(host: &Host, settings: Settings) -> Self {
        let notes = Notes::default();
        let host = host.with_console(NoteCopier { host: host.clone(), notes: notes.clone() });
        Self { host, settings, notes }
    }

    /// Fills in what the options leave to the settings.
    pub fn complete(&self, options: &mut launch::Options) {
        options.phosphor.get_or_insert(self.settings.phosphor);
        options.media.usual_roms.clone_from(&self.settings.roms);
    }
}

struct NoteCopier {
    host: Host,
    notes: Notes,
}

impl Console for NoteCopier {
    fn note(&self, note: Note) {
        self.notes.borrow_mut().push(note.clone());
        match note {
            Note::News(text) => self.host.tell(text),
            Note::Remark(text) => self.host.note(text),
        }
    }

    fn print(&self, text: &str) -> Result<()> {
        self.host.print(text)
    }
}
