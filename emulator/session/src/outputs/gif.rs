//! Records the picture as an animated GIF.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flipbee_core::{Cycle, Frame, Machine};

use super::spool::Spool;
use crate::host::{Draft, EntryKind, Host, Info};
use crate::live::sound::Edges;
use crate::live::{DiskFormats, Listener, Session};
use crate::picture::{self, Phosphor, Size};

/// Every other frame of the machine, in the hundredths of a second that a GIF counts.
const FRAME_DELAY: u16 = 4;

pub struct GifWriter {
    encoder: gif::Encoder<Spool>,
    host: Host,
    path: PathBuf,
    phosphor: Phosphor,
    next_shot: Cycle,
    last_frame: Option<Frame>,
    /// What the file shows so far.
    pixels: Vec<u32>,
    /// The last change. It is written once it is known how long it stays.
    pending: Option<gif::Frame<'static>>,
}

impl GifWriter {
    /// Starts a GIF of the session, after completing any that was under way.
    pub fn start(host: &Host, session: &mut Session, path: &Path) -> Result<()> {
        Self::stop(session)?;
        let spool = Spool::new(host, host.create(path)?);
        let Size { width, height } = Size::window(1);
        let mut encoder = gif::Encoder::new(spool, width as u16, height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut writer = Self {
            encoder,
            host: host.clone(),
            path: path.into(),
            phosphor: session.presentation.phosphor,
            next_shot: session.now(),
            last_frame: None,
            pixels: vec![u32::MAX; width * height],
            pending: None,
        };
        writer.shoot(session.machine())?;
        session.listeners.attach(writer);
        Ok(())
    }

    pub fn stop(session: &mut Session) -> Result<()> {
        session.listeners.detach::<Self>().map_or(Ok(()), |writer| writer.close(session.machine()))
    }

    fn shoot(&mut self, machine: &Machine) -> Result<()> {
        self.next_shot += machine.model().cpu_hz() * u64::from(FRAME_DELAY) / 100;
        let frame = machine.next_frame();
        if self.last_frame.as_ref() != Some(&frame)
            && let Some(change) = self.change_to(&frame)
        {
            self.write_pending()?;
            self.pending = Some(change);
        }
        self.last_frame = Some(frame);
        if let Some(shown) = &mut self.pending {
            // One image lasts for 655 s at most, so a longer still picture is repeated.
            if shown.delay > u16::MAX - FRAME_DELAY {
                self.encoder.write_frame(shown)?;
                shown.delay = 0;
            }
            shown.delay += FRAME_DELAY;
        }
        Ok(())
    }

    /// The band of rows that differ from what the file shows.
    fn change_to(&mut self, frame: &Frame) -> Option<gif::Frame<'static>> {
        let size = Size::window(1);
        let canvas = picture::with_whole_dots(frame, size, self.phosphor);
        let span = |rows: Range<usize>| rows.start * size.width..rows.end * size.width;
        let differs = |&y: &usize| canvas.pixels()[span(y..y + 1)] != self.pixels[span(y..y + 1)];
        let rows = (0..size.height).find(differs)?..(0..size.height).rfind(differs)? + 1;
        self.pixels.copy_from_slice(canvas.pixels());

        let band = &self.pixels[span(rows.clone())];
        let rgb: Vec<u8> = band.iter().flat_map(|&pixel| picture::Rgb(pixel).guns()).collect();
        let change = gif::Frame::from_rgb(size.width as u16, rows.len() as u16, &rgb);
        Some(gif::Frame { top: rows.start as u16, delay: 0, ..change })
    }

    fn write_pending(&mut self) -> Result<()> {
        let Some(frame) = self.pending.take() else { return Ok(()) };
        Ok(self.encoder.write_frame(&frame)?)
    }
}

impl Listener for GifWriter {
    fn follow(&mut self, machine: &Machine, _: &Edges) -> Result<()> {
        if machine.now() < self.next_shot { Ok(()) } else { self.shoot(machine) }
    }

    fn next_call(&self) -> Cycle {
        self.next_shot
    }

    fn jumped(&mut self, machine: &Machine, _: DiskFormats) {
        self.next_shot = machine.now();
    }

    fn close(mut self: Box<Self>, _: &Machine) -> Result<()> {
        self.write_pending()?;
        let published = self.encoder.into_inner()?.finish().and_then(Draft::publish);
        // A window reserves the name with an empty file.
        let is_empty = |info: Info| info.kind == EntryKind::File && info.size == 0;
        if published.is_err() && self.host.info(&self.path).is_some_and(is_empty) {
            _ = self.host.remove(&self.path);
        }
        published
    }
}
