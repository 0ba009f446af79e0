//! A screenshot with one pixel to a dot, and how two of them are compared.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

type Rgb = [u8; 3];
const BLACK: Rgb = [0; 3];

#[derive(PartialEq, Eq)]
pub struct Picture {
    width: usize,
    dots: Vec<Rgb>,
}

impl Picture {
    pub fn read(path: &Path) -> Result<Self> {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too big")?];
        let info = reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(info.color_type.samples());
        let dots = pixels.map(|pixel| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3])).collect();
        Ok(Self { width: info.width as usize, dots })
    }

    fn height(&self) -> usize {
        self.dots.len() / self.width
    }

    /// Checks that MAME lights the same dots, in whatever colour, on each line that `matters`.
    pub fn compare(&self, mame: &Self, matters: impl Fn(usize) -> bool) -> Result<()> {
        self.check_dots(mame, |line, ours, theirs| {
            (ours == BLACK) == (theirs == BLACK) || !matters(line)
        })
    }

    /// The palettes differ in their levels. So this checks that each of our colours is always the
    /// same one of MAME's, made by the same guns, and returns how many colours there are.
    pub fn compare_colours(&self, mame: &Self) -> Result<usize> {
        /// The Premium's dark yellow, as its monitor showed it.
        const BROWN: Rgb = [0xAA, 0x55, 0x00];
        /// What MAME gives a gun of the early board's paper that is bright, but off.
        const GLOW: u8 = 0x54;
        let unlit = |colour: Rgb| colour.map(|level| if level == GLOW { 0 } else { level });
        let guns = |colour: Rgb| match colour {
            BROWN => [true, true, false],
            _ => colour.map(|level| level >= 0x80),
        };
        let palette: BTreeMap<_, _> = self.dots.iter().zip(&mame.dots).collect();
        self.check_dots(mame, |_, ours, theirs| {
            unlit(*palette[&ours]) == unlit(theirs) && guns(ours) == guns(theirs)
        })?;
        Ok(palette.len())
    }

    fn check_dots(&self, mame: &Self, agree: impl Fn(usize, Rgb, Rgb) -> bool) -> Result<()> {
        let (size, their_size) = ((self.width, self.height()), (mame.width, mame.height()));
        ensure!(size == their_size, "our picture is {size:?}, MAME's {their_size:?}");
        ensure!(self.dots.iter().any(|&dot| dot != BLACK), "the picture is empty");
        let mut differing = (0..self.dots.len())
            .filter(|&dot| !agree(dot / self.width, self.dots[dot], mame.dots[dot]));
        let Some(first) = differing.next() else { return Ok(()) };
        let (x, y) = (first % self.width, first / self.width);
        let (count, ours, theirs) = (1 + differing.count(), self.dots[first], mame.dots[first]);
        bail!("{count} dots differ, the first at {x}, {y}: {ours:02X?} here, {theirs:02X?} there")
    }
}
