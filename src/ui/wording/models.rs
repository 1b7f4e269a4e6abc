//! How the models stand to the verdict, and to real ratings.

use super::name;
use crate::explain::{self, Leaning};
use crate::models::{Model, Mood};
use crate::number::format::{fixed, percent};
use crate::results::Results;
use crate::verdict::Verdict;

/// `A`, `A and B`, `A, B and C`.
fn series(items: &[&str]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => [&rest.join(", "), " and ", last].concat(),
        _ => items.concat(),
    }
}

pub fn agreement(results: &Results, verdict: &Verdict) -> String {
    let others = Model::ALL.len() - 1;
    match others - explain::dissenters(results, Mood::Safe, verdict.safe.place).len() {
        0 => format!("None of the {others} other models agrees with the Safe pick."),
        1 => format!("1 of the {others} other models agrees with the Safe pick."),
        all if all == others => format!("All {others} other models agree with the Safe pick."),
        some => format!("{some} of the {others} other models agree with the Safe pick."),
    }
}

pub fn disagreement(results: &Results, mood: Mood, pick: usize) -> String {
    let dissenters = explain::dissenters(results, mood, pick);
    let clause = |(leaning, favoured): (Leaning, &str)| {
        let mut models = dissenters.clone();
        models.retain(|&model| explain::leaning(results, model, mood, pick) == leaning);
        let names: Vec<&str> = models.iter().map(|model| model.name()).collect();
        (!names.is_empty())
            .then(|| format!("{} favour{} {favoured}", series(&names), if names.len() == 1 { "s" } else { "" }))
    };
    let leanings = [
        (Leaning::MoreReviews, "a place with more reviews"),
        (Leaning::MoreStars, "a place with more stars"),
        (Leaning::LessKnown, "a place that less is known about"),
    ];
    match leanings.into_iter().filter_map(clause).collect::<Vec<_>>().join("; ") {
        clauses if clauses.is_empty() => format!("No other model puts a place above {}.", name(results, pick)),
        clauses => format!("The verdict is {}, but {clauses}.", name(results, pick)),
    }
}

pub fn track_record(model: Model) -> String {
    let Some(record) = model.track_record() else { return "Not yet tested on real ratings.".to_owned() };
    let sure = record.right_when_sure.map_or("It was almost never 90% sure.".to_owned(), |share| {
        format!("When it said 90% or more, it was right {} of the time.", percent(share, 0))
    });
    format!("Its Safe picks were later rated {} stars above a blind choice. {sure}", fixed(record.pick_gain, 3))
}
