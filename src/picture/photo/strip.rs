//! Chooses up to three photos from the strip that starts with a card's first photo.

use super::Backdrop;
use crate::picture::blobs;
use crate::picture::icons::IconRow;
use crate::picture::pixels::{Colour, Pixels, Rect, chroma, luma, times};
use crate::read::pictured::MAX_PHOTOS;

/// A badge such as "4 days ago" has at least this many letters on one line.
const BADGE_LETTERS: usize = 6;

/// What is wrong with a photo, from the least to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    None,
    /// The side of the screen hides part of it.
    Cut,
    Badge,
    PlayIcon,
}

/// The best comes first. `pixels` need only hold the rows of `first`, and a unit above and below.
pub fn best(pixels: &Pixels, first: Rect, icons: &IconRow) -> Vec<Rect> {
    let page = Backdrop { pixels, background: icons.background, unit: icons.unit() };
    let mut photos: Vec<(Flaw, Rect)> =
        page.tiles_from(first).into_iter().map(|tile| (page.flaw(tile), tile)).collect();
    photos.sort_by_key(|(flaw, _)| *flaw);
    // A play icon that plays nothing is worse than a photo fewer.
    if photos[0].0 != Flaw::PlayIcon {
        photos.retain(|(flaw, _)| *flaw != Flaw::PlayIcon);
    }
    photos.into_iter().take(MAX_PHOTOS).map(|(_, tile)| tile).collect()
}

impl Backdrop<'_> {
    /// Tiles of one strip are under a unit apart. Whatever is further may be the next card's, or the map.
    fn tiles_from(self, first: Rect) -> Vec<Rect> {
        let mut tiles = vec![first];
        let mut right = first.right;
        for columns in self.solid_columns(Rect { left: first.right, right: self.pixels.bounds.right, ..first }) {
            let tile = Rect { left: columns.start, right: columns.end, ..first };
            // The edge of the first photo is missed where it is like the background, but the tiles are of one width.
            if tile.left - right.max(first.left + tile.width().min(first.height() * 5 / 4)) > self.unit {
                break;
            }
            let is_tile = tile.left > right && (2 * tile.height()..=12 * tile.height()).contains(&(5 * tile.width()));
            // Compression can fill the gap between two tiles.
            let tile = Rect { right: tile.right.min(tile.left + times(first.width(), 1.1)), ..tile };
            if is_tile && self.busy_share(tile) > 0.1 {
                tiles.push(tile);
            }
            right = columns.end;
        }
        tiles
    }

    fn flaw(self, tile: Rect) -> Flaw {
        if self.has_play_icon(tile) {
            Flaw::PlayIcon
        } else if self.has_badge(tile) {
            Flaw::Badge
        } else if tile.right >= self.pixels.bounds.right - self.unit / 2 {
            Flaw::Cut
        } else {
            Flaw::None
        }
    }

    /// A white triangle that points right, halfway down. Across, it may be anywhere in a tile that is cut.
    fn has_play_icon(self, tile: Rect) -> bool {
        let band = Rect { top: tile.middle(), bottom: tile.middle(), ..tile }.grown(0, 2 * self.unit);
        blobs::find(self.pixels, band, is_white).into_iter().any(|mark| {
            let is_white_at = |x, y| {
                is_white(self.pixels.at(mark.left + times(mark.width() - 1, x), mark.top + times(mark.height() - 1, y)))
            };
            let inside = [(0.12, 0.2), (0.12, 0.8), (0.12, 0.5), (0.45, 0.5), (0.75, 0.5)];
            let outside = [(0.6, 0.08), (0.6, 0.92), (0.9, 0.25), (0.9, 0.75)];
            (mark.middle() - tile.middle()).abs() <= self.unit / 3
                && mark.height() >= self.unit / 2
                && (mark.height() / 2..=times(mark.height(), 1.2)).contains(&mark.width())
                && inside.iter().all(|&(x, y)| is_white_at(x, y))
                && !outside.iter().any(|&(x, y)| is_white_at(x, y))
        })
    }

    /// A line of small white letters in the top or bottom third.
    fn has_badge(self, tile: Rect) -> bool {
        let third = tile.height() / 3;
        [Rect { bottom: tile.top + third, ..tile }, Rect { top: tile.bottom - third, ..tile }].into_iter().any(|area| {
            let mut letters = blobs::find(self.pixels, area, is_white);
            letters.retain(|mark| {
                let is_inside = mark.top > area.top && mark.bottom < area.bottom;
                is_inside
                    && (self.unit * 2 / 5..=self.unit * 9 / 10).contains(&mark.height())
                    && mark.width() <= self.unit
            });
            letters.iter().any(|first| {
                let is_on_line = |other: &&Rect| {
                    (other.bottom - first.bottom).abs() <= 1 && (0..7 * self.unit).contains(&(other.left - first.left))
                };
                letters.iter().filter(is_on_line).count() >= BADGE_LETTERS
            })
        })
    }
}

fn is_white(colour: Colour) -> bool {
    luma(colour) > 215 && chroma(colour) < 70
}
