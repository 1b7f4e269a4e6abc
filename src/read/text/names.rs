//! Looking back from an anchor for the name of its place.

use std::ops::Range;

use super::away;
use super::vocabulary::*;
use crate::list::field::{REVIEW_WORDS, is_star_glyph};
use crate::number::measure::Measure;
use crate::number::words::{has_letter, is_space, words};
use crate::number::{Numeral, is_digit};

/// How many lines above its rating a name can be.
const REACH: usize = 4;

#[derive(Debug)]
pub struct Name {
    pub text: String,
    /// Where it stands in the text that was searched.
    pub span: Range<usize>,
}

/// The non-empty lines of `text`, last first, with where each starts.
fn lines_back(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = text.len() + 1;
    let lines = text.rsplit('\n').map(move |line| {
        end -= line.len() + 1;
        (end, line)
    });
    lines.filter(|(_, line)| line.contains(char::is_alphanumeric))
}

/// The name on the anchor's own line. `line` runs from the start of that line, or from the anchor before.
pub fn inline(line: &str, follows_anchor: bool) -> Option<Name> {
    let mut start = 0;
    if follows_anchor {
        // The place before may have a tail: `…, 12 min; blue moose`, or a card whose line breaks were lost.
        start = line.rfind(is_dot).or(line.rfind(';')).or(away::end_of_leading(line)).unwrap_or(0);
        let rest = line[start..].trim_start_matches(|c: char| !c.is_alphanumeric());
        let rest =
            ["vs. ", "vs ", "or ", "and ", "then "].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest);
        start = line.len() - rest.len();
    }
    let mut name = &line[start..];
    for _ in 0..6 {
        name = trim_end(name);
        let (front, last) = name.rsplit_once(|c: char| !c.is_alphanumeric()).unwrap_or(("", name));
        // A capital says that the word is part of the name, unless a colon or bracket sets it apart: `Seven Stars`.
        let is_set_apart =
            front.is_empty() || !last.starts_with(char::is_uppercase) || trim_end(front).len() < front.len();
        let has_colon = line[start + name.len()..].starts_with(':');
        if !last.is_empty() && RATING_LABELS.has(last) && (is_set_apart || has_colon) {
            name = front;
        } else if let Some(before) = before_trailing_measure(name) {
            name = before;
        }
    }
    let text = tidy(name);
    (!text.is_empty()).then_some(Name { text, span: start..start + name.len() })
}

/// Without the separators and unclosed brackets that lead up to a rating.
fn trim_end(text: &str) -> &str {
    let is_separator =
        |c| is_space(c) || is_dash(c) || is_dot(c) || is_opening(c) || is_star_glyph(c) || ",:;=→/，、".contains(c);
    let text = text.trim_end_matches(is_separator);
    let trimmed = text.strip_suffix("->").or(text.strip_suffix("=>")).unwrap_or(text).trim_end_matches(is_separator);
    let unpriced = trimmed.trim_end_matches(is_currency);
    if unpriced.ends_with(' ') { unpriced.trim_end_matches(is_separator) } else { trimmed }
}

/// `joes` from `joes (10 min away)`.
fn before_trailing_measure(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(is_closing);
    let text = text.strip_suffix(" away").unwrap_or(text);
    let number_end = text.rfind(is_digit).filter(|&at| text.len() - at < 12)?;
    let start = text[..number_end].trim_end_matches(|c| is_digit(c) || c == '.').len();
    let (_, rest) = Measure::split(&text[start..], None)?;
    // `Cafe 8 Mile` is a name.
    (rest.is_empty() && !text[start..].contains(char::is_uppercase)).then(|| &text[..start])
}

/// Buttons, clocks and headings about reviews.
fn is_chrome(line: &str) -> bool {
    let is_clock = line.contains(':') && !has_letter(line);
    let is_about_reviews = REVIEW_WORDS.any_in(line) && (line.contains(is_digit) || REVIEW_SECTION.any_in(line));
    let is_furniture = |word| CHROME.has(word) || REVIEW_WORDS.has(word) || SITES.has(word) || word == "and";
    // A lone letter is a name, as in `A`.
    let is_all_furniture = line.len() > 1 && has_letter(line) && words(line).all(is_furniture);
    // So is `Table 21`, though `Opens 7 AM` is not.
    let is_all_furniture =
        is_all_furniture && (!line.contains(is_digit) || DETAILS.any_in(line) || NUMBERED.any_in(line));
    is_clock || is_all_furniture || (is_about_reviews && line.is_ascii()) || line.starts_with("http")
}

/// A line of facts about a place: `Seafood · 0.6 mi`, `$$`, a quoted review.
fn is_detail(line: &str) -> bool {
    let has_facts = DETAILS.any_in(line) || line.contains(is_currency) || !away::in_line(line).is_empty();
    let is_distance = Measure::split(line, None).is_some_and(|(_, rest)| rest.is_empty());
    let is_price = line.strip_prefix(is_currency).is_some_and(|rest| !rest.starts_with(is_digit) || !has_letter(rest));
    let is_quotation = line.starts_with(is_quote) && line.len() > 30;
    (has_facts && (line.contains(is_dot) || line.contains(" - "))) || is_distance || is_quotation || is_price
}

fn is_name(line: &str) -> bool {
    !is_chrome(line) && !is_detail(line)
}

