//! Fits and backtests Forecast and the chance of being open, and backtests every other model. Not part of the download.
//!
//! `fit DIR` and `backtest DIR` read the files that docs/accuracy.md describes.

mod backtest;
mod bands;
mod contenders;
mod data;
mod fit;
mod folds;
mod opening;
mod picks;
mod plot;
mod report;
#[cfg(test)]
mod simulation;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use forkcast::list::rating::Site;
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::{Model, Mood};

use crate::contenders::Contender;
use crate::data::{Case, Snapshot};
use crate::folds::{Tested, cross_validated, groups};

/// Each file's name, what the report calls it, and its site.
const OTHER_HISTORIES: [(&str, &str, Site); 3] = [
    ("yelp-nashville.csv", "Yelp, Nashville, 2010 to 2015", Site::Yelp),
    ("tripadvisor-dc.csv", "Tripadvisor, Washington, 2011 to 2015", Site::Tripadvisor),
    ("tripadvisor-brazil.csv", "Tripadvisor, Brazil, 2014 to 2020", Site::Tripadvisor),
];
const SNAPSHOTS: [(&str, &str); 2] = [
    ("snapshots-seattle.csv", "Google, Seattle, 2021 to 2024"),
    ("snapshots-taipei.csv", "Google, Taipei, 2022 to 2026"),
];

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

struct Data {
    california: Vec<Case>,
    /// As in [`OTHER_HISTORIES`].
    others: Vec<Vec<Case>>,
    /// As in [`SNAPSHOTS`].
    snapshots: Vec<Vec<Snapshot>>,
}

impl Data {
    fn read(folder: &Path) -> Outcome<Self> {
        let others = OTHER_HISTORIES.iter().map(|(file, _, site)| data::history(&folder.join(file), *site));
        let snapshots = SNAPSHOTS.iter().map(|(file, _)| data::snapshots(&folder.join(file)));
        Ok(Self {
            california: data::history(&folder.join("history.csv"), Site::Google)?,
            others: others.collect::<Outcome<_>>()?,
            snapshots: snapshots.collect::<Outcome<_>>()?,
        })
    }

    fn on(&self, site: Site) -> Vec<&Case> {
        self.california.iter().chain(self.others.iter().flatten()).filter(|case| case.shown.site() == site).collect()
    }

    fn fit_site(&self, site: Site, cases: &[&Case], google: Constants) -> Outcome<Constants> {
        fit::other_site(cases, google, fit::conversion(&self.snapshots[0], site)?)
    }
}

fn write_fit(folder: &Path) -> Outcome<()> {
    let data = Data::read(folder)?;
    let google = fit::google(&data.on(Site::Google))?;
    let others = [Site::Yelp, Site::Tripadvisor];
    let [yelp, tripadvisor] = others.map(|site| data.fit_site(site, &data.on(site), google));
    let [from_yelp, from_tripadvisor] = others.map(|site| fit::conversion(&data.snapshots[0], site));
    let source = report::fitted_source([google, yelp?, tripadvisor?], [from_yelp?, from_tripadvisor?]);
    print!("{source}");
    fs::write("src/scoring/models/forecast/fitted.rs", source)?;
    Ok(fs::write("src/list/opening/fitted.rs", opening::fitted_source(folder)?)?)
}

fn write_backtest(folder: &Path) -> Outcome<()> {
    let data = Data::read(folder)?;
    let tested = cross_validated(&data.on(Site::Google), &fit::google)?;
    let california = groups(tested.clone());
    let records: Vec<_> =
        contenders::all().into_iter().map(|contender| backtest::run(contender, &california)).collect();
    let by_length = |contender| {
        (contender, [picks::SHORT, picks::LONG].map(|draw| picks::run(contender, &california, Mood::Safe, draw)))
    };
    let lengths: Vec<_> = contenders::all().into_iter().map(by_length).collect();

    let google = fit::google(&data.on(Site::Google))?;
    let compare = |tested: Vec<Tested>| {
        let groups = groups(tested);
        [Model::Forecast, Model::Beta].map(|model| backtest::run(Contender::Model(model), &groups))
    };
    let mut sets = Vec::new();
    for ((_, name, site), cases) in OTHER_HISTORIES.into_iter().zip(&data.others) {
        let mut tested = cross_validated(&data.on(site), &|cases| data.fit_site(site, cases, google))?;
        tested.retain(|tested| cases.as_ptr_range().contains(&std::ptr::from_ref(tested.case)));
        sets.push((name, compare(tested)));
    }
    for ((_, name), snapshots) in SNAPSHOTS.into_iter().zip(&data.snapshots) {
        let cases: Vec<Case> = snapshots.iter().filter_map(Snapshot::case).collect();
        sets.push((name, compare(folds::forecast(&cases.iter().collect::<Vec<_>>(), google))));
    }

    let mut page = fs::read_to_string("docs/accuracy.md")?;
    let of_ratings = [
        ("models", report::table(&records)),
        ("lengths", report::lengths_table(&lengths)?),
        ("bands", bands::table(&tested)),
        ("sets", report::sets_table(&sets)),
    ];
    for (name, table) in of_ratings.into_iter().chain(opening::tables(folder)?) {
        println!("{table}");
        page = report::with_table(&page, name, &table)?;
    }
    fs::write("docs/accuracy.md", page)?;
    fs::write("docs/calibration.svg", plot::calibration(&records))?;
    Ok(fs::write("src/scoring/models/track_records.rs", report::track_records_source(&records, &lengths))?)
}
