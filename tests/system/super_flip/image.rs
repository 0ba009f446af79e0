//! The image, and how it treats the machine that it is loaded into.

use super::settings::{Board, PURE, Settings};
use super::{Bee, Screen, SuperFlip};
use crate::bee::{BOTH_CLOCKS, CALLER, CALLER_STACK};

#[test]
fn the_first_screen_credits_the_inventor() {
    let mut bee = Bee::at_entry(SuperFlip::default(), BOTH_CLOCKS[0], 0);
    bee.settle();
    assert_eq!(bee.screen_shown(), Screen::Instructions);
    bee.assert_shows("Ross Williams");
}

#[test]
fn it_keeps_to_its_own_memory_and_returns_to_its_caller() {
    for model in BOTH_CLOCKS {
        let before = Bee::at_entry(SuperFlip::default(), model, 0);
        let mut bee = Bee::at_menu(model, 0);
        let largest = PURE.on(Board::Grid([3; 4]));
        Settings { fire: 7, ..largest }.enter(&mut bee);
        bee.press("\rSZAWUMER\x1B");
        bee.start_press('Q');
        assert!(bee.reaches(CALLER, 1000));
        assert_eq!(bee.machine.registers().sp, CALLER_STACK);

        const SPARE_STACK: u16 = 32;
        let stack_top = bee.symbol("own_stack");
        let variables = bee.symbol("SUPER_FLIP_RAM")..stack_top - bee.symbol("OWN_STACK_SIZE");
        let stack = variables.end + SPARE_STACK..stack_top;
        let own = [variables, stack, CALLER_STACK - 4..CALLER_STACK];
        let others = (0..0x4000).filter(|at| !own.iter().any(|range| range.contains(at)));
        bee.assert_unchanged(&before, others);
    }
}
