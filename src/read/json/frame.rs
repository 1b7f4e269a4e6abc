//! A table saved as JSON by a data-frame library or a spreadsheet's API, in which no object is a place.

use super::Json;
use crate::read::columns::{self, Column};

/// The table as a list with one object for each row, or `None` if this is no table.
pub fn rows(json: &Json) -> Option<Json> {
    let listed = || json.get("columns").zip(json.get("data")).map(|(names, rows)| (names, rows.items()));
    by_column(json).or_else(|| by_row(listed().or(json.items().split_first())?)).map(Json::Array)
}

fn is(key: &str, wanted: Column) -> bool {
    columns::column(key).is_some_and(|(column, _)| column == wanted)
}

/// `{"name": ["A", "B"], …}` or `{"name": {"0": "A", "1": "B"}, …}`.
fn by_column(json: &Json) -> Option<Vec<Json>> {
    fn cells(column: &Json) -> Vec<&Json> {
        let is_indexed = column.members().iter().all(|(key, _)| key.parse::<u32>().is_ok());
        column.items().iter().chain(column.members().iter().filter(|_| is_indexed).map(|(_, cell)| cell)).collect()
    }
    let is_names = |names: &Vec<&Json>| !names.is_empty() && names.iter().all(|name| matches!(name, Json::Scalar(_)));
    let mut named = json.members().iter().filter(|(key, _)| is(key, Column::Name));
    let mut rows = vec![Vec::new(); named.find_map(|(_, names)| Some(cells(names)).filter(is_names))?.len()];
    for (key, column) in json.members().iter().filter(|(key, _)| columns::column(key).is_some()) {
        let cells = cells(column);
        // In a column of another length, which cell is whose is not known.
        if cells.len() == rows.len() {
            for (row, cell) in rows.iter_mut().zip(cells) {
                row.push((key.clone(), cell.clone()));
            }
        }
    }
    // Names alone may be any list.
    (rows[0].len() > 1).then(|| rows.into_iter().map(Json::Object).collect())
}

/// `["name", "rating"]`, then `["A", 4.5]` and so on.
fn by_row((heading, rows): (&Json, &[Json])) -> Option<Vec<Json>> {
    let key = |name: &Json| name.text().filter(|name| columns::column(name).is_some()).map(columns::key);
    let keys: Vec<Option<String>> = heading.items().iter().map(key).collect();
    let object = |row: &Json| {
        Json::Object(
            keys.iter().zip(row.items()).filter_map(|(key, cell)| Some((key.clone()?, cell.clone()))).collect(),
        )
    };
    let is_table = keys.iter().flatten().any(|key| is(key, Column::Name)) && !rows.first()?.items().is_empty();
    is_table.then(|| rows.iter().map(object).collect())
}
