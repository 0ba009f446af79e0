//! What the actions do, and when they cannot be done.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use super::{Diversion, Player};
use crate::host::text;
use crate::live::Input;
use crate::outputs::GifWriter;
use crate::picture::{self, Phosphor};
use crate::play::action::{Action, Purpose};
use crate::play::frontend::Request;
use crate::play::keyboard::KeyMode;
use crate::play::settings::{Change, FULL_VOLUME};
use crate::script::ReplayWriter;

const VOLUME_STEP: u8 = 10;

impl Player {
    /// If the action cannot be done, a notice or a failure says why.
    pub fn perform(&mut self, action: Action) {
        // Whether there is a move to undo depends on the keys that were typed before.
        if let Action::Aid(_) = action
            && let Err(error) = self.deliver_keys_to_game()
        {
            self.complain("The run went wrong", &error);
        } else if let Some(refusal) = self.refusal(action) {
            self.say(refusal);
        } else if let Err(error) = self.try_to_perform(action) {
            self.complain(action.label().unwrap_or("That cannot be started"), &error);
        }
    }

    pub fn allows(&self, action: Action) -> bool {
        self.refusal(action).is_none()
    }

    /// Why the action cannot be done at present.
    pub(super) fn refusal(&self, action: Action) -> Option<&'static str> {
        let session = &self.run.session;
        let media = self.origin.as_ref().map(|origin| &origin.options.media);
        let leaves_run = action.replaces_run() && self.origin.is_some();
        Some(match action {
            _ if self.is_spectator() && action.changes_machine() && !leaves_run => {
                "A replay takes no input"
            }
            _ if self.origin.is_none() && action.replaces_run() => {
                "This window stays with the program that it was opened for"
            }
            Action::Dismiss if !self.has_something_to_dismiss() => "There is nothing to close",
            Action::Choose(Purpose::Disk(_)) if !session.machine().model().has_disks() => {
                "This model has no disk drives"
            }
            Action::Deck(_) if session.machine().tape().is_none() => "There is no tape in the deck",
            Action::Paste if self.diversion.is_some() => "A paste or a rewind is under way",
            Action::Paste if session.is_hurrying() => "The machine is loading or saving",
            Action::Record if session.loader.is_some() => "The program is still loading",
            Action::LoadState if self.places.slots.is_empty(self.chosen_slot()) => {
                "No state has been saved in this slot"
            }
            Action::RemovePaks if media?.paks.is_empty() => "No PAK of yours is fitted",
            Action::RemoveRoms if media?.roms.is_empty() && media?.usual_roms.is_empty() => {
                "No ROM of yours is fitted"
            }
            _ => return self.refusal_to_aid(action),
        })
    }

    fn try_to_perform(&mut self, action: Action) -> Result<()> {
        let volume = self.settings.volume;
        match action {
            Action::Show(page) => self.requests.push(Request::Show(page)),
            Action::Dismiss => self.dismiss(),
            Action::Quit => self.requests.push(Request::Quit),

            Action::Choose(purpose) => self.requests.push(Request::Choose(purpose)),
            Action::Start(name) => self.open(Purpose::Run, Path::new(name)),
            Action::Reopen(index) => self.reopen(index),
            Action::Restart => self.restart_with(|_| {})?,
            Action::Hardware(option, value) => self.change_hardware(option, value)?,
            Action::RemoveRoms => self.remove_roms()?,
            Action::RemovePaks => self.restart_with(|options| options.media.paks.clear())?,

            Action::SaveState => {
                self.places.slots.save(&self.run.session)?;
                self.say(format!("Saved in slot {}", self.chosen_slot()));
            }
            Action::LoadState => self.load_state()?,
            Action::Slot(slot) => {
                self.places.slots.chosen = slot;
                self.say(format!("Slot {slot}: {}", self.describe_slot(slot)));
            }
            Action::Rewind => self.start_rewinding(),
            Action::Screenshot => self.save_screenshot()?,
            Action::Gif => self.start_or_stop_gif()?,
            Action::Record => self.start_or_stop_recording()?,
            Action::Copy => self.copy_screen(),
            Action::Paste => self.requests.push(Request::ReadClipboard),

            Action::Pause => {
                self.transport.is_paused ^= true;
                self.run.session.flush();
            }
            Action::Turbo => self.transport.is_turbo ^= true,
            Action::Reset => {
                self.stop_diversion();
                self.run.session.apply(Input::Reset);
            }
            Action::Deck(button) => {
                self.run.session.apply(Input::Deck(button));
                self.tell_tape_position();
            }

            Action::Aid(aid) => self.give_aid(aid)?,
            Action::FlipWithPar(par) => self.deal_with_par(par)?,
            Action::CopyDeal => self.copy_deal(),
            Action::Coach => self.toggle_coach(),
            Action::Demonstrate => self.coaching.demonstrate(),

            Action::Mute => self.speaker.is_muted ^= true,
            Action::Louder => self.set_volume(FULL_VOLUME.min(volume + VOLUME_STEP)),
            Action::Softer => self.set_volume(volume.saturating_sub(VOLUME_STEP)),
            Action::Keys(mode) => self.set_key_mode(mode),
            Action::NextKeys => self.set_key_mode(next(self.keyboard.mode)),
            Action::Arrows(mode) => self.keyboard.arrow_mode = mode,
            Action::Phosphor(phosphor) => self.set_phosphor(phosphor),
            Action::NextPhosphor => self.set_phosphor(next(self.phosphor())),
            Action::FullScreen => {
                self.screen.is_full ^= true;
                self.requests.push(Request::FullScreen(self.screen.is_full));
            }
            Action::WholeDots => self.keep(Change::WholeDots(!self.settings.whole_dots)),
            Action::StatusLine => self.keep(Change::StatusLine(!self.settings.status_line)),
        }
        Ok(())
    }

    /// For a front end that has entered or left the full screen by itself.
    pub fn note_full_screen(&mut self, is_full: bool) {
        self.screen.is_full = is_full;
    }

    pub(super) fn keep(&mut self, change: Change) {
        self.settings.apply(change.clone());
        self.requests.push(Request::Keep(change));
    }

    fn has_something_to_dismiss(&self) -> bool {
        self.notices.trouble.is_some()
            || matches!(self.diversion, Some(Diversion::Pasting(_)))
            || self.coaching.is_shown
    }

    fn dismiss(&mut self) {
        match self.notices.trouble.take() {
            Some(_) => {}
            None if self.diversion.is_some() => self.stop_diversion(),
            None => self.toggle_coach(),
        }
    }

    fn toggle_coach(&mut self) {
        self.coaching.stop_demonstration(&mut self.run.session);
        self.coaching.is_shown ^= true;
    }

    fn load_state(&mut self) -> Result<()> {
        self.stop_diversion();
        let old_tape = self.run.session.machine().tape().cloned();
        self.places.slots.load(&mut self.run.session)?;
        self.places.tape.take_if(|_| old_tape.as_ref() != self.run.session.machine().tape());
        self.screen.follow_jump(self.run.session.machine_mut());
        self.match_keys();
        self.say(format!("Loaded slot {}", self.chosen_slot()));
        Ok(())
    }

    fn copy_screen(&mut self) {
        let screen = self.run.session.machine().screen_text();
        let lines: Vec<_> = screen.trim_end().lines().map(str::trim_end).collect();
        self.requests.push(Request::WriteClipboard(lines.join("\n") + "\n"));
        self.say("Copied the screen's text");
    }

    fn set_phosphor(&mut self, phosphor: Phosphor) {
        self.run.session.presentation.phosphor = phosphor;
        self.origin.iter_mut().for_each(|origin| origin.options.phosphor = Some(phosphor));
        self.keep(Change::Phosphor(phosphor));
    }

    fn set_key_mode(&mut self, mode: KeyMode) {
        self.keyboard.mode = mode;
        self.say(format!("Keys go by {}", text::option_word(mode)));
        self.keep(Change::Keys(mode));
    }

    fn set_volume(&mut self, volume: u8) {
        self.speaker.is_muted = false;
        self.say(format!("Volume {volume}%"));
        self.keep(Change::Volume(volume));
    }

    fn save_screenshot(&mut self) -> Result<()> {
        let path = self.write_new_file("png", &picture::png(self.frame(), self.phosphor()))?;
        self.host.tell(format!("Saved {}", path.display()));
        Ok(())
    }

    fn start_or_stop_gif(&mut self) -> Result<()> {
        if self.is_recording_gif() {
            let path = self.places.gif.take().unwrap_or("the GIF".into());
            GifWriter::stop(&mut self.run.session)?;
            self.host.tell(format!("Saved {}", path.display()));
        } else {
            let path = self.write_new_file("gif", &[])?;
            GifWriter::start(&self.host, &mut self.run.session, &path)
                .inspect_err(|_| drop(self.host.remove(&path)))?;
            self.places.gif = Some(path);
        }
        Ok(())
    }

    fn start_or_stop_recording(&mut self) -> Result<()> {
        if let Some(writer) = self.run.replay_writer.take() {
            let news =
                format!("Saved {}, with the state that it starts from", writer.path().display());
            writer.finish(&mut self.run.session)?;
            self.host.tell(news);
        } else {
            let (path, session) = (self.write_new_file("replay", &[])?, &mut self.run.session);
            self.run.replay_writer = Some(ReplayWriter::start(&self.host, session, &path, None)?);
        }
        Ok(())
    }

    pub(super) fn is_recording_gif(&self) -> bool {
        self.run.session.listeners.get::<GifWriter>().is_some()
    }

    /// Writes the next numbered file. A recording starts as an empty one, so that no other window
    /// chooses its name meanwhile.
    fn write_new_file(&self, extension: &str, content: &[u8]) -> Result<PathBuf> {
        let _lock = self.host.lock(".".as_ref());
        let path =
            self.host.unused_name(|number| format!("flipbee-{number:03}.{extension}").into());
        self.host.write(&path, content)?;
        Ok(path)
    }
}

/// The next value, and after the last the default.
fn next<T: ValueEnum + Copy + Default + PartialEq>(current: T) -> T {
    let mut later = T::value_variants().iter().skip_while(|&&other| other != current);
    later.nth(1).copied().unwrap_or_default()
}
