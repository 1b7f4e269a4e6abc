//! A result card, which has its name on a line above its rating.

use super::draft::Draft;
use crate::list::hours::Status;
use crate::read::text::facts::Facts;
use crate::read::text::lines::{Line, RatingLine, Role};
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;
use crate::read::text::{hours, labels, names};

/// How many lines above its rating a name can be.
const REACH: usize = 4;
/// In characters: a line of a phone's card that is this long may have wrapped, and one that is longer surely has.
const FULL_LINE: usize = 22;
const OVERFULL_LINE: usize = 30;

/// Apple writes `Open · ★ 4.4 (92)` and `Yelp (318)`, under a line with the kind and a dot.
pub fn is_apple_card(line: &Line) -> bool {
    line.rating().is_some_and(|rating| {
        let has_star = rating.lead.last().is(Kind::Star) && rating.lead.last().first() != "*";
        let is_first = rating.is_first || (rating.lead.has(Kind::Dot) && hours::starts_status(rating.lead));
        is_first && (has_star || line.span.is_word(&SITES))
    })
}

/// The name in `above`, the lines since the last place, and the index of its first line.
pub fn name(above: &[Line], line: &Line, rating: &RatingLine, is_first_card: bool) -> Option<(usize, String)> {
    let is_apple = is_apple_card(line);
    let is_name =
        |line: &Line| line.is_text() && !(is_apple && line.span.has(Kind::Dot)) && !labels::is_known(line.span);
    let nearest = above.len().checked_sub(1).filter(|_| rating.is_first || is_apple)?;
    let index = if is_named_like_boilerplate(above, line, is_first_card) && !is_apple {
        nearest
    } else {
        (0..=nearest).rev().take(REACH + usize::from(is_apple)).find(|&index| is_name(&above[index]))?
    };
    // Reading past another card's opening hours would take that card's kind for this one's name.
    let has_hours = |line: &Line| Facts::of(line.span).entry.hours.status != Status::Unknown && line.span.len() > 2;
    if !is_apple && above[index + 1..].iter().any(has_hours) {
        return None;
    }
    let own = &above[index];
    let is_under_name = |index: usize| index > 0 && above[index - 1].is_text() && !above[index].follows_blank;
    if !is_under_name(index) || labels::is_heading(own.span) {
        return Some((index, names::of_line(own.span)));
    }
    let upper = above[index - 1].span;
    let lower = own.span;
    let starts_card = !is_under_name(index - 1);
    let is_title = upper.has(Kind::Word) && !upper.has(Kind::Dot) && !upper.is_lower_case();
    Some(if is_title && is_wrapped(upper, lower, starts_card) {
        (index - 1, names::tidy(&[names::start(upper).as_str(), &names::of_line(lower)].join(" ")))
    } else if names::of_line(upper) == names::of_line(lower)
        || (is_title && starts_card && is_other_script(upper.as_str(), lower.as_str()))
    {
        // A place's page puts the name in the local script under the main one.
        (index - 1, names::of_line(upper))
    } else {
        (index, names::of_line(lower))
    })
}

pub(super) fn read(draft: &mut Draft) {
    let lines = draft.block.lines;
    let key = draft.block.key;
    draft.read_rating_line(&lines[key]);
    for (index, line) in draft.unread() {
        // Any short phrase between the rating and the details is the kind.
        let facts = Facts::of(line.span);
        let is_over_details = lines.get(index + 1).is_some_and(|next| matches!(next.role, Role::Detail));
        let is_phrase = key > 0 && line.span.is_capitalised() && facts.is_all_kind(line.span);
        let is_kind = index == key + 1 && is_phrase && (facts.is_food || is_over_details);
        if is_kind && !line.follows_blank {
            draft.is_used[index] = facts.fill(&mut draft.entry);
        } else {
            draft.read_detail(index, false);
        }
        // The second line of a wrapped or doubled name.
        draft.is_used[index] |= index < key && line.is_text() && draft.block.name.ends_with(&names::of_line(line.span));
    }
}

/// `Drive In`, `Menu` and even `Open` are names when a rating is right under them.
fn is_named_like_boilerplate(above: &[Line], rating: &Line, is_first_card: bool) -> bool {
    let Some((line, higher)) = above.split_last().filter(|_| !rating.follows_blank) else { return false };
    let span = line.span;
    let is_plain = span.all(|span| match span.kind() {
        // `24 Hours`, but not `0.8 Miles` or `5 min`.
        Some(Kind::Measure) => span.first().contains(char::is_uppercase) && !span.first().contains('.'),
        kind => matches!(kind, Some(Kind::Word | Kind::Dash)) || span.first() == "&",
    });
    let is_buttons = span.words().filter(|word| BUTTONS.has(word)).count() > 1;
    // The line under the last rating is that place's kind, and any other may be this one's name.
    let has_rival = higher.iter().skip(usize::from(!is_first_card)).any(Line::is_text);
    let fits =
        matches!(line.role, Role::Boilerplate) || (matches!(line.role, Role::Detail) && span.len() == 1 && !has_rival);
    let is_badge = span.has_word(&BADGES) || span.has_word(&AD_LABELS);
    fits && is_plain && !is_buttons && !is_badge && !(is_first_card && span.has_word(&FILTERS))
}

fn is_other_script(upper: &str, lower: &str) -> bool {
    let is_latin = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(|c| c < 'ͻ' || matches!(c, 'Ḁ'..='ỿ'));
    // `Pho Co Lan` over `Phở Cô Lan`.
    let is_same_but_for_accents = crate::list::names::key(upper) == crate::list::names::key(lower);
    is_same_but_for_accents || is_latin(upper).zip(is_latin(lower)).is_some_and(|(upper, lower)| upper != lower)
}

fn is_wrapped(upper: Span, lower: Span, starts_card: bool) -> bool {
    let is_unfinished = matches!(upper.last().first(), "&" | "+" | "-") || upper.last().is_word(&JOINING);
    let is_continuation = matches!(lower.first(), "&" | "and");
    let width = upper.as_str().chars().count();
    let is_last_words = lower.words().count() <= 2
        && (lower.last().is_word(&VENUES) || width >= OVERFULL_LINE)
        && !upper.as_str().contains(lower.as_str());
    is_unfinished
        || is_continuation
        || (starts_card && width >= FULL_LINE && names::small_words(upper) == 0 && is_last_words)
}
