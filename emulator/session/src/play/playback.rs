//! Starts a replay that a person has opened, so that it can be watched.

use anyhow::{Context, Result, anyhow};
use clap::Parser;

use crate::host::{Host, number};
use crate::launch::{self, Found, Launched};
use crate::script::{Replay, Run};

/// The options of a `run` line that bear on what there is to see.
#[derive(Parser)]
struct RunLine {
    #[command(flatten)]
    launch: launch::Options,
    #[arg(long, value_parser = number::whole, default_value_t)]
    seed: u64,
    #[arg(long)]
    headless: bool,
}

/// Of a replay with several `run` lines, the first is shown.
pub fn start(host: &Host, given: &launch::Options) -> Result<(Run, Found)> {
    let replay = Replay::read(host, given.what())?;
    let line = replay.runs.first().context("there is no `run` line")?;
    let place = || format!("{}:{}", replay.steps.name, line.number);
    let parsed = RunLine::try_parse_from(&line.words).map_err(|_| {
        anyhow!("only `flipbee replay` can play this `run` line, or say what is wrong with it")
    });
    let RunLine { launch: mut options, seed, .. } = parsed.with_context(place)?;
    options.resolve_paths(&replay.steps.folder);
    options.edition = replay.edition;
    options.phosphor = options.phosphor.or(given.phosphor);
    let Launched { session, found } = launch::start(host, &options, seed).with_context(place)?;
    let script = replay.steps.parse(host, &session.symbols)?;
    let mut run = Run::new(host, session, Some(script));
    run.ends_with_script = true;
    Ok((run, found))
}
