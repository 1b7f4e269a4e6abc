//! Taking a name out of what surrounds it on its line.

use super::hours;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::hours::Status;
use crate::number::is_digit;
use crate::number::words::is_space;

/// A longer number before a full stop is part of the name.
const MAX_RANK_DIGITS: usize = 4;
/// How many labels and facts may stand between a name and its rating.
const MAX_TRAILING: usize = 8;
/// In tokens, before its colon.
const MAX_CAPTION: usize = 12;
/// In tokens: `(temporarily closed)`, `(about 10 min away)`.
const LONGEST_ASIDE: usize = 8;

/// Emoji, arrows and shapes, as notes use for bullets.
fn is_picture(span: Span) -> bool {
    span.is(Kind::Symbol) && span.first().starts_with(|c| matches!(c, '\u{200d}' | '←'..='⯿' | '\u{1f000}'..))
}

/// Without the bullets that it starts with.
pub fn after_bullets(span: Span) -> Span {
    span.skip_while(|span| {
        let is_spaced = !span.rest().is_glued();
        match span.first() {
            "-" | "+" | ">" => is_spaced,
            "," | ":" | "–" | "—" => true,
            _ => matches!(span.kind(), Some(Kind::Dot | Kind::Star)) || is_picture(span),
        }
    })
}

/// What follows `1.`, `1)`, `Option 1:` or a keycap emoji.
pub fn after_rank(span: Span) -> Option<Span> {
    let worded = span.after_word(&OPTIONS);
    let number = worded.unwrap_or(span);
    number.numeral().filter(|number| number.is_plain() && number.shape().0 <= MAX_RANK_DIGITS)?;
    let mark = number.rest().after_text("\u{fe0f}").unwrap_or(number.rest());
    let is_mark = if worded.is_some() { mark.first() == ":" } else { matches!(mark.first(), "." | ")" | "\u{20e3}") };
    Some(mark.rest()).filter(|rest| is_mark && mark.is_glued() && !rest.ends_line())
}

/// `Sponsored`, `Ad` or `Sponsored Results`, alone or before a dot.
pub fn starts_with_ad_label(line: Span) -> bool {
    let rest = after_bullets(line).after_word(&AD_LABELS).map(|rest| rest.after_word(&RESULTS).unwrap_or(rest));
    rest.is_some_and(|rest| rest.ends_line() || rest.is(Kind::Dot))
}

/// The whole line is an ad's label.
pub fn is_ad_label(line: Span) -> bool {
    starts_with_ad_label(line) && line.has_only(&[&AD_LABELS, &RESULTS])
}

/// What follows the `Sat 8:00`, `18.30` or `1pm` that starts a line of a day's plan.
fn after_time(span: Span) -> Option<Span> {
    let is_after_day = span.is(Kind::Word) && span.rest().is(Kind::Code) && hours::is_day(span.first());
    let span = if is_after_day { span.rest() } else { span };
    let worded =
        span.rest().after_word(&AM).or(span.rest().after_word(&PM)).filter(|_| span.first().starts_with(is_digit));
    let is_clock = (span.is(Kind::Code) && span.first().contains(':'))
        || span.numeral().is_some_and(|numeral| numeral.shape() == (2, 2));
    let rest = if is_clock { worded.unwrap_or(span.rest()) } else { worded? };
    Some(after_bullets(rest)).filter(|rest| !rest.ends_line())
}

/// Without bullets, a list number, a time or a range of times, or an advertisement's label.
pub fn start(span: Span) -> Span {
    let mut span = after_bullets(span);
    for after in [after_rank, after_time, after_time] {
        span = after(span).map_or(span, after_bullets);
    }
    span.after_word(&BADGES).or(span.after_word(&AD_LABELS)).and_then(|rest| rest.after(Kind::Dot)).unwrap_or(span)
}

