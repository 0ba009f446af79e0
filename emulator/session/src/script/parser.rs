//! Reads one step from one line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use flipbee_core::{DeckButton, Key, Keystroke, Stick};

use super::words::{Words, quote};
use super::{Awaited, BytesAt, Expectation, Span, Step, Tone};
use crate::formats::program::Symbols;
use crate::host::{Host, number};
use crate::live::probe::expression::Register;
use crate::live::{Edge, Input, MemoryView, keystrokes};

const USUAL_TIME_LIMIT: Span = Span::Seconds(10.0);

pub const STEPS: &[&str] = &[
    "wait",
    "press",
    "hold",
    "release",
    "type",
    "paste",
    "joystick",
    "reset",
    "tape",
    "poke",
    "trace",
    "timer",
    "clear",
    "expect",
    "print",
    "screenshot",
    "gif",
    "save",
    "load",
    "rewind",
    "coach",
];

const EXPECTED: &[&str] = &[
    "text", "no", "memory", "screen", "register", "timer", "tone", "sound", "silence", "printed",
    "frame", "trace", "checksum",
];

/// What the step `print` can show. The debugger takes `print timer` for a symbol of the program.
pub const PRINTED: &[&str] = &["screen", "memory", "checksum", "coach"];

pub struct Parser<'a> {
    host: &'a Host,
    folder: &'a Path,
    symbols: &'a Symbols,
    is_tracing: bool,
}

impl<'a> Parser<'a> {
    pub fn new(host: &'a Host, folder: &'a Path, symbols: &'a Symbols) -> Self {
        Self { host, folder, symbols, is_tracing: false }
    }

    /// The step on a line, unless it is blank.
    pub fn step(&mut self, line: &str) -> Result<Option<Step>> {
        let words = &mut Words::new(line);
        if words.are_done() {
            return Ok(None);
        }
        ensure!(!words.skip("run"), "a `run` line belongs at the top of a replay, before any step");
        let step = match words.choose(STEPS)? {
            "wait" => self.wait(words)?,
            "press" => Step::Type(vec![Keystroke { key: key(words)?, shift: false, ctrl: false }]),
            "hold" => Step::Input(edge(words, Edge::Down)?),
            "release" => Step::Input(edge(words, Edge::Up)?),
            "type" => Step::Type(words.string()?.chars().map(keystroke).collect::<Result<_>>()?),
            "paste" if words.skip("file") => {
                let path = self.path(words)?;
                let strokes = keystrokes(&self.host.read_text(&path)?);
                Step::Paste(strokes.with_context(|| path.display().to_string())?)
            }
            "paste" => Step::Paste(keystrokes(&words.string()?)?),
            "joystick" => Step::Push(stick(words)?),
            "reset" => Step::Input(Input::Reset),
            "tape" => {
                Step::Input(Input::Deck(match words.choose(&["play", "stop", "rewind"])? {
                    "play" => DeckButton::Play,
                    "stop" => DeckButton::Stop,
                    _ => DeckButton::Rewind,
                }))
            }
            "poke" => {
                let BytesAt { address, bytes, .. } = self.bytes_at(MemoryView::Cpu, words)?;
                Step::Poke { address, bytes }
            }
            "trace" => {
                words.choose(&["start"])?;
                self.is_tracing = true;
                Step::StartTrace
            }
            "timer" => words.choose(&["start"]).map(|_| Step::StartTimer)?,
            "clear" => words.choose(&["sound"]).map(|_| Step::ClearSound)?,
            "expect" => Step::Expect(self.expectation(words)?),
            "print" => self.print(words)?,
            "gif" => match words.choose(&["start", "stop"])? {
                "start" => Step::StartGif(self.path(words)?),
                _ => Step::StopGif,
            },
            "save" => Step::SaveState(words.choose(&["state"]).and_then(|_| self.path(words))?),
            "load" => Step::LoadState(words.choose(&["state"]).and_then(|_| self.path(words))?),
            "coach" => words.choose(&["demo"]).map(|_| Step::Demonstrate)?,
            "rewind" => Step::Rewind(span(words)?),
            _ => Step::Screenshot { path: self.path(words)?, raw: words.skip("raw") },
        };
        words.end()?;
        Ok(Some(step))
    }

