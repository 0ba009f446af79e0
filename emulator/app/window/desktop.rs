//! What the player needs of a computer: a clock, a data folder, and the starting of runs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use flipbee_session::host::Host;
use flipbee_session::launch::{self, Found};
use flipbee_session::play::{self, Frontend, Occasion};
use flipbee_session::script::Run;

use super::thinker::ThreadThinker;
use super::watch::Watch;

type Start = dyn Fn(&Host, &launch::Options) -> Result<(Run, Found)>;

pub struct Desktop {
    opened: Instant,
    /// Makes the command line's run, with its script and outputs, until another is chosen.
    start_from_command_line: Option<Box<Start>>,
    watch: Option<Watch>,
}

impl Desktop {
    pub fn new(start_from_command_line: Option<Box<Start>>, watch: Option<Watch>) -> Self {
        Self { opened: Instant::now(), start_from_command_line, watch }
    }
}

impl Frontend for Desktop {
    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn start(
        &mut self,
        host: &Host,
        options: &launch::Options,
        occasion: Occasion,
    ) -> Result<(Run, Found)> {
        let (host, stamps) = Watch::stamping(host, options.what());
        let started = match (&self.start_from_command_line, occasion) {
            (Some(start), Occasion::Reload) => start(&host, options),
            _ => {
                let options = options.at_local_time(chrono::Local::now().naive_local());
                play::start_plainly(&host, &options, rand::random())
            }
        };
        // A source that has failed is still the one to watch, unless it was only being opened.
        if started.is_ok() || occasion == Occasion::Reload {
            self.watch.iter().for_each(|watch| watch.follow(options.what(), &stamps));
        }
        let (mut run, found) = started?;
        self.start_from_command_line.take_if(|_| occasion == Occasion::Choice);
        run.coach.set_thinker(ThreadThinker::default());
        Ok((run, found))
    }

    fn data_folder(&self) -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("flipbee"))
    }

    fn is_watching(&self) -> bool {
        self.watch.as_ref().is_some_and(Watch::has_files)
    }

    fn age(&self, path: &Path) -> Option<Duration> {
        Some(path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
    }
}
