//! A disk image in one of the user's files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flipbee_media::disk::{Container, Disk, Format, Hint, Image};

use crate::formats::{FileKind, foreign};
use crate::host::{EntryKind, Host, paths};

pub struct ImageFile {
    host: Host,
    path: PathBuf,
    /// The image and its bytes as last read or written, to tell our changes from other programs'.
    image: Image,
    bytes: Vec<u8>,
}

impl ImageFile {
    pub fn open(host: &Host, path: &Path, format: Option<Format>) -> Result<Self> {
        let bytes = host.read(path)?;
        let (extension, named) = (&paths::extension(path), || path.display().to_string());
        FileKind::Disk.rule_out_others(&bytes).with_context(named)?;
        if Container::of(&bytes).is_none() {
            foreign::rule_out(&bytes, extension).with_context(named)?;
        }
        let image = Image::parse(&bytes, Hint { extension, format })
            .with_context(|| format!("{} is not a usable disk image", path.display()))?;
        Ok(Self { host: host.clone(), path: path.into(), image, bytes })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn image(&self) -> &Image {
        &self.image
    }

    /// Whether it is an ImageDisk or Teledisk file. These are never changed, as they record a real
    /// disk, with comments and faults that we would lose.
    pub fn is_preserved(&self) -> bool {
        matches!(self.image.container, Container::ImageDisk | Container::Teledisk)
    }

    /// Whether it is write-protected, by its permissions or by the underscore that uBee512 puts at
    /// the end of a name. A preserved file's permissions do not count, as its changes go elsewhere.
    pub fn is_protected(&self) -> bool {
        let Self { host, path, .. } = self;
        let is_forbidden = || {
            host.info(path).is_some_and(|it| it.kind == EntryKind::Stream || it.is_read_only)
                || !host.files_at(path).may_write(path)
        };
        paths::extension(path).ends_with('_') || !self.is_preserved() && is_forbidden()
    }

    pub fn save(&mut self, disk: &Disk) -> Result<()> {
        if *disk == self.image.disk {
            return Ok(());
        }
        let name = self.path.display();
        ensure!(
            !self.is_preserved(),
            "{name} is an ImageDisk or Teledisk file, which is never changed"
        );
        ensure!(!self.is_protected() || !self.host.exists(&self.path), "{name} is read-only");
        let image = Image { disk: disk.clone(), ..self.image };
        let bytes =
            image.to_bytes_like(&self.bytes).with_context(|| format!("cannot write {name}"))?;
        let _lock = self.host.lock(&self.path);
        let is_as_left = self.host.try_read(&self.path).is_ok_and(|now| now == self.bytes);
        ensure!(is_as_left, "{name} was changed by another program, and is left as it is");
        self.host.write(&self.path, &bytes)?;
        (self.image, self.bytes) = (image, bytes);
        Ok(())
    }
}
