//! T-states per routine. A call is charged to the caller, and a return to the routine.

use std::collections::BTreeMap;

use flipbee_core::{Cycle, Executed};

use super::calls::{CallChange, Calls};

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub calls: u64,
    pub own: u64,
    /// With all that it called. Recursion counts once.
    pub total: u64,
}

pub struct Profile {
    pub began: Cycle,
    /// `None` stands for the code outside any call.
    costs: BTreeMap<Option<u16>, Cost>,
    /// The routines under way, outermost first, and when each total was last brought up to date.
    running: Vec<(u16, Cycle)>,
    charged_until: Cycle,
}

impl Profile {
    pub fn new(began: Cycle, calls: &Calls) -> Self {
        let mut profile =
            Self { began, costs: BTreeMap::new(), running: Vec::new(), charged_until: began };
        profile.adopt(calls, began);
        profile
    }

    pub fn follow(&mut self, step: &Executed, calls: &mut Calls) {
        let change = calls.follow(step);
        if change != CallChange::None {
            self.adopt(calls, step.ended);
        }
        if change == CallChange::Entered {
            self.costs.entry(Some(step.next_pc)).or_default().calls += 1;
        }
    }

    /// Takes these as the calls under way from `now` on.
    pub fn adopt(&mut self, calls: &Calls, now: Cycle) {
        let innermost = self.running.last().map(|&(routine, _)| routine);
        self.costs.entry(innermost).or_default().own += now - self.charged_until;
        self.charged_until = now;

        let routines = calls.frames().iter().map(|frame| frame.routine);
        let kept =
            routines.clone().zip(&self.running).take_while(|(new, old)| *new == old.0).count();
        while self.running.len() > kept
            && let Some((routine, since)) = self.running.pop()
        {
            if self.running.iter().all(|&(outer, _)| outer != routine) {
                self.costs.entry(Some(routine)).or_default().total += now - since;
            }
        }
        self.running.extend(routines.skip(kept).map(|routine| (routine, now)));
    }

    /// The routines, with the most time of their own first.
    pub fn finish(mut self, now: Cycle) -> Vec<(Option<u16>, Cost)> {
        self.adopt(&Calls::default(), now);
        self.costs.entry(None).or_default().total = now - self.began;
        let mut costs: Vec<_> = self.costs.into_iter().collect();
        costs.sort_by_key(|(_, cost)| std::cmp::Reverse(cost.own));
        costs
    }
}
