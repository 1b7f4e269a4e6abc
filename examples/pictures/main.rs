//! Measures how well screenshots and recordings are read. Not part of the download.
//!
//! `pictures DIR` reads each file that `DIR/labels.jsonl` names; docs/screenshots.md gives its fields. It prints what
//! was missed and a table, and fails if any number was wrong. `pictures FILE` prints one file's places, and
//! `pictures FILE DIR` also saves their clips there. `pictures --edges FILE` cuts each card at every row.

mod decoded;
mod edges;
mod score;
mod video;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use decoded::{Clip, Decoded};
use forkcast::picture::{Findings, FoundPlace, multiscript, screenshot};
use forkcast::read::Problem;
use score::{Labels, Score};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let model = fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/src/picture/multiscript/model.onnx"));
    assert!(model.is_ok_and(multiscript::load), "the second network's file is missing or damaged");
    let outcome = match &env::args().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] {
        [folder] if folder.is_dir() => measure(folder),
        [flag, file] if flag.ends_with("--edges") => slide_edges(file),
        [file] => show(file, None),
        [file, folder] => show(file, Some(folder)),
        _ => Err("usage: pictures DIR | FILE [DIR] | --edges FILE".into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn read(file: &Path) -> Outcome<Result<Findings<Clip>, Problem>> {
    let bytes = fs::read(file)?;
    if !screenshot::is_picture(&bytes) {
        return video::read(file);
    }
    Ok(screenshot::read(&Decoded(&image::load_from_memory(&bytes)?.into_rgba8())))
}

fn show(file: &Path, clips_folder: Option<&Path>) -> Outcome<()> {
    let Findings { places, cautions } = read(file)?.map_err(|problem| format!("Refused: {problem:?}"))?;
    for (index, FoundPlace { entry, clips, .. }) in places.iter().enumerate() {
        let texts: Vec<&str> = entry.texts.iter().map(|text| text.as_str()).filter(|text| !text.is_empty()).collect();
        println!(
            "{} | {:?} | {:?}{}",
            texts.join(" | "),
            entry.site,
            entry.hours,
            if entry.is_ad { " | ad" } else { "" }
        );
        let photos = ["photo", "photo-2", "photo-3"].into_iter().zip(clips.photos.iter().map(Some));
        for (kind, clip) in photos.chain([("card", clips.card.as_ref()), ("name", clips.name.as_ref())]) {
            if let Some((clip, folder)) = clip.zip(clips_folder) {
                clip.image.save(folder.join(format!("{}-{kind}.png", index + 1)))?;
            }
        }
    }
    cautions.iter().for_each(|caution| println!("Caution: {caution:?}"));
    Ok(())
}

fn slide_edges(file: &Path) -> Outcome<()> {
    let (views, faults) = edges::extra_rows(&image::load_from_memory(&fs::read(file)?)?.into_rgba8());
    faults.iter().for_each(|fault| println!("{fault}"));
    println!("{} extra rows in {views} views", faults.len());
    Ok(())
}

fn measure(folder: &Path) -> Outcome<()> {
    let mut scores: BTreeMap<String, Score> = BTreeMap::new();
    for line in fs::read_to_string(folder.join("labels.jsonl"))?.lines() {
        let labels: Labels = serde_json::from_str(line)?;
        let places = read(&folder.join(&labels.file))?.map(|findings| findings.places).unwrap_or_default();
        for fault in scores.entry(labels.app.clone()).or_default().add(&labels, &places) {
            println!("{}: {fault}", labels.file);
        }
    }
    println!(
        "\n| App | Whole | Numbers | Distance | Open or closed | Site | Photo | Wrong numbers | Wrong photos | Extra rows |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    for (app, Score { whole, numbers, distance, status, site, photo, wrong, wrong_photos, extra }) in &scores {
        println!(
            "| {app} | {whole} | {numbers} | {distance} | {status} | {site} | {photo} | {wrong} | {wrong_photos} | {extra} |"
        );
    }
    if scores.values().any(|score| score.wrong > 0) { Err("A number was wrong.".into()) } else { Ok(()) }
}
