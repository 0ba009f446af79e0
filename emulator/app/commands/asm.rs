//! `flipbee asm`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flipbee_media::disk::{Container, Format, Hint, Image, User, Volume};
use flipbee_session::formats::packaging::{self, Speed};
use flipbee_session::formats::program::{Program, VIDEO_RAM};
use flipbee_session::formats::{
    ComFile, FileKind, ImageFile, foreign, hex_file, source, suitability, tape_file,
};
use flipbee_session::host::{Draft, paths};

use super::disk;
use crate::files::{self, host};

/// A file with a disk's name is taken for an earlier build, and replaced, if it is no larger than
/// this and is not an image.
const LARGEST_PROGRAM: usize = 0x10000;

/// Assemble a Z80 program
#[derive(clap::Args)]
#[command(after_help = "\
The extension of the output chooses what is made:
  .bee               A program for a model without disks
  .com               A program for CP/M
  .tap, .wav         A cassette
  .dsk, .edsk, .imd  A CP/M disk with the program on it; an existing disk keeps its other files
  .rom               An EPROM for a PAK socket
  .hex, .ihx         Intel HEX
  .bin or any other  The program's bytes alone

Examples:
  flipbee asm game.asm -o game.tap
  flipbee asm game.asm -o game.dsk --format ss80
  flipbee asm game.asm -o game.bee --listing game.lst --symbols game.sym")]
pub struct Arguments {
    /// The source file
    source: PathBuf,

    /// The file to write [default: the name in the source's `output` directive, or SOURCE.bin]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The speed of a .tap or .wav
    #[arg(long, value_enum, default_value_t)]
    baud: Speed,

    /// The format of a disk: ds40, ss80, ds80, ds82 or ds84 [default: an existing disk's, or ds40]
    #[arg(long)]
    format: Option<Format>,

    /// Also write a listing: the source with its addresses and bytes
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,

    /// Also write the symbols and their values
    #[arg(long, value_name = "FILE")]
    symbols: Option<PathBuf>,

    #[command(flatten)]
    options: source::Options,
}

impl Arguments {
    pub fn perform(mut self) -> Result<()> {
        self.options.origin = match self.output.as_deref().map(paths::extension).as_deref() {
            Some("com" | "dsk" | "edsk" | "imd") => Some(packaging::COM_ORIGIN),
            Some("bee") => Some(flipbee_media::program::USUAL_ORIGIN),
            _ => None,
        };
        let assembly = source::assemble(&host(), &self.source, &self.options)?;
        if assembly.bytes().is_empty() {
            tell!("warning: {} assembles to no bytes at all", self.source.display());
        }
        // Only the name counts, so that a stranger's source cannot write elsewhere.
        let suggested = (assembly.output_name().filter(|_| self.output.is_none()))
            .map(|name| self.source.with_file_name(paths::last_component(name)));
        let output = self.output.or(suggested.clone());
        let output = output.unwrap_or_else(|| self.source.with_extension("bin"));
        let extras = [
            self.listing.map(|path| (path, assembly.listing())),
            self.symbols.map(|path| (path, assembly.symbol_file())),
        ];
        let outputs = extras.iter().flatten().map(|(path, _)| path).chain([&output]);
        files::ensure_apart(assembly.files(), outputs.map(PathBuf::as_path))?;
        if let Some(path) = suggested.filter(|path| path.symlink_metadata().is_ok()) {
            prepare_to_replace(&path, &self.source)?;
        }
        // They take their names last, so that a failure leaves every file as it was.
        let mut drafts = Vec::new();
        for (path, text) in extras.iter().flatten() {
            let mut draft = host().create(path)?;
            draft.append(text.as_bytes())?;
            drafts.push(draft);
        }
        write_program(&Program::assembled(&assembly), &output, self.baud, self.format)?;
        drafts.into_iter().try_for_each(Draft::publish)
    }
}

/// A file that only the source's `output` directive names is probably the last build, but may be
/// anything. So it is refused or backed up if there is doubt.
fn prepare_to_replace(existing: &Path, source: &Path) -> Result<()> {
    const BUILT: [&str; 9] = ["bee", "bin", "com", "hex", "obj", "out", "rom", "tap", "wav"];
    let name = existing.display();
    ensure!(
        BUILT.contains(&paths::extension(existing).as_str()) && !existing.is_symlink(),
        "{} names {name} as its output, but that file exists and may not be an earlier build; \
         to replace it, give -o {name}",
        source.display()
    );
    let kept = existing.with_added_extension("orig");
    if !paths::stem(existing).eq_ignore_ascii_case(&paths::stem(source)) && !kept.exists() {
        host().write(&kept, &host().read(existing)?)?;
        tell!("{name} was there already, and is kept as {}", kept.display());
    }
    Ok(())
}

