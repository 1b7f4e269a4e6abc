//! Helpers that the test files share. Each file uses only some.
#![allow(dead_code)]

use forkcast::list::entry::{Entry, Field};
use forkcast::list::time::Moment;
use forkcast::list::{List, ListId};
use forkcast::scoring::answer::Answer;
use forkcast::scoring::results::Results;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// An entry from its fields, in order, with `|` between them.
pub fn entry(fields: &str) -> Entry {
    let mut entry = Entry::default();
    entry.texts.iter_mut().zip(fields.split('|')).for_each(|(text, field)| *text = field.into());
    entry
}

pub fn list_of(entries: Vec<Entry>) -> List {
    List::of(ListId([1, 2, 3, 4, 5, 6]), 0xdead_beef, entries)
}

pub fn list(rows: &[&str]) -> List {
    list_of(rows.iter().map(|row| entry(row)).collect())
}

pub fn answer(list: &List) -> Answer {
    Answer::new(list, Moment::parse("2027-01-04T12:00").unwrap(), None)
}

pub fn results_of(entries: Vec<Entry>) -> Results {
    answer(&list_of(entries)).results
}

pub fn results(rows: &[&str]) -> Results {
    answer(&list(rows)).results
}

pub fn names(list: &List) -> Vec<&str> {
    list.live().map(|place| place.entry().get(Field::Name)).collect()
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "found {found}, expected {expected} ± {tolerance}");
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default() }
}

/// Review counts spread over every order of magnitude that is allowed.
pub fn any_reviews() -> impl Strategy<Value = u32> {
    prop_oneof![1..4_u32, 1..1000_u32, (0.0..8.0).prop_map(|power| 10_f64.powf(power) as u32), Just(100_000_000)]
}

/// Rankable entries with different names, some with minutes and some with star counts.
pub fn any_entries(most: usize) -> impl Strategy<Value = Vec<Entry>> {
    let tenths = prop_oneof![10..=50_u32, 40..=50_u32, Just(10), Just(50)];
    let place = (tenths, any_reviews(), proptest::option::of(0..40_u32), any::<bool>());
    proptest::collection::vec(place, 1..=most).prop_map(|places| {
        let to_entry = |(index, (tenths, reviews, minutes, has_counts)): (usize, (u32, u32, Option<u32>, bool))| {
            let minutes = minutes.map(|minutes| minutes.to_string()).unwrap_or_default();
            let mut entry = entry(&format!("Place {index}|{tenths}|{reviews}|{minutes}"));
            if has_counts {
                let (star, above) =
                    (tenths as usize / 10 - 1, (u64::from(reviews) * u64::from(tenths % 10) / 10) as u32);
                entry.set(Field::STAR_COUNTS[(star + 1).min(4)], above.to_string());
                entry.set(Field::STAR_COUNTS[star], (reviews - above).to_string());
            }
            entry
        };
        places.into_iter().enumerate().map(to_entry).collect()
    })
}
