//! The map of picks: a dot for each place, and for each model the line above which one more place would be its pick.

use yew::prelude::*;

use super::parts::{ModelsView, lettered, style};
use super::trial;
use crate::app::models_screen::{Comparison, Section, Trial};
use crate::list::names::letter;
use crate::say;
use crate::scoring::models::Model;
use crate::scoring::pick_map::{Axes, Labeller, Point};
use crate::ui::widgets::chart::{dots, grid, label, picture, powers_of_ten, strokes};
use crate::ui::widgets::{group, paragraph, span};
use crate::wording::models::map;
use crate::wording::number::fixed;
use crate::wording::place;

/// Any more places than this get a faint dot and no label.
const MOST_LABELLED: usize = 40;
/// On a longer list, only the picks are named and the rest have letters.
const MOST_NAMED: usize = 8;
/// The map's least width and height in ems of its labels, on a phone and on a wide screen. models.css keeps to them.
const SIZES: [Point; 2] = [[23.0, 24.0], [38.0, 26.0]];
/// In the same ems.
const TRIAL_RADIUS: f64 = 1.0;

pub fn section(view: &ModelsView, shown: &[Model]) -> Html {
    let (comparison, axes) = (view.screen.comparison(), view.screen.map_axes());
    let (labelled, picks) = labelled(comparison, shown);
    let points: Vec<Point> = labelled.iter().map(|&place| point(comparison, axes, place)).collect();
    let faint =
        if comparison.results.places.len() > labelled.len() { all_dots(comparison, axes) } else { Html::default() };
    let shapes = vec![
        ruled(axes, true),
        faint,
        shown.iter().rev().map(|&model| lines(comparison, model, axes)).collect(),
        labels(view, axes, &labelled, &points, if labelled.len() <= MOST_NAMED { labelled.len() } else { picks }),
        dots("places", &points[picks..]),
        dots("places picked", &points[..picks]),
    ];
    let picture = picture("", Some(map::lines(comparison, shown, axes)), shapes);
    html! {
        <section class={if view.screen.is_wide { "card pick-map roomy" } else { "card pick-map" }} data-testid="pick-map">
            <h2>{ say!("models-map-title") }</h2>
            { paragraph("aside", &say!("models-map-guide")) }
            { group("plot", vec![trial::surface(view, axes, picture), span("axis-title", &say!("models-reviews-axis"))]) }
            { trial::legend(view, shown) }
            { view.folded(Section::MapKey, &say!("models-map-key"), &|| key(comparison, &labelled)) }
        </section>
    }
}

/// One model's part of the map, to stand beside its sliders.
pub fn thumbnail(view: &ModelsView, model: Model) -> Html {
    let (comparison, axes) = (view.screen.comparison(), view.screen.map_axes());
    let pick = point(comparison, axes, comparison.results.ranking(model, comparison.mood).order[0]);
    let shapes = vec![
        ruled(axes, false),
        all_dots(comparison, axes),
        lines(comparison, model, axes),
        dots("places picked", &[pick]),
    ];
    group("plot", vec![picture("", None, shapes)])
}

/// The places to label, and how many at the front are picks of the models on show.
fn labelled(Comparison { results, mood, .. }: Comparison, shown: &[Model]) -> (Vec<usize>, usize) {
    let mut places = Vec::new();
    let mut add = |more: &[usize]| {
        for &place in more.iter().take(MOST_LABELLED) {
            if places.len() < MOST_LABELLED && !places.contains(&place) {
                places.push(place);
            }
        }
        places.len()
    };
    let picks = add(&shown.iter().map(|&model| results.ranking(model, mood).order[0]).collect::<Vec<_>>());
    add(&results.ranking(Model::Forecast, mood).order);
    (places, picks)
}

fn point(comparison: Comparison, axes: Axes, place: usize) -> Point {
    let rating = comparison.results.places[place].rating;
    [axes.x(rating.reviews()), axes.y(rating.r())]
}

/// A dot that would land on another is left out, which keeps thousands of places quick to draw.
fn all_dots(comparison: Comparison, axes: Axes) -> Html {
    const CELLS: usize = 128;
    let mut is_taken = vec![false; CELLS * CELLS];
    let mut points = Vec::new();
    for place in 0..comparison.results.places.len() {
        let point = point(comparison, axes, place);
        let [x, y] = point.map(|share| (share * (CELLS - 1) as f64) as usize);
        if !std::mem::replace(&mut is_taken[y * CELLS + x], true) {
            points.push(point);
        }
    }
    dots("faint", &points)
}

fn lines(comparison: Comparison, model: Model, axes: Axes) -> Html {
    html! { <g class={style(model)}>{ strokes("model-line", &comparison.results.lines(model, comparison.mood, axes)) }</g> }
}

fn ruled(axes: Axes, is_tall: bool) -> Html {
    let tenths: &[u32] = match (axes.lowest_halves, is_tall) {
        (8, true) => &[50, 48, 46, 44, 42, 40],
        (7.., _) | (_, true) => &[50, 45, 40, 35, 30, 20, 10],
        _ => &[50, 40, 30, 10],
    };
    let ticks =
        tenths.iter().filter(|&&tenths| tenths >= 5 * axes.lowest_halves).map(|&tenths| f64::from(tenths) / 10.0);
    let down: Vec<_> = ticks.map(|stars| (axes.y(stars), fixed(stars, 1) + "★")).collect();
    grid(&powers_of_ten(axes.powers), &down)
}

/// The first `named` places get their names where there is room, and the others their letters.
fn labels(view: &ModelsView, axes: Axes, places: &[usize], points: &[Point], named: usize) -> Html {
    let mut labeller = Labeller::new(SIZES[usize::from(view.screen.is_wide)], points);
    // Labels keep clear of where the trial dot starts. They stay put when it moves.
    let start = Trial::default();
    labeller.reserve([axes.x(start.reviews), axes.y(start.stars())], TRIAL_RADIUS);
    let (mut texts, mut leaders) = (Vec::new(), Vec::new());
    for (index, (&place, &point)) in places.iter().zip(points).enumerate() {
        let row = view.screen.answer.ranked(place);
        let mut choices = (index < named).then(|| map::label(row)).into_iter().chain([letter(row.letter)]);
        if let Some((spot, text)) = choices.find_map(|text| Some((labeller.place(point, &text)?, text))) {
            texts.push(label(["end", "middle", ""][(spot.side + 1.0) as usize], spot.tip[0], spot.y, &text));
            leaders.push(vec![point, spot.tip]);
        }
    }
    html! { <g class="place-labels" translate="no">{ strokes("leader", &leaders) }{ texts }</g> }
}

/// What each letter stands for.
fn key(Comparison { answer, results, .. }: Comparison, labelled: &[usize]) -> Vec<Html> {
    let item = |place: usize| {
        let row = answer.ranked(place);
        group("", vec![lettered(row), span("aside", &place::rating(row).unwrap_or_default())])
    };
    let note = (labelled.len() < results.places.len()).then(|| say!("models-some-lettered", count = labelled.len()));
    let in_entry_order = (0..results.places.len()).filter(|place| labelled.contains(place));
    vec![paragraph("aside", &note.unwrap_or_default()), group("map-key", in_entry_order.map(item).collect())]
}
