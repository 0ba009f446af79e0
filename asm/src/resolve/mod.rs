//! One pass over the source: it expands, gives symbols their values and fills memory.
//!
//! A symbol that is not yet defined takes the value it had in the pass before.

mod conditions;
mod directives;
mod evaluate;
mod instructions;
mod macros;
mod memory;
mod reread;
mod substitute;
mod symbols;

use std::collections::HashSet;

use self::conditions::Conditions;
use self::macros::Macros;
use self::memory::Memory;
use self::substitute::Arguments;
use self::symbols::Scopes;
pub use self::symbols::{Symbol, SymbolKind, Symbols, as_written};
use crate::diagnostics::{Error, Result};
use crate::lex::Name;
use crate::library::Library;
use crate::listing::Row;
use crate::parse::{Case, Directive, Head, Operation, Statement};
use crate::source::{FileId, Span};
use crate::{Dialect, limits};

/// Where a linker puts a lone module, as for CP/M.
const MODULE_ORIGIN: u16 = 0x0100;
/// The private symbol by which one pass tells the next where the data segment begins.
const END_OF_CODE: &str = "dseg#start";

/// What a pass found.
pub struct Outcome {
    pub symbols: Symbols,
    pub memory: Memory,
    pub rows: Vec<Row>,
    pub entry: Option<u16>,
    pub output_name: Option<String>,
    pub errors: Vec<Error>,
    pub warnings: Vec<Error>,
    /// The pass took symbols from the one before, so its result holds only if they are unchanged.
    pub used_earlier_pass: bool,
    pub work: usize,
    /// The error that ended the pass early, such as an exceeded limit.
    pub fatal_error: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    File,
    /// The body of a macro or a repeat.
    Body,
}

/// Why the rest of a block is not assembled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    ExitMacro,
    End,
}

struct Pass<'a, 'sources> {
    library: &'a mut Library<'sources>,
    earlier: &'a Symbols,
    symbols: Symbols,
    used_earlier_pass: bool,
    /// A symbol called `end` has been used, so that word at the margin is a label.
    uses_end: bool,
    scopes: Scopes,
    /// Each open `proc`, with the depth of scopes outside it.
    procs: Vec<(Span, usize)>,
    macros: Macros,
    memory: Memory,
    /// The address at which the current statement began.
    here: i32,
    /// The base of numbers that have no prefix or suffix.
    radix: u32,
    rows: Vec<Row>,
    entry: Option<u16>,
    output_name: Option<String>,
    /// The outermost macro call being expanded.
    call: Option<Span>,
    macro_depth: usize,
    include_depth: usize,
    work: usize,
    stop: Option<Stop>,
    fatal_error: Option<Error>,
    errors: Vec<Error>,
    warnings: Vec<Error>,
    secondary_error: Option<Error>,
    reported: HashSet<(Span, Option<Span>)>,
}

pub fn pass(
    library: &mut Library,
    main: FileId,
    origin: Option<u16>,
    given: Symbols,
    earlier: &Symbols,
) -> Outcome {
    let dialect = library.dialect;
    let origin = origin.unwrap_or(if dialect == Dialect::M80 { MODULE_ORIGIN } else { 0 });
    let mut pass = Pass {
        library,
        earlier,
        symbols: given,
        used_earlier_pass: false,
        uses_end: false,
        scopes: Scopes::new(dialect),
        procs: Vec::new(),
        macros: Macros::default(),
        memory: Memory::new(origin),
        here: 0,
        radix: 10,
        rows: Vec::new(),
        entry: None,
        output_name: None,
        call: None,
        macro_depth: 0,
        include_depth: 0,
        work: 0,
        stop: None,
        fatal_error: None,
        errors: Vec::new(),
        warnings: Vec::new(),
        secondary_error: None,
        reported: HashSet::new(),
    };
    pass.file(main);
    if let Some(end) = pass.memory.end_of_code() {
        let defined_at = Some(Span { file: main, line: 0, start: 0, end: 0 });
        let symbol = Symbol { value: Some(end as i32), kind: SymbolKind::Constant, defined_at };
        pass.symbols.insert(END_OF_CODE.into(), symbol);
    }
    pass.finish()
}

impl Pass<'_, '_> {
    fn file(&mut self, file: FileId) {
        match self.library.statements(file) {
            Ok(statements) => self.block(Block::File, &statements, &mut Arguments::default()),
            Err(Error { span, message, .. }) => self.abort(span, message),
        }
    }

    fn finish(mut self) -> Outcome {
        self.close_procs(0);
        if let Some(vars) = self.memory.open_vars() {
            self.report(Error::new(vars, "this `vars` has no `endvars`"));
        }
        if self.errors.is_empty() {
            self.errors.extend(self.secondary_error);
        }
        Outcome {
            symbols: self.symbols,
            memory: self.memory,
            rows: self.rows,
            entry: self.entry,
            output_name: self.output_name,
            errors: self.errors,
            warnings: self.warnings,
            used_earlier_pass: self.used_earlier_pass,
            work: self.work,
            fatal_error: self.fatal_error,
        }
    }

