//! From the options of a run to a session that is about to load its program.

mod accessories;
mod basic;
mod basic_dump;
mod direct;
mod disk;
mod model_choice;
mod options;
mod rerun;
mod roms;
mod subject;
mod tape;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use disk::Disks;
use flipbee_asm::Assembly;
use flipbee_core::{Config, Machine, Video};
use options::Via;
pub use options::{Hardware, Options, RomName};
pub use rerun::{AuthoredRun, Rerun};
use subject::{Needs, OnDisk, Subject};
pub use tape::first_program as first_program_on_tape;

use crate::formats::archive::Archive;
use crate::formats::catalogue::{self, BuiltIn, Prompt};
use crate::formats::program::{Program, Symbols, VIDEO_RAM};
use crate::formats::{FileKind, Firmware, StateFile, packaging, source};
use crate::host::{Host, paths, text};
use crate::live::{LoadTarget, Loader, Presentation, Session};
use crate::outputs::{DiskKeeper, TapeKeeper};

pub struct Launched {
    pub session: Session,
    pub found: Found,
}

/// What the name of a run turned out to mean.
pub struct Found {
    /// The host, with the archive that holds the program, if it is in one, as a folder.
    pub host: Host,
    /// What messages call it.
    pub name: String,
    /// `None` for what is built in.
    pub kind: Option<FileKind>,
    /// The program's source, or what `--symbols` names.
    pub assembly: Option<Assembly>,
    /// The file, which may be in an archive.
    path: PathBuf,
    /// What a source assembled to.
    program: Option<Program>,
}

impl Found {
    fn built_in(host: &Host, name: &str) -> Self {
        let (host, name, path) = (host.clone(), name.into(), name.into());
        Self { host, name, kind: None, assembly: None, path, program: None }
    }
}

/// The name of a run that is neither a file nor built in.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe([]))]
pub struct UnknownName(pub PathBuf);

impl UnknownName {
    /// The message, with a hint that may name one of `more_names`.
    pub fn describe<'a>(&self, more_names: impl IntoIterator<Item = &'a str>) -> String {
        let name = self.0.display().to_string();
        let hint = text::suggestion(&name, catalogue::names().chain(more_names));
        format!("{name} is neither a file nor a built-in program{hint}")
    }
}

/// A subject, and what is known about it.
struct Identified {
    subject: Subject,
    found: Found,
    title: String,
    built_in: Option<&'static BuiltIn>,
}

pub fn start(host: &Host, options: &Options, seed: u64) -> Result<Launched> {
    let (what, loading) = (options.what(), &options.loading);
    let name = what.display();
    let identified = if let Some(prompt) = Prompt::find(what) {
        of_prompt(host, prompt, options)?
    } else if let Some(built_in) = what.to_str().and_then(catalogue::find) {
        of_built_in(host, built_in, options)?
    } else {
        match kind_of_file(host, what, options)? {
            FileKind::Archive => return power_on(of_archive(host, what, options)?, options, seed),
            kind => of_file(host, what, kind, options)?,
        }
    };
    ensure!(loading.member.is_none(), "{name} is not an archive, so --member cannot apply");
    ensure!(
        !catalogue::has(what) || loading.load.or(loading.entry).is_none(),
        "{name} is built in, so --load and --entry cannot apply"
    );
    power_on(identified, options, seed)
}

fn kind_of_file(host: &Host, path: &Path, options: &Options) -> Result<FileKind> {
    ensure!(host.exists(path), UnknownName(path.into()));
    match FileKind::of_path(host, path) {
        Ok(FileKind::Archive) => Ok(FileKind::Archive),
        _ if options.loading.load.is_some() => Ok(FileKind::Code),
        kind => kind,
    }
}

fn of_archive(host: &Host, path: &Path, options: &Options) -> Result<Identified> {
    let (loading, named) = (&options.loading, || path.display().to_string());
    let archive = Archive::open(host, path).with_context(named)?;
    let (member, kind) =
        archive.program(loading.member.as_deref(), loading.load.is_some()).with_context(named)?;
    of_file(&host.mounting(path, Rc::new(archive)), &member, kind, options)
}

fn of_prompt(host: &Host, prompt: Prompt, options: &Options) -> Result<Identified> {
    let name = prompt.name();
    ensure!(options.loading.via.is_none(), "{name} starts by itself, so --via cannot apply");
    let found = Found::built_in(host, name);
    let (subject, title) = (Subject::Prompt(prompt), prompt.title().into());
    Ok(Identified { subject, found, title, built_in: None })
}

fn of_built_in(host: &Host, built_in: &'static BuiltIn, options: &Options) -> Result<Identified> {
    let subject = match options.loading.via {
        None | Some(Via::Direct) => Subject::Direct(built_in.program()),
        _ => Subject::of_program(built_in.program(), built_in.name, options)
            .context(built_in.name)?,
    };
    let found = Found::built_in(host, built_in.name);
    Ok(Identified { subject, found, title: built_in.title.into(), built_in: Some(built_in) })
}

fn of_file(host: &Host, path: &Path, kind: FileKind, options: &Options) -> Result<Identified> {
    let (subject, assembly) = Subject::of_file(host, path, kind, options)?;
    let name = path.display().to_string();
    let program = assembly.as_ref().map(Program::assembled);
    let program =
        program.map(|it| Program { entry: options.loading.entry.unwrap_or(it.entry), ..it });
    let found =
        Found { host: host.clone(), name, kind: Some(kind), assembly, path: path.into(), program };
    Ok(Identified { subject, found, title: text::label(&paths::stem(path)), built_in: None })
}

