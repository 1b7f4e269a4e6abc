//! Cutting text into tokens. Prices, times and distances are whole tokens, so they are never taken for ratings.

use std::ops::Range;

use super::span::{Kind, Token};
use super::words::{CURRENCIES, OTHER_SITES, SITES, STREETS};
use crate::list::field::is_star_glyph;
use crate::number::measure::Measure;
use crate::number::words::{first_word, skip_spaces};
use crate::number::{Count, Numeral, is_digit};
use crate::read::map_link;
use crate::read::markdown::Document;

/// In bytes. A longer run of digits and commas is one token, or it would be read again from each of its numbers.
const LONGEST_NUMERAL: usize = 48;

/// The tokens in one `range` of the document.
pub fn cut(document: &Document, range: Range<usize>) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = document.text[range.clone()].trim_start();
    while let Some(c) = rest.chars().next() {
        let (kind, after) = token(c, rest);
        let start = range.end - rest.len();
        let mut end = range.end - after.len();
        if kind == Kind::Word {
            // Without spaces, only its emphasis shows where a name starts and ends.
            let next = document.emphasis.get(document.emphasis.partition_point(|words| words.end <= start));
            end = end.min(next.map_or(end, |words| if words.start > start { words.start } else { words.end }));
        }
        tokens.push(Token { kind, document, start: start as u32, end: end as u32 });
        rest = skip_spaces(&document.text[end..range.end]);
    }
    tokens
}

/// The token that starts with `c`, and the text after it.
fn token(c: char, text: &str) -> (Kind, &str) {
    let next = &text[c.len_utf8()..];
    if let Some((numeral, rest)) = Numeral::split(text) {
        return number(text, numeral, rest);
    } else if let Some((_, rest)) = Measure::split(text, None) {
        return (Kind::Measure, rest);
    } else if let Some((word, rest)) = first_word(text).filter(|_| !"万萬만千천".contains(c)) {
        if rest.starts_with([':', '.']) && (map_link::starts_url(text) || text.starts_with("www.")) {
            return (Kind::Url, after_url(text));
        }
        // `TripAdvisor` is one word, though a capital starts another in `reviewsClosed`.
        if let Some((second, rest)) = first_word(rest)
            && [&SITES, &OTHER_SITES].iter().any(|sites| sites.has(&text[..word.len() + second.len()]))
        {
            return (Kind::Word, rest);
        }
        return worded_price(word, rest).map_or((Kind::Word, rest), |rest| (Kind::Price, rest));
    }
    let kind = match c {
        '\n' => return (Kind::Break, text.trim_start()),
        '#' if next.starts_with(is_digit) => return (Kind::Code, next.trim_start_matches(is_digit)),
        '(' | '（' | '[' | '{' => Kind::Open,
        ')' | '）' | ']' | '}' => Kind::Close,
        '·' | '⋅' | '•' | '|' | '・' => Kind::Dot,
        '"' | '“' | '”' | '„' | '«' | '»' => Kind::Quote,
        _ if is_currency(c) => return (Kind::Price, after_price(text)),
        _ if is_dash(c) => Kind::Dash,
        _ if is_star_glyph(c) => Kind::Star,
        _ => Kind::Symbol,
    };
    (kind, next)
}

