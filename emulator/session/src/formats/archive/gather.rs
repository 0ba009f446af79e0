//! Finding the members of an archive, and of all the archives within it.

use std::cell::RefCell;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use flipbee_media::archive::{Allowance, Fault, Form};
use flipbee_media::tape;

use super::names::{self, Names};
use super::zip_file::{Entry, ZipFile};
use super::{
    Archive, Content, LARGEST_SOUND, MOST_LEVELS, MOST_MEMBERS, MOST_UNPACKED, Member, too_much,
};
use crate::formats::file_kind::{FileKind, HEAD_SIZE, is_zip};
use crate::formats::foreign;
use crate::host::{self, Host, SIZE_LIMIT, paths};

impl Archive {
    /// Damage that spares some of the members is no error.
    pub fn open(host: &Host, path: &Path) -> Result<Self> {
        let mut source = host.files_at(path).open(path)?;
        let (head, extension) = (host::read_start(&mut source, HEAD_SIZE)?, paths::extension(path));
        let (mut found, mut zip) = (Gatherer::new(), None);
        let form = match (form_of(&head, &extension), extension.as_str()) {
            _ if is_zip(&head) => None,
            (Some(form), _) => Some(form),
            _ => {
                foreign::rule_out(&head, &extension)?;
                FileKind::Archive.rule_out_others(&head)?;
                // A zip may start with a program, and an ARC with a damaged header has others.
                match extension.as_str() {
                    _ if head.is_empty() => bail!("the file is empty"),
                    "zip" => None,
                    "arc" | "ark" => Some(Form::Arc),
                    _ => bail!(
                        "it is not a zip, ARC or LBR archive, or a squeezed, crunched or CrLZH file"
                    ),
                }
            }
        };
        if let Some(form) = form {
            let bytes = host::read_within_limit(std::io::Read::chain(&head[..], source))?;
            found.add_old_archive(&Origin::default(), form, &bytes);
        } else {
            let zip = zip.insert(ZipFile::open(source)?);
            ensure!(zip.count() <= MOST_MEMBERS, too_many());
            found.add_zip(&Origin::default(), zip);
        }
        let Gatherer { members, faults, passed_limit, .. } = found;
        let index = members.iter().zip(0..).map(|(it, at)| (names::key(&it.path), at)).collect();
        let (path, zip) = (path.into(), zip.map(RefCell::new));
        Ok(Self { path, zip, members, index, faults, passed_limit })
    }
}

/// An ARC whose first member has an odd name is known only by its extension.
fn form_of(head: &[u8], extension: &str) -> Option<Form> {
    let is_named_arc = ["arc", "ark"].contains(&extension) && head.starts_with(&[0x1A]);
    Form::of(head).or(is_named_arc.then_some(Form::Arc))
}

fn too_many() -> String {
    format!("it has more than {MOST_MEMBERS} members")
}

/// Where a file was found.
#[derive(Clone, Default)]
struct Origin {
    /// It ends in `/`, or is empty for the top of the outermost archive.
    folder: String,
    /// How many archives and packed files are around it.
    level: usize,
    stored_name: String,
    /// Its name once unpacked, which may be unsafe or already in use.
    name: String,
    /// Whether its stored name led somewhere other than `folder`.
    is_moved: bool,
}

struct Gatherer {
    names: Names,
    allowance: Allowance,
    /// Counts nested archives and faults too, as each takes work.
    count: usize,
    members: Vec<Member>,
    faults: Vec<String>,
    passed_limit: Option<String>,
}

impl Gatherer {
    fn new() -> Self {
        Self {
            names: Names::default(),
            allowance: Allowance::new(SIZE_LIMIT as usize, MOST_UNPACKED as usize),
            count: 0,
            members: Vec::new(),
            faults: Vec::new(),
            passed_limit: None,
        }
    }

    /// Counts one more member, and tells whether the archive is still within the limits.
    fn count_member(&mut self) -> bool {
        self.count += 1;
        if self.count > MOST_MEMBERS {
            self.passed_limit.get_or_insert_with(too_many);
        }
        self.passed_limit.is_none()
    }

    /// `archive` has the folder that its members go into.
    fn add_old_archive(&mut self, archive: &Origin, form: Form, bytes: &[u8]) {
        for member in form.members(bytes) {
            if !self.count_member() {
                return;
            }
            let member = match member {
                Ok(member) => member,
                Err(fault) => {
                    self.add_fault(&archive.folder, fault);
                    continue;
                }
            };
            let (name, level) = (member.name().to_owned(), archive.level + 1);
            let origin = match form {
                Form::Packed if archive.level > 0 => Origin { name, level, ..archive.clone() },
                _ => {
                    let (folder, stored_name) = (archive.folder.clone(), name.clone());
                    Origin { folder, level, stored_name, name, is_moved: false }
                }
            };
            let content = member.unpack(&mut self.allowance);
            self.add_file(origin.unhidden(), content.map_err(Into::into));
        }
    }