    fn wait(&self, words: &mut Words) -> Result<Step> {
        if !words.is_name_next() {
            return Ok(Step::Wait(span(words)?));
        }
        let awaited = match words.choose(&["text", "until", "return", "memory", "screen"])? {
            "text" => Awaited::Text(sought_text(words)?),
            "until" => Awaited::Address(self.address(words)?),
            "return" => Awaited::Return,
            "memory" => Awaited::Memory(self.bytes_at(MemoryView::Cpu, words)?),
            _ => {
                words.choose(&["memory"])?;
                Awaited::Memory(self.bytes_at(MemoryView::Screen, words)?)
            }
        };
        let within = if words.skip("within") { span(words)? } else { USUAL_TIME_LIMIT };
        Ok(Step::WaitFor { awaited, within })
    }

    fn expectation(&mut self, words: &mut Words) -> Result<Expectation> {
        Ok(match words.choose(EXPECTED)? {
            "text" => Expectation::Text(sought_text(words)?),
            "printed" => Expectation::Printed(sought_text(words)?),
            "no" => {
                words.choose(&["text"])?;
                Expectation::NoText(sought_text(words)?)
            }
            "memory" => Expectation::Memory(self.bytes_at(MemoryView::Cpu, words)?),
            "screen" => match words.choose(&["memory", "checksum"])? {
                "memory" => Expectation::Memory(self.bytes_at(MemoryView::Screen, words)?),
                _ => Expectation::ScreenChecksum(checksum(words)?),
            },
            "register" => self.register(words)?,
            "timer" => {
                ensure!(
                    words.skip("at") && words.skip("most"),
                    "expected `at most` and a time, as in `expect timer at most 500 T`"
                );
                Expectation::TimerAtMost(span(words)?)
            }
            "tone" => Expectation::Tone(tone(words)?),
            "sound" => {
                let mut sounds = Vec::new();
                while sounds.is_empty() || words.skip("then") {
                    sounds.push(if words.skip("click") { None } else { Some(tone(words)?) });
                }
                Expectation::Sounds(sounds)
            }
            "silence" => Expectation::Sounds(Vec::new()),
            "checksum" => Expectation::Checksum(checksum(words)?),
            "trace" => {
                ensure!(
                    std::mem::take(&mut self.is_tracing),
                    "each `expect trace` needs a `trace start` before it"
                );
                Expectation::Trace(self.path(words)?)
            }
            _ => Expectation::Frame(self.path(words)?),
        })
    }

    fn register(&self, words: &mut Words) -> Result<Expectation> {
        let name = words.word("a register, such as A or HL")?.to_uppercase();
        let register = Register::named(&name).with_context(|| {
            format!("`{name}` is not a register such as A, HL, HL' or IXH, or a flag such as ZF")
        })?;
        let word = words.word("the value that it should hold")?;
        let size = self.symbols.address(word.strip_prefix('-').unwrap_or(&word))?;
        let largest = u16::MAX >> (u16::BITS - register.bits());
        let is_negative = word.starts_with('-') && size <= largest / 2 + 1;
        let value = if is_negative { size.wrapping_neg() & largest } else { size };
        ensure!(is_negative || !word.starts_with('-'), "`{word}` does not fit in {name}");
        ensure!(value <= largest, "`{word}` does not fit in {name}, which holds at most {largest}");
        Ok(Expectation::Register { name, register, value })
    }

    fn print(&self, words: &mut Words) -> Result<Step> {
        let view = match words.choose(&[PRINTED, &["timer"]].concat())? {
            "coach" => return Ok(Step::PrintCoach),
            "checksum" => return Ok(Step::PrintChecksum),
            "timer" => return Ok(Step::PrintTimer),
            "memory" => MemoryView::Cpu,
            _ if words.are_done() => return Ok(Step::PrintScreen),
            _ => match words.choose(&["memory", "checksum"])? {
                "memory" => MemoryView::Screen,
                _ => return Ok(Step::PrintScreenChecksum),
            },
        };
        let address = self.address(words)?;
        let count = words.word("a count of bytes")?;
        let count = number::parse(&count).with_context(|| format!("`{count}` is not a count"))?;
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        ensure_in_view(view, address, count)?;
        Ok(Step::PrintMemory { view, address, count })
    }

