//! How many landings each square should have, and what it costs the walks to miss that.

use rand::{Rng, RngExt};

use crate::flip::solver::problem::Problem;
use crate::flip::{Graph, Node};

/// What a wrong landing costs on a square that has long been right.
const BASE_WEIGHT: i32 = 16;
/// What each pass adds to that while the square is wrong, times the number of colours.
const WEIGHT_GROWTH: i32 = 16;
/// Once the square is right, each pass takes away the added cost divided by this.
const WEIGHT_DECAY: i32 = 128;
/// What a wrong landing costs for each step between its square and the end of a walk.
const SLOPE: i32 = 12;
/// What a move costs, times the square of the number of colours. With many colours a solution is
/// so hard to find that its length is ignored.
const MOVE_WEIGHT: i32 = 40;
/// The crowding at which a square's quota is raised, times the number of colours.
const MOST_CROWDING: i32 = 240;
/// A board with more squares than this starts with higher quotas, which are easier to meet.
const LARGE_BOARD: usize = 256;

pub struct Quotas<'a> {
    colours: i32,
    sides: Option<&'a [usize]>,
    squares: Vec<Square>,
    /// How many landings are spare or missing in all.
    errors: i32,
    fewest_errors: i32,
}

#[derive(Default)]
struct Square {
    /// The fewest landings that count as right. Whole rounds of colours more are right too.
    quota: i32,
    landings: i32,
    /// What a spare or missing landing costs beyond [`BASE_WEIGHT`], for having long been wrong.
    weight: i32,
    /// What the slope adds to that.
    height: i32,
    /// The sum of its surpluses since the last progress.
    crowding: i32,
}

impl Square {
    /// Its landings, less the nearest number that would be right.
    fn surplus(&self, colours: i32) -> i32 {
        let slack = (colours - 1) / 2;
        match self.landings - self.quota {
            spare if spare <= slack => spare,
            spare => (spare + slack) % colours - slack,
        }
    }
}

impl<'a> Quotas<'a> {
    pub fn new(problem: &'a Problem, needs: &[u8]) -> Self {
        let colours = problem.colours() as i32;
        // Walks fit more easily where neighbours' quotas are alike, so small needs get a round more.
        let lowest = match colours {
            2 => 0,
            _ if needs.len() > LARGE_BOARD => colours,
            _ => colours / 2,
        };
        let quota = |&need: &u8| lowest + (i32::from(need) - lowest).rem_euclid(colours);
        let squares = needs.iter().map(|need| Square { quota: quota(need), ..Square::default() });
        let mut quotas = Self {
            colours,
            sides: problem.sides.as_deref(),
            squares: squares.collect(),
            errors: needs.iter().map(quota).sum(),
            fewest_errors: i32::MAX,
        };
        quotas.balance_sides();
        quotas
    }

    pub fn are_met(&self) -> bool {
        self.errors == 0
    }

    /// For each square, whether a move from it can land on a wrong square.
    pub fn squares_near_errors(&self, graph: &Graph) -> Vec<bool> {
        let is_wrong = Vec::from_iter(self.squares.iter().map(|it| it.surplus(self.colours) != 0));
        graph.nodes().map(|from| graph.exits(from).iter().any(|to| is_wrong[to.index()])).collect()
    }

    /// Makes errors cheaper the nearer they are to `node`, so that they meet there and cancel.
    pub fn slope_down_to(&mut self, graph: &Graph, node: Node) {
        for (square, steps) in self.squares.iter_mut().zip(graph.distances(node)) {
            square.height = steps.unwrap_or(0) as i32 * SLOPE;
        }
    }

    /// Counts landings on the `new` squares in place of the `old`, and gives the cost of that.
    pub fn exchange(&mut self, old: &[Node], new: &[Node]) -> i32 {
        let mut cost = (new.len() as i32 - old.len() as i32) * (MOVE_WEIGHT / self.colours.pow(2));
        for (nodes, change) in [(old, -1), (new, 1)] {
            for node in nodes {
                let square = &mut self.squares[node.index()];
                let before = square.surplus(self.colours).abs();
                square.landings += change;
                let worse = square.surplus(self.colours).abs() - before;
                self.errors += worse;
                cost += worse * (BASE_WEIGHT + square.weight + square.height);
            }
        }
        cost
    }

    /// A square that stays wrong counts for more and more, until putting it right is worth
    /// spoiling its neighbours. If even that does not help, its quota is too low for theirs.
    pub fn end_pass(&mut self, random: &mut impl Rng) {
        if self.errors < self.fewest_errors {
            self.fewest_errors = self.errors;
            self.squares.iter_mut().for_each(|square| square.crowding = 0);
        }
        for square in &mut self.squares {
            let surplus = square.surplus(self.colours);
            square.crowding += surplus;
            square.weight += match surplus {
                0 => -(square.weight + random.random_range(0..WEIGHT_DECAY)) / WEIGHT_DECAY,
                _ => WEIGHT_GROWTH / self.colours,
            };
        }
        let is_stuck = |square: &&Square| square.crowding * self.colours >= MOST_CROWDING;
        let stuck = self.squares.iter().filter(is_stuck).count();
        if stuck > 0 {
            self.raise_most_crowded(stuck, |_| true);
            self.balance_sides();
            self.fewest_errors = i32::MAX;
        }
    }

    /// A walk lands on the two sides of a chessboard equally often, so this raises quotas on the
    /// side that has more landings to spare. With two colours the walks soon do that by themselves.
    fn balance_sides(&mut self) {
        let Some(sides) = self.sides.filter(|_| self.colours > 2) else { return };
        let mut spare = [0; 2];
        for (square, &side) in self.squares.iter().zip(sides) {
            spare[side] += square.surplus(self.colours);
        }
        let fuller_side = usize::from(spare[1] > spare[0]);
        let rounds = ((spare[0] - spare[1]).abs() + (self.colours - 1) / 2) / self.colours;
        self.raise_most_crowded(rounds as usize, |square| sides[square] == fuller_side);
    }

    /// Asks for another round of landings on `count` of the squares that are `allowed`.
    fn raise_most_crowded(&mut self, count: usize, allowed: impl Fn(usize) -> bool) {
        for _ in 0..count {
            let squares = self.squares.iter_mut().enumerate().filter(|&(index, _)| allowed(index));
            let most_crowded = squares.max_by_key(|(_, square)| (square.crowding, -square.quota));
            let Some((_, square)) = most_crowded else { return };
            let surplus = square.surplus(self.colours);
            square.quota = square.landings - surplus + self.colours;
            square.crowding = 0;
            self.errors += square.surplus(self.colours).abs() - surplus.abs();
        }
    }
}
