//! What is behind Why?.

use super::answer::extra;
use super::number::{self, fixed};
use super::place::name;
use super::{grouped, paragraph, series};
use crate::say;
use crate::scoring::answer::Answer;
use crate::scoring::explain::what_if::{self, WhatIf};
use crate::scoring::explain::{self, Gain, Loss};
use crate::scoring::models::Mood;
use crate::scoring::verdict::Verdict;

/// A forecast this far above today's stars needs explaining.
const LARGE_RISE: f64 = 0.25;

pub fn sentences(answer: &Answer, verdict: &Verdict) -> Vec<String> {
    let results = &answer.results;
    let name = |place: usize| name(answer, answer.ranked(place));
    let [starriest, highest] = explain::apparent_winners(results, verdict);
    let has_most_stars = |name: String| match results.context.mixes_sites {
        true => say!("has-most-stars-across-sites", name),
        false if answer.passed_over.iter().any(Option::is_some) => say!("has-most-stars-left", name),
        false => say!("has-most-stars", name),
    };
    let lost = |place: usize, strength: String| {
        let loss = explain::loss(results, verdict, Mood::Safe, place)?;
        Some(paragraph(vec![strength, because(answer, place, loss)]))
    };
    let pick = verdict.safe.place;
    let rises =
        !results.context.mixes_sites && results.expected(pick) > results.places[pick].stars.value() + LARGE_RISE;
    let sentences = [
        starriest.and_then(|place| lost(place, has_most_stars(name(place)))),
        highest.and_then(|place| lost(place, say!("has-highest-forecast", name = name(place)))),
        rises.then(|| say!("why-rises", name = name(pick))),
        lucky(answer, verdict),
        detour(answer, pick),
        what_if(answer),
    ];
    sentences.into_iter().flatten().collect()
}

/// A sentence that starts "But", to follow one that names the place that lost.
pub(super) fn because(answer: &Answer, place: usize, loss: Loss) -> String {
    let count = answer.results.places[place].rating.reviews();
    let mixes_sites = answer.results.context.mixes_sites;
    let name = |place: usize| name(answer, answer.ranked(place));
    match loss {
        Loss::FurtherInTossUp => say!("but-further"),
        Loss::TossUp => say!("but-toss-up"),
        Loss::CouldFallFurther => say!("but-could-fall", count),
        Loss::Unproven => say!("but-unproven", count),
        Loss::Outclassed(other) if mixes_sites => say!("but-outclassed-across-sites", name = name(other)),
        Loss::Outclassed(other) => say!("but-outclassed", name = name(other)),
        Loss::NoMoreStars if mixes_sites => say!("but-no-more-stars-across-sites"),
        Loss::NoMoreStars => say!("but-no-more-stars"),
        Loss::OutsideTossUp => say!("but-outside-toss-up"),
    }
}

fn lucky(answer: &Answer, verdict: &Verdict) -> Option<String> {
    let place = verdict.lucky.as_ref()?.place;
    let name = name(answer, answer.ranked(place));
    let tenths = |stars: f64| (stars * 10.0).round();
    let fades = tenths(answer.results.forecast(place).lucky) < tenths(answer.results.places[place].stars.value());
    Some(if answer.results.context.mixes_sites {
        say!("why-lucky-across-sites", name)
    } else if fades {
        paragraph(vec![say!("why-lucky", name), say!("why-lucky-fades")])
    } else {
        say!("why-lucky", name)
    })
}

fn detour(answer: &Answer, pick: usize) -> Option<String> {
    let detour = explain::extra_drive(&answer.results, pick)?;
    let [name, other] = [pick, detour.instead_of].map(|place| name(answer, answer.ranked(place)));
    let extra = extra(&detour);
    Some(match detour.gain {
        Gain::Tenths(tenths) => {
            say!("why-further-for-stars", name, other, extra, stars = fixed(f64::from(tenths) / 10.0, 1))
        }
        Gain::SurerBet => say!("why-further-for-safety", name, other, extra),
        Gain::Nothing => say!("why-further", name, other, extra),
    })
}

fn what_if(answer: &Answer) -> Option<String> {
    let WhatIf { runner_up, stars, reviews } = what_if::what_if(&answer.results)?;
    let name = name(answer, answer.ranked(runner_up));
    let now = number::stars(answer.results.places[runner_up].rating.stars());
    Some(match (stars.map(number::stars), reviews) {
        (Some(stars), Some(count)) => say!("what-if-either", name, stars, count, now),
        (Some(stars), None) => say!("what-if-stars", name, stars, now),
        (None, Some(count)) => say!("what-if-reviews", name, count, now),
        (None, None) => say!("what-if-neither", name),
    })
}

/// The other models' Safe picks, where they are not the verdict's. Empty if all agree.
pub fn dissent(answer: &Answer) -> String {
    let Some(verdict) = &answer.results.verdict else { return String::new() };
    let mut picks = Vec::new();
    for model in explain::dissenters(&answer.results, Mood::Safe, verdict.safe.place) {
        let place = answer.results.ranking(model, Mood::Safe).order[0];
        picks.push((name(answer, answer.ranked(place)), model.name().to_owned()));
    }
    let mut sentences = Vec::new();
    for (name, models) in grouped(picks) {
        sentences.push(say!("dissent", models = series(&models), count = models.len(), name));
    }
    paragraph(sentences)
}

/// A row of the chart, for screen readers.
pub fn range(answer: &Answer, place: usize) -> String {
    let results = &answer.results;
    let score = results.forecast(place);
    let [now, low, expected, high] =
        [results.places[place].stars.value(), score.safe, results.expected(place), score.lucky]
            .map(|stars| fixed(stars, 1));
    say!("chart-row", now, expected, low, high)
}
