//! A model's score for one place, had its stars come from 1 to 10,000 reviews.

use std::f64::consts::LN_10;

use yew::prelude::*;

use crate::number::format::fixed;
use crate::scoring::models::{Model, Scale};
use crate::ui::widgets::chart::{dot, label, picture};
use crate::ui::widgets::{View, colour, group};
use crate::wording::models;

const POINTS: u32 = 32;
const TICKS: [&str; 9] = ["1", "10", "100", "1K", "10K", "100K", "1M", "10M", "100M"];

pub fn curve(view: &View, model: Model, place: usize) -> Html {
    let (results, mood, scale) = (&view.state.answer.results, view.state.panels.models.mood, model.definition().scale);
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
        (low, high) = ((low * 10.0 - 0.5).floor().max(10.0) / 10.0, (high * 10.0 + 0.5).ceil().min(50.0) / 10.0);
    }
    let height = |score| {
        1.0 - (scale.bar(score, high) - scale.bar(low, high)) / (scale.bar(high, high) - scale.bar(low, high)).max(1e-9)
    };
    let path: String =
        points.iter().map(|&(x, score)| format!("{},{} ", fixed(x, 3), fixed(height(score), 3))).collect();
    let mut shapes = vec![
        html! { <svg viewBox="0 0 1 1" preserveAspectRatio="none"><path class="axis" d="M0 0V1H1" /><polyline points={path} /></svg> },
        dot("expected", now.0, height(now.1)),
        label(if now.0 > 0.8 { "today end" } else { "today" }, now.0, height(now.1), "today"),
    ];
    let show = |score| if scale == Scale::Stars { fixed(score, 2) } else { scale.show(score, high) };
    shapes.extend([low, high].map(|score| label("side end", 0.0, height(score), &show(score))));
    let ticks = TICKS.into_iter().zip(0..=decades as u32).step_by(if decades > 5.0 { 2 } else { 1 });
    shapes.extend(ticks.map(|(tick, power)| label("below middle", f64::from(power) / decades, 1.0, tick)));
    let description =
        models::curve([points[0].1, now.1, points[points.len() - 1].1].map(show), today, 10_u32.pow(decades as u32));
    group("curve", vec![picture(colour(view.state.answer.ranked(place).letter), Some(description), shapes)])
}
