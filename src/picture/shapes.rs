//! The shapes of rating icons, and how alike two small patches of a picture are.

use std::f32::consts::PI;
use std::sync::LazyLock;

use super::correlation;
use super::pixels::{Colour, Pixels, Rect};

/// Cells along a patch's side: coarse enough that blur and rounded corners hardly matter.
const CELLS: usize = 8;
const SAMPLES_IN_CELL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IconShape {
    Star,
    /// Yelp's, with a star cut out of it.
    Square,
    /// Tripadvisor's.
    Bubble,
}

impl IconShape {
    pub const ALL: [Self; 3] = [Self::Star, Self::Square, Self::Bubble];

    /// In a box from 0 to 1 each way.
    fn covers(self, x: f32, y: f32) -> bool {
        match self {
            Self::Star => star_covers(x - 0.5, y - 0.55, 0.58),
            // The sixth powers round its corners.
            Self::Square => {
                (x - 0.5).powi(6) + (y - 0.5).powi(6) < 0.51_f32.powi(6) && !star_covers(x - 0.5, y - 0.52, 0.33)
            }
            Self::Bubble => (x - 0.5).hypot(y - 0.5) < 0.5,
        }
    }

    pub fn patch(self) -> &'static Patch {
        static PATCHES: LazyLock<[Patch; 3]> =
            LazyLock::new(|| IconShape::ALL.map(|shape| Patch::sampled(|x, y| f32::from(shape.covers(x, y)))));
        &PATCHES[self as usize]
    }
}

/// An empty bubble, which is only an outline.
pub static RING: LazyLock<Patch> =
    LazyLock::new(|| Patch::sampled(|x, y| f32::from((0.38..0.5).contains(&(x - 0.5).hypot(y - 0.5)))));

fn star_covers(x: f32, y: f32, radius: f32) -> bool {
    let (notch_radius, notch_angle) = (0.46 * radius, PI / 5.0);
    // Fold the plane so that the nearest point of the star lies along an axis, then test against that point's edge.
    let angle = ((x.atan2(-y) + notch_angle).rem_euclid(2.0 * notch_angle) - notch_angle).abs();
    let (along, across) = (x.hypot(y) * angle.cos(), x.hypot(y) * angle.sin());
    across * (radius - notch_radius * notch_angle.cos()) < (radius - along) * notch_radius * notch_angle.sin()
}

/// A grid of ink, scaled to a mean of zero and a length of one.
pub struct Patch([f32; CELLS * CELLS]);

impl Patch {
    pub fn of(pixels: &Pixels, rect: Rect, ink: impl Fn(Colour) -> u8) -> Self {
        Self::sampled(|x, y| {
            let (x, y) = (rect.left + (x * rect.width() as f32) as i32, rect.top + (y * rect.height() as f32) as i32);
            f32::from(ink(pixels.at(x, y)))
        })
    }

    fn sampled(ink_at: impl Fn(f32, f32) -> f32) -> Self {
        let side = CELLS * SAMPLES_IN_CELL;
        let position = |sample: usize| (sample as f32 + 0.5) / side as f32;
        let mut cells = [0.0; CELLS * CELLS];
        for (x, y) in (0..side * side).map(|sample| (sample % side, sample / side)) {
            cells[y / SAMPLES_IN_CELL * CELLS + x / SAMPLES_IN_CELL] += ink_at(position(x), position(y));
        }
        correlation::normalise(&mut cells);
        Self(cells)
    }

    /// Their correlation: 1 for the same shape at any contrast, and about 0 for unrelated ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        correlation::between(&self.0, &other.0)
    }
}
