//! Turns a line of bytes into tokens.

use std::rc::Rc;

use crate::source::{FileId, Span};
use crate::{Dialect, limits};

/// Longest first, so that `<<` is not read as two of `<`.
const SIGNS: [&str; 32] = [
    "##", "<<", ">>", "<=", ">=", "==", "!=", "<>", "&&", "||", "+", "-", "*", "/", "%", "&", "|",
    "^", "~", "!", "<", ">", "=", "?", ":", ",", "(", ")", "[", "]", "$", "\\",
];

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Name(Name),
    Number(i32),
    Text(Rc<[u8]>),
    Sign(&'static str),
    /// Not an error until it is parsed, as it may be in a file name or a skipped branch.
    Bad(&'static str),
}

#[derive(Clone, Debug)]
pub struct Name {
    pub spelling: Rc<str>,
    pub lower: Rc<str>,
}

impl Name {
    pub fn new(spelling: &str) -> Self {
        Name { spelling: spelling.into(), lower: spelling.to_ascii_lowercase().into() }
    }
}

impl Token {
    pub fn name(&self) -> Option<&Name> {
        if let Kind::Name(name) = &self.kind { Some(name) } else { None }
    }

    /// Whether it can only start an operand, and cannot carry one on.
    pub fn begins_value(&self) -> bool {
        !matches!(self.kind, Kind::Sign(_)) || matches!(self.word(), "(" | "[" | "$")
    }

    /// A sign, or a name in lower case. Anything else is empty.
    pub fn word(&self) -> &str {
        match &self.kind {
            Kind::Name(name) => &name.lower,
            Kind::Sign(sign) => sign,
            _ => "",
        }
    }
}

/// From the first token to the last, if there are any.
pub fn span_of(tokens: &[Token]) -> Option<Span> {
    Some(tokens.first()?.span.to(tokens.last()?.span))
}

/// Reads the lines of one file, in order.
pub struct Lexer {
    file: FileId,
    dialect: Dialect,
    /// The start of a comment whose end has yet to come, and what will end it.
    pub open_comment: Option<(Span, Vec<u8>)>,
}

impl Lexer {
    pub fn new(file: FileId, dialect: Dialect) -> Self {
        Lexer { file, dialect, open_comment: None }
    }

    /// The tokens of a line, but no more than `most`.
    pub fn line(&mut self, text: &[u8], line: u32, most: usize) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut start = 0;
        loop {
            if let Some((_, closer)) = &self.open_comment {
                let end = text[start..].windows(closer.len()).position(|it| it == closer);
                let Some(end) = end else { return tokens };
                // M80's comment takes the rest of its last line too.
                start = if closer.len() == 1 { text.len() } else { start + end + closer.len() };
                self.open_comment = None;
            }
            start = text.len() - after_space(&text[start..]).len();
            let rest = &text[start..];
            if ends_line(rest, &tokens) || tokens.len() == most {
                return tokens;
            }
            let span = |length: usize| Span {
                file: self.file,
                line,
                start: start as u32,
                end: (start + length) as u32,
            };
            if rest.starts_with(b"/*") {
                (self.open_comment, start) = (Some((span(2), b"*/".into())), start + 2);
                continue;
            }
            if let Some(length) = comment_opener(rest, start > 0).filter(|_| tokens.is_empty()) {
                self.open_comment = Some((span(length), vec![rest[length - 1]]));
                start += length;
                continue;
            }
            let after_value = tokens.last().is_some_and(|last| ends_value(last, start));
            let (kind, length) = numbered_label(rest, &tokens)
                .unwrap_or_else(|| token(rest, after_value, self.dialect));
            tokens.push(Token { kind, span: span(length) });
            start += length;
        }
    }
}

/// The length of M80's `.comment` and the character that is to end the comment.
fn comment_opener(text: &[u8], is_indented: bool) -> Option<usize> {
    let (word, rest) = text.split_at_checked(".comment".len())?;
    let after = after_space(rest);
    let &mark = after.first()?;
    // In the first column it may be a label.
    let is_mark = match mark {
        b':' | b';' | b'=' => false,
        _ => !is_in_name(mark) || is_indented && after.len() < rest.len(),
    };
    (word.eq_ignore_ascii_case(b".comment") && is_mark).then_some(text.len() - after.len() + 1)
}

/// Source copied from a web page has no-break spaces, in UTF-8 or Latin-1.
fn after_space(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | b'\x0C' | 0 | 0xA0, rest @ ..] | [0xC2, 0xA0, rest @ ..] = text {
        text = rest;
    }
    text
}

fn ends_line(rest: &[u8], before: &[Token]) -> bool {
    match rest {
        [] | [b';', ..] | [b'/', b'/', ..] => true,
        [b'*', ..] => matches!(before, [] | [Token { kind: Kind::Number(_), .. }]),
        _ => false,
    }
}

