//! Draws a frame at any size, sharply.
//!
//! Each pixel gets the mean light of the part of the picture that it covers. That is the same as
//! enlarging by a whole number and smoothing once: a dot stays flat, with at most one blended pixel
//! at each edge. Light is blended, not colour values, so that chequered greys stay even.

use flipbee_core::{Dot, Frame};

use super::{Canvas, Phosphor, Rgb, Size, layout};

/// A whole pixel's worth of a [`Tap`]'s share.
const WHOLE: u32 = 256;

/// A dot of the machine's picture, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub x: usize,
    pub y: usize,
}

/// The rectangle of pixels that a frame fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub left: usize,
    pub top: usize,
    pub size: Size,
    /// The size of the frame.
    pub dots: Size,
}

impl Placement {
    /// The largest picture of the true shape, in the middle of the room.
    pub fn filling(frame: &Frame, room: Size) -> Self {
        let dots = Size::of(frame);
        let tallness = layout::tallness(frame);
        let (width, height) = (dots.width as f64, dots.height as f64 * tallness);
        let zoom = (room.width as f64 / width.max(1.0)).min(room.height as f64 / height.max(1.0));
        let pixels = |length: f64| (length * zoom).round() as usize;
        Self::centred(dots, Size { width: pixels(width), height: pixels(height) }, room)
    }

    /// With the same whole number of pixels for each dot, if the room allows any.
    pub fn whole(frame: &Frame, room: Size) -> Self {
        let whole = Self::whole_or_clipped(frame, room);
        if room.holds(whole.size) { whole } else { Self::filling(frame, room) }
    }

    /// As [`Self::whole`], but a room that is too small shows the top left of the picture.
    pub(super) fn whole_or_clipped(frame: &Frame, room: Size) -> Self {
        let dots = Size::of(frame);
        let dot = layout::largest_dot(dots, layout::tallness(frame), room);
        Self::centred(dots, dots.times(dot), room)
    }

    fn centred(dots: Size, size: Size, room: Size) -> Self {
        let left = room.width.saturating_sub(size.width) / 2;
        let top = room.height.saturating_sub(size.height) / 2;
        Self { left, top, size, dots }
    }

    /// The dot that a pixel shows, if the pixel is in the picture.
    pub fn spot_at(&self, x: i32, y: i32) -> Option<Spot> {
        let along = |at: i32, start: usize, pixels: usize, dots: usize| {
            let at = usize::try_from(at).ok()?.checked_sub(start)?;
            (at < pixels).then(|| at * dots / pixels)
        };
        let x = along(x, self.left, self.size.width, self.dots.width)?;
        let y = along(y, self.top, self.size.height, self.dots.height)?;
        Some(Spot { x, y })
    }
}

/// What one pixel shows along one axis: a dot, and a share of the next.
#[derive(Clone, Copy)]
struct Tap {
    dot: usize,
    next: u32,
}

/// Keeps each scanline at its full width, so that only those which change are scaled again.
pub struct Scaler {
    placement: Placement,
    phosphor: Phosphor,
    across: Vec<Tap>,
    down: Vec<Tap>,
    frame: Option<Frame>,
    lines: Vec<Vec<u32>>,
    /// For each line, whether it has changed since the last drawing.
    changed: Vec<bool>,
}

impl Scaler {
    pub fn new(placement: Placement, phosphor: Phosphor) -> Self {
        let Placement { size, dots, .. } = placement;
        Self {
            placement,
            phosphor,
            across: taps(dots.width, size.width),
            down: taps(dots.height, size.height),
            frame: None,
            lines: vec![Vec::new(); dots.height],
            changed: vec![true; dots.height],
        }
    }

    pub fn is_for(&self, placement: Placement, phosphor: Phosphor) -> bool {
        (self.placement, self.phosphor) == (placement, phosphor)
    }

    pub fn shows(&self, frame: &Frame) -> bool {
        self.frame.as_ref() == Some(frame)
    }

    /// Takes a frame of the placement's size, and says whether it differs from the last.
    pub fn take(&mut self, frame: &Frame) -> bool {
        if self.shows(frame) {
            return false;
        }
        for y in 0..self.lines.len() {
            if self.frame.as_ref().is_none_or(|old| old.line(y) != frame.line(y)) {
                self.take_line(y, frame.line(y).iter().flat_map(|octet| octet.dots()));
            }
        }
        self.frame = Some(frame.clone());
        true
    }

    fn take_line(&mut self, y: usize, dots: impl Iterator<Item = Dot>) {
        let colours: Vec<_> = dots.map(|dot| self.phosphor.shade(dot).0).collect();
        self.lines[y] = stretched(&colours, &self.across);
        self.changed[y] = true;
    }

    /// Has the next drawing cover the whole picture, as something else has been drawn there.
    pub fn invalidate(&mut self) {
        self.changed.fill(true);
    }

