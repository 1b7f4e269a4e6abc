//! Telling whether two entries are one restaurant. docs/input.md has the rules as a table.
//!
//! A wrong match loses a restaurant and a missed one only repeats it, so every doubt comes out as no match.

use std::collections::HashMap;
use std::rc::Rc;

use super::address::{self, Location};
use super::entry::{Entry, Values};
use super::hours::{Hours, Status};
use super::names;
use super::place::{Place, PlaceId, Record};
use super::rating::{Away, Site, rounding};
use super::time::HOUR;

/// Maps' rounding step: a few new reviews can move the stars by one.
const STARS_SLACK: f64 = 0.101;
/// "A few new reviews" is this many, or this share of a larger count.
const FEW_REVIEWS: f64 = 5.0;
const FEW_REVIEWS_SHARE: f64 = 0.03;
/// Two restaurants are unlikely to share their stars and an exact count of this many reviews.
pub const TELLING_COUNT: u32 = 30;
/// A cut name must keep this many letters, unless both an ellipsis and its numbers vouch for it.
const SHORTEST_CUT: usize = 6;
/// A name from a picture may have this many wrong letters, if it is at least this long.
const MISREAD_LETTERS: usize = 2;
const SHORTEST_MISREAD: usize = 8;
/// How much further one reading may be than another: in one input only by rounding, and at another time by under half.
const SAME_INPUT_RATIO: f64 = 1.02;
const LATER_INPUT_RATIO: f64 = 1.499;
/// The most places compared with each newcomer under one key, so that thousands of branches of a chain stay quick.
const MAX_COMPARISONS: usize = 50;

/// How a newcomer and a known place came in.
#[derive(Clone, Copy)]
pub struct Circumstances {
    /// They are from one paste, or one batch of files.
    pub is_same_input: bool,
    pub is_from_picture: bool,
}

/// True if two entries, seen with no other place to confuse them with, are one restaurant.
pub fn is_same_place(a: &Entry, b: &Entry, how: Circumstances) -> bool {
    let [a, b] = [a, b].map(|entry| Place::new(PlaceId::default(), Record::of(entry.clone())));
    PlaceIndex::new([a].into_iter(), Site::default()).find_same(&b, &|_| Some(how)).is_some()
}

/// Places, indexed by name and by numbers.
pub(super) struct PlaceIndex {
    pub places: Vec<Rc<Place>>,
    by_key: HashMap<String, Vec<usize>>,
    list_site: Site,
}

/// The keys under which a place is found: name and numbers, name alone, numbers alone, and the start of its name.
fn keys(values: &Values) -> [Option<String>; 4] {
    let name = Some(&values.name_key).filter(|key| !key.is_empty());
    let numbers = values.stars.zip(values.reviews).map(|(stars, reviews)| format!(" {} {reviews}", stars.millionths()));
    let start = name.map(|name| name.chars().take(SHORTEST_CUT).chain(['…']).collect());
    [name.zip(numbers.as_ref()).map(|(name, numbers)| name.clone() + numbers), name.cloned(), numbers, start]
}

impl PlaceIndex {
    pub fn new(places: impl Iterator<Item = Rc<Place>>, list_site: Site) -> Self {
        let mut index = Self { places: places.collect(), by_key: HashMap::new(), list_site };
        (0..index.places.len()).for_each(|at| index.make_findable(at));
        index
    }

    /// Indexes the place at this position as it is now.
    pub fn make_findable(&mut self, at: usize) {
        for key in keys(&self.places[at].values).into_iter().flatten() {
            let positions = self.by_key.entry(key).or_default();
            if let Err(gap) = positions.binary_search(&at) {
                positions.insert(gap, at);
            }
        }
    }

    fn under(&self, key: Option<&String>) -> &[usize] {
        key.and_then(|key| self.by_key.get(key)).map_or(&[], Vec::as_slice)
    }

    /// The place that `new` surely is. `circumstances` gives `None` for a place that it must not be matched with.
    pub fn find_same(&self, new: &Place, circumstances: &dyn Fn(usize) -> Option<Circumstances>) -> Option<usize> {
        if self.by_key.is_empty() {
            return None;
        }
        let [exact, named, numbered, starting] = keys(&new.values).map(|key| self.under(key.as_ref()));
        // The last card of a screenshot may lack both a number and the end of its name.
        let is_rest_of = |&at: &usize| is_cut_from(&self.places[at], new) || is_cut_from(new, &self.places[at]);
        let completions: Vec<usize> = starting.iter().copied().take(MAX_COMPARISONS).filter(is_rest_of).collect();
        let by_name = if named.is_empty() && starting.len() <= MAX_COMPARISONS { &completions } else { named };
        let allowed = [exact, by_name, numbered]
            .into_iter()
            .flat_map(|group| group.iter().filter_map(|&at| Some((at, circumstances(at)?))).take(MAX_COMPARISONS));
        allowed
            .into_iter()
            .find(|&(at, how)| self.is_same(&self.places[at], new, how, by_name == [at]))
            .map(|(at, _)| at)
    }

    /// The one place that `new` probably is, read at another time. The user is told of these, and can keep both.
    pub fn find_likely(&self, new: &Place, is_free: &dyn Fn(usize) -> bool) -> Option<usize> {
        let named = self.under(Some(&new.values.name_key)).iter().copied().filter(|&at| is_free(at));
        let mut likely = named.take(MAX_COMPARISONS).filter(|&at| {
            let old = &self.places[at];
            old.values.rating.is_some()
                && new.values.rating.is_some()
                && self.other_site(old, new).is_none()
                && address::compare(old.entry(), new.entry()) != Location::Different
                && numbers_are_near(&old.values, &new.values)
                && is_as_far(old.values.away, new.values.away, LATER_INPUT_RATIO)
                && (!has_same_numbers(old, new) || hours_agree(old.entry().hours, new.entry().hours))
        });
        likely.next().filter(|_| likely.next().is_none())
    }

