//! Where the printer's output goes: to a named file, to a new one, or to a script's checks.

use std::path::{Path, PathBuf};

use anyhow::Result;
use flipbee_core::{Cycle, Machine};

use super::spool::Spool;
use crate::host::{Host, SIZE_LIMIT};
use crate::live::Listener;
use crate::live::sound::Edges;

/// The file of `--printer`, which takes every byte.
pub struct PrinterFile(Spool);

impl PrinterFile {
    pub fn create(host: &Host, path: &Path) -> Result<Self> {
        Ok(Self(Spool::new(host, host.create(path)?)))
    }
}

impl Listener for PrinterFile {
    fn printed(&mut self, bytes: &[u8]) {
        self.0.append(bytes);
    }

    fn close(self: Box<Self>, _: &Machine) -> Result<()> {
        self.0.finish()?.publish()
    }
}

/// What has been printed, for `expect printed`. Past the usual limit, the older half is dropped.
#[derive(Default)]
pub struct PrintLog(Vec<u8>);

impl PrintLog {
    /// Each byte as the character with its code.
    pub fn text(&self) -> String {
        self.0.iter().copied().map(char::from).collect()
    }
}

impl Listener for PrintLog {
    fn printed(&mut self, bytes: &[u8]) {
        if self.0.len() as u64 > SIZE_LIMIT {
            self.0.drain(..self.0.len() / 2);
        }
        self.0.extend(bytes);
    }
}

/// Makes a text file once something is printed, and brings it up to date after each pause.
pub struct Printout {
    host: Host,
    path: Option<PathBuf>,
    bytes: Vec<u8>,
    /// How many there were when they were last written, and when they were last counted.
    written: usize,
    counted: (usize, Cycle),
    has_complained: bool,
}

impl Printout {
    pub fn new(host: &Host) -> Self {
        let (host, counted) = (host.clone(), Default::default());
        Self { host, path: None, bytes: Vec::new(), written: 0, counted, has_complained: false }
    }

    fn write(&mut self) -> Result<()> {
        if self.bytes.len() == self.written {
            return Ok(());
        }
        // Programs also use the parallel port for sound and for gadgets.
        if self.path.is_none() && !is_text(&self.bytes) {
            self.bytes.clear();
            self.complain("what was sent to the printer is not text; --printer FILE keeps it");
            return Ok(());
        }
        let _lock = self.host.lock(Path::new("."));
        let new_name =
            || self.host.unused_name(|number| format!("printout-{number:03}.txt").into());
        let path = self.path.clone().unwrap_or_else(new_name);
        self.host.write(&path, &self.bytes)?;
        self.host.tell(format!("Printed to {}", path.display()));
        (self.path, self.written) = (Some(path), self.bytes.len());
        if self.written as u64 > SIZE_LIMIT {
            *self = Self::new(&self.host);
        }
        Ok(())
    }

    fn complain(&mut self, message: &str) {
        if !std::mem::replace(&mut self.has_complained, true) {
            self.host.note(message);
        }
    }
}

impl Listener for Printout {
    fn printed(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    fn follow(&mut self, machine: &Machine, _: &Edges) -> Result<()> {
        let (count, since) = self.counted;
        if machine.now().0.abs_diff(since.0) >= machine.model().cpu_hz() {
            if count == self.bytes.len() || self.bytes.len() as u64 > SIZE_LIMIT {
                self.flush(machine);
            }
            self.counted = (self.bytes.len(), machine.now());
        }
        Ok(())
    }

    fn flush(&mut self, _: &Machine) {
        if let Err(error) = self.write() {
            self.complain(&format!("{error:#}; the printout is kept until it can be written"));
        }
    }

    fn close(mut self: Box<Self>, _: &Machine) -> Result<()> {
        self.write()
    }
}

/// A printer's own codes are allowed for.
fn is_text(bytes: &[u8]) -> bool {
    let plain = bytes.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    plain.count() * 3 > bytes.len() * 2
}
