//! The lines that say more about a place: its kind of food, price, distance, address and hours.

use std::ops::Range;

use super::icons::IconRow;
use super::layout::{Panel, PrintedLine, Way};
use super::multiscript::Care;
use super::pixels::{Pixels, Rect, times};
use super::rating::Numbers;
use super::recognise::Recogniser;
use super::text::{RecognisedText, UNREADABLE, is_multiscript, readable_part};
use super::{hours, spelling};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::read::phrases;

/// A desktop's narrow column wraps an address and a description before it gives the hours.
const MOST_LINES: usize = 6;
/// Details are evenly spaced. A line this much further down starts a quotation or the buttons.
const NEW_PARAGRAPH: f32 = 1.25;
/// The least probability at which a detail with a digit in it, or in another script, is kept.
const LIKELY: f32 = 0.6;
/// Below this, a line of details is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.8;
const CURRENCIES: &str = "$€£¥₹₩₫₱₺฿₪₽₴";

/// The lines under the rating, down to the first wider gap.
pub fn lines_below(recogniser: Recogniser, panel: &Panel, rating: Rect, numbers: PrintedLine) -> Vec<RecognisedText> {
    let mut texts: Vec<RecognisedText> = Vec::new();
    let mut lines = vec![numbers];
    let mut from = rating;
    while let Some(line) = panel.next_aligned(from, Way::Down, 1.8).filter(|_| texts.len() < MOST_LINES) {
        lines.push(line);
        // Other scripts have no baseline to measure from.
        let has_baselines = !texts.iter().any(RecognisedText::has_unreadable);
        let row = |line: &PrintedLine| if has_baselines { line.baseline } else { line.rect.middle() };
        let step_to = |index: usize| row(&lines[index]) - row(&lines[index - 1]);
        let is_apart = step_to(lines.len() - 1) > times(step_to(1), NEW_PARAGRAPH);
        // Larger type is the next place's name.
        if is_apart || line.size > times(panel.unit, 1.6) || line.is_covered {
            break;
        }
        texts.push(recogniser.read(line.rect));
        from = Rect { left: rating.left, ..line.rect };
    }
    texts
}

/// Whether a card's details are in a script other than Latin. One line could be a blur, or a local address.
pub fn are_in_other_script(lines: &[RecognisedText]) -> bool {
    let starts_unread =
        |line: &RecognisedText| line.string.split_once('·').is_some_and(|(start, _)| start.contains(UNREADABLE));
    lines.iter().filter(|line| line.has_unreadable()).count() >= 2 && lines.iter().any(starts_unread)
}

/// Reads again with the second network those lines that the first could not read.
pub fn in_any_script(recogniser: Recogniser, lines: &mut [RecognisedText]) {
    for line in lines.iter_mut().filter(|line| line.may_be_other_script()) {
        if let Some(second) =
            recogniser.read_multiscript(line.area, Care::Quick).filter(|text| text.string.contains(is_multiscript))
        {
            *line = second;
        }
    }
}

/// Google Search puts the kind of food on the rating's line.
pub fn add_after_count(entry: &mut Entry, recogniser: Recogniser, numbers: &Numbers, is_abroad: bool) {
    let has_unread_kind = is_abroad && numbers.text.string[numbers.rest.clone()].contains(UNREADABLE);
    let again = if has_unread_kind { recogniser.read_multiscript(numbers.text.area, Care::Quick) } else { None };
    let again = again.map(Numbers::after);
    let numbers = again.as_ref().unwrap_or(numbers);
    add(entry, recogniser, &numbers.text, numbers.rest.clone());
}

pub fn add_lines<'a>(entry: &mut Entry, recogniser: Recogniser, lines: impl Iterator<Item = &'a RecognisedText>) {
    for text in lines {
        // Such a line is the end of a description.
        let is_wrapped = text.string.starts_with(|c: char| c.is_ascii_lowercase())
            && text.string.chars().all(|c| c.is_alphabetic() || c == ' ');
        if text.legibility() >= LEGIBLE && !is_wrapped {
            add(entry, recogniser, text, text.all());
        }
        if entry.hours.status == Status::Unknown && entry.site == Some(Site::Google) {
            entry.hours.status = hours::by_colour(recogniser, text);
        }
    }
}

/// Adds the pieces between the dots, without icons and unreadable letters, and leaves out those that are unclear.
pub fn add(entry: &mut Entry, recogniser: Recogniser, text: &RecognisedText, part: Range<usize>) {
    let is_clear = |word: Range<usize>| {
        // The network is never sure of a plus sign before a digit, and no other sign stands there.
        let word = word.start + usize::from(text.string[word.clone()].starts_with('+'))..word.end;
        let must_be_sure = |c: char| c.is_ascii_digit() || is_multiscript(c);
        !text.string[word.clone()].contains(must_be_sure) || text.certainty(word) >= LIKELY
    };
    let pieces = text.split(part, '·').filter(|piece| text.split(piece.clone(), ' ').all(is_clear));
    let mut pieces: Vec<String> = pieces
        .map(|piece| spelling::settled_as_sentence(&readable_part(&without_greyed_signs(recogniser, text, piece))))
        .collect();
    pieces.retain(|piece| {
        piece.contains(|c: char| c.is_alphanumeric() || CURRENCIES.contains(c)) && phrases::site(piece).is_none()
    });
    phrases::add_details(entry, &pieces.join(" · "));
}

/// Some apps print four currency signs, and grey those that do not count.
fn without_greyed_signs(recogniser: Recogniser, text: &RecognisedText, piece: Range<usize>) -> String {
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
    heading.is_some_and(|line| phrases::is_ad_label(&readable_part(&recogniser.read(line.rect).string)))
}
