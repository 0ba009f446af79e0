//! The checks that make a recording a test: what the program showed, sounded and printed.
//!
//! They leave out the program's bytes and its exact timing, so that a change which the player
//! would not notice passes. For that reason a screen is checked halfway through the time for
//! which it stood still.

use anyhow::Result;
use flipbee_core::{Cycle, Machine};

use super::{text_checks, words_for};
use crate::live::sound::{Sound, ToneMeter};
use crate::live::{Change, Edge, Input, Session, screen_checksum};
use crate::outputs::PrintLog;
use crate::script::quote;

const LOOKS_A_SECOND: u64 = 40;
/// A screen is checked if it lasts for so many looks, or for so many up to a press.
const LASTING_LOOKS: usize = 10;
const LOOKS_BEFORE_A_PRESS: usize = 3;

/// Lines of a replay, each with the moment at which it is to be performed.
pub type TimedLines = Vec<(Cycle, String)>;

/// Looks in a row that found the same screen, with no sound and no press between them.
struct Stillness {
    looks: Vec<Cycle>,
    checksum: u32,
    text: String,
    /// If not, a check of the sound would cut a tone in two.
    is_quiet: bool,
}

struct Observer {
    session: Session,
    lines: TimedLines,
    stillness: Option<Stillness>,
    unchecked_sounds: Vec<Sound>,
    last_check: Cycle,
    checked_text: String,
}

/// Plays the changes on the machine up to `end`, and gives them as steps among the checks.
pub fn steps_with_checks(
    machine: Machine,
    changes: &[(Cycle, &Change)],
    end: Cycle,
) -> Result<TimedLines> {
    let (start, interval) = (machine.now(), machine.model().cpu_hz() / LOOKS_A_SECOND);
    let mut session = Session::bare(machine);
    ToneMeter::attach_to(&mut session);
    session.listeners.attach(PrintLog::default());
    let mut observer = Observer {
        session,
        lines: Vec::new(),
        stillness: None,
        unchecked_sounds: Vec::new(),
        last_check: start,
        checked_text: String::new(),
    };
    let mut next_look = start + interval;
    for (at, change) in changes.iter().map(|&(at, it)| (at, Some(it))).chain([(end, None)]) {
        while next_look < at {
            observer.session.run(next_look, None)?;
            observer.look();
            next_look += interval;
        }
        observer.session.run(at, None)?;
        let Some(change) = change else { break };
        if !matches!(change, Change::Input(Input::Key(_, Edge::Up) | Input::Stick(_, Edge::Up))) {
            observer.end_stillness(LOOKS_BEFORE_A_PRESS);
        }
        observer.session.change(change.clone());
    }
    let mut lines = observer.finish();
    let last_checks = lines.pop();
    lines.extend(changes.iter().map(|&(at, change)| (at, words_for(change) + "\n")));
    lines.sort_by_key(|&(at, _)| at);
    lines.extend(last_checks);
    Ok(lines)
}

impl Observer {
    fn look(&mut self) {
        let is_quiet = !self.session.listeners.get().is_some_and(ToneMeter::is_sounding);
        let sounds = if is_quiet { ToneMeter::take_from(&mut self.session) } else { Vec::new() };
        let (now, checksum) = (self.session.now(), screen_checksum(self.session.machine()));
        let is_same = |it: &&mut Stillness| {
            it.checksum == checksum && it.is_quiet == is_quiet && sounds.is_empty()
        };
        if let Some(stillness) = self.stillness.as_mut().filter(is_same) {
            return stillness.looks.push(now);
        }
        self.end_stillness(LASTING_LOOKS);
        self.unchecked_sounds.extend(sounds);
        let text = self.session.machine().screen_text();
        self.stillness = Some(Stillness { looks: vec![now], checksum, text, is_quiet });
    }

    /// A screen that never stands still is checked once a second all the same.
    fn end_stillness(&mut self, enough_looks: usize) {
        let Some(Stillness { looks, checksum, text, is_quiet }) = self.stillness.take() else {
            return;
        };
        let middle = looks[looks.len() / 2];
        let is_overdue = middle - self.last_check >= self.session.machine().model().cpu_hz();
        if looks.len() >= enough_looks || is_overdue {
            let mut checks = text_checks(&text, &self.checked_text) + &screen_check(checksum);
            if is_quiet && !self.unchecked_sounds.is_empty() {
                checks += &sound_check(&std::mem::take(&mut self.unchecked_sounds));
            }
            self.lines.push((middle, checks));
            (self.last_check, self.checked_text) = (middle, text);
        }
    }

    /// The last of the lines are the checks at the very end.
    fn finish(mut self) -> TimedLines {
        self.end_stillness(LASTING_LOOKS);
        self.unchecked_sounds.extend(ToneMeter::take_from(&mut self.session));
        let machine = self.session.machine();
        let mut checks = text_checks(&machine.screen_text(), &self.checked_text);
        checks += &screen_check(screen_checksum(machine));
        checks += &sound_check(&self.unchecked_sounds);
        let printed = self.session.listeners.get().map(PrintLog::text).unwrap_or_default();
        if !printed.is_empty() {
            checks += &format!("expect printed {}\n", quote(&printed));
        }
        self.lines.push((machine.now(), checks));
        self.lines
    }
}

fn screen_check(checksum: u32) -> String {
    format!("expect screen checksum {checksum:#010X}\n")
}

fn sound_check(sounds: &[Sound]) -> String {
    let rounded = |amount: f64| {
        if amount < 100.0 { (amount * 100.0).round() / 100.0 } else { amount.round() }
    };
    let words = |sound: &Sound| match *sound {
        Sound::Click => "click".into(),
        Sound::Tone { hz, seconds } => {
            format!("{} Hz for {} ms", rounded(hz), rounded(seconds * 1000.0))
        }
    };
    match sounds {
        [] => "expect silence\n".into(),
        _ => format!(
            "expect sound {}\n",
            sounds.iter().map(words).collect::<Vec<_>>().join(" then ")
        ),
    }
}
