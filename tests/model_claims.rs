//! What the Models screen says is true of its numbers, and its dot and sliders do what they seem to.

mod common;
mod phone;

use common::*;
use forkcast::app::models_screen::{Arrow, Comparison, ModelsChange, ModelsEdit, ModelsScreen, Trial};
use forkcast::app::{Action, Edit};
use forkcast::list::entry::Entry;
use forkcast::list::hours::{Hours, Status};
use forkcast::list::rating::Site;
use forkcast::list::settings::Dial;
use forkcast::list::time::Moment;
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

/// The page and the Models program, joined as in the browser.
struct Joined {
    tab: Tab,
    screen: ModelsScreen,
}

impl Joined {
    fn with(text: &str) -> Self {
        let tab = Tab::with(text);
        Self { screen: ModelsScreen::new(tab.state.list(), tab.state.answer().now), tab }
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.tab.act(action.into());
        self.screen.show(self.tab.state.list(), self.tab.state.answer().now);
    }

    fn change(&mut self, change: ModelsChange) {
        self.screen.change(change).into_iter().flat_map(ModelsEdit::actions).for_each(|action| self.act(action));
    }

    fn odds(&self) -> String {
        cards::duel(self.screen.comparison(), Model::Bote).unwrap().headline
    }
}

fn verdict(answer: &Answer) -> String {
    models::verdict(compared(answer, Mood::Safe), answer.results.verdict.as_ref().unwrap())
}

#[test]
fn the_pick_a_toss_up_and_those_who_differ_get_a_sentence_each() {
    assert_eq!(
        verdict(&Joined::with(LUNCH).screen.answer),
        "By the ratings, the Safe pick is Lettuce. It is a toss-up with Greener. EBS and Average favour a place with more stars."
    );
    assert!(
        verdict(&answer(&list(&["Old|4.6|500", "Poor|3.6|490"])))
            .ends_with("is Old. None of the other seven models puts a place above Old.")
    );
}

#[test]
fn a_lock_and_the_places_that_are_out_are_named() {
    let mut entries = ["Open|4.2|500", "Shut|4.8|500", "Also shut|4.7|50", "New||"].map(entry);
    entries[1..3].iter_mut().for_each(|entry| entry.hours = Hours::of(Status::Closed));
    let mut list = list_of(entries.to_vec());
    assert_eq!(models::decision(&answer(&list)), None);
    list.settings.locked = Some(list.places[1].id);
    let answer = Answer::new(&list, Moment(30_000_000), None);
    assert_eq!(models::decision(&answer).unwrap(), "Shut is locked in, whatever the models say.");
    assert_eq!(
        models::out_of_the_running(&answer),
        ["Closed on arrival, or probably so: Shut and Also shut", "Without stars or reviews: New"]
    );
}

#[test]
fn the_legend_says_what_the_trial_place_lacks() {
    let needs = |rival, model, mood, tenths, reviews| {
        map::needs(compared(&answer(&list(&[rival])), mood), model, Trial { tenths, reviews })
    };
    let safe = |model, tenths, reviews| needs("|4.6|500", model, Mood::Safe, tenths, reviews);
    // Bound must beat 4.5036, and takes 2.156/√n from a place: 0.249 at 75 reviews, and under 0.1964 from 121.
    assert_eq!(safe(Model::Bound, 47, 75), "needs 4.8★, or 121 reviews");
    assert_eq!(safe(Model::Bound, 48, 75), "picks it");
    assert_eq!(safe(Model::Bound, 47, 10), "needs 121 reviews");
    assert_eq!(safe(Model::Bound, 44, 10), "needs more stars and more reviews");
    assert_eq!(safe(Model::Average, 46, 75), "calls it a tie");
    assert_eq!(safe(Model::Average, 45, 75), "needs 4.7★");
    // Feeling Lucky must beat 4.6964, and adds as much: over 0.1964 up to 120 reviews.
    assert_eq!(needs("|4.6|500", Model::Bound, Mood::Lucky, 45, 300), "needs 4.6★, or only 120 reviews");
    assert_eq!(needs("|5.0|9", Model::Average, Mood::Safe, 47, 75), "its pick cannot be beaten");
}

#[test]
fn a_slider_shows_at_once_is_saved_when_let_go_and_is_one_step_of_undo() {
    let mut app = Joined::with(LUNCH);
    app.change(ModelsChange::Edit(ModelsEdit::TypeDial(Dial::BoteSafe, "5".to_owned())));
    for values in [["8", "15"], ["3", "1"]] {
        let saved = app.tab.state.list().clone();
        values.iter().for_each(|&value| app.change(ModelsChange::Slide(Dial::BoteSafe, value.to_owned())));
        let shown = app.odds();
        assert!(std::rc::Rc::ptr_eq(&saved, app.tab.state.list()));
        app.change(ModelsChange::ReleaseSlider);
        assert_eq!((app.odds(), app.tab.state.list().settings.text(Dial::BoteSafe)), (shown, values[1]));
    }
    app.act(Action::Undo);
    assert_eq!(app.odds(), "60.5%");
    app.act(Action::Undo);
    assert_eq!((app.odds().as_str(), app.screen.dial_text(Dial::BoteSafe)), ("81.2%", "5"));
}

