//! Every place on one star axis: the stars shown, the forecast, and its range.

use yew::prelude::*;

use super::{dot, label, line, picture};
use crate::models::{Model, Mood};
use crate::number::format::{fixed, percent};
use crate::ui::draw::View;
use crate::ui::draw::parts::{tag, text};
use crate::ui::panels::Paged;
use crate::verdict::Verdict;

pub fn ranges(view: &View, verdict: &Verdict) -> Html {
    let key = |shape, words: &str| tag("span", "", [picture("", None, vec![shape]), words.into()]);
    let keys = [
        key(dot("shown", 0.5, 0.5), "Stars now"),
        key(dot("expected", 0.5, 0.5), "Expected"),
        key(line("range", 0.3, 0.7), "Safe to Lucky"),
    ];
    tag(
        "div",
        "ranges",
        [
            text("h3", "", "How next year’s diners may rate them"),
            view.unless_scrolled_away(".plot", &|| plot(view, verdict)),
            view.more(Paged::Chart, view.results.places.len()),
            tag("p", "key small", keys),
        ],
    )
}

fn plot(view: &View, verdict: &Verdict) -> Html {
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
    tag("div", "plot", [axis, tag("ol", "", shown.iter().map(row).collect::<Vec<_>>())])
}
