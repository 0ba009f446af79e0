//! The commands that run the machine, forwards or back.

use anyhow::{Result, ensure};
use flipbee_core::Cycle;

use super::Scope;
use crate::live::probe::calls::Calls;
use crate::live::probe::expression::Reader;
use crate::live::probe::{Goal, Probe};

pub fn step(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    scope.probe().goal = Some(Goal::Instructions(scope.count(reader, 1)?));
    Ok(())
}

pub fn next(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    scope.probe().goal =
        Some(Goal::Over { left: scope.count(reader, 1)?, calls: Calls::default() });
    Ok(())
}

pub fn finish(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    let now = scope.machine().now();
    let calls = scope.probe().timeline.calls(now);
    ensure!(
        !calls.frames().is_empty(),
        "there is no call to finish: none has been seen since the debugger started, or all have returned"
    );
    scope.probe().goal = Some(Goal::Return { depth: calls.depth(), calls });
    Ok(())
}

pub fn resume(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    scope.probe().goal = Some(Goal::Continue);
    Ok(())
}

pub fn until(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let address = scope.place(reader)?;
    reader.end()?;
    scope.probe().goal = Some(Goal::Address(address));
    Ok(())
}

pub fn back(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    let (count, now) = (scope.count(reader, 1)?, scope.machine().now());
    let target = scope.probe().timeline.instruction_before(now, count);
    go_back(scope, target)
}

pub fn reverse_continue(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    let now = scope.machine().now();
    let Probe { timeline, points, hits, .. } = scope.probe();
    let mut met = timeline.stretches_back(now).map(|(machine, end)| points.last_met(machine, end));
    *hits = met.find(|hits| !hits.is_empty()).unwrap_or_default();
    drop(met);
    let target = hits.first().map(|hit| hit.began);
    go_back(scope, target)
}

/// With no target, goes as far as it can.
pub fn go_back(scope: &mut Scope, target: Option<Cycle>) -> Result<()> {
    let start = scope.probe().timeline.start();
    if target.is_none() {
        scope.say("Stopped: nothing earlier was recorded.");
    }
    scope.run.session.go_back(target.unwrap_or(start));
    scope.show_stop()
}

pub fn quit(scope: &mut Scope, reader: &mut Reader) -> Result<()> {
    reader.end()?;
    scope.state.wants_to_quit = true;
    Ok(())
}
