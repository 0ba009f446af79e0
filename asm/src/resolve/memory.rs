//! The 64K being filled, and the address at which the next byte goes.

use std::ops::Range;

use crate::diagnostics::{Error, Result};
use crate::disassemble::hex;
use crate::source::Span;

const SIZE: usize = 0x10000;

pub struct Memory {
    bytes: Vec<Option<u8>>,
    /// Where the next byte is stored.
    next: usize,
    /// The next address in the segment that is not in use: the code after `dseg`, else the data.
    other_segment: Option<usize>,
    is_in_data: bool,
    /// Between `phase` and `dephase`, where the next byte will be when it runs.
    phase: Option<usize>,
    /// The next free address for variables, once a `vars` block has given one.
    next_variable: Option<usize>,
    open_vars: Option<Span>,
    /// The part that `savebin` asks for.
    kept: Option<Range<usize>>,
}

impl Memory {
    pub fn new(origin: u16) -> Self {
        Memory {
            bytes: vec![None; SIZE],
            next: origin.into(),
            other_segment: None,
            is_in_data: false,
            phase: None,
            next_variable: None,
            open_vars: None,
            kept: None,
        }
    }

    /// The value of `$`. It is 10000h after the last byte of memory.
    pub fn address(&self) -> i32 {
        self.open_vars.and(self.next_variable).or(self.phase).unwrap_or(self.next) as i32
    }

    pub fn open_vars(&self) -> Option<Span> {
        self.open_vars
    }

    pub fn set_origin(&mut self, address: u16, span: Span) -> Result<()> {
        self.refuse_in_vars(span)?;
        if self.phase.is_some() {
            return Err(Error::new(span, "`org` cannot come between `phase` and `dephase`"));
        }
        self.next = address.into();
        Ok(())
    }

    /// Whether neither a byte nor an `org` has come yet.
    pub fn is_untouched(&self) -> bool {
        self.next == 0 && self.bytes[0].is_none()
    }

    /// Switches to the data segment, which begins at `data_start`, or back to the code.
    pub fn change_segment(&mut self, to_data: bool, data_start: u16) {
        if std::mem::replace(&mut self.is_in_data, to_data) != to_data {
            self.next = self.other_segment.replace(self.next).unwrap_or(data_start.into());
        }
    }

    /// Where the code ends, if there is a data segment to follow it.
    pub fn end_of_code(&self) -> Option<usize> {
        self.other_segment.map(|other| if self.is_in_data { other } else { self.next })
    }

    pub fn set_phase(&mut self, address: Option<u16>, span: Span) -> Result<()> {
        self.refuse_in_vars(span)?;
        if address.is_none() && self.phase.is_none() {
            return Err(Error::new(span, "there is no `phase` to end"));
        }
        self.phase = address.map(usize::from);
        Ok(())
    }

    pub fn begin_vars(&mut self, address: Option<u16>, span: Span) -> Result<()> {
        self.refuse_in_vars(span)?;
        let start = address.map(usize::from).or(self.next_variable);
        (self.open_vars, self.next_variable) = (Some(span), start.or(Some(0)));
        start.map(drop).ok_or_else(|| Error::new(span, "the first `vars` needs an address"))
    }

    pub fn end_vars(&mut self, span: Span) -> Result<()> {
        self.open_vars.take().map(drop).ok_or_else(|| Error::new(span, "there is no `vars` to end"))
    }

    /// Takes room in the open `vars` block.
    pub fn reserve(&mut self, count: usize, span: Span) -> Result<()> {
        advance(self.next_variable.get_or_insert(0), count, span)
    }

    pub fn store(&mut self, bytes: &[u8], span: Span) -> Result<()> {
        self.refuse_in_vars(span)?;
        let start = self.next;
        advance(&mut self.next, bytes.len(), span)?;
        if let Some(phase) = &mut self.phase {
            advance(phase, bytes.len(), span)?;
        }
        let place = &mut self.bytes[start..self.next];
        let overlap = place.iter().position(Option::is_some);
        place.iter_mut().zip(bytes).for_each(|(stored, &byte)| *stored = Some(byte));
        let Some(offset) = overlap else { return Ok(()) };
        let address = hex((start + offset) as u16, 4);
        Err(Error::new(span, format!("this overwrites the byte already at {address}")))
    }

    pub fn keep_only(&mut self, addresses: Range<usize>, span: Span) -> Result<()> {
        if self.kept.replace(addresses).is_some() {
            let message = "a source may have only one `savebin`, as it makes only one file";
            return Err(Error::new(span, message));
        }
        Ok(())
    }

    /// The part kept, or all from the lowest address used to the highest. Gaps are zero.
    pub fn image(&self) -> (u16, Vec<u8>) {
        let first = self.bytes.iter().position(Option::is_some).unwrap_or(self.next);
        let end = self.bytes.iter().rposition(Option::is_some).map_or(first, |last| last + 1);
        let kept = self.kept.clone().unwrap_or(first..end);
        (kept.start as u16, self.bytes[kept].iter().map(|byte| byte.unwrap_or(0)).collect())
    }

    fn refuse_in_vars(&self, span: Span) -> Result<()> {
        self.open_vars.map_or(Ok(()), |vars| {
            let message = "a `vars` block only reserves room, with `ds` or `align`";
            Err(Error::new(span, message).note(vars, "it begins here"))
        })
    }
}

fn advance(address: &mut usize, count: usize, span: Span) -> Result<()> {
    let was_full = *address == SIZE;
    let end = *address + count;
    *address = end.min(SIZE);
    if end > SIZE {
        let error = Error::new(span, "this goes past the end of memory at 0FFFFh");
        return Err(Error { is_secondary: was_full, ..error });
    }
    Ok(())
}
