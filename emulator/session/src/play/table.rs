//! The one table of actions, from which the menus, the hotkeys and the help page are made.

use flipbee_core::{DeckButton, Drive};

use super::action::{Action, Page, Purpose};
use super::event::{Chord, HostKey};
use crate::coach::Aid;
use Entry::{Group, Rule, Values};

#[derive(Clone, Copy)]
pub enum Entry {
    Command(Command),
    /// A submenu.
    Group(&'static str, &'static [Entry]),
    /// An item for each value of a list that is kept elsewhere.
    Values(List),
    /// A line between items.
    Rule,
}

#[derive(Clone, Copy)]
pub struct Command {
    /// It ends in an ellipsis if the action goes on to ask something.
    pub label: &'static str,
    pub action: Action,
    pub hotkey: Option<Chord>,
}

#[derive(Clone, Copy)]
pub enum List {
    RecentFiles,
    Games,
    Prompts,
    Hardware,
    Roms,
    Paks,
    Phosphors,
    KeyModes,
    ArrowModes,
}

pub const MENUS: &[(&str, &[Entry])] = &[
    ("File", FILE),
    ("Edit", EDIT),
    ("Machine", MACHINE),
    ("Media", MEDIA),
    ("Games", GAMES),
    ("Puzzle", PUZZLE),
    ("View", VIEW),
    ("Options", OPTIONS),
    ("Help", HELP),
];

const FILE: &[Entry] = &[
    item("Open…", Action::Choose(Purpose::Run), alt('o')),
    Group("Open recent", &[Values(List::RecentFiles)]),
    Rule,
    item("Save the state", Action::SaveState, alt('s')),
    item("Load the state", Action::LoadState, alt('l')),
    item("Choose the state's slot…", Action::Show(Page::Slots), alt('n')),
    Rule,
    item("Take a screenshot", Action::Screenshot, function(9)),
    item("Record a GIF", Action::Gif, alt('g')),
    item("Record a replay", Action::Record, None),
    Rule,
    item("Quit", Action::Quit, alt('q')),
];

const EDIT: &[Entry] = &[
    item("Copy the screen's text", Action::Copy, alt('x')),
    item("Paste", Action::Paste, alt('v')),
    Rule,
    item("Go back in time", Action::Rewind, alt('r')),
];

const MACHINE: &[Entry] = &[
    item("Pause", Action::Pause, function(2)),
    item("Turbo", Action::Turbo, function(3)),
    item("Reset", Action::Reset, function(12)),
    item("Switch off and on", Action::Restart, None),
    Rule,
    Values(List::Hardware),
    Rule,
    Group(
        "Your own ROMs",
        &[Values(List::Roms), Rule, item("Use the built-in ROMs", Action::RemoveRoms, None)],
    ),
    Group("PAKs", &[Values(List::Paks), Rule, item("Take yours out", Action::RemovePaks, None)]),
];

const MEDIA: &[Entry] = &[
    item("Insert a tape…", Action::Choose(Purpose::Tape), alt('t')),
    item("Play the tape", Action::Deck(DeckButton::Play), function(5)),
    item("Stop the tape", Action::Deck(DeckButton::Stop), function(6)),
    item("Rewind the tape", Action::Deck(DeckButton::Rewind), function(7)),
    Rule,
    item("Insert a disk in A…", Action::Choose(Purpose::Disk(Drive::A)), alt('a')),
    item("Insert a disk in B…", Action::Choose(Purpose::Disk(Drive::B)), alt('b')),
];

const GAMES: &[Entry] = &[
    Values(List::Games),
    Rule,
    Values(List::Prompts),
    Rule,
    item("All built-in programs…", Action::Show(Page::Programs), alt('p')),
];

