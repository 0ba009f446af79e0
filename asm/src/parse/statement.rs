//! Splits a line into statements, and tells a statement's label from its operation.

use super::expression::is_binary;
use super::{Directive, Parser, register};
use crate::diagnostics::{Error, Missing, Result};
use crate::lex::{Kind, Name, Token, span_of};
use crate::opcodes::ENCODINGS;
use crate::source::Span;

/// The tokens between two colons. `name:` is thus a statement of its own.
#[derive(Clone, Debug)]
pub struct Statement {
    pub tokens: Vec<Token>,
    pub span: Span,
    /// It begins in the first column.
    pub at_margin: bool,
    pub ends_in_colon: bool,
    /// It is a label, whatever else its one word may name.
    pub is_label: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Instruction(&'static str),
    Directive(Directive),
    Macro,
}

/// A statement, parsed as far as its operands.
pub struct Head<'a> {
    pub label: Option<(&'a Name, Span)>,
    pub operation: Option<(Operation, &'a Token)>,
    pub operands: Parser<'a>,
}

/// How closely a name must match that of a macro.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Exact,
    Any,
}

pub fn statements(mut line: Vec<Token>) -> Vec<Statement> {
    let (mut margin, mut statements) = (0, Vec::new());
    if let [Token { kind: Kind::Number(number), span: span @ Span { start: 0, end, .. } }, ..] =
        line[..]
    {
        // A line number, and the space after it. A short one is also a label for `1b` and `1f`.
        margin = end + 1;
        line.remove(0);
        if end <= 2 {
            let label = Token { kind: Kind::Name(Name::new(&number.to_string())), span };
            statements.push(Statement::label(label));
        }
    }
    let mut finish = |tokens: Vec<Token>, ends_in_colon| {
        if let Some(span) = span_of(&tokens) {
            statements.push(Statement {
                tokens,
                span,
                at_margin: span.start == margin,
                ends_in_colon,
                is_label: false,
            });
        }
    };
    let mut tokens = Vec::new();
    let mut open_choices = 0;
    let mut line = line.into_iter().peekable();
    while let Some(token) = line.next() {
        match token.word() {
            _ if is_heading(&tokens) => {}
            "?" => open_choices += 1,
            ":" if open_choices > 0 => open_choices -= 1,
            ":" if tokens.len() == 1 && line.peek().is_some_and(defines_name) => continue,
            ":" | "\\" => {
                finish(std::mem::take(&mut tokens), token.word() == ":");
                continue;
            }
            _ => {}
        }
        tokens.push(token);
    }
    finish(tokens, false);
    statements
}

/// Whether the tokens begin free text for a listing, in which a colon ends nothing.
fn is_heading(tokens: &[Token]) -> bool {
    let [first, second, ..] = tokens else { return false };
    let is_text = !matches!(second.kind, Kind::Text(_)) && reserved(second).is_none();
    matches!(first.word(), "title" | "subttl" | ".printx") && is_text
}

/// Whether the word, which is reserved, would be a mistake with no operand.
fn needs_operand(token: &Token) -> bool {
    use Directive::{Else, End, EndIf, EndMacro, EndProc, ExitMacro, Ignored, Local, Proc};
    match reserved(token) {
        Some(Operation::Instruction(name)) => {
            ENCODINGS[name].iter().all(|it| !it.form.slots.is_empty())
        }
        Some(Operation::Directive(found)) => !matches!(
            found,
            Else | End | EndIf | EndMacro | EndProc | ExitMacro | Ignored | Local | Proc
        ),
        _ => false,
    }
}

fn defines_name(token: &Token) -> bool {
    let word = token.word();
    Directive::reserved(word.strip_prefix('.').unwrap_or(word)).is_some_and(Directive::defines_name)
}

fn reserved(token: &Token) -> Option<Operation> {
    let word = match token.word() {
        "sli" | "sl1" => "sll",
        word => word,
    };
    match ENCODINGS.get_key_value(word) {
        Some((mnemonic, _)) => Some(Operation::Instruction(mnemonic)),
        None => Directive::reserved(word).map(Operation::Directive),
    }
}

fn operation(token: &Token, is_macro: impl Fn(&Name) -> bool) -> Option<Operation> {
    reserved(token).or_else(|| match token.word() {
        _ if token.name().is_some_and(is_macro) => Some(Operation::Macro),
        "exa" => Some(Operation::Instruction("exa")),
        word => Directive::unreserved(word).map(Operation::Directive),
    })
}

impl Statement {
    pub fn label(name: Token) -> Self {
        let (span, tokens) = (name.span, vec![name]);
        Statement { span, tokens, at_margin: true, ends_in_colon: true, is_label: false }
    }

