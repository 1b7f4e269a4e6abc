//! Where pixels come from: the browser in the worker, and image files in the tests.

use std::borrow::Cow;
use std::ops::Range;

use super::pixels::Rect;
use crate::list::limits::{Limit, MAX_PICTURE_PIXELS};
use crate::read::Problem;
use crate::read::pictured::PictureProblem;

/// Every browser can make a canvas this wide, and no screen is wider.
const MAX_WIDTH: u32 = 16_384;

/// A decoded screenshot, or one frame of a recording.
pub trait Picture {
    /// A piece of the picture that outlives it.
    type Clip;

    /// Its width and height.
    fn size(&self) -> (u32, u32);

    /// These rows, with four bytes to a pixel. Whatever is transparent is white.
    fn rgba(&self, rows: Range<u32>) -> Option<Cow<'_, [u8]>>;

    /// Cuts out `area`, scaled to `size`.
    fn clip(&self, area: Rect, size: (u32, u32)) -> Self::Clip;
}

pub fn check_size((width, height): (u32, u32)) -> Result<(), Problem> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureProblem::Damaged.into()),
        pixels if pixels > MAX_PICTURE_PIXELS || width > MAX_WIDTH => Err(Limit::PictureSize.into()),
        _ => Ok(()),
    }
}
