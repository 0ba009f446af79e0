//! Finds a solution by simulated annealing, where a proof is out of reach.
//!
//! The walks are always legal, but at first they land on squares too often or too seldom. Each
//! trial reroutes a short stretch at random, and is kept if it helps or hurts little.

mod quotas;
mod walk;

use rand::{Rng, RngExt};

use crate::flip::Move;
use crate::flip::solver::budget::{Budget, OutOfBudget};
use crate::flip::solver::problem::Problem;
use quotas::Quotas;
use walk::Walk;

/// A trial takes about as long as this many search nodes.
const TRIAL_COST: u64 = 3;
/// How many trials a pass makes at each move that could land on a wrong square.
const TRIALS_NEAR_ERROR: usize = 3;
/// Elsewhere trials only keep the walk changing, so one move in this many gets one.
const MOVES_PER_IDLE_TRIAL: usize = 32;
/// Each rise of this much in a detour's cost halves the chance that it is kept.
const TEMPERATURE: i32 = 4;
/// Errors cost less near the end of a walk. That slope is worked out again after this many passes.
const PASSES_PER_SLOPE: usize = 32;
/// The slope leads to each walk's end for this many passes, as any walk may need the last move.
const PASSES_PER_TURN: usize = 256;

/// Starts with no moves, and passes along the walks making trials until they meet the needs.
pub fn anneal(
    problem: &Problem,
    needs: &[u8],
    random: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Vec<Move>, OutOfBudget> {
    let (rules, graph) = (problem.rules, problem.rules.graph());
    let is_two_way = graph.is_two_way();
    let mut walks: Vec<_> = problem.cursors.iter().map(|cursor| Walk::new(rules, cursor)).collect();
    let mut quotas = Quotas::new(problem, needs);
    for pass in 0.. {
        if pass % PASSES_PER_SLOPE == 0 {
            quotas.slope_down_to(graph, walks[pass / PASSES_PER_TURN % walks.len()].end());
        }
        let is_near_error = quotas.squares_near_errors(graph);
        // Looking at every square and move takes time even where no trial is made.
        let moves: usize = walks.iter().map(|walk| walk.moves().len()).sum();
        budget.spend((needs.len().div_ceil(2) + moves / 8) as u64)?;
        for walk in &mut walks {
            let idle_place = random.random_range(..MOVES_PER_IDLE_TRIAL);
            let mut place = 0;
            while let Some(square) = walk.square_after(place) {
                let trials = match is_near_error[square.index()] {
                    true => TRIALS_NEAR_ERROR,
                    false => usize::from(place % MOVES_PER_IDLE_TRIAL == idle_place),
                };
                for _ in 0..trials {
                    budget.spend(TRIAL_COST)?;
                    if is_two_way && random.random_ratio(1, 8) {
                        walk.reverse_loop(random);
                    }
                    try_detour(walk, place, &mut quotas, random);
                }
                place += 1;
            }
        }
        if quotas.are_met() {
            break;
        }
        quotas.end_pass(random);
    }
    let by_cursor = walks.iter().enumerate();
    Ok(by_cursor
        .flat_map(|(cursor, walk)| walk.moves().iter().map(move |&node| Move { cursor, node }))
        .collect())
}

fn try_detour(walk: &mut Walk, place: usize, quotas: &mut Quotas, random: &mut impl Rng) {
    if quotas.are_met() {
        return;
    }
    let Some(stretch) = walk.propose_detour(place, random) else { return };
    let (old, new) = (&walk.moves()[stretch.clone()], walk.detour());
    let heads_in_a_row = random.next_u32().leading_zeros() as i32;
    if quotas.exchange(old, new) <= TEMPERATURE * heads_in_a_row {
        walk.take_detour(stretch);
    } else {
        quotas.exchange(new, old);
    }
}
