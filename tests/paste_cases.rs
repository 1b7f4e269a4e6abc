//! Every line of `fixtures/paste/*.jsonl` is a test; the README there gives the format.

mod common;

use std::fs;

use forkcast::list::entry::{Entry, Field};
use forkcast::list::field;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    id: String,
    input: String,
    expect: Option<Vec<Row>>,
    #[serde(default)]
    may_also: Vec<Row>,
}

#[derive(Debug, Deserialize)]
struct Row {
    name: Option<String>,
    rating: Option<f64>,
    count: Option<u32>,
    minutes: Option<f64>,
    km: Option<f64>,
    histogram: Option<[f64; 5]>,
    coordinates: Option<String>,
}

impl Row {
    fn matches(&self, entry: &Entry) -> bool {
        let away = entry.values().away;
        let km_matches = match (self.km, away.distance) {
            (Some(km), Some(distance)) => (km - distance.value()).abs() <= 0.01,
            (km, distance) => km.is_none() && distance.is_none(),
        };
        entry.get(Field::Name) == self.name.as_deref().unwrap_or_default()
            && field::stars(entry.get(Field::Stars)).map(|stars| stars.map(|stars| stars.value())) == Ok(self.rating)
            && field::reviews(entry.get(Field::Reviews)) == Ok(self.count)
            && entry.star_counts().map(|counts| counts.0) == self.histogram
            && away.minutes == self.minutes
            && self.coordinates.as_ref().is_none_or(|point| point == entry.get(Field::Pin))
            && km_matches
    }
}

fn failure(case: &Case, input: &str) -> Option<String> {
    let reading = common::read_places(input);
    let mut entries: Vec<&Entry> =
        reading.iter().flat_map(|reading| &reading.found).map(|found| &found.entry).collect();
    entries.retain(|entry| !case.may_also.iter().any(|row| row.matches(entry)));
    // An error is expected to leave no row, and the reader never returns nothing without a cause.
    let expected = case.expect.as_deref().unwrap_or_default();
    let passes =
        entries.len() == expected.len() && expected.iter().zip(&entries).all(|(row, entry)| row.matches(entry));
    let rows: Vec<String> = entries.iter().map(|entry| entry.texts.join("|")).collect();
    (!passes).then(|| format!("{}: {rows:?} {:?}", case.id, reading.as_ref().map(|reading| &reading.skipped)))
}

fn check_all(rewrite: fn(&str) -> String) {
    let mut cases: Vec<Case> = Vec::new();
    for file in ["kinds", "variants"] {
        let lines = fs::read_to_string(format!("tests/fixtures/paste/{file}.jsonl")).unwrap();
        cases.extend(lines.lines().map(|line| serde_json::from_str::<Case>(line).unwrap()));
    }
    assert!(cases.len() > 55);
    let failures: Vec<String> = cases.iter().filter_map(|case| failure(case, &rewrite(&case.input))).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn every_case_is_read_exactly() {
    check_all(str::to_owned);
}

#[test]
fn windows_line_endings_and_surrounding_blank_lines_change_nothing() {
    check_all(|input| {
        format!("\r\n{}\r\n\r\n", input.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\n', "\r\n"))
    });
}
