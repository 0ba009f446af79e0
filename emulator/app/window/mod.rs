//! Playing in a window. The session library does the playing; this is the host's side of it.

mod desktop;
mod display;
mod gamepad;
mod keys;
mod main_loop;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "mouse/x11.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "mouse/polled.rs")]
mod mouse;
mod options;
mod platform;
#[cfg_attr(not(feature = "sound"), path = "silence.rs")]
mod sound;
mod thinker;
mod watch;

use anyhow::Result;
use desktop::Desktop;
use flipbee_session::debugger::Debugger;
use flipbee_session::formats::archive::SeveralPrograms;
use flipbee_session::formats::catalogue::Prompt;
use flipbee_session::host::Host;
use flipbee_session::launch::{self, Found};
use flipbee_session::play::{self, Frontend, Occasion, Origin, Player, Setup};
use flipbee_session::script::Run;
use main_loop::MainLoop;
pub use options::Options;
pub use platform::prepare as prepare_environment;
use watch::Watch;

use crate::files;

/// Starts a run under the player's settings and plays it, with any that are opened after it.
/// `start` makes the run that the command line asks for.
pub fn host(
    given: &launch::Options,
    start: impl Fn(&Host, &launch::Options) -> Result<(Run, Found)> + 'static,
    options: &Options,
) -> Result<()> {
    let preferences = options.preferences();
    let setup = Setup::new(&files::host(), preferences.settings.clone());
    let mut launch = given.clone();
    setup.complete(&mut launch);
    let watch = options.watch.then(|| Watch::of(launch.what())).transpose()?;
    let mut desktop = Desktop::new(Some(Box::new(start)), watch.clone());
    let (started, failure) = match desktop.start(&setup.host, &launch, Occasion::Reload) {
        Ok(started) => (started, None),
        // The window shows the monitor until the source is mended or a program is chosen.
        Err(error) if options.watch || error.is::<SeveralPrograms>() => {
            let prompt = launch.for_another(Prompt::Monitor.name().as_ref());
            (play::start_plainly(&setup.host, &prompt, rand::random())?, Some(error))
        }
        Err(error) => return Err(error),
    };
    let (run, Found { kind, .. }) = started;
    let origin = Origin { options: launch, kind, outlives_failure: options.watch };
    let mut player = Player::new(setup, desktop, run, Some(origin));
    let outcome = options.save_if_asked(given).and_then(|()| {
        let main_loop = MainLoop::open(&mut player, options, preferences, watch)?;
        match failure {
            Some(error) if options.watch => player.complain(Player::NOT_RELOADED, &error),
            Some(error) => player.report_unopened(given.what(), &error),
            None => {}
        }
        main_loop.run(&mut player)
    });
    player.finish(outcome)
}

/// Plays a run that no other may replace, and ends it when the window is closed.
pub fn play(mut run: Run, debugger: Option<Debugger>, options: &Options) -> Result<()> {
    let preferences = options.preferences();
    let setup = Setup::new(&files::host(), preferences.settings.clone());
    run.coach.set_thinker(thinker::ThreadThinker::default());
    let mut player = Player::new(setup, Desktop::new(None, None), run, None);
    debugger.into_iter().for_each(|debugger| player.attach_debugger(debugger));
    let outcome = MainLoop::open(&mut player, options, preferences, None)
        .and_then(|main_loop| main_loop.run(&mut player));
    player.finish(outcome)
}
