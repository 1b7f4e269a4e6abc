//! Finds the rows of rating icons: a star, square or bubble on a plain background, alone or first of five.

use std::ops::RangeInclusive;

use super::blobs;
use super::chip::{self, Chip};
use super::pixels::{Colour, PLAIN_LUMA, Pixels, Rect, chroma, difference, luma, times};
use super::shapes::{IconShape, Patch, RING};

/// From a desktop at half size to a phone's largest text.
const HEIGHTS: RangeInclusive<i32> = 7..=120;
/// Real icons score 0.8 or more against their shape, and letters 0.6 or less.
const LIKE_SHAPE: f32 = 0.7;
/// The least mean likeness of the other four icons to the first. Text after a lone icon scores about half of it.
const LIKE_FIRST: f32 = 0.5;
/// Without colour to go by, every letter is a candidate, so the shape must be closer.
const LIKE_SHAPE_ALONE: f32 = 0.76;
/// One of these brightnesses lies between an icon and its background, in a light or a dark theme and in a chip.
const LEVELS: [u8; 2] = [212, 100];

/// A photo under white text is dimmed to less than this brightness.
pub const DIMMED: u8 = 170;

/// What tells an icon from its background.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// It is gold, red or green.
    Colour,
    /// It is darker or lighter, in any colour.
    Brightness,
}

#[derive(Clone, Copy, Debug)]
pub struct IconRow {
    pub rect: Rect,
    pub shape: IconShape,
    pub extent: Extent,
    /// Google's colour, unlike Apple's orange or red.
    pub is_gold: bool,
    /// Of the page, even if the icons are in a chip.
    pub background: Colour,
    pub chip: Option<Chip>,
}

impl IconRow {
    /// About the height of a capital letter beside the icons.
    pub fn unit(&self) -> i32 {
        match (self.extent, self.shape) {
            (Extent::Cut, _) => self.rect.width() / 5,
            (_, IconShape::Square) => times(self.rect.height(), 0.75),
            _ => self.rect.height(),
        }
    }

    /// Around the icons, and their chip if they have one.
    pub fn outline(&self) -> Rect {
        self.chip.map_or(self.rect, |chip| chip.rect)
    }

    /// Their rows, with room for the brackets of a count and for nothing of the next lines.
    pub fn line(&self) -> Rect {
        self.outline().grown(0, times(self.unit(), 0.6))
    }

