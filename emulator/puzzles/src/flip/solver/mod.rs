//! Finds a solution, and proves it shortest if it can. It uses no thread and no clock.
//!
//! [`proof`] searches for a shortest solution, [`solvability`] decides whether there is any, and
//! [`annealing`] finds one where a proof is out of reach. All three draw on one [`Budget`].

mod annealing;
mod budget;
mod problem;
mod proof;
mod solvability;

use std::ops::ControlFlow::{self, Break, Continue};

use annealing::anneal;
use budget::{Budget, OutOfBudget};
use problem::{Needs, Problem, total};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Move, Position, Rules};

// The sizes of the searches, in nodes. A proof builds tables in proportion to its size, so the
// sizes grow, and an easy position never pays for large tables.
const TINY_SEARCH: u64 = 50_000;
const SMALL_SEARCH: u64 = 2_000_000;
const LARGE_SEARCH: u64 = 16_000_000;
/// Annealing that has found nothing in this many nodes for each square seldom does.
const ANNEALING_PER_SQUARE: u64 = 200_000;

/// How many search nodes the solver may visit, with its other work counted in the same unit.
///
/// This bounds both time and memory without a clock, so equal efforts give equal answers on any
/// machine. A caller that must not block for long can try a small effort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub u64);

impl Effort {
    /// A fraction of a second, and ample for ordinary Flip.
    pub const QUICK: Self = Self(2_000_000);
    /// Some seconds, and ample for two colours on 6 x 6.
    pub const THOROUGH: Self = Self(200_000_000);
}

/// What the solver found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// These moves win, and no fewer do.
    Shortest(Vec<Move>),
    /// These moves win, but fewer might.
    Unproven {
        /// The best solution found.
        moves: Vec<Move>,
        /// No solution has fewer moves than this.
        at_least: usize,
    },
    /// No moves win.
    Impossible,
    /// The effort ran out with neither a solution nor a proof that there is none.
    Unknown,
}

impl Solution {
    /// The winning moves, if any were found.
    pub fn moves(&self) -> Option<&[Move]> {
        match self {
            Self::Shortest(moves) | Self::Unproven { moves, .. } => Some(moves),
            Self::Impossible | Self::Unknown => None,
        }
    }
}

/// Solves a position that was made for these rules.
pub fn solve(rules: &Rules, position: &Position, effort: Effort) -> Solution {
    if rules.is_won(position) {
        return Solution::Shortest(Vec::new());
    }
    let problem = Problem::new(rules, position);
    if problem.targets.is_empty() || rules.is_trapped(position) {
        return Solution::Impossible;
    }
    let mut solver = Solver {
        problem: &problem,
        budget: Budget::new(effort.0),
        random: Xoshiro256PlusPlus::seed_from_u64(0),
        at_least: problem.targets.iter().map(|needs| total(needs)).min().unwrap_or(1),
        best: None,
    };
    match (solver.run(effort), solver.best) {
        (Break(Proven), Some(moves)) => Solution::Shortest(moves),
        (Break(Proven), None) => Solution::Impossible,
        (Continue(()), Some(moves)) => Solution::Unproven { moves, at_least: solver.at_least },
        (Continue(()), None) => Solution::Unknown,
    }
}

struct Solver<'a> {
    problem: &'a Problem<'a>,
    budget: Budget,
    /// Seeded, so that every machine gives the same answer.
    random: Xoshiro256PlusPlus,
    /// No solution is shorter than this.
    at_least: usize,
    best: Option<Vec<Move>>,
}

/// The best solution so far is a shortest one or, if there is none, no solution exists.
struct Proven;

impl Solver<'_> {
    fn run(&mut self, Effort(effort): Effort) -> ControlFlow<Proven> {
        self.prove(TINY_SEARCH.min(effort / 4))?;
        self.find_any_solution()?;
        self.prove(SMALL_SEARCH.min(effort / 8))?;
        self.anneal(usize::MAX, SMALL_SEARCH.min(effort / 8))?;
        self.prove(LARGE_SEARCH.min(self.budget.left() / 4))?;
        if !self.is_proof_in_reach(effort) {
            self.anneal(usize::MAX, effort / 8)?;
        }
        if self.best.is_none() || self.is_proof_in_reach(effort) {
            self.prove(self.budget.left())?;
        }
        Continue(())
    }

    /// Ruling out each further length takes about twice the work, or more.
    fn is_proof_in_reach(&self, effort: u64) -> bool {
        let lengths = effort.max(1).ilog2() as usize;
        self.best.as_ref().is_some_and(|best| best.len() <= self.at_least + lengths)
    }

    fn prove(&mut self, nodes: u64) -> ControlFlow<Proven> {
        let to_beat = self.best.as_ref().map_or(usize::MAX, Vec::len);
        let search = |part: &mut _| proof::search(self.problem, &mut self.at_least, to_beat, part);
        let found = self.budget.with_limit(nodes, search);
        self.keep_if_best(found.unwrap_or(None))
    }

    /// Only where annealing finds no solution is it worth asking whether one exists.
    fn find_any_solution(&mut self) -> ControlFlow<Proven> {
        let graph = self.problem.rules.graph();
        // One-way links leave few short detours, so annealing succeeds soon or not at all.
        let nodes = match graph.is_two_way() {
            true => graph.node_count() as u64 * ANNEALING_PER_SQUARE,
            false => SMALL_SEARCH,
        };
        self.anneal(1, nodes.min(self.budget.left() / 2))?;
        if self.best.is_some() {
            return Continue(());
        }
        let decide = |part: &mut _| solvability::decide(self.problem, part);
        match self.budget.with_limit(self.budget.left() / 4 * 3, decide) {
            Ok(None) => Break(Proven),
            Ok(found) => self.keep_if_best(found),
            Err(OutOfBudget) => Continue(()),
        }
    }

    /// Makes fresh attempts, at each winning colour in turn, until they or the nodes run out.
    fn anneal(&mut self, attempts: usize, nodes: u64) -> ControlFlow<Proven> {
        let found = self.budget.with_limit(nodes, |part| {
            let attempt = |needs: &Needs| anneal(self.problem, needs, &mut self.random, part).ok();
            self.problem
                .targets
                .iter()
                .cycle()
                .take(attempts)
                .map_while(attempt)
                .min_by_key(Vec::len)
        });
        self.keep_if_best(found)
    }

    /// The moves are played through first, so a mistake in a search cannot give a wrong solution.
    fn keep_if_best(&mut self, moves: Option<Vec<Move>>) -> ControlFlow<Proven> {
        let found = moves.and_then(|moves| self.problem.until_won(moves));
        self.best = self.best.take().into_iter().chain(found).min_by_key(Vec::len);
        match &self.best {
            Some(best) if best.len() <= self.at_least => Break(Proven),
            _ => Continue(()),
        }
    }
}
