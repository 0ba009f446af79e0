//! macOS, through AppKit.

#![expect(unsafe_code, reason = "AppKit is an Objective-C interface")]

use anyhow::{Context, Result};
use flipbee_session::picture::Size;
use minifb::Window;
use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSScreen, NSWindow,
    NSWindowCollectionBehavior, NSWindowStyleMask,
};

use super::{Opener, WindowState, close};
pub use crate::window::keys::macos::Mender as KeyFilter;

define_class!(
    /// Turns Command+Q and the Dock's Quit into a closing of the window. AppKit would exit on the
    /// spot, before the run's files are written.
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Quitter;

    unsafe impl NSObjectProtocol for Quitter {}

    unsafe impl NSApplicationDelegate for Quitter {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _sender: &NSApplication) -> NSApplicationTerminateReply {
            close();
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// macOS needs nothing before its window opens.
pub fn prepare() {}

fn screen_size() -> Option<Size> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.visibleFrame().size;
    Some(Size { width: size.width as usize, height: size.height as usize })
}

pub struct Native {
    window: Retained<NSWindow>,
    /// The application does not keep its delegate alive.
    _quitter: Retained<Quitter>,
}

impl Native {
    pub fn open(opener: impl Opener) -> Result<(Self, Window)> {
        let opened = opener(screen_size())?;
        let thread = MainThreadMarker::new().context("this is not the main thread")?;
        // SAFETY: minifb's handle is its NSWindow.
        let window = unsafe { Retained::retain(opened.get_window_handle().cast::<NSWindow>()) };
        let window = window.context("the window has no handle")?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        // SAFETY: this is NSObject's `init`, on a class that adds no fields.
        let quitter: Retained<Quitter> = unsafe { msg_send![Quitter::alloc(thread), init] };
        let delegate = ProtocolObject::from_ref(&*quitter);
        NSApplication::sharedApplication(thread).setDelegate(Some(delegate));
        Ok((Self { window, _quitter: quitter }, opened))
    }

    /// minifb's `is_active` is inverted here, and never changes once the window has had the focus.
    pub fn look(&mut self, _window: &Window) -> WindowState {
        let is_full_screen = self.is_full_screen();
        WindowState { is_focused: self.window.isKeyWindow(), is_full_screen, is_damaged: false }
    }

    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        if is_full != self.is_full_screen() {
            self.window.toggleFullScreen(None);
        }
        Ok(())
    }

    fn is_full_screen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}
