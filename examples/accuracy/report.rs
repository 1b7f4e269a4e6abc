//! The source files and the table that the tool writes.

use forkcast::number::format::fixed;
use forkcast::scoring::models::forecast::{Constants, SiteShift};

use crate::Outcome;
use crate::backtest::Record;
use crate::contenders::Contender;

const TABLE_START: &str = "<!-- Written by `make backtest`. -->\n";
const TABLE_END: &str = "<!-- End of what it writes. -->";

pub fn fitted_source(google: &Constants, yelp: SiteShift, tripadvisor: SiteShift) -> String {
    let Constants { level, persistence, prior_reviews, drift, unknown } = google;
    let shift = |SiteShift { level, spread }| format!("SiteShift {{ level: {level:.2}, spread: {spread:.2} }}");
    let (yelp, tripadvisor) = (shift(yelp), shift(tripadvisor));
    format!(
        "//! Written by `make fit`. Do not edit.

use super::{{Constants, SiteShift}};

pub const GOOGLE: Constants = Constants {{
    // The stars to expect of a place about which nothing is known.
    level: {level:.3},
    // The share of a well-known place's distance from that level that is still there next year.
    persistence: {persistence:.3},
    // The number of reviews at which a place's own stars are half believed.
    prior_reviews: {prior_reviews:.1},
    // The variance of next year's average that no number of reviews removes, on the probit scale.
    drift: {drift:.4},
    // The further variance of a place with no reviews, on the same scale.
    unknown: {unknown:.3},
}};

/// Yelp's level and spread beside Google's.
pub const YELP: SiteShift = {yelp};

/// Tripadvisor's, likewise.
pub const TRIPADVISOR: SiteShift = {tripadvisor};
"
    )
}

pub fn track_records_source(records: &[Record]) -> String {
    let line = |record: &Record| {
        let Contender::Model(model) = record.contender else { return None };
        let sure = record.calibration.as_ref()?.right_when_sure();
        let sure = sure.map_or("None".to_owned(), |share| format!("Some({share:.3})"));
        let (name, gain) = (model.name(), record.safe.gain);
        Some(format!("    TrackRecord {{ model: {name:?}, pick_gain: {gain:.3}, right_when_sure: {sure} }},\n"))
    };
    let lines: String = records.iter().filter_map(line).collect();
    format!(
        "//! Written by `make backtest`. Do not edit.\n\nuse super::TrackRecord;\n\n\
         pub const ALL: &[TrackRecord] = &[\n{lines}];\n"
    )
}

pub fn table(records: &[Record]) -> String {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let row = |record: &Record| {
        let calibration = record.calibration.as_ref();
        // The verdict only picks; its odds and range are Forecast's.
        let scores = Some(record).filter(|record| record.contender != Contender::Verdict);
        let cells = [
            Some(record.contender.name().to_owned()),
            calibration.map(|calibration| fixed(100.0 * calibration.gap(), 1)),
            calibration.map(|calibration| fixed(calibration.brier(), 3)),
            scores.and_then(|record| record.thin_error).map(|error| fixed(error, 3)),
            Some(fixed(record.safe.gain, 3)),
            Some(percent(record.safe.duds)),
            Some(percent(record.safe.gems)),
            Some(percent(record.lucky.gems)),
            scores.and_then(|record| record.outside).map(|(low, high)| format!("{}, {}", percent(low), percent(high))),
        ];
        format!("| {} |\n", cells.map(|cell| cell.unwrap_or_else(|| "–".to_owned())).join(" | "))
    };
    let heading = "| | Calibration gap, points | Brier | Thin-place error | Pick gain, stars | Duds, Safe | Gems, Safe \
                   | Gems, Lucky | Below, above the range |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n";
    heading.to_owned() + &records.iter().map(row).collect::<String>()
}

pub fn with_table(page: &str, table: &str) -> Outcome<String> {
    let (before, rest) = page.split_once(TABLE_START).ok_or("the page has lost the table's first marker")?;
    let (_, after) = rest.split_once(TABLE_END).ok_or("the page has lost the table's last marker")?;
    Ok(format!("{before}{TABLE_START}\n{table}\n{TABLE_END}{after}"))
}
