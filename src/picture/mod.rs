//! Turns a screenshot's pixels into the lines of text of each place in it.
//!
//! It finds the rows of rating icons by colour and shape, and recognises only the lines around them, which leaves out
//! the map, the photos and nearly all the work. What the lines mean is for `read` to say.

mod bands;
mod blobs;
mod card;
mod hours;
mod icons;
mod layout;
mod name;
mod pixels;
mod rating;
mod recognise;
mod shapes;
mod text;

use std::ops::Range;

use crate::list::limits::{Limit, MAX_PICTURE_PIXELS};
use crate::read::pictured::PictureProblem;
use crate::read::{Card, Problem, Strip};
use pixels::Pixels;

/// Every browser can make a canvas this wide, and no screen is wider.
const MAX_WIDTH: u32 = 16_384;

/// The width and height that a picture's header gives, so that one too large is refused before it is decoded.
pub fn checked_size(file: &[u8]) -> Result<(u32, u32), Problem> {
    let size = imagesize::blob_size(file).map_err(|_| Problem::Picture(PictureProblem::Damaged))?;
    let [width, height] = [size.width, size.height].map(|length| u32::try_from(length).unwrap_or(u32::MAX));
    check(width, height).map(|()| (width, height))
}

fn check(width: u32, height: u32) -> Result<(), Problem> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Problem::Picture(PictureProblem::Damaged)),
        pixels if pixels > MAX_PICTURE_PIXELS || width > MAX_WIDTH => Err(Limit::PictureSize.into()),
        _ => Ok(()),
    }
}

/// The places in a picture, from the top down. `rgba_of` gives the pixels of a range of rows, four bytes to each.
pub fn read<Bytes: AsRef<[u8]>>(
    width: u32,
    height: u32,
    mut rgba_of: impl FnMut(Range<u32>) -> Option<Bytes>,
) -> Result<Vec<Card>, Problem> {
    check(width, height)?;
    let mut cards = Vec::new();
    for band in bands::cover(width, height) {
        let rgba = rgba_of(band.rows.clone()).ok_or(Problem::Picture(PictureProblem::Damaged))?;
        let pixels =
            Pixels::new(rgba.as_ref(), width, band.rows.clone()).ok_or(Problem::Picture(PictureProblem::Damaged))?;
        let mut rows = icons::find(&pixels);
        rows.retain(|row| band.own.contains(&(row.rect.middle() as u32)));
        for place in card::read_all(&pixels, &rows) {
            let rect = place.rect.within(pixels.bounds);
            let [x, y, strip_width, strip_height] =
                [rect.left, rect.top, rect.width(), rect.height()].map(|n| n as u32);
            let strip =
                Strip { x, y, width: strip_width, height: strip_height, picture_width: width, picture_height: height };
            cards.push(Card { text: place.lines.join("\n"), site: place.site, strip });
        }
    }
    if cards.is_empty() { Err(Problem::Picture(PictureProblem::NoRating)) } else { Ok(cards) }
}
