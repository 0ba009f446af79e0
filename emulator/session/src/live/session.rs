//! A machine in use. The session applies every input to it, and runs it in slices, between which
//! it serves the listeners and notes the past.

use anyhow::Result;
use flipbee_core::{Activity, Breakpoints, Cycle, Key, Machine, Stop};

use super::past::{History, Journal};
use super::probe::Probe;
use super::serial::SerialReader;
use super::sound::Edges;
use super::tape_recorder::TapeRecorder;
use super::{Change, Coverage, DiskFormats, Input, Listeners, Loader, PlannedPoke};
use crate::formats::catalogue::BuiltIn;
use crate::formats::program::Symbols;
use crate::picture::Phosphor;

/// The most that runs before the listeners are served, which keeps memory flat.
const SLICES_A_SECOND: u64 = 20;

/// How a program is shown to the player.
pub struct Presentation {
    pub title: String,
    /// The built-in program that was started, though the player may have left it since.
    pub built_in: Option<&'static BuiltIn>,
    pub phosphor: Phosphor,
    /// Whether loading takes its true time, and tapes are heard.
    pub real_time: bool,
}

/// How far a piece of work that takes emulated time has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    Waiting,
}

pub struct Session {
    pub symbols: Symbols,
    pub presentation: Presentation,
    pub listeners: Listeners,
    pub disk_formats: DiskFormats,
    /// There is one until the program has been entered.
    pub loader: Option<Loader>,
    pub planned_poke: Option<PlannedPoke>,
    /// With one, the machine runs only as far as the debugger allows.
    pub probe: Option<Probe>,
    /// It counts only while there is no probe.
    pub coverage: Option<Coverage>,
    pub(super) machine: Machine,
    pub(super) tape_recorder: TapeRecorder,
    pub(super) serial: SerialReader,
    pub(super) history: Option<History>,
    pub(super) journal: Option<Journal>,
}

impl Session {
    pub fn new(machine: Machine, symbols: Symbols, presentation: Presentation) -> Self {
        Self {
            symbols,
            presentation,
            listeners: Listeners::default(),
            disk_formats: DiskFormats::default(),
            loader: None,
            planned_poke: None,
            probe: None,
            coverage: None,
            machine,
            tape_recorder: TapeRecorder::default(),
            serial: SerialReader::default(),
            history: None,
            journal: None,
        }
    }

    /// One that nobody sees, for trying something out.
    pub fn bare(machine: Machine) -> Self {
        let (title, phosphor) = Default::default();
        let presentation = Presentation { title, built_in: None, phosphor, real_time: false };
        Self::new(machine, Symbols::default(), presentation)
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// If a program could tell the difference, call [`Self::note_outside_change`] afterwards.
    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    pub fn now(&self) -> Cycle {
        self.machine.now()
    }

    /// Whether the debugger has stopped the machine.
    pub fn is_held(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.goal.is_none())
    }

    /// Attaches one if there is none, which stops the machine where it is.
    pub fn probe_mut(&mut self) -> &mut Probe {
        self.probe.get_or_insert_with(|| Probe::new(&self.machine))
    }

    /// Whether the player is only waiting, so that the machine may as well run flat out.
    pub fn is_hurrying(&self) -> bool {
        let is_rolling = self.machine.tape_counter().is_some_and(|tape| tape.is_rolling);
        !self.presentation.real_time
            && (self.loader.is_some() || is_rolling || self.tape_recorder.is_saving())
    }

    pub fn apply(&mut self, input: Input) {
        self.change(Change::Input(input));
    }

    pub fn change(&mut self, change: Change) {
        self.perform(&change);
        if let Some(probe) = &mut self.probe {
            probe.timeline.diverge(&self.machine, change);
        }
    }

    /// Makes a change, whether it is new or the debugger is going through it again.
    fn perform(&mut self, change: &Change) {
        // Whoever interrupts a load wants the machine to themselves.
        if matches!(change, Change::Input(Input::Reset | Input::Key(Key::BREAK, _)))
            && let Some(mut loader) = self.loader.take()
        {
            loader.release_keys(&mut self.machine);
        }
        self.start_journal_once_loaded();
        change.apply_to(&mut self.machine);
        match (change, &mut self.journal) {
            // No script step sets registers.
            (Change::Registers(_), _) => self.restart_past(),
            (_, Some(journal)) => journal.note_change(self.machine.now(), change),
            (_, None) => {}
        }
    }

    /// Runs until the program has been loaded and entered, or the time is `until`.
    pub fn load(&mut self, until: Cycle) -> Result<Progress> {
        let progress = self.follow_loader(until);
        if !matches!(progress, Ok(Progress::Waiting)) {
            self.loader = None;
            self.start_journal_once_loaded();
        }
        progress
    }

    fn follow_loader(&mut self, until: Cycle) -> Result<Progress> {
        while let Some(loader) = &mut self.loader
            && let Some(next_act) = loader.act(&mut self.machine)?
        {
            if self.machine.now() >= until {
                return Ok(Progress::Waiting);
            }
            let entry = loader.awaited_entry();
            if self.run(next_act.min(until), entry.as_deref())? == Stop::Breakpoint {
                if self.loader.as_mut().is_some_and(|it| it.finish_at_entry(&mut self.machine)) {
                    break;
                }
                self.start_journal_once_loaded();
                self.run(self.now() + 1, None)?;
            }
        }
        Ok(Progress::Done)
    }

