//! Has positions solved, one at a time, and remembers the results.

use std::collections::VecDeque;

use super::puzzle::{Finding, Plan, Puzzle};

const REMEMBERED: usize = 64;

/// Solves a position in the background, as on a thread.
pub trait Thinker {
    /// Starts on [`Puzzle::solve`].
    fn start(&mut self, puzzle: Puzzle);

    /// Whether [`Self::finish`] would return at once.
    fn is_ready(&self) -> bool;

    /// Waits for what was started last.
    fn finish(&mut self) -> Finding;
}

/// Does the work only when its result is asked for.
struct Foreground(Option<Puzzle>);

impl Thinker for Foreground {
    fn start(&mut self, puzzle: Puzzle) {
        self.0 = Some(puzzle);
    }

    fn is_ready(&self) -> bool {
        true
    }

    fn finish(&mut self) -> Finding {
        self.0.take().map_or(Finding::Unknown, |puzzle| puzzle.solve())
    }
}

pub struct Solver {
    /// The most recently wanted first.
    findings: VecDeque<(Puzzle, Finding)>,
    /// What the thinker is working on.
    job: Option<Puzzle>,
    pub thinker: Box<dyn Thinker>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { findings: VecDeque::new(), job: None, thinker: Box::new(Foreground(None)) }
    }
}

impl Solver {
    pub fn finding(&self, puzzle: &Puzzle) -> Option<&Finding> {
        self.findings.iter().find(|(solved, _)| solved == puzzle).map(|(_, finding)| finding)
    }

    pub fn plan(&self, puzzle: &Puzzle) -> Option<&Plan> {
        let Finding::Plan(plan) = self.finding(puzzle)? else { return None };
        Some(plan)
    }

    /// Starts on the first of these that is unsolved, unless it is busy.
    pub fn pursue(&mut self, wanted: &[Puzzle]) {
        if self.job.is_some() && self.thinker.is_ready() {
            self.collect();
        }
        for puzzle in wanted {
            if !self.recall(puzzle) && self.job.is_none() {
                self.thinker.start(puzzle.clone());
                self.job = Some(puzzle.clone());
            }
        }
    }

    /// Waits until this is solved.
    pub fn finish(&mut self, puzzle: &Puzzle) {
        while self.finding(puzzle).is_none() {
            self.pursue(std::slice::from_ref(puzzle));
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some(puzzle) = self.job.take() {
            let finding = self.thinker.finish();
            self.remember(puzzle, finding);
        }
    }

    /// Whether the answer is at hand. A player who follows a plan is given the rest of it: a new
    /// search might find a longer one, and break the promise.
    fn recall(&mut self, puzzle: &Puzzle) -> bool {
        let place = self.findings.iter().position(|(solved, _)| solved == puzzle);
        let known = place.and_then(|place| self.findings.remove(place));
        let finding = known.map(|(_, finding)| finding).or_else(|| {
            self.findings.iter().find_map(|(start, finding)| match finding {
                Finding::Plan(plan) => plan.rest(start, puzzle).map(Finding::Plan),
                _ => None,
            })
        });
        finding.map(|finding| self.remember(puzzle.clone(), finding)).is_some()
    }

    fn remember(&mut self, puzzle: Puzzle, finding: Finding) {
        self.findings.push_front((puzzle, finding));
        self.findings.truncate(REMEMBERED);
    }
}
