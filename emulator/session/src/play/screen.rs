//! Which frame to show, and whether a monitor could hold it.

use std::time::Duration;

use flipbee_core::{Cycle, Frame, Machine};

/// A change of screen mode passes through a bad frame or two, which deserve no notice.
const SYNC_GRACE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Screen {
    /// Whether the front end fills the host's screen.
    pub is_full: bool,
    /// Whether a monitor has been unable to hold the picture for a while.
    pub is_out_of_sync: bool,
    /// The picture after a jump in time, and when the machine will have drawn its own.
    still: Option<(Frame, Cycle)>,
    sync_lost_at: Option<Duration>,
}

impl Screen {
    /// The machine is at another moment, and has yet to draw it.
    pub fn follow_jump(&mut self, machine: &mut Machine) {
        machine.set_drawing(true);
        self.still = Some((machine.next_frame(), machine.now() + 2 * machine.frame_length()));
    }

    pub fn follow(&mut self, machine: &Machine, now: Duration) {
        self.still.take_if(|(_, until)| machine.now() >= *until);
        let is_in_sync = self.frame(machine).is_in_sync();
        self.sync_lost_at = self.sync_lost_at.or(Some(now)).filter(|_| !is_in_sync);
        self.is_out_of_sync = self.sync_lost_at.is_some_and(|then| now > then + SYNC_GRACE);
    }

    pub fn frame<'a>(&'a self, machine: &'a Machine) -> &'a Frame {
        self.still.as_ref().map_or(machine.frame(), |(frame, _)| frame)
    }
}
