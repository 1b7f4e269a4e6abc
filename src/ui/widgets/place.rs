//! What the answer, the shortlist's cards and the Lists screen show of a place.

use yew::prelude::*;

use super::{Button, badge, fact, icon, span};
use crate::app::clippings::ClippingKey;
use crate::app::{Action, Edit};
use crate::browser::page::clippings::{self, Clipping};
use crate::list::List;
use crate::list::entry::Field;
use crate::list::kinds::Food;
use crate::list::opening::OnArrival;
use crate::list::rows::Row;
use crate::list::votes::PersonId;
use crate::say;
use crate::scoring::answer::Answer;
use crate::wording::{label, number, place, time};

/// The symbol for each of `Food`'s kinds, and the class of its colour.
const FOODS: [(&str, &str); 12] = [
    ("#noodles", "c1"),
    ("#taco", "c6"),
    ("#pizza", "c1"),
    ("#burger", "c6"),
    ("#cup", "c2"),
    ("#fish", "c0"),
    ("#leaf", "c5"),
    ("#cake", "c4"),
    ("#flame", "c1"),
    ("#beer", "c3"),
    ("#egg", "c3"),
    ("#fork", "c7"),
];

/// The address of a piece of the picture that a row was read from, once it has been loaded.
pub fn clipping(list: &List, row: &Row, kind: Clipping) -> Option<String> {
    row.ids().find_map(|place| clippings::url(ClippingKey { list: list.id, place }, kind))
}

/// The place's photo, or else a symbol for its kind of food.
pub fn thumbnail(row: &Row, photo: Option<String>) -> Html {
    if let Some(src) = photo {
        return html! { <img class="thumbnail" data-testid="photo" alt="" {src} /> };
    }
    let (symbol, colour) = FOODS[Food::of(row.place.entry().get(Field::Kind)) as usize];
    html! { <span class={classes!("thumbnail", colour)}>{ icon(symbol) }</span> }
}

/// A place as it is shown. It is compared between draws, so that an unchanged card is not drawn again.
#[derive(Clone, PartialEq)]
pub struct Summary {
    pub row: Row,
    photo: Option<String>,
    /// The picture of a name that could not be read.
    name_picture: Option<String>,
    has_namesake: bool,
    site: Option<String>,
    on_arrival: OnArrival,
    hours: Option<String>,
    is_hearted: bool,
}

impl Summary {
    pub fn new(list: &List, answer: &Answer, index: usize, me: PersonId, has_several_sites: bool) -> Self {
        let (row, on_arrival) = (&answer.rows[index], answer.prospects[index].on_arrival);
        Self {
            row: row.clone(),
            photo: clipping(list, row, Clipping::Photo),
            name_picture: row.place.entry().name().is_empty().then(|| clipping(list, row, Clipping::Name)).flatten(),
            has_namesake: answer.has_namesake(row),
            site: place::site(row, has_several_sites),
            on_arrival,
            hours: time::hours(on_arrival, answer.prospects[index].leg.arrival),
            is_hearted: row.hearts.contains(&me),
        }
    }

    pub fn thumbnail(&self) -> Html {
        thumbnail(&self.row, self.photo.clone())
    }

    pub fn name(&self) -> Html {
        let title = place::title(&self.row);
        let name = match self.name_picture.clone() {
            Some(src) => html! { <img {src} alt={title} /> },
            None => html! { <bdi translate="no">{ title }</bdi> },
        };
        let marks = [
            self.has_namesake.then(|| badge(self.row.letter)),
            self.row.place.entry().is_ad.then(|| span("tag", &say!("ad"))),
        ];
        [name].into_iter().chain(marks.into_iter().flatten()).collect()
    }

    /// Two lines: the rating, price and distance; and the kind of food and the hours.
    pub fn facts(&self) -> Html {
        let (row, entry) = (&self.row, self.row.place.entry());
        let rating = row.rating().map_or_else(
            || fact("caution", &place::needs(row)),
            |rating| {
                let count = match &self.site {
                    Some(site) => say!("reviews-on-site", count = rating.reviews(), site),
                    None => say!("reviews", count = rating.reviews()),
                };
                html! { <bdi><b>{ number::stars(rating.stars()) }</b>{ span("star", "★") }{ " " }{ count }</bdi> }
            },
        );
        let first = [rating].into_iter().chain(place::price_and_distance(row).into_iter().map(|text| fact("", &text)));
        // Branches of a chain are best told apart by where they are.
        let about = [entry.get(Field::Kind), if self.has_namesake { entry.get(Field::Address) } else { "" }];
        let is_open = matches!(self.on_arrival, OnArrival::Open | OnArrival::OpenUntil(_));
        let hours = self.hours.as_ref().map(|hours| fact(if is_open { "is-open" } else { "caution" }, hours));
        let second: Vec<Html> =
            about.into_iter().filter(|text| !text.trim().is_empty()).map(|text| fact("", text)).chain(hours).collect();
        let line = |facts: Vec<Html>| html! { <span class="facts">{ facts }</span> };
        [first.collect(), second].into_iter().filter(|facts| !facts.is_empty()).map(line).collect()
    }

    pub fn heart(&self, send: &Callback<Action>) -> Html {
        let hearts = Some(self.row.hearts.len()).filter(|&hearts| hearts > usize::from(self.is_hearted));
        let label = Some(label::heart(&self.row.label(), hearts));
        let button = Button { label, is_pressed: Some(self.is_hearted), ..Button::hooked("icon heart", "heart") };
        let count = hearts.map(|hearts| span("", &hearts.to_string()));
        button.draw(send, [icon("#heart")].into_iter().chain(count).collect(), Edit::Heart(self.row.id()).into())
    }
}
