//! Counts how often each line of Z80 source runs.
//!
//! Several programs may use one address in a run, as a game follows CP/M or a bank is switched. So
//! an instruction is credited to the source whose neighbouring instructions are in memory too.

mod code;
mod report;

use std::collections::BTreeMap;
use std::sync::Arc;

use code::Code;
use flipbee_asm::Assembly;
use flipbee_core::{Activity, Breakpoints, Cycle, Executed, Machine, Stop};
pub use report::CoverageReport;

use super::probe::points::NO_ADDRESSES;
use crate::host::Host;

/// What to count in a run of the user's source. Any other run counts our games and firmware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverageScope {
    Program,
    Everything,
}

/// The tally of a session. A session that has none runs at its full speed.
pub struct Coverage {
    /// The user's program, if it has source.
    own: Option<Code>,
    ours: Vec<Arc<Code>>,
    /// By address.
    slots: Box<[Slot]>,
    counts: BTreeMap<Place, u64>,
    last_source: usize,
}

/// The index of a source, and that of an instruction in it.
type Place = (usize, usize);

/// How often the instruction at an address has run since its bytes last changed.
#[derive(Clone, Copy, Default)]
struct Slot {
    bytes: Option<[u8; 4]>,
    place: Option<Place>,
    count: u64,
}

impl Coverage {
    pub fn new(
        host: &Host,
        own: Option<&Assembly>,
        scope: CoverageScope,
        machine: &Machine,
    ) -> Self {
        let own = own.and_then(|assembly| Code::of_user(host, assembly));
        let counts_ours = own.is_none() || scope == CoverageScope::Everything;
        Self {
            ours: if counts_ours { code::ours(machine.config()) } else { Vec::new() },
            own,
            slots: vec![Slot::default(); 0x10000].into(),
            counts: BTreeMap::new(),
            last_source: 0,
        }
    }

    /// As [`Machine::run_to_breakpoint`].
    pub(super) fn run(
        &mut self,
        machine: &mut Machine,
        until: Cycle,
        stops: Option<&Breakpoints>,
    ) -> Stop {
        let stops_at = |pc| stops.is_some_and(|stops| stops.contains(pc));
        while machine.now() < until {
            if stops_at(machine.registers().pc) && machine.next_activity() == Activity::Instruction
            {
                return Stop::Breakpoint;
            }
            let (slots, mut unknown) = (&mut *self.slots, None);
            machine.run_watched(until, &NO_ADDRESSES, &mut |step: &Executed| {
                if matches!(step.activity, Activity::Instruction) {
                    let slot = &mut slots[step.pc as usize];
                    if slot.bytes != Some(step.bytes) {
                        unknown = Some((step.pc, step.bytes));
                        return false;
                    }
                    slot.count += 1;
                }
                stops.is_none() || !stops_at(step.next_pc)
            });
            if let Some((address, bytes)) = unknown {
                let place = self.identify(address, bytes, machine);
                self.replace(address, Slot { bytes: Some(bytes), place, count: 1 });
            }
        }
        Stop::Deadline
    }

    /// Adds this session's counts to those of others.
    pub fn add_to(mut self, report: &mut CoverageReport) {
        (0..=u16::MAX).for_each(|address| self.replace(address, Slot::default()));
        for (index, code) in self.sources().enumerate() {
            let has_run = self.counts.range((index, 0)..(index + 1, 0)).next().is_some();
            if has_run || index == 0 && self.own.is_some() {
                report.add(code, |at| self.counts.get(&(index, at)).copied().unwrap_or(0));
            }
        }
    }

    fn sources(&self) -> impl Iterator<Item = &Code> {
        self.own.iter().chain(self.ours.iter().map(Arc::as_ref))
    }

    fn replace(&mut self, address: u16, slot: Slot) {
        let old = std::mem::replace(&mut self.slots[usize::from(address)], slot);
        if let Some(place) = old.place {
            *self.counts.entry(place).or_default() += old.count;
        }
    }

    /// The instruction that has just run.
    fn identify(&mut self, address: u16, bytes: [u8; 4], machine: &Machine) -> Option<Place> {
        let candidates = self.sources().enumerate().flat_map(|(source, code)| {
            code.indices_at(address).map(move |at| ((source, at), code))
        });
        let scored = candidates.filter_map(|(place @ (source, at), code)| {
            // An OUT may have switched itself, and its neighbours, out of view.
            let is_output = matches!(bytes, [0xD3 | 0xED, ..])
                && bytes.starts_with(&code.instructions[at].bytes);
            let may_have_left = is_output && source == self.last_source;
            Some((code.likeness(at, machine).or(may_have_left.then_some(0.0))?, place))
        });
        let (_, place) = scored.max_by(|(one, _), (other, _)| one.total_cmp(other))?;
        self.last_source = place.0;
        Some(place)
    }
}
