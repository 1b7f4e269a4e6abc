//! KML and GPX, in which map apps save pins.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::columns::{self, Column};
use super::record::{self, Record};
use super::{Found, Leftover, Problem, Reading, text};
use crate::list::entry::Field;

/// In bytes. The root element comes before this, and so does a description's rating.
const START: usize = 2_000;

/// `None` if the text is neither format.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let start = text[..text.floor_char_boundary(START)].trim_start();
    let is_map = start.starts_with('<') && ["<kml", "<gpx", "<Placemark"].iter().any(|tag| start.contains(tag));
    is_map.then(|| read_pins(text))
}

#[derive(Default)]
struct Pin {
    cells: Vec<(Column, String)>,
    description: String,
    is_route: bool,
}

fn read_pins(text: &str) -> Result<Reading, Problem> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut reading = Reading { is_table: true, ..Reading::default() };
    let (mut pin, mut content, mut field, mut depth) = (Pin::default(), String::new(), None, 0);
    loop {
        match reader.read_event().map_err(|_| Problem::BrokenMap)? {
            Event::Start(tag) => {
                match tag.local_name().as_ref() {
                    "Placemark" | "wpt" => {
                        let axes = [(Column::Latitude, "lat"), (Column::Longitude, "lon")];
                        pin = Pin {
                            cells: axes.map(|(axis, name)| (axis, attribute(&tag, name))).into(),
                            ..Pin::default()
                        };
                    }
                    "Data" | "SimpleData" => {
                        field = columns::column(&attribute(&tag, "name")).map(|(column, _)| column)
                    }
                    "LineString" | "Polygon" => pin.is_route = true,
                    _ => {}
                }
                content.clear();
                depth += 1;
            }
            Event::Text(text) => content += &text,
            Event::CData(text) => content += &text,
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => content.push(character),
                _ => content += resolve_xml_entity(&name).unwrap_or(" "),
            },
            Event::End(tag) => {
                let content = std::mem::take(&mut content).trim().to_owned();
                match tag.local_name().as_ref() {
                    "name" => pin.cells.push((Column::Name, content)),
                    "address" => pin.cells.push((Column::Address, content)),
                    "value" | "SimpleData" => pin.cells.extend(field.take().map(|column| (column, content))),
                    "description" | "desc" => pin.description = content,
                    "coordinates" => {
                        let degrees = content.split(',').map(str::to_owned);
                        pin.cells.extend([Column::Longitude, Column::Latitude].into_iter().zip(degrees));
                    }
                    "Placemark" | "wpt" => reading.add(std::mem::take(&mut pin).place())?,
                    _ => {}
                }
                depth -= 1;
            }
            Event::Eof if depth > 0 => return Err(Problem::BrokenMap),
            Event::Eof => return record::check_scale(reading),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    tag.try_get_attribute(name).ok().flatten().map(|attribute| attribute.value.into_owned()).unwrap_or_default()
}

impl Pin {
    fn place(&self) -> Result<Found, Leftover> {
        // The description is HTML, and is read as a note under a heading.
        let html = &self.description[..self.description.floor_char_boundary(START)];
        let lines =
            html.split('<').enumerate().map(|(index, piece)| match piece.split_once('>').filter(|_| index > 0) {
                Some((tag, rest)) if matches!(tag.trim_matches(['/', ' ']), "br" | "p" | "div" | "li") => {
                    ["\n", rest].concat()
                }
                Some((_, rest)) => rest.to_owned(),
                None => piece.to_owned(),
            });
        let note = text::read(&["# Pin\n".to_owned(), lines.collect()].concat()).unwrap_or_default().0;
        let described = note.found.into_iter().next().unwrap_or_default().entry;

        let mut cells: Vec<_> = self.cells.iter().map(|(column, cell)| (*column, cell.as_str())).collect();
        let is_described = cells.iter().all(|(column, cell)| *column != Column::Stars || cell.is_empty());
        if is_described {
            cells.extend([
                (Column::Stars, described.get(Field::Stars)),
                (Column::Reviews, described.get(Field::Reviews)),
            ]);
        }
        let record = Record {
            cells,
            site: described.site.filter(|_| is_described),
            guess: described.guess.filter(|_| is_described),
        };
        let place = if self.is_route { Err(Problem::NoRating) } else { record.place() };
        place.map_err(|problem| Leftover { text: record.cell(Column::Name).to_owned(), problem, row: None })
    }
}
