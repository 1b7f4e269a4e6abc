//! The map of picks, and its trial place.

use super::{model_names, mood_key};
use crate::app::models_screen::{Comparison, Trial};
use crate::list::names::letter;
use crate::list::rating::Site;
use crate::list::rows::Row;
use crate::say;
use crate::scoring::models::Model;
use crate::scoring::pick_map::{Axes, Point, Polyline};
use crate::wording::number::fixed;
use crate::wording::place::site_name;
use crate::wording::{isolated, paragraph};

/// The most that the map shows of a name.
const LABEL_CHARACTERS: usize = 14;

/// A name cut to fit on the map, with its letter.
pub fn label(row: &Row) -> String {
    let (name, letter) = (row.place.entry().name(), letter(row.letter));
    match name.char_indices().nth(LABEL_CHARACTERS) {
        _ if name.is_empty() => letter,
        // The ellipsis takes the room of one letter.
        Some((end, _)) if name[end..].chars().count() > 1 => {
            format!("{}… ({letter})", isolated(name[..end].trim_end()))
        }
        _ => format!("{} ({letter})", isolated(name)),
    }
}

fn spoken_rating(stars: f64, count: u32) -> String {
    say!("models-rating-spoken", stars = fixed(stars, 1), count)
}

/// It names its site unless it and every place are on Google.
pub fn trial(Comparison { results, .. }: Comparison, trial: Trial) -> String {
    let rating = say!("models-trial", stars = fixed(trial.stars(), 1), count = trial.reviews);
    let site = results.context.site;
    if site == Site::Google && results.places.iter().all(|place| place.rating.site() == site) {
        return rating;
    }
    format!("{rating} · {}", site_name(site))
}

pub fn trial_spoken(comparison: Comparison, trial: Trial) -> String {
    format!("{}. {}", spoken_rating(trial.stars(), trial.reviews), picked_by(comparison, trial))
}

/// Which of all eight models would pick the trial place.
pub fn picked_by(Comparison { results, mood, .. }: Comparison, trial: Trial) -> String {
    let models = results.picked_by(mood, trial.stars(), trial.reviews);
    let mood = mood_key(mood);
    match models.len() {
        0 => say!("models-picked-by-none", mood),
        count if count == Model::ALL.len() => say!("models-picked-by-all", mood),
        _ => say!("models-picked-by", mood, models = model_names(&models)),
    }
}

/// Stands beside a model's name in the legend: the stars, or else the reviews, with which it would pick the trial place.
pub fn needs(comparison: Comparison, model: Model, trial: Trial) -> String {
    let contest = comparison.results.contest(model, comparison.mood);
    let lead = contest.lead(trial.stars(), trial.reviews);
    if lead > 0.0 {
        return say!("models-picks-it");
    } else if lead == 0.0 {
        return say!("models-ties-it");
    }
    let stars = contest.tenths_to_lead(trial.tenths, trial.reviews).map(|tenths| fixed(f64::from(tenths) / 10.0, 1));
    match (stars, contest.reviews_to_lead(trial.stars(), trial.reviews)) {
        (Some(stars), Some(count)) if count > trial.reviews => say!("models-needs-either", stars, count),
        (Some(stars), Some(count)) => say!("models-needs-stars-or-fewer", stars, count),
        (Some(stars), None) => say!("models-needs-stars", stars),
        (None, Some(count)) if count > trial.reviews => say!("models-needs-reviews", count),
        (None, Some(count)) => say!("models-needs-fewer", count),
        // With five stars, which is the most that could be had.
        (None, None) => match contest.reviews_to_lead(5.0, trial.reviews) {
            Some(count) if count > trial.reviews => say!("models-needs-both"),
            Some(_) => say!("models-needs-stars-and-fewer"),
            None => say!("models-out-of-reach"),
        },
    }
}

/// The models' lines, for screen readers.
pub fn lines(comparison: Comparison, models: &[Model], axes: Axes) -> String {
    let at = |[x, y]: Point| spoken_rating(axes.stars_at(y), axes.reviews_at(x));
    let course = |model: Model, line: &Polyline| {
        let (first, middle, last) = (line[0], line[line.len() / 2], line[line.len() - 1]);
        let [left, right] = if first[0] <= last[0] { [first, last] } else { [last, first] };
        say!("models-line", model = model.name(), start = at(left), middle = at(middle), end = at(right))
    };
    let mut sentences = Vec::new();
    for &model in models {
        let lines = comparison.results.lines(model, comparison.mood, axes);
        if lines.is_empty() {
            sentences.push(say!("models-no-line", model = model.name()));
        }
        sentences.extend(lines.iter().map(|line| course(model, line)));
    }
    paragraph(sentences)
}
