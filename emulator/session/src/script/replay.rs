//! The `.replay` format: an optional `version` line, one or more `run` lines, then steps.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::ScriptText;
use super::words::Words;
use crate::formats::Edition;
use crate::host::{Host, number, paths};

/// The version that this release writes.
pub const VERSION: u64 = 2;

const MOST_RUNS: usize = 1000;
const LONGEST_RUN_LINE: usize = 8192;

pub struct Replay {
    /// The firmware that its `version` line asks for.
    pub edition: Edition,
    pub runs: Vec<RunLine>,
    /// The heading is blanked, so that line numbers hold.
    pub steps: ScriptText,
}

pub struct RunLine {
    pub number: usize,
    /// As a shell would split them, starting with `run`.
    pub words: Vec<String>,
}

impl Replay {
    /// Whether a file is named as a replay.
    pub fn is_at(path: &Path) -> bool {
        paths::extension(path) == "replay"
    }

    pub fn read(host: &Host, path: &Path) -> Result<Self> {
        let (name, text) = (path.display().to_string(), host.read_text(path)?);
        let mut runs = Vec::new();
        let (mut heading, mut edition) = (0, Edition::Current);
        for (number, line) in (1..).zip(text.lines()) {
            let place = || format!("{name}:{number}");
            let mut words = Words::new(line);
            if words.skip("version") {
                edition = edition_of_version(&mut words).with_context(place)?;
            } else if words.skip("run") {
                ensure!(
                    runs.len() < MOST_RUNS,
                    "{}: there are over {MOST_RUNS} `run` lines",
                    place()
                );
                runs.push(RunLine { number, words: split(line).with_context(place)? });
            } else if !words.are_done() {
                break;
            }
            heading = number;
        }
        ensure!(!runs.is_empty(), "{name}:{}: a replay starts with a `run` line", heading + 1);
        let lines = text.split_inclusive('\n').enumerate();
        let text = lines.map(|(at, line)| if at < heading { "\n" } else { line }).collect();
        let folder = path.parent().unwrap_or(Path::new("")).into();
        Ok(Self { edition, runs, steps: ScriptText { name, text, folder } })
    }
}

fn edition_of_version(words: &mut Words) -> Result<Edition> {
    let version = number::whole(&words.word("a version number")?)?;
    ensure!(
        (1..=VERSION).contains(&version),
        "this is a version {version} replay, and this flipbee reads up to version {VERSION}"
    );
    words.end()?;
    Ok(if version == 1 { Edition::ReplayVersion1 } else { Edition::Current })
}

/// The names of options may be in any letter case, as steps may.
fn split(line: &str) -> Result<Vec<String>> {
    ensure!(line.len() <= LONGEST_RUN_LINE, "the line is over {LONGEST_RUN_LINE} bytes long");
    let mut words =
        shlex::split(&with_forward_slashes(line)).context("a closing quote is missing")?;
    for option in words.iter_mut().take_while(|word| *word != "--") {
        if option.starts_with("--") {
            let name_end = option.find('=').unwrap_or(option.len());
            option[..name_end].make_ascii_lowercase();
        }
    }
    Ok(words)
}

/// A backslash that has nothing to escape parts folders, as on Windows.
fn with_forward_slashes(line: &str) -> String {
    let mut characters = line.chars().peekable();
    let mut changed = String::new();
    while let Some(character) = characters.next() {
        if character != '\\' {
            changed.push(character);
        } else if let Some(escaped) = characters.next_if(|next| " \"'#$&();`\\".contains(*next)) {
            changed.extend([character, escaped]);
        } else {
            changed.push('/');
        }
    }
    changed
}