/// Without `also try` or `how about`. One such word alone may be in the name, as in `Maybe Sammy`.
fn after_suggestion(span: Span) -> Span {
    let words = span.take_while(|word| word.is_word(&SUGGESTING) && (word.is_lower_case() || word.len() == span.len()));
    let name = span.skip(words.len());
    let is_suggestion = words.len() > 1 || (words.is_lower_case() && name.is_capitalised());
    if is_suggestion && name.has(Kind::Word) { name } else { span }
}

fn trim_end(span: Span) -> Span {
    let is_separator = |span: &Span| {
        let is_arrow = span.first() == ">" && span.text_before().ends_with(['-', '=']);
        matches!(span.kind(), Some(Kind::Dash | Kind::Dot | Kind::Open | Kind::Star))
            || ",:;=/，、：".contains(span.first())
            || is_arrow
            || is_picture(*span)
    };
    span.positions().rfind(|span| !is_separator(span)).map_or(span.take(0), |last| span.before(last.rest()))
}

/// Without the price, distance, link or bracketed status that it ends in.
fn without_fact(name: Span) -> Option<Span> {
    let last = name.last();
    let is_fact = |span: Span| match span.kind() {
        // `Cafe 8 Mile` is a name.
        Some(Kind::Measure) => !span.first().contains(char::is_uppercase),
        Some(Kind::Price) => !span.is_glued(),
        kind => kind == Some(Kind::Url),
    };
    if last.is(Kind::Close) {
        let open = name.positions().rev().take(LONGEST_ASIDE).find(|span| span.is(Kind::Open))?;
        let inside = open.rest().without_last();
        let is_aside = inside.any(is_fact) || inside.is_word(&SITES) || hours::status(inside) != Status::Unknown;
        return is_aside.then(|| name.before(open));
    }
    let name = if last.first() == "away" { name.without_last() } else { name };
    (is_fact(name.last()) && name.len() > 1).then(|| name.without_last())
}

/// Without the `rated` or `Rating` that it ends in. A capital keeps it in the name, as in `Seven Stars`,
/// unless a colon or another mark sets it apart.
fn without_label<'a>(name: Span<'a>, has_colon: bool) -> Option<Span<'a>> {
    let front = name.without_last();
    let last = name.last();
    let is_set_apart = has_colon || !last.is_capitalised() || trim_end(front).len() < front.len();
    let is_site = last.is_any_word(&[&SITES, &LOCAL_SITES, &OTHER_SITES]);
    let is_label = last.is_word(&RATING_LABELS) || is_site || (last.first() == "on" && has_colon);
    (is_label && (is_set_apart || is_site)).then_some(front)
}

/// What follows `Best overall:`, `Tacos:` or a chat's `[12:41] Sam:`, if that reads as a name.
pub fn after_caption(span: Span) -> Option<Span> {
    let colon = span.positions().take(MAX_CAPTION).find(|span| span.first() == ":")?;
    let caption = span.before(colon);
    let rest = colon.rest();
    let is_message = caption.first() == "[" && caption.rest().is(Kind::Code);
    let is_category = caption.has_word(&CAPTIONS)
        || (caption.is_capitalised() && small_words(caption) > 0)
        || (caption.has(Kind::Word) && caption.has_only(&[&FOODS, &NAME_LABELS]));
    let name = rest
        .before(rest.skip_while(|span| !(matches!(span.kind(), Some(Kind::Dash | Kind::Open)) || span.first() == ",")));
    let is_name = name.words().any(|word| !RATING_LABELS.has(word) && !FOODS.has(word)) && small_words(name) == 0;
    (rest.has(Kind::Word) && (is_message || (is_category && is_name))).then_some(rest)
}

