//! The parts of steps that take emulated time.

use anyhow::Result;
use flipbee_core::{Breakpoints, Cycle, Machine, Stick, Stop};

use super::expect::{difference, unmet};
use crate::coach::{Coach, Demonstration};
use crate::formats::program::peek_word;
use crate::live::typist::{HOLD, PAUSE, Typist};
use crate::live::{Edge, Input, Paste, Progress, Session};
use crate::script::{Awaited, BytesAt, Span};

// Stored replays depend on this.
const LOOK_INTERVAL: Span = Span::Seconds(0.02);
/// How far ahead a wait for memory searches before it lets the machine catch up.
const LOOK_AHEAD: Span = Span::Seconds(0.1);

pub enum Task {
    Input(Input),
    /// The end is fixed when the task is first pursued.
    Pause {
        span: Span,
        end: Option<Cycle>,
    },
    Typing(Typist),
    Pasting(Box<Paste>),
    Demonstrating(Demonstration),
    Text {
        text: String,
        next_look: Cycle,
        limit: TimeLimit,
    },
    Address {
        address: u16,
        breakpoints: Breakpoints,
        /// The stack pointer with which a return must arrive, as a routine may call itself.
        sp: Option<u16>,
        limit: TimeLimit,
    },
    Memory {
        wanted: BytesAt,
        limit: TimeLimit,
    },
}

#[derive(Clone, Copy)]
pub struct TimeLimit {
    ends: Cycle,
    within: Span,
}

impl TimeLimit {
    fn ensure_left(self, machine: &Machine, missing: impl Fn(Span) -> String) -> Result<()> {
        if machine.now() < self.ends {
            return Ok(());
        }
        Err(unmet(&missing(self.within), machine))
    }
}

impl Task {
    pub fn pause(span: Span) -> Self {
        Self::Pause { span, end: None }
    }

    pub fn wait_for(awaited: Awaited, within: Span, machine: &Machine) -> Self {
        let limit =
            TimeLimit { ends: machine.now().saturating_add(within.t_states(machine)), within };
        let arrival_at = |address, sp| Self::Address {
            address,
            breakpoints: [address].into_iter().collect(),
            sp,
            limit,
        };
        match awaited {
            Awaited::Text(text) => Self::Text { text, next_look: machine.now(), limit },
            Awaited::Address(address) => arrival_at(address, None),
            Awaited::Return => {
                let sp = machine.registers().sp;
                arrival_at(peek_word(machine, sp), Some(sp.wrapping_add(2)))
            }
            Awaited::Memory(wanted) => Self::Memory { wanted, limit },
        }
    }

    pub fn push(switch: Stick) -> [Self; 4] {
        let edge = |edge| Self::Input(Input::Stick(switch, edge));
        let pause = |seconds| Self::pause(Span::Seconds(seconds));
        [edge(Edge::Down), pause(HOLD), edge(Edge::Up), pause(PAUSE)]
    }

    pub fn is_check(&self) -> bool {
        matches!(self, Self::Text { .. } | Self::Address { .. } | Self::Memory { .. })
    }

    /// Works at the task until it is done or the time is `until`.
    pub fn pursue(
        &mut self,
        session: &mut Session,
        coach: &mut Coach,
        until: Cycle,
    ) -> Result<Progress> {
        match self {
            Self::Input(input) => session.apply(*input),
            Self::Pause { span, end } => {
                let length = span.t_states(session.machine());
                let end = *end.get_or_insert(session.now().saturating_add(length));
                return session.reach(end, until);
            }
            Self::Demonstrating(demonstration) => return demonstration.play(coach, session, until),
            Self::Typing(typist) => loop {
                while let Some(input) = typist.due(session.machine()) {
                    session.apply(input);
                }
                if typist.is_done(session.now()) {
                    break;
                }
                if session.reach(typist.busy_until(), until)? == Progress::Waiting {
                    return Ok(Progress::Waiting);
                }
            },
            Self::Pasting(paste) => {
                while !paste.is_done() {
                    if session.reach(paste.next_step(), until)? == Progress::Waiting {
                        return Ok(Progress::Waiting);
                    }
                    paste.pursue(session)?;
                }
            }
            Self::Text { text, next_look, limit } => loop {
                if session.reach(*next_look, until)? == Progress::Waiting {
                    return Ok(Progress::Waiting);
                }
                let machine = session.machine();
                if machine.screen_text().contains(text.as_str()) {
                    break;
                }
                limit.ensure_left(machine, |within| {
                    format!("{text:?} did not appear within {within}")
                })?;
                *next_look = limit.ends.min(*next_look + LOOK_INTERVAL.t_states(machine));
            },
            Self::Address { address, breakpoints, sp, limit } => loop {
                // The instruction that is next when the time runs out is just in time.
                let too_late = limit.ends.saturating_add(1);
                if session.run(until.min(too_late), Some(breakpoints))? == Stop::Deadline {
                    let verb = if sp.is_some() { "return to" } else { "reach" };
                    let limit = TimeLimit { ends: too_late, ..*limit };
                    limit.ensure_left(session.machine(), |within| {
                        format!("the program did not {verb} {address:04X}h within {within}")
                    })?;
                    return Ok(Progress::Waiting);
                }
                if sp.is_none_or(|sp| sp == session.machine().registers().sp) {
                    break;
                }
                session.run(session.now() + 1, None)?;
            },
            Self::Memory { wanted, limit } => {
                while let Some(found) = difference(wanted, session.machine()) {
                    let (machine, BytesAt { view, address, bytes }) = (session.machine(), &*wanted);
                    limit.ensure_left(machine, |within| format!("after {within}, {found}"))?;
                    if machine.now() >= until || session.is_held() {
                        return Ok(Progress::Waiting);
                    }
                    let horizon = machine.now() + LOOK_AHEAD.t_states(machine);
                    let horizon = horizon.min(until).min(limit.ends);
                    session.run(view.next_holds(machine, *address, bytes, horizon), None)?;
                }
            }
        }
        Ok(Progress::Done)
    }
}
