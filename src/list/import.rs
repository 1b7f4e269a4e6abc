//! Adding places that were read to a list. One that is there already is updated, never added again.

use super::List;
use super::entry::{Entry, Field};
use super::hours::Status;
use super::limits::{Limit, MAX_PLACES};
pub use super::matching::rounding;
use super::matching::{Known, Match};
use super::names;
use super::place::{Place, PlaceId, Record};
use super::rating::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Added,
    Updated,
    Unchanged,
}

impl List {
    /// Returns where each entry went. The rows of a table are never merged with each other.
    pub fn import(&mut self, entries: Vec<Entry>, is_table: bool, author: u32) -> Result<Vec<(PlaceId, Fate)>, Limit> {
        let site = self.settings.site;
        let mut known = Known::new(site);
        self.live().for_each(|place| known.push(place.clone()));
        let listed = known.places.len();
        let mut is_taken = vec![false; listed];
        let mut indices = Vec::new();
        for entry in entries {
            let new = Place::new(PlaceId::default(), Record::of(entry));
            let is_free = |index: usize| !is_taken[index] || (!is_table && may_repeat(&known.places[index], &new));
            let index = match known.find(&new, &is_free) {
                Some(found @ (Match::Same(index) | Match::OtherSite(index))) => {
                    let old = &known.places[index];
                    let entry = updated(old, &new, (found != Match::Same(index)).then_some(site));
                    known.replace(index, Place::new(old.id, Record::of(entry)));
                    index
                }
                None if known.places.len() >= MAX_PLACES => return Err(Limit::Places),
                None => {
                    known.push(new);
                    is_taken.push(false);
                    known.places.len() - 1
                }
            };
            is_taken[index] = true;
            indices.push(index);
        }

        let (old, new) = known.places.split_at(listed);
        let first = self.add(new.iter().map(|place| place.entry().clone()).collect(), author)?;
        let fate = |index: usize| match old.get(index) {
            None => (PlaceId { number: first.number + (index - listed) as u32, ..first }, Fate::Added),
            Some(place) => {
                let before = self.clock;
                self.edit(place.id, |record| record.entry = place.entry().clone());
                (place.id, if self.clock == before { Fate::Unchanged } else { Fate::Updated })
            }
        };
        Ok(indices.into_iter().map(fate).collect())
    }
}

/// Within one text no new reviews arrive, so a repeat has the same count. Two nameless ratings are two places.
fn may_repeat(first: &Place, again: &Place) -> bool {
    let (a, b) = (&first.values, &again.values);
    let has_same_count = a.reviews.zip(b.reviews).is_none_or(|(a, b)| a.abs_diff(b) <= rounding(a).max(rounding(b)));
    (has_same_count || first.entry().site != again.entry().site) && !(a.name_key.is_empty() && b.name_key.is_empty())
}

/// `old` with what `new` adds. `list_site` is given when `new` is another site's rating of it.
pub(super) fn updated(old: &Place, new: &Place, list_site: Option<Site>) -> Entry {
    let (mut entry, fresh) = (old.entry().clone(), new.entry());
    let is_fuller = new.values.name_key.len() > old.values.name_key.len()
        || (names::is_cut_off(entry.name()) && new.values.name_key == old.values.name_key);
    if is_fuller {
        entry.set(Field::Name, fresh.name().to_owned());
    }
    for field in [Field::Minutes, Field::Distance, Field::Pin, Field::Price, Field::Kind, Field::Address] {
        // How far away it is changes on the road. The rest does not, and a second reading may be cut off.
        let is_wanted = matches!(field, Field::Minutes | Field::Distance) || entry.get(field).is_empty();
        if is_wanted && !fresh.get(field).is_empty() && fresh.plain(field) != entry.plain(field) {
            entry.set(field, fresh.get(field).to_owned());
        }
    }
    if fresh.hours.status != Status::Unknown {
        entry.hours.status = fresh.hours.status;
    }
    entry.ruled_out |= fresh.ruled_out;
    match list_site {
        Some(list_site) if old.values.rating.is_some() => {
            note_other_rating(&mut entry, new, fresh.site.unwrap_or(list_site));
        }
        Some(_) if new.values.rating.is_some() => entry.copy_rating(fresh),
        Some(_) => {}
        None => update_rating(&mut entry, old, new),
    }
    entry
}

fn update_rating(entry: &mut Entry, old: &Place, new: &Place) {
    let fresh = new.entry();
    // `1.2K` may be rounded down, and is no news beside `1,284`.
    let is_coarser = old
        .values
        .reviews
        .zip(new.values.reviews)
        .is_some_and(|(old, new)| rounding(new) > rounding(old) && old.abs_diff(new) < 2 * rounding(new));
    let is_less_sure = old.values.rating.is_some() && (new.values.rating.is_none() || fresh.guess > entry.guess);
    if !is_less_sure {
        for field in [Field::Stars, Field::Reviews] {
            let is_new = !fresh.get(field).is_empty() && fresh.plain(field) != entry.plain(field);
            if is_new && !(field == Field::Reviews && is_coarser) {
                entry.set(field, fresh.get(field).to_owned());
            }
        }
        if new.values.stars.is_some() {
            entry.guess = fresh.guess;
        }
    }
    if new.values.stars.is_some() {
        entry.site = entry.site.or(fresh.site);
    }
    if fresh.star_counts().is_some() {
        Field::STAR_COUNTS.into_iter().for_each(|field| entry.set(field, fresh.get(field).to_owned()));
    }
}

fn note_other_rating(entry: &mut Entry, new: &Place, site: Site) {
    let Some(stars) = new.values.stars else { return };
    let reviews = new.values.reviews.map(|reviews| format!(" ({reviews})")).unwrap_or_default();
    let fresh = format!("{} {stars}{reviews}", site.name());
    let earlier = entry.get(Field::OtherRatings);
    let of_site = |other: Site| {
        if other == site {
            Some(fresh.as_str())
        } else {
            earlier.split(", ").find(|text| text.starts_with(other.name()))
        }
    };
    let all: Vec<&str> = Site::ALL.into_iter().filter_map(of_site).collect();
    entry.set(Field::OtherRatings, all.join(", "));
}
