//! The page's sentences, and the names and measures in them.

mod import;
mod models;
mod verdict;

pub use import::{imported, opened, remarks};
pub use models::{agreement, disagreement, track_record};
pub use verdict::{detour, spoken, toss_up_hint, what_if, why};

use crate::number::format::{counted, grouped, trimmed};
use crate::number::measure::Measure;
use crate::place::{Rating, letter};
use crate::results::Results;

/// Keeps a right-to-left name from reordering the sentence around it.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}

/// Branches of a chain are told apart by their letters.
pub fn name(results: &Results, index: usize) -> String {
    let place = &results.places[index];
    let is_shared = results.places.iter().any(|other| other.id != place.id && other.name == place.name);
    let name = isolated(&place.label());
    if is_shared && !place.name.is_empty() { format!("{name} ({})", letter(place.position)) } else { name }
}

/// As a maps app shows it.
pub fn rating(rating: &Rating) -> String {
    format!("{} ★ ({})", rating.stars(), grouped(rating.reviews().into()))
}

pub fn ago(milliseconds: u64) -> String {
    match (milliseconds / 60_000) as usize {
        0 => "Just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => counted(minutes / 60, "hour") + " ago",
        minutes => counted(minutes / 1440, "day") + " ago",
    }
}

fn to_a_tenth(value: f64) -> String {
    trimmed((value * 10.0).round().max(f64::from(value > 0.0)) / 10.0)
}

pub fn minutes(minutes: f64) -> String {
    format!("{} min", to_a_tenth(minutes))
}

pub fn distance(distance: Measure) -> String {
    format!("{} {}", to_a_tenth(distance.amount), distance.unit.symbol())
}
