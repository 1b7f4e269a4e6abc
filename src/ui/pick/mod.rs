//! The Pick screen: the answer, and the list that is also the form.

mod answer;
mod details;
mod row;
mod why;

pub use answer::{answer, shows_introduction};

use yew::prelude::*;

use self::row::{PlaceRow, Shown};
use super::widgets::{Button, View, group, span};
use crate::app::panels::Paged;
use crate::app::typing::Slot;
use crate::app::{Action, Edit};
use crate::browser::page::dom;
use crate::list::example::Example;
use crate::list::hours::Status;
use crate::list::rows::Row;
use crate::wording::place;

pub fn places(view: &View) -> Html {
    let (state, rows) = (view.state, &view.state.answer.rows);
    let me = state.me();
    let draw = |slot: Slot, letter: u32, shown: Option<Shown>, details: Html| {
        let key = match slot {
            Slot::Place(id) => format!("{} {}", id.number, id.author),
            Slot::Typed(index) => index.to_string(),
        };
        html! { <PlaceRow {key} {slot} {letter} {shown} {details} send={view.send.clone()} /> }
    };
    let place = |(index, row): (usize, &Row)| {
        let slot = state.slot(row.place.id);
        let is_open = state.panels.open_row == Some(row.place.id);
        // A row that the user typed is never paged out of sight.
        (index < state.panels.shown(Paged::Rows) || matches!(slot, Slot::Typed(_))).then(|| {
            let is_mine = me.is_some_and(|me| row.ids().any(|id| me.hearts.contains(&id)));
            let hearts = place::hearts(&state.list, row, me.map(|me| me.id));
            let shown = Shown { index, row: row.clone(), is_open, is_mine, hearts };
            draw(
                slot,
                row.letter,
                Some(shown),
                if is_open { details::details(view, row, slot) } else { Html::default() },
            )
        })
    };
    let blanks = state
        .blank_slots()
        .zip(state.list.next_letter()..)
        .map(|(slot, letter)| draw(slot, letter, None, Html::default()));
    let keep_focus = |event: MouseEvent| event.prevent_default();
    html! {
        <>
            <ol class="rows" aria-label="Places">{ rows.iter().enumerate().filter_map(place).chain(blanks).collect::<Html>() }</ol>
            { view.more(Paged::Rows, rows.len()) }
            { open_only(view) }
            { examples(view) }
            // An iPhone's number pad has no Enter. This keeps the keyboard up, as that would.
            <button class="strong next" tabindex="-1" onmousedown={keep_focus} onclick={|_| dom::focus_next_field()}>{ "Next" }</button>
        </>
    }
}

fn open_only(view: &View) -> Html {
    let counts_closed = view.state.list.settings.counts_closed;
    if !view.state.answer.rows.iter().any(|row| row.place.entry().hours.status == Status::Closed) {
        return Html::default();
    }
    let switch = Button { is_pressed: Some(!counts_closed), ..Button::styled("quiet switch") };
    switch.draw(view.send, "Open only".into(), Edit::CountClosed(!counts_closed).into())
}

fn examples(view: &View) -> Html {
    if !view.state.list.is_empty() {
        return Html::default();
    }
    let example = |example: Example| view.button("quiet", example.title(), Action::Example(example));
    group("examples", vec![span("small", "Try an example:"), example(Example::Coffee), example(Example::Lunch)])
}