    fn add_zip(&mut self, archive: &Origin, zip: &mut ZipFile) {
        if zip.hides_members() {
            let fault = "some members have the very same name, and only the last can be read";
            self.add_fault(&archive.folder, fault);
        }
        let is_outermost = archive.level == 0;
        for index in 0..zip.count() {
            let is_within_limits = self.count_member();
            if !is_within_limits && !is_outermost {
                return;
            }
            let Some(entry) = zip.entry(index) else { continue };
            let (folder, name) = self.names.follow(&archive.folder, &entry.name);
            let origin = Origin {
                is_moved: format!("{folder}{name}") != format!("{}{}", archive.folder, entry.name),
                folder,
                level: archive.level + 1,
                stored_name: entry.name.clone(),
                name: name.into(),
            };
            match zip.head(index) {
                Ok(head) if is_outermost && !(is_within_limits && origin.is_archive(&head)) => {
                    self.add_zipped(origin, &entry, index, &head);
                }
                Ok(_) => {
                    let spent = self.allowance.spend(entry.size.try_into().unwrap_or(usize::MAX));
                    self.add_file(origin, spent.map_err(Into::into).and_then(|()| zip.read(index)));
                }
                Err(cause) => self.add_unreadable(origin, &cause),
            }
        }
    }

    /// Leaves a member of the outermost zip where it is.
    fn add_zipped(&mut self, origin: Origin, entry: &Entry, index: usize, head: &[u8]) {
        let limit = if tape::is_wav(head) && entry.can_stream { LARGEST_SOUND } else { SIZE_LIMIT };
        if entry.size > limit {
            return self.add_unreadable(origin, &Fault::TooLarge { limit: limit as usize }.into());
        }
        let kind = origin.kind(head, entry.size);
        self.add_member(origin, entry.size, Content::Zipped(index), kind);
    }

    /// Opens the file if it is an archive, and otherwise keeps it as it is.
    fn add_file(&mut self, origin: Origin, content: Result<Vec<u8>>) {
        let bytes = match content {
            Ok(bytes) => bytes,
            Err(cause) => return self.add_unreadable(origin, &cause),
        };
        let head = &bytes[..bytes.len().min(HEAD_SIZE as usize)];
        let is_archive = origin.is_archive(head);
        let unopened = is_archive.then(|| self.add_nested(&origin, &bytes).err()).flatten();
        if !is_archive || unopened.is_some() {
            let size = bytes.len() as u64;
            let kind = origin.kind(head, size);
            let path = self.add_member(origin, size, Content::Unpacked(bytes.into()), kind);
            unopened.into_iter().for_each(|cause| self.add_fault(&path, cause));
        }
    }

    fn add_nested(&mut self, origin: &Origin, bytes: &[u8]) -> Result<()> {
        ensure!(origin.level < MOST_LEVELS, "it is nested more than {MOST_LEVELS} levels deep");
        let mut as_folder = || Origin {
            folder: self.names.claim(&origin.folder, &origin.name) + "/",
            ..origin.clone()
        };
        match form_of(bytes, &origin.extension()) {
            Some(Form::Packed) => self.add_old_archive(origin, Form::Packed, bytes),
            Some(form) => {
                let archive = as_folder();
                self.add_old_archive(&archive, form, bytes);
            }
            None => {
                let mut zip = ZipFile::open(Box::new(Cursor::new(bytes.to_vec())))?;
                let archive = as_folder();
                self.add_zip(&archive, &mut zip);
            }
        }
        Ok(())
    }

    /// An unreadable member still gets a kind from its name, so that another program is not run
    /// in its place.
    fn add_unreadable(&mut self, origin: Origin, cause: &anyhow::Error) {
        if cause.downcast_ref() == Some(&Fault::AllowanceSpent) {
            self.passed_limit.get_or_insert_with(|| too_much(MOST_UNPACKED));
            return;
        }
        let cause = format!("{cause:#}");
        let kind = origin.kind(&[], 1).map_err(|_| anyhow!("{cause}"));
        self.add_member(origin, 0, Content::Unreadable(cause), kind);
    }

    /// Gives the path that the member gets.
    fn add_member(
        &mut self,
        origin: Origin,
        size: u64,
        content: Content,
        kind: Result<FileKind>,
    ) -> String {
        let Origin { folder, stored_name, name, is_moved, .. } = origin;
        let path = self.names.claim(&folder, &name);
        let is_renamed = is_moved || path[folder.len()..] != name;
        let renamed_from = is_renamed.then(|| stored_name.clone());
        self.members.push(Member {
            path: path.clone(),
            renamed_from,
            size,
            stored_name,
            content,
            kind,
        });
        path
    }

    fn add_fault(&mut self, path: &str, fault: impl std::fmt::Display) {
        self.faults.push(match path.trim_end_matches('/') {
            "" => format!("{fault:#}"),
            path => format!("{path}: {fault:#}"),
        });
    }
}

impl Origin {
    fn extension(&self) -> String {
        paths::extension(self.name.as_ref())
    }

    /// Hidden files include the `._NAME` that macOS adds beside each real file.
    fn is_hidden(&self) -> bool {
        self.name.starts_with('.')
    }

    /// CP/M has no hidden files and no folders, so dots and slashes at the start are dropped.
    fn unhidden(self) -> Self {
        let name = self.name.trim_start_matches(['.', '/', '\\']).to_owned();
        Self { is_moved: self.is_moved || name != self.name, name, ..self }
    }

    fn is_archive(&self, head: &[u8]) -> bool {
        !self.is_hidden() && (is_zip(head) || form_of(head, &self.extension()).is_some())
    }

    fn kind(&self, head: &[u8], size: u64) -> Result<FileKind> {
        ensure!(!self.is_hidden(), "it is a hidden file");
        let kind = FileKind::of(head, size, &self.extension())?;
        ensure!(kind != FileKind::Archive, "it is an archive that cannot be opened");
        Ok(kind)
    }
}
