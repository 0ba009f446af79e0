//! What the player needs of a browser: a clock, chance, and a worker for the solver.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use chrono::DateTime;
use flipbee_session::host::Host;
use flipbee_session::launch::{Found, Options};
use flipbee_session::play::{self, Frontend, Occasion, SettingsFile};
use flipbee_session::script::Run;

use crate::page::{Page, milliseconds, random};
use crate::thinker::WorkerThinker;

/// Where states, records and settings are kept, among the files.
pub const DATA_FOLDER: &str = "flipbee";

pub fn settings_file(host: &Host) -> SettingsFile {
    SettingsFile::in_folder(host, Path::new(DATA_FOLDER))
}

pub struct Browser(pub Page);

impl Frontend for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn start(&mut self, host: &Host, options: &Options, _: Occasion) -> Result<(Run, Found)> {
        let seed = (random() * f64::from(u32::MAX)) as u64;
        let time = DateTime::from_timestamp_millis(self.0.local_time() as i64);
        let time = time.context("this device's clock is out of range")?.naive_utc();
        let (mut run, found) = play::start_plainly(host, &options.at_local_time(time), seed)?;
        run.coach.set_thinker(WorkerThinker::new(self.0.clone()));
        Ok((run, found))
    }

    fn data_folder(&self) -> Option<PathBuf> {
        Some(DATA_FOLDER.into())
    }

    fn age(&self, path: &Path) -> Option<Duration> {
        Duration::try_from_secs_f64(self.0.seconds_since_written(path.to_str()?)?).ok()
    }
}
