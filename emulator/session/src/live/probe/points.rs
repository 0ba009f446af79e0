//! Breakpoints and watchpoints, and running a machine until it meets one.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use flipbee_core::{Access, Activity, Breakpoints, Cycle, Executed, Machine};

use super::expression::Expression;

/// For a run that sees every step, but watches no memory.
pub static NO_ADDRESSES: LazyLock<Breakpoints> = LazyLock::new(|| [].into_iter().collect());

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Read,
    Write,
    Either,
}

pub enum Trigger {
    Instruction(u16),
    Memory(RangeInclusive<u16>, Direction),
    /// By the low byte of the address.
    Ports(RangeInclusive<u16>, Direction),
}

pub struct Point {
    pub trigger: Trigger,
    pub condition: Option<Expression>,
    pub is_enabled: bool,
    pub is_temporary: bool,
    pub hits: u64,
    /// How many more hits to let pass.
    pub ignores: u64,
}

pub struct Hit {
    pub number: u32,
    /// When the instruction concerned begins, and where it is.
    pub began: Cycle,
    pub pc: u16,
    pub is_interrupt: bool,
    /// Empty for a breakpoint.
    pub accesses: Vec<Access>,
}

/// Says of each step whether the machine should go on.
pub type StepCheck<'a> = &'a mut dyn FnMut(&Executed) -> bool;

#[derive(Default)]
pub struct Points {
    all: BTreeMap<u32, Point>,
    last_number: u32,
    /// Each is there only if an enabled point needs it.
    instructions: Option<Breakpoints>,
    watched: Option<Breakpoints>,
}

impl Points {
    pub fn add(
        &mut self,
        trigger: Trigger,
        condition: Option<Expression>,
        is_temporary: bool,
    ) -> u32 {
        self.last_number += 1;
        let point =
            Point { trigger, condition, is_enabled: true, is_temporary, hits: 0, ignores: 0 };
        self.all.insert(self.last_number, point);
        self.index();
        self.last_number
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &Point)> {
        self.all.iter().map(|(&number, point)| (number, point))
    }

    pub fn get(&self, number: u32) -> Result<&Point> {
        self.all
            .get(&number)
            .with_context(|| format!("no breakpoint or watchpoint is number {number}"))
    }

    pub fn change(&mut self, number: u32, change: impl FnOnce(&mut Point)) {
        self.all.get_mut(&number).map(change);
        self.index();
    }

    pub fn remove(&mut self, number: u32) {
        self.all.remove(&number);
        self.index();
    }

    /// The breakpoints that stop the machine where it stands.
    pub fn met_by(&self, machine: &mut Machine) -> Vec<Hit> {
        if self.instructions.is_none() || machine.next_activity() != Activity::Instruction {
            return Vec::new();
        }
        let (pc, began) = (machine.registers().pc, machine.now());
        self.enabled()
            .filter(|(_, point)| matches!(point.trigger, Trigger::Instruction(at) if at == pc))
            .filter(|(_, point)| point.applies(machine, None))
            .map(|(number, _)| Hit { number, began, pc, is_interrupt: false, accesses: Vec::new() })
            .collect()
    }

    /// Runs for at least a step, and ends wherever a point may be met. Gives the watchpoints hit.
    pub fn run(
        &self,
        machine: &mut Machine,
        until: Cycle,
        mut check: Option<StepCheck>,
    ) -> Vec<Hit> {
        match (&self.instructions, self.watched.is_some() || check.is_some()) {
            (None, false) => machine.run_until(until),
            (Some(instructions), false) => {
                machine.step();
                machine.run_to_breakpoint(until, instructions);
            }
            (instructions, true) => {
                let mut hits = Vec::new();
                machine.run_watched(
                    until,
                    self.watched.as_ref().unwrap_or(&NO_ADDRESSES),
                    &mut |step| {
                        if !step.accesses.is_empty() {
                            hits = self.touched_by(step);
                        }
                        let arrives = step.activity != Activity::Idle
                            && instructions.as_ref().is_some_and(|set| set.contains(step.next_pc));
                        check.as_mut().is_none_or(|goes_on| goes_on(step))
                            && !arrives
                            && hits.is_empty()
                    },
                );
                hits.retain_mut(|hit| {
                    let point = &self.all[&hit.number];
                    hit.accesses.retain(|&access| point.applies(machine, Some(access)));
                    !hit.accesses.is_empty()
                });
                return hits;
            }
        }
        Vec::new()
    }

