//! X11, through a connection of our own beside minifb's.

mod loss;

use anyhow::{Context, Result};
use flipbee_session::picture::Size;
use flipbee_session::play;
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt, EventMask, PropMode, Screen,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Opener, WindowState, icon};

/// The instance's name, then the class's.
const CLASS: &[u8] = b"flipbee\0Flipbee\0";
const ICON_SIDES: [usize; 5] = [16, 32, 48, 64, 128];

/// Tells a window manager that a request comes from an ordinary program.
const FROM_APPLICATION: u32 = 1;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// Turns off input methods, as minifb crashes if the one named is not running.
///
/// Must be called before any thread starts.
#[expect(unsafe_code, reason = "Xlib takes this setting from the environment alone")]
pub fn prepare() {
    // SAFETY: there is no other thread yet to read the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}

/// X11's keys need no mending.
#[derive(Default)]
pub struct KeyFilter {}

impl KeyFilter {
    pub fn mend(&mut self, report: Option<play::Event>) -> Option<play::Event> {
        report
    }
}

pub struct Native {
    connection: RustConnection,
    screen: Screen,
    window: u32,
    atoms: Atoms,
    is_full_screen: bool,
    /// Where the window was before it filled a screen that has no window manager.
    old_place: Option<ConfigureWindowAux>,
}

impl Native {
    pub fn open(opener: impl Opener) -> Result<(Self, Window)> {
        // Ours comes first and stays, as a server may start afresh when its last client leaves.
        let ours = x11rb::connect(None).map(|(it, screen)| (it.setup().roots[screen].clone(), it));
        let size = ours.as_ref().ok().map(|(screen, _)| Size {
            width: screen.width_in_pixels.into(),
            height: screen.height_in_pixels.into(),
        });
        let mut window = opener(size)?;
        loss::catch(&window);
        // This waits for the server, which then knows of the window.
        window.update();
        let (screen, connection) = ours.context("cannot connect to the X server")?;
        let atoms = Atoms::new(&connection)?.reply()?;
        let native = Self {
            window: window.get_window_handle().addr() as u32,
            is_full_screen: false,
            old_place: None,
            connection,
            screen,
            atoms,
        };
        native.set_properties()?;
        Ok((native, window))
    }

    /// Gives the window its class and icon, and asks to hear of what happens to it.
    fn set_properties(&self) -> Result<()> {
        let Self { connection, window, atoms, .. } = self;
        let (replace, class) = (PropMode::REPLACE, AtomEnum::WM_CLASS);
        connection.change_property8(replace, *window, class, AtomEnum::STRING, CLASS)?;
        let icon = |side| [side as u32; 2].into_iter().chain(icon::pixels(side));
        let icons: Vec<_> = ICON_SIDES.into_iter().flat_map(icon).collect();
        let numbers = AtomEnum::CARDINAL;
        connection.change_property32(replace, *window, atoms._NET_WM_ICON, numbers, &icons)?;
        let events = EventMask::EXPOSURE | EventMask::PROPERTY_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(events);
        Ok(connection.change_window_attributes(*window, &attributes)?.check()?)
    }

    pub fn look(&mut self, window: &Window) -> WindowState {
        let mut is_damaged = false;
        while let Ok(Some(event)) = self.connection.poll_for_event() {
            match event {
                Event::Expose(_) => is_damaged = true,
                Event::PropertyNotify(it) if it.atom == self.atoms._NET_WM_STATE => {
                    self.is_full_screen = self.lists_full_screen(self.window, it.atom);
                }
                _ => {}
            }
        }
        WindowState {
            is_focused: window.is_active(),
            is_full_screen: self.is_full_screen,
            is_damaged,
        }
    }

    pub fn set_full_screen(&mut self, is_full: bool) -> Result<()> {
        let Self { connection, screen, window, atoms, .. } = &*self;
        if self.lists_full_screen(screen.root, atoms._NET_SUPPORTED) {
            let words = [is_full.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
            let message = ClientMessageEvent::new(32, *window, atoms._NET_WM_STATE, words);
            let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            return Ok(connection.send_event(false, screen.root, to_manager, message)?.check()?);
        }
        let place = if is_full {
            self.old_place = self.old_place.or(Some(self.place_of(self.window)?));
            Some(self.place_of(self.screen.root)?)
        } else {
            self.old_place.take()
        };
        if let Some(place) = place {
            self.connection.configure_window(self.window, &place)?.check()?;
        }
        self.is_full_screen = is_full;
        Ok(())
    }

    fn place_of(&self, window: u32) -> Result<ConfigureWindowAux> {
        let it = self.connection.get_geometry(window)?.reply()?;
        let corner = ConfigureWindowAux::new().x(i32::from(it.x)).y(i32::from(it.y));
        Ok(corner.width(u32::from(it.width)).height(u32::from(it.height)))
    }

    /// Whether a property that is a list of atoms has the one for the full screen.
    fn lists_full_screen(&self, window: u32, property: Atom) -> bool {
        let asked = self.connection.get_property(false, window, property, AtomEnum::ATOM, 0, 4096);
        let reply = asked.ok().and_then(|asked| asked.reply().ok());
        let mut atoms = reply.iter().filter_map(|reply| reply.value32()).flatten();
        atoms.any(|atom| atom == self.atoms._NET_WM_STATE_FULLSCREEN)
    }
}