/// `1b` or `1f` as the target of a jump. Anywhere else `1b` is binary.
fn numbered_label(text: &[u8], before: &[Token]) -> Option<(Kind, usize)> {
    let is_jump = |token: &Token| matches!(token.word(), "jr" | "jp" | "djnz" | "call");
    let is_target = match before {
        [.., jump, _, comma] if comma.word() == "," => is_jump(jump),
        _ => before.last().is_some_and(is_jump),
    };
    let word = &text[..count(text, |byte| is_target && is_in_name(byte))];
    let (&direction, digits) = word.split_last()?;
    let number: i32 = str::from_utf8(digits).ok()?.parse().ok()?;
    (b"bfBF".contains(&direction) && digits.len() <= 2).then(|| {
        let name = format!("{number}{}", char::from(direction.to_ascii_lowercase()));
        (Kind::Name(Name::new(&name)), word.len())
    })
}

/// Whether a `%` or `&` at `next` would be an operator, rather than the start of a number.
fn ends_value(token: &Token, next: usize) -> bool {
    match token.kind {
        Kind::Name(_) => token.span.end as usize == next,
        Kind::Sign(sign) => matches!(sign, ")" | "]" | "$"),
        _ => true,
    }
}

fn token(text: &[u8], after_value: bool, dialect: Dialect) -> (Kind, usize) {
    let length = 1 + count(&text[1..], is_in_name);
    let word = &text[..length];
    match text[0] {
        b'"' | b'\'' => string(text, dialect != Dialect::M80),
        b'0'..=b'9' => (number(word).unwrap_or(Kind::Bad("this is not a number")), length),
        b'$' | b'#' if let Some(number) = number(word) => (number, length),
        b'%' | b'&' if !after_value && let Some(number) = number(word) => (number, length),
        b'?' if length == 1 || !text[1].is_ascii_alphabetic() => (Kind::Sign("?"), 1),
        first if first != b'$' && is_in_name(first) => name(text, length),
        _ => match SIGNS.iter().find(|sign| text.starts_with(sign.as_bytes())) {
            Some(sign) => (Kind::Sign(sign), sign.len()),
            None => {
                let length = count(text, |byte| !byte.is_ascii()).max(1);
                (Kind::Bad("this character has no meaning here"), length)
            }
        },
    }
}

fn name(text: &[u8], length: usize) -> (Kind, usize) {
    if length > limits::NAME_LENGTH {
        return (Kind::Bad("this name is too long"), length);
    }
    let has_prime = text.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(b"af'"));
    let length = length + usize::from(has_prime);
    (Kind::Name(Name::new(&without_dollars(&text[..length]))), length)
}

pub fn number(word: &[u8]) -> Option<Kind> {
    let rest = without_dollars(&word[1..]).replace('_', "");
    let word = format!("{}{rest}", char::from(word[0])).to_ascii_lowercase();
    let prefixed = |(prefix, radix)| Some((word.strip_prefix(prefix)?, radix));
    let suffixed = |(suffix, radix)| Some((word.strip_suffix(suffix)?, radix));
    let prefixes = [("$", 16), ("#", 16), ("0x", 16), ("&h", 16), ("&x", 16), ("&o", 8), ("&", 16)];
    let suffixes = [("h", 16), ("b", 2), ("o", 8), ("q", 8), ("d", 10), ("", 10)];
    let (digits, radix) = (prefixes.into_iter().chain([("%", 2), ("0b", 2)]).filter_map(prefixed))
        .chain(suffixes.into_iter().filter_map(suffixed))
        .find(|&(digits, radix)| !digits.is_empty() && digits.chars().all(|c| c.is_digit(radix)))?;
    Some(
        i32::from_str_radix(digits, radix)
            .map_or(Kind::Bad("this number is too big"), Kind::Number),
    )
}

/// With `may_escape`, a backslash starts an escape between double quotes. In any other string, a
/// doubled quote stands for one quote.
fn string(text: &[u8], may_escape: bool) -> (Kind, usize) {
    let quote = text[0];
    let escapes = may_escape && quote == b'"';
    let mut bytes = Vec::new();
    let mut at = 1;
    loop {
        let (byte, length) = match &text[at..] {
            [] => return (Kind::Bad("this string has no closing quote"), at),
            [one, two, ..] if !escapes && [*one, *two] == [quote; 2] => (quote, 2),
            [byte, ..] if *byte == quote => return (Kind::Text(bytes.into()), at + 1),
            [b'\\', rest @ ..] if escapes && !rest.is_empty() => escape(rest),
            [byte, ..] => (*byte, 1),
        };
        bytes.push(byte);
        at += length;
    }
}

/// The byte that the text after a backslash stands for, and the length with the backslash.
fn escape(text: &[u8]) -> (u8, usize) {
    let code = |skip: usize, radix, most| {
        let digits = text[skip..].iter().take(most).map_while(|&c| char::from(c).to_digit(radix));
        digits.fold((0u8, skip + 1), |(value, length), digit| {
            (value.wrapping_mul(radix as u8) + digit as u8, length + 1)
        })
    };
    match text[0] {
        b'x' | b'X' => code(1, 16, 2),
        b'0'..=b'7' => code(0, 8, 3),
        b'a' => (7, 2),
        b'n' => (b'\n', 2),
        b'r' => (b'\r', 2),
        b't' => (b'\t', 2),
        other => (other, 2),
    }
}

/// CP/M's assemblers let `$` space out a name or a number.
fn without_dollars(word: &[u8]) -> String {
    word.iter().filter(|&&byte| byte != b'$').map(|&byte| char::from(byte)).collect()
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'?' | b'@' | b'$')
}

fn count(text: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| wanted(byte)).count()
}
