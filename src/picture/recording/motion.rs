//! Measures how far a list has scrolled between two frames, from a narrow grey copy of each.

use std::array::from_fn;
use std::ops::Range;

use crate::picture::pixels::{Pixels, Rect};

/// A frame is squeezed to this many cells across, each the mean of at most this many pixels. Every row is kept.
const CELLS: usize = 32;
const PIXELS_IN_CELL: usize = 8;
/// A cell that differs by no more than this between frames has only been compressed differently.
const NOISE: u8 = 10;
/// The least sum of differences along a row that makes it more than background.
const SOME_CONTRAST: u32 = 40;
/// That of a line of text.
const FULL_CONTRAST: u32 = 600;
/// The first search is over about this many rows, each the mean of several. The best few shifts are then tried exactly.
const COARSE_ROWS: usize = 400;
const SHIFTS_TRIED: usize = 5;
/// The true shift has a mismatch of about 0.2, and twice that at a low bit rate. A wrong one seldom has under 0.5.
const WORST_MISMATCH: f32 = 0.45;

type Scanline = [u8; CELLS];

pub struct Profile(Vec<Scanline>);

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// A little has changed in place, as when the pointer moves or a thumbnail loads.
    Changed,
    /// The content went up `by` this many pixels, in a `window` of these rows.
    Scrolled {
        by: i32,
        window: Range<i32>,
    },
    /// Much has changed, and not by scrolling: it is another screen, a sideways swipe, or a move of over a screenful.
    Lost,
}

impl Profile {
    /// Of all the columns, unless some are given.
    pub fn of(frame: &Pixels, columns: Option<Range<i32>>) -> Self {
        let area =
            columns.map_or(frame.bounds, |Range { start, end }| Rect { left: start, right: end, ..frame.bounds });
        let area = area.within(frame.bounds);
        let samples = (CELLS * PIXELS_IN_CELL) as i32;
        let columns: [[i32; PIXELS_IN_CELL]; CELLS] = from_fn(|cell| {
            from_fn(|index| area.left + (2 * (cell * PIXELS_IN_CELL + index) as i32 + 1) * area.width() / (2 * samples))
        });
        let sums = |y| columns.map(|columns| columns.iter().map(|&x| i32::from(frame.at(x, y)[1])).sum::<i32>());
        let sums: Vec<[i32; CELLS]> = (area.top..area.bottom).map(sums).collect();
        // A scaled recording scrolls by parts of a pixel, which a little blur hides.
        let row = |rows: &[[i32; CELLS]]| {
            let cells: [i32; CELLS] = from_fn(|cell| rows[0][cell] + 2 * rows[1][cell] + rows[2][cell]);
            // The card under the pointer is shaded, so each row is taken relative to its mean.
            let mean = cells.iter().sum::<i32>() / CELLS as i32;
            cells.map(|cell| (128 + (cell - mean) / (4 * PIXELS_IN_CELL as i32)).clamp(0, 255) as u8)
        };
        Self(sums.windows(3).map(row).collect())
    }

    pub fn motion_since(&self, earlier: &Self) -> Motion {
        let height = self.0.len();
        if height != earlier.0.len() {
            return Motion::Lost;
        }
        let pairs = || self.0.iter().zip(&earlier.0);
        let has_changed: Vec<bool> =
            pairs().map(|(new, old)| new.iter().zip(old).any(|(a, b)| a.abs_diff(*b) > NOISE)).collect();
        let changed: Vec<usize> = (0..height).filter(|&y| has_changed[y]).collect();
        // A clock or a blinking caret is lower than this.
        if changed.len() <= height / 50 {
            return Motion::Still;
        }
        let is_redrawn = |(new, old): &(&Scanline, &Scanline)| {
            new.iter().zip(*old).filter(|(a, b)| a.abs_diff(**b) > NOISE).count() >= CELLS / 3
        };
        let unless_scrolled =
            if pairs().filter(is_redrawn).count() > height / 25 { Motion::Lost } else { Motion::Changed };
        let view = changed[0]..changed[changed.len() - 1] + 1;
        if view.len() < height / 4 {
            return unless_scrolled;
        }
        // On a desktop, the map beside the list stays where it is.
        let moves = |cell: usize| pairs().filter(|(a, b)| a[cell].abs_diff(b[cell]) > NOISE).count() > height / 100;
        let cells: Vec<usize> = (0..CELLS).filter(|&cell| moves(cell)).collect();
        let [new, old] = [self, earlier].map(|profile| {
            let moving =
                |row: &Scanline| from_fn(|index| cells.get(index % cells.len().max(1)).map_or(0, |&cell| row[cell]));
            MovingPart::new(profile.0[view.clone()].iter().map(moving).collect(), &has_changed[view.clone()])
        });
        match best_shift(&new, &old, height) {
            // The encoder has sharpened the picture.
            Some(0) => Motion::Changed,
            Some(by) => Motion::Scrolled { by, window: view.start as i32..view.end as i32 },
            None => unless_scrolled,
        }
    }
}

