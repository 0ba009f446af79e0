//! The images, and how they treat the machine that they are loaded into.

use super::Bee;
use super::game::Game;
use crate::bee::{BOTH_CLOCKS, CALLER, CALLER_STACK, Software, TAP_MS};

#[test]
fn each_image_starts_with_a_jump_and_fits_a_pak_with_its_loader() {
    for image in Game::ALL.iter().map(Game::image) {
        assert_eq!((image.origin(), image.entry(), image.bytes()[0]), (0x1000, 0x1000, 0xC3));
        assert!(image.bytes().len() <= 8172);
    }
}

#[test]
fn a_game_keeps_to_its_own_memory_and_quits_to_its_caller() {
    for game in Game::ALL {
        for model in BOTH_CLOCKS {
            let mut bee = Bee::about_to_deal(game, model, 0, game.top_level().unwrap_or(1));
            let before = bee.clone();
            bee.type_text("\r1234567\r@ \t\r\x1B");
            bee.hold('Q', TAP_MS);
            bee.run_to(CALLER);

            assert_eq!(bee.machine.registers().sp, CALLER_STACK);
            assert_eq!(bee.machine.screen_text(), format!("{:64}\n", "").repeat(16));
            bee.assert_unchanged(&before, (0..0x3000).chain(0x3500..0x4000));
        }
    }
}
