//! One cursor's moves, and small random changes to them that keep them legal.

use std::ops::Range;

use rand::{Rng, RngExt};

use crate::flip::{Cursor, Node, Rules};

/// The most moves that an ordinary detour adds or replaces.
const SHORT_REACH: usize = 4;
/// A long detour may exceed the trail's length by this much, to add or remove a whole loop.
const LONG_REACH: usize = 10;

pub struct Walk<'a> {
    rules: &'a Rules,
    /// The cursor's trail, oldest first, then its square, and then its moves.
    nodes: Vec<Node>,
    first_move: usize,
    /// Enough of the walk to judge Fire, and then the moves of the latest detour.
    proposal: Vec<Node>,
    first_proposed: usize,
}

impl<'a> Walk<'a> {
    pub fn new(rules: &'a Rules, cursor: &Cursor) -> Self {
        let nodes: Vec<_> = cursor.trail().iter().rev().copied().chain([cursor.node()]).collect();
        Self { rules, first_move: nodes.len(), nodes, proposal: Vec::new(), first_proposed: 0 }
    }

    pub fn moves(&self) -> &[Node] {
        &self.nodes[self.first_move..]
    }

    pub fn square_after(&self, moves: usize) -> Option<Node> {
        self.nodes.get(self.first_move + moves - 1).copied()
    }

    pub fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    /// Wanders off after `place` moves in the hope of rejoining the walk, or now and then makes a
    /// new ending. Gives the stretch of moves that [`Self::detour`] can replace.
    pub fn propose_detour(&mut self, place: usize, random: &mut impl Rng) -> Option<Range<usize>> {
        let (fire, length) = (self.rules.fire(), self.moves().len());
        let reach = if random.random_ratio(1, 16) { fire + LONG_REACH } else { SHORT_REACH };
        if random.random_ratio(1, 8) {
            let place = length.saturating_sub(random.random_range(..=reach));
            self.leave_after(place)?;
            for _ in 0..random.random_range(..=reach) {
                self.wander(random)?;
            }
            return Some(place..length);
        }
        let mut here = self.leave_after(place)?;
        for _ in 0..=reach {
            let rejoins = |&end: &usize| {
                self.square_after(end) == Some(here)
                    && self.moves()[place..end] != *self.detour()
                    && can_follow(&self.proposal, &self.moves()[end..], fire)
            };
            if let Some(end) = (place..=place + reach).find(rejoins) {
                return Some(place..end);
            }
            here = self.wander(random)?;
        }
        None
    }

    pub fn detour(&self) -> &[Node] {
        &self.proposal[self.first_proposed..]
    }

    pub fn take_detour(&mut self, Range { start, end }: Range<usize>) {
        let detour = self.proposal.drain(self.first_proposed..);
        self.nodes.splice(self.first_move + start..self.first_move + end, detour);
    }

    /// Tries to run one loop backwards, on a board whose links all go both ways. The landings stay
    /// the same, but the walk turns different corners and so offers new detours.
    pub fn reverse_loop(&mut self, random: &mut impl Rng) {
        let (nodes, fire) = (&mut self.nodes, self.rules.fire());
        let [one, from] = [(); 2].map(|()| random.random_range(self.first_move - 1..nodes.len()));
        let Some(ahead) = nodes[from..].iter().position(|&node| node == nodes[one]) else { return };
        let (first, last) = (one.min(from + ahead), one.max(from + ahead));
        nodes[first..=last].reverse();
        let is_legal = |at: usize| can_follow(&nodes[..=at], &nodes[at + 1..], fire);
        if !is_legal(first) || !is_legal(last) {
            nodes[first..=last].reverse();
        }
    }

    /// Starts a detour, and gives the square that it leaves from.
    fn leave_after(&mut self, moves: usize) -> Option<Node> {
        let past = self.nodes.get(..self.first_move + moves)?;
        self.first_proposed = past.len().min(self.rules.fire() + 1);
        past[past.len() - self.first_proposed..].clone_into(&mut self.proposal);
        past.last().copied()
    }

    /// Adds a random move to the detour, unless the cursor is trapped.
    fn wander(&mut self, random: &mut impl Rng) -> Option<Node> {
        let exits = self.rules.graph().exits(*self.proposal.last()?);
        let (before, after) = exits.split_at(random.random_range(..exits.len().max(1)));
        let is_legal = |&&next: &&Node| can_follow(&self.proposal, &[next], self.rules.fire());
        let &next = after.iter().chain(before).find(is_legal)?;
        self.proposal.push(next);
        Some(next)
    }
}

/// Whether Fire lets one legal walk run on into another.
fn can_follow(past: &[Node], future: &[Node], fire: usize) -> bool {
    future.iter().take(fire + 1).enumerate().all(|(ahead, node)| {
        let end = past.len() - usize::from(ahead == 0);
        past[past.len().saturating_sub(fire + 1 - ahead)..end].iter().all(|old| old != node)
    })
}
