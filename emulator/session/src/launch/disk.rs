//! Opens the disks, puts them in the drives, and says how to start what is on them.

use anyhow::{Context, Result, bail};
use flipbee_core::{Config, Drive, Model};
use flipbee_media::basic::Dialect;
use flipbee_media::disk::{Format, Volume};

use super::model_choice::{self, Need};
use super::options::{Options, RomName, model_name};
use super::roms;
use super::subject::{OnDisk, Subject};
use crate::formats::catalogue::{self, Prompt};
use crate::formats::program::Program;
use crate::formats::{ComFile, Edition, firmware, packaging};
use crate::host::{Host, paths};
use crate::live::{BasicStart, LoadTarget, Loader, Session};
use crate::outputs::disks::{self, Medium};

const DRIVES: [Drive; 2] = [Drive::A, Drive::B];

/// The disks of a run, which may decide what machine it gets.
pub struct Disks<'a> {
    host: &'a Host,
    /// What messages call the subject.
    name: &'a str,
    options: &'a Options,
    /// From drive A on. There is at least one.
    media: Vec<Medium>,
    /// What to type at the prompt, and what to wait for then.
    start: Option<(String, LoadTarget)>,
}

impl<'a> Disks<'a> {
    /// Opens the subject's disk, if it is on one, and then what the options give.
    pub fn open(
        host: &'a Host,
        subject: &Subject,
        config: Config,
        name: &'a str,
        options: &'a Options,
    ) -> Result<Self> {
        let given = &options.media;
        let format = |drive: usize| given.formats.get(drive).copied();
        let is_bare_prompt =
            matches!(subject, Subject::Prompt(Prompt::Cpm)) && given.disks.is_empty();
        let has_games = given.games_disk || is_bare_prompt && options.is_attended;
        let is_on_disk = matches!(subject, Subject::Disk(it) if !matches!(it, OnDisk::Basic(None)));
        if usize::from(is_on_disk) + usize::from(has_games) + given.disks.len() > DRIVES.len() {
            let taken = if is_on_disk { format!(", and {name} is in A") } else { String::new() };
            bail!("too many disks: there are two drives{taken}");
        }
        let (mut media, mut start) = (Vec::new(), None);
        if let Subject::Disk(subject) = subject {
            let is_in_archive = subject.path().is_some_and(|path| host.is_in_archive(path));
            let (medium, mut command, target) = prepare(host, subject, format(0), name)?;
            if let Some(tail) = &options.loading.args {
                command = format!("{command} {tail}");
            }
            let stem = paths::stem(name.as_ref());
            media.extend(medium.map(|it| if is_in_archive { it.detached(&stem) } else { it }));
            start = Some((command, target));
        }
        if has_games || media.is_empty() && given.disks.is_empty() {
            let format = format(media.len()).unwrap_or(Format::Ds40);
            let programs = if has_games { catalogue::cpm_programs(config)? } else { Vec::new() };
            media.push(Medium::unnamed("cpm", ComFile::all_on(&programs, format)?, format));
        }
        for path in &given.disks {
            media.push(Medium::open(host, path, format(media.len()))?);
        }
        Ok(Self { host, name, options, media, start })
    }

    /// The banked model that is needed, if the options leave the choice to us. A note names it.
    pub fn choose_model(&self) -> Result<Option<Model>> {
        let Self { host, name, options, .. } = *self;
        if options.hardware.names_a_model() || options.edition == Edition::ReplayVersion1 {
            return Ok(None);
        }
        let need = match roms::given_boot_rom_is_banked(host, &options.media)? {
            Some(false) => None,
            Some(true) => Some(self.need().unwrap_or(Need {
                model: Model::Disk128k,
                reason: "is given the boot ROM of a banked model",
            })),
            None => self.need(),
        };
        Ok(need.map(|Need { model, reason }| {
            let is_prompt = self.start.is_none() && !options.media.disks.is_empty();
            let who =
                if is_prompt && self.boots_own_system() { "the disk in drive A" } else { name };
            host.note(format!("{who} {reason}, so it runs on --model {}", model_name(model)));
            model
        }))
    }

