//! Flip, where a test needs more games or finer timing than the replays in `data/flip` give.

mod deals;
mod image;
mod keys;
mod model;
mod play;
mod screens;
pub mod sound;

use flipbee_core::{Key, Model};
use flipbee_roms::{FLIP, Image};

use crate::bee::{self, Input, Software, TAP_MS};

/// Several moves from either colour, whichever way the cursor sets off.
const STRIPES: u16 = 0x0F0F;

/// Longer than it takes to draw a screen or to flash ERROR.
const SETTLE_MS: u64 = 200;

#[derive(Clone)]
struct Flip;

impl Software for Flip {
    const PATIENCE_MS: u64 = 1000;

    fn image(&self) -> &'static Image {
        &FLIP
    }
}

type Bee = bee::Bee<Flip>;

impl Bee {
    fn at_instructions(model: Model, seed: u64) -> Self {
        let mut bee = Self::at_entry(Flip, model, seed);
        bee.run_to("game_wait");
        bee
    }

    /// At the start of a game on the given board, in which bit n is square n.
    fn playing(model: Model, board: u16) -> Self {
        let mut bee = Self::at_instructions(model, 0);
        bee.deal();
        bee.poke("board", &board.to_le_bytes());
        bee.wait_ms(SETTLE_MS);
        bee
    }

    /// Presses RETURN, and stops as soon as the board has been chosen.
    fn deal(&mut self) -> u16 {
        self.set(Key::RETURN, true);
        self.run_to("dealt");
        self.set(Key::RETURN, false);
        self.word("board")
    }

    /// The shortest push, and time for all that it causes.
    fn press(&mut self, input: impl Into<Input> + Copy) {
        self.hold(input, TAP_MS);
        self.wait_ms(SETTLE_MS);
    }
}
