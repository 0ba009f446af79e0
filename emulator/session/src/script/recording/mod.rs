//! Writes what the player does as a replay.

mod behaviour;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use flipbee_core::{Cycle, DeckButton, Machine, Socket};

use super::replay::VERSION;
use super::words::quote;
use super::{Run, ScriptText};
use crate::formats::program::Symbols;
use crate::formats::state_file::{Details, StateFile};
use crate::host::{Host, SIZE_LIMIT, number, paths};
use crate::launch::{AuthoredRun, Rerun};
use crate::live::{Change, Edge, Input, JournalEntry, Session, checksum};

/// Rows of a screen that the replay checks in words, for its reader's sake.
const ROWS_EXPECTED: usize = 3;

type Entries = [(Cycle, JournalEntry)];

pub struct ReplayWriter {
    host: Host,
    path: PathBuf,
    /// With none, the replay starts from a state alone.
    rerun: Option<Rerun>,
}

impl ReplayWriter {
    pub fn start(
        host: &Host,
        session: &mut Session,
        path: &Path,
        rerun: Option<Rerun>,
    ) -> Result<Self> {
        // Better to hear now that the file cannot be written than after an hour's play.
        host.create(path)?;
        session.keep_journal();
        Ok(Self { host: host.clone(), path: path.into(), rerun })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the replay, and the states that it needs beside it.
    pub fn finish(self, session: &mut Session) -> Result<()> {
        let Some(journal) = session.end_journal() else { return Ok(()) };
        let Some(start) = journal.start() else { return Ok(()) };
        let (entries, machine) = (journal.entries(), session.machine());
        let body = match &self.rerun {
            Some(Rerun::Authored(run)) => self.as_test(run, start, entries, machine)?,
            Some(Rerun::BuiltIn(words)) if !journal.may_involve_firmware() => {
                format!("run {words}\n\n{}", self.exact_steps(start, entries, machine)?)
            }
            _ => self.as_frozen(start, entries, machine)?,
        };
        let text = format!("version {VERSION}\n{body}");
        let (name, megabytes) = (self.path.display(), SIZE_LIMIT >> 20);
        ensure!(text.len() as u64 <= SIZE_LIMIT, "cannot write {name}: it is over {megabytes} MB");
        self.host.write(&self.path, text.as_bytes())
    }

    /// Files and firmware may change before the replay is played, but a state holds its own.
    fn as_frozen(&self, start: &StateFile, entries: &Entries, end: &Machine) -> Result<String> {
        let state = self.write_first_state(start)?;
        Ok(format!("run {state}\n\n{}", self.exact_steps(start, entries, end)?))
    }

    /// A replay that reads the user's file again, and checks how the program behaves.
    fn as_test(
        &self,
        run: &AuthoredRun,
        start: &StateFile,
        entries: &Entries,
        end: &Machine,
    ) -> Result<String> {
        let name = self.path.display();
        let mut machine = Machine::from(&start.machine);
        if !run.program.is_about_to_run(&machine) {
            self.host.note(format!(
                "the program had not been loaded when the recording began, so {name} replays a \
                 saved machine and will not notice changes to your file"
            ));
            return self.as_frozen(start, entries, end);
        }
        let changes: Vec<_> = (entries.iter())
            .map_while(|(at, entry)| match entry {
                JournalEntry::Change(change) => Some((*at, change)),
                JournalEntry::Jump(_) => None,
            })
            .collect();
        let after_jump = &entries[changes.len()..];
        let last_change = changes.last().map_or(machine.now(), |&(at, _)| at);
        let until = if after_jump.is_empty() { end.now() } else { last_change };
        let (mut steps, mut clock) = (String::new(), Clock::of(start));
        for (at, lines) in behaviour::steps_with_checks(machine.clone(), &changes, until)? {
            steps += &(clock.wait(at) + &lines);
        }
        let how = match &run.direct {
            Some((words, machine)) if self.passes_without_firmware(machine, &steps) => {
                words.clone()
            }
            _ => {
                run.program.erase(&mut machine);
                let details = Details { symbols: Default::default(), ..start.details.clone() };
                let state = StateFile { machine: machine.state(None), details };
                format!("--start-from {}", self.write_first_state(&state)?)
            }
        };
        if !after_jump.is_empty() {
            self.host.note(format!(
                "a state was loaded, or media or registers were changed, while recording; from \
                 its first `load state` on, {name} will not notice changes to your file"
            ));
            steps += &self.exact_steps(start, after_jump, end)?;
        }
        Ok(format!("run {} {how}\n\n{steps}", run.words))
    }

    /// Whether the steps pass on this machine, and also with nothing but HALTs in its ROM.
    fn passes_without_firmware(&self, machine: &Machine, steps: &str) -> bool {
        const HALT: u8 = 0x76;
        let host = self.host.silenced();
        let steps = ScriptText { text: steps.into(), ..ScriptText::default() };
        let passes = |machine: Machine| {
            steps
                .parse(&host, &Symbols::default())
                .and_then(|it| Run::new(&host, Session::bare(machine), Some(it)).complete())
                .is_ok()
        };
        let (socket, size) = if machine.model().has_disks() {
            (Socket::Boot, 0x1000)
        } else {
            (Socket::Basic, 0x4000)
        };
        let mut halting = machine.clone();
        halting.fit_rom(socket, &vec![HALT; size]).is_ok()
            && passes(halting)
            && passes(machine.clone())
    }

    /// The entries as steps, and then a check that the whole machine has come to `end`.
    fn exact_steps(&self, start: &StateFile, entries: &Entries, end: &Machine) -> Result<String> {
        let (mut text, mut clock, mut jumps) = (String::new(), Clock::of(start), 1);
        for (at, entry) in entries {
            match entry {
                JournalEntry::Change(change) => {
                    writeln!(text, "{}{}", clock.wait(*at), words_for(change))?;
                }
                // What happened since the last step has no effect, so there is no wait for it.
                JournalEntry::Jump(state) => {
                    (jumps, clock) = (jumps + 1, Clock::of(state));
                    let name = self.write_state(state, &format!("-{jumps}"))?;
                    writeln!(text, "load state {}", quote(&name))?;
                }
            }
        }
        writeln!(text, "{}", clock.wait(end.now()))?;
        text += &text_checks(&end.screen_text(), "");
        writeln!(text, "expect checksum {:#010X}", checksum(end))?;
        Ok(text)
    }

    /// Returns the word for it in a `run` line.
    fn write_first_state(&self, state: &StateFile) -> Result<String> {
        Ok(shlex::try_quote(&format!("./{}", self.write_state(state, "")?))?.into())
    }

    /// Returns the name of the file.
    fn write_state(&self, state: &StateFile, suffix: &str) -> Result<String> {
        // A `run` line can hold no control code, and takes a backslash for a folder's end.
        let stem = paths::stem(&self.path).replace(|it: char| it.is_control() || it == '\\', "_");
        let name = format!("{stem}{suffix}.replay.state");
        state.write(&self.host, &self.path.with_file_name(&name))?;
        Ok(name)
    }
}

struct Clock {
    now: Cycle,
    cpu_hz: u64,
}

impl Clock {
    fn of(state: &StateFile) -> Self {
        Self { now: state.machine.now(), cpu_hz: state.machine.model().cpu_hz() }
    }

