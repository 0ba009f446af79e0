//! Expressions, kept in postfix order so that a long one needs no deep recursion.

use std::rc::Rc;

use super::{Parser, is_bracketed, register};
use crate::diagnostics::{Error, Result};
use crate::lex::Kind;
use crate::limits;
use crate::source::Span;

const LOOSE_HIGH: &str = "`high` takes all that follows, as in pasmo, but in sjasmplus and M80 only \
                          the first term; add brackets";
const TIGHT_SHIFT: &str = "this shift comes before the arithmetic beside it, as in pasmo, but in \
                           sjasmplus after it; add brackets";

/// M80's `high` and `low`, which take one term only. The space keeps source from spelling them.
pub const TIGHT_HIGH: &str = "high term";
pub const TIGHT_LOW: &str = "low term";
/// Added to an operator's name where the source means a symbol of that name.
pub const SYMBOL_MARK: &str = " symbol";

pub struct Expression {
    pub steps: Vec<(Step, Span)>,
    pub span: Span,
}

pub enum Step {
    Number(i32),
    Symbol(Rc<str>),
    IsDefined(Rc<str>),
    /// `$`
    Here,
    Unary(Unary),
    Binary(Binary),
    /// `condition ? this : that`
    Choose,
    /// Gives this warning, and leaves the value as it is.
    Warn(&'static str),
}

#[derive(Clone, Copy)]
pub enum Unary {
    Plus,
    Negate,
    Invert,
    Not,
    High,
    Low,
}

#[derive(Clone, Copy)]
pub enum Binary {
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    Xor,
    LogicalAnd,
    LogicalOr,
}

/// How tightly an operator binds, loosest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Whole,
    HighOrLow,
    LogicalOr,
    LogicalAnd,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
}

fn unary(word: &str) -> Option<(Unary, Binding)> {
    Some(match word {
        "+" => (Unary::Plus, Binding::Sign),
        "-" => (Unary::Negate, Binding::Sign),
        "~" => (Unary::Invert, Binding::Sign),
        "not" => (Unary::Invert, Binding::Not),
        "!" => (Unary::Not, Binding::Sign),
        "high" => (Unary::High, Binding::HighOrLow),
        "low" => (Unary::Low, Binding::HighOrLow),
        TIGHT_HIGH => (Unary::High, Binding::Sign),
        TIGHT_LOW => (Unary::Low, Binding::Sign),
        _ => return None,
    })
}

fn binary(word: &str) -> Option<(Binary, Binding)> {
    Some(match word {
        "*" => (Binary::Multiply, Binding::Product),
        "/" => (Binary::Divide, Binding::Product),
        "%" | "mod" => (Binary::Remainder, Binding::Product),
        "<<" | "shl" => (Binary::ShiftLeft, Binding::Product),
        ">>" | "shr" => (Binary::ShiftRight, Binding::Product),
        "+" => (Binary::Add, Binding::Sum),
        "-" => (Binary::Subtract, Binding::Sum),
        "=" | "==" | "eq" => (Binary::Equal, Binding::Comparison),
        "!=" | "<>" | "ne" => (Binary::NotEqual, Binding::Comparison),
        "<" | "lt" => (Binary::Less, Binding::Comparison),
        "<=" | "le" => (Binary::LessOrEqual, Binding::Comparison),
        ">" | "gt" => (Binary::Greater, Binding::Comparison),
        ">=" | "ge" => (Binary::GreaterOrEqual, Binding::Comparison),
        "&" | "and" => (Binary::And, Binding::And),
        "|" | "or" => (Binary::Or, Binding::Or),
        "^" | "xor" => (Binary::Xor, Binding::Or),
        "&&" => (Binary::LogicalAnd, Binding::LogicalAnd),
        "||" => (Binary::LogicalOr, Binding::LogicalOr),
        _ => return None,
    })
}

pub fn is_binary(word: &str) -> bool {
    binary(word).is_some()
}

