//! Tells whether a disk or a CP/M program needs a banked model, by trying it on a hidden 56K
//! machine. docs/programming/banked.md lists the signs.

use flipbee_core::{
    Access, Breakpoints, Config, Cycle, Drive, Executed, Machine, Model, Notch, Socket,
};
use flipbee_media::disk::{Disk, Format};
use flipbee_roms::{BOOT, CPM, CPM_BANKED, FONT};

use crate::formats::firmware::{self, address};
use crate::formats::packaging::{self, COM_ORIGIN};
use crate::formats::program::Program;

/// How long the start of a program or a system is watched.
const WATCHED_SECONDS: u64 = 2;
/// A bound on the time in which our CP/M boots and finds a file.
const BOOT_SECONDS: u64 = 20;
/// How many of a program's checks of the machine's size are followed, and for how many steps.
const MOST_SIZE_CHECKS: usize = 8;
const DECIDING_STEPS: usize = 10;

const BANK_LATCH: u8 = 0x50;
/// The value of the latch under which programs run, so writing it changes nothing.
const USUAL_MAP: u8 = 0x04;
const ODD_BLOCK: u8 = 0x01;

const EXTENDED_CALL: u16 = 0x0028;
/// The high byte of the BDOS's address, which is the top of a program's memory.
const TOP_PAGE: u16 = 0x0007;

/// A model, and why it is needed, in words that follow a name.
#[derive(Clone, Copy)]
pub struct Need {
    pub model: Model,
    pub reason: &'static str,
}

/// What the system on a disk's reserved tracks needs.
pub fn of_system(disk: &Disk, format: Format) -> Option<Need> {
    let reserved = format.reserved_bytes(disk);
    if !format.has_boot_sector(disk) || reserved.starts_with(CPM.bytes()) {
        return None;
    }
    let mut maps: Vec<u8> = firmware::bank_latch_values(&reserved).collect();
    if maps.is_empty() {
        maps = watch(&mut machine_with(disk.clone())).maps;
    }
    // The Computer-in-a-Book's disks are one-sided.
    let fits_64k = format == Format::Ss80 && maps.iter().all(|map| map & ODD_BLOCK == 0);
    (!maps.is_empty()).then_some(Need {
        model: if fits_64k { Model::Disk64k } else { Model::Disk128k },
        reason: "has a system that switches memory banks",
    })
}

/// What a program on the disk needs when it is run by `command`.
pub fn of_program(disk: &Disk, format: Format, command: &str, program: &Program) -> Option<Need> {
    let need = |reason| Some(Need { model: Model::Disk128k, reason });
    let file = packaging::com(program).ok()?;
    if usize::from(COM_ORIGIN) + file.len() > address(&CPM, "BDOS_BASE").into() {
        return need("is too long for a 56K");
    }
    let start = enter(disk.clone(), format, command, &file)?;
    let seen = watch(&mut start.clone());
    if seen.calls_rom {
        None
    } else if seen.uses_extended_call {
        need("uses the RST 28H calls of a later BIOS")
    } else if seen.maps.iter().any(|&map| map != USUAL_MAP) {
        need("switches memory banks")
    } else if seen.has_ended {
        let mut machine = start;
        seen.size_checks.into_iter().find_map(|(when, byte)| {
            machine.run_until(when);
            need(byte.complaint).filter(|_| byte.is_too_small_for_program(&machine))
        })
    } else {
        None
    }
}

/// A byte by which a program can tell how large the machine is.
#[derive(Clone, Copy)]
struct SizeByte {
    address: u16,
    on_smaller: u8,
    on_banked: u8,
    complaint: &'static str,
}

impl SizeByte {
    fn all() -> [Self; 2] {
        let [_, banked_top] = address(&CPM_BANKED, "BDOS_BASE").to_le_bytes();
        [
            Self {
                address: TOP_PAGE,
                on_smaller: 0x80,
                on_banked: banked_top,
                complaint: "wants more memory than a 56K has",
            },
            Self {
                address: address(&CPM, "bios_type"),
                on_smaller: 0,
                on_banked: address(&CPM_BANKED, "BIOS_TYPE") as u8,
                complaint: "wants a later BIOS than the 56K's",
            },
        ]
    }

