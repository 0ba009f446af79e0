//! The mouse under X11.
//!
//! minifb tells only whether a button is down now, which misses a quick tap on a touchpad. So an
//! invisible window is laid inside minifb's, to get each event of the pointer. Keys pass through it.

use std::time::Duration;

use anyhow::Result;
use flipbee_session::play::{Point, Pointer};
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, CreateWindowAux, EventMask, WindowClass};
use x11rb::rust_connection::RustConnection;

const MAIN_BUTTON: u8 = 1;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

/// The invisible window is cut to the size of minifb's, so it need never be resized.
const LARGER_THAN_ANY_SCREEN: u16 = i16::MAX as u16;

pub struct Mouse(Option<RustConnection>);

impl Mouse {
    /// The window must have been updated once, so that the server knows of it.
    pub fn of(window: &Window) -> Self {
        let connection = listen_within(window.get_window_handle().addr() as u32);
        Self(connection.inspect_err(|error| tell!("playing without the mouse: {error}")).ok())
    }

    /// Events wait in the connection, so there is nothing to look for.
    pub fn look(&mut self, _window: &Window) {}

    pub fn take(&mut self) -> Vec<Pointer> {
        let next = || self.0.as_ref()?.poll_for_event().ok()?;
        std::iter::from_fn(next).filter_map(translate).collect()
    }
}

fn listen_within(parent: u32) -> Result<RustConnection> {
    let (connection, _) = x11rb::connect(None)?;
    let (id, side) = (connection.generate_id()?, LARGER_THAN_ANY_SCREEN);
    let events = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::LEAVE_WINDOW;
    let attributes = CreateWindowAux::new().event_mask(events);
    connection
        .create_window(0, id, parent, 0, 0, side, side, 0, WindowClass::INPUT_ONLY, 0, &attributes)?
        .check()?;
    connection.map_window(id)?.check()?;
    Ok(connection)
}

fn translate(event: Event) -> Option<Pointer> {
    let point = |x: i16, y: i16| Point { x: x.into(), y: y.into() };
    Some(match event {
        Event::MotionNotify(it) => Pointer::Moved(point(it.event_x, it.event_y)),
        Event::LeaveNotify(_) => Pointer::Left,
        Event::ButtonPress(it) if it.detail == MAIN_BUTTON => {
            Pointer::Pressed(point(it.event_x, it.event_y), Duration::from_millis(it.time.into()))
        }
        Event::ButtonRelease(it) if it.detail == MAIN_BUTTON => {
            Pointer::Released(point(it.event_x, it.event_y))
        }
        Event::ButtonPress(it) if it.detail == WHEEL_UP => Pointer::Wheel(-1),
        Event::ButtonPress(it) if it.detail == WHEEL_DOWN => Pointer::Wheel(1),
        _ => return None,
    })
}
