//! Rectangles, colours, and a band of a picture's rows.

use std::ops::Range;

pub type Colour = [u8; 3];

/// How far JPEG's noise takes a plain background from its brightness, and its smears from its colour.
pub const PLAIN_LUMA: u8 = 28;
const PLAIN_COLOUR: u8 = 70;

/// The right and bottom are just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> i32 {
        (self.left + self.right) / 2
    }

    pub fn middle(self) -> i32 {
        (self.top + self.bottom) / 2
    }

    pub fn grown(self, sideways: i32, up_and_down: i32) -> Self {
        let (left, right) = (self.left - sideways, self.right + sideways);
        Self { left, right, top: self.top - up_and_down, bottom: self.bottom + up_and_down }
    }

    pub fn moved_right(self, by: i32) -> Self {
        Self { left: self.left + by, right: self.right + by, ..self }
    }

    pub fn moved_down(self, by: i32) -> Self {
        Self { top: self.top + by, bottom: self.bottom + by, ..self }
    }

    pub fn union(self, other: Self) -> Self {
        let (left, right) = (self.left.min(other.left), self.right.max(other.right));
        Self { left, right, top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// Empty if they do not overlap.
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.clamp(other.left, other.right), self.top.clamp(other.top, other.bottom));
        Self { left, top, right: self.right.clamp(left, other.right), bottom: self.bottom.clamp(top, other.bottom) }
    }

    pub fn holds(self, other: Self) -> bool {
        (self.left..self.right).contains(&other.centre()) && (self.top..self.bottom).contains(&other.middle())
    }
}

/// A length times a factor, to the nearest pixel.
pub fn times(length: i32, factor: f32) -> i32 {
    (length as f32 * factor).round() as i32
}

pub fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// The same as [`median`], by counting, which is several times quicker.
fn median_byte(values: impl Iterator<Item = u8>) -> u8 {
    let mut counts = [0_u32; 256];
    values.for_each(|value| counts[usize::from(value)] += 1);
    let (half, mut seen) = (counts.iter().sum::<u32>() / 2, 0);
    let is_past_half = |count: &u32| {
        seen += count;
        seen > half
    };
    counts.iter().position(is_past_half).unwrap_or(0) as u8
}

/// Brightness, with JPEG's weights: it is the part of a colour that JPEG keeps sharp.
pub fn luma([red, green, blue]: Colour) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// Brightness in steps that are wider than most noise.
fn shade(colour: Colour) -> usize {
    usize::from(luma(colour) / 4)
}

pub fn shade_counts(colours: &[Colour]) -> [u32; 64] {
    let mut counts = [0; 64];
    colours.iter().for_each(|&colour| counts[shade(colour)] += 1);
    counts
}

/// Zero for any grey.
pub fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub fn difference(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// Addressed by the whole picture's coordinates.
pub struct Pixels<'a> {
    rgba: &'a [[u8; 4]],
    /// The length of a row in `rgba`.
    stride: i32,
    pub bounds: Rect,
}

impl<'a> Pixels<'a> {
    /// `None` unless the bytes are just those of the rows.
    pub fn new(bytes: &'a [u8], width: u32, rows: Range<u32>) -> Option<Self> {
        let bounds = Rect { left: 0, top: rows.start as i32, right: width as i32, bottom: rows.end as i32 };
        (bytes.len() == 4 * width as usize * rows.len()).then_some(Self {
            rgba: bytes.as_chunks().0,
            stride: bounds.right,
            bounds,
        })
    }

    /// Those of these rows that it has.
    pub fn rows(&self, rows: Range<i32>) -> Self {
        let bounds = Rect { top: rows.start, bottom: rows.end, ..self.bounds }.within(self.bounds);
        let start_of = |row: i32| ((row - self.bounds.top) * self.stride) as usize;
        Self { rgba: &self.rgba[start_of(bounds.top)..start_of(bounds.bottom)], stride: self.stride, bounds }
    }

    pub fn left_of(&self, column: i32) -> Self {
        Self { bounds: Rect { right: column.clamp(1, self.bounds.right), ..self.bounds }, ..*self }
    }

    /// Past an edge, the nearest pixel.
    pub fn at(&self, x: i32, y: i32) -> Colour {
        let (x, y) = (x.clamp(0, self.bounds.right - 1), y.clamp(self.bounds.top, self.bounds.bottom - 1));
        let [red, green, blue, _] = self.rgba[((y - self.bounds.top) * self.stride + x) as usize];
        [red, green, blue]
    }

    /// Row `y` of a rectangle that is within the bounds.
    pub fn row(&self, rect: Rect, y: i32) -> impl Iterator<Item = Colour> {
        let start = ((y - self.bounds.top) * self.stride + rect.left) as usize;
        self.rgba[start..start + rect.width() as usize].iter().map(|&[red, green, blue, _]| [red, green, blue])
    }

    pub fn all(&self, rect: Rect) -> impl Iterator<Item = Colour> {
        let rect = rect.within(self.bounds);
        (rect.top..rect.bottom).flat_map(move |y| self.row(rect, y))
    }

    /// One pixel in every `step`, across and down.
    pub fn sample(&self, rect: Rect, step: i32) -> Vec<Colour> {
        let (rect, step) = (rect.within(self.bounds), step.max(1) as usize);
        let rows = (rect.top..rect.bottom).step_by(step);
        let mut colours = Vec::with_capacity(rows.len() * (rect.width() as usize).div_ceil(step));
        rows.for_each(|y| colours.extend(self.row(rect, y).step_by(step)));
        colours
    }

    /// The colour of the commonest shade in a sample of an area, among the pixels that `may_be` accepts.
    pub fn background(&self, rect: Rect, step: i32, may_be: impl Fn(Colour) -> bool) -> Colour {
        let mut colours = self.sample(rect, step);
        colours.retain(|&colour| may_be(colour));
        let counts = shade_counts(&colours);
        let commonest = (0..counts.len()).max_by_key(|&shade| counts[shade]).unwrap_or(0);
        colours.retain(|&colour| shade(colour).abs_diff(commonest) <= 1);
        [0, 1, 2].map(|channel| median_byte(colours.iter().map(|colour| colour[channel])))
    }

    /// The colour of these rows, between the sides of `rect`, if nearly all their pixels have one colour.
    pub fn plain_colour(&self, rect: Rect, rows: &[i32]) -> Option<Colour> {
        let colours: Vec<Colour> =
            rows.iter().flat_map(|&y| (rect.left..rect.right).map(move |x| self.at(x, y))).collect();
        let brightness = median_byte(colours.iter().copied().map(luma));
        let colour = colours
            .iter()
            .copied()
            .filter(|&colour| luma(colour) == brightness)
            .min_by_key(|&colour| chroma(colour))?;
        let differs = |other| luma(other).abs_diff(brightness) > PLAIN_LUMA || difference(other, colour) > PLAIN_COLOUR;
        let others = colours.iter().filter(|&&other| differs(other)).count();
        (others * 4 <= colours.len()).then_some(colour)
    }
}
