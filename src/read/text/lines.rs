//! Saying what each line is. A line with two ratings becomes two, and a count that wraps stays with its rating.

use super::facts::Facts;
use super::rating::{self, Mention, count, star_counts};
use super::span::{Kind, Span};
use super::words::*;
use super::{labels, names};
use crate::list::entry::Field;
use crate::list::limits::{Limit, MAX_PLACES};
use crate::read::map_link::{self, MapLink};

/// A page repeats itself, so there may be more ratings than places, but not without end.
const MAX_MENTIONS: usize = 20 * MAX_PLACES;
/// In bytes. A shorter line in quotes may be a name.
const SHORTEST_QUOTATION: usize = 30;
/// In tokens. A longer line is prose, and is not looked at more closely.
const LONGEST_DETAIL: usize = 60;
const LONGEST_LABEL: usize = 24;
const TAB_WIDTH: usize = 4;

pub struct Line<'a> {
    pub span: Span<'a>,
    pub role: Role<'a>,
    pub follows_blank: bool,
    /// In spaces.
    pub indent: usize,
}

pub enum Role<'a> {
    Rating(Box<RatingLine<'a>>),
    /// `None` for a bare axis.
    StarCounts(Box<Option<[u64; 5]>>),
    /// A map link, or a link preview's whole stars, which are too coarse to use.
    Shared(Box<MapLink>),
    /// Facts about a place: `Seafood · 0.6 mi`, `$$`, a quoted review.
    Detail,
    /// Buttons, clocks and headings about reviews.
    Boilerplate,
    /// Perhaps a name.
    Text,
}

pub struct RatingLine<'a> {
    pub mention: Mention<'a>,
    /// What stands before and after the rating.
    pub lead: Span<'a>,
    pub tail: Span<'a>,
    /// The lead holds no name.
    pub is_first: bool,
}

impl<'a> Line<'a> {
    pub fn rating(&self) -> Option<&RatingLine<'a>> {
        if let Role::Rating(rating) = &self.role { Some(rating) } else { None }
    }

    /// A rating, a link or star counts. Each block has one of these as its key line.
    pub fn is_key(&self) -> bool {
        matches!(self.role, Role::Rating(_) | Role::Shared(_) | Role::StarCounts(_))
    }

    pub fn is_text(&self) -> bool {
        matches!(self.role, Role::Text)
    }
}

/// `is_one_line` says that the text is a single line, in which whole numbers alone are enough for a rating.
pub fn classify(mut span: Span, is_one_line: bool) -> Result<Vec<Line>, Limit> {
    let mut lines = Vec::new();
    let mut mentions = 0;
    let mut line_break = span.text_before();
    let mut indent = 0;
    while !span.is_empty() {
        let first = lines.len();
        if !line_break.is_empty() {
            let spaces = line_break.chars().rev().take_while(|&c| c != '\n');
            indent = spaces.map(|c| if c == '\t' { TAB_WIDTH } else { 1 }).sum();
        }
        let mut push = |span, role| lines.push(Line { span, role, follows_blank: false, indent });
        let rest = if let Some((counts, rest)) = star_counts::block(span) {
            push(span.before(rest), Role::StarCounts(Box::new(counts)));
            rest
        } else {
            let found = find_ratings(span, is_one_line);
            mentions += found.len();
            if mentions > MAX_MENTIONS {
                return Err(Limit::Places);
            }
            if found.is_empty() { split_at_links(span, &mut push) } else { split_at_ratings(span, &found, &mut push) }
        };
        if let Some(line) = lines.get_mut(first) {
            line.follows_blank = first > 0 && line_break.matches('\n').count() > 1;
        }
        span = rest.after(Kind::Break).unwrap_or(rest);
        line_break = rest.before(span).as_str();
    }
    demote_names(&mut lines);
    join_headings(&mut lines);
    if mentions == 0 {
        // With no rating to go with, a name that links to a map is a place to fill in.
        for line in lines.iter_mut().filter(|line| line.is_text()) {
            if let Some(link) =
                line.span.positions().filter(|span| span.is(Kind::Url)).find_map(|url| map_link::read(url.first()))
            {
                line.role = Role::Shared(Box::new(link));
            }
        }
    }
    Ok(lines)
}

