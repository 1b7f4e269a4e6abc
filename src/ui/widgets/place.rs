//! What the answer, the shortlist's cards and the Lists screen show of a place.

use yew::prelude::*;

use super::{Button, fact, icon, image, span, spans, together, verbatim};
use crate::app::clippings::ClippingKey;
use crate::app::{Action, Edit};
use crate::browser::page::clippings::{self, Clipping};
use crate::list::List;
use crate::list::drive::Drive;
use crate::list::entry::Field;
use crate::list::kinds::Food;
use crate::list::opening::OnArrival;
use crate::list::rows::Row;
use crate::list::time::Moment;
use crate::list::votes::PersonId;
use crate::say;
use crate::scoring::answer::Answer;
use crate::wording::{label, number, place, time};

/// The symbol for a kind of food, and the class of its colour.
fn food_symbol(food: Food) -> (&'static str, &'static str) {
    match food {
        Food::Noodles => ("#noodles", "c4"),
        Food::Tacos => ("#taco", "c6"),
        Food::Pizza => ("#pizza", "c1"),
        Food::Burgers => ("#burger", "c6"),
        Food::Coffee => ("#cup", "c2"),
        Food::Seafood => ("#fish", "c0"),
        Food::Greens => ("#leaf", "c5"),
        Food::Bakery => ("#cake", "c4"),
        Food::Grill => ("#flame", "c1"),
        Food::Drinks => ("#beer", "c3"),
        Food::Breakfast => ("#egg", "c3"),
        Food::Other => ("#fork", "c7"),
    }
}

/// The address of a piece of the picture that a row was read from, once it has been loaded. The newest record's is used.
pub fn clipping(list: &List, row: &Row, kind: Clipping) -> Option<String> {
    row.ids().filter_map(|place| clippings::url(ClippingKey { list: list.id, place }, kind)).last()
}

/// The addresses of a row's best photos, from the newest record that has any.
pub fn photos(list: &List, row: &Row, most: usize) -> Vec<String> {
    let of_records = row.ids().map(|place| clippings::photos(ClippingKey { list: list.id, place }, most));
    of_records.filter(|photos| !photos.is_empty()).last().unwrap_or_default()
}

/// The photos in a row, or else a symbol for the place's kind of food.
pub fn pictures(row: &Row, photos: &[String]) -> Html {
    if photos.is_empty() {
        let (symbol, colour) = food_symbol(Food::of(row.place.entry().get(Field::Kind)));
        return html! { <span class={classes!("pictures", colour)}>{ icon(symbol) }</span> };
    }
    let photo = |src: &String| html! { <img data-testid="photo" alt="" src={src.clone()} /> };
    spans(if photos.len() > 1 { "pictures strip" } else { "pictures" }, photos.iter().map(photo).collect())
}

/// A place as it is shown. It is compared between draws, so that an unchanged card is not drawn again.
#[derive(Clone, PartialEq)]
pub struct Summary {
    pub row: Row,
    photos: Vec<String>,
    /// The picture of a name that could not be read.
    name_picture: Option<String>,
    has_namesake: bool,
    has_several_sites: bool,
    on_arrival: OnArrival,
    arrival: Moment,
    /// `None` where Go gives it.
    pub drive: Option<Drive>,
    is_hearted: bool,
}

impl Summary {
    pub fn new(
        list: &List,
        answer: &Answer,
        index: usize,
        me: PersonId,
        has_several_sites: bool,
        most_photos: usize,
    ) -> Self {
        let row = &answer.rows[index];
        let is_unnamed = row.place.entry().name().is_empty();
        Self {
            row: row.clone(),
            photos: photos(list, row, most_photos),
            name_picture: if is_unnamed { clipping(list, row, Clipping::Name) } else { None },
            has_namesake: answer.has_namesake(row),
            has_several_sites,
            on_arrival: answer.prospects[index].on_arrival,
            arrival: answer.prospects[index].leg.arrival,
            drive: place::drive_left(answer, index),
            is_hearted: row.hearts.contains(&me),
        }
    }

    pub fn pictures(&self) -> Html {
        pictures(&self.row, &self.photos)
    }

    pub fn name(&self) -> Html {
        let title = place::title(&self.row);
        let name = match self.name_picture.clone() {
            Some(src) => image("", src, title),
            None => verbatim(&title),
        };
        together(vec![name, if self.row.place.entry().is_ad { span("tag", &say!("ad")) } else { Html::default() }])
    }

    fn rating(&self) -> Html {
        let Some(rating) = self.row.rating() else { return fact("caution", &place::needs(&self.row)) };
        let reviews = match place::site(&self.row, self.has_several_sites) {
            Some(site) => say!("reviews-on-site", count = rating.reviews(), site),
            None => say!("reviews", count = rating.reviews()),
        };
        html! { <bdi><b>{ number::stars(rating.stars()) }</b>{ span("star", "★ ") }{ reviews }</bdi> }
    }

    /// Only hours that are certain are green.
    fn hours(&self) -> Option<Html> {
        let class = match self.on_arrival {
            OnArrival::Open | OnArrival::OpenUntil(_) => "is-open",
            OnArrival::ProbablyOpen(..) => "",
            _ => "caution",
        };
        Some(fact(class, &time::hours(self.on_arrival, self.arrival)?))
    }

    /// Two lines: the rating, price and distance; and the kind of food and the hours.
    pub fn facts(&self) -> Html {
        let entry = self.row.place.entry();
        let mut first = vec![self.rating(), fact("", entry.get(Field::Price).trim())];
        first.extend(place::away(&self.row, self.drive).iter().map(|text| fact("", text)));
        // Branches of a chain are best told apart by where they are.
        let street = if self.has_namesake { place::street(&self.row) } else { String::new() };
        let second = vec![fact("", entry.get(Field::Kind).trim()), fact("", &street), self.hours().unwrap_or_default()];
        together(vec![spans("facts", first), spans("facts", second)])
    }

    pub fn description(&self) -> Html {
        html! { <span class="description" dir="auto">{ self.row.place.entry().get(Field::Description).trim() }</span> }
    }

    pub fn heart(&self, send: &Callback<Action>) -> Html {
        // The user's own heart is shown by the filled symbol, and needs no count.
        let count = Some(self.row.hearts.len()).filter(|&hearts| hearts > usize::from(self.is_hearted));
        let label = Some(label::heart(&place::title(&self.row), count));
        let button = Button { label, is_pressed: Some(self.is_hearted), ..Button::hooked("icon heart", "heart") };
        let content =
            together(vec![icon("#heart"), count.map(|count| span("", &number::count(count))).unwrap_or_default()]);
        button.draw(send, content, Edit::Heart(self.row.id()).into())
    }
}
