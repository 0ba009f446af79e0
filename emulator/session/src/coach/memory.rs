//! A built-in program's variables, by their names in its source.

use flipbee_core::{Breakpoints, Cycle, Key, Machine, Stick, Stop};

use crate::formats::catalogue::{BUILT_INS, BuiltIn};
use crate::formats::firmware;
use crate::live::MemoryView;

/// Owners may patch the two tables for the 6545.
const PATCHABLE_BYTES: usize = 32;

/// Longer than any deal, with its drawing.
const SECONDS_TO_SETTLE: u64 = 3;

/// The built-in game that the machine is running, however it was loaded.
pub fn running_game(machine: &Machine) -> Option<&'static BuiltIn> {
    BUILT_INS.iter().find(|program| is_running(program, machine))
}

/// Whether the program is in memory, and the CPU is in the program.
fn is_running(program: &BuiltIn, machine: &Machine) -> bool {
    let image = program.image;
    let mut changes = (image.bytes().iter().zip(image.origin()..))
        .filter(|&(&byte, address)| machine.peek(address) != byte);
    program.has_address(machine.registers().pc) && changes.nth(PATCHABLE_BYTES).is_none()
}

/// Runs a copy of the machine until the game has acted on every key and waits for another, so that
/// no move is seen half made. `visit` sees it before each of those keys.
pub fn settle(
    program: &'static BuiltIn,
    machine: &Machine,
    mut visit: impl FnMut(Memory),
) -> Option<Machine> {
    let (waiting, deadline) = Memory::new(program, machine).next_wait()?;
    let mut copy = machine.clone();
    copy.set_drawing(false);
    // A puzzle's cursor keeps going for as long as its key is held.
    Key::all().for_each(|key| copy.set_key(key, false));
    for switch in [Stick::Up, Stick::Down, Stick::Left, Stick::Right] {
        copy.set_stick(switch, false);
    }
    while copy.run_to_breakpoint(deadline, &waiting) != Stop::Deadline {
        let memory = Memory::new(program, &copy);
        if !memory.has_keys_waiting() {
            return Some(copy);
        }
        visit(memory);
        copy.step();
    }
    None
}

/// Some bytes of a game's memory.
#[derive(Clone)]
pub struct Variable {
    pub address: u16,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Memory<'a> {
    pub program: &'static BuiltIn,
    machine: &'a Machine,
}

impl<'a> Memory<'a> {
    pub fn new(program: &'static BuiltIn, machine: &'a Machine) -> Self {
        Self { program, machine }
    }

    /// Where the game waits for a key, and by when it must have come there.
    pub fn next_wait(&self) -> Option<(Breakpoints, Cycle)> {
        let patience = SECONDS_TO_SETTLE * self.machine.model().cpu_hz();
        let place = [self.symbol("game_wait")?].into_iter().collect();
        Some((place, self.machine.now().saturating_add(patience)))
    }

    pub fn has_keys_waiting(&self) -> bool {
        self.byte("input_head") != self.byte("input_tail")
    }

    pub fn bytes(&self, name: &str, count: usize) -> Option<Vec<u8>> {
        Some(MemoryView::Cpu.read(self.machine, self.symbol(name)?, count))
    }

    pub fn byte(&self, name: &str) -> Option<u8> {
        Some(self.machine.peek(self.symbol(name)?))
    }

    pub fn count(&self, name: &str) -> Option<usize> {
        self.byte(name).map(usize::from)
    }

    pub fn word(&self, name: &str) -> Option<u16> {
        Some(u16::from_le_bytes(self.bytes(name, 2)?.try_into().ok()?))
    }

    /// Each is given by its name and its length.
    pub fn variables(&self, sized: &[(&str, usize)]) -> Option<Vec<Variable>> {
        let read = |&(name, length): &(&str, usize)| {
            Some(Variable { address: self.symbol(name)?, bytes: self.bytes(name, length)? })
        };
        sized.iter().map(read).collect()
    }

    /// The value of an `equ`.
    pub fn constant(&self, name: &str) -> Option<usize> {
        self.symbol(name).map(usize::from)
    }

    fn symbol(&self, name: &str) -> Option<u16> {
        firmware::symbol(self.program.image, name)
    }
}
