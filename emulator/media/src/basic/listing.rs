//! A program as text, read as if it were typed.

use std::collections::BTreeMap;

use super::keywords::{CLOAD, CSAVE, Dialect, LOAD, SAVE, begins_with};
use super::program::{Program, is_for_disk};
use super::{Error, foreign, line, text};

const LONGEST_LINE: usize = 184;
const LINE_NUMBERS: std::ops::RangeInclusive<u16> = 1..=65534;
const LISTED_DIGITS: usize = 5;

/// The numbered lines of a text. As when typing, a line replaces an earlier one of its number,
/// and a number alone deletes it.
#[derive(Clone, Debug)]
pub struct Listing {
    lines: BTreeMap<u16, Line>,
    unnumbered_rows: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Line {
    row: usize,
    typed: Vec<u8>,
}

impl Listing {
    /// Reads a text, which may hold prose as well.
    pub fn read(text: &str) -> Result<Self, Error> {
        // Only a MicroBee's LIST pads the numbers, so then the dialect is in no doubt.
        let was_listed = (text::rows(text).filter_map(split_number))
            .any(|(digits, _)| digits.len() == LISTED_DIGITS && digits.starts_with('0'));
        let mut listing = Self { lines: BTreeMap::new(), unnumbered_rows: Vec::new() };
        for (row, words) in (1..).zip(text::rows(text)) {
            match split_number(words).map(|(digits, rest)| (line_number(digits), digits, rest)) {
                Some((Some(line), _, rest)) => listing.enter(row, line, rest)?,
                Some((None, digits, _)) if !was_listed => {
                    return Err(Error::LineNumber { row, number: format!("{digits:.12}") });
                }
                _ if words.contains(char::is_alphanumeric) => listing.unnumbered_rows.push(row),
                _ => {}
            }
        }
        if listing.lines.is_empty() {
            return Err(Error::NoProgram);
        }
        // This bounds the work of looking for another dialect.
        listing.tokenise(Dialect::Rom)?;
        for (&line, Line { row, typed }) in listing.lines.iter().filter(|_| !was_listed) {
            if let Some(what) = foreign::sign(typed) {
                return Err(Error::OtherDialect { row: *row, line, what });
            }
        }
        Ok(listing)
    }

    fn enter(&mut self, row: usize, line: u16, words: &str) -> Result<(), Error> {
        let mut typed =
            text::typed(words).map_err(|character| Error::Character { row, line, character })?;
        let digits = line.to_string().len();
        let length = digits + typed.trim_ascii_end().len();
        if length > LONGEST_LINE {
            return Err(Error::LongLine { row, line, length });
        }
        typed.truncate(LONGEST_LINE - digits);
        if typed.is_empty() {
            self.lines.remove(&line);
        } else {
            self.lines.insert(line, Line { row, typed });
        }
        Ok(())
    }

    /// The rows that have words but no line number, and so are left out. The first row is 1.
    pub fn unnumbered_rows(&self) -> &[usize] {
        &self.unnumbered_rows
    }

    /// [`Dialect::Disk`] if a statement would make no sense to the ROM.
    pub fn dialect(&self) -> Dialect {
        let stored = self.lines.values().map(|line| line::tokenise(&line.typed, Dialect::Disk));
        let mut statements = stored.flat_map(|stored| line::statements(&stored));
        let needs_disk = statements.any(|statement| match &statement[..] {
            // The ROM has SAVE and LOAD too, for tape, where a name must be a literal.
            [LOAD, b'M', ..] | [CSAVE | CLOAD, ..] => true,
            [SAVE | LOAD, name @ ..] => name.contains(&b'$'),
            statement => is_for_disk(statement),
        });
        if needs_disk { Dialect::Disk } else { Dialect::Rom }
    }

    /// The program that typing the lines at that interpreter gives.
    pub fn tokenise(&self, dialect: Dialect) -> Result<Program, Error> {
        let lines = self.lines.iter();
        Program::from_lines(lines.map(|(&number, it)| (number, line::tokenise(&it.typed, dialect))))
    }
}

/// Whether a text is readable, and its numbered rows are mostly BASIC of any dialect. The start of
/// a file is enough.
pub fn is_listing(text: &str) -> bool {
    let count = |test: fn(char) -> bool| text::rows(text).map(move |row| row.matches(test).count());
    let is_text =
        count(|it| it.is_ascii_control() && it != '\t').sum::<usize>() * 20 < count(|_| true).sum();
    let numbered = text::rows(text).filter_map(split_number).map(|(_, rest)| rest.trim());
    let (basic, other): (Vec<_>, Vec<_>) =
        numbered.filter(|rest| !rest.is_empty()).partition(|rest| begins_statement(rest));
    is_text && !basic.is_empty() && basic.len() >= other.len()
}

fn begins_statement(words: &str) -> bool {
    let is_assignment = words.split_once('=').is_some_and(|(name, _)| {
        name.starts_with(|first: char| first.is_ascii_alphabetic()) && !name.trim().contains(' ')
    });
    let bytes = &words.as_bytes()[..words.len().min(LONGEST_LINE)];
    is_assignment
        || Dialect::Disk.keyword_at(bytes).is_some()
        || begins_with(bytes, b"COLO")
        || foreign::sign(bytes).is_some()
}

/// The digits with which a row begins, and the rest of it.
fn split_number(row: &str) -> Option<(&str, &str)> {
    let row = row.trim_start_matches(|it: char| it.is_whitespace() || it == '\0');
    let rest = row.trim_start_matches(|it: char| it.is_ascii_digit());
    (rest.len() < row.len()).then(|| row.split_at(row.len() - rest.len()))
}

fn line_number(digits: &str) -> Option<u16> {
    digits.parse().ok().filter(|number| LINE_NUMBERS.contains(number))
}