    /// Runs up to `deadline`, or to an instruction at one of the breakpoints.
    pub fn run(&mut self, deadline: Cycle, breakpoints: Option<&Breakpoints>) -> Result<Stop> {
        let slice = self.machine.model().cpu_hz() / SLICES_A_SECOND;
        self.end_slice()?;
        while self.now() < deadline && !self.is_held() {
            let redo = self.probe.as_ref().map_or(Cycle::NEVER, |it| it.timeline.next_change());
            let until = self.now().saturating_add(slice).min(self.listeners.next_call());
            let until = until.min(redo).min(deadline);
            let until =
                self.planned_poke.as_ref().map_or(until, |it| it.next_chance(&self.machine, until));
            let stop = if self.listeners.want_steps() {
                self.run_by_steps(until, breakpoints)?
            } else {
                self.run_machine(until, breakpoints)
            };
            self.redo_changes();
            if let Some(poke) = self.planned_poke.take_if(|it| it.is_due(&self.machine)) {
                self.change(poke.into_change());
            }
            self.end_slice()?;
            if stop != Stop::Deadline {
                return Ok(stop);
            }
        }
        Ok(Stop::Deadline)
    }

    /// Runs towards `moment`, but not past `until`, and says whether it has got there.
    pub fn reach(&mut self, moment: Cycle, until: Cycle) -> Result<Progress> {
        self.run(moment.min(until), None)?;
        Ok(if self.now() < moment { Progress::Waiting } else { Progress::Done })
    }

    fn run_machine(&mut self, until: Cycle, breakpoints: Option<&Breakpoints>) -> Stop {
        match (&mut self.probe, &mut self.coverage, breakpoints) {
            (Some(probe), ..) => probe.run(&mut self.machine, until, breakpoints),
            (None, Some(coverage), _) => coverage.run(&mut self.machine, until, breakpoints),
            (None, None, Some(breakpoints)) => self.machine.run_to_breakpoint(until, breakpoints),
            (None, None, None) => {
                self.machine.run_until(until);
                Stop::Deadline
            }
        }
    }

    fn run_by_steps(&mut self, until: Cycle, breakpoints: Option<&Breakpoints>) -> Result<Stop> {
        while self.now() < until && !self.is_held() {
            let activity = self.machine.next_activity();
            if activity != Activity::Idle {
                let registers = self.machine.registers();
                let stops = breakpoints.is_some_and(|places| places.contains(registers.pc));
                if stops && activity == Activity::Instruction {
                    return Ok(Stop::Breakpoint);
                }
                for listener in self.listeners.each() {
                    listener.before_step(&self.machine, activity, &registers)?;
                }
            }
            self.run_machine(self.now() + 1, None);
        }
        Ok(Stop::Deadline)
    }

    /// After the debugger has gone back, what was done to the machine is done again on time.
    fn redo_changes(&mut self) {
        let now = self.now();
        while let Some(change) = self.probe.as_mut().and_then(|it| it.timeline.take_due(now)) {
            self.perform(&change);
            if let Some(probe) = &mut self.probe {
                probe.timeline.mark(&self.machine, Some(change));
            }
        }
    }

    fn end_slice(&mut self) -> Result<()> {
        for signal in self.tape_recorder.follow(&mut self.machine) {
            self.listeners.each().for_each(|listener| listener.tape_saved(&signal));
        }
        let machine = &mut self.machine;
        self.journal.iter_mut().for_each(|journal| journal.follow(machine));
        // A rewind into the load would find no loader there.
        if let (Some(history), None) = (&mut self.history, &self.loader) {
            history.follow(machine, self.journal.as_ref().map(|it| it.entries().len()));
        }
        let is_tape_heard = self.presentation.real_time;
        let tape = if is_tape_heard { machine.take_played_edges() } else { Vec::new() };
        let edges = Edges { speaker: machine.take_speaker_edges(), tape };
        let printed =
            [machine.take_printed(), self.serial.follow(machine, &edges.speaker)].concat();
        if !printed.is_empty() {
            self.listeners.each().for_each(|listener| listener.printed(&printed));
        }
        self.listeners.each().try_for_each(|listener| listener.follow(machine, &edges))
    }

    /// Ends a SAVE that is under way, and passes on what there is of it.
    pub fn stop_saving(&mut self) {
        let Some(signal) = self.tape_recorder.stop(&mut self.machine) else { return };
        self.listeners.each().for_each(|listener| listener.tape_saved(&signal));
    }

    /// Has the listeners write what they were holding back, as before the machine stands still.
    pub fn flush(&mut self) {
        self.listeners.each().for_each(|listener| listener.flush(&self.machine));
    }

    /// Completes the listeners' files.
    pub fn close(&mut self) -> Result<()> {
        self.stop_saving();
        let printed = self.serial.finish(&self.machine);
        self.listeners.each().for_each(|listener| listener.printed(&printed));
        self.listeners.close(&self.machine)
    }
}
