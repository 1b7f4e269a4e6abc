//! Makes one card of several readings of it.

use crate::list::entry::{Entry, Field};
use crate::list::hours::{Hours, Status};
use crate::list::names;
use crate::picture::card::Card;
use crate::picture::name::Name;
use crate::picture::rating::Number;
use crate::picture::spelling::is_part_of;

const DETAILS: [Field; 5] = [Field::Minutes, Field::Distance, Field::Price, Field::Kind, Field::Address];

/// `readings` must not be empty. The card's position is that of the last.
pub fn agreed(readings: &[Card]) -> Card {
    let details = || readings.iter().map(|card| &card.details);
    let mut entry = Entry {
        site: commonest(details().filter_map(|entry| entry.site), |_| 0),
        is_ad: details().any(|entry| entry.is_ad),
        hours: hours(details().map(|entry| entry.hours)),
        ..Entry::default()
    };
    for field in DETAILS {
        let texts = details().map(|entry| entry.get(field)).filter(|text| !text.is_empty());
        entry.set(field, commonest(texts, |text| text.len()).unwrap_or_default().to_owned());
    }
    Card {
        name: name(readings),
        stars: number(readings.iter().map(|card| card.stars)),
        count: number(readings.iter().map(|card| card.count)),
        details: entry,
        ..readings[readings.len() - 1].clone()
    }
}

/// The value with the most votes, and of several such the one with the greatest `merit`.
fn commonest<T: PartialEq>(votes: impl Iterator<Item = T> + Clone, merit: impl Fn(&T) -> usize) -> Option<T> {
    votes.clone().max_by_key(|value| (votes.clone().filter(|other| other == value).count(), merit(value)))
}

/// A number needs more than half of the votes of the readings that were sure.
fn number<T: Copy + PartialEq>(readings: impl Iterator<Item = Number<T>> + Clone) -> Number<T> {
    let sure = readings.clone().filter_map(Number::sure);
    let has_majority = |value: &T| 2 * sure.clone().filter(|other| other == value).count() > sure.clone().count();
    match sure.clone().find(has_majority) {
        Some(value) => Number::Sure(value),
        None if readings.clone().all(|number| number == Number::Absent) => Number::Absent,
        None => Number::Doubtful,
    }
}

fn hours(readings: impl Iterator<Item = Hours> + Clone) -> Hours {
    let times = |hours: &Hours| usize::from(hours.opens.is_some()) + usize::from(hours.closes.is_some());
    let status =
        commonest(readings.clone().map(|hours| hours.status).filter(|&status| status != Status::Unknown), |_| 0);
    let agreeing = readings.filter(move |hours| Some(hours.status) == status);
    let most_times = agreeing.clone().map(|hours| times(&hours)).max();
    commonest(agreeing.filter(move |hours| Some(times(hours)) == most_times), |_| 0).unwrap_or_default()
}

/// A whole name beats a cut one. A header or a button can cut a name and leave no sign, so part of a name is also a
/// vote for all of it.
fn name(readings: &[Card]) -> Name {
    let all = || readings.iter().map(|card| &card.name);
    let unreadable = all().filter(|name| matches!(name, Name::Unreadable(_))).count();
    let support = |name: &Name| {
        let key = names::key(name.text());
        all().filter(|other| !other.text().is_empty() && is_part_of(&names::key(other.text()), &key)).count()
    };
    let merit = |name: &&Name| match name {
        // One reading in Latin letters, among several in another script, is a misreading.
        Name::Whole(text) if 2 * support(name) >= unreadable => {
            (3, support(name), all().filter(|other| other == name).count(), text.len())
        }
        Name::Cut(text) if support(name) > unreadable => (2, support(name), 0, text.len()),
        Name::Unreadable(_) => (1, 0, 0, 0),
        _ => (0, 0, 0, 0),
    };
    all().max_by_key(merit).cloned().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_needs_a_majority_of_the_sure_readings() {
        use Number::{Absent, Doubtful, Sure};
        assert_eq!(number([Sure(354), Doubtful, Sure(364), Sure(354)].into_iter()), Sure(354));
        assert_eq!(number([Doubtful, Sure(354), Absent].into_iter()), Sure(354));
        assert_eq!(number([Sure(354), Sure(364)].into_iter()), Doubtful);
        assert_eq!(number::<u32>([Absent, Absent].into_iter()), Absent);
    }
}
