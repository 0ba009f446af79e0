//! The two kinds of failure: a check that the machine did not meet, and bad input.

use super::text;

/// The machine did not do what a script expected. Every other error is bad input.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unmet(pub String);

pub fn is_unmet(error: &anyhow::Error) -> bool {
    error.is::<Unmet>()
}

/// Succeeds if all do. Otherwise the error tells of every failure, and is `Unmet` only if all are.
pub fn all(outcomes: impl IntoIterator<Item = anyhow::Result<()>>) -> anyhow::Result<()> {
    let mut errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    if errors.len() < 2 {
        return errors.pop().map_or(Ok(()), Err);
    }
    let text = errors.iter().map(describe).collect::<Vec<_>>().join("\nerror: ");
    Err(if errors.iter().all(is_unmet) { Unmet(text).into() } else { anyhow::anyhow!(text) })
}

/// The error and its causes, fit for a terminal.
pub fn describe(error: &anyhow::Error) -> String {
    text::printable(format!("{error:#}").trim_end())
}
