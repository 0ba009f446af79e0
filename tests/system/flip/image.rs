//! The image, and how it treats the machine that it is loaded into.

use flipbee_core::{Model, Registers};
use flipbee_roms::FLIP;

use super::{Bee, Flip};
use crate::bee::{BOTH_CLOCKS, CALLER, CALLER_STACK, TAP_MS};

const SLOW_TABLE: u16 = 0x1009;
const FAST_TABLE: u16 = 0x1019;

#[test]
fn the_image_has_its_published_layout() {
    assert_eq!((FLIP.origin(), FLIP.entry(), FLIP.bytes().len()), (0x1000, 0x1000, 4825));
    let table = |address: u16| &FLIP.bytes()[usize::from(address - 0x1000)..][..16];
    assert_eq!(table(SLOW_TABLE), b"\x5F\x40\x4B\x37\x26\0\x1E\x22\x48\x07\x20\x0F\0\x80\0\0");
    assert_eq!(table(FAST_TABLE), b"\x6B\x40\x54\x37\x26\0\x1E\x22\x48\x07\x20\x0F\0\x80\0\0");
}

#[test]
fn each_machine_obeys_a_patch_to_its_own_table_alone() {
    const ROWS_SHOWN: u16 = 6;
    for (model, rows) in [(Model::PreIc, 28), (Model::Ic, 29), (Model::Series3, 29)] {
        let mut bee = Bee::at_entry(Flip, model, 0);
        bee.poke(SLOW_TABLE + ROWS_SHOWN, &[28]);
        bee.poke(FAST_TABLE + ROWS_SHOWN, &[29]);
        bee.wait_ms(500);
        assert_eq!(bee.machine.screen_text().lines().count(), rows, "{model:?}");
    }
}

#[test]
fn quitting_gives_the_machine_back_as_it_was_lent() {
    for (model, interrupts) in BOTH_CLOCKS.into_iter().zip([false, true]) {
        let mut bee = Bee::at_entry(Flip, model, 0);
        let lent = Registers { iff1: interrupts, iff2: interrupts, ..bee.machine.registers() };
        bee.machine.set_registers(&lent);
        let before = bee.clone();

        bee.wait_ms(500);
        for pressed in "\rSAXJ\x1B".chars() {
            bee.press(pressed);
        }
        bee.hold('Q', TAP_MS);
        bee.run_to(CALLER);

        let returned = bee.machine.registers();
        assert_eq!((returned.sp, returned.iff1), (CALLER_STACK, interrupts));
        assert_eq!((returned.i, returned.im), (lent.i, lent.im));
        assert_eq!(bee.machine.screen_text(), format!("{:64}\n", "").repeat(16));
        assert!(bee.machine.next_frame().is_in_sync());

        let variables = bee.symbol("FLIP_RAM")..=bee.symbol("screen_shown");
        let own_call = lent.sp - 2..lent.sp;
        let others = (0..0x4000).filter(|at| !variables.contains(at) && !own_call.contains(at));
        bee.assert_unchanged(&before, others);
    }
}