    /// Draws what has changed.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Placement { left, top, size, .. } = self.placement;
        let width = self.across.len().min(canvas.size().width - left);
        for (row, &Tap { dot, next }) in canvas.rows(top, size.height).zip(&self.down) {
            let below = dot + usize::from(next > 0);
            if self.changed[dot] || self.changed[below] {
                let row = &mut row[left..][..width];
                row.copy_from_slice(&self.lines[dot][..width]);
                if next > 0 && self.lines[dot] != self.lines[below] {
                    let pairs = row.iter_mut().zip(&self.lines[below]);
                    pairs.for_each(|(pixel, &below)| *pixel = blend(*pixel, below, next));
                }
            }
        }
        self.changed.fill(false);
    }
}

fn taps(dots: usize, pixels: usize) -> Vec<Tap> {
    // Lengths are in units of which a dot has `pixels` and a pixel has `dots`. Where a pixel is the
    // larger, it shows a dot's length from its middle.
    let length = dots.min(pixels);
    let tap = |pixel: usize| {
        let start = pixel * dots + (dots - length) / 2;
        let beyond = (start % pixels + length).saturating_sub(pixels);
        Tap { dot: start / pixels, next: (beyond * WHOLE as usize / length) as u32 }
    };
    (0..pixels).filter(|_| dots > 0).map(tap).collect()
}

fn stretched(colours: &[u32], taps: &[Tap]) -> Vec<u32> {
    let pixel = |&Tap { dot, next }: &Tap| match next {
        0 => colours[dot],
        _ => blend(colours[dot], colours[dot + 1], next),
    };
    taps.iter().map(pixel).collect()
}

/// A monitor's light goes roughly with the square of a colour's value.
#[inline]
fn blend(first: u32, second: u32, share_of_second: u32) -> u32 {
    if first == second {
        return first;
    }
    let (first, second) = (Rgb(first).guns(), Rgb(second).guns());
    let gun = |index: usize| {
        let light = u32::from(first[index]).pow(2) * (WHOLE - share_of_second)
            + u32::from(second[index]).pow(2) * share_of_second;
        (((light / WHOLE) as f32).sqrt() + 0.5) as u8
    };
    Rgb::from([gun(0), gun(1), gun(2)]).0
}

#[cfg(test)]
mod tests {
    use super::*;

    const DOTS: usize = 512;

    fn stripes(pixels: usize) -> Vec<f64> {
        let colours: Vec<_> = (0..DOTS as u32).map(|x| x % 2 * Rgb::WHITE.0).collect();
        let light = |pixel: u32| (f64::from(pixel & 0xFF) / 255.0).powi(2);
        stretched(&colours, &taps(DOTS, pixels)).into_iter().map(light).collect()
    }

    #[test]
    fn stripes_of_one_dot_give_half_the_light_all_along_at_any_size() {
        for pixels in (DOTS..3000).step_by(37) {
            let stretch = pixels / 16;
            for part in stripes(pixels).chunks_exact(stretch) {
                let mean = part.iter().sum::<f64>() / stretch as f64;
                assert!((mean - 0.5).abs() < 0.02, "{mean} at {pixels} pixels");
            }
        }
    }

    #[test]
    fn at_most_one_pixel_is_blended_at_each_edge_and_none_at_a_whole_size() {
        let blended = |pixels| stripes(pixels).iter().filter(|light| light.fract() > 0.0).count();
        assert_eq!(blended(3 * DOTS), 0);
        assert!((1..DOTS).contains(&blended(1777)));
    }

    #[test]
    fn a_checkerboard_is_even_at_every_dot_size_even_when_clipped() {
        let (dots, room) = (Size { width: 16, height: 16 }, Size { width: 61, height: 83 });
        let dot_at = |x, y| match x < dots.width && y < dots.height && (x + y) % 2 == 0 {
            true => Dot::Lit,
            false => Dot::Dark,
        };
        for (width, height) in [(1, 1), (1, 2), (2, 3), (2, 4), (3, 5), (4, 7)] {
            let size = dots.times(Size { width, height });
            let mut scaler =
                Scaler::new(Placement { left: 0, top: 0, size, dots }, Phosphor::Amber);
            for y in 0..dots.height {
                scaler.take_line(y, (0..dots.width).map(|x| dot_at(x, y)));
            }
            let mut canvas = Canvas::new(room);
            scaler.draw(&mut canvas);
            for (index, &pixel) in canvas.pixels().iter().enumerate() {
                let dot = dot_at(index % room.width / width, index / room.width / height);
                assert_eq!(Rgb(pixel), Phosphor::Amber.shade(dot));
            }
        }
    }

    #[test]
    fn a_picture_smaller_than_its_frame_reads_no_dot_beyond_it() {
        for pixels in 0..DOTS {
            assert_eq!(stripes(pixels).len(), pixels);
        }
        assert!(taps(0, 100).is_empty());
    }
}
