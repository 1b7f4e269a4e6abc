//! Behind Why?: the rest of what can be said, and every place on one star axis.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::app::Action;
use crate::app::panels::Paged;
use crate::list::entry::Field;
use crate::list::rows::Row;
use crate::say;
use crate::scoring::models::{Model, Mood};
use crate::scoring::remarks::Remark;
use crate::scoring::verdict::Verdict;
use crate::ui::widgets::chart::{dot, label, line, picture};
use crate::ui::widgets::{Button, View, group, heading, outside_link, paragraph, span, spans, verbatim};
use crate::wording::answer::{RIVALS_BEHIND_WHY, RIVALS_IN_ANSWER, remark};
use crate::wording::number::{fixed, percent};
use crate::wording::{self, why};

pub fn panel(view: &View, lead: usize) -> Html {
    let (state, answer) = (view.state, view.state.answer());
    let remarks = answer.remarks();
    // The answer has given the first remark, but may have had to count some rivals, where this names them.
    let is_cut_short = matches!(remarks.first(), Some(Remark::TossUp(rivals)) if rivals.len() > RIVALS_IN_ANSWER);
    let unsaid = remarks.iter().skip(usize::from(!is_cut_short));
    let mut sentences: Vec<String> =
        unsaid.map(|said| remark(state.list(), answer, state.me(), said, RIVALS_BEHIND_WHY)).collect();
    sentences.extend(answer.results.verdict.iter().flat_map(|verdict| why::sentences(answer, verdict)));
    let mut parts: Vec<Html> = sentences.iter().map(|sentence| paragraph("", sentence)).collect();
    if let Some(verdict) = &answer.results.verdict {
        parts.extend([
            heading(&say!("chart-title")),
            ranges(view, verdict),
            view.more(Paged::Chart, answer.results.places.len()),
            key(),
        ]);
        if answer.results.context.mixes_sites {
            parts.push(paragraph("small", &say!("mixed-sites")));
        }
    }
    parts.push(other_maps(view, &answer.rows[lead]));
    group("card why", parts)
}

fn other_maps(view: &View, lead: &Row) -> Html {
    let (other, send) = (view.state.device.maps.other(), view.send.clone());
    let Some(href) = other.link(lead.place.entry(), &view.state.list().settings.town) else { return Html::default() };
    // The choice is remembered only after the browser has followed the link, since the redraw changes its address.
    let onclick = Callback::from(move |_| {
        let send = send.clone();
        Timeout::new(0, move || send.emit(Action::UseMaps(other))).forget();
    });
    outside_link(
        Button::hooked("quiet", "go-other"),
        say!("go-with", app = wording::label::maps(other)).into(),
        href,
        Some(onclick),
    )
}

fn key() -> Html {
    let item = |shape, words| group("", vec![picture("", None, vec![shape]), span("", words)]);
    let (now, expected, range) = (dot("shown", 0.5, 0.5), dot("expected", 0.5, 0.5), line("range", 0.3, 0.7));
    group(
        "key small",
        vec![item(now, &say!("chart-now")), item(expected, &say!("chart-expected")), item(range, &say!("chart-range"))],
    )
}

fn ranges(view: &View, verdict: &Verdict) -> Html {
    let (answer, results) = (view.state.answer(), &view.state.answer().results);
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
        let chance = percent(results.chance_best(place), 0);
        let chance = html! {
            <div class="number"><span class="unseen">{ say!("chart-chance", chance) }</span><span aria-hidden="true">{ chance }</span></div>
        };
        let colour = if place == verdict.safe.place {
            "safe-colour"
        } else if picks.contains(&place) {
            "lucky-colour"
        } else {
            ""
        };
        let name = spans("name", vec![verbatim(&wording::place::name(answer, row))]);
        group("", vec![name, picture(colour, Some(why::range(answer, place)), shapes), chance])
    };
    let ticks = (0..=((5.0 - start) / step) as u32).map(|tick| start + step * f64::from(tick));
    let axis = picture("", None, ticks.map(|stars| label("middle", x(stars), 0.7, &fixed(stars, 1))).collect());
    let scale =
        group("small", vec![span("", &wording::label::field(Field::Stars)), axis, span("number", &say!("chart-best"))]);
    group("ranges", [scale].into_iter().chain(shown.iter().map(bar)).collect())
}
