//! Behind Why?: the rest of what can be said, and every place on one star axis.

use yew::prelude::*;

use super::answer::remark;
use crate::app::Action;
use crate::app::panels::Paged;
use crate::list::rows::Row;
use crate::number::format::{fixed, percent};
use crate::scoring::answer::Remark;
use crate::scoring::models::{Model, Mood};
use crate::scoring::verdict::Verdict;
use crate::ui::header::maps_name;
use crate::ui::widgets::chart::{dot, label, line, picture};
use crate::ui::widgets::{View, colour, group, heading, name, on_click, paragraph, span};
use crate::wording::why;

/// For the names of a toss-up's rivals, in characters.
const ROOM: usize = 200;

pub fn panel(view: &View, lead: &Row, remarks: &[Remark]) -> Html {
    let (state, answer) = (view.state, &view.state.answer);
    // The answer has given the first remark, but may have had to count some rivals, where this names them.
    let already_said = if matches!(remarks.first(), Some(Remark::TossUp(rivals)) if rivals.len() > 2) { 0 } else { 1 };
    let mut parts: Vec<Html> = remarks.iter().skip(already_said).map(|said| remark(view, said, ROOM)).collect();
    if let Some(verdict) = &answer.results.verdict {
        parts.extend(why::sentences(answer, verdict).iter().map(|sentence| paragraph("", sentence)));
        parts.extend([
            heading(why::CHART_TITLE),
            ranges(view, verdict),
            view.more(Paged::Chart, answer.results.places.len()),
            key(),
        ]);
        parts.extend(answer.results.context.mixes_sites.then(|| paragraph("small", why::MIXED_SITES)));
    }
    let other = state.device.maps.other();
    parts.extend(other.link(lead.place.entry(), &state.list.settings.town).map(|href| html! {
        <a class="button quiet" {href} target="_blank" rel="noreferrer" onclick={on_click(view.send, Action::SwitchMaps)}>
            { format!("Go with {} instead", maps_name(other)) }
        </a>
    }));
    group("card why", parts)
}

fn key() -> Html {
    let item = |shape, words| group("", vec![picture("", None, vec![shape]), span("", words)]);
    let (now, expected, range) = (dot("shown", 0.5, 0.5), dot("expected", 0.5, 0.5), line("range", 0.3, 0.7));
    group("key small", vec![item(now, "Stars now"), item(expected, "Expected"), item(range, "Safe to Lucky")])
}

fn ranges(view: &View, verdict: &Verdict) -> Html {
    let (answer, results) = (&view.state.answer, &view.state.answer.results);
    let mut shown = Mood::BOTH.map(|mood| verdict.pick(mood).place).to_vec();
    shown.dedup();
    let (picks, room) = (shown.clone(), view.state.panels.shown(Paged::Chart) - shown.len());
    shown.extend(
        results.ranking(Model::Forecast, Mood::Safe).order.iter().filter(|place| !picks.contains(place)).take(room),
    );
    let stars = |place: usize| results.places[place].stars.value();
    let lowest = shown.iter().map(|&place| results.forecast(place).safe.min(stars(place))).fold(5.0, f64::min);
    let step = if lowest < 3.5 { 1.0 } else { 0.5 };
    let start = (lowest / step).floor() * step;
    let x = |stars: f64| (stars - start) / (5.0 - start);

    let bar = |&place: &usize| {
        let (score, row) = (results.forecast(place), answer.ranked(place));
        let shapes = vec![
            line("axis", 0.0, 1.0),
            line("range", x(score.safe), x(score.lucky)),
            dot("expected", x(results.expected(place)), 0.5),
            dot("shown", x(stars(place)), 0.5),
        ];
        let chance = group(
            "number",
            vec![percent(results.chance_best(place), 0).into(), span("unseen", " chance of being best")],
        );
        group("", vec![name(row), picture(colour(row.letter), Some(why::range(answer, place)), shapes), chance])
    };
    let ticks = (0..=((5.0 - start) / step) as u32).map(|tick| start + step * f64::from(tick));
    let axis = picture("", None, ticks.map(|stars| label("middle", x(stars), 0.7, &fixed(stars, 1))).collect());
    let scale = group("small", vec![span("", "Stars"), axis, span("number", "Best")]);
    group("ranges", [scale].into_iter().chain(shown.iter().map(bar)).collect())
}
