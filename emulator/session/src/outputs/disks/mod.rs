//! Keeping the host's images and folders up to date with the disks in the machine.
//!
//! Nothing here follows single writes. Each save compares the disk that is in the drive with what
//! was last saved, so it does not matter how the disk came to be as it is.

mod folder;
mod lent_tracks;
mod medium;
mod packer;
mod ram_disk;
mod spare;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result};
use flipbee_core::{Cycle, Drive, Machine};
use flipbee_media::disk::{Container, Disk, Format, Image, Volume};
use lent_tracks::LentTracks;
use medium::Home;
pub use medium::Medium;
use spare::SpareImage;

use crate::formats::firmware;
use crate::host::{Host, failure};
use crate::live::sound::Edges;
use crate::live::{DiskFormats, Listener, Session};

/// A disk is saved once the controller has rested this long, so that a file is saved whole.
const REST_MILLISECONDS: u64 = 400;
/// A much shorter rest is enough once a file has been closed.
const REST_AFTER_CLOSING: u64 = 40;
/// It is saved this often even if the controller never rests.
const OVERDUE_MILLISECONDS: u64 = 5000;

/// How far a disk can be trusted to be as its program means to leave it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveMoment {
    Busy,
    Resting,
    Last,
}

pub struct DiskKeeper {
    host: Host,
    slots: Vec<Slot>,
}

struct Slot {
    drive: Drive,
    format: Format,
    home: Home,
    lent_tracks: LentTracks,
    spare: SpareImage,
    saved: Disk,
    unsaved_since: Option<Cycle>,
    ever_changed: bool,
}

/// Puts a disk in a drive, after saving all that is left of the one that it replaces.
pub fn insert(session: &mut Session, drive: Drive, medium: Medium) -> Result<()> {
    let (format, notch, old) =
        (medium.format, medium.notch, session.machine().disk(drive).cloned());
    let cpm = firmware::cpm_for(session.machine());
    let keeper = session.listeners.get_mut::<DiskKeeper>().context("the session keeps no disks")?;
    if let Some((slot, old)) = keeper.slots.iter_mut().find(|slot| slot.drive == drive).zip(old) {
        slot.save_for_last_time(&keeper.host, &old)?;
    }
    let disk = keeper.take_in(drive, medium, cpm);
    session.machine_mut().insert_disk(drive, disk, notch);
    session.disk_formats[usize::from(drive == Drive::B)] = Some(format);
    Ok(())
}

/// The image or folder that the disk in a drive is saved to.
pub fn path(session: &Session, drive: Drive) -> Option<&Path> {
    let keeper = session.listeners.get::<DiskKeeper>()?;
    match &keeper.slots.iter().find(|slot| slot.drive == drive)?.home {
        Home::Image(file) => Some(file.path()),
        Home::Folder(folder) => Some(folder.path()),
        Home::Unnamed { .. } => None,
    }
}

/// Has a disk that came from no file saved in the current folder, should it be written to.
pub fn save_unnamed_disks(session: &mut Session) {
    for slot in session.listeners.get_mut::<DiskKeeper>().into_iter().flat_map(|it| &mut it.slots) {
        if let Home::Unnamed { keep, .. } = &mut slot.home {
            *keep = true;
        }
    }
}

impl DiskKeeper {
    pub fn new(host: &Host) -> Self {
        Self { host: host.clone(), slots: Vec::new() }
    }

    /// Gives the disk as the machine is to have it. One in drive A with no system gets `cpm`.
    fn take_in(&mut self, drive: Drive, medium: Medium, cpm: &[u8]) -> Disk {
        let Medium { mut disk, format, home, borrows, .. } = medium;
        let is_lent = drive == Drive::A && (borrows || !format.has_system(&disk));
        let lent_tracks = LentTracks::make(&mut disk, format, is_lent.then_some(cpm));
        self.slots.retain(|slot| slot.drive != drive);
        self.slots.push(Slot::new(drive, format, home, lent_tracks, &disk));
        disk
    }
}

impl Listener for DiskKeeper {
    /// Saves what is due. A failure is told once and tried again, so that the program can go on.
    fn follow(&mut self, machine: &Machine, _: &Edges) -> Result<()> {
        let now = machine.now();
        let has_passed = |milliseconds: u64, since: Cycle| {
            now.0.abs_diff(since.0) >= machine.model().cpu_hz() * milliseconds / 1000
        };
        for slot in &mut self.slots {
            let Some(disk) = machine.disk(slot.drive).filter(|&disk| *disk != slot.saved) else {
                slot.unsaved_since = None;
                continue;
            };
            let since = *slot.unsaved_since.get_or_insert(now);
            let idle = machine.disks_idle_since().map(|idle| idle.max(since));
            let moment = match idle {
                Some(idle) if has_passed(REST_MILLISECONDS, idle) => SaveMoment::Resting,
                Some(idle)
                    if has_passed(REST_AFTER_CLOSING, idle) && slot.has_closed_a_file(disk) =>
                {
                    SaveMoment::Resting
                }
                _ if has_passed(OVERDUE_MILLISECONDS, since) => SaveMoment::Busy,
                _ => continue,
            };
            slot.save_or_warn(&self.host, disk, moment);
        }
        Ok(())
    }

