//! Chooses what to load from a tape, and puts tapes in the deck.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use flipbee_core::Machine;
use flipbee_media::tape::{File, Header, Kind, Recording, Tape};

use super::basic::NEEDS_BASIC;
use super::options::{Media, RomName};
use crate::formats::program::{Program, VIDEO_RAM};
use crate::formats::suitability::LOWEST_LOAD;
use crate::formats::{Firmware, basic_file, tape_file};
use crate::host::Host;
use crate::live::LoadTarget;

const MOST_FAULTS_SHOWN: usize = 5;

/// Puts in the tape that `--tape` names. One that does not exist yet is a blank for SAVE.
pub fn insert_given(host: &Host, machine: &mut Machine, media: &Media) -> Result<()> {
    let Some(path) = &media.tape else { return Ok(()) };
    if host.exists(path) || media.read_only {
        machine.insert_tape(Arc::new(tape_file::open(host, path)?.into_signal()), Duration::ZERO);
    } else {
        tape_file::Form::for_name(path)?;
        host.tell(format!("{} does not exist, so it is a blank tape until SAVE", path.display()));
    }
    Ok(())
}

/// Puts the tape in, and says what LOAD is to bring from it: its first whole program that can run.
pub fn cue(
    host: &Host,
    machine: &mut Machine,
    tape: Tape,
    name: &str,
    firmware: Firmware,
    media: &Media,
) -> Result<LoadTarget> {
    let has_own_rom = media.has_rom(RomName::Basic);
    let has_basic = has_own_rom || firmware == Firmware::Basic;
    let files: Vec<_> = tape.recordings().iter().filter(|it| is_loadable(header_of(it))).collect();
    let needs_basic = |header: &Header| header.kind == Kind::Basic && !has_basic;
    let whole = files.iter().enumerate().filter(|(_, found)| found.is_whole());
    let Some((place, &chosen)) = whole.min_by_key(|(_, found)| {
        let header = header_of(found);
        is_data(header) || needs_basic(header)
    }) else {
        bail!("no copy of a program can be loaded: {}", why_not(&tape));
    };
    let mut file = chosen.file().clone();
    ensure!(!needs_basic(&file.header), NEEDS_BASIC);
    let program = tape_file::as_loaded(&file);
    ensure_room(&file.header.name(), &program, machine, has_own_rom)?;
    if is_data(&file.header) {
        file.header.exec = program.entry;
    }

    let earlier = &files[..place];
    if let Some(basic) = earlier.iter().map(|found| header_of(found)).find(|it| needs_basic(it)) {
        host.tell(format!("{name}: {} is skipped, as {NEEDS_BASIC}", basic.name()));
    }
    for fault in tape.faults().iter().filter(|fault| fault.at() < chosen.start()) {
        host.tell(format!(
            "{name}: {fault}; loading {} from further on, where it is undamaged",
            file.header.name()
        ));
    }
    // After a bad block LOAD looks for the same name again, so it must meet no other damaged file.
    let is_in_the_way = |found: &&Recording| {
        let header = header_of(found);
        needs_basic(header) || !found.is_whole() && header.name() != file.header.name()
    };
    let first = earlier.iter().rposition(is_in_the_way).map(|last| files[last + 1]);
    let (start, ends) = (first.map_or(Duration::ZERO, Recording::start), chosen.end());
    machine.insert_tape(Arc::new(tape.into_signal()), start);
    Ok(LoadTarget::Tape { file, ends })
}

/// What [`cue`] chooses on a machine that has BASIC.
pub fn first_program(tape: &Tape) -> Option<&File> {
    whole_files(tape).min_by_key(|file| is_data(&file.header))
}

/// Whether the monitor would find a program on it.
pub fn has_machine_code(tape: &Tape) -> bool {
    whole_files(tape).any(|file| !is_data(&file.header) && !basic_file::is_basic_on_tape(file))
}

fn whole_files(tape: &Tape) -> impl Iterator<Item = &File> {
    let files = tape.recordings().iter().filter(|found| found.is_whole()).map(Recording::file);
    files.filter(|file| is_loadable(&file.header))
}

fn is_loadable(header: &Header) -> bool {
    header.length > 0 && !matches!(header.kind, Kind::Other(_))
}

fn header_of(recording: &Recording) -> &Header {
    &recording.file().header
}

/// Glyphs, a picture or a table, which is loaded for the sake of a program that follows.
fn is_data(header: &Header) -> bool {
    header.kind == Kind::MachineCode
        && !header.auto_start
        && (header.exec == tape_file::NO_START || header.load >= VIDEO_RAM)
}

fn ensure_room(name: &str, program: &Program, machine: &Machine, has_own_rom: bool) -> Result<()> {
    let (first, last) = (program.origin, program.end() - 1);
    let last_ram = if first >= VIDEO_RAM { u16::MAX } else { machine.config().ram_end() - 1 };
    ensure!(
        last <= last_ram.into(),
        "{name} loads up to {last:04X}H, but RAM ends at {last_ram:04X}H"
    );
    ensure!(
        first >= LOWEST_LOAD || has_own_rom,
        "{name} loads at {first:04X}H, but flipbee's firmware uses the memory below \
         {LOWEST_LOAD:04X}H; give an original ROM with --rom basic=FILE, or take the file out \
         with `flipbee tape extract`"
    );
    Ok(())
}

fn why_not(tape: &Tape) -> String {
    let faults = tape.faults();
    if !faults.is_empty() {
        let mut parts: Vec<_> =
            faults.iter().take(MOST_FAULTS_SHOWN).map(ToString::to_string).collect();
        if faults.len() > MOST_FAULTS_SHOWN {
            parts.push("`flipbee tape list` shows the other faults".into());
        }
        let mut damaged = tape.recordings().iter().filter(|found| !found.is_whole());
        if damaged.next().is_some_and(|found| tape.mend(found).is_some()) {
            parts.push(
                "`flipbee tape convert` can combine the copies into an undamaged .tap".into(),
            );
        }
        return parts.join("; ");
    }
    match tape.recordings().first().map(header_of) {
        Some(header) if header.length == 0 => format!("{} is empty", header.name()),
        Some(header) => {
            let (name, kind) = (header.name(), char::from(header.kind.letter()));
            format!("{name} is a file of type {kind}; `flipbee tape extract` takes it out")
        }
        None => "no file's header block was found".into(),
    }
}
