//! One place's row. It is a component of its own so that a keystroke redraws no other.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::panels::PanelChange;
use crate::app::typing::Slot;
use crate::app::{Action, Edit};
use crate::list::entry::Field;
use crate::list::hours::Status;
use crate::list::limits::MAX_CHARACTERS;
use crate::list::names;
use crate::list::rows::Row;
use crate::ui::widgets::{Button, badge, facts, flag, icon, on_input, paragraph, span};
use crate::wording::place;

/// A longer count takes the room of the word beside it.
const DIGITS_BESIDE_LABEL: usize = 5;

#[derive(Clone, PartialEq)]
pub struct Shown {
    /// Among the list's rows.
    pub index: usize,
    pub row: Row,
    pub is_open: bool,
    /// This device has hearted it.
    pub is_mine: bool,
    pub hearts: String,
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
        let entry = shown.map(|shown| shown.row.place.entry());
        let is_long = entry.is_some_and(|entry| entry.get(Field::Reviews).len() > DIGITS_BESIDE_LABEL);
        let is_out = entry.is_some_and(|entry| entry.ruled_out || entry.hours.status == Status::Gone);
        // Yew pairs unkeyed children from the end, so their number must not change, or the inputs are replaced.
        // A form each, because Chrome's autofill reads a whole form after every key.
        html! {
            <li class={if is_out { "row out" } else { "row" }} data-testid={shown.map(|_| "row")}
                data-name={entry.map(|entry| entry.name().to_owned())} data-index={shown.map(|shown| shown.index.to_string())}>
                <form autocomplete="off">
                    { badge(props.letter) }
                    { input(props, Field::Name) }
                    <div class="numbers">
                        <label class="stars">{ input(props, Field::Stars) }{ span("", "★") }</label>
                        <label class={if is_long { "reviews long" } else { "reviews" }}>{ input(props, Field::Reviews) }{ span("", "reviews") }</label>
                        { shown.map(|shown| facts(&place::row_facts(&shown.row))).unwrap_or_default() }
                    </div>
                    { shown.map(|shown| buttons(shown, &props.send)).unwrap_or_default() }
                </form>
                { shown.map(notes).unwrap_or_default() }
                { props.details.clone() }
            </li>
        }
    }
}

fn input(props: &Props, field: Field) -> Html {
    let (slot, entry) = (props.slot, props.shown.as_ref().map(|shown| shown.row.place.entry()));
    let (name, label, mode) = match field {
        Field::Name => ("name", "Name", None),
        Field::Stars => ("stars", "Stars", Some("decimal")),
        _ => ("reviews", "Reviews", Some("numeric")),
    };
    html! {
        <input type="text" {name} data-testid={mode.map(|_| name)} inputmode={mode} enterkeyhint="next"
            dir={if mode.is_none() { "auto" } else { "ltr" }} placeholder={mode.is_none().then_some(label)}
            aria-label={format!("{label} of {}", names::letter(props.letter))} maxlength={MAX_CHARACTERS.to_string()}
            aria-invalid={flag(entry.is_some_and(|entry| entry.error(field).is_some()))}
            value={entry.map_or("", |entry| entry.get(field)).to_owned()}
            oninput={on_input(&props.send, Rc::new(move |text| Action::Type { slot, field, text }))} />
    }
}

fn buttons(Shown { row, is_open, is_mine, .. }: &Shown, send: &Callback<Action>) -> Html {
    let id = row.place.id;
    let heart = Button {
        class: "icon heart",
        test_id: Some("heart"),
        is_pressed: Some(*is_mine),
        ..Button::icon(format!("Heart {}", row.label()))
    };
    let open =
        Button { class: "icon open", is_expanded: Some(*is_open), ..Button::icon(format!("More for {}", row.label())) };
    html! {
        <>
            { heart.draw(send, icon("#heart"), Edit::Heart(id).into()) }
            { open.draw(send, icon("#down"), PanelChange::Row(id).into()) }
        </>
    }
}

fn notes(Shown { row, hearts, .. }: &Shown) -> Html {
    let entry = row.place.entry();
    let notes = [
        ("note error", place::error(row).unwrap_or_default()),
        ("note caution", entry.guess.map_or("", place::guess).to_owned()),
        ("note", entry.get(Field::OtherRatings).to_owned()),
        ("note hearts", hearts.clone()),
    ];
    notes.iter().filter(|(_, text)| !text.is_empty()).map(|(class, text)| paragraph(class, text)).collect()
}