#[test]
fn a_touch_that_turns_into_a_scroll_leaves_the_setting_and_the_mood() {
    let mut app = Joined::with(LUNCH);
    app.change(ModelsChange::Slide(Dial::BoteLucky, "40".to_owned()));
    assert_eq!(app.screen.comparison().mood, Mood::Lucky);
    app.change(ModelsChange::AbandonSlider);
    app.change(ModelsChange::ReleaseSlider);
    assert_eq!((app.screen.comparison().mood, app.screen.dial_text(Dial::BoteLucky)), (Mood::Safe, ""));
}

#[test]
fn a_list_that_changes_under_a_held_slider_is_shown_as_it_now_is() {
    let mut app = Joined::with(LUNCH);
    app.change(ModelsChange::Slide(Dial::EbsSafe, "8".to_owned()));
    app.tab.paste("Fourth 4.1 20");
    app.act(Action::Refresh);
    assert_eq!((app.screen.comparison().results.places.len(), app.screen.dial_text(Dial::EbsSafe)), (4, "8"));
}

#[test]
fn a_changed_setting_is_named_and_gives_up_the_track_record() {
    let mut app = Joined::with(LUNCH);
    for (text, said) in [("8", Some("Changed: M, Safe = 8")), ("5", None), ("900", None)] {
        app.act(Edit::Dial(Dial::BoteSafe, text.to_owned()));
        let results = &app.screen.answer.results;
        assert_eq!(cards::changed(results, Model::Bote).as_deref(), said);
        assert_eq!(records::claimed(results, Model::Bote).is_ok(), said.is_none());
        assert!(records::claimed(results, Model::Ebs).is_ok());
    }
}

#[test]
fn another_sites_list_is_shrunk_to_its_own_mean_and_claims_no_record() {
    let mut list = list(&["Best|3.72|800", "Good|3.55|300", "Fair|3.3|120", "Kiosk|3.02|2"]);
    list.settings.site = Site::Other;
    let results = answer(&list).results;
    // The mean, counting up to 30 reviews each, is 3.512, and two reviews earn a trust of 0.166.
    assert_close(results.expected(3), 3.512 + 0.166 * (3.02 - 3.512), 0.002);
    assert_eq!(results.pick(Mood::Safe), Some(0));
    assert!((1..4).all(|place| results.expected(place) < results.expected(0)));
    assert!(Model::ALL.into_iter().all(|model| records::claimed(&results, model).is_err()));
}

#[test]
fn beside_googles_ratings_another_sites_are_judged_against_each_other() {
    let safe = |google: &str, others: &[&str]| {
        let other = |row: &&str| Entry { site: Some(Site::Other), ..entry(row) };
        let answer = answer(&list_of(others.iter().map(other).chain([entry(google)]).collect()));
        answer.rows[answer.results.pick(Mood::Safe).unwrap()].label()
    };
    let tabelog = ["Best|3.9|300", "Good|3.5|300", "Fair|3.3|300", "Plain|3.3|300"];
    assert_eq!([safe("Google|4.2|300", &tabelog), safe("Google|4.8|300", &tabelog)], ["Best", "Google"]);
    assert_eq!(safe("Google|4.0|300", &["Awful|2.0|300"]), "Google");
}

#[test]
fn an_edit_to_one_place_on_another_site_rescores_the_rest() {
    let on_other_site = |rows: &[&str]| {
        let mut list = list(rows);
        list.settings.site = Site::Other;
        list
    };
    let (before, after) = (on_other_site(&["|3.7|800", "|3.0|2"]), on_other_site(&["|3.2|800", "|3.0|2"]));
    let earlier = answer(&before);
    assert_eq!(
        Answer::new(&after, earlier.now, Some(&earlier)).results.expected(1),
        answer(&after).results.expected(1)
    );
}

#[test]
fn the_arrows_reach_every_rating_and_the_map_grows_to_hold_the_dot() {
    let mut screen = Joined::with(LUNCH).screen;
    let mut press = |arrow, times| {
        (0..times).for_each(|_| assert_eq!(screen.change(ModelsChange::StepTrial(arrow)), None));
        let (trial, axes) = (screen.browsing.trial, screen.map_axes());
        assert!([axes.x(trial.reviews), axes.y(trial.stars())].iter().all(|share| (0.0..=1.0).contains(share)));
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
