//! Every sentence is true of the numbers. Each is matched by its words, and its claim is checked from the scores.

mod common;

use std::collections::BTreeSet;

use common::*;
use forkcast::app::models_screen::Comparison;
use forkcast::list::List;
use forkcast::list::entry::{Entry, Field};
use forkcast::list::filters::Filter;
use forkcast::list::hours::{Hours, Status};
use forkcast::list::rating::Site;
use forkcast::list::votes::{PersonId, VoteKind};
use forkcast::scoring::answer::Answer;
use forkcast::scoring::models::{Model, Mood};
use forkcast::scoring::verdict::Verdict;
use forkcast::wording::answer::{RIVALS_IN_ANSWER, remark};
use forkcast::wording::{models, place, why};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// It ends with the pick's name, which the checks need.
fn overruled(answer: &Answer, verdict: &Verdict, mood: Mood) -> Option<String> {
    let words = models::overruled(Comparison { answer, results: &answer.results, mood }, verdict)?;
    Some(format!("{words} {}", answer.ranked(verdict.pick(mood).place).label()))
}

fn sentences(list: &List) -> Vec<String> {
    let answer = &answer(list);
    let Some(verdict) = &answer.results.verdict else { return Vec::new() };
    let remarks =
        answer.remarks().into_iter().map(|said| remark(list, answer, PersonId::NOBODY, &said, RIVALS_IN_ANSWER));
    remarks
        .chain(why::sentences(answer, verdict))
        .chain(Mood::BOTH.into_iter().filter_map(|mood| overruled(answer, verdict, mood)))
        .collect()
}

fn said(rows: &[&str]) -> String {
    sentences(&list(rows)).join("\n")
}

#[test]
fn the_awkward_lists_are_described_truly() {
    assert!(!said(&["a|3.8|300|25", "b|3.8|8|5"]).contains("a surer bet"));
    assert!(said(&["a|3.9|800", "b|3.6|100"]).starts_with("The best here is 3.9."));
    assert!(said(&["a|4.5|400", "b|4.5|30"]).contains("Feeling Lucky only looks at places with more stars"));
    assert!(said(&["a|4.6|500", "b|4.6|300", "c|4.6|450"]).starts_with("A toss-up with c and b:"));
    assert!(said(&["a|4.6|500", "a|4.6|300"]).starts_with("A toss-up with a (B):"));
    assert!(said(&["a|4.6|500", "b|4.9|18"]).contains("Its range ends below today’s stars"));
    assert!(!said(&["a|3.8|2279", "b|3.9|5", "c|3.5|26"]).contains("no number of reviews"));
    assert!(!said(&["a|3.5|500", "b|1.0|1"]).contains("highest forecast"));
}

#[test]
fn a_toss_up_goes_to_the_closest_of_those_whose_minutes_are_known() {
    assert_eq!(answer(&list(&["far|4.6|500|40", "near|4.6|450|5", "unknown|4.6|480"])).lead(), Some(1));
    assert_eq!(answer(&list(&["first|4.6|500", "near|4.6|450|5", "unknown|4.6|480"])).lead(), Some(0));
}

#[test]
fn long_names_of_two_branches_can_be_told_apart() {
    let names = |first: &str, second: &str| {
        let answer = answer(&list(&[first, second]));
        [0, 1].map(|row| place::name(&answer, &answer.rows[row]))
    };
    let chain = "The Original Golden Dragon Noodle and Dumpling House";
    assert!(names(&format!("{chain} - Airport"), &format!("{chain} - Downtown"))[1].ends_with("Downtown"));
    let [north, south] = names(&format!("{chain} North {chain}"), &format!("{chain} South {chain}"));
    assert!(north.ends_with("(A)") && south.ends_with("(B)"));
}

#[test]
fn namesakes_are_told_apart_by_street_or_else_by_how_far_they_are() {
    let names = |addresses: [&str; 2]| {
        let mut entries = vec![entry("Owl|4.5|300|4"), entry("Owl|4.4|200|25")];
        entries.iter_mut().zip(addresses).for_each(|(entry, address)| entry.set(Field::Address, address));
        let answer = answer(&list_of(entries));
        [0, 1].map(|row| place::name(&answer, &answer.rows[row]))
    };
    assert_eq!(names(["1 Elm St, Gallup", "9 Oak Ave"]), ["Owl (1 Elm St)", "Owl (9 Oak Ave)"]);
    assert_eq!(names(["", ""]), ["Owl (4 min)", "Owl (25 min)"]);
}

