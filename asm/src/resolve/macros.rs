//! Macros and repeats.

use std::collections::HashMap;
use std::rc::Rc;

use super::substitute::{Arguments, Parameters};
use super::{Block, Pass, Stop, SymbolKind};
use crate::diagnostics::{Error, Result};
use crate::lex::{Kind, Name, Token};
use crate::limits;
use crate::parse::{Case, Directive, Head, Parser, Statement};
use crate::source::Span;

pub struct Macro {
    span: Span,
    parameters: Parameters,
    body: Vec<Statement>,
    /// It may be given more arguments than it has parameters.
    shifts: bool,
}

#[derive(Default)]
pub struct Macros {
    by_spelling: HashMap<Rc<str>, Rc<Macro>>,
    by_lower_case: HashMap<Rc<str>, Rc<Macro>>,
}

impl Macros {
    pub fn find(&self, name: &Name, case: Case) -> Option<&Rc<Macro>> {
        let similar = || self.by_lower_case.get(&name.lower).filter(|_| case == Case::Any);
        self.by_spelling.get(&name.spelling).or_else(similar)
    }

    fn insert(&mut self, name: &Name, definition: Macro) {
        let definition = Rc::new(definition);
        self.by_lower_case.insert(Rc::clone(&name.lower), Rc::clone(&definition));
        self.by_spelling.insert(Rc::clone(&name.spelling), definition);
    }
}

fn directive(statement: &Statement) -> Option<Directive> {
    statement.head(|_, _| false).ok()?.directive()
}

impl Pass<'_, '_> {
    /// Takes the statements up to the `endm` that matches `opener`.
    pub(super) fn take_body(
        &mut self,
        rest: &mut &[Statement],
        opener: &Token,
    ) -> Result<Vec<Statement>> {
        let mut body = Vec::new();
        let mut depth = 0;
        while let Some(statement) = rest.split_off_first() {
            self.count_work(statement.tokens.len(), statement.span);
            match directive(statement) {
                Some(Directive::EndMacro) if depth == 0 => {
                    // A label on the `endm` is the last thing in the body.
                    if let [label, _] = &statement.tokens[..] {
                        body.push(Statement::label(label.clone()));
                    }
                    return Ok(body);
                }
                Some(Directive::EndMacro) => depth -= 1,
                Some(inner) if inner.opens_body() => depth += 1,
                _ => {}
            }
            body.push(statement.clone());
        }
        let closer = if opener.word() == "dup" { "edup" } else { "endm" };
        Err(Error::new(opener.span, format!("this `{}` has no `{closer}`", opener.word())))
    }

    /// `NAME macro PARAMETERS`, or `macro NAME, PARAMETERS`
    pub(super) fn define_macro(
        &mut self,
        mut head: Head,
        body: Vec<Statement>,
        outer: &Arguments,
    ) -> Result<()> {
        let (name, span) = match head.label {
            Some(label) => label,
            None => head.operands.name()?,
        };
        head.operands.accept(",");
        let names = head.operands.list(Parser::name)?;
        let positions =
            names.iter().enumerate().map(|(at, (name, _))| (Rc::clone(&name.spelling), at));
        let parameters = Parameters::new(positions.collect());
        if parameters.len() < names.len() {
            return Err(Error::new(span, "two parameters of this macro have the same name"));
        }
        // One macro may redefine another, but at the top level a second definition is a mistake.
        if let Some(old) = self.macros.find(name, Case::Exact)
            && old.span != span
            && self.macro_depth == 0
        {
            let message = format!("the macro `{}` is already defined", name.spelling);
            return Err(Error::new(span, message).note(old.span, "first here"));
        }
        let shifts = body.iter().any(|statement| directive(statement) == Some(Directive::Shift));
        let body = body
            .iter()
            .map_while(|it| Some(self.replace_parameters(it, outer)?.into_owned()))
            .collect();
        self.macros.insert(name, Macro { span, parameters, body, shifts });
        Ok(())
    }

