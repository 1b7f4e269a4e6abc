//! The Models screen: what each model picks beside its track record, and then their cards side by side.

mod card;
mod curve;
mod details;
mod scores;

use yew::prelude::*;

use super::widgets::{Button, View, cell, group, header_cell, paragraph, table};
use crate::app::models_panel::ModelsChange;
use crate::number::format::{fixed, percent};
use crate::scoring::models::{Model, Mood};
use crate::wording::models;

pub fn screen(view: &View) -> Html {
    let (answer, panels) = (&view.state.answer, &view.state.panels.models);
    let mut parts = vec![moods(view), html! { <h2>{ models::TRUST }</h2> }, overview(view)];
    if let Some(verdict) = &answer.results.verdict {
        let mood = panels.mood;
        let cards = if view.state.panels.is_wide {
            Model::ALL.map(|model| card::card(view, model, None)).to_vec()
        } else {
            panels.cards().into_iter().enumerate().map(|(side, model)| card::card(view, model, Some(side))).collect()
        };
        let said = models::overruled(answer, verdict, mood).into_iter().chain([models::disagreement(
            answer,
            mood,
            verdict.pick(mood).place,
        )]);
        parts.extend([
            paragraph("", &said.collect::<Vec<_>>().join(" ")),
            group("cards", cards),
            scores::section(view),
        ]);
    } else {
        parts.push(paragraph("", models::NO_PLACES));
    }
    parts.push(paragraph("small", models::SOURCES));
    parts.into_iter().collect()
}

fn moods(view: &View) -> Html {
    let option = |mood: Mood| {
        let button = Button { is_pressed: Some(view.state.panels.models.mood == mood), ..Button::default() };
        button.draw(view.send, models::mood(mood).into(), ModelsChange::Mood(mood).into())
    };
    group("segments", Mood::BOTH.map(option).to_vec())
}

fn overview(view: &View) -> Html {
    let answer = &view.state.answer;
    let row = |model: Model| {
        let record = model.track_record();
        let pick = answer.results.verdict.as_ref().map(|_| models::pick(answer, model, view.state.panels.models.mood));
        vec![
            header_cell(model.name().into()),
            cell("pick", pick.as_deref().unwrap_or("–")),
            cell("", &record.map(|record| percent(record.duds, 0)).unwrap_or_default()),
            cell("", &record.map(|record| fixed(100.0 * record.calibration_gap, 0)).unwrap_or_default()),
        ]
    };
    let head = ["Model", "Picks", "Duds", "Odds off"].map(|label| header_cell(label.into())).to_vec();
    let table = table("overview", "Each model’s pick and track record".to_owned(), head, Model::ALL.map(row).to_vec());
    group("record", vec![table, paragraph("small", models::EVIDENCE)])
}

/// What each model picks, for the side of the wide Pick screen.
pub fn picks(view: &View) -> Html {
    overview(view)
}
