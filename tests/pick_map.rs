//! The map of picks against brute force: the trial place is really added to the list, and the list ranked again.

mod common;

use common::*;
use forkcast::list::List;
use forkcast::list::entry::Entry;
use forkcast::list::rating::Site;
use forkcast::list::settings::Dial;
use forkcast::scoring::models::{Model, Mood};
use forkcast::scoring::pick_map::{Axes, Labeller, Point, Polyline};
use forkcast::scoring::results::Results;
use proptest::prelude::*;

/// A line may be off by this share of the map's width or height, which is 3 px on a phone.
const TOLERANCE: f64 = 0.01;

#[derive(Clone, Debug, Default)]
struct Case {
    entries: Vec<Entry>,
    dials: Vec<(Dial, &'static str)>,
    site: Site,
}

impl Case {
    fn of(rows: &[&str]) -> Self {
        Self { entries: rows.iter().map(|row| entry(row)).collect(), ..Self::default() }
    }

    fn list(&self, trial: Option<Entry>) -> List {
        let mut list = list_of(self.entries.iter().cloned().chain(trial).collect());
        self.dials.iter().for_each(|&(dial, text)| list.settings.dials[dial as usize] = text.into());
        list.settings.site = self.site;
        list
    }

    fn results(&self) -> Results {
        answer(&self.list(None)).results
    }

    fn with_trial(&self, stars: f64, reviews: u32) -> Results {
        answer(&self.list(Some(entry(&format!("Trial|{stars:.2}|{reviews}"))))).results
    }

    fn lines(&self, model: Model, mood: Mood) -> Vec<Polyline> {
        let results = self.results();
        results.lines(model, mood, axes(&results)).to_vec()
    }

