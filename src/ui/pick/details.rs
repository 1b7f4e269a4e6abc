//! An open row of the form: the rest of what can be entered for a place.

use std::rc::Rc;

use yew::prelude::*;

use super::opened;
use crate::app::typing::Slot;
use crate::app::{Action, Edit};
use crate::list::entry::Field;
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::say;
use crate::ui::widgets::{TextField, View, group, select};
use crate::wording::{label, place, time};

pub fn details(view: &View, index: usize, slot: Slot) -> Html {
    let row = &view.state.answer().rows[index];
    let (id, entry) = (row.id(), row.place.entry());
    let distance_hint = say!("distance-hint");
    let input = |field: Field| {
        let input = TextField {
            label: &label::field(field),
            hint: if field == Field::Distance { &distance_hint } else { "" },
            is_number: matches!(field, Field::Minutes | Field::Detour) || Field::STAR_COUNTS.contains(&field),
            value: entry.get(field),
            is_invalid: entry.error(field).is_some(),
        };
        input.draw(view.send, Rc::new(move |text| Action::Type { slot, field, text }))
    };
    let status = view.send.reform(move |index: usize| Edit::Status(id, Status::ALL[index]).into());
    let site = view.send.reform(move |index: usize| Edit::RatingSite(id, Site::ALL[index]).into());
    let fields = vec![
        input(Field::Minutes),
        input(Field::Distance),
        input(Field::Detour),
        select(&say!("status"), &Status::ALL.map(time::status), entry.hours.status as usize, status),
        select(&say!("rated-on"), &Site::ALL.map(place::site_name), row.site as usize, site),
        input(Field::Kind),
        input(Field::Price),
        input(Field::Address),
    ];
    let counts = group("counts", Field::STAR_COUNTS.into_iter().rev().map(input).collect());
    let parts = vec![
        opened::source(view, row),
        group("fields", fields),
        input(Field::Description),
        html! { <details><summary>{ say!("star-counts") }</summary>{ counts }</details> },
        group("buttons", vec![opened::rule_out(view, row), opened::delete(view, row)]),
    ];
    group("details", parts)
}
