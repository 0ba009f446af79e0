//! The table of actions as it stands at present: with its lists filled in, and its items ticked.

use std::path::Path;

use clap::ValueEnum;
use flipbee_core::PakNumber;

use super::Player;
use crate::formats::catalogue::{BUILT_INS, Prompt};
use crate::host::{paths, text};
use crate::launch::RomName;
use crate::picture::Phosphor;
use crate::play::action::{Action, Purpose};
use crate::play::arrows;
use crate::play::event::Chord;
use crate::play::hardware::{self, CHOICES, Choice, label_of_value, label_of_word};
use crate::play::keyboard::{ArrowMode, KeyMode};
use crate::play::table::{self, Entry, List, MACHINE_KEYS, MENUS};

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub title: &'static str,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub kind: ItemKind,
    pub hotkey: Option<Chord>,
    pub mark: Mark,
    pub is_enabled: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ItemKind {
    Action(Action),
    Submenu(Vec<Item>),
    /// A line between items.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    None,
    /// A switch, and whether it is on.
    Tick(bool),
    /// One of several choices, and whether it is the one in force.
    Radio(bool),
}

/// A part of a help page.
pub struct KeyGroup {
    pub title: &'static str,
    /// Each meaning, and its key.
    pub keys: Vec<(String, String)>,
}

impl Item {
    fn plain(label: impl Into<String>, kind: ItemKind, is_enabled: bool) -> Self {
        Self { label: label.into(), kind, hotkey: None, mark: Mark::None, is_enabled }
    }

    fn submenu(label: impl Into<String>, items: Vec<Self>) -> Self {
        let is_enabled = items.iter().any(|item| item.is_enabled);
        Self::plain(label, ItemKind::Submenu(items), is_enabled)
    }
}

impl Player {
    pub fn menus(&self) -> Vec<Menu> {
        MENUS.iter().map(|&(title, entries)| Menu { title, items: self.items(entries) }).collect()
    }

    /// The machine's keys that the host lacks, and then the hotkeys of each menu.
    pub fn key_groups(&self) -> Vec<KeyGroup> {
        let (_, arrows) = arrows::choose(self.keyboard.arrow_mode, self.session().machine());
        let keys = MACHINE_KEYS.iter().map(|&(meaning, key)| (meaning.into(), key.into()));
        let keys = [(label_of_word(arrows), "Arrows".into())].into_iter().chain(keys).collect();
        let hotkeys = MENUS.iter().map(|&(title, entries)| {
            let keys = table::commands_in(entries).into_iter().filter_map(|command| {
                Some((command.label.trim_end_matches('…').into(), command.hotkey?.to_string()))
            });
            KeyGroup { title, keys: keys.collect() }
        });
        [KeyGroup { title: "The MicroBee", keys }].into_iter().chain(hotkeys).collect()
    }

    /// Whether what an action switches or chooses is in force.
    pub fn mark(&self, action: Action) -> Mark {
        let options = self.origin.as_ref().map(|origin| &origin.options);
        match action {
            Action::Pause => Mark::Tick(self.transport.is_paused),
            Action::Turbo => Mark::Tick(self.transport.is_turbo),
            Action::Mute => Mark::Tick(self.speaker.is_muted),
            Action::Gif => Mark::Tick(self.is_recording_gif()),
            Action::Record => Mark::Tick(self.run.replay_writer.is_some()),
            Action::Coach => Mark::Tick(self.coaching.is_shown),
            Action::FullScreen => Mark::Tick(self.screen.is_full),
            Action::WholeDots => Mark::Tick(self.settings.whole_dots),
            Action::StatusLine => Mark::Tick(self.settings.status_line),
            Action::Slot(slot) => Mark::Radio(slot == self.chosen_slot()),
            Action::Keys(mode) => Mark::Radio(mode == self.keyboard.mode),
            Action::Arrows(mode) => Mark::Radio(mode == self.keyboard.arrow_mode),
            Action::Phosphor(phosphor) => Mark::Radio(phosphor == self.phosphor()),
            Action::Start(name) => Mark::Radio(options.is_some_and(|it| it.what() == name)),
            Action::Hardware(option, value) => {
                let given = options.map(|it| hardware::given(&it.hardware)).unwrap_or_default();
                let chosen = given.iter().find(|(other, _)| other == option);
                Mark::Radio(chosen.map(|(_, value)| value.as_str()) == value)
            }
            _ => Mark::None,
        }
    }

