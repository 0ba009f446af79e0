//! The computer's files, as the session library sees them.

mod atomic_file;
mod leftovers;
mod lock;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use atomic_file::AtomicFile;
use flipbee_session::host::paths::folder_of;
use flipbee_session::host::{EntryKind, Files, Host, Info, Lock, PendingFile, Source};

use crate::console::StandardStreams;

/// This computer's files and standard streams.
pub fn host() -> Host {
    Host::new(FileSystem, StandardStreams)
}

struct FileSystem;

impl Files for FileSystem {
    fn info(&self, path: &Path) -> io::Result<Info> {
        let is_link = fs::symlink_metadata(path)?.is_symlink();
        let Ok(found) = fs::metadata(path) else {
            return Ok(Info { kind: EntryKind::BrokenLink, is_link, ..Info::file(0) });
        };
        let kind = match found.file_type() {
            kind if kind.is_file() => EntryKind::File,
            kind if kind.is_dir() => EntryKind::Folder,
            _ => EntryKind::Stream,
        };
        Ok(Info { kind, size: found.len(), is_link, is_read_only: found.permissions().readonly() })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(File::open(path)?))
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>> {
        Ok(Box::new(AtomicFile::create(path)?))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    /// Where there can be no lock, the write goes ahead without one.
    fn lock(&self, path: &Path) -> Lock {
        Box::new(lock::lock(path))
    }

    fn may_write(&self, path: &Path) -> bool {
        File::options().write(true).open(path).is_ok()
    }

    fn true_path(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }

    fn standard_input(&self) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(io::stdin()))
    }

    fn last_resort_folder(&self) -> PathBuf {
        std::env::temp_dir()
    }
}

/// Refuses an output that would replace one of the inputs, or another output.
pub fn ensure_apart<'a>(
    inputs: impl Iterator<Item = &'a Path>,
    outputs: impl Iterator<Item = &'a Path>,
) -> Result<()> {
    let (host, inputs, mut earlier): (_, Vec<_>, Vec<&Path>) =
        (host(), inputs.collect(), Vec::new());
    for output in outputs.filter(|output| !output.exists() || output.is_file()) {
        let name = output.display();
        let is_taken = |other: &&Path| {
            other.file_name() == output.file_name()
                && host.are_same(folder_of(other), folder_of(output))
                || host.are_same(other, output)
        };
        ensure!(
            !inputs.iter().any(is_taken),
            "{name} is one of the sources, so it will not be written over"
        );
        ensure!(!earlier.iter().any(is_taken), "{name} is given for two outputs");
        earlier.push(output);
    }
    Ok(())
}

/// Refuses to extract a file to `path` if that is `source` itself, a link, or a file that may not be
/// replaced. The name comes from the tape, disk or archive, so the user has not chosen it.
pub fn ensure_extractable(path: &Path, source: &Path, noun: &str, may_replace: bool) -> Result<()> {
    let name = path.display();
    ensure!(!host().are_same(path, source), "{name} is the {noun} itself");
    ensure!(!path.is_symlink(), "{name} is a link, which is not followed");
    ensure!(may_replace || !path.exists(), "{name} already exists; --force replaces it");
    Ok(())
}
