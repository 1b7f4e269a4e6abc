//! Every sentence is true of the numbers. Each is matched by its words, and its claim is checked from the scores.

mod common;

use std::collections::BTreeSet;

use common::*;
use forkcast::list::entry::Entry;
use forkcast::list::hours::{Hours, Status};
use forkcast::scoring::answer::Answer;
use forkcast::scoring::models::{Model, Mood};
use forkcast::wording::answer::{ROOM_IN_ANSWER, remark};
use forkcast::wording::{models, why};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn sentences(answer: &Answer) -> Vec<String> {
    let Some(verdict) = &answer.results.verdict else { return Vec::new() };
    let remarks = answer.remarks().into_iter().map(|said| remark(answer, &said, ROOM_IN_ANSWER));
    remarks
        .chain(why::sentences(answer, verdict))
        .chain(Mood::BOTH.into_iter().filter_map(|mood| models::overruled(answer, verdict, mood)))
        .collect()
}

fn said(rows: &[&str]) -> String {
    sentences(&answer(&list(rows))).join("\n")
}

#[test]
fn the_awkward_lists_are_described_truly() {
    assert!(!said(&["a|3.8|300|25", "b|3.8|8|5"]).contains("a surer bet"));
    assert!(said(&["a|3.6|800", "b|3.7|1"]).starts_with("A gamble: nothing here is a safe bet."));
    assert!(
        said(&["a|4.5|400", "b|4.5|30"])
            .contains("Forecast ranks b first, but Feeling Lucky only looks at places with more stars")
    );
    assert!(said(&["a|4.6|500", "b|4.6|300", "c|4.6|450"]).starts_with("A toss-up with c and b: any is fine."));
    assert!(said(&["a|4.6|500", "a|4.6|300"]).starts_with("A toss-up with a (B):"));
    assert!(said(&["a|4.6|500", "b|4.9|18"]).contains("Its range ends below today’s stars"));
}

#[test]
fn closed_places_are_passed_over_and_named() {
    let with = |status, fields| Entry { hours: Hours::of(status), ..entry(fields) };
    let mut list = list_of(vec![
        with(Status::Closed, "Smoke|4.8|1204"),
        with(Status::Unknown, "Rosa|4.5|812"),
        with(Status::Gone, "Mill|4.9|2050"),
    ]);
    let lead = |list: &_| (answer(list).lead(), sentences(&answer(list)).remove(0));
    assert_eq!(lead(&list), (Some(1), "Smoke would win, but is closed.".to_owned()));
    list.settings.counts_closed = true;
    assert_eq!(lead(&list), (Some(0), "Mill would win, but has closed down.".to_owned()));
    let only_closed = list_of(vec![with(Status::Closed, "Smoke|4.8|1204")]);
    assert_eq!(
        lead(&only_closed),
        (Some(0), "Every rated place here is closed. This is the best for later.".to_owned())
    );
}

