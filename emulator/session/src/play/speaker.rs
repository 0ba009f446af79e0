//! The sound for a front end's device.

use super::settings::FULL_VOLUME;
use super::sound::{Feed, Queue};
use crate::live::Session;
use crate::live::sound::Loudspeaker;

#[derive(Default)]
pub struct Speaker {
    pub is_muted: bool,
    /// Whether the last tick ran in real time, so that its sound is worth hearing.
    pub is_live: bool,
    /// That of the device, if there is one.
    rate: Option<u32>,
}

impl Speaker {
    pub fn set_rate(&mut self, rate: Option<u32>, session: &mut Session) {
        self.rate = rate;
        self.listen_to(session);
    }

    pub fn listen_to(&self, session: &mut Session) {
        session.listeners.detach::<Loudspeaker>();
        if let Some(rate) = self.rate {
            session.listeners.attach(Loudspeaker::new(session.machine(), rate));
        }
    }

    pub fn play_into(&self, feed: &mut Feed<impl Queue>, session: &mut Session, volume: u8) {
        let Some(loudspeaker) = session.listeners.get_mut::<Loudspeaker>() else { return };
        let mut samples = loudspeaker.take_samples();
        if self.is_muted || !self.is_live {
            return feed.interrupt();
        }
        // Squared, so that equal steps sound roughly equal.
        let gain = (f32::from(volume) / f32::from(FULL_VOLUME)).powi(2);
        samples.iter_mut().for_each(|sample| *sample = (f32::from(*sample) * gain) as i16);
        feed.push(&samples);
        loudspeaker.set_sample_rate(feed.wanted_rate());
    }
}
