//! The source files and the table that the tool writes.

use forkcast::number::format::{fixed, grouped};
use forkcast::scoring::models::Model;
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::forecast::sites::Conversion;

use crate::Outcome;
use crate::backtest::Scorecard;
use crate::contenders::Contender;
use crate::picks::Picks;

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

/// A contender's Safe picks from short lists and from long ones.
type ByLength = (Contender, [Picks; 2]);

/// `records` and `lengths` hold the same contenders in the same order.
pub fn track_records_source(records: &[Scorecard], lengths: &[ByLength]) -> String {
    let picks = |picks: &Picks| format!("PickRecord {{ stars: {:.2}, duds: {:.3} }}", picks.outcome, picks.duds);
    let line = |(record, (_, [short, long])): (&Scorecard, &ByLength)| {
        let calibration = record.calibration.as_ref()?;
        let sure = calibration.right_when_sure().map_or("None".to_owned(), |share| format!("Some({share:.2})"));
        let points: Vec<_> =
            calibration.points().map(|point| point.map(|share| (share * 1e3).round() as u16)).collect();
        let (name, short, long) = (record.contender.name(), picks(short), picks(long));
        Some(format!(
            "    TrackRecord {{ model: {name:?}, short: {short}, long: {long}, right_when_sure: {sure}, calibration: &{points:?} }},\n"
        ))
    };
    let lines: String = records.iter().zip(lengths).filter_map(line).collect();
    let rule = lengths.iter().filter(|(contender, _)| *contender == Contender::FiftyReviews);
    let rule: String = rule.map(|(_, [_, long])| picks(long)).collect();
    format!(
        "//! Written by `make backtest`. Do not edit.\n\nuse super::{{PickRecord, TrackRecord}};\n\n\
         pub const ALL: &[TrackRecord] = &[\n{lines}];\n\n\
         /// On lists of 30, taking the most stars among places with 50 or more reviews.\n\
         pub const FIFTY_REVIEW_RULE: PickRecord = {rule};\n"
    )
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn lengths_table(lengths: &[ByLength]) -> Outcome<String> {
    let forecast = lengths.iter().find(|(contender, _)| *contender == Contender::Model(Model::Forecast));
    let (_, forecast) = forecast.ok_or("Forecast is not among the contenders")?;
    let cells = |(picks, forecast): (&Picks, &Picks)| {
        let (gap, margin) = (picks.outcome - forecast.outcome, 2.0 * picks.standard_error(forecast));
        let against = if margin < 0.0001 { "–".to_owned() } else { format!("{gap:+.4} ± {margin:.4}") };
        format!("{:.3} | {against} | {} | {} | ", picks.outcome, percent(picks.duds), percent(picks.gems))
    };
    let row = |(contender, picks): &ByLength| {
        format!("| {} | {}\n", contender.name(), picks.iter().zip(forecast).map(cells).collect::<String>().trim_end())
    };
    let [short, long] = forecast;
    Ok(format!(
        "| | Of 4: later rating | Against Forecast | Duds | Gems | Of 30: later rating | Against Forecast | Duds | Gems |\n\
         |---|--:|--:|--:|--:|--:|--:|--:|--:|\n{}\n\
         From {} lists of 4 and {} of 30, in {} cities. A blind choice is later rated {:.3}.\n",
        lengths.iter().map(row).collect::<String>(),
        grouped(short.lists() as u64),
        grouped(long.lists() as u64),
        long.cities(),
        long.outcome - long.gain,
    ))
}

pub fn table(records: &[Scorecard]) -> String {
    let row = |record: &Scorecard| {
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
pub fn sets_table(sets: &[(&str, [Scorecard; 2])]) -> String {
    let row = |(name, records): &(&str, [Scorecard; 2])| {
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