    fn address(&self, words: &mut Words) -> Result<u16> {
        self.symbols.address(&words.word("an address")?)
    }

    fn bytes_at(&self, view: MemoryView, words: &mut Words) -> Result<BytesAt> {
        let address = self.address(words)?;
        let is_limit = |mut ahead: Words| ahead.skip("within") && !ahead.are_done();
        let mut bytes = Vec::new();
        while bytes.is_empty() || !words.are_done() && !is_limit(*words) {
            let word = words.word("at least one byte")?;
            let value = number::parse(&word).or_else(|| self.symbols.get(&word).map(u64::from));
            let byte = value.and_then(|value| u8::try_from(value).ok());
            bytes.push(byte.with_context(|| format!("`{word}` is not a byte such as 62 or 3Eh"))?);
            ensure_in_view(view, address, bytes.len())?;
        }
        Ok(BytesAt { view, address, bytes })
    }

    fn path(&self, words: &mut Words) -> Result<PathBuf> {
        Ok(self.folder.join(words.word("a file name")?))
    }
}

fn ensure_in_view(view: MemoryView, address: u16, count: usize) -> Result<()> {
    match view {
        _ if view.has(address, count) => Ok(()),
        MemoryView::Cpu => bail!("{count} bytes from {address:04X}h run past the end of memory"),
        MemoryView::Screen => bail!("the screen's RAM has only the addresses F000h to F7FFh"),
    }
}

fn tone(words: &mut Words) -> Result<Tone> {
    let hz = number::amount(&words.word("a pitch, such as 440 Hz")?)?;
    words.choose(&["Hz"])?;
    Ok(Tone { hz, length: words.skip("for").then(|| span(words)).transpose()? })
}

fn checksum(words: &mut Words) -> Result<u32> {
    let checksum = number::whole(&words.word("a checksum, such as 0x1234ABCD")?)?;
    checksum.try_into().ok().context("a checksum is at most 0xFFFFFFFF")
}

fn sought_text(words: &mut Words) -> Result<String> {
    let text = words.string()?;
    ensure!(!text.is_empty(), "the text is empty, so there is nothing to look for");
    Ok(text)
}

/// Reads `1.5 s` or `1.5s`.
fn span(words: &mut Words) -> Result<Span> {
    const UNITS: &[&str] = &["frames", "frame", "seconds", "second", "s", "ms", "T"];
    let word = words.word("a time, such as 1.5 s or 20 frames")?;
    let digits = word.trim_end_matches(char::is_alphabetic);
    let (amount, unit) = if number::amount(&word).is_err() && number::amount(digits).is_ok() {
        (digits, Words::new(&word[digits.len()..]).choose(UNITS))
    } else {
        let has_unit = number::amount(&word).is_err() || !words.are_done();
        ensure!(has_unit, "the time `{word}` needs a unit: s, ms, frames or T");
        (word.as_str(), words.choose(UNITS))
    };
    let amount = number::amount(amount)?;
    let span = match unit? {
        "frames" | "frame" => Span::Frames(amount),
        "ms" => Span::Seconds(amount / 1000.0),
        "T" => Span::TStates(amount as u64),
        _ => Span::Seconds(amount),
    };
    span.checked()
}

fn key(words: &mut Words) -> Result<Key> {
    let name = words.word("a key, such as W or RETURN")?;
    name.parse::<Key>().or_else(|error| match name.parse().ok().and_then(Keystroke::for_char) {
        Some(stroke) => bail!(
            "{error}; use `type {}`, which holds SHIFT and presses {}",
            quote(&name),
            stroke.key
        ),
        None => Err(error.into()),
    })
}

fn edge(words: &mut Words, edge: Edge) -> Result<Input> {
    Ok(if words.skip("joystick") {
        Input::Stick(stick(words)?, edge)
    } else {
        Input::Key(key(words)?, edge)
    })
}

fn stick(words: &mut Words) -> Result<Stick> {
    Ok(match words.choose(&["up", "down", "left", "right", "fire"])? {
        "up" => Stick::Up,
        "down" => Stick::Down,
        "left" => Stick::Left,
        "right" => Stick::Right,
        _ => Stick::Fire,
    })
}

fn keystroke(character: char) -> Result<Keystroke> {
    Keystroke::for_char(character).with_context(|| format!("no key types {character:?}"))
}
