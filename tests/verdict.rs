//! Forecast, and the verdict that a sensible passenger must be able to accept.

mod common;

use common::*;
use forkcast::list::ListId;
use forkcast::list::entry::{Entry, Field};
use forkcast::list::example::Example;
use forkcast::list::names::letter;
use forkcast::list::rating::Site;
use forkcast::list::rating::{Rating, Stars};
use forkcast::scoring::compare::chances_of_being_best;
use forkcast::scoring::explain::what_if::what_if;
use forkcast::scoring::explain::{self, Gain, Leaning, Loss};
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::{Model, Mood, Normal, Score};
use forkcast::scoring::results::Results;
use forkcast::wording::number::percent;
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

/// `Safe, Lucky`, with `?` after a toss-up.
fn picks_of(results: &Results) -> String {
    let pick = |mood| results.verdict.as_ref().unwrap().pick(mood);
    let [safe, lucky] = Mood::BOTH.map(|mood| {
        let place = &results.places[pick(mood).place];
        if place.name().is_empty() { letter(place.row as u32) } else { place.name().to_owned() }
    });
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
    assert_eq!(picks_of(&answer(&Example::Coffee.list(ListId::default(), 1)).results), "Rock?, Rock");
    assert_eq!(
        picks(&["Awaken|4.9|78|5", "Arrow|4.8|43|15", "Rock|4.9|90|15", "Mallard|4.9|58|15"]),
        "Awaken?, Awaken"
    );
}

#[test]
fn lunch_is_lettuce_for_safe_and_greener_for_lucky() {
    assert_eq!(
        picks_of(&answer(&Example::Lunch.list(ListId::default(), 1)).results).replace('?', ""),
        "Lettuce, Greener"
    );
}

#[test]
fn the_lines_that_must_hold() {
    assert_eq!(picks(&["|4.5|100", "|5.0|1"]), "A, B");
    assert!(forecast(Site::Google, 45, 100).expected > forecast(Site::Google, 50, 1).expected);
    assert_eq!(picks(&["|4.6|500", "|4.7|75"]).replace('?', ""), "A, B");
    assert_eq!(picks(&["|3.5|500", "|1.0|1"]), "A, A");
    assert_eq!(picks(&["|4.6|500", "|4.6|1"]), "A, A");
    assert_eq!(picks(&["|2.0|1", "|3.7|1000"]), "B, B");
}

#[test]
fn a_toss_up_is_settled_by_the_drive_which_is_the_minutes_or_else_an_estimate() {
    assert_eq!(picks(&["|4.6|500|20", "|4.6|300"]), "A?, A");
    assert_eq!(picks(&["|4.6|500|20|3 mi", "|4.6|300||4 km"]), "B?, B");
    assert_eq!(picks(&["|4.6|500|5|9", "|4.6|300|6|1"]), "A?, A");
    assert_eq!(picks(&["|4.6|500|5|9", "|4.6|300|5|1"]), "A?, A");
    assert_eq!(picks(&["|4.6|500|60", "|4.2|300|1"]), "A, A");
    assert_eq!(picks(&["|4.3|90|30", "|4.6|10|1"]), "B?, B");
    assert_eq!(picks(&["|4.3|90|30", "|4.6|9|1"]), "A, B");
}

#[test]
fn forecast_agrees_with_what_real_histories_show() {
    let expected = |tenths, reviews| forecast(Site::Google, tenths, reviews).expected.unwrap();
    assert_close(expected(50, 1).midpoint(expected(50, 2)), 4.36, 0.05);
    assert_close(expected(49, 200), 4.76, 0.03);
    // The later means of the 4.6s with 350 to 930 reviews and the 4.7s with 50 to 110, and their tenth percentiles.
    assert_close(expected(46, 500), 4.56, 0.02);
    assert_close(expected(47, 75), 4.59, 0.03);
    assert_close(forecast(Site::Google, 46, 500).safe, 4.38, 0.05);
    assert_close(forecast(Site::Google, 47, 75).safe, 4.32, 0.05);
    let Score { safe, lucky, expected: Some(expected), .. } = forecast(Site::Google, 49, 200) else { panic!() };
    assert!(expected - safe > lucky - expected, "it leans left near the top");
    assert_close(Constants::of(Site::Google).level - Constants::of(Site::Yelp).level, 0.47, 0.01);
}

#[test]
fn trust_keeps_growing_but_no_range_is_narrower_than_a_tenth() {
    let kept = |reviews| {
        (forecast(Site::Google, 47, reviews).expected.unwrap() - forecast(Site::Google, 41, reviews).expected.unwrap())
            / 0.6
    };
    assert!([5, 70, 300, 900, 50_000].map(kept).is_sorted_by(|a, b| a < b) && kept(50_000) > 0.99);
    for (site, tenths) in Site::ALL.into_iter().flat_map(|site| (10..=50).map(move |tenths| (site, tenths))) {
        assert!(
            review_counts().iter().map(|&n| forecast(site, tenths, n)).all(|score| score.lucky - score.safe >= 0.1)
        );
    }
}

