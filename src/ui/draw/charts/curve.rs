//! A model's score for one place, had its stars come from 1 to 10,000 reviews.

use std::f64::consts::LN_10;

use yew::prelude::*;

use super::{dot, label, picture};
use crate::models::{Model, Scale};
use crate::number::format::{counted, fixed};
use crate::ui::draw::View;
use crate::ui::draw::parts::tag;

const CURVE_POINTS: u32 = 32;

pub fn curve(view: &View, model: Model, place: usize) -> Html {
    let (results, mood, scale) = (view.results, view.panels.mood, model.definition().scale);
    let today = results.places[place].rating.reviews();
    // The axis runs on to take in a place that has more reviews than that.
    let decades = f64::from(today).log10().ceil().max(4.0);
    let point = |reviews: u32| {
        Some((f64::from(reviews).log10() / decades, results.score_with_reviews(model, place, reviews)?.get(mood)))
    };
    let counts = (0..=CURVE_POINTS)
        .map(|step| (LN_10 * decades * f64::from(step) / f64::from(CURVE_POINTS)).exp().round() as u32);
    let points: Vec<(f64, f64)> = counts.filter_map(point).collect();
    let Some(now) = point(today) else { return Html::default() };

    let (low, high) = points.iter().fold((now.1, now.1), |(low, high), &(_, score)| (low.min(score), high.max(score)));
    let (low, high) = if scale == Scale::Stars {
        ((low * 10.0 - 0.5).floor().max(10.0) / 10.0, (high * 10.0 + 0.5).ceil().min(50.0) / 10.0)
    } else {
        (low, high)
    };
    let height = |score| {
        1.0 - (scale.bar(score, high) - scale.bar(low, high)) / (scale.bar(high, high) - scale.bar(low, high)).max(1e-9)
    };
    let path: String =
        points.iter().map(|&(x, score)| format!("{},{} ", fixed(x, 3), fixed(height(score), 3))).collect();
    let mut shapes = vec![
        html! { <svg viewBox="0 0 1 1" preserveAspectRatio="none"><path class="axis" d="M0 0V1H1" /><polyline points={path} /></svg> },
        dot("expected", now.0, height(now.1)),
        label(if now.0 > 0.8 { "today end" } else { "today" }, now.0, height(now.1), "today".to_owned()),
    ];
    let show = |score| scale.show(score, high);
    shapes.extend([low, high].map(|score| {
        label("side end", 0.0, height(score), if scale == Scale::Stars { fixed(score, 1) } else { show(score) })
    }));
    let ticks = ["1", "10", "100", "1K", "10K", "100K", "1M", "10M", "100M"].into_iter().zip(0..=decades as u32);
    shapes.extend(
        ticks
            .step_by(if decades > 5.0 { 2 } else { 1 })
            .map(|(tick, power)| label("below middle", f64::from(power) / decades, 1.0, tick.to_owned())),
    );
    let description = format!(
        "{} with 1 review, {} with today’s {}, and {} with {}",
        show(points[0].1),
        show(now.1),
        counted(today as usize, "review"),
        show(points[points.len() - 1].1),
        counted(10_usize.pow(decades as u32), "review"),
    );
    tag("div", "curve", [picture(view.colour(place), Some(description), shapes)])
}
