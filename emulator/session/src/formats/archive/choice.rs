//! Which member of an archive to run.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::{Archive, Content, Member, names};
use crate::formats::FileKind;
use crate::host::{paths, text};

const NO_FILES: &str = "the archive is empty";

/// An archive holds more than one program, and none was named. A front end may offer a list.
#[derive(Debug, thiserror::Error)]
#[error("{advice}")]
pub struct SeveralPrograms {
    /// All that can be run, as `--member` takes them.
    pub names: Vec<String>,
    advice: String,
}

impl Archive {
    /// The path and the kind of the member to run. `as_code` takes it as plain bytes.
    pub fn program(&self, wanted: Option<&str>, as_code: bool) -> Result<(PathBuf, FileKind)> {
        let pool = match wanted {
            Some(name) => self.members_called(name)?,
            None => {
                // If unpacking stopped at a limit, the likeliest may not have been reached.
                let is_runnable_in_zip = |it: &Member| it.is_directly_in_zip() && it.kind.is_ok();
                match &self.passed_limit {
                    Some(limit) if !self.members.iter().any(is_runnable_in_zip) => bail!("{limit}"),
                    _ => self.members.iter().collect(),
                }
            }
        };
        let (member, kind) = match (self.likeliest(&pool)?, &pool[..]) {
            (Some(found), _) => found,
            (None, &[only]) if as_code => (only, FileKind::Code),
            (None, &[Member { path, kind: Err(cause), .. }]) => {
                return Err(self.refusal(format!("{path}: {cause:#}")));
            }
            (None, []) => return Err(self.refusal(NO_FILES.into())),
            (None, _) => {
                return Err(self.refusal(format!("nothing in it can be run: {}", listed(pool))));
            }
        };
        if let Content::Unreadable(cause) = &member.content {
            bail!("{}: {cause}", member.path);
        }
        Ok((self.path_of(member), if as_code { FileKind::Code } else { kind }))
    }

    /// What to put in a drive: its disk image if it has one, or else the folder of its files.
    pub fn volume(&self) -> Result<PathBuf> {
        let images: Vec<_> = self.members.iter().filter(|it| it.is(FileKind::Disk)).collect();
        let folder = |member: &Member| paths::folder_of(&self.path_of(member)).to_owned();
        match images[..] {
            [] => (self.members.iter().map(folder).min_by_key(|folder| folder.iter().count()))
                .ok_or_else(|| self.refusal(NO_FILES.into())),
            [image] => Ok(self.path_of(image)),
            _ => bail!("it has several disk images, so unpack it first: {}", listed(images)),
        }
    }

    /// The member of that path, or those in the folder of that path, or the one of that name.
    fn members_called(&self, wanted: &str) -> Result<Vec<&Member>> {
        let key = self.key_of(wanted.replace('\\', "/").as_ref());
        if let Some(&index) = self.index.get(&key) {
            return Ok(vec![&self.members[index]]);
        }
        let in_folder: Vec<_> = self.members_below(&key).collect();
        if !in_folder.is_empty() {
            return Ok(in_folder);
        }
        let ending = format!("/{key}");
        let is_called = |member: &&Member| {
            let (folder, _) = member.path.rsplit_once('/').unwrap_or_default();
            let stored = paths::last_component(&member.stored_name);
            [&member.path, &format!("{folder}/{stored}")]
                .into_iter()
                .any(|path| names::key(&format!("/{path}")).ends_with(&ending))
                || member.stored_name.eq_ignore_ascii_case(wanted)
        };
        let found: Vec<_> = self.members.iter().filter(is_called).collect();
        match found.len() {
            0 => Err(self.refusal(format!("it has no {wanted}, only {}", listed(&self.members)))),
            1 => Ok(found),
            _ => Err(ask_for_choice(&found, &found)),
        }
    }

    /// Of the members of the likeliest kind, the only one, or the one named like the archive.
    fn likeliest<'a>(&self, pool: &[&'a Member]) -> Result<Option<(&'a Member, FileKind)>> {
        // A file directly in a zip outranks those in the archives that were zipped with it.
        let rank =
            |member: &Member| Some((!member.is_directly_in_zip(), *member.kind.as_ref().ok()?));
        let Some(best @ (is_packed, kind)) = pool.iter().filter_map(|it| rank(it)).min() else {
            return Ok(None);
        };
        let rivals: Vec<_> = pool.iter().copied().filter(|it| rank(it) == Some(best)).collect();
        let stem = |path: &Path| paths::stem(path).to_lowercase();
        let first_stem = stem(rivals[0].path.as_ref());
        let are_alike = rivals.iter().all(|member| stem(member.path.as_ref()) == first_stem);
        let wanted_stem = if are_alike { first_stem } else { stem(&self.path) };
        let namesakes = rivals.iter().filter(|member| stem(member.path.as_ref()) == wanted_stem);
        // The smallest, as a .tap is quicker to read than a .wav of the same name. But in the old
        // archives, namesakes are different versions.
        let is_clear = !is_packed || namesakes.clone().count() == 1;
        match namesakes.min_by_key(|member| member.size).filter(|_| is_clear) {
            Some(member) => Ok(Some((member, kind))),
            None => Err(ask_for_choice(&rivals, pool)),
        }
    }

    /// Adds the first fault, as what the user is looking for may have been lost to it.
    fn refusal(&self, message: String) -> anyhow::Error {
        let unreadable = self.members.iter().find_map(|member| match &member.content {
            Content::Unreadable(cause) => Some(format!("{}: {cause}", member.path)),
            _ => None,
        });
        match self.passed_limit.as_ref().or(self.faults.first()).or(unreadable.as_ref()) {
            Some(fault) if self.members.is_empty() || *fault == message => anyhow!("{fault}"),
            Some(fault) => anyhow!("{message}; {fault}"),
            None => anyhow!(message),
        }
    }
}

fn ask_for_choice(likeliest: &[&Member], pool: &[&Member]) -> anyhow::Error {
    let programs = pool.iter().filter(|member| member.kind.is_ok());
    anyhow!(SeveralPrograms {
        names: programs.map(|member| member.path.clone()).collect(),
        advice: format!(
            "several files could be run; choose one with --member NAME: {}",
            listed(likeliest.iter().copied())
        ),
    })
}

/// A few names, for a message.
fn listed<'a>(members: impl IntoIterator<Item = &'a Member>) -> String {
    const MOST_SHOWN: usize = 12;
    let mut names: Vec<_> = members.into_iter().map(|member| text::label(&member.path)).collect();
    if names.len() > MOST_SHOWN {
        names.splice(MOST_SHOWN.., ["and more, which `flipbee archive list` shows".into()]);
    }
    names.join(", ")
}
