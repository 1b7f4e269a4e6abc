//! A model's settings: a slider and a field for each, beside the line and the pick that they move.

use std::rc::Rc;

use yew::prelude::*;

use super::map::thumbnail;
use super::parts::pick;
use crate::app::models_panel::ModelsChange;
use crate::app::{Action, Edit};
use crate::list::settings::Dial;
use crate::number::format::trimmed;
use crate::scoring::models::{DialDefault, Model};
use crate::ui::widgets::{TextField, View, group, on_input, paragraph, span};
use crate::wording::models::cards;
use crate::wording::models::labels;
use crate::wording::problem;

/// Round numbers that are about evenly spaced on a logarithmic scale.
const DECADE: [f64; 10] = [1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0];

/// The values that a slider stops at. Its field takes any other.
fn stops(dial: Dial) -> Vec<f64> {
    let rising = |from: f64, count: usize| (0..count).map(move |n| from * DECADE[n % 10] * 10_f64.powi(n as i32 / 10));
    match dial {
        Dial::BayesMean => (20..=100).map(|twentieths| f64::from(twentieths) / 20.0).collect(),
        // To 10,000.
        Dial::BayesWeight => [0.0].into_iter().chain(rising(1.0, 41)).collect(),
        // To 50.
        _ => rising(0.01, 38).collect(),
    }
}

pub fn settings(view: &View, model: Model) -> Html {
    let (dials, comparison) = (model.definition().dials, view.state.comparison());
    if dials.is_empty() {
        return Html::default();
    }
    let mut controls: Vec<Html> = dials.iter().map(|&dial| control(view, dial)).collect();
    controls.push(group(
        "reset",
        vec![paragraph("aside", cards::effect(model)), view.button("", labels::RESET, Edit::ResetDials(model).into())],
    ));
    let outcome =
        group("live-pick", vec![span("caption", cards::pick_label(comparison.mood)), pick(comparison, model)]);
    group("model-settings", vec![group("stack", vec![outcome, thumbnail(view, model)]), group("stack", controls)])
}

fn control(view: &View, (dial, default): (Dial, DialDefault)) -> Html {
    let (context, text) = (&view.state.comparison().results.context, view.state.dial_text(dial));
    let rounded = |value: f64| trimmed((value * 100.0).round() / 100.0);
    let (hint, is_invalid) = (&rounded(default(&context.totals)), dial.parse(text).is_err());
    let field = TextField { label: cards::dial(dial), value: text, hint, is_number: true, is_invalid };
    let field = field.draw(view.send, Rc::new(move |text| Edit::Dial(dial, text).into()));

    let (stops, value) = (stops(dial), context.dial((dial, default)));
    let nearest = stops.windows(2).take_while(|pair| pair[0].midpoint(pair[1]) < value).count();
    let last = stops.len() - 1;
    let slide =
        move |index: String| ModelsChange::Slide(dial, trimmed(stops[index.parse().unwrap_or(0).min(last)])).into();
    let release = || Action::from(ModelsChange::ReleaseSlider);
    // A drag that ends where it began sends no change event.
    let slider = html! {
        <input type="range" max={last.to_string()} value={nearest.to_string()} aria-label={cards::slider(dial)}
            aria-valuetext={rounded(value)} oninput={on_input(view.send, Rc::new(slide))}
            onchange={view.send.reform(move |_| release())} onpointerup={view.send.reform(move |_| release())} />
    };
    group(
        "dial",
        vec![field, slider, paragraph("error", &if is_invalid { problem::dial(dial) } else { String::new() })],
    )
}
