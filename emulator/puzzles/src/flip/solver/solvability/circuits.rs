//! The closed walks that a cursor can make.

use std::collections::VecDeque;

use super::lattice::Lattice;
use crate::flip::solver::budget::{Budget, OutOfBudget};
use crate::flip::solver::problem::Problem;
use crate::flip::walks::{State, Walks};

const UNSEEN: State = State::MAX;

/// The strongly connected components of the cursor's states. Each is named by a root, and has
/// shortest routes from the root to every member and back.
pub struct Components<'a> {
    walks: &'a Walks,
    root: Vec<State>,
    /// The state before each on its route from the root.
    before: Vec<State>,
    /// The state after each on its route to the root.
    after: Vec<State>,
    /// For each root, its members, nearest first.
    members: Vec<Vec<State>>,
    /// Whether only a sample of the circuits was tried, so that finding no solution proves nothing.
    pub has_skipped_circuits: bool,
}

/// A walk from a root back to it, without its first state.
pub type Circuit = Vec<State>;

impl<'a> Components<'a> {
    /// Kosaraju's algorithm.
    pub fn new(walks: &'a Walks) -> Self {
        let count = walks.states().len();
        let mut predecessors = vec![Vec::new(); count];
        for state in walks.states() {
            walks
                .successors(state)
                .iter()
                .for_each(|&next| predecessors[next as usize].push(state));
        }
        let [mut root, mut before, mut after] = [(); 3].map(|()| vec![UNSEEN; count]);
        let mut members = vec![Vec::new(); count];
        for first in finishing_order(walks).into_iter().rev() {
            if after[first as usize] != UNSEEN {
                continue;
            }
            for member in
                breadth_first(first, &mut after, |state| predecessors[state as usize].iter())
            {
                root[member as usize] = first;
            }
            members[first as usize] = breadth_first(first, &mut before, |state| {
                walks.successors(state).iter().filter(|&&next| root[next as usize] == first)
            });
        }
        Self { walks, root, before, after, members, has_skipped_circuits: false }
    }

    pub fn root(&self, state: State) -> State {
        self.root[state as usize]
    }

    /// The states after the root on the way to `state`.
    pub fn route_from_root(&self, mut state: State) -> Vec<State> {
        let mut route = Vec::new();
        while state != self.root(state) {
            route.push(state);
            state = self.before[state as usize];
        }
        route.reverse();
        route
    }

    /// The states after `state` on the way to its root.
    pub fn route_to_root(&self, mut state: State) -> Vec<State> {
        let mut route = Vec::new();
        while state != self.root(state) {
            state = self.after[state as usize];
            route.push(state);
        }
        route
    }

    /// A few short circuits whose sums have the effect of any closed walk in a component.
    pub fn circuits(
        &mut self,
        problem: &Problem,
        root: State,
        budget: &mut Budget,
    ) -> Result<Vec<Circuit>, OutOfBudget> {
        let mut moves = Vec::new();
        for &from in &self.members[root as usize] {
            for &to in self.walks.successors(from).iter().filter(|&&to| self.root(to) == root) {
                let length = self.route_from_root(from).len() + self.route_to_root(to).len();
                budget.spend(length as u64 / 4)?;
                moves.push((length, from, to));
            }
        }
        if moves.is_empty() {
            return Ok(Vec::new());
        }
        moves.sort_unstable();
        let affordable = (budget.left() / problem.reduction_cost()) as usize;
        if moves.len() > affordable {
            // An even sample is often enough to find a solution.
            let step = 2 * moves.len() / affordable.max(1);
            moves = moves.into_iter().step_by(step).collect();
            self.has_skipped_circuits = true;
        }
        budget.spend(moves.len() as u64 * problem.reduction_cost())?;
        let mut lattice = Lattice::new(problem.rules.graph().node_count(), problem.rules.colours());
        let circuit =
            |(_, from, to)| [self.route_from_root(from), vec![to], self.route_to_root(to)].concat();
        let is_new =
            |circuit: &Circuit| lattice.extend(&problem.landings(self.walks.nodes(circuit)));
        Ok(moves.into_iter().map(circuit).filter(is_new).collect())
    }
}

/// The states in the order that a depth-first search is done with them.
fn finishing_order(walks: &Walks) -> Vec<State> {
    let mut order = Vec::new();
    let mut seen = vec![false; walks.states().len()];
    let mut stack = vec![(None, walks.seeds().iter())];
    while let Some((state, rest)) = stack.last_mut() {
        if let Some(&next) = rest.find(|&&next| !std::mem::replace(&mut seen[next as usize], true))
        {
            stack.push((Some(next), walks.successors(next).iter()));
        } else {
            order.extend(*state);
            stack.pop();
        }
    }
    order
}

/// Searches breadth first through the states that have no parent yet, and lists them.
fn breadth_first<'a, Next: Iterator<Item = &'a State>>(
    first: State,
    parents: &mut [State],
    neighbours: impl Fn(State) -> Next,
) -> Vec<State> {
    parents[first as usize] = first;
    let (mut queue, mut found) = (VecDeque::from([first]), Vec::new());
    while let Some(state) = queue.pop_front() {
        found.push(state);
        for &next in neighbours(state) {
            if parents[next as usize] == UNSEEN {
                parents[next as usize] = state;
                queue.push_back(next);
            }
        }
    }
    found
}
