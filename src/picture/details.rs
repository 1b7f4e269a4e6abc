//! The lines that say more about a place: its kind of food, price, distance, address and hours.

use std::ops::Range;

use super::hours;
use super::icons::IconRow;
use super::layout::{Panel, Way};
use super::pixels::{Pixels, Rect, times};
use super::recognise::Recogniser;
use super::text::{Text, latin_part};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::read::phrases;

/// A desktop's narrow column wraps an address and a description before it gives the hours.
const MOST_LINES: usize = 6;
/// Details are evenly spaced. A line this much further down starts a quotation or the buttons.
const NEW_PARAGRAPH: f32 = 1.25;
/// The least probability at which a detail with a digit in it is kept.
const LIKELY: f32 = 0.6;
/// Below this, a line of details is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.8;
const CURRENCIES: &str = "$€£¥₹₩₫₱₺฿₪";

/// The lines under the rating, down to the first wider gap.
pub fn lines_below(recogniser: Recogniser, panel: &Panel, rating: Rect, mut baseline: i32) -> Vec<Text> {
    let mut found = Vec::new();
    let (mut from, mut spacing) = (rating, None);
    while let Some(line) = panel.next_aligned(from, Way::Down, 1.8).filter(|_| found.len() < MOST_LINES) {
        let step = line.baseline - baseline;
        // Larger type is the next place's name.
        let is_apart = step > times(*spacing.get_or_insert(step), NEW_PARAGRAPH) || line.size > times(panel.unit, 1.6);
        if is_apart || line.is_covered {
            break;
        }
        found.push(recogniser.read(line.rect));
        (from, baseline) = (Rect { left: rating.left, ..line.rect }, line.baseline);
    }
    found
}

pub fn add_lines<'a>(entry: &mut Entry, recogniser: Recogniser, lines: impl Iterator<Item = &'a Text>) {
    for text in lines {
        if text.legibility() >= LEGIBLE {
            add(entry, recogniser, text, text.all());
        }
        if entry.hours.status == Status::Unknown && entry.site == Some(Site::Google) {
            entry.hours.status = hours::by_colour(recogniser, text);
        }
    }
}

/// Adds the pieces between the dots, without icons, other scripts and unclear numbers.
pub fn add(entry: &mut Entry, recogniser: Recogniser, text: &Text, part: Range<usize>) {
    let is_clear = |word: Range<usize>| {
        !text.string[word.clone()].contains(|c: char| c.is_ascii_digit()) || text.certainty(word) >= LIKELY
    };
    let pieces = text.split(part, '·').filter(|piece| text.split(piece.clone(), ' ').all(is_clear));
    let mut pieces: Vec<String> =
        pieces.map(|piece| latin_part(&without_greyed_signs(recogniser, text, piece))).collect();
    pieces.retain(|piece| {
        piece.contains(|c: char| c.is_alphanumeric() || CURRENCIES.contains(c)) && site_named_in(piece).is_none()
    });
    phrases::add_details(entry, &pieces.join(" · "));
}

/// Some apps print four currency signs, and grey those that do not count.
fn without_greyed_signs(recogniser: Recogniser, text: &Text, piece: Range<usize>) -> String {
    let mut first_ink = None;
    let is_kept = |&(at, sign): &(usize, char)| {
        let start = piece.start + at;
        let ink = || u32::from(recogniser.strongest_ink(text.area_of(start..start + sign.len_utf8())));
        !CURRENCIES.contains(sign) || 3 * ink() >= 2 * *first_ink.get_or_insert_with(ink)
    };
    text.string[piece.clone()].char_indices().filter(is_kept).map(|(_, character)| character).collect()
}

/// Yelp and Waze put the distance at the far right of the name.
pub fn add_distance_beside(entry: &mut Entry, recogniser: Recogniser, panel: &Panel, name: Rect) {
    if entry.get(Field::Distance).is_empty()
        && let Some(line) = panel.far_right_of(name)
    {
        let (text, mut beside) = (recogniser.read(line.rect), Entry::default());
        add_lines(&mut beside, recogniser, [&text].into_iter());
        entry.set(Field::Distance, beside.get(Field::Distance).to_owned());
    }
}

/// Yelp marks its ads with a heading over the whole card.
pub fn has_ad_heading(pixels: &Pixels, card: Rect, icons: &IconRow) -> bool {
    let unit = icons.unit();
    let area = Rect { top: card.top - 6 * unit, bottom: card.top, ..card.grown(unit, 0) }.within(pixels.bounds);
    let heading = Panel::new(pixels, area, icons.background, unit).next_aligned(card, Way::Up, 4.0);
    let recogniser = Recogniser { pixels, background: icons.background };
    heading.is_some_and(|line| phrases::is_ad_label(&latin_part(&recogniser.read(line.rect).string)))
}

pub fn site_named_in(text: &str) -> Option<Site> {
    text.split(|c: char| !c.is_alphabetic()).find_map(Site::named)
}