    /// Counts the hits, and keeps those that are not to be ignored.
    pub fn count(&mut self, hits: &mut Vec<Hit>) {
        hits.retain(|hit| {
            let Some(point) = self.all.get_mut(&hit.number) else { return false };
            point.hits += 1;
            let is_ignored = point.ignores > 0;
            point.ignores -= u64::from(is_ignored);
            if point.is_temporary && !is_ignored {
                self.remove(hit.number);
            }
            !is_ignored
        });
    }

    /// The last hits in a stretch that the machine is about to go through.
    pub fn last_met(&self, mut machine: Machine, end: Cycle) -> Vec<Hit> {
        let mut last = Vec::new();
        while machine.now() < end {
            for hits in [self.met_by(&mut machine), self.run(&mut machine, end, None)] {
                if !hits.is_empty() {
                    last = hits;
                }
            }
        }
        last
    }

    fn touched_by(&self, step: &Executed) -> Vec<Hit> {
        let is_interrupt = step.activity == Activity::Interrupt;
        let is_fetch = |access: &Access| match *access {
            Access::Read { address, .. } if !is_interrupt => {
                let offset = usize::from(address.wrapping_sub(step.pc));
                offset < step.bytes.len()
                    && offset < flipbee_asm::disassemble(&step.bytes, step.pc).length()
            }
            _ => false,
        };
        let hit = |(number, point): (u32, &Point)| {
            let covered = step.accesses.iter().filter(|&&access| point.trigger.covers(access));
            let accesses: Vec<_> = covered.filter(|access| !is_fetch(access)).copied().collect();
            let (began, pc) = (step.began, step.pc);
            (!accesses.is_empty()).then_some(Hit { number, began, pc, is_interrupt, accesses })
        };
        self.enabled().filter_map(hit).collect()
    }

    fn enabled(&self) -> impl Iterator<Item = (u32, &Point)> {
        self.iter().filter(|(_, point)| point.is_enabled)
    }

    fn index(&mut self) {
        let (mut instructions, mut watched) = (None::<Vec<u16>>, None::<Vec<u16>>);
        for (_, point) in self.enabled() {
            match &point.trigger {
                Trigger::Instruction(address) => {
                    instructions.get_or_insert_default().push(*address)
                }
                Trigger::Memory(range, _) => watched.get_or_insert_default().extend(range.clone()),
                Trigger::Ports(..) => _ = watched.get_or_insert_default(),
            }
        }
        self.instructions = instructions.map(Breakpoints::from_iter);
        self.watched = watched.map(Breakpoints::from_iter);
    }
}

impl Point {
    /// A condition with no value, as after a division by zero, stops the machine.
    fn applies(&self, machine: &Machine, access: Option<Access>) -> bool {
        let is_false =
            |condition: &Expression| matches!(condition.evaluate(machine, access), Ok(0));
        !self.condition.as_ref().is_some_and(is_false)
    }
}

impl Trigger {
    fn covers(&self, access: Access) -> bool {
        let (range, wanted, place, direction) = match (self, access) {
            (Self::Memory(range, wanted), Access::Read { address, .. }) => {
                (range, wanted, address, Direction::Read)
            }
            (Self::Memory(range, wanted), Access::Write { address, .. }) => {
                (range, wanted, address, Direction::Write)
            }
            (Self::Ports(range, wanted), Access::Input { port, .. }) => {
                (range, wanted, port & 0xFF, Direction::Read)
            }
            (Self::Ports(range, wanted), Access::Output { port, .. }) => {
                (range, wanted, port & 0xFF, Direction::Write)
            }
            _ => return false,
        };
        range.contains(&place) && (*wanted == direction || *wanted == Direction::Either)
    }
}