fn number<'a>(text: &'a str, numeral: Numeral<'a>, rest: &'a str) -> (Kind, &'a str) {
    let written = numeral.as_str();
    let is_rating = |piece| Numeral::split(piece).is_some_and(|(piece, _)| matches!(piece.shape(), (1, 1 | 2)));
    if written.len() > LONGEST_NUMERAL {
        return (Kind::Code, rest);
    } else if let Some(comma) = written.find([',', '，']).filter(|_| written.split([',', '，']).any(is_rating)) {
        // In `4.8,23` the comma parts two numbers.
        return (Kind::Number, &text[comma..]);
    }
    // In Chinese, `分` after a rating is points and not minutes.
    let range = after_range(rest);
    let is_points = skip_spaces(rest).starts_with('分');
    // A screenshot's star can come out as a currency sign: `4.5 € (120)`.
    let is_price = |rest: &&str| numeral.shape() != (1, 1) || !skip_spaces(rest).starts_with('(');
    if let Some(rest) = after_closing_currency(range.unwrap_or(rest), range.is_some()).filter(is_price) {
        return (Kind::Price, rest);
    } else if let Some((_, rest)) = Measure::split(text, None)
        && STREETS.strip(rest).is_none()
        && !(is_points && (numeral.shape() == (1, 1) || rest.starts_with(['，', '中'])))
        && !Count::split(text).is_some_and(|count| count.is_rounded)
    {
        return (Kind::Measure, rest);
    }
    // `11:30`, `555-0177`, `24/7` and `11/26`, but not a mark such as `4/5` or `14/20 (90)`.
    let is_mark = |top: Numeral, after: &str| {
        let is_scale = matches!(top.whole(), Some(4 | 5 | 10 | 100)) || skip_spaces(after).starts_with('(');
        is_scale && numeral.whole() <= top.whole() && !after.starts_with('/')
    };
    let mut end = rest;
    while let Some((joined, after)) = end.strip_prefix(|c| c == ':' || c == '/' || is_dash(c)).and_then(Numeral::split)
        && numeral.is_plain()
        && joined.shape() != (1, 1)
        && !(end.starts_with('/') && is_mark(joined, after))
    {
        end = after;
    }
    (if end.len() < rest.len() { Kind::Code } else { Kind::Number }, end)
}

fn is_currency(c: char) -> bool {
    matches!(c, '$' | '£' | '¥' | '￥' | '₠'..='₿' | '฿')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−' | '～' | '~')
}

/// What follows the `–20` of `10–20`, or the `+` of `100+`.
fn after_range(text: &str) -> Option<&str> {
    let upper = || Numeral::split(text.strip_prefix(is_dash)?.trim_start_matches(is_currency));
    text.strip_prefix('+').or_else(|| Some(upper()?.1))
}

/// `$$`, `$$ - $$$`, `$10–20`, `R$ 20–40`.
fn after_price(text: &str) -> &str {
    let rest = text.trim_start_matches(is_currency);
    let is_one_sign = text[..text.len() - rest.len()].chars().count() == 1;
    let upper = skip_spaces(rest).strip_prefix(is_dash).map(skip_spaces).filter(|upper| upper.starts_with(is_currency));
    if let Some(upper) = upper {
        return upper.trim_start_matches(is_currency);
    }
    match Numeral::split(skip_spaces(rest)).filter(|_| is_one_sign && Measure::split(rest, None).is_none()) {
        Some((_, after)) => after_range(after).unwrap_or(if rest.starts_with(is_digit) { after } else { rest }),
        None => rest,
    }
}

/// `NT$200`, `CHF 30–40`.
fn worded_price<'a>(word: &str, rest: &'a str) -> Option<&'a str> {
    if rest.starts_with('$') && word.len() <= 2 && word.chars().all(char::is_uppercase) {
        return Some(after_price(rest));
    }
    after_range(Numeral::split(skip_spaces(rest))?.1).filter(|_| CURRENCIES.has(word))
}

/// The sign of `20–30 €`. In `4.8 23 $$` and `23 €15` the sign starts a price of its own.
fn after_closing_currency(text: &str, is_range: bool) -> Option<&str> {
    let spaced = skip_spaces(text);
    let signed = spaced.strip_prefix(is_currency).filter(|rest| !rest.starts_with(|c| is_digit(c) || is_currency(c)));
    let worded = || CURRENCIES.strip(text).filter(|_| is_range);
    signed.filter(|_| is_range || !spaced.starts_with('$') || spaced.len() == text.len()).or_else(worded)
}

/// A link ends at a space, or at a bracket that it did not open.
fn after_url(text: &str) -> &str {
    let mut depth = 0;
    let ends = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0 || c.is_whitespace() || matches!(c, '>' | '"')
    };
    &text[text.find(ends).unwrap_or(text.len())..]
}
