//! Plays the machine's speaker through the host's sound device.

mod stream;
#[cfg(test)]
mod tests;

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use flipbee_session::play::Player;
use rodio::cpal::{self, BufferSize, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use stream::{Drain, Feed};

/// How often a lost device is looked for.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// So many errors within one tick mean that the stream is failing again as fast as it recovers.
const FLOOD: usize = 32;

/// The default sound device, opened again whenever it is lost or replaced.
pub struct Sound {
    buffer: Duration,
    output: Option<Output>,
    /// When a device was last opened or looked for.
    tried: Instant,
    is_missed: bool,
}

struct Output {
    _sink: MixerDeviceSink,
    errors: Receiver<ErrorKind>,
    feed: Feed,
}

impl Sound {
    /// Opens the default device, and asks it to take `buffer` at a time.
    pub fn open(buffer: Duration, player: &mut Player) -> Result<Self> {
        let output = Some(Output::open(buffer, player)?);
        Ok(Self { buffer, output, tried: Instant::now(), is_missed: false })
    }

    /// Plays what the machine has made since the last call.
    pub fn play(&mut self, player: &mut Player) {
        if self.output.take_if(|output| is_lost(output.errors.try_iter())).is_some() {
            player.listen(None);
        }
        match &mut self.output {
            Some(output) => player.play_into(&mut output.feed),
            None if self.tried.elapsed() >= RETRY_INTERVAL => self.reopen(player),
            None => {}
        }
    }

    /// A device that is replaced at once, as when headphones are plugged in, needs no notice.
    fn reopen(&mut self, player: &mut Player) {
        self.output = Output::open(self.buffer, player).ok();
        self.tried = Instant::now();
        if self.is_missed != self.output.is_none() {
            self.is_missed = self.output.is_none();
            player.say(if self.is_missed { "The sound device has gone" } else { "Sound is back" });
        }
    }
}

impl Output {
    fn open(buffer: Duration, player: &mut Player) -> Result<Self> {
        // ALSA would print a page of complaints about a missing device.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();

        let (sink, errors) =
            open_device(buffer).map_err(|_| anyhow!("no sound device could be opened"))?;
        let rate = sink.config().sample_rate();
        let (feed, drain) = stream::new(rate.get(), buffer);
        sink.mixer().add(Speaker { drain, rate });
        player.listen(Some(rate.get()));
        Ok(Self { _sink: sink, errors, feed })
    }
}

/// Whether a stream is of no more use after these errors. A sound server that has stopped gives
/// errors of no particular kind, so it is the harmless ones that are listed.
fn is_lost(errors: impl IntoIterator<Item = ErrorKind>) -> bool {
    use ErrorKind::{DeviceBusy, DeviceChanged, RealtimeDenied, Xrun};
    errors.into_iter().zip(1..).any(|(kind, count)| {
        count == FLOOD || !matches!(kind, Xrun | DeviceBusy | DeviceChanged | RealtimeDenied)
    })
}

fn open_device(buffer: Duration) -> Result<(MixerDeviceSink, Receiver<ErrorKind>)> {
    use cpal::traits::{DeviceTrait, HostTrait};

    let Some(device) = cpal::default_host().default_output_device() else { bail!("no device") };
    let frames = f64::from(device.default_output_config()?.sample_rate()) * buffer.as_secs_f64();
    let (sender, errors) = mpsc::sync_channel(FLOOD);
    let mut sink = DeviceSinkBuilder::from_device(device)?
        .with_buffer_size(BufferSize::Fixed(frames.ceil() as u32))
        // A full channel already tells of a loss.
        .with_error_callback(move |error: cpal::Error| _ = sender.try_send(error.kind()))
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    Ok((sink, errors))
}

/// An endless mono source at the device's own rate, so that rodio does not resample it.
struct Speaker {
    drain: Drain,
    rate: SampleRate,
}

impl Iterator for Speaker {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        Some(self.drain.pull())
    }
}

impl Source for Speaker {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
