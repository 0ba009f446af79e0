//! Changing the program, the machine, the tape or a disk.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use flipbee_core::PakNumber;

use super::Player;
use crate::formats::FileKind;
use crate::formats::archive::SeveralPrograms;
use crate::formats::catalogue::{self, Prompt};
use crate::host::{EntryKind, Host, paths};
use crate::launch::{Options, RomName};
use crate::live::Session;
use crate::outputs::{self, PrinterFile, Printout, disks};
use crate::play::action::{Action, Purpose};
use crate::play::frontend::{Frontend, Occasion, Request};
use crate::play::hardware;
use crate::play::recent::RecentFiles;
use crate::play::settings::Change;
use crate::play::slots::Slots;

const NOT_OPENED: &str = "That cannot be opened";

/// Where a run came from, so that it can be started again or replaced.
pub struct Origin {
    pub options: Options,
    /// `None` for what is built in, and for a file that could not be started.
    pub kind: Option<FileKind>,
    /// Whether a failure of the run is shown in a panel. Otherwise it ends the playing.
    pub outlives_failure: bool,
}

/// The files and folders that the player remembers between actions.
pub struct Places {
    pub slots: Slots,
    pub recent: RecentFiles,
    /// Where the next search for a file starts.
    pub folder: PathBuf,
    pub tape: Option<PathBuf>,
    /// The GIF that an action started.
    pub gif: Option<PathBuf>,
}

impl Places {
    pub fn new(host: &Host, frontend: &dyn Frontend, session: &Session) -> Self {
        Self {
            slots: Slots::of(host, frontend.data_folder(), session.presentation.title.as_ref()),
            recent: RecentFiles::load(host, frontend.data_folder()),
            folder: ".".into(),
            tape: None,
            gif: None,
        }
    }
}

impl Player {
    /// Takes the file that [`Request::Choose`] asked for, or one that was dropped. If it cannot be
    /// used, the machine goes on as it was.
    pub fn open(&mut self, purpose: Purpose, path: &Path) {
        if let Some(refusal) = self.refusal(Action::Choose(purpose)) {
            return self.say(refusal);
        }
        if !catalogue::has(path) {
            let is_folder = self.host.is(EntryKind::Folder, path);
            self.places.folder = if is_folder { path } else { paths::folder_of(path) }.into();
        }
        if let Err(error) = self.try_to_open(purpose, path) {
            self.report_unopened(path, &error);
        }
    }

    pub fn open_member(&mut self, archive: &Path, member: &str) {
        let Ok(old) = self.options() else { return };
        // If the front end asked for this archive, the rest of what it asked for still holds.
        let is_awaited = old.what() == archive && self.origin.iter().any(|it| it.kind.is_none());
        let (mut options, occasion) = if is_awaited {
            (old.clone(), Occasion::Reload)
        } else {
            (old.for_another(archive), Occasion::Choice)
        };
        options.loading.member = Some(member.into());
        self.start(options, occasion).unwrap_or_else(|error| self.complain(NOT_OPENED, &error));
    }

    /// Tells why a file was not run, or asks which of its programs is meant.
    pub fn report_unopened(&mut self, path: &Path, error: &anyhow::Error) {
        match error.downcast_ref() {
            Some(SeveralPrograms { names, .. }) => {
                self.requests.push(Request::ChooseMember(path.into(), names.clone()));
            }
            None => self.complain(NOT_OPENED, error),
        }
    }

    /// Starts the program again, as its file has changed.
    pub fn reload(&mut self) {
        let Some(origin) = &self.origin else { return };
        let slot = self.chosen_slot();
        match self.start(origin.options.clone(), Occasion::Reload) {
            Ok(()) => self.say("Reloaded"),
            Err(error) => self.complain(Self::NOT_RELOADED, &error),
        }
        self.places.slots.chosen = slot;
    }

    pub const NOT_RELOADED: &str = "Mend this and save again";

    pub(super) fn reopen(&mut self, index: usize) {
        if let Some(path) = self.places.recent.paths().get(index).cloned() {
            self.open(Purpose::Run, &path);
        }
    }

    fn try_to_open(&mut self, purpose: Purpose, path: &Path) -> Result<()> {
        let read_only = self.origin.as_ref().is_some_and(|origin| origin.options.media.read_only);
        let (session, name) = (&mut self.run.session, paths::short_name(path));
        match purpose {
            Purpose::Run => return self.start(self.options_for(path)?, Occasion::Choice),
            Purpose::Tape => {
                outputs::change_tape(&self.host, session, path, read_only)?;
                self.places.tape = Some(path.into());
                self.say(format!("{name} is in the deck"));
            }
            Purpose::Disk(drive) => {
                outputs::change_disk(&self.host, session, drive, path, read_only)?;
                self.say(format!("{name} is in drive {drive:?}. Ctrl+C tells CP/M"));
            }
            Purpose::Rom(rom) => self.fit_rom(rom, &[path.into()])?,
            Purpose::Pak(socket) => {
                self.fit_pak(socket, path)?;
                self.say(format!("{name} is in its socket. PAK {} starts it", socket.get()));
            }
        }
        Ok(())
    }

