//! What the mouse does.

use std::time::Duration;

use super::dialog::Scroll;
use super::menu_bar::OpenMenus;
use super::rect::{Point, Rect};
use super::scene::{Button, Target};
use super::{Front, Shell};
use crate::picture::Spot;
use crate::play::{Action, Event, Player};

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
const ROWS_A_NOTCH: isize = 3;

/// What happens to the pointer, at a pixel of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Moved(Point),
    Left,
    /// The main button went down at this time, by a clock that may count from any moment.
    Pressed(Point, Duration),
    Released(Point),
    /// The wheel turned by so many notches, towards the end of a list if they are positive.
    Wheel(isize),
}

#[derive(Default)]
pub struct Mouse {
    pub hovered: Option<Target>,
    spot: Option<Spot>,
    /// What the button went down on, while it is down.
    pressed: Option<Target>,
    pressed_at: Point,
    /// The row that was clicked last, and when.
    clicked: Option<(usize, Duration)>,
}

impl Shell {
    pub fn point(&mut self, pointer: Pointer, player: &mut Player) {
        self.drawing.invalidate();
        match pointer {
            Pointer::Moved(point) => self.move_to(point, player),
            Pointer::Left => self.move_to(Point { x: -1, y: -1 }, player),
            Pointer::Pressed(point, at) => {
                self.move_to(point, player);
                (self.mouse.pressed, self.mouse.pressed_at) = (self.mouse.hovered, point);
                self.press(point, at, player);
            }
            Pointer::Released(point) => {
                self.move_to(point, player);
                self.release(point, player);
            }
            Pointer::Wheel(notches) => {
                self.scroll().into_iter().for_each(|scroll| scroll.by(notches * ROWS_A_NOTCH));
            }
        }
    }

    fn move_to(&mut self, point: Point, player: &mut Player) {
        // Events may come faster than pictures, so the last picture may not show what is there.
        let (target, spot) = self.find(point, player);
        if std::mem::replace(&mut self.mouse.hovered, target) != target
            && let Some(Front::Menus(menus)) = &mut self.front
        {
            menus.hover(target);
        }
        if std::mem::replace(&mut self.mouse.spot, spot) != spot {
            player.take(Event::Point(spot));
        }
        if let Some(Target::Track(track)) = self.mouse.pressed {
            self.drag(track, point);
        }
    }

    fn press(&mut self, point: Point, at: Duration, player: &mut Player) {
        let last_click = self.mouse.clicked.take();
        match (self.mouse.hovered, &mut self.front) {
            (Some(Target::Title(_) | Target::Outside), Some(Front::Menus(_)))
            | (Some(Target::Outside), Some(Front::Sheet(_))) => self.show(None, player),
            (Some(Target::Title(title)), _) => {
                self.show(Some(Front::Menus(OpenMenus::new(player.menus(), title))), player);
            }
            (Some(Target::Row(row)), Some(Front::List(list))) => {
                list.select(row);
                if last_click.is_some_and(|(last, then)| last == row && at <= then + DOUBLE_CLICK) {
                    let choice = list.choose();
                    self.follow_choice(choice, player);
                } else {
                    self.mouse.clicked = Some((row, at));
                }
            }
            (Some(Target::Row(square)), Some(Front::Deal(dialog))) => dialog.flip(square),
            (Some(Target::Track(track)), _) => self.drag(track, point),
            (None, _) => _ = self.mouse.spot.map(|spot| player.take(Event::Click(spot))),
            _ => {}
        }
    }

    /// A menu's item also answers to a press that began on its title, if the pointer has moved: in
    /// a low window a menu opens over the bar.
    fn release(&mut self, point: Point, player: &mut Player) {
        let is_click = self.mouse.pressed.take() == self.mouse.hovered;
        match (self.mouse.hovered, &mut self.front) {
            (Some(target @ Target::Item { .. }), Some(Front::Menus(menus)))
                if is_click || point != self.mouse.pressed_at =>
            {
                menus.hover(Some(target));
                let outcome = menus.choose();
                self.follow_outcome(outcome, player);
            }
            _ if !is_click => {}
            (Some(Target::Button(Button::Accept)), Some(Front::List(list))) => {
                let choice = list.choose();
                self.follow_choice(choice, player);
            }
            (Some(Target::Button(Button::Accept)), Some(Front::Deal(_))) => {
                self.accept_deal(player)
            }
            (Some(Target::Button(Button::AllFiles)), Some(Front::List(list))) => {
                list.toggle_all_files();
            }
            (Some(Target::Button(Button::Close)), Some(_)) => self.show(None, player),
            (Some(Target::Button(Button::Close)), None) => player.perform(Action::Dismiss),
            (Some(Target::Action(action)), _) => player.perform(action),
            _ => {}
        }
    }

    fn drag(&mut self, track: Rect, point: Point) {
        self.scroll().into_iter().for_each(|scroll| scroll.drag(track, point));
    }

    fn scroll(&mut self) -> Option<&mut Scroll> {
        match &mut self.front {
            Some(Front::List(list)) => Some(&mut list.scroll),
            Some(Front::Sheet(sheet)) => Some(&mut sheet.scroll),
            Some(Front::Menus(_) | Front::Deal(_)) => None,
            None => self.failure.as_mut().map(|sheet| &mut sheet.scroll),
        }
    }
}
