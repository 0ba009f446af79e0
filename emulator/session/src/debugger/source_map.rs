//! What the sources say about addresses: their labels, and the lines that they came from.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use flipbee_asm::Assembly;
use flipbee_core::Machine;
use flipbee_roms::{BOOT, Image};

use crate::formats::program::{self, Symbols};
use crate::formats::{firmware, source};
use crate::host::text;

/// The furthest apart that two variables can be for the bytes between to belong to the first.
const LARGEST_VARIABLE: u16 = 0x800;

/// One assembled program.
pub struct Source {
    assembly: Assembly,
    symbols: Symbols,
    labels: BTreeMap<u16, String>,
    texts: BTreeMap<PathBuf, Vec<String>>,
}

/// A line of source.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    source: &'a Source,
    file: &'a Path,
    /// Counted from 1.
    pub number: usize,
}

pub struct Symbol<'a> {
    pub name: &'a str,
    pub value: u16,
    /// Whether it marks a place, rather than naming a constant.
    pub is_label: bool,
}

type Unassembled = LazyCell<Option<Source>, Box<dyn FnOnce() -> Option<Source>>>;

pub struct SourceMap {
    program: Option<Source>,
    /// Each is assembled when first needed.
    firmware: Vec<(&'static Image, Unassembled)>,
}

impl Source {
    pub fn new(assembly: Assembly) -> Self {
        let shown = |line: String| text::printable(&line.replace('\t', "        "));
        let texts: BTreeMap<_, Vec<String>> = assembly
            .texts()
            .map(|(file, lines)| (file.to_owned(), lines.map(shown).collect()))
            .collect();
        // Of several labels at one address, the last in this order is shown. One that stands alone
        // on its line may only mark the end of what came before.
        let with_statement: BTreeSet<_> =
            texts.values().flatten().filter_map(|line| label_of_statement(line)).collect();
        let mut labels: Vec<_> = assembly.labels().collect();
        labels.sort_by_key(|(name, _)| {
            (!name.contains('.'), with_statement.contains(name), !name.ends_with("_end"))
        });
        let labels = labels.into_iter().map(|(name, address)| (address, name.into())).collect();
        Self { symbols: Symbols::new(assembly.symbols()), labels, texts, assembly }
    }

    pub fn built_in(image: &Image) -> Result<Self> {
        Ok(Self::new(source::assemble_built_in(image)?))
    }

    fn listed_symbols(&self) -> Vec<Symbol<'_>> {
        let labels: BTreeSet<_> = self.assembly.labels().map(|(name, _)| name).collect();
        let symbol = |(name, value)| Symbol { name, value, is_label: labels.contains(name) };
        self.assembly.symbols().map(symbol).collect()
    }

    fn label(&self, address: u16) -> Option<(&str, u16)> {
        let (&start, name) = self.labels.range(..=address).next_back()?;
        let is_code = |address| self.assembly.source_line(address).is_some();
        let next = self.labels.range(address..).next();
        let belongs = if is_code(start) || is_code(address) {
            is_code(start) && is_code(address)
        } else {
            address - start <= 1
                || next.is_some_and(|(&next, _)| !is_code(next) && next - start <= LARGEST_VARIABLE)
        };
        belongs.then_some((name, address - start))
    }
}

impl SourceMap {
    pub fn new(program: Option<Source>, machine: &Machine) -> Self {
        // The user's own ROM is not described by our source. Only a ROM that stays in view can be
        // checked, and a banked model's does not.
        let is_rom_in_view = |image| !machine.model().has_disks() || std::ptr::eq(image, &BOOT);
        let is_fitted =
            |image: &Image| program::holds(machine, image.origin(), &image.bytes()[..256]);
        let firmware = (firmware::images_for(machine.config()).into_iter())
            .filter(|&image| !is_rom_in_view(image) || is_fitted(image))
            .map(|image| (image, Unassembled::new(Box::new(|| Source::built_in(image).ok()))))
            .collect();
        Self { program, firmware }
    }

    /// The program's own names come before the firmware's.
    pub fn symbol(&self, name: &str, session_symbols: &Symbols) -> Result<u16> {
        let own = self.program.as_ref().map_or(session_symbols, |program| &program.symbols);
        let firmware = self.firmware.iter().flat_map(|(image, _)| image.symbols());
        let in_firmware = || firmware.clone().find(|(known, _)| known.eq_ignore_ascii_case(name));
        own.get(name).or_else(|| in_firmware().map(|&(_, value)| value)).with_context(|| {
            let names = own.iter().map(|(name, _)| name).chain(firmware.clone().map(|row| row.0));
            format!("`{name}` is neither a register nor a symbol{}", text::suggestion(name, names))
        })
    }

