//! The entries of a list of files.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;

use super::{Choice, Destination, Entry};
use crate::formats::FileKind;
use crate::formats::archive::Archive;
use crate::host::{EntryKind, Host, failure, paths};
use crate::play::Purpose;

const WHOLE_FOLDER: &str = "This folder";

/// No ROM or PAK is larger.
const LARGEST_ROM: u64 = 0x8000;

pub struct Folder {
    host: Host,
    purpose: Purpose,
    /// What `~` stands for.
    home: Option<PathBuf>,
    path: PathBuf,
    /// The archive that the path is in, and a host on which that is a folder.
    archive: Option<(PathBuf, Host)>,
    /// Why the folder could not be listed.
    pub trouble: Option<String>,
}

impl Folder {
    pub fn new(host: &Host, purpose: Purpose, home: Option<PathBuf>) -> Self {
        Self {
            host: host.clone(),
            purpose,
            home,
            path: PathBuf::new(),
            archive: None,
            trouble: None,
        }
    }

    /// Its path, ready for a name to follow.
    pub fn place(&self) -> String {
        let path = self.path.display().to_string();
        format!("{}{MAIN_SEPARATOR}", path.trim_end_matches(MAIN_SEPARATOR))
    }

    pub fn parent(&self) -> Option<PathBuf> {
        self.path.parent().map(PathBuf::from)
    }

    pub fn folder_named(&self, typed: &str) -> Option<PathBuf> {
        let is_home = typed.trim_end_matches(std::path::is_separator) == "~";
        let folder = if is_home { self.home.clone()? } else { self.path.join(typed) };
        let is_folder = self.host_at(&folder).is(EntryKind::Folder, &folder);
        (is_folder || self.is_browsed(&folder)).then_some(folder)
    }

    /// Lists the way up, the folders and the files, and last the folder itself as a disk.
    pub fn enter(&mut self, path: &Path) -> Vec<Entry> {
        self.path = self.host.files_at(path).true_path(path).unwrap_or_else(|_| path.into());
        let paths = self.open_archive().and_then(|()| self.host_at(&self.path).entries(&self.path));
        self.trouble = paths.as_ref().err().map(failure::describe);
        let mut entries: Vec<_> = paths.iter().flatten().filter_map(|it| self.entry(it)).collect();
        entries.sort_by_cached_key(|entry| (is_file(entry), entry.name.to_lowercase()));
        let up = self.parent().map(|parent| folder_entry("..".into(), "the folder above", parent));
        let whole = Choice::File(self.purpose, self.path.clone());
        let is_disk = self.host.is(EntryKind::Folder, &self.path);
        let whole = (is_disk && matches!(self.purpose, Purpose::Run | Purpose::Disk(_)))
            .then(|| Entry::new(WHOLE_FOLDER, "as a CP/M disk", whole));
        up.into_iter().chain(entries).chain(whole).collect()
    }

    /// The archive that holds a path, or that it names, if that is the one that is open.
    fn archive_at(&self, path: &Path) -> Option<&(PathBuf, Host)> {
        self.archive.as_ref().filter(|(archive, _)| path.starts_with(archive))
    }

    fn host_at(&self, path: &Path) -> &Host {
        self.archive_at(path).map_or(&self.host, |(_, host)| host)
    }

    /// Whether it is an archive that is entered as a folder is.
    fn is_browsed(&self, path: &Path) -> bool {
        let kind = FileKind::of(&[], 1, &paths::extension(path));
        self.purpose == Purpose::Run
            && kind.is_ok_and(|kind| kind == FileKind::Archive)
            && self.host.is(EntryKind::File, path)
    }

    /// Opens the archive that has just been entered, or closes the one that has been left.
    fn open_archive(&mut self) -> Result<()> {
        let path = &self.path;
        self.archive.take_if(|(archive, _)| !path.starts_with(archive));
        if self.archive.is_none() && self.is_browsed(path) {
            let archive = Rc::new(Archive::open(&self.host, path)?);
            self.archive = Some((path.clone(), self.host.mounting(path, archive)));
        }
        Ok(())
    }

    fn choice(&self, path: &Path) -> Choice {
        let as_member = |(archive, _): &(PathBuf, Host)| {
            let member = path.strip_prefix(archive).ok()?.to_string_lossy();
            Some(Choice::Member(archive.clone(), member.into()))
        };
        (self.archive_at(path).and_then(as_member))
            .unwrap_or_else(|| Choice::File(self.purpose, path.into()))
    }

    /// Leaves out pipes and devices, which could not be read without waiting.
    fn entry(&self, path: &Path) -> Option<Entry> {
        let (name, info) = (paths::short_name(path), self.host_at(path).info(path)?);
        if info.kind == EntryKind::Folder {
            return Some(folder_entry(name, "", path.into()));
        }
        if self.is_browsed(path) {
            return Some(folder_entry(name, noun(Some(FileKind::Archive)), path.into()));
        }
        // Going by names alone keeps a large or distant folder quick.
        let kind = FileKind::of(&[], info.size, &paths::extension(path)).ok();
        let fits = match self.purpose {
            Purpose::Run => kind.is_some(),
            Purpose::Tape => kind == Some(FileKind::Tape),
            Purpose::Disk(_) => kind == Some(FileKind::Disk),
            Purpose::Rom(_) | Purpose::Pak(_) => {
                let is_image = kind == Some(FileKind::Pak) || paths::extension(path) == "bin";
                is_image && info.size <= LARGEST_ROM
            }
        };
        let detail = match self.purpose {
            Purpose::Rom(_) | Purpose::Pak(_) if fits => format!("{}K", info.size.div_ceil(1024)),
            _ => noun(kind).into(),
        };
        let entry = Entry::new(name, detail, self.choice(path));
        (info.kind == EntryKind::File).then_some(Entry { is_unfit: !fits, ..entry })
    }
}

fn folder_entry(name: String, detail: &str, path: PathBuf) -> Entry {
    Entry { name, detail: detail.into(), destination: Destination::Folder(path), is_unfit: false }
}

pub fn is_file(entry: &Entry) -> bool {
    matches!(entry.destination, Destination::Choice(_)) && entry.name != WHOLE_FOLDER
}

/// What a file of this name is likely to be.
pub fn kind_in_words(name: &str) -> &'static str {
    noun(FileKind::of(&[], 1, &paths::extension(name.as_ref())).ok())
}

fn noun(kind: Option<FileKind>) -> &'static str {
    let noun = kind.map_or("", FileKind::noun);
    noun.strip_prefix("a ").or(noun.strip_prefix("an ")).unwrap_or(noun)
}
