//! An archive as a folder that can be read. An archive within it is a folder of that name, and a
//! packed file has its unpacked name and content.

mod choice;
mod gather;
mod names;
mod zip_file;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, anyhow, bail, ensure};
pub use choice::SeveralPrograms;
use zip_file::ZipFile;

use super::FileKind;
use crate::host::memory::plain;
use crate::host::{Consumer, Files, Info, Source};

/// The members of nested archives count too.
const MOST_MEMBERS: usize = 10_000;
/// How deeply archives and packed files may be nested, counting the outermost.
const MOST_LEVELS: usize = 16;
/// The limit on the size of all members together, apart from tape sound in a zip.
const MOST_UNPACKED: u64 = 256 << 20;
/// Three hours of stereo sound.
const LARGEST_SOUND: u64 = 2 << 30;

/// Its members have paths below its own, in which letter case does not count.
pub struct Archive {
    path: PathBuf,
    /// The outermost archive, if it is a zip. Its members are unpacked only when they are read,
    /// as one may be hours of tape.
    zip: Option<RefCell<ZipFile>>,
    members: Vec<Member>,
    /// Where in `members` each is, by its [`names::key`].
    index: BTreeMap<String, usize>,
    faults: Vec<String>,
    /// The limit at which unpacking stopped.
    passed_limit: Option<String>,
}

pub struct Member {
    /// Within the archive, with `/` after each folder. It is safe to print and to create, and no
    /// other member has it.
    pub path: String,
    /// The name that the archive gives it, if that was unsafe or taken.
    pub renamed_from: Option<String>,
    pub size: u64,
    /// As its own archive spells it, and before it was unpacked.
    stored_name: String,
    content: Content,
    kind: Result<FileKind>,
}

enum Content {
    Unpacked(Rc<[u8]>),
    /// An index into the outermost archive.
    Zipped(usize),
    /// Why it cannot be read.
    Unreadable(String),
}

impl Archive {
    /// In the order in which they are stored.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// What is wrong with it, or with an archive in it, other than a member that cannot be read.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// The path by which a member is read.
    pub fn path_of(&self, member: &Member) -> PathBuf {
        self.path.join(&member.path)
    }

    /// Refuses an archive that is too much to read whole. One of its programs may still be run.
    pub fn ensure_within_limits(&self) -> Result<()> {
        if let Some(limit) = &self.passed_limit {
            bail!("{limit}");
        }
        let total = |of_tapes: bool| -> u64 {
            let counts = |member: &&Member| member.is(FileKind::Tape) == of_tapes;
            self.members.iter().filter(counts).map(|member| member.size).sum()
        };
        ensure!(total(false) <= MOST_UNPACKED, too_much(MOST_UNPACKED));
        ensure!(total(true) <= LARGEST_SOUND, too_much(LARGEST_SOUND));
        Ok(())
    }

    fn key_of(&self, path: &Path) -> String {
        let inner = plain(path.strip_prefix(&self.path).unwrap_or(path));
        let names: Vec<_> = inner.iter().map(|name| name.to_string_lossy()).collect();
        names::key(&names.join("/"))
    }

    fn member(&self, path: &Path) -> io::Result<&Member> {
        let index = self.index.get(&self.key_of(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(&self.members[*index])
    }

    /// The members in a folder and in the folders below it. `key` is empty for the whole archive.
    fn members_below(&self, key: &str) -> impl Iterator<Item = &Member> {
        let prefix = if key.is_empty() { String::new() } else { format!("{key}/") };
        let rest = self.index.range(prefix.clone()..);
        rest.take_while(move |(key, _)| key.starts_with(&prefix)).map(|(_, &at)| &self.members[at])
    }
}

impl Member {
    fn is_directly_in_zip(&self) -> bool {
        matches!(self.content, Content::Zipped(_))
    }

    fn is(&self, kind: FileKind) -> bool {
        self.kind.as_ref().is_ok_and(|own| *own == kind)
    }
}

impl Files for Archive {
    fn info(&self, path: &Path) -> io::Result<Info> {
        self.member(path).map(|member| Info::file(member.size)).or_else(|missing| {
            self.members_below(&self.key_of(path)).next().map(|_| Info::FOLDER).ok_or(missing)
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let key = self.key_of(folder);
        let depth = key.split_terminator('/').count();
        let mut names: Vec<_> =
            self.members_below(&key).filter_map(|it| it.path.split('/').nth(depth)).collect();
        names.dedup();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Source>> {
        let bytes = match (&self.member(path)?.content, &self.zip) {
            (Content::Unpacked(bytes), _) => Ok(bytes.clone()),
            (Content::Zipped(index), Some(zip)) => zip.borrow_mut().read(*index).map(Rc::from),
            (Content::Zipped(_), None) => return Err(io::ErrorKind::NotFound.into()),
            (Content::Unreadable(cause), _) => Err(anyhow!("{cause}")),
        };
        Ok(Box::new(Cursor::new(bytes.map_err(|cause| io::Error::other(format!("{cause:#}")))?)))
    }

    fn stream(&self, path: &Path, consume: &mut Consumer) -> Result<()> {
        match (&self.member(path)?.content, &self.zip) {
            (Content::Zipped(index), Some(zip)) => zip.borrow_mut().stream(*index, consume),
            _ => consume(&mut Files::open(self, path)?),
        }
    }
}

fn too_much(limit: u64) -> String {
    format!("it unpacks to more than the limit of {} MB in all", limit >> 20)
}
