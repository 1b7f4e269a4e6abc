//! Finds the first photo of a card: over its text, beside it, or under it. A photo that could be another card's is left.

pub mod strip;

use std::ops::Range;

use super::icons::IconRow;
use super::pixels::{Colour, Pixels, Rect, difference, luma, shade_counts, times};

/// The least difference from the background that is not compression noise. Pale dividers have a little more.
const UNLIKE_IN_LUMA: u8 = 8;
const UNLIKE_IN_COLOUR: u8 = 40;
// These lengths are in units: the height of the rating's icons.
/// Buttons are lower than this, and no photo is.
const SMALLEST: i32 = 5;
/// The most that a photo is above its card's text, and below it, where buttons may come between.
const GAP_ABOVE: i32 = 4;
const GAP_BELOW: i32 = 9;
/// How far to either side of the text a thumbnail is looked for, and the widest that one is.
const REACH: i32 = 42;
const WIDEST_THUMBNAIL: i32 = 16;

/// `text` is around this card's lines, and `all` around those of each card in the picture.
pub fn find(pixels: &Pixels, text: Rect, icons: &IconRow, all: &[Rect]) -> Option<Rect> {
    let page = Backdrop { pixels, background: icons.background, unit: icons.unit() };
    page.beside(text, icons.rect).or_else(|| page.over_or_under(text, all))
}

#[derive(Clone, Copy)]
struct Backdrop<'a> {
    pixels: &'a Pixels<'a>,
    background: Colour,
    unit: i32,
}

