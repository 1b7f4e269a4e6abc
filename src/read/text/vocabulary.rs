//! The words that surround ratings in copied text. Supporting a site or language means adding to these.

use crate::list::field::REVIEW_WORDS;
use crate::list::rating::Site;
use crate::number::words::{Words, words};

/// Between a rating and its count, or just before the rating.
pub static LINKING: Words = Words::new(
    "from by with w based on and at has is over about across of rated score google maps yelp tripadvisor user total",
);

/// Between a name and its rating on one line.
pub static RATING_LABELS: Words =
    Words::new("rated rating stars score has is at with yelp tripadvisor google 별표 별점 평점 評価 星 评分");

pub static SITES: Words = Words::new("yelp tripadvisor");

/// `4.5 out of 5`.
pub static OUT_OF: Words = Words::new("out of von sur de su van av z из");

/// Buttons, tabs, filters and opening hours. A line of nothing else is not a name.
pub static CHROME: Words = Words::new(
    "ad ads add all am anzeige annonce apply about back by call claimed close closed closes curbside delivery dine \
     directions drive featured filter filters for gesponsert hours in learn link map menu more nearby no now online \
     open opens order overview patrocinado people photo photos pickup places pm price rated rating recommended \
     relevance reserve restaurants result results save saved search see share soon sort sponsored sponsorisé start \
     a table takeout takeaway temporarily through thru top unclaimed until view visited website also contact \
     mon tue wed thu fri sat sun g lte ergebnisse teilen résultats resultados risultati",
);

/// The words of [`CHROME`] that go with a number.
pub static NUMBERED: Words = Words::new("am pm hours g lte results photos places");

/// Lines of a card that are about the place, when they hold separated parts.
pub static DETAILS: Words =
    Words::new("open opens closed closes dine takeout delivery geöffnet geschlossen ouvert fermé abierto cerrado");

/// The map's own furniture, which follows the last card.
pub static MAP_FURNITURE: Words = Words::new("layers update imagery terms privacy ebenen calques capas");

/// A time near one of these is not how far away the place is.
pub static OTHER_TIMES: Words = Words::new("open opens closes closing wait* deliver* pickup ago spend ready");

pub static STREETS: Words = Words::new("st street rd road ave avenue blvd dr ln lane hwy highway way pkwy ct");

/// Tripadvisor's marks for parts of a visit.
pub static ASPECTS: Words = Words::new("food service value atmosphere");

/// Once one of these has gone by on a place's page, what follows is mostly other people's reviews.
pub static REVIEW_SECTION: Words =
    Words::new("summary contribution contributions guide traveler traveller write photo photos foto fotos");

/// Tripadvisor's star counts, from five stars down. The middle labels vary.
pub static TOP_LABEL: Words = Words::new("excellent excelente eccellente ausgezeichnet uitstekend");
pub static LABELS: Words = Words::new(
    "very good average poor terrible fair okay sehr gut befriedigend mangelhaft ungenügend très bon bien moyen \
     médiocre horrible muy bueno normal malo pésimo molto buono nella media scarso pessimo",
);

/// With a review word, these say that there are none.
static NONE: Words = Words::new("no keine aucun aucune sin sem nessuna geen brak нет немає yok belum tidak لا 없음");
static YET: Words = Words::new("yet noch hay ada aún todavía пока henüz توجد");

/// A name that ends in one of these goes on in the next line.
pub static JOINING: Words = Words::new("and of the de del la le y und et at on");

/// The second line of a wrapped name often ends in one of these.
pub static VENUES: Words = Words::new(
    "restaurant bar grill grille kitchen cafe café house bakery co company pub diner tavern eatery smokehouse steakhouse brewery",
);

/// Lower-case phrases that give away the site of a card.
pub const SITE_MARKS: [(&str, Site); 7] = [
    ("yelp", Site::Yelp),
    ("tripadvisor", Site::Tripadvisor),
    ("bubbles", Site::Tripadvisor),
    ("google", Site::Google),
    ("open until ", Site::Yelp),
    ("closed until ", Site::Yelp),
    ("⋅", Site::Google),
];

/// What the share sheets of other apps put around a name.
pub const SHARE_PREFIXES: [&str; 3] = ["Check out ", "Take a look at ", "Directions to "];
pub const SHARE_SUFFIXES: [&str; 7] =
    [" on Yelp!", " on Yelp", " on Tripadvisor!", " on Tripadvisor", " - Google Maps", " - Yelp", " · Visited link"];

pub fn is_currency(c: char) -> bool {
    matches!(c, '$' | '£' | '¥' | '￥' | '₠'..='₿' | '฿')
}

pub fn is_opening(c: char) -> bool {
    matches!(c, '(' | '（' | '[' | '{')
}

pub fn is_closing(c: char) -> bool {
    matches!(c, ')' | '）' | ']' | '}')
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '–' | '—' | '−' | '～' | '~')
}

/// Separates the parts of a line.
pub fn is_dot(c: char) -> bool {
    matches!(c, '·' | '⋅' | '•' | '|')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«' | '»')
}

/// `No reviews`, `Keine Rezensionen`, `No reviews yet`.
pub fn says_no_reviews(line: &str) -> bool {
    let fits = |word| NONE.has(word) || YET.has(word) || REVIEW_WORDS.has(word);
    let is_japanese = line.starts_with("クチコミはありません");
    is_japanese || (words(line).all(fits) && NONE.any_in(line) && REVIEW_WORDS.any_in(line))
}
