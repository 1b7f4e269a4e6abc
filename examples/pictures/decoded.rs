//! A decoded image as a `Picture`, for the measurements and the tests.

use std::ops::Range;

use forkcast::picture::{Picture, Rect};
use image::{RgbaImage, imageops};

pub struct Decoded<'a>(pub &'a RgbaImage);

/// A clip at the picture's own scale, and where it was cut.
#[derive(Debug, PartialEq)]
pub struct Clip {
    pub area: Rect,
    pub image: RgbaImage,
}

impl Picture for Decoded<'_> {
    type Clip = Clip;

    fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    fn rgba(&self, rows: Range<u32>, width: u32) -> Option<Vec<u8>> {
        let columns: Vec<u32> = (0..width).map(|x| (2 * x + 1) * self.0.width() / (2 * width)).collect();
        let mut rgba = Vec::with_capacity(rows.len() * columns.len());
        for y in rows {
            let pixels = columns.iter().map(|&x| self.0.get_pixel(x, y).0);
            rgba.extend(pixels.map(|pixel| if pixel[3] < 128 { [255; 4] } else { pixel }));
        }
        Some(rgba.into_flattened())
    }

    fn clip(&self, area: Rect, _: (u32, u32)) -> Clip {
        let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(|length| length as u32);
        Clip { area, image: imageops::crop_imm(self.0, x, y, width, height).to_image() }
    }
}

impl Clip {
    /// Invented photos are told apart by the colour at their middle, which compression changes a little.
    pub fn has_at_middle(&self, colour: [u8; 3]) -> bool {
        let middle = self.image.get_pixel(self.image.width() / 2, self.image.height() / 2);
        colour.iter().zip(middle.0).all(|(wanted, found)| wanted.abs_diff(found) <= 24)
    }
}
