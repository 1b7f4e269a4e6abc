//! One place in the form. A component of its own, so that typing in one row redraws no other.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::parts::{badge, button, flag, icon, on_click, tag, text};
use crate::browser::dom;
use crate::editor::Edit;
use crate::entry::{Field, Missing};
use crate::field::is_complete_rating;
use crate::list::Row;
use crate::place::letter;
use crate::ui::message::Message;
use crate::ui::panels::{Panel, PanelChange};
use crate::ui::wording;

const COUNT_LABELS: [&str; 5] = ["1 ★", "2 ★", "3 ★", "4 ★", "5 ★"];

#[derive(Properties)]
pub struct Props {
    pub row: Rc<Row>,
    pub position: usize,
    pub is_open: bool,
    pub refusals: u32,
    pub send: Callback<Message>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        let place = |props: &Self| (props.position, props.is_open, props.refusals);
        Rc::ptr_eq(&self.row, &other.row) && place(self) == place(other)
    }
}

pub struct RowView;

impl Component for RowView {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props @ Props { row, position, is_open, send, .. } = context.props();
        let toggle = on_click(send, Message::Panel(PanelChange::Toggle(Panel::Row(row.id))));
        let named = tag("span", "named", [badge(*position), props.input(Field::Name, "Name")]);
        let numbers = [
            props.input(Field::Stars, "Stars"),
            props.input(Field::Reviews, "Reviews"),
            html! {
                <button type="button" class="bare" aria-label={format!("More for place {}", letter(*position))} aria-expanded={flag(*is_open)} onclick={toggle}>
                    { icon("#down") }
                </button>
            },
        ];
        let notes = html! { <div id={props.notes_id()} class="notes" aria-live="polite">{ props.notes() }</div> };
        let details = if *is_open { props.details() } else { Html::default() };
        // Chrome's autofill reads every field of a form after each key, and counts all loose fields as one form.
        let fields = tag("form", "fields", [named, tag("span", "numbers", numbers)]);
        tag("li", if row.entry.ruled_out { "out" } else { "" }, [fields, notes, details])
    }
}

impl Props {
    fn notes_id(&self) -> String {
        format!("notes-{}", self.row.id)
    }

    fn input(&self, field: Field, label: &str) -> Html {
        let (id, entry) = (self.row.id, &self.row.entry);
        let (class, inputmode, placeholder) = match field {
            Field::Name => ("place", "text", "Name (optional)"),
            Field::Stars => ("stars", "decimal", if self.position == 0 { "4.6" } else { "" }),
            Field::Reviews => ("reviews", "numeric", if self.position == 0 { "500" } else { "" }),
            Field::Minutes => ("", "decimal", ""),
            Field::Distance => ("", "text", "5 km, or 3 mi"),
            _ => ("", "numeric", ""),
        };
        let this_row = format!("li:has(#{})", self.notes_id());
        // The next row is entered the way that this one was, with or without a name.
        let next = match field {
            Field::Name => " .stars",
            Field::Stars => " .reviews",
            _ if entry.get(Field::Name).is_empty() => " + li .stars",
            _ => " + li .place",
        };
        let next: Rc<str> = [&this_row, next].concat().into();
        let advances = (field == Field::Stars && entry.get(Field::Reviews).is_empty()).then(|| next.clone());
        let oninput = self.send.reform(move |event: InputEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let value = input.value();
            let is_at_end = input.selection_start() == Ok(Some(value.encode_utf16().count() as u32));
            if let Some(next) = &advances
                && is_at_end
                && event.data().is_some()
                && is_complete_rating(&value)
            {
                dom::focus(next);
            }
            Message::Edit(Edit::Type(id, field, value))
        });
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                dom::focus(&next);
            }
        };
        html! {
            <input
                type="text" {class} {inputmode} {placeholder} {oninput} {onkeydown}
                value={entry.get(field).to_owned()}
                dir="auto" autocomplete="off" spellcheck="false" enterkeyhint="next"
                data-testid={matches!(field, Field::Stars | Field::Reviews).then_some(class)}
                aria-label={format!("{label}, place {}", letter(self.position))}
                aria-invalid={flag(entry.error(field).is_some())}
                aria-describedby={self.notes_id()}
            />
        }
    }

    /// What is wrong, missing, guessed or tucked away in this row.
    fn notes(&self) -> Html {
        let Row { entry, values, .. } = &*self.row;
        let mut notes = Vec::new();
        let bad_count = Field::STAR_COUNTS.into_iter().find(|&field| entry.error(field).is_some());
        for field in [Field::Stars, Field::Reviews, Field::Minutes, Field::Distance].into_iter().chain(bad_count) {
            notes.extend(entry.error(field).map(|error| text("p", "error", &error.to_string())));
        }
        notes.extend(values.mismatch.map(|mismatch| text("p", "warning", &mismatch.to_string())));
        notes.extend(entry.guess.map(|guess| text("p", "warning", guess.message())));
        let missing = values.missing.filter(|_| !entry.is_blank() && !entry.ruled_out);
        notes.extend(missing.map(|missing| match missing {
            Missing::Both => text("p", "", "Add its stars and number of reviews."),
            Missing::Stars => text("p", "", "Add its stars."),
            Missing::Reviews => text("p", "", "Add its number of reviews."),
            Missing::AnyReviews => text("p", "", "No reviews yet, so it cannot be ranked."),
        }));
        let away = values.away;
        let facts = [
            entry.ruled_out.then(|| "Ruled out".to_owned()),
            away.minutes.map(wording::minutes),
            away.distance.map(wording::distance),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        if !facts.is_empty() && !self.is_open {
            notes.push(text("p", "", &facts));
        }
        tag("div", "", notes)
    }

    fn details(&self) -> Html {
        let labelled = |field, label| tag("label", "", [text("span", "", label), self.input(field, label)]);
        let counts: Vec<Html> =
            (0..5).rev().map(|star| labelled(Field::STAR_COUNTS[star], COUNT_LABELS[star])).collect();
        let (id, entry) = (self.row.id, &self.row.entry);
        let rule = if entry.ruled_out { "Put back in" } else { "Rule out" };
        let actions = if entry.is_blank() {
            Vec::new()
        } else {
            vec![
                button(&self.send, "", rule, Message::Edit(Edit::ToggleRuledOut(id))),
                button(&self.send, "danger", "Delete", Message::Edit(Edit::Delete(id))),
            ]
        };
        tag(
            "div",
            "details",
            [
                tag(
                    "div",
                    "inputs",
                    [labelled(Field::Minutes, "Minutes away"), labelled(Field::Distance, "Km away, or add mi")],
                ),
                text("p", "small", "Star counts, if you have them"),
                tag("div", "inputs", counts),
                tag("div", "buttons", actions),
            ],
        )
    }
}
