//! The ROM at 8000H, as `docs/programming/firmware.md` describes it.

mod basic_machine;
mod cassette;
mod devices;
mod entries;
mod graphics;
mod keyboard;
mod prompt;

use std::sync::Arc;
use std::time::Duration;

use flipbee_core::{Config, Model, Registers, Socket};
use flipbee_media::tape::Signal;
use flipbee_roms::{FONT, Image, MONITOR};

use crate::bee::{self, CARRY, PCG, SCREEN, Software, ZERO, assemble};

const CLOCKS: [Model; 2] = [Model::PreIc, Model::Series3];
const PROGRAM: u16 = 0x0900;

#[derive(Clone)]
struct Firmware;

impl Software for Firmware {
    const PATIENCE_MS: u64 = 20_000;

    fn image(&self) -> &'static Image {
        &MONITOR
    }
}

type Bee = bee::Bee<Firmware>;

impl Bee {
    fn switched_on(config: Config) -> Self {
        let mut bee = Self::new(Firmware, config, 1);
        bee.machine.fit_rom(Socket::Basic, MONITOR.bytes()).unwrap();
        bee
    }

    fn at_prompt(model: Model) -> Self {
        let mut bee = Self::switched_on(Config::new(model));
        bee.wait_for_prompt();
        bee
    }

    #[track_caller]
    fn wait_for_prompt(&mut self) {
        self.wait_ms(500);
        assert_eq!(self.lines().last().map(String::as_str), Some(">"), "{:#?}", self.lines());
    }

    /// Types a command, and stops as RETURN goes down and up.
    fn enter(&mut self, line: &str) {
        self.paste(&format!("{line}\r"));
    }

    /// What a command prints on an empty screen.
    #[track_caller]
    fn answer(&mut self, line: &str) -> String {
        self.enter("cls");
        self.enter(line);
        self.wait_for_prompt();
        let lines = self.lines();
        lines[1..lines.len() - 1].join("\n")
    }

    fn insert_tape(&mut self, signal: Signal) {
        self.machine.insert_tape(Arc::new(signal), Duration::ZERO);
    }

    /// Assembles a program and starts it from the prompt.
    fn run(&mut self, source: &str) {
        self.poke(PROGRAM, assemble(&format!(" org {PROGRAM}\n {source}")).bytes());
        self.enter("g 900");
    }

    /// Calls an entry with a different number in every register that `set` leaves alone.
    #[track_caller]
    fn call(&mut self, entry: u16, set: impl FnOnce(&mut Registers)) -> Call {
        let [low, high] = entry.to_le_bytes();
        self.poke(PROGRAM, &[0xCD, low, high, 0x18, 0xFE]); // call entry : jr $
        let mut before = Registers {
            af: 0x1100,
            bc: 0x2233,
            de: 0x4455,
            hl: 0x6677,
            ix: 0x8899,
            iy: 0xAABB,
            alternates: [1, 2, 3, 4],
            sp: 0x3F00,
            pc: PROGRAM,
            ..self.machine.registers()
        };
        set(&mut before);
        self.machine.set_registers(&before);
        assert!(self.reaches(PROGRAM + 3, Firmware::PATIENCE_MS), "{entry:04X}h did not return");
        Call { before, after: self.machine.registers() }
    }
}

struct Call {
    before: Registers,
    after: Registers,
}

impl Call {
    fn a(&self) -> u8 {
        (self.after.af >> 8) as u8
    }

    fn is_zero(&self) -> bool {
        self.after.af & ZERO != 0
    }

    fn has_carry(&self) -> bool {
        self.after.af & CARRY != 0
    }

    /// Checks that no register has changed but the pairs named.
    #[track_caller]
    fn changing(self, allowed: &str) -> Self {
        let pairs = |r: &Registers| {
            [("af", r.af), ("bc", r.bc), ("de", r.de), ("hl", r.hl), ("ix", r.ix), ("iy", r.iy)]
                .map(|(name, value)| (name, (!allowed.contains(name)).then_some(value)))
        };
        let all = |r: &Registers| (pairs(r), r.alternates, r.sp);
        assert_eq!(all(&self.after), all(&self.before));
        self
    }
}

fn inverse_font() -> Vec<u8> {
    FONT[..0x800].iter().map(|line| !line).collect()
}
