//! The form: a compact verdict that stays in view, the list's title, and a row for each place.

use yew::prelude::*;

use super::View;
use super::parts::{on_value, tag, text};
use super::row::RowView;
use crate::editor::Edit;
use crate::models::Mood;
use crate::ui::message::Message;
use crate::ui::panels::{Paged, Panel};

const CANNOT_SAVE: &str =
    "Cannot save on this device: its storage is full or blocked. Share or export the list to keep it.";

pub fn section(view: &View) -> Html {
    let (rows, shown) = (&view.list.rows, view.panels.shown(Paged::Rows));
    let paged = rows.partition_point(|row| row.id < view.panels.typed_from).min(rows.len() - 1);
    let row = |position: usize| {
        let row = rows[position].clone();
        let (id, is_open) = (row.id, view.panels.is_open(Panel::Row(row.id)));
        html! { <RowView key={id} {row} {position} {is_open} refusals={view.state.refusals} send={view.send.clone()} /> }
    };
    let items: Html = (0..paged.min(shown)).chain(paged..rows.len()).map(row).collect();
    let retitle = on_value(view.send, Box::new(|title| Message::Edit(Edit::Title(title))));
    html! {
        <>
            { compact_verdict(view) }
            <section aria-labelledby="places-heading">
                <div class="heading">
                    <h2 id="places-heading">{ "Places" }</h2>
                    <input type="text" dir="auto" aria-label="Title of this list" placeholder="Title this list" value={view.list.title.clone()} oninput={retitle} />
                </div>
                <div class="columns" aria-hidden="true">
                    { text("span", "stars", "Stars") }{ text("span", "reviews", "Reviews") }
                </div>
                <ol class="rows">{ items }</ol>
                { view.more(Paged::Rows, paged) }
                <p class="warning" role="alert">{ if view.state.session.cannot_save { CANNOT_SAVE } else { "" } }</p>
            </section>
        </>
    }
}

/// Screen readers have the full verdict, and hear it change.
fn compact_verdict(view: &View) -> Html {
    let Some(verdict) = &view.results.verdict else { return html! { <div class="compact" /> } };
    let part = |mood: Mood, label| {
        tag("div", mood.choose("safe", "lucky"), [text("b", "", label), view.name(verdict.pick(mood).place)])
    };
    let parts = match (verdict.safe.is_toss_up(), &verdict.lucky) {
        (false, None) => vec![part(Mood::Safe, "Safe and Lucky")],
        (true, None) => vec![part(Mood::Safe, "Toss-up")],
        (is_toss_up, Some(_)) => {
            vec![part(Mood::Safe, if is_toss_up { "Safe · toss-up" } else { "Safe" }), part(Mood::Lucky, "Lucky")]
        }
    };
    html! { <div class="compact" aria-hidden="true">{ tag("div", "", parts) }</div> }
}
