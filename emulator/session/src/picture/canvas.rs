//! A rectangle of pixels to draw on.

use super::{Rgb, Size};

/// Pixels in rows from the top, each as 0x00RRGGBB. Drawing is clipped at the edges.
pub struct Canvas {
    size: Size,
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![Rgb::BLACK.0; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// As many of these rows as there are.
    pub fn rows(&mut self, top: usize, count: usize) -> impl Iterator<Item = &mut [u32]> {
        self.pixels.chunks_mut(self.size.width.max(1)).skip(top).take(count)
    }
}
