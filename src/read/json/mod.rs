//! The JSON of map APIs and scrapers: finding the objects that are places.

mod frame;
mod place;
mod rating;
mod value;

pub use value::Json;

use super::columns::{self, Column};
use super::text::words::site_of_word;
use super::{JsonParser, Leftover, Problem, Reading, data_row};
use crate::list::limits::{Limit, MAX_JSON_DEPTH, MAX_PLACES};
use crate::list::rating::Site;
use crate::number::words::Words;

/// Keys that hold the places, even in an object with a name of its own.
static WRAPPERS: Words =
    Words::new("results result candidates places businesses localresults placeresults features data items restaurants");

static LOCAL_RESULTS: Words = Words::new("localresults placeresults knowledgegraph");
static ADS: Words = Words::new("ads adsresults localads");

/// `None` if the text is not JSON.
pub fn read<'a>(text: &'a str, parse: JsonParser) -> Option<Result<Reading, Problem>> {
    // `[Joe's](https://…)` is Markdown.
    let opens = |text: &&str| {
        text.strip_prefix(['[', '{']).is_some_and(|inside| inside.trim_start().starts_with(['{', '[', '"', ']', '}']))
    };
    let below_title =
        |text: &&'a str| Some(text.split_once('\n').filter(|(title, _)| !title.starts_with("```"))?.1.trim_start());
    let json = std::iter::successors(Some(text.trim()), below_title).take(3).find(opens)?;
    let title = &text[..text.trim_end().len() - json.len()];
    Some(read_json(json, parse).and_then(|mut reading| {
        let above = super::text::read(title)?;
        reading.found.splice(..0, above.found);
        reading.leftovers.splice(..0, above.leftovers);
        Ok(reading)
    }))
}

fn read_json(text: &str, parse: JsonParser) -> Result<Reading, Problem> {
    if depth(text) > MAX_JSON_DEPTH {
        return Err(Limit::JsonDepth.into());
    }
    let one_per_line = || {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        parse(&format!("[{}]", lines.join(",")))
    };
    let mut reading = Reading { is_table: true, ..Reading::default() };
    collect(&parse(text).or_else(one_per_line).ok_or(Problem::BrokenJson)?, None, &mut reading)?;
    data_row::check_scale(reading)
}

/// Measured before parsing, so that nothing recurses on hostile input.
fn depth(text: &str) -> usize {
    let mut depth = 0_usize;
    let mut deepest = 0;
    let mut in_string = false;
    let mut escaped = false;
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn has_list(object: &Json) -> bool {
    object.members().iter().any(|(_, inner)| inner.items().iter().any(|item| !item.members().is_empty()))
}

fn collect(json: &Json, site: Option<Site>, reading: &mut Reading) -> Result<(), Limit> {
    if let Some(rows) = frame::rows(json) {
        return collect(&rows, site, reading);
    } else if json.items().iter().filter(|item| !matches!(item, Json::Scalar(_))).count() > MAX_PLACES {
        return Err(Limit::Places);
    }
    json.items().iter().try_for_each(|item| collect(item, site, reading))?;
    let size = |reading: &Reading| reading.found.len() + reading.leftovers.len();
    let before = size(reading);
    let row = place::row(json, site);
    let has = |wanted| row.cells.iter().any(|&(column, _)| column == wanted);
    let is_feature = json.get("geometry").is_some() && json.get("properties").is_some();
    let is_place = has(Column::Name) || has(Column::Stars) || is_feature;
    // Beside a search's places are web pages, which have titles and at times ratings too.
    let is_search = json
        .members()
        .iter()
        .any(|(key, inner)| LOCAL_RESULTS.has(key) && (key != "knowledgegraph" || rating::is_rated_place(inner)));
    let is_beside_list = has_list(json);
    for (key, inner) in json.members() {
        // A named list may hold its places under any key, but a place's reviews and kinds are not places.
        let may_be_list = columns::column(key).is_none_or(|(column, _)| column == Column::Name);
        let is_list = may_be_list && inner.items().first().is_some_and(rating::is_rated_place);
        // Beside a list, an object with only a name or only a rating is about the list.
        let is_summary = || {
            let own = place::row(inner, site);
            let is_partial = own.cell(Column::Name).is_empty() != own.cell(Column::Stars).is_empty();
            is_beside_list && (data_row::is_summary(key) || is_partial) && !has_list(inner)
        };
        let is_wanted = if has(Column::Stars) && has(Column::Name) {
            // A list may have a title and an average of its own.
            WRAPPERS.has(key) && is_list
        } else if is_search {
            LOCAL_RESULTS.has(key) || (ADS.has(key) && (is_list || key == "localads"))
        } else {
            WRAPPERS.has(key) || is_list || (!is_place && !is_summary())
        };
        if is_wanted {
            let first = reading.found.len();
            let named = if key == "businesses" { Some(Site::Yelp) } else { site_of_word(key) };
            collect(inner, named.or(site), reading)?;
            for found in &mut reading.found[first..] {
                found.entry.is_ad |= ADS.has(key);
            }
        }
    }
    if is_place && size(reading) == before {
        let cells: Vec<&str> = row.cells.iter().map(|(_, text)| *text).collect();
        reading.add(row.place().map_err(|problem| Leftover { text: cells.join(", "), problem, row: None }))?;
    }
    Ok(())
}
