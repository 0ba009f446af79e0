//! Our BASIC, as `docs/programming/basic.md` describes it, and how its programs are loaded.

mod arithmetic;
mod files;
mod language;
mod listings;
mod speed;
mod tokens;

use flipbee_core::{Config, Model, Socket};
use flipbee_media::basic::{Dialect, Listing, Program};
use flipbee_roms::{BASIC, Image};

use crate::bee::{self, Software};

#[derive(Clone)]
struct Basic;

impl Software for Basic {
    const PATIENCE_MS: u64 = 60_000;

    fn image(&self) -> &'static Image {
        &BASIC
    }
}

type Bee = bee::Bee<Basic>;

impl Bee {
    /// After a cold start, before anything has been shown.
    fn started() -> Self {
        let mut bee = Self::new(Basic, Config::new(Model::Series3), 1);
        bee.machine.fit_rom(Socket::Basic, BASIC.bytes()).unwrap();
        bee.run_to("start_greeting");
        bee
    }

    /// A copy of this machine, at the first statement of a listing.
    #[track_caller]
    fn running(&self, listing: &str) -> Self {
        let (mut bee, run) = (self.clone(), self.symbol("run_program"));
        bee.poke("SAVED_STATE", tokenised(listing).bytes());
        bee.change_registers(|registers| registers.pc = run);
        bee.run_to("run_first_statement");
        bee
    }

    /// A copy of this machine, once a listing has run and the prompt is about to appear.
    #[track_caller]
    fn after(&self, listing: &str) -> Self {
        let mut bee = self.running(listing);
        bee.run_to("prompt_wait");
        bee
    }
}

#[track_caller]
fn tokenised(listing: &str) -> Program {
    Listing::read(listing).unwrap().tokenise(Dialect::Rom).unwrap()
}

/// The rows that are not empty in what `print screen` printed.
fn rows(screen: &str) -> Vec<&str> {
    screen.lines().map(str::trim_end).filter(|row| !row.is_empty()).collect()
}
