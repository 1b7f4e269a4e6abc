//! The words on controls and over fields, where they depend on a value.

use crate::app::route::Screen;
use crate::formats::directions::MapsApp;
use crate::list::entry::Field;
use crate::say;

pub fn screen(screen: Screen) -> String {
    match screen {
        Screen::Pick(_) => say!("screen-pick"),
        Screen::Models => say!("screen-models"),
        Screen::Lists => say!("screen-lists"),
    }
}

pub fn field(field: Field) -> String {
    let star_count = |stars: u32| say!("field-star-count", stars);
    match field {
        Field::Name => say!("field-name"),
        Field::Stars => say!("field-stars"),
        Field::Reviews => say!("field-reviews"),
        Field::Minutes => say!("field-minutes"),
        Field::Distance => say!("field-distance"),
        Field::Detour => say!("field-detour"),
        Field::Description => say!("field-description"),
        Field::Pin => say!("field-pin"),
        Field::OneStar => star_count(1),
        Field::TwoStars => star_count(2),
        Field::ThreeStars => star_count(3),
        Field::FourStars => star_count(4),
        Field::FiveStars => star_count(5),
        Field::Price => say!("field-price"),
        Field::Kind => say!("field-kind"),
        Field::Address => say!("field-address"),
        Field::OtherRatings => say!("field-other-ratings"),
    }
}

pub fn maps(maps: MapsApp) -> String {
    match maps {
        MapsApp::Google => say!("google-maps"),
        MapsApp::Apple => say!("apple-maps"),
    }
}

/// `hearts` is the count that the button shows, if any.
pub fn heart(name: &str, hearts: Option<usize>) -> String {
    match hearts {
        Some(count) => say!("heart-with-count", name, count),
        None => say!("heart", name),
    }
}

pub fn show_more(count: usize, total: usize) -> String {
    if count == total { say!("show-more", count) } else { say!("show-more-of", count, total) }
}
