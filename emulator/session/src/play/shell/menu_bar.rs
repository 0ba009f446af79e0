//! The menu bar and its menus, worked by pointer or keys.

use super::font::Face;
use super::rect::Rect;
use super::scene::{OPAQUE, Scene, Target};
use super::theme;
use crate::play::table::MENUS;
use crate::play::{Action, Event, HostKey, Item, ItemKind, Mark, Menu};

pub const HEIGHT: i32 = 28;

const ITEM_HEIGHT: i32 = 24;
const RULE_HEIGHT: i32 = 9;
const PADDING: i32 = 5;
/// The room for a tick at the left of an item.
const GUTTER: i32 = 26;

/// What came of a key or a click in an open menu.
pub enum Outcome {
    StaysOpen,
    Closed,
    Chosen(Action),
}

/// The bar, while one of its menus is open.
pub struct OpenMenus {
    menus: Vec<Menu>,
    title: usize,
    /// The selected item at each depth. Each but the last opens the submenu of the next.
    path: Vec<Option<usize>>,
}

impl OpenMenus {
    pub fn new(menus: Vec<Menu>, title: usize) -> Self {
        Self { menus, title, path: vec![None] }
    }

    /// Follows the pointer.
    pub fn hover(&mut self, target: Option<Target>) {
        match target {
            Some(Target::Title(title)) => (self.title, self.path) = (title, vec![None]),
            Some(Target::Item { depth, index }) => {
                self.path.truncate(depth);
                self.path.push(Some(index));
                if self.submenu().is_some() {
                    self.path.push(None);
                }
            }
            _ => self.path.last_mut().into_iter().for_each(|selected| *selected = None),
        }
    }

    /// Acts on the selected item.
    pub fn choose(&mut self) -> Outcome {
        match self.selected().map(|item| &item.kind) {
            Some(&ItemKind::Action(action)) => return Outcome::Chosen(action),
            Some(ItemKind::Submenu(_)) => {
                self.path.push(None);
                self.step(1, |_| true);
            }
            _ => {}
        }
        Outcome::StaysOpen
    }

    pub fn take(&mut self, event: Event) -> Outcome {
        let is_nested = self.path.len() > 1;
        match event {
            Event::Down(HostKey::Enter | HostKey::Cap(' '), _) => return self.choose(),
            Event::Down(HostKey::Right, _) if self.submenu().is_some() => return self.choose(),
            Event::Down(HostKey::Escape | HostKey::Left, _) if is_nested => _ = self.path.pop(),
            Event::Down(HostKey::Escape, _) | Event::FocusLost => return Outcome::Closed,
            Event::Down(HostKey::Left, _) => self.turn(self.menus.len() - 1),
            Event::Down(HostKey::Right, _) => self.turn(1),
            Event::Down(HostKey::Up, _) => self.step(-1, |_| true),
            Event::Down(HostKey::Down, _) => self.step(1, |_| true),
            Event::Down(_, Some(initial)) | Event::Character(initial) => {
                let initial = initial.to_lowercase().to_string();
                self.step(1, |item| item.label.to_lowercase().starts_with(&initial));
            }
            _ => {}
        }
        Outcome::StaysOpen
    }

    /// Opens the menu that is so many to the right, with its first item selected.
    pub fn turn(&mut self, by: usize) {
        (self.title, self.path) = ((self.title + by) % self.menus.len(), vec![None]);
        self.step(1, |_| true);
    }

    /// Selects the next item in this direction that is wanted and can be chosen.
    fn step(&mut self, direction: isize, is_wanted: impl Fn(&Item) -> bool) {
        let depth = self.path.len() - 1;
        let items = self.items(depth);
        let count = items.len() as isize;
        let from = self.path[depth].map_or(if direction > 0 { -1 } else { 0 }, |at| at as isize);
        let found = (1..=count)
            .map(|steps| (from + steps * direction).rem_euclid(count) as usize)
            .find(|&index| items[index].is_enabled && is_wanted(&items[index]));
        self.path[depth] = found.or(self.path[depth]);
    }

    fn items(&self, depth: usize) -> &[Item] {
        let top = &self.menus[self.title].items[..];
        self.path[..depth].iter().flatten().fold(top, |items, &index| match &items[index].kind {
            ItemKind::Submenu(items) => items,
            _ => &[],
        })
    }

    fn selected(&self) -> Option<&Item> {
        let depth = self.path.len() - 1;
        self.items(depth).get(self.path[depth]?).filter(|item| item.is_enabled)
    }

    fn submenu(&self) -> Option<&Item> {
        self.selected().filter(|item| matches!(item.kind, ItemKind::Submenu(_)))
    }