fn write_program(
    program: &Program,
    path: &Path,
    speed: Speed,
    format: Option<Format>,
) -> Result<()> {
    let (name, extension) = (path.display(), paths::extension(path));
    let cannot_make = || format!("cannot make {name}");
    let write = |bytes: Result<Vec<u8>>| host().write(path, &bytes.with_context(cannot_make)?);
    let doubt = match extension.as_str() {
        "tap" | "wav" => {
            let file = packaging::tape_file(program, &paths::stem(path), speed);
            tape_file::write(&host(), path, &[file.with_context(cannot_make)?])?;
            // Glyphs and pictures are loaded straight into video RAM.
            let misfit = suitability::ensure_fits_rom_model(program).err();
            let misfit = misfit.filter(|_| program.origin < VIDEO_RAM);
            misfit
                .map(|why| format!("{why}; the usual origin is `org 0900h`"))
                .or_else(|| suitability::doubt_without_cpm(program))
        }
        "dsk" | "edsk" | "imd" => {
            write_disk(program, path, format).with_context(cannot_make)?;
            suitability::doubt_under_cpm(program)
        }
        "com" => write(packaging::com(program)).map(|()| suitability::doubt_under_cpm(program))?,
        "bee" => {
            write(packaging::bee(program)).map(|()| suitability::doubt_without_cpm(program))?
        }
        "rom" => {
            write(packaging::rom(program)).map(|()| suitability::doubt_without_cpm(program))?
        }
        "hex" | "ihx" => return write(Ok(hex_file::write(program))),
        _ => {
            host().write(path, &program.bytes)?;
            advice_on_extension(&extension, program).inspect(|advice| {
                tell!("note: {name} holds only the program's bytes, despite its name; {advice}");
            });
            None
        }
    };
    doubt.inspect(|doubt| tell!("note: {name} may not run: {doubt}"));
    Ok(())
}

/// What to ask for instead, if the extension promises more than plain bytes. They are written
/// even so, as a source may spell out a whole ROM or a disk's first sectors.
fn advice_on_extension(extension: &str, program: &Program) -> Option<&'static str> {
    const OTHERS: &str = "`flipbee asm --help` lists the kinds of file that can be made";
    match (FileKind::by_extension(extension.trim_end_matches('_')), extension) {
        (Some(FileKind::Disk), _) => Some("for a disk with the program on it, use .dsk"),
        (Some(FileKind::Tape), _) | (_, "cas" | "tzx") => Some("for a cassette, use .tap or .wav"),
        (Some(FileKind::Pak), _) if program.origin >= packaging::FIRST_ROM => None,
        (Some(FileKind::Pak), _) => Some("for a PAK that loads the program, use .rom"),
        (_, "ihex" | "mot" | "s19" | "srec") => Some("for Intel HEX, use .hex"),
        (_, "lst" | "prn") => Some("for a listing, use --listing"),
        (_, "map" | "sym") => Some("for the symbols, use --symbols"),
        (Some(FileKind::Basic | FileKind::State | FileKind::Archive), _) => Some(OTHERS),
        (_, "prl" | "rel" | "sna") => Some(OTHERS),
        _ => foreign::rule_out(&[], extension).is_err().then_some(OTHERS),
    }
}

/// The program becomes a `.COM` file named after the disk. A disk that is there already keeps its
/// system and its other files, which may be the program's data.
fn write_disk(program: &Program, path: &Path, format: Option<Format>) -> Result<()> {
    let (host, command) = (host(), ComFile::of_program(&paths::stem(path), program)?);
    let (user, name) = (User::default(), command.file_name());
    let _lock = host.lock(path);
    let old = if path.is_file() { host.read(path)? } else { Vec::new() };
    let mut new_format = format.unwrap_or(Format::Ds40);
    if old.len() > LARGEST_PROGRAM
        || Container::of(&old).is_some()
        || Image::parse(&old, Hint::default()).is_ok()
    {
        let mut file = ImageFile::open(&host, path, None)?;
        let Image { disk, format: old_format, .. } = file.image().clone();
        let has_system = old_format.has_system(&disk);
        let mut volume = Volume::new(disk, old_format);
        new_format = format.unwrap_or(old_format);
        if has_system || volume.files()?.iter().any(|file| (file.user, file.name) != (user, name)) {
            ensure!(
                new_format == old_format,
                "it is a {old_format} disk that holds a system or other files, so --format cannot change it"
            );
            volume.write(user, name, &command.bytes)?;
            return file.save(&volume.into_disk());
        }
    }
    disk::write_new(path, command.alone_on(new_format)?, new_format)
}
