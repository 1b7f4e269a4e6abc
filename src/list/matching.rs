//! Telling whether two entries are one restaurant.

use std::collections::HashMap;
use std::rc::Rc;

use super::entry::{Entry, Field, Values};
use super::field;
use super::names;
use super::place::Place;
use super::rating::Site;

/// Maps' rounding step: a few new reviews can move the stars by one.
const STARS_SLACK: f64 = 0.101;
/// "A few new reviews" is this many, or this share of a larger count.
const FEW_REVIEWS: f64 = 5.0;
const FEW_REVIEWS_SHARE: f64 = 0.03;
/// About 200 metres. Two apps put one restaurant's pin closer than that.
const PIN_SLACK_DEGREES: f64 = 0.002;
/// A name that stops short with no ellipsis must keep this many letters, and have this many reviews to vouch for it.
const UNMARKED_CUT_LETTERS: usize = 6;
const UNMARKED_CUT_REVIEWS: u32 = 30;
/// A name that is cut off before this many letters could be anything.
const SHORTEST_CUT: usize = 3;
/// The most places compared with each newcomer, so that thousands of branches of one chain stay quick.
const MAX_COMPARISONS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Same(usize),
    /// The same restaurant, rated by another site.
    OtherSite(usize),
}

/// Places, indexed by name and by numbers.
#[derive(Default)]
pub struct Known {
    pub places: Vec<Rc<Place>>,
    by_key: HashMap<String, Vec<usize>>,
    list_site: Site,
}

/// The first letters of a name, under which a cut-off one is found.
fn opening(values: &Values) -> String {
    values.name_key.chars().take(SHORTEST_CUT).chain(['…']).collect()
}

fn numbers(values: &Values) -> Option<String> {
    Some(format!("{} {}", values.stars?.millionths(), values.reviews?))
}

impl Known {
    pub fn new(list_site: Site) -> Self {
        Self { list_site, ..Self::default() }
    }

    pub fn push(&mut self, place: Rc<Place>) {
        self.places.push(place.clone());
        self.replace(self.places.len() - 1, place);
    }

    pub fn replace(&mut self, index: usize, place: Rc<Place>) {
        let Values { name_key, .. } = &place.values;
        let numbers = numbers(&place.values);
        let whole = numbers.as_ref().map(|numbers| format!("{name_key} {numbers}"));
        let cut_off = names::is_cut_off(place.entry().name()).then(|| opening(&place.values) + "…");
        for key in [Some(name_key.clone()), Some(opening(&place.values)), numbers, whole, cut_off].into_iter().flatten()
        {
            let indices = self.by_key.entry(key).or_default();
            if indices.last() != Some(&index) {
                indices.push(index);
            }
        }
        self.places[index] = place;
    }

    fn under(&self, key: Option<String>) -> &[usize] {
        key.and_then(|key| self.by_key.get(&key)).map_or(&[], Vec::as_slice)
    }

    /// The place that `new` is, among those that `is_free` allows. The likeliest are tried first.
    pub fn find(&self, new: &Place, is_free: &dyn Fn(usize) -> bool) -> Option<Match> {
        let values = &new.values;
        let name = Some(values.name_key.clone()).filter(|key| !key.is_empty());
        let whole = numbers(values).map(|numbers| format!("{} {numbers}", values.name_key));
        let longer = names::is_cut_off(new.entry().name()).then(|| opening(values));
        let groups = [whole, name.clone(), numbers(values), Some(opening(values) + "…"), longer];
        let mut candidates = groups
            .into_iter()
            .flat_map(|key| self.under(key).iter().copied().filter(|&index| is_free(index)).take(MAX_COMPARISONS));
        if let Some(index) = candidates.find(|&index| self.is_same(&self.places[index], new)) {
            return Some(Match::Same(index));
        }
        // Across sites the numbers differ, so the name must be enough.
        let named = self.under(name);
        let old = &self.places[*named.first()?];
        let is_only = named.iter().all(|&index| index == named[0]) && old.values.name_key == values.name_key;
        (is_only && is_free(named[0]) && self.site(old) != self.site(new) && !pins_differ(old.entry(), new.entry()))
            .then_some(Match::OtherSite(named[0]))
    }

    fn site(&self, place: &Place) -> Site {
        place.entry().site.unwrap_or(self.list_site)
    }

    fn is_same(&self, old: &Place, new: &Place) -> bool {
        let (a, b) = (&old.values, &new.values);
        let is_rated = |values: &Values| values.stars.is_some() || values.reviews.is_some();
        let has_same_numbers = a.stars.is_some() && a.reviews.is_some() && (a.stars, a.reviews) == (b.stars, b.reviews);
        // A rating that does not say its site is the list's, unless its very numbers are the other's.
        let sites_differ = match (old.entry().site, new.entry().site) {
            (Some(old), Some(new)) => old != new,
            (None, Some(new)) => new != self.list_site && !has_same_numbers,
            (_, None) => false,
        };
        if (sites_differ && is_rated(a) && is_rated(b)) || is_elsewhere(old.entry(), new.entry()) {
            return false;
        }
        if a.name_key.is_empty() || b.name_key.is_empty() {
            return has_same_numbers;
        }
        let (short, long) = if a.name_key.len() <= b.name_key.len() { (old, new) } else { (new, old) };
        let Some(rest) = long.values.name_key.strip_prefix(&short.values.name_key) else { return false };
        let is_cut_unmarked = has_same_numbers
            && a.reviews >= Some(UNMARKED_CUT_REVIEWS)
            && short.values.name_key.len() >= UNMARKED_CUT_LETTERS
            && rest.starts_with(char::is_alphabetic);
        (rest.is_empty() || names::is_cut_off(short.entry().name()) || is_cut_unmarked) && numbers_agree(a, b)
    }
}

fn numbers_agree(a: &Values, b: &Values) -> bool {
    let stars_agree = a.stars.zip(b.stars).is_none_or(|(a, b)| (a.value() - b.value()).abs() < STARS_SLACK);
    let reviews_agree = a.reviews.zip(b.reviews).is_none_or(|(a, b)| {
        let few = FEW_REVIEWS.max(FEW_REVIEWS_SHARE * f64::from(a.max(b)));
        f64::from(a.abs_diff(b)) <= few + f64::from(rounding(a).max(rounding(b)))
    });
    stars_agree && reviews_agree
}

/// How far the true count may be from one that could have been written as `1.3K` or `12K`.
pub fn rounding(reviews: u32) -> u32 {
    let step = 10_u32.pow(reviews.max(10).ilog10() - 1);
    if reviews >= 1000 && reviews.is_multiple_of(step) { step / 2 } else { 0 }
}

fn is_elsewhere(a: &Entry, b: &Entry) -> bool {
    let (first, second) = (a.get(Field::Address), b.get(Field::Address));
    // Streets are abbreviated and cut off, so only the house number and the start of the street are compared.
    let start = |address| names::key(address).chars().take(6).collect::<String>();
    let addresses_differ = !first.is_empty() && !second.is_empty() && {
        let (first, second) = (start(first), start(second));
        !first.starts_with(&second) && !second.starts_with(&first)
    };
    addresses_differ || pins_differ(a, b)
}

fn pins_differ(a: &Entry, b: &Entry) -> bool {
    let degrees = |text: &str| match text.strip_prefix('-') {
        Some(size) => field::decimal(size).map(|size| -size),
        None => field::decimal(text),
    };
    let pin = |entry| Entry::get(entry, Field::Pin).split(',').filter_map(degrees);
    pin(a).zip(pin(b)).any(|(a, b)| (a - b).abs() > PIN_SLACK_DEGREES)
}
