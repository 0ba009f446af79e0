//! The recent past of a machine, for rewinding.

use flipbee_core::{Cycle, Machine, State};

use super::Snapshots;

const SECONDS_KEPT: u64 = 600;
/// However busy the program, this much is kept, at the cost of snapshots further apart.
const SECONDS_PROMISED: u64 = 300;
const BUDGET: usize = 48 << 20;

/// Each snapshot is tagged with the number of entries that the journal had by then, or with `None`
/// if the journal had not begun.
#[derive(Default)]
pub struct History(Snapshots<Option<usize>>);

impl History {
    pub fn follow(&mut self, machine: &Machine, journal_length: Option<usize>) {
        if !self.0.is_due(machine) {
            return;
        }
        self.0.push(machine, journal_length);
        while self.reaches_back_without_oldest(SECONDS_KEPT, machine) {
            self.0.remove(0);
        }
        while self.0.size() > BUDGET && self.0.len() > 2 {
            let is_oldest_spare = self.reaches_back_without_oldest(SECONDS_PROMISED, machine);
            self.0.remove(if is_oldest_spare { 0 } else { self.least_missed() });
        }
    }

    /// A new journal begins, so all the snapshots so far are from before it.
    pub fn note_new_journal(&mut self) {
        self.0.tags_mut().for_each(|length| *length = None);
    }

    /// Forgets what came after `target`, but never the oldest snapshot. Gives the last one left,
    /// and the journal's length then.
    pub fn back_to(&mut self, target: Cycle) -> Option<(State, Option<usize>)> {
        let index = self.0.index_at(target);
        self.0.cut_after(index);
        (index < self.0.len()).then(|| (self.0[index].state.clone(), self.0[index].tag))
    }

    fn reaches_back_without_oldest(&self, seconds: u64, machine: &Machine) -> bool {
        self.0.len() > 1 && machine.now() - self.0.time(1) >= seconds * machine.model().cpu_hz()
    }

    /// The oldest of the snapshots whose neighbours are closest together.
    fn least_missed(&self) -> usize {
        let gap = |&index: &usize| (self.0.time(index + 1) - self.0.time(index - 1)).ilog2();
        (1..self.0.len() - 1).min_by_key(gap).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use flipbee_core::{Config, Model, Socket};

    use super::*;

    #[test]
    fn five_minutes_fit_the_budget_even_if_all_memory_keeps_changing() {
        const HALT: u8 = 0x76;
        let mut machine = Machine::new(Config::new(Model::Disk56k), 0);
        machine.fit_rom(Socket::Boot, &[HALT]).unwrap();
        let (second, mut history) = (machine.model().cpu_hz(), History::default());
        for tick in 0..3200_u32 {
            (0..=u16::MAX).step_by(0x800).for_each(|page| machine.poke(page, &tick.to_le_bytes()));
            machine.run_until(machine.now() + second / 10);
            history.follow(&machine, None);
        }
        let times: Vec<_> = (0..history.0.len()).map(|index| history.0.time(index)).collect();
        assert!(times.len() * 0xF000 <= BUDGET, "{} snapshots", times.len());
        assert!(machine.now() - times[0] >= 300 * second);
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] <= second));
    }
}
