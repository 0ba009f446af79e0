//! Chores: `cargo xtask --help` lists them.

mod archives;
mod bench;
mod cpmtools;
mod install;
mod mame;
mod pasmo;
mod program;
mod tapes;
mod vectors;
mod web;
mod zex;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;

/// Checks against outside references, golden files and benchmarks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Compare archives and disk images with arc, nomarch, unar and LibDsk, which must be installed
    Archives,
    /// Measure speed and memory on a release build
    Bench {
        /// The benchmark to run [default: all]
        name: Option<bench::Benchmark>,
    },
    /// Rewrite the golden traces and pictures from what the replays now produce
    Bless,
    /// Exchange full disks of every format with cpmtools, which must be installed
    Cpmtools,
    /// Install flipbee outside the checkout, and play Flip with it
    Install {
        /// What to install from
        #[arg(default_value = "package")]
        origin: install::Origin,
    },
    /// Compare the machine with MAME, which must be installed
    Mame {
        /// The comparison to make [default: all]
        #[arg(value_parser = PossibleValuesParser::new(mame::names()))]
        name: Option<String>,
    },
    /// Compare the assembler with pasmo, which must be installed
    Pasmo,
    /// Check tape sound against minimodem and sox, which must be installed
    Tapes,
    /// Run the CPU on the SingleStepTests vectors
    Vectors {
        /// The cases, as gzipped JSON lines
        file: PathBuf,
    },
    /// Build the site that runs flipbee in a browser, in target/web
    Web(web::Options),
    /// Run the Z80 instruction exerciser under CP/M
    Zex {
        /// Which build of it
        #[arg(default_value = "zexdoc")]
        exerciser: zex::Exerciser,
    },
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Archives => archives::compare(),
        Chore::Bench { name } => bench::run(name),
        Chore::Bless => bless(),
        Chore::Cpmtools => cpmtools::compare(),
        Chore::Install { origin } => install::check(origin),
        Chore::Mame { name } => mame::compare(name.as_deref()),
        Chore::Pasmo => pasmo::compare(),
        Chore::Tapes => tapes::check(),
        Chore::Vectors { file } => vectors::check(&file),
        Chore::Web(options) => web::build(&options),
        Chore::Zex { exerciser } => zex::run(exerciser),
    }
}

fn bless() -> Result<()> {
    let status = cargo().args(["run", "--", "replay", "--bless", "tests/data"]).status()?;
    ensure!(status.success(), "a replay failed for a reason other than a golden file");
    println!("Look at what `git diff tests/data` shows before you commit it.");
    Ok(())
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// What a command prints, if it succeeds.
fn output(command: &mut Command) -> Result<Vec<u8>> {
    let output =
        command.output().with_context(|| format!("cannot start {command:?}; is it installed?"))?;
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(output.status.success(), "{command:?} failed: {printed}{errors}");
    Ok(output.stdout)
}

/// Cargo, to be run at the root of the workspace.
fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root());
    command
}
