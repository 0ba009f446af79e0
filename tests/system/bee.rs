//! A MicroBee inside the test, with the means to wait, type, and look at its screen and memory.
//!
//! A folder of tests names its [`Software`], and adds what is particular to it in its `mod.rs`.

use std::io::ErrorKind;
use std::path::Path;

use flipbee_asm::{Assembler, Assembly};
use flipbee_core::{
    Config, Cycle, Key, Keystroke, Machine, Model, Ram, Registers, Socket, Stick, Stop,
};
use flipbee_roms::{FONT, INCLUDES, Image};

/// A model of each clock speed.
pub const BOTH_CLOCKS: [Model; 2] = [Model::PreIc, Model::Ic];

pub const SCREEN: u16 = 0xF000;
pub const PCG: u16 = 0xF800;

// The flags in AF.
pub const ZERO: u16 = 0x40;
pub const CARRY: u16 = 0x01;

/// Where a game goes when it quits, and the stack that says so.
pub const CALLER: u16 = 0x0200;
pub const CALLER_STACK: u16 = 0x3F00;

/// The shortest press, and the shortest pause, that our programs promise to see.
pub const TAP_MS: u64 = 40;

/// The Z80 program under test.
pub trait Software {
    /// How long [`Bee::run_to`] waits before it fails the test.
    const PATIENCE_MS: u64;
    /// How long SHIFT and CTRL are set before the key that needs them.
    const MODIFIER_LEAD_MS: u64 = 0;

    fn image(&self) -> &'static Image;
}

/// A place in memory: a number, or one of the program's symbols.
pub trait Address: Copy {
    fn resolve(self, image: &Image) -> u16;
}

impl Address for u16 {
    fn resolve(self, _: &Image) -> u16 {
        self
    }
}

impl Address for &str {
    fn resolve(self, image: &Image) -> u16 {
        let found = image.symbols().iter().find(|(symbol, _)| *symbol == self);
        found.unwrap_or_else(|| panic!("the program has no symbol {self}")).1
    }
}

/// Something for the player to push.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Stick(Stick),
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<char> for Input {
    fn from(cap: char) -> Self {
        Self::Key(key(cap))
    }
}

impl From<Stick> for Input {
    fn from(switch: Stick) -> Self {
        Self::Stick(switch)
    }
}

/// Assembles a source, which may include the files of the library.
pub fn assemble(source: &str) -> Assembly {
    let read = |path: &Path| {
        let mut files = INCLUDES.iter().copied().chain([("test.asm", source.as_bytes())]);
        let (_, bytes) = files.find(|(name, _)| path.ends_with(name)).ok_or(ErrorKind::NotFound)?;
        Ok(bytes.to_vec())
    };
    Assembler::new(&read).assemble("test.asm").unwrap()
}

/// The key that a character is on.
pub fn key(cap: char) -> Key {
    Keystroke::for_char(cap).unwrap().key
}

#[derive(Clone)]
pub struct Bee<S> {
    pub machine: Machine,
    pub software: S,
}

impl<S> Bee<S> {
    /// Just switched on, with no ROM but the font.
    pub fn new(software: S, config: Config, seed: u64) -> Self {
        let mut machine = Machine::new(config, seed);
        let font = if config.model == Model::PreIc { &FONT[..FONT.len() / 2] } else { FONT };
        machine.fit_rom(Socket::Font, font).unwrap();
        Self { machine, software }
    }

    /// The moment that is so long from now.
    pub fn deadline(&self, ms: u64) -> Cycle {
        self.machine.now() + ms * self.machine.model().cpu_hz() / 1000
    }

    pub fn ms_since(&self, then: Cycle) -> u64 {
        (self.machine.now() - then) * 1000 / self.machine.model().cpu_hz()
    }

    pub fn wait_ms(&mut self, ms: u64) {
        self.machine.run_until(self.deadline(ms));
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str, within_ms: u64) {
        let deadline = self.deadline(within_ms);
        while !self.shows(text) && self.machine.now() < deadline {
            self.wait_ms(50);
        }
        self.assert_shows(text);
    }

    pub fn set(&mut self, input: impl Into<Input>, down: bool) {
        match input.into() {
            Input::Key(key) => self.machine.set_key(key, down),
            Input::Stick(switch) => self.machine.set_stick(switch, down),
        }
    }