/// Checks each claim in `sentence`, and returns the phrases that made them. Places are named `P0`, `P1` and so on.
fn check(answer: &Answer, sentence: &str) -> Vec<&'static str> {
    let (results, verdict) = (&answer.results, answer.results.verdict.as_ref().unwrap());
    let named: Vec<usize> = sentence.split('P').skip(1).filter_map(|rest| rest.get(..1)?.parse().ok()).collect();
    let (pick, all) = (verdict.safe.place, 0..results.places.len());
    let (first, last) = (named.first().copied().unwrap_or(pick), named.last().copied().unwrap_or(pick));
    let stars = |place: usize| results.places[place].rating.r();
    let reviews = |place: usize| results.places[place].rating.reviews();
    let minutes = |place: usize| results.places[place].away().minutes.unwrap_or(f64::NAN);
    let (floor, ceiling) = (|place| results.forecast(place).safe, |place| results.forecast(place).lucky);
    let expected = |place| results.expected(place);
    let shown = |stars: f64| (stars * 10.0).round();
    // Both are within 0.05 of the leader.
    let is_near = |place| (floor(place) - floor(pick)).abs() <= 0.1;
    let claims = [
        ("The only rated place", all.len() == 1),
        ("Top stars", all.clone().all(|other| stars(other) <= stars(pick))),
        ("reviews to back them", reviews(pick) >= 10),
        (
            "Well proven",
            reviews(pick) >= 10
                && all.clone().all(|other| stars(other) <= stars(pick) || reviews(other) < reviews(pick)),
        ),
        ("nothing here is a safe bet", all.clone().all(|place| stars(place) < 4.0 || reviews(place) < 10)),
        ("it has only", sentence.contains(&format!("only {} review", reviews(pick))) && reviews(pick) < 10),
        (
            "toss-up with",
            named.iter().all(|&other| other != pick && is_near(other))
                && named.is_sorted_by_key(|&other| (floor(other) - floor(pick)).abs()),
        ),
        ("this is closer", minutes(pick) < minutes(first)),
        ("The closest in", verdict.safe.tied_with.iter().all(|&other| minutes(pick) <= minutes(other))),
        (
            "nearly as good",
            floor(pick) - floor(first) <= 0.15
                && sentence.contains(&format!(" {} min closer", minutes(pick) - minutes(first))),
        ),
        ("has the most stars", stars(first) > stars(pick) && all.clone().all(|other| stars(other) <= stars(first))),
        ("has the highest forecast", all.clone().all(|other| expected(other) <= expected(first))),
        ("could also fall further", floor(first) < floor(pick) && expected(first) > expected(pick)),
        ("not expected to be rated higher", expected(first) <= expected(pick)),
        (
            "cannot lead while",
            named.get(1).is_some_and(|&other| stars(other) >= stars(first) && reviews(other) >= reviews(first)),
        ),
        ("only looks at places with more stars", stars(first) <= stars(pick)),
        ("goes to the closest", minutes(if named.len() > 1 { last } else { pick }) <= minutes(first)),
        ("could go higher", stars(first) > stars(pick) && ceiling(first) > ceiling(pick)),
        ("ends below today’s stars", shown(ceiling(first)) < shown(stars(first))),
        ("forecast above its stars", expected(pick) > stars(pick) && stars(pick) < 4.2),
        ("further than", sentence.contains(&format!(" {} min further", minutes(pick) - minutes(last)))),
        (
            "for about",
            sentence.contains(&format!("about {:.1} stars", (shown(expected(pick)) - shown(expected(last))) / 10.0))
                && !sentence.contains("0.0"),
        ),
        ("a surer bet", floor(pick) > floor(last)),
        ("no clear gain", floor(pick) - floor(last) <= 0.05 && expected(pick) - expected(last) < 0.1),
        (
            "Forecast ranks",
            first != last && Mood::BOTH.iter().any(|&mood| results.ranking(Model::Forecast, mood).order[0] == first),
        ),
    ];
    let made = claims.into_iter().filter(|(phrase, _)| sentence.contains(phrase));
    made.map(|(phrase, is_true)| {
        if is_true {
            phrase
        } else {
            panic!(
                "“{phrase}” in: {sentence}\n{:?}",
                results.places.iter().map(|place| &place.place.entry().texts[..4]).collect::<Vec<_>>()
            )
        }
    })
    .collect()
}

#[test]
fn every_claim_holds_on_seeded_lists() {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(13), BTreeSet::new());
    for _ in 0..4000 {
        let (level, has_minutes) = (rng.random_range(28..=46), rng.random::<bool>());
        let entries = (0..rng.random_range(1..=6)).map(|index| {
            let (tenths, reviews) = (level + rng.random_range(0..=4), 3000_f64.powf(rng.random()) as u32);
            let minutes = if has_minutes { rng.random_range(1..40).to_string() } else { String::new() };
            entry(&format!("P{index}|{tenths}|{reviews}|{minutes}"))
        });
        let answer = answer(&list_of(entries.collect()));
        let (results, verdict) = (&answer.results, answer.results.verdict.as_ref().unwrap());
        let sentences = sentences(&answer);
        seen.extend(sentences.iter().flat_map(|sentence| check(&answer, sentence)));
        assert!(sentences[0].split(' ').count() <= 14 && !sentences[0].contains('%'), "{}", sentences[0]);
        for mood in Mood::BOTH {
            let differs = results.ranking(Model::Forecast, mood).order[0] != verdict.pick(mood).place;
            assert_eq!(
                models::overruled(&answer, verdict, mood).is_some(),
                differs,
                "{:?}",
                results.places.iter().map(|place| &place.place.entry().texts[..4]).collect::<Vec<_>>()
            );
        }
    }
    assert_eq!(seen.len(), 25, "a claim was never made: {seen:?}");
}
