//! Links to a place on a map or review site. They may hold a name and coordinates, but never a rating.

use percent_encoding::percent_decode_str;

use crate::list::entry::{Entry, Field};
use crate::list::field;
use crate::list::rating::Site;
use crate::number::is_digit;
use crate::number::words::has_letter;

/// How addresses begin, once the scheme and any `www.` or `m.` are off.
const HOSTS: [(&str, Option<Site>); 11] = [
    ("google.", Some(Site::Google)),
    ("maps.google.", Some(Site::Google)),
    ("maps.app.goo.gl", Some(Site::Google)),
    ("goo.gl/", Some(Site::Google)),
    ("g.co/", Some(Site::Google)),
    ("g.page/", Some(Site::Google)),
    ("share.google", Some(Site::Google)),
    ("maps.apple", None),
    ("yelp.", Some(Site::Yelp)),
    ("tripadvisor.", Some(Site::Tripadvisor)),
    ("trip.ad/", Some(Site::Tripadvisor)),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapLink {
    pub name: Option<String>,
    /// Whether the name is only a slug, which the words shared beside the link spell better.
    pub is_slug: bool,
    pub coordinates: Option<String>,
    pub site: Option<Site>,
}

impl MapLink {
    /// Gives the entry what it lacks.
    pub fn fill(self, entry: &mut Entry) {
        for (field, text) in [(Field::Name, self.name), (Field::Pin, self.coordinates)] {
            if let Some(text) = text.filter(|_| entry.get(field).is_empty()) {
                entry.set(field, text);
            }
        }
    }
}

fn address(url: &str) -> &str {
    ["https://", "http://", "www.", "m."].iter().fold(url, |url, prefix| url.strip_prefix(prefix).unwrap_or(url))
}

fn host(text: &str) -> Option<Option<Site>> {
    let address = address(text);
    let is_host =
        |host: &str| address.strip_prefix(host).is_some_and(|rest| !(host.ends_with('.') && rest.starts_with(' ')));
    HOSTS.iter().find(|(host, _)| is_host(host)).map(|(_, site)| *site)
}

/// Whether `text` starts with a web address of any kind.
pub fn starts_url(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://") || host(text).is_some()
}

/// `None` for a site that is not known.
pub fn read(url: &str) -> Option<MapLink> {
    let site = host(url)?;
    let between = |start: &str, ends: &[char]| url.split_once(start)?.1.split(ends).next().map(decode);
    let parameter = |name: &str| {
        let value = url.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        value.map(decode)
    };
    let point = |text: String| {
        let mut parts = text.split(',');
        coordinates(parts.next()?, parts.next()?)
    };
    let queries = ["name", "q", "query", "destination", "daddr"].into_iter().filter_map(parameter).map(without_address);
    let written = between("/maps/place/", &['/', '?']).into_iter().chain(queries);
    let name = written
        .clone()
        .find(|name| has_letter(name) && !name.contains(['°', '=', '@']) && !name.starts_with("place_id:"));
    let slug = || {
        between("/biz/", &['/', '?'])
            .or_else(|| between("-Reviews-", &['-', '.']))
            .map(|slug| slug.replace(['-', '_'], " "))
    };
    // `!3d…!4d…` is the place itself, and `@…` only the centre of the map.
    let pin = between("!3d", &['!'])
        .zip(between("!4d", &['!', '?', '/', '&']))
        .and_then(|(lat, lng)| coordinates(&lat, &lng));
    let given = || ["coordinate", "ll"].into_iter().filter_map(parameter).chain(written).find_map(point);
    let centre = || between("/@", &['/']).filter(|_| name.is_some()).and_then(point);
    let coordinates = pin.or_else(given).or_else(centre);
    Some(MapLink { is_slug: name.is_none(), name: name.or_else(slug), coordinates, site })
}

/// `Oak Hut` from `Oak Hut, 4 Elm St, Elmwick`.
fn without_address(mut query: String) -> String {
    let address =
        query.match_indices(", ").find(|&(at, _)| has_letter(&query[..at]) && query[at + 2..].starts_with(is_digit));
    query.truncate(address.map_or(query.len(), |(at, _)| at));
    query
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().replace(char::is_control, " ").trim().to_owned()
}

/// `latitude,longitude`, if both are numbers on the globe.
pub fn coordinates(latitude: &str, longitude: &str) -> Option<String> {
    let degrees = |text: &str, limit: f64| {
        let text = text.trim();
        let size = text.strip_prefix('-').unwrap_or(text);
        let fits = size.ends_with(is_digit) && text.len() <= 24 && field::decimal(size)? <= limit;
        fits.then(|| text.replace(',', "."))
    };
    Some([degrees(latitude, 90.0)?, degrees(longitude, 180.0)?].join(","))
}