    fn block(&mut self, kind: Block, mut rest: &[Statement], arguments: &mut Arguments) {
        let mut conditions = Conditions::default();
        while let Some(written) = rest.split_off_first() {
            let Some(statement) = self.substitute(written, arguments) else { return };
            let statement = self.reread(statement);
            self.here = self.memory.address();
            let result = match self.head(&statement) {
                Ok(head) if Conditions::is_conditional(&head) => {
                    self.conditional(head, &mut conditions)
                }
                _ if !conditions.are_met() => Ok(()),
                Ok(head) => self.statement(head, statement.span, &mut rest, arguments),
                Err(error) => Err(error),
            };
            self.check(result);
            if self.stop.is_some() {
                return;
            }
        }
        // As in pasmo, `endm` also ends any `if` that is still open.
        for open in conditions.unclosed().filter(|_| kind == Block::File) {
            self.report(Error::new(open, "this `if` has no `endif`"));
        }
    }

    fn is_macro(&self, name: &Name, case: Case) -> bool {
        self.macros.find(name, case).is_some()
    }

    fn head<'a>(&self, statement: &'a Statement) -> Result<Head<'a>> {
        let head = statement.head(|name, case| self.is_macro(name, case))?;
        if let ([only], Some(Directive::End)) = (&statement.tokens[..], head.directive())
            && statement.at_margin
            && self.uses_end
            && self.symbols.get_in_any_case("end").is_none()
        {
            let label = only.name().map(|name| (name, only.span));
            return Ok(Head { label, operation: None, ..head });
        }
        Ok(head)
    }

    /// A statement that opens a body takes it from `rest`.
    fn statement(
        &mut self,
        mut head: Head,
        span: Span,
        rest: &mut &[Statement],
        arguments: &mut Arguments,
    ) -> Result<()> {
        self.rows.push(Row::new(span, self.call, self.macro_depth > 0));
        // A label on `org` is the new address.
        if !head.directive().is_some_and(|it| it.defines_name() || it == Directive::Origin) {
            self.label(&head);
        }
        match head.operation {
            None => Ok(()),
            Some((Operation::Instruction(mnemonic), _)) => {
                self.instruction(mnemonic, &mut head.operands, span)
            }
            Some((Operation::Macro, name)) => self.call_macro(name, &mut head.operands, span),
            Some((Operation::Directive(directive), word)) if directive.opens_body() => {
                let body = self.take_body(rest, word)?;
                match directive {
                    Directive::Macro => self.define_macro(head, body, arguments),
                    Directive::Repeat => self.repeat(&mut head.operands, body, arguments, span),
                    _ => self.iterate(&mut head.operands, body, arguments, span),
                }
            }
            Some((Operation::Directive(directive), _)) => {
                self.directive(directive, &mut head, arguments, span)?;
                head.operands.finish()
            }
        }
    }

    fn label(&mut self, head: &Head) {
        if let Some(label) = head.label {
            let address = self.memory.address();
            self.define(label, SymbolKind::Label, Some(address));
            self.list_value(Some(address));
        }
    }

    fn emit(&mut self, bytes: Vec<u8>, span: Span) -> Result<()> {
        self.count_work(bytes.len(), span);
        self.memory.store(&bytes, span)?;
        if let Some(row) = self.rows.last_mut() {
            (row.value, row.bytes) = (Some(self.here as u16), bytes);
        }
        Ok(())
    }

    fn list_value(&mut self, value: Option<i32>) {
        if let Some(row) = self.rows.last_mut() {
            row.value = value.map(|value| value as u16);
        }
    }

    /// Counts work against the limit on expansion, and says whether to go on.
    fn count_work(&mut self, work: usize, span: Span) -> bool {
        self.work += work;
        if self.work > limits::EXPANSION {
            let limit = limits::EXPANSION;
            self.abort(span, format!("the source expands to more than {limit} tokens and bytes"));
        }
        self.fatal_error.is_none()
    }

    /// Ends the pass with an error, because going on might never finish.
    fn abort(&mut self, span: Span, message: String) {
        if self.fatal_error.is_none() {
            self.fatal_error = Some(self.with_call(Error::new(span, message)));
        }
        self.stop = Some(Stop::End);
    }

    fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.report(error)).ok()
    }

    /// Keeps one error for a place, however often a repeat comes back to it.
    fn report(&mut self, error: Error) {
        let error = self.with_call(error);
        if error.is_secondary {
            self.secondary_error.get_or_insert(error);
        } else if self.errors.len() < limits::ERRORS
            && self.reported.insert((error.span, self.call))
        {
            self.errors.push(error);
        }
    }

    fn warn(&mut self, span: Span, message: impl Into<String>) {
        if self.warnings.len() < limits::WARNINGS && self.warnings.iter().all(|it| it.span != span)
        {
            self.warnings.push(self.with_call(Error::new(span, message)));
        }
    }

    fn with_call(&self, error: Error) -> Error {
        match self.call {
            Some(call) if !call.shares_line(error.span) => error.note(call, "in this macro call"),
            _ => error,
        }
    }
}
