//! A session under a script and a time limit. It can be advanced in slices of any length, with
//! the same result.

mod debugging;
mod expect;
mod golden;
mod task;

use std::collections::VecDeque;

use anyhow::Result;
use flipbee_core::Cycle;
pub use golden::Goldens;
use task::Task;

use crate::coach::{Coach, Demonstration};
use crate::formats::StateFile;
use crate::host::failure::{self, Unmet};
use crate::host::{Host, number};
use crate::live::sound::ToneMeter;
use crate::live::typist::Typist;
use crate::live::{Change, MemoryView, Paste, Progress, Session, checksum, screen_checksum};
use crate::outputs::{GifWriter, KeptTrace, PrintLog};
use crate::picture;
use crate::script::{Expectation, Line, ReplayWriter, Script, Span, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Finished,
}

pub struct Run {
    pub session: Session,
    pub coach: Coach,
    pub host: Host,
    pub replay_writer: Option<ReplayWriter>,
    pub goldens: Goldens,
    /// Whether to print the screen at the end.
    pub prints_screen: bool,
    /// Whether a window closes at the end of the script, as a headless run ends.
    pub ends_with_script: bool,
    script_name: Option<String>,
    lines: VecDeque<Line>,
    /// What remains of the step that has begun, and the number of its line.
    tasks: VecDeque<Task>,
    line_number: usize,
    /// Whether that step only waits.
    is_waiting: bool,
    /// When `timer start` was last performed.
    timer_start: Option<Cycle>,
    end: Cycle,
    /// The first step whose file could not be written. The machine goes on, and the run fails.
    failed_write: Option<anyhow::Error>,
}

impl Run {
    pub fn new(host: &Host, mut session: Session, script: Option<Script>) -> Self {
        let (script_name, lines) = script.map(|script| (script.name, script.lines)).unzip();
        let lines = VecDeque::from(lines.unwrap_or_default());
        let listens = |line: &Line| {
            matches!(line.step, Step::Expect(Expectation::Tone(_) | Expectation::Sounds(_)))
        };
        if lines.iter().any(|line| matches!(line.step, Step::Expect(Expectation::Printed(_)))) {
            session.listeners.attach(PrintLog::default());
        }
        if lines.iter().any(listens) {
            ToneMeter::attach_to(&mut session);
        }
        if lines.iter().any(|line| matches!(line.step, Step::Rewind(_))) {
            session.keep_history();
        }
        Self {
            session,
            coach: Coach::default(),
            host: host.clone(),
            replay_writer: None,
            goldens: Goldens::Compare,
            prints_screen: false,
            ends_with_script: false,
            script_name,
            lines,
            tasks: VecDeque::new(),
            line_number: 0,
            is_waiting: false,
            timer_start: None,
            end: Cycle::NEVER,
            failed_write: None,
        }
    }

    pub fn end_after(&mut self, time: Span) {
        self.end = Cycle(time.t_states(self.session.machine()));
        if self.end < self.session.now() {
            let age = Span::TStates(self.session.now().0).seconds(self.session.machine());
            self.host.tell(format!(
                "--seconds counts from power-on, and this machine has run for {age:.2} s already"
            ));
        }
    }

    /// Runs to the end of the script or, if there is none, of the time.
    pub fn complete(&mut self) -> Result<()> {
        if self.script_name.is_some() && self.follow_script(self.end)? == Progress::Done {
            return Ok(());
        }
        self.advance(self.end).map(drop)
    }

    /// Runs up to `until`, following the script while it lasts.
    pub fn advance(&mut self, until: Cycle) -> Result<Flow> {
        let until = until.min(self.end);
        if self.follow_script(until)? == Progress::Done {
            if self.ends_with_script {
                return Ok(Flow::Finished);
            }
            self.session.run(until, None)?;
        }
        if self.session.now() < self.end {
            return Ok(Flow::Continue);
        }
        const TIME_RAN_OUT: &str = "the time that --seconds allows ran out";
        self.ensure_checked(TIME_RAN_OUT)?;
        if let Some(line) = self.lines.front() {
            self.host.tell(format!("{}: {TIME_RAN_OUT} before this step", self.place(line.number)));
        }
        Ok(Flow::Finished)
    }

    /// Fails if the script has a check left, which `what_happened` has cut off.
    pub fn ensure_checked(&self, what_happened: &str) -> Result<()> {
        let Some(number) = self.first_check_left() else { return Ok(()) };
        let unmet = Unmet(format!("{what_happened} before this check was made"));
        Err(anyhow::Error::new(unmet).context(self.place(number)))
    }

    /// Lets the machine run on after a step has failed.
    pub fn abandon_script(&mut self) {
        self.lines.clear();
        self.tasks.clear();
    }