    /// The site of `new`, if that is not the site of `old`.
    pub fn other_site(&self, old: &Place, new: &Place) -> Option<Site> {
        let [old_site, new_site] = [old, new].map(|place| place.entry().site.unwrap_or(self.list_site));
        // A rating that does not name its site is the list's, unless its numbers show it to be the other one's.
        let is_same_rating = match (old.entry().site, new.entry().site) {
            (None, Some(_)) => has_same_numbers(old, new),
            (Some(_), None) => numbers_are_near(&old.values, &new.values),
            _ => false,
        };
        (old_site != new_site && !is_same_rating).then_some(new_site)
    }

    /// `is_only_by_name` says that no place but `old` goes by the name of `new`.
    fn is_same(&self, old: &Place, new: &Place, how: Circumstances, is_only_by_name: bool) -> bool {
        let (a, b) = (&old.values, &new.values);
        let has_same_name = !a.name_key.is_empty() && a.name_key == b.name_key;
        let has_same_numbers = has_same_numbers(old, new);
        let names_agree = has_same_name || is_only_by_name || (has_same_numbers && may_be_one_name(old, new, how));
        if !names_agree {
            return false;
        }
        let lacks_number = |values: &Values| values.stars.is_none() || values.reviews.is_none();
        match address::compare(old.entry(), new.entry()) {
            Location::Different => false,
            Location::Same if has_same_name => true,
            _ if self.other_site(old, new).is_some() => is_only_by_name,
            _ if lacks_number(a) || lacks_number(b) => is_only_by_name && numbers_are_near(a, b),
            _ => {
                let facts_agree =
                    is_as_far(a.away, b.away, SAME_INPUT_RATIO) && hours_agree(old.entry().hours, new.entry().hours);
                has_same_numbers && (has_telling_count(a) || facts_agree)
            }
        }
    }
}

pub(super) fn has_same_numbers(a: &Place, b: &Place) -> bool {
    let (a, b) = (&a.values, &b.values);
    a.stars.is_some() && a.reviews.is_some() && (a.stars, a.reviews) == (b.stars, b.reviews)
}

fn is_cut_from(short: &Place, long: &Place) -> bool {
    names::is_cut_off(short.entry().name()) && long.values.name_key.starts_with(&short.values.name_key)
}

fn has_telling_count(values: &Values) -> bool {
    values.reviews.is_some_and(|count| count >= TELLING_COUNT && rounding(count) == 0)
}

/// For two places with the same numbers whose names are not equal: true if one is missing, cut or misread.
fn may_be_one_name(a: &Place, b: &Place, how: Circumstances) -> bool {
    let (short, long) = if a.values.name_key.len() <= b.values.name_key.len() { (a, b) } else { (b, a) };
    let (short_key, long_key) = (short.values.name_key.as_str(), long.values.name_key.as_str());
    if short_key.is_empty() {
        // Two bare ratings in one text were written as two places.
        return !long_key.is_empty() || how.is_from_picture || !how.is_same_input;
    }
    let is_marked_cut = names::is_cut(short.entry().name()) && long_key.contains(short_key);
    let is_unmarked_cut = || {
        let rest = long_key.strip_prefix(short_key).or(long_key.strip_suffix(short_key));
        short_key.len() >= SHORTEST_CUT
            && rest.is_some_and(|rest| !rest.contains(char::is_numeric))
            && has_telling_count(&a.values)
    };
    is_marked_cut || is_unmarked_cut() || (how.is_from_picture && is_misread(short_key, long_key))
}

/// True if two names are a letter or two apart, and have the same digits.
pub fn is_misread(a: &str, b: &str) -> bool {
    let digits = |name: &str| name.chars().filter(|c| c.is_numeric()).collect::<String>();
    let [a_letters, b_letters] = [a, b].map(|name| name.chars().collect::<Vec<char>>());
    a_letters.len().max(b_letters.len()) >= SHORTEST_MISREAD
        && digits(a) == digits(b)
        && is_within_edits(&a_letters, &b_letters, MISREAD_LETTERS)
}

fn is_within_edits(a: &[char], b: &[char], edits: usize) -> bool {
    let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    match (&a[common..], &b[common..]) {
        (rest, []) | ([], rest) => rest.len() <= edits,
        (a, b) => {
            edits > 0 && [(1, 1), (1, 0), (0, 1)].iter().any(|&(i, j)| is_within_edits(&a[i..], &b[j..], edits - 1))
        }
    }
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

/// True unless a time or distance that both have differs by more than `ratio`.
fn is_as_far(a: Away, b: Away, ratio: f64) -> bool {
    let kilometres = |away: Away| away.distance.map(|distance| distance.value());
    [a.minutes.zip(b.minutes), kilometres(a).zip(kilometres(b))]
        .into_iter()
        .flatten()
        .all(|(a, b)| a.max(b) <= ratio * a.min(b))
}

/// Sightings an hour or more apart cannot contradict each other.
fn hours_agree(a: Hours, b: Hours) -> bool {
    let are_far_apart = a.seen.zip(b.seen).is_some_and(|(a, b)| a.minutes_after(b).abs() >= HOUR);
    let times_agree =
        [a.opens.zip(b.opens), a.closes.zip(b.closes)].into_iter().flatten().all(|(a, b)| a.time == b.time);
    are_far_apart || a.status == Status::Unknown || b.status == Status::Unknown || (a.status == b.status && times_agree)
}
