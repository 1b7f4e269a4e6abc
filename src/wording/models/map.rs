//! The map of picks, and its trial place.

use super::{mood, names};
use crate::app::models_panel::{Comparison, Trial};
use crate::list::names::letter;
use crate::list::rows::Row;
use crate::number::format::{counted, fixed};
use crate::scoring::models::Model;
use crate::scoring::pick_map::{Axes, Line, Point};
use crate::wording::isolated;

pub const TITLE: &str = "Where the models part ways";
pub const GUIDE: &str = "Above a model’s line, one more place would become its pick. Drag the ringed dot to try one.";
pub const TRIAL_KEYS: &str = "Trial place. Up and down change its stars, left and right its reviews.";

/// The most that the map shows of a name.
const LABEL_CHARACTERS: usize = 14;

/// A name cut to fit on the map, with its letter.
pub fn label(row: &Row) -> String {
    let (name, letter) = (row.place.entry().name(), letter(row.letter));
    match name.char_indices().nth(LABEL_CHARACTERS) {
        _ if name.is_empty() => letter,
        Some((end, _)) => format!("{}… ({letter})", isolated(name[..end].trim_end())),
        None => format!("{} ({letter})", isolated(name)),
    }
}

pub fn only_some_lettered(lettered: usize) -> String {
    format!("Every place has a dot. These {lettered}, the picks and Forecast’s best, are lettered where there is room.")
}

fn rating(stars: f64, reviews: u32) -> String {
    format!("{} stars from {}", fixed(stars, 1), counted(reviews as usize, "review"))
}

pub fn trial(trial: Trial) -> String {
    format!("{}★ from {}", fixed(trial.stars(), 1), counted(trial.reviews as usize, "review"))
}

pub fn trial_spoken(comparison: Comparison, trial: Trial) -> String {
    format!("{}. {}", rating(trial.stars(), trial.reviews), picked_by(comparison, trial))
}

/// Which of all eight models would pick the trial place.
pub fn picked_by(comparison: Comparison, trial: Trial) -> String {
    let (models, mood) =
        (comparison.results.picked_by(comparison.mood, trial.stars(), trial.reviews), mood(comparison.mood));
    match models.len() {
        0 => format!("No model would make it the {mood} pick."),
        count if count == Model::ALL.len() => format!("Every model would make it the {mood} pick."),
        _ => format!("{} would make it the {mood} pick.", names(&models)),
    }
}

/// Follows a model's name in the legend: what the trial place would need, with the reviews that it has.
pub fn needs(comparison: Comparison, model: Model, trial: Trial, has_line: bool) -> String {
    let contest = comparison.results.contest(model, comparison.mood);
    match contest.tenths_to_lead(trial.tenths, trial.reviews) {
        Some(tenths) if tenths == trial.tenths => "picks it".to_owned(),
        _ if contest.lead(trial.stars(), trial.reviews) == 0.0 => "calls it a tie".to_owned(),
        Some(tenths) => format!("needs {}★", fixed(f64::from(tenths) / 10.0, 1)),
        None if has_line => "not even at 5.0★".to_owned(),
        None => "has no line here".to_owned(),
    }
}

/// One model's lines, for screen readers.
pub fn lines(model: Model, lines: &[Line], axes: Axes) -> String {
    let at = |[x, y]: Point| rating(axes.stars_at(y), axes.reviews_at(x));
    let course = |line: &Line| {
        let (first, middle, last) = (line[0], line[line.len() / 2], line[line.len() - 1]);
        let [left, right] = if first[0] <= last[0] { [first, last] } else { [last, first] };
        format!("{}’s line starts at {}, passes {}, and ends at {}. ", model.name(), at(left), at(middle), at(right))
    };
    if lines.is_empty() {
        format!("{} has no line on this map. ", model.name())
    } else {
        lines.iter().map(course).collect()
    }
}
