//! The host's window: shows pixels, and collects what happens to it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use flipbee_session::picture::{Canvas, Size};
use flipbee_session::play::{Event, Pointer};
use minifb::{ScaleMode, Window, WindowOptions};

use super::keys::Keys;
use super::mouse::Mouse;
use super::platform::{self, Native, WindowState};

/// A new size counts once it has lasted this long, as a drag passes through many.
const SETTLING_TIME: Duration = Duration::from_millis(400);

/// The size for a screen that cannot be measured. It fits that of a small laptop.
const FALLBACK_SIZE: Size = Size { width: 800, height: 700 };

pub struct Display {
    window: Window,
    native: Native,
    keys: Keys,
    mouse: Mouse,
    state: WindowState,
    title: String,
    size: Size,
    /// When the size last changed, if it has yet to settle.
    resized: Option<Instant>,
    /// The last size to have settled outside the full screen.
    settled: Size,
    /// Whether the pixels must be sent even if they are unchanged.
    is_stale: bool,
}

impl Display {
    /// With no size, the window takes most of the screen's height.
    pub fn open(title: &str, size: Option<Size>) -> Result<Self> {
        let (native, mut window) = Native::open(|screen: Option<Size>| {
            open_window(title, size.or(screen.map(default_size)).unwrap_or(FALLBACK_SIZE))
        })?;
        let size = measure(&window);
        // The player keeps time. minifb's own limiter merely sleeps, and so runs slow.
        window.set_target_fps(0);
        Ok(Self {
            keys: Keys::of(&mut window),
            mouse: Mouse::of(&window),
            window,
            native,
            state: WindowState::default(),
            title: title.into(),
            size,
            resized: None,
            settled: size,
            is_stale: true,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open() && !platform::has_closed()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The desktop can change this too.
    pub fn is_full_screen(&self) -> bool {
        self.state.is_full_screen
    }

    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        self.native.set_full_screen(is_full)
    }

    pub fn set_title(&mut self, title: &str) {
        if self.title != title {
            self.title = title.into();
            self.window.set_title(&caption(title));
        }
    }

    /// The window's size, once after each resizing. Filling the screen is not one.
    pub fn settled_size(&mut self) -> Option<Size> {
        self.resized.take_if(|since| since.elapsed() >= SETTLING_TIME)?;
        let size = Some(self.size).filter(|&it| it != self.settled && !self.is_full_screen())?;
        self.settled = size;
        Some(size)
    }

    /// What the keyboard and the mouse have done since the last call, each in order.
    pub fn poll(&mut self) -> (Vec<Event>, Vec<Pointer>) {
        self.window.update();
        self.mouse.look(&self.window);
        let state = self.native.look(&self.window);
        if self.state.is_focused && !state.is_focused {
            self.keys.lose_focus();
        }
        self.is_stale |= state.is_damaged;
        self.state = state;
        let size = measure(&self.window);
        // Windows gives a minimised window no size, yet repaints it from the last pixels it had.
        if size != self.size && size.area() > 0 {
            (self.size, self.resized) = (size, Some(Instant::now()));
        }
        (self.keys.take(), self.mouse.take())
    }

    pub fn show(&mut self, canvas: &Canvas, has_changed: bool) -> Result<()> {
        let size = canvas.size();
        if (std::mem::take(&mut self.is_stale) || has_changed) && self.is_open() {
            (self.window.update_with_buffer(canvas.pixels(), size.width, size.height))
                .context("cannot draw in the window")?;
            // That also took the host's events.
            self.mouse.look(&self.window);
        }
        Ok(())
    }
}

fn open_window(title: &str, size: Size) -> Result<Window> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    Window::new(&caption(title), size.width, size.height, options).map_err(|error| {
        let cause = match error {
            minifb::Error::WindowCreate(cause) => cause,
            other => other.to_string(),
        };
        anyhow!("cannot open a window ({cause}); with no display, use --headless")
    })
}

fn measure(window: &Window) -> Size {
    let (width, height) = window.get_size();
    Size { width, height }
}

fn caption(title: &str) -> String {
    format!("{title} - flipbee")
}

/// Four fifths of the screen's height, in the shape of the picture with its bars.
fn default_size(screen: Size) -> Size {
    let height = (screen.height * 4 / 5).min(screen.width * 3 / 4);
    Size { width: height * 8 / 7, height }
}
