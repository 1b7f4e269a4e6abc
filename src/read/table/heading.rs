//! Working out a table's columns from its headings.

use super::layout::{Layout, Row};
use crate::list::field;
use crate::read::columns::{self, Column};
use crate::read::{Problem, text};

/// `None` if no row is a heading.
pub fn layout(sample: &[Row]) -> Option<Result<Layout, Problem>> {
    sample.iter().zip(1..).find_map(|(heading, skip)| {
        if heading.iter().take(3).any(|cell| field::decimal(cell).is_some()) {
            return None;
        }
        let ranked = ranked_columns(heading);
        let columns = ranked.iter().map(|&(index, column, _)| (index, column)).collect();
        let layout = Layout { columns, skip, heading: heading.clone(), guess: None };
        let has = |column| layout.has(column);
        let is_heading = (has(Column::Name) && ranked.len() > 1) || (has(Column::Stars) && has(Column::Reviews));
        let is_contested = |wanted| {
            let mut ranks = ranked.iter().filter(|(_, column, _)| *column == wanted).map(|(.., rank)| rank);
            ranks.next().is_some_and(|best| ranks.next() == Some(best))
        };
        is_heading
            .then_some(if has(Column::OtherScale) && !has(Column::Stars) {
                Err(Problem::NotStars)
            } else if is_contested(Column::Stars) || is_contested(Column::Reviews) {
                Err(Problem::UnclearColumns)
            } else {
                Ok(())
            })
            .map(|checked| checked.map(|()| layout))
    })
}

/// The headings that are known, surest first.
fn ranked_columns(heading: &Row) -> Vec<(usize, Column, usize)> {
    let mut ranked: Vec<(usize, Column, usize)> = Vec::new();
    for (index, text) in heading.iter().enumerate() {
        if let Some((mut column, rank)) = columns::column(text) {
            // A heading made by hand, such as `Review count`, says nothing about the unit.
            if text == "distance" {
                let has_key = |key: &str| heading.iter().any(|text| text.contains('_') && columns::key(text) == key);
                column = Column::Away(columns::unit_of_distance(&has_key));
            }
            ranked.insert(ranked.partition_point(|&(.., other)| other <= rank), (index, column, rank));
        }
    }
    let others = |wanted, index| ranked.iter().any(|&(other, column, _)| column == wanted && other != index);
    // Beside a count, `ratings` and the French `note` are the stars. Alone, they are a count and a remark.
    let doubtful = heading.iter().position(|text| matches!(columns::key(text).as_str(), "ratings" | "note"));
    let stars = doubtful.filter(|&index| !others(Column::Stars, index) && others(Column::Reviews, index));
    // Takeout translates its first heading, but not `URL`.
    let is_takeout = heading.get(2).is_some_and(|text| text == "URL") && !others(Column::Name, usize::MAX);
    for (index, column) in [(stars, Column::Stars), (is_takeout.then_some(0), Column::Name)] {
        if let Some(index) = index {
            ranked.retain(|&(other, ..)| other != index);
            ranked.push((index, column, usize::MAX));
        }
    }
    ranked
}

/// One column, headed `name`, of names alone.
pub fn names_only(sample: &[Row]) -> Option<Result<Layout, Problem>> {
    let (heading, names) = sample.split_first().filter(|_| sample.iter().all(|row| row.len() == 1))?;
    let has_rating = |row: &Row| text::has_rating(&row[0]);
    let fits = matches!(columns::key(&heading[0]).as_str(), "name" | "title") && !names.iter().any(has_rating);
    fits.then(|| Ok(Layout { columns: vec![(0, Column::Name)], skip: 1, ..Layout::default() }))
}
