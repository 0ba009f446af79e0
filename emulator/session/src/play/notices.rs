//! What the emulator has to tell: a notice that passes, and a failure that stays until dismissed.

use std::time::Duration;

use super::frontend::Notes;
use crate::host::{Note, text};

const SHORTEST_STAY: Duration = Duration::from_secs(3);
const READING_TIME_OF_A_CHARACTER: Duration = Duration::from_millis(70);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    /// One line.
    pub text: String,
    /// How far a tape or a paste has come, from 0 to 1.
    pub progress: Option<f32>,
    /// How much of its stay is over, from 0 to 1.
    pub age: f32,
    /// Whether it asks for a click to go on, which a touch screen words in its own way.
    pub asks_to_go_on: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub title: String,
    /// If it has several lines, their columns line up.
    pub text: String,
}

pub struct Notices {
    notes: Notes,
    /// The text, and when it was first shown.
    latest: Option<(String, Option<Duration>)>,
    now: Duration,
    pub trouble: Option<Trouble>,
}

impl Notices {
    pub fn new(notes: Notes) -> Self {
        Self { notes, latest: None, now: Duration::ZERO, trouble: None }
    }

    pub fn say(&mut self, message: impl AsRef<str>) {
        let words: Vec<_> = message.as_ref().split_whitespace().collect();
        self.latest = Some((text::printable(&words.join(" ")), None));
    }

    pub fn clear_notice(&mut self) {
        self.latest = None;
    }

    /// Drops the notes that have come, as they have been told in another way.
    pub fn forget_notes(&mut self) {
        self.notes.take();
    }

    /// Takes up the session's notes, and lets time pass.
    pub fn follow(&mut self, now: Duration) {
        let sentence = |(Note::News(text) | Note::Remark(text))| match text.strip_prefix("saved") {
            Some(rest) => format!("Saved{rest}"),
            None => text,
        };
        let notes: Vec<_> = self.notes.take().into_iter().map(sentence).collect();
        if !notes.is_empty() {
            self.say(notes.join("; "));
        }
        self.now = now;
        self.latest.iter_mut().for_each(|(_, since)| _ = since.get_or_insert(now));
        if self.notice().is_some_and(|notice| notice.age >= 1.0) {
            self.latest = None;
        }
    }

    pub fn notice(&self) -> Option<Notice> {
        let (text, since) = self.latest.as_ref()?;
        let stay = SHORTEST_STAY.max(READING_TIME_OF_A_CHARACTER * text.len() as u32);
        let age = self.now.saturating_sub(since.unwrap_or(self.now)).div_duration_f32(stay);
        Some(Notice { text: text.clone(), age, ..Notice::default() })
    }
}
