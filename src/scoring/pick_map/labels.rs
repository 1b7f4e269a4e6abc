//! Room on the map for each place's label, clear of the dots and of the other labels.

use super::Point;

// Lengths are in ems of the labels' font.
const DOT_RADIUS: f64 = 0.4;
const LABEL_HEIGHT: f64 = 1.05;
/// How far a label may reach into the margins above the map and to its right.
const OVERHANG: f64 = 1.0;
/// From a dot to its label, nearest first.
const DISTANCES: [f64; 6] = [0.65, 1.3, 2.0, 2.8, 3.7, 4.7];
/// Up and to the right comes first, because the models' lines fall to the right through their picks.
const DIRECTIONS: [Point; 8] =
    [[1.0, -1.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [-1.0, 1.0], [1.0, 1.0], [-1.0, -1.0]];

/// Where a label goes, in shares of the map's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelSpot {
    /// The point of the label that is nearest to its dot.
    pub tip: Point,
    /// The height of the text's middle.
    pub y: f64,
    /// Below zero if the label is left of its dot, zero if it is centred on it, and above zero if it is to the right.
    pub side: f64,
}

pub struct Labeller {
    size: Point,
    /// The centre and half size of everything placed so far.
    taken: Vec<[Point; 2]>,
}

impl Labeller {
    /// `size` is the least that the map measures.
    pub fn new(size: Point, dots: &[Point]) -> Self {
        let mut labeller = Self { size, taken: Vec::new() };
        dots.iter().for_each(|&dot| labeller.reserve(dot, DOT_RADIUS));
        labeller
    }

    pub fn reserve(&mut self, [x, y]: Point, radius: f64) {
        self.taken.push([[x * self.size[0], y * self.size[1]], [radius; 2]]);
    }

    /// Takes the free spot that is nearest to `dot`, if there is one.
    pub fn place(&mut self, dot: Point, text: &str) -> Option<LabelSpot> {
        let ([width, height], half) = (self.size, [text_width(text) / 2.0, LABEL_HEIGHT / 2.0]);
        for distance in DISTANCES {
            for [right, down] in DIRECTIONS {
                let reach = if right * down == 0.0 { distance } else { 0.75 * distance };
                let tip = [dot[0] * width + right * reach, dot[1] * height + down * reach];
                let [x, y] = [tip[0] + right * half[0], tip[1] + down * half[1]];
                let is_inside = (half[0]..=width + OVERHANG - half[0]).contains(&x)
                    && (half[1] - OVERHANG..=height - half[1]).contains(&y);
                let overlaps = |[centre, other]: &[Point; 2]| {
                    (centre[0] - x).abs() < other[0] + half[0] && (centre[1] - y).abs() < other[1] + half[1]
                };
                if is_inside && !self.taken.iter().any(overlaps) {
                    self.taken.push([[x, y], half]);
                    return Some(LabelSpot { tip: [tip[0] / width, tip[1] / height], y: y / height, side: right });
                }
            }
        }
        None
    }
}

/// A generous estimate, since the font is the device's own.
fn text_width(text: &str) -> f64 {
    let width = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '…' => 1.1,
        'A'..='Z' => 0.85,
        ' ' | '\'' | '(' | ')' | 'i' | 'l' => 0.45,
        ..'\u{1100}' => 0.7,
        _ => 1.2,
    };
    0.15 + text.chars().map(width).sum::<f64>()
}
