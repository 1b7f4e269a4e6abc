//! What the Models screen says is true of its numbers, and its dot and sliders do what they seem to.

mod common;
mod phone;

use common::*;
use forkcast::app::models_panel::{Arrow, Comparison, ModelsChange, Trial};
use forkcast::app::{Action, Edit};
use forkcast::list::settings::Dial;
use forkcast::scoring::answer::Answer;
use forkcast::scoring::models::{FIFTY_REVIEW_RULE, Model, Mood, TrackRecord};
use forkcast::wording::models::{self, cards, map, records};
use phone::Tab;
use proptest::prelude::*;

const LUNCH: &str = "Lettuce 4.4 109\nGreener 4.6 15\nCare 3.8 93";

fn compared(answer: &Answer, mood: Mood) -> Comparison<'_> {
    Comparison { answer, results: &answer.results, mood }
}

fn duel(rows: &[&str], model: Model, mood: Mood) -> String {
    let duel = cards::duel(compared(&answer(&list(rows)), mood), model).unwrap();
    [duel.headline, duel.who, duel.meaning].join(" / ")
}

fn record(model: Model) -> &'static TrackRecord {
    model.track_record().unwrap()
}

/// How much more often each stated chance came true than was stated, in thousandths.
fn excesses(model: Model) -> impl Iterator<Item = i32> {
    record(model).calibration.iter().map(|&[stated, came_true]| i32::from(came_true) - i32::from(stated))
}

#[test]
fn simple_rules_pick_about_as_well_as_forecast() {
    let forecast = record(Model::Forecast);
    for model in [Model::Bound, Model::Beta, Model::Ebs] {
        assert_close(record(model).short.stars, forecast.short.stars, 0.015);
        assert_close(record(model).long.stars, forecast.long.stars, 0.015);
    }
    assert_close(FIFTY_REVIEW_RULE.stars, forecast.long.stars, 0.015);
}

#[test]
fn forecasts_odds_come_closest_to_the_truth() {
    assert!(excesses(Model::Forecast).all(|excess| excess.abs() <= 30));
    assert!(record(Model::Forecast).right_when_sure.unwrap() >= 0.9);
    for model in [Model::Bote, Model::Bound, Model::Beta, Model::Dirichlet] {
        assert!(excesses(model).all(|excess| excess <= 0) && excesses(model).any(|excess| excess < -100));
        assert!(record(model).right_when_sure.unwrap() < 0.9);
    }
    for model in [Model::Ebs, Model::Average, Model::Bayes] {
        assert!(excesses(model).all(|excess| excess > 200) && record(model).right_when_sure.is_none());
    }
}

#[test]
fn a_winner_with_the_odds_against_it_shows_the_two_worst_cases() {
    // SciPy gives 4.5015 and 4.4251.
    let said = duel(&["Old|4.6|500", "New|4.7|75"], Model::Beta, Mood::Safe);
    assert!(said.starts_with("4.50 vs 4.43 / Worst cases of Old and New / "), "{said}");
}

#[test]
fn namesakes_are_told_apart_in_a_tie_in_the_menu_and_on_the_map() {
    let rows = ["Subway|4.5|100", "Subway|4.5|300"];
    assert!(duel(&rows, Model::Average, Mood::Safe).starts_with("A tie / Subway (B) with Subway (A) / "));
    let answer = answer(&list(&rows));
    assert_eq!(cards::choice(&answer.rows[1]), "B: Subway 4.5★ (300)");
    assert_eq!(map::label(&answer.rows[1]), "Subway (B)");
}

#[test]
fn the_verdict_and_those_who_differ_get_a_sentence_each() {
    let tab = Tab::with(LUNCH);
    assert_eq!(
        models::verdict(tab.state.comparison(), tab.state.answer().results.verdict.as_ref().unwrap()),
        "The verdict is Lettuce. EBS and Average favour a place with more stars."
    );
}

#[test]
fn the_legend_says_what_the_trial_place_lacks() {
    let answer = answer(&list(&["|4.6|500"]));
    let needs =
        |model, tenths, reviews| map::needs(compared(&answer, Mood::Safe), model, Trial { tenths, reviews }, true);
    // Bound must beat 4.504, and takes 0.249 from a place with 75 reviews.
    assert_eq!(needs(Model::Bound, 47, 75), "needs 4.8★");
    assert_eq!(needs(Model::Bound, 48, 75), "picks it");
    assert_eq!(needs(Model::Bound, 47, 10), "not even at 5.0★");
    assert_eq!(needs(Model::Average, 46, 75), "calls it a tie");
}

