//! The files of a front end: those of a computer, of a browser's store or of an archive.

use std::any::Any;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Errors need not name the file, as [`super::Host`] adds that.
pub trait Files {
    /// Follows links. Fails if there is nothing of that name.
    fn info(&self, path: &Path) -> io::Result<Info>;

    /// The paths of what a folder holds, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>>;

    /// Passes a file to `consume` from its start. Unlike [`Self::open`], it need not hold it all.
    fn stream(&self, path: &Path, consume: &mut Consumer) -> Result<()> {
        consume(&mut self.open(path)?)
    }

    /// Starts a new file, or a new version of one.
    fn create(&self, _path: &Path) -> io::Result<Box<dyn PendingFile>> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Also makes the folders that lead to it. It is no error if it exists.
    fn create_folder(&self, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&self, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    /// Waits until no other flipbee is changing the file, and keeps them waiting until the lock is
    /// dropped. The file need not exist, and whoever holds the lock may ask for it again.
    fn lock(&self, _path: &Path) -> Lock {
        Box::new(())
    }

    /// Whether the user has the right to change an existing file.
    fn may_write(&self, _path: &Path) -> bool {
        true
    }

    /// The one path that stands for all the ways of naming an existing file.
    fn true_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.info(path).map(|_| path.into())
    }

    fn standard_input(&self) -> io::Result<Box<dyn Read>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Where to keep what cannot be written anywhere else.
    fn last_resort_folder(&self) -> PathBuf {
        ".".into()
    }
}

pub type Lock = Box<dyn Any>;

pub type Consumer<'a> = dyn FnMut(&mut dyn Read) -> Result<()> + 'a;

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

pub trait Sink: Write + Seek {}

impl<T: Write + Seek> Sink for T {}

/// A file that is being written. If it is dropped unpublished, nothing changes.
pub trait PendingFile {
    fn content(&mut self) -> &mut dyn Sink;

    /// Gives the file its name, in one step.
    fn publish(self: Box<Self>) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug)]
pub struct Info {
    pub kind: EntryKind,
    pub size: u64,
    pub is_link: bool,
    pub is_read_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Folder,
    /// A pipe or a device, which has no size and can be read only once.
    Stream,
    BrokenLink,
}

impl Info {
    pub const FOLDER: Self = Self { kind: EntryKind::Folder, ..Self::file(0) };

    pub const fn file(size: u64) -> Self {
        Self { kind: EntryKind::File, size, is_link: false, is_read_only: false }
    }
}

/// A [`PendingFile`] that knows its name, for messages.
pub struct Draft {
    pub(super) file: Box<dyn PendingFile>,
    pub(super) path: PathBuf,
}

impl Draft {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The context for a failed write.
    pub fn cannot_write(&self) -> String {
        cannot_write(&self.path)
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.write_all(bytes).with_context(|| self.cannot_write())
    }

    pub fn publish(self) -> Result<()> {
        self.file.publish().with_context(|| cannot_write(&self.path))
    }
}

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.content().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.content().flush()
    }
}

impl Seek for Draft {
    fn seek(&mut self, position: io::SeekFrom) -> io::Result<u64> {
        self.file.content().seek(position)
    }
}
