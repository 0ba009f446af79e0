//! `flipbee disk`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flipbee_media::disk::{
    Container, Disk, FileEntry, FileName, Format, Hint, Image, User, Volume,
};
use flipbee_roms::{CPM, CPM_BANKED};
use flipbee_session::formats::{ImageFile, firmware, foreign};
use flipbee_session::host::{paths, text};

use crate::console::Output;
use crate::files::{self, host};

/// Make CP/M disk images, and copy files in and out
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flipbee disk new work.dsk --format ds40 --system
  flipbee disk put work.dsk game.com levels.dat
  flipbee disk list work.dsk
  flipbee disk get work.dsk SCORES.DAT
  flipbee disk get work.dsk '*.*' folder
  flipbee disk convert old.td0 new.dsk")]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,

    /// The disk's format: ds40, ss80, ds80, ds82 or ds84 [default: detected from the content or the
    /// extension, or else ds40]
    #[arg(long, global = true)]
    format: Option<Format>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make an empty disk
    New {
        /// The file to make: a .dsk, .edsk or .imd, or a raw image if it has any other extension
        image: PathBuf,
        /// Make the disk bootable, by writing flipbee's CP/M to its reserved tracks
        #[arg(long)]
        system: bool,
        /// With --system, write the CP/M for the 64K and 128K models
        #[arg(long, requires = "system")]
        banked: bool,
        /// Replace the image if it exists
        #[arg(long)]
        force: bool,
    },
    /// List the files on a disk, its format and its free space
    List {
        /// The disk image
        image: PathBuf,
    },
    /// Copy files from a disk to your computer
    Get {
        /// The disk image
        image: PathBuf,
        /// A file on the disk; with * or ? in the name, every match is copied into the folder OUT
        name: String,
        /// A file, a folder, or - for standard output [default: the current folder]
        out: Option<PathBuf>,
        #[command(flatten)]
        choices: Choices,
    },
    /// Copy files onto a disk. If one of them cannot be copied, none is
    Put {
        /// The disk image
        image: PathBuf,
        /// The files to copy; each replaces any file of the same name on the disk
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        choices: Choices,
    },
    /// Copy a disk into another kind of image
    Convert {
        /// The disk image to read
        #[arg(value_name = "IN")]
        image: PathBuf,
        /// The file to make: a .dsk, .edsk or .imd, or a raw image if it has any other extension
        out: PathBuf,
        /// Replace OUT if it exists
        #[arg(long)]
        force: bool,
    },
    /// Erase files from a disk
    Erase {
        /// The disk image
        image: PathBuf,
        /// A file on the disk; with * or ? in the name, every match is erased
        name: String,
        #[command(flatten)]
        choices: Choices,
    },
}

#[derive(clap::Args)]
struct Choices {
    /// The CP/M user area, from 0 to 31
    #[arg(long, default_value = "0", value_parser = parse_user)]
    user: User,
    /// Let `get` replace files in a folder, and `put` and `erase` change read-only files
    #[arg(long)]
    force: bool,
}

fn parse_user(text: &str) -> Result<User, &'static str> {
    text.parse().ok().and_then(User::new).ok_or("user areas go from 0 to 31")
}

impl Arguments {
    pub fn perform(self) -> Result<()> {
        let open = |image: &Path| Opened::new(image, self.format);
        let _lock = match &self.action {
            Action::New { image, .. } | Action::Put { image, .. } | Action::Erase { image, .. } => {
                Some(host().lock(image))
            }
            _ => None,
        };
        match self.action {
            Action::New { image, system, banked, force } => {
                let cpm = if banked { &CPM_BANKED } else { &CPM };
                new(&image, self.format, system.then_some(cpm), force)
            }
            Action::List { image } => open(&image)?.list(),
            Action::Get { image, name, out, choices } => open(&image)?.get(&name, out, &choices),
            Action::Put { image, files, choices } => open(&image)?.put(&files, &choices),
            Action::Convert { image, out, force } => convert(&image, &out, self.format, force),
            Action::Erase { image, name, choices } => open(&image)?.erase(&name, &choices),
        }
    }
}

