//! The shell's type: measuring it, and turning it into shades of pixels.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, PxScale};

/// The size of plain text in a small window, in pixels to the em.
const PLAIN_SIZE: f32 = 13.0;

/// How far the middle of a line of text lies above its baseline, in ems.
const MIDDLE: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Small,
    Bold,
    Large,
    /// Of fixed width, for messages that point at a column of source.
    Code,
}

#[derive(Default)]
pub struct Glyph {
    pub advance: f32,
    /// From the pen, on the middle of the line, to the top left of the shades.
    pub offset: (i32, i32),
    pub width: usize,
    /// How much of each pixel is covered, in rows.
    pub shades: Vec<u8>,
}

/// The faces at one size.
pub struct Fonts {
    pub zoom: f32,
    glyphs: HashMap<(Face, char), Glyph>,
}

impl Fonts {
    pub fn new(zoom: f32) -> Self {
        Self { zoom, glyphs: HashMap::new() }
    }

    pub fn glyph(&mut self, face: Face, character: char) -> &Glyph {
        let zoom = self.zoom;
        self.glyphs.entry((face, character)).or_insert_with(|| render(face, character, zoom))
    }

    pub fn width(&mut self, face: Face, text: &str) -> i32 {
        text.chars().map(|character| self.glyph(face, character).advance).sum::<f32>().ceil() as i32
    }

    /// How many bytes from the start of the text fit in the width.
    fn fitting(&mut self, face: Face, text: &str, width: i32) -> usize {
        let mut pen = 0.0;
        let overflows = |&(_, character): &(usize, char)| {
            pen += self.glyph(face, character).advance;
            pen > width as f32
        };
        text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
    }

    /// With its end left out, if it is wider than `width`.
    pub fn shortened(&mut self, face: Face, text: &str, width: i32) -> String {
        if self.fitting(face, text, width) == text.len() {
            return text.into();
        }
        let room = width - self.width(face, "…");
        if room < 0 {
            return String::new();
        }
        format!("{}…", text[..self.fitting(face, text, room)].trim_end())
    }

    /// In lines of at most `width`, broken at a space where there is one.
    pub fn wrapped(&mut self, face: Face, mut text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            let end = self.fitting(face, text, width).max(text.ceil_char_boundary(1));
            if end == text.len() {
                lines.push(text.into());
                return lines;
            }
            let space = text[..text.ceil_char_boundary(end + 1)].rfind(' ').filter(|&at| at > 0);
            let (line, rest) = text.split_at(space.unwrap_or(end));
            lines.push(line.into());
            text = rest.trim_start();
        }
    }
}

fn render(face: Face, character: char, zoom: f32) -> Glyph {
    let (file, size) = match face {
        Face::Plain => (dejavu::sans::regular(), PLAIN_SIZE),
        Face::Small => (dejavu::sans::regular(), PLAIN_SIZE - 1.0),
        Face::Bold => (dejavu::sans::bold(), PLAIN_SIZE),
        Face::Large => (dejavu::sans::regular(), PLAIN_SIZE + 3.0),
        Face::Code => (dejavu::sans_mono::regular(), PLAIN_SIZE - 1.0),
    };
    let font = FontRef::try_from_slice(file).expect("the font is built in");
    let em = (size * zoom).round();
    let pixels_per_unit = em / font.units_per_em().unwrap_or(1.0);
    let id = font.glyph_id(character);
    // Each glyph is drawn on whole pixels, so whole advances keep the gaps between them even.
    let advance = (font.h_advance_unscaled(id) * pixels_per_unit).round();
    let scale = PxScale::from(font.height_unscaled() * pixels_per_unit);
    let Some(outline) = font.outline_glyph(id.with_scale(scale)) else {
        return Glyph { advance, ..Glyph::default() };
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut shades = vec![0; width * bounds.height() as usize];
    // Light type on a dark ground looks thin unless its partial shades are lifted.
    let shade = |coverage: f32| (coverage.powf(0.8) * 255.0) as u8;
    outline.draw(|x, y, coverage| shades[y as usize * width + x as usize] = shade(coverage));
    let offset = (bounds.min.x as i32, (bounds.min.y + (em * MIDDLE).round()) as i32);
    Glyph { advance, offset, width, shades }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_no_word_and_ends_however_narrow_the_room() {
        let (mut fonts, text) = (Fonts::new(1.0), "Café au lait, Donaudampfschifffahrt");
        for width in [-5, 0, 30, 80, 1000] {
            let lines = fonts.wrapped(Face::Plain, text, width);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            assert!(lines.iter().all(|line| fonts.width(Face::Plain, line) <= width.max(15)));
        }
        assert_eq!(
            fonts.wrapped(Face::Plain, text, 170),
            ["Café au lait,", "Donaudampfschifffahrt"]
        );
    }
}
