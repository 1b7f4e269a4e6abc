//! The Models screen: the map of picks, the models' cards side by side, and their track records.

mod card;
mod curve;
mod details;
mod dials;
mod map;
mod parts;
mod records;
mod scores;
mod trial;

use yew::prelude::*;

use super::widgets::{Button, View, group, paragraph};
use crate::app::Action;
use crate::app::models_panel::{Comparison, ModelsChange};
use crate::list::example::Example;
use crate::scoring::models::{Model, Mood};
use crate::wording::models;
use crate::wording::models::labels;

pub fn screen(view: &View) -> Html {
    let (comparison, panels) = (view.state.comparison(), &view.state.panels);
    let Some(verdict) = &comparison.results.verdict else {
        return html! { <>{ paragraph("lede", models::NO_PLACES) }{ sources(view) }{ records::section(view) }</> };
    };
    let shown = if panels.is_wide { Model::ALL.to_vec() } else { panels.models.cards().to_vec() };
    let card = |(side, &model)| card::card(view, model, (!panels.is_wide).then_some(side));
    html! {
        <>
            { moods(view) }
            { map::section(view, &shown) }
            { paragraph("lede", &models::verdict(comparison, verdict)) }
            { group(if panels.is_wide { "model-cards all" } else { "model-cards" }, shown.iter().enumerate().map(card).collect()) }
            { records::section(view) }
            { scores::section(view) }
            { sources(view) }
        </>
    }
}

/// Each model's Safe pick, for the side of the wide Pick screen.
pub fn picks(view: &View) -> Html {
    let comparison = Comparison { mood: Mood::Safe, ..view.state.comparison() };
    let row = |model: Model| html! { <tr><th scope="row">{ model.name() }</th><td>{ parts::pick(comparison, model) }</td></tr> };
    html! {
        if comparison.results.verdict.is_some() {
            <table class="model-picks">
                <caption>{ labels::PICKS }</caption>
                <tbody>{ Model::ALL.map(row).to_vec() }</tbody>
            </table>
        }
    }
}

fn moods(view: &View) -> Html {
    let option = |mood: Mood| {
        let button = Button { is_pressed: Some(view.state.panels.models.mood == mood), ..Button::default() };
        button.draw(view.send, models::mood(mood).into(), ModelsChange::Mood(mood).into())
    };
    group("segments", Mood::BOTH.map(option).to_vec())
}

fn sources(view: &View) -> Html {
    let examples = [(labels::COFFEE_EXAMPLE, Example::Coffee), (labels::LUNCH_EXAMPLE, Example::Lunch)];
    let buttons = examples.map(|(label, example)| view.button("", label, Action::Example(example)));
    html! {
        <section class="card stack">
            <h2>{ labels::ARTICLES }</h2>
            { paragraph("", models::SOURCES) }
            { group("buttons", buttons.to_vec()) }
        </section>
    }
}