    /// The ROM is kept in the settings only once a machine that has its socket has taken it.
    pub fn fit_rom(&mut self, rom: RomName, parts: &[PathBuf]) -> Result<()> {
        let prompt = if rom == RomName::Boot { Prompt::Cpm } else { Prompt::Basic };
        let mut options = self.options_for(prompt.name().as_ref())?;
        options.media.roms.extend(parts.iter().map(|part| (rom, part.clone())));
        self.start(options, Occasion::Choice)?;
        self.keep(Change::Rom(rom, parts.into()));
        let names = Vec::from_iter(parts.iter().map(|part| paths::short_name(part)));
        self.say(format!("{} is fitted, for later runs too", names.join(" + ")));
        Ok(())
    }

    pub(super) fn remove_roms(&mut self) -> Result<()> {
        self.restart_with(|options| {
            (options.media.roms, options.media.usual_roms) = (Vec::new(), Vec::new());
        })?;
        RomName::value_variants().iter().for_each(|&rom| self.keep(Change::Rom(rom, Vec::new())));
        Ok(())
    }

    /// A PAK is started from the firmware's prompt, so the machine goes there.
    fn fit_pak(&mut self, socket: PakNumber, path: &Path) -> Result<()> {
        let old = self.options()?;
        let is_at_prompt =
            Prompt::find(old.what()).is_some() && !self.session().machine().model().has_disks();
        let mut options =
            if is_at_prompt { old.clone() } else { old.for_another(Prompt::Basic.name().as_ref()) };
        let others = old.media.paks.iter().filter(|(other, _)| *other != socket).cloned();
        options.media.paks = others.chain([(socket, path.into())]).collect();
        self.start(options, Occasion::Choice)
    }

    /// At a prompt that the new machine lacks, it comes up at one that it has.
    pub(super) fn change_hardware(&mut self, option: &str, value: Option<&str>) -> Result<()> {
        let old = self.options()?.clone();
        let hardware = hardware::with(&old.hardware, option, value)?;
        let prompts = Prompt::ALL.iter().filter(|_| Prompt::find(old.what()).is_some());
        let others = prompts.map(|prompt| old.for_another(prompt.name().as_ref()));
        let mut first_failure = None;
        for mut options in [old.clone()].into_iter().chain(others) {
            options.hardware = hardware.clone();
            match self.start(options, Occasion::Choice) {
                Ok(()) => return Ok(()),
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
        }
        first_failure.map_or(Ok(()), Err)
    }

    pub(super) fn restart_with(&mut self, change: impl FnOnce(&mut Options)) -> Result<()> {
        let mut options = self.options()?.clone();
        change(&mut options);
        self.start(options, Occasion::Choice)
    }

    fn options(&self) -> Result<&Options> {
        Ok(&self.origin.as_ref().context("this run cannot be replaced")?.options)
    }

    /// Another program chooses its own machine and media.
    fn options_for(&self, what: &Path) -> Result<Options> {
        Ok(self.options()?.for_another(what))
    }

    fn start(&mut self, options: Options, occasion: Occasion) -> Result<()> {
        // The new program may be on a disk that the old one has written to.
        self.run.session.flush();
        let (run, found) = self.frontend.start(&self.host, &options, occasion)?;
        self.stop_diversion();
        self.coaching.stop_demonstration(&mut self.run.session);
        self.notices.trouble = None;
        self.transport.is_paused &= occasion == Occasion::Reload;
        self.origin = Some(Origin { options, kind: found.kind, outlives_failure: true });
        if let Err(error) = std::mem::replace(&mut self.run, run).finish(Ok(())) {
            self.complain("The last program did not end cleanly", &error);
        }
        self.keyboard.queue.clear();
        self.take_up_run();
        Ok(())
    }

    /// Keeps a history to rewind, and saves the disks and the printing that have no file yet.
    pub(super) fn keep_the_persons_work(&mut self) {
        let session = &mut self.run.session;
        session.keep_history();
        disks::save_unnamed_disks(session);
        if session.listeners.get::<PrinterFile>().is_none() {
            session.listeners.attach(Printout::new(&self.host));
        }
    }

    /// Connects the player's parts to a run that has just started.
    pub(super) fn take_up_run(&mut self) {
        self.speaker.listen_to(&mut self.run.session);
        self.screen.follow_jump(self.run.session.machine_mut());
        if !self.is_spectator() {
            self.keep_the_persons_work();
        }
        let places = &mut self.places;
        places.gif = None;
        let Some(Origin { options, kind, .. }) = &self.origin else { return };
        let what = options.what();
        let is_tape = *kind == Some(FileKind::Tape);
        places.tape = if is_tape { Some(what.into()) } else { options.media.tape.clone() };
        places.slots = Slots::of(&self.host, self.frontend.data_folder(), what);
        if !catalogue::has(what) {
            places.folder = paths::folder_of(what).into();
            places.recent.add(what);
        }
    }
}