    pub fn program_symbols<'a>(&'a self, session_symbols: &'a Symbols) -> Vec<Symbol<'a>> {
        match &self.program {
            Some(program) => program.listed_symbols(),
            None => session_symbols
                .iter()
                .map(|(name, value)| Symbol { name, value, is_label: false })
                .collect(),
        }
    }

    /// The symbols of each piece of firmware that may run, with the path of its main source file.
    pub fn firmware_symbols(&self) -> impl Iterator<Item = (&str, Vec<Symbol<'_>>)> {
        (self.firmware.iter())
            .filter_map(|(image, source)| Some((image.source(), source.as_ref()?.listed_symbols())))
    }

    /// The label at or before the address, and how far before.
    pub fn label(&self, address: u16, machine: &Machine) -> Option<(&str, u16)> {
        self.sources_at(address, machine).find_map(|source| source.label(address))
    }

    pub fn line(&self, address: u16, machine: &Machine) -> Option<Line<'_>> {
        self.sources_at(address, machine).find_map(|source| {
            let found = source.assembly.source_line(address)?;
            Some(Line { source, file: found.file, number: found.line })
        })
    }

    /// A line of the file whose path ends in `name`.
    pub fn find(&self, name: &Path, number: usize) -> Result<Line<'_>> {
        for source in self.sources() {
            let mut files = source.texts.keys().filter(|file| file.ends_with(name));
            let exact = source.texts.get_key_value(name).map(|(file, _)| file);
            match (exact, files.next(), files.next()) {
                (Some(file), ..) | (_, Some(file), None) => {
                    return Ok(Line { source, file, number });
                }
                (_, Some(one), Some(other)) => {
                    bail!("{} may be {} or {}", name.display(), one.display(), other.display())
                }
                _ => {}
            }
        }
        let names = self.sources().flat_map(|source| source.texts.keys());
        let names = names.filter_map(|file| file.file_name()?.to_str());
        let hint = text::suggestion(&name.to_string_lossy(), names);
        bail!("no source file is called {}{hint}", name.display())
    }

    fn sources(&self) -> impl Iterator<Item = &Source> {
        self.program.iter().chain(self.firmware.iter().filter_map(|(_, source)| source.as_ref()))
    }

    /// Firmware counts only where memory holds it, as a program may have taken its place.
    fn sources_at(&self, address: u16, machine: &Machine) -> impl Iterator<Item = &Source> {
        const ENOUGH: usize = 6;
        let is_there = move |image: &Image| {
            firmware::parts(image).any(|(start, bytes)| {
                let at = usize::from(address.wrapping_sub(start));
                let holds = |part: Range<usize>| {
                    program::holds(machine, start + part.start as u16, &bytes[part])
                };
                at < bytes.len()
                    && (holds(at..bytes.len().min(at + ENOUGH))
                        || at >= ENOUGH && holds(at - ENOUGH..at))
            })
        };
        let firmware = self.firmware.iter().filter(move |(image, _)| is_there(image));
        self.program.iter().chain(firmware.filter_map(|(_, source)| source.as_ref()))
    }
}

/// The first word of a line, if more than a comment follows it.
fn label_of_statement(line: &str) -> Option<&str> {
    let (label, rest) = line.split(';').next()?.split_once([':', ' '])?;
    (!rest.trim().is_empty()).then_some(label)
}

impl<'a> Line<'a> {
    pub fn file(self) -> &'a Path {
        self.file
    }

    /// Every line of its file.
    pub fn all(self) -> &'a [String] {
        self.source.texts.get(self.file).map_or(&[], Vec::as_slice)
    }

    pub fn text(self) -> &'a str {
        self.all().get(self.number.wrapping_sub(1)).map_or("", |text| text.trim())
    }

    /// Where the code of this line starts, or that of the next line that has any.
    pub fn address(self) -> Result<u16> {
        let later = self.source.assembly.source_lines();
        let later = later.filter(|line| line.file == self.file && line.line >= self.number);
        let first = later.min_by_key(|line| line.line);
        first.map(|line| line.address).with_context(|| format!("no code follows {self}"))
    }
}

/// The file is named without its folder, unless another has the same name.
impl std::fmt::Display for Line<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = Path::new(self.file.file_name().unwrap_or_default());
        let is_shared = self.source.texts.keys().filter(|file| file.ends_with(name)).count() > 1;
        let shown = if is_shared { self.file } else { name };
        write!(out, "{}:{}", text::printable(&shown.to_string_lossy()), self.number)
    }
}