/// Whether a word in lower case can never be a symbol.
pub fn is_reserved(word: &str) -> bool {
    register(word).is_some() || word == "not"
}

/// The operators whose names period source also uses as symbols.
pub fn is_operator_word(word: &str) -> bool {
    matches!(word, "high" | "low" | "defined" | "nul")
}

type Steps = Vec<(Step, Span)>;

impl Parser<'_> {
    pub fn expression(&mut self) -> Result<Expression> {
        let first = self.rest.first().map_or(self.last, |token| token.span);
        let mut steps = Vec::new();
        self.tighter_than(Binding::Whole, &mut steps, 0)?;
        Ok(Expression { steps, span: first.to(self.last) })
    }

    fn tighter_than(&mut self, floor: Binding, steps: &mut Steps, depth: usize) -> Result<()> {
        if depth > limits::EXPRESSION_DEPTH {
            let message = format!("an expression may nest only {} deep", limits::EXPRESSION_DEPTH);
            return Err(Error::new(self.last, message));
        }
        self.term(steps, depth + 1)?;
        while let Some((operator, binding)) = binary(self.peek()).filter(|found| found.1 > floor) {
            let is_shift = matches!(self.peek(), "<<" | ">>");
            let span = self.take(1)[0].span;
            self.tighter_than(binding, steps, depth + 1)?;
            if is_shift && (floor == Binding::Sum || matches!(self.peek(), "+" | "-" | "*" | "/")) {
                steps.push((Step::Warn(TIGHT_SHIFT), span));
            }
            steps.push((Step::Binary(operator), span));
        }
        if floor == Binding::Whole && self.accept("?") {
            self.tighter_than(Binding::Whole, steps, depth + 1)?;
            self.expect(":")?;
            self.tighter_than(Binding::Whole, steps, depth + 1)?;
            steps.push((Step::Choose, self.last));
        }
        Ok(())
    }

    fn term(&mut self, steps: &mut Steps, depth: usize) -> Result<()> {
        let Some(token) = self.rest.first() else { return Err(self.expected("a value")) };
        let is_value = match token.kind {
            Kind::Sign(sign) => matches!(sign, "(" | "[" | "$") || unary(sign).is_some(),
            Kind::Bad(_) => false,
            _ => true,
        };
        if !is_value {
            return Err(self.expected("a value"));
        }
        self.take(1);
        let step = match (&token.kind, token.word()) {
            (_, word) if let Some((operator, binding)) = unary(word) => {
                let rest = self.rest;
                self.tighter_than(binding, steps, depth)?;
                if let (Unary::High, Some((Step::Binary(_), _))) = (operator, steps.last())
                    && !is_bracketed(&rest[..rest.len() - self.rest.len()])
                {
                    steps.push((Step::Warn(LOOSE_HIGH), token.span));
                }
                Step::Unary(operator)
            }
            (_, opener @ ("(" | "[")) => {
                self.tighter_than(Binding::Whole, steps, depth)?;
                return self.expect(if opener == "(" { ")" } else { "]" });
            }
            (_, "defined") => Step::IsDefined(Rc::clone(&self.name()?.0.spelling)),
            (_, "nul") => Step::Number(-i32::from(self.raw_rest().is_empty())),
            (_, word) if register(word).is_some() => {
                let message = format!("`{word}` is a register or a condition, not a value");
                return Err(Error::new(token.span, message));
            }
            (Kind::Name(name), _) => Step::Symbol(Rc::clone(&name.spelling)),
            (&Kind::Number(number), _) => Step::Number(number),
            (Kind::Text(text), _) => match text[..] {
                [character] => Step::Number(character.into()),
                [high, low] => Step::Number(u16::from_be_bytes([high, low]).into()),
                _ => {
                    return Err(Error::new(
                        token.span,
                        "a string that is used as a number must have one or two characters",
                    ));
                }
            },
            _ => Step::Here,
        };
        steps.push((step, token.span));
        Ok(())
    }
}
