//! Gives expressions their values, and symbols their meanings.

use std::rc::Rc;

use super::Pass;
use super::symbols::{Symbol, SymbolKind, as_written, is_numbered, shared_name};
use crate::diagnostics::{Error, Missing, Result};
use crate::encode::Value;
use crate::lex::Name;
use crate::parse::{Binary, Expression, Parser, Step, Unary, is_operator_word, is_reserved};
use crate::source::Span;

const OVERFLOW: &str = "the result does not fit in 32 bits";

impl Pass<'_, '_> {
    /// Parses and evaluates the next expression.
    pub(super) fn value(&mut self, operands: &mut Parser) -> Result<Value> {
        Ok(self.evaluate(&operands.expression()?))
    }

    /// As `value`, for the expression that ends a statement.
    pub(super) fn last_value(&mut self, operands: &mut Parser) -> Result<Value> {
        let value = self.value(operands)?;
        operands.finish().map(|()| value)
    }

    pub(super) fn evaluate(&mut self, expression: &Expression) -> Value {
        // Errors wait on the stack, so that those in a branch not taken are never reported.
        let mut stack: Vec<Result<i32>> = Vec::new();
        for &(ref step, span) in &expression.steps {
            let mut pop = || stack.pop().expect("the parser puts operands before operators");
            let result = match *step {
                Step::Number(number) => Ok(number),
                Step::Symbol(ref name) => self.look_up(name, span),
                Step::IsDefined(ref name) => Ok(truth(self.is_defined(name))),
                Step::Warn(message) => {
                    self.warn(span, message);
                    continue;
                }
                Step::Here => Ok(self.here),
                Step::Unary(operator) => pop().map(|value| unary(operator, value)),
                Step::Binary(operator) => match (pop(), pop(), operator) {
                    (_, Ok(0), Binary::LogicalAnd) => Ok(truth(false)),
                    (_, Ok(left), Binary::LogicalOr) if left != 0 => Ok(truth(true)),
                    (Ok(right), Ok(left), _) => {
                        binary(operator, left, right).map_err(|problem| Error::new(span, problem))
                    }
                    (Err(right), Err(left), _) => {
                        self.report(left);
                        Err(right)
                    }
                    (Err(error), ..) | (_, Err(error), _) => Err(error),
                },
                Step::Choose => {
                    let (otherwise, then, condition) = (pop(), pop(), pop());
                    condition.and_then(|condition| if condition != 0 { then } else { otherwise })
                }
            };
            stack.push(result);
        }
        let number = stack.pop().and_then(|result| self.check(result));
        Value { number, span: expression.span, wraps: self.library.dialect.wraps_values() }
    }

    /// Whether the name has been defined above this point.
    pub(super) fn is_defined(&self, name: &Rc<str>) -> bool {
        self.symbols.get(&self.scopes.full_name(name)).is_some()
    }

    /// The symbol that a name means here, whether it is defined above or below.
    pub(super) fn find(&mut self, name: &Rc<str>) -> Option<Symbol> {
        let full_name = self.scopes.full_name(name);
        let symbol = self.symbols.get(&full_name).or_else(|| {
            self.used_earlier_pass = true;
            self.uses_end |= name.eq_ignore_ascii_case("end");
            (self.earlier.get(&full_name))
                .or_else(|| self.earlier.get_in_any_case(&full_name))
                .or_else(|| self.earlier.get(name).filter(|_| name.starts_with('.')))
                .or_else(|| {
                    self.earlier
                        .get(&shared_name(name))
                        .filter(|it| it.kind != SymbolKind::Variable)
                })
        });
        symbol.copied()
    }

    fn look_up(&mut self, name: &Rc<str>, span: Span) -> Result<i32> {
        let symbol = self.find(name);
        if let Some(value) = symbol.and_then(|symbol| symbol.value) {
            return Ok(value);
        }
        let full_name = self.scopes.full_name(name);
        let written = as_written(&full_name);
        Err(if symbol.is_some() {
            let message = format!("`{written}` has no value: its definition goes in a circle");
            Error { is_secondary: true, ..Error::new(span, message) }
        } else if is_numbered(name) {
            let side = if name.ends_with('f') { "below" } else { "above" };
            Error::new(span, format!("there is no label `{written}` {side} this"))
        } else {
            let message = format!("`{written}` is not defined");
            Error { missing: Some(Missing::Symbol(written.into())), ..Error::new(span, message) }
        })
    }