    /// A push, with no pause after it.
    pub fn hold(&mut self, input: impl Into<Input> + Copy, ms: u64) {
        self.set(input, true);
        self.wait_ms(ms);
        self.set(input, false);
    }

    /// A push, and a pause of the same length.
    pub fn tap(&mut self, input: impl Into<Input> + Copy, ms: u64) {
        self.hold(input, ms);
        self.wait_ms(ms);
    }

    /// The screen, without trailing blanks.
    pub fn screen(&self) -> String {
        let text = self.machine.screen_text();
        text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_end().into()
    }

    /// The rows that are not empty.
    pub fn lines(&self) -> Vec<String> {
        self.screen().lines().filter(|line| !line.is_empty()).map(Into::into).collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.machine.screen_text().contains(text)
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "no {text:?} in\n{}", self.screen());
    }

    pub fn change_registers(&mut self, change: impl FnOnce(&mut Registers)) {
        let mut registers = self.machine.registers();
        change(&mut registers);
        self.machine.set_registers(&registers);
    }

    #[track_caller]
    pub fn assert_unchanged(&self, before: &Self, addresses: impl Iterator<Item = u16>) {
        for address in addresses {
            assert_eq!(self.machine.peek(address), before.machine.peek(address), "{address:04X}");
        }
    }
}

impl<S: Software> Bee<S> {
    /// A 16K machine with no firmware at all, about to run a game's first instruction.
    pub fn at_entry(game: S, model: Model, seed: u64) -> Self {
        let (image, mut config) = (game.image(), Config::new(model));
        config.ram = Ram::K16;
        let mut bee = Self::new(game, config, seed);
        bee.poke(image.origin(), image.bytes());
        bee.begin_call(image.entry(), CALLER, CALLER_STACK);
        bee
    }

    pub fn symbol(&self, address: impl Address) -> u16 {
        address.resolve(self.software.image())
    }

    pub fn byte(&self, address: impl Address) -> u8 {
        self.machine.peek(self.symbol(address))
    }

    pub fn word(&self, address: impl Address) -> u16 {
        u16::from_le_bytes(self.bytes(address, 2).try_into().unwrap())
    }

    pub fn bytes(&self, first: impl Address, count: usize) -> Vec<u8> {
        (self.symbol(first)..=u16::MAX).take(count).map(|at| self.machine.peek(at)).collect()
    }

    pub fn poke(&mut self, first: impl Address, bytes: &[u8]) {
        self.machine.poke(self.symbol(first), bytes);
    }

    /// Enters a routine as a CALL would, with the stack starting at `stack`.
    pub fn begin_call(&mut self, routine: impl Address, return_to: u16, stack: impl Address) {
        let (pc, sp) = (self.symbol(routine), self.symbol(stack) - 2);
        self.poke(sp, &return_to.to_le_bytes());
        self.change_registers(|r| (r.pc, r.sp) = (pc, sp));
    }

    pub fn reaches(&mut self, address: impl Address, within_ms: u64) -> bool {
        let breakpoints = [self.symbol(address)].into_iter().collect();
        self.machine.run_to_breakpoint(self.deadline(within_ms), &breakpoints) == Stop::Breakpoint
    }

    #[track_caller]
    pub fn run_to(&mut self, address: impl Address) {
        let (address, is_reached) = (self.symbol(address), self.reaches(address, S::PATIENCE_MS));
        assert!(is_reached, "{address:04X} was not reached\n{}", self.screen());
    }

    /// Types with each key down, and then up, for the time given. It waits for nothing else.
    pub fn type_at(&mut self, text: &str, ms: u64) {
        for stroke in text.chars().map(|character| Keystroke::for_char(character).unwrap()) {
            self.set(Key::SHIFT, stroke.shift);
            self.set(Key::CTRL, stroke.ctrl);
            self.wait_ms(S::MODIFIER_LEAD_MS);
            self.hold(stroke.key, ms);
            self.wait_ms(ms - S::MODIFIER_LEAD_MS);
        }
        self.set(Key::SHIFT, false);
        self.set(Key::CTRL, false);
    }

    /// Types as fast as is promised to work.
    pub fn paste(&mut self, text: &str) {
        self.type_at(text, TAP_MS);
    }
}
