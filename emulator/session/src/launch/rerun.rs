//! How a recording starts its program again: by naming it in a `run` line.
//!
//! A source or a listing is read afresh at each replay, so that the replay tests it. The firmware
//! that it needs comes from a state, taken as the program was entered, with the program erased.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flipbee_core::{Machine, PakNumber, Registers, Socket};
use flipbee_media::basic::Dialect;

use super::{Found, Launched, Options};
use crate::formats::basic_file::{self, BasicFile};
use crate::formats::program::{EXEC_ADDRESS, Program, holds, peek_word};
use crate::formats::{FileKind, StateFile, packaging};
use crate::host::{Host, paths};
use crate::live::Session;

pub enum Rerun {
    /// The words after `run`, for a built-in game that starts at power-on.
    BuiltIn(String),
    Authored(Box<AuthoredRun>),
}

/// A run of the user's source or listing.
pub struct AuthoredRun {
    /// The words after `run` that name the file, and say how to assemble it.
    pub words: String,
    pub program: Authored,
    /// More words, which start it with no firmware, and the machine that they would give.
    pub direct: Option<(String, Machine)>,
}

/// The program that the user's source or listing puts in memory.
pub enum Authored {
    Code(Program),
    Basic(Program),
}

impl Rerun {
    /// `None` if a replay at `replay` would have to start from a state alone.
    pub fn of(
        launched: &Launched,
        options: &Options,
        seed: u64,
        replay: &Path,
    ) -> Result<Option<Self>> {
        let Launched { session, found } = launched;
        let Some(program) = Authored::of(found, session.machine())? else {
            return Ok(options
                .as_run_line()
                .map(|it| Self::BuiltIn(format!("{it} --seed {seed}"))));
        };
        let (host, folder) = (found.host.silenced(), paths::folder_of(replay));
        let words = options.program_words(|path| path_from(&host, folder, path))?;
        let words = shlex::try_join(words.iter().map(String::as_str))?;
        let direct = matches!(program, Authored::Code(_))
            .then(|| super::start(&host, &options.for_direct_start(), seed).ok())
            .flatten()
            .map(|it| {
                let words = format!("--via direct{} --seed {seed}", options.hardware.as_words());
                (words, it.session.machine().clone())
            });
        Ok(Some(Self::Authored(Box::new(AuthoredRun { words, program, direct }))))
    }
}

/// `path` relative to `folder`, in a form that a `run` line can hold.
fn path_from(host: &Host, folder: &Path, path: &Path) -> Result<String> {
    let true_folder = |folder: &Path| -> PathBuf {
        host.files_at(folder).true_path(folder).unwrap_or_else(|_| folder.into())
    };
    // A link to a file stays one, as its includes are looked for beside the link.
    let whole = match path.file_name() {
        Some(name) => true_folder(paths::folder_of(path)).join(name),
        None => true_folder(path),
    };
    let way = pathdiff::diff_paths(&whole, true_folder(folder)).unwrap_or(whole);
    let text = way.to_str().map(|text| text.replace(std::path::MAIN_SEPARATOR, "/"));
    match text.filter(|text| !text.contains(|it: char| it.is_control() || it == '\\')) {
        Some(text) if text.is_empty() || text.starts_with('-') => Ok(format!("./{text}")),
        Some(text) => Ok(text),
        None => bail!(
            "a replay cannot name {}, as its path is not plain text; rename it, or add --frozen",
            path.display()
        ),
    }
}

/// Takes the session to a recording's state, and puts today's program into it.
pub(super) fn resume(session: &mut Session, state: StateFile, found: &Found) -> Result<()> {
    let symbols = std::mem::take(&mut session.symbols);
    session.adopt(state)?;
    session.symbols = symbols;
    let program = Authored::of(found, session.machine())?.context(
        "it is neither assembler source nor a BASIC listing, so --start-from cannot apply",
    )?;
    program.place(session.machine_mut())
}

impl Authored {
    fn of(found: &Found, machine: &Machine) -> Result<Option<Self>> {
        Ok(match (found.kind, &found.program) {
            (Some(FileKind::Source), Some(program)) => Some(Self::Code(program.clone())),
            (Some(FileKind::Listing), _) => {
                let file = BasicFile::read(&found.host.silenced(), &found.path)?;
                let dialect =
                    if machine.model().has_disks() { Dialect::Disk } else { Dialect::Rom };
                Some(Self::Basic(basic_file::self_starting(&file.program(dialect)?)))
            }
            _ => None,
        })
    }

    /// Whether the program is in memory and has yet to run, so that another could take its place.
    pub fn is_about_to_run(&self, machine: &Machine) -> bool {
        let (Self::Code(program) | Self::Basic(program)) = self;
        holds(machine, program.origin, &program.bytes)
            && (matches!(self, Self::Basic(_)) || machine.registers().pc == program.entry)
    }

    /// A later, shorter program must not find the end of this one still there.
    pub fn erase(&self, machine: &mut Machine) {
        let (Self::Code(program) | Self::Basic(program)) = self;
        machine.poke(program.origin, &vec![0; program.bytes.len()]);
    }

    fn place(&self, machine: &mut Machine) -> Result<()> {
        let registers @ Registers { pc, sp, .. } = machine.registers();
        match self {
            // BASIC is on its way to RUN already.
            Self::Basic(program) => {
                program.ensure_fits(machine)?;
                machine.poke(program.origin, &program.bytes);
            }
            Self::Code(program)
                if program.origin == packaging::PAK_WINDOW && !machine.model().has_disks() =>
            {
                replace_pak_in_view(machine, &packaging::rom(program)?)?;
                machine.set_registers(&Registers { pc: program.entry, ..registers });
            }
            Self::Code(program) => {
                program.ensure_fits(machine)?;
                if peek_word(machine, EXEC_ADDRESS) == pc {
                    machine.poke(EXEC_ADDRESS, &program.entry.to_le_bytes());
                }
                if usize::from(sp.wrapping_sub(program.origin)) < program.bytes.len() {
                    program.call(machine, peek_word(machine, sp));
                } else {
                    machine.poke(program.origin, &program.bytes);
                    machine.set_registers(&Registers { pc: program.entry, ..registers });
                }
            }
        }
        Ok(())
    }
}

fn replace_pak_in_view(machine: &mut Machine, image: &[u8]) -> Result<()> {
    let is_in_view = |&number: &PakNumber| {
        let (mut copy, mark) = (machine.clone(), !machine.peek(packaging::PAK_WINDOW));
        copy.fit_rom(Socket::Pak(number), &[mark]).is_ok()
            && copy.peek(packaging::PAK_WINDOW) == mark
    };
    let number = (0..).map_while(PakNumber::new).find(is_in_view);
    Ok(machine.fit_rom(Socket::Pak(number.context("the state has no PAK in view")?), image)?)
}
