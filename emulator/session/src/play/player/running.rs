//! Runs the machine: in step with the front end's clock, or flat out.

use std::time::Duration;

use anyhow::Result;
use flipbee_core::{Cycle, Machine};

use super::{Diversion, Player};
use crate::play::pacer::{Pacer, Speedometer};
use crate::script::Flow;

/// How long turbo runs in one tick.
const TURBO_BURST: Duration = Duration::from_millis(16);

/// How finely key edges are timed.
const KEY_STEP: Duration = Duration::from_millis(2);

const SHORTEST_STEP: Duration = Duration::from_micros(10);

/// Whether and how fast the person wants the machine to run.
pub struct Transport {
    pub is_paused: bool,
    pub is_turbo: bool,
    /// Whether the front end has a menu or a dialog up.
    pub is_waiting: bool,
    pub speedometer: Speedometer,
    pacer: Pacer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Halted,
    RealTime,
    FlatOut,
}

impl Transport {
    pub fn starting(now: Duration) -> Self {
        let (speedometer, pacer) = (Speedometer::starting(now), Pacer::starting(now));
        Self { is_paused: false, is_turbo: false, is_waiting: false, speedometer, pacer }
    }
}

impl Player {
    /// Runs the machine for the time that has passed since the last tick.
    pub fn tick(&mut self) -> Result<Flow> {
        self.go_on_rewinding();
        let (pace, start) = (self.pace(), self.run.session.now());
        let outcome = match pace {
            _ if self.run.session.is_held() => self.advance(start),
            Pace::Halted => Ok(Flow::Continue),
            Pace::FlatOut => self.run_flat_out(),
            Pace::RealTime => {
                let due = self.transport.pacer.due(self.tick_length(), self.frontend.now());
                self.run_for(due)
            }
        };
        let (now, machine) = (self.frontend.now(), self.run.session.machine());
        let ran = time_of(machine, machine.now().0.saturating_sub(start.0));
        match pace {
            Pace::RealTime => self.transport.pacer.ran(ran),
            Pace::Halted | Pace::FlatOut => self.transport.pacer = Pacer::starting(now),
        }
        match pace {
            Pace::Halted => self.transport.speedometer = Speedometer::starting(now),
            Pace::RealTime | Pace::FlatOut => self.transport.speedometer.ran(ran, now),
        }
        self.speaker.is_live = pace == Pace::RealTime;
        self.screen.follow(machine, now);
        self.coaching.follow(&mut self.run, now);
        self.note_win();
        self.notices.follow(now);
        let outlives_run = self.origin.as_ref().is_some_and(|origin| origin.outlives_failure);
        match outcome {
            Err(error) if outlives_run => self.complain("The run went wrong", &error),
            Ok(Flow::Finished) if outlives_run && self.is_spectator() => {
                self.say("The replay has ended, and met all its checks");
            }
            outcome => return outcome,
        }
        self.take_over_from_script();
        Ok(Flow::Continue)
    }

    /// The person carries on from where the script has left the machine.
    fn take_over_from_script(&mut self) {
        self.run.abandon_script();
        if std::mem::take(&mut self.run.ends_with_script) {
            self.keep_the_persons_work();
            self.match_keys();
        }
    }

    /// How long the front end may sleep before the next tick.
    pub fn rest(&self) -> Duration {
        match self.pace() {
            Pace::FlatOut => Duration::ZERO,
            _ => self.transport.pacer.rest(self.tick_length(), self.frontend.now()),
        }
    }

    /// While the front end has a menu or a dialog up, the machine waits and gets no presses.
    pub fn set_waiting(&mut self, is_waiting: bool) {
        if is_waiting && !self.transport.is_waiting {
            self.run.session.flush();
        }
        self.transport.is_waiting = is_waiting;
    }

    pub(super) fn pace(&self) -> Pace {
        let (transport, session) = (&self.transport, &self.run.session);
        match self.diversion {
            _ if transport.is_paused || transport.is_waiting || session.is_held() => Pace::Halted,
            Some(Diversion::Rewinding(_)) => Pace::Halted,
            Some(Diversion::Pasting(_)) => Pace::FlatOut,
            None if transport.is_turbo || session.is_hurrying() => Pace::FlatOut,
            None => Pace::RealTime,
        }
    }

    /// Runs undrawn for a while, then for long enough to draw one whole frame.
    fn run_flat_out(&mut self) -> Result<Flow> {
        let end = self.frontend.now() + TURBO_BURST;
        let frame = self.frame_time().clamp(KEY_STEP, TURBO_BURST * 2);
        self.run.session.machine_mut().set_drawing(false);
        let mut flow = Ok(Flow::Continue);
        while matches!(flow, Ok(Flow::Continue))
            && self.frontend.now() < end
            && self.pace() == Pace::FlatOut
        {
            flow = self.run_for(frame);
        }
        self.run.session.machine_mut().set_drawing(true);
        match flow? {
            Flow::Continue => self.run_for(2 * frame),
            Flow::Finished => Ok(Flow::Finished),
        }
    }

    /// Runs the machine, pressing and releasing its keys as they fall due.
    fn run_for(&mut self, mut time: Duration) -> Result<Flow> {
        while !time.is_zero() && !self.run.session.is_held() {
            self.go_on_pasting();
            for input in self.keyboard.queue.due() {
                self.run.session.apply(input);
            }
            self.coaching.press_keys(&mut self.run);
            let machine = self.run.session.machine();
            let mut step = if self.keyboard.queue.is_busy() { time.min(KEY_STEP) } else { time };
            if let Some(Diversion::Pasting(paste)) = &self.diversion {
                let wait = paste.next_step().0.saturating_sub(machine.now().0);
                step = step.min(time_of(machine, wait).max(SHORTEST_STEP));
            }
            let t_states = (step.as_secs_f64() * machine.model().cpu_hz() as f64).ceil() as u64;
            if self.advance(machine.now() + t_states)? == Flow::Finished {
                return Ok(Flow::Finished);
            }
            self.run.coach.keep_up(self.run.session.machine());
            self.keyboard.queue.pass(step);
            time -= step;
        }
        Ok(Flow::Continue)
    }

    /// Runs at once until the machine has had the keys that are waiting for it.
    pub(super) fn deliver_keys(&mut self) -> Result<()> {
        while self.keyboard.queue.is_busy()
            && self.pace() != Pace::Halted
            && self.run_for(KEY_STEP)? == Flow::Continue
        {}
        Ok(())
    }

    fn advance(&mut self, until: Cycle) -> Result<Flow> {
        match &mut self.debugger {
            Some(debugger) => debugger.serve(&mut self.run, until),
            None => self.run.advance(until),
        }
    }

    fn tick_length(&self) -> Duration {
        Pacer::tick(self.frame_time())
    }

    fn frame_time(&self) -> Duration {
        let machine = self.run.session.machine();
        time_of(machine, machine.frame_length())
    }
}

fn time_of(machine: &Machine, t_states: u64) -> Duration {
    Duration::from_secs_f64(t_states as f64 / machine.model().cpu_hz() as f64)
}
