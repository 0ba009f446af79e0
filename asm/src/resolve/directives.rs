//! The directives that have no body and are not conditions.

use std::path::Path;

use super::substitute::Arguments;
use super::{END_OF_CODE, MODULE_ORIGIN, Pass, Stop, SymbolKind};
use crate::diagnostics::{Error, Result};
use crate::encode::Value;
use crate::lex::{Kind, Token, span_of};
use crate::limits;
use crate::parse::{Directive, Head, Parser};
use crate::source::{FileId, Span};
use crate::text::decode;

const MEMORY_SIZE: i32 = 0x10000;
const USUAL_ALIGNMENT: i32 = 4;

impl Pass<'_, '_> {
    pub(super) fn directive(
        &mut self,
        directive: Directive,
        head: &mut Head,
        arguments: &mut Arguments,
        span: Span,
    ) -> Result<()> {
        let operands = &mut head.operands;
        match directive {
            Directive::Constant => self.assign(head, SymbolKind::Constant, span)?,
            Directive::Variable => self.assign(head, SymbolKind::Variable, span)?,
            Directive::Local if self.scopes.depth() == 0 => {
                return Err(Error::new(span, "`local` belongs in a macro or a `proc`"));
            }
            Directive::Local => {
                for (name, _) in operands.list(Parser::name)? {
                    self.scopes.make_local(&name.spelling);
                }
            }
            Directive::Define => {
                let name = operands.name()?;
                let value = if operands.is_done() { Some(1) } else { self.value(operands)?.number };
                self.define(name, SymbolKind::Constant, value);
            }
            Directive::Ignored => _ = operands.raw_rest(),
            Directive::Proc => {
                self.procs.push((span, self.scopes.depth()));
                self.scopes.open();
            }
            Directive::EndProc => {
                let innermost =
                    self.procs.pop_if(|(_, outside)| *outside + 1 == self.scopes.depth());
                let (_, outside) =
                    innermost.ok_or_else(|| Error::new(span, "there is no `proc` to end"))?;
                self.scopes.close_to(outside);
            }

            Directive::Bytes
            | Directive::MarkedBytes
            | Directive::ZeroEndedBytes
            | Directive::Words => self.data(directive, operands, span)?,
            Directive::Space => {
                let count = self.value(operands)?.within(0..=MEMORY_SIZE, "a size")?;
                self.fill(count, operands, span)?;
            }
            Directive::Align if operands.is_done() => {
                self.fill((-self.here).rem_euclid(USUAL_ALIGNMENT), operands, span)?;
            }
            Directive::Align => {
                let unit = self.value(operands)?.within(1..=MEMORY_SIZE, "an alignment")?;
                self.fill((-self.here).rem_euclid(unit.max(1)), operands, span)?;
            }
            Directive::IncludeBinary => self.include_binary(operands, span)?,
            Directive::Include => self.include(operands, "", span)?,
            Directive::IncludeLibrary => self.include(operands, ".lib", span)?,

            Directive::Origin => {
                let address = self.value(operands)?.word()?;
                self.memory.set_origin(address, span)?;
                self.list_value(Some(address.into()));
                self.label(head);
            }
            Directive::CodeSegment | Directive::DataSegment => {
                if self.memory.is_untouched() {
                    self.memory.set_origin(MODULE_ORIGIN, span)?;
                }
                self.used_earlier_pass = true;
                let data_start = self.earlier.get(END_OF_CODE).and_then(|end| end.value);
                let data_start = data_start.unwrap_or(self.here) as u16;
                self.memory.change_segment(directive == Directive::DataSegment, data_start);
            }
            Directive::Radix => {
                self.radix = self.value(operands)?.within(2..=16, "a radix")?.max(2) as u32
            }
            Directive::Phase => {
                let address = self.value(operands)?.word()?;
                self.memory.set_phase(Some(address), span)?;
            }
            Directive::Dephase => self.memory.set_phase(None, span)?,
            Directive::Vars => {
                let address = self.optional_address(operands)?;
                self.memory.begin_vars(address, span)?;
            }
            Directive::EndVars => self.memory.end_vars(span)?,
            Directive::End => {
                self.stop = Some(Stop::End);
                self.entry = self.optional_address(operands)?;
            }
            Directive::Output => self.output_name = Some(self.file_name(operands)?.0),
            Directive::SaveBinary => self.save_binary(operands, span)?,

            Directive::Assert => self.assert(operands)?,
            Directive::Error => return Err(Error::new(span, self.message(operands))),
            Directive::Warning => self.warn(span, self.message(operands)),

            Directive::ExitMacro | Directive::Shift if self.macro_depth == 0 => {
                return Err(Error::new(span, "this belongs in a macro"));
            }
            Directive::ExitMacro => self.stop = Some(Stop::ExitMacro),
            Directive::Shift => arguments.shift(),
            _ => return Err(Error::new(span, "there is no macro or repeat to end")),
        }
        Ok(())
    }

    /// Reports every `proc` still open at this depth of scopes or deeper.
    pub(super) fn close_procs(&mut self, depth: usize) {
        while let Some((span, _)) = self.procs.pop_if(|(_, outside)| *outside >= depth) {
            self.report(Error::new(span, "this `proc` has no `endp`"));
        }
    }

    fn assign(&mut self, head: &mut Head, kind: SymbolKind, span: Span) -> Result<()> {
        let name = head.label.ok_or_else(|| Error::new(span, "this needs a name before it"))?;
        let value = self.value(&mut head.operands);
        // It is defined even after an error, so that its uses are not errors too.
        let number = value.as_ref().ok().and_then(|value| value.number);
        self.define(name, kind, number);
        self.list_value(number);
        value.map(drop)
    }

