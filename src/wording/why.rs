//! What is behind Why?.

use super::answer::extra;
use super::place::name;
use crate::number::format::{counted, fixed};
use crate::scoring::answer::Answer;
use crate::scoring::explain::what_if::{self, WhatIf};
use crate::scoring::explain::{self, Gain, Loss};
use crate::scoring::models::Mood;
use crate::scoring::verdict::Verdict;

/// A forecast this far above today's stars needs explaining.
const LARGE_RISE: f64 = 0.25;

pub const CHART_TITLE: &str = "How next year’s diners may rate them";
pub const STARS_NOW: &str = "Stars now";
pub const EXPECTED: &str = "Expected";
pub const RANGE: &str = "Safe to Lucky";
pub const BEST: &str = "Best";
pub const CHANCE_OF_BEST: &str = " chance of being best";
pub const MIXED_SITES: &str = "These ratings come from more than one site, so all are put on Google’s scale.";

pub fn sentences(answer: &Answer, verdict: &Verdict) -> Vec<String> {
    let results = &answer.results;
    let [starriest, highest] = explain::apparent_winners(results, verdict);
    let is_any_out = answer.passed_over.iter().any(Option::is_some);
    let most_stars = match (results.context.mixes_sites, is_any_out) {
        (true, _) => "rates highest in the running once the sites are on one scale",
        (_, true) => "has the most stars of those left",
        _ => "has the most stars",
    };
    let lost = |place: Option<usize>, lead: &str| {
        let loss = explain::loss(results, verdict, Mood::Safe, place?)?;
        Some(format!("{} {lead}, but {}.", name(answer, answer.ranked(place?)), because(answer, place?, loss)))
    };
    let pick = verdict.safe.place;
    let rises =
        !results.context.mixes_sites && results.expected(pick) > results.places[pick].stars.value() + LARGE_RISE;
    let sentences = [
        lost(starriest, most_stars),
        lost(highest, "has the highest forecast"),
        rises.then(|| {
            format!(
                "{} is forecast above its stars, as low ratings tend to drift up.",
                name(answer, answer.ranked(pick))
            )
        }),
        lucky(answer, verdict),
        detour(answer, pick),
        what_if(answer),
    ];
    sentences.into_iter().flatten().collect()
}

/// Follows "but", with the place that lost as its subject.
pub(super) fn because(answer: &Answer, place: usize, loss: Loss) -> String {
    let reviews = counted(answer.results.places[place].rating.reviews() as usize, "review");
    match loss {
        Loss::FurtherInTossUp => "it is in a toss-up, which goes to the closest".to_owned(),
        Loss::TossUp => "counting the reviews it is a toss-up".to_owned(),
        Loss::CouldFallFurther => format!("with {reviews} it could also fall further"),
        Loss::Unproven => format!("on {reviews} it is not expected to be rated higher"),
        Loss::Outclassed(other) if answer.results.context.mixes_sites => {
            format!(
                "it cannot lead while {} has at least its rating on one scale, and its reviews",
                name(answer, answer.ranked(other))
            )
        }
        Loss::Outclassed(other) => {
            format!(
                "it cannot lead while {} has at least its stars and its reviews",
                name(answer, answer.ranked(other))
            )
        }
        Loss::NoMoreStars if answer.results.context.mixes_sites => {
            "Feeling Lucky only looks at places that rate above the Safe pick on one scale".to_owned()
        }
        Loss::NoMoreStars => "Feeling Lucky only looks at places with more stars than the Safe pick".to_owned(),
        Loss::OutsideTossUp => "the pick is the closest place in a toss-up that it is not part of".to_owned(),
    }
}

fn lucky(answer: &Answer, verdict: &Verdict) -> Option<String> {
    let place = verdict.lucky.as_ref()?.place;
    let (ceiling, stars) = (answer.results.forecast(place).lucky, answer.results.places[place].stars.value());
    let fades = if fixed(ceiling, 1) < fixed(stars, 1) {
        " Its range ends below today’s stars, because ratings that high usually fade."
    } else {
        ""
    };
    let name = name(answer, answer.ranked(place));
    Some(if answer.results.context.mixes_sites {
        format!("{name} is for Feeling Lucky: on one scale it rates above the Safe pick, and could go higher than it.")
    } else {
        format!(
            "{name} is for Feeling Lucky: it has more stars than the Safe pick, and could go higher than it.{fades}"
        )
    })
}

fn detour(answer: &Answer, pick: usize) -> Option<String> {
    let detour = explain::detour(&answer.results, pick)?;
    let gain = match detour.gain {
        Gain::Tenths(tenths) => format!("about {} stars", fixed(f64::from(tenths) / 10.0, 1)),
        Gain::SurerBet => "a surer bet".to_owned(),
        Gain::Nothing => "no clear gain".to_owned(),
    };
    let [pick, other] = [pick, detour.instead_of].map(|place| name(answer, answer.ranked(place)));
    Some(format!("{pick} is {} further than {other}, for {gain}.", extra(answer, &detour)))
}

fn what_if(answer: &Answer) -> Option<String> {
    let WhatIf { runner_up, stars, reviews } = what_if::what_if(&answer.results)?;
    let (name, now) = (name(answer, answer.ranked(runner_up)), answer.results.places[runner_up].rating.stars());
    Some(match (stars, reviews.map(|reviews| counted(reviews as usize, "review"))) {
        (Some(stars), Some(reviews)) => {
            format!("{name} would become the Safe pick at {stars} stars, or with {reviews} at its {now}.")
        }
        (Some(stars), None) => {
            format!("{name} would become the Safe pick at {stars} stars. At {now}, more reviews alone would not do it.")
        }
        (None, Some(reviews)) => {
            format!("{name} would become the Safe pick with {reviews} at its {now}. More stars alone would not do it.")
        }
        (None, None) => {
            format!("{name} is the runner-up, but neither more stars nor more reviews alone would put it ahead.")
        }
    })
}

/// A row of the chart, for screen readers.
pub fn range(answer: &Answer, place: usize) -> String {
    let (results, score) = (&answer.results, answer.results.forecast(place));
    let [now, safe, expected, lucky] =
        [results.places[place].stars.value(), score.safe, results.expected(place), score.lucky]
            .map(|stars| fixed(stars, 1));
    format!("{now} stars now, {expected} expected, likely between {safe} and {lucky}")
}
