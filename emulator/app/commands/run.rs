//! `flipbee run`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use flipbee_session::formats::FileKind;
use flipbee_session::host::{Host, number, paths};
use flipbee_session::launch::{self, Found, Launched, Rerun};
use flipbee_session::live::{Coverage, CoverageReport, CoverageScope};
use flipbee_session::outputs::{GifWriter, PrinterFile, TraceWriter, WavWriter};
use flipbee_session::script::{Goldens, Replay, ReplayWriter, Run, ScriptText, Span};

use crate::files::{self, host};
use crate::signals::{self, Ended};
use crate::window;

/// Run a built-in program or a file
#[derive(Clone, clap::Parser)]
#[command(after_help = "\
Examples:
  flipbee run flip --model pre-ic --ram 16 --phosphor amber
  flipbee run flip --headless --seconds 1 --print-screen
  flipbee run game.bee --headless --script steps.txt --audio-out game.wav")]
pub struct Arguments {
    #[command(flatten)]
    launch: launch::Options,

    #[command(flatten)]
    control: Control,

    #[command(flatten)]
    window: window::Options,
}

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Scripts and output")]
struct Control {
    /// Run as fast as possible, with no window or sound device
    #[arg(long)]
    headless: bool,

    /// Stop after this many emulated seconds, counted from power-on
    #[arg(long, value_name = "S", value_parser = Span::parse_seconds)]
    seconds: Option<Span>,

    /// Perform the steps in this file, or in standard input if it is -. A headless run ends after
    /// the last step
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,

    /// The seed for all that is random at power-on [default: 0 headless, random in a window]
    #[arg(long, value_name = "N", value_parser = number::whole)]
    seed: Option<u64>,

    /// Print the screen as text at the end
    #[arg(long)]
    print_screen: bool,

    /// Write the speaker's sound to this file
    #[arg(long, value_name = "FILE.wav")]
    audio_out: Option<PathBuf>,

    /// Write a line to this file for each instruction that runs
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    /// Record your keys and joystick for `flipbee replay`. The replay of a source or a BASIC
    /// listing reads that file again, and fails if the program behaves differently
    #[arg(long, value_name = "FILE.replay")]
    record: Option<PathBuf>,

    /// With --record, save the whole machine beside the replay, so that it plays the same whatever
    /// becomes of your files, as a bug report should
    #[arg(long, requires = "record")]
    frozen: bool,

    /// Record the screen as an animated GIF
    #[arg(long, value_name = "FILE.gif")]
    gif: Option<PathBuf>,

    /// Write what the machine prints, on the parallel port or the serial line, to this file
    #[arg(long, value_name = "FILE")]
    printer: Option<PathBuf>,
}

impl Control {
    /// Refuses an output that would replace a file which the user meant to be read.
    fn ensure_harmless(&self, launch: &launch::Options) -> Result<()> {
        let Self { script, audio_out, trace, record, gif, printer, .. } = self;
        let outputs =
            || [audio_out, trace, record, gif, printer].into_iter().flatten().map(PathBuf::as_path);
        // In `flipbee --trace game.bee` the option has taken the program for its value.
        for path in outputs().filter(|path| !launch.has_what() && path.is_file()) {
            let is_sound = Some(path) == audio_out.as_deref() && paths::extension(path) == "wav";
            if let (Ok(kind), false) = (FileKind::of_path(&host(), path), is_sound) {
                bail!(
                    "{} is {}, but is given as an output; put a name for the output after the \
                     option, and then the file to run",
                    path.display(),
                    kind.noun()
                );
            }
        }
        files::ensure_apart(launch.files().chain(script.as_deref()), outputs())
    }
}

/// How to play a replay.
#[derive(Clone, Copy)]
pub struct PlayOptions {
    pub goldens: Goldens,
    pub in_window: bool,
    pub coverage: Option<CoverageScope>,
}

impl Arguments {
    pub fn perform(self) -> Result<()> {
        let Control { headless, seconds, script, .. } = &self.control;
        ensure!(
            !headless || seconds.is_some() || script.is_some(),
            "a headless run needs --seconds or --script to end it"
        );
        if !headless {
            return window::host(&self.launch, self.starter()?, &self.window);
        }
        let (mut run, _) = self.prepare()?;
        run.session.listeners.attach(Ended);
        let outcome =
            run.complete().or_else(|error| if error.is::<Ended>() { Ok(()) } else { Err(error) });
        run.finish(outcome)
    }