    fn optional_address(&mut self, operands: &mut Parser) -> Result<Option<u16>> {
        if operands.is_done() { Ok(None) } else { self.value(operands)?.word().map(Some) }
    }

    fn data(&mut self, directive: Directive, operands: &mut Parser, span: Span) -> Result<()> {
        if operands.is_done() {
            return Err(operands.expected("a value"));
        }
        let mut bytes = Vec::new();
        operands.list(|item| {
            if directive == Directive::Words {
                let word = self.value(item)?.word();
                bytes.extend(self.check(word).unwrap_or(0).to_le_bytes());
            } else if let Some(text) = item.string() {
                bytes.extend(text);
                if let (Directive::MarkedBytes, [.., last]) = (directive, text) {
                    bytes.splice(bytes.len() - 1.., [last | 0x80]);
                }
            } else {
                let byte = self.value(item)?.byte();
                bytes.push(self.check(byte).unwrap_or(0));
            }
            Ok(())
        })?;
        bytes.extend((directive == Directive::ZeroEndedBytes).then_some(0));
        self.emit(bytes, span)
    }

    fn fill(&mut self, count: i32, operands: &mut Parser, span: Span) -> Result<()> {
        let filler = if operands.accept(",") { Some(self.value(operands)?.byte()?) } else { None };
        if filler.is_none() && self.memory.open_vars().is_some() {
            self.list_value(Some(self.here));
            return self.memory.reserve(count as usize, span);
        }
        self.emit(vec![filler.unwrap_or(0); count as usize], span)
    }

    fn assert(&mut self, operands: &mut Parser) -> Result<()> {
        let Value { number, span, .. } = self.value(operands)?;
        let reason = operands.accept(",").then(|| format!(": {}", self.message(operands)));
        if number == Some(0) {
            let message = format!("assertion failed{}", reason.unwrap_or_default());
            return Err(Error::new(span, message));
        }
        Ok(())
    }

    fn include(&mut self, operands: &mut Parser, extension: &str, span: Span) -> Result<()> {
        let file = self.find_file(operands, extension)?;
        if let Some(drawing) = self.library.drawing(file)? {
            ensure_fits(drawing.len() as i32, span)?;
            return self.emit(drawing.to_vec(), span);
        }
        if self.include_depth == limits::INCLUDE_DEPTH {
            let limit = limits::INCLUDE_DEPTH;
            self.abort(
                span,
                format!("includes nest more than {limit} deep; does a file include itself?"),
            );
            return Ok(());
        }
        self.include_depth += 1;
        self.file(file);
        self.include_depth -= 1;
        Ok(())
    }

    /// `incbin FILE [, SKIP [, LENGTH]]`
    fn include_binary(&mut self, operands: &mut Parser, span: Span) -> Result<()> {
        let file = self.find_file(operands, "")?;
        let drawing = self.library.drawing(file)?;
        let size = drawing.as_deref().unwrap_or(&self.library.file(file).bytes).len() as i32;
        let mut next = |most, default, what| match operands.accept(",") {
            true => self.value(operands)?.within(0..=most, what),
            false => Ok(default),
        };
        let skip = next(size, 0, "an offset in the file")?;
        let length = next(size - skip, size - skip, "a length that fits in the rest of the file")?;
        ensure_fits(length, span)?;
        let bytes = drawing.as_deref().unwrap_or(&self.library.file(file).bytes);
        self.emit(bytes[skip as usize..][..length as usize].to_vec(), span)
    }

    /// `savebin FILE, START, LENGTH`
    fn save_binary(&mut self, operands: &mut Parser, span: Span) -> Result<()> {
        self.output_name = Some(self.file_name(operands)?.0);
        operands.expect(",")?;
        let start = self.value(operands)?.word()?;
        operands.expect(",")?;
        let room = MEMORY_SIZE - i32::from(start);
        let length =
            self.value(operands)?.within(0..=room, "a length that fits in the rest of memory")?;
        self.memory.keep_only(start.into()..usize::from(start) + length as usize, span)
    }

    /// `extension` is for a name that has none.
    fn find_file(&mut self, operands: &mut Parser, extension: &str) -> Result<FileId> {
        let (mut name, span) = self.file_name(operands)?;
        if Path::new(&name).extension().is_none() {
            name += extension;
        }
        self.library.find(&name, span.file).map_err(|problem| Error::new(span, problem))
    }

    /// The quotes are optional, and a backslash separates folders rather than starting an escape.
    fn file_name(&mut self, operands: &mut Parser) -> Result<(String, Span)> {
        let tokens = operands.raw_item();
        let span = span_of(tokens).ok_or_else(|| operands.expected("a file name"))?;
        let text = self.library.text(span);
        let name = match tokens {
            [Token { kind: Kind::Text(_), .. }] => &text[1..text.len() - 1],
            _ => text,
        };
        Ok((decode(name).replace('\\', "/"), span))
    }

    /// The rest of the statement, as words for the user.
    fn message(&self, operands: &mut Parser) -> String {
        if let Some(text) = operands.string() {
            return decode(text);
        }
        match span_of(operands.raw_rest()) {
            None => "the assembler reached this directive, which gives no message".into(),
            Some(span) => decode(self.library.text(span)),
        }
    }
}

fn ensure_fits(length: i32, span: Span) -> Result<()> {
    if length > MEMORY_SIZE {
        return Err(Error::new(span, format!("{length} bytes do not fit in memory")));
    }
    Ok(())
}
