//! The verdict in words. It uses no statistics, and speaks only of how places are rated.

use super::{distance, minutes, name};
use crate::explain::what_if::{self, WhatIf};
use crate::explain::{self, Reason};
use crate::models::Mood;
use crate::number::format::{counted, fixed};
use crate::number::measure::{Measure, Unit};
use crate::results::Results;
use crate::verdict::{Closeness, Pick, Verdict};

/// Below this, reviews are not said to back a rating up.
const FEW_REVIEWS: u32 = 20;
/// A forecast this far above today's stars needs explaining.
const LARGE_RISE: f64 = 0.25;

fn reviews(results: &Results, place: usize) -> String {
    counted(results.places[place].rating.reviews() as usize, "review")
}

/// `named` is a place that the sentence has already named.
fn toss_up(results: &Results, pick: &Pick, named: Option<usize>) -> String {
    let mut rivals: Vec<String> = pick.tied_with.iter().take(2).map(|&place| name(results, place)).collect();
    if pick.tied_with.len() > 2 {
        rivals[1] = counted(pick.tied_with.len() - 1, "other");
    }
    let is_named = named.is_some_and(|named| pick.tied_with.contains(&named));
    let rivals = if is_named { String::new() } else { format!(" with {}", rivals.join(" and ")) };
    let away = results.places[pick.place].away;
    let how_far = |by| if by == Closeness::Minutes { away.minutes.map(minutes) } else { away.distance.map(distance) };
    let advice = pick.closest_by.and_then(how_far).map_or("pick whichever is convenient".to_owned(), |how_far| {
        format!("take the closest of them: {}, {how_far} away", name(results, pick.place))
    });
    format!("toss-up{rivals}, so {advice}.")
}

/// What would settle a toss-up that distance has not.
pub fn toss_up_hint(results: &Results, pick: &Pick) -> Option<String> {
    let mut tied = pick.tied_with.iter().chain([&pick.place]);
    let lacking = *tied.rfind(|&&place| results.places[place].away.minutes.is_none())?;
    let hint = format!("To let distance decide, open {}’s row and add minutes away.", name(results, lacking));
    let is_begun = results.places.iter().any(|place| place.away.minutes.is_some() || place.away.distance.is_some());
    (pick.is_toss_up() && pick.closest_by.is_none() && is_begun).then_some(hint)
}

pub fn why(results: &Results, verdict: &Verdict, mood: Mood) -> String {
    let pick = verdict.pick(mood);
    let reason = explain::reason(results, verdict, mood);
    let rival = reason.rival().unwrap_or(pick.place);
    let (rating, them, reviews) = (results.places[pick.place].rating, name(results, rival), reviews(results, rival));
    let toss_up = |lead: &str| format!("{lead} {}", toss_up(results, pick, reason.rival()));
    let mut sentences = vec![match reason {
        Reason::OnlyPlace => "It is the only place being ranked. Add another to compare.".to_owned(),
        Reason::MostStars if pick.is_toss_up() => toss_up("It’s a"),
        Reason::MostStars if mood == Mood::Lucky => {
            format!("It has more stars, from {reviews}: more room to delight, but less of a sure thing.")
        }
        Reason::MostStars if rating.reviews() < FEW_REVIEWS => {
            format!("No place has more stars, though it has only {reviews} to go on.")
        }
        Reason::MostStars => format!("No place has more stars, and {reviews} back them up."),
        Reason::TiedWithMostStars(_) => toss_up(&format!("{them} has more stars, but counting the reviews it’s a")),
        Reason::HigherFloor(_) => format!(
            "{them} has more stars and may be rated higher, but with only {reviews} it could also fall further."
        ),
        Reason::StarsUnproven(_) => {
            format!("{them} has more stars, but from only {reviews}, which is too few to count on.")
        }
        Reason::Unknown(_) => {
            format!("{them} has only {reviews}, so it may well turn out better, but nothing so far says that it is.")
        }
    }];
    if pick.is_toss_up() && !matches!(reason, Reason::MostStars | Reason::TiedWithMostStars(_)) {
        sentences.push(toss_up("It’s a"));
    }
    if results.expected(pick.place) > rating.r() + LARGE_RISE {
        sentences.push("Ratings this low tend to drift up.".to_owned());
    }
    sentences.join(" ")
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
        -0.05.. => "about the same expected stars".to_owned(),
        _ => mood.choose("a surer bet", "a higher upside").to_owned(),
    };
    Some(format!("{cost} for {gain}, compared with {}.", name(results, detour.instead_of)))
}

pub fn what_if(results: &Results) -> String {
    let Some(WhatIf { runner_up, stars, reviews }) = what_if::what_if(results) else { return String::new() };
    let (name, now) = (name(results, runner_up), results.places[runner_up].rating.stars());
    let reviews = reviews.map(|reviews| {
        // Rounded up to two digits: the forecast is no more exact than that.
        let step = 10_u32.pow(reviews.ilog10().saturating_sub(1));
        counted(reviews.next_multiple_of(step) as usize, "review")
    });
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
            format!("{name} is the runner-up, but no rating or number of reviews would put it ahead by itself.")
        }
    }
}

/// For screen readers. It has no numbers, so that it changes only when the picks do.
pub fn spoken(results: &Results) -> String {
    let Some(verdict) = &results.verdict else { return String::new() };
    let [safe, lucky] = Mood::BOTH.map(|mood| name(results, verdict.pick(mood).place));
    let toss_up = if verdict.safe.is_toss_up() { ", in a toss-up" } else { "" };
    format!("Safe pick: {safe}{toss_up}. Feeling Lucky pick: {lucky}.")
}
