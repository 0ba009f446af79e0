//! Every board can be dealt, and none is favoured.

use std::collections::HashSet;

use flipbee_core::{Key, Model, Registers};

use super::Bee;
use crate::support;

const DEALS: u64 = 320;

/// With 15 degrees of freedom, chance exceeds this once in 10,000 trials.
const CHI_SQUARED_LIMIT: f64 = 44.3;

/// Each row, column and diagonal must show its sixteen patterns equally often, and so must the
/// change in each from one deal to the next.
fn assert_evenly_spread(boards: &[u16]) {
    let changes: Vec<u16> = boards.windows(2).map(|pair| pair[0] ^ pair[1]).collect();
    let rows = (0..4).map(|row| (4 * row, 1));
    let columns = (0..4).map(|column| (column, 4));
    for (first, stride) in rows.chain(columns).chain([(0, 5), (3, 3)]) {
        for sample in [boards, &changes] {
            let mut counts = [0.0_f64; 16];
            for board in sample {
                let pattern: u16 = (0..4).map(|n| (board >> (first + n * stride) & 1) << n).sum();
                counts[usize::from(pattern)] += 1.0;
            }
            let due = sample.len() as f64 / 16.0;
            let chi_squared: f64 = counts.iter().map(|count| (count - due).powi(2) / due).sum();
            assert!(chi_squared < CHI_SQUARED_LIMIT, "from {first} by {stride}: {counts:?}");
        }
    }
    // Chance alone repeats about one board.
    assert!(boards.iter().collect::<HashSet<_>>().len() + 6 > boards.len());
}

#[test]
fn first_deals_are_evenly_spread_over_seeds() {
    let deal = |seed| Bee::at_instructions(Model::PreIc, seed).deal();
    assert_evenly_spread(&Vec::from_iter((0..DEALS).map(deal)));
}

#[test]
fn the_deals_of_one_sitting_are_evenly_spread() {
    let mut bee = Bee::at_instructions(Model::PreIc, 0);
    let deal = |_| {
        let board = bee.deal();
        bee.press(Key::ESC);
        board
    };
    assert_evenly_spread(&Vec::from_iter((0..DEALS).map(deal)));
}

/// Some machines come up with the same RAM every time.
#[test]
fn the_timing_of_return_is_enough_to_spread_the_deals() {
    let mut bee = Bee::at_instructions(Model::PreIc, 0);
    let deal = |_| {
        bee.wait_ms(15);
        bee.clone().deal()
    };
    assert_evenly_spread(&Vec::from_iter((0..DEALS).map(deal)));
}

/// The generator's state starts as whatever RAM holds, so it may be anything.
#[test]
fn all_65536_boards_can_be_dealt() {
    let mut bee = Bee::at_instructions(Model::PreIc, 0);
    let start = Registers { pc: bee.symbol("new_game"), ..bee.machine.registers() };
    let [state, credit, board] = ["random_state", "input_credit", "board"].map(|it| bee.symbol(it));
    let dealt = [bee.symbol("dealt")].into_iter().collect();
    let machine = &mut bee.machine;
    let deal = |high: u16| {
        machine.poke(state, &(u32::from(high) << 16 | 0x1234).to_le_bytes());
        machine.poke(credit, &[u8::MAX]); // puts off the keyboard scan, for speed
        machine.set_registers(&start);
        machine.run_to_breakpoint(machine.now() + 10_000, &dealt);
        [machine.peek(board), machine.peek(board + 1)]
    };
    assert_eq!((0..=u16::MAX).map(deal).collect::<HashSet<_>>().len(), 65_536);
}

#[test]
fn under_one_script_the_seed_decides_the_deal() {
    let script = "wait text \"RETURN\"\npress RETURN\nwait text \"Moves:0\"\nprint screen\n";
    let deal = |seed| support::run(&format!("flip --seed {seed}"), script).success();
    let deals = ["0", "1", "2", "3", "4", "5"].map(deal);
    assert_eq!(deals.iter().collect::<HashSet<_>>().len(), deals.len());
    assert_eq!(deal("3"), deals[3]);
}
