//! Which firmware a ROM model gets, and how a BASIC program gets into BASIC.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use flipbee_core::Machine;
use flipbee_media::basic::{self, Dialect};
use flipbee_media::tape::Tape;

use super::options::{Options, RomName, Via};
use super::subject::{OnDisk, Subject};
use super::tape;
use crate::formats::basic_file::{self, BasicFile};
use crate::formats::catalogue::Prompt;
use crate::formats::program::Program;
use crate::formats::{Edition, Firmware};
use crate::host::{Host, paths};
use crate::live::{BasicStart, LoadTarget};

pub const NEEDS_BASIC: &str =
    "it is a BASIC program, which the monitor cannot run; use --firmware basic";

/// A BASIC program that is to be put straight into memory.
pub struct BasicSubject {
    file: BasicFile,
    /// Disk BASIC gets the files beside this one.
    pub path: PathBuf,
    pub wants_disk: bool,
}

impl BasicSubject {
    pub fn read(host: &Host, path: &Path, options: &Options) -> Result<Subject> {
        let file = BasicFile::read(host, path)?;
        let via = options.loading.via;
        let wants_disk = file.dialect() == Dialect::Disk || via == Some(Via::Disk);
        if matches!(via, Some(Via::Tape | Via::Pak)) || options.loading.entry.is_some() {
            let mut program = basic_file::self_starting(&file.program(Dialect::Rom)?);
            program.entry = options.loading.entry.unwrap_or(program.entry);
            return Subject::of_program(program, &paths::stem(path), options);
        }
        Ok(Subject::Basic(Self { file, path: path.into(), wants_disk }))
    }

    /// A tape is played, unless its program can run only in disk BASIC.
    pub fn or_tape(tape: Tape, path: &Path, options: &Options) -> Subject {
        let may_use_disk_model = !options.hardware.names_a_model()
            && !options.media.gives_rom(RomName::Basic)
            && !tape::has_machine_code(&tape);
        match first_on_tape(&tape).filter(|it| may_use_disk_model && it.dialect() == Dialect::Disk)
        {
            Some(program) => {
                let file = BasicFile::Saved(program);
                Subject::Basic(Self { file, path: path.into(), wants_disk: true })
            }
            None => Subject::Tape(tape),
        }
    }

    /// How to load it into a ROM model's BASIC, whether that is ours or the user's.
    pub fn cue(&self, host: &Host, machine: &Machine, options: &Options) -> Result<LoadTarget> {
        if self.wants_disk {
            let name = self.path.display();
            host.note(format!("{name} uses disk statements, which fail on a model with no disks"));
        }
        let program = self.program(Dialect::Rom)?;
        program.ensure_fits(machine)?;
        Ok(if options.media.has_rom(RomName::Basic) {
            LoadTarget::Call(program)
        } else {
            LoadTarget::Basic(BasicStart::Greeting(program))
        })
    }

    pub fn program(&self, dialect: Dialect) -> Result<Program> {
        /// BASIC's stack lies above this, and disk BASIC itself above that.
        const LOAD_LIMIT: usize = 0x7F00;
        let program = basic_file::self_starting(&self.file.program(dialect)?);
        let end = program.end();
        ensure!(end <= LOAD_LIMIT, "the program ends at {end:04X}H, which is too high for BASIC");
        Ok(program)
    }
}

/// On a model with disks, BASIC and its programs are run under CP/M.
pub fn on_disk_model(subject: Subject) -> Subject {
    match subject {
        Subject::Basic(program) => Subject::Disk(OnDisk::Basic(Some(program))),
        Subject::Prompt(Prompt::Basic) => Subject::Disk(OnDisk::Basic(None)),
        other => other,
    }
}

/// The one of our ROMs that a ROM model is to have.
pub fn firmware(subject: &Subject, options: &Options) -> Result<Firmware> {
    let given = options.hardware.firmware;
    let needed = match subject {
        Subject::Prompt(prompt) => prompt.firmware(),
        Subject::Basic(_) => Some(Firmware::Basic),
        _ if options.edition == Edition::ReplayVersion1 => None,
        // Scripts written when there was no BASIC rely on getting the machine code.
        Subject::Tape(tape) if tape::has_machine_code(tape) => None,
        _ => is_basic_program(subject).then_some(Firmware::Basic),
    };
    if let (Some(given), Some(needed)) = (given, needed)
        && given != needed
        && !options.media.has_rom(RomName::Basic)
    {
        ensure!(
            !matches!(subject, Subject::Prompt(_)),
            "this prompt is in a ROM of its own, so --firmware cannot choose another"
        );
        bail!(NEEDS_BASIC);
    }
    Ok(given.or(needed).unwrap_or(options.firmware()))
}

/// Whether the subject's own way of loading ends with RUN in our BASIC.
pub fn leads_to_run(subject: &Subject, firmware: Firmware, options: &Options) -> bool {
    firmware == Firmware::Basic
        && !options.media.has_rom(RomName::Basic)
        && !matches!(subject, Subject::Basic(_))
        && is_basic_program(subject)
}

fn is_basic_program(subject: &Subject) -> bool {
    match subject {
        Subject::Basic(_) => true,
        Subject::Called(program) => program.is_basic(),
        Subject::Tape(tape) => tape::first_program(tape).is_some_and(basic_file::is_basic_on_tape),
        Subject::Pak { image, .. } => basic_file::is_basic_pak(image),
        _ => false,
    }
}

/// Whether the subject is a BASIC program that needs a Premium's video, and so its BASIC.
pub fn needs_premium(subject: &Subject, options: &Options) -> bool {
    let program = match subject {
        _ if !is_basic_program(subject) || options.edition != Edition::Current => None,
        Subject::Basic(subject) => subject.file.program(subject.file.dialect()).ok(),
        Subject::Called(Program { bytes, .. }) | Subject::Pak { image: bytes, .. } => {
            basic_file::saved_within(bytes)
        }
        Subject::Tape(tape) => first_on_tape(tape),
        _ => None,
    };
    program.is_some_and(|program| program.needs_premium())
}

fn first_on_tape(tape: &Tape) -> Option<basic::Program> {
    let file = tape::first_program(tape).filter(|file| basic_file::is_basic_on_tape(file))?;
    basic::Program::from_saved(&file.data).ok()
}
