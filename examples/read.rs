//! Prints what a file reads as: `cargo run --example read -- FILE [CHOICE]...`.
//!
//! Each choice answers one of the reader's questions, counting from 0. With `--rules`, it also prints the shape of
//! each place's block in free text.

use std::process::ExitCode;

use forkcast::list::entry::Entry;
use forkcast::read::{self, Outcome, Reading, Source};

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(Ok(bytes)) = arguments.first().map(std::fs::read) else {
        eprintln!("Give the path of a file that can be read.");
        return ExitCode::FAILURE;
    };
    let choices: Vec<usize> = arguments[1..].iter().filter_map(|choice| choice.parse().ok()).collect();
    let source = read::file::open(&bytes);
    if let Ok(Source::Text(text)) = &source
        && arguments.iter().any(|argument| argument == "--rules")
    {
        println!("shapes: {:?}", read::shapes(text));
    }
    let parse_json = |text: &str| serde_json::from_str(text).ok();
    match source.map_or_else(Outcome::Refused, |source| read::read(&source, &choices, parse_json)) {
        Outcome::Places(reading) => print(&reading),
        Outcome::Question(question) => println!("{question:#?}"),
        Outcome::Refused(problem) => {
            eprintln!("refused: {problem:?}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn print(reading: &Reading) {
    for found in &reading.found {
        let Entry { texts, site, guess, hours, is_ad, .. } = &found.entry;
        println!("{} [{hours:?}, site {site:?}, guess {guess:?}, ad {is_ad}]", texts.join("|").trim_end_matches('|'));
    }
    reading.links.iter().for_each(|fragment| println!("link: {fragment}"));
    for leftover in &reading.leftovers {
        let row = leftover.row.map(|row| format!(" in row {row}")).unwrap_or_default();
        println!("left{row}, {:?}: {}", leftover.problem, leftover.text);
    }
    if !reading.unused_columns.is_empty() {
        println!("unused columns: {}", reading.unused_columns.join(", "));
    }
    if let Some(settings) = &reading.settings {
        println!("{settings:?}");
    }
}
