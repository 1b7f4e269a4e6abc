//! Links to a place on a map or review site. They may hold a name and coordinates, but never a rating.

use percent_encoding::percent_decode_str;

use crate::list::entry::{Entry, Field};
use crate::list::field;
use crate::list::rating::Site;
use crate::number::is_digit;
use crate::number::words::has_letter;

/// How addresses begin, once the scheme and any `www.` or `m.` are off.
const HOSTS: [(Option<Site>, &str); 5] = [
    (Some(Site::Google), "google. maps.google. maps.app.goo.gl goo.gl/ g.co/ g.page/ share.google"),
    (Some(Site::Yelp), "yelp."),
    (Some(Site::Tripadvisor), "tripadvisor. trip.ad/"),
    (
        Some(Site::Other),
        "tabelog. s.tabelog. naver.me/ map.naver. place.naver. map.kakao. place.map.kakao. kko.to/ \
        yandex.com/maps yandex.ru/maps 2gis.",
    ),
    (
        None,
        "maps.apple comaps.at/ omaps.app/ ge0.me/ osmand.net/map waze.com/ ul.waze. openstreetmap. osm.org/ \
        bing.com/maps share.here. wego.here. mapquest. mapy. maps.me/",
    ),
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
        entry.site = entry.site.or(self.site);
        for (field, text) in [(Field::Name, self.name), (Field::Pin, self.coordinates)] {
            if let Some(text) = text.filter(|_| entry.get(field).is_empty()) {
                entry.set(field, text);
            }
        }
    }
}

/// CoMaps and Organic Maps, whose links are a code for the position and then the name.
const NAME_LAST: [&str; 3] = ["comaps.at/", "omaps.app/", "ge0.me/"];

fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len()).filter(|(start, _)| start.eq_ignore_ascii_case(prefix)).map(|(_, rest)| rest)
}

fn address(url: &str) -> &str {
    ["https://", "http://", "www.", "m."].iter().fold(url, |url, prefix| strip_prefix(url, prefix).unwrap_or(url))
}

fn host(text: &str) -> Option<Option<Site>> {
    let address = address(text);
    // `Found it on Yelp.` ends a sentence.
    let is_host = |host: &str| {
        strip_prefix(address, host).is_some_and(|rest| !host.ends_with('.') || rest.starts_with(char::is_alphabetic))
    };
    HOSTS.iter().find(|(_, hosts)| hosts.split_whitespace().any(is_host)).map(|(site, _)| *site)
}

/// Whether `text` starts with a web address of any kind.
pub fn starts_url(text: &str) -> bool {
    ["https://", "http://", "geo:"].iter().any(|scheme| strip_prefix(text, scheme).is_some()) || host(text).is_some()
}

/// `None` for a site that is not known.
pub fn read(url: &str) -> Option<MapLink> {
    if let Some(rest) = strip_prefix(url, "geo:") {
        return read_geo(rest);
    }
    let site = host(url)?;
    let between = |start: &str, ends: &[char]| url.split_once(start)?.1.split(ends).next().map(decode);
    let parameter = |name: &str| {
        let value = url.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        value.map(decode)
    };
    let last_segment = NAME_LAST.iter().find_map(|host| strip_prefix(address(url), host)?.split(['/', '?']).nth(1));
    let in_path = ["/maps/place/", "/maps/search/"].into_iter().filter_map(|start| between(start, &['/', '?']));
    let in_path = in_path.chain(destination(url));
    let queries = ["name", "q", "query", "destination", "daddr"].into_iter().filter_map(parameter);
    let written = in_path.chain(queries).chain(last_segment.map(|name| decode(&name.replace('_', " "))));
    let (name, position) = written
        .map(|text| name_and_point(&text))
        .fold((None, None), |(name, point), (next_name, next_point)| (name.or(next_name), point.or(next_point)));
    let slug = || {
        between("/biz/", &['/', '?'])
            .or_else(|| between("-Reviews-", &['-', '.']))
            .map(|slug| slug.replace(['-', '_'], " "))
    };
    // An earlier search leaves its own `!3d…!4d…` before the place's. `@…` is only the centre of the map.
    let pin = url.rsplit_once("!3d").filter(|_| !url.contains("/maps/embed")).and_then(|(_, rest)| {
        let (latitude, rest) = rest.split_once("!4d")?;
        coordinates(latitude, rest.split(['!', '?', '/', '&']).next()?)
    });
    // Directions give each stop's longitude and latitude, and `!1m0` for a stop that has none.
    let last_stop = url
        .rsplit_once("!2m2!1d")
        .filter(|(_, rest)| url.contains("/maps/dir/") && !rest.contains("!1m0"))
        .and_then(|(_, rest)| {
            let (longitude, rest) = rest.split_once("!2d")?;
            coordinates(rest.split(['!', '?', '/', '&']).next()?, longitude)
        });
    // On Google, `ll` too is the centre. On Apple it is the pin.
    let pins = ["coordinate", "pin", "ll"].into_iter().filter(|&name| name != "ll" || site.is_none());
    let marker = || {
        let pair = |(latitude, longitude)| coordinates(&parameter(latitude)?, &parameter(longitude)?);
        [("mlat", "mlon"), ("lat", "lon")]
            .into_iter()
            .find_map(pair)
            .or_else(|| point(&between("here.com/l/", &['?'])?))
    };
    let coordinates = pin
        .or(last_stop)
        .or_else(marker)
        .or_else(|| pins.filter_map(parameter).find_map(|text| point(&text)))
        .or(position);
    Some(MapLink { is_slug: name.is_none(), name: name.or_else(slug), coordinates, site })
}

