//! Puts together one place's lines from the text around its row of icons.

use std::ops::Range;

use super::hours;
use super::icons::{Extent, IconRow};
use super::layout::{Line, Panel, Way};
use super::name::{self, Heading};
use super::pixels::{Colour, Pixels, Rect, times};
use super::rating::{Number, Numbers};
use super::recognise::Recogniser;
use super::shapes::Shape;
use super::text::{Text, latin_part};
use crate::list::rating::Site;

/// A desktop's narrow column wraps an address and a description before it gives the hours.
const MOST_DETAILS: usize = 6;
/// Details are evenly spaced. A line this much further down starts a quotation or the buttons.
const NEW_PARAGRAPH: f32 = 1.25;
/// The least probability at which a detail with a digit in it is kept.
const LIKELY: f32 = 0.6;
/// Below this, a line of details is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.8;

pub struct Place {
    pub lines: Vec<String>,
    pub site: Option<Site>,
    pub rect: Rect,
    /// Its background and unit, with which to look further for its hours.
    style: (Colour, i32),
}

pub fn read_all(pixels: &Pixels, rows: &[IconRow]) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for icons in rows {
        let recogniser = Recogniser { pixels, background: icons.background };
        let panel = Panel::around(pixels, icons);
        let (before, after) = (panel.before(icons.rect), panel.after(icons.rect));
        if before.is_some() || after.is_some() {
            places.extend(in_line(recogniser, &panel, icons, before, after));
        } else if let Some(summary) = stacked(recogniser, &panel, icons) {
            // A summary under its place's own heading says nothing new.
            if !places.iter().any(|place| place.lines[1].starts_with(&summary.lines[1])) {
                places.push(summary);
            }
        }
    }
    if let [Place { lines, rect, style: (background, unit), .. }] = &mut places[..]
        && !lines[1..].iter().any(|line| hours::are_in(line))
        && let Some(text) = hours::below(Recogniser { pixels, background: *background }, *rect, *unit)
    {
        lines.extend(details(&text, 0..text.string.len()).into_iter().take(1));
    }
    places
}

/// The usual layout, with the numbers beside the icons.
fn in_line(
    recogniser: Recogniser,
    panel: &Panel,
    icons: &IconRow,
    before: Option<Line>,
    after: Option<Line>,
) -> Option<Place> {
    let beside = before.or(after)?;
    // A label on the map is all in its star's colour.
    if icons.extent == Extent::One && recogniser.is_coloured(after.unwrap_or(beside).rect) {
        return None;
    }
    let left = Numbers::read(recogniser, before, Numbers::before);
    let rating_is_first = left.stars != Number::Absent;
    let right = match rating_is_first {
        true => Numbers::read(recogniser, after, Numbers::count),
        false => rating_and_count(recogniser, panel, after),
    };
    let (stars, count) = (checked(left.stars.clone().or(right.stars.clone()), icons), right.count.clone());
    // One reviewer's stars have no number beside them, and a lone icon proves little without a rating.
    let is_rating = match icons.extent {
        Extent::One => matches!(stars, Number::Sure(_)) || stars != Number::Absent && matches!(count, Number::Sure(_)),
        Extent::Five(_) if icons.shape == Shape::Star => stars != Number::Absent || matches!(count, Number::Sure(_)),
        Extent::Five(_) => stars != Number::Absent || count != Number::Absent,
        Extent::Cut => before.is_some() && after.is_some(),
    };
    if !is_rating {
        return None;
    }
    let rating = [before, after].iter().flatten().fold(icons.rect, |rect, line| rect.union(line.rect));
    let Heading { name, between, rect: heading } = name::above(recogniser, panel, rating, beside);
    let below = details_below(recogniser, panel, rating, beside.baseline);
    // A pin on the map has a rating too, but no count and no lines of its own.
    let is_pin = icons.extent == Extent::One && count == Number::Absent && (name.is_empty() || below.is_empty());
    if is_pin || icons.extent == Extent::Cut && name.is_empty() {
        return None;
    }

    let site = site(icons, rating_is_first, &right.text.string);

    let mut rating_line = vec![numbers(&stars, &count)];
    if icons.extent == Extent::Cut {
        rating_line = vec![numbers(&Number::Doubtful, &Number::Doubtful)];
    } else if !after.is_some_and(|line| line.is_covered) {
        let names_site = |piece: &String| site_named_in(piece).is_some();
        rating_line.extend(details(&right.text, right.rest).into_iter().filter(|piece| !names_site(piece)));
    }
    let whole = |text: &Text| details(text, 0..text.string.len()).join(" · ");
    let mut lines = vec![details(&left.text, left.rest).join(" · ")];
    lines.extend(between.iter().chain(below.iter().map(|(text, _)| text)).map(whole));
    lines.retain(|line| !line.is_empty());
    lines.splice(0..0, [name, rating_line.join(" · ")]);
    let rect = below.iter().map(|(_, rect)| *rect).chain(heading).fold(rating, Rect::union);
    Some(Place { lines, site, rect: rect.grown(panel.unit / 2, panel.unit / 2), style: (icons.background, panel.unit) })
}

