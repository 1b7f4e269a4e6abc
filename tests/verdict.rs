//! Forecast, and the verdict that a sensible passenger must be able to accept.

mod common;

use common::*;
use forkcast::list::entry::Field;
use forkcast::list::rating::{Rating, Stars};
use forkcast::list::settings::Site;
use forkcast::list::{Example, List};
use forkcast::number::format::percent;
use forkcast::scoring::compare::chances_of_being_best;
use forkcast::scoring::explain::what_if::what_if;
use forkcast::scoring::explain::{self, Leaning, Reason};
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::{Model, Mood, Normal, Score};
use forkcast::scoring::results::Results;
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

/// `Safe, Lucky`, with `?` after a toss-up.
fn picks_of(results: &Results) -> String {
    let pick = |mood| results.verdict.as_ref().unwrap().pick(mood);
    let [safe, lucky] = Mood::BOTH.map(|mood| results.places[pick(mood).place].label());
    format!("{safe}{}, {lucky}", if pick(Mood::Safe).is_toss_up() { "?" } else { "" })
}

fn picks(rows: &[&str]) -> String {
    picks_of(&results(rows))
}

fn forecast(site: Site, tenths: u32, reviews: u32) -> Score {
    Constants::of(site).score(&Rating::new(Stars::new(f64::from(tenths) / 10.0).unwrap(), reviews).unwrap())
}

fn review_counts() -> Vec<u32> {
    (1..200).chain((8..27).map(|power| 1 << power)).collect()
}

#[test]
fn coffee_is_a_toss_up_that_the_closer_place_wins() {
    assert_eq!(picks_of(&Results::new(&List::example(Example::Coffee), None)), "Rock?, Rock");
    assert_eq!(
        picks(&["Awaken|4.9|78|5", "Arrow|4.8|43|15", "Rock|4.9|90|15", "Mallard|4.9|58|15"]),
        "Awaken?, Awaken"
    );
}

#[test]
fn lunch_is_lettuce_for_safe_and_greener_for_lucky() {
    assert_eq!(picks_of(&Results::new(&List::example(Example::Lunch), None)).replace('?', ""), "Lettuce, Greener");
}

#[test]
fn the_lines_that_must_hold() {
    assert_eq!(picks(&["|4.5|100", "|5.0|1"]), "A, B");
    assert!(forecast(Site::Google, 45, 100).expected > forecast(Site::Google, 50, 1).expected);
    assert!(picks(&["|4.6|500", "|4.7|75"]).ends_with(", B"));
    assert_eq!(picks(&["|3.5|500", "|1.0|1"]), "A, A");
    assert_eq!(picks(&["|4.6|500", "|4.6|1"]), "A, A");
    assert_eq!(picks(&["|2.0|1", "|3.7|1000"]), "B, B");
}

#[test]
fn a_toss_up_is_settled_only_by_what_every_tied_place_has() {
    assert_eq!(picks(&["|4.6|500|20", "|4.6|300"]), "A?, A");
    assert_eq!(picks(&["|4.6|500|20|3 mi", "|4.6|300||4 km"]), "B?, B");
    assert_eq!(picks(&["|4.6|500|5|9", "|4.6|300|6|1"]), "A?, A");
    assert_eq!(picks(&["|4.6|500|5|9", "|4.6|300|5|1"]), "B?, B");
    assert_eq!(picks(&["|4.6|500|60", "|4.2|300|1"]), "A, A");
    assert_eq!(picks(&["|4.3|90|30", "|4.5|10|1"]), "B?, B");
    assert_eq!(picks(&["|4.3|90|30", "|4.5|9|1"]), "A, B");
}

#[test]
fn forecast_agrees_with_what_real_histories_show() {
    assert_close(forecast(Site::Google, 50, 1).expected.unwrap(), 4.36, 0.05);
    assert_close(forecast(Site::Google, 49, 200).expected.unwrap(), 4.76, 0.03);
    let Score { safe, lucky, expected: Some(expected), .. } = forecast(Site::Google, 49, 200) else { panic!() };
    assert!(expected - safe > lucky - expected, "it leans left near the top");
    assert_close(Constants::of(Site::Google).level - Constants::of(Site::Yelp).level, 0.7, 0.1);
}

#[test]
fn more_stars_never_lower_a_forecast() {
    for (site, reviews) in Site::ALL.into_iter().flat_map(|site| review_counts().into_iter().map(move |n| (site, n))) {
        for tenths in 10..50 {
            let (fewer, more) = (forecast(site, tenths, reviews), forecast(site, tenths + 1, reviews));
            assert!(more.safe > fewer.safe && more.lucky > fewer.lucky && more.expected > fewer.expected);
            assert!(1.0 < fewer.safe && more.lucky < 5.0);
        }
    }
}

#[test]
fn from_four_stars_up_more_reviews_never_widen_the_range() {
    for (site, tenths) in Site::ALL.into_iter().flat_map(|site| (40..=50).map(move |tenths| (site, tenths))) {
        let widths: Vec<f64> =
            review_counts().iter().map(|&n| forecast(site, tenths, n)).map(|s| s.lucky - s.safe).collect();
        assert!(widths.is_sorted_by(|a, b| a >= b), "{site:?} {tenths}");
    }
}