/// Where each rating on the line starts.
fn find_ratings(line: Span, is_one_line: bool) -> Vec<(Span, Mention)> {
    let quotation = line.after(Kind::Quote);
    let mut span = quotation.map_or(after_long_label(line).unwrap_or(line), |inside| {
        inside.skip_while(|span| !matches!(span.kind(), Some(Kind::Quote | Kind::Break)))
    });
    let mut found = Vec::new();
    let mut is_first = quotation.is_none();
    while span.kind().is_some_and(|kind| kind != Kind::Break) && found.len() <= MAX_MENTIONS {
        let mention = rating::at(span, is_first).filter(|mention| is_one_line || !mention.is_only_whole_numbers);
        is_first = is_first && mention.is_none() && is_label(span);
        if let Some(mention) = mention {
            found.push((span, mention));
        }
        // A number that is skipped over is a remark on the rating before it: `4.5 (90), 95% liked it`.
        span = mention.map_or(span.rest(), |mention| mention.rest);
    }
    let is_remark = |mention: &Mention| mention.evidence.is_none() && (mention.is_whole || mention.rated.is_err());
    if found.iter().any(|(_, mention)| !is_remark(mention)) {
        found.retain(|(_, mention)| !is_remark(mention));
    }
    found
}

fn is_label(span: Span) -> bool {
    let tables = [&RATING_LABELS, &RATING_QUALIFIERS, &OTHER_SITES, &LOCAL_SITES];
    span.kind().is_some_and(|kind| kind.is_mark() || kind == Kind::Url) || span.is_any_word(&tables)
}

/// What follows a rating's label that has an aside in it: `Google (checked in May):` or `Rating as of 2025:`.
fn after_long_label(line: Span) -> Option<Span> {
    let head = line.take(LONGEST_LABEL).line();
    let label = head.take_while(|span| is_label(span) && !span.is(Kind::Open) && !matches!(span.first(), ":" | ","));
    let aside = head.skip(label.len());
    let is_aside = aside.is(Kind::Open) || aside.first() == "," || (aside.is_lower_case() && !label.is_lower_case());
    if !is_aside || !(label.has_word(&SITES) || label.has_word(&REVIEW_WORDS)) {
        return None;
    }
    let end = aside.skip_while(|span| span.first() != ":" && (!span.is(Kind::Dash) || span.is_glued()));
    let has_numbers = |span: Span| count::worded(span).is_some() || rating::at(span, true).is_some();
    (!end.is_empty() && !aside.before(end).any(has_numbers)).then(|| line.skip(head.len() - end.len()))
}

fn split_at_ratings<'a>(
    mut start: Span<'a>,
    found: &[(Span<'a>, Mention<'a>)],
    push: &mut impl FnMut(Span<'a>, Role<'a>),
) -> Span<'a> {
    let is_name_last = found.len() > 1 && start.before(found[0].0).all(is_label) && {
        let last = found[found.len() - 1].1.rest;
        last.skip_marks().is(Kind::Word) && !last.line().has(Kind::Dot)
    };
    for (index, &(at, mention)) in found.iter().enumerate() {
        let tail = match found.get(index + 1) {
            Some(&(next, _)) if is_name_last => mention.rest.before(next),
            Some(&(next, _)) => tail_before_name(mention.rest.before(next)),
            None => mention.rest.line(),
        };
        let lead = start.before(at);
        let end = mention.rest.skip(tail.len());
        // `Star rating` is a label, and `Star` a name.
        let is_named = lead.has(Kind::Word) && !lead.has_word(&RATING_LABELS) && !names::has_other_site(lead);
        let is_first = refers_back(lead) || (!is_named && after_long_label(lead).unwrap_or(lead).all(is_label));
        let rating = RatingLine { mention, lead, tail, is_first };
        push(
            start.before(end),
            if !is_first && labels::is_aspect(lead) { Role::Text } else { Role::Rating(Box::new(rating)) },
        );
        start = end;
    }
    start
}

/// Whether the words before a rating are prose about a place that was named above: `A small counter. It has`.
fn refers_back(lead: Span) -> bool {
    let last_sentence = lead.positions().rfind(|span| span.first() == ".").unwrap_or(lead);
    lead.is_word(&REFERRING)
        && lead.has_more_words_than(1)
        && last_sentence.has_only(&[&REFERRING, &RATING_LABELS, &RATING_QUALIFIERS, &LINKING])
}

/// Of the tokens between two ratings, those that belong to the first: `, 12 min;` but not `blue moose`.
fn tail_before_name(between: Span) -> Span {
    let is_divider = |span: &Span| (span.is(Kind::Dot) || span.first() == ";") && !span.ends_line();
    let is_fact = |span: Span| {
        let is_joiner = span.is_word(&BETWEEN_PLACES) && span.is_lower_case();
        is_joiner || span.first() == "away" || !matches!(span.kind(), Some(Kind::Word | Kind::Number))
    };
    let after_site = between.after_word(&LINKING).and_then(|site| site.after_word(&SITES));
    let start = names::emphasised_name(between).map(|name| between.starting_at(name));
    let name = start.or(between.positions().rfind(is_divider)).or(after_site).unwrap_or(between);
    between.before(start.unwrap_or(name.skip_while(is_fact)))
}

