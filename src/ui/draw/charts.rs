//! The pictures. Positions are SVG attributes, because the security policy forbids inline styles.

use std::f64::consts::LN_10;

use yew::prelude::*;

use super::View;
use super::parts::{tag, text};
use crate::models::{Model, Mood, Scale};
use crate::number::format::{counted, fixed, percent};
use crate::ui::panels::Paged;
use crate::ui::wording;
use crate::verdict::Verdict;

const CURVE_POINTS: u32 = 32;

fn along(share: f64) -> String {
    format!("{}%", fixed(100.0 * share, 1))
}

fn line(class: &'static str, from: f64, to: f64) -> Html {
    html! { <line {class} x1={along(from)} x2={along(to)} y1="50%" y2="50%" /> }
}

fn dot(class: &'static str, x: f64, y: f64) -> Html {
    html! { <circle {class} cx={along(x)} cy={along(y)} r="5" /> }
}

fn label(class: &'static str, x: f64, y: f64, words: String) -> Html {
    html! { <text {class} x={along(x)} y={along(y)}>{ words }</text> }
}

/// Without a description it is decoration, and the text beside it says the same.
fn picture(class: &'static str, description: Option<String>, shapes: Vec<Html>) -> Html {
    let (role, hidden) = if description.is_some() { (Some("img"), None) } else { (None, Some("true")) };
    html! { <svg {class} {role} aria-hidden={hidden} aria-label={description}>{ tag("g", "", shapes) }</svg> }
}

pub fn bar(colour: &'static str, share: f64) -> Html {
    picture(colour, None, vec![line("track", 0.0, 1.0), line("fill", 0.0, share)])
}

/// Every place on one star axis: the stars shown, the forecast, and its range.
pub fn ranges(view: &View, verdict: &Verdict) -> Html {
    let results = view.results;
    let order = &results.ranking(Model::Forecast, Mood::Safe).order;
    let mut shown = Mood::BOTH.map(|mood| verdict.pick(mood).place).to_vec();
    shown.dedup();
    let (picks, room) = (shown.clone(), view.panels.shown(Paged::Chart) - shown.len());
    shown.extend(order.iter().filter(|place| !picks.contains(place)).take(room));
    let lowest = shown
        .iter()
        .map(|&place| results.forecast(place).safe.min(results.places[place].rating.r()))
        .fold(5.0, f64::min);
    let step = if lowest < 3.5 { 1.0 } else { 0.5 };
    let start = (lowest / step).floor() * step;
    let x = |stars: f64| (stars - start) / (5.0 - start);

    let row = |&place: &usize| {
        let (score, expected, stars) =
            (results.forecast(place), results.expected(place), results.places[place].rating.stars());
        let [safe, middle, lucky] = [score.safe, expected, score.lucky].map(|stars| fixed(stars, 1));
        let description = format!("{stars} stars now, {middle} expected, likely between {safe} and {lucky}");
        let shapes = vec![
            line("axis", 0.0, 1.0),
            line("range", x(score.safe), x(score.lucky)),
            dot("expected", x(expected), 0.5),
            dot("shown", x(stars.value()), 0.5),
        ];
        let chance = tag(
            "span",
            "number",
            [percent(results.chance_best[place], 0).into(), text("span", "unseen", " chance of being best")],
        );
        tag("li", "", [view.name(place), picture(view.colour(place), Some(description), shapes), chance])
    };
    let ticks = (0..=((5.0 - start) / step) as u32).map(|tick| start + step * f64::from(tick));
    let axis = picture("", None, ticks.map(|stars| label("middle", x(stars), 0.7, fixed(stars, 1))).collect());
    let axis = html! { <div class="scale" aria-hidden="true"><span>{ "Stars" }</span>{ axis }{ text("span", "number", "Best") }</div> };
    let key = |shape, words: &str| tag("span", "", [picture("", None, vec![shape]), words.into()]);
    tag(
        "div",
        "ranges",
        [
            text("h3", "", "How next year’s diners may rate them"),
            axis,
            tag("ol", "", shown.iter().map(row).collect::<Vec<_>>()),
            view.more(Paged::Chart, order.len()),
            tag(
                "p",
                "key small",
                [
                    key(dot("shown", 0.5, 0.5), "Stars now"),
                    key(dot("expected", 0.5, 0.5), "Expected"),
                    key(line("range", 0.3, 0.7), "Safe to Lucky"),
                ],
            ),
            text("p", "small", &wording::agreement(results, verdict)),
        ],
    )
}

/// A model's score for one place, had its stars come from 1 to 10,000 reviews.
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
