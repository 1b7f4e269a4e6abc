//! Picks the rating and the count out of the text beside the icons, and withholds any that is in doubt.

use std::ops::{Range, RangeInclusive};

use super::layout::Line;
use super::recognise::Recogniser;
use super::text::{Text, UNREADABLE};

/// The least probability at which a number is passed on.
const CERTAIN: f32 = 0.9;
/// A number must read the same at both widths, which put its digits differently against the network's steps.
const STRETCHES: [f32; 2] = [1.0, 0.92];
/// In pixels. In smaller text a 3, a 5, a 6 and an 8 can be the same smudge.
const SMALLEST_DIGITS: i32 = 7;
/// Icons are rounded to halves, and their colour is measured roughly.
const ICONS_DIFFER_BY: f32 = 0.7;
const STARS: RangeInclusive<f32> = 1.0..=5.0;
const THOUSANDS: [&str; 4] = ["K", "k", "M", "mil"];
/// How the words after a count start, in the commonest languages that use Latin letters.
const REVIEWS: &str = "review rating avis rese rezension bewertung avalia recens opini coment beoordel google";

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Absent,
    Doubtful,
    Sure(String),
}

impl Number {
    pub fn or(self, other: Self) -> Self {
        if self == Self::Absent { other } else { self }
    }

    pub fn doubted(self) -> Self {
        if self == Self::Absent { self } else { Self::Doubtful }
    }

    pub fn as_str(&self) -> &str {
        if let Self::Sure(number) = self { number } else { "?" }
    }

    /// Doubts a rating that the coloured icons contradict.
    pub fn checked_against(self, filled: Option<f32>) -> Self {
        let is_possible = |stars: f32| {
            STARS.contains(&stars) && filled.is_none_or(|filled| (stars - filled).abs() <= ICONS_DIFFER_BY)
        };
        if self.as_str().replace(',', ".").parse().is_ok_and(is_possible) { self } else { self.doubted() }
    }
}

/// What one piece of text beside the icons holds.
pub struct Numbers {
    pub stars: Number,
    pub count: Number,
    pub text: Text,
    /// The part of the text that is neither.
    pub rest: Range<usize>,
}

impl Numbers {
    pub fn read(recogniser: Recogniser, line: Option<Line>, find: fn(Text) -> Self) -> Self {
        let Some(line) = line else { return find(Text::default()) };
        let mut first = find(recogniser.read_stretched(line.rect, STRETCHES[0]));
        if matches!(first.stars, Number::Sure(_)) || matches!(first.count, Number::Sure(_)) {
            let second = find(recogniser.read_stretched(line.rect, STRETCHES[1]));
            let digits = |number: &Number| number.as_str().replace(',', ".");
            for (number, again) in [(&mut first.stars, second.stars), (&mut first.count, second.count)] {
                if line.is_covered || line.size < SMALLEST_DIGITS || digits(number) != digits(&again) {
                    *number = number.clone().doubted();
                }
            }
        }
        first
    }

    /// Left of the icons, or above them: text that ends with the rating.
    pub fn before(text: Text) -> Self {
        let last = text.split(0..text.string.len(), ' ').last().unwrap_or_default();
        let word = &text.string[last.clone()];
        let is_number = word.contains(|c: char| c.is_ascii_digit() || c == UNREADABLE) && word.chars().count() <= 4;
        let stars = if is_number { judged(&text, last.clone(), is_rating(word)) } else { Number::Absent };
        Self { stars, count: Number::Absent, rest: 0..if is_number { last.start } else { last.end }, text }
    }

    /// Right of the icons or below them, when the rating is elsewhere: text that starts with the count.
    pub fn count(text: Text) -> Self {
        Self::count_from(text, 0)
    }

    fn count_from(text: Text, start: usize) -> Self {
        let end = text.string.len();
        let piece = text.split(start..end, '·').next().unwrap_or(end..end);
        let (count, rest) = count_in(&text, piece).unwrap_or((Number::Absent, start));
        Self { stars: Number::Absent, count, rest: rest..end, text }
    }

    /// Right of the icons: text that starts with the rating and then the count, or with only the count.
    pub fn after(text: Text) -> Self {
        let end = text.string.len();
        let first = text.split(0..end, ' ').next().unwrap_or_default();
        let first = first.start..text.string[first.clone()].find('(').map_or(first.end, |at| first.start + at);
        let word = &text.string[first.clone()];
        if is_rating(word) {
            return Self { stars: judged(&text, first.clone(), true), ..Self::count_from(text, first.end) };
        }
        // With its space missed, `4.6 37 reviews` looks like a count in thousands.
        let may_hide_rating = word.get(..3).is_some_and(is_rating);
        let numbers = Self::count(text);
        if may_hide_rating { Self { count: numbers.count.doubted(), ..numbers } } else { numbers }
    }
}

