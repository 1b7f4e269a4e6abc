//! The shapes of rating icons, and how alike two small patches of a picture are.

use std::array::from_fn;
use std::f32::consts::PI;
use std::sync::LazyLock;

use super::correlation;
use super::pixels::{Colour, Pixels, Rect};

/// Cells along a patch's side: coarse enough that blur and rounded corners hardly matter.
const CELLS: usize = 8;
const SAMPLES_IN_CELL: usize = 3;
const SAMPLES: usize = CELLS * SAMPLES_IN_CELL;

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
            LazyLock::new(|| IconShape::ALL.map(|shape| Patch::of_shape(|x, y| shape.covers(x, y))));
        &PATCHES[self as usize]
    }
}

/// An empty bubble, which is only an outline.
pub static RING: LazyLock<Patch> =
    LazyLock::new(|| Patch::of_shape(|x, y| (0.38..0.5).contains(&(x - 0.5).hypot(y - 0.5))));

fn star_covers(x: f32, y: f32, radius: f32) -> bool {
    let (notch_radius, notch_angle) = (0.46 * radius, PI / 5.0);
    // Fold the plane so that the nearest point of the star lies along an axis, then test against that point's edge.
    let angle = ((x.atan2(-y) + notch_angle).rem_euclid(2.0 * notch_angle) - notch_angle).abs();
    let (along, across) = (x.hypot(y) * angle.cos(), x.hypot(y) * angle.sin());
    across * (radius - notch_radius * notch_angle.cos()) < (radius - along) * notch_radius * notch_angle.sin()
}

/// From 0 to 1 along a side.
fn sample_positions() -> [f32; SAMPLES] {
    from_fn(|sample| (sample as f32 + 0.5) / SAMPLES as f32)
}

/// A grid of ink, scaled to a mean of zero and a length of one.
pub struct Patch([f32; CELLS * CELLS]);

impl Patch {
    pub fn of(pixels: &Pixels, rect: Rect, ink: impl Fn(Colour) -> u8) -> Self {
        let along = |start: i32, length: i32| sample_positions().map(|share| start + (share * length as f32) as i32);
        Self::sampled(along(rect.left, rect.width()), along(rect.top, rect.height()), |x, y| ink(pixels.at(x, y)))
    }

    fn of_shape(covers: impl Fn(f32, f32) -> bool) -> Self {
        Self::sampled(sample_positions(), sample_positions(), |x, y| covers(x, y).into())
    }

    fn sampled<T: Copy + PartialEq>(columns: [T; SAMPLES], rows: [T; SAMPLES], ink_at: impl Fn(T, T) -> u8) -> Self {
        let mut cells = [0.0; CELLS * CELLS];
        let mut sums = [0.0; CELLS];
        for (index, &y) in rows.iter().enumerate() {
            // A small icon has fewer rows than there are samples.
            if index == 0 || y != rows[index - 1] {
                let columns = columns.as_chunks::<SAMPLES_IN_CELL>().0;
                sums = from_fn(|cell| columns[cell].iter().map(|&x| u32::from(ink_at(x, y))).sum::<u32>() as f32);
            }
            let row_of_cells = &mut cells[index / SAMPLES_IN_CELL * CELLS..];
            row_of_cells.iter_mut().zip(sums).for_each(|(cell, sum)| *cell += sum);
        }
        correlation::normalise(&mut cells);
        Self(cells)
    }

    /// Their correlation: 1 for the same shape at any contrast, and about 0 for unrelated ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        correlation::between(&self.0, &other.0)
    }
}