    pub(super) fn call_macro(
        &mut self,
        name: &Token,
        operands: &mut Parser,
        span: Span,
    ) -> Result<()> {
        let called = name.name().and_then(|name| self.macros.find(name, Case::Any));
        let Some(called) = called.map(Rc::clone) else { return Ok(()) };
        let values = operands.list(|item| Ok(item.raw_item().to_vec()))?;
        let (given, most) = (values.len(), called.parameters.len());
        if given > most && !called.shifts {
            let message = format!("too many arguments: this macro takes {most}, not {given}");
            return Err(Error::new(span, message).note(called.span, "it is defined here"));
        }
        let outer_call = self.call;
        self.call = outer_call.or(Some(span));
        let mut arguments = Arguments::new(Rc::clone(&called.parameters), values);
        self.expand(&called.body, &mut arguments, span, |_| {});
        self.call = outer_call;
        Ok(())
    }

    /// `rept COUNT [, COUNTER [, FIRST [, STEP]]]`
    pub(super) fn repeat(
        &mut self,
        operands: &mut Parser,
        body: Vec<Statement>,
        arguments: &mut Arguments,
        span: Span,
    ) -> Result<()> {
        let count = self.value(operands)?.within(0..=limits::REPEATS, "a repeat count")?;
        let counter = if operands.accept(",") { Some(operands.name()?) } else { None };
        let mut next = |default| match operands.accept(",") {
            true => self.value(operands).map(|value| value.number),
            false => Ok(Some(default)),
        };
        let (first, step) = (next(0)?, next(1)?);
        operands.finish()?;
        for turn in 0..count {
            let set_counter = |pass: &mut Self| {
                if let Some(counter) = counter {
                    let value = first
                        .zip(step)
                        .map(|(first, step)| first.wrapping_add(step.wrapping_mul(turn)));
                    pass.scopes.make_local(&counter.0.spelling);
                    pass.define(counter, SymbolKind::Variable, value);
                }
            };
            if !self.expand(&body, arguments, span, set_counter) {
                break;
            }
        }
        Ok(())
    }

    /// `irp NAME, ITEMS`
    pub(super) fn iterate(
        &mut self,
        operands: &mut Parser,
        body: Vec<Statement>,
        arguments: &mut Arguments,
        span: Span,
    ) -> Result<()> {
        let name = &operands.name()?.0.spelling;
        operands.expect(",")?;
        let items = operands.list(|item| Ok(item.raw_item().to_vec()))?;
        let outer = arguments.bind(name, None);
        for item in items {
            arguments.bind(name, Some(item));
            if !self.expand(&body, arguments, span, |_| {}) {
                break;
            }
        }
        arguments.bind(name, outer);
        Ok(())
    }

    /// Assembles a body once, in a scope of its own, and says whether it ran to its end.
    fn expand(
        &mut self,
        body: &[Statement],
        arguments: &mut Arguments,
        span: Span,
        begin: impl FnOnce(&mut Self),
    ) -> bool {
        if self.macro_depth == limits::MACRO_DEPTH {
            let limit = limits::MACRO_DEPTH;
            self.abort(
                span,
                format!("macros nest more than {limit} deep; does one call itself without end?"),
            );
        }
        if !self.count_work(body.len() + 1, span) {
            return false;
        }
        let hidden = self.make_dot_labels_private(body, arguments);
        let outside = self.scopes.depth();
        self.scopes.open();
        self.macro_depth += 1;
        begin(self);
        self.block(Block::Body, body, arguments);
        self.macro_depth -= 1;
        self.close_procs(outside);
        self.scopes.close_to(outside);
        for (name, meaning) in hidden.into_iter().rev() {
            arguments.bind(&name, meaning);
        }
        let ran_to_end = self.stop.is_none();
        self.stop.take_if(|stop| *stop == Stop::ExitMacro);
        ran_to_end
    }

    /// Renames the dot labels that a body defines, and returns what their names meant before.
    fn make_dot_labels_private(
        &mut self,
        body: &[Statement],
        arguments: &mut Arguments,
    ) -> Vec<(Rc<str>, Option<Vec<Token>>)> {
        let mut hidden = Vec::new();
        for statement in body
            .iter()
            .filter(|it| it.tokens.first().is_some_and(|first| first.word().starts_with('.')))
        {
            if let Ok(head) = self.head(statement)
                && let Some((name, span)) = head.label
                && !head.directive().is_some_and(Directive::defines_name)
            {
                let kind = Kind::Name(Name::new(&self.scopes.private_name(&name.spelling)));
                let meaning = arguments.bind(&name.spelling, Some(vec![Token { kind, span }]));
                hidden.push((Rc::clone(&name.spelling), meaning));
            }
        }
        hidden
    }
}