const PUZZLE: &[Entry] = &[
    item("New deal", Action::Aid(Aid::NewDeal), ctrl('n')),
    item("The same deal again", Action::Aid(Aid::SameDeal), ctrl('r')),
    item("Undo", Action::Aid(Aid::Undo), ctrl('z')),
    item("Redo", Action::Aid(Aid::Redo), ctrl('y')),
    Rule,
    Group(
        "Flip by difficulty",
        &[
            item("Gentle (par 5)", Action::FlipWithPar(5), None),
            item("Easy (par 10)", Action::FlipWithPar(10), None),
            item("Usual (par 16)", Action::FlipWithPar(16), None),
            item("Hard (par 21)", Action::FlipWithPar(21), None),
            item("Hardest (par 26)", Action::FlipWithPar(26), None),
        ],
    ),
    item("Flip with a chosen board or par…", Action::Show(Page::Deal), None),
    item("Copy Flip's deal", Action::CopyDeal, None),
    Rule,
    item("Hint", Action::Aid(Aid::Hint), alt('h')),
    item("Show the coach", Action::Coach, alt('c')),
    item("Let the coach play", Action::Demonstrate, alt('d')),
    Rule,
    item("Your records", Action::Show(Page::Records), None),
];

const VIEW: &[Entry] = &[
    item("Full screen", Action::FullScreen, function(11)),
    item("Whole dots only", Action::WholeDots, None),
    item("Status line", Action::StatusLine, alt('i')),
    Rule,
    Values(List::Phosphors),
    item("Next phosphor", Action::NextPhosphor, function(8)),
];

const OPTIONS: &[Entry] = &[
    item("Mute", Action::Mute, function(4)),
    item("Louder", Action::Louder, Some(Chord::Alt(HostKey::Up))),
    item("Softer", Action::Softer, Some(Chord::Alt(HostKey::Down))),
    Rule,
    Group(
        "Keys",
        &[Values(List::KeyModes), Rule, item("Change the key mode", Action::NextKeys, alt('k'))],
    ),
    Group("Arrow keys", &[Values(List::ArrowModes)]),
];

const HELP: &[Entry] = &[
    item("Keys and hotkeys", Action::Show(Page::Help), function(1)),
    item("Use the menus by key", Action::Show(Page::Menus), function(10)),
    Rule,
    item("About flipbee", Action::Show(Page::About), None),
];

/// The host's keys for those of the MicroBee that it lacks, for a help page.
pub const MACHINE_KEYS: [(&str, &str); 4] = [
    ("Joystick's fire", "Page Up"),
    ("BREAK", "End"),
    ("LINE FEED", "Page Down"),
    ("LOCK", "Home"),
];

const fn item(label: &'static str, action: Action, hotkey: Option<Chord>) -> Entry {
    Entry::Command(Command { label, action, hotkey })
}

const fn alt(cap: char) -> Option<Chord> {
    Some(Chord::Alt(HostKey::Cap(cap)))
}

const fn ctrl(cap: char) -> Option<Chord> {
    Some(Chord::Ctrl(HostKey::Cap(cap)))
}

const fn function(number: u8) -> Option<Chord> {
    Some(Chord::Plain(HostKey::Function(number)))
}

/// The commands of a menu, with those of its submenus.
pub fn commands_in(entries: &[Entry]) -> Vec<Command> {
    let of = |entry: &Entry| match *entry {
        Entry::Command(command) => vec![command],
        Group(_, entries) => commands_in(entries),
        Values(_) | Rule => Vec::new(),
    };
    entries.iter().flat_map(of).collect()
}

fn commands() -> impl Iterator<Item = Command> {
    MENUS.iter().flat_map(|(_, entries)| commands_in(entries))
}

impl Action {
    /// The action that a hotkey stands for.
    pub fn on(chord: Chord) -> Option<Self> {
        commands().find(|command| command.hotkey == Some(chord)).map(|command| command.action)
    }

    pub fn hotkey(self) -> Option<Chord> {
        self.command()?.hotkey
    }

    /// Its name in the table. An action that is made from a list of values has none.
    pub fn label(self) -> Option<&'static str> {
        Some(self.command()?.label.trim_end_matches('…'))
    }

    fn command(self) -> Option<Command> {
        commands().find(|command| command.action == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hotkey_and_no_action_is_in_the_table_twice() {
        for command in commands() {
            assert_eq!(command.action.hotkey(), command.hotkey, "{}", command.label);
            let found = command.hotkey.and_then(Action::on);
            assert!(found.is_none_or(|action| action == command.action), "{}", command.label);
        }
    }
}
