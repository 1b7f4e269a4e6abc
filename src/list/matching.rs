//! Telling whether two places are one restaurant. docs/input.md has the rules as a table.
//!
//! A wrong match loses a restaurant and a missed one only repeats it, so every doubt comes out as no match.

use super::address::{self, Whereabouts};
use super::entry::{Entry, Values};
use super::names;
use super::place::Place;
use super::rating::{Site, rounding};

/// Maps' rounding step: a few new reviews can move the stars by one.
const STARS_SLACK: f64 = 0.101;
/// "A few new reviews" is this many, or this share of a larger count.
const FEW_REVIEWS: f64 = 5.0;
const FEW_REVIEWS_SHARE: f64 = 0.03;
/// Two restaurants are unlikely to share their stars and an exact count of this many reviews.
const TELLING_COUNT: u32 = 30;
/// A cut name must keep this many letters, unless an ellipsis marks the cut.
pub(super) const SHORTEST_CUT: usize = 6;
/// A name from a picture may have this many wrong letters, if it is at least this long.
const MISREAD_LETTERS: usize = 2;
const SHORTEST_MISREAD: usize = 8;

/// A gap between two distances: more than this many kilometres, and more than this many times as far.
struct Gap {
    kilometres: f64,
    ratio: f64,
}

const MILE: f64 = 1.609_344;
/// One distance in miles and in kilometres, or rounded twice.
const ROUNDING: Gap = Gap { kilometres: 0.0, ratio: 1.02 };
/// More than the car moves while the user scrolls.
const ANOTHER_BRANCH_IN_ONE_LOOK: Gap = Gap { kilometres: MILE / 2.0, ratio: 1.25 };
/// A place comes closer as the car goes on. One that is now this much further is not the same.
const ANOTHER_BRANCH_LATER: Gap = Gap { kilometres: MILE, ratio: 2.0 };

/// When a newcomer and a known place were seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// In one paste, picture or recording.
    InOneInput,
    /// In files that were chosen together.
    InOneBatch,
    AtAnotherTime,
}

#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub seen: Seen,
    pub is_from_picture: bool,
}

/// The evidence that two places are one, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MatchEvidence {
    /// The name, with no numbers to compare. It is enough only if no other place has that name.
    NameAlone,
    /// The name, and numbers or a distance that have moved a little. The user is told, and can keep both.
    Likely,
    Sure,
    /// The same numbers at the same distance.
    Identical,
}

/// True if two entries, with no other place to mistake them for, are one restaurant.
pub fn is_same_place(a: &Entry, b: &Entry, how: Circumstances) -> bool {
    evidence(&Place::unlisted(a.clone()), &Place::unlisted(b.clone()), how, Site::default()).is_some()
}

/// `None` if they are two restaurants. The first rule that applies decides.
pub(super) fn evidence(old: &Place, new: &Place, how: Circumstances, list_site: Site) -> Option<MatchEvidence> {
    let (a, b) = (&old.values, &new.values);
    let has_same_name = !a.name_key.is_empty() && a.name_key == b.name_key;
    let has_same_numbers = (a.stars, a.reviews) == (b.stars, b.reviews);
    let is_rated_twice = a.rating.is_some() && b.rating.is_some();
    let is_name_enough = names_match(old, new);
    let may_be_same = is_name_enough || (is_rated_twice && has_same_numbers && may_be_one_name(old, new, how));
    if !may_be_same {
        return None;
    }

    let location = address::compare(old.entry(), new.entry());
    let is_other_site = other_site(old, new, list_site).is_some();
    let is_parted_by_numbers = how.seen == Seen::InOneInput && !is_other_site && numbers_contradict(a, b);
    let is_parted_by_distance = how.seen != Seen::AtAnotherTime && are_apart(a, b, &ANOTHER_BRANCH_IN_ONE_LOOK);
    if location == Whereabouts::Different || is_parted_by_numbers || is_parted_by_distance {
        return None;
    }

    let is_as_far = !are_apart(a, b, &ROUNDING);
    if has_same_name && has_same_numbers && is_as_far && !is_other_site {
        Some(MatchEvidence::Identical)
    } else if has_same_name && location == Whereabouts::Same {
        Some(MatchEvidence::Sure)
    } else if is_other_site || !is_rated_twice {
        (is_name_enough && (is_other_site || numbers_are_near(a, b))).then_some(MatchEvidence::NameAlone)
    } else if has_same_name {
        let evidence =
            if has_same_numbers && has_telling_count(a) { MatchEvidence::Sure } else { MatchEvidence::Likely };
        (numbers_are_near(a, b) && !is_further(b, a, &ANOTHER_BRANCH_LATER)).then_some(evidence)
    } else {
        let distances_agree = is_as_far && kilometres_between(a, b).is_some();
        (has_same_numbers && (has_telling_count(a) || distances_agree)).then_some(MatchEvidence::Sure)
    }
}