/// A rating after the icons is read apart from the count, which it might otherwise run into.
fn rating_and_count(recogniser: Recogniser, panel: &Panel, line: Option<Line>) -> Numbers {
    if let Some((word, rest)) = line.and_then(|line| panel.split(line)) {
        let stars = Numbers::read(recogniser, Some(word), Numbers::before).stars;
        let rest = Numbers::read(recogniser, Some(rest), Numbers::count);
        match (&stars, &rest.count) {
            (Number::Sure(_), _) => return Numbers { stars, ..rest },
            // The gap may be the one within a count such as `1 204`.
            (Number::Doubtful, Number::Sure(_)) => return Numbers { stars, count: Number::Doubtful, ..rest },
            _ => {}
        }
    }
    Numbers::read(recogniser, line, Numbers::after)
}

/// Google's review summary: a large rating, the stars under it, and the count under them.
fn stacked(recogniser: Recogniser, panel: &Panel, icons: &IconRow) -> Option<Place> {
    let Extent::Five(_) = icons.extent else { return None };
    let above = panel.next_stacked(icons.rect, Way::Up).filter(|line| line.size > times(panel.unit, 1.3))?;
    let below = panel.next_stacked(icons.rect, Way::Down);
    let stars = checked(Numbers::read(recogniser, Some(above), Numbers::before).stars, icons);
    let count = Numbers::read(recogniser, below, Numbers::count).count;
    let rect = below.iter().fold(icons.rect.union(above.rect), |rect, line| rect.union(line.rect));
    (stars != Number::Absent).then(|| Place {
        lines: vec![name::in_title_bar(recogniser, panel.unit), numbers(&stars, &count)],
        site: site(icons, true, ""),
        rect: rect.grown(panel.unit, panel.unit / 2),
        style: (icons.background, panel.unit),
    })
}

fn checked(stars: Number, icons: &IconRow) -> Number {
    stars.checked_against(if let Extent::Five(filled) = icons.extent { Some(filled) } else { None })
}

fn numbers(stars: &Number, count: &Number) -> String {
    match count {
        Number::Absent => format!("{} ★", stars.as_str()),
        _ => format!("{} ★ ({})", stars.as_str(), count.as_str()),
    }
}

/// Apple Maps draws other sites' ratings with its own stars, and names the site after them.
fn site(icons: &IconRow, rating_is_first: bool, after: &str) -> Option<Site> {
    match icons.shape {
        Shape::Square => Some(Site::Yelp),
        Shape::Bubble => Some(Site::Tripadvisor),
        Shape::Star => site_named_in(after).or((icons.is_gold || rating_is_first).then_some(Site::Google)),
    }
}

fn site_named_in(text: &str) -> Option<Site> {
    let text = text.to_ascii_lowercase();
    Site::ALL.into_iter().find(|site| text.contains(&site.name().to_ascii_lowercase()))
}

fn details_below(recogniser: Recogniser, panel: &Panel, rating: Rect, mut baseline: i32) -> Vec<(Text, Rect)> {
    let mut found = Vec::new();
    let (mut from, mut spacing) = (rating, None);
    while let Some(line) = panel.next_aligned(from, Way::Down, 1.8).filter(|_| found.len() < MOST_DETAILS) {
        let step = line.baseline - baseline;
        // Larger type is the next place's name.
        if step > times(*spacing.get_or_insert(step), NEW_PARAGRAPH) || line.size > times(panel.unit, 1.6) {
            break;
        }
        let text = recogniser.read(line.rect);
        if text.legibility() >= LEGIBLE && !line.is_covered {
            found.push((text, line.rect));
        }
        (from, baseline) = (Rect { left: rating.left, ..line.rect }, line.baseline);
    }
    found
}

/// The pieces between the dots, without icons, other scripts and unclear numbers.
fn details(text: &Text, part: Range<usize>) -> Vec<String> {
    let is_clear = |word: Range<usize>| {
        !text.string[word.clone()].contains(|c: char| c.is_ascii_digit()) || text.certainty(word) >= LIKELY
    };
    let pieces = text.split(part, '·').filter(|piece| text.split(piece.clone(), ' ').all(is_clear));
    let pieces = pieces.map(|piece| latin_part(&text.string[piece]));
    pieces.filter(|piece| piece.contains(|c: char| c.is_alphanumeric() || "$€£¥₹₩₫₱₺฿₪".contains(c))).collect()
}
