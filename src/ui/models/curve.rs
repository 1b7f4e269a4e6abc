//! A model's score for one place, had its stars come from 1 to 10,000 reviews.

use std::f64::consts::LN_10;

use yew::prelude::*;

use crate::app::models_screen::Comparison;
use crate::say;
use crate::scoring::models::{Model, Scale};
use crate::ui::widgets::chart::{dots, grid, label, picture, powers_of_ten, strokes};
use crate::ui::widgets::group;
use crate::wording::models::scores;
use crate::wording::number::fixed;

const POINTS: u32 = 32;

pub fn curve(Comparison { results, mood, .. }: Comparison, model: Model, place: usize) -> Html {
    let scale = model.definition().scale;
    let today = results.places[place].rating.reviews();
    // The axis runs on to take in a place that has more reviews than that.
    let decades = f64::from(today).log10().ceil().max(4.0);
    let point = |reviews: u32| {
        Some((f64::from(reviews).log10() / decades, results.score_with_reviews(model, place, reviews)?.get(mood)))
    };
    let counts = (0..=POINTS).map(|step| (LN_10 * decades * f64::from(step) / f64::from(POINTS)).exp().round() as u32);
    let points: Vec<(f64, f64)> = counts.filter_map(point).collect();
    let Some(now) = point(today) else { return Html::default() };

    let (mut low, mut high) =
        points.iter().fold((now.1, now.1), |(low, high), &(_, score)| (low.min(score), high.max(score)));
    if scale == Scale::Stars {
        // The axis ends on whole tenths of a star, clear of the curve.
        low = (low * 10.0 - 0.5).floor().max(10.0) / 10.0;
        high = (high * 10.0 + 0.5).ceil().min(50.0) / 10.0;
    }
    let height = |score| {
        1.0 - (scale.bar(score, high) - scale.bar(low, high)) / (scale.bar(high, high) - scale.bar(low, high)).max(1e-9)
    };
    let show = |score| if scale == Scale::Stars { fixed(score, 2) } else { scores::beside(scale, score, high) };
    let shapes = vec![
        grid(&powers_of_ten([0, decades as u32]), &[low, high].map(|score| (height(score), show(score)))),
        strokes("score", &[points.iter().map(|&(x, score)| [x, height(score)]).collect()]),
        dots("places picked", &[[now.0, height(now.1)]]),
        label(if now.0 > 0.2 { "today end" } else { "today" }, now.0, height(now.1), &say!("models-today")),
    ];
    let [first, score, last] = [points[0].1, now.1, points[points.len() - 1].1].map(show);
    let description = say!("models-curve-spoken", first, score, today, last, most = 10_u32.pow(decades as u32));
    group("plot curve", vec![picture("", Some(description), shapes)])
}
