//! Menus, lists and a status line around the picture, for a front end that has only pixels.

mod coach_pane;
mod deal_dialog;
mod dialog;
mod drawing;
mod font;
mod list;
mod markers;
mod menu_bar;
mod paint;
mod pointer;
mod rect;
mod scene;
mod sheet;
mod status_line;
#[cfg(test)]
mod tests;
mod theme;

use std::path::PathBuf;

use deal_dialog::DealDialog;
use drawing::Drawing;
use list::{Choice, List};
use menu_bar::{OpenMenus, Outcome};
use pointer::Mouse;
pub use pointer::Pointer;
pub use rect::Point;
use sheet::Sheet;

use super::{Action, Event, HostKey, Page, Player, Request};
use crate::picture::Size;

pub struct Shell {
    /// What `~` stands for in a typed path.
    home: Option<PathBuf>,
    front: Option<Front>,
    /// The player's failure. Unlike what is in front, it leaves the machine running and listening.
    failure: Option<Sheet>,
    mouse: Mouse,
    drawing: Drawing,
}

/// What has the keyboard, while the machine waits.
enum Front {
    Menus(OpenMenus),
    List(Box<List>),
    Sheet(Sheet),
    Deal(DealDialog),
}

impl Shell {
    pub fn new(size: Size, home: Option<PathBuf>) -> Self {
        let drawing = Drawing::new(size);
        Self { home, front: None, failure: None, mouse: Mouse::default(), drawing }
    }

    /// Takes an event of the keyboard or a gamepad.
    pub fn take(&mut self, event: Event, player: &mut Player) {
        self.drawing.invalidate();
        let key = if let Event::Down(key, _) = event { Some(key) } else { None };
        if key == Some(HostKey::Enter) && self.front.is_none() && player.trouble().is_some() {
            return dismiss_by(event, player);
        }
        if let Some(action) = player.take(event) {
            // An open menu would be out of date, and a machine that was told to act must run.
            let is_menu = matches!(self.front, Some(Front::Menus(_)));
            if !matches!(action, Action::Show(_)) && (is_menu || action.changes_machine()) {
                self.show(None, player);
            }
            return;
        }
        if player.is_desktop_shortcut() {
            return;
        }
        match &mut self.front {
            Some(Front::Menus(menus)) => {
                let outcome = menus.take(event);
                self.follow_outcome(outcome, player);
            }
            Some(Front::List(_) | Front::Deal(_)) if key == Some(HostKey::Escape) => {
                self.show(None, player);
            }
            Some(Front::List(list)) => {
                let choice = list.take(event);
                self.follow_choice(choice, player);
            }
            Some(Front::Sheet(_)) if matches!(key, Some(HostKey::Escape | HostKey::Enter)) => {
                self.show(None, player);
            }
            Some(Front::Sheet(sheet)) => key.into_iter().for_each(|key| sheet.scroll_by_key(key)),
            Some(Front::Deal(_)) if key == Some(HostKey::Enter) => self.accept_deal(player),
            Some(Front::Deal(dialog)) => dialog.take(event),
            None => {}
        }
    }

    /// Serves the player's requests for menus and lists, and gives the others.
    pub fn serve(&mut self, player: &mut Player) -> Vec<Request> {
        let mut others = Vec::new();
        for request in player.take_requests() {
            let list = match request {
                Request::Show(page) => {
                    self.show(self.front_for(page, player), player);
                    continue;
                }
                Request::Choose(purpose) => {
                    List::of_files(player.host(), purpose, &player.folder(), self.home.clone())
                }
                Request::ChooseMember(archive, names) => List::of_members(&archive, names),
                other => {
                    others.push(other);
                    continue;
                }
            };
            self.show(Some(Front::List(list.into())), player);
        }
        others
    }

    /// The hotkeys of the menus and of the help page also close them.
    fn front_for(&self, page: Page, player: &Player) -> Option<Front> {
        Some(match (page, &self.front) {
            (Page::Menus, Some(Front::Menus(_))) => return None,
            (Page::Help, Some(Front::Sheet(sheet))) if sheet.is_help() => return None,
            (Page::Menus, _) => {
                let mut menus = OpenMenus::new(player.menus(), 0);
                menus.turn(0);
                Front::Menus(menus)
            }
            (Page::Help, _) => Front::Sheet(Sheet::help(player.key_groups())),
            (Page::About, _) => Front::Sheet(Sheet::about()),
            (Page::Records, _) => Front::Sheet(Sheet::records(player.records())),
            (Page::Deal, _) => {
                Front::Deal(DealDialog::new(player.standing().and_then(|it| it.board)))
            }
            (Page::Programs, _) => Front::List(List::of_programs(player.title()).into()),
            (Page::Slots, _) => {
                let describe = |slot| player.describe_slot(slot);
                Front::List(List::of_slots(player.chosen_slot(), describe).into())
            }
        })
    }

    fn show(&mut self, front: Option<Front>, player: &mut Player) {
        if matches!(front, Some(Front::List(_))) {
            player.take_trouble();
        }
        self.drawing.invalidate();
        player.set_waiting(front.is_some());
        self.front = front;
    }

    fn accept_deal(&mut self, player: &mut Player) {
        let Some(Front::Deal(dialog)) = &mut self.front else { return };
        match player.deal_flip(&dialog.text) {
            Ok(()) => self.show(None, player),
            Err(error) => dialog.complaint = Some(format!("That will not do: {error}")),
        }
    }

    fn follow_outcome(&mut self, outcome: Outcome, player: &mut Player) {
        match outcome {
            Outcome::StaysOpen => {}
            Outcome::Closed => self.show(None, player),
            Outcome::Chosen(action) => self.follow_choice(Some(Choice::Action(action)), player),
        }
    }

    fn follow_choice(&mut self, choice: Option<Choice>, player: &mut Player) {
        let Some(choice) = choice else { return };
        self.show(None, player);
        match choice {
            Choice::Action(action) => player.perform(action),
            Choice::File(purpose, path) => player.open(purpose, &path),
            Choice::Member(archive, name) => player.open_member(&archive, &name),
        }
    }
}

/// Closes the player's failure with a key that the machine must not get, even as it repeats.
fn dismiss_by(key_down: Event, player: &mut Player) {
    player.set_waiting(true);
    player.take(key_down);
    player.set_waiting(false);
    player.perform(Action::Dismiss);
}