#[test]
fn closed_places_are_passed_over_and_named() {
    let with = |status, fields| Entry { hours: Hours::of(status), ..entry(fields) };
    let mut list = list_of(vec![
        with(Status::Closed, "Smoke|4.8|1204"),
        with(Status::Unknown, "Rosa|4.5|812"),
        with(Status::Gone, "Mill|4.9|2050"),
    ]);
    let lead = |list: &_| (answer(list).lead(), sentences(list).remove(0));
    assert_eq!(lead(&list), (Some(1), "Smoke would win, but is closed.".to_owned()));
    list.settings.counts_closed = true;
    assert_eq!(lead(&list), (Some(0), "Mill would win, but is closed indefinitely.".to_owned()));
    list.settings.counts_closed = false;
    list.set_vote(list.places[1].id, PersonId::NOBODY, VoteKind::RuleOut, true);
    assert_eq!(
        lead(&list),
        (Some(0), "Every rated place still in the running is closed. This is the best for later.".to_owned())
    );
    let only_closed = list_of(vec![with(Status::Closed, "Smoke|4.8|1204")]);
    assert_eq!(
        lead(&only_closed),
        (Some(0), "Every rated place here is closed. This is the best for later.".to_owned())
    );
}

#[test]
fn filters_offer_only_what_divides_the_list() {
    let place = |(price, distance): (&str, &str)| {
        let mut place = entry("|4.5|100");
        [(Field::Price, price), (Field::Distance, distance), (Field::Kind, "Thai")]
            .into_iter()
            .for_each(|(field, text)| place.set(field, text.to_owned()));
        place
    };
    let answer = answer(&list_of(
        [("$$", "0.3 mi"), ("$10–20", "0.4 mi"), ("$", "1.5 mi"), ("$30–50", "7 mi"), ("", "")].map(place).to_vec(),
    ));
    let prices: Vec<_> = answer.prices().into_iter().map(|choice| (choice.text, choice.places)).collect();
    let drives: Vec<_> = answer.drives().into_iter().map(|choice| (choice.minutes, choice.places)).collect();
    assert_eq!((prices, drives), (vec![("$".into(), 1), ("$20".into(), 3)], vec![(2, 2), (5, 3)]));
    assert_eq!(
        [Filter::Price, Filter::Distance, Filter::Kind].map(|filter| answer.offers(filter)),
        [true, true, false]
    );
}

