//! Cutting one grid into the tables that it holds, so that one's names never get another's ratings.

use super::cells::Cells;
use super::rows::TableRow;
use crate::number::is_digit;
use crate::read::data_row::is_unknown;

/// How many rows show which columns hold stars and names.
const SAMPLE_ROWS: usize = 10;

/// The rows of each table. `first_data` is the index of the row under the first heading.
pub fn pieces(rows: &[TableRow], first_data: usize) -> Vec<Vec<TableRow>> {
    let mut tops = vec![first_data - 1];
    tops.extend((first_data + 1..rows.len()).filter(|&index| is_new_heading(rows, index)));
    tops.push(rows.len());
    let mut tables = Vec::new();
    for pair in tops.windows(2) {
        tables.append(&mut side_by_side(&rows[pair[0]..pair[1]]));
    }
    tables
}

/// A full row of words, after a blank row or a title, and over a row with numbers.
fn is_new_heading(rows: &[TableRow], index: usize) -> bool {
    let above = &rows[index - 1];
    let row = &rows[index];
    let is_set_apart = row.number > above.number + 1 || above.filled().count() == 1;
    let has_digit = |row: &TableRow| row.filled().any(|cell| cell.starts_with(is_digit));
    let is_heading_of = |below: &TableRow| has_digit(below) && row.filled().count() >= below.filled().count().max(2);
    is_set_apart && !has_digit(row) && !row.filled().any(is_unknown) && rows.get(index + 1).is_some_and(is_heading_of)
}

/// Between two columns of stars, a new table starts after an empty column, or else at the last column of names if the
/// two have the same heading.
fn side_by_side(rows: &[TableRow]) -> Vec<Vec<TableRow>> {
    let heading = &rows[0];
    let cells = |index| Cells::of(rows[1..].iter().take(SAMPLE_ROWS).map(|row| row.cell(index)));
    let is_stars = |&index: &usize| cells(index).are_decimal_stars() || cells(index).are_whole_ratings();
    let stars: Vec<usize> = (0..heading.cells.len()).filter(is_stars).collect();
    let mut edges = vec![0];
    for pair in stars.windows(2) {
        let has_names = |index: &usize| cells(*index).are_short_texts();
        let gap = (pair[0] + 1..pair[1]).rfind(|&index| heading.cell(index).is_empty() && cells(index).is_empty());
        if let Some(gap) = gap.filter(|&gap| (gap..heading.cells.len()).any(|index| has_names(&index))) {
            edges.push(gap + 1);
        } else if heading.cell(pair[0]) == heading.cell(pair[1])
            && let Some(names) = (pair[0] + 1..pair[1]).rfind(has_names)
        {
            // The second table has as many columns before its stars as the first.
            edges.push((edges[edges.len() - 1] + pair[1] - pair[0]).clamp(pair[0] + 1, names));
        }
    }
    edges.push(usize::MAX);
    let table = |pair: &[usize]| {
        rows.iter().map(|row| row.slice(pair[0]..pair[1])).filter(|row| !row.cells.is_empty()).collect()
    };
    edges.windows(2).map(table).collect()
}
