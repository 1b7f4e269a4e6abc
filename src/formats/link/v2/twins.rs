//! Version 2 recorded no matches: it showed as one row the records of different authors that passed the rules below.
//! Those rules are part of its format, so they stay as they were when `list::matching` changes.

use std::collections::HashMap;

use crate::list::entry::{Entry, Field};
use crate::list::place::{Place, PlaceId};
use crate::list::rating::{Site, rounding};
use crate::list::{List, address, names};

/// Version 2 looked at no more rows than this for each record.
const MAX_COMPARISONS: usize = 200;

/// Records as one restaurant whatever version 2 showed as one row.
pub fn record(list: &mut List) {
    let places: Vec<_> = list.live().cloned().collect();
    if places.iter().all(|place| place.id.nonce == places[0].id.nonce) {
        return;
    }
    // Each row's first record, and the authors of all of its records.
    let mut rows: Vec<(&Place, Vec<u32>)> = Vec::new();
    let mut by_key: HashMap<String, Vec<usize>> = HashMap::new();
    let mut twins: Vec<(PlaceId, PlaceId)> = Vec::new();
    let site = list.settings.site;
    for new in &places {
        let numbers = new.values.stars.zip(new.values.reviews).map(|(stars, reviews)| format!(" {stars} {reviews}"));
        let name = Some(new.values.name_key.clone()).filter(|key| !key.is_empty());
        let opening = new.values.name_key.chars().take(3).chain(['…']).collect();
        let keys =
            [name.clone().zip(numbers.as_ref()).map(|(name, numbers)| name + numbers), name, numbers, Some(opening)];
        let groups =
            keys.each_ref().map(|key| key.as_ref().and_then(|key| by_key.get(key)).map_or(&[][..], Vec::as_slice));
        let (named, is_free) = (groups[1], |&at: &usize| !rows[at].1.contains(&new.id.nonce));
        let candidates =
            groups.into_iter().flat_map(|group| group.iter().copied().filter(is_free).take(MAX_COMPARISONS));
        let same = { candidates }.find(|&at| is_same(rows[at].0, new, site));
        let on_other_site = named.first().copied().filter(is_free).filter(|&at| {
            let [old, new] = [rows[at].0.entry(), new.entry()];
            named.len() == 1 && old.site.unwrap_or(site) != new.site.unwrap_or(site) && !pins_differ(old, new)
        });
        match same.or(on_other_site) {
            Some(at) => {
                rows[at].1.push(new.id.nonce);
                twins.push((new.id, rows[at].0.id));
            }
            None => {
                keys.into_iter().flatten().for_each(|key| by_key.entry(key).or_default().push(rows.len()));
                rows.push((new, vec![new.id.nonce]));
            }
        }
    }
    for (twin, first) in twins {
        list.join(first, twin);
    }
}

fn has_same_numbers(a: &Place, b: &Place) -> bool {
    let (a, b) = (&a.values, &b.values);
    a.stars.is_some() && a.reviews.is_some() && (a.stars, a.reviews) == (b.stars, b.reviews)
}

fn is_same(old: &Place, new: &Place, list_site: Site) -> bool {
    let is_rated = |place: &Place| place.values.stars.is_some() || place.values.reviews.is_some();
    let sites_differ = match (old.entry().site, new.entry().site) {
        (Some(old), Some(new)) => old != new,
        (None, Some(site)) => site != list_site && !has_same_numbers(old, new),
        (_, None) => false,
    };
    let is_elsewhere = addresses_differ(old.entry(), new.entry()) || pins_differ(old.entry(), new.entry());
    let are_rated_apart = sites_differ && is_rated(old) && is_rated(new);
    names_and_numbers_agree(old, new) && !is_elsewhere && !are_rated_apart
}

fn names_and_numbers_agree(a: &Place, b: &Place) -> bool {
    let (short, long) = if a.values.name_key.len() <= b.values.name_key.len() { (a, b) } else { (b, a) };
    let (short_key, is_exact) = (&short.values.name_key, has_same_numbers(a, b));
    let Some(rest) = long.values.name_key.strip_prefix(short_key) else { return false };
    if short_key.is_empty() {
        return is_exact;
    }
    let (a, b) = (&a.values, &b.values);
    let is_cut_unmarked =
        is_exact && a.reviews >= Some(30) && short_key.len() >= 6 && rest.starts_with(char::is_alphabetic);
    let stars_agree = a.stars.zip(b.stars).is_none_or(|(a, b)| (a.value() - b.value()).abs() < 0.101);
    let reviews_agree = a.reviews.zip(b.reviews).is_none_or(|(a, b)| {
        f64::from(a.abs_diff(b)) <= (0.03 * f64::from(a.max(b))).max(5.0) + f64::from(rounding(a).max(rounding(b)))
    });
    (rest.is_empty() || names::is_cut_off(short.entry().name()) || is_cut_unmarked) && stars_agree && reviews_agree
}

fn addresses_differ(a: &Entry, b: &Entry) -> bool {
    let [a, b] = [a, b].map(|entry| names::key(entry.get(Field::Address)));
    a.chars().zip(b.chars()).take(6).any(|(a, b)| a != b)
}

fn pins_differ(a: &Entry, b: &Entry) -> bool {
    address::pin(a).zip(address::pin(b)).is_some_and(|(a, b)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 0.002)
}