fn power_on(identified: Identified, options: &Options, seed: u64) -> Result<Launched> {
    let Identified { subject, mut found, title, built_in } = identified;
    let (host, name) = (&found.host, &found.name);
    let is_file = found.kind.is_some();
    let start_from = options.loading.start_from.as_ref();
    let state = start_from.map(|path| StateFile::read(host, path)).transpose()?;
    let subject = state.map_or(subject, |state| Subject::State(Box::new(state)));
    let is_command = matches!(subject, Subject::Disk(OnDisk::Command(_) | OnDisk::Program { .. }));
    ensure!(
        is_command || options.loading.args.is_none(),
        "{name} is not run as a CP/M program, so --args cannot apply"
    );
    let media = &options.media;
    let mut config = config(&subject, options, is_file).context(name.clone())?;
    let subject = if config.model.has_disks() { basic::on_disk_model(subject) } else { subject };
    let firmware = basic::firmware(&subject, options).context(name.clone())?;
    // A state has disks of its own. One that is given again stays tied to its file.
    let is_state = matches!(subject, Subject::State(_));
    let takes_disks = if is_state { !media.disks.is_empty() } else { config.model.has_disks() };
    let disks =
        takes_disks.then(|| Disks::open(host, &subject, config, name, options)).transpose()?;
    if let Some(disks) = disks.as_ref().filter(|_| !is_state) {
        config.model = disks.choose_model()?.unwrap_or(config.model);
    }
    let mut machine = Machine::new(config, seed);
    blank_screen(&mut machine);
    roms::fit(host, &mut machine, firmware, options)?;
    accessories::fit(&mut machine, options, seed);
    tape::insert_given(host, &mut machine, media)?;
    if let Some(path) = &options.loading.symbols {
        found.assembly = Some(source::assemble(host, path, &options.assembler)?);
    }
    let symbols = match &found.assembly {
        Some(assembly) => Symbols::new(assembly.symbols()),
        None => built_in.map(BuiltIn::symbols).unwrap_or_default(),
    };
    let presentation = Presentation {
        title,
        built_in,
        phosphor: options.phosphor.unwrap_or_default(),
        real_time: options.loading.real_time,
    };
    let mut session = Session::new(machine, symbols, presentation);
    session.planned_poke = options.deal.plan(built_in, seed)?;
    session.listeners.attach(DiskKeeper::new(host));
    session.listeners.attach(TapeKeeper::new(host, media.tape.as_deref(), media.read_only));
    let disk_loader = disks.map(|disks| disks.insert(&mut session)).transpose()?.flatten();
    session.loader = match subject {
        Subject::Disk(_) => disk_loader,
        Subject::State(state) if start_from.is_some() => {
            rerun::resume(&mut session, *state, &found).context(name.clone())?;
            None
        }
        Subject::State(state) => {
            session.adopt(*state)?;
            None
        }
        subject => {
            let leads_to_run = basic::leads_to_run(&subject, firmware, options);
            cue(host, subject, session.machine_mut(), name, built_in, firmware, options)
                .context(name.clone())?
                .map(|loader| if leads_to_run { loader.leading_to_run() } else { loader })
        }
    };
    Ok(Launched { session, found })
}

fn config(subject: &Subject, options: &Options, is_file: bool) -> Result<Config> {
    let Options { hardware, media, .. } = options;
    let usual = || hardware.config(subject.needs(), media, is_file);
    let mut config = match subject {
        Subject::State(state) => hardware.config_of_state(state.machine.model(), media),
        // Many a program needs a disk only for its scores, so it may be tried without one.
        Subject::Basic(program) if program.wants_disk => {
            hardware.config(Needs::Disks, media, is_file).or_else(|_| usual())
        }
        _ => usual(),
    }?;
    if config.video == Video::OnDemand && basic::needs_premium(subject, options) {
        config.video = Video::Premium;
    }
    Ok(config)
}

/// A script that starts at power-on must not find its text in the noise of the screen's RAM.
fn blank_screen(machine: &mut Machine) {
    machine.poke(VIDEO_RAM, &[b' '; 0x800]);
}

/// Gets a subject that is on no disk ready, and says how to load it unless it is entered already.
fn cue(
    host: &Host,
    subject: Subject,
    machine: &mut Machine,
    name: &str,
    built_in: Option<&BuiltIn>,
    firmware: Firmware,
    options: &Options,
) -> Result<Option<Loader>> {
    let media = &options.media;
    let (command, target) = match subject {
        Subject::Prompt(_) | Subject::Disk(_) | Subject::State(_) => return Ok(None),
        Subject::Called(program) if !machine.model().has_disks() => {
            program.ensure_fits(machine)?;
            (None, LoadTarget::Call(program))
        }
        Subject::Direct(program) | Subject::Called(program) => {
            direct::enter(machine, &program)?;
            return Ok(None);
        }
        Subject::Basic(program) => (None, program.cue(host, machine, options)?),
        Subject::Tape(tape) => {
            ensure!(media.tape.is_none(), "the deck holds one tape, so --tape cannot apply");
            (Some("load".into()), tape::cue(host, machine, tape, name, firmware, media)?)
        }
        Subject::Pak { image, program } => {
            let socket = roms::socket_for(built_in.and_then(BuiltIn::pak), media)?;
            roms::fit_subject_pak(machine, socket, &image, options)?;
            let first_jump = || Program::starting_at(packaging::PAK_WINDOW, image[..3].to_vec());
            let target = LoadTarget::Entry(program.unwrap_or_else(first_jump));
            (Some(format!("pak {}", socket.get())), target)
        }
    };
    Ok(Some(Loader::new(host, name, command.as_deref(), target)))
}
