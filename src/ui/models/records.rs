//! Each model's pick beside its track record, and the calibration plot.

use yew::prelude::*;

use super::parts::{ModelsView, pick, scrolling, style, swatch};
use crate::app::models_screen::Section;
use crate::say;
use crate::scoring::models::{Model, PickRecord, TrackRecord};
use crate::ui::widgets::chart::{dots, grid, picture, strokes};
use crate::ui::widgets::{group, paragraph, span};
use crate::wording::models::records;
use crate::wording::number::percent;

pub fn section(view: &ModelsView) -> Html {
    let comparison = view.screen.comparison();
    let has_picks = comparison.results.verdict.is_some();
    let claims = Model::ALL.map(|model| records::claimed(comparison.results, model));
    let claimed: Vec<&TrackRecord> = claims.iter().flatten().copied().collect();
    let row = |(model, claim): (Model, &Result<&TrackRecord, String>)| {
        html! {
            <tr>
                <th scope="row"><div>{ span("model-name", model.name()) }if has_picks { { pick(comparison, model) } }</div></th>
                { match claim {
                    Ok(record) => figures(record, &claimed),
                    Err(reason) => html! { <td class="aside" colspan="3">{ reason }</td> },
                } }
            </tr>
        }
    };
    let table = html! {
        <table class="records">
            <thead>
                <tr>
                    <th rowspan="2">{ if has_picks { say!("models-model-and-pick") } else { say!("models-model") } }</th>
                    <th colspan="2">{ say!("models-picks-heading") }</th>
                    <th rowspan="2">{ say!("models-sure-heading") }</th>
                </tr>
                <tr><th>{ say!("models-short-lists") }</th><th>{ say!("models-long-lists") }</th></tr>
            </thead>
            <tbody>{ Model::ALL.into_iter().zip(&claims).map(row).collect::<Html>() }</tbody>
        </table>
    };
    let applies = records::apply_to(comparison.results);
    html! {
        <section class="card stack">
            <h2>{ say!("models-records-title") }</h2>
            if applies { { paragraph("", &say!("models-records-summary")) } }
            { scrolling(say!("models-records-title"), table) }
            if applies {
                <p class="aside"><mark aria-hidden="true" />{ say!("models-best-key") }</p>
                { paragraph("", &records::fifty_review_rule()) }
                { paragraph("aside", &say!("models-evidence")) }
                { view.folded(Section::Calibration, &say!("models-calibration"), &calibration) }
            }
        </section>
    }
}

/// A record's cells. A figure that none of `all` betters is marked.
fn figures(record: &TrackRecord, all: &[&TrackRecord]) -> Html {
    let marked = |text: String, is_best: bool| {
        html! { if is_best { <mark>{ text }{ span("unseen", &say!("models-best")) }</mark> } else { { text } } }
    };
    let picks = |of: fn(&TrackRecord) -> &PickRecord| {
        let PickRecord { stars, duds } = *of(record);
        html! {
            <td>
                <span>{ marked(records::stars(stars), all.iter().all(|other| of(other).stars <= stars)) }</span>
                <span class="aside">{ marked(percent(duds, 1), all.iter().all(|other| of(other).duds >= duds)) }</span>
            </td>
        }
    };
    html! {
        <>
            { picks(|record| &record.short) }
            { picks(|record| &record.long) }
            if let Some(share) = record.right_when_sure {
                <td>{ marked(percent(share, 0), all.iter().all(|other| other.right_when_sure <= Some(share))) }</td>
            } else {
                <td class="aside">{ say!("models-rarely-sure") }</td>
            }
        </>
    }
}

/// Both axes run from 50% to 100%.
fn calibration() -> Vec<Html> {
    let ticks = |from: f64, by: f64| {
        (0..=5_u32)
            .map(|step| (from + by * f64::from(step), say!("percent", number = 50 + 10 * step)))
            .collect::<Vec<_>>()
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
    let picture = picture("", Some(say!("models-calibration-spoken")), shapes);
    vec![
        paragraph("aside", &say!("models-calibration-guide")),
        group("plot calibration", vec![picture, span("axis-title", &say!("models-chance-axis"))]),
        group("legend short", legend),
    ]
}
