//! The parts of steps that take emulated time.

use anyhow::Result;
use flipbee_core::{Breakpoints, Cycle, Keystroke, Machine, Stick, Stop};

use super::expect::{difference, unmet};
use crate::coach::{Coach, Demonstration};
use crate::formats::program::peek_word;
use crate::live::typist::{HOLD, PAUSE, Typist};
use crate::live::{Edge, Input, Paste, Progress, Session};
use crate::script::{BytesAt, Span};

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
        patience: Patience,
    },
    Address {
        address: u16,
        breakpoints: Breakpoints,
        /// The stack pointer with which a return must arrive, as a routine may call itself.
        sp: Option<u16>,
        patience: Patience,
    },
    Memory {
        wanted: BytesAt,
        patience: Patience,
    },
}

#[derive(Clone, Copy)]
pub struct Patience {
    ends: Cycle,
    within: Span,
}

impl Patience {
    fn new(within: Span, machine: &Machine) -> Self {
        let ends = machine.now().saturating_add(within.t_states(machine));
        Self { ends, within }
    }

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

    pub fn text(text: String, within: Span, machine: &Machine) -> Self {
        Self::Text { text, next_look: machine.now(), patience: Patience::new(within, machine) }
    }

    pub fn address(address: u16, within: Span, machine: &Machine) -> Self {
        let breakpoints = [address].into_iter().collect();
        Self::Address { address, breakpoints, sp: None, patience: Patience::new(within, machine) }
    }

    /// Waits for a return to the address that is on top of the stack.
    pub fn return_of_call(within: Span, machine: &Machine) -> Self {
        let sp = machine.registers().sp;
        let address = peek_word(machine, sp);
        let (breakpoints, sp) = ([address].into_iter().collect(), Some(sp.wrapping_add(2)));
        Self::Address { address, breakpoints, sp, patience: Patience::new(within, machine) }
    }

    pub fn memory(wanted: BytesAt, within: Span, machine: &Machine) -> Self {
        Self::Memory { wanted, patience: Patience::new(within, machine) }
    }

    pub fn typing(strokes: Vec<Keystroke>) -> Self {
        Self::Typing(Typist::new(strokes))
    }

    pub fn pasting(strokes: Vec<Keystroke>) -> Self {
        Self::Pasting(Box::new(Paste::new(strokes)))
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
            Self::Text { text, next_look, patience } => loop {
                if session.reach(*next_look, until)? == Progress::Waiting {
                    return Ok(Progress::Waiting);
                }
                let machine = session.machine();
                if machine.screen_text().contains(text.as_str()) {
                    break;
                }
                patience.ensure_left(machine, |limit| {
                    format!("{text:?} did not appear within {limit}")
                })?;
                *next_look = patience.ends.min(*next_look + LOOK_INTERVAL.t_states(machine));
            },
            Self::Address { address, breakpoints, sp, patience } => loop {
                // The instruction that is next when the time runs out is just in time.
                let too_late = patience.ends.saturating_add(1);
                if session.run(until.min(too_late), Some(breakpoints))? == Stop::Deadline {
                    let verb = if sp.is_some() { "return to" } else { "reach" };
                    Patience { ends: too_late, ..*patience }
                        .ensure_left(session.machine(), |limit| {
                            format!("the program did not {verb} {address:04X}h within {limit}")
                        })?;
                    return Ok(Progress::Waiting);
                }
                if sp.is_none_or(|sp| sp == session.machine().registers().sp) {
                    break;
                }
                session.run(session.now() + 1, None)?;
            },
            Self::Memory { wanted, patience } => {
                while let Some(found) = difference(wanted, session.machine()) {
                    let (machine, BytesAt { view, address, bytes }) = (session.machine(), &*wanted);
                    patience.ensure_left(machine, |limit| format!("after {limit}, {found}"))?;
                    if machine.now() >= until || session.is_held() {
                        return Ok(Progress::Waiting);
                    }
                    let horizon = machine.now() + LOOK_AHEAD.t_states(machine);
                    let horizon = horizon.min(until).min(patience.ends);
                    session.run(view.next_holds(machine, *address, bytes, horizon), None)?;
                }
            }
        }
        Ok(Progress::Done)
    }
}
