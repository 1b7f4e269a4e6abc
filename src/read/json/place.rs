//! One JSON object as a row.

use super::{Json, rating};
use crate::list::rating::Site;
use crate::number::words::Words;
use crate::read::columns::{self, Column};
use crate::read::data_row::{DataRow, is_flag};

/// Keys whose members belong to the place itself.
static GROUPS: Words = Words::new(
    "properties location geometry coordinates gpscoordinates geocoordinates geo address addressobj openinghours \
     currentopeninghours regularopeninghours businesshours hours",
);

static DAYS: Words = Words::new("day days dayofweek dayname");

/// Of one column's cells only the surest few can matter, however many keys an object has.
const MAX_ALIKE: usize = 8;

/// Each with its depth and rank, by which the surest comes first.
type RankedCells<'a> = Vec<((usize, usize), Column, &'a str)>;

pub fn row(object: &Json, site: Option<Site>) -> DataRow<'_> {
    let has_key = |key: &str| object.get(key).or_else(|| object.get("properties")?.get(key)).is_some();
    let mut row = DataRow { cells: Vec::new(), site: site.or_else(|| columns::site_of_keys(&has_key)), guess: None };
    let mut cells = RankedCells::new();
    flatten(object, 0, &mut cells);
    if let Some(distance) = object.get("distance").and_then(Json::text) {
        cells.retain(|&(_, column, text)| !(matches!(column, Column::Away(_)) && text == distance));
        cells.push(((usize::MAX, 0), Column::Away(columns::unit_of_distance(&has_key)), distance));
    }
    row.cells = cells.into_iter().map(|(_, column, text)| (column, text)).collect();
    // In the newer Places API, `name` is an id. `"restaurant": true` is no name either.
    row.cells.retain(|&(column, text)| column != Column::Name || !(text.starts_with("places/") || is_flag(text)));

    if row.cells.iter().any(|cell| cell.0 == Column::Name)
        && let Some(rating) = rating::best(object)
    {
        let keeps_count = rating.reviews.is_none() && !rating.has_rivals;
        row.cells.retain(|&(column, _)| column != Column::Stars && (column != Column::Reviews || keeps_count));
        row.cells.push((Column::Stars, rating.stars));
        row.cells.extend(rating.reviews.map(|reviews| (Column::Reviews, reviews)));
        row.site = rating.site.or(row.site);
    }
    row
}

fn flatten<'a>(object: &'a Json, depth: usize, cells: &mut RankedCells<'a>) {
    for (key, value) in object.members() {
        // One day in a week's table of hours says nothing about now.
        let group = value.items().first().unwrap_or(value);
        if GROUPS.has(key) && !group.members().iter().any(|(key, _)| DAYS.has(key)) {
            flatten(group, depth + 1, cells);
        }
        let Some((column, rank)) = columns::column(key) else { continue };
        let mut add = |column, text: Option<&'a str>| {
            let at = cells.partition_point(|&(other, ..)| other <= (depth, rank));
            if let Some(text) = text.filter(|_| cells.iter().filter(|cell| cell.1 == column).count() < MAX_ALIKE) {
                cells.insert(at, ((depth, rank), column, text));
            }
        };
        match (column, value) {
            // GeoJSON has a `type` of its own.
            (Column::Kind, _) if matches!(value.text(), Some("Feature" | "FeatureCollection" | "Point")) => {}
            (_, Json::Scalar(_)) => add(column, value.text()),
            // GeoJSON puts the longitude first.
            (Column::Pin, Json::Array(pair)) if depth > 0 => {
                for (axis, degrees) in [Column::Longitude, Column::Latitude].into_iter().zip(pair) {
                    add(axis, degrees.text());
                }
            }
            (Column::StarCounts, _) => {
                // SerpApi's are a list: [{"stars": 5, "amount": 120}, …].
                let listed =
                    value.items().iter().filter_map(|item| Some((item.get("stars")?.text()?, item.get("amount")?)));
                for (stars, count) in value.members().iter().map(|(stars, count)| (stars.as_str(), count)).chain(listed)
                {
                    if let Some((column @ Column::StarCount(_), _)) = columns::column(&[key, stars].concat()) {
                        add(column, count.text());
                    }
                }
            }
            (Column::Name | Column::Description, _) => {
                add(column, value.get("text").or(value.get("overview")).and_then(Json::text));
            }
            (Column::Kind, _) => {
                let first = value.items().first().unwrap_or(value);
                add(
                    column,
                    first.text().or_else(|| ["text", "title", "name"].iter().find_map(|key| first.get(key)?.text())),
                );
            }
            _ => {}
        }
    }
}
