//! Runs the network on one line. It is trained by `training/train.py`, on lines scaled as they are here.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, Value, op_registry};

use super::pixels::{Colour, Pixels, Rect, luma};
use super::text::Text;

const HEIGHT: usize = 24;
const INK_HEIGHT: usize = 22;
/// Columns for each of the network's steps.
const STRIDE: usize = 4;
/// Lines are widened, to give narrow letters a step each.
const STRETCH: f32 = 1.15;
/// Blank columns at each end. In training a line has blank space or other lines beside it, and hardly ever an edge.
const MARGIN: usize = 24;
/// Steps at each end, where that edge can make the network see a letter.
const IGNORED_STEPS: usize = 4;
/// About 250 letters. Anything longer for its height is a rule or a pattern.
const MAX_WIDTH: usize = 3000;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    ModelOptions::with_ops(op_registry!(Add, Conv, DequantizeLinear, Relu))
        .load_static_slice(include_bytes!("model.onnx"))
        .expect("the built-in model uses only these operators")
});

/// Reads lines on one background.
#[derive(Clone, Copy)]
pub struct Recogniser<'a> {
    pub pixels: &'a Pixels<'a>,
    pub background: Colour,
}

impl Recogniser<'_> {
    pub fn read(self, line: Rect) -> Text {
        self.read_stretched(line, 1.0)
    }

    pub fn read_stretched(self, line: Rect, stretch: f32) -> Text {
        let mut text = self.run(line, stretch).unwrap_or_default();
        text.area = line;
        text
    }

    /// Contrast with the background, which makes light and dark themes the same.
    fn ink(self, rect: Rect) -> impl Iterator<Item = u8> {
        self.pixels.all(rect).map(move |colour| luma(colour).abs_diff(luma(self.background)))
    }

    pub fn strongest_ink(self, rect: Rect) -> u8 {
        self.ink(rect).max().unwrap_or(0)
    }

    /// The mean colour of the strongest strokes.
    pub fn ink_colour(self, rect: Rect) -> Colour {
        let least = self.strongest_ink(rect) / 3 * 2;
        let strokes = || self.pixels.all(rect).zip(self.ink(rect)).filter(|(_, ink)| *ink >= least);
        let mean = |channel: usize| {
            strokes().map(|(colour, _)| usize::from(colour[channel])).sum::<usize>() / strokes().count().max(1)
        };
        [0, 1, 2].map(|channel| mean(channel) as u8)
    }

    /// Whether the ink differs from the background much more in one of red, green and blue than in another.
    pub fn is_coloured(self, rect: Rect) -> bool {
        let contrast = |channel: usize| {
            let each =
                self.pixels.all(rect).map(|colour| i64::from(colour[channel]) - i64::from(self.background[channel]));
            each.sum::<i64>().abs()
        };
        let [red, green, blue] = [0, 1, 2].map(contrast);
        5 * red.min(green).min(blue) < 3 * red.max(green).max(blue)
    }

    /// Without the rows above and below that hold only blur or JPEG's noise.
    fn trimmed(self, line: Rect) -> Option<Rect> {
        let least = self.strongest_ink(line) / 3;
        let has_ink = |&top: &i32| self.strongest_ink(Rect { top, bottom: top + 1, ..line }) > least;
        let mut rows = line.top..line.bottom;
        let top = rows.find(has_ink)?;
        Some(Rect { top, bottom: rows.rfind(has_ink)? + 1, ..line })
    }

    fn run(self, line: Rect, stretch: f32) -> Option<Text> {
        let line = self.trimmed(line.within(self.pixels.bounds))?;
        let width =
            (line.width() as f32 * STRETCH * stretch * INK_HEIGHT as f32 / line.height() as f32).ceil() as usize;
        if width > MAX_WIDTH {
            return None;
        }
        let ink: Vec<f32> = self.ink(line).map(f32::from).collect();
        let by_column = resample_and_transpose(&ink, line.width() as usize, width);
        let scaled = resample_and_transpose(&by_column, line.height() as usize, INK_HEIGHT);
        let strongest = scaled.iter().copied().fold(1.0, f32::max);

        let padded_width = (width + 2 * MARGIN).next_multiple_of(STRIDE);
        let mut padded = vec![0.0; HEIGHT * padded_width];
        for (to, from) in padded.chunks_mut(padded_width).skip((HEIGHT - INK_HEIGHT) / 2).zip(scaled.chunks(width)) {
            to[MARGIN..].iter_mut().zip(from).for_each(|(to, from)| *to = from / strongest);
        }
        let input = Value::from_shape([1, 1, HEIGHT, padded_width], padded).ok()?;
        let ([_, _, _, steps], scores) = MODEL.run_one(input.into(), None).ok()?.into_shape_vec::<f32, 4>().ok()?;
        let inner = IGNORED_STEPS..steps - IGNORED_STEPS;
        let scores: Vec<f32> = scores.chunks(steps).flat_map(|scores| &scores[inner.clone()]).copied().collect();
        let mut text = Text::decode(&scores, inner.len());
        let scale = line.width() as f32 / width as f32;
        let before_line = (MARGIN - IGNORED_STEPS * STRIDE) as f32 * scale;
        text.step_columns = (line.left as f32 - before_line, STRIDE as f32 * scale);
        Some(text)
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
