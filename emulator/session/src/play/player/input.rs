//! Where keys lead, and what takes their place: a paste, or a rewind.

use anyhow::{Result, ensure};
use flipbee_core::{Key, Stick};

use super::running::Pace;
use super::{Diversion, Player};
use crate::live::{self, Edge, Input, Paste};
use crate::play::action::Action;
use crate::play::arrows;
use crate::play::event::{Chord, Event, HostKey};
use crate::play::keyboard::Hearing;
use crate::play::rewinding::Rewinding;

impl Player {
    /// Takes an event, and gives the action that it set off if it was a hotkey.
    pub fn take(&mut self, event: Event) -> Option<Action> {
        if self.coaching.intercepts(event, self.is_desktop_shortcut(), &mut self.run.session) {
            return None;
        }
        if let Event::Click(spot) = event {
            self.click(spot);
        }
        if let Event::Down(HostKey::Up | HostKey::Down | HostKey::Left | HostKey::Right, _) = event
        {
            self.keyboard.arrows =
                arrows::choose(self.keyboard.arrow_mode, self.run.session.machine()).0;
        }
        if let Event::Pad(_, true) = event {
            self.keyboard.pad_keys =
                arrows::for_pad(self.keyboard.arrow_mode, self.run.session.machine());
        }
        let chord = self.keyboard.take(event, self.hearing());
        let action = chord.and_then(|chord| self.action_on(chord));
        match action {
            Some(action) => self.perform(action),
            None if chord.is_some() => self.keyboard.press(event, self.hearing()),
            None => {}
        }
        self.go_on_rewinding();
        action
    }

    /// Whether Alt or Super is down, so that keys are not for the machine or for a list.
    pub fn is_desktop_shortcut(&self) -> bool {
        self.keyboard.is_desktop_shortcut()
    }

    /// The machine has these keys too, so Escape and Ctrl are hotkeys only while they have a use.
    fn action_on(&self, chord: Chord) -> Option<Action> {
        match chord {
            Chord::Plain(HostKey::Escape) => {
                Some(Action::Dismiss).filter(|&it| !self.transport.is_waiting && self.allows(it))
            }
            // Even with nothing to undo, Ctrl+Z must not reach Flip, which would take it for a move.
            Chord::Ctrl(_) => Action::on(chord).filter(|&action| match action {
                Action::Aid(_) => self.run.coach.sees_game() && !self.transport.is_waiting,
                _ => self.allows(action),
            }),
            Chord::Plain(_) | Chord::Alt(_) => Action::on(chord),
        }
    }

    pub(super) fn hearing(&self) -> Hearing {
        let is_busy = self.pace() == Pace::Halted || self.diversion.is_some();
        if is_busy || self.is_spectator() { Hearing::Nobody } else { Hearing::Machine }
    }

    /// Makes the machine's keys and joystick what the player is holding.
    pub(super) fn match_keys(&mut self) {
        let (held, session) = (self.keyboard.queue.held_inputs(), &mut self.run.session);
        let edge = |down| if held.contains(&down) { Edge::Down } else { Edge::Up };
        for key in Key::all() {
            let edge = edge(Input::Key(key, Edge::Down));
            if session.machine().is_key_down(key) != (edge == Edge::Down) {
                session.apply(Input::Key(key, edge));
            }
        }
        for switch in [Stick::Up, Stick::Down, Stick::Left, Stick::Right, Stick::Fire] {
            session.apply(Input::Stick(switch, edge(Input::Stick(switch, Edge::Down))));
        }
    }

    /// Ends a paste or a rewind.
    pub(super) fn stop_diversion(&mut self) {
        match self.diversion.take() {
            Some(Diversion::Pasting(mut paste)) => {
                paste.stop(&mut self.run.session);
                let (taken, length) = paste.progress();
                self.say(format!("Paste stopped after {taken} of {length} characters"));
            }
            Some(Diversion::Rewinding(_)) => self.match_keys(),
            None => {}
        }
    }
}

/// Pasting.
impl Player {
    /// Types text into the machine, as fast as its program reads it. Flip deals a pasted board.
    pub fn paste(&mut self, text: &str) {
        if let Some(refusal) = self.refusal(Action::Paste) {
            self.say(refusal);
        } else if let (true, Ok(board)) = (self.run.coach.is_flip(), text.parse()) {
            self.deal_board(board).unwrap_or_else(|error| self.complain("Paste", &error));
        } else if let Err(error) = self.start_paste(text) {
            self.complain("Paste", &error);
        }
    }

    fn start_paste(&mut self, text: &str) -> Result<()> {
        ensure!(!text.is_empty(), "the clipboard holds no text");
        let strokes = live::keystrokes(text)?;
        self.keyboard.queue.clear();
        self.match_keys();
        self.diversion = Some(Diversion::Pasting(Paste::new(strokes)));
        Ok(())
    }

    pub(super) fn go_on_pasting(&mut self) {
        let Some(Diversion::Pasting(paste)) = &mut self.diversion else { return };
        let outcome = paste.pursue(&mut self.run.session);
        if paste.is_done() {
            let (taken, _) = paste.progress();
            self.diversion = None;
            match outcome {
                Ok(()) => self.say(format!("Pasted {taken} characters")),
                Err(error) => self.complain("The paste has stopped", &error),
            }
        }
    }
}

/// Rewinding.
impl Player {
    pub(super) fn start_rewinding(&mut self) {
        self.stop_diversion();
        let rewinding = Rewinding::starting(&self.run.session, self.frontend.now());
        if self.is_rewind_held() {
            self.diversion = Some(Diversion::Rewinding(rewinding));
        } else {
            self.notices.say(rewinding.leap(&mut self.run.session));
            self.screen.follow_jump(self.run.session.machine_mut());
            self.match_keys();
        }
    }

    pub(super) fn go_on_rewinding(&mut self) {
        let Some(Diversion::Rewinding(rewinding)) = &mut self.diversion else { return };
        if let Some(message) = rewinding.step(&mut self.run.session, self.frontend.now()) {
            self.notices.say(message);
            self.screen.follow_jump(self.run.session.machine_mut());
        }
        if !self.is_rewind_held() {
            self.stop_diversion();
        }
    }

    fn is_rewind_held(&self) -> bool {
        Action::Rewind.hotkey().is_some_and(|chord| self.keyboard.holds_key_of(chord))
    }
}
