//! `flipbee replay`

mod junit;

use std::cell::RefCell;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use flipbee_session::formats::FileKind;
use flipbee_session::host::failure::{self, Unmet};
use flipbee_session::host::{Console, Host, Note, SIZE_LIMIT, text};
use flipbee_session::live::{CoverageReport, CoverageScope};
use flipbee_session::script::{Goldens, Replay};

use super::run::{self, PlayOptions};
use crate::console::{Output, StandardStreams};
use crate::files::{self, host};
use crate::signals::{self, Ended};

/// Of all the replays together.
const MOST_PRINTED_IN_JUNIT: usize = 32 << 20;
/// A job that has printed more than this waits until it has been shown.
const MOST_PRINTED_AHEAD: usize = 16 << 10;

/// Play replay files as tests, and report which pass
#[derive(clap::Args)]
#[command(after_help = "\
A replay is a `run` line followed by steps, such as `press W` and `expect text \"Moves\"`.
Write one by hand, or record one with `flipbee game.asm --record game.replay`.
The exit status is 0 if all pass, 1 if a check fails, and 2 if a replay cannot be played.

Examples:
  flipbee replay win.replay
  flipbee replay tests --junit results.xml
  flipbee replay tests --coverage lcov.info
  flipbee replay --window bug.replay")]
pub struct Arguments {
    /// The replays to play. A folder stands for every .replay file in it or below it
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,

    /// Write the files that `expect frame` and `expect trace` name, instead of comparing with them
    #[arg(long)]
    bless: bool,

    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE.xml")]
    junit: Option<PathBuf>,

    /// Write how often each line of Z80 source ran, in lcov's format
    #[arg(long, value_name = "FILE", conflicts_with = "window")]
    coverage: Option<PathBuf>,

    /// With --coverage, count flipbee's firmware too when a replay runs your own source
    #[arg(long, requires = "coverage")]
    with_firmware: bool,

    /// How many replays to play at once, up to the number of cores [default: that number]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<usize>>,

    /// Show each replay in a window, at the speed of a real MicroBee
    #[arg(long, alias = "show")]
    window: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passed,
    Failed,
    /// It could not be played.
    Broken,
}

struct Outcome {
    name: String,
    verdict: Verdict,
    message: String,
    printed: String,
    time: Duration,
    coverage: CoverageReport,
}

/// What a replay prints, held back so that replays which run side by side do not mix.
#[derive(Clone, Default)]
struct Printed(Rc<RefCell<String>>);

impl Console for Printed {
    fn note(&self, note: Note) {
        StandardStreams.note(note);
    }

    fn print(&self, text: &str) -> Result<()> {
        ensure!(
            self.0.borrow().len() as u64 <= SIZE_LIMIT,
            "the replay prints over {} MB",
            SIZE_LIMIT >> 20
        );
        *self.0.borrow_mut() += text;
        Ok(())
    }
}

impl Arguments {
    pub fn perform(self) -> Result<()> {
        let scope =
            if self.with_firmware { CoverageScope::Everything } else { CoverageScope::Program };
        let goldens = if self.bless { Goldens::Rewrite } else { Goldens::Compare };
        let how = PlayOptions {
            goldens,
            in_window: self.window,
            coverage: self.coverage.as_ref().map(|_| scope),
        };
        let paths = find_replays(&self.paths)?;
        self.ensure_harmless(&paths)?;
        let (mut outcomes, mut coverage) = (Vec::new(), CoverageReport::default());
        let mut room = if self.junit.is_some() { MOST_PRINTED_IN_JUNIT } else { 0 };
        let mut take = |mut outcome: Outcome| {
            outcome.show();
            coverage.merge(std::mem::take(&mut outcome.coverage));
            match room.checked_sub(outcome.printed.len()) {
                Some(left) => room = left,
                None => outcome.printed = "(too much to keep here; see standard output)".into(),
            }
            outcomes.push(outcome);
        };
        if self.window {
            until_signal(&paths).for_each(|path| take(Outcome::of(path, how)));
        } else {
            play_side_by_side(&paths, how, jobs(self.jobs), take)?;
        }
        if let Some(path) = &self.junit {
            host().write(path, junit::report(&outcomes).as_bytes())?;
        }
        ensure!(!signals::is_ending(), Ended);
        if let Some(path) = &self.coverage {
            write_coverage(path, &coverage)?;
        }
        let count = |verdict| outcomes.iter().filter(|outcome| outcome.verdict == verdict).count();
        let (total, failed, broken) =
            (outcomes.len(), count(Verdict::Failed), count(Verdict::Broken));
        ensure!(broken == 0, "{broken} of {total} replays could not be played");
        ensure!(failed == 0, Unmet(format!("{failed} of {total} replays failed")));
        Ok(writeln!(Output, "{total} passed")?)
    }

    /// In `--junit *.replay` the option takes the first replay for its value.
    fn ensure_harmless(&self, replays: &[PathBuf]) -> Result<()> {
        for (option, path) in [("--junit", &self.junit), ("--coverage", &self.coverage)] {
            let Some(path) = path else { continue };
            let noun = match FileKind::of_path(&host(), path) {
                _ if Replay::is_at(path) => "a replay",
                Ok(kind) if path.is_file() => kind.noun(),
                _ => continue,
            };
            bail!("{} is {noun}, but {option} takes the name of a file to write", path.display());
        }
        let outputs = self.junit.iter().chain(&self.coverage).map(PathBuf::as_path);
        files::ensure_apart(replays.iter().map(PathBuf::as_path), outputs)
    }
}