/// The last stop in `/maps/dir/From/To/@…`.
fn destination(url: &str) -> Option<String> {
    let stops = url.split_once("/maps/dir/")?.1.split('?').next()?.split('/');
    let stops = stops.take_while(|stop| !stop.starts_with('@') && !stop.contains('='));
    stops.skip(1).filter(|stop| !stop.is_empty()).last().map(decode)
}

/// A query holds a name, a position, or both: `51.9,-2.4(Thistle Cafe)`, `Thistle Cafe@51.9,-2.4`.
fn name_and_point(query: &str) -> (Option<String>, Option<String>) {
    let query = query.strip_prefix("loc:").unwrap_or(query);
    let labelled = query.strip_suffix(')').and_then(|query| query.split_once('('));
    let both = labelled.or(query.rsplit_once('@').map(|(name, position)| (position, name)));
    let (position, name) = both.filter(|(position, _)| point(position).is_some()).unwrap_or((query, query));
    let is_name = has_letter(name) && !name.contains(['°', '=', '@']) && !name.starts_with("place_id:");
    (is_name.then(|| without_address(name.trim())), point(position))
}

/// `51.9,-2.4`, `0,0?q=Thistle+Cafe` or `0,0?q=51.9,-2.4(Thistle+Cafe)`.
fn read_geo(text: &str) -> Option<MapLink> {
    let query = text.split_once("q=").and_then(|(_, query)| query.split('&').next()).map(decode).unwrap_or_default();
    let (name, position) = name_and_point(&query);
    let coordinates = position.or_else(|| point(text.split(['?', ';']).next()?));
    (name.is_some() || coordinates.is_some()).then(|| MapLink { name, coordinates, ..MapLink::default() })
}

/// `41.1, -100.7`.
pub fn point(text: &str) -> Option<String> {
    let mut parts = text.split(',');
    coordinates(parts.next()?, parts.next()?)
}

/// `Oak Hut` from `Oak Hut, 4 Elm St, Elmwick`, `Oak Hut, Amselweg 8` or `Oak Hut, Via Roma, 91`.
fn without_address(query: &str) -> String {
    let parts: Vec<&str> = query.split(", ").collect();
    let numbered = (1..parts.len()).find(|&index| parts[index].contains(is_digit));
    let street = numbered.map(|index| if has_letter(parts[index]) { index } else { (index - 1).max(1) });
    parts[..street.filter(|_| has_letter(parts[0])).unwrap_or(parts.len())].join(", ")
}

fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().replace(char::is_control, " ").trim().to_owned()
}

/// `latitude,longitude`, if both are numbers on the globe. Exports write `0,0` for a pin that they lack.
pub fn coordinates(latitude: &str, longitude: &str) -> Option<String> {
    let degrees = |text: &str, limit: f64| {
        let text = text.trim();
        let size = text.strip_prefix('-').unwrap_or(text);
        let fits = size.ends_with(is_digit) && text.len() <= 24 && field::decimal(size)? <= limit;
        fits.then(|| text.replace(',', "."))
    };
    let is_zero = |text| field::decimal(text) == Some(0.0);
    if latitude.is_empty() || (is_zero(latitude) && is_zero(longitude)) {
        return None;
    }
    Some([degrees(latitude, 90.0)?, degrees(longitude, 180.0)?].join(","))
}