    fn items(&self, entries: &[Entry]) -> Vec<Item> {
        let of = |entry: &Entry| match *entry {
            Entry::Command(command) => vec![self.item(command.label, command.action)],
            Entry::Group(label, entries) => vec![Item::submenu(label, self.items(entries))],
            Entry::Values(list) => self.list(list),
            Entry::Rule => vec![Item::plain("", ItemKind::Rule, false)],
        };
        entries.iter().flat_map(of).collect()
    }

    fn item(&self, label: impl Into<String>, action: Action) -> Item {
        let item = Item::plain(label, ItemKind::Action(action), self.allows(action));
        Item { hotkey: action.hotkey(), mark: self.mark(action), ..item }
    }

    fn list(&self, list: List) -> Vec<Item> {
        let media = self.origin.as_ref().map(|origin| &origin.options.media);
        match list {
            List::RecentFiles => (self.places.recent.paths().iter().enumerate())
                .map(|(index, path)| self.item(name_and_folder(path), Action::Reopen(index)))
                .collect(),
            List::Games => {
                BUILT_INS.iter().map(|it| self.item(it.title, Action::Start(it.name))).collect()
            }
            List::Prompts => Prompt::ALL
                .iter()
                .map(|it| self.item(it.title(), Action::Start(it.name())))
                .collect(),
            List::Hardware => CHOICES.iter().map(|choice| self.hardware_item(choice)).collect(),
            List::Roms => self.values(|rom: RomName| {
                let fitted = media.and_then(|media| media.rom_parts(rom).first().copied());
                (socket(label_of_value(rom), fitted), Action::Choose(Purpose::Rom(rom)))
            }),
            List::Paks => ((0..).map_while(PakNumber::new))
                .map(|number| {
                    let mut paks = media.into_iter().flat_map(|media| &media.paks);
                    let fitted = paks.find(|(other, _)| *other == number).map(|(_, it)| &**it);
                    let label = socket(format!("PAK {}", number.get()), fitted);
                    self.item(label, Action::Choose(Purpose::Pak(number)))
                })
                .collect(),
            List::Phosphors => {
                self.values(|it: Phosphor| (label_of_value(it), Action::Phosphor(it)))
            }
            List::KeyModes => self.values(|mode: KeyMode| {
                (format!("By {}", text::option_word(mode)), Action::Keys(mode))
            }),
            List::ArrowModes => self.values(|mode: ArrowMode| {
                (label_of_word(&text::option_word(mode).replace('-', " ")), Action::Arrows(mode))
            }),
        }
    }

    fn values<T: ValueEnum + Copy>(&self, describe: impl Fn(T) -> (String, Action)) -> Vec<Item> {
        let described = T::value_variants().iter().map(|&value| describe(value));
        described.map(|(label, action)| self.item(label, action)).collect()
    }

    fn hardware_item(&self, Choice { option, values }: &'static Choice) -> Item {
        let set_to = |value| Action::Hardware(option, value);
        if values.is_empty() {
            let is_on = self.mark(set_to(Some(hardware::ON))) == Mark::Radio(true);
            let toggle = set_to((!is_on).then_some(hardware::ON));
            return Item { mark: Mark::Tick(is_on), ..self.item(label_of_word(option), toggle) };
        }
        let values =
            values.iter().map(|value| self.item(label_of_word(value), set_to(Some(value))));
        let automatic = self.item("To suit the program", set_to(None));
        Item::submenu(label_of_word(option), [automatic].into_iter().chain(values).collect())
    }
}

fn socket(name: String, fitted: Option<&Path>) -> String {
    match fitted {
        Some(path) => format!("{name} ({})…", paths::short_name(path)),
        None => name + "…",
    }
}

fn name_and_folder(path: &Path) -> String {
    format!("{}  ({})", paths::short_name(path), paths::short_name(paths::folder_of(path)))
}
