//! The player: one run at a time, and all that a person does with it.

mod actions;
mod aiding;
mod input;
mod menus;
mod opening;
mod running;
mod status;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Error, Result};
use flipbee_core::Frame;
pub use menus::{Item, ItemKind, KeyGroup, Mark, Menu};
pub use opening::Origin;
use opening::Places;
use running::Transport;
pub use status::{Badge, Status};

use super::coaching::{Advice, Coaching};
use super::frontend::{Frontend, Request, Setup};
use super::keyboard::Keyboard;
use super::notices::{Notices, Trouble};
use super::rewinding::Rewinding;
use super::screen::Screen;
use super::settings::Settings;
use super::sound::{Feed, Queue};
use super::speaker::Speaker;
use crate::debugger::Debugger;
use crate::host::{Host, failure};
use crate::live::{Paste, Session};
use crate::picture::Phosphor;
use crate::script::Run;

pub struct Player {
    host: Host,
    frontend: Box<dyn Frontend>,
    requests: Vec<Request>,
    settings: Settings,

    run: Run,
    /// If there is one, it decides when the machine runs.
    debugger: Option<Debugger>,
    /// `None` if the run may not be replaced by another.
    origin: Option<Origin>,
    places: Places,

    keyboard: Keyboard,
    transport: Transport,
    diversion: Option<Diversion>,
    coaching: Coaching,

    screen: Screen,
    speaker: Speaker,
    notices: Notices,
}

/// Something that has taken the keyboard's place for a while.
enum Diversion {
    Pasting(Paste),
    Rewinding(Rewinding),
}

/// Beginning and ending.
impl Player {
    pub fn new(
        setup: Setup,
        frontend: impl Frontend + 'static,
        run: Run,
        origin: Option<Origin>,
    ) -> Self {
        let Setup { host, settings, notes } = setup;
        let mut player = Self {
            places: Places::new(&host, &frontend, &run.session),
            transport: Transport::starting(frontend.now()),
            frontend: Box::new(frontend),
            requests: Vec::new(),
            debugger: None,
            keyboard: Keyboard::default(),
            diversion: None,
            coaching: Coaching::default(),
            screen: Screen::default(),
            speaker: Speaker::default(),
            notices: Notices::new(notes),
            host,
            settings,
            run,
            origin,
        };
        player.keyboard.mode = player.settings.keys;
        player.take_up_run();
        player
    }

    pub fn attach_debugger(&mut self, debugger: Debugger) {
        self.debugger = Some(debugger);
    }

    /// Ends the run and completes its files. `outcome` is how the front end's loop ended.
    pub fn finish(mut self, outcome: Result<()>) -> Result<()> {
        let outcome = outcome.and_then(|()| match &self.debugger {
            Some(debugger) => debugger.verdict(),
            None if self.is_spectator() => self.run.ensure_checked("the window was closed"),
            None => Ok(()),
        });
        self.run.finish(outcome)
    }
}

/// What there is to show, hear and do.
impl Player {
    pub fn session(&self) -> &Session {
        &self.run.session
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn title(&self) -> &str {
        &self.run.session.presentation.title
    }

    pub fn frame(&self) -> &Frame {
        let machine = self.run.session.machine();
        if self.run.session.is_held() {
            self.debugger.as_ref().and_then(Debugger::still).unwrap_or(machine.frame())
        } else {
            self.screen.frame(machine)
        }
    }

    pub fn phosphor(&self) -> Phosphor {
        self.run.session.presentation.phosphor
    }

    /// The coach's advice, while it is shown.
    pub fn advice(&self) -> Option<Advice> {
        self.coaching.advice(&self.run.coach)
    }

    /// A failure, which stays until [`super::Action::Dismiss`].
    pub fn trouble(&self) -> Option<&Trouble> {
        self.notices.trouble.as_ref()
    }

    /// Dismisses the failure, if there is one, and gives it.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.notices.trouble.take()
    }

    pub(super) fn now(&self) -> Duration {
        self.frontend.now()
    }

    /// Where a search for a file should start.
    pub fn folder(&self) -> PathBuf {
        self.places.folder.clone()
    }

    pub fn chosen_slot(&self) -> u8 {
        self.places.slots.chosen
    }

    /// Such as `empty` or `saved 5 min ago`.
    pub fn describe_slot(&self, slot: u8) -> String {
        self.places.slots.describe(slot, &*self.frontend)
    }

    /// Call after each event and action, as the next may depend on the answer.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Makes samples at this rate from now on, or with `None` stops making them.
    pub fn listen(&mut self, sample_rate: Option<u32>) {
        self.speaker.set_rate(sample_rate, &mut self.run.session);
    }

    /// Passes on the sound since the last call, and trims the rate to follow the device's clock.
    pub fn play_into(&mut self, feed: &mut Feed<impl Queue>) {
        self.speaker.play_into(feed, &mut self.run.session, self.settings.volume);
    }
}

/// Telling the person.
impl Player {
    /// Puts up a notice for a few seconds.
    pub fn say(&mut self, message: impl AsRef<str>) {
        self.notices.say(message);
    }

    /// Tells a newcomer how to begin.
    pub fn greet(&mut self) {
        let is_game = self.run.session.presentation.built_in.is_some() && !self.is_spectator();
        self.say(if is_game {
            "Play with the arrow keys or the mouse. F1 lists the keys"
        } else {
            "F1 lists the keys"
        });
    }

    /// Tells of a failure, here and on the host's console, and goes on.
    pub fn complain(&mut self, title: &str, error: &Error) {
        let text = failure::describe(error);
        self.host.tell(&text);
        self.notices.forget_notes();
        self.notices.clear_notice();
        self.notices.trouble = Some(Trouble { title: title.into(), text });
    }

    /// A replay is watched, not played.
    fn is_spectator(&self) -> bool {
        self.run.ends_with_script
    }
}
