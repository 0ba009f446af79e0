//! Sizes, and how many whole pixels each dot can have.
//!
//! Every dot gets the same whole number of pixels, as anything else turns the MicroBee's
//! chequered greys into stripes. The shape of a dot is therefore only close to the real one.

use flipbee_core::Frame;

/// The dot clock that gives square dots on a 4:3 monitor with 288 visible lines.
const SQUARE_DOT_HZ: f64 = 7_375_000.0;

/// How far a dot's shape may stray from the real one for the sake of a larger picture.
const SHAPE_TOLERANCE: f64 = 0.12;

/// A width and a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// A window that holds 80 x 24 characters and a border, with dots `scale` pixels wide.
    pub fn window(scale: usize) -> Self {
        Self { width: 672 * scale, height: 560 * scale }
    }

    /// The size of a frame, in dots.
    pub fn of(frame: &Frame) -> Self {
        Self { width: frame.width(), height: frame.height() }
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// The smallest size that holds both.
    pub fn max(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self { width: self.width * other.width, height: self.height * other.height }
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.max(other) == self
    }
}

/// The least room in which a frame keeps its shape.
pub fn smallest_picture(frame: &Frame) -> Size {
    Size::of(frame).times(narrowest_dot(tallness(frame)))
}

/// The pixels in one dot of the largest picture that fits, or a single pixel if none fits.
pub fn largest_dot(dots: Size, tallness: f64, room: Size) -> Size {
    let widest = room.width / dots.width.max(1);
    (2..=widest)
        .rev()
        .flat_map(|width| dots_of_width(width, tallness))
        .chain([narrowest_dot(tallness)])
        .find(|&dot| room.holds(dots.times(dot)))
        .unwrap_or(Size { width: 1, height: 1 })
}

/// A real dot's height divided by its width.
pub fn tallness(frame: &Frame) -> f64 {
    frame.dot_clock_hz() as f64 / SQUARE_DOT_HZ
}

fn narrowest_dot(tallness: f64) -> Size {
    Size { width: 1, height: (tallness.round() as usize).max(1) }
}

/// The dots of this width that are close enough to the real shape, the closest first.
fn dots_of_width(width: usize, tallness: f64) -> impl Iterator<Item = Size> {
    let ideal = width as f64 * tallness;
    [ideal.round(), ideal.floor()]
        .into_iter()
        .filter(move |height| (height / ideal - 1.0).abs() <= SHAPE_TOLERANCE)
        .map(move |height| Size { width, height: height as usize })
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLUMNS_40: Size = Size { width: 320, height: 264 };
    const COLUMNS_64: Size = Size { width: 512, height: 256 };
    const COLUMNS_80: Size = Size { width: 640, height: 264 };

    fn dot(dots: Size, megahertz: f64, width: usize, height: usize) -> (usize, usize) {
        let dot = largest_dot(dots, megahertz * 1e6 / SQUARE_DOT_HZ, Size { width, height });
        (dot.width, dot.height)
    }

    #[test]
    fn the_default_window_holds_40_64_and_80_columns_at_one_size() {
        let Size { width, height } = Size::window(1);
        for dots in [COLUMNS_40, COLUMNS_64, COLUMNS_80] {
            assert_eq!(dot(dots, 13.5, width, height), (1, 2));
            assert_eq!(dot(dots, 13.5, 2 * width, 2 * height), (2, 4));
        }
    }

    #[test]
    fn a_slower_dot_clock_gives_wider_dots() {
        assert_eq!(dot(COLUMNS_64, 13.5, 1100, 1100), (2, 4));
        assert_eq!(dot(COLUMNS_64, 12.0, 1100, 1100), (2, 3));
    }

    #[test]
    fn the_picture_fits_and_keeps_its_shape_in_any_room() {
        for width in (512..4000).step_by(97) {
            for height in (512..2400).step_by(89) {
                let (across, down) = dot(COLUMNS_64, 13.5, width, height);
                assert!(512 * across <= width && 256 * down <= height);
                assert!((1.6..=2.0).contains(&(down as f64 / across as f64)));
            }
        }
    }

    #[test]
    fn a_tiny_room_or_an_empty_frame_still_gets_a_layout() {
        assert_eq!(dot(COLUMNS_64, 13.5, 1, 1), (1, 1));
        assert!(dot(Size { width: 0, height: 0 }, 13.5, 672, 560).0 > 0);
    }
}
