//! Measures how well screenshots are read. Not part of the download.
//!
//! `pictures DIR` reads each picture that `DIR/labels.jsonl` names; docs/screenshots.md gives its fields. It prints what
//! was missed and a table, and fails if any number was wrong. `pictures FILE` prints one picture's lines.

mod score;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use forkcast::list::entry::Entry;
use forkcast::picture;
use forkcast::read::{self, Card, Source};
use score::{Labels, Score};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let outcome = match env::args().nth(1).as_deref().map(Path::new) {
        Some(folder) if folder.is_dir() => measure(folder),
        Some(file) => cards_in(file).map(|cards| cards.iter().for_each(|card| println!("{}\n", card.text))),
        None => Err("usage: pictures DIR|FILE".into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn cards_in(file: &Path) -> Outcome<Vec<Card>> {
    let image = image::load_from_memory(&fs::read(file)?)?.into_rgba8();
    let offset = |row: u32| 4 * image.width() as usize * row as usize;
    let rgba_of = |rows: std::ops::Range<u32>| image.as_raw().get(offset(rows.start)..offset(rows.end));
    Ok(picture::read(image.width(), image.height(), rgba_of).unwrap_or_default())
}

fn entries(cards: Vec<Card>) -> Vec<Entry> {
    match read::read(&Source::Cards(cards), &[], |_| None) {
        read::Outcome::Places(reading) => reading.found.into_iter().map(|found| found.entry).collect(),
        _ => Vec::new(),
    }
}

fn measure(folder: &Path) -> Outcome<()> {
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    for line in fs::read_to_string(folder.join("labels.jsonl"))?.lines() {
        let labels: Labels = serde_json::from_str(line)?;
        let entries = entries(cards_in(&folder.join(&labels.file))?);
        for fault in scores.entry(labels.app.clone()).or_default().add(&labels, &entries) {
            println!("{}: {fault}", labels.file);
        }
    }
    println!("\n| App | Whole | Numbers | Distance | Open or closed | Site | Wrong numbers | Extra rows |");
    println!("|---|---|---|---|---|---|---|---|");
    for (app, Score { whole, numbers, distance, status, site, wrong, extra }) in &scores {
        println!("| {app} | {whole} | {numbers} | {distance} | {status} | {site} | {wrong} | {extra} |");
    }
    if scores.values().any(|score| score.wrong > 0) { Err("A number was wrong.".into()) } else { Ok(()) }
}
