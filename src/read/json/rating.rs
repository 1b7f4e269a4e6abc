//! A place's rating when it is nested, or is one of several sites'. One is taken whole, and two are never mixed.

use super::Json;
use crate::list::field;
use crate::list::rating::Site;
use crate::number::words::Words;
use crate::read::columns::{self, Column};
use crate::read::data_row::site_named;

/// Sites that mark out of ten, where a low mark would pass for stars.
static OUT_OF_TEN: Words = Words::new("thefork lafourchette booking foursquare");
static SOURCES: Words = Words::new("source site provider platform name");
static SCALES: Words = Words::new("scale max best bestrating maxrating outof");
/// These give the stars and the count only inside an object that is about the rating.
static VALUES: Words = Words::new("value overall mean");
static TOTALS: Words = Words::new("total num number votescount");

/// How deep below a place its rating is looked for.
const MAX_DEPTH: usize = 3;

pub struct NestedRating<'a> {
    pub stars: &'a str,
    pub reviews: Option<&'a str>,
    pub site: Option<Site>,
    /// The place has other ratings, to which a count elsewhere may belong.
    pub has_rivals: bool,
}

/// `None` if the place has a plain rating of its own, or none at all.
pub fn best(place: &Json) -> Option<NestedRating<'_>> {
    let own = member(place, Column::Stars, None);
    if own.is_some_and(is_stars) {
        return None;
    }
    let prefixed = |site| {
        let stars = member(place, Column::Stars, Some(site))?;
        Some(NestedRating {
            stars,
            reviews: member(place, Column::Reviews, Some(site)),
            site: Some(site),
            has_rivals: false,
        })
    };
    let mut ratings: Vec<NestedRating> =
        [Site::Google, Site::Yelp, Site::Tripadvisor].into_iter().filter_map(prefixed).collect();
    find_nested(place, 1, &mut ratings);
    let has_rivals = own.is_some() || ratings.len() > 1;
    let best =
        ratings.into_iter().min_by_key(|rating| (rating.reviews.is_none(), rating.site.is_none(), rating.site))?;
    Some(NestedRating { has_rivals, ..best })
}

pub fn is_rated_place(object: &Json) -> bool {
    [Column::Name, Column::Stars].into_iter().all(|column| member(object, column, None).is_some())
}

fn is_stars(text: &str) -> bool {
    field::stars(text).is_ok() && field::decimal(text).is_none_or(|mark| mark <= 5.0)
}

/// The site that a key starts with, as in `google_rating`.
fn site_of(key: &str) -> Option<Site> {
    [Site::Google, Site::Yelp, Site::Tripadvisor]
        .into_iter()
        .find(|site| key.get(..site.name().len()).and_then(Site::named) == Some(*site))
}

fn member(object: &Json, wanted: Column, site: Option<Site>) -> Option<&str> {
    let is_wanted =
        |key: &str| site_of(key) == site && columns::column(key).is_some_and(|(column, _)| column == wanted);
    object.members().iter().filter(|(key, _)| is_wanted(key)).find_map(|(_, value)| value.text())
}

fn find_nested<'a>(object: &'a Json, depth: usize, ratings: &mut Vec<NestedRating<'a>>) {
    for (key, value) in object.members().iter().filter(|(_, value)| !matches!(value, Json::Scalar(_))) {
        // A list under any other key is single reviews, or places nearby.
        let listed = if key == "ratings" { value.items() } else { &[] };
        ratings.extend(listed.iter().filter_map(|item| read(item, key)).filter(|rating| rating.reviews.is_some()));
        ratings.extend(read(value, key));
        if depth < MAX_DEPTH && !OUT_OF_TEN.has(key) {
            find_nested(value, depth + 1, ratings);
        }
    }
}

/// The rating out of five that is the value of `key`.
fn read<'a>(object: &'a Json, key: &str) -> Option<NestedRating<'a>> {
    let among =
        |keys: &Words| object.members().iter().filter(|(key, _)| keys.has(key)).find_map(|(_, value)| value.text());
    let source = among(&SOURCES).unwrap_or(key);
    let site = site_of(key).or(site_named(source));
    let is_about_rating = site.is_some() || ["rating", "reviews", "score"].iter().any(|word| key.contains(word));
    let stars = member(object, Column::Stars, None).or(among(&VALUES).filter(|_| is_about_rating))?;
    let reviews = member(object, Column::Reviews, None).or(among(&TOTALS));
    let is_out_of_five = among(&SCALES).is_none_or(|top| field::decimal(top) == Some(5.0))
        && ![key, &columns::key(source)].iter().any(|name| OUT_OF_TEN.has(name));
    (is_stars(stars) && is_out_of_five && (is_about_rating || reviews.is_some())).then_some(NestedRating {
        stars,
        reviews,
        site,
        has_rivals: false,
    })
}
