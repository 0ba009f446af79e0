//! Windows, through Win32.

#![expect(unsafe_code, reason = "Win32 is a C interface")]

use std::{io, ptr};

use anyhow::Result;
use flipbee_session::picture::Size;
use flipbee_session::play::Event;
use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, VIRTUAL_KEY, VK_LWIN, VK_MENU, VK_RWIN,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateIcon, GWL_STYLE, GetSystemMetrics, GetWindowLongW, GetWindowRect, HWND_TOP, ICON_BIG,
    ICON_SMALL, SM_CXFULLSCREEN, SM_CYFULLSCREEN, SWP_FRAMECHANGED, SendMessageW,
    SetProcessDPIAware, SetWindowLongW, SetWindowPos, WM_SETICON, WS_OVERLAPPEDWINDOW,
};

use super::{Opener, WindowState, close, icon};
use crate::window::keys::windows::{Mender, Unreported};

/// Asks for real pixels, as Windows would blur the picture by stretching it on a fine screen.
pub fn prepare() {
    // SAFETY: it takes no arguments.
    unsafe { SetProcessDPIAware() };
}

fn screen_size() -> Option<Size> {
    // SAFETY: any index may be asked for.
    let metric = |index| usize::try_from(unsafe { GetSystemMetrics(index) }).ok();
    let size = Size { width: metric(SM_CXFULLSCREEN)?, height: metric(SM_CYFULLSCREEN)? };
    Some(size).filter(|size| size.area() > 0)
}

#[derive(Default)]
pub struct KeyFilter(Mender);

impl KeyFilter {
    /// Call from within minifb's callback: Windows then tells how the keys stood at that report.
    pub fn mend(&mut self, report: Option<Event>) -> Vec<Event> {
        // SAFETY: any key may be asked for.
        let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
        let logo = is_down(VK_LWIN) || is_down(VK_RWIN);
        let events = self.0.mend(report, Unreported { alt: is_down(VK_MENU), logo });
        if self.0.is_closing() {
            close();
        }
        events
    }
}

pub struct Native {
    window: HWND,
    /// The style and the place to go back to from the full screen.
    framed: Option<(i32, RECT)>,
}

impl Native {
    pub fn open(opener: impl Opener) -> Result<(Self, Window)> {
        let opened = opener(screen_size())?;
        let window = opened.get_window_handle();
        for (role, side) in [(ICON_SMALL, 32), (ICON_BIG, 64)] {
            let pixels: Vec<_> = icon::pixels(side).collect();
            // The pixels' alpha overrules the mask, which has a bit for each.
            let mask = vec![0; pixels.len() / 8];
            let (side, colours) = (side as i32, pixels.as_ptr().cast());
            // SAFETY: both buffers have the size given, and Windows copies them.
            unsafe {
                let icon = CreateIcon(ptr::null_mut(), side, side, 1, 32, mask.as_ptr(), colours);
                SendMessageW(window, WM_SETICON, role as usize, icon as isize);
            }
        }
        Ok((Self { window, framed: None }, opened))
    }

    /// minifb repaints an uncovered window by itself here.
    pub fn look(&mut self, window: &Window) -> WindowState {
        let is_full_screen = self.framed.is_some();
        WindowState { is_focused: window.is_active(), is_full_screen, is_damaged: false }
    }

    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        let (style, place) = match (is_full, self.framed) {
            (true, None) => {
                let (style, place, monitor) = self.measure()?;
                self.framed = Some((style, place));
                (style & !WS_OVERLAPPEDWINDOW.cast_signed(), monitor)
            }
            (false, Some(framed)) => {
                self.framed = None;
                framed
            }
            _ => return Ok(()),
        };
        let RECT { left, top, right, bottom } = place;
        let (width, height) = (right - left, bottom - top);
        // SAFETY: the handle is that of our open window.
        check(unsafe {
            SetWindowLongW(self.window, GWL_STYLE, style);
            SetWindowPos(self.window, HWND_TOP, left, top, width, height, SWP_FRAMECHANGED)
        })
    }

    /// The window's style and place, and the place of its monitor.
    fn measure(&self) -> Result<(i32, RECT, RECT)> {
        let mut place = RECT::default();
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: the handle is that of our open window, and the pointers are to our own values.
        unsafe {
            check(GetWindowRect(self.window, &mut place))?;
            let monitor = MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST);
            check(GetMonitorInfoW(monitor, &mut info))?;
            Ok((GetWindowLongW(self.window, GWL_STYLE), place, info.rcMonitor))
        }
    }
}

fn check(success: i32) -> Result<()> {
    if success == 0 { Err(io::Error::last_os_error().into()) } else { Ok(()) }
}
