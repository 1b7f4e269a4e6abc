//! Accounting for every line around a place: as one of its details, a page's furniture, or a leftover.

use super::choose::{Draft, Rule};
use super::facts::{self, Facts};
use super::lines::{Line, Role};
use super::span::{Kind, Span};
use super::words::{DAY_NAMES, MAP_FURNITURE};
use super::{hours, names, note, page, share};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;

/// How many lines under its rating a card gives its distance, and its kind.
const DISTANCE_REACH: usize = 10;
const KIND_REACH: usize = 2;

/// Fills in the entry from `lines`, which run from its name to the next place's, and marks those that it takes.
pub fn fill(entry: &mut Entry, draft: &Draft, lines: &[Line], is_used: &mut [bool]) {
    let own = draft.last - draft.first;
    from_own_lines(entry, draft, &lines[0], &lines[own]);
    (is_used[0], is_used[own]) = (true, true);
    if draft.is_copied {
        return from_page(entry, lines, own);
    }
    for (index, line) in lines.iter().enumerate().filter(|&(index, _)| index != 0 && index != own) {
        if let Some(facts) = note::facts(line.span) {
            is_used[index] |= facts.fill(entry);
            continue;
        }
        let mut facts = Facts::of(line.span);
        let is_between = index < own;
        let is_card_kind =
            draft.rule == Rule::Card && index == own + 1 && line.span.first().starts_with(char::is_uppercase);
        let is_over_details =
            is_card_kind && lines.get(index + 1).is_some_and(|next| matches!(next.role, Role::Detail));
        let is_food = facts.is_food || is_over_details;
        let is_kind = facts.entry.get(Field::Kind) == line.span.as_str() && is_food && (is_between || is_card_kind);
        let is_address = draft.rule == Rule::Share
            && is_between
            && (facts.is_telling() || (share::is_postal(line.span) && line.span.as_str().contains(char::is_numeric)));
        // Under a line that is left over, a fact may be about that line.
        let is_attached = is_between || (is_used[index - 1] && !line.follows_blank) || draft.rule == Rule::Note;
        if !is_food {
            facts.forget(Field::Kind);
        }
        if is_attached && line.rating().is_none() && (is_kind || is_address || !facts.has_other_words) {
            is_used[index] |= facts.fill(entry) || is_address;
        }
        // The second line of a wrapped or doubled name.
        is_used[index] |= is_between && line.is_text() && entry.name().ends_with(&names::of_line(line.span));
    }
}

/// The facts beside the name and the rating.
fn from_own_lines(entry: &mut Entry, draft: &Draft, name_line: &Line, rating_line: &Line) {
    let after_name = |span| names::split(span, draft.rule == Rule::NameBefore).1;
    let (lead, tail, said) = match rating_line.rating() {
        Some(rating) => {
            let lead = if draft.rule == Rule::NameBefore { after_name(rating.lead) } else { rating.lead };
            (lead, rating.tail, rating_line.span.skip(rating.lead.len() - lead.len()))
        }
        None => {
            let shared = rating_line.span.skip(share::message(rating_line.span).len());
            (shared.take(0), shared, shared.take(0))
        }
    };
    let heading = if draft.first < draft.last { name_line.span } else { lead.take(0) };
    let title_suffix = heading.skip_while(|span| !span.is(Kind::Dash));
    entry.site = facts::site(said).or(facts::site(title_suffix)).or(entry.site);
    let between = said.skip(lead.len()).before(tail);
    for (span, may_hold_kind) in [(after_name(heading), false), (lead, false), (between, false), (tail, true)] {
        let mut facts = Facts::of(span);
        let is_kind = facts.is_food || (may_hold_kind && span.has(Kind::Dot));
        if !is_kind || draft.rule == Rule::NameAfter {
            facts.forget(Field::Kind);
        }
        facts.fill(entry);
    }
    if draft.rule == Rule::Share {
        let mut facts = Facts::of(heading.skip_while(|span| !span.is(Kind::Dot)));
        facts.forget(Field::Kind);
        facts.fill(entry);
    }
}

fn from_page(entry: &mut Entry, lines: &[Line], own: usize) {
    let mut is_after_gap = false;
    for (index, line) in lines.iter().enumerate().filter(|&(index, _)| index != 0 && index != own) {
        // The next card may have no rating, and its hours are not this place's.
        let is_over_details = lines.get(index + 1).is_some_and(|next| !next.follows_blank);
        let starts_card = line.is_text() && line.follows_blank && is_over_details && index <= own + DISTANCE_REACH;
        if index > own && (starts_card || page::starts_reviews(line) || line.span.is_word(&MAP_FURNITURE)) {
            break;
        } else if line.rating().is_some() {
            continue;
        }
        is_after_gap |= line.follows_blank && index > own;
        let mut facts = note::facts(line.span).unwrap_or_else(|| Facts::of(line.span));
        if index > own + DISTANCE_REACH || (is_after_gap && is_map_scale(line.span)) {
            facts.forget(Field::Distance);
            facts.forget(Field::Minutes);
        }
        let is_name = index < own && line.is_text() && !line.span.has(Kind::Dot);
        if is_name
            || index > own + KIND_REACH
            || (is_after_gap && !facts.is_food)
            || matches!(line.role, Role::Furniture)
        {
            facts.forget(Field::Kind);
        }
        // A card has one status, and a table of opening hours has `Closed` under a day.
        let is_under_status = index > own + 1 && hours::status(lines[index - 1].span) != Status::Unknown;
        let is_second = entry.hours.status != Status::Unknown && !(is_under_status && line.span.len() > 2);
        if is_second || lines[index - 1].span.is_word(&DAY_NAMES) {
            facts.entry.hours = Default::default();
        }
        facts.fill(entry);
    }
}

/// A round distance on a line of its own.
fn is_map_scale(line: Span) -> bool {
    line.len() == 1 && !line.first().contains(['.', ',']) && !line.first().contains("min")
}