fn write_coverage(path: &Path, coverage: &CoverageReport) -> Result<()> {
    files::ensure_apart(coverage.files(), [path].into_iter())?;
    host().write(path, coverage.to_string().as_bytes())?;
    Ok(match coverage.totals() {
        (_, 0) => writeln!(Output, "no code with a known source ran; --symbols can name a source"),
        (ran, all) => {
            let percent = (ran * 1000 / all) as f64 / 10.0;
            writeln!(Output, "{ran} of {all} lines of Z80 source ran ({percent:.1}%)")
        }
    }?)
}

/// More jobs than cores would be no faster, and each needs memory of its own.
fn jobs(wanted: Option<NonZero<usize>>) -> usize {
    const BYTES_FOR_A_JOB: u64 = 256 << 20;
    #[cfg(unix)]
    let memory = rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(unix))]
    let memory = None::<u64>;
    let fitting = memory.and_then(|bytes| usize::try_from(bytes / BYTES_FOR_A_JOB).ok());
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    [wanted.map(NonZero::get), fitting].into_iter().flatten().fold(cores, usize::min).max(1)
}

fn until_signal(paths: &[PathBuf]) -> impl Iterator<Item = &PathBuf> {
    paths.iter().take_while(|_| !signals::is_ending())
}

/// Gives each outcome to `take` as soon as it has had all those before.
fn play_side_by_side(
    paths: &[PathBuf],
    how: PlayOptions,
    jobs: usize,
    mut take: impl FnMut(Outcome),
) -> Result<()> {
    let (senders, receivers): (Vec<_>, Vec<_>) = paths.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(paths.iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    let work = || {
        while let Some((path, sender)) = next() {
            if signals::is_ending() {
                continue;
            }
            let (outcome, (receipt, taken)) = (Outcome::of(path, how), mpsc::channel::<()>());
            let is_large = outcome.printed.len() > MOST_PRINTED_AHEAD;
            if sender.send((outcome, receipt)).is_ok() && is_large {
                _ = taken.recv();
            }
        }
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, work).context("cannot start a thread")?;
        for _ in 1..jobs.min(paths.len()) {
            // With fewer threads it only takes longer.
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        for (outcome, _receipt) in receivers.into_iter().filter_map(|it| it.recv().ok()) {
            take(outcome);
        }
        Ok(())
    })
}

impl Outcome {
    fn of(path: &Path, how: PlayOptions) -> Self {
        let (started, printed) = (Instant::now(), Printed::default());
        let (host, mut coverage) =
            (host().with_console(printed.clone()), CoverageReport::default());
        let (verdict, message) = match play(&host, path, how, &mut coverage) {
            Ok(()) => (Verdict::Passed, String::new()),
            Err(error) if failure::is_unmet(&error) => (Verdict::Failed, failure::describe(&error)),
            Err(error) => (Verdict::Broken, failure::describe(&error)),
        };
        let name = text::printable(&path.to_string_lossy());
        Self {
            name,
            verdict,
            message,
            printed: printed.0.take(),
            time: started.elapsed(),
            coverage,
        }
    }

    fn show(&self) {
        let word = match self.verdict {
            Verdict::Passed => "ok",
            Verdict::Failed => "FAILED",
            Verdict::Broken => "BROKEN",
        };
        // The count at the end reports a failure of standard output.
        _ = Output.write_all(self.printed.as_bytes());
        _ = writeln!(Output, "{word:6} {}", self.name);
        if self.verdict != Verdict::Passed {
            tell!("{}", self.message);
        }
    }
}

fn find_replays(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut replays = Vec::new();
    for path in paths {
        if path.is_dir() {
            let found = replays_below(path)?;
            ensure!(!found.is_empty(), "{} holds no .replay file", path.display());
            replays.extend(found);
        } else {
            replays.push(path.clone());
        }
    }
    Ok(replays)
}

fn replays_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut replays = Vec::new();
    for path in host().entries(folder)? {
        // A linked folder may lead back here.
        if path.is_dir() && !path.is_symlink() {
            replays.extend(replays_below(&path)?);
        } else if Replay::is_at(&path) {
            replays.push(path);
        }
    }
    Ok(replays)
}

fn play(host: &Host, path: &Path, how: PlayOptions, coverage: &mut CoverageReport) -> Result<()> {
    let replay = Replay::read(host, path)?;
    let name = &replay.steps.name;
    let runs = replay
        .runs
        .iter()
        .map(|line| run_arguments(&line.words).with_context(|| format!("{name}:{}", line.number)));
    for (arguments, line) in runs.collect::<Result<Vec<_>>>()?.into_iter().zip(&replay.runs) {
        let context = || format!("{name}:{}: {}", line.number, line.words.join(" "));
        arguments.replay(host, &replay, how, coverage).map_err(|error| {
            if replay.runs.len() == 1 && error.to_string().starts_with(name) {
                error
            } else {
                error.context(context())
            }
        })?;
    }
    Ok(())
}

fn run_arguments(words: &[String]) -> Result<run::Arguments> {
    run::Arguments::try_parse_from(words).or_else(|error| {
        if !error.use_stderr() {
            bail!("a `run` line cannot take --help");
        }
        let message = error.to_string();
        let cause = message.split("\n\n").next().unwrap_or_default();
        Err(anyhow!("{}", cause.trim_start_matches("error: ")))
    })
}
