//! The script language: reading its steps, performing them, and writing a session down as a replay.

mod parser;
mod recording;
mod replay;
mod run;
mod step;
mod words;

use std::path::Path;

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

pub struct Script {
    /// What messages call it.
    pub name: String,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub step: Step,
}

/// Reads one step that stands alone, unless the line is blank.
pub fn parse_step(host: &Host, line: &str, symbols: &Symbols) -> Result<Option<Step>> {
    parser::Parser::new(host, Path::new(""), symbols).step(line)
}

impl Script {
    /// Reads every step, or reports each line that is wrong. Paths are relative to `folder`.
    pub fn parse(
        host: &Host,
        name: &str,
        text: &str,
        folder: &Path,
        symbols: &Symbols,
    ) -> Result<Self> {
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
        Ok(Self { name: name.into(), lines })
    }
}
