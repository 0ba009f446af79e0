//! Starts the emulator and kills it while it is saving.

use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::Scratch;

const PATIENCE: Duration = Duration::from_secs(120);

/// A run that ends with this value, by a kill.
pub struct Victim(Child);

impl Victim {
    /// Runs the script, and then goes on for a very long time.
    pub fn start(scratch: &Scratch, words: &str, script: &str) -> Self {
        scratch.write("script", format!("{script}wait 30000 s"));
        let mut command = scratch.command(&format!("run {words} --headless --script script"));
        Self(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Watches closely, and says whether the condition came true in time.
    pub fn lives_until(&mut self, limit: Duration, condition: impl Fn() -> bool) -> bool {
        let began = Instant::now();
        while !condition() {
            assert!(self.0.try_wait().unwrap().is_none(), "it ended by itself");
            if began.elapsed() > limit {
                return false;
            }
            thread::sleep(Duration::from_micros(200));
        }
        true
    }
}

impl Drop for Victim {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Killer<'a> {
    scratch: &'a Scratch,
    words: String,
    script: String,
    /// The file that the run writes again and again.
    file: PathBuf,
    random: Xoshiro256PlusPlus,
    kills: usize,
}

impl<'a> Killer<'a> {
    pub fn new(scratch: &'a Scratch, words: &str, script: &str, file: &str) -> Self {
        Self {
            scratch,
            words: words.into(),
            script: script.into(),
            file: scratch.path(file),
            random: Xoshiro256PlusPlus::seed_from_u64(1),
            kills: 0,
        }
    }

    /// Kills another run, unless that has been done twice, or as often as `FLIPBEE_KILLS` says.
    pub fn kill_again(&mut self) -> bool {
        let wanted = env::var("FLIPBEE_KILLS").map_or(2, |count| count.parse().unwrap());
        if self.kills < wanted {
            self.kill();
        }
        self.kills += 1;
        self.kills <= wanted
    }

    /// Has the system kill a run as its first write passes `blocks` of 512 bytes, and checks that
    /// the file is as it was.
    #[cfg(unix)]
    pub fn kill_in_a_write(&self, blocks: usize) {
        use std::os::unix::process::ExitStatusExt;

        let before = fs::read(&self.file).unwrap();
        self.scratch.write("script", format!("{}wait 60 s", self.script));
        let words = format!("run {} --headless --script script", self.words);
        let mut run =
            self.scratch.command_after(&format!("ulimit -c 0; ulimit -f {blocks}"), &words);
        assert_eq!(run.output().unwrap().status.signal(), Some(libc::SIGXFSZ));
        assert!(fs::read(&self.file).unwrap() == before, "the file was left half written");
        assert_eq!(drafts(self.file.parent().unwrap()), 1);
    }

    /// Other systems have no limit that kills.
    #[cfg(not(unix))]
    pub fn kill_in_a_write(&self, _blocks: usize) {}

    /// Lets a run save once. Then kills it, by turns as a later write begins and at any moment.
    pub fn kill(&mut self) {
        let folder = self.file.parent().unwrap();
        let changed = || fs::metadata(&self.file).and_then(|file| file.modified()).unwrap();
        let before = changed();
        let mut victim = Victim::start(self.scratch, &self.words, &self.script);
        assert!(victim.lives_until(PATIENCE, || changed() != before), "nothing was saved");
        let microseconds = if self.kills.is_multiple_of(2) {
            victim.lives_until(Duration::from_millis(500), || drafts(folder) > 0);
            1000
        } else {
            100_000
        };
        thread::sleep(Duration::from_micros(self.random.random_range(0..microseconds)));
        drop(victim);
        assert!(drafts(folder) <= 1, "drafts pile up");
    }
}

/// How many unfinished files a folder holds.
pub fn drafts(folder: &Path) -> usize {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with(".flipbee-")).count()
}
