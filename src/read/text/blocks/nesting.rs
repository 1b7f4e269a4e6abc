//! A line under a place is a detail of that place, whatever numbers it holds, until something plainly starts another.

use crate::read::text::lines::{Line, RatingLine};
use crate::read::text::shapes::{Block, Shape, note};
use crate::read::text::span::Kind;
use crate::read::text::{labels, names};

/// In spaces. One may be a slip.
const INDENT: usize = 2;

/// Whether the lines that belong to `place` stop before this one.
pub fn ends_place(place: &Block, line: &Line) -> bool {
    let is_section = line.span.last().first() == ":" || (line.is_text() && labels::is_heading(line.span));
    let is_under_heading = place.lines[0].span.is_in_heading() && labels::is_item(line.span);
    !is_indented(place, line) && (is_section || (line.follows_blank && !is_under_heading))
}

fn is_indented(place: &Block, line: &Line) -> bool {
    line.indent >= place.lines[0].indent + INDENT
}

/// Whether a rating that stands under `place`, with no name above it, is only a detail of that place.
/// `is_ragged` says that only the text's first line has no indent, as when a selection starts at its first word.
pub fn is_detail(place: &Block, line: &Line, rating: &RatingLine, is_ragged: bool) -> bool {
    let heading = place.lines[0].span;
    let key = place.key_line();
    let mention = rating.mention;
    let [is_labelled, is_key_labelled] = [line, key].map(|line| labels::split(line.span).is_some());
    let [is_bulleted, is_key_bulleted] = [line, key].map(|line| labels::is_bulleted(line.span));
    let is_like_key = place.key == 0 && (is_labelled, is_bulleted) == (is_key_labelled, is_key_bulleted);
    let is_other_site = names::has_other_site(if rating.is_first { line.span } else { line.span.skip_marks().take(1) });

    if (is_indented(place, line) && !(is_ragged && is_like_key)) || is_other_site {
        true
    } else if line.span.is_in_heading() || names::after_rank(line.span.skip_marks()).is_some() {
        false
    } else if place.key > 0 && (place.shape == Shape::Note || is_key_labelled) {
        // Among a note's items, only a line in another style starts a place.
        let is_item = (is_labelled && is_key_labelled) || (is_bulleted && is_key_bulleted);
        let is_typed = mention.is_bare() && !is_labelled;
        (is_item && line.indent >= key.indent) || (!is_typed && (heading.is_in_heading() || !mention.is_firm()))
    } else if mention.is_firm() {
        // `- Guide: 4.9 (760)` under `**Owl** 4.5 (100)`.
        is_bulleted && !is_key_bulleted && labels::is_heading(heading) && !rating.is_first
    } else {
        // `My score: 4.5` under `Owl 4.5 (100)`.
        is_labelled && !is_key_labelled
    }
}

/// Whether the line at `index` is an item of a note whose own rating is further down: `- OpenTable: 4.9 (760)` over
/// `- Google: 4.5 (204)`. The note's heading is no higher than `floor`.
pub fn precedes_own_rating(lines: &[Line], floor: usize, index: usize, rating: &RatingLine) -> bool {
    let line = &lines[index];
    let is_own = |rating: &&RatingLine| rating.is_first && !names::has_other_site(rating.lead);
    if is_own(&rating) {
        return false;
    }
    let is_item =
        |other: &&Line| labels::is_item(other.span) && other.indent == line.indent && !labels::is_heading(other.span);
    let mut items = lines[index..].iter().take(note::REACH).take_while(is_item).zip(index..);
    let own =
        items.find_map(|(item, at)| Some((at, item.rating().filter(is_own).filter(|own| own.lead.has(Kind::Word))?)));
    let heading = own.and_then(|(at, own)| note::name(&lines[floor..at], &lines[at], own)).map(|(at, _)| floor + at);
    // Under a plain title, `Owl: 4.5 (100)` over `Yelp: 3.9 (20)` is a place with two ratings.
    let may_be_place = rating.mention.is_firm() && !rating.is_first;
    let is_marked = |heading: &Line| labels::is_heading(heading.span) || heading.indent < line.indent;
    heading.is_some_and(|at| at < index && (!may_be_place || is_marked(&lines[at])))
}
