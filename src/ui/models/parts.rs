//! How a place and a model look, wherever they appear on this screen.

use yew::prelude::*;

use crate::app::models_panel::{Comparison, ModelsChange, Section};
use crate::list::names;
use crate::list::rows::Row;
use crate::scoring::models::Model;
use crate::ui::widgets::chart::{line, picture};
use crate::ui::widgets::{View, group, span};
use crate::wording::models;

/// The class that gives a model its colour and its pattern of dashes.
pub fn style(model: Model) -> &'static str {
    ["m0", "m1", "m2", "m3", "m4", "m5", "m6", "m7"][model as usize % 8]
}

/// A sample of the model's line.
pub fn swatch(model: Model) -> Html {
    group("swatch", vec![picture(style(model), None, vec![line("model-line", 0.0, 1.0)])])
}

pub fn letter(row: &Row) -> Html {
    html! { <span class="map-letter" translate="no">{ names::letter(row.letter) }</span> }
}

/// The letter comes first, to tell namesakes apart and to find the place on the map.
pub fn lettered(row: &Row) -> Html {
    html! { <span class="lettered">{ letter(row) }<bdi translate="no">{ row.place.entry().name() }</bdi></span> }
}

/// The place that a model ranks first.
pub fn pick(Comparison { answer, results, mood }: Comparison, model: Model) -> Html {
    let winners = results.ranking(model, mood).winners();
    html! {
        <>
            { lettered(answer.ranked(winners[0])) }
            if winners.len() > 1 { { span("aside", &models::tied_with(winners.len() - 1)) } }
        </>
    }
}

/// An open section's content, marked if it is the one to scroll into view.
pub fn unfolded(view: &View, section: Section, class: &'static str, content: Vec<Html>) -> Html {
    let mark = view.state.panels.models.was_opened_last(section).then_some("last-unfolded");
    html! { <div class={classes!(class, mark)}>{ content }</div> }
}

/// A button, and what it unfolds.
pub fn folded(view: &View, section: Section, label: &str, content: &dyn Fn() -> Vec<Html>) -> Html {
    let is_open = view.state.panels.models.is_open(section);
    let content = if is_open { unfolded(view, section, "stack", content()) } else { Html::default() };
    group("folded", vec![view.disclosure(label, is_open, ModelsChange::Toggle(section)), content])
}
