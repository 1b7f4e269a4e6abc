//! Finds the rows of rating icons: a coloured star, square or bubble on a plain background, alone or first of five.

use std::ops::RangeInclusive;

use super::blobs;
use super::pixels::{Colour, Pixels, Rect, chroma, difference, luma, median, times};
use super::shapes::{Patch, RING, Shape};

/// From a desktop at half size to a phone's largest text.
const HEIGHTS: RangeInclusive<i32> = 7..=120;
/// Real icons score 0.8 or more against their shape, and letters 0.6 or less.
const LIKE_SHAPE: f32 = 0.7;
/// The least mean likeness of the other four icons to the first. Text after a lone icon scores about half of it.
const LIKE_FIRST: f32 = 0.5;
/// How far JPEG's noise takes a plain background from its brightness, and its smears from its colour.
const PLAIN_LUMA: u8 = 28;
const PLAIN_COLOUR: u8 = 70;

#[derive(Clone, Copy, Debug)]
pub struct IconRow {
    pub rect: Rect,
    pub shape: Shape,
    pub extent: Extent,
    /// Google's colour, unlike Apple's orange or red.
    pub is_gold: bool,
    pub background: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    One,
    /// With how many of them are coloured in.
    Five(f32),
    /// Five stars that the edge of a list cuts through.
    Cut,
}

/// From gold to red.
fn is_warm([red, green, blue]: Colour) -> bool {
    (red > 135) & (red >= green) & (red.saturating_sub(blue) > 85)
}

fn is_green([red, green, blue]: Colour) -> bool {
    (green.saturating_sub(red) > 55) & (green.saturating_sub(blue) > 25)
}

/// From the top down.
pub fn find(pixels: &Pixels) -> Vec<IconRow> {
    let mut coloured = blobs::find(pixels, pixels.bounds, |colour| is_warm(colour) | is_green(colour));
    coloured.retain(|blob| blob.width() >= *HEIGHTS.start() / 2 && blob.height() >= *HEIGHTS.start() / 2);
    let mut rows: Vec<IconRow> = Vec::new();
    for (index, &blob) in coloured.iter().enumerate() {
        if !rows.iter().any(|row| row.rect.holds(blob)) {
            rows.extend(whole_row(pixels, blob).or_else(|| cut_row(pixels, blob, &coloured[index + 1..])));
        }
    }
    rows.sort_by_key(|row| (row.rect.top, row.rect.left));
    rows
}

/// The colour of these rows' pixels, if nearly all have one colour.
fn plain_colour(pixels: &Pixels, rect: Rect, rows: &[i32]) -> Option<Colour> {
    let colours = || rows.iter().flat_map(|&y| (rect.left..rect.right).map(move |x| pixels.at(x, y)));
    let (_, colour) = median(colours().map(|colour| (luma(colour), colour)))?;
    let differs = |other| luma(other).abs_diff(luma(colour)) > PLAIN_LUMA || difference(other, colour) > PLAIN_COLOUR;
    let others = colours().filter(|&other| differs(other)).count();
    (others * 4 <= colours().count()).then_some(colour)
}

/// Taken from a wide area, since JPEG smears an icon's colour over what is next to it.
fn background_of(pixels: &Pixels, icon: Rect) -> Colour {
    let area = icon.grown(4 * icon.height(), icon.height());
    // A few hundred pixels are enough.
    let step = icon.height() as usize / 6 + 1;
    let row = |y| (area.left..area.right).step_by(step).map(move |x| pixels.at(x, y));
    let colours: Vec<Colour> = (area.top..area.bottom).step_by(step).flat_map(row).collect();
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])).unwrap_or_default())
}