impl Backdrop<'_> {
    /// The share of an area that is not background, from a sample of its pixels.
    fn cover(self, area: Rect) -> f32 {
        let colours = self.pixels.sample(area, self.unit / 4 + 1);
        let covered = colours.iter().filter(|&&colour| {
            luma(colour).abs_diff(luma(self.background)) > UNLIKE_IN_LUMA
                || difference(colour, self.background) > UNLIKE_IN_COLOUR
        });
        covered.count() as f32 / colours.len().max(1) as f32
    }

    fn solid_rows(self, area: Rect) -> Vec<Range<i32>> {
        let area = area.within(self.pixels.bounds);
        runs(area.top..area.bottom, |top| self.cover(Rect { top, bottom: top + 1, ..area }))
    }

    fn solid_columns(self, area: Rect) -> Vec<Range<i32>> {
        let area = area.within(self.pixels.bounds);
        runs(area.left..area.right, |left| self.cover(Rect { left, right: left + 1, ..area }))
    }

    fn is_large(self, length: &Range<i32>) -> bool {
        length.len() as i32 >= SMALLEST * self.unit
    }

    /// A thumbnail that is level with the name, as on a desktop.
    fn beside(self, text: Rect, icons: Rect) -> Option<Rect> {
        let unit = self.unit;
        let level = Rect { top: icons.top - unit, bottom: icons.bottom + unit, ..text };
        let mut left = self.solid_columns(Rect { left: text.left - REACH * unit, right: text.left, ..level });
        left.retain(|columns| columns.end > text.left - GAP_ABOVE * unit);
        let right = self.solid_columns(Rect { left: text.right, right: text.left + REACH * unit, ..level });
        let nearest = [left.last(), right.iter().find(|columns| self.is_large(columns))];
        // Among cards that are swiped sideways, one that runs off the screen is a neighbour's.
        let is_whole = |columns: &&Range<i32>| columns.start > 0 && columns.end < self.pixels.bounds.right;
        let nearest = nearest.into_iter().flatten().filter(|columns| self.is_large(columns)).filter(is_whole);
        let mut thumbnails = nearest.filter_map(|columns| {
            let strip = Rect { left: columns.start, right: columns.end, ..level.grown(0, WIDEST_THUMBNAIL * unit) };
            let rows = self.solid_rows(strip).into_iter().find(|rows| rows.contains(&level.middle()))?;
            let rows = self.above_bar(text, rows)?;
            let tile = Rect { top: rows.start, bottom: rows.end, ..strip };
            let is_level = tile.top >= text.top - 3 * unit;
            // The map has a thumbnail of its own, with no page around it.
            let margin = |left| self.cover(Rect { left, right: left + unit / 2, ..tile });
            let is_on_page = margin(tile.left - unit) < 0.4 && margin(tile.right + 2) < 0.4;
            // A price tag may cover its lower part.
            let is_thumbnail =
                2 * tile.height() >= tile.width() && tile.width().max(tile.height()) <= WIDEST_THUMBNAIL * unit;
            (is_level && is_on_page && is_thumbnail && self.busy_share(tile) > 0.1).then_some(tile)
        });
        // With one on each side, either could be a neighbour's.
        thumbnails.next().filter(|_| thumbnails.next().is_none())
    }

    fn over_or_under(self, text: Rect, all: &[Rect]) -> Option<Rect> {
        let others = || all.iter().filter(|other| **other != text && (other.left - text.left).abs() < 2 * self.unit);
        if let Some(photo) = self.over(text) {
            // Where no divider parts the cards, a photo belongs to the text that is plainly nearer.
            let gap = text.top - photo.bottom;
            let is_theirs = |other: &Rect| self.under(*other) == Some(photo) && photo.top - other.bottom < 3 * gap / 2;
            if !others().any(is_theirs) {
                return Some(photo);
            }
        }
        let photo = self.under(text)?;
        let gap = photo.top - text.bottom;
        let heads_another =
            others().any(|other| self.over(*other) == Some(photo) && other.top - photo.bottom < 3 * gap / 2);
        // Where photos head their cards, this one heads a card that is out of view.
        let is_headed = |other: &Rect| self.over(*other).is_some() && self.under(*other).is_none();
        (!heads_another && !others().any(is_headed) && !self.has_remains_over(text)).then_some(photo)
    }

    /// Whether the last rows of a photo are over the text, too few to be used.
    fn has_remains_over(self, text: Rect) -> bool {
        let strip = Rect { top: text.top - 2 * SMALLEST * self.unit, bottom: text.top, ..self.strip(text) };
        let is_near = |rows: &Range<i32>| text.top - rows.end <= 2 * self.unit;
        self.solid_rows(strip)
            .pop()
            .is_some_and(|rows| is_near(&rows) && !self.is_large(&rows) && !self.is_divider(text, &rows))
    }

    /// The columns that a photo over or under this text must fill.
    fn strip(self, text: Rect) -> Rect {
        Rect { left: text.left + self.unit / 2, right: text.left + times(self.unit, 6.5), ..text }
    }

    fn over(self, text: Rect) -> Option<Rect> {
        let strip = Rect { top: text.top - 30 * self.unit, bottom: text.top, ..self.strip(text) };
        let rows =
            self.solid_rows(strip).into_iter().rfind(|rows| self.is_large(rows) || self.is_divider(text, rows))?;
        let tile = self.first_tile(text, &rows).filter(|_| text.top - rows.end <= GAP_ABOVE * self.unit)?;
        // A photo as wide as the screen may run into the bars above it.
        let is_wide = tile.width() > self.pixels.bounds.width() * 9 / 10;
        Some(Rect { top: if is_wide { tile.top.max(tile.bottom - tile.width() / 2) } else { tile.top }, ..tile })
    }

    fn under(self, text: Rect) -> Option<Rect> {
        let strip = Rect { top: text.bottom, bottom: text.bottom + 35 * self.unit, ..self.strip(text) };
        let rows =
            self.solid_rows(strip).into_iter().find(|rows| self.is_large(rows) || self.is_divider(text, rows))?;
        let rows = self.above_bar(text, rows)?;
        self.first_tile(text, &rows).filter(|_| rows.start - text.bottom <= GAP_BELOW * self.unit)
    }

    /// A photo may run into the bar at the bottom of the screen, which also covers the page's margin.
    fn above_bar(self, text: Rect, mut rows: Range<i32>) -> Option<Range<i32>> {
        let margin = |top| Rect { left: text.left - self.unit, right: text.left - self.unit / 2, top, bottom: top + 1 };
        let is_bar = |row: i32| self.cover(margin(row)) > 0.9 && self.is_divider(text, &(row..row + 1));
        Some(rows.start..rows.rfind(|&row| !is_bar(row))? + 1)
    }

    /// A divider is of one shade, and runs on where a button or a word would end.
    fn is_divider(self, text: Rect, rows: &Range<i32>) -> bool {
        let top = (rows.start + rows.end) / 2;
        let row = Rect { left: text.left, top, right: text.left + 22 * self.unit, bottom: top + 1 };
        self.cover(row) > 0.98 && self.pixels.plain_colour(row, &[top]).is_some()
    }

    fn first_tile(self, text: Rect, rows: &Range<i32>) -> Option<Rect> {
        let band = Rect { top: rows.start, bottom: rows.end, ..text.grown(4 * self.unit, 0) };
        let band = Rect { right: text.left + REACH * self.unit, ..band };
        let columns = self.solid_columns(band).into_iter().find(|columns| self.is_large(columns))?;
        let tile = Rect { left: columns.start, right: columns.end, ..band };
        // Compression can fill the gap between two tiles.
        let first = Rect { right: tile.right.min(tile.left + times(tile.height(), 1.3)), ..tile };
        // A tile in line with the text need only be more than a blank placeholder. A wider one could be the map.
        let is_in_line = (tile.left - text.left).abs() <= self.unit * 2 / 3;
        (self.is_large(rows) && self.busy_share(tile) > if is_in_line { 0.1 } else { 0.6 })
            .then_some(if is_in_line && tile.width() > 2 * tile.height() { first } else { tile })
    }

    /// The share of an area that is not in its three commonest shades. A map is mostly a few flat colours.
    fn busy_share(self, area: Rect) -> f32 {
        let colours = self.pixels.sample(area, area.height() / 40 + 1);
        let mut counts = shade_counts(&colours);
        counts.sort_unstable();
        counts[..61].iter().sum::<u32>() as f32 / colours.len().max(1) as f32
    }
}

/// The stretches that are mostly covered. Within one, the cover may fall where a photo is like the background.
fn runs(along: Range<i32>, cover_at: impl Fn(i32) -> f32) -> Vec<Range<i32>> {
    const SOLID: f32 = 0.75;
    const GAP: f32 = 0.2;
    let covers: Vec<(i32, f32)> = along.map(|at| (at, cover_at(at))).collect();
    let solid_part = |stretch: &[(i32, f32)]| {
        let solid: Vec<i32> = stretch.iter().filter(|(_, cover)| *cover >= SOLID).map(|(at, _)| *at).collect();
        Some(*solid.first()?..solid.last()? + 1)
    };
    covers.split(|(_, cover)| *cover < GAP).filter_map(solid_part).collect()
}
