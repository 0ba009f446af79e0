//! Carrying out one line of input.

mod code;
mod data;
mod moving;
mod stopping;
mod symbols;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::{Activity, Cycle, Machine};
use table::COMMANDS;

use super::source_map::{Line, SourceMap};
use super::view::View;
use crate::host::text;
use crate::live::probe::expression::{Expression, Reader};
use crate::live::probe::{Goal, Probe};
use crate::script::{self, Run, Step};

/// What one command leaves for the next.
#[derive(Default)]
pub struct CommandState {
    pub wants_to_quit: bool,
    /// What an empty line on a terminal stands for.
    again: Option<&'static str>,
    /// Where `x`, `disassemble` and `list` go on from.
    next_byte: Option<u16>,
    next_instruction: Option<u16>,
    next_line: Option<(PathBuf, usize)>,
    displays: Vec<Expression>,
    profile_start: Cycle,
}

/// All that a command works with.
pub struct Scope<'a> {
    pub run: &'a mut Run,
    pub source_map: &'a SourceMap,
    pub state: &'a mut CommandState,
    pub said: String,
}

pub fn perform(scope: &mut Scope, line: &str, is_typed: bool) -> Result<()> {
    let again = scope.state.again.take().filter(|_| is_typed && line.trim().is_empty());
    let line = again.unwrap_or(line);
    let mut reader = Reader::new(line);
    if reader.is_done() {
        return Ok(());
    }
    let length = reader.rest().find([' ', '\t', '/', '#']).unwrap_or(reader.rest().len());
    let typed = &reader.rest()[..length];
    reader.skip(typed);
    let name = typed.to_ascii_lowercase();

    let prints = |what| name == "print" && Reader::skip_word(&mut { reader }, what);
    let is_step = script::PRINTED.iter().any(|what| prints(what));
    if let Some(command) = table::find(&name).filter(|_| !is_step) {
        (command.perform)(scope, &mut reader)?;
        scope.state.again = command.repeats.then_some(command.names[0]);
        return Ok(());
    }
    if !script::STEPS.contains(&name.as_str()) {
        let names = COMMANDS.iter().flat_map(|command| command.names).chain(script::STEPS);
        let hint = text::suggestion(&name, names.copied().filter(|name| name.len() > 2));
        bail!("`{typed}` is not a command{}", if hint.is_empty() { "; try `help`" } else { &hint });
    }
    script_step(scope, line)
}

fn script_step(scope: &mut Scope, line: &str) -> Result<()> {
    match script::parse_step(&scope.run.host, line, &scope.run.session.symbols)? {
        None => {}
        Some(Step::StartTrace) => {
            bail!("`trace start` does not work in the debugger; start it with --trace FILE")
        }
        Some(Step::Rewind(span)) => {
            let target = scope.machine().now().0.saturating_sub(span.t_states(scope.machine()));
            let start = scope.probe().timeline.start();
            return moving::go_back(scope, Some(Cycle(target)).filter(|&target| target >= start));
        }
        Some(step) => {
            let takes_time = scope.run.take_typed_step(step)?;
            scope.probe().goal = takes_time.then_some(Goal::Steps);
        }
    }
    Ok(())
}

impl Scope<'_> {
    pub fn say(&mut self, line: impl AsRef<str>) {
        self.said.extend([line.as_ref().trim_end(), "\n"]);
    }

    /// Says what stopped the machine, and where.
    pub fn show_stop(&mut self) -> Result<()> {
        for hit in std::mem::take(&mut self.probe().hits) {
            self.say(self.view().hit(&hit));
        }
        self.show_place()
    }

    pub fn show_place(&mut self) -> Result<()> {
        (self.state.next_instruction, self.state.next_line) = (None, None);
        self.say(self.view().here());
        match self.run.session.machine_mut().next_activity() {
            Activity::Instruction => {}
            Activity::Interrupt => {
                self.say("   (an interrupt comes first, before this instruction)")
            }
            Activity::Idle => self.say("   (the CPU is halted, and runs this after an interrupt)"),
        }
        data::show_displays(self)
    }

    fn machine(&self) -> &Machine {
        self.run.session.machine()
    }

    fn view(&self) -> View<'_> {
        View { machine: self.machine(), source_map: self.source_map }
    }

    fn probe(&mut self) -> &mut Probe {
        self.run.session.probe_mut()
    }
}

/// Reading arguments.
impl Scope<'_> {
    fn expression(&self, reader: &mut Reader) -> Result<Expression> {
        reader.expression(&|name| {
            // A dot label belongs to the routine in which the machine has stopped.
            let label = || self.source_map.label(self.view().pc(), self.machine());
            let owner = name.starts_with('.').then(label).flatten().map_or("", |(label, _)| label);
            let owner = owner.split('.').next().unwrap_or_default();
            self.source_map.symbol(&format!("{owner}{name}"), &self.run.session.symbols)
        })
    }

    fn value(&self, reader: &mut Reader) -> Result<i64> {
        self.expression(reader)?.evaluate(self.machine(), None)
    }

    fn address(&self, reader: &mut Reader) -> Result<u16> {
        let value = self.value(reader)?;
        value.try_into().ok().with_context(|| format!("{value} is not an address from 0 to FFFFh"))
    }

    /// A count that ends the command, or `usual` if there is none.
    fn count(&self, reader: &mut Reader, usual: usize) -> Result<usize> {
        reader.skip(",");
        if reader.is_done() {
            return Ok(usual);
        }
        let value = self.value(reader)?;
        reader.end()?;
        ensure!(value > 0, "the count must be 1 or more");
        Ok(value.try_into()?)
    }

    /// `FILE:LINE`, or `:LINE` in the file of the next instruction.
    fn source_line(&self, reader: &mut Reader) -> Result<Option<Line<'_>>> {
        let mut ahead = *reader;
        let Some((file, number)) = ahead.unspaced().rsplit_once(':') else { return Ok(None) };
        let Ok(number) = number.parse() else { return Ok(None) };
        *reader = ahead;
        if !file.is_empty() {
            return self.source_map.find(Path::new(file), number).map(Some);
        }
        let mut line = self
            .view()
            .line(self.view().pc())
            .context("the next instruction has no source, so name the file, as in FILE:LINE")?;
        line.number = number;
        Ok(Some(line))
    }

    /// An address, with or without gdb's `*`, or a line of source.
    fn place(&self, reader: &mut Reader) -> Result<u16> {
        if let Some(line) = self.source_line(reader)? {
            return line.address();
        }
        reader.skip("*");
        self.address(reader)
    }
}
