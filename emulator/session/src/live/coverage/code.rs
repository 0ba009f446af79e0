//! The instructions of an assembled program, with the lines that they came from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use flipbee_asm::Assembly;
use flipbee_core::{Config, Machine};
use flipbee_roms::Image;

use crate::formats::catalogue::BUILT_INS;
use crate::formats::{firmware, source};
use crate::host::Host;

/// Where our sources are in flipbee's repository.
const OUR_FOLDER: &str = "roms";
/// So many instructions on each side tell one program from another.
const NEIGHBOURS: usize = 8;
/// So many, spread over the whole program, tell apart two that share a library.
const SAMPLE: usize = 64;

#[derive(Clone, Copy)]
enum Kind {
    /// It may change its own instructions.
    User,
    /// All of it is in memory while it runs.
    Game,
    /// Parts of it may be moved, overwritten or switched out of view.
    Firmware,
}

pub struct Code {
    kind: Kind,
    /// In the order of the source.
    pub instructions: Vec<Instruction>,
    /// The address and index of each.
    by_address: BTreeSet<(u16, usize)>,
}

pub struct Instruction {
    pub address: u16,
    pub bytes: Vec<u8>,
    /// `None` if it is to be left out of the report.
    pub file: Option<Arc<Path>>,
    pub line: usize,
    /// The labels of the routines that start here.
    pub routines: Vec<String>,
}

impl Code {
    /// Our library is on no disk, so a report cannot show its lines.
    pub fn of_user(host: &Host, assembly: &Assembly) -> Option<Self> {
        let code = Self::new(Kind::User, assembly, |path| host.files_at(path).true_path(path).ok());
        (!code.instructions.is_empty()).then_some(code)
    }

    fn new(kind: Kind, assembly: &Assembly, name: impl Fn(&Path) -> Option<PathBuf>) -> Self {
        let files: BTreeMap<_, _> =
            assembly.files().map(|path| (path, name(path).map(Arc::from))).collect();
        let mut routines = BTreeMap::<_, Vec<_>>::new();
        for (label, address) in assembly.labels().filter(|(label, _)| !label.contains('.')) {
            routines.entry(address).or_default().push(label.to_owned());
        }
        let instructions: Vec<_> = (assembly.instructions())
            .map(|(place, bytes)| Instruction {
                address: place.address,
                bytes: bytes.into(),
                file: files.get(place.file).cloned().flatten(),
                line: place.line,
                routines: routines.remove(&place.address).unwrap_or_default(),
            })
            .collect();
        let by_address = instructions.iter().map(|it| it.address).zip(0..).collect();
        Self { kind, instructions, by_address }
    }

    pub fn indices_at(&self, address: u16) -> impl Iterator<Item = usize> {
        self.by_address.range((address, 0)..=(address, usize::MAX)).map(|&(_, index)| index)
    }

    /// How well memory matches this program, if the instruction may be the one that is there.
    pub fn likeness(&self, index: usize, machine: &Machine) -> Option<f32> {
        const NEAR: u16 = 64;
        let address = self.instructions[index].address;
        let around = self.instructions[index.saturating_sub(NEIGHBOURS)..].iter();
        let around =
            around.take(2 * NEIGHBOURS + 1).filter(|it| it.address.abs_diff(address) <= NEAR);
        let (least_nearby, least_overall) = match self.kind {
            Kind::User => (0.5, 0.0),
            Kind::Game => (0.9, 0.9),
            Kind::Firmware => (0.9, 0.0),
        };
        if share_in_memory(around, machine) < least_nearby {
            return None;
        }
        let sample = self.instructions.iter().step_by(self.instructions.len().div_ceil(SAMPLE));
        Some(share_in_memory(sample, machine)).filter(|&share| share >= least_overall)
    }
}

fn share_in_memory<'a>(
    instructions: impl Iterator<Item = &'a Instruction>,
    machine: &Machine,
) -> f32 {
    let (mut same, mut all) = (0, 0);
    for (at, &byte) in instructions.flat_map(|it| (it.address..=u16::MAX).zip(&it.bytes)) {
        (same, all) = (same + usize::from(machine.peek(at) == byte), all + 1);
    }
    same as f32 / all as f32
}

/// The firmware that a machine may run, and our games. Of two that match memory equally well, the
/// later is the likelier.
pub fn ours(config: Config) -> Vec<Arc<Code>> {
    let firmware = firmware::images_for(config).into_iter().rev().map(|it| (it, Kind::Firmware));
    let games = BUILT_INS.iter().map(|game| (game.image, Kind::Game));
    firmware.chain(games).filter_map(|(image, kind)| assembled(image, kind)).collect()
}

/// Each image is assembled only once, however many replays need it.
fn assembled(image: &Image, kind: Kind) -> Option<Arc<Code>> {
    static BY_SOURCE: Mutex<BTreeMap<&str, Option<Arc<Code>>>> = Mutex::new(BTreeMap::new());
    let assemble = || {
        let assembly = source::assemble_built_in(image).ok()?;
        Some(Arc::new(Code::new(kind, &assembly, |path| Some(in_repository(path)))))
    };
    let mut known = BY_SOURCE.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(image.source()).or_insert_with(assemble).clone()
}

/// The same on every system, and by whatever way through `..` an image reaches the file.
fn in_repository(path: &Path) -> PathBuf {
    let mut parts = vec![OUR_FOLDER];
    for part in path.iter().filter_map(|part| part.to_str()) {
        if part == ".." { _ = parts.pop() } else { parts.push(part) }
    }
    parts.join("/").into()
}
