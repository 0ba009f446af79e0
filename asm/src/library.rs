//! Finds, reads and parses the files of one assembly.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::diagnostics::Error;
use crate::lex::Lexer;
use crate::parse::{self, Statement};
use crate::source::{File, FileId, Sources, Span};
use crate::{Dialect, glyphs, limits};

/// The files of one assembly, each read and split into statements only once.
pub struct Library<'a> {
    sources: &'a dyn Sources,
    include_dirs: &'a [PathBuf],
    pub dialect: Dialect,
    pub files: Vec<File>,
    ids: HashMap<PathBuf, FileId>,
    searches: HashMap<(FileId, String), Result<FileId, String>>,
    statements: HashMap<FileId, Rc<[Statement]>>,
    drawings: HashMap<FileId, Result<Rc<[u8]>, Error>>,
    size: usize,
    tokens: usize,
}

impl<'a> Library<'a> {
    pub fn new(sources: &'a dyn Sources, include_dirs: &'a [PathBuf], dialect: Dialect) -> Self {
        let (files, ids, searches, statements, drawings) = Default::default();
        Library {
            sources,
            include_dirs,
            dialect,
            files,
            ids,
            searches,
            statements,
            drawings,
            size: 0,
            tokens: 0,
        }
    }

    /// The files are kept, as a pipe cannot be read again.
    pub fn change_dialect(&mut self, dialect: Dialect) {
        (self.dialect, self.tokens) = (dialect, 0);
        self.statements.clear();
    }

    /// Whether the files come to more than the source of any real program.
    pub fn is_large(&self) -> bool {
        self.size > 1 << 20
    }

    pub fn file(&self, id: FileId) -> &File {
        &self.files[id.index()]
    }

    pub fn text(&self, span: Span) -> &[u8] {
        let text = &self.file(span.file).line(span.line)[span.start as usize..span.end as usize];
        &text[..text.len().min(limits::QUOTED_TEXT)]
    }

    pub fn open(&mut self, path: &Path) -> io::Result<FileId> {
        if let Some(&id) = self.ids.get(path) {
            return Ok(id);
        }
        let bytes = self.sources.read(path)?;
        if self.size + bytes.len() > limits::SOURCE_BYTES {
            let megabytes = limits::SOURCE_BYTES >> 20;
            return Err(io::Error::other(format!("the source comes to more than {megabytes} MB")));
        }
        self.size += bytes.len();
        let id = FileId(self.files.len() as u32);
        self.files.push(File::new(path, bytes));
        self.ids.insert(path.into(), id);
        Ok(id)
    }

    /// Looks for `name` beside the file that asks for it, then in the include folders. Source from
    /// CP/M or Windows may have it in another letter case, and `NAME.glyphs` stands in for a
    /// `NAME.bin` that a folder lacks.
    pub fn find(&mut self, name: &str, asker: FileId) -> Result<FileId, String> {
        let key = (asker, name.to_owned());
        if let Some(found) = self.searches.get(&key) {
            return found.clone();
        }
        let found = self.search(name, asker);
        self.searches.insert(key, found.clone());
        found
    }

    fn search(&mut self, name: &str, asker: FileId) -> Result<FileId, String> {
        let mut spellings = vec![name.to_owned(), name.to_lowercase(), name.to_uppercase()];
        spellings
            .extend(name.strip_suffix(".bin").map(|stem| format!("{stem}.{}", glyphs::EXTENSION)));
        let beside = self.file(asker).path.with_file_name("");
        let folders = [&beside].into_iter().chain(self.include_dirs);
        for path in folders.flat_map(|folder| spellings.iter().map(|name| folder.join(name))) {
            match self.open(&path) {
                Ok(id) => return Ok(id),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(format!("cannot read {}: {error}", path.display())),
            }
        }
        Err(format!("cannot find `{name}` beside this file or in an include folder"))
    }

    /// The bytes that a file of glyph art draws, or `None` for any other file.
    pub fn drawing(&mut self, id: FileId) -> Result<Option<Rc<[u8]>>, Error> {
        let file = &mut self.files[id.index()];
        if !glyphs::is_art(&file.path) {
            return Ok(None);
        }
        self.drawings.entry(id).or_insert_with(|| draw(file, id)).clone().map(Some)
    }

    pub fn statements(&mut self, id: FileId) -> Result<Rc<[Statement]>, Error> {
        if let Some(statements) = self.statements.get(&id) {
            return Ok(Rc::clone(statements));
        }
        let file = &mut self.files[id.index()];
        file.find_lines(self.dialect);
        let (mut lexer, mut statements) = (Lexer::new(id, self.dialect), Vec::new());
        for line in 0..file.line_count() {
            let room = limits::SOURCE_TOKENS.saturating_sub(self.tokens);
            let tokens = lexer.line(file.line(line), line, room);
            self.tokens += tokens.len() + 1;
            if self.tokens > limits::SOURCE_TOKENS {
                let limit = limits::SOURCE_TOKENS;
                let message = format!("the source has more than {limit} tokens and lines");
                return Err(Error::new(Span { file: id, line, start: 0, end: 0 }, message));
            }
            statements.extend(parse::statements(tokens));
        }
        if let Some((start, end)) = lexer.open_comment {
            return Err(Error::new(start, format!("this comment has no `{}`", end.escape_ascii())));
        }
        Ok(Rc::clone(self.statements.entry(id).or_insert(statements.into())))
    }
}

fn draw(file: &mut File, id: FileId) -> Result<Rc<[u8]>, Error> {
    file.find_lines(Dialect::Common);
    let span = |line, start, end| Span { file: id, line: line as u32, start, end };
    let limit = limits::SOURCE_TOKENS;
    if file.line_count() as usize > limit {
        return Err(Error::new(span(limit, 0, 0), format!("the art has more than {limit} lines")));
    }
    match glyphs::parse_glyphs((0..file.line_count()).map(|line| file.line(line))) {
        Ok(glyphs) => Ok(glyphs.concat().into()),
        Err(glyphs::GlyphError { line, columns, message }) => {
            Err(Error::new(span(line, columns.start as u32, columns.end as u32), message))
        }
    }
}
