//! The user's files: taking them in, and opening them.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use flipbee_session::formats::file_kind::SystemRom;
use flipbee_session::formats::{FileKind, catalogue};
use flipbee_session::host::{EntryKind, paths, text};
use flipbee_session::launch::RomName;
use flipbee_session::play::Purpose;
use flipbee_session::script::Replay;
use wasm_bindgen::prelude::*;

use crate::browser::DATA_FOLDER;
use crate::{Emulator, Files, for_script};

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.memory.content(path.as_ref()).map(|bytes| bytes.to_vec())
    }

    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(&self, path: &str) -> Option<String> {
        self.memory.content(path.as_ref()).map(|bytes| text::decode(&bytes))
    }

    pub fn size(&self, path: &str) -> Option<usize> {
        self.memory.content(path.as_ref()).map(|bytes| bytes.len())
    }

    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<(), JsError> {
        self.memory.host().write(path.as_ref(), bytes).map_err(for_script)
    }

    /// It is no error if there is no such file.
    pub fn remove(&self, path: &str) {
        self.memory.host().remove(path.as_ref()).ok();
    }

    /// The paths that have been written or removed since the last call.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<String> {
        self.memory.take_changes().iter().map(|path| path.display().to_string()).collect()
    }

    /// Takes one of the files that have been dropped or chosen together.
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) {
        self.arrivals.push((name.into(), bytes));
    }

    /// Stores those files and gives their paths. They may refer to each other, so they keep their
    /// names, and go into a new folder if any would replace a file that differs from it.
    pub fn place(&mut self) -> Result<Vec<String>, JsError> {
        let (host, arrivals) = (self.memory.host(), std::mem::take(&mut self.arrivals));
        let suits = |folder: &PathBuf| {
            arrivals.iter().all(|(name, bytes)| {
                let path = folder.join(name);
                let is_same = self.memory.content(&path).is_some_and(|old| *old == **bytes);
                // A dropped folder becomes a disk, so it must not mingle with one that is there.
                let top = folder.join(name.split('/').next().unwrap_or(name));
                let is_free = !host.exists(&top) && top != Path::new(DATA_FOLDER);
                !catalogue::has(&top) && (is_free || is_same && top == path)
            })
        };
        let numbered = (2..).map(|number: u32| PathBuf::from(format!("copy-{number}")));
        let folder = [PathBuf::new()].into_iter().chain(numbered).find(suits).unwrap_or_default();
        let store = |(name, bytes): &(String, Vec<u8>)| {
            let path = folder.join(name);
            if !host.is(EntryKind::File, &path) {
                host.write(&path, bytes).map_err(for_script)?;
            }
            Ok(path.display().to_string())
        };
        arrivals.iter().map(store).collect()
    }

    /// If the file is a system ROM, the sockets that it may be fitted in.
    pub fn sockets(&self, path: &str) -> Vec<String> {
        let refusal = FileKind::of_path(&self.memory.host(), path.as_ref()).err();
        let rom = refusal.and_then(|error| error.downcast::<SystemRom>().ok());
        rom.iter().flat_map(|rom| rom.sockets).map(|&socket| socket.into()).collect()
    }

    /// What a file is, such as `a tape`, if it can be opened.
    pub fn kind(&self, path: &str) -> Option<String> {
        if Replay::is_at(path.as_ref()) {
            return Some("a recording".into());
        }
        FileKind::of_path(&self.memory.host(), path.as_ref()).ok().map(|kind| kind.noun().into())
    }
}

#[wasm_bindgen]
impl Emulator {
    /// Runs the likeliest of these files, and says whether that went well.
    pub fn run(&mut self, paths: Vec<String>) -> bool {
        let rank = |path: &&Path| {
            let kind = FileKind::of_path(self.player.host(), path);
            (!Replay::is_at(path), kind.is_err(), kind.ok())
        };
        let likeliest = paths.iter().map(Path::new).min_by_key(rank);
        likeliest.is_some_and(|path| self.open_for(Purpose::Run, path))
    }

    /// Takes the file that the last request asked for, or the parts of the ROM that it asked for,
    /// and says whether that went well.
    pub fn choose(&mut self, paths: Vec<String>) -> bool {
        match self.purpose {
            Purpose::Rom(rom) => self.fit(rom, &paths),
            purpose => paths.first().is_some_and(|path| self.open_for(purpose, path.as_ref())),
        }
    }

    /// Fits the parts of a ROM in one of [`Files::sockets`], and says whether that went well.
    #[wasm_bindgen(js_name = fitRom)]
    pub fn fit_rom(&mut self, socket: &str, parts: Vec<String>) -> bool {
        RomName::from_str(socket, true).is_ok_and(|rom| self.fit(rom, &parts))
    }

    #[wasm_bindgen(js_name = openMember)]
    pub fn open_member(&mut self, archive: &str, member: &str) {
        self.player.open_member(archive.as_ref(), member);
    }

    /// Whether the editor can show the file, and if so as `basic` or as `asm`.
    pub fn language(&self, path: &str) -> Option<String> {
        let path = Path::new(path);
        match FileKind::of_path(self.player.host(), path) {
            Ok(FileKind::Listing) => Some("basic".into()),
            Ok(FileKind::Source) => Some("asm".into()),
            _ => (paths::extension(path) == "inc").then(|| "asm".into()),
        }
    }
}

impl Emulator {
    fn fit(&mut self, rom: RomName, parts: &[String]) -> bool {
        let outcome = self.player.fit_rom(rom, &Vec::from_iter(parts.iter().map(PathBuf::from)));
        outcome.inspect_err(|error| self.player.complain("That cannot be fitted", error)).is_ok()
    }

    pub(crate) fn open_for(&mut self, purpose: Purpose, path: &Path) -> bool {
        self.player.take_trouble();
        self.player.open(purpose, path);
        self.player.trouble().is_none()
    }
}