    /// Whether the program, which is about to read the byte, requires a value that only a banked
    /// model has. If so, it takes one path for the 56K's value and for a smaller one, and another
    /// path for the banked model's.
    fn is_too_small_for_program(self, machine: &Machine) -> bool {
        let path_with = |value| {
            let mut copy = machine.clone();
            copy.poke(self.address, &[value]);
            let next_address = || {
                copy.step();
                copy.registers().pc
            };
            let path = std::iter::repeat_with(next_address).take(DECIDING_STEPS);
            path.take_while(|&pc| is_program(pc)).collect::<Vec<_>>()
        };
        let path = path_with(machine.peek(self.address));
        path == path_with(self.on_smaller) && path != path_with(self.on_banked)
    }
}

/// What a program or a system did while it was watched.
#[derive(Default)]
struct Seen {
    /// The values written to the bank latch.
    maps: Vec<u8>,
    uses_extended_call: bool,
    /// The banked CP/M has no boot ROM to call.
    calls_rom: bool,
    /// It went back to CP/M, or into a loop of one instruction, without waiting for a key.
    has_ended: bool,
    size_checks: Vec<(Cycle, SizeByte)>,
}

fn watch(machine: &mut Machine) -> Seen {
    const HALT: u8 = 0x76;
    const JUMPS: [u8; 2] = [0x18, 0xC3];
    let size_bytes = SizeByte::all();
    let watched: Breakpoints = size_bytes.iter().map(|byte| byte.address).collect();
    let [warm_boot, stray_call] = ["warm_boot", "stray_call"].map(|name| address(&CPM, name));
    let key_wait = address(&BOOT, "key_wait");
    let rom_entries = BOOT.origin()..address(&BOOT, "ROM_MARK");

    let mut seen = Seen::default();
    let mut note = |step: &Executed| {
        for access in step.accesses {
            match *access {
                Access::Output { port, value } if port as u8 & !7 == BANK_LATCH => {
                    seen.maps.push(value);
                }
                Access::Read { address, .. }
                    if is_program(step.pc) && seen.size_checks.len() < MOST_SIZE_CHECKS =>
                {
                    let read = size_bytes.iter().filter(|byte| byte.address == address);
                    seen.size_checks.extend(read.map(|&byte| (step.began, byte)));
                }
                _ => {}
            }
        }
        let (pc, next, opcode) = (step.pc, step.next_pc, step.bytes[0]);
        seen.calls_rom |= is_program(pc) && rom_entries.contains(&next);
        seen.uses_extended_call |= (pc, next) == (EXTENDED_CALL, stray_call);
        seen.has_ended =
            next == warm_boot || opcode == HALT || JUMPS.contains(&opcode) && next == pc;
        !seen.has_ended && next != key_wait
    };
    machine.run_watched(after(machine, WATCHED_SECONDS), &watched, &mut note);
    seen
}

/// A 56K at the program's first instruction. The CCP is handed the command, and the program is put
/// in memory, as typing and loading would take far longer than the trial itself.
fn enter(mut disk: Disk, format: Format, command: &str, file: &[u8]) -> Option<Machine> {
    format.write_system(&mut disk, CPM.bytes());
    format.write_mark(&mut disk);
    let mut machine = machine_with(disk);
    let run_to_and_jump = |machine: &mut Machine, from, to| {
        let stop = address(&CPM, from);
        machine.run_to_breakpoint(after(machine, BOOT_SECONDS), &[stop].into_iter().collect());
        let mut registers = machine.registers();
        let is_there = std::mem::replace(&mut registers.pc, address(&CPM, to)) == stop;
        machine.set_registers(&registers);
        is_there.then_some(())
    };
    run_to_and_jump(&mut machine, "ccp_start", "ccp_obey")?;
    let line = [&[u8::try_from(command.len()).ok()?], command.as_bytes()].concat();
    machine.poke(address(&CPM, "command_length"), &line);
    run_to_and_jump(&mut machine, "program_load", "program_start")?;
    machine.poke(COM_ORIGIN, file);
    Some(machine)
}

fn machine_with(disk: Disk) -> Machine {
    let mut machine = Machine::new(Config::new(Model::Disk56k), 0);
    for (socket, image) in [(Socket::Font, FONT), (Socket::Boot, BOOT.bytes())] {
        machine.fit_rom(socket, image).expect("our ROMs fit their sockets");
    }
    machine.insert_disk(Drive::A, disk, Notch::Writable);
    machine
}

/// Whether an address lies between page zero and the system.
fn is_program(pc: u16) -> bool {
    const PROGRAM_AREA: std::ops::Range<u16> = COM_ORIGIN..0xC800;
    PROGRAM_AREA.contains(&pc)
}

fn after(machine: &Machine, seconds: u64) -> Cycle {
    machine.now() + seconds * machine.model().cpu_hz()
}
