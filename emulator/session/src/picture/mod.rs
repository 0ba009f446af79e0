//! Turns the machine's frames into pixels, for the window and for PNG files.

mod canvas;
mod layout;
mod phosphor;
mod scaler;

use flipbee_core::{Dot, Frame};

pub use canvas::Canvas;
pub use layout::Size;
pub use phosphor::{Phosphor, Rgb};
pub use scaler::{Placement, Scaler, Spot};

/// The frame in the middle of a canvas of this size, with no blended pixels.
pub(crate) fn with_whole_dots(frame: &Frame, size: Size, phosphor: Phosphor) -> Canvas {
    let mut scaler = Scaler::new(Placement::whole_or_clipped(frame, size), phosphor);
    scaler.take(frame);
    let mut canvas = Canvas::new(size);
    scaler.draw(&mut canvas);
    canvas
}

/// The frame as a window of the default size shows it. A larger frame gets a larger picture.
pub fn png(frame: &Frame, phosphor: Phosphor) -> Vec<u8> {
    let size = Size::window(1).max(layout::smallest_picture(frame));
    encode(size, with_whole_dots(frame, size, phosphor).pixels().iter().map(|&pixel| Rgb(pixel)))
}

/// The display area alone, one pixel per dot, with unlit dots black and lit dots white.
pub fn raw_png(frame: &Frame) -> Vec<u8> {
    let size = Size::of(frame);
    if size.area() == 0 {
        // A PNG file cannot be empty.
        return encode(Size { width: 1, height: 1 }, [Rgb::BLACK]);
    }
    let dots = (0..size.height).flat_map(|y| frame.line(y)).flat_map(|octet| octet.dots());
    encode(
        size,
        dots.map(|dot| match dot {
            Dot::Dark => Rgb::BLACK,
            Dot::Lit => Rgb::WHITE,
            Dot::Colour(guns) => guns.into(),
        }),
    )
}

/// A PNG file. The size must not be empty, and there must be a pixel for each place.
pub(crate) fn encode(size: Size, pixels: impl IntoIterator<Item = Rgb>) -> Vec<u8> {
    let data: Vec<u8> = pixels.into_iter().flat_map(Rgb::guns).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&data).and_then(|()| writer.finish()))
        .expect("the picture is not empty, has a pixel for each place, and is written to memory");
    file
}
