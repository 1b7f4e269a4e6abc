//! Makes one card of several sightings of it.

use std::cmp::Reverse;

use super::sighting::{CardSighting, ENOUGH, Tally};
use crate::list::entry::{Entry, Field};
use crate::list::hours::{Hours, Status};
use crate::list::names;
use crate::picture::card::Card;
use crate::picture::name::Name;
use crate::picture::rating::Number;
use crate::picture::spelling::is_part_of;

const DETAILS: [Field; 6] = [Field::Minutes, Field::Detour, Field::Distance, Field::Price, Field::Kind, Field::Address];

/// The sightings of one card, and what they come to.
pub struct Votes {
    /// In order of time, and never empty.
    pub sightings: Vec<CardSighting>,
    /// The leading value of each field, confirmed or not.
    pub likeliest: Card,
}

impl Votes {
    pub fn new(sighting: CardSighting) -> Self {
        Self { likeliest: sighting.card.clone(), sightings: vec![sighting] }
    }

    pub fn add(&mut self, sightings: impl IntoIterator<Item = CardSighting>) {
        self.sightings.extend(sightings);
        self.sightings.sort_by(|a, b| a.view.time.total_cmp(&b.view.time));
        let sightings = &self.sightings[..];
        let mut details = Entry {
            site: Tally::of(sightings, |card| card.details.site).leader().copied(),
            is_ad: sightings.iter().any(|sighting| sighting.card.details.is_ad),
            hours: hours(sightings),
            ..Entry::default()
        };
        // A misreading loses letters, and gains spaces and accents.
        let fullness = |text: &&str| (names::key(text).len(), Reverse(text.len()));
        for field in DETAILS {
            details.set(field, self.detail(field).leader_by(fullness).copied().unwrap_or_default());
        }
        self.likeliest = Card {
            name: name(sightings),
            stars: self.number(|card| card.stars, Tally::leader),
            count: self.number(|card| card.count, Tally::leader),
            details,
            ..self.likeliest.clone()
        };
    }

    /// The likeliest card, with any number withheld that is not confirmed.
    pub fn confirmed(&self) -> Card {
        let mut card = self.likeliest.clone();
        card.stars = self.number(|card| card.stars, Tally::confirmed);
        card.count = self.number(|card| card.count, Tally::confirmed);
        // A smudged time can pass for a distance, so one that most readings lack is not believed.
        let readings = self.detail(Field::Kind).weight_where(|_| true);
        for field in [Field::Minutes, Field::Detour, Field::Distance] {
            let support = self.detail(field).weight_where(|text| *text == card.details.get(field));
            if support < ENOUGH && 2 * support < readings {
                card.details.set(field, "");
            }
        }
        card
    }

    fn number<T: Copy + PartialEq>(
        &self,
        of: fn(&Card) -> Number<T>,
        choose: fn(&Tally<T>) -> Option<&T>,
    ) -> Number<T> {
        match choose(&Tally::of(&self.sightings, |card| of(card).sure())) {
            Some(&value) => Number::Sure(value),
            None if self.sightings.iter().all(|sighting| of(&sighting.card) == Number::Absent) => Number::Absent,
            None => Number::Doubtful,
        }
    }

    fn detail(&self, field: Field) -> Tally<&str> {
        Tally::of(&self.sightings, |card| Some(card.details.get(field)).filter(|text| !text.is_empty()))
    }

    pub fn is_confirmed(&self, field: Field) -> bool {
        match field {
            Field::Stars => self.number(|card| card.stars, Tally::confirmed).sure().is_some(),
            Field::Reviews => self.number(|card| card.count, Tally::confirmed).sure().is_some(),
            Field::Name => names_in(&self.sightings).weight_where(|name| *name == self.likeliest.name.text()) >= ENOUGH,
            detail => self.detail(detail).confirmed().is_some(),
        }
    }
}

fn names_in(sightings: &[CardSighting]) -> Tally<&str> {
    Tally::of(sightings, |card| Some(card.name.text()).filter(|text| !text.is_empty()))
}

/// The commonest status, with the fullest times that were seen beside it.
fn hours(sightings: &[CardSighting]) -> Hours {
    let statuses =
        Tally::of(sightings, |card| Some(card.details.hours.status).filter(|&status| status != Status::Unknown));
    let times = |hours: &Hours| usize::from(hours.opens.is_some()) + usize::from(hours.closes.is_some());
    let agreeing = |card: &Card| Some(card.details.hours).filter(|hours| Some(&hours.status) == statuses.leader());
    let most_times = sightings.iter().filter_map(|sighting| agreeing(&sighting.card)).map(|hours| times(&hours)).max();
    let fullest = Tally::of(sightings, |card| agreeing(card).filter(|hours| Some(times(hours)) == most_times));
    fullest.leader().copied().unwrap_or_default()
}

/// A whole name beats a cut one. A header or a button can cut a name and leave no sign, so part of a name is also a
/// vote for all of it.
fn name(sightings: &[CardSighting]) -> Name {
    let texts = names_in(sightings);
    let unreadable = Tally::of(sightings, |card| matches!(card.name, Name::Unreadable(_)).then_some(()));
    let unreadable = unreadable.weight_where(|()| true);
    let merit = |name: &&Name| {
        let key = names::key(name.text());
        let support = texts.weight_where(|text| is_part_of(&names::key(text), &key));
        let exact = texts.weight_where(|text| *text == name.text());
        match name {
            // One glimpse of letters, in a name that is otherwise unreadable, is a misreading.
            Name::Whole(text) if exact >= ENOUGH || 3 * support >= unreadable => (3, support, exact, text.len()),
            Name::Cut(text) if support > unreadable => (2, support, exact, text.len()),
            Name::Unreadable(_) => (1, 0, 0, 0),
            _ => (0, 0, 0, 0),
        }
    };
    sightings.iter().map(|sighting| &sighting.card.name).max_by_key(merit).cloned().unwrap_or_default()
}
