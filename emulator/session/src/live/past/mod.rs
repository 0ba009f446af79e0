//! The past of a session, which is kept as [`Snapshots`] and as the [`super::Change`]s between them.
//!
//! Rewinding ([`History`]) needs only snapshots, and may thin them out. A replay ([`Journal`])
//! needs only the changes, and must never drop one. The debugger ([`super::probe::Timeline`]) needs
//! both, with a snapshot at every change.

mod history;
mod journal;
mod snapshots;

pub use history::History;
pub use journal::{Journal, JournalEntry};
pub use snapshots::Snapshots;
