//! What a front end provides for the library: its files, and a way to reach the user.

pub mod failure;
mod files;
pub mod memory;
pub mod number;
pub mod paths;
pub mod text;

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail};
pub use files::{Consumer, Draft, EntryKind, Files, Info, Lock, PendingFile, Sink, Source};

/// The most that is read into memory: many times the largest disk or program.
pub const SIZE_LIMIT: u64 = 16 << 20;

/// A message that does not stop the run. Its text may hold anything that a file did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// What has happened, such as a SAVE.
    News(String),
    /// Something that the user may not expect.
    Remark(String),
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::News(text) => formatter.write_str(text),
            Self::Remark(text) => write!(formatter, "note: {text}"),
        }
    }
}

pub trait Console {
    fn note(&self, note: Note);

    /// Shows a result that a script has asked for.
    fn print(&self, text: &str) -> Result<()>;
}

struct Silence;

impl Console for Silence {
    fn note(&self, _: Note) {}

    fn print(&self, _: &str) -> Result<()> {
        Ok(())
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Host {
    files: Rc<dyn Files>,
    /// Files that stand in for folders, as archives do. The innermost is last.
    mounts: Vec<(PathBuf, Rc<dyn Files>)>,
    console: Rc<dyn Console>,
    source_watcher: Rc<dyn Fn(&Path)>,
}

/// Making one.
impl Host {
    pub fn new(files: impl Files + 'static, console: impl Console + 'static) -> Self {
        let (files, console) = (Rc::new(files), Rc::new(console));
        Self { files, mounts: Vec::new(), console, source_watcher: Rc::new(|_| {}) }
    }

    /// A host on which the paths below `path` lead into `files`.
    #[must_use]
    pub fn mounting(&self, path: &Path, files: Rc<dyn Files>) -> Self {
        let mut host = self.clone();
        host.mounts.push((path.into(), files));
        host
    }

    #[must_use]
    pub fn with_console(&self, console: impl Console + 'static) -> Self {
        Self { console: Rc::new(console), ..self.clone() }
    }

    /// For doing again what the user has been told about already.
    #[must_use]
    pub fn silenced(&self) -> Self {
        self.with_console(Silence)
    }

    /// `watcher` hears of each source file that is looked for, just before it is read.
    #[must_use]
    pub fn with_source_watcher(&self, watcher: impl Fn(&Path) + 'static) -> Self {
        Self { source_watcher: Rc::new(watcher), ..self.clone() }
    }

    /// The files that the path is among.
    pub fn files_at(&self, path: &Path) -> &dyn Files {
        let mount = self.mounts.iter().rfind(|(root, _)| path.starts_with(root));
        mount.map_or(&*self.files, |(_, files)| &**files)
    }

    pub fn is_in_archive(&self, path: &Path) -> bool {
        self.mounts.iter().any(|(root, _)| path.starts_with(root))
    }
}

/// Reaching the user.
impl Host {
    pub fn tell(&self, news: impl Into<String>) {
        self.console.note(Note::News(news.into()));
    }

    pub fn note(&self, remark: impl Into<String>) {
        self.console.note(Note::Remark(remark.into()));
    }

    pub fn print(&self, text: &str) -> Result<()> {
        self.console.print(text)
    }
}

/// Looking and reading.
impl Host {
    pub fn info(&self, path: &Path) -> Option<Info> {
        self.files_at(path).info(path).ok()
    }

    pub fn is(&self, kind: EntryKind, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind == kind)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.kind != EntryKind::BrokenLink)
    }

    pub fn is_link(&self, path: &Path) -> bool {
        self.info(path).is_some_and(|info| info.is_link)
    }

    /// Whether both paths lead to one existing file.
    pub fn are_same(&self, one: &Path, other: &Path) -> bool {
        let true_path = |path| self.files_at(path).true_path(path).ok();
        true_path(one).is_some_and(|one| Some(one) == true_path(other))
    }

    /// What a folder holds, in order of name.
    pub fn entries(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut paths = self.files_at(folder).list(folder).with_context(|| cannot_read(folder))?;
        paths.sort();
        Ok(paths)
    }

    /// Passes a file of any size to `consume`.
    pub fn stream<T>(
        &self,
        path: &Path,
        mut consume: impl FnMut(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let mut result = None;
        let mut keep = |source: &mut dyn Read| consume(source).map(|made| result = Some(made));
        self.files_at(path).stream(path, &mut keep).with_context(|| cannot_read(path))?;
        result.with_context(|| cannot_read(path))
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.try_read(path).with_context(|| cannot_read(path))
    }

    /// As [`Self::read`], for callers that name the file themselves.
    pub fn try_read(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_within_limit(self.files_at(path).open(path)?)
    }

    pub fn try_read_source(&self, path: &Path) -> io::Result<Vec<u8>> {
        (self.source_watcher)(path);
        self.try_read(path)
    }

    /// Reads a text file, or standard input if the path is `-`.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        let (bytes, name) = if path == paths::STANDARD_STREAM {
            (self.files.standard_input().and_then(read_within_limit), "standard input".into())
        } else {
            (self.try_read(path), path.to_string_lossy())
        };
        let text = text::decode(&bytes.with_context(|| format!("cannot read {name}"))?);
        if let Some((before, _)) = text.split_once('\0') {
            let line = before.split('\n').count();
            bail!("{name}:{line}: a zero byte, so this is not a text file");
        }
        Ok(text)
    }
}

/// Writing.
impl Host {
    /// Hold this from reading a file until it has been replaced. It covers the whole of the
    /// file's folder, so it also serves for choosing an unused name there.
    #[must_use]
    pub fn lock(&self, path: &Path) -> Lock {
        self.files_at(path).lock(path)
    }

    pub fn create(&self, path: &Path) -> Result<Draft> {
        let file = self.files_at(path).create(path).with_context(|| files::cannot_write(path))?;
        Ok(Draft { file, path: path.into() })
    }

    /// Replaces the file in one step, so that a kill leaves the old content or the new.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let mut draft = self.create(path)?;
        draft.append(bytes)?;
        draft.publish()
    }

    pub fn create_folder(&self, path: &Path) -> Result<()> {
        let created = self.files_at(path).create_folder(path);
        created.with_context(|| format!("cannot create {}", path.display()))
    }

    pub fn remove(&self, path: &Path) -> Result<()> {
        let removed = self.files_at(path).remove(path);
        removed.with_context(|| format!("cannot remove {}", path.display()))
    }

    /// The first of a numbered series of paths at which there is nothing, not even a broken link.
    pub fn unused_name(&self, numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
        (1..).map(numbered).find(|path| self.info(path).is_none()).unwrap_or_default()
    }
}

pub fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let bytes = read_start(source, SIZE_LIMIT + 1)?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(io::Error::other(format!("it is over the limit of {} MB", SIZE_LIMIT >> 20)));
    }
    Ok(bytes)
}

/// The first `count` bytes, or all if there are fewer.
pub fn read_start(source: impl Read, count: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(count).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
