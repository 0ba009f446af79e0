//! How a list looks.

use super::{Destination, Entry, List};
use crate::picture::Rgb;
use crate::play::shell::dialog::Dialog;
use crate::play::shell::font::Face;
use crate::play::shell::rect::Rect;
use crate::play::shell::scene::{Button, OPAQUE, Scene, Target};
use crate::play::shell::theme;

const WIDTH: i32 = 590;
const ROW_HEIGHT: i32 = 24;
const FIELD_HEIGHT: i32 = 28;
const MOST_ROWS: usize = 15;
const GAP: i32 = 8;
/// Between the edge of the well and its rows.
const RIM: i32 = 4;

impl List {
    pub fn lay_out(&mut self, scene: &mut Scene, room: Rect) {
        let [row_height, field_height, gap, rim] =
            [ROW_HEIGHT, FIELD_HEIGHT, GAP, RIM].map(|length| scene.px(length));
        let rows =
            if self.folder.is_some() { MOST_ROWS } else { self.entries.len().min(MOST_ROWS) };
        let height = field_height + gap + rows as i32 * row_height + 2 * rim;
        let dialog = Dialog { title: &self.title, is_alarm: false, accept: Some(self.verb) };
        let rooms = dialog.lay_out(scene, room, scene.px(WIDTH), height);
        let mut well = rooms.body;
        self.lay_out_field(scene, well.cut_top(field_height));
        well.cut_top(gap);
        scene.fill_rounded(well, theme::WELL);
        self.lay_out_rows(scene, well.inset(rim, rim));
        if self.folder.is_some() {
            lay_out_tick_box(scene, rooms.foot, "Show all files (Tab)", self.shows_all);
        }
    }

    /// The folder, and after it what has been typed.
    fn lay_out_field(&self, scene: &mut Scene, field: Rect) {
        scene.fill_rounded(field, theme::WELL);
        let mut rest = field.inset(scene.px(10), 0);
        if let Some(folder) = &self.folder {
            let place = end_of(scene, &folder.place(), rest.width * 2 / 3);
            scene.write(&mut rest, &place, Face::Plain, theme::FAINT);
        }
        let typed = end_of(scene, &self.typed, rest.width - scene.px(4));
        scene.write(&mut rest, &typed, Face::Plain, theme::TEXT);
        let caret = rest.cut_left(scene.px(3));
        scene.fill(caret.centre(scene.px(1), scene.px(16)), theme::ACCENT);
        if self.typed.is_empty() {
            let prompt =
                if self.folder.is_some() { "Type a name or a path" } else { "Type to find" };
            scene.write_right(&mut rest, prompt, Face::Small, theme::DISABLED);
        }
    }

    fn lay_out_rows(&mut self, scene: &mut Scene, mut area: Rect) {
        let height = scene.px(ROW_HEIGHT);
        let shown = self.scroll.lay_out(scene, &mut area, height, self.matches.len());
        // Files have long names and short details, and the other lists the reverse.
        let mut name_width = area.width - scene.px(190);
        if self.folder.is_none() {
            let widths =
                self.entries.iter().map(|entry| scene.fonts.width(Face::Plain, &entry.name));
            name_width = name_width.min(widths.max().unwrap_or(0) + scene.px(18));
        }
        for index in shown {
            let row = area.cut_top(height);
            let is_hovered = scene.target(row, Target::Row(index));
            if index == self.selected {
                scene.fill_rounded(row, theme::SELECTION);
            } else if is_hovered {
                scene.fill_rounded(row, theme::HOVER);
            }
            let entry = &self.entries[self.matches[index]];
            self.lay_out_entry(scene, row, entry, name_width, index == self.selected);
        }
        let has_file = self.matches.iter().any(|&at| super::folder::is_file(&self.entries[at]));
        let (remark, ink) = match self.folder.as_ref().map(|folder| folder.trouble.as_deref()) {
            Some(Some(trouble)) => (trouble, theme::WARNING),
            _ if self.matches.is_empty() => ("Nothing matches", theme::FAINT),
            Some(None) if !has_file && self.typed.is_empty() => {
                ("No file here is of the right kind", theme::DISABLED)
            }
            _ => return,
        };
        if area.height >= height {
            scene.write_centred(area, remark, Face::Plain, ink);
        }
    }

    fn lay_out_entry(
        &self,
        scene: &mut Scene,
        row: Rect,
        entry: &Entry,
        name_width: i32,
        is_selected: bool,
    ) {
        let mut rest = row.inset(scene.px(GAP), 0);
        if self.folder.is_some() {
            let icon = rest.cut_left(scene.px(16));
            rest.cut_left(scene.px(GAP));
            match entry.destination {
                Destination::Folder(_) => folder_icon(scene, icon, theme::ACCENT),
                Destination::Choice(_) if super::folder::is_file(entry) => file_icon(scene, icon),
                Destination::Choice(_) => folder_icon(scene, icon, theme::FAINT),
            }
        }
        let faint = if is_selected { theme::TEXT } else { theme::FAINT };
        let ink = if entry.is_unfit { faint } else { theme::TEXT };
        scene.write(&mut rest.cut_left(name_width), &entry.name, Face::Plain, ink);
        rest.cut_left(scene.px(GAP));
        scene.write(&mut rest, &entry.detail, Face::Small, faint);
    }
}

/// With its start left out, if it is wider than `width`.
fn end_of(scene: &mut Scene, text: &str, width: i32) -> String {
    let backwards: String = text.chars().rev().collect();
    scene.fonts.shortened(Face::Plain, &backwards, width).chars().rev().collect()
}

fn folder_icon(scene: &mut Scene, room: Rect, colour: Rgb) {
    let mut body = room.centre(room.width, scene.px(13));
    let tab = Rect { width: body.width / 2, height: body.height / 2, ..body };
    body.cut_top(scene.px(2));
    [tab, body].into_iter().for_each(|part| scene.tint(part, scene.px(2), colour, OPAQUE));
}

fn file_icon(scene: &mut Scene, room: Rect) {
    let page = room.centre(scene.px(12), scene.px(15));
    scene.tint(page, scene.px(2), theme::FAINT, OPAQUE);
    let mut lines = page.inset(scene.px(3), scene.px(4));
    for _ in 0..3 {
        scene.fill(lines.cut_top(scene.px(1)), theme::WELL);
        lines.cut_top(scene.px(2));
    }
}

fn lay_out_tick_box(scene: &mut Scene, room: Rect, label: &str, is_ticked: bool) {
    let (side, mut rest) = (scene.px(16), room);
    let square = rest.cut_left(side).centre(side, side);
    scene.fill_rounded(square, if is_ticked { theme::SELECTION } else { theme::EDGE });
    if is_ticked {
        scene.write_centred(square, "✓", Face::Small, theme::TEXT);
    }
    rest.cut_left(scene.px(GAP));
    scene.write(&mut rest, label, Face::Plain, theme::FAINT);
    scene.target(Rect { width: rest.left - room.left, ..room }, Target::Button(Button::AllFiles));
}
