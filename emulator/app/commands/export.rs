//! `flipbee export`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flipbee_media::disk::{Container, Disk, Format, Image};
use flipbee_media::tape::File;
use flipbee_media::{basic, rom};
use flipbee_session::formats::basic_file::{self, BasicFile};
use flipbee_session::formats::catalogue::{self, Prompt};
use flipbee_session::formats::packaging::{self, COM_ORIGIN, FIRST_ROM, PAK_WINDOW, Speed};
use flipbee_session::formats::program::Program;
use flipbee_session::formats::{
    ComFile, FileKind, code_file, firmware, hex_file, source, suitability, tape_file,
};
use flipbee_session::host::{number, paths, text};
use flipbee_session::launch::{UnknownName, first_program_on_tape};

use crate::console::Output;
use crate::files::host;

/// The word that asks for the Z80 library's source.
const LIBRARY: &str = "library";

/// Write a program as tapes, disks and a ROM, for a real MicroBee or another emulator
#[derive(clap::Args)]
#[command(after_help = "\
Machine code is written as .bin, .tap, .wav, .com, .dsk and .rom, leaving out any medium that could
not load it. A BASIC program is written as .mwb, .tap and .wav.

Examples:
  flipbee export flip media        A built-in game
  flipbee export game.asm media    Your own program
  flipbee export basic roms        Our firmware; also `monitor` and `cpm`
  flipbee export library include   The source of the Z80 library")]
pub struct Arguments {
    /// A name from `flipbee list`, `library`, or a file: source, BASIC, .bee, .bin, .com, .hex, a PAK or a tape
    what: PathBuf,

    /// The folder to write into, which is made if it does not exist
    dir: PathBuf,

    /// Take the file as plain bytes, to be loaded at this address
    #[arg(long, value_name = "ADDRESS", value_parser = number::address)]
    load: Option<u16>,

    /// Start the program at this address
    #[arg(long, value_name = "ADDRESS", value_parser = number::address)]
    entry: Option<u16>,

    #[command(flatten)]
    assembler: source::Options,

    /// The files that the program was read from, which are never replaced.
    #[arg(skip)]
    inputs: Vec<PathBuf>,
}

impl Arguments {
    pub fn perform(mut self) -> Result<()> {
        let is_library = self.what.as_os_str().eq_ignore_ascii_case(LIBRARY);
        ensure!(
            !(is_library || catalogue::has(&self.what)) || self.load.or(self.entry).is_none(),
            "{} is built in, so --load and --entry cannot apply",
            self.what.display()
        );
        if is_library {
            return self.write_library();
        }
        match (Prompt::find(&self.what), self.what.to_str().and_then(catalogue::find)) {
            (Some(Prompt::Basic), _) => {
                self.write("basic.rom", flipbee_roms::BASIC.bytes())?;
                self.write("basic-premium.rom", flipbee_roms::PREMIUM_BASIC.bytes())?;
                self.write("basic.com", flipbee_roms::DISK_BASIC.bytes())?;
                self.write("basicp.com", flipbee_roms::PREMIUM_DISK_BASIC.bytes())?;
                self.write("font.rom", flipbee_roms::FONT)
            }
            (Some(Prompt::Monitor), _) => {
                self.write("monitor.rom", flipbee_roms::MONITOR.bytes())?;
                self.write("font.rom", flipbee_roms::FONT)
            }
            (Some(Prompt::Cpm), _) => {
                self.write("boot.rom", flipbee_roms::BOOT.bytes())?;
                self.write("boot-banked.rom", flipbee_roms::BOOT_BANKED.bytes())?;
                self.write("font.rom", flipbee_roms::FONT)?;
                self.write_disks("cpm", |format| {
                    Ok(firmware::system_disk(&flipbee_roms::CPM, format))
                })
            }
            (None, Some(game)) => self.write_machine_code(game.name, &game.program()),
            (None, None) if host().exists(&self.what) => self.write_file(),
            (None, None) => bail!(UnknownName(self.what).describe([LIBRARY])),
        }
    }

    /// A file that is there already may have been edited, so it stays.
    fn write_library(&self) -> Result<()> {
        // Each `.bin` is only the bytes of a `.glyphs` file.
        for (name, bytes) in flipbee_roms::INCLUDES.iter().filter(|it| !it.0.ends_with(".bin")) {
            let path = self.dir.join(name);
            if host().exists(&path) && host().read(&path)? != *bytes {
                tell!("{} differs from the library's, and is left as it is", path.display());
            } else {
                self.write(name, bytes)?;
            }
        }
        Ok(())
    }

