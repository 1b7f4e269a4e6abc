//! Every line of `fixtures/paste/*.jsonl` is a test; the README there gives the format.

mod reading;

use std::fs;

use forkcast::list::List;
use forkcast::list::entry::{Entry, Field};
use forkcast::list::field;
use forkcast::list::hours::{CardTime, NamedDay, Status};
use forkcast::read::Outcome;
use serde::Deserialize;

/// Each file, and how many cases it had when last counted.
const FILES: [(&str, usize); 6] =
    [("addresses", 9), ("answers", 107), ("kinds", 118), ("notes", 85), ("twins", 158), ("variants", 167)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    id: String,
    input: String,
    then: Option<String>,
    #[serde(default)]
    expect: Vec<Row>,
    #[serde(default)]
    may_also: Vec<Row>,
    #[serde(default)]
    leftovers: Vec<String>,
    problem: Option<String>,
    question: Option<String>,
    expect_error: Option<String>,
    #[serde(rename = "note")]
    _note: Option<String>,
    #[serde(rename = "safe")]
    _safe: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: Option<String>,
    rating: Option<f64>,
    count: Option<u32>,
    minutes: Option<f64>,
    detour: Option<f64>,
    km: Option<f64>,
    histogram: Option<[f64; 5]>,
    guess: Option<String>,
    status: Option<String>,
    price: Option<String>,
    kind: Option<String>,
    address: Option<String>,
    description: Option<String>,
    site: Option<String>,
    ad: Option<bool>,
    opens: Option<String>,
    closes: Option<String>,
    latitude: Option<f64>,
    longitude: Option<f64>,
}

impl Row {
    fn matches(&self, entry: &Entry) -> bool {
        let away = entry.values().away;
        let km_matches = match (self.km, away.distance) {
            (Some(km), Some(distance)) => (km - distance.value()).abs() <= 0.01,
            (km, distance) => km.is_none() && distance.is_none(),
        };
        let status = match entry.hours.status {
            Status::Unknown => "",
            Status::Open => "open",
            Status::ClosesSoon => "closes_soon",
            Status::Closed => "closed",
            Status::Gone => "gone",
        };
        let site = entry.site.map(|site| site.name().to_lowercase()).unwrap_or_default();
        let [opens, closes] = [entry.hours.opens, entry.hours.closes].map(|time| {
            let day = |time: CardTime| {
                time.day
                    .map(|day| match day {
                        NamedDay::Weekday(day) => format!(" {day:?}"),
                        NamedDay::Tomorrow => " Tomorrow".to_owned(),
                    })
                    .unwrap_or_default()
            };
            time.map(|time| time.time.to_text() + &day(time)).unwrap_or_default()
        });
        let facts = [
            (&self.opens, &*opens),
            (&self.closes, &closes),
            (&self.status, status),
            (&self.site, &site),
            (&self.price, entry.get(Field::Price)),
            (&self.description, entry.get(Field::Description)),
            (&self.kind, entry.get(Field::Kind)),
            (&self.address, entry.get(Field::Address)),
        ];
        let pin: Vec<f64> = entry.get(Field::Pin).split(',').filter_map(|degrees| degrees.parse().ok()).collect();
        entry.get(Field::Name) == self.name.as_deref().unwrap_or_default()
            && field::stars(entry.get(Field::Stars)).map(|stars| stars.map(|stars| stars.value())) == Ok(self.rating)
            && field::reviews(entry.get(Field::Reviews)) == Ok(self.count)
            && entry.star_counts().map(|counts| counts.0) == self.histogram
            && entry.guess.map(|guess| format!("{guess:?}")) == self.guess
            && away.minutes == self.minutes
            && field::minutes(entry.get(Field::Detour)) == Ok(self.detour)
            && km_matches
            && facts.iter().all(|(expected, read)| expected.as_deref().is_none_or(|expected| expected == *read))
            && self.ad.is_none_or(|is_ad| is_ad == entry.is_ad)
            && [self.latitude, self.longitude].iter().enumerate().all(|(axis, expected)| {
                expected.is_none_or(|expected| pin.get(axis).is_some_and(|read| (read - expected).abs() < 0.00005))
            })
    }
}

fn passes(case: &Case, outcomes: &[Outcome], list: &List) -> bool {
    if case.expect_error.is_some() {
        return match &outcomes[0] {
            Outcome::Question(question) => case.question == Some(format!("{:?}", question.about)),
            other => reading::cause(other).is_some_and(|problem| case.problem == Some(format!("{problem:?}"))),
        };
    }
    let entries: Vec<Entry> = reading::entries(list)
        .into_iter()
        .filter(|entry| !case.may_also.iter().any(|row| row.matches(entry)))
        .collect();
    let mut left = Vec::new();
    for outcome in outcomes {
        let Outcome::Places(reading) = outcome else { return false };
        left.extend(reading.leftovers.iter().map(|leftover| leftover.text.as_str()));
    }
    entries.len() == case.expect.len()
        && case.expect.iter().zip(&entries).all(|(row, entry)| row.matches(entry))
        && case.leftovers == left
}

fn failure(case: &Case, rewrite: fn(&str) -> String) -> Option<String> {
    let outcomes: Vec<Outcome> =
        [&case.input].into_iter().chain(&case.then).map(|text| reading::outcome(&rewrite(text))).collect();
    let (mut list, mut told) = (List::default(), Vec::new());
    for outcome in &outcomes {
        if let Outcome::Places(read) = outcome {
            reading::import(&mut list, read.clone());
            told.extend(read.leftovers.iter().map(|leftover| format!("{:?} {:?}", leftover.problem, leftover.text)));
        } else {
            told.push(format!("{outcome:?}"));
        }
    }
    let row = |entry: &Entry| {
        format!(
            "{} {:?} {:?} {:?}",
            entry.texts.join("|").trim_end_matches('|'),
            entry.hours.status,
            entry.site,
            entry.guess
        )
    };
    let rows: Vec<String> = reading::entries(&list).iter().map(row).collect();
    (!passes(case, &outcomes, &list)).then(|| format!("{}: {rows:?} {}", case.id, told.join(", ")))
}

fn check_all(rewrite: fn(&str) -> String) {
    let mut cases: Vec<Case> = Vec::new();
    for (file, count) in FILES {
        let lines = fs::read_to_string(format!("tests/fixtures/paste/{file}.jsonl")).unwrap();
        assert!(lines.lines().count() >= count, "{file} has lost cases");
        cases.extend(lines.lines().map(|line| serde_json::from_str::<Case>(line).unwrap()));
    }
    assert_eq!(fs::read_dir("tests/fixtures/paste").unwrap().count(), FILES.len(), "a file is not listed");
    let failures: Vec<String> = cases.iter().filter_map(|case| failure(case, rewrite)).collect();
    assert!(failures.is_empty(), "{} of {} failed:\n{}", failures.len(), cases.len(), failures.join("\n"));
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