fn new(
    path: &Path,
    format: Option<Format>,
    system: Option<&flipbee_roms::Image>,
    force: bool,
) -> Result<()> {
    ensure!(force || !path.exists(), "{} exists; --force replaces it", path.display());
    let extension = paths::extension(path);
    let format = format.or(extension.parse().ok()).unwrap_or(Format::Ds40);
    let disk = system.map_or_else(|| format.blank_disk(), |cpm| firmware::system_disk(cpm, format));
    write_new(path, disk, format)
}

/// Marks a new disk with its format, and writes it as the kind of image that its name asks for.
pub(super) fn write_new(path: &Path, mut disk: Disk, format: Format) -> Result<()> {
    format.write_mark(&mut disk);
    let container = container_for(path, format)?;
    host().write(path, &Image { disk, format, container }.to_bytes()?)
}

fn convert(path: &Path, out: &Path, format: Option<Format>, force: bool) -> Result<()> {
    let name = out.display();
    let Image { disk, format, .. } = ImageFile::open(&host(), path, format)?.image().clone();
    let _lock = host().lock(out);
    ensure!(!host().are_same(path, out), "{name} is the image itself");
    ensure!(force || !out.exists(), "{name} exists; --force replaces it");
    let extension = paths::extension(out);
    if let Some(named) = extension.parse::<Format>().ok().filter(|&named| named != format) {
        bail!("{name} is named as a {named} image, but {} is {format}", path.display());
    }
    let image = Image { disk, format, container: container_for(out, format)? };
    let bytes = image.to_bytes().with_context(|| format!("cannot write {name}"))?;
    let copy = Image::parse(&bytes, Hint { extension: &extension, format: Some(format) })?;
    let faults = |disk: &Disk| {
        let sectors = disk.tracks().flat_map(|(_, track)| &track.sectors);
        sectors.filter(|sector| sector.bad_id || sector.bad_data || sector.deleted).count()
    };
    host().write(out, &bytes)?;
    if faults(&copy.disk) < faults(&image.disk) {
        tell!("note: {name} cannot mark sectors as bad or deleted, as a .dsk or an .imd would");
    }
    Ok(())
}

/// The kind of image that a new file's extension asks for.
fn container_for(path: &Path, format: Format) -> Result<Container> {
    let (extension, name) = (paths::extension(path), path.display());
    ensure!(
        extension != "td0" && foreign::rule_out(&[], &extension).is_ok(),
        "{name}: flipbee cannot write a .{extension}; it writes .dsk, .edsk, .imd and raw images"
    );
    Ok(match extension.as_str() {
        "dsk" => Container::Dsk,
        "edsk" => Container::ExtendedDsk,
        "imd" => Container::ImageDisk,
        "nw" if format == Format::Ds40 => Container::RawBySide,
        _ => Container::Raw,
    })
}

struct Opened {
    file: ImageFile,
    volume: Volume,
    files: Vec<FileEntry>,
}

impl Opened {
    fn new(path: &Path, format: Option<Format>) -> Result<Self> {
        let file = ImageFile::open(&host(), path, format)?;
        let Image { disk, format, .. } = file.image().clone();
        let volume = Volume::new(disk, format);
        let files = (volume.files())
            .with_context(|| format!("{}: cannot read a {format} directory", path.display()))?;
        Ok(Self { file, volume, files })
    }

    fn list(&self) -> Result<()> {
        let mut out = Output;
        for FileEntry { user, name, size, read_only, system, .. } in &self.files {
            let area = format!("user {}", user.number());
            let remarks =
                [(user.number() > 0, &*area), (*read_only, "read-only"), (*system, "system")];
            let remarks: Vec<_> = remarks.iter().filter(|it| it.0).map(|it| it.1).collect();
            writeln!(out, "{}", format!("{name:12} {size:7}  {}", remarks.join(", ")).trim_end())?;
        }
        let Image { disk, format, .. } = self.file.image();
        let (count, free) = (self.files.len(), self.volume.free()?.bytes / 1024);
        let plural = if count == 1 { "" } else { "s" };
        let system = if format.has_system(disk) { " with a system" } else { "" };
        Ok(writeln!(out, "{format}{system}: {count} file{plural}, {free}K free")?)
    }