    /// Lays out the menus under the title that is `anchor`.
    fn lay_out(&self, scene: &mut Scene, window: Rect, anchor: Rect) {
        let room = window.inset(scene.px(2), scene.px(2));
        // Where the next menu goes, and where its right edge goes if it does not fit there.
        let (mut left, mut top, mut or_right) = (anchor.left, anchor.bottom(), room.right());
        for (depth, &selected) in self.path.iter().enumerate() {
            let items = self.items(depth);
            let (width, height) = measure(scene, items);
            let width = width.min(room.width);
            let area = Rect {
                left: if left + width <= room.right() { left } else { or_right - width }
                    .max(room.left),
                top: top.min(room.bottom() - height).max(room.top),
                width,
                height,
            };
            scene.shadow(area);
            scene.panel(area);
            let mut rest = area.inset(scene.px(PADDING), scene.px(PADDING));
            for (index, item) in items.iter().enumerate() {
                let row = rest.cut_top(scene.px(height_of(item)));
                scene.target(row.inset(-scene.px(PADDING), 0), Target::Item { depth, index });
                lay_out_item(scene, row, item, selected == Some(index) && item.is_enabled);
                if selected == Some(index) {
                    top = row.top - scene.px(PADDING);
                }
            }
            (left, or_right) = (area.right() - scene.px(2), area.left + scene.px(2));
        }
    }
}

/// Lays out the titles, and over all else the menus that are open. `fill_spare` lays out
/// what goes in the rest of the bar.
pub fn lay_out(
    scene: &mut Scene,
    window: Rect,
    bar: Rect,
    open: Option<&OpenMenus>,
    fill_spare: impl FnOnce(&mut Scene, Rect),
) {
    if open.is_some() {
        scene.target(window, Target::Outside);
    }
    scene.fill(bar, theme::BAR);
    let (mut rest, mut anchor) = (bar.inset(scene.px(4), 0), bar);
    for (index, (title, _)) in MENUS.iter().enumerate() {
        let area = rest.cut_left(scene.fonts.width(Face::Plain, title) + scene.px(18));
        let is_hovered = scene.target(area, Target::Title(index));
        if open.is_some_and(|open| open.title == index) {
            scene.fill_rounded(area.inset(0, scene.px(3)), theme::SELECTION);
            anchor = area;
        } else if is_hovered && open.is_none() {
            scene.fill_rounded(area.inset(0, scene.px(3)), theme::HOVER);
        }
        scene.write_centred(area, title, Face::Plain, theme::TEXT);
    }
    fill_spare(scene, rest);
    open.inspect(|open| open.lay_out(scene, window, anchor));
}

fn height_of(item: &Item) -> i32 {
    if item.kind == ItemKind::Rule { RULE_HEIGHT } else { ITEM_HEIGHT }
}

/// What is shown at the right of an item.
fn aside(item: &Item) -> String {
    match item.kind {
        ItemKind::Submenu(_) => "›".into(),
        _ => item.hotkey.map(|chord| chord.to_string()).unwrap_or_default(),
    }
}

fn measure(scene: &mut Scene, items: &[Item]) -> (i32, i32) {
    let mut width_of = |item: &Item| {
        scene.fonts.width(Face::Plain, &item.label) + scene.fonts.width(Face::Plain, &aside(item))
    };
    let text = items.iter().map(&mut width_of).max().unwrap_or(0).min(scene.px(420));
    let rows: i32 = items.iter().map(|item| scene.px(height_of(item))).sum();
    let padding = 2 * scene.px(PADDING);
    (text.max(scene.px(90)) + scene.px(GUTTER + 42) + padding, rows + padding)
}

fn lay_out_item(scene: &mut Scene, mut row: Rect, item: &Item, is_selected: bool) {
    if item.kind == ItemKind::Rule {
        return scene.fill(row.centre(row.width - scene.px(8), scene.px(1)), theme::EDGE);
    }
    if is_selected {
        scene.fill_rounded(row, theme::SELECTION);
    }
    let (ink, faint) = match (item.is_enabled, is_selected) {
        (false, _) => (theme::DISABLED, theme::DISABLED),
        (true, false) => (theme::TEXT, theme::FAINT),
        (true, true) => (theme::TEXT, theme::TEXT),
    };
    let gutter = row.cut_left(scene.px(GUTTER));
    match item.mark {
        Mark::Tick(true) => scene.write_centred(gutter, "✓", Face::Plain, ink),
        Mark::Radio(true) => {
            let size = scene.px(7);
            scene.tint(gutter.centre(size, size), size, ink, OPAQUE);
        }
        _ => {}
    }
    row.cut_right(scene.px(10));
    scene.write_right(&mut row, &aside(item), Face::Plain, faint);
    scene.write(&mut row, &item.label, Face::Plain, ink);
}