/// The name in the whole lines above an anchor. In Apple's cards, a category line with a dot comes between.
pub fn above(lines: &str, is_apple_card: bool, follows_card: bool) -> Option<Name> {
    let lines: Vec<(usize, &str)> = lines_back(lines).take(REACH + 2).collect();
    let fits = |&(_, line): &(usize, &str)| is_name(line) && !(is_apple_card && line.contains(is_dot));
    // Only the first card can have lost its name, so between two cards even `Menu` is one.
    let is_last_resort = || follows_card && lines.first().is_some_and(|(_, line)| CHROME.has(line));
    let index = lines.iter().take(REACH).position(fits).or_else(|| is_last_resort().then_some(0))?;
    // Reading past another card's opening hours would take that card's category for this one's name.
    if lines[..index].iter().any(|(_, line)| DETAILS.any_in(line)) && !is_apple_card {
        return None;
    }
    let (start, line) = lines[index];
    let line = before_trailing_measure(line).unwrap_or(line);
    let own = Name { text: tidy(line), span: start..start + line.len() };
    let Some(&(upper_start, upper)) =
        lines.get(index + 1).filter(|(at, upper)| is_name(upper) && at + upper.len() + 1 == start)
    else {
        return Some(own);
    };
    let starts_card = lines.get(index + 2).is_none_or(|&(at, top)| !is_name(top) || at + top.len() + 1 < upper_start);
    let span = upper_start..own.span.end;
    Some(if is_wrapped(upper, line, starts_card) {
        Name { text: tidy(&[upper, line].join(" ")), span }
    } else if starts_card && is_other_script(upper, line) && is_heading(upper) {
        // A place's page puts the name in the local script under the main one.
        Name { text: tidy(upper), span }
    } else {
        own
    })
}

fn is_heading(line: &str) -> bool {
    has_letter(line) && !line.contains(is_dot) && !line.starts_with(char::is_lowercase)
}

fn is_other_script(upper: &str, lower: &str) -> bool {
    let is_latin = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(|c| c < 'ͻ' || matches!(c, 'Ḁ'..='ỿ'));
    // `Pho Co Lan` over `Phở Cô Lan`.
    let same_but_for_accents = upper.chars().count() == lower.chars().count()
        && upper
            .chars()
            .zip(lower.chars())
            .all(|(plain, local)| plain == local || (plain.is_ascii() && !local.is_ascii()));
    same_but_for_accents || is_latin(upper).zip(is_latin(lower)).is_some_and(|(upper, lower)| upper != lower)
}

fn is_wrapped(upper: &str, lower: &str, starts_card: bool) -> bool {
    let last_word = |line| words(line).last().unwrap_or_default();
    let is_unfinished =
        upper.ends_with(['&', '+', '-']) || (JOINING.has(last_word(upper)) && upper.ends_with(char::is_alphabetic));
    let is_continuation = lower.starts_with("& ") || lower.starts_with("and ");
    let is_full_line = upper.chars().count() >= 22
        && words(upper).all(|word| !word.starts_with(char::is_lowercase) || word == "s" || JOINING.has(word));
    let is_last_words = words(lower).count() <= 2
        && (VENUES.has(last_word(lower)) || upper.chars().count() >= 30)
        && !upper.contains(lower);
    is_heading(upper) && (is_unfinished || is_continuation || (starts_card && is_full_line && is_last_words))
}

/// The name in the message that came with a link: the first line of its last paragraph, before any address.
pub fn shared(text: &str) -> Option<Name> {
    let paragraph = text.trim_end().rsplit("\n\n").next()?;
    let offset = text.trim_end().len() - paragraph.len();
    let (start, line) = lines_back(paragraph).take(REACH).filter(|(_, line)| !is_chrome(line)).last()?;
    let line = SHARE_SUFFIXES.iter().find_map(|suffix| Some(line.split_once(suffix)?.0)).unwrap_or(line);
    let name = tidy(line.split(" · ").next()?);
    let name = SHARE_PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    (!name.is_empty()).then(|| Name { text: name.to_owned(), span: offset + start..offset + start + line.len() })
}

/// Without list numbers, bullets, Markdown, page titles and doubling.
fn tidy(name: &str) -> String {
    let is_bullet = |c| is_space(c) || is_dot(c) || is_star_glyph(c) || "–—▪◦●○■□✓✔☐,:".contains(c);
    let mut name = name.trim_start_matches(is_bullet);
    name = ["- ", "+ ", "> ", "# ", "## ", "### ", "Ad · ", "Sponsored · "]
        .iter()
        .fold(name, |name, mark| name.strip_prefix(mark).unwrap_or(name));
    if let Some((number, rest)) = Numeral::split(name)
        && let Some(rest) = rest.strip_prefix(['.', ')']).filter(|_| number.is_plain() && number.shape().0 <= 4)
        && rest.contains(char::is_alphanumeric)
    {
        name = rest;
    }
    name = trim_end(name.trim_start_matches(is_bullet));
    name = name.strip_prefix('[').and_then(|inner| Some(inner.split_once("](")?.0)).unwrap_or(name);
    name = SHARE_SUFFIXES.iter().fold(name, |name, suffix| name.strip_suffix(suffix).unwrap_or(name));
    name = name.strip_prefix(is_quote).and_then(|inner| inner.strip_suffix(is_quote)).unwrap_or(name);
    // `Copper Heron Copper Heron` is doubled, and `Bora Bora` is not.
    let doubled =
        name.split_at_checked(name.len() / 2).filter(|(half, rest)| half.contains(' ') && *half == rest.trim_start());
    let name = doubled.map_or(name, |(half, _)| half).trim_matches(|c| c == '*' || is_space(c));
    name.replace(|c| is_space(c) && c != '\u{3000}', " ")
}