    /// Saves what has changed, due or not.
    fn flush(&mut self, machine: &Machine) {
        let moment = machine.disks_idle_since().map_or(SaveMoment::Busy, |_| SaveMoment::Resting);
        for slot in &mut self.slots {
            if let Some(disk) = machine.disk(slot.drive).filter(|&disk| *disk != slot.saved) {
                slot.save_or_warn(&self.host, disk, moment);
            }
        }
    }

    /// A disk that now differs from its file is no longer saved to it, so that a rewind or a state
    /// cannot undo what the user has saved.
    fn jumped(&mut self, machine: &Machine, formats: DiskFormats) {
        for (drive, format) in [Drive::A, Drive::B].into_iter().zip(formats) {
            let at = self.slots.iter().position(|slot| slot.drive == drive);
            if at.is_some_and(|at| machine.disk(drive) == Some(&self.slots[at].saved)) {
                continue;
            }
            let old = at.map(|at| self.slots.swap_remove(at).home);
            let had_file = matches!(old, Some(Home::Image(_) | Home::Folder(_)));
            if had_file {
                self.host.note(format!(
                    "drive {drive:?} now holds an earlier version of its disk. Your file stays as \
                     it is, and new writes go to a copy"
                ));
            }
            let Some((disk, format)) = machine.disk(drive).zip(format) else { continue };
            let name = format!("drive-{drive:?}").to_lowercase();
            let keep = had_file || matches!(old, Some(Home::Unnamed { keep: true, .. }));
            let home = Home::Unnamed { name, first: Volume::new(disk.clone(), format), keep };
            let nothing_lent = LentTracks::make(&mut disk.clone(), format, None);
            self.slots.push(Slot::new(drive, format, home, nothing_lent, disk));
        }
    }

    fn close(mut self: Box<Self>, machine: &Machine) -> Result<()> {
        ram_disk::name_unkept_files(&self.host, machine);
        let mut result = Ok(());
        for slot in &mut self.slots {
            if let Some(disk) = machine.disk(slot.drive) {
                result = result.and(slot.save_for_last_time(&self.host, disk));
            }
        }
        result
    }
}

impl Slot {
    fn new(drive: Drive, format: Format, home: Home, lent_tracks: LentTracks, disk: &Disk) -> Self {
        let (spare, saved) = (home.spare(), disk.clone());
        Self {
            drive,
            format,
            home,
            lent_tracks,
            spare,
            saved,
            unsaved_since: None,
            ever_changed: false,
        }
    }

    /// Whether the directory has changed since the last save, and only by files that are whole.
    fn has_closed_a_file(&self, disk: &Disk) -> bool {
        /// CP/M lists an open file as empty, or as so many whole extents.
        const EXTENT: usize = 16 << 10;
        let files =
            |disk: &Disk| Volume::new(disk.clone(), self.format).files().unwrap_or_default();
        let (before, after) = (files(&self.saved), files(disk));
        let mut changed = after.iter().filter(|file| !before.contains(file)).peekable();
        // A program often erases a file just before it writes the new one.
        after.len() >= before.len()
            && changed.peek().is_some()
            && changed.all(|file| !file.size.is_multiple_of(EXTENT))
    }

    fn save_for_last_time(&mut self, host: &Host, disk: &Disk) -> Result<()> {
        let is_used = self.ever_changed || *disk != self.saved;
        if is_used { self.save(host, disk, SaveMoment::Last) } else { Ok(()) }
    }

    fn save_or_warn(&mut self, host: &Host, disk: &Disk, moment: SaveMoment) {
        if let Err(error) = self.save(host, disk, moment) {
            self.spare.warn_once(host, &failure::describe(&error));
        }
    }

    fn save(&mut self, host: &Host, disk: &Disk, moment: SaveMoment) -> Result<()> {
        (self.unsaved_since, self.ever_changed) = (None, true);
        let own = self.lent_tracks.take_back(disk);
        match self.home.save(host, &own, self.format, moment) {
            Ok(()) => self.spare.discard(host),
            Err(why) => {
                let image = Image { disk: own, format: self.format, container: Container::Dsk };
                self.spare.save(host, image, &why)?;
            }
        }
        if moment != SaveMoment::Busy {
            self.saved = disk.clone();
        }
        Ok(())
    }
}
