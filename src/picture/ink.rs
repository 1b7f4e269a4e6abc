//! A line of text, scaled and padded as the networks were trained to see it.

/// About 250 letters. Anything longer for its height is a rule or a pattern.
const MAX_WIDTH: usize = 3000;
/// Columns for each step of either network.
pub const STRIDE: usize = 4;
/// Blank columns at each end. In training a line has blank space or other lines beside it, and hardly ever an edge.
pub const MARGIN: usize = 24;

pub struct Ink {
    /// Row by row, from 0 for the background to 1 for the strongest stroke.
    pub values: Vec<f32>,
    pub width: usize,
    pub height: usize,
    /// How many of the picture's columns each column covers.
    pub scale: f32,
}

impl Ink {
    /// Scales rows of `line_width` values to fill `height`, but for a blank row above and below.
    pub fn new(line: &[f32], line_width: usize, height: usize, stretch: f32) -> Option<Self> {
        let line_height = line.len() / line_width;
        let inner_height = height - 2;
        let inner_width = (line_width as f32 * stretch * inner_height as f32 / line_height as f32).ceil() as usize;
        if inner_width > MAX_WIDTH {
            return None;
        }
        let by_column = resample_and_transpose(line, line_width, inner_width);
        let scaled = resample_and_transpose(&by_column, line_height, inner_height);
        let strongest = scaled.iter().copied().fold(1.0, f32::max);

        let width = (inner_width + 2 * MARGIN).next_multiple_of(STRIDE);
        let mut values = vec![0.0; height * width];
        for (to, from) in values.chunks_mut(width).skip(1).zip(scaled.chunks(inner_width)) {
            to[MARGIN..].iter_mut().zip(from).for_each(|(to, from)| *to = from / strongest);
        }
        Some(Self { values, width, height, scale: line_width as f32 / inner_width as f32 })
    }

    /// How far a column is from the start of the line, in the picture's pixels.
    pub fn offset_of(&self, column: f32) -> f32 {
        (column - MARGIN as f32) * self.scale
    }
}

/// Resizes each row with a triangle filter, and returns the rows as columns. Twice over, that resizes a picture.
fn resample_and_transpose(values: &[f32], from: usize, to: usize) -> Vec<f32> {
    let scale = from as f32 / to as f32;
    let radius = scale.max(1.0);
    let mut resized = Vec::with_capacity(values.len() / from * to);
    for index in 0..to {
        let centre = (index as f32 + 0.5) * scale;
        let sources = (centre - radius).max(0.0) as usize..((centre + radius).ceil() as usize).min(from);
        let weight = |source: usize| (1.0 - (source as f32 + 0.5 - centre).abs() / radius).max(0.0);
        let weights: Vec<f32> = sources.clone().map(weight).collect();
        let total: f32 = weights.iter().sum();
        let mean = |row: &[f32]| row[sources.clone()].iter().zip(&weights).map(|(a, b)| a * b).sum::<f32>() / total;
        resized.extend(values.chunks(from).map(mean));
    }
    resized
}