#[test]
fn chance_of_being_best_agrees_with_a_simulation() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for size in [1, 2, 3, 5, 12, 60] {
        let belief = |_| {
            forecast(Site::Google, rng.random_range(36..=50), 2000_f64.powf(rng.random()) as u32)
                .belief
                .unwrap()
                .normal()
        };
        let beliefs: Vec<Normal> = (0..size).map(belief).collect();
        let (mut wins, draws) = (vec![0.0; size], 150_000);
        for _ in 0..draws {
            let drawn = beliefs.iter().map(|belief| belief.at(rng.sample(StandardNormal))).enumerate();
            wins[drawn.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0] += 1.0 / f64::from(draws);
        }
        for (chance, simulated) in chances_of_being_best(&beliefs).into_iter().zip(wins) {
            assert_close(chance, simulated, 0.005);
        }
    }
}

#[test]
fn chance_of_being_best_holds_for_one_favourite_among_thousands() {
    let (favourite, other) = (Normal { mean: 2.0, sd: 0.17 }, Normal { mean: 0.6, sd: 0.38 });
    let chances = chances_of_being_best(&[vec![favourite], vec![other; 4999]].concat());
    let quantiles = (0..20_000).map(|step| favourite.quantile((f64::from(step) + 0.5) / 20_000.0));
    assert_close(chances[0], quantiles.map(|x| other.cdf(x).powi(4999)).sum::<f64>() / 20_000.0, 0.005);
}

#[test]
fn percentages_never_read_0_or_100() {
    assert_eq!([0.0, 0.004, 0.5, 0.996, 1.0].map(|chance| percent(chance, 0)), ["<1%", "<1%", "50%", ">99%", ">99%"]);
    assert_eq!([0.0, 0.9999].map(|chance| percent(chance, 1)), ["<0.1%", ">99.9%"]);
}

#[test]
fn a_pick_without_the_most_stars_has_a_reason() {
    let reason = |rows: &[&str]| {
        let results = results(rows);
        explain::reason(&results, results.verdict.as_ref().unwrap(), Mood::Safe)
    };
    assert_eq!(reason(&["|4.5|100"]), Reason::OnlyPlace);
    assert_eq!(reason(&["|4.5|100", "|4.1|900"]), Reason::MostStars);
    assert_eq!(reason(&["|3.5|500", "|1|1"]), Reason::Unknown(1));
    assert_eq!(reason(&["|4.5|100", "|5|1"]), Reason::StarsUnproven(1));
    assert_eq!(reason(&["|4.4|400", "|4.8|5"]), Reason::HigherFloor(1));
    assert_eq!(reason(&["|4.6|500|5", "|4.7|75|20"]), Reason::TiedWithMostStars(1));
}

#[test]
fn dissent_and_detours_are_explained() {
    let results = results(&["|4.8|200|17", "|4.5|3000|5", "|5|2|30"]);
    assert!(explain::dissenters(&results, Mood::Safe, 0).starts_with(&[Model::Bote]));
    assert_eq!(explain::leaning(&results, Model::Bote, Mood::Safe, 0), Leaning::MoreReviews);
    assert_eq!(explain::leaning(&results, Model::Average, Mood::Safe, 0), Leaning::MoreStars);
    let detour = explain::detour(&results, Mood::Safe, 0).unwrap();
    assert_eq!((detour.instead_of, detour.extra), (1, 12.0));
    assert_close(detour.gain, 0.2, 0.05);
    assert_eq!(explain::detour(&results, Mood::Safe, 1), None);
}

#[test]
fn no_number_of_reviews_lifts_a_much_lower_rating() {
    let answer = what_if(&results(&["|4.8|200", "|4.2|30"])).unwrap();
    assert_eq!((answer.runner_up, answer.reviews), (1, None));
    assert_eq!(what_if(&results(&["|4.8|200"])), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn picks_follow_the_rules(entries in any_entries(8)) {
        let results = Results::new(&List::of(entries), None);
        let verdict = results.verdict.as_ref().unwrap();
        let numbers = |place: usize| (results.places[place].rating.stars(), results.places[place].rating.reviews());
        let safe = numbers(verdict.safe.place);
        let is_beaten = (0..results.places.len()).map(numbers).any(|other| other != safe && other.0 >= safe.0 && other.1 >= safe.1);
        prop_assert!(!is_beaten || verdict.safe.closest_by.is_some());
        if let Some(lucky) = &verdict.lucky {
            prop_assert!(numbers(lucky.place).0 > safe.0);
            prop_assert!(results.forecast(lucky.place).lucky > results.forecast(verdict.safe.place).lucky);
        }
        prop_assert!((results.chance_best.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }

    #[test]
    fn a_forecast_depends_on_its_own_place_alone(entries in any_entries(5)) {
        let (alone, together) = (Results::new(&List::of(entries[..1].to_vec()), None), Results::new(&List::of(entries), None));
        prop_assert_eq!(alone.forecast(0), together.forecast(0));
    }

    #[test]
    fn typing_in_a_what_if_changes_the_pick_and_one_less_does_not(mut entries in any_entries(6)) {
        entries.iter_mut().for_each(|entry| entry.clear_star_counts());
        let Some(answer) = what_if(&Results::new(&List::of(entries.clone()), None)) else { return Ok(()) };
        let wins_with = |field, number: u32| {
            let mut entries = entries.clone();
            entries[answer.runner_up].set(field, number.to_string());
            Results::new(&List::of(entries), None).verdict.unwrap().safe.place == answer.runner_up
        };
        let tenths = answer.stars.map(|stars| stars.millionths() / 100_000);
        for (field, enough) in [(Field::Stars, tenths), (Field::Reviews, answer.reviews)] {
            prop_assert!(enough.is_none_or(|enough| wins_with(field, enough) && !wins_with(field, enough - 1)));
        }
    }
}
