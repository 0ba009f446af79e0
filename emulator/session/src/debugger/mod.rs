//! The debugger: takes commands while the machine is stopped, and says why it stops.

mod commands;
mod source_map;
mod view;

use anyhow::{Result, ensure};
use commands::{CommandState, Scope};
use flipbee_core::{Activity, Cycle, Frame};
use source_map::{Source, SourceMap};

use crate::host::failure::{self, Unmet};
use crate::launch::Found;
use crate::live::probe::Goal;
use crate::live::sound::ToneMeter;
use crate::live::{Progress, Session};
use crate::outputs::PrintLog;
use crate::script::{Flow, Run};

/// The emulated seconds that one command may run for when nobody could interrupt it.
const PIPED_LIMIT: u64 = 60;
/// How often a headless run looks for Ctrl-C, in emulated time.
const LOOKS_A_SECOND: u64 = 20;

/// Where commands come from. The host prints the answers.
pub trait Terminal {
    /// Whether a person is typing, rather than a pipe.
    fn is_interactive(&self) -> bool;

    fn read(&mut self, may_wait: bool) -> Result<Reply>;

    /// Whether the user has asked for the machine to stop, since the last command.
    fn is_interrupted(&self) -> bool;
}

pub enum Reply {
    Line(String),
    NotYet,
    End,
}

pub struct Debugger {
    source_map: SourceMap,
    terminal: Box<dyn Terminal>,
    state: CommandState,
    has_window: bool,
    /// When the command under way is cut short.
    limit: Cycle,
    /// What a window shows while the machine is stopped, and the moment that it shows.
    still: Option<(Cycle, Frame)>,
    /// Whether the input has ended, and left a window to play on.
    has_left: bool,
    unmet_checks: usize,
    refused_commands: usize,
}

impl Debugger {
    pub fn new(
        found: Found,
        session: &Session,
        terminal: impl Terminal + 'static,
        has_window: bool,
    ) -> Result<Self> {
        let built_in = session.presentation.built_in.filter(|_| found.kind.is_none());
        let program = match found.assembly {
            Some(assembly) => Some(Source::new(assembly)),
            None => built_in.map(|built_in| Source::built_in(built_in.image)).transpose()?,
        };
        Ok(Self {
            source_map: SourceMap::new(program, session.machine()),
            terminal: Box::new(terminal),
            state: CommandState::default(),
            has_window,
            limit: Cycle::NEVER,
            still: None,
            has_left: false,
            unmet_checks: 0,
            refused_commands: 0,
        })
    }

    /// Debugs with no window, until the input ends.
    pub fn complete(&mut self, run: &mut Run) -> Result<()> {
        loop {
            let stride = run.session.machine().model().cpu_hz() / LOOKS_A_SECOND;
            if self.serve(run, run.session.now() + stride)? == Flow::Finished {
                return Ok(());
            }
        }
    }

    /// Fails if a command was refused or a check failed, unless a person was there to see it.
    pub fn verdict(&self) -> Result<()> {
        if self.terminal.is_interactive() {
            return Ok(());
        }
        let (refused, unmet) = (self.refused_commands, self.unmet_checks);
        ensure!(refused == 0, "{refused} of the commands could not be carried out");
        ensure!(unmet == 0, Unmet(format!("{unmet} of the checks failed")));
        Ok(())
    }

    /// The picture to show in place of the machine's last frame, while it is stopped.
    pub fn still(&self) -> Option<&Frame> {
        self.still.as_ref().map(|(_, frame)| frame)
    }

    /// Runs up to `until` if a command has let the machine go, and otherwise takes commands.
    pub fn serve(&mut self, run: &mut Run, until: Cycle) -> Result<Flow> {
        if self.has_left {
            return run.advance(until);
        }
        let until = until.min(run.end());
        if run.session.probe.is_none() {
            if run.session.load(until)? == Progress::Waiting {
                ensure!(
                    run.session.now() < run.end(),
                    "--seconds ran out before the program started"
                );
                return Ok(Flow::Continue);
            }
            // So that a check of the sound or the printer can be typed at any time.
            ToneMeter::attach_to(&mut run.session);
            run.session.listeners.attach(PrintLog::default());
            run.session.probe_mut();
            self.perform(run, |scope| scope.show_place())?;
        } else if !run.session.is_held() {
            self.drive(run, until)?;
        }
        if self.has_window && run.session.now() >= run.end() {
            return Ok(Flow::Finished);
        }
        self.take_commands(run)
    }