#[test]
fn a_slider_shows_at_once_is_saved_when_let_go_and_is_one_step_of_undo() {
    let mut tab = Tab::with(LUNCH);
    let odds = |tab: &Tab| cards::duel(tab.state.comparison(), Model::Bote).unwrap().headline;
    tab.act(Edit::Dial(Dial::BoteSafe, "5".to_owned()));
    for values in [["8", "15"], ["3", "1"]] {
        let saved = tab.state.list().clone();
        values.iter().for_each(|&value| tab.act(ModelsChange::Slide(Dial::BoteSafe, value.to_owned())));
        let shown = odds(&tab);
        assert!(std::rc::Rc::ptr_eq(&saved, tab.state.list()));
        tab.act(ModelsChange::ReleaseSlider);
        assert_eq!((odds(&tab), tab.state.list().settings.text(Dial::BoteSafe)), (shown, values[1]));
    }
    tab.act(Action::Undo);
    assert_eq!(odds(&tab), "60.5%");
    tab.act(Action::Undo);
    assert_eq!((odds(&tab).as_str(), tab.state.dial_text(Dial::BoteSafe)), ("81.2%", "5"));
}

#[test]
fn a_list_that_changes_under_a_held_slider_is_shown_as_it_now_is() {
    let mut tab = Tab::with(LUNCH);
    tab.act(ModelsChange::Slide(Dial::EbsSafe, "8".to_owned()));
    tab.paste("Fourth 4.1 20");
    assert_eq!(tab.state.comparison().results.places.len(), 4);
}

#[test]
fn a_changed_setting_is_named_and_gives_up_the_track_record() {
    let mut tab = Tab::with(LUNCH);
    for (text, said) in [("8", "Changed: M, Safe = 8"), ("5", ""), ("900", "")] {
        tab.act(Edit::Dial(Dial::BoteSafe, text.to_owned()));
        let results = &tab.state.answer().results;
        assert_eq!(cards::changed(results, Model::Bote), said);
        assert_eq!(records::claimed(results, Model::Bote).is_ok(), said.is_empty());
        assert!(records::claimed(results, Model::Ebs).is_ok());
    }
}

#[test]
fn the_arrows_reach_every_rating_and_the_map_grows_to_hold_the_dot() {
    let mut tab = Tab::with(LUNCH);
    let list = tab.state.list().clone();
    let mut press = |arrow, times| {
        (0..times).for_each(|_| tab.act(ModelsChange::StepTrial(arrow)));
        let (trial, axes) = (tab.state.panels.models.trial, tab.state.map_axes());
        assert!([axes.x(trial.reviews), axes.y(trial.stars())].iter().all(|share| (0.0..=1.0).contains(share)));
        assert!(std::rc::Rc::ptr_eq(&list, tab.state.list()), "the trial is no part of the list");
        (trial.tenths, trial.reviews)
    };
    assert_eq!([press(Arrow::Right, 1), press(Arrow::Left, 1), press(Arrow::Up, 1)], [(47, 94), (47, 71), (48, 71)]);
    assert_eq!([press(Arrow::Up, 9), press(Arrow::Down, 50)], [(50, 71), (10, 71)]);
    assert_eq!(
        [press(Arrow::Left, 30), press(Arrow::Right, 1), press(Arrow::Right, 99)],
        [(10, 1), (10, 2), (10, 100_000_000)]
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_card_headlines_odds_against_its_winner(entries in any_entries(5)) {
        let answer = answer(&list_of(entries));
        for (model, mood) in Model::ALL.into_iter().flat_map(|model| Mood::BOTH.map(|mood| (model, mood))) {
            let Some(duel) = cards::duel(compared(&answer, mood), model) else { continue };
            let ranking = answer.results.ranking(model, mood);
            prop_assert_eq!(duel.headline == "A tie", ranking.winners().len() > 1);
            if let Some(odds) = duel.headline.strip_suffix('%') {
                prop_assert!(odds.trim_start_matches('>').parse::<f64>().unwrap() >= 50.0);
                prop_assert!(duel.who.starts_with(answer.results.places[ranking.order[0]].name()));
            } else if let Some((first, second)) = duel.headline.split_once(" vs ") {
                prop_assert!(first >= second && answer.results.scores(model)[0].belief.is_some());
            }
        }
    }

    #[test]
    fn a_model_is_said_to_differ_exactly_when_it_does(entries in any_entries(5)) {
        let answer = answer(&list_of(entries));
        let verdict = answer.results.verdict.as_ref().unwrap();
        for mood in Mood::BOTH {
            let said = models::verdict(compared(&answer, mood), verdict);
            for &model in &Model::ALL[1..] {
                let differs = answer.results.ranking(model, mood).ranks[verdict.pick(mood).place] > 1;
                prop_assert_eq!(said.contains(model.name()), differs, "{}", said);
            }
        }
    }
}
