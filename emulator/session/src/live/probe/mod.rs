//! The part of the debugger that a session runs its machine through.

pub mod calls;
pub mod expression;
pub mod points;
mod profile;
mod timeline;

use flipbee_core::{Activity, Breakpoints, Cycle, Executed, Machine, Stop};

use calls::Calls;
use points::{Hit, Points, StepCheck};
pub use timeline::Timeline;

/// What the machine is running for. A breakpoint or watchpoint ends any of these.
pub enum Goal {
    Continue,
    /// The script steps that have been typed.
    Steps,
    Instructions(usize),
    /// As `Instructions`, but a call, an interrupt or a repeating instruction counts as one.
    Over {
        left: usize,
        calls: Calls,
    },
    /// The return of the innermost of these calls.
    Return {
        depth: usize,
        calls: Calls,
    },
    Address(u16),
}

impl Goal {
    fn is_reached_by(&mut self, step: &Executed) -> bool {
        match self {
            _ if step.activity == Activity::Idle => false,
            Self::Continue | Self::Steps => false,
            Self::Instructions(left) => {
                *left = left.saturating_sub(1);
                *left == 0
            }
            Self::Over { left, calls } => {
                let in_handler =
                    |calls: &Calls| calls.frames().first().is_some_and(|f| f.is_interrupt);
                let was_in_handler = in_handler(calls);
                calls.follow(step);
                let repeats = step.bytes[0] == 0xED && step.next_pc == step.pc;
                if calls.depth() == 0 && !repeats && !was_in_handler {
                    *left = left.saturating_sub(1);
                }
                *left == 0
            }
            Self::Return { depth, calls } => {
                calls.follow(step);
                calls.depth() < *depth
            }
            Self::Address(address) => step.next_pc == *address,
        }
    }
}

pub struct Probe {
    pub timeline: Timeline,
    pub points: Points,
    /// With none, the machine stands still.
    pub goal: Option<Goal>,
    /// What stopped it, unless it reached its goal.
    pub hits: Vec<Hit>,
}

impl Probe {
    pub fn new(machine: &Machine) -> Self {
        let timeline = Timeline::starting(machine);
        Self { timeline, points: Points::default(), goal: None, hits: Vec::new() }
    }

    /// Runs until `until`, the goal or a point. `awaited` are a script's own breakpoints.
    pub fn run(
        &mut self,
        machine: &mut Machine,
        until: Cycle,
        awaited: Option<&Breakpoints>,
    ) -> Stop {
        let is_awaited = |pc| awaited.is_some_and(|awaited| awaited.contains(pc));
        while let Some(goal) = &mut self.goal {
            if awaited.is_some()
                && is_awaited(machine.registers().pc)
                && machine.next_activity() == Activity::Instruction
            {
                return Stop::Breakpoint;
            }
            if machine.now() >= until {
                break;
            }
            let sees_steps = awaited.is_some() || !matches!(goal, Goal::Continue | Goal::Steps);
            let mut is_reached = false;
            let check: StepCheck = &mut |step| {
                is_reached = goal.is_reached_by(step);
                !is_reached && !is_awaited(step.next_pc)
            };
            self.hits = self.points.run(machine, until, sees_steps.then_some(check));
            self.hits.extend(self.points.met_by(machine));
            self.points.count(&mut self.hits);
            if is_reached || !self.hits.is_empty() {
                self.goal = None;
            }
        }
        self.timeline.follow(machine);
        Stop::Deadline
    }
}
