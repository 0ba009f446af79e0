//! Errors, and how they are shown.

use std::{error, fmt};

use annotate_snippets::{Annotation, AnnotationKind, Level, Renderer, Snippet};

use crate::limits;
use crate::source::{File, Span};
use crate::text::{decode, printable};

/// How much of a very long line is quoted before the caret, under it and after it.
const QUOTED_BYTES: usize = 200;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub struct Error {
    pub span: Span,
    pub message: String,
    /// Other places that explain it.
    pub notes: Vec<(Span, &'static str)>,
    pub missing: Option<Missing>,
    /// This may be a mere consequence of another error, so it is shown only if there is no other.
    pub is_secondary: bool,
}

/// A name that was not found, for which a spelling may be suggested.
#[derive(Clone, Debug)]
pub enum Missing {
    Symbol(String),
    Operation(String),
}

impl Error {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        Error { span, message, notes: Vec::new(), missing: None, is_secondary: false }
    }

    pub fn note(mut self, span: Span, note: &'static str) -> Self {
        self.notes.push((span, note));
        self
    }

    fn render(&self, level: Level, files: &[File]) -> String {
        let place = Quote::new(self.span, files);
        let notes: Vec<_> =
            self.notes.iter().map(|&(span, note)| (Quote::new(span, files), note)).collect();
        let report = level
            .primary_title(printable(&self.message))
            .element(place.snippet(AnnotationKind::Primary, None))
            .elements(
                notes.iter().map(|(at, note)| at.snippet(AnnotationKind::Context, Some(note))),
            );
        Renderer::plain().render(&[report])
    }
}

/// A line of source, cut at the ends of a span.
struct Quote {
    path: String,
    line: usize,
    parts: [String; 3],
}

impl Quote {
    fn new(span: Span, files: &[File]) -> Self {
        let file = &files[span.file.index()];
        let (before, rest) = file.line(span.line).split_at(span.start as usize);
        let rest = &rest[..rest.len().min(2 * QUOTED_BYTES)];
        let (marked, after) = rest.split_at(QUOTED_BYTES.min((span.end - span.start) as usize));
        let before = &before[before.len().saturating_sub(QUOTED_BYTES)..];
        Quote {
            path: printable(&file.path.to_string_lossy()),
            line: span.line as usize + 1,
            parts: [before, marked, after].map(|part| printable(&decode(part))),
        }
    }

    fn snippet<'a>(
        &'a self,
        kind: AnnotationKind,
        label: Option<&'a str>,
    ) -> Snippet<'a, Annotation<'a>> {
        let [before, marked, _] = self.parts.each_ref().map(String::len);
        Snippet::source(self.parts.concat())
            .path(&self.path)
            .line_start(self.line)
            .annotation(kind.span(before..before + marked).label(label))
    }
}

/// All the errors, or all the warnings, of a run. Each is displayed with its file, its line and a caret.
#[derive(Clone)]
pub struct Diagnostics {
    reports: Vec<String>,
}

impl Diagnostics {
    pub(crate) fn new(errors: &[Error], files: &[File]) -> Self {
        let mut reports: Vec<_> =
            errors.iter().map(|error| error.render(Level::ERROR, files)).collect();
        if errors.len() >= limits::ERRORS {
            reports.push(format!("error: only the first {} errors are shown", limits::ERRORS));
        }
        Diagnostics { reports }
    }

    pub(crate) fn warnings(warnings: &[Error], files: &[File]) -> Option<Self> {
        let reports: Vec<_> = warnings.iter().map(|it| it.render(Level::WARNING, files)).collect();
        (!reports.is_empty()).then_some(Diagnostics { reports })
    }

    /// With a line of advice under the first error.
    pub(crate) fn with_help(mut self, help: &str) -> Self {
        self.reports[0] += &format!("\nhelp: {help}");
        self
    }

    /// An error that belongs to no line.
    pub(crate) fn general(message: &str) -> Self {
        Diagnostics { reports: vec![format!("error: {}", printable(message))] }
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.reports.join("\n\n"))
    }
}

/// As `Display`, so that `unwrap` and `main` print something readable.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl error::Error for Diagnostics {}

/// The candidate that `name` is most likely a misspelling of.
pub fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let most_edits = (name.len() / 3).min(2);
    candidates
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= most_edits)
        .map(|candidate| (strsim::osa_distance(name, candidate), candidate))
        .min()
        .and_then(|(distance, candidate)| (distance <= most_edits).then_some(candidate))
}