fn split_at_links<'a>(start: Span<'a>, push: &mut impl FnMut(Span<'a>, Role<'a>)) -> Span<'a> {
    let line = start.line();
    // A Markdown link belongs to the name that it wraps, and `Sources:` names no place.
    let is_source =
        line.words().next().is_some_and(|word| SOURCES.has(word)) || line.first() == "[" && line.skip(2).first() == "]";
    // A `geo:` link beside another gives that place's pin.
    let has_web_link = line.any(|span| span.is(Kind::Url) && !span.first().starts_with("geo:"));
    let is_pin = |span: &Span| has_web_link && span.first().starts_with("geo:");
    let is_shared = |span: &Span| span.is(Kind::Url) && !span.is_link_target() && !is_source && !is_pin(span);
    let mut links =
        line.positions().filter(is_shared).filter_map(|span| Some((span, map_link::read(span.first())?))).peekable();
    let mut rest = line;
    if links.peek().is_none() {
        push(line, role(line));
    }
    while let Some((at, link)) = links.next() {
        let end = if links.peek().is_some() { at.rest() } else { at.skip(at.len()) };
        push(rest.before(end), Role::Shared(Box::new(link)));
        rest = end;
    }
    start.skip(line.len())
}

/// Of a line with no rating or link.
fn role(line: Span) -> Role {
    let stars = line.take_while(|span| matches!(span.first(), "★" | "☆"));
    if stars.len() == 5 && line.skip(5).kind().is_none_or(|kind| kind == Kind::Dot) {
        Role::Shared(Box::default())
    } else if line.is(Kind::Quote) && line.as_str().len() > SHORTEST_QUOTATION {
        Role::Detail
    } else if line.len() > LONGEST_DETAIL || labels::is_heading(line) || names::is_page_title(line) {
        Role::Text
    } else if is_detail(line) {
        Role::Detail
    } else if is_boilerplate(line) {
        Role::Boilerplate
    } else {
        Role::Text
    }
}

fn is_detail(line: Span) -> bool {
    let facts = Facts::of(line);
    let has_parts = line.skip_marks().has(Kind::Dot) || line.as_str().contains(" - ");
    // `$$Old Town`, but not `$5 Pizza`.
    let has_price_signs = line.is(Kind::Price) && !line.first().contains(char::is_numeric);
    // A place may be named after its address.
    let is_all_facts = !facts.has_other_words && facts.entry.get(Field::Address).is_empty();
    facts.is_telling() && (has_parts || has_price_signs || is_all_facts)
}

fn is_boilerplate(line: Span) -> bool {
    let has_number = line.has(Kind::Number) || line.has(Kind::Code);
    if !line.has(Kind::Word) {
        return !line.has(Kind::Number) || line.has(Kind::Code) || line.is(Kind::Open);
    }
    // A lone letter is a name, as in `A`.
    let is_all_known = line.as_str().len() > 1
        && line.has_only(&[&BOILERPLATE, &AD_LABELS, &REVIEW_WORDS, &SITES])
        && (!has_number || line.has_word(&NUMBERED));
    let is_about_reviews = line.has_word(&REVIEW_WORDS) && (has_number || line.has_word(&REVIEW_SECTION));
    is_all_known || (is_about_reviews && line.words().all(str::is_ascii))
}

/// Under a heading, `Mexican · $$ · 4.5 (90)` starts with that place's facts, and not with another name.
fn join_headings(lines: &mut [Line]) {
    let is_fact = |clause: Span| {
        let facts = Facts::of(clause);
        facts.is_food || !facts.has_other_words || clause.all(is_label)
    };
    for index in 1..lines.len() {
        let is_under_heading = lines[index - 1].is_text() && labels::is_heading(lines[index - 1].span);
        if let Role::Rating(rating) = &mut lines[index].role
            && is_under_heading
            && rating.lead.skip_marks().has(Kind::Dot)
        {
            rating.is_first |= rating.lead.split(|span| span.is(Kind::Dot)).all(is_fact);
        }
    }
}

/// `Cafe 4.0` is a name when a rating with no name of its own stands under it.
fn demote_names(lines: &mut [Line]) {
    for index in (1..lines.len()).rev() {
        let upper = &lines[index - 1];
        let lower = &lines[index];
        let is_weak = |rating: &RatingLine| {
            !rating.mention.is_firm()
                && (!rating.is_first
                    || rating.tail.is(Kind::Word)
                    || (rating.mention.is_whole && rating.mention.evidence.is_none()))
                && labels::split(upper.span).is_none()
        };
        let needs_name = |rating: &RatingLine| {
            let is_typed = rating.mention.is_bare() || rating.tail.is(Kind::Word);
            rating.is_first && (!is_typed || rating.tail.has(Kind::Dot))
        };
        let is_doubled = lower.is_text() && lower.span.as_str() == upper.span.as_str();
        if upper.rating().is_some_and(is_weak)
            && !lower.follows_blank
            && (is_doubled || lower.rating().is_some_and(needs_name))
        {
            lines[index - 1].role = Role::Text;
        }
    }
}