    fn get(&self, pattern: &str, out: Option<PathBuf>, choices: &Choices) -> Result<()> {
        let out = out.unwrap_or(".".into());
        let into_folder = out.is_dir() || pattern.contains(['*', '?']);
        let mut copies = Vec::new();
        for file in self.matching(pattern, choices.user)? {
            let content =
                self.volume.read(file.user, file.name).with_context(|| self.at(file.name))?;
            let path = if into_folder { out.join(file.name.to_string()) } else { out.clone() };
            let image = self.file.path();
            if into_folder {
                files::ensure_extractable(&path, image, "image", choices.force)?;
            } else {
                ensure!(!host().are_same(&path, image), "{} is the image itself", path.display());
            }
            copies.push((path, content));
        }
        if out == Path::new(paths::STANDARD_STREAM) {
            return Ok(copies.iter().try_for_each(|(_, content)| Output.write_all(content))?);
        } else if into_folder {
            host().create_folder(&out)?;
        }
        copies.iter().try_for_each(|(path, content)| host().write(path, content))
    }

    fn put(mut self, paths: &[PathBuf], choices: &Choices) -> Result<()> {
        let mut names = Vec::new();
        for path in paths {
            let host_name = path.file_name().unwrap_or_default().to_string_lossy();
            let (content, name) = (host().read(path)?, FileName::nearest(&host_name));
            let old = self.files.iter().find(|file| (file.user, file.name) == (choices.user, name));
            let is_shortened = FileName::parse(&host_name).is_none();
            ensure!(
                !names.contains(&name),
                "{}: two of the files would have this name",
                self.at(name)
            );
            if let Some(old) = old.filter(|old| !choices.force && (old.read_only || is_shortened)) {
                let why =
                    if old.read_only { "it is read-only" } else { "the shortened name is taken" };
                bail!("{}: {why}; --force replaces it", self.at(name));
            }
            self.volume.write(choices.user, name, &content).with_context(|| self.at(name))?;
            if is_shortened {
                tell!("note: {host_name} becomes {name}");
            }
            names.push(name);
        }
        self.save()
    }

    fn erase(mut self, pattern: &str, choices: &Choices) -> Result<()> {
        for FileEntry { user, name, read_only, .. } in self.matching(pattern, choices.user)? {
            ensure!(
                choices.force || !read_only,
                "{}: it is read-only; --force erases it",
                self.at(name)
            );
            self.volume.erase(user, name).with_context(|| self.at(name))?;
        }
        self.save()
    }

    fn save(mut self) -> Result<()> {
        let saved = self.file.save(&self.volume.into_disk());
        match saved {
            Err(why) if self.file.is_preserved() => {
                bail!("{why}; `flipbee disk convert` makes a .dsk of it")
            }
            saved => saved,
        }
    }

    fn matching(&self, pattern: &str, user: User) -> Result<Vec<FileEntry>> {
        let (found, elsewhere): (Vec<FileEntry>, Vec<_>) = self
            .files
            .iter()
            .filter(|file| file.name.matches(pattern))
            .partition(|file| file.user == user);
        if found.is_empty() {
            let names: Vec<_> = self.files.iter().map(|file| file.name.to_string()).collect();
            let hint = match elsewhere.first() {
                Some(file) => {
                    format!(" in user area {}; try --user {}", user.number(), file.user.number())
                }
                None => text::suggestion(pattern, names.iter().map(String::as_str)),
            };
            bail!("{} has no {pattern}{hint}", self.file.path().display());
        }
        Ok(found)
    }

    fn at(&self, name: FileName) -> String {
        format!("{}: {name}", self.file.path().display())
    }
}
