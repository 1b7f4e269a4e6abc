//! An open row: what to do with the place, then the rest of what is known about it.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::reading::Origin;
use crate::app::typing::Slot;
use crate::app::{Action, Edit};
use crate::browser::page::inputs;
use crate::list::entry::Field;
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::list::rows::Row;
use crate::read::Strip;
use crate::ui::widgets::{Button, TextField, View, group, paragraph, select};
use crate::wording::place;

pub fn details(view: &View, row: &Row, slot: Slot) -> Html {
    let (state, id, entry) = (view.state, row.place.id, row.place.entry());
    let input = |(field, label, hint): (Field, &str, &str)| {
        let is_number = field == Field::Minutes || Field::STAR_COUNTS.contains(&field);
        let input =
            TextField { label, hint, is_number, value: entry.get(field), is_invalid: entry.error(field).is_some() };
        input.draw(view.send, Rc::new(move |text| Action::Type { slot, field, text }))
    };
    let buttons = vec![
        view.go(Button::styled("strong"), "Go".into(), &state.list, row),
        view.button(
            "",
            if entry.ruled_out { "Bring back" } else { "Rule out" },
            Edit::RuleOut(id, !entry.ruled_out).into(),
        ),
        view.button("danger", "Delete", Edit::Delete(id).into()),
    ];
    let (status, site) = (
        move |index: usize| Edit::Status(id, Status::ALL[index]).into(),
        move |index: usize| Edit::RatingSite(id, Site::ALL[index]).into(),
    );
    let fields = vec![
        input((Field::Minutes, "Minutes away", "")),
        input((Field::Distance, "Distance", "km, or add mi")),
        select(view.send, "Status", &Status::ALL.map(place::status), entry.hours.status as usize, Rc::new(status)),
        select(view.send, "Rated on", &Site::ALL.map(Site::name), row.site as usize, Rc::new(site)),
        input((Field::Kind, "Kind of food", "")),
        input((Field::Price, "Price", "")),
    ];
    let counts = Field::STAR_COUNTS.into_iter().zip(["1★", "2★", "3★", "4★", "5★"]).rev();
    let is_its = |origin: &&Origin| origin.list == state.list.id && row.ids().any(|id| id == origin.place);
    // Of overlapping screenshots, the one that shows most of its card.
    let origin = state.origins.iter().filter(is_its).max_by_key(|origin| origin.strip.height);
    group(
        "details",
        vec![
            group("buttons", buttons),
            origin.map(strip).unwrap_or_default(),
            group("fields", fields),
            input((Field::Address, "Address", "")),
            paragraph("small", "Reviews at each star, if you have them"),
            group("counts", counts.map(|(field, label)| input((field, label, ""))).collect()),
        ],
    )
}

/// The part of the screenshot that the row was read from.
fn strip(origin: &Origin) -> Html {
    let Strip { x, y, width, height, picture_width, picture_height } = origin.strip;
    html! {
        <svg class="strip" role="img" aria-label="This place in your screenshot" viewBox={format!("{x} {y} {width} {height}")}>
            <image href={inputs::picture_url(origin.handle)} width={picture_width.to_string()} height={picture_height.to_string()} />
        </svg>
    }
}
