//! A poke that waits for a built-in program to come to an instruction.

use flipbee_core::{Cycle, Machine};

use super::Change;
use crate::formats::catalogue::BuiltIn;
use crate::formats::program::holds;

/// So much of the program's code tells it from any other that runs at the same address.
const IDENTIFYING_BYTES: usize = 16;

pub struct PlannedPoke {
    pub program: &'static BuiltIn,
    /// The address of the instruction.
    pub before: u16,
    pub address: u16,
    pub bytes: Vec<u8>,
}

impl PlannedPoke {
    /// When the machine will come to the instruction, or `until` if that is sooner. A copy finds
    /// out, so that the breakpoints of a script or the debugger are left alone.
    pub(super) fn next_chance(&self, machine: &Machine, until: Cycle) -> Cycle {
        if !self.is_loaded(machine) {
            return until;
        }
        let mut copy = machine.clone();
        copy.set_drawing(false);
        copy.run_to_breakpoint(until, &[self.before].into_iter().collect());
        copy.now().min(until)
    }

    pub(super) fn is_due(&self, machine: &Machine) -> bool {
        machine.registers().pc == self.before && self.is_loaded(machine)
    }

    pub(super) fn into_change(self) -> Change {
        Change::Poke(self.address, self.bytes)
    }

    fn is_loaded(&self, machine: &Machine) -> bool {
        let image = self.program.image;
        let code = &image.bytes()[usize::from(self.before - image.origin())..];
        holds(machine, self.before, &code[..IDENTIFYING_BYTES])
    }
}
