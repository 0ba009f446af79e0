//! What minifb lacks or gets wrong, asked of each window system itself.
//!
//! Each system has the same items: [`prepare`], [`Native`] and [`KeyFilter`].

#[cfg(not(target_os = "macos"))]
mod icon;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
mod system;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use flipbee_session::picture::Size;
use minifb::Window;
pub use system::{KeyFilter, Native, prepare};

/// Opens minifb's window, given the size of the screen if that is known.
pub trait Opener: FnOnce(Option<Size>) -> Result<Window> {}

impl<F: FnOnce(Option<Size>) -> Result<Window>> Opener for F {}

/// Static, as some of the systems' callbacks carry no data of ours.
static HAS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether the window has been closed in a way that minifb does not notice.
pub fn has_closed() -> bool {
    HAS_CLOSED.load(Ordering::Relaxed)
}

fn close() {
    HAS_CLOSED.store(true, Ordering::Relaxed);
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WindowState {
    pub is_focused: bool,
    pub is_full_screen: bool,
    /// Whether some of its pixels have been lost since the last look.
    pub is_damaged: bool,
}
