//! Picks the rating and the count out of the text beside the icons, and withholds any that is in doubt.

use std::ops::Range;

use super::layout::PrintedLine;
use super::multiscript::Care;
use super::recognise::Recogniser;
use super::text::{ICON, RecognisedText, UNREADABLE, is_multiscript};
use crate::list::field;
use crate::list::rating::Stars;
use crate::read::phrases;

/// The least probability at which a number is passed on.
const CERTAIN: f32 = 0.9;
/// A number must read the same at both widths, which put its digits differently against the network's steps.
const STRETCHES: [f32; 2] = [1.0, 0.92];
/// In pixels. In smaller text a 3, a 5, a 6 and an 8 can be the same smudge.
pub const SMALLEST_DIGITS: i32 = 7;
/// Icons are rounded to halves, and their colour is measured roughly.
const ICONS_DIFFER_BY: f64 = 0.7;
/// In letters. A longer word after a count is "reviews", and not a suffix such as `K` or `tys`.
const LONGEST_SUFFIX: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number<T> {
    /// None is printed.
    Absent,
    Doubtful,
    Sure(T),
}

impl<T: Copy + PartialEq> Number<T> {
    pub fn or(self, other: Self) -> Self {
        if self == Self::Absent { other } else { self }
    }

    pub fn sure(self) -> Option<T> {
        if let Self::Sure(number) = self { Some(number) } else { None }
    }

    pub fn contradicts(self, other: Self) -> bool {
        self.sure().zip(other.sure()).is_some_and(|(ours, theirs)| ours != theirs)
    }

    pub fn doubted_unless(self, is_confirmed: bool) -> Self {
        if self == Self::Absent || is_confirmed { self } else { Self::Doubtful }
    }
}

impl Number<Stars> {
    /// Doubts a rating that the coloured icons contradict.
    pub fn checked_against(self, filled: Option<f32>) -> Self {
        let agrees = |(stars, filled): (Stars, f32)| (stars.value() - f64::from(filled)).abs() <= ICONS_DIFFER_BY;
        self.doubted_unless(self.sure().zip(filled).is_none_or(agrees))
    }
}

/// What one piece of text beside the icons holds.
pub struct Numbers {
    pub stars: Number<Stars>,
    pub count: Number<u32>,
    pub text: RecognisedText,
    /// The part of the text that is neither.
    pub rest: Range<usize>,
    /// The rating has two decimals.
    pub has_hundredths: bool,
    /// The count has no brackets, and a word in a script other than Latin beside it.
    pub has_foreign_label: bool,
}

impl Numbers {
    pub fn read(recogniser: Recogniser, line: Option<PrintedLine>, find: fn(RecognisedText) -> Self) -> Self {
        let Some(line) = line else { return find(RecognisedText::default()) };
        let mut first = find(recogniser.read_stretched(line.rect, STRETCHES[0]));
        if first.stars.sure().is_some() || first.count.sure().is_some() {
            let second = find(recogniser.read_stretched(line.rect, STRETCHES[1]));
            let is_clear = !line.is_covered && line.size >= SMALLEST_DIGITS;
            first.stars = first.stars.doubted_unless(is_clear && first.stars == second.stars);
            first.count = first.count.doubted_unless(is_clear && first.count == second.count);
        }
        first
    }

    /// Whether the count may have gone unread for a word in another script beside it, and not for being cut.
    pub fn may_have_foreign_label(&self) -> bool {
        let text = &self.text.string;
        let is_cut = text.contains('(') && !text.contains(')');
        self.count.sure().is_none()
            && self.text.has_unreadable()
            && text.contains(|c: char| c.is_ascii_digit())
            && !is_cut
    }

    /// Only the second network can read the word beside the count, but the first must have seen the same digits.
    pub fn with_foreign_label(self, recogniser: Recogniser) -> Self {
        let Some(second) = recogniser.read_multiscript(self.text.area, Care::Thorough).map(Self::after) else {
            return self;
        };
        let is_separator = |c: char| !c.is_ascii_digit();
        let is_seen =
            |digits: &str| digits.is_empty() || self.text.string.split(is_separator).any(|seen| seen == digits);
        let is_confirmed = second.text.string[..second.rest.start].split(is_separator).all(is_seen);
        if second.count.sure().is_some() && is_confirmed { second.with_stars_of(&self) } else { self }
    }

    pub fn with_stars_of(self, other: &Self) -> Self {
        Self { stars: other.stars, has_hundredths: other.has_hundredths, ..self }
    }

    /// Left of the icons, or above them: text that ends with the rating.
    pub fn before(text: RecognisedText) -> Self {
        let last = text.split(0..text.string.len(), ' ').last().unwrap_or_default();
        let word = &text.string[last.clone()];
        let is_number = word.contains(|c: char| c.is_ascii_digit() || c == UNREADABLE) && word.chars().count() <= 4;
        let stars = if is_number { stars_in(&text, last.clone()) } else { Number::Absent };
        let rest = 0..if is_number { last.start } else { last.end };
        Self {
            stars,
            count: Number::Absent,
            rest,
            has_hundredths: has_hundredths(word),
            has_foreign_label: false,
            text,
        }
    }

    /// Right of the icons or below them, when the rating is elsewhere: text that starts with the count.
    pub fn count(text: RecognisedText) -> Self {
        Self::count_from(text, 0)
    }