    fn take_commands(&mut self, run: &mut Run) -> Result<Flow> {
        while run.session.is_held() {
            match self.terminal.read(!self.has_window)? {
                Reply::Line(line) => {
                    let is_typed = self.terminal.is_interactive();
                    self.perform(run, |scope| commands::perform(scope, &line, is_typed))?;
                    if self.state.wants_to_quit {
                        return Ok(Flow::Finished);
                    }
                    self.set_limit(run);
                }
                Reply::NotYet => {
                    let now = run.session.now();
                    self.still.take_if(|(shown, _)| *shown != now);
                    self.still.get_or_insert_with(|| (now, run.session.machine().still_frame()));
                    return Ok(Flow::Continue);
                }
                Reply::End if self.has_window && !self.terminal.is_interactive() => {
                    run.session.probe = None;
                    self.has_left = true;
                }
                Reply::End => return Ok(Flow::Finished),
            }
        }
        self.still = None;
        Ok(Flow::Continue)
    }

    fn set_limit(&mut self, run: &Run) {
        let session = &run.session;
        // Script steps state their own times.
        let has_an_end = run.end() < Cycle::NEVER
            || session.probe.as_ref().is_some_and(|probe| matches!(probe.goal, Some(Goal::Steps)));
        self.limit = if self.terminal.is_interactive() || self.has_window || has_an_end {
            Cycle::NEVER
        } else {
            session.now() + PIPED_LIMIT * session.machine().model().cpu_hz()
        };
    }

    fn drive(&mut self, run: &mut Run, until: Cycle) -> Result<()> {
        let is_scripted = matches!(run.session.probe_mut().goal, Some(Goal::Steps));
        let until = until.min(self.limit);
        let progress = run.pursue_steps(until).and_then(|progress| {
            if progress == Progress::Done && !is_scripted {
                run.session.run(until, None)?;
            }
            Ok(progress)
        });
        if self.has_window {
            run.session.probe_mut().timeline.catch_up();
        }
        let is_done = is_scripted && matches!(progress, Ok(Progress::Done));
        let remark = self.reason_to_stop(run, is_scripted).filter(|_| !is_done);
        let is_held = run.session.is_held();
        if !is_held && !is_done && progress.is_ok() && remark.is_none() {
            return Ok(());
        }
        run.session.probe_mut().goal = None;
        run.session.flush();
        run.drop_typed_waits();
        self.perform(run, |scope| {
            progress?;
            if is_held || !is_done {
                remark.iter().filter(|_| !is_held).for_each(|remark| scope.say(remark));
                scope.show_stop()?;
            }
            Ok(())
        })
    }

    fn reason_to_stop(&self, run: &mut Run, is_scripted: bool) -> Option<String> {
        let is_awaited = is_scripted || run.has_steps_left();
        let (now, end, machine) = (run.session.now(), run.end(), run.session.machine_mut());
        if self.terminal.is_interrupted() {
            Some("Interrupted.".into())
        } else if now >= end {
            Some("Stopped: the time that --seconds allows has run out.".into())
        } else if now >= self.limit {
            Some(format!(
                "Stopped: still running after {PIPED_LIMIT} s; --seconds sets another limit."
            ))
        } else if !is_awaited
            && machine.next_activity() == Activity::Idle
            && !machine.registers().iff1
        {
            Some("Stopped: the CPU has halted with interrupts disabled.".into())
        } else {
            None
        }
    }

    /// Runs `work` and prints its output. If it fails, the error is shown and counted, and the
    /// debugger goes on.
    fn perform(
        &mut self,
        run: &mut Run,
        work: impl FnOnce(&mut Scope) -> Result<()>,
    ) -> Result<()> {
        let mut scope = Scope {
            run,
            source_map: &self.source_map,
            state: &mut self.state,
            said: String::new(),
        };
        let outcome = work(&mut scope);
        scope.run.host.print(&scope.said)?;
        self.still = None;
        if let Err(error) = outcome {
            if failure::is_unmet(&error) {
                self.unmet_checks += 1;
            } else {
                self.refused_commands += 1;
            }
            run.host.tell(format!("error: {}", failure::describe(&error)));
        }
        Ok(())
    }
}
