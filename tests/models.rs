//! The models against published values, SciPy, and their edge cases.

mod common;

use common::*;
use forkcast::list::ListId;
use forkcast::list::example::Example;
use forkcast::list::rating::Mismatch;
use forkcast::list::settings::Dial;
use forkcast::list::time::Moment;
use forkcast::scoring::answer::Answer;
use forkcast::scoring::models::{Model, Mood, bayes, bote, dirichlet};
use forkcast::scoring::results::Results;
use forkcast::wording::models::scores;
use forkcast::wording::number::percent;
use proptest::prelude::*;

fn with_dials(rows: &[&str], dials: &[(Dial, &str)]) -> Results {
    let mut list = list(rows);
    for (dial, text) in dials {
        list.settings.dials[*dial as usize] = (*text).into();
    }
    answer(&list).results
}

fn rounded(scores: impl Iterator<Item = f64>, decimals: usize) -> String {
    scores.map(|score| format!("{score:.decimals$}")).collect::<Vec<_>>().join(" ")
}

/// A card's scores in entry order, then its first against second.
fn card(results: &Results, model: Model, mood: Mood) -> String {
    let scores: Vec<_> = (0..results.places.len())
        .map(|place| {
            scores::beside(
                model.definition().scale,
                results.scores(model)[place].get(mood),
                results.top_score(model, mood),
            )
        })
        .collect();
    let [first, second, ..] = results.ranking(model, mood).order[..] else { panic!("too short") };
    let odds = percent(results.chance_to_beat(model, mood, first, second), 1);
    format!("{}; {} {odds} {}", scores.join(" "), results.places[first].name(), results.places[second].name())
}

#[test]
fn bote_matches_the_articles_trials() {
    let rows = ["|4.6|500", "|4.9|75", "|3.7|1000"];
    let plain = results(&rows);
    let first_try = plain.places.iter().map(|place| bote::ln_score(&place.rating, &plain.context.totals, 1.0).exp());
    assert_eq!(rounded(first_try, 2), "0.29 0.05 0.47");
    for (m, decimals, expected) in [
        ("1", 2, "0.24 0.04 0.24"),
        ("5", 3, "0.084 0.034 0.005"),
        ("10", 3, "0.022 0.025 0.000"),
        ("15", 3, "0.006 0.018 0.000"),
    ] {
        let results = with_dials(&rows, &[(Dial::BoteSafe, m)]);
        assert_eq!(rounded(results.scores(Model::Bote).iter().map(|score| score.safe.exp()), decimals), expected);
    }
}

#[test]
fn ebs_matches_the_articles_trials() {
    for (m, expected) in [
        ("0.1", "4.633 4.682 4.649"),
        ("0,5", "4.640 4.651 4.643"),
        ("1", "4.641 4.646 4.642"),
        ("7", "4.642 4.642 4.642"),
    ] {
        let results = with_dials(&["|4.6|500", "|4.9|75", "|4.7|25"], &[(Dial::EbsSafe, m)]);
        let totals = results.context.totals;
        assert_eq!(rounded([totals.mean_stars(), totals.variance()].into_iter(), 3), "4.642 0.010");
        assert_eq!(rounded(results.scores(Model::Ebs).iter().map(|score| score.safe), 3), expected);
    }
}

#[test]
fn coffee_matches_digit_for_digit() {
    let coffee = answer(&Example::Coffee.list(ListId::default(), 1)).results;
    assert_eq!(card(&coffee, Model::Bote, Mood::Safe), "0.227 0.097 0.262 0.169; Rock 53.6% Awaken");
    assert_eq!(card(&coffee, Model::Bote, Mood::Lucky), "0.139 0.036 0.160 0.103; Rock 53.6% Awaken");
    assert_eq!(card(&coffee, Model::Ebs, Mood::Safe), "4.884 4.884 4.884 4.884; Rock 50.0% Awaken");
    assert_eq!(card(&coffee, Model::Ebs, Mood::Lucky), "4.884 4.882 4.884 4.884; Rock 50.0% Awaken");
}