/// Checks each claim in `sentence`, and returns the phrases that made them. Places are named `P0`, `P1` and so on.
fn check(list: &List, answer: &Answer, sentence: &str) -> Vec<&'static str> {
    let (results, verdict) = (&answer.results, answer.results.verdict.as_ref().unwrap());
    let named_rows: Vec<usize> = sentence.split('P').skip(1).filter_map(|rest| rest.get(..1)?.parse().ok()).collect();
    let named: Vec<usize> = named_rows.iter().filter_map(|&row| results.index_of_row(row)).collect();
    let (pick, all) = (verdict.safe.place, 0..results.places.len());
    let (first, last) = (named.first().copied().unwrap_or(pick), named.last().copied().unwrap_or(pick));
    // As the screen shows them, and as the verdict compares them.
    let (stars, scaled) = (|place: usize| results.places[place].rating.r(), |place: usize| results.places[place].stars);
    let reviews = |place: usize| results.places[place].rating.reviews();
    let minutes = |place: usize| results.places[place].nearness.unwrap_or(f64::NAN);
    let (floor, ceiling) = (|place| results.forecast(place).safe, |place| results.forecast(place).lucky);
    let expected = |place| results.expected(place);
    let shown = |stars: f64| (stars * 10.0).round();
    // Both are within 0.05 of the leader.
    let is_near = |place| (floor(place) - floor(pick)).abs() <= 0.1;
    let (rows, tied) = (&answer.rows, &verdict.safe.tied_with);
    let tops_ranked = |place| all.clone().all(|other| stars(other) <= stars(place));
    let tops_list = |place| rows.iter().all(|row| row.rating().unwrap().r() <= stars(place));
    let is_closed = |row: usize| rows[row].place.entry().hours.status == Status::Closed;
    let wins_when_open = |row: usize| {
        let mut open = list.clone();
        open.settings.counts_closed = true;
        self::answer(&open).results.pick(Mood::Safe) == Some(row)
    };
    let (lead, hearts) = (answer.lead().unwrap(), |row: usize| rows[row].hearts.len());
    let most_hearts = results.places.iter().map(|place| hearts(place.row)).max().unwrap();
    let is_tie = results.places.iter().filter(|place| hearts(place.row) == most_hearts).count() > 1;
    let lead_reviews = rows[lead].rating().unwrap().reviews();
    let claims: [(&str, &dyn Fn() -> bool); _] = [
        ("The only rated place", &|| rows.len() == 1),
        ("The only place still in", &|| all.len() == 1 && rows.len() > 1),
        ("Top stars here", &|| tops_list(pick)),
        ("Top stars of those left", &|| tops_ranked(pick) && all.len() < rows.len()),
        ("Top stars, allowing for how each site", &|| all.clone().all(|other| scaled(other) <= scaled(pick))),
        ("The best here is", &|| tops_list(pick) && sentence.ends_with(&format!("{:.1}.", stars(pick)))),
        ("The best of those left is", &|| tops_ranked(pick) && sentence.ends_with(&format!("{:.1}.", stars(pick)))),
        (", from ", &|| {
            reviews(pick) >= 10 && sentence.replace(',', "").contains(&format!("from {} reviews", reviews(pick)))
        }),
        ("Places with more stars have fewer", &|| {
            reviews(pick) >= 10
                && all.clone().all(|other| stars(other) <= stars(pick) || reviews(other) < reviews(pick))
        }),
        ("Places that rate higher have fewer", &|| {
            all.clone().all(|other| scaled(other) <= scaled(pick) || reviews(other) < reviews(pick))
        }),
        ("it has only", &|| sentence.contains(&format!("only {lead_reviews} review")) && lead_reviews < 10),
        ("would win, but is closed", &|| is_closed(named_rows[0]) && wins_when_open(named_rows[0])),
        ("Every rated place here is closed", &|| (0..rows.len()).all(is_closed)),
        ("still in the running is closed", &|| results.places.iter().all(|place| is_closed(place.row))),
        ("want this", &|| {
            sentence.starts_with(&format!("{} of ", hearts(lead))) && hearts(lead) == most_hearts && !is_tie
        }),
        ("A tie with", &|| {
            is_tie && hearts(named_rows[0]) == hearts(lead) && sentence.contains(&format!("at {most_hearts} hearts"))
        }),
        ("Safe pick: ", &|| last == pick && results.places[pick].row != lead),
        ("toss-up with", &|| {
            named.iter().all(|&other| other != pick && is_near(other))
                && named.is_sorted_by_key(|&other| (floor(other) - floor(pick)).abs())
                && !sentence.contains("and 1 more")
        }),
        ("this is closer", &|| minutes(pick) < minutes(first)),
        ("this is the closest", &|| tied.iter().all(|&other| minutes(pick) <= minutes(other))),
        ("seems the closest", &|| tied.iter().all(|&other| minutes(other).is_nan() || minutes(pick) <= minutes(other))),
        ("nearly as good", &|| {
            floor(pick) - floor(first) <= 0.15
                && sentence.contains(&format!(" {} min closer", minutes(pick) - minutes(first)))
        }),
        ("has the most stars.", &|| stars(first) > stars(pick) && tops_list(first)),
        ("has the most stars of those left", &|| stars(first) > stars(pick) && tops_ranked(first)),
        ("rates highest", &|| all.clone().all(|other| scaled(other) <= scaled(first))),
        ("has the highest forecast", &|| all.clone().all(|other| expected(other) <= expected(first))),
        ("could also fall further", &|| floor(first) < floor(pick) && expected(first) > expected(pick)),
        ("to expect better of it", &|| expected(first) <= expected(pick)),
        ("on both stars and reviews", &|| stars(named[1]) >= stars(first) && reviews(named[1]) >= reviews(first)),
        ("on both rating and reviews", &|| scaled(named[1]) >= scaled(first) && reviews(named[1]) >= reviews(first)),
        ("only looks at places with more stars", &|| stars(first) <= stars(pick)),
        ("only looks at places that rate above", &|| scaled(first) <= scaled(pick)),
        ("goes to the closest", &|| minutes(if named.len() > 1 { last } else { pick }) <= minutes(first)),
        ("it has more stars than the Safe pick", &|| stars(first) > stars(pick)),
        ("could turn out better", &|| scaled(first) > scaled(pick) && ceiling(first) > ceiling(pick)),
        ("ends below today’s stars", &|| shown(ceiling(first)) < shown(stars(first))),
        ("forecast above its stars", &|| expected(pick) > stars(pick) && stars(pick) < 4.2),
        ("further than", &|| sentence.contains(&format!(" {} min further", minutes(pick) - minutes(last)))),
        ("for about", &|| {
            sentence.contains(&format!("about {:.1} stars", (shown(expected(pick)) - shown(expected(last))) / 10.0))
                && !sentence.contains("0.0")
        }),
        ("a surer bet", &|| floor(pick) > floor(last)),
        ("Forecast ranks", &|| {
            first != last && Mood::BOTH.iter().any(|&mood| results.ranking(Model::Forecast, mood).order[0] == first)
        }),
    ];
    let entries: Vec<_> = rows.iter().map(|row| (&row.place.entry().texts[..4], row.site)).collect();
    let made = claims.into_iter().filter(|(phrase, _)| sentence.contains(phrase));
    made.inspect(|(phrase, is_true)| assert!(is_true(), "“{phrase}” in: {sentence}\n{entries:?}"))
        .map(|(phrase, _)| phrase)
        .collect()
}