    pub fn insert(self, session: &mut Session) -> Result<Option<Loader>> {
        let given = &self.options.media;
        let why_unbootable = self.why_unbootable(session.machine().model());
        if let Some(why) = why_unbootable {
            self.host.note(format!(
                "the disk in drive A {why}, so flipbee boots its own CP/M instead, without \
                 writing it to the disk"
            ));
        }
        let borrows = self.lends_system() || why_unbootable.is_some();
        for (drive, medium) in DRIVES.into_iter().zip(self.media) {
            let medium = medium.protected_if(given.read_only).borrowing_if(borrows);
            disks::insert(session, drive, medium)?;
        }
        let loader = |(command, target): (String, _)| {
            Loader::new(self.host, self.name, Some(&command), target)
        };
        Ok(self.start.map(loader))
    }

    fn need(&self) -> Option<Need> {
        let Medium { disk, format, .. } = &self.media[0];
        match &self.start {
            _ if self.boots_own_system() => model_choice::of_system(disk, *format),
            Some((command, LoadTarget::Entry(program))) => {
                model_choice::of_program(disk, *format, command, program)
            }
            _ => None,
        }
    }

    fn boots_own_system(&self) -> bool {
        let Medium { disk, format, .. } = &self.media[0];
        !self.lends_system() && format.has_system(disk)
    }

    /// A disk's own system might start a menu before disk BASIC, or leave it too little memory.
    fn lends_system(&self) -> bool {
        self.options.media.lend_system || matches!(self.start, Some((_, LoadTarget::Basic(_))))
    }

    /// Why the system in drive A cannot start the model under our ROM, if that is plain.
    fn why_unbootable(&self, model: Model) -> Option<&'static str> {
        let Medium { disk, format, .. } = &self.media[0];
        let switches_banks =
            || firmware::bank_latch_values(&format.reserved_bytes(disk)).next().is_some();
        // A game that boots by itself may try that port too, but then has no files for CP/M.
        let has_files =
            || Volume::new(disk.clone(), *format).files().is_ok_and(|it| !it.is_empty());
        if !self.boots_own_system() || self.options.media.has_rom(RomName::Boot) {
            None
        } else if !format.has_boot_sector(disk) {
            Some("has no boot sector")
        } else if !model.is_banked() && switches_banks() && has_files() {
            Some("has a system for a model of 64K or more")
        } else {
            None
        }
    }
}

/// Any disk for drive A, what to type at its prompt, and what to wait for then.
fn prepare(
    host: &Host,
    subject: &OnDisk,
    format: Option<Format>,
    name: &str,
) -> Result<(Option<Medium>, String, LoadTarget)> {
    Ok(match subject {
        OnDisk::Volume(path) => {
            (Some(Medium::open(host, path, format)?), "DIR".into(), LoadTarget::Prompt)
        }
        OnDisk::Command(path) => {
            let command = ComFile::new(path, host.read(path)?).context(name.to_owned())?;
            let medium = Medium::folder(host, paths::folder_of(path), Some(&command))?;
            let program = Program::starting_at(packaging::COM_ORIGIN, command.bytes);
            (Some(medium), command.word, LoadTarget::Entry(program))
        }
        OnDisk::Program { name: stem, program } => {
            let format = format.unwrap_or(Format::Ds40);
            let command = ComFile::of_program(stem, program).context(name.to_owned())?;
            let medium = Medium::unnamed(stem, command.alone_on(format)?, format);
            (Some(medium), command.word, LoadTarget::Entry(program.clone()))
        }
        OnDisk::Basic(None) => (None, String::new(), LoadTarget::Basic(BasicStart::Cpm(None))),
        OnDisk::Basic(Some(basic)) => {
            let program = basic.program(Dialect::Disk).context(name.to_owned())?;
            let medium = Medium::folder(host, paths::folder_of(&basic.path), None)?;
            (Some(medium), String::new(), LoadTarget::Basic(BasicStart::Cpm(Some(program))))
        }
    })
}
