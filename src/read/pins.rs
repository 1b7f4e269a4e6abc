//! KML and GPX, in which map apps save pins. Only a few elements are looked up by name, since a full XML parser would
//! be a tenth of the text worker's download.

use super::columns::{self, Column};
use super::data_row::{self, DataRow};
use super::{Found, Leftover, Problem, Reading, text};
use crate::list::entry::Field;

/// In bytes. The root element comes before this, and so does the rating in a description.
const START: usize = 2_000;

/// `None` if the text is neither format.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let start = text[..text.floor_char_boundary(START)].trim_start();
    let formats = [("<kml", "</kml>", "Placemark"), ("<gpx", "</gpx>", "wpt")];
    let (_, end, pin) = formats.into_iter().find(|(root, ..)| start.starts_with('<') && start.contains(root))?;
    let xml = text.replace("kml:", "");
    let mut reading = Reading { is_table: true, ..Reading::default() };
    let added = elements(&xml, pin).try_for_each(|(attributes, inside)| reading.add(place(attributes, inside)));
    Some(if xml.contains(end) {
        added.map_err(Problem::from).and_then(|()| data_row::check_scale(reading))
    } else {
        Err(Problem::BrokenMap)
    })
}

/// The attributes and the inside of each element with this name.
fn elements<'a>(mut xml: &'a str, name: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let open = ["<", name].concat();
    let close = ["</", name, ">"].concat();
    std::iter::from_fn(move || {
        loop {
            let (attributes, rest) = xml.split_once(&*open)?.1.split_once('>')?;
            xml = rest;
            if attributes.ends_with('/') {
                return Some((attributes, ""));
            } else if !attributes.starts_with(char::is_alphabetic) {
                let (inside, after) = rest.split_once(&*close)?;
                xml = after;
                return Some((attributes, inside));
            }
        }
    })
}

fn attribute<'a>(attributes: &'a str, name: &str) -> &'a str {
    let value = attributes.split_once(name).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
    value.unwrap_or_default()
}

/// The text of the first element with this name.
fn content(xml: &str, name: &str) -> String {
    elements(xml, name).next().map_or(String::new(), |(_, inside)| unescape(inside))
}

fn unescape(inside: &str) -> String {
    if let Some((_, data)) = inside.split_once("<![CDATA[") {
        return data.split("]]>").next().unwrap_or(data).trim().to_owned();
    }
    let character = |name: &str| match name {
        "amp" => Some('&'),
        "apos" => Some('\''),
        "quot" => Some('"'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        _ => {
            let (digits, radix) =
                name.strip_prefix("#x").map(|hex| (hex, 16)).or(name.strip_prefix('#').zip(Some(10)))?;
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    };
    let mut pieces = inside.trim().split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (character, rest) =
            piece.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest))).unwrap_or(('&', piece));
        text.push(character);
        text += rest;
    }
    text
}

fn place(attributes: &str, pin: &str) -> Result<Found, Leftover> {
    // The description is HTML, and is read as a note under a heading.
    let html = content(pin, "description") + &content(pin, "desc");
    let mut note = "# Pin\n".to_owned();
    for piece in html[..html.floor_char_boundary(START)].split('<') {
        let (tag, words) = piece.split_once('>').unwrap_or(("", piece));
        note.extend([if tag.starts_with("br") || matches!(tag, "p" | "div" | "li") { "\n" } else { "" }, words]);
    }
    let described = text::read(&note).unwrap_or_default().found.into_iter().next().unwrap_or_default().entry;

    let name = content(pin, "name");
    let address = content(pin, "address");
    let point = content(pin, "coordinates");
    let column =
        |(attributes, inside)| Some((columns::column(attribute(attributes, "name="))?.0, content(inside, "value")));
    let data: Vec<(Column, String)> = elements(pin, "Data").filter_map(column).collect();
    let mut degrees = point.split(',');
    let mut cells = vec![
        (Column::Name, &*name),
        (Column::Address, &address),
        (Column::Longitude, degrees.next().unwrap_or_default()),
        (Column::Latitude, degrees.next().unwrap_or_default()),
        (Column::Longitude, attribute(attributes, "lon=")),
        (Column::Latitude, attribute(attributes, "lat=")),
    ];
    cells.extend(data.iter().map(|(column, cell)| (*column, &**cell)));
    let mut row = DataRow { cells, site: None, guess: None };
    if row.cell(Column::Stars).is_empty() {
        row.cells
            .extend([(Column::Stars, described.get(Field::Stars)), (Column::Reviews, described.get(Field::Reviews))]);
        row.site = described.site;
        row.guess = described.guess;
    }
    let is_route = pin.contains("<LineString") || pin.contains("<Polygon");
    let place = if is_route { Err(Problem::NoRating) } else { row.place() };
    place.map_err(|problem| Leftover { text: name.clone(), problem, row: None })
}
