//! Compares two views of a card without reading them.

use crate::picture::card::Card;
use crate::picture::correlation;
use crate::picture::pixels::{Pixels, Rect, luma};

const COLUMNS: i32 = 32;
const ROWS: i32 = 4;

/// A blurred copy of part of a card, scaled to a mean of zero and a length of one.
pub struct Look(Vec<f32>);

impl Look {
    /// Its name and rating.
    pub fn of(pixels: &Pixels, card: &Card) -> Self {
        Self::of_area(pixels, Rect { bottom: card.icons.rect.bottom, ..card.text })
    }

    /// The start of the line over its rating.
    pub fn of_name(pixels: &Pixels, card: &Card) -> Self {
        let (left, middle, unit) = (card.text.left, card.icons.rect.middle(), card.icons.unit());
        Self::of_area(pixels, Rect { left, right: left + 10 * unit, top: middle - 3 * unit, bottom: middle - unit })
    }

    fn of_area(pixels: &Pixels, area: Rect) -> Self {
        let x = |column: i32| area.left + area.width() * column / COLUMNS;
        let y = |row: i32| area.top + area.height() * row / ROWS;
        let cell = |index: i32| {
            let (column, row) = (index % COLUMNS, index / COLUMNS);
            let cell = Rect { left: x(column), top: y(row), right: x(column + 1), bottom: y(row + 1) };
            let total: u32 = pixels.all(cell).map(|colour| u32::from(luma(colour))).sum();
            total as f32 / (cell.width() * cell.height()).max(1) as f32
        };
        let mut cells: Vec<f32> = (0..COLUMNS * ROWS).map(cell).collect();
        correlation::normalise(&mut cells);
        Self(cells)
    }

    /// 1 for the same picture, and about 0 for unrelated ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        correlation::between(&self.0, &other.0)
    }
}
