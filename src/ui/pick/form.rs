//! The form: the list in entry order, for typing.

use yew::prelude::*;

use super::row::{PlaceRow, Shown};
use super::{card, details};
use crate::app::panels::Paged;
use crate::app::typing::Slot;
use crate::browser::page::dom;
use crate::list::entry::Field;
use crate::list::rows::Row;
use crate::say;
use crate::ui::widgets::{View, span};
use crate::wording::label;

const ROWS_IN_VIEW: usize = 8;

pub fn form(view: &View) -> Html {
    let (state, answer) = (view.state, view.state.answer());
    let has_several_sites = answer.has_several_sites();
    let draw = |slot: Slot, letter: u32, shown: Option<Shown>, details: Html| {
        let key = match slot {
            Slot::Place(id) => card::key(id),
            Slot::Typed(index) => index.to_string(),
        };
        html! { <PlaceRow {key} {slot} {letter} {shown} {details} send={view.send.clone()} /> }
    };
    let place = |(index, row): (usize, &Row)| {
        let (slot, is_open) = (state.slot(row.id()), state.panels.open_place == Some(row.id()));
        // A row that the user typed or opened is never paged out of sight.
        (index < state.panels.shown(Paged::Rows) || is_open || matches!(slot, Slot::Typed(_))).then(|| {
            if !view.pacing.allows(index, ROWS_IN_VIEW) && !is_open && matches!(slot, Slot::Place(_)) {
                let name = row.place.entry().name().to_owned();
                return html! { <li key={card::key(row.id())} class="row placeholder" data-testid="row" data-name={name} /> };
            }
            let shown = Shown { row: row.clone(), is_open, has_several_sites };
            draw(
                slot,
                row.letter,
                Some(shown),
                if is_open { details::details(view, index, slot) } else { Html::default() },
            )
        })
    };
    let blanks = state
        .blank_slots()
        .zip(state.list().next_number()..)
        .map(|(slot, letter)| draw(slot, letter, None, Html::default()));
    let headings: Html =
        [Field::Name, Field::Stars, Field::Reviews].into_iter().map(|field| span("", &label::field(field))).collect();
    let keep_focus = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="form">
            <h3 class="or-type">{ say!("or-type") }</h3>
            <div class="columns" aria-hidden="true">{ headings }</div>
            <ol aria-label={say!("places")}>{ answer.rows.iter().enumerate().filter_map(place).chain(blanks).collect::<Html>() }</ol>
            { view.more(Paged::Rows, answer.rows.len()) }
            // An iPhone's number pad has no Enter. This keeps the keyboard up, as that would.
            <button class="strong next" tabindex="-1" onmousedown={keep_focus} onclick={|_| dom::focus_next_field()}>{ say!("next") }</button>
        </div>
    }
}
