//! The player's actions as the page offers them: buttons, menus, and the requests that follow.

use flipbee_session::coach::Aid;
use flipbee_session::host::failure;
use flipbee_session::play::{
    Action, Edit, Item, ItemKind, Mark, Page, Purpose, Request, SLOT_COUNT,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::browser::settings_file;
use crate::{Emulator, for_script, keys};

/// The actions that have a button of their own, by the button's `data-action`.
pub const BUTTONS: [(&str, Action); 13] = [
    ("new-deal", Action::Aid(Aid::NewDeal)),
    ("same-deal", Action::Aid(Aid::SameDeal)),
    ("undo", Action::Aid(Aid::Undo)),
    ("redo", Action::Aid(Aid::Redo)),
    ("hint", Action::Aid(Aid::Hint)),
    ("coach", Action::Coach),
    ("demonstrate", Action::Demonstrate),
    ("records", Action::Show(Page::Records)),
    ("open", Action::Choose(Purpose::Run)),
    ("pause", Action::Pause),
    ("mute", Action::Mute),
    ("full-screen", Action::FullScreen),
    ("dismiss", Action::Dismiss),
];

/// A page is closed by its browser, and has the programs and the menus in view.
const NOT_OFFERED: [Action; 3] =
    [Action::Quit, Action::Show(Page::Menus), Action::Show(Page::Programs)];

#[wasm_bindgen]
impl Emulator {
    pub fn press(&mut self, button: &str) {
        if let Some(&(_, action)) = BUTTONS.iter().find(|&&(name, _)| name == button) {
            self.player.perform(action);
        }
    }

    /// Performs an item of the last [`Self::menus`], [`Self::levels`] or [`Self::slots`].
    pub fn perform(&mut self, id: usize) {
        if let Some(&action) = self.offered.get(id) {
            self.player.perform(action);
        }
    }

    /// Goes straight to a board of Flip, given as its rows or as a par.
    pub fn deal(&mut self, text: &str) -> Result<(), JsError> {
        self.player.deal_flip(text).map_err(for_script)
    }

    pub fn paste(&mut self, text: &str) {
        self.player.paste(text);
    }

    #[wasm_bindgen(js_name = noteFullScreen)]
    pub fn note_full_screen(&mut self, is_full: bool) {
        self.player.note_full_screen(is_full);
    }

    pub fn menus(&mut self) -> String {
        self.offered.clear();
        let menus = self.player.menus().into_iter();
        let menus =
            menus.map(|menu| json!({ "label": menu.title, "items": self.offer(menu.items) }));
        Value::from_iter(menus).to_string()
    }

    /// The menus' deals of Flip by difficulty.
    pub fn levels(&mut self) -> String {
        self.offered.clear();
        let items = self.player.menus().into_iter().flat_map(|menu| menu.items);
        let items = items.flat_map(|item| match item.kind {
            ItemKind::Submenu(items) => items,
            _ => Vec::new(),
        });
        let levels = items.filter(|it| matches!(it.kind, ItemKind::Action(Action::FlipWithPar(_))));
        self.offer(levels.collect()).to_string()
    }

    pub fn slots(&mut self) -> String {
        self.offered.clear();
        let slot = |slot| Item {
            label: format!("Slot {slot}: {}", self.player.describe_slot(slot)),
            kind: ItemKind::Action(Action::Slot(slot)),
            hotkey: None,
            mark: self.player.mark(Action::Slot(slot)),
            is_enabled: true,
        };
        self.offer((1..=SLOT_COUNT).map(slot).collect()).to_string()
    }

    /// What the page has to do. Call it after each event and action.
    pub fn requests(&mut self) -> String {
        let requests = self.player.take_requests().into_iter();
        Value::from_iter(requests.filter_map(|request| self.serve(request))).to_string()
    }
}

impl Emulator {
    fn offer(&mut self, items: Vec<Item>) -> Value {
        let offer = |Item { label, kind, hotkey, mark, is_enabled }| match kind {
            ItemKind::Rule => Some(Value::Null),
            ItemKind::Submenu(items) => Some(json!({ "label": label, "items": self.offer(items) })),
            ItemKind::Action(action) if NOT_OFFERED.contains(&action) => None,
            ItemKind::Action(action) => {
                self.offered.push(action);
                let hotkey = hotkey.filter(|&chord| !keys::is_the_browsers(chord));
                Some(json!({
                    "label": label,
                    "id": self.offered.len() - 1,
                    "hotkey": hotkey.map(|chord| chord.to_string()),
                    "isOn": is_on(mark),
                    "isEnabled": is_enabled,
                }))
            }
        };
        items.into_iter().filter_map(offer).collect()
    }

    /// Gives the request back as JSON, unless it needs nothing of the page.
    fn serve(&mut self, request: Request) -> Option<Value> {
        Some(match request {
            Request::Show(page) => json!({ "kind": "show", "page": format!("{page:?}") }),
            Request::Choose(purpose) => {
                self.purpose = purpose;
                json!({
                    "kind": "choose",
                    "title": purpose.request(),
                    "isToRun": purpose == Purpose::Run,
                    "isRom": matches!(purpose, Purpose::Rom(_)),
                })
            }
            Request::ChooseMember(archive, names) => {
                json!({ "kind": "member", "archive": archive.to_str(), "names": names })
            }
            Request::ReadClipboard => json!({ "kind": "paste" }),
            Request::WriteClipboard(text) => json!({ "kind": "copy", "text": text }),
            Request::FullScreen(is_full) => json!({ "kind": "full-screen", "isFull": is_full }),
            Request::Keep(change) => {
                if let Err(error) = settings_file(self.player.host()).save(Edit::Play(change)) {
                    self.player.say(format!("Not kept: {}", failure::describe(&error)));
                }
                return None;
            }
            Request::Quit => return None,
        })
    }
}

pub fn is_on(mark: Mark) -> Option<bool> {
    match mark {
        Mark::None => None,
        Mark::Tick(is_on) | Mark::Radio(is_on) => Some(is_on),
    }
}