#[test]
fn lunch_matches_digit_for_digit() {
    let lunch = answer(&Example::Lunch.list(ListId::default(), 1)).results;
    assert_eq!(card(&lunch, Model::Bote, Mood::Safe), "0.113 0.026 0.017; Lettuce 81.2% Greener");
    assert_eq!(card(&lunch, Model::Bote, Mood::Lucky), "0.0057 0.0037 2.9e-5; Lettuce 60.5% Greener");
    assert_eq!(card(&lunch, Model::Ebs, Mood::Safe), "4.197 4.202 4.099; Greener 50.0% Lettuce");
    assert_eq!(card(&lunch, Model::Ebs, Mood::Lucky), "4.319 4.394 3.922; Greener 50.4% Lettuce");
}

#[test]
fn the_second_articles_pair() {
    let rows = ["A|4.5|100", "B|5.0|1"];
    let winner = |model| results(&rows).ranking(model, Mood::Safe).order[0];
    assert_eq!([Model::Average, Model::Bound, Model::Bayes, Model::Forecast].map(winner), [1, 0, 1, 0]);
    for (c, m, expected) in [("4.2", "40", "4.414 4.220"), ("4.6", "50.5", "4.534 4.608"), ("1", "0", "4.500 5.000")] {
        let results = with_dials(&rows, &[(Dial::BayesMean, c), (Dial::BayesWeight, m)]);
        assert_eq!(rounded(results.scores(Model::Bayes).iter().map(|score| score.safe), 3), expected);
    }
}

#[test]
fn beta_percentiles_match_scipy_at_every_size() {
    let published = [("4.6|500", 4.5015, 4.6785), ("4.7|75", 4.4251, 4.8377), ("5|1", 1.8944, 4.8987)];
    let extreme = [
        ("5|1000", 4.9880469, 4.9997950),
        ("5|100000", 4.9998802, 4.9999979),
        ("5|100000000", 4.9999999, 5.0),
        ("1|100000000", 1.0, 1.0000001),
        ("4.6|100000", 4.5937079, 4.6061917),
        ("4.6|900000", 4.5979138, 4.6020750),
        ("4.6|2000000", 4.5986018, 4.6013932),
        ("4.9|100000000", 4.8998972, 4.9001027),
        ("3|2", 1.5414014, 4.4585986),
        ("1|1", 1.1012823, 4.1055728),
        ("4.999|10000000", 4.9989665, 4.9990323),
    ];
    for (cases, tolerance) in [(&published[..], 5e-5), (&extreme[..], 2e-6)] {
        for (rating, safe, lucky) in cases {
            let score = results(&[&format!("|{rating}")]).scores(Model::Beta)[0];
            assert_close(score.safe, *safe, tolerance);
            assert_close(score.lucky, *lucky, tolerance);
        }
    }
}

#[test]
fn beta_odds_match_cook_and_scipy() {
    for (first, second, expected) in [
        ("|4.6|100", "|5|2", 0.713),
        ("|4.6|500", "|4.7|75", 0.30106),
        ("|5|1000", "|5|300", 0.76882),
        ("|4.6|200000", "|4.5|3", 0.81453),
        ("|1|1", "|1.2|40", 0.86379),
    ] {
        assert_close(results(&[first, second]).chance_to_beat(Model::Beta, Mood::Safe, 0, 1), expected, 5e-4);
    }
}

