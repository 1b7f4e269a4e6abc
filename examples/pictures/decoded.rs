//! A decoded image as a `Picture`, for the measurements and the tests.

use std::borrow::Cow;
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

    fn rgba(&self, rows: Range<u32>) -> Option<Cow<'_, [u8]>> {
        let start_of = |row: u32| 4 * self.0.width() as usize * row as usize;
        let pixels = self.0.as_raw().get(start_of(rows.start)..start_of(rows.end))?.as_chunks::<4>().0;
        let on_white: Vec<[u8; 4]> =
            pixels.iter().map(|&pixel| if pixel[3] < 128 { [255; 4] } else { pixel }).collect();
        Some(on_white.into_flattened().into())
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
