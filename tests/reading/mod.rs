//! Helpers for the tests of the reader.

// Each test program uses only some of these.
#![allow(dead_code)]

use forkcast::list::List;
use forkcast::list::entry::{Entry, Field};
use forkcast::list::import::{ImportOutcome, InputKind, InputPlaces};
use forkcast::read::{self, Outcome, Problem, Reading, Source};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn outcome_of(source: &Source, choices: &[usize]) -> Outcome {
    read::read(source, choices, |text| serde_json::from_str(text).ok())
}

pub fn outcome(text: &str) -> Outcome {
    outcome_of(&Source::Text(text.to_owned()), &[])
}

#[track_caller]
pub fn places(outcome: Outcome) -> Reading {
    match outcome {
        Outcome::Places(reading) => reading,
        other => panic!("no places: {other:?}"),
    }
}

#[track_caller]
pub fn reading(text: &str) -> Reading {
    places(outcome(text))
}

/// What the user is told of input that gave no place: the refusal, or the most telling leftover's problem.
pub fn cause(outcome: &Outcome) -> Option<Problem> {
    match outcome {
        Outcome::Refused(problem) => Some(*problem),
        Outcome::Places(reading) if reading.found.is_empty() => reading
            .leftovers
            .iter()
            .map(|leftover| leftover.problem)
            .min_by_key(|&problem| problem == Problem::NoRating),
        _ => None,
    }
}

/// `name|stars|reviews`.
pub fn brief(entry: &Entry) -> String {
    [Field::Name, Field::Stars, Field::Reviews].map(|field| entry.get(field)).join("|")
}

pub fn briefs(reading: &Reading) -> Vec<String> {
    reading.found.iter().map(|found| brief(&found.entry)).collect()
}

pub fn input(reading: Reading) -> InputPlaces {
    let kind = if reading.is_table { InputKind::Table } else { InputKind::Text };
    InputPlaces { entries: reading.found.into_iter().map(|found| found.entry).collect(), kind }
}

pub fn import(list: &mut List, reading: Reading) -> Vec<ImportOutcome> {
    list.import(vec![input(reading)], 1).into_iter().map(|(_, outcome)| outcome).collect()
}

/// One entry for each restaurant.
pub fn entries(list: &List) -> Vec<Entry> {
    list.rows().iter().map(|row| row.place.entry().clone()).collect()
}
