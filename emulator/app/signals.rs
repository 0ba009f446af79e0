//! Ctrl-C, SIGTERM and SIGHUP end a run as closing its window does. A second one ends it at once.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Result, ensure};
use flipbee_core::Machine;
use flipbee_session::live::Listener;
use flipbee_session::live::sound::Edges;

const INTERRUPT: u8 = 2;
/// The exit status is this, plus the signal's number.
const STATUS_BASE: u8 = 128;
/// `timeout` and a closing terminal each send their signal twice, which must not cut the end short.
const TIME_TO_END: Duration = Duration::from_millis(500);

/// The first signal, or 0.
static ENDED_BY: AtomicU8 = AtomicU8::new(0);
static INTERRUPT_BREAKS: AtomicBool = AtomicBool::new(false);
static HAS_BROKEN: AtomicBool = AtomicBool::new(false);

/// Until this is called no file is being written, and a signal ends the program at once.
pub fn catch() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| {
        if let Err(error) = listen() {
            tell!("note: a signal will end this run before its files are complete: {error}");
        }
    });
}

#[cfg(unix)]
fn listen() -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let serve = move || signals.forever().for_each(|signal| arrived(signal as u8));
    thread::Builder::new().stack_size(64 << 10).spawn(serve)?;
    Ok(())
}

#[cfg(not(unix))]
fn listen() -> Result<()> {
    Ok(ctrlc::set_handler(|| arrived(INTERRUPT))?)
}

/// Whether the signal was set to be ignored, as SIGHUP is under `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe crate can ask how a signal is handled")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

fn arrived(signal: u8) {
    static FIRST: OnceLock<Instant> = OnceLock::new();
    if signal == INTERRUPT && INTERRUPT_BREAKS.load(Ordering::Relaxed) {
        HAS_BROKEN.store(true, Ordering::Relaxed);
    } else if let Some(first) = FIRST.get() {
        thread::sleep(TIME_TO_END.saturating_sub(first.elapsed()));
        process::exit((STATUS_BASE + signal).into());
    } else {
        FIRST.get_or_init(Instant::now);
        ENDED_BY.store(signal, Ordering::Relaxed);
    }
}

/// The exit status, if a signal has asked for the end.
pub fn status() -> Option<u8> {
    Some(ENDED_BY.load(Ordering::Relaxed)).filter(|&signal| signal != 0).map(|it| STATUS_BASE + it)
}

pub fn is_ending() -> bool {
    status().is_some()
}

/// From now on Ctrl-C only stops the machine, for the debugger.
pub fn let_interrupt_break() {
    INTERRUPT_BREAKS.store(true, Ordering::Relaxed);
}

/// Whether Ctrl-C has been pressed for the debugger since the last call.
pub fn take_break() -> bool {
    HAS_BROKEN.swap(false, Ordering::Relaxed)
}

/// The error with which a signal ends a run. It is also the listener that raises it when headless.
#[derive(Debug, thiserror::Error)]
#[error("a signal ended the run")]
pub struct Ended;

impl Listener for Ended {
    fn follow(&mut self, _: &Machine, _: &Edges) -> Result<()> {
        ensure!(!is_ending(), Self);
        Ok(())
    }
}