fn whole_row(pixels: &Pixels, blob: Rect) -> Option<IconRow> {
    let height = blob.height();
    // Icons that touch make one wide blob.
    if !HEIGHTS.contains(&height) || !(times(height, 0.65)..=height * 7).contains(&blob.width()) {
        return None;
    }
    let width = if blob.width() > times(height, 1.3) { times(height, 1.05) } else { blob.width() };
    let first = Rect { right: blob.left + width, ..blob };
    let clearance = (height / 8).max(1);
    plain_colour(pixels, first.grown(height, 0), &[first.top - 1 - clearance, first.bottom + clearance])?;
    let background = background_of(pixels, first);
    let colour = pixels.all(first).max_by_key(|&colour| chroma(colour))?;

    let contrast = difference(colour, background);
    let nearness_to_colour = |other| contrast.saturating_sub(difference(other, colour));

    // The thin points of a small star lose their colour, so its box may be a pixel or two short on any side.
    let shapes: &[Shape] = if is_green(colour) { &[Shape::Bubble] } else { &[Shape::Star, Shape::Square] };
    let boxes = [
        first,
        Rect { top: first.top - 1, ..first },
        Rect { bottom: first.bottom, ..first.grown(1, 1) },
        first.grown(1, 1),
        Rect { top: first.top - 2, ..first.grown(2, 1) },
    ];
    let (likeness, shape, first) = boxes
        .into_iter()
        .flat_map(|rect| {
            let patch = Patch::of(pixels, rect, nearness_to_colour);
            shapes.iter().map(move |&shape| (patch.likeness(shape.patch()), shape, rect))
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    if likeness < LIKE_SHAPE {
        return None;
    }
    let (rect, extent) = match five_from(pixels, shape, first, background) {
        Some(icons) => (icons[0].union(icons[4]), Extent::Five(filled(pixels, shape, icons))),
        None => (first, Extent::One),
    };
    Some(IconRow { rect, shape, extent, is_gold: is_gold(colour), background })
}

fn is_gold(colour @ [red, green, _]: Colour) -> bool {
    is_warm(colour) && f32::from(green) > 0.62 * f32::from(red)
}

/// Tries each spacing for the one at which the first icon's shape repeats best.
fn five_from(pixels: &Pixels, shape: Shape, first: Rect, background: Colour) -> Option<[Rect; 5]> {
    // Gold on white differs little in brightness, but that is all that a red and a grey square have in common.
    let ink = |colour| match shape {
        Shape::Square => luma(colour).abs_diff(luma(background)),
        _ => difference(colour, background),
    };
    let patch_of = |icon| Patch::of(pixels, icon, ink);
    let model = patch_of(first);
    let likeness_of = |&icon: &Rect| {
        let patch = patch_of(icon);
        patch.likeness(&model).max(if shape == Shape::Bubble { patch.likeness(&RING) } else { -1.0 })
    };
    let spans = times(first.width(), 4.0 * 0.85)..=times(first.width(), 4.0 * 1.6);
    let (likeness, icons) = (spans.step_by(first.width() as usize / 16 + 1))
        .map(|span| {
            let icons = [0, 1, 2, 3, 4].map(|index| first.moved_right((span * index + 2) / 4));
            (icons[1..].iter().map(likeness_of).sum::<f32>() / 4.0, icons)
        })
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    if likeness < LIKE_FIRST {
        return None;
    }
    // If the true first icon was missed, the last box has landed on text.
    let pitch = (icons[4].left - first.left + 2) / 4;
    let missed = (1..5).take_while(|&back| likeness_of(&first.moved_right(-back * pitch)) >= LIKE_SHAPE).count();
    Some(icons.map(|icon| icon.moved_right(-(missed as i32) * pitch)))
}

/// Compares the colour in each icon with the first's, where an outline would have none.
fn filled(pixels: &Pixels, shape: Shape, icons: [Rect; 5]) -> f32 {
    let colour_in = |icon: Rect| {
        let y = icon.top + times(icon.height(), if shape == Shape::Square { 0.12 } else { 0.5 });
        let inside = icon.grown(-times(icon.width(), 0.27), 0);
        (inside.left..inside.right).map(|x| f32::from(chroma(pixels.at(x, y)))).sum::<f32>()
    };
    let full = colour_in(icons[0]).max(1.0);
    // Colour bleeds into an empty icon, and fades in a full one, by up to a fifth.
    icons.iter().map(|&icon| ((colour_in(icon) / full - 0.2) / 0.6).clamp(0.0, 1.0)).sum()
}

/// What is left of cut stars is three or more gold pieces of one size, evenly spaced and lower than their spacing.
fn cut_row(pixels: &Pixels, first: Rect, later: &[Rect]) -> Option<IconRow> {
    let nearby = later.iter().take_while(|blob| blob.left < first.left + 5 * first.width());
    let mut alike = nearby.filter(|blob| {
        let differences = [blob.top - first.top, blob.bottom - first.bottom, blob.width() - first.width()];
        differences.iter().all(|difference| difference.abs() <= 1 + first.width() / 12)
    });
    let (second, third) = (alike.next()?, alike.next()?);
    let pitch = second.left - first.left;
    let is_even = (third.left - second.left - pitch).abs() <= 1 + pitch / 12;
    let colour = pixels.all(first).max_by_key(|&colour| chroma(colour))?;
    if !is_even || !HEIGHTS.contains(&pitch) || first.height() > times(pitch, 0.85) || !is_gold(colour) {
        return None;
    }
    let rect = Rect { left: first.centre() - pitch / 2, right: first.centre() + times(pitch, 4.5), ..first };
    let background = plain_colour(pixels, rect, &[first.top - 2 - pitch / 8])?;
    Some(IconRow { rect, shape: Shape::Star, extent: Extent::Cut, is_gold: true, background })
}
