//! The JSON of map APIs and scrapers.

use std::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::columns::{self, Column};
use super::record::{self, Record};
use super::{JsonParser, Problem, Reading};
use crate::list::limits::{Limit, MAX_JSON_DEPTH, MAX_PLACES};
use crate::list::rating::Site;
use crate::number::format::trimmed;
use crate::number::words::Words;

/// Keys that hold the places.
static WRAPPERS: Words =
    Words::new("results result places businesses localresults placeresults data items restaurants");
/// Keys that mean something only as part of a longer path.
static PARTS: Words = Words::new("text 1 2 3 4 5 amount geometry location coordinates gpscoordinates");

/// A JSON value with the members that could describe a place. The rest, most of an export, is never copied.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// A string, number or boolean as text. Null is empty.
    Scalar(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Scalar(text.to_owned()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        Ok(Json::Scalar(trimmed(number)))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Scalar(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Scalar(number.to_string()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Scalar(value.to_string()))
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Scalar(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        // One place past the limit is enough to refuse the list.
        let mut objects = Vec::new();
        while objects.len() <= MAX_PLACES {
            match items.next_element()? {
                Some(Json::Scalar(_)) => {}
                Some(item) => objects.push(item),
                None => return Ok(Json::Array(objects)),
            }
        }
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(Json::Array(objects))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let key = columns::key(&key);
            if WRAPPERS.has(&key) || PARTS.has(&key) || columns::column(&key).is_some() {
                members.push((key, map.next_value()?));
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(Json::Object(members))
    }
}

/// `None` if the text is not JSON.
pub fn read<'a>(text: &'a str, parse: JsonParser) -> Option<Result<Reading, Problem>> {
    // `[Joe's](https://…)` is Markdown.
    let opens = |text: &&str| {
        text.strip_prefix(['[', '{']).is_some_and(|inside| inside.trim_start().starts_with(['{', '[', '"', ']', '}']))
    };
    let below_title = |text: &&'a str| Some(text.split_once('\n')?.1.trim_start());
    std::iter::successors(Some(text.trim()), below_title).take(3).find(opens).map(|text| {
        if depth(text) > MAX_JSON_DEPTH {
            return Err(Limit::JsonDepth.into());
        }
        let one_per_line = || {
            let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
            parse(&format!("[{}]", lines.join(",")))
        };
        let mut reading = Reading::default();
        collect(&parse(text).or_else(one_per_line).ok_or(Problem::BrokenJson)?, None, &mut reading)?;
        record::check_scale(reading)
    })
}

/// Measured before parsing, so that nothing recurses on hostile input.
fn depth(text: &str) -> usize {
    let (mut depth, mut deepest, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    deepest
}

fn collect(json: &Json, site: Option<Site>, reading: &mut Reading) -> Result<(), Problem> {
    match json {
        Json::Scalar(_) => Ok(()),
        Json::Array(items) if items.len() > MAX_PLACES => Err(Limit::Places.into()),
        Json::Array(items) => items.iter().try_for_each(|item| collect(item, site, reading)),
        Json::Object(members) => {
            let before = reading.found.len();
            for (key, inner) in members.iter().filter(|(key, _)| WRAPPERS.has(key)) {
                collect(inner, (key == "businesses").then_some(Site::Yelp).or(site), reading)?;
            }
            if reading.found.len() == before { add_place(members, site, reading) } else { Ok(()) }
        }
    }
}

fn member<'a>(members: &'a [(String, Json)], wanted: &str) -> Option<&'a str> {
    members.iter().find_map(|(key, value)| match value {
        Json::Scalar(text) if key == wanted => Some(text.as_str()),
        _ => None,
    })
}

/// Adds each scalar under the column that its path names, surest first.
fn flatten<'a>(path: &str, members: &'a [(String, Json)], cells: &mut Vec<(usize, Column, &'a str)>) {
    for (key, value) in members {
        let path = [path, key].concat();
        match value {
            Json::Scalar(text) => add_cell(&path, text, cells),
            Json::Object(inner) => flatten(&path, inner, cells),
            Json::Array(items) => {
                // SerpApi's star counts: [{"stars": 5, "amount": 120}, …].
                for item in items {
                    if let Json::Object(inner) = item
                        && let Some((stars, amount)) = member(inner, "stars").zip(member(inner, "amount"))
                    {
                        add_cell(&[&path, stars].concat(), amount, cells);
                    }
                }
            }
        }
    }
}

fn add_cell<'a>(path: &str, text: &'a str, cells: &mut Vec<(usize, Column, &'a str)>) {
    if let Some((column, rank)) = columns::column(path).filter(|_| !text.is_empty()) {
        cells.insert(cells.partition_point(|&(other, ..)| other <= rank), (rank, column, text));
    }
}

fn add_place(members: &[(String, Json)], site: Option<Site>, reading: &mut Reading) -> Result<(), Problem> {
    let mut ranked = Vec::new();
    flatten("", members, &mut ranked);
    let mut cells: Vec<_> = ranked.into_iter().map(|(_, column, text)| (column, text)).collect();
    // In the newer Places API, `name` is an id.
    cells.retain(|&(column, text)| column != Column::Name || !text.starts_with("places/"));
    if !cells.iter().any(|(column, _)| matches!(column, Column::Name | Column::Stars)) {
        return Ok(());
    }
    let is_tripadvisor = member(members, "numreviews").is_some();
    let site = site.or(is_tripadvisor.then_some(Site::Tripadvisor));
    cells.extend(site.map(|site| (Column::Site, site.name())));
    if let Some(distance) = member(members, "distance") {
        let unit = columns::unit_of_distance(&|key| member(members, key).is_some());
        cells.retain(|&(column, text)| !(matches!(column, Column::Away(_)) && text == distance));
        cells.push((Column::Away(unit), distance));
    }
    Record { cells, is_own: false, guess: None }.add_to(reading)
}
