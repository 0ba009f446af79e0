//! Turns the bytes of a text file into text, for the assembler and for the rest of flipbee.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

/// CP/M ends a text with Ctrl-Z, and leaves whatever was there in the rest of the record.
const END_OF_FILE: u8 = 0x1A;

/// Reads a text file stored as UTF-8, as UTF-16 with a byte-order mark, or as Latin-1. The text has
/// no byte-order mark, its lines end with `\n`, and it stops before any Ctrl-Z.
pub fn decode_text(file: &[u8]) -> String {
    decode(&normalise(file))
}

/// As [`decode_text`], for text that may have been written on a MicroBee, which has no Latin-1.
/// In a file that is not Unicode, bit 7 is taken for WordStar's mark and is cleared.
pub fn decode_seven_bit_text(file: &[u8]) -> String {
    /// Windows-1252's quotes and dashes. Without bit 7 they would pass for control codes, so they
    /// keep it, and the reader of the text refuses them.
    const WINDOWS_PUNCTUATION: RangeInclusive<u8> = 0x91..=0x97;

    let text = normalise(file);
    if Encoding::for_bom(file).is_some() || str::from_utf8(&text).is_ok() {
        return decode(&text);
    }
    let unmarked =
        |&byte: &u8| if WINDOWS_PUNCTUATION.contains(&byte) { byte } else { byte & 0x7F };
    decode_text(&Vec::from_iter(file.iter().map(unmarked)))
}

/// As [`decode_text`], but only UTF-16 is converted, so that strings in source keep their bytes.
pub fn normalise(file: &[u8]) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(file).unwrap_or((UTF_8, 0));
    let mut bytes = Cow::from(&file[mark_length..]);
    if encoding != UTF_8 {
        bytes = from_utf_16(&bytes, encoding).into_bytes().into();
    }
    let mut rest = bytes.iter().copied().take_while(|&byte| byte != END_OF_FILE).peekable();
    let mut text = Vec::with_capacity(bytes.len());
    while let Some(byte) = rest.next() {
        text.push(if byte == b'\r' { rest.next_if_eq(&b'\n').unwrap_or(b'\n') } else { byte });
    }
    text
}

/// The decoder of `encoding_rs` would add its Asian tables, over 100 KB, to the browser's download.
fn from_utf_16(bytes: &[u8], encoding: &Encoding) -> String {
    // A tool that knows nothing of UTF-16 may have added a single newline or Ctrl-Z.
    let (pairs, _odd_byte) = bytes.as_chunks();
    let unit = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(unit)))
}

/// WordStar marks some line ends, and the ends of words, with bit 7.
pub fn is_from_wordstar(file: &[u8]) -> bool {
    let is_marked_end = |pair: &[u8]| matches!(pair, b"\r\x8A" | b"\x8D\n" | b"\x8D\x8A");
    let mut texts = file.split(|&byte| byte == END_OF_FILE);
    let text = texts.next().unwrap_or_default();
    Encoding::for_bom(file).is_none()
        && str::from_utf8(text).is_err()
        && text.windows(2).any(is_marked_end)
}

/// As [`normalise`], but clears bit 7 of every byte, unless the file has a byte-order mark.
pub fn without_high_bits(file: &[u8]) -> Vec<u8> {
    let mask = if Encoding::for_bom(file).is_some() { 0xFF } else { 0x7F };
    normalise(&file.iter().map(|byte| byte & mask).collect::<Vec<_>>())
}

/// Some or all of a normalised text: UTF-8 if it can be, and otherwise Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::mem::decode_latin1(bytes), Cow::from).into()
}

/// Text that is safe to send to a terminal.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| {
        (c.is_control() && c != '\t')
            || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_storing_a_text_reads_the_same() {
        let forms: [&[u8]; 9] = [
            b"a\xC3\xA9\nb",
            b"a\xC3\xA9\nb\x1A\xE5\xE5",
            b"\xEF\xBB\xBFa\xC3\xA9\r\nb",
            b"a\xE9\rb",
            b"a\xE9\r\nb\x1A\x1Aleft over",
            b"\xFF\xFEa\0\xE9\0\r\0\n\0b\0",
            b"\xFF\xFEa\0\xE9\0\r\0\n\0b\0\x1A",
            b"\xFF\xFEa\0\xE9\0\n\0b\0\x1A\0c\0",
            b"\xFE\xFF\0a\0\xE9\0\n\0b",
        ];
        for form in forms {
            assert_eq!(decode_text(form), "aé\nb", "{form:?}");
        }
    }

    #[test]
    fn bytes_that_are_not_utf_16_are_kept() {
        assert_eq!(normalise(b"\xEF\xBB\xBF'\x80\xE9\xC3\xA9'\r\r\n"), b"'\x80\xE9\xC3\xA9'\n\n");
    }
}
