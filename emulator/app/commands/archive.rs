//! `flipbee archive`

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flipbee_session::formats::archive::{Archive, Member};
use flipbee_session::host::{EntryKind, Files, Host, text};

use crate::files::{self, host};

/// List and unpack zips, ARC, ARK and LBR files, and squeezed, crunched and CrLZH files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flipbee archive list GAMES.ARC
  flipbee archive extract GAMES.ARC games
  flipbee GAMES.ARC --member FLIP.COM")]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the files with their unpacked sizes, and check each one
    List {
        /// The archive or packed file
        file: PathBuf,
    },
    /// Unpack every file. An archive within the archive becomes a folder
    Extract {
        /// The archive or packed file
        file: PathBuf,
        /// The folder to write into; it is made if need be
        dir: PathBuf,
        /// Replace files that are already there
        #[arg(long)]
        force: bool,
    },
}

impl Arguments {
    pub fn perform(self) -> Result<()> {
        match self.action {
            Action::List { file } => Checked::open(file)?.list(),
            Action::Extract { file, dir, force } => Checked::open(file)?.extract(&dir, force),
        }
    }
}

/// An archive of which every member has been read once.
struct Checked {
    host: Host,
    path: PathBuf,
    archive: Archive,
    /// For each member, what is wrong with it.
    damage: Vec<Option<anyhow::Error>>,
}

impl Checked {
    fn open(path: PathBuf) -> Result<Self> {
        let (host, named) = (host(), || path.display().to_string());
        let archive = Archive::open(&host, &path).with_context(named)?;
        archive.ensure_within_limits().with_context(named)?;
        let check = |member| archive.stream(&archive.path_of(member), &mut |_| Ok(())).err();
        let damage = archive.members().iter().map(check).collect();
        Ok(Self { host, path, archive, damage })
    }

    fn members(&self) -> impl Iterator<Item = (&Member, Option<&anyhow::Error>)> {
        self.archive.members().iter().zip(self.damage.iter().map(Option::as_ref))
    }

    fn list(&self) -> Result<()> {
        const WIDEST_COLUMN: usize = 60;
        let widths = self.members().map(|(member, _)| member.path.chars().count());
        let width = widths.max().unwrap_or(0).min(WIDEST_COLUMN);
        for (Member { path, size, .. }, damage) in self.members() {
            let size = damage.map_or(size.to_string(), |_| "unreadable".into());
            self.host.print(&format!("{path:width$} {size:>10}\n"))?;
        }
        self.report()
    }

    /// Writes nothing if any file is in the way.
    fn extract(&self, dir: &Path, force: bool) -> Result<()> {
        let intact = || self.members().filter(|(_, damage)| damage.is_none()).map(|(it, _)| it);
        intact().try_for_each(|member| self.ensure_free(member, dir, force))?;
        self.host.create_folder(dir)?;
        for member in intact() {
            let path = dir.join(&member.path);
            self.host.create_folder(path.parent().unwrap_or(dir))?;
            let mut draft = self.host.create(&path)?;
            let mut copy = |content: &mut dyn Read| Ok(io::copy(content, &mut draft).map(drop)?);
            let copied = self.archive.stream(&self.archive.path_of(member), &mut copy);
            copied.with_context(|| draft.cannot_write())?;
            draft.publish()?;
            self.host.print(&format!("{}\n", path.display()))?;
        }
        self.report()
    }

    fn ensure_free(&self, member: &Member, dir: &Path, force: bool) -> Result<()> {
        let (host, path) = (&self.host, dir.join(&member.path));
        for step in path.ancestors().take(member.path.split('/').count()) {
            let Some(found) = host.info(step) else { continue };
            let (name, kind) =
                (step.display(), if step == path { EntryKind::File } else { EntryKind::Folder });
            ensure!(!found.is_link, "{name} is a link, which is not followed");
            ensure!(found.kind == kind, "{name} is in the way of {}", member.path);
        }
        let is_the_same = || {
            let new = Files::open(&self.archive, &self.archive.path_of(member))
                .and_then(flipbee_session::host::read_within_limit);
            new.is_ok_and(|new| host.try_read(&path).is_ok_and(|old| old == new))
        };
        files::ensure_extractable(
            &path,
            &self.path,
            "archive",
            force || host.exists(&path) && is_the_same(),
        )
    }

    /// Tells of every name that was changed and of all that is damaged.
    fn report(&self) -> Result<()> {
        let name = self.path.display();
        for (Member { path, renamed_from, .. }, damage) in self.members() {
            if let Some(old) = renamed_from {
                tell!(
                    "note: {} becomes {path}, as its own name is unsafe or already in use",
                    text::label(old)
                );
            }
            if let Some(cause) = damage {
                tell!("error: {name}: {path}: {cause:#}");
            }
        }
        for fault in self.archive.faults() {
            tell!("error: {name}: {fault}");
        }
        let intact = self.damage.iter().filter(|damage| damage.is_none()).count();
        let plural = if intact == 1 { " is" } else { "s are" };
        ensure!(
            intact == self.damage.len() && self.archive.faults().is_empty(),
            "{name} cannot be read completely; {intact} file{plural} intact"
        );
        Ok(())
    }
}
