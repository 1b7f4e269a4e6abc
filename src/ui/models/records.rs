//! Each model's pick beside its track record, and the calibration plot.

use yew::prelude::*;

use super::parts::{folded, pick, style, swatch};
use crate::app::models_panel::Section;
use crate::number::format::percent;
use crate::scoring::models::{Model, PickRecord};
use crate::ui::widgets::chart::{dots, grid, picture, strokes};
use crate::ui::widgets::{View, cell, group, paragraph, span};
use crate::wording::models::labels;
use crate::wording::models::records;

pub fn section(view: &View) -> Html {
    let comparison = view.state.comparison();
    let has_picks = comparison.results.verdict.is_some();
    let picks = |record: &PickRecord| html! { <td>{ span("figure", &records::stars(record.stars)) }{ span("aside", &percent(record.duds, 1)) }</td> };
    let row = |model: Model| {
        let figures = match records::claimed(comparison.results, model) {
            Ok(record) => {
                let sure = record.right_when_sure.map(|share| cell("figure", &percent(share, 0)));
                vec![
                    picks(&record.short),
                    picks(&record.long),
                    sure.unwrap_or_else(|| cell("aside", records::RARELY_SURE)),
                ]
            }
            Err(reason) => vec![html! { <td class="aside" colspan="3">{ reason }</td> }],
        };
        let pick = if has_picks { pick(comparison, model) } else { Html::default() };
        html! { <tr><th scope="row">{ group("", vec![span("figure", model.name()), pick]) }</th>{ figures }</tr> }
    };
    html! {
        <section class="card stack">
            <h2>{ records::TITLE }</h2>
            <div class="scroll" role="region" aria-label={labels::RECORDS} tabindex="0">
                <table class="records">
                    <thead>
                        <tr>
                            <th rowspan="2">{ if has_picks { labels::MODEL_AND_PICK } else { labels::MODEL } }</th>
                            <th colspan="2">{ records::PICKS_HEADING }</th>
                            <th rowspan="2">{ records::SURE_HEADING }</th>
                        </tr>
                        <tr><th>{ labels::SHORT_LISTS }</th><th>{ labels::LONG_LISTS }</th></tr>
                    </thead>
                    <tbody>{ Model::ALL.map(row).to_vec() }</tbody>
                </table>
            </div>
            { paragraph("", &records::fifty_review_rule()) }
            { paragraph("aside", records::EVIDENCE) }
            { folded(view, Section::Calibration, labels::CALIBRATION, &calibration) }
        </section>
    }
}

/// Both axes run from 50% to 100%.
fn calibration() -> Vec<Html> {
    let ticks = |from: f64, by: f64| {
        (0..=5).map(|step| (from + by * f64::from(step), format!("{}%", 50 + 10 * step))).collect::<Vec<_>>()
    };
    let mut shapes =
        vec![grid(&ticks(0.0, 0.2), &ticks(1.0, -0.2)), strokes("leader", &[vec![[0.0, 1.0], [1.0, 0.0]]])];
    let mut legend = Vec::new();
    for model in Model::ALL {
        let Some(record) = model.track_record() else { continue };
        let point =
            |&[stated, came_true]: &[u16; 2]| [f64::from(stated) / 500.0 - 1.0, 2.0 - f64::from(came_true) / 500.0];
        let points: Vec<_> = record.calibration.iter().map(point).collect();
        shapes.push(
            html! { <g class={style(model)}>{ dots("model-dots", &points) }{ strokes("model-line", &[points]) }</g> },
        );
        legend.push(group("", vec![swatch(model), span("", model.name())]));
    }
    let picture = picture("", Some(records::CALIBRATION_IN_WORDS.to_owned()), shapes);
    vec![
        paragraph("aside", records::CALIBRATION),
        group("plot calibration", vec![picture, span("axis-title", labels::CHANCE_AXIS)]),
        group("legend short", legend),
    ]
}