    pub(super) fn define(
        &mut self,
        (name, span): (&Name, Span),
        kind: SymbolKind,
        value: Option<i32>,
    ) {
        let full_name = match kind {
            SymbolKind::Label => self.scopes.enter_label(&name.spelling),
            _ => self.scopes.full_name(&name.spelling),
        };
        let written = as_written(&full_name);
        let symbol = Symbol { value, kind, defined_at: Some(span) };
        if is_reserved(&name.lower) {
            let message = format!(
                "`{written}` is a register, a condition or an operator, so cannot be a symbol"
            );
            return self.report(Error::new(span, message));
        }
        // Statements above may have taken the word for an operator.
        self.used_earlier_pass |= is_operator_word(&name.spelling.to_ascii_lowercase());
        if self.library.dialect.shares_locals() && self.library.dialect.is_local(&name.spelling) {
            // A name that two labels have is ambiguous. It is marked as a variable, which `find` skips.
            let shared = shared_name(&name.spelling);
            let kind =
                self.symbols.get(&shared).map_or(SymbolKind::Label, |_| SymbolKind::Variable);
            self.symbols.insert(shared.into(), Symbol { kind, ..symbol });
        }
        let clash = self.symbols.get(&full_name).filter(|old| match (old.kind, kind) {
            (SymbolKind::Variable, SymbolKind::Variable) => false,
            (SymbolKind::Constant, SymbolKind::Constant) => old.value != value,
            _ => true,
        });
        let error = match clash.map(|old| old.defined_at) {
            None => return self.symbols.insert(full_name, symbol),
            Some(None) => {
                Error::new(span, format!("`{written}` is already defined outside the source"))
            }
            Some(Some(first)) if first == span => Error::new(
                span,
                format!(
                    "`{written}` is defined again each time this line is used; make it `local`, or begin it with a dot"
                ),
            ),
            Some(Some(first)) => Error::new(span, format!("`{written}` is already defined"))
                .note(first, "first here"),
        };
        self.report(error);
    }
}

/// All ones, so that `not` and `and` also work on conditions.
fn truth(condition: bool) -> i32 {
    -i32::from(condition)
}

/// A small negative number as the 16 bits that the Z80 would hold.
fn as_word(value: i32) -> i32 {
    if (-0x10000..0).contains(&value) { value & 0xFFFF } else { value }
}

fn unary(operator: Unary, value: i32) -> i32 {
    match operator {
        Unary::Plus => value,
        Unary::Negate => value.wrapping_neg(),
        Unary::Invert if value == 0xFFFF => 0,
        Unary::Invert => !value,
        Unary::Not => truth(value == 0),
        Unary::High => value >> 8 & 0xFF,
        Unary::Low => value & 0xFF,
    }
}

fn binary(operator: Binary, left: i32, right: i32) -> std::result::Result<i32, &'static str> {
    Ok(match operator {
        Binary::Divide | Binary::Remainder if right == 0 => return Err("division by zero"),
        Binary::ShiftLeft | Binary::ShiftRight if right < 0 => return Err("a negative shift"),
        Binary::Multiply => left.checked_mul(right).ok_or(OVERFLOW)?,
        Binary::Divide => left.checked_div(right).ok_or(OVERFLOW)?,
        Binary::Remainder => left.wrapping_rem(right),
        Binary::ShiftLeft => left.unbounded_shl(right as u32),
        Binary::ShiftRight => as_word(left).unbounded_shr(right as u32),
        Binary::Add => left.checked_add(right).ok_or(OVERFLOW)?,
        Binary::Subtract => left.checked_sub(right).ok_or(OVERFLOW)?,
        Binary::Equal => truth(as_word(left) == as_word(right)),
        Binary::NotEqual => truth(as_word(left) != as_word(right)),
        Binary::Less => truth(left < right),
        Binary::LessOrEqual => truth(left <= right),
        Binary::Greater => truth(left > right),
        Binary::GreaterOrEqual => truth(left >= right),
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::LogicalAnd => truth(left != 0 && right != 0),
        Binary::LogicalOr => truth(left != 0 || right != 0),
    })
}