/// The site of `new`, if that is not the site of `old`.
pub(super) fn other_site(old: &Place, new: &Place, list_site: Site) -> Option<Site> {
    let [old_site, new_site] = [old, new].map(|place| place.entry().site.unwrap_or(list_site));
    let (a, b) = (&old.values, &new.values);
    // A rating that does not name its site is the list's, unless its numbers show it to be the other one's.
    let is_same_rating = match (old.entry().site, new.entry().site) {
        (None, Some(_)) => a.rating.is_some() && (a.stars, a.reviews) == (b.stars, b.reviews),
        (Some(_), None) => numbers_are_near(a, b),
        _ => false,
    };
    (old_site != new_site && !is_same_rating).then_some(new_site)
}

/// True if the names are the same, or one is the other with its end marked as cut off.
pub(super) fn names_match(a: &Place, b: &Place) -> bool {
    let is_start_of = |short: &Place, long: &Place| {
        let key = &short.values.name_key;
        names::is_cut_off(short.entry().name()) && key.len() >= SHORTEST_CUT && long.values.name_key.starts_with(key)
    };
    !a.values.name_key.is_empty() && (a.values.name_key == b.values.name_key || is_start_of(a, b) || is_start_of(b, a))
}

/// True if one of two names is missing, cut at either end, or misread.
fn may_be_one_name(a: &Place, b: &Place, how: Circumstances) -> bool {
    let (short, long) = if a.values.name_key.len() <= b.values.name_key.len() { (a, b) } else { (b, a) };
    let (short_key, long_key) = (short.values.name_key.as_str(), long.values.name_key.as_str());
    let is_marked_cut = names::is_cut(short.entry().name()) && long_key.contains(short_key);
    let rest = long_key.strip_prefix(short_key).or(long_key.strip_suffix(short_key));
    let is_unmarked_cut = short_key.len() >= SHORTEST_CUT && rest.is_some_and(|rest| !rest.contains(char::is_numeric));
    // A header can hide the first line of a name that wraps, and leave no sign of it.
    let is_last_line =
        || long.entry().name().strip_suffix(short.entry().name()).is_some_and(|rest| rest.ends_with(' '));
    let is_pictured_badly = how.is_from_picture && (is_last_line() || is_misread(short_key, long_key));
    short_key.is_empty() || is_marked_cut || is_unmarked_cut || is_pictured_badly
}

/// True if two names are a letter or two apart, and have the same digits.
fn is_misread(a: &str, b: &str) -> bool {
    let digits = |name: &str| name.chars().filter(|c| c.is_numeric()).collect::<String>();
    let [a_letters, b_letters] = [a, b].map(|name| name.chars().collect::<Vec<char>>());
    a_letters.len().max(b_letters.len()) >= SHORTEST_MISREAD
        && digits(a) == digits(b)
        && is_within_edits(&a_letters, &b_letters, MISREAD_LETTERS)
}

/// True if at most this many insertions, deletions and replacements turn one into the other.
pub fn is_within_edits(a: &[char], b: &[char], edits: usize) -> bool {
    let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[common..], &b[common..]) {
        (rest, []) | ([], rest) => rest.len() <= edits,
        (a, b) => {
            edits > 0 && [(1, 1), (1, 0), (0, 1)].iter().any(|&(i, j)| is_within_edits(&a[i..], &b[j..], edits - 1))
        }
    }
}

fn has_telling_count(values: &Values) -> bool {
    values.reviews.is_some_and(|count| count >= TELLING_COUNT && rounding(count) == 0)
}

/// True if a number that both have is not the same.
fn numbers_contradict(a: &Values, b: &Values) -> bool {
    a.stars.zip(b.stars).is_some_and(|(a, b)| a != b) || a.reviews.zip(b.reviews).is_some_and(|(a, b)| a != b)
}

/// True if the numbers that both have could be one restaurant's, a few reviews apart.
fn numbers_are_near(a: &Values, b: &Values) -> bool {
    let stars_agree = a.stars.zip(b.stars).is_none_or(|(a, b)| (a.value() - b.value()).abs() < STARS_SLACK);
    let reviews_agree = a.reviews.zip(b.reviews).is_none_or(|(a, b)| {
        let few = FEW_REVIEWS.max(FEW_REVIEWS_SHARE * f64::from(a.max(b)));
        // Some apps round `1,284` down to `1.2K`.
        f64::from(a.abs_diff(b)) <= few || a.abs_diff(b) < 2 * rounding(a).abs_diff(rounding(b))
    });
    stars_agree && reviews_agree
}

/// `None` unless both have a distance.
pub(super) fn kilometres_between(a: &Values, b: &Values) -> Option<f64> {
    Some((a.away.distance?.value() - b.away.distance?.value()).abs())
}

/// True if `far` is further away than `near` by more than the gap.
fn is_further(far: &Values, near: &Values, gap: &Gap) -> bool {
    let Some((far, near)) = far.away.distance.zip(near.away.distance) else { return false };
    // The slack keeps a difference of exactly the gap inside it.
    far.value() - near.value() > gap.kilometres + 1e-9 && far.value() > gap.ratio * near.value() + 1e-9
}

fn are_apart(a: &Values, b: &Values, gap: &Gap) -> bool {
    is_further(a, b, gap) || is_further(b, a, gap)
}
