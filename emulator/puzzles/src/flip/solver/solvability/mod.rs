//! Decides whether there is any solution, and builds one, however long.
//!
//! A cursor that passes through a strongly connected component of its states may run any circuit
//! of that component, any number of times. So two sets of needs are equivalent if they differ by a
//! sum of the circuits passed so far, and the search visits only one of each class. An open board
//! has very few classes. Where there are no circuits, this is a plain exhaustive search.

mod circuits;
mod lattice;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::flip::Move;
use crate::flip::solver::budget::{Budget, OutOfBudget};
use crate::flip::solver::problem::{Needs, Problem};
use crate::flip::walks::{State, Walks};
use circuits::{Circuit, Components};
use lattice::Lattice;

/// Roughly the bytes that a visit takes, so that the budget also bounds memory.
const VISIT_COST: u64 = 64;

/// Roughly the bytes that a move between states takes.
const MOVE_COST: u64 = 128;
/// This keeps memory under 500 MB, whatever the effort.
const MOST_NODES: u64 = 250_000_000;

/// A solution, or `None` if there is none.
pub fn decide(problem: &Problem, budget: &mut Budget) -> Result<Option<Vec<Move>>, OutOfBudget> {
    let rules = problem.rules;
    let nodes = budget.left().min(MOST_NODES);
    // Long trails make many states, so try without them first. A solution found so may break Fire.
    match budget.with_limit(nodes / 4, |part| search(problem, &problem.relaxed_walks, part)) {
        Ok(None) => return Ok(None),
        Ok(Some(moves)) if problem.until_won(moves.clone()).is_some() => return Ok(Some(moves)),
        _ => (),
    }
    budget.with_limit(nodes, |part| {
        let most_moves = (part.left() / MOVE_COST) as usize;
        let walks = Walks::explore(rules.graph(), rules.fire(), problem.cursors, most_moves);
        search(problem, &walks.ok_or(OutOfBudget)?, part)
    })
}

