//! The commands that show code, the calls under way and where the time went.

use anyhow::{Context, Result, ensure};

use super::Scope;
use crate::host::number;
use crate::live::probe::expression::Reader;

const INSTRUCTIONS_SHOWN: usize = 12;
const LINES_SHOWN: usize = 11;
const ROUTINES_SHOWN: usize = 20;

pub fn disassemble(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let start = if reader.is_done() {
        scope.state.next_instruction.unwrap_or(scope.view().pc())
    } else {
        scope.place(reader)?
    };
    let count = scope.count(reader, INSTRUCTIONS_SHOWN)?;
    scope.state.next_instruction = Some(show_instructions(scope, start, count));
    Ok(())
}

/// Gives the address that follows. It stops at the end of memory.
pub fn show_instructions(scope: &mut Scope, mut address: u16, count: usize) -> u16 {
    let pc = scope.view().pc();
    for index in 0..count {
        let view = scope.view();
        let is_labelled = matches!(scope.source_map.label(address, view.machine), Some((_, 0)));
        let heading = view.name(address).filter(|_| is_labelled || index == 0);
        let (bytes, text) = view.instruction(address);
        let line = view.line(address).map(|line| line.to_string()).unwrap_or_default();
        let mark = if address == pc { "=>" } else { "" };
        heading.iter().for_each(|name| scope.say(format!("{name}:")));
        scope.say(format!("{mark:2} {address:04X}h  {:11}  {text:30} {line}", number::hex(&bytes)));
        let Some(next) = address.checked_add(bytes.len() as u16) else { return 0 };
        address = next;
    }
    address
}

pub fn list(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let view = scope.view();
    let line_at = |address| {
        view.line(address)
            .with_context(|| format!("there is no source for {}", view.place(address)))
    };
    let mut lines_before = LINES_SHOWN / 2;
    let line =
        if let Some((file, number)) = scope.state.next_line.as_ref().filter(|_| reader.is_done()) {
            lines_before = 0;
            scope.source_map.find(file, *number)?
        } else if reader.is_done() {
            line_at(view.pc())?
        } else if let Some(line) = scope.source_line(reader)? {
            line
        } else if let Ok(number) = reader.rest().parse() {
            reader.unspaced();
            let mut line = line_at(view.pc())?;
            line.number = number;
            line
        } else {
            line_at(scope.place(reader)?)?
        };
    reader.end()?;
    let length = line.all().len();
    ensure!(line.number <= length, "{} has only {length} lines", line.file().display());

    let current = view.line(view.pc()).filter(|here| here.file() == line.file());
    let first = line.number.saturating_sub(lines_before).max(1);
    let row = |(number, text): (usize, &String)| {
        let mark = if current.is_some_and(|here| here.number == number) { "=>" } else { "" };
        format!("{mark:2} {number:4}  {text}")
    };
    let rows: Vec<_> = (1..).zip(line.all()).skip(first - 1).take(LINES_SHOWN).map(row).collect();
    scope.state.next_line = Some((line.file().into(), first + LINES_SHOWN));
    rows.iter().for_each(|row| scope.say(row));
    Ok(())
}

pub fn backtrace(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let (count, now) = (scope.count(reader, usize::MAX)?, scope.machine().now());
    let calls = scope.probe().timeline.calls(now);
    scope.say(format!("#0  {}", scope.view().place_in_source(scope.view().pc())));
    for (number, frame) in (1..count).zip(calls.frames().iter().rev()) {
        let view = scope.view();
        let verb = if frame.is_interrupt { "interrupted by" } else { "called" };
        let routine = view.name(frame.routine).unwrap_or(format!("{:04X}h", frame.routine));
        let mut row =
            format!("#{number:<2} {}, {verb} {routine}", view.place_in_source(frame.site));
        let found = view.word(frame.slot);
        if found != frame.returns_to {
            row += &format!(" (its return address at {:04X}h is now {found:04X}h)", frame.slot);
        }
        scope.say(row);
    }
    if calls.forgotten() > 0 {
        scope.say(format!("and {} calls outside these", calls.forgotten()));
    }
    Ok(())
}

pub fn profile(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let now = scope.machine().now();
    if reader.skip_word("reset") || reader.skip_word("start") {
        reader.end()?;
        scope.state.profile_start = now;
        return Ok(());
    }
    let (count, start) = (scope.count(reader, ROUTINES_SHOWN)?, scope.state.profile_start);
    let profile = scope.probe().timeline.profile(start, now);
    let span = now - profile.began;
    scope.say(format!("{span} T-states, from T={}", profile.began.0));
    scope.say(format!(
        "{:>9} {:>12} {:>6} {:>12} {:>6}  routine",
        "calls", "own", "%", "total", "%"
    ));
    let share = |t_states: u64| 100.0 * t_states as f64 / span.max(1) as f64;
    let costs = profile.finish(now);
    for &(routine, cost) in costs.iter().take(count) {
        let name =
            routine.map_or("(outside any call)".into(), |address| scope.view().place(address));
        let (calls, own, total) = (cost.calls, cost.own, cost.total);
        scope.say(format!(
            "{calls:9} {own:12} {:6.1} {total:12} {:6.1}  {name}",
            share(own),
            share(total)
        ));
    }
    if costs.len() > count {
        scope.say(format!("and {} more; `profile {}` shows all", costs.len() - count, costs.len()));
    }
    Ok(())
}
