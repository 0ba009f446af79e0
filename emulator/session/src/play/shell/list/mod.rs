//! Dialogs that choose one of many: a program, a file, a member of an archive or a state's slot.

mod folder;
#[cfg(test)]
mod tests;
mod view;

use std::path::{Path, PathBuf};

use super::dialog::Scroll;
use crate::formats::catalogue::{BUILT_INS, Prompt};
use crate::host::{Host, paths, text};
use crate::play::{Action, Event, HostKey, Purpose, SLOT_COUNT};
use folder::Folder;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Action(Action),
    File(Purpose, PathBuf),
    /// One of the programs in an archive.
    Member(PathBuf, String),
}

#[derive(Clone)]
enum Destination {
    Choice(Choice),
    Folder(PathBuf),
}

#[derive(Clone)]
struct Entry {
    name: String,
    detail: String,
    destination: Destination,
    /// A file that does not seem to be of the kind wanted.
    is_unfit: bool,
}

impl Entry {
    fn new(name: impl Into<String>, detail: impl Into<String>, choice: Choice) -> Self {
        let destination = Destination::Choice(choice);
        Self { name: name.into(), detail: detail.into(), destination, is_unfit: false }
    }
}

pub struct List {
    title: String,
    /// The label of the button that chooses.
    verb: &'static str,
    entries: Vec<Entry>,
    folder: Option<Folder>,
    /// Narrows the list.
    typed: String,
    shows_all: bool,
    /// The indices of the entries that are listed.
    matches: Vec<usize>,
    /// Among those.
    selected: usize,
    pub scroll: Scroll,
}

impl List {
    pub fn of_programs(running: &str) -> Self {
        let games = BUILT_INS.iter().map(|game| (game.name, game.title, game.about));
        let prompts = Prompt::ALL.map(|prompt| (prompt.name(), prompt.title(), prompt.about()));
        let entries = (games.chain(prompts)).map(|(name, title, about)| {
            Entry::new(title, about, Choice::Action(Action::Start(name)))
        });
        Self::new("Built-in programs", "Start", entries.collect(), running)
    }

    /// `describe` says what a slot holds.
    pub fn of_slots(chosen: u8, describe: impl Fn(u8) -> String) -> Self {
        let name = |slot| format!("Slot {slot}");
        let entries = (1..=SLOT_COUNT)
            .map(|slot| Entry::new(name(slot), describe(slot), Choice::Action(Action::Slot(slot))));
        Self::new("The slot to save to and load from", "Choose", entries.collect(), &name(chosen))
    }

    pub fn of_members(archive: &Path, names: Vec<String>) -> Self {
        let entry = |name: String| {
            let (label, kind) = (text::label(&name), folder::kind_in_words(&name));
            Entry::new(label, kind, Choice::Member(archive.into(), name))
        };
        let title = format!("Which program of {}?", paths::short_name(archive));
        Self::new(&title, "Start", names.into_iter().map(entry).collect(), "")
    }

    pub fn of_files(host: &Host, purpose: Purpose, start: &Path, home: Option<PathBuf>) -> Self {
        let verb = if purpose == Purpose::Run { "Open" } else { "Insert" };
        let mut list = Self::new(&purpose.request(), verb, Vec::new(), "");
        list.folder = Some(Folder::new(host, purpose, home));
        list.enter(start);
        list
    }

    fn new(title: &str, verb: &'static str, entries: Vec<Entry>, selected: &str) -> Self {
        Self {
            title: title.into(),
            verb,
            matches: (0..entries.len()).collect(),
            selected: entries.iter().position(|entry| entry.name == selected).unwrap_or(0),
            entries,
            folder: None,
            typed: String::new(),
            shows_all: false,
            scroll: Scroll::default(),
        }
    }

    pub fn take(&mut self, event: Event) -> Option<Choice> {
        let page = self.scroll.page();
        match event {
            Event::Down(HostKey::Enter, _) => return self.choose(),
            Event::Down(HostKey::Backspace, _) => self.erase(),
            Event::Down(HostKey::Tab, _) => self.toggle_all_files(),
            Event::Down(HostKey::Up, _) => self.select(self.selected.saturating_sub(1)),
            Event::Down(HostKey::Down, _) => self.select(self.selected + 1),
            Event::Down(HostKey::PageUp, _) => self.select(self.selected.saturating_sub(page)),
            Event::Down(HostKey::PageDown, _) => self.select(self.selected + page),
            Event::Down(HostKey::Home, _) => self.select(0),
            Event::Down(HostKey::End, _) => self.select(usize::MAX),
            Event::Down(_, Some(typed)) | Event::Character(typed) if !typed.is_control() => {
                self.add(typed);
            }
            _ => {}
        }
        None
    }

    pub fn select(&mut self, row: usize) {
        self.selected = row.min(self.matches.len().saturating_sub(1));
        self.scroll.reveal(self.selected);
    }

    /// Gives the selected entry, or goes into it if it is a folder.
    pub fn choose(&mut self) -> Option<Choice> {
        match self.entries[*self.matches.get(self.selected)?].destination.clone() {
            Destination::Choice(choice) => return Some(choice),
            Destination::Folder(folder) => self.enter(&folder),
        }
        None
    }

    pub fn toggle_all_files(&mut self) {
        self.shows_all = !self.shows_all;
        self.narrow();
    }

    /// A typed path is followed a folder at a time.
    fn add(&mut self, character: char) {
        self.typed.push(character);
        let at = self.folder.as_ref().filter(|_| std::path::is_separator(character));
        match at.and_then(|at| at.folder_named(&self.typed)) {
            Some(folder) => self.enter(&folder),
            None => self.narrow(),
        }
    }

    fn erase(&mut self) {
        let was_empty = self.typed.pop().is_none();
        match self.folder.as_ref().filter(|_| was_empty).and_then(Folder::parent) {
            Some(parent) => self.enter(&parent),
            None => self.narrow(),
        }
    }

    fn enter(&mut self, path: &Path) {
        if let Some(folder) = &mut self.folder {
            self.entries = folder.enter(path);
            self.typed.clear();
            self.narrow();
        }
    }

    /// Names that start with what was typed come before those that only hold it. Hidden files are
    /// listed once their dot has been typed, and unfit ones once their whole name has.
    fn narrow(&mut self) {
        let typed = self.typed.to_lowercase();
        let rank = |entry: &Entry| {
            let name = entry.name.to_lowercase();
            let is_hidden = name.starts_with('.') && !typed.starts_with('.') && name != "..";
            let is_listed = name == typed || self.shows_all || !(is_hidden || entry.is_unfit);
            name.find(&typed).filter(|_| is_listed).map(|at| (at > 0, name != typed))
        };
        let ranks = self.entries.iter().map(rank).enumerate();
        let mut found: Vec<_> = ranks.filter_map(|(index, rank)| Some((rank?, index))).collect();
        found.sort_unstable();
        self.matches = found.into_iter().map(|(_, index)| index).collect();
        self.select(0);
    }
}
