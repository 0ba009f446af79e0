//! The debugger's commands come from a terminal with line editing, or a pipe.
//!
//! A thread does the reading, so that a window stays alive meanwhile. It reads only when asked to,
//! which leaves Ctrl-C a signal while the machine runs.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Result, ensure};
use flipbee_session::debugger::{Reply, Terminal};
use flipbee_session::host::text;
#[cfg(unix)]
use rustix::termios;
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::{console, signals};

const PROMPT: &str = "(flipbee) ";
/// The end of a text that CP/M stored.
const CTRL_Z: u8 = 0x1A;
const LONGEST_LINE: u64 = 1 << 16;
/// How often a wait for a command looks for a signal.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

pub struct StandardTerminal {
    is_interactive: bool,
    requests: Sender<()>,
    lines: Receiver<String>,
    has_asked: bool,
    #[cfg(unix)]
    modes: Option<termios::Termios>,
}

impl StandardTerminal {
    pub fn open() -> Result<Self> {
        let is_interactive = io::stdin().is_terminal();
        let mut editor = None;
        if is_interactive {
            signals::let_interrupt_break();
            let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
            editor = Some(DefaultEditor::with_config(config)?);
        }
        let ((requests, asked), (sender, lines)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut piped = iter::from_fn(read_piped).flatten();
            let read = |()| editor.as_mut().map_or_else(|| piped.next(), read_edited);
            asked.iter().map_while(read).try_for_each(|line| sender.send(line))
        });
        Ok(Self {
            is_interactive,
            requests,
            lines,
            has_asked: false,
            #[cfg(unix)]
            modes: termios::tcgetattr(io::stdin()).ok(),
        })
    }
}

impl Terminal for StandardTerminal {
    fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    fn read(&mut self, may_wait: bool) -> Result<Reply> {
        if !std::mem::replace(&mut self.has_asked, true) {
            _ = self.requests.send(());
        }
        let line = loop {
            if signals::is_ending() || console::is_reader_gone() {
                return Ok(Reply::End);
            }
            match self.lines.recv_timeout(if may_wait { LOOK_INTERVAL } else { Duration::ZERO }) {
                Err(RecvTimeoutError::Timeout) if may_wait => {}
                line => break line,
            }
        };
        Ok(match line {
            Ok(line) => {
                ensure!(
                    line.len() as u64 <= LONGEST_LINE,
                    "standard input: a command is over {LONGEST_LINE} bytes long"
                );
                self.has_asked = false;
                signals::take_break();
                Reply::Line(line)
            }
            Err(RecvTimeoutError::Timeout) => Reply::NotYet,
            Err(RecvTimeoutError::Disconnected) => Reply::End,
        })
    }

    fn is_interrupted(&self) -> bool {
        signals::take_break() || signals::is_ending()
    }
}

/// The window may be closed while the editor has the terminal in raw mode.
#[cfg(unix)]
impl Drop for StandardTerminal {
    fn drop(&mut self) {
        if let Some(modes) = &self.modes {
            _ = termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, modes);
        }
    }
}

fn read_edited(editor: &mut DefaultEditor) -> Option<String> {
    loop {
        match editor.readline(PROMPT) {
            Err(ReadlineError::Interrupted) => {}
            line => return line.ok(),
        }
    }
}

/// Up to a line feed, which is several lines if they end in a carriage return alone.
fn read_piped() -> Option<Vec<String>> {
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE + 1).read_until(b'\n', &mut line).ok()?;
    (length > 0 && line[0] != CTRL_Z)
        .then(|| text::decode(&line).split_inclusive('\n').map(String::from).collect())
}