/// A third of these have places that are ruled out, closed or filtered, a fifth mix sites, and a fifth have hearts.
fn any_list(rng: &mut ChaCha8Rng) -> List {
    let level = rng.random_range(28..=46);
    let [has_minutes, has_some_out, mixes_sites, has_hearts] =
        [0.5, 0.33, 0.2, 0.2].map(|share| rng.random_bool(share));
    let entries = (0..rng.random_range(1..=6)).map(|index| {
        let (tenths, reviews) = (level + rng.random_range(0..=4), 3000_f64.powf(rng.random()) as u32);
        let minutes =
            if has_minutes && rng.random_bool(0.85) { rng.random_range(1..40).to_string() } else { String::new() };
        let mut entry = entry(&format!("P{index}|{tenths}|{reviews}|{minutes}"));
        entry.site = mixes_sites.then(|| Site::ALL[rng.random_range(0..3)]);
        entry.hours.status = if has_some_out && rng.random_bool(0.3) { Status::Closed } else { Status::Unknown };
        entry.set(Field::Price, if has_some_out && rng.random_bool(0.15) { "$$$" } else { "$" }.to_owned());
        entry
    });
    let mut list = list_of(entries.collect());
    list.settings.filters.highest_price = "$$".into();
    for (id, person) in
        list.places.iter().flat_map(|place| (1..=3).map(|person| (place.id, PersonId(person)))).collect::<Vec<_>>()
    {
        list.set_name(person, "".into());
        list.set_vote(id, person, VoteKind::Heart, has_hearts && rng.random_bool(0.4));
        list.set_vote(id, person, VoteKind::RuleOut, has_some_out && rng.random_bool(0.05));
    }
    list
}

#[test]
fn every_claim_holds_on_seeded_lists() {
    let (mut rng, mut seen) = (ChaCha8Rng::seed_from_u64(13), BTreeSet::new());
    for _ in 0..6000 {
        let list = any_list(&mut rng);
        let (answer, sentences) = (answer(&list), sentences(&list));
        let Some(verdict) = &answer.results.verdict else { continue };
        seen.extend(sentences.iter().flat_map(|sentence| check(&list, &answer, sentence)));
        // The rest of the answer takes at most 26 of its 45 words.
        assert!(sentences[0].split(' ').count() <= 19 && !sentences[0].contains('%'), "{}", sentences[0]);
        for mood in Mood::BOTH {
            let differs = answer.results.ranking(Model::Forecast, mood).order[0] != verdict.pick(mood).place;
            assert_eq!(overruled(&answer, verdict, mood).is_some(), differs);
        }
    }
    assert_eq!(seen.len(), 41, "a claim was never made: {seen:?}");
}
