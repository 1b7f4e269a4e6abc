//! What a second reading of a restaurant changes in the first.

use super::entry::{Entry, Field};
use super::hours::{Hours, Status};
use super::names;
use super::place::Place;
use super::rating::{Site, rounding};
use super::time::Moment;

/// Two sightings this close together, in minutes, are one look at the maps app.
const SAME_LOOK: i32 = 15;

/// `old` with what `new` adds. `other_site` is given when `new` is another site's rating of it.
pub(super) fn updated(old: &Place, new: &Place, other_site: Option<Site>) -> Entry {
    let (mut entry, fresh) = (old.entry().clone(), new.entry());
    if has_fuller_name(new, old) {
        entry.set(Field::Name, fresh.name());
    }
    for field in [Field::Pin, Field::Price, Field::Kind, Field::Address, Field::Description] {
        // These do not change, and a second reading may be cut off.
        let is_wanted =
            entry.get(field).is_empty() || (names::is_cut(entry.get(field)) && !names::is_cut(fresh.get(field)));
        if is_wanted && !fresh.get(field).is_empty() {
            entry.set(field, fresh.get(field));
        }
    }
    update_drive(&mut entry, fresh);
    if is_news(fresh.hours, entry.hours) {
        entry.hours = fresh.hours;
    }
    entry.is_ad |= fresh.is_ad;
    match other_site {
        Some(site) if old.values.rating.is_some() => note_other_rating(&mut entry, new, site),
        Some(_) if new.values.rating.is_some() => entry.copy_rating(fresh),
        Some(_) => {}
        None => update_rating(&mut entry, old, new),
    }
    entry
}

/// A whole name is trusted over a cut one, and otherwise the longer.
pub(super) fn has_fuller_name(place: &Place, other: &Place) -> bool {
    let fullness = |place: &Place| {
        let length = place.values.name_key.len();
        (length > 0 && !names::is_cut(place.entry().name()), length)
    };
    fullness(place) > fullness(other)
}

/// A whole rating is trusted over a part of one, then one that is no guess, then an exact count over `1.3K`.
pub(super) fn has_surer_rating(place: &Place, other: &Place) -> bool {
    let sureness = |Place { values, record, .. }: &Place| {
        (
            values.rating.is_some(),
            record.entry.guess.is_none(),
            values.reviews.is_some_and(|count| rounding(count) == 0),
        )
    };
    sureness(place) > sureness(other)
}

fn are_one_look(a: Option<Moment>, b: Option<Moment>) -> bool {
    a.zip(b).is_none_or(|(a, b)| a.minutes_after(b).abs() < SAME_LOOK)
}

/// The sighting that is entered later counts, whatever its clock says, since the car may have changed time zones.
fn is_news(new: Hours, old: Hours) -> bool {
    // A card that is cut off may show the status without its times.
    let adds_nothing = new.status == old.status
        && (new.opens.is_none() || new.opens == old.opens)
        && (new.closes.is_none() || new.closes == old.closes);
    new.status != Status::Unknown && !(adds_nothing && are_one_look(new.seen, old.seen))
}

/// How far away a place is changes on the road.
fn update_drive(entry: &mut Entry, fresh: &Entry) {
    let is_new = |field| !fresh.get(field).is_empty() && fresh.plain(field) != entry.plain(field);
    let [has_new_minutes, has_new_distance, has_new_detour] =
        [Field::Minutes, Field::Distance, Field::Detour].map(is_new);
    if has_new_detour {
        entry.set(Field::Detour, fresh.get(Field::Detour));
    }
    let is_one_look = are_one_look(fresh.drive_seen, entry.drive_seen);
    if !fresh.has_drive() || (is_one_look && !has_new_minutes && !has_new_distance) {
        return;
    }
    for field in [Field::Minutes, Field::Distance] {
        // Minutes from an earlier look would overrule the distance that is seen now.
        if !fresh.get(field).is_empty() || (!is_one_look && (has_new_minutes || has_new_distance)) {
            entry.set(field, fresh.get(field));
        }
    }
    entry.drive_seen = fresh.drive_seen;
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
                entry.set(field, fresh.get(field));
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

pub(super) fn note_other_rating(entry: &mut Entry, new: &Place, site: Site) {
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
