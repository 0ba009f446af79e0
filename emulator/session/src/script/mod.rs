//! The script language: reading its steps, performing them, and writing a session down as a replay.

mod parser;
mod recording;
mod replay;
mod run;
mod step;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
pub use parser::{PRINTED, STEPS};
pub use recording::ReplayWriter;
pub use replay::Replay;
pub use run::{Flow, Goldens, Run};
use step::{Awaited, BytesAt, Expectation, Tone};
pub use step::{Span, Step};
pub use words::quote;

use crate::formats::program::Symbols;
use crate::host::Host;

/// Past this many, the file is probably no script at all.
const MOST_ERRORS: usize = 10;

/// The steps of a script or a replay. They can be parsed once the program's symbols are known.
#[derive(Default)]
pub struct ScriptText {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// What its paths are relative to.
    pub folder: PathBuf,
}

pub struct Script {
    name: String,
    lines: Vec<Line>,
}

struct Line {
    /// Counted from 1.
    number: usize,
    step: Step,
}

/// Reads one step that stands alone, unless the line is blank.
pub fn parse_step(host: &Host, line: &str, symbols: &Symbols) -> Result<Option<Step>> {
    parser::Parser::new(host, Path::new(""), symbols).step(line)
}

impl ScriptText {
    /// Reads every step, or reports each line that is wrong.
    pub fn parse(&self, host: &Host, symbols: &Symbols) -> Result<Script> {
        let Self { name, text, folder } = self;
        let (mut lines, mut errors) = (Vec::new(), Vec::new());
        let mut parser = parser::Parser::new(host, folder, symbols);
        for (number, line) in (1..).zip(text.lines()) {
            match parser.step(line) {
                Ok(step) => lines.extend(step.map(|step| Line { number, step })),
                Err(error) => errors.push(format!("{name}:{number}: {error:#}")),
            }
            if errors.len() == MOST_ERRORS {
                break;
            }
        }
        if !errors.is_empty() {
            bail!(errors.join("\nerror: "));
        }
        Ok(Script { name: name.into(), lines })
    }
}
