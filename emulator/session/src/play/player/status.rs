//! How things stand, in words.

use std::time::Duration;

use flipbee_core::{Drive, Machine, Model, Ram, TapeCounter, Video};

use super::running::Pace;
use super::{Diversion, Player};
use crate::coach::{self, Standing};
use crate::formats::firmware;
use crate::formats::program::holds;
use crate::host::paths;
use crate::outputs::disks;
use crate::play::action::{Action, Purpose};
use crate::play::arrows;
use crate::play::notices::Notice;

/// Where the monitor and every BASIC keep the state of LOCK, as the original does.
const LOCK_FLAG: u16 = 0x0101;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// Such as `Series 3, 32K, colour`.
    pub machine: String,
    /// In percent of a real machine's, while it runs.
    pub speed: Option<u32>,
    /// Each drive or deck that holds something, and the name of that.
    pub media: Vec<(String, String)>,
    /// What the arrow keys work.
    pub arrows: &'static str,
    /// Whether the firmware's LOCK is on.
    pub is_locked: bool,
    pub badges: Vec<Badge>,
    /// Of a built-in game that is in play, or just won.
    pub standing: Option<Standing>,
    pub notice: Option<Notice>,
}

/// A state that is out of the ordinary, such as `Paused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub text: &'static str,
    /// What ends it.
    pub action: Option<Action>,
}

impl Player {
    pub fn status(&self) -> Status {
        let machine = self.run.session.machine();
        Status {
            machine: describe(machine),
            speed: (self.pace() != Pace::Halted).then_some(self.transport.speedometer.percent),
            media: self.media(),
            arrows: arrows::choose(self.keyboard.arrow_mode, machine).1,
            is_locked: is_locked(machine),
            badges: self.badges(),
            standing: self.standing(),
            notice: self.progress().or_else(|| self.notices.notice()).or_else(|| self.prompting()),
        }
    }

    pub(super) fn tell_tape_position(&mut self) {
        if let Some(counter) = self.run.session.machine().tape_counter() {
            self.say(tape_position(counter));
        }
    }

    fn media(&self) -> Vec<(String, String)> {
        let (session, machine) = (&self.run.session, self.run.session.machine());
        let drives = [Drive::A, Drive::B].into_iter().filter(|&it| machine.disk(it).is_some());
        (drives.map(|drive| (format!("{drive:?}"), disks::path(session, drive))))
            .chain(machine.tape().map(|_| ("Tape".into(), self.places.tape.as_deref())))
            .map(|(place, path)| (place, path.map_or("no file".into(), paths::short_name)))
            .collect()
    }

    fn badges(&self) -> Vec<Badge> {
        [
            (self.transport.is_paused, "Paused", Some(Action::Pause)),
            (self.transport.is_turbo, "Turbo", Some(Action::Turbo)),
            (self.speaker.is_muted, "Muted", Some(Action::Mute)),
            (self.is_recording_gif(), "Recording a GIF", Some(Action::Gif)),
            (self.run.replay_writer.is_some(), "Recording a replay", Some(Action::Record)),
            (self.run.session.is_held(), "Stopped in the debugger", None),
            (self.screen.is_out_of_sync, "Out of sync", None),
            (self.is_spectator(), "Replay", None),
            (self.frontend.is_watching(), "Watching", None),
        ]
        .into_iter()
        .filter_map(|(holds, text, action)| holds.then_some(Badge { text, action }))
        .collect()
    }

    /// A paste or a tape that is under way.
    fn progress(&self) -> Option<Notice> {
        let (text, share) = if let Some(Diversion::Pasting(paste)) = &self.diversion {
            let (taken, length) = paste.progress();
            ("Pasting. Esc stops it".into(), taken as f32 / length.max(1) as f32)
        } else {
            let counter = self.run.session.machine().tape_counter();
            let counter = counter.filter(|it| it.is_rolling && self.pace() != Pace::Halted)?;
            let length = counter.length.max(Duration::from_millis(1));
            (tape_position(counter), counter.position.div_duration_f32(length))
        };
        Some(Notice { text, progress: Some(share.min(1.0)), ..Notice::default() })
    }

    /// What the machine is waiting for the person to do.
    fn prompting(&self) -> Option<Notice> {
        if self.run.coach.sees_instructions() && !self.is_spectator() {
            let text =
                "Click or press Enter to go on. Play with the arrow keys or the mouse".into();
            return Some(Notice { text, asks_to_go_on: true, ..Notice::default() });
        }
        let hotkey = Action::Choose(Purpose::Tape).hotkey()?;
        self.run.session.machine().awaits_missing_tape().then(|| Notice {
            text: format!("The deck is empty. Insert a tape from the Media menu, or with {hotkey}"),
            ..Notice::default()
        })
    }
}

fn describe(machine: &Machine) -> String {
    let config = machine.config();
    let memory = if config.ram == Ram::K16 { "16K" } else { "32K" };
    let model = match config.model {
        Model::PreIc => format!("Pre-IC, {memory}"),
        Model::Ic => format!("IC, {memory}"),
        Model::Series3 => format!("Series 3, {memory}"),
        disk_model => format!("{disk_model:?}").trim_start_matches("Disk").to_uppercase(),
    };
    match machine.video_in_use() {
        Video::Premium if config.model.has_disks() => format!("{model} Premium"),
        Video::Premium => format!("Premium, {memory}"),
        Video::Colour => format!("{model}, colour"),
        _ => model,
    }
}

/// The built-in games ignore LOCK, and may have been entered with no firmware run.
fn is_locked(machine: &Machine) -> bool {
    let flag = if machine.model().has_disks() && !is_in_basic(machine) {
        firmware::disk_lock_flag(machine)
    } else {
        Some(LOCK_FLAG)
    };
    flag.is_some_and(|flag| machine.peek(flag) != 0) && coach::running_game(machine).is_none()
}

/// Disk BASIC reads the keys itself, and stays in memory after it has returned to CP/M.
fn is_in_basic(machine: &Machine) -> bool {
    const JUMP_TABLE_LENGTH: usize = 0x30;
    let pc = machine.registers().pc;
    firmware::parts(firmware::basic_for(machine.config())).any(|(start, code)| {
        usize::from(pc.wrapping_sub(start)) < code.len()
            && code.get(..JUMP_TABLE_LENGTH).is_some_and(|table| holds(machine, start, table))
    })
}

/// Such as `Tape at 0:12 of 0:48`.
fn tape_position(counter: TapeCounter) -> String {
    let clock = |time: Duration| format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
    let state = if counter.is_rolling { "Tape" } else { "Tape stopped" };
    format!("{state} at {} of {}", clock(counter.position), clock(counter.length))
}
