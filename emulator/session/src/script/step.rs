//! What a script can do and check.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use flipbee_core::{Keystroke, Machine, Model, Stick};

use crate::host::number;
use crate::live::probe::expression::Register;
use crate::live::{Input, MemoryView};

pub enum Step {
    Wait(Span),
    WaitFor { awaited: Awaited, within: Span },
    Input(Input),
    Type(Vec<Keystroke>),
    Paste(Vec<Keystroke>),
    Push(Stick),
    Poke { address: u16, bytes: Vec<u8> },
    StartTrace,
    StartTimer,
    ClearSound,
    Expect(Expectation),
    PrintScreen,
    PrintChecksum,
    PrintScreenChecksum,
    PrintTimer,
    PrintCoach,
    Demonstrate,
    SaveState(PathBuf),
    LoadState(PathBuf),
    StartGif(PathBuf),
    StopGif,
    Rewind(Span),
    PrintMemory { view: MemoryView, address: u16, count: usize },
    Screenshot { path: PathBuf, raw: bool },
}

pub enum Awaited {
    Text(String),
    /// The instruction at this address.
    Address(u16),
    /// A return to the address that is on top of the stack.
    Return,
    Memory(BytesAt),
}

pub enum Expectation {
    Text(String),
    NoText(String),
    Printed(String),
    Memory(BytesAt),
    Register {
        name: String,
        register: Register,
        value: u16,
    },
    TimerAtMost(Span),
    /// This tone, once or more, and no other sound.
    Tone(Tone),
    /// These sounds in this order, and no other. `None` is a click.
    Sounds(Vec<Option<Tone>>),
    Checksum(u32),
    ScreenChecksum(u32),
    Trace(PathBuf),
    Frame(PathBuf),
}

pub struct BytesAt {
    pub view: MemoryView,
    pub address: u16,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub hz: f64,
    pub length: Option<Span>,
}

/// A stretch of emulated time.
#[derive(Clone, Copy)]
pub enum Span {
    Seconds(f64),
    Frames(f64),
    TStates(u64),
}

impl Span {
    /// For an option that takes a time in seconds.
    pub fn parse_seconds(word: &str) -> Result<Self> {
        Self::Seconds(number::amount(word)?).checked()
    }

    /// Refuses a time so long that it must be a slip, as the run would never end.
    pub fn checked(self) -> Result<Self> {
        const LONGEST_SECONDS: f64 = 1e6;
        // A script is read without a machine, so these are the usual model's.
        const FRAMES_A_SECOND: f64 = 50.0;
        let seconds = match self {
            Self::Seconds(seconds) => seconds,
            Self::Frames(frames) => frames / FRAMES_A_SECOND,
            Self::TStates(t_states) => t_states as f64 / Model::Series3.cpu_hz() as f64,
        };
        ensure!(seconds <= LONGEST_SECONDS, "the time is over the limit of {LONGEST_SECONDS} s");
        Ok(self)
    }

    /// Frames are as long as the machine's are now.
    pub fn t_states(self, machine: &Machine) -> u64 {
        match self {
            Self::Seconds(seconds) => (seconds * machine.model().cpu_hz() as f64).round() as u64,
            Self::Frames(frames) => (frames * machine.frame_length() as f64).round() as u64,
            Self::TStates(t_states) => t_states,
        }
    }

    pub fn seconds(self, machine: &Machine) -> f64 {
        self.t_states(machine) as f64 / machine.model().cpu_hz() as f64
    }
}

/// In seconds, unless it was given in frames or T-states.
impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Seconds(seconds) => write!(out, "{} s", (seconds * 1e9).round() / 1e9),
            Self::Frames(frames) => write!(out, "{frames} frames"),
            Self::TStates(t_states) => write!(out, "{t_states} T"),
        }
    }
}

impl Step {
    /// Whether the step is a check, which the machine may fail.
    pub fn is_check(&self) -> bool {
        matches!(self, Self::Expect(_) | Self::WaitFor { .. })
    }

    pub fn writes_file(&self) -> bool {
        matches!(
            self,
            Self::SaveState(_) | Self::StartGif(_) | Self::StopGif | Self::Screenshot { .. }
        )
    }

    pub fn is_wait(&self) -> bool {
        matches!(self, Self::Wait(_) | Self::WaitFor { .. })
    }

    /// Whether the machine must run for the step to be done.
    pub fn takes_time(&self) -> bool {
        self.is_wait()
            || matches!(self, Self::Type(_) | Self::Paste(_) | Self::Push(_) | Self::Demonstrate)
    }
}