/// The first emphasised words that are no label or remark: `Best: **Copper Still**`, but not `**Rating:**`.
pub fn emphasised_name(span: Span) -> Option<Span> {
    let mut rest = span;
    while let Some(words) = rest.find(|span| span.emphasised().is_some()).and_then(Span::emphasised) {
        let before = rest.before(rest.starting_at(words));
        rest = rest.skip(before.len() + words.len());
        let is_label = words.has_only(&[&RATING_LABELS, &RATING_QUALIFIERS, &LINK_WORDS, &LOCAL_SITES, &OTHER_SITES]);
        let is_caption = words.has_only(&[&CAPTIONS, &FOODS, &OPTIONS]) && rest.any(|span| span.emphasised().is_some());
        let is_remark = words.is_lower_case() && before.has(Kind::Word);
        if !(is_label || is_caption || is_remark) {
            return Some(words);
        }
    }
    None
}

/// Without the remark that follows one of the `marks`: `Copper Still – wood-fired pizza`.
fn without_remark<'a>(name: Span<'a>, marks: &str) -> Span<'a> {
    let is_break = |span: Span| marks.contains(span.first()) && !(span.first() == "-" && span.is_glued());
    let remark = name.rest().find(|span| is_break(span) && span.rest().is_lower_case());
    remark.filter(|_| name.is_capitalised()).map_or(name, |remark| name.before(remark))
}

/// The words that a name would have capitalised, and these have not.
pub fn small_words(span: Span) -> usize {
    span.positions().filter(|word| word.is_lower_case() && !word.is_glued() && !word.is_word(&JOINING)).count()
}

/// The name in a whole line, or in what leads up to a rating, and what follows the name there.
pub fn split(span: Span, is_lead: bool) -> (Span, Span) {
    let uncaptioned = start(after_caption(start(span)).unwrap_or(span));
    let whole = if is_lead { after_suggestion(uncaptioned) } else { uncaptioned };
    let emphasised = emphasised_name(without_remark(whole, "-–—"));
    let mut name = emphasised.map_or(without_remark(whole, "-–—:,"), start);
    let whole = whole.starting_at(name);
    for _ in 0..MAX_TRAILING {
        name = trim_end(name);
        let has_colon = whole.skip(name.len()).first() == ":";
        let label = || without_label(name, has_colon).filter(|_| is_lead && emphasised.is_none());
        let Some(shorter) = without_fact(name).or_else(label) else { break };
        name = shorter;
    }
    (name, whole.skip(name.len()))
}

/// Whether the words name a site that Forecast has no history for.
pub fn has_other_site(span: Span) -> bool {
    span.has_word(&OTHER_SITES) || span.has_word(&LOCAL_SITES)
}

/// `Tin Quail - Updated May 2025 - 88 Reviews - Yelp`.
pub fn is_page_title(line: Span) -> bool {
    line.last().is_word(&SITES) && line.without_last().last().is(Kind::Dash)
}

/// Without what a page's title adds, and without quotes, doubling and runs of spaces.
pub fn tidy(name: &str) -> String {
    let name = match name.split(" - ").flat_map(|part| part.split(" | ")).collect::<Vec<_>>()[..] {
        // Tripadvisor puts the town after the name.
        [name, _, .., "Tripadvisor"] => name.rsplit_once(", ").map_or(name, |(name, _)| name),
        [name, .., "Yelp"] => name,
        _ => name,
    };
    let name = SHARE_SUFFIXES.iter().fold(name, |name, suffix| name.strip_suffix(suffix).unwrap_or(name));
    let unquoted = name.strip_prefix(['"', '“', '„', '«']).and_then(|inner| inner.strip_suffix(['"', '”', '“', '»']));
    let name = unquoted.unwrap_or(name);
    // `Copper Heron Copper Heron` is doubled, and `Bora Bora` is not.
    let halves = name.split_at_checked(name.len() / 2);
    let name =
        halves.filter(|(half, rest)| half.contains(' ') && *half == rest.trim_start()).map_or(name, |(half, _)| half);
    let words = name.split(|c| is_space(c) && c != '\u{3000}').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// The name that a whole line gives.
pub fn of_line(line: Span) -> String {
    tidy(split(line, false).0.as_str())
}