#[test]
fn a_mixed_list_is_compared_on_googles_scale() {
    let yelp = |fields| Entry { site: Some(Site::Yelp), ..entry(fields) };
    // Yelp's 4.2 is 0.7 of its spread above its level, which on Google is about 4.55.
    let mixed = results_of(vec![entry("|4.3|900"), yelp("|4.2|800")]);
    assert_eq!(picks_of(&mixed), "B, B");
    assert_close(mixed.expected(1), 4.55, 0.03);
    assert_eq!(mixed.scores(Model::Average)[1].safe, 4.2);
    assert_close(results_of(vec![yelp("|4.2|800")]).expected(0), 4.2, 0.01);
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
fn from_four_stars_up_more_reviews_never_widen_the_range_by_a_fiftieth() {
    for (site, tenths) in Site::ALL.into_iter().flat_map(|site| (40..=50).map(move |tenths| (site, tenths))) {
        let widths: Vec<f64> =
            review_counts().iter().map(|&n| forecast(site, tenths, n)).map(|s| s.lucky - s.safe).collect();
        let stays = |(at, width): (usize, &f64)| widths[at..].iter().all(|later| later - width <= 0.02);
        assert!(widths.iter().enumerate().all(stays), "{site:?} {tenths}");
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
fn a_place_that_seems_better_lost_for_a_reason() {
    let loss = |rows: &[&str]| {
        let results = results(rows);
        explain::loss(&results, results.verdict.as_ref().unwrap(), Mood::Safe, 1)
    };
    assert_eq!(loss(&["|3.5|500", "|1|1"]), Some(Loss::Outclassed(0)));
    assert_eq!(loss(&["|4.5|100", "|5|1"]), Some(Loss::Unproven));
    assert_eq!(loss(&["|4.4|400", "|4.9|5"]), Some(Loss::CouldFallFurther));
    assert_eq!(loss(&["|4.6|500|5", "|4.7|75|20"]), Some(Loss::FurtherInTossUp));
}

#[test]
fn dissent_and_detours_are_explained() {
    let results = results(&["|4.8|200|17", "|4.5|3000|5", "|5|2|30"]);
    assert!(explain::dissenters(&results, Mood::Safe, 0).starts_with(&[Model::Bote]));
    assert_eq!(explain::leaning(&results, Model::Bote, Mood::Safe, 0), Leaning::MoreReviews);
    assert_eq!(explain::leaning(&results, Model::Average, Mood::Safe, 0), Leaning::MoreStars);
    let detour = explain::extra_drive(&results, 0).unwrap();
    assert_eq!((detour.instead_of, detour.minutes), (1, 12.0));
    assert_eq!(detour.gain, Gain::Tenths(2));
    assert_eq!(explain::extra_drive(&results, 1), None);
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
        let results = results_of(entries);
        let verdict = results.verdict.as_ref().unwrap();
        let numbers = |place: usize| (results.places[place].rating.stars(), results.places[place].rating.reviews());
        let safe = numbers(verdict.safe.place);
        let is_beaten = (0..results.places.len()).map(numbers).any(|other| other != safe && other.0 >= safe.0 && other.1 >= safe.1);
        prop_assert!(!is_beaten || verdict.safe.is_closest);
        if let Some(lucky) = &verdict.lucky {
            prop_assert!(numbers(lucky.place).0 > safe.0);
            prop_assert!(results.forecast(lucky.place).lucky > results.forecast(verdict.safe.place).lucky);
        }
        prop_assert!(((0..results.places.len()).map(|place| results.chance_best(place)).sum::<f64>() - 1.0).abs() < 1e-9);
    }

    #[test]
    fn a_forecast_depends_on_its_own_place_alone(entries in any_entries(5)) {
        let (alone, together) = (results_of(entries[..1].to_vec()), results_of(entries));
        prop_assert_eq!(alone.forecast(0), together.forecast(0));
    }

}

/// Tries every tenth of a star, every count to 2,500, and a spread of larger ones.
fn assert_what_if_is_exact(entries: &[Entry]) {
    let answer = what_if(&results_of(entries.to_vec())).unwrap();
    let now = results_of(entries.to_vec()).places[answer.runner_up].rating;
    let wins_with = |field, number: u32| {
        let mut entries = entries.to_vec();
        entries[answer.runner_up].set(field, number.to_string());
        results_of(entries).verdict.unwrap().safe.place == answer.runner_up
    };
    let tenths = |stars: Stars| stars.millionths() / 100_000;
    assert_eq!(
        answer.stars.map(tenths),
        (tenths(now.stars()) + 1..=50).find(|&n| wins_with(Field::Stars, n)),
        "{entries:?}"
    );
    let counts = (now.reviews() + 1..2_500).chain((24..=53).map(|power| 2_f64.powf(f64::from(power) / 2.0) as u32));
    let first = counts.into_iter().find(|&n| wins_with(Field::Reviews, n));
    match answer.reviews {
        Some(said) if said >= 2_500 => {
            assert!(
                first.is_none_or(|first| first >= said)
                    && wins_with(Field::Reviews, said)
                    && !wins_with(Field::Reviews, said - 1)
            );
        }
        said => assert_eq!(said, first, "{entries:?}"),
    }
}

#[test]
fn what_would_change_the_pick_is_exact() {
    assert_eq!(what_if(&results(&["|4.5|101", "|4.5|30"])).unwrap().reviews, Some(102));
    assert_what_if_is_exact(&["|3.7|1788|25", "|3.5|7|20"].map(entry));
    assert!(what_if(&results(&["|3.7|1788|25", "|3.5|7|20"])).unwrap().reviews.is_some());
    let mut rng = ChaCha8Rng::seed_from_u64(12);
    for _ in 0..120 {
        let (level, has_minutes) = (rng.random_range(30..=47), rng.random::<bool>());
        let entries: Vec<Entry> = (0..rng.random_range(2..=5))
            .map(|index| {
                let (tenths, reviews) = (level + rng.random_range(0..=3), 2000_f64.powf(rng.random()) as u32);
                let minutes = if has_minutes { rng.random_range(1..30).to_string() } else { String::new() };
                let site = (rng.random_range(0..8) == 0).then_some(Site::Tripadvisor);
                Entry { site, ..entry(&format!("P{index}|{tenths}|{reviews}|{minutes}")) }
            })
            .collect();
        assert_what_if_is_exact(&entries);
    }
}
