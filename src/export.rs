//! A list and its scores as CSV.

use crate::entry::Field;
use crate::list::List;
use crate::models::{Model, Mood, Scale};
use crate::number::format::{fixed, scientific};
use crate::results::Results;
use crate::spreadsheet::guard;

/// The columns that an import restores.
pub const ENTERED_COLUMNS: &str =
    "name,stars,reviews,minutes,km,stars_1,stars_2,stars_3,stars_4,stars_5,ruled_out,site";
const DECIMALS: usize = 7;

pub fn csv(list: &List, results: &Results) -> Vec<u8> {
    let mut heading: Vec<String> =
        ENTERED_COLUMNS.split(',').chain(["forecast", "chance_best"]).map(Into::into).collect();
    for model in Model::ALL {
        heading.extend(["_safe", "_lucky"].map(|mood| model.key() + mood));
    }
    // Excel reads UTF-8 only after a byte-order mark, which some other programs trip on. ASCII needs none.
    let is_ascii = list.entries().all(|entry| entry.texts.iter().all(|text| text.is_ascii()));
    let mut csv = if is_ascii { Vec::new() } else { "\u{feff}".into() };
    write_row(&mut csv, &heading);
    for row in list.rows.iter().filter(|row| !row.entry.is_blank()) {
        let fields = [Field::Name, Field::Stars, Field::Reviews, Field::Minutes, Field::Distance];
        let mut cells: Vec<String> =
            fields.into_iter().chain(Field::STAR_COUNTS).map(|field| guard(row.entry.plain(field))).collect();
        cells.extend([row.entry.ruled_out.to_string(), list.settings.site.name().to_ascii_lowercase()]);
        cells.extend(results.index_of(row.id).map(|place| scores(results, place)).unwrap_or_default());
        cells.resize(heading.len(), String::new());
        write_row(&mut csv, &cells);
    }
    csv
}

/// `csv::Writer` would bring a float parser with it, which is 13 KB of the download.
fn write_row(csv: &mut Vec<u8>, cells: &[String]) {
    for (index, cell) in cells.iter().enumerate() {
        // Some spreadsheets split on semicolons and tabs too, which could start a formula mid-name.
        let quote: &[u8] = if cell.contains([',', '"', '\n', '\r', ';', '\t']) { b"\"" } else { b"" };
        let mut escaped = vec![0; 2 * cell.len()];
        let (_, _, length) = csv_core::quote(cell.as_bytes(), &mut escaped, b'"', b'"', true);
        csv.extend([quote, &escaped[..length], quote, if index + 1 < cells.len() { b"," } else { b"\n" }].concat());
    }
}

fn scores(results: &Results, place: usize) -> Vec<String> {
    let chance = results.chance_best[place];
    let chance = if chance > 0.0 { fraction(chance.ln()) } else { "0".to_owned() };
    let mut cells = vec![fixed(results.expected(place), DECIMALS), chance];
    for model in Model::ALL {
        cells.extend(Mood::BOTH.map(|mood| {
            let score = results.scores(model)[place].get(mood);
            if model.definition().scale == Scale::Stars { fixed(score, DECIMALS) } else { fraction(score) }
        }));
    }
    cells
}

/// A number up to 1, from its logarithm, with all its significant digits however small it is.
fn fraction(ln: f64) -> String {
    if ln.exp() >= 0.001 { fixed(ln.exp(), DECIMALS + 3) } else { scientific(ln, DECIMALS) }
}
