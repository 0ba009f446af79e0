//! One file of a mounted folder, and its backups.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flipbee_media::disk::User;

use crate::host::{EntryKind, Host, paths};

/// Being a folder, it is never mounted.
const BACKUPS: &str = "flipbee-backups";

pub struct HostFile {
    path: PathBuf,
    user: User,
    /// What the disk held at the last save. It is padded to whole records.
    on_disk: Option<Vec<u8>>,
    /// What the host held when we last read or wrote it.
    on_host: Option<Vec<u8>>,
    written_by_us: bool,
    /// It is reused, as is `diverted_copy`, so that frequent saves do not fill the host.
    latest_backup: Option<PathBuf>,
    /// Where the disk's version goes if the host's file must not be replaced.
    diverted_copy: Option<PathBuf>,
}

enum Found {
    Nothing,
    AsWeLeftIt,
    /// Changed meanwhile, or never on the disk, or not ours to replace.
    Foreign,
}

impl HostFile {
    pub fn new(path: PathBuf, user: User, on_host: Vec<u8>, on_disk: Vec<u8>) -> Self {
        Self { on_disk: Some(on_disk), on_host: Some(on_host), ..Self::absent(path, user) }
    }

    pub fn absent(path: PathBuf, user: User) -> Self {
        Self {
            path,
            user,
            on_disk: None,
            on_host: None,
            written_by_us: false,
            latest_backup: None,
            diverted_copy: None,
        }
    }

    /// What the disk holds and what the host does, if the disk's is longer.
    pub fn padded_and_own(&self) -> Option<(Vec<u8>, Vec<u8>)> {
        let (padded, own) = self.on_disk.as_ref().zip(self.on_host.as_ref())?;
        (padded.len() > own.len() && padded.starts_with(own)).then(|| (padded.clone(), own.clone()))
    }

    /// `unpadded` is what to write in place of the disk's `content`, if that is known.
    pub fn update(
        &mut self,
        host: &Host,
        unpadded: Option<Vec<u8>>,
        content: Vec<u8>,
    ) -> Result<()> {
        if self.on_disk.as_ref() == Some(&content) {
            return Ok(());
        }
        let bytes = unpadded.unwrap_or_else(|| content.clone());
        match self.look(host)? {
            Found::Foreign => self.write_aside(host, &bytes)?,
            found => {
                if let Found::AsWeLeftIt = found {
                    self.back_up(host)?;
                }
                host.write(&self.path, &bytes)?;
                (self.on_host, self.written_by_us) = (Some(bytes), true);
            }
        }
        self.on_disk = Some(content);
        Ok(())
    }

    pub fn erase(&mut self, host: &Host) -> Result<()> {
        if self.on_disk.is_none() {
            return Ok(());
        }
        match self.look(host)? {
            Found::Nothing => {}
            Found::Foreign => host.note(format!(
                "{} was erased on the disk, but is left as it is on the host",
                self.path.display()
            )),
            Found::AsWeLeftIt => {
                self.back_up(host)?;
                host.remove(&self.path)?;
            }
        }
        self.on_disk = None;
        Ok(())
    }

    fn look(&self, host: &Host) -> Result<Found> {
        if self.user != User::default() {
            make_real_folder(host, paths::folder_of(&self.path))?;
        }
        let Some(file) = host.info(&self.path) else { return Ok(Found::Nothing) };
        let is_ours = file.kind == EntryKind::File
            && !file.is_link
            && !file.is_read_only
            && host.try_read(&self.path).is_ok_and(|now| Some(now) == self.on_host);
        Ok(if is_ours { Found::AsWeLeftIt } else { Found::Foreign })
    }

    /// The file that the run began with is always kept. If a program saves a file several times,
    /// only its previous version is kept as well.
    fn back_up(&mut self, host: &Host) -> Result<()> {
        let reused = self.latest_backup.as_deref().filter(|_| self.written_by_us);
        let path = self.keep(host, self.on_host.as_deref().unwrap_or_default(), "", reused)?;
        self.latest_backup = self.written_by_us.then_some(path);
        Ok(())
    }

    fn write_aside(&mut self, host: &Host, content: &[u8]) -> Result<()> {
        let path = self.keep(host, content, ".from-disk", self.diverted_copy.as_deref())?;
        if self.diverted_copy.replace(path.clone()).is_none() {
            host.note(format!(
                "{} has changed on the host, was never on the disk or is read-only, so it is left \
                 as it is; the disk's version is in {}",
                self.path.display(),
                path.display()
            ));
        }
        Ok(())
    }

    fn keep(
        &self,
        host: &Host,
        content: &[u8],
        label: &str,
        reused: Option<&Path>,
    ) -> Result<PathBuf> {
        let folder = paths::folder_of(&self.path).join(BACKUPS);
        make_real_folder(host, &folder)?;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let path = match reused.filter(|path| !host.is_link(path)) {
            Some(path) => path.into(),
            None => host.unused_name(|number| folder.join(format!("{name}{label}.{number}"))),
        };
        host.write(&path, content)?;
        Ok(path)
    }
}

fn make_real_folder(host: &Host, path: &Path) -> Result<()> {
    ensure!(!host.is_link(path), "{} is a link, which is not followed", path.display());
    host.create_folder(path)
}
