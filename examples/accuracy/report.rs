//! The source files and the table that the tool writes.

use forkcast::number::format::fixed;
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::forecast::sites::Conversion;

use crate::Outcome;
use crate::backtest::Record;
use crate::contenders::Contender;

const TABLE_END: &str = "<!-- End of what it writes. -->";

pub fn fitted_source(sites: [Constants; 3], conversions: [Conversion; 2]) -> String {
    let constants = |Constants { level, popularity, early_reviews, late_reviews, drift, unknown }| {
        format!(
            "    Constants {{\n        level: {level:.3},\n        popularity: {popularity:.3},\n        \
             early_reviews: {early_reviews:.2},\n        late_reviews: {late_reviews:.1},\n        \
             drift: {drift:.4},\n        unknown: {unknown:.3},\n    }},\n"
        )
    };
    let [yelp, tripadvisor] = conversions.map(|Conversion { mean, googles_mean, ratio }| {
        format!("Conversion {{ mean: {mean:.3}, googles_mean: {googles_mean:.3}, ratio: {ratio:.3} }}")
    });
    format!(
        "//! Written by `make fit`. Do not edit.\n\nuse super::Constants;\nuse super::sites::Conversion;\n\n\
         /// Google's, Yelp's and Tripadvisor's.\npub const CONSTANTS: [Constants; 3] = [\n{}];\n\n\
         pub const YELP: Conversion = {yelp};\n\npub const TRIPADVISOR: Conversion = {tripadvisor};\n",
        sites.map(constants).concat()
    )
}

pub fn track_records_source(records: &[Record]) -> String {
    let line = |record: &Record| {
        let Contender::Model(model) = record.contender else { return None };
        let calibration = record.calibration.as_ref()?;
        let sure = calibration.right_when_sure();
        let sure = sure.map_or("None".to_owned(), |share| format!("Some({share:.3})"));
        let (name, gain, duds, gap) = (model.name(), record.safe.gain, record.safe.duds, calibration.gap());
        Some(format!(
            "    TrackRecord {{ model: {name:?}, pick_gain: {gain:.3}, right_when_sure: {sure}, duds: {duds:.3}, calibration_gap: {gap:.3} }},\n"
        ))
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

/// Forecast's record and Beta's on each of the other sets.
pub fn sets_table(sets: &[(&str, [Record; 2])]) -> String {
    let row = |(name, records): &(&str, [Record; 2])| {
        let calibrations = || records.iter().filter_map(|record| record.calibration.as_ref());
        let briers = calibrations().map(|calibration| fixed(calibration.brier(), 3));
        let gaps = calibrations().map(|calibration| fixed(100.0 * calibration.gap(), 1));
        format!("| {name} | {} |\n", briers.chain(gaps).collect::<Vec<_>>().join(" | "))
    };
    let heading = "| | Brier, Forecast | Brier, Beta | Gap, Forecast | Gap, Beta |\n|---|--:|--:|--:|--:|\n";
    heading.to_owned() + &sets.iter().map(row).collect::<String>()
}

pub fn with_table(page: &str, name: &str, table: &str) -> Outcome<String> {
    let start = format!("<!-- Written by `make backtest`: {name}. -->\n");
    let (before, rest) = page.split_once(&start).ok_or(format!("the page has lost the start of its {name} table"))?;
    let (_, after) = rest.split_once(TABLE_END).ok_or(format!("the page has lost the end of its {name} table"))?;
    Ok(format!("{before}{start}\n{table}\n{TABLE_END}{after}"))
}
