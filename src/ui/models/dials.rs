//! A model's settings: a slider and a field for each, beside the line and the pick that they move.

use yew::prelude::*;

use super::map::thumbnail;
use super::parts::{ModelsView, pick};
use crate::app::models_screen::{ModelsChange, ModelsEdit};
use crate::list::limits::MAX_CHARACTERS;
use crate::list::settings::Dial;
use crate::number::format;
use crate::say;
use crate::scoring::models::{DialDefault, Model};
use crate::ui::widgets::{flag, group, paragraph, span};
use crate::wording::models::{cards, mood_key};
use crate::wording::number::trimmed;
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

pub fn settings(view: &ModelsView, model: Model) -> Html {
    let (dials, comparison) = (model.definition().dials, view.screen.comparison());
    if dials.is_empty() {
        return Html::default();
    }
    let mut controls: Vec<Html> = dials.iter().map(|&dial| control(view, dial)).collect();
    controls.push(group(
        "reset",
        vec![
            paragraph("aside", &cards::effect(model)),
            view.button("", &say!("models-reset"), ModelsChange::Edit(ModelsEdit::ResetDials(model))),
        ],
    ));
    let outcome = group(
        "live-pick",
        vec![span("caption", &say!("models-its-pick", mood = mood_key(comparison.mood))), pick(comparison, model)],
    );
    group("model-settings", vec![group("stack", vec![outcome, thumbnail(view, model)]), group("stack", controls)])
}

fn control(view: &ModelsView, (dial, default): (Dial, DialDefault)) -> Html {
    let (context, text) = (&view.screen.comparison().results.context, view.screen.dial_text(dial));
    let rounded = |value: f64| trimmed((value * 100.0).round() / 100.0);
    let is_invalid = dial.parse(text).is_err();
    let type_in = view.on_input(move |text| ModelsChange::Edit(ModelsEdit::TypeDial(dial, text)));

    let (stops, value) = (stops(dial), context.dial((dial, default)));
    let nearest = stops.windows(2).take_while(|pair| pair[0].midpoint(pair[1]) < value).count();
    let last = stops.len() - 1;
    let slide = view
        .on_input(move |index| ModelsChange::Slide(dial, format::trimmed(stops[index.parse().unwrap_or(0).min(last)])));
    // A drag that ends where it began sends no change event, so lifting the pointer releases the slider too. A touch
    // moves the slider at once, and is cancelled when it turns into a scroll.
    html! {
        <div class="dial">
            <label class="field">
                <span>{ cards::dial(dial) }</span>
                <input type="text" inputmode="decimal" value={text.to_owned()} placeholder={rounded(default(&context.totals))}
                    aria-invalid={flag(is_invalid)} maxlength={MAX_CHARACTERS.to_string()} autocomplete="off" oninput={type_in} />
            </label>
            <input type="range" max={last.to_string()} value={nearest.to_string()}
                aria-label={say!("models-slider", setting = cards::dial(dial))} aria-valuetext={rounded(value)}
                oninput={slide} onchange={view.on(ModelsChange::ReleaseSlider)} onpointerup={view.on(ModelsChange::ReleaseSlider)}
                onpointercancel={view.on(ModelsChange::AbandonSlider)} />
            if is_invalid { { paragraph("error", &problem::dial(dial)) } }
        </div>
    }
}
