//! A Z80 program, and the names in its source.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use flipbee_asm::Assembly;
use flipbee_core::{Machine, Registers};
use flipbee_media::program::{BASIC_ORIGIN, is_basic};

use crate::host::{number, text};

/// The firmware's documented way back to its prompt.
pub const WARM_RETURN: u16 = 0x8021;
/// Where the firmware keeps the address that EXEC calls.
pub const EXEC_ADDRESS: u16 = 0x00A6;
/// Where the screen and then the PCG usually lie.
pub const VIDEO_RAM: u16 = 0xF000;
/// The top page of RAM is left free, as firmware leaves it.
const STACK_GAP: u16 = 0x100;

#[derive(Clone)]
pub struct Program {
    pub origin: u16,
    pub bytes: Vec<u8>,
    pub entry: u16,
}

impl Program {
    /// A program that is entered at its first byte.
    pub fn starting_at(origin: u16, bytes: Vec<u8>) -> Self {
        Self { origin, bytes, entry: origin }
    }

    pub fn assembled(assembly: &Assembly) -> Self {
        let origin = assembly.origin();
        Self { origin, bytes: assembly.bytes().to_vec(), entry: assembly.entry().unwrap_or(origin) }
    }

    /// The address just past the last byte.
    pub fn end(&self) -> usize {
        usize::from(self.origin) + self.bytes.len()
    }

    /// Whether these bytes are a BASIC program in its place, rather than machine code.
    pub fn is_basic(&self) -> bool {
        self.origin == BASIC_ORIGIN && is_basic(&self.bytes)
    }

    pub fn ensure_fits(&self, machine: &Machine) -> Result<()> {
        let (last, last_ram) = (self.end().saturating_sub(1), machine.config().ram_end() - 1);
        ensure!(
            last <= last_ram.into(),
            "the program ends at {last:04X}H, but RAM ends at {last_ram:04X}H"
        );
        Ok(())
    }

    /// Puts the program in memory and calls it, so that its `RET` goes to `exit`.
    pub fn call(&self, machine: &mut Machine, exit: u16) {
        let usual_top = machine.config().ram_end() - STACK_GAP;
        let is_covered = self.end() > usize::from(usual_top - STACK_GAP / 4);
        let sp = if is_covered { self.origin } else { usual_top }.wrapping_sub(2);
        machine.poke(sp, &exit.to_le_bytes());
        machine.poke(self.origin, &self.bytes);
        machine.set_registers(&Registers { pc: self.entry, sp, ..machine.registers() });
    }

    /// Calls the program as the firmware would after loading it.
    pub fn call_from_firmware(&self, machine: &mut Machine) {
        const FONT_LATCH: u16 = 0x0B;
        // The firmware may be in the middle of testing a key, with the screen hidden.
        machine.write_port(FONT_LATCH, 0);
        machine.poke(EXEC_ADDRESS, &self.entry.to_le_bytes());
        self.call(machine, WARM_RETURN);
    }
}

/// Whether the machine's memory has these bytes at this address.
pub fn holds(machine: &Machine, address: u16, bytes: &[u8]) -> bool {
    (address..=u16::MAX).zip(bytes).all(|(address, &byte)| machine.peek(address) == byte)
}

/// The word at this address, low byte first.
pub fn peek_word(machine: &Machine, address: u16) -> u16 {
    u16::from_le_bytes([address, address.wrapping_add(1)].map(|at| machine.peek(at)))
}

#[derive(Clone, Debug, Default)]
pub struct Symbols(BTreeMap<String, u16>);

impl Symbols {
    pub fn new<'a>(symbols: impl IntoIterator<Item = (&'a str, u16)>) -> Self {
        Self(symbols.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u16)> {
        self.0.iter().map(|(name, &value)| (name.as_str(), value))
    }

    /// The name as written, or failing that in another letter case.
    pub fn get(&self, name: &str) -> Option<u16> {
        let similar = || self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        self.0.get(name).or_else(|| similar().map(|(_, value)| value)).copied()
    }

    /// Reads numbers and symbols joined by `+` or `-`, such as `board+1`.
    pub fn address(&self, expression: &str) -> Result<u16> {
        let mut total = 0_i128;
        let mut sign = 1;
        for piece in expression.split_inclusive(['+', '-']) {
            total += sign * i128::from(self.term(piece.trim_end_matches(['+', '-']))?);
            sign = if piece.ends_with('-') { -1 } else { 1 };
        }
        let is_whole = !expression.is_empty() && !expression.ends_with(['+', '-']);
        u16::try_from(total)
            .ok()
            .filter(|_| is_whole)
            .with_context(|| format!("`{expression}` is not an address from 0 to FFFFh"))
    }

    fn term(&self, term: &str) -> Result<u64> {
        self.get(term).map(u64::from).or_else(|| number::parse(term)).with_context(|| {
            let hint = text::suggestion(term, self.0.keys().map(String::as_str));
            format!("`{term}` is neither a number nor a symbol of the program{hint}")
        })
    }
}