    /// Walks up columns of the map. The pick must change where a line is crossed, and nowhere else.
    fn check_lines(&self, xs: &[f64]) {
        let results = self.results();
        let axes = axes(&results);
        for reviews in xs.iter().map(|&x| axes.reviews_at(x)) {
            let tried: Vec<(Point, Results)> = (10 * axes.lowest_halves..=100)
                .map(|twentieths| f64::from(twentieths) / 20.0)
                .map(|stars| ([axes.x(reviews), axes.y(stars)], self.with_trial(stars, reviews)))
                .collect();
            for (model, mood) in Model::ALL.into_iter().flat_map(|model| Mood::BOTH.map(|mood| (model, mood))) {
                let lines = results.lines(model, mood, axes);
                let clear = tried.iter().filter(|(point, _)| distance(&lines, *point) > TOLERANCE);
                let sides: Vec<(f64, bool)> = clear
                    .map(|(point, with)| {
                        (axes.stars_at(point[1]), trial_leads(with, model, mood) ^ is_past(&lines, *point))
                    })
                    .collect();
                let stray = sides.windows(2).find(|pair| pair[0].1 != pair[1].1);
                assert_eq!(stray, None, "{model:?} {mood:?} at {reviews} reviews: {lines:?}");
            }
        }
    }
}

fn axes(results: &Results) -> Axes {
    results
        .places
        .iter()
        .fold(Axes::default(), |axes, place| axes.including(place.rating.stars(), place.rating.reviews()))
}

fn trial_leads(with_trial: &Results, model: Model, mood: Mood) -> bool {
    with_trial.ranking(model, mood).winners() == [with_trial.places.len() - 1]
}

fn segments(lines: &[Polyline]) -> impl Iterator<Item = (Point, Point)> {
    lines.iter().flat_map(|line| line.windows(2).map(|pair| (pair[0], pair[1])))
}

/// Whether an odd number of lines pass below the point.
fn is_past(lines: &[Polyline], [x, y]: Point) -> bool {
    let x = x.clamp(1e-9, 1.0 - 1e-9);
    let passes_below =
        |&(a, b): &(Point, Point)| (a[0] <= x) != (b[0] <= x) && a[1] + (x - a[0]) / (b[0] - a[0]) * (b[1] - a[1]) > y;
    segments(lines).filter(passes_below).count() % 2 == 1
}

fn distance(lines: &[Polyline], [x, y]: Point) -> f64 {
    let to_segment = |(a, b): (Point, Point)| {
        let [dx, dy] = [b[0] - a[0], b[1] - a[1]];
        let share = (((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy).max(1e-18)).clamp(0.0, 1.0);
        (a[0] + share * dx - x).hypot(a[1] + share * dy - y)
    };
    segments(lines).map(to_segment).fold(f64::MAX, f64::min)
}

fn any_dials() -> impl Strategy<Value = Vec<(Dial, &'static str)>> {
    let dials = vec![
        (Dial::BoteSafe, "0.3"),
        (Dial::BoteLucky, "50"),
        (Dial::EbsSafe, "0.01"),
        (Dial::EbsLucky, "20"),
        (Dial::BayesMean, "4.8"),
        (Dial::BayesWeight, "40"),
    ];
    proptest::sample::subsequence(dials, 0..=3)
}

fn any_case(entries: impl Strategy<Value = Vec<Entry>>) -> impl Strategy<Value = Case> {
    (entries, any_dials(), proptest::sample::select(Site::ALL.to_vec())).prop_map(|(entries, dials, site)| Case {
        entries,
        dials,
        site,
    })
}

/// Lists as Maps gives them.
fn usual_entries() -> impl Strategy<Value = Vec<Entry>> {
    let place =
        (33..=50_u32, 0.0..3.8).prop_map(|(tenths, power)| entry(&format!("|{tenths}|{:.0}", 10_f64.powf(power))));
    proptest::collection::vec(place, 1..12)
}

const ACROSS: [f64; 9] = [0.0, 0.11, 0.23, 0.37, 0.5, 0.61, 0.77, 0.9, 1.0];

#[test]
fn the_articles_question_splits_the_models() {
    // By hand: Bound has 4.451 against 4.504, and SciPy's Beta 4.4251 against 4.5015.
    let picked_by = results(&["|4.6|500"]).picked_by(Mood::Safe, 4.7, 75);
    assert_eq!(picked_by, [Model::Ebs, Model::Average, Model::Bayes]);
}

#[test]
fn bounds_line_is_its_formula_solved_for_the_stars() {
    let case = Case::of(&["|4.6|500"]);
    let (axes, lines) = (axes(&case.results()), case.lines(Model::Bound, Mood::Safe));
    assert!(lines.len() == 1 && lines[0].len() > 10);
    for &[x, y] in &lines[0] {
        let margin = |reviews: f64| 1.96 * 1.1 / reviews.sqrt();
        assert_close(axes.stars_at(y), 4.6 - margin(500.0) + margin(10_f64.powf(1.0 + 2.0 * x)), 0.01);
    }
}

#[test]
fn a_score_that_can_only_be_tied_has_no_line() {
    let case = Case::of(&["|5.0|3", "|4.4|200"]);
    assert!(case.lines(Model::Average, Mood::Safe).is_empty() && case.lines(Model::Bound, Mood::Lucky).is_empty());
    assert!(!case.results().picked_by(Mood::Safe, 5.0, 1000).contains(&Model::Average));
    case.check_lines(&ACROSS);
}

#[test]
fn a_line_that_leaves_the_map_and_comes_back_is_two_lines() {
    for (row, model, mood) in [("|4.3|2", Model::Dirichlet, Mood::Lucky), ("|4.9|2", Model::Forecast, Mood::Safe)] {
        let case = Case::of(&[row]);
        assert_eq!(case.lines(model, mood).len(), 2);
        case.check_lines(&ACROSS);
    }
}

#[test]
fn the_trial_is_rated_on_the_lists_own_site() {
    for (list_site, sites) in [
        (Site::Google, [Some(Site::Yelp), None]),
        (Site::Yelp, [Some(Site::Google), None]),
        (Site::Google, [Some(Site::Yelp); 2]),
        (Site::Other, [None, None]),
        (Site::Other, [Some(Site::Google), None]),
    ] {
        let mut case = Case { site: list_site, ..Case::of(&["|4.2|300", "|4.4|80"]) };
        case.entries.iter_mut().zip(sites).for_each(|(entry, site)| entry.site = site);
        case.check_lines(&ACROSS);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_pick_changes_at_the_lines_and_nowhere_else(case in any_case(usual_entries()), xs in [0.0..=1.0, 0.0..=1.0, 0.0..=1.0]) {
        case.check_lines(&xs);
    }

    #[test]
    fn the_trial_is_picked_by_the_models_that_would_rank_it_first(
        case in any_case(prop_oneof![any_entries(12), usual_entries()]),
        trials in proptest::collection::vec((prop_oneof![10..=50_u32, 44..=50_u32], any_reviews()), 12),
    ) {
        let results = case.results();
        for (tenths, reviews) in trials {
            let stars = f64::from(tenths) / 10.0;
            let with_trial = case.with_trial(stars, reviews);
            for mood in Mood::BOTH {
                let expected: Vec<Model> = Model::ALL.into_iter().filter(|&model| trial_leads(&with_trial, model, mood)).collect();
                prop_assert_eq!(results.picked_by(mood, stars, reviews), expected);
            }
        }
    }

    #[test]
    fn a_turned_dial_gives_what_the_edited_list_would(case in any_case(any_entries(6))) {
        let before = Case { dials: Vec::new(), ..case.clone() }.results();
        let ranked = |results: &Results| Model::ALL.map(|model| (results.scores(model).to_vec(), results.lines(model, Mood::Safe, Axes::default())));
        ranked(&before);
        let turned = case.dials.iter().fold(before, |results, &(dial, text)| results.with_dial(dial, text.parse().ok()));
        prop_assert_eq!(ranked(&turned), ranked(&case.results()));
    }

    #[test]
    fn thirty_usual_places_all_get_a_label_on_a_phone(places in proptest::collection::vec((40..=49_u32, 1.3..3.4), 30)) {
        let axes = Axes { lowest_halves: 6, powers: [0, 4] };
        let dots: Vec<Point> = places.iter().map(|&(tenths, power)| [power / 4.0, axes.y(f64::from(tenths) / 10.0)]).collect();
        let mut labeller = Labeller::new([23.0, 24.0], &dots);
        for (number, &dot) in (0..).zip(&dots) {
            prop_assert!(labeller.place(dot, &forkcast::list::names::letter(number)).is_some());
        }
    }
}
