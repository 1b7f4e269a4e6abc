//! The verdict in words. It uses no statistics, and speaks only of how places are rated.

use crate::models::{Model, Mood};
use crate::number::format::{counted, fixed, percent, trimmed};
use crate::number::measure::{Measure, Unit};
use crate::results::Results;
use crate::verdict::explain::{self, Leaning, Reason};
use crate::verdict::what_if::{self, WhatIf};
use crate::verdict::{Closeness, Pick, Verdict};

/// Keeps a right-to-left name from reordering the sentence around it.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn name(results: &Results, place: usize) -> String {
    isolated(&results.places[place].label())
}

fn reviews(results: &Results, place: usize) -> String {
    counted(results.places[place].rating.reviews() as usize, "review")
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

/// `A`, `A and B`, `A, B and C`.
fn series(items: &[&str]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => [&rest.join(", "), " and ", last].concat(),
        _ => items.concat(),
    }
}

/// `named` is a place that the sentence has already named.
fn toss_up(results: &Results, pick: &Pick, named: Option<usize>) -> String {
    let mut rivals: Vec<String> = pick.tied_with.iter().take(2).map(|&place| name(results, place)).collect();
    if pick.tied_with.len() > 2 {
        rivals[1] = counted(pick.tied_with.len() - 1, "other");
    }
    let is_only_rival = named.is_some_and(|named| pick.tied_with == [named]);
    let rivals = if is_only_rival { String::new() } else { format!(" with {}", rivals.join(" and ")) };
    let away = results.places[pick.place].away;
    let how_far = pick
        .closest_by
        .and_then(|by| if by == Closeness::Minutes { away.minutes.map(minutes) } else { away.distance.map(distance) });
    match how_far {
        Some(how_far) => {
            format!("toss-up{rivals}, so take the closest: {}, {how_far} away.", name(results, pick.place))
        }
        None => format!("toss-up{rivals}, so pick whichever is convenient."),
    }
}

pub fn why(results: &Results, verdict: &Verdict, mood: Mood) -> String {
    let pick = verdict.pick(mood);
    let more_stars = |place| format!("{} has more stars", name(results, place));
    let reason = explain::reason(results, pick, mood);
    let sentence = match (reason, mood) {
        (Reason::OnlyPlace, _) => "It is the only place so far. Add another to compare.".to_owned(),
        (Reason::MostStars, _) if pick.is_toss_up() => return format!("It’s a {}", toss_up(results, pick, None)),
        (Reason::TiedWithMostStars(other), _) => {
            return format!(
                "{}, but counting the reviews it’s a {}",
                more_stars(other),
                toss_up(results, pick, Some(other))
            );
        }
        (Reason::MostStars, Mood::Safe) if results.places[pick.place].rating.reviews() < 20 => {
            format!("No place has more stars, though it has only {} to go on.", reviews(results, pick.place))
        }
        (Reason::MostStars, Mood::Safe) => {
            format!("No place has more stars, and {} back them up.", reviews(results, pick.place))
        }
        (Reason::MostStars, Mood::Lucky) => {
            format!(
                "More stars, from {}: less of a sure thing, with more room to delight.",
                reviews(results, pick.place)
            )
        }
        (Reason::HigherFloor(other), _) => format!(
            "{} and may be rated higher, but with only {} it could also fall further.",
            more_stars(other),
            reviews(results, other)
        ),
        (Reason::StarsUnproven(other), _) => {
            format!("{}, but from only {}, which is too few to count on.", more_stars(other), reviews(results, other))
        }
    };
    if pick.is_toss_up() { format!("{sentence} It’s a {}", toss_up(results, pick, reason.rival())) } else { sentence }
}

pub fn detour(results: &Results, mood: Mood, pick: usize) -> Option<String> {
    let detour = explain::detour(results, mood, pick)?;
    let cost = match (detour.by, results.places[pick].away.distance) {
        (Closeness::Distance, Some(Measure { unit, .. })) => {
            let unit = if matches!(unit, Unit::Miles | Unit::Feet) { Unit::Miles } else { Unit::Kilometres };
            format!("{} further", distance(Measure { amount: detour.extra / unit.size(), unit }))
        }
        _ => counted(detour.extra.round().max(1.0) as usize, "more minute"),
    };
    let gain = match detour.gain {
        0.05.. => format!("about {} stars", fixed(detour.gain, 1)),
        _ => mood.choose("a surer bet, not more stars", "a long shot, not more stars").to_owned(),
    };
    Some(format!("{cost} for {gain}, compared with {}.", name(results, detour.instead_of)))
}

pub fn what_if(results: &Results) -> String {
    let Some(WhatIf { runner_up, stars, reviews }) = what_if::what_if(results) else { return String::new() };
    let (name, now) = (name(results, runner_up), results.places[runner_up].rating.stars());
    let reviews = reviews.map(|reviews| counted(reviews as usize, "review"));
    match (stars, reviews) {
        (Some(stars), Some(reviews)) => {
            format!("{name} would become the Safe pick at {stars} stars, or with {reviews} at its {now}.")
        }
        (Some(stars), None) => {
            format!("{name} would become the Safe pick at {stars} stars. At {now}, no number of reviews would do it.")
        }
        (None, Some(reviews)) => {
            format!("{name} would become the Safe pick with {reviews} at its {now}. More stars alone would not do it.")
        }
        (None, None) => {
            format!("{name} is the runner-up, but neither more stars nor any number of reviews would do it alone.")
        }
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
        (Leaning::MoreReviews, "the place with more reviews"),
        (Leaning::MoreStars, "the place with more stars"),
        (Leaning::LessKnown, "the place that less is known about"),
    ];
    match leanings.into_iter().filter_map(clause).collect::<Vec<_>>().join("; ") {
        clauses if clauses.is_empty() => format!("Every other model also puts {} first.", name(results, pick)),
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

/// For screen readers. It has no numbers, so that it changes only when the picks do.
pub fn spoken(results: &Results) -> String {
    let Some(verdict) = &results.verdict else { return String::new() };
    let [safe, lucky] = Mood::BOTH.map(|mood| name(results, verdict.pick(mood).place));
    let toss_up = if verdict.safe.is_toss_up() { ", in a toss-up" } else { "" };
    format!("Safe pick: {safe}{toss_up}. Feeling Lucky pick: {lucky}.")
}
