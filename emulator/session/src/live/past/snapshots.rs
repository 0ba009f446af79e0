//! A series of states of one machine, each sharing what it can with the one before.

use std::collections::VecDeque;
use std::ops::Index;

use flipbee_core::{Cycle, Machine, State};

const SNAPSHOTS_A_SECOND: u64 = 10;

pub struct Snapshot<Tag> {
    pub state: State,
    pub tag: Tag,
    /// The bytes that it does not share with the one before.
    size: usize,
}

/// The oldest is first.
pub struct Snapshots<Tag> {
    all: VecDeque<Snapshot<Tag>>,
    size: usize,
}

impl<Tag> Default for Snapshots<Tag> {
    fn default() -> Self {
        Self { all: VecDeque::new(), size: 0 }
    }
}

impl<Tag> Snapshots<Tag> {
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn time(&self, index: usize) -> Cycle {
        self.all[index].state.now()
    }

    pub fn tags_mut(&mut self) -> impl Iterator<Item = &mut Tag> {
        self.all.iter_mut().map(|snapshot| &mut snapshot.tag)
    }

    /// The last that is not later than `moment`, or else the oldest.
    pub fn index_at(&self, moment: Cycle) -> usize {
        self.all.partition_point(|snapshot| snapshot.state.now() <= moment).saturating_sub(1)
    }

    /// Whether it is time for the next of the regular snapshots.
    pub fn is_due(&self, machine: &Machine) -> bool {
        let interval = machine.model().cpu_hz() / SNAPSHOTS_A_SECOND;
        self.all.back().is_none_or(|last| machine.now() >= last.state.now() + interval)
    }

    pub fn push(&mut self, machine: &Machine, tag: Tag) {
        let last = self.all.back().map(|snapshot| &snapshot.state);
        let state = machine.state(last);
        let size = state.size_beyond(last);
        self.size += size;
        self.all.push_back(Snapshot { state, tag, size });
    }

    /// Removes one that is not the latest.
    pub fn remove(&mut self, index: usize) {
        self.size -= self.all.remove(index).map_or(0, |snapshot| snapshot.size);
        let before = index.checked_sub(1).map(|before| &self.all[before].state);
        let size = self.all[index].state.size_beyond(before);
        self.size = self.size + size - std::mem::replace(&mut self.all[index].size, size);
    }

    /// Removes and returns those that are later than `index`.
    pub fn cut_after(&mut self, index: usize) -> VecDeque<Snapshot<Tag>> {
        let later = self.all.split_off(self.all.len().min(index + 1));
        self.size -= later.iter().map(|snapshot| snapshot.size).sum::<usize>();
        later
    }
}

impl<Tag> Index<usize> for Snapshots<Tag> {
    type Output = Snapshot<Tag>;

    fn index(&self, index: usize) -> &Snapshot<Tag> {
        &self.all[index]
    }
}
