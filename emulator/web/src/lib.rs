//! flipbee in a browser: a [`Player`] with the methods that the page's script calls.
//!
//! The crate is internal to flipbee, and its items may change in any release. Lists and records
//! pass to the script as JSON, whose shapes `types.d.ts` declares.

mod browser;
mod controls;
mod files;
mod keys;
mod page;
mod picture;
mod problems;
mod sound;
mod thinker;
mod view;

use std::path::Path;

use anyhow::{Error, anyhow};
use browser::Browser;
use flipbee_session::host::failure;
use flipbee_session::host::memory::MemoryHost;
use flipbee_session::launch::Options;
use flipbee_session::play::{Action, Frontend, Occasion, Origin, Player, Purpose, Setup, Stored};
use keys::Keys;
use page::Page;
use picture::Picture;
use sound::Sound;
use wasm_bindgen::prelude::*;

/// The files that the machine can reach. The page copies them to and from its lasting store.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files {
    memory: MemoryHost,
    /// What [`Files::add`] has been given since the last [`Files::place`].
    arrivals: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
pub struct Emulator {
    player: Player,
    keys: Keys,
    picture: Picture,
    sound: Option<Sound>,
    /// The actions of the menus as they were last listed. The page names one by its place here.
    offered: Vec<Action>,
    /// What the file that was last asked for is wanted for.
    purpose: Purpose,
}

#[wasm_bindgen]
impl Emulator {
    /// Starts Flip, under the stored settings.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Files, page: Page) -> Result<Self, JsError> {
        std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
        let host = files.memory.host();
        let (Stored { settings, .. }, mut complaints) = browser::settings_file(&host).load();
        let (setup, mut browser) = (Setup::new(&host, settings), Browser(page));
        let mut options = Options::default().for_another(Path::new("flip"));
        setup.complete(&mut options);
        // A ROM that no longer suits must not keep the page, and so its menus, from opening.
        let started = browser.start(&setup.host, &options, Occasion::Choice).or_else(|error| {
            complaints.push(failure::describe(&error));
            options.media.usual_roms.clear();
            browser.start(&setup.host, &options, Occasion::Choice)
        });
        let (run, found) = started.map_err(for_script)?;
        let origin = Origin { options, kind: found.kind, outlives_failure: true };
        let mut player = Player::new(setup, browser, run, Some(origin));
        if !complaints.is_empty() {
            player.complain("Settings", &anyhow!(complaints.join("\n")));
        }
        Ok(Self {
            player,
            keys: Keys::default(),
            picture: Picture::default(),
            sound: None,
            offered: Vec::new(),
            purpose: Purpose::Run,
        })
    }

    /// Runs the machine for the time that has passed since the last tick.
    pub fn tick(&mut self) -> Result<(), JsError> {
        self.player.tick().map(drop).map_err(for_script)
    }

    /// While the page waits, the machine is halted, and its disks have been saved.
    #[wasm_bindgen(js_name = setWaiting)]
    pub fn set_waiting(&mut self, is_waiting: bool) {
        self.player.set_waiting(is_waiting);
    }

    pub fn say(&mut self, message: &str) {
        self.player.say(message);
    }

    pub fn complain(&mut self, title: &str, cause: String) {
        self.player.complain(title, &anyhow!(cause));
    }
}

fn for_script(error: Error) -> JsError {
    JsError::new(&failure::describe(&error))
}