    /// The window's options, unless the run is headless.
    pub fn window(&self) -> Option<&window::Options> {
        (!self.control.headless).then_some(&self.window)
    }

    /// Whether the script is to come from standard input.
    pub fn reads_input(&self) -> bool {
        self.control.script.as_ref().is_some_and(|path| path == paths::STANDARD_STREAM)
    }

    /// The run, about to begin.
    pub fn prepare(&self) -> Result<(Run, Found)> {
        self.starter()?(&host(), &self.launch)
    }

    /// Reads the script and draws the seed, for as many starts as `--watch` may need.
    fn starter(&self) -> Result<impl Fn(&Host, &launch::Options) -> Result<(Run, Found)> + use<>> {
        let Control { headless, script, seed, .. } = &self.control;
        let text = script.as_deref().map(|path| host().read_text(path)).transpose()?;
        let name = match script {
            Some(path) if path != paths::STANDARD_STREAM => path.display().to_string(),
            _ => "standard input".into(),
        };
        let steps = text.map(|text| ScriptText { name, text, folder: PathBuf::new() });
        let seed = seed.unwrap_or_else(|| if *headless { 0 } else { rand::random() });
        let arguments = self.clone();
        Ok(move |host: &Host, launch: &launch::Options| {
            let launch = if arguments.control.headless {
                launch
            } else {
                &launch.at_local_time(chrono::Local::now().naive_local())
            };
            arguments.start(host, launch, steps.as_ref(), seed)
        })
    }

    /// Plays the `run` line of a replay with the replay's steps.
    pub fn replay(
        mut self,
        host: &Host,
        replay: &Replay,
        how: PlayOptions,
        report: &mut CoverageReport,
    ) -> Result<()> {
        ensure!(
            self.control.script.is_none(),
            "a `run` line cannot take --script; put the steps below it"
        );
        self.resolve_paths(&replay.steps.folder);
        self.launch.edition = replay.edition;
        let (mut run, found) =
            self.start(host, &self.launch, Some(&replay.steps), self.control.seed.unwrap_or(0))?;
        run.goldens = how.goldens;
        if how.in_window {
            run.ends_with_script = true;
            return window::play(run, None, &self.window);
        }
        run.session.listeners.attach(Ended);
        if let Some(scope) = how.coverage {
            let own = found.assembly.as_ref();
            run.session.coverage =
                Some(Coverage::new(&found.host, own, scope, run.session.machine()));
        }
        let outcome = run.complete();
        if let Some(coverage) = run.session.coverage.take() {
            coverage.add_to(report);
        }
        run.finish(outcome)
    }

    fn resolve_paths(&mut self, folder: &Path) {
        self.launch.resolve_paths(folder);
        let Control { audio_out, trace, record, gif, printer, .. } = &mut self.control;
        for path in [audio_out, trace, record, gif, printer].into_iter().flatten() {
            *path = folder.join(&*path);
        }
    }

    fn start(
        &self,
        host: &Host,
        launch: &launch::Options,
        steps: Option<&ScriptText>,
        seed: u64,
    ) -> Result<(Run, Found)> {
        self.control.ensure_harmless(launch)?;
        let launch = &launch.attended_if(!self.control.headless && steps.is_none());
        let launched = launch::start(host, launch, seed)?;
        let rerun = match &self.control.record {
            Some(path) if !self.control.frozen => Rerun::of(&launched, launch, seed, path)?,
            _ => None,
        };
        let Launched { mut session, found } = launched;
        let script = steps.map(|steps| steps.parse(host, &session.symbols)).transpose()?;
        signals::catch();
        if let Some(path) = &self.control.audio_out {
            let writer = WavWriter::create(host, path, session.machine())?;
            session.listeners.attach(writer);
        }
        if let Some(path) = &self.control.trace {
            session.listeners.attach(TraceWriter::create(host, path)?);
        }
        if let Some(path) = &self.control.printer {
            session.listeners.attach(PrinterFile::create(host, path)?);
        }
        if let Some(path) = &self.control.gif {
            GifWriter::start(host, &mut session, path)?;
        }
        let mut run = Run::new(host, session, script);
        if let Some(path) = &self.control.record {
            run.replay_writer = Some(ReplayWriter::start(host, &mut run.session, path, rerun)?);
        }
        run.prints_screen = self.control.print_screen;
        if let Some(seconds) = self.control.seconds {
            run.end_after(seconds);
        }
        Ok((run, found))
    }
}
