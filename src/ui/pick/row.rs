//! One place's row in the form. It is a component of its own so that a keystroke redraws no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::Action;
use crate::app::panels::PanelChange;
use crate::app::pasting::PasteTarget;
use crate::app::typing::Slot;
use crate::browser::page::entering;
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::limits::MAX_CHARACTERS;
use crate::list::names;
use crate::list::rows::Row;
use crate::say;
use crate::ui::widgets::{Button, flag, icon, on_input, on_paste, paragraph};
use crate::wording::{label, number, place};

#[derive(Clone, PartialEq)]
pub struct Shown {
    pub row: Row,
    pub is_open: bool,
    pub has_several_sites: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
    pub letter: u32,
    /// `None` for a blank row.
    pub shown: Option<Shown>,
    pub details: Html,
    pub send: Callback<Action>,
}

pub struct PlaceRow;

impl Component for PlaceRow {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let shown = props.shown.as_ref();
        let letter = names::letter(props.letter);
        let is_out =
            shown.is_some_and(|Shown { row, .. }| row.is_ruled_out() || row.place.entry().hours.status == Status::Gone);
        // Yew pairs unkeyed children from the end, so their number must not change, or the inputs are replaced.
        // A form each, because Chrome's autofill reads a whole form after every key.
        html! {
            <li class={if is_out { "row out" } else { "row" }} data-testid={shown.map(|_| "row")}
                data-name={shown.map(|shown| shown.row.place.entry().name().to_owned())}>
                <form autocomplete="off">
                    { input(props, Field::Name, &letter) }{ input(props, Field::Stars, &letter) }{ input(props, Field::Reviews, &letter) }
                    { shown.map(|shown| open_button(shown, &props.send)).unwrap_or_default() }
                </form>
                { shown.map(notes).unwrap_or_default() }
                { props.details.clone() }
            </li>
        }
    }
}

fn input(props: &Props, field: Field, letter: &str) -> Html {
    let (slot, entry) = (props.slot, props.shown.as_ref().map(|shown| shown.row.place.entry()));
    let (name, mode) = match field {
        Field::Name => ("name", None),
        Field::Stars => ("stars", Some("decimal")),
        _ => ("reviews", Some("numeric")),
    };
    // The name's own label must not change as the name is typed.
    let place = entry.map(Entry::name).filter(|name| field != Field::Name && !name.is_empty()).unwrap_or(letter);
    let placeholder = match field {
        Field::Name if entry.is_some() => Some(say!("unnamed-place", letter)),
        Field::Name => Some(say!("field-name")),
        // An example, in the first row of an empty form.
        _ if entry.is_some() || props.letter > 0 => None,
        Field::Stars => Some(number::fixed(4.6, 1)),
        _ => Some(number::count(500)),
    };
    html! {
        <input type="text" {name} data-testid={mode.map(|_| name)} inputmode={mode} enterkeyhint="next"
            dir={if mode.is_none() { "auto" } else { "ltr" }} {placeholder}
            aria-label={say!("field-of", field = label::field(field), place)} maxlength={MAX_CHARACTERS.to_string()}
            aria-invalid={flag(entry.is_some_and(|entry| entry.error(field).is_some()))}
            value={entry.map_or("", |entry| entry.get(field)).to_owned()}
            onkeydown={move |event| entering::key_in_row(&event, field)} onpaste={on_paste(&props.send, PasteTarget::Row(slot, field))}
            oninput={on_input(&props.send, Rc::new(move |text| Action::Type { slot, field, text }))} />
    }
}

fn open_button(Shown { row, is_open, .. }: &Shown, send: &Callback<Action>) -> Html {
    let button = Button {
        class: "icon open",
        is_expanded: Some(*is_open),
        ..Button::icon(say!("details-of", name = place::title(row)))
    };
    button.draw(send, icon("#down"), PanelChange::Place(row.id()).into())
}

fn notes(Shown { row, has_several_sites, .. }: &Shown) -> Html {
    let entry = row.place.entry();
    let sites = [&place::site(row, *has_several_sites).unwrap_or_default(), entry.get(Field::OtherRatings)];
    let notes = [
        ("note error", place::error(row).unwrap_or_default()),
        ("note caution", entry.guess.map(place::guess).unwrap_or_default()),
        ("note", sites.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · ")),
    ];
    notes.iter().filter(|(_, text)| !text.is_empty()).map(|(class, text)| paragraph(class, text)).collect()
}
