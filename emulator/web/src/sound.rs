//! The machine's end of the queue that the page's audio worklet plays.

use std::time::Duration;

use flipbee_session::play::sound::{Feed, Queue};
use wasm_bindgen::prelude::*;

use crate::Emulator;

/// The page ticks once for each frame of its display, and the samples then travel as a message.
const DELIVERY_TIME: f64 = 0.03;

pub type Sound = Feed<WorkletQueue>;

/// The worklet's queue, as reckoned from the device's clock. Times are in seconds.
pub struct WorkletQueue {
    rate: f64,
    now: f64,
    /// When all that has been pushed will have been played.
    end: f64,
    unsent: Vec<f32>,
}

impl Queue for WorkletQueue {
    fn waiting(&self) -> usize {
        ((self.end - self.now).max(0.0) * self.rate) as usize
    }

    fn add(&mut self, level: f32) {
        self.end = self.end.max(self.now) + self.rate.recip();
        self.unsent.push(level);
    }
}

#[wasm_bindgen]
impl Emulator {
    /// Starts making sound for a device that takes `latency` seconds of it at a time.
    pub fn listen(&mut self, rate: u32, latency: f64) {
        let queue = WorkletQueue { rate: rate.into(), now: 0.0, end: 0.0, unsent: Vec::new() };
        let buffer = Duration::try_from_secs_f64(latency + DELIVERY_TIME).unwrap_or_default();
        self.sound = Some(Feed::new(queue, rate, buffer));
        self.player.listen(Some(rate));
    }

    /// The samples to send to the worklet, given the time on the device's clock.
    pub fn samples(&mut self, now: f64) -> Vec<f32> {
        let Some(feed) = &mut self.sound else { return Vec::new() };
        feed.queue.now = now;
        self.player.play_into(feed);
        std::mem::take(&mut feed.queue.unsent)
    }
}
