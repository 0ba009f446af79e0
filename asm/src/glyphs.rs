//! Glyph art: the `.glyphs` files.
//!
//! A glyph is a column of eight-dot words, `#` for lit and `.` for dark. Glyphs stand side by
//! side in bands. `;` starts a comment, and a line with no dots ends a band.

use std::ops::Range;
use std::path::Path;

pub const EXTENSION: &str = "glyphs";
const DOTS: usize = 8;

/// The lines of one glyph from the top, with the leftmost dot in bit 7.
pub type Glyph = Vec<u8>;

/// A mistake in the art. Lines and columns count from 0.
#[derive(Debug)]
pub struct GlyphError {
    pub line: usize,
    pub columns: Range<usize>,
    pub message: String,
}

pub fn is_art(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// The glyphs in reading order.
pub fn parse_glyphs<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Result<Vec<Glyph>, GlyphError> {
    let mut glyphs = Vec::new();
    let mut band: Vec<Glyph> = Vec::new();
    for (line, text) in lines.enumerate() {
        let words = words(text);
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            glyphs.append(&mut band);
            continue;
        };
        if band.is_empty() {
            band.resize(words.len(), Glyph::new());
        }
        for (glyph, columns) in band.iter_mut().zip(words.iter().cloned()) {
            let Some(byte) = dots(&text[columns.clone()]) else {
                let message = format!("a line of a glyph is {DOTS} dots, each `#` or `.`");
                return Err(GlyphError { line, columns, message });
            };
            glyph.push(byte);
        }
        if words.len() != band.len() {
            let message = format!(
                "the number of glyphs side by side changes from {} to {}; \
                 a blank line starts a new row of glyphs",
                band.len(),
                words.len()
            );
            return Err(GlyphError { line, columns: first.start..last.end, message });
        }
    }
    glyphs.append(&mut band);
    Ok(glyphs)
}

/// Where the words before any comment are.
fn words(line: &[u8]) -> Vec<Range<usize>> {
    let art = line.split(|&byte| byte == b';').next().unwrap_or_default();
    let mut start = 0;
    let pieces = art.split(u8::is_ascii_whitespace).map(|piece| {
        let columns = start..start + piece.len();
        start = columns.end + 1;
        columns
    });
    pieces.filter(|columns| !columns.is_empty()).collect()
}

fn dots(word: &[u8]) -> Option<u8> {
    let is_valid = word.len() == DOTS && word.iter().all(|dot| matches!(dot, b'.' | b'#'));
    is_valid.then(|| word.iter().fold(0, |byte, &dot| byte << 1 | u8::from(dot == b'#')))
}