    /// The line, if any, that takes the replay to `moment`. Four decimals name the very T-state.
    fn wait(&mut self, moment: Cycle) -> String {
        match moment - std::mem::replace(&mut self.now, moment) {
            0 => String::new(),
            t_states => format!("wait {:.4} ms\n", t_states as f64 * 1000.0 / self.cpu_hz as f64),
        }
    }
}

fn words_for(change: &Change) -> String {
    match change {
        Change::Input(input) => words_for_input(*input),
        Change::Poke(address, bytes) => {
            format!("poke {address:#06X} 0x{}", number::hex(bytes).replace(' ', " 0x"))
        }
        Change::Registers(_) => unreachable!("the journal notes this as a jump"),
    }
}

fn words_for_input(input: Input) -> String {
    let verb = |edge| if edge == Edge::Down { "hold" } else { "release" };
    match input {
        Input::Key(key, edge) => format!("{} {key}", verb(edge)),
        Input::Stick(switch, edge) => format!("{} joystick {switch:?}", verb(edge)).to_lowercase(),
        Input::Deck(DeckButton::Play) => "tape play".into(),
        Input::Deck(DeckButton::Stop) => "tape stop".into(),
        Input::Deck(_) => "tape rewind".into(),
        Input::Reset => "reset".into(),
    }
}

/// Checks of the new stretches of plain text with the most letters, from top to bottom.
fn text_checks(screen: &str, earlier_screen: &str) -> String {
    let letters = |text: &str| text.matches(|shown: char| shown.is_ascii_alphanumeric()).count();
    let stretches = screen.split(|shown: char| !shown.is_ascii() || shown == '\n').map(str::trim);
    let mut ranked: Vec<_> = stretches
        .filter(|text| letters(text) > 0 && !earlier_screen.contains(text))
        .enumerate()
        .collect();
    ranked.sort_by_key(|&(_, text)| std::cmp::Reverse(letters(text)));
    ranked.truncate(ROWS_EXPECTED);
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, text)| format!("expect text {}\n", quote(text))).collect()
}