fn judged(text: &Text, part: Range<usize>, is_well_formed: bool) -> Number {
    match is_well_formed && text.certainty(part.clone()) >= CERTAIN {
        true => Number::Sure(text.string[part].trim().to_owned()),
        false => Number::Doubtful,
    }
}

/// The count that a piece of text starts with, and where the rest begins. Only a closing bracket or a word shows that
/// no digit is hidden.
fn count_in(text: &Text, piece: Range<usize>) -> Option<(Number, usize)> {
    let string = &text.string[piece.clone()];
    let is_bracketed = string.starts_with('(');
    let start = usize::from(is_bracketed);
    let close = string.find(')');
    let inside = &string[start..close.unwrap_or(string.len())];
    let lower = inside.to_ascii_lowercase();
    let words = || REVIEWS.split(' ').filter_map(|word| lower.find(word));
    let word = words().min();
    let number = &inside[..word.unwrap_or(inside.len())];
    if !is_bracketed && close.is_none() && (word.is_none() || number.is_empty()) {
        return string.starts_with(UNREADABLE).then_some((Number::Doubtful, piece.end));
    }
    let is_whole = word.is_some() && (is_bracketed || close.is_none()) || is_bracketed && close.is_some();
    let digits = piece.start + start..piece.start + start + number.len();
    let word_end = words().max().and_then(|word| Some(start + word + inside[word..].find(' ')?));
    let rest = close.map(|close| close + 1).or(word_end).unwrap_or(string.len());
    let mut count = judged(text, digits, is_whole && is_count(number.trim()));
    // A point and a comma are too alike to say which region's separators these are.
    if let Number::Sure(digits) = &mut count
        && digits.ends_with(|c: char| c.is_ascii_digit())
    {
        digits.retain(|c| c.is_ascii_digit());
    }
    Some((count, piece.start + rest))
}

fn is_rating(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.' | b',', b'0'..=b'9'])
}

/// As in `271`, `1,157`, `1.157`, `1 157` and `1.2K`.
fn is_count(number: &str) -> bool {
    let short = THOUSANDS.iter().find_map(|suffix| number.strip_suffix(suffix));
    let groups: Vec<&str> = short.unwrap_or(number).trim_end().split([',', '.', ' ']).collect();
    let lengths_fit = match groups[..] {
        [only] => !only.is_empty(),
        [first, tenths] if short.is_some() => (1..=3).contains(&first.len()) && tenths.len() == 1,
        [first, ref others @ ..] => (1..=3).contains(&first.len()) && others.iter().all(|group| group.len() == 3),
        [] => false,
    };
    lengths_fit && !number.starts_with('0') && groups.concat().bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::super::text::tests::{certain, from_steps};
    use super::*;

    #[test]
    fn a_count_is_sure_only_when_it_is_whole_and_well_formed() {
        for (text, count) in
            [("(271) · 0.8 mi", "271"), ("(1.157)", "1157"), ("(1.2K)", "1.2K"), ("61 Google reviews", "61")]
        {
            assert_eq!(Numbers::after(certain(text)).count, Number::Sure(count.into()), "{text}");
        }
        for text in ["(27", "271)", "(1,15)", "(2S1)", "(054)", "()", "4.637 reviews", "4,637 reviews", "\u{fffd}"] {
            assert_eq!(Numbers::after(certain(text)).count, Number::Doubtful, "{text}");
        }
        for text in ["", "2 months ago", "· 0.8 mi", "No reviews yet"] {
            assert!(!matches!(Numbers::after(certain(text)).count, Number::Sure(_)), "{text}");
        }
    }

    #[test]
    fn a_rating_may_follow_the_icons() {
        let Numbers { stars, count, text, rest } = Numbers::after(certain("3.5 2,041 reviews · 1.2 mi"));
        assert_eq!((stars.as_str(), count.as_str(), &text.string[rest]), ("3.5", "2041", " · 1.2 mi"));
    }

    #[test]
    fn a_rating_is_doubted_if_a_digit_is_unclear_or_the_icons_disagree() {
        assert_eq!(Numbers::before(from_steps(&["4", ".", "38"])).stars, Number::Doubtful);
        let stars = Numbers::before(certain("4,6")).stars;
        assert_eq!(stars.clone().checked_against(Some(4.5)).as_str(), "4,6");
        assert_eq!(stars.checked_against(Some(3.5)), Number::Doubtful);
        assert_eq!(Numbers::before(certain("8.6")).stars.checked_against(None), Number::Doubtful);
    }
}