    /// Ends the run. Its files are completed whatever the outcome, as they show what went wrong.
    pub fn finish(&mut self, outcome: Result<()>) -> Result<()> {
        let recorded =
            self.replay_writer.take().map_or(Ok(()), |writer| writer.finish(&mut self.session));
        let closed = self.session.close();
        let printed = match outcome {
            Ok(()) if self.prints_screen => self.host.print(&self.session.machine().screen_text()),
            _ => Ok(()),
        };
        failure::all([
            outcome,
            self.failed_write.take().map_or(Ok(()), Err),
            recorded,
            closed,
            printed,
        ])
    }

    fn follow_script(&mut self, until: Cycle) -> Result<Progress> {
        if self.session.load(until)? == Progress::Waiting {
            return Ok(Progress::Waiting);
        }
        self.perform_steps(until).map_err(|error| error.context(self.place(self.line_number)))
    }

    fn perform_steps(&mut self, until: Cycle) -> Result<Progress> {
        loop {
            while let Some(task) = self.tasks.front_mut() {
                if task.pursue(&mut self.session, &mut self.coach, until)? == Progress::Waiting {
                    return Ok(Progress::Waiting);
                }
                self.tasks.pop_front();
            }
            let Some(line) = self.lines.pop_front() else { return Ok(Progress::Done) };
            self.line_number = line.number;
            self.is_waiting = line.step.is_wait();
            let writes_file = line.step.writes_file();
            match self.begin(line.step) {
                Err(error) if writes_file => {
                    let error = error.context(self.place(line.number));
                    self.host.note(format!("{error:#}; the run goes on"));
                    self.failed_write.get_or_insert(error);
                }
                begun => begun?,
            }
        }
    }

    fn begin(&mut self, step: Step) -> Result<()> {
        if matches!(step, Step::LoadState(_) | Step::Rewind(_)) {
            self.timer_start = None;
        }
        let machine = self.session.machine();
        match step {
            Step::Wait(span) => self.tasks.push_back(Task::pause(span)),
            Step::WaitFor { awaited, within } => {
                self.tasks.push_back(Task::wait_for(awaited, within, machine));
            }
            Step::Input(input) => self.session.apply(input),
            Step::Type(strokes) => self.tasks.push_back(Task::Typing(Typist::new(strokes))),
            Step::Paste(strokes) => self.tasks.push_back(Task::Pasting(Paste::new(strokes).into())),
            Step::Push(switch) => self.tasks.extend(Task::push(switch)),
            Step::Poke { address, bytes } => {
                MemoryView::Cpu.warn_of_font(&self.host, machine, address, bytes.len());
                self.session.change(Change::Poke(address, bytes));
            }
            Step::StartTimer => self.timer_start = Some(machine.now()),
            Step::ClearSound => _ = ToneMeter::take_from(&mut self.session),
            Step::StartTrace => self.session.listeners.attach(KeptTrace::default()),
            Step::Expect(expectation) => self.check(&expectation)?,
            Step::PrintScreen => self.host.print(&machine.screen_text())?,
            Step::PrintChecksum => self.host.print(&format!("{:#010X}\n", checksum(machine)))?,
            Step::PrintScreenChecksum => {
                self.host.print(&format!("{:#010X}\n", screen_checksum(machine)))?;
            }
            Step::PrintTimer => self.host.print(&format!("{} T\n", self.read_timer()?))?,
            Step::PrintCoach => {
                self.coach.look(machine);
                self.coach.think_it_through();
                self.host.print(&self.coach.report().to_string())?;
            }
            Step::Demonstrate => {
                self.tasks.push_back(Task::Demonstrating(Demonstration::default()))
            }
            Step::SaveState(path) => self.session.state_file().write(&self.host, &path)?,
            Step::LoadState(path) => self.session.adopt(StateFile::read(&self.host, &path)?)?,
            Step::StartGif(path) => GifWriter::start(&self.host, &mut self.session, &path)?,
            Step::StopGif => GifWriter::stop(&mut self.session)?,
            Step::Rewind(span) => _ = self.session.rewind(span.t_states(machine)),
            Step::PrintMemory { view, address, count } => {
                view.warn_of_font(&self.host, machine, address, count);
                self.host.print(&(number::hex(&view.read(machine, address, count)) + "\n"))?;
            }
            Step::Screenshot { path, raw } => {
                let frame = machine.next_frame();
                let phosphor = self.session.presentation.phosphor;
                let png =
                    if raw { picture::raw_png(&frame) } else { picture::png(&frame, phosphor) };
                self.host.write(&path, &png)?;
            }
        }
        Ok(())
    }

    fn first_check_left(&self) -> Option<usize> {
        let begun = self.tasks.iter().any(Task::is_check).then_some(self.line_number);
        begun.or(self.lines.iter().find(|line| line.step.is_check()).map(|line| line.number))
    }

    fn place(&self, line_number: usize) -> String {
        format!("{}:{line_number}", self.script_name.as_deref().unwrap_or_default())
    }
}