/// The part of a profile that moves.
struct MovingPart {
    rows: Vec<Scanline>,
    /// Each row that has changed and is more than background, with its contrast.
    telling: Vec<(usize, u32)>,
}

impl MovingPart {
    fn new(rows: Vec<Scanline>, has_changed: &[bool]) -> Self {
        let contrast = |row: &Scanline| {
            let mean = row.iter().map(|&cell| u32::from(cell)).sum::<u32>() / CELLS as u32;
            distance(row, &[mean as u8; CELLS])
        };
        let contrasts = rows.iter().map(contrast).enumerate();
        let telling = contrasts.filter(|&(y, contrast)| has_changed[y] && contrast >= SOME_CONTRAST);
        Self { telling: telling.collect(), rows }
    }

    /// One row for every `step`. Each is the mean of two steps, so that it matters little where a step starts.
    fn coarse(&self, step: usize) -> Self {
        let mean = |rows: &[Scanline]| {
            from_fn(|cell| (rows.iter().map(|row| usize::from(row[cell])).sum::<usize>() / rows.len()) as u8)
        };
        let rows: Vec<Scanline> = self.rows.windows(2 * step).step_by(step).map(mean).collect();
        let mut has_changed = vec![false; self.rows.len() / step + 1];
        self.telling.iter().for_each(|(y, _)| has_changed[y / step] = true);
        Self::new(rows, &has_changed)
    }

    /// How unlike these rows are to those `shift` further down in `earlier`: from 0 for the same, to 1.
    fn mismatch(&self, earlier: &Self, shift: i32, least_rows: usize) -> f32 {
        let (mut unlike, mut whole, mut rows) = (0, 0, 0);
        for &(y, contrast) in &self.telling {
            if let Some(old) = y.checked_add_signed(shift as isize).and_then(|y| earlier.rows.get(y)) {
                // A faint row is mostly noise, so it counts for less. A photo must not outweigh the text.
                let weight = contrast.min(FULL_CONTRAST);
                unlike += distance(&self.rows[y], old).min(contrast) * weight / contrast;
                whole += weight;
                rows += 1;
            }
        }
        // Every card has the same buttons, so a small overlap can match by chance.
        if rows < least_rows { 1.0 } else { unlike as f32 / whole as f32 + 0.2 * least_rows as f32 / rows as f32 }
    }
}

fn distance(a: &Scanline, b: &Scanline) -> u32 {
    a.iter().zip(b).map(|(a, b)| u16::from(a.abs_diff(*b))).sum::<u16>().into()
}

fn best_shift(new: &MovingPart, old: &MovingPart, height: usize) -> Option<i32> {
    let (step, least_rows) = (height / COARSE_ROWS + 1, height / 30 + 1);
    let (coarse_new, coarse_old) = (new.coarse(step), old.coarse(step));
    let reach = coarse_new.rows.len() as i32;
    let all: Vec<(f32, i32)> =
        (-reach..=reach).map(|shift| (coarse_new.mismatch(&coarse_old, shift, least_rows / step + 1), shift)).collect();
    let is_dip = |three: &&[(f32, i32)]| three[1].0 < three[0].0 && three[1].0 <= three[2].0;
    let mut dips: Vec<(f32, i32)> = all.windows(3).filter(is_dip).map(|three| three[1]).collect();
    dips.sort_by(|a, b| a.0.total_cmp(&b.0));
    let step = step as i32;
    let exact = dips.iter().take(SHIFTS_TRIED).flat_map(|(_, shift)| (shift - 1) * step + 1..(shift + 1) * step);
    let best = exact.map(|shift| (new.mismatch(old, shift, least_rows), shift)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.filter(|(mismatch, _)| *mismatch <= WORST_MISMATCH).map(|(_, shift)| shift)
}
