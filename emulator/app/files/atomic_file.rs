//! A file that takes its name only when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flipbee_session::host::{PendingFile, Sink, paths};
use tempfile::TempPath;

use super::leftovers;

const OPEN_STREAMS: [&str; 3] = ["/dev/stdout", "/dev/stderr", "/dev/fd"];

/// Written beside its destination. If it is dropped unpublished, nothing changes.
pub struct AtomicFile {
    file: BufWriter<File>,
    /// The draft's own name and the one it will take. A device or a pipe is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        // The shell may have pointed one of these at a file, which is not ours to replace.
        let is_stream = OPEN_STREAMS.iter().any(|name| path.starts_with(name));
        if is_stream || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let file = BufWriter::new(File::options().write(true).append(is_stream).open(path)?);
            return Ok(Self { file, rename: None });
        }
        let permissions = existing.map(|existing| existing.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        // A link keeps pointing at the file.
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let (file, name) = leftovers::new_draft(paths::folder_of(&destination))?.into_parts();
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { file: BufWriter::new(file), rename: Some((name, destination)) })
    }
}

impl PendingFile for AtomicFile {
    fn content(&mut self) -> &mut dyn Sink {
        &mut self.file
    }

    fn publish(mut self: Box<Self>) -> io::Result<()> {
        self.file.flush()?;
        let Some((name, destination)) = self.rename else { return Ok(()) };
        self.file.get_ref().sync_data()?;
        // The file stays open, and so locked, until it has its name.
        Ok(name.persist(destination)?)
    }
}
