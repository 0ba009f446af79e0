//! The machine's picture in the pixels of the page's canvas, and the pointer on it.

use flipbee_session::coach::Area;
use flipbee_session::picture::{Canvas, Placement, Rgb, Scaler, Size, Spot};
use flipbee_session::play::Event;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::Emulator;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ImageData")]
    pub type ImageData;

    /// It views the bytes where they lie, so it must be used at once.
    #[wasm_bindgen(constructor)]
    fn new(bytes: Clamped<&[u8]>, width: usize) -> ImageData;
}

#[derive(Default)]
pub struct Picture {
    drawn: Option<(Placement, Scaler, Canvas)>,
    /// Red, green, blue and opacity.
    pixels: Vec<[u8; 4]>,
}

#[wasm_bindgen]
impl Emulator {
    /// The picture for a canvas of this size, unless it is the same as the last.
    pub fn draw(&mut self, width: usize, height: usize) -> Option<ImageData> {
        let room = Size { width: width.max(1), height: height.max(1) };
        let (frame, phosphor) = (self.player.frame(), self.player.phosphor());
        let placement = match self.player.settings().whole_dots {
            true => Placement::whole(frame, room),
            false => Placement::filling(frame, room),
        };
        let Picture { drawn, pixels } = &mut self.picture;
        drawn.take_if(|(_, scaler, canvas)| {
            !scaler.is_for(placement, phosphor) || canvas.size() != room
        });
        let (_, scaler, canvas) = drawn.get_or_insert_with(|| {
            (placement, Scaler::new(placement, phosphor), Canvas::new(room))
        });
        if !scaler.take(frame) {
            return None;
        }
        scaler.draw(canvas);
        pixels.clear();
        pixels.extend(canvas.pixels().iter().map(|&pixel| {
            let [red, green, blue] = Rgb(pixel).guns();
            [red, green, blue, u8::MAX]
        }));
        Some(ImageData::new(Clamped(pixels.as_flattened()), room.width))
    }

    /// The pointer is on this pixel of the canvas. A negative place is off it.
    pub fn point(&mut self, x: i32, y: i32) {
        self.player.take(Event::Point(self.picture.spot_at(x, y)));
    }

    pub fn click(&mut self, x: i32, y: i32) {
        if let Some(spot) = self.picture.spot_at(x, y) {
            self.player.take(Event::Click(spot));
        }
    }
}

impl Picture {
    fn spot_at(&self, x: i32, y: i32) -> Option<Spot> {
        let (placement, ..) = self.drawn.as_ref()?;
        placement.spot_at(x, y)
    }

    /// The left, top, width and height of an area of dots, in percent of the canvas.
    pub fn percentages(&self, area: Area) -> Option<[f64; 4]> {
        let (Placement { left, top, size, dots }, _, canvas) = self.drawn.as_ref()?;
        let across = |count: usize| (count * size.width) as f64 / dots.width.max(1) as f64;
        let down = |count: usize| (count * size.height) as f64 / dots.height.max(1) as f64;
        let (wide, high) =
            (canvas.size().width as f64 / 100.0, canvas.size().height as f64 / 100.0);
        Some([
            (*left as f64 + across(area.left)) / wide,
            (*top as f64 + down(area.top)) / high,
            across(area.width) / wide,
            down(area.height) / high,
        ])
    }
}
