//! Which model picks what, with the Safe / Feeling Lucky switch.

use yew::prelude::*;

use super::View;
use super::parts::{flag, tag, text};
use crate::models::{Model, Mood};
use crate::ui::message::Message;
use crate::ui::panels::PanelChange;
use crate::ui::wording;
use crate::verdict::Verdict;

pub fn overview(view: &View, verdict: &Verdict) -> Html {
    let (results, mood) = (view.results, view.panels.mood);
    let side = |side: Mood| {
        let onclick = view.on(Message::Panel(PanelChange::Mood(side)));
        html! { <button class={side.choose("safe", "lucky")} aria-pressed={flag(side == mood)} {onclick}>{ side.name() }</button> }
    };
    let pick = verdict.pick(mood).place;
    let tile = |model: Model| {
        let winners = results.ranking(model, mood).winners();
        let tie = if winners.len() > 1 { format!(" · {} tied", winners.len()) } else { String::new() };
        let winner = if winners.contains(&pick) { pick } else { winners[0] };
        tag("li", "", [text("span", "small", &[model.name(), &tie].concat()), view.name(winner)])
    };
    let why = if results.places.len() > 1 {
        text("p", "", &wording::disagreement(results, mood, pick))
    } else {
        Html::default()
    };
    tag(
        "div",
        "overview",
        [
            tag("div", "heading", [text("h2", "", "Models side by side"), tag("div", "switch", Mood::BOTH.map(side))]),
            tag("ul", "glance", Model::ALL.map(tile)),
            why,
        ],
    )
}
