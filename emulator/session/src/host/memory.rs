//! A host that lives in memory, for tests and for a front end with no file system.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::{Files, Host, Info, PendingFile, Silence, Sink, Source};

/// Clones share their files. A folder exists while it holds a file.
#[derive(Clone, Default)]
pub struct MemoryHost {
    files: Rc<RefCell<BTreeMap<PathBuf, Rc<[u8]>>>>,
    changes: Rc<RefCell<BTreeSet<PathBuf>>>,
}

impl MemoryHost {
    /// It has no console, so its notes and printing are dropped.
    pub fn host(&self) -> Host {
        Host::new(self.clone(), Silence)
    }

    /// Unlike [`Host::read`], it gives a file of any size.
    pub fn content(&self, path: &Path) -> Option<Rc<[u8]>> {
        self.files.borrow().get(&plain(path)).cloned()
    }

    /// The files that have been written or removed since the last call.
    pub fn take_changes(&self) -> BTreeSet<PathBuf> {
        self.changes.take()
    }
}

impl Files for MemoryHost {
    fn info(&self, path: &Path) -> io::Result<Info> {
        let (files, path) = (self.files.borrow(), plain(path));
        match files.get(&path) {
            Some(bytes) => Ok(Info::file(bytes.len() as u64)),
            None if path == Path::new("") || files.keys().any(|file| file.starts_with(&path)) => {
                Ok(Info::FOLDER)
            }
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (files, prefix) = (self.files.borrow(), plain(folder));
        let names: BTreeSet<_> = files
            .keys()
            .filter_map(|path| path.strip_prefix(&prefix).ok()?.iter().next())
            .collect();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        Ok(Box::new(Cursor::new(self.content(path).ok_or(io::ErrorKind::NotFound)?)))
    }

    fn create(&self, path: &Path) -> io::Result<Box<dyn PendingFile>> {
        Ok(Box::new(Pending { host: self.clone(), path: plain(path), bytes: Cursor::default() }))
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.borrow_mut().remove(&plain(path)).ok_or(io::ErrorKind::NotFound)?;
        self.changes.borrow_mut().insert(plain(path));
        Ok(())
    }

    fn true_path(&self, path: &Path) -> io::Result<PathBuf> {
        self.info(path).map(|_| plain(path))
    }
}

/// The path without a root, `.` or `..`.
pub fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain
}

struct Pending {
    host: MemoryHost,
    path: PathBuf,
    bytes: Cursor<Vec<u8>>,
}

impl PendingFile for Pending {
    fn content(&mut self) -> &mut dyn Sink {
        &mut self.bytes
    }

    fn publish(self: Box<Self>) -> io::Result<()> {
        self.host.changes.borrow_mut().insert(self.path.clone());
        self.host.files.borrow_mut().insert(self.path, self.bytes.into_inner().into());
        Ok(())
    }
}
