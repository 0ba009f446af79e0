//! The machine's past, from which any earlier instruction can be reached again.
//!
//! A snapshot follows every change from outside, so the stretch from one to the next is the
//! machine running alone, and a copy goes through it exactly as the original did. Calls and
//! T-states are found by watching such copies when asked for, which leaves the run at full speed.

use std::collections::VecDeque;

use flipbee_core::{Activity, Cycle, Executed, Machine, State};

use super::calls::Calls;
use super::points::NO_ADDRESSES;
use super::profile::Profile;
use crate::live::past::Snapshots;
use crate::live::{Change, Edge, Input};

const BUDGET: usize = 64 << 20;

pub struct Timeline {
    /// Each is tagged with what had just been done. Never empty.
    past: Snapshots<Option<Change>>,
    /// The calls under way at each snapshot, as far as they have been worked out. Never empty.
    calls: VecDeque<Calls>,
    /// The changes that going back has undone, which recur as their moments do.
    future: VecDeque<(Cycle, Change)>,
}

/// Recording the past.
impl Timeline {
    pub fn starting(machine: &Machine) -> Self {
        let calls = [Calls::default()].into();
        let mut timeline = Self { past: Snapshots::default(), calls, future: VecDeque::new() };
        timeline.mark(machine, None);
        timeline
    }

    pub fn start(&self) -> Cycle {
        self.past.time(0)
    }

    pub fn follow(&mut self, machine: &Machine) {
        if self.past.is_due(machine) {
            self.mark(machine, None);
        }
    }

    /// Notes a new change. That cancels the undone changes, except the releases of other keys,
    /// which would otherwise be held for ever.
    pub fn diverge(&mut self, machine: &Machine, change: Change) {
        self.future.retain(|(_, old)| match (old, &change) {
            (Change::Input(Input::Key(old, _)), Change::Input(Input::Key(new, _)))
                if old == new =>
            {
                false
            }
            (Change::Input(Input::Key(_, edge) | Input::Stick(_, edge)), _) => *edge == Edge::Up,
            _ => false,
        });
        self.mark(machine, Some(change));
    }

    pub fn mark(&mut self, machine: &Machine, cause: Option<Change>) {
        self.past.push(machine, cause);
        while self.past.size() > BUDGET && self.past.len() > 1 {
            self.work_out_calls(1);
            self.calls.pop_front();
            self.past.remove(0);
        }
    }

    pub fn next_change(&self) -> Cycle {
        self.future.front().map_or(Cycle::NEVER, |&(at, _)| at)
    }

    pub fn take_due(&mut self, now: Cycle) -> Option<Change> {
        self.future.pop_front_if(|(at, _)| *at <= now).map(|(_, change)| change)
    }

    /// Gives the machine as it was at `target`, and makes what came later the future.
    pub fn go_back(&mut self, target: Cycle) -> State {
        let index = self.past.index_at(target);
        for snapshot in self.past.cut_after(index).into_iter().rev() {
            if let Some(change) = snapshot.tag {
                self.future.push_front((snapshot.state.now(), change));
            }
        }
        self.calls.truncate(index + 1);
        let mut machine = self.copy(index);
        machine.run_until(target);
        machine.state(None)
    }

    /// After a player's rewind. Unlike `back`, that discards the changes which it undoes.
    pub fn follow_rewind(&mut self, machine: &Machine) {
        if machine.now() < self.start() {
            *self = Self::starting(machine);
        } else {
            self.go_back(machine.now());
            self.future.clear();
            self.mark(machine, None);
        }
    }
}

/// Running copies through the past.
impl Timeline {
    /// A copy of the machine at the start of each stretch, and the stretch's end; latest first.
    pub fn stretches_back(&self, now: Cycle) -> impl Iterator<Item = (Machine, Cycle)> {
        (0..self.past.len()).rev().map(move |index| (self.copy(index), self.end_of(index, now)))
    }

    /// When the instruction `count` before `now` began, if the past goes back so far.
    pub fn instruction_before(&self, now: Cycle, mut count: usize) -> Option<Cycle> {
        self.stretches_back(now).find_map(|(machine, end)| {
            let mut starts = Vec::new();
            watch(machine, end, |step| {
                starts.extend((step.activity != Activity::Idle).then_some(step.began));
            });
            let found = starts.len().checked_sub(count).and_then(|at| starts.get(at).copied());
            count = count.saturating_sub(starts.len());
            found
        })
    }

    pub fn calls(&mut self, now: Cycle) -> Calls {
        let index = self.past.index_at(now);
        self.work_out_calls(index);
        let mut calls = self.calls[index].clone();
        watch(self.copy(index), now, |step| _ = calls.follow(step));
        calls
    }

    /// Spreads out the work that the next backtrace would have to do.
    pub fn catch_up(&mut self) {
        self.work_out_calls(self.past.len() - 1);
    }

    pub fn profile(&mut self, from: Cycle, now: Cycle) -> Profile {
        let from = from.clamp(self.start(), now);
        let mut calls = self.calls(from);
        let mut profile = Profile::new(from, &calls);
        for index in self.past.index_at(from)..self.past.len() {
            let mut machine = self.copy(index);
            machine.run_until(from);
            if self.follows_reset(index) && machine.now() > from {
                calls = Calls::default();
                profile.adopt(&calls, machine.now());
            }
            watch(machine, self.end_of(index, now), |step| profile.follow(step, &mut calls));
        }
        profile
    }

    fn work_out_calls(&mut self, up_to: usize) {
        for index in self.calls.len()..=up_to {
            let mut calls = Calls::default();
            if !self.follows_reset(index) {
                calls.clone_from(&self.calls[index - 1]);
                let end = self.past.time(index);
                watch(self.copy(index - 1), end, |step| _ = calls.follow(step));
            }
            self.calls.push_back(calls);
        }
    }

    fn follows_reset(&self, index: usize) -> bool {
        matches!(self.past[index].tag, Some(Change::Input(Input::Reset)))
    }

    fn end_of(&self, index: usize, now: Cycle) -> Cycle {
        if index + 1 < self.past.len() { self.past.time(index + 1) } else { now }
    }

    fn copy(&self, index: usize) -> Machine {
        Machine::from(&self.past[index].state)
    }
}

fn watch(mut machine: Machine, until: Cycle, mut see: impl FnMut(&Executed)) {
    machine.run_watched(until, &NO_ADDRESSES, &mut |step| {
        see(step);
        true
    });
}
