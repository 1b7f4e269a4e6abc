//! A rating may sit in a chip: a small rounded box with a colour of its own.

use super::pixels::{Colour, Pixels, Rect, luma};

/// A chip differs from the page by more than this in brightness. Within it, JPEG's noise is less.
const TINT: u8 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Chip {
    pub rect: Rect,
    pub colour: Colour,
}

/// The chip of this colour around an icon, and the colour of the page around the chip.
pub fn around(pixels: &Pixels, icon: Rect, colour: Colour) -> Option<(Chip, Colour)> {
    let size = icon.height();
    let is_page = |x, y| luma(pixels.at(x, y)).abs_diff(luma(colour)) > TINT;
    let is_page_row =
        |&y: &i32| (icon.left..icon.left + 2 * size).filter(|&x| is_page(x, y)).count() as i32 > 3 * size / 2;
    let top = (icon.top - size..icon.top - 1).rev().find(is_page_row)? + 1;
    let bottom = (icon.bottom + 1..icon.bottom + size).find(is_page_row)?;
    let is_page_column = |&x: &i32| (top + 1..bottom - 1).all(|y| is_page(x, y));
    let left = (icon.left - 6 * size..icon.left).rev().find(is_page_column)? + 1;
    let right = (icon.right..icon.right + 14 * size).find(is_page_column)?;
    let page = pixels.plain_colour(Rect { left, right, ..icon }, &[top - 2, bottom + 1])?;
    // It has room for a number as well as the icon.
    (right - left > 2 * size).then_some((Chip { rect: Rect { left, top, right, bottom }, colour }, page))
}
