//! Fitting host files of any name and number on to one CP/M disk.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use flipbee_media::disk::{Disk, FileName, Format, Space, User, Volume};

use crate::formats::ComFile;
use crate::host::{Host, paths};

/// Left free for the program's own files when there are too many to fit.
const RESERVE: Space = Space { bytes: 64 << 10, entries: 16 };
const MOST_NAMES_TOLD: usize = 40;

/// A file that would like a place.
pub struct Candidate<T> {
    pub user: User,
    pub host_name: String,
    pub size: usize,
    pub source: T,
}

pub struct Packer {
    volume: Volume,
    taken: BTreeSet<(User, FileName)>,
    stem: String,
    left_out: Vec<String>,
}

impl Packer {
    /// The one with most room, and most entries in its directory.
    pub const FORMAT: Format = Format::Ds82;

    pub fn new(command: Option<&ComFile>) -> Result<Self> {
        let volume = Volume::new(Self::FORMAT.blank_disk(), Self::FORMAT);
        let mut packer =
            Self { volume, taken: BTreeSet::new(), stem: String::new(), left_out: Vec::new() };
        if let Some(command) = command {
            let (user, name) = (User::default(), command.file_name());
            packer.volume.write(user, name, &command.bytes).context(command.host_name.clone())?;
            packer.taken.insert((user, name));
            packer.stem = paths::stem(command.host_name.as_ref());
        }
        Ok(packer)
    }

    /// Picks the files that fit and names them. Those named like the program come first, then those
    /// that a CP/M program could be asking for by name, then the smallest.
    pub fn choose<T>(
        &mut self,
        mut all: Vec<Candidate<T>>,
    ) -> Result<Vec<(FileName, Candidate<T>)>> {
        all.sort_by_cached_key(|file| {
            let is_unrelated =
                !paths::stem(file.host_name.as_ref()).eq_ignore_ascii_case(&self.stem);
            (is_unrelated, FileName::parse(&file.host_name).is_none(), file.size)
        });
        let free = self.volume.free()?;
        let mut room = free;
        // A file that no disk could hold does not make the disk crowded.
        let fits_alone = |size: usize| self.take(size, &mut { free });
        let crowded =
            all.iter().any(|file| fits_alone(file.size) && !self.take(file.size, &mut room));
        room = free;
        if crowded {
            room.bytes = room.bytes.saturating_sub(RESERVE.bytes);
            room.entries = room.entries.saturating_sub(RESERVE.entries);
        }
        let (mut chosen, rest): (Vec<_>, _) =
            all.into_iter().partition(|file| self.take(file.size, &mut room));
        self.left_out.extend(rest.iter().map(|file| format!("{} (no room)", file.host_name)));

        // A file that already has a CP/M name must not lose it to one that was shortened.
        chosen.sort_by_cached_key(|file| {
            let name = FileName::parse(&file.host_name).map(|name| name.to_string());
            (name.is_none(), name.as_ref() != Some(&file.host_name), file.host_name.clone())
        });
        let named = chosen.into_iter().filter_map(|file| {
            let mut names = FileName::nearest(&file.host_name).alternatives();
            Some((names.find(|&name| self.taken.insert((file.user, name)))?, file))
        });
        Ok(named.collect())
    }

    pub fn volume(&mut self) -> &mut Volume {
        &mut self.volume
    }

    pub fn leave_out(&mut self, host_name: &str, why: impl std::fmt::Display) {
        self.left_out.push(format!("{host_name} ({why})"));
    }

    /// The disk. What was left out of it is told to the user.
    pub fn finish(mut self, host: &Host, source: &Path) -> Disk {
        if !self.left_out.is_empty() {
            let untold = self.left_out.len().saturating_sub(MOST_NAMES_TOLD);
            self.left_out.truncate(MOST_NAMES_TOLD);
            self.left_out.extend((untold > 0).then(|| format!("and {untold} more")));
            host.note(format!(
                "{}: these files were left off the disk: {}",
                source.display(),
                self.left_out.join(", ")
            ));
        }
        self.volume.into_disk()
    }

    fn take(&self, size: usize, room: &mut Space) -> bool {
        let needed = self.volume.space_for(size);
        let left =
            room.bytes.checked_sub(needed.bytes).zip(room.entries.checked_sub(needed.entries));
        left.map(|(bytes, entries)| *room = Space { bytes, entries }).is_some()
    }
}
