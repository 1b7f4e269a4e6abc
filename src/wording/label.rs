//! The words on controls and over fields.

use crate::app::panels::Screen;
use crate::formats::directions::MapsApp;
use crate::list::entry::Field;
use crate::number::format::grouped;

pub const ADD: &str = "Add";
pub const MORE: &str = "More";
pub const CLOSE: &str = "Close";
pub const DISMISS: &str = "Dismiss";
pub const CANCEL: &str = "Cancel";
pub const RETRY: &str = "Retry";
pub const EDIT: &str = "Edit";
pub const DONE: &str = "Done";
pub const NEXT: &str = "Next";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const KEEP_BOTH: &str = "Keep both";
pub const ADD_TO_EARLIER: &str = "Add there instead";

pub const GO: &str = "Go";
pub const NOT_THIS_ONE: &str = "Not this one";
pub const WHY: &str = "Why?";
pub const RULE_OUT: &str = "Rule out";
pub const BRING_BACK: &str = "Bring back";
pub const DELETE: &str = "Delete";
pub const SPLIT: &str = "These are two places: split them";
pub const LOCK: &str = "Lock it in";
pub const UNLOCK: &str = "Unlock";
pub const AD: &str = "Ad";
pub const SAFE: &str = "Safe pick";
pub const LUCKY: &str = "Feeling Lucky";
pub const THE_ANSWER: &str = "The answer";
pub const SHORTLIST: &str = "The other places, best first";
pub const PLACES: &str = "Places";
pub const RANK_CLOSED: &str = "Rank closed places too";
pub const CARD_CLIPPING: &str = "This place as it was in your picture";

pub const SEND: &str = "Send";
pub const SEND_VOTE: &str = "Send my vote";
pub const YOUR_NAME: &str = "Your name";
pub const LINK: &str = "Link";
pub const COPY: &str = "Copy";
pub const QR_CODE: &str = "QR code";
pub const QR_PICTURE: &str = "QR code of the link";

pub const NEW_LIST: &str = "New list";
pub const COPY_LIST: &str = "Make a copy";
pub const IMPORT: &str = "Import a file";
pub const EXPORT: &str = "Export CSV";
pub const SETTINGS: &str = "Settings";
pub const HELP: &str = "Help";
pub const ABOUT: &str = "About";
pub const HOW: &str = "How?";
pub const OPEN_MAPS: &str = "Open Maps";
pub const SEE_EXAMPLE: &str = "See an example";
pub const LIST_SITE: &str = "This list’s ratings are from";
pub const MAPS_APP: &str = "Go opens";

pub const WHEN: &str = "When";
pub const NOW: &str = "Now";
pub const DATE_AND_TIME: &str = "Date and time";
pub const TOWN: &str = "Town, for directions";
pub const TITLE: &str = "Title";
pub const OPTIONAL: &str = "Optional";
pub const STATUS: &str = "Open or closed";
pub const RATED_ON: &str = "Rated on";
pub const STAR_COUNTS: &str = "Reviews at each star";
pub const DISTANCE_HINT: &str = "5 km or 3 mi";

pub fn screen(screen: Screen) -> &'static str {
    ["Pick", "Models", "Lists"][screen as usize]
}

pub fn field(field: Field) -> &'static str {
    match field {
        Field::Detour => "Detour, in minutes",
        Field::Description => "Description",
        Field::Name => "Name",
        Field::Stars => "Stars",
        Field::Reviews => "Reviews",
        Field::Minutes => "Minutes away",
        Field::Distance => "Distance",
        Field::Pin => "Pin",
        Field::OneStar => "1★",
        Field::TwoStars => "2★",
        Field::ThreeStars => "3★",
        Field::FourStars => "4★",
        Field::FiveStars => "5★",
        Field::Price => "Price",
        Field::Kind => "Kind of food",
        Field::Address => "Address",
        Field::OtherRatings => "Other ratings",
    }
}

pub fn field_of(of: Field, letter: &str) -> String {
    format!("{} of {letter}", field(of))
}

pub fn maps(maps: MapsApp) -> &'static str {
    if maps == MapsApp::Apple { "Apple Maps" } else { "Google Maps" }
}

pub fn go_with(app: MapsApp) -> String {
    format!("Go with {} instead", maps(app))
}

pub fn go_to(name: &str) -> String {
    format!("Go to {name}")
}

/// `hearts` is the count that the button shows, if any.
pub fn heart(name: &str, hearts: Option<usize>) -> String {
    hearts.map_or(format!("Heart {name}"), |hearts| format!("Heart {name}, {hearts} so far"))
}

pub fn details(name: &str) -> String {
    format!("Details of {name}")
}

pub fn passed_over(count: usize) -> String {
    format!("{} passed over", grouped(count as u64))
}

pub fn show_more(count: usize, left: usize) -> String {
    if count == left { format!("Show {count} more") } else { format!("Show {count} more of {}", grouped(left as u64)) }
}
