//! Says why a picture gave no place, so that the advice fits.

use super::card::Card;
use super::layout::{Panel, PrintedLine};
use super::pixels::{Pixels, Rect, median, times};
use super::rating::{Number, SMALLEST_DIGITS};
use super::recognise::Recogniser;
use crate::read::pictured::PictureProblem;

/// Enough lines to be a page of text, and to include a few ratings.
const SOME_LINES: usize = 12;
const MOST_LINES_READ: usize = 40;

/// `fragments` are the cards that were found, none of which is a place.
pub fn cause(pixels: &Pixels, fragments: &[Card]) -> PictureProblem {
    if fragments.iter().any(|card| card.stars.sure().is_some() && card.count == Number::Absent) {
        return PictureProblem::NoCounts;
    } else if fragments.iter().any(Card::is_too_small) {
        return PictureProblem::SmallText;
    }
    let screen = pixels.bounds;
    let recogniser = Recogniser { pixels, background: pixels.background(screen, screen.width() / 50 + 1, |_| true) };
    let mut lines = Panel::new(pixels, screen, recogniser.background, SMALLEST_DIGITS).lines();
    lines.retain(|line| line.rect.width() > 3 * line.rect.height());
    let is_small = median(lines.iter().map(|line| line.size)).is_some_and(|size| size < SMALLEST_DIGITS);
    // The battery's percentage is in the top twentieth of a phone's screen.
    let is_candidate = |line: &&PrintedLine| line.size >= SMALLEST_DIGITS && line.rect.top > screen.height() / 20;
    let mut texts = lines.iter().filter(is_candidate).take(MOST_LINES_READ).map(|line| recogniser.read(line.rect));
    if texts.any(|text| has_percentage_rating(&text.string)) {
        PictureProblem::Percentages
    } else if is_small && lines.len() >= SOME_LINES {
        PictureProblem::SmallText
    } else {
        PictureProblem::NoRating
    }
}

/// Whether places that are rated in percentages are listed among these cards.
pub fn has_percentages(pixels: &Pixels, cards: &[Card]) -> bool {
    let Some(card) = cards.iter().find(|card| card.is_place()) else { return false };
    let (left, unit) = (card.text.left, card.icons.unit());
    // Only the start of each line is read: room for an icon and `100% (`.
    let column = Rect { left: left - unit, right: left + 9 * unit, ..pixels.bounds }.within(pixels.bounds);
    let recogniser = Recogniser { pixels, background: card.icons.background };
    let is_of_card = |line: &PrintedLine| {
        cards.iter().flat_map(|card| card.photo.into_iter().chain([card.text])).any(|area| area.holds(line.rect))
    };
    let is_like_rating = |line: &PrintedLine| {
        line.rect.left < left + 3 * unit
            && line.rect.width() > 3 * unit
            && (times(unit, 0.6)..=times(unit, 1.5)).contains(&line.size)
    };
    let lines = Panel::new(pixels, column, recogniser.background, unit).lines();
    let mut candidates = lines.iter().filter(|line| is_like_rating(line) && !is_of_card(line));
    candidates.any(|line| has_percentage_rating(&recogniser.read(line.rect).string))
}

/// As in `86% (875)` and `86% · $$`, but not `20% off`.
fn has_percentage_rating(line: &str) -> bool {
    line.split_once('%').is_some_and(|(before, after)| {
        before.ends_with(|c: char| c.is_ascii_digit()) && after.trim_start().starts_with(['(', '·'])
    })
}