#[test]
fn dirichlet_matches_evan_miller_and_estimates_missing_counts() {
    assert_close(results(&["|3.5|260||||25|20|75|80|60"]).scores(Model::Dirichlet)[0].safe, 3.36843, 5e-6);
    assert_eq!(rounded(dirichlet::estimated_shares(4.3).0.into_iter(), 3), "0.057 0.031 0.084 0.212 0.616");
    assert_eq!(dirichlet::estimated_shares(1.0).0, [1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(dirichlet::estimated_shares(5.0).0, [0.0, 0.0, 0.0, 0.0, 1.0]);
    for mean in [1.000001, 1.1, 2.5, 4.9, 4.999999] {
        assert_close(dirichlet::estimated_shares(mean).mean(), mean, 1e-7);
    }
}

#[test]
fn star_counts_narrow_bound_and_beta() {
    let results = results(&["|4|100||||0|0|10|80|10", "|4|100"]);
    assert_close(results.scores(Model::Bound)[0].safe, 3.9097335, 1e-6);
    assert_close(results.scores(Model::Bound)[1].safe, 4.0 - 1.96 * 0.11, 1e-12);
    assert_close(results.scores(Model::Beta)[0].safe, 3.9220827, 1e-6);
    assert_close(results.scores(Model::Beta)[0].lucky, 4.0734896, 1e-6);
}

#[test]
fn star_counts_that_disagree_are_reported_and_not_used() {
    let values = |row| entry(row).values();
    assert_eq!(values("|4|100|||||||106").mismatch, Some(Mismatch::Total(106)));
    assert!(matches!(values("|4.3|100|||||||100").mismatch, Some(Mismatch::Mean(_))));
    assert_eq!(values("|4.3|100|||||||100").rating, values("|4.3|100").rating);
    assert!(values("|4.25|100|||||||105").rating.unwrap().counts().is_some());
}

#[test]
fn botes_odds_survive_underflow() {
    let mut rows = vec!["|1.1|100000000", "|1.1|50000000"];
    rows.extend(["|1|100000000"; 4000]);
    let results = with_dials(&rows, &[(Dial::BoteSafe, "50")]);
    assert_eq!(results.scores(Model::Bote)[0].safe.exp(), 0.0);
    assert_close(results.chance_to_beat(Model::Bote, Mood::Safe, 0, 1), 2.0 / 3.0, 1e-9);
    assert_eq!(results.ranking(Model::Bote, Mood::Safe).ranks[..3], [1, 2, 3]);
}

#[test]
fn ebs_falls_back_on_the_mean_for_one_review_or_equal_stars() {
    let one = results(&["|5|1", "|4|99"]);
    assert_eq!(one.scores(Model::Ebs)[0].safe, 4.01);
    let equal = results(&["|4.3|1", "|4.3|7", "|4.3|900"]);
    assert!(equal.scores(Model::Ebs).iter().all(|score| score.safe == 4.3 && score.lucky == 4.3));
}

#[test]
fn equal_scores_share_a_rank() {
    let results = results(&["|4.5|10", "|4.9|3", "|4.5|70", "|4.1|8"]);
    assert_eq!(results.ranking(Model::Average, Mood::Safe).ranks, [2, 1, 2, 4]);
}

#[test]
fn rows_without_reviews_or_with_bad_fields_are_not_ranked() {
    let results = results(&["a|4.5|0", "b|4.5|", "c|5.7|10", "d|NaN|inf", "e|4|-3", "f|4|100000001", "g|4.4|9|soon"]);
    assert_eq!(results.places.iter().map(|place| place.name()).collect::<Vec<_>>(), ["g"]);
}

#[test]
fn a_dial_outside_its_range_is_reported_and_ignored() {
    let rows = ["|4.6|500", "|4.9|75"];
    for (dial, text) in [
        (Dial::BoteSafe, "0"),
        (Dial::EbsLucky, "51"),
        (Dial::BayesMean, "5.1"),
        (Dial::BayesWeight, "-1"),
        (Dial::EbsSafe, "NaN"),
    ] {
        assert!(dial.parse(text).is_err());
        assert_eq!(with_dials(&rows, &[(dial, text)]).context, results(&rows).context);
    }
}

#[test]
fn bayes_m_is_a_count_with_commas_and_a_mean_with_a_point() {
    assert_eq!(
        ["72.333", "1,000", "50,5"].map(|text| Dial::BayesWeight.parse(text)),
        [72.333, 1000.0, 50.5].map(|m| Ok(Some(m)))
    );
}

#[test]
fn worked_formulas_show_the_n_that_star_counts_give() {
    let results = results(&["|4|100||||0|0|10|83|10"]);
    let working = |model: Model| model.working(&results.places[0].rating, &results.context, Mood::Safe);
    assert!(working(Model::Dirichlet).contains("n = Σ cₖ = 103"));
    // 100 · 3 · 1 / ((20 + 1.21) / 100)
    assert!(working(Model::Beta).contains("= 1414.4\n"), "{}", working(Model::Beta));
}

#[test]
fn bayes_counts_places_within_each_deviation() {
    // The mean is 4 and the standard deviation 0.365.
    let rows = [["|4|10"; 26].as_slice(), &["|3|500", "|3|1", "|5|7", "|5|9"]].concat();
    let ratings: Vec<_> = results(&rows).places.iter().map(|place| place.rating).collect();
    assert_eq!(bayes::within_deviations(&ratings), Some([26, 26, 30]));
    assert_eq!(bayes::within_deviations(&ratings[1..]), None);
}

#[test]
fn the_table_of_models_is_in_the_order_of_the_variants() {
    for (index, model) in Model::ALL.into_iter().enumerate() {
        assert_eq!(model as usize, index);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scores_are_finite_and_odds_are_complementary(entries in any_entries(5)) {
        let results = results_of(entries);
        let last = results.places.len() - 1;
        for (model, mood) in Model::ALL.into_iter().flat_map(|model| Mood::BOTH.map(|mood| (model, mood))) {
            for (place, score) in results.scores(model).iter().enumerate() {
                let range = if model == Model::Bote { -1e4..=0.0 } else { 1.0 - 1e-12..=5.0 + 1e-12 };
                prop_assert!(range.contains(&score.get(mood)), "{model:?} {score:?}");
                let (there, back) = (results.chance_to_beat(model, mood, place, last), results.chance_to_beat(model, mood, last, place));
                prop_assert!((-1e-9..=1.0 + 1e-9).contains(&there) && (there + back - 1.0).abs() < 1e-12, "{model:?} {there} {back}");
            }
        }
    }

    #[test]
    fn entry_order_changes_nothing((entries, shuffled) in any_entries(8).prop_flat_map(|e| (Just(e.clone()), Just(e).prop_shuffle()))) {
        let describe = |entries| {
            let results = results_of(entries);
            let name = |place: usize| results.places[place].name().to_owned();
            let picks = Mood::BOTH.map(|mood| name(results.verdict.as_ref().unwrap().pick(mood).place));
            let cards = Model::ALL.map(|model| Mood::BOTH.map(|mood| {
                let order = results.ranking(model, mood).order.iter();
                order.map(|&place| (name(place), results.scores(model)[place], results.chance_best(place))).collect::<Vec<_>>()
            }));
            (picks, cards)
        };
        prop_assert_eq!(describe(entries), describe(shuffled));
    }

    #[test]
    fn reusing_earlier_scores_gives_the_same_results(entries in any_entries(6), others in any_entries(3)) {
        let earlier = answer(&list_of(entries.clone()));
        Model::ALL.iter().for_each(|&model| _ = earlier.results.scores(model));
        let edited = list_of(others.iter().chain(entries.iter().skip(others.len())).cloned().collect());
        let (reused, fresh) = (Answer::new(&edited, Moment::parse("2027-01-04T12:00").unwrap(), Some(&earlier)).results, answer(&edited).results);
        for model in Model::ALL {
            prop_assert_eq!(reused.scores(model), fresh.scores(model));
        }
    }
}
