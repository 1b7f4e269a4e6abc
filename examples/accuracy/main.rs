//! Fits Forecast's constants and backtests every model. Not part of the download.
//!
//! `fit DIR` and `backtest DIR` read `history.csv` and `listings.csv` from DIR; docs/accuracy.md gives their columns.

mod backtest;
mod contenders;
mod data;
mod fit;
mod plot;
mod report;
#[cfg(test)]
mod simulation;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [command, folder] if command == "fit" => write_fit(Path::new(folder)),
        [command, folder] if command == "backtest" => write_backtest(Path::new(folder)),
        _ => Err("usage: accuracy fit|backtest DIR".into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_fit(folder: &Path) -> Outcome<()> {
    let cases = data::history(&folder.join("history.csv"))?;
    let listings = data::listings(&folder.join("listings.csv"))?;
    let shift = |site| fit::site_shift(&listings, site);
    let constants = fit::constants(&cases.iter().collect::<Vec<_>>())?;
    let source = report::fitted_source(&constants, shift("yelp")?, shift("tripadvisor")?);
    print!("{source}");
    Ok(fs::write("src/models/forecast/fitted.rs", source)?)
}

fn write_backtest(folder: &Path) -> Outcome<()> {
    let cases = data::history(&folder.join("history.csv"))?;
    let groups = backtest::cross_validated_groups(&cases)?;
    let records: Vec<_> = contenders::all().into_iter().map(|contender| backtest::run(contender, &groups)).collect();
    let table = report::table(&records);
    print!("{table}");
    let page = report::with_table(&fs::read_to_string("docs/accuracy.md")?, &table)?;
    fs::write("docs/accuracy.md", page)?;
    fs::write("docs/calibration.svg", plot::calibration(&records))?;
    Ok(fs::write("src/models/track_records.rs", report::track_records_source(&records))?)
}
