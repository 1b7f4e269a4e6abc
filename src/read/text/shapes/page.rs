//! A card or page copied from a site, where stray numbers abound and a place's own are printed twice.

use super::draft::{Draft, labelled_facts};
use crate::list::entry::Field;
use crate::list::hours::{Hours, Status};
use crate::number::is_digit;
use crate::read::text::facts::Facts;
use crate::read::text::lines::{Line, RatingLine, Role};
use crate::read::text::rating::CountEvidence;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;
use crate::read::text::{description, hours};

/// In tokens. A longer line about reviews is a sentence and not a heading.
const LONGEST_HEADING: usize = 12;
/// More words than this before a rating make a sentence.
const MAX_NAME_WORDS: usize = 5;
/// How many lines under its rating a card gives its distance, and its kind.
const DISTANCE_REACH: usize = 10;
const KIND_REACH: usize = 2;

/// Weights of the signs that text was copied: one that nobody types, one that few people do, and a button's word.
pub const SURE: usize = 3;
pub const LIKELY: usize = 2;
const POSSIBLE: usize = 1;

/// How strongly one line suggests a site. Among typed lines, `4.5(100)` may have been typed too.
pub fn weight(line: &Line, is_among_typed: bool) -> usize {
    let span = line.span;
    let has_dots = || span.rest().any(|span| matches!(span.first(), "·" | "⋅" | "•"));
    // `4.6(1,284)`, or the count on a line of its own.
    let is_laid_out = |span: Span| span.is(Kind::Open) && span.text_before().ends_with(|c| is_digit(c) || c == '\n');
    let is_hours = || hours::starts_status(span) && span.is_capitalised() && span.len() > 2;
    match &line.role {
        Role::StarCounts(_) => SURE,
        Role::Rating(_) if span.words().any(|word| word == "bubbles") => SURE,
        Role::Rating(rating)
            if span.rest().any(is_laid_out) && (has_dots() || (rating.is_first && !is_among_typed)) =>
        {
            SURE
        }
        Role::Rating(_) if has_dots() => LIKELY,
        Role::Detail if has_dots() || is_hours() || span.first() == "“" => LIKELY,
        Role::Boilerplate if span.is_capitalised() => POSSIBLE,
        _ => 0,
    }
}

/// True for a line that the user probably added. Sites start their lines with a capital, so `ask dana about parking`
/// is one, and they put a rating under each name, so `Aunt May's Diner` by itself is another.
pub fn is_typed(line: &Line) -> bool {
    let span = line.span;
    let is_lone_name = (line.follows_blank || span.text_before().trim().is_empty())
        && span.last().is_word(&VENUES)
        && span.is_capitalised()
        && span.last().is_capitalised()
        && !span.has_only(&[&FOODS, &VENUES, &BOILERPLATE])
        && !span.as_str().contains([':', '·']);
    let is_first_person = line.follows_blank && matches!(span.first(), "I" | "We");
    line.is_text()
        && (span.is_lower_case() || is_lone_name || is_first_person)
        && span.as_str().contains(' ')
        && !span.has(Kind::Quote)
}

/// From here on, a place's page is mostly other people's reviews.
pub fn starts_reviews(line: &Line) -> bool {
    let span = line.span;
    let is_about_reviews = || span.has_word(&REVIEW_WORDS) || span.as_str().contains("contribution");
    matches!(line.role, Role::StarCounts(_))
        || (span.len() <= LONGEST_HEADING && span.has_word(&REVIEW_SECTION) && is_about_reviews())
}

/// A tab or heading that shows that the same place's page goes on.
pub fn mentions_reviews(line: &Line) -> bool {
    line.span.len() <= LONGEST_HEADING && line.span.has_word(&REVIEW_WORDS)
}

/// One reviewer's stars, a mark for the food alone, or a number in a sentence.
pub fn is_noise(rating: &RatingLine, name: &str, in_reviews: bool) -> bool {
    let is_counted = rating.mention.is_firm() && rating.mention.evidence != Some(CountEvidence::Doubtful);
    let is_aspect = ASPECTS.has(name) || rating.tail.is_word(&ASPECTS);
    let goes_on = rating.tail.skip_marks().is_lower_case();
    let is_sentence = !rating.is_first && (goes_on || rating.lead.has_more_words_than(MAX_NAME_WORDS));
    let is_reviewer = rating.mention.is_whole && rating.is_first;
    let is_stray_number = !rating.is_first && rating.mention.is_whole && rating.mention.evidence.is_none();
    is_stray_number || (is_aspect && !is_counted) || (in_reviews && (!is_counted || is_sentence || is_reviewer))
}

pub(super) fn read(draft: &mut Draft) {
    let lines = draft.block.lines;
    let key = draft.block.key;
    draft.read_rating_line(&lines[key]);
    let reviews = (key + 1..lines.len()).find(|&index| starts_reviews(&lines[index])).unwrap_or(lines.len());
    let end = (key + 1..reviews).find(|&index| ends_card(&lines[index..], index - key)).unwrap_or(reviews);
    let gap = (key + 1..end).find(|&index| lines[index].follows_blank).unwrap_or(end);
    for (index, line) in draft.unread() {
        draft.is_used[index] = index < key || index >= reviews || !is_typed(line);
        if index >= end || !draft.is_used[index] {
            continue;
        }
        let is_name = index < key && line.is_text() && !line.span.has(Kind::Dot);
        let may_be_kind = !is_name && index <= key + KIND_REACH && !matches!(line.role, Role::Boilerplate);
        let facts = labelled_facts(line.span).unwrap_or_else(|| Facts::of(line.span));
        let mut facts = facts.with_kind_if(|facts| may_be_kind && (index < gap || facts.is_food));
        if index > key + DISTANCE_REACH || (index >= gap && is_map_scale(line.span)) {
            facts.entry.set(Field::Distance, "");
            facts.entry.set(Field::Minutes, "");
        }
        // A card has one status, with its times at most on the next line. A week's table has `Closed` under a day.
        let above = lines[index - 1].span;
        let is_time_line = facts.entry.hours.status != Status::Gone && hours::status(above) != Status::Unknown;
        if (draft.entry.hours.status != Status::Unknown && !is_time_line) || hours::is_day_heading(above) {
            facts.entry.hours = Hours::default();
        }
        facts.fill(&mut draft.entry);
    }
    if draft.entry.get(Field::Description).is_empty() {
        draft.entry.set(Field::Description, description::of_card(&lines[key + 1..end], &draft.entry));
    }
}

/// Whether `lines` start with the map's own text, or with a card that has no rating. That card's hours are its own.
fn ends_card(lines: &[Line], below_rating: usize) -> bool {
    let is_over_details = lines.get(1).is_some_and(|next| !next.follows_blank);
    let starts_card = lines[0].is_text() && lines[0].follows_blank && is_over_details && below_rating <= DISTANCE_REACH;
    starts_card || lines[0].span.is_word(&MAP_TEXT)
}

/// A round distance on a line of its own.
fn is_map_scale(line: Span) -> bool {
    line.len() == 1 && !line.first().contains(['.', ',']) && !line.first().contains("min")
}