/// A solution made of the moves of `walks`, or `None` if there is none.
fn search(
    problem: &Problem,
    walks: &Walks,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, OutOfBudget> {
    let lattice = Lattice::new(problem.rules.graph().node_count(), problem.rules.colours());
    let mut search = Search {
        problem,
        walks,
        budget,
        components: Components::new(walks),
        circuits: FxHashMap::default(),
        circuit_sets: vec![CircuitSet { lattice, circuits: Vec::new() }],
        widened: FxHashMap::default(),
        classes: Vec::new(),
        class_numbers: FxHashMap::default(),
        landed: FxHashMap::default(),
    };
    search.run()
}

/// The circuits passed so far.
#[derive(Clone)]
struct CircuitSet {
    lattice: Lattice,
    /// One for each generator of the lattice.
    circuits: Vec<Rc<Circuit>>,
}

/// A class of equivalent needs, named by its one member that the lattice cannot reduce.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Class {
    circuit_set: usize,
    needs: Rc<[u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    leg: u32,
    state: State,
    class: u32,
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    walks: &'a Walks,
    budget: &'a mut Budget,
    components: Components<'a>,
    /// By the root of their component.
    circuits: FxHashMap<State, Vec<Rc<Circuit>>>,
    circuit_sets: Vec<CircuitSet>,
    /// What a set of circuits grows to on entering the component with some root.
    widened: FxHashMap<(usize, State), usize>,
    classes: Vec<Class>,
    class_numbers: FxHashMap<Class, u32>,
    /// What a class becomes on a move to some square within a component.
    landed: FxHashMap<(u32, usize), u32>,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Option<Vec<Move>>, OutOfBudget> {
        let Self { problem, walks, .. } = *self;
        // Each visit, with the index of the one before. It opens with a visit for each target.
        let mut visits = Vec::new();
        for needs in &problem.targets {
            let state = walks.seeds()[0];
            visits
                .push((Visit { leg: 0, state, class: self.enter(0, needs.clone(), state)? }, None));
        }
        let mut seen: FxHashSet<_> = visits.iter().map(|&(visit, _)| visit).collect();
        let mut waiting = BinaryHeap::new();
        waiting.extend((0..).zip(&visits).map(|(index, &(visit, _))| self.priority(visit, index)));
        while let Some((_, Reverse((_, index)))) = waiting.pop() {
            let visit = visits[index as usize].0;
            if self.classes[visit.class as usize].needs.iter().all(|&need| need == 0) {
                let back = |&index: &u32| visits[index as usize].1;
                let mut indices: Vec<_> = std::iter::successors(Some(index), back).collect();
                indices.reverse();
                let route: Vec<_> = indices.iter().map(|&index| visits[index as usize].0).collect();
                return Ok(Some(self.solution(&route, &problem.targets[indices[0] as usize])));
            }
            for next in self.successors(visit)? {
                if seen.insert(next) {
                    self.budget.spend(VISIT_COST)?;
                    waiting.push(self.priority(next, visits.len() as u32));
                    visits.push((next, Some(index)));
                }
            }
        }
        if self.components.has_skipped_circuits { Err(OutOfBudget) } else { Ok(None) }
    }

    /// Visits with the most circuits go first, as they have the fewest classes. Ties go to the
    /// earliest cursor, and then to the oldest visit.
    fn priority(&self, visit: Visit, index: u32) -> (u32, Reverse<(u32, u32)>) {
        let circuit_set = &self.circuit_sets[self.classes[visit.class as usize].circuit_set];
        (circuit_set.circuits.len() as u32, Reverse((visit.leg, index)))
    }

    fn successors(&mut self, visit: Visit) -> Result<Vec<Visit>, OutOfBudget> {
        let Class { circuit_set, needs } = self.classes[visit.class as usize].clone();
        let mut successors = Vec::new();
        for &state in self.walks.successors(visit.state) {
            let square = self.walks.node(state).index();
            let is_within = self.components.root(state) == self.components.root(visit.state);
            let class = match self.landed.get(&(visit.class, square)).filter(|_| is_within) {
                Some(&class) => class,
                None => {
                    let mut needs = needs.to_vec();
                    needs[square] = self.problem.after_landing(needs[square]);
                    self.enter(circuit_set, needs, state)?
                }
            };
            if is_within {
                self.landed.insert((visit.class, square), class);
            }
            successors.push(Visit { state, class, ..visit });
        }
        let leg = visit.leg + 1;
        if let Some(&state) = self.walks.seeds().get(leg as usize) {
            let class = self.enter(circuit_set, needs.to_vec(), state)?;
            successors.push(Visit { leg, state, class });
        }
        Ok(successors)
    }

    /// The class of some needs on arriving at `state`.
    fn enter(
        &mut self,
        circuit_set: usize,
        mut needs: Needs,
        state: State,
    ) -> Result<u32, OutOfBudget> {
        let circuit_set = self.widen(circuit_set, self.components.root(state))?;
        self.budget.spend(self.problem.reduction_cost())?;
        self.circuit_sets[circuit_set].lattice.reduce(&mut needs);
        Ok(match self.class_numbers.entry(Class { circuit_set, needs: needs.into() }) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.budget.spend(2 * VISIT_COST + new.key().needs.len() as u64)?;
                self.classes.push(new.key().clone());
                *new.insert(self.classes.len() as u32 - 1)
            }
        })
    }

    /// Adds the circuits of a component to a set, and gives the number of the set that results.
    fn widen(&mut self, old: usize, root: State) -> Result<usize, OutOfBudget> {
        if let Entry::Vacant(entry) = self.circuits.entry(root) {
            let circuits = self.components.circuits(self.problem, root, self.budget)?;
            entry.insert(circuits.into_iter().map(Rc::new).collect());
        }
        if self.circuits[&root].is_empty() {
            return Ok(old);
        }
        if let Some(&new) = self.widened.get(&(old, root)) {
            return Ok(new);
        }
        let squares = self.problem.rules.graph().node_count() as u64;
        self.budget.spend(2 * squares * (squares + VISIT_COST))?;
        let mut wider = self.circuit_sets[old].clone();
        for circuit in &self.circuits[&root] {
            if wider.lattice.extend(&self.problem.landings(self.walks.nodes(circuit))) {
                wider.circuits.push(circuit.clone());
            }
        }
        let mut new = old;
        if wider.circuits.len() > self.circuit_sets[old].circuits.len() {
            new = self.circuit_sets.len();
            self.circuit_sets.push(wider);
        }
        self.widened.extend([((old, root), new), ((new, root), new)]);
        Ok(new)
    }

    /// Follows the route, and makes up the difference from `needs` with circuits.
    fn solution(&self, route: &[Visit], needs: &[u8]) -> Vec<Move> {
        let Self { problem, walks, .. } = *self;
        let class = &self.classes[route[route.len() - 1].class as usize];
        let CircuitSet { lattice, circuits } = &self.circuit_sets[class.circuit_set];
        let root_of = |circuit: &Circuit| circuit[circuit.len() - 1];
        // The route, with a detour to the root of each component whose circuits may be wanted.
        let walk = |repeats: &[u8]| {
            let mut unvisited: FxHashSet<_> = circuits.iter().map(|each| root_of(each)).collect();
            let mut steps = Vec::new();
            for (index, &Visit { leg, state, .. }) in route.iter().enumerate() {
                let is_move = index > 0 && route[index - 1].leg == leg;
                let mut states = if is_move { vec![state] } else { Vec::new() };
                let root = self.components.root(state);
                if unvisited.remove(&root) {
                    states.extend(self.components.route_to_root(state));
                    for (circuit, &times) in circuits.iter().zip(repeats) {
                        if root_of(circuit) == root {
                            states.extend(circuit.repeat(times.into()));
                        }
                    }
                    states.extend(self.components.route_from_root(state));
                }
                steps.extend(states.into_iter().map(|state| (leg, state)));
            }
            steps
                .into_iter()
                .map(|(leg, state)| Move { cursor: leg as usize, node: walks.node(state) })
        };
        walk(&lattice.coefficients(problem.after_moves(needs, walk(&[])))).collect()
    }
}