    fn write_file(&mut self) -> Result<()> {
        let (host, path) = (host(), self.what.clone());
        let (name, named) = (paths::stem(&path), || path.display().to_string());
        self.inputs.push(path.clone());
        let kind =
            if self.load.is_some() { FileKind::Code } else { FileKind::of_path(&host, &path)? };
        let placed = |origin| host.read(&path).map(|bytes| Program::starting_at(origin, bytes));
        let mut program = match kind {
            FileKind::Basic | FileKind::Listing => {
                let file = BasicFile::read(&host, &path)?;
                return self.write_basic(&name, &file.program(file.dialect())?);
            }
            FileKind::Source => {
                let assembly = source::assemble(&host, &path, &self.assembler)?;
                self.inputs.extend(assembly.files().map(PathBuf::from));
                Program::assembled(&assembly)
            }
            FileKind::Code => {
                let file = code_file::parse(&host, &host.read(&path)?, &path, kind, self.load);
                packaging::without_loader(file.with_context(named)?)
            }
            FileKind::Hex => hex_file::parse(&host.read(&path)?).with_context(named)?,
            FileKind::Command => packaging::without_loader(placed(COM_ORIGIN)?),
            FileKind::Pak => {
                let image = placed(PAK_WINDOW)?;
                let is_pak = rom::first_jump(&image.bytes).is_some();
                ensure!(is_pak, "{}: a PAK must start with a jump (C3H)", named());
                packaging::without_loader(image)
            }
            FileKind::Tape => program_on_tape(&path)?,
            FileKind::Disk => bail!(
                "{} is a disk or a folder; export one program from it, which `flipbee disk get` can copy out of an image",
                named()
            ),
            FileKind::Archive => bail!(
                "{} is an archive; unpack it with `flipbee archive extract`, and export the program",
                named()
            ),
            kind => bail!("{} is {}, not a program", named(), kind.noun()),
        };
        if program.is_basic() {
            let program = basic::Program::from_saved(&program.bytes).with_context(named)?;
            return self.write_basic(&name, &program);
        }
        program.entry = self.entry.unwrap_or(program.entry);
        self.write_machine_code(&name, &program)
    }

    fn write_basic(&self, name: &str, program: &basic::Program) -> Result<()> {
        ensure!(self.entry.is_none(), "{name} is a BASIC program, so --entry cannot apply");
        self.write(&format!("{name}.mwb"), program.bytes())?;
        self.write_tapes(name, |speed| Ok(vec![basic_file::on_tape(program, name, speed)?]))
    }

    fn write_machine_code(&self, name: &str, program: &Program) -> Result<()> {
        let what = self.what.display();
        ensure!(!program.bytes.is_empty(), "{what} assembles to no bytes at all");
        ensure!(program.end() <= 0x10000, "{what} goes past the end of memory at FFFFH");
        let fits_rom_model = || suitability::ensure_fits_rom_model(program);
        let command =
            suitability::ensure_fits_cpm(program).and_then(|()| ComFile::of_program(name, program));
        let eprom = if program.origin >= FIRST_ROM { Ok(()) } else { fits_rom_model() };
        let eprom = eprom.and_then(|()| packaging::rom(program));
        if let (Err(why), Err(_), Err(_)) = (fits_rom_model(), &command, &eprom) {
            bail!("no medium could load {what}: {why}; use `org 0900h`, or `org 0100h` for CP/M");
        }

        self.write(&format!("{name}.bin"), &program.bytes)?;
        match fits_rom_model() {
            Ok(()) => {
                self.write_tapes(name, |speed| packaging::cassette_side(program, name, speed))?;
                let doubt = suitability::doubt_without_cpm(program);
                doubt.inspect(|doubt| tell!("note: the tapes and the ROM may not run: {doubt}"));
            }
            Err(why) => tell!("note: no tapes are made: {why}"),
        }
        match command {
            Ok(command) => {
                self.write(&format!("{name}.com"), &command.bytes)?;
                self.write_disks(name, |format| command.alone_on(format))?;
                let doubt = suitability::doubt_under_cpm(program);
                doubt.inspect(|doubt| tell!("note: {name}.com and the disks may not run: {doubt}"));
            }
            Err(why) => tell!("note: no .com file or disks are made: {why}"),
        }
        match eprom {
            Ok(image) => self.write(&format!("{name}.rom"), &image)?,
            Err(why) => tell!("note: no EPROM is made: {why}"),
        }
        Ok(())
    }

    fn write_tapes(&self, name: &str, side: impl Fn(Speed) -> Result<Vec<File>>) -> Result<()> {
        for (speed, baud) in [(Speed::Fast, 1200), (Speed::Slow, 300)] {
            let side = side(speed)?;
            for form in ["tap", "wav"] {
                self.make(&format!("{name}-{baud}.{form}"), |path| {
                    tape_file::write(&host(), path, &side)
                })?;
            }
        }
        Ok(())
    }

    /// A 5.25 inch disk and a 3.5 inch one.
    fn write_disks(&self, name: &str, make: impl Fn(Format) -> Result<Disk>) -> Result<()> {
        [Format::Ds40, Format::Ss80].into_iter().try_for_each(|format| {
            let image = Image { disk: make(format)?, format, container: Container::Dsk };
            self.write(&format!("{name}-{format}.dsk"), &image.to_bytes()?)
        })
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.make(name, |path| host().write(path, bytes))
    }

    fn make(&self, name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        host().create_folder(&self.dir)?;
        let path = self.dir.join(name);
        if self.inputs.iter().any(|input| host().are_same(input, &path)) {
            tell!("{} is part of what is being exported, and is left as it is", path.display());
            return Ok(());
        }
        write(&path)?;
        Ok(writeln!(Output, "{}", path.display())?)
    }
}

/// The program that a run would load.
fn program_on_tape(path: &Path) -> Result<Program> {
    let (tape, name) = (tape_file::open(&host(), path)?, path.display());
    let file = first_program_on_tape(&tape).with_context(|| {
        format!("{name} holds no whole program; `flipbee tape list` shows what is on it")
    })?;
    let (header, mut files) = (&file.header, tape.recordings().iter().map(|it| it.file()));
    if files.any(|it| (it.header.name(), it.header.load) != (header.name(), header.load)) {
        tell!(
            "note: only {} is exported; `flipbee tape extract` takes out the other files of {name}",
            text::label(&header.name())
        );
    }
    Ok(tape_file::as_loaded(file))
}