    fn count_from(text: RecognisedText, start: usize) -> Self {
        let end = text.string.len();
        let start = end - text.string[start..].trim_start_matches([ICON, ' ']).len();
        let mut piece = text.split(start..end, '·').next().unwrap_or(end..end);
        // Kakao follows the count's word with a faint bar.
        if let Some((before, _)) =
            text.string[piece.clone()].split_once(UNREADABLE).filter(|(before, _)| before.ends_with(is_multiscript))
        {
            piece.end = piece.start + before.len();
        }
        let (count, rest) = count_in(&text, piece).unwrap_or((Number::Absent, start));
        let printed = &text.string[start..rest];
        let has_foreign_label = count.sure().is_some() && printed.contains(is_multiscript) && !printed.contains('(');
        Self { stars: Number::Absent, count, rest: rest..end, has_hundredths: false, has_foreign_label, text }
    }

    /// Right of the icons: text that starts with the rating and then the count, or with only the count.
    pub fn after(text: RecognisedText) -> Self {
        let end = text.string.len();
        let first = text.split(0..end, ' ').next().unwrap_or_default();
        let first = first.start..text.string[first.clone()].find('(').map_or(first.end, |at| first.start + at);
        let word = &text.string[first.clone()];
        if is_rating(word) {
            let (stars, has_hundredths) = (stars_in(&text, first.clone()), has_hundredths(word));
            return Self { stars, has_hundredths, ..Self::count_from(text, first.end) };
        }
        // With its space missed, `4.6 37 reviews` looks like a count in thousands.
        let may_hide_rating = word.get(..3).is_some_and(is_rating);
        let numbers = Self::count(text);
        Self { count: numbers.count.doubted_unless(!may_hide_rating), ..numbers }
    }
}

fn judged<T>(text: &RecognisedText, part: Range<usize>, number: Option<T>) -> Number<T> {
    number.filter(|_| text.certainty(part) >= CERTAIN).map_or(Number::Doubtful, Number::Sure)
}

fn stars_in(text: &RecognisedText, part: Range<usize>) -> Number<Stars> {
    let word = Some(&text.string[part.clone()]).filter(|word| is_rating(word));
    judged(text, part, word.and_then(|word| field::stars(word).ok()?))
}

fn is_rating(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.' | b',', b'0'..=b'9']) || has_hundredths(word)
}

fn has_hundredths(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.' | b',', b'0'..=b'9', b'0'..=b'9'])
}

/// The count that a piece of text starts with, and where the rest begins.
fn count_in(text: &RecognisedText, piece: Range<usize>) -> Option<(Number<u32>, usize)> {
    let string = &text.string[piece.clone()];
    let Some((reviews, rest)) = phrases::count(string) else {
        let close = string.find(')').map(|at| piece.start + at + 1);
        let is_spoilt_count = close.is_some() || string.starts_with(['(', UNREADABLE]);
        return is_spoilt_count.then(|| (Number::Doubtful, close.unwrap_or(piece.end)));
    };
    let printed = &string[..string.len() - rest.len()];
    if printed.contains(is_multiscript) {
        // The word may come first, and then only what follows shows that no digit is hidden.
        let end = piece.end - rest.len();
        let is_whole = end < text.string.len() || !printed.ends_with(|c: char| c.is_ascii_digit());
        return Some((judged(text, piece.start..end, Some(reviews).filter(|_| is_whole)), end));
    }
    let start = usize::from(printed.starts_with('('));
    let mut words = printed.split(|c: char| !c.is_alphabetic());
    let word = words.find(|word| word.len() > LONGEST_SUFFIX).and_then(|word| printed.find(word));
    // Only a closing bracket or a word shows that no digit is hidden.
    let Some(end) = word.or(printed.find(')')) else {
        return (start > 0).then_some((Number::Doubtful, piece.end));
    };
    let is_whole = start > 0 || !rest.trim_start().starts_with(')');
    let reviews = (is_whole && printed[start..].starts_with(|c| ('1'..='9').contains(&c))).then_some(reviews);
    Some((judged(text, piece.start + start..piece.start + end, reviews), piece.end - rest.len()))
}

#[cfg(test)]
mod tests {
    use super::super::text::tests::{certain, from_steps};
    use super::*;

    fn stars(value: f64) -> Number<Stars> {
        Number::Sure(Stars::new(value).unwrap())
    }

    #[test]
    fn a_count_is_sure_only_when_it_is_whole_and_well_formed() {
        for (text, count) in [
            ("(271) · 0.8 mi", 271),
            ("(1.157)", 1157),
            ("(1.2K)", 1200),
            ("(1,2 tys.)", 1200),
            ("(2.3k reviews)", 2300),
            ("61 Google reviews", 61),
        ] {
            assert_eq!(Numbers::after(certain(text)).count, Number::Sure(count), "{text}");
        }
        for text in ["(27", "271)", "(1,15)", "(2S1)", "(054)", "()", "4.637 reviews", "4,637 reviews", "\u{fffd}"] {
            assert_eq!(Numbers::after(certain(text)).count, Number::Doubtful, "{text}");
        }
        for text in ["", "27", "2 months ago", "· 0.8 mi", "No reviews yet", "(1.2\u{fffd})"] {
            assert_eq!(Numbers::count(certain(text)).count.sure(), None, "{text}");
        }
    }

    #[test]
    fn a_rating_may_follow_the_icons() {
        let read = Numbers::after(certain("3.5 2,041 reviews · 1.2 mi"));
        assert_eq!(
            (read.stars, read.count, &read.text.string[read.rest]),
            (stars(3.5), Number::Sure(2041), " · 1.2 mi")
        );
    }

    #[test]
    fn a_rating_is_doubted_if_a_digit_is_unclear_or_the_icons_disagree() {
        assert_eq!(Numbers::before(from_steps(&["4", ".", "38"])).stars, Number::Doubtful);
        assert_eq!(Numbers::before(certain("4,6")).stars.checked_against(Some(4.5)), stars(4.6));
        assert_eq!(stars(4.6).checked_against(Some(3.5)), Number::Doubtful);
        assert_eq!(Numbers::before(certain("8.6")).stars, Number::Doubtful);
    }
}
