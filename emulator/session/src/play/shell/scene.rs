//! What the shell looks like at one moment, and what each part of it does when it is clicked.
//!
//! The parts describe themselves afresh each time. Pixels are painted only if the shapes differ.

use super::font::{Face, Fonts};
use super::rect::{Point, Rect};
use super::theme;
use crate::picture::Rgb;
use crate::play::Action;

pub const OPAQUE: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        area: Rect,
        radius: i32,
        colour: Rgb,
        opacity: u8,
    },
    /// It starts at the left of its area, half way down.
    Text {
        area: Rect,
        text: String,
        face: Face,
        colour: Rgb,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A menu's title in the bar.
    Title(usize),
    /// An item of an open menu, which lies so many submenus deep.
    Item {
        depth: usize,
        index: usize,
    },
    /// A row of a list, or a square of the board that is being chosen.
    Row(usize),
    /// The track of a scroll bar.
    Track(Rect),
    Button(Button),
    Action(Action),
    /// All that is outside an open menu or dialog.
    Outside,
    /// A part that only stops a click from reaching what is under it.
    Inert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Accept,
    Close,
    AllFiles,
}

pub struct Scene<'a> {
    pub fonts: &'a mut Fonts,
    pub shapes: Vec<Shape>,
    /// The uppermost is the last.
    pub targets: Vec<(Rect, Target)>,
    /// What the pointer was over when it last moved.
    hovered: Option<Target>,
}

impl<'a> Scene<'a> {
    pub fn new(fonts: &'a mut Fonts, hovered: Option<Target>) -> Self {
        Self { fonts, shapes: Vec::new(), targets: Vec::new(), hovered }
    }

    /// A length that is so many pixels in a small window, and grows with the window.
    pub fn px(&self, length: i32) -> i32 {
        (length as f32 * self.fonts.zoom).round() as i32
    }

    pub fn target_at(&self, point: Point) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }

    /// Makes an area answer to the pointer, and says whether the pointer is on it.
    pub fn target(&mut self, area: Rect, target: Target) -> bool {
        self.targets.push((area, target));
        self.hovered == Some(target)
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        self.tint(area, 0, colour, OPAQUE);
    }

    pub fn fill_rounded(&mut self, area: Rect, colour: Rgb) {
        self.tint(area, self.px(4), colour, OPAQUE);
    }

    pub fn tint(&mut self, area: Rect, radius: i32, colour: Rgb, opacity: u8) {
        self.shapes.push(Shape::Fill { area, radius, colour, opacity });
    }

    /// The shadow of a panel that floats over the picture.
    pub fn shadow(&mut self, area: Rect) {
        let lower = Rect { top: area.top + self.px(2), ..area };
        for step in 2..=8 {
            let spread = self.px(step);
            self.tint(lower.inset(-spread, -spread), self.px(7) + spread, Rgb::BLACK, 18);
        }
    }

    /// A panel with an edge, which hides what is under it from the pointer.
    pub fn panel(&mut self, area: Rect) {
        let (radius, line) = (self.px(7), self.px(1));
        self.tint(area.inset(-line, -line), radius + line, theme::EDGE, OPAQUE);
        self.tint(area, radius, theme::PANEL, OPAQUE);
        self.target(area, Target::Inert);
    }

    /// Writes at the left of the area, as much as fits, and cuts off the room that it took.
    pub fn write(&mut self, area: &mut Rect, text: &str, face: Face, colour: Rgb) {
        let text = self.fonts.shortened(face, text, area.width);
        let area = area.cut_left(self.fonts.width(face, &text));
        self.shapes.push(Shape::Text { area, text, face, colour });
    }

    /// As [`Self::write`], at the right.
    pub fn write_right(&mut self, area: &mut Rect, text: &str, face: Face, colour: Rgb) {
        let mut room = area.cut_right(self.fonts.width(face, text));
        self.write(&mut room, text, face, colour);
    }

    pub fn write_centred(&mut self, area: Rect, text: &str, face: Face, colour: Rgb) {
        let mut room = area.centre(self.fonts.width(face, text), area.height);
        self.write(&mut room, text, face, colour);
    }

    /// Writes as many lines as the text needs, and cuts them off the top of the area.
    pub fn write_wrapped(&mut self, area: &mut Rect, text: &str, face: Face, colour: Rgb) {
        let height = self.px(if face == Face::Large { 22 } else { 18 });
        for line in self.fonts.wrapped(face, text, area.width) {
            if area.height >= height {
                self.write(&mut area.cut_top(height), &line, face, colour);
            }
        }
    }

    pub fn button(&mut self, area: Rect, label: &str, target: Target, is_main: bool) {
        self.fill_rounded(area, if is_main { theme::SELECTION } else { theme::EDGE });
        if self.target(area, target) {
            self.tint(area, self.px(4), Rgb::WHITE, 28);
        }
        self.write_centred(area, label, Face::Plain, theme::TEXT);
    }
}
