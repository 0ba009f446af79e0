//! What all dialogs share: a frame with a title and buttons, and rows that scroll.

use std::ops::Range;

use super::font::Face;
use super::rect::{Point, Rect};
use super::scene::{Button, OPAQUE, Scene, Target};
use super::theme;
use crate::picture::Rgb;

const TITLE_HEIGHT: i32 = 40;
const FOOT_HEIGHT: i32 = 48;
const PADDING: i32 = 16;
/// Between a dialog and the edge of its room.
const MARGIN: i32 = 10;
const SCROLL_BAR_WIDTH: i32 = 12;

pub struct Dialog<'a> {
    pub title: &'a str,
    pub is_alarm: bool,
    /// The label of the button that Enter presses, if it does more than close the dialog.
    pub accept: Option<&'a str>,
}

/// The parts of a dialog that are left for its content.
pub struct Rooms {
    pub body: Rect,
    /// Beside the buttons.
    pub foot: Rect,
}

/// The largest body that a dialog in this room can have.
pub fn largest_body(scene: &Scene, room: Rect) -> Rect {
    let mut body = room.inset(scene.px(MARGIN) + scene.px(PADDING), scene.px(MARGIN));
    body.cut_top(scene.px(TITLE_HEIGHT) + scene.px(FOOT_HEIGHT));
    body
}

impl Dialog<'_> {
    /// Lays out the frame around a body of this size, or the largest that fits.
    pub fn lay_out(&self, scene: &mut Scene, room: Rect, width: i32, height: i32) -> Rooms {
        let [title_height, foot_height, padding, margin] =
            [TITLE_HEIGHT, FOOT_HEIGHT, PADDING, MARGIN].map(|length| scene.px(length));
        scene.tint(room, 0, Rgb::BLACK, 130);
        scene.target(room, Target::Outside);
        let mut area = (room.inset(margin, margin))
            .centre(width + 2 * padding, height + title_height + foot_height);
        scene.panel(area);

        let band = area.cut_top(title_height);
        if self.is_alarm {
            let band = Rect { height: band.height - scene.px(4), ..band };
            scene.tint(band, scene.px(7), theme::ALARM, OPAQUE);
            scene.fill(band.clone().cut_bottom(scene.px(7)), theme::ALARM);
        }
        let mut title = band.inset(padding, 0);
        title.cut_bottom(scene.px(2));
        close_box(scene, title.cut_right(scene.px(24)), Target::Button(Button::Close));
        scene.write(&mut title, self.title, Face::Bold, theme::TEXT);

        let mut foot = area.cut_bottom(foot_height).inset(padding, scene.px(10));
        let accept = self.accept.map(|label| (label, Button::Accept));
        let close = (if accept.is_some() { "Cancel" } else { "Close" }, Button::Close);
        for (index, (label, button)) in accept.into_iter().chain([close]).enumerate() {
            scene.button(foot.cut_right(scene.px(84)), label, Target::Button(button), index == 0);
            foot.cut_right(scene.px(8));
        }
        Rooms { body: area.inset(padding, 0), foot }
    }
}

pub fn close_box(scene: &mut Scene, room: Rect, target: Target) {
    let area = room.centre(room.width, room.width);
    let ink = if scene.target(area, target) { theme::TEXT } else { theme::FAINT };
    scene.write_centred(area, "✕", Face::Plain, ink);
}

/// Which of many rows are in view.
#[derive(Default)]
pub struct Scroll {
    first: usize,
    /// How many were in view, and how many there were, at the last layout.
    shown: usize,
    count: usize,
    /// A row that the next layout must bring into view.
    wanted: Option<usize>,
}

impl Scroll {
    pub fn page(&self) -> usize {
        self.shown.max(1)
    }

    pub fn by(&mut self, rows: isize) {
        self.first = self.first.saturating_add_signed(rows);
    }

    pub fn reveal(&mut self, row: usize) {
        self.wanted = Some(row);
    }

    /// Puts the middle of the bar's thumb at the pointer.
    pub fn drag(&mut self, track: Rect, pointer: Point) {
        let along = (pointer.y - track.top).max(0) as usize;
        let middle = along * self.count / track.height.max(1) as usize;
        self.first = middle.saturating_sub(self.shown / 2);
    }

    /// Gives the rows that fit. If there are more, it cuts a scroll bar off the area.
    pub fn lay_out(
        &mut self,
        scene: &mut Scene,
        area: &mut Rect,
        row_height: i32,
        count: usize,
    ) -> Range<usize> {
        (self.shown, self.count) = (count.min((area.height / row_height) as usize), count);
        if let Some(row) = self.wanted.take() {
            self.first = self.first.min(row).max((row + 1).saturating_sub(self.page()));
        }
        self.first = self.first.min(count - self.shown);
        if self.shown < count {
            let track = area.cut_right(scene.px(SCROLL_BAR_WIDTH));
            let is_hovered = scene.target(track, Target::Track(track));
            let height = (track.height * self.shown as i32 / count as i32).max(scene.px(18));
            let travel = (track.height - height).max(0) as usize;
            let top = track.top + (travel * self.first / (count - self.shown)) as i32;
            let thumb = Rect { top, height, ..track }.inset(scene.px(3), 0);
            scene.fill_rounded(thumb, if is_hovered { theme::FAINT } else { theme::DISABLED });
        }
        self.first..self.first + self.shown
    }
}
