//! The coach as a person meets it: advice that keeps up with the game, and a demonstration.

use std::time::Duration;

use flipbee_core::Frame;

use super::event::{ALT, Event, HostKey};
use crate::coach::{Coach, Demonstration, Report};
use crate::live::{Progress, Session};
use crate::picture::Spot;
use crate::script::Run;

/// Between looks for what no key caused, such as a game being loaded.
const LOOK_INTERVAL: Duration = Duration::from_millis(80);

pub struct Advice {
    pub report: Report,
    pub demonstration: Demonstrating,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Demonstrating {
    No,
    Yes,
    /// With a sentence that says why.
    Failed(String),
}

#[derive(Default)]
pub struct Coaching {
    pub is_shown: bool,
    /// The dot of the picture that the pointer is on.
    pub pointer: Option<Spot>,
    /// When the last win was seen.
    pub won_at: Option<Duration>,
    demonstration: Option<Demonstration>,
    /// Why the last demonstration failed.
    complaint: Option<String>,
    /// When the coach last looked at the machine, and its picture then.
    looked: Option<(Duration, Frame)>,
    /// The key pressed last, while it is down. Its repeats are not new presses.
    held: Option<HostKey>,
    /// Whether that key stopped a demonstration.
    is_spent: bool,
}

impl Coaching {
    pub fn demonstrate(&mut self) {
        (self.is_shown, self.complaint) = (true, None);
        self.demonstration.get_or_insert_default();
    }

    /// Says whether there was one.
    pub fn stop_demonstration(&mut self, session: &mut Session) -> bool {
        self.demonstration.take().map(|demonstration| demonstration.stop(session)).is_some()
    }

    /// Stops a demonstration at any key or click, and says whether that has used the event up.
    /// Keys with Alt are let through, so that the window can still be closed or resized.
    pub fn intercepts(&mut self, event: Event, has_alt: bool, session: &mut Session) -> bool {
        match event {
            Event::Down(key, _) if key == ALT.0 => return false,
            Event::Down(key, _) if has_alt => {
                self.held = Some(key);
                return false;
            }
            Event::Down(key, _) if self.held.replace(key) != Some(key) => {
                self.complaint = None;
                self.is_spent = self.stop_demonstration(session);
            }
            Event::Down(..) | Event::Character(_) => {}
            Event::Click(_) => return self.stop_demonstration(session),
            Event::Up(key) if self.held != Some(key) => return false,
            Event::Up(_) | Event::FocusLost => {
                (self.held, self.is_spent) = (None, false);
                return false;
            }
            Event::Point(spot) => {
                self.pointer = spot;
                return false;
            }
            Event::Pad(..) => return false,
        }
        self.is_spent || self.demonstration.is_some()
    }

    pub fn press_keys(&mut self, run: &mut Run) {
        let Some(demonstration) = &mut self.demonstration else { return };
        let progress = demonstration.drive(&mut run.coach, &mut run.session);
        if !matches!(progress, Ok(Progress::Waiting)) {
            self.complaint = progress.err().map(|error| format!("No demonstration: {error}"));
            self.demonstration = None;
        }
    }

    /// The coach watches even while hidden, for the sake of the aids. It then looks only after the
    /// picture has changed, since a look runs a copy of the machine.
    pub fn follow(&mut self, run: &mut Run, now: Duration) {
        let machine = run.session.machine();
        let is_due = |(then, picture): &(Duration, Frame)| {
            now >= *then + LOOK_INTERVAL && (self.is_shown || picture != machine.frame())
        };
        if self.looked.as_ref().is_none_or(is_due) {
            run.coach.look(machine);
            self.looked = Some((now, machine.frame().clone()));
        }
        if self.is_shown {
            run.coach.note_advice();
            run.coach.think();
        } else {
            run.coach.think_of_par_and_hint();
        }
    }

    pub fn advice(&self, coach: &Coach) -> Option<Advice> {
        let demonstration = match (&self.complaint, &self.demonstration) {
            (Some(complaint), _) => Demonstrating::Failed(complaint.clone()),
            (None, Some(_)) => Demonstrating::Yes,
            (None, None) => Demonstrating::No,
        };
        self.is_shown.then(|| Advice { report: coach.report(), demonstration })
    }
}
