//! A workbook: finding the sheet that holds places.

use super::question::{Answers, SAMPLES, Stop};
use super::table::Table;
use super::{Choice, Problem, Reading, Sheet, Subject, parts, text};
use crate::list::limits::MAX_PLACES;

pub fn read(sheets: &[Sheet], answers: &mut Answers) -> Result<Reading, Stop> {
    let filled: Vec<&Sheet> =
        sheets.iter().filter(|sheet| sheet.rows.iter().flatten().any(|cell| !cell.is_empty())).collect();
    let previews: Vec<_> =
        if filled.len() > 1 { filled.iter().map(|sheet| preview(sheet)).collect() } else { Vec::new() };
    let options: Vec<usize> = (0..previews.len()).filter(|&index| previews[index].is_some()).collect();
    let describe = |index: usize| Choice {
        label: filled[index].name.clone(),
        samples: previews[index].clone().unwrap_or_default(),
    };
    let chosen = answers.choose(Subject::Sheet, &options, &describe)?;
    let sheet = filled.get(chosen.unwrap_or(0)).ok_or(Problem::NoRating)?;
    let mut reading = read_sheet(sheet, answers)?;
    reading.leftovers.extend(sheet.hidden.iter().take(MAX_PLACES).cloned());
    Ok(reading)
}

/// The names of its first places, if it has places.
fn preview(sheet: &Sheet) -> Option<Vec<String>> {
    // Whichever columns hold the stars and the reviews, the names are the same.
    match read_sheet(sheet, &mut Answers::new(&[0, 0])) {
        Ok(reading) if reading.found.is_empty() => None,
        Ok(reading) => Some(reading.found.iter().take(SAMPLES).map(|found| found.entry.name().to_owned()).collect()),
        Err(stop) => stop.is_limit().then(Vec::new),
    }
}

/// A sheet that is no table may be a note, or a page pasted into one column.
fn read_sheet(sheet: &Sheet, answers: &mut Answers) -> Result<Reading, Stop> {
    if let Some(table) = Table::of_cells(&sheet.rows) {
        return parts::read_table(table, answers);
    }
    let lines: Vec<String> = sheet.rows.iter().map(|row| row.join("\t")).collect();
    Ok(text::read(&lines.join("\n"))?)
}
