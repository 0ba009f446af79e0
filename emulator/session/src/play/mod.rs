//! A person at a run: keys, actions, real time, and what there is to show.
//!
//! A front end passes [`Event`]s and [`Action`]s to a [`Player`], calls [`Player::tick`], draws the
//! frame and the [`Status`], and serves the [`Request`]s. One that has no controls of its own, but
//! only pixels, puts a [`Shell`] around the player.

mod action;
mod arrows;
mod coaching;
mod event;
mod frontend;
mod hardware;
mod keyboard;
mod notices;
mod pacer;
mod playback;
mod player;
mod recent;
mod records;
mod rewinding;
#[cfg(test)]
mod rig;
mod screen;
mod settings;
mod shell;
mod slots;
pub mod sound;
mod speaker;
mod table;

pub use action::{Action, Page, Purpose};
pub use coaching::{Advice, Demonstrating};
pub use event::{ALT, Chord, Event, HostKey, Switch};
pub use frontend::{Frontend, Occasion, Request, Setup, start_plainly};
pub use keyboard::{ArrowMode, KeyMode};
pub use notices::{Notice, Trouble};
pub use player::{Badge, Item, ItemKind, KeyGroup, Mark, Menu, Origin, Player, Status};
pub use records::Tally;
pub use settings::{Change, Edit, FULL_VOLUME, LARGEST_SCALE, Settings, SettingsFile, Stored};
pub use shell::{Point, Pointer, Shell};
pub use slots::SLOT_COUNT;