    pub fn label_of_any_name(name: Token) -> Self {
        Statement { is_label: true, ..Self::label(name) }
    }

    pub fn head(&self, is_macro: impl Fn(&Name, Case) -> bool) -> Result<Head<'_>> {
        let mut operands = Parser::new(&self.tokens, self.span);
        let Some(first) = self.tokens.first() else {
            return Ok(Head { label: None, operation: None, operands });
        };
        let second = self.tokens.get(1);
        // A routine `print` may stand beside a macro `PRINT`.
        let may_be_label = self.at_margin || self.ends_in_colon && second.is_none();
        let case = if may_be_label { Case::Exact } else { Case::Any };
        let next = self.operation_after_label(&is_macro);
        if let Some(operation) = operation(first, |name| is_macro(name, case))
            && !self.is_label_despite(operation, next)
        {
            operands.take(1);
            return Ok(Head { label: None, operation: Some((operation, first)), operands });
        }

        let label = operands.name().map_err(|_| operands.expected("a label or an instruction"))?;
        let operation = match second {
            // An indented word on its own is more often a mistyped instruction than a label.
            None if self.at_margin || self.ends_in_colon => None,
            Some(second) if let Some(operation) = next => Some((operation, second)),
            Some(second @ Token { kind: Kind::Name(name), .. })
                if self.at_margin && register(&name.lower).is_none() =>
            {
                return Err(unknown(name, second.span));
            }
            Some(Token { kind: Kind::Bad(problem), span }) if self.at_margin => {
                return Err(Error::new(*span, *problem));
            }
            _ => return Err(unknown(label.0, label.1)),
        };
        operands.take(usize::from(operation.is_some()));
        Ok(Head { label: Some(label), operation, operands })
    }

    /// The operation that the second word names, unless that word is more likely the operand of a
    /// mistyped instruction, as in `cal display`.
    fn operation_after_label(&self, is_macro: impl Fn(&Name, Case) -> bool) -> Option<Operation> {
        let second = self.tokens.get(1)?;
        let may_be_operand = !self.at_margin && self.tokens.len() == 2;
        // The instruction `set` has a comma, and the older name of `defl` has none.
        let mut operands = self.tokens[2..].iter().peekable();
        if second.word() == "set"
            && operands.peek().is_some()
            && operands.all(|it| it.word() != ",")
        {
            return Some(Operation::Directive(Directive::Variable));
        }
        let case = if may_be_operand { Case::Exact } else { Case::Any };
        operation(second, |name| is_macro(name, case)).filter(|&found| match found {
            _ if reserved(second).is_some() => true,
            Operation::Macro => true,
            Operation::Directive(Directive::Ignored) => false,
            _ => !may_be_operand,
        })
    }

    /// Whether the first word is a label, although it also names an operation. `next` is the
    /// operation that the second word names.
    fn is_label_despite(&self, operation: Operation, next: Option<Operation>) -> bool {
        let first = &self.tokens[0];
        if self.is_label {
            return true;
        }
        if first.word() == "end" {
            return self.tokens.get(1).map_or(self.ends_in_colon, |it| reserved(it).is_some());
        }
        if reserved(first).is_some() {
            // Only where reading it as an operation could not be right.
            return match &self.tokens[1..] {
                [] => self.ends_in_colon && needs_operand(first),
                [second, third, ..] if self.at_margin => {
                    let is_statement = reserved(second).is_some() && third.begins_value();
                    is_statement
                        && !matches!(
                            operation,
                            Operation::Directive(Directive::Macro | Directive::Ignored)
                        )
                        && !is_binary(third.word())
                }
                _ => false,
            };
        }
        match (self.tokens.get(1), operation) {
            (Some(second), _) if defines_name(second) => true,
            (Some(_), Operation::Macro) => false,
            (Some(second), _) => reserved(second).is_some() || self.at_margin && next.is_some(),
            (None, Operation::Directive(directive)) => {
                let is_dotted = first.word().starts_with('.');
                if directive.stands_alone() && !is_dotted {
                    self.at_margin && self.ends_in_colon
                } else {
                    self.at_margin || self.ends_in_colon
                }
            }
            (None, _) => self.at_margin && self.ends_in_colon,
        }
    }
}

impl Head<'_> {
    pub fn directive(&self) -> Option<Directive> {
        if let Some((Operation::Directive(found), _)) = self.operation { Some(found) } else { None }
    }
}

fn unknown(name: &Name, span: Span) -> Error {
    let message = format!("`{}` is not an instruction, a directive or a macro", name.spelling);
    Error { missing: Some(Missing::Operation(name.lower.to_string())), ..Error::new(span, message) }
}
