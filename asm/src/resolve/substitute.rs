//! Puts a macro's arguments in place of its parameters.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use super::{Pass, as_written};
use crate::lex::{Kind, Name, Token};
use crate::limits;
use crate::parse::Statement;

/// The position of each of a macro's parameters.
pub type Parameters = Rc<HashMap<Rc<str>, usize>>;

/// What names stand for in the body being expanded.
#[derive(Default)]
pub struct Arguments {
    parameters: Parameters,
    values: Vec<Vec<Token>>,
    shifts: usize,
    /// The items of `irp`, and the private names of labels.
    bound: HashMap<Rc<str>, Vec<Token>>,
}

impl Arguments {
    pub fn new(parameters: Parameters, values: Vec<Vec<Token>>) -> Self {
        Arguments { parameters, values, ..Self::default() }
    }

    pub fn shift(&mut self) {
        self.shifts += 1;
    }

    /// Gives a name a meaning or takes it away, and returns the one it had.
    pub fn bind(&mut self, name: &Rc<str>, tokens: Option<Vec<Token>>) -> Option<Vec<Token>> {
        match tokens {
            Some(tokens) => self.bound.insert(Rc::clone(name), tokens),
            None => self.bound.remove(name),
        }
    }

    fn get(&self, token: &Token) -> Option<&[Token]> {
        let name = &token.name()?.spelling;
        if let Some(tokens) = self.bound.get(name) {
            return Some(tokens);
        }
        Some(self.values.get(self.parameters.get(name)? + self.shifts).map_or(&[], Vec::as_slice))
    }

    fn replace<'a>(&'a self, token: &'a Token) -> &'a [Token] {
        self.get(token).unwrap_or(std::slice::from_ref(token))
    }
}

impl Pass<'_, '_> {
    /// The statement as it is to be assembled, or nothing if the source has grown too big.
    pub(super) fn substitute<'a>(
        &mut self,
        written: &'a Statement,
        arguments: &Arguments,
    ) -> Option<Cow<'a, Statement>> {
        let statement = self.replace_parameters(written, arguments)?;
        if statement.tokens.iter().all(|token| token.word() != "##") {
            return Some(statement);
        }
        Some(Cow::Owned(Statement { tokens: paste(&statement.tokens), ..*written }))
    }

    pub(super) fn replace_parameters<'a>(
        &mut self,
        written: &'a Statement,
        arguments: &Arguments,
    ) -> Option<Cow<'a, Statement>> {
        let replaced = || written.tokens.iter().flat_map(|token| arguments.replace(token));
        // Counting stops at the limit, as a long argument may be used many times in one line.
        let work: usize = replaced().take(limits::EXPANSION).map(weight).sum();
        if !self.count_work(work.max(written.tokens.len()) + 1, written.span) {
            return None;
        }
        if written.tokens.iter().all(|token| arguments.get(token).is_none()) {
            return Some(Cow::Borrowed(written));
        }
        Some(Cow::Owned(Statement { tokens: replaced().cloned().collect(), ..*written }))
    }
}

/// What a token counts towards the limit on expansion. A long one counts as several.
fn weight(token: &Token) -> usize {
    1 + (token.span.end - token.span.start) as usize / 16
}

/// Joins the names or numbers on either side of each `##`.
fn paste(tokens: &[Token]) -> Vec<Token> {
    let text = |token: &Token| match &token.kind {
        Kind::Name(name) => Some(as_written(&name.spelling).to_owned()),
        Kind::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let mut pasted: Vec<Token> = Vec::new();
    for token in tokens {
        if let [.., left, sign] = &mut pasted[..]
            && sign.word() == "##"
            && left.name().is_some()
            && let Some(name) = text(left).zip(text(token)).map(|(left, right)| left + &right)
        {
            left.kind = match name.len() {
                ..=limits::NAME_LENGTH => Kind::Name(Name::new(&name)),
                _ => Kind::Bad("this name is too long"),
            };
            pasted.pop();
        } else {
            pasted.push(token.clone());
        }
    }
    pasted
}