    pub fn filled(&self) -> Option<f32> {
        if let Extent::Five(filled) = self.extent { filled } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    One,
    /// With how many of them are coloured in, unless they are all grey.
    Five(Option<f32>),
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
pub fn find(pixels: &Pixels, search: Search) -> Vec<IconRow> {
    let mut candidates = match search {
        Search::Colour => blobs::find(pixels, pixels.bounds, |colour| is_warm(colour) | is_green(colour)),
        Search::Brightness => LEVELS.into_iter().flat_map(|level| blobs_by_brightness(pixels, level)).collect(),
    };
    candidates.retain(|blob| blob.width() >= *HEIGHTS.start() / 2 && blob.height() >= *HEIGHTS.start() / 2);
    candidates.sort_by_key(|blob| blob.left);
    let mut rows: Vec<IconRow> = Vec::new();
    for (index, &blob) in candidates.iter().enumerate() {
        if !rows.iter().any(|row| row.rect.holds(blob)) {
            let cut = || cut_row(pixels, blob, &candidates[index + 1..]).filter(|_| search == Search::Colour);
            rows.extend(whole_row(pixels, blob, search).or_else(cut));
        }
    }
    rows.sort_by_key(|row| (row.rect.top, row.rect.left));
    rows
}

/// The blobs darker or lighter than `level` that pass a quick test for an icon, which most letters fail.
fn blobs_by_brightness(pixels: &Pixels, level: u8) -> Vec<Rect> {
    let blobs = |is_dark: bool| {
        let is_ink = move |colour| (luma(colour) < level) == is_dark;
        blobs::find(pixels, pixels.bounds, is_ink).into_iter().filter(move |blob| {
            let size = blob.height();
            let has_ink =
                |&(x, y): &(f32, f32)| is_ink(pixels.at(blob.left + times(size, x), blob.top + times(size, y)));
            let is_solid = [(0.5, 0.5), (0.5, 0.3), (0.35, 0.5), (0.6, 0.5)].iter().all(has_ink);
            let is_frame = [(0.2, 0.12), (0.75, 0.12), (0.08, 0.65), (0.5, 0.87)].iter().all(has_ink);
            HEIGHTS.contains(&size) && blob.width() >= times(size, 0.8) && (is_solid || is_frame)
        })
    };
    blobs(true).chain(blobs(false)).collect()
}

fn whole_row(pixels: &Pixels, blob: Rect, search: Search) -> Option<IconRow> {
    let height = blob.height();
    // Icons that touch make one wide blob.
    if !HEIGHTS.contains(&height) || !(times(height, 0.65)..=height * 7).contains(&blob.width()) {
        return None;
    }
    let width = if blob.width() > times(height, 1.3) { times(height, 1.05) } else { blob.width() };
    let first = Rect { right: blob.left + width, ..blob };
    let clearance = (height / 8).max(1);
    let (sides, rows) = (first.grown(height, 0), [first.top - 1 - clearance, first.bottom + clearance]);
    let plain = pixels.plain_colour(sides, &rows);
    let near = plain.or_else(|| dimmed_photo(pixels, first))?;
    let in_chip = chip::around(pixels, first, near);
    // Taken from a wide area, since JPEG smears an icon's colour over what is next to it.
    let wide = || {
        pixels.background(first.grown(4 * height, height), height / 6 + 1, |colour| {
            luma(colour).abs_diff(luma(near)) <= PLAIN_LUMA
        })
    };
    let background = if in_chip.is_some() { near } else { wide() };
    let colour = pixels.all(first).max_by_key(|&colour| match search {
        Search::Colour => chroma(colour),
        Search::Brightness => difference(colour, background),
    })?;

    let contrast = difference(colour, background);
    let nearness_to_colour = |other| contrast.saturating_sub(difference(other, colour));

    // The thin points of a small star lose their colour, so its box may be a pixel or two short on any side.
    let (shapes, like_enough): (&[IconShape], _) = match search {
        Search::Brightness => (&IconShape::ALL, LIKE_SHAPE_ALONE),
        Search::Colour if is_green(colour) => (&[IconShape::Bubble], LIKE_SHAPE),
        Search::Colour => (&[IconShape::Star, IconShape::Square], LIKE_SHAPE),
    };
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
    if likeness < like_enough || (plain.is_none() && shape != IconShape::Square) {
        return None;
    }
    let (rect, extent) = match five_from(pixels, shape, first, background) {
        Some(icons) => {
            (icons[0].union(icons[4]), Extent::Five((search == Search::Colour).then(|| filled(pixels, shape, icons))))
        }
        None if plain.is_none() => return None,
        // Any dot or round button would do for one bubble.
        None if shape == IconShape::Bubble && search == Search::Brightness => return None,
        None => (first, Extent::One),
    };
    let (chip, background) = in_chip.map_or((None, background), |(chip, page)| (Some(chip), page));
    Some(IconRow { rect, shape, extent, is_gold: is_gold(colour), background, chip })
}

/// Yelp's place page draws its squares, each with a white star, over a dimmed photo. Returns the photo's main colour.
fn dimmed_photo(pixels: &Pixels, icon: Rect) -> Option<Colour> {
    let is_white = |x| luma(pixels.at(x, icon.middle())) > 230;
    let around = icon.grown(icon.height(), icon.height());
    is_white(icon.centre()).then(|| pixels.background(around, icon.height() / 6, |colour| luma(colour) < DIMMED / 2))
}

fn is_gold(colour @ [red, green, _]: Colour) -> bool {
    is_warm(colour) && f32::from(green) > 0.62 * f32::from(red)
}

/// Tries each spacing for the one at which the first icon's shape repeats best.
fn five_from(pixels: &Pixels, shape: IconShape, first: Rect, background: Colour) -> Option<[Rect; 5]> {
    // Gold on white differs little in brightness, but that is all that a red and a grey square have in common.
    let ink = |colour| match shape {
        IconShape::Square => luma(colour).abs_diff(luma(background)),
        _ => difference(colour, background),
    };
    let patch_of = |icon| Patch::of(pixels, icon, ink);
    let model = patch_of(first);
    let likeness_of = |&icon: &Rect| {
        let patch = patch_of(icon);
        patch.likeness(&model).max(if shape == IconShape::Bubble { patch.likeness(&RING) } else { -1.0 })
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
fn filled(pixels: &Pixels, shape: IconShape, icons: [Rect; 5]) -> f32 {
    let colour_in = |icon: Rect| {
        let y = icon.top + times(icon.height(), if shape == IconShape::Square { 0.12 } else { 0.5 });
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
    let background = pixels.plain_colour(rect, &[first.top - 2 - pitch / 8])?;
    Some(IconRow { rect, shape: IconShape::Star, extent: Extent::Cut, is_gold: true, background, chip: None })
}
