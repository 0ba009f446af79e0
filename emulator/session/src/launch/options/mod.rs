//! The options that say what to run, on which machine, and with which media.

mod deal;
mod hardware;
mod loading;
mod media;

use std::path::{Path, PathBuf};

use anyhow::Result;
use chrono::NaiveDateTime;
pub use hardware::{Hardware, model_name};
pub use loading::{Loading, Via};
pub use media::{Media, RomName};

use crate::formats::{Edition, Firmware, catalogue, source};
use crate::picture::Phosphor;

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "launch")]
pub struct Options {
    /// A name from `flipbee list`, or a file [default: flip, or a prompt if you give a tape, disk
    /// or ROM]
    what: Option<PathBuf>,

    #[command(flatten)]
    pub hardware: Hardware,

    /// Start the clock chip at this time, such as 1985-06-30T14:05:00 [default: the present time in
    /// a window; headless, a time chosen by --seed]
    #[arg(long, value_name = "TIME", value_parser = super::accessories::parse_time)]
    pub clock: Option<NaiveDateTime>,

    /// The local time, if a person is at the machine.
    #[arg(skip)]
    pub(super) host_time: Option<NaiveDateTime>,

    /// The colour of a monochrome monitor [default: green]
    #[arg(long, ignore_case = true)]
    pub phosphor: Option<Phosphor>,

    #[command(flatten)]
    pub loading: Loading,

    #[command(flatten)]
    pub media: Media,

    #[command(flatten)]
    pub deal: deal::Deal,

    #[command(flatten)]
    pub assembler: source::Options,

    #[arg(skip)]
    pub edition: Edition,

    /// The run is in a window and has no script, so a default may be friendly rather than fixed.
    #[arg(skip)]
    pub(super) is_attended: bool,
}

impl Options {
    pub fn what(&self) -> &Path {
        self.what.as_deref().unwrap_or(Path::new(match &self.media {
            _ if self.loading.via.is_some() => "flip",
            media if media.suit_disk_model() => "cpm",
            media if media.suit_rom_model() || media.tape.is_some() => match self.firmware() {
                Firmware::Basic => "basic",
                Firmware::Monitor => "monitor",
            },
            _ => "flip",
        }))
    }

    #[must_use]
    pub fn attended_if(&self, is_attended: bool) -> Self {
        Self { is_attended, ..self.clone() }
    }

    /// The firmware for a program that needs no particular one. In a window it is BASIC, as on a
    /// real machine.
    pub fn firmware(&self) -> Firmware {
        let usual = if self.is_attended { Firmware::Basic } else { Firmware::Monitor };
        self.hardware.firmware.unwrap_or(usual)
    }

    #[must_use]
    pub fn at_local_time(&self, time: NaiveDateTime) -> Self {
        Self { host_time: Some(time), ..self.clone() }
    }

    pub fn has_what(&self) -> bool {
        self.what.is_some()
    }

    /// The words after `run` in a replay, if these options start a game at power-on with no file.
    pub(super) fn as_run_line(&self) -> Option<String> {
        let game = catalogue::find(self.what().to_str()?)?;
        let Media { tape, disks, games_disk, paks, roms, usual_roms, .. } = &self.media;
        let has_our_roms = roms.is_empty() && usual_roms.is_empty();
        let has_no_disk = disks.is_empty() && !games_disk;
        let is_bare = tape.is_none() && has_no_disk && paks.is_empty() && has_our_roms;
        let mut hardware = self.hardware.clone();
        hardware.firmware = Some(self.firmware());
        (is_bare && matches!(self.loading.via, None | Some(Via::Direct)))
            .then(|| game.name.to_owned() + &hardware.as_words())
    }

    /// The words after `run` that say what to read and how to assemble it. `name` spells a path.
    pub(super) fn program_words(
        &self,
        name: impl Fn(&Path) -> Result<String>,
    ) -> Result<Vec<String>> {
        let mut words = vec![name(self.what())?];
        words.extend(self.loading.member.iter().map(|member| format!("--member={member}")));
        words.extend(
            self.loading.entry.iter().flat_map(|it| ["--entry".into(), format!("{it:#06X}")]),
        );
        words.extend(self.assembler.as_words(name)?);
        Ok(words)
    }

    /// The options of a `run` line that has those words, the hardware options and `--via direct`.
    pub(super) fn for_direct_start(&self) -> Self {
        let (entry, member) = (self.loading.entry, self.loading.member.clone());
        Self {
            what: self.what.clone(),
            hardware: self.hardware.clone(),
            loading: Loading { via: Some(Via::Direct), entry, member, ..Loading::default() },
            assembler: self.assembler.clone(),
            ..Self::default()
        }
    }

    /// For another program in the same window. It chooses its own machine and media.
    pub fn for_another(&self, what: &Path) -> Self {
        let Loading { baud, real_time, .. } = self.loading;
        let roms = <RomName as clap::ValueEnum>::value_variants().iter().flat_map(|&name| {
            self.media.rom_parts(name).into_iter().map(move |path| (name, path.into()))
        });
        Self {
            what: Some(what.into()),
            hardware: Hardware::default(),
            loading: Loading { baud, real_time, ..Loading::default() },
            media: Media {
                usual_roms: roms.collect(),
                read_only: self.media.read_only,
                ..Media::default()
            },
            deal: deal::Deal::default(),
            ..self.clone()
        }
    }

    /// The files that the run is made from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let Media { tape, disks, paks, roms, usual_roms, .. } = &self.media;
        (self.what.iter().filter(|what| !catalogue::has(what)))
            .chain(tape)
            .chain(disks)
            .chain(paks.iter().map(|(_, path)| path))
            .chain(roms.iter().chain(usual_roms).map(|(_, path)| path))
            .chain(&self.loading.symbols)
            .chain(&self.loading.start_from)
            .map(PathBuf::as_path)
    }

    /// Makes the paths relative to `folder`, as a replay's are.
    pub fn resolve_paths(&mut self, folder: &Path) {
        let Media { tape, disks, paks, roms, .. } = &mut self.media;
        let paths = (self.what.iter_mut().filter(|what| !catalogue::has(what)))
            .chain(tape)
            .chain(disks)
            .chain(paks.iter_mut().map(|(_, path)| path))
            .chain(roms.iter_mut().map(|(_, path)| path))
            .chain(&mut self.loading.symbols)
            .chain(&mut self.loading.start_from)
            .chain(&mut self.assembler.include_dirs);
        paths.for_each(|path| *path = folder.join(&*path));
    }
}
