//! What each model believes, and how it stands to the verdict and to real ratings.

use super::place::name;
use super::{series, why};
use crate::list::rating::Rating;
use crate::list::settings::Dial;
use crate::number::format::{counted, fixed, grouped, percent};
use crate::scoring::answer::Answer;
use crate::scoring::explain::{self, Leaning};
use crate::scoring::models::{Model, Mood, Scale, bayes};
use crate::scoring::results::Results;
use crate::scoring::verdict::Verdict;

pub const TRUST: &str = "Trust Forecast: its odds came true.";
pub const EVIDENCE: &str = "Duds are Safe picks later rated under 4.2. Odds off is the gap, in points, between stated odds \
    and what happened. Forecast’s odds came true in the United States in 2018 to 2021, and were too sure over longer spans since.";
pub const SOURCES: &str = "Forecast is Forkcast’s own. The other seven come from the articles “A Mathematician Walks into a \
    Restaurant” and “How to Rank (Restaurants)”, and take the stars as shown, whatever their site.";
pub const NO_PLACES: &str = "Rate a place on Pick, and eight models will each have their say here.";

pub fn mood(mood: Mood) -> &'static str {
    mood.choose("Safe", "Feeling Lucky")
}

/// What the model believes, and its weakness.
pub fn belief_and_weakness(model: Model) -> [&'static str; 2] {
    match model {
        Model::Forecast => [
            "Few reviews say little, trust grows with the count, and even a well-known place changes by next year.",
            "It was fitted in the United States, and takes a bad place with few reviews to be ordinary.",
        ],
        Model::Bote => [
            "Back of the envelope: people vote with their feet, so a crowd counts as well as the stars.",
            "It rewards review count itself, so a busy, middling place can beat a better, quiet one.",
        ],
        Model::Ebs => [
            "Empirical Bayes with shrinkage: places on one list are alike until their reviews show otherwise.",
            "It pulls so hard toward the list’s mean that the scores barely differ.",
        ],
        Model::Average => {
            ["The stars are the truth, however few people gave them.", "One five-star review beats a thousand at 4.9."]
        }
        Model::Bound => [
            "Judge a place by the edge of its 95% confidence interval.",
            "It assumes that restaurants never change, and its upside for any new place is five stars.",
        ],
        Model::Bayes => [
            "Every place starts at the list’s mean and earns its way off it, review by review.",
            "Its prior comes from the list, so of two places the one with more stars always wins.",
        ],
        Model::Beta => [
            "Each review is a coin toss between one star and five; judge by the 5th or 95th percentile.",
            "It is too sure of busy places, and takes a new place to be as likely terrible as great.",
        ],
        Model::Dirichlet => [
            "The mix of ratings matters: a place that divides people is less certain than one that they agree on.",
            "It needs the five star counts, which Maps does not let you copy.",
        ],
    }
}

pub fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::BoteSafe | Dial::EbsSafe => "M, Safe",
        Dial::BoteLucky | Dial::EbsLucky => "M, Lucky",
        Dial::BayesMean => "C, prior stars",
        Dial::BayesWeight => "m, prior reviews",
    }
}

/// The place that a model ranks first, and how many share that rank.
pub fn pick(answer: &Answer, model: Model, mood: Mood) -> String {
    let winners = answer.results.ranking(model, mood).winners();
    let others = if winners.len() > 1 { format!(" +{}", grouped(winners.len() as u64 - 1)) } else { String::new() };
    answer.ranked(winners[0]).label() + &others
}

/// Which rule took the verdict away from Forecast's own first place.
pub fn overruled(answer: &Answer, verdict: &Verdict, mood: Mood) -> Option<String> {
    let top = answer.results.ranking(Model::Forecast, mood).order[0];
    let because = why::because(answer, top, explain::loss(&answer.results, verdict, mood, top)?);
    let [top, pick] = [top, verdict.pick(mood).place].map(|place| name(answer, answer.ranked(place)));
    Some(format!("Forecast ranks {top} first, but {because}. So the verdict is {pick}."))
}

pub fn disagreement(answer: &Answer, mood: Mood, pick: usize) -> String {
    let dissenters = explain::dissenters(&answer.results, mood, pick);
    let clause = |(leaning, favoured): (Leaning, &str)| {
        let leans = |&&model: &&Model| explain::leaning(&answer.results, model, mood, pick) == leaning;
        let names: Vec<String> = dissenters.iter().filter(leans).map(|model| model.name().to_owned()).collect();
        (!names.is_empty())
            .then(|| format!("{} favour{} {favoured}", series(&names), if names.len() == 1 { "s" } else { "" }))
    };
    let leanings = [
        (Leaning::MoreReviews, "a place with more reviews"),
        (Leaning::MoreStars, "a place with more stars"),
        (Leaning::LessKnown, "a place that less is known about"),
    ];
    let pick = name(answer, answer.ranked(pick));
    match leanings.into_iter().filter_map(clause).collect::<Vec<_>>().join("; ") {
        clauses if clauses.is_empty() => format!("No other model puts a place above {pick}."),
        clauses => format!("Against {pick}, {clauses}."),
    }
}

pub fn track_record(model: Model) -> String {
    let Some(record) = model.track_record() else { return "Not yet tested on real ratings.".to_owned() };
    let sure = record.right_when_sure.map_or("It was almost never 90% sure.".to_owned(), |share| {
        format!("When it said 90% or more, it was right {} of the time.", percent(share, 0))
    });
    format!("Its Safe picks were later rated {} stars above a blind choice. {sure}", fixed(record.pick_gain, 3))
}

/// What the model's odds are odds of.
pub fn odds(results: &Results, model: Model) -> &'static str {
    match results.scores(model)[0].belief {
        None => "Bradley-Terry odds",
        Some(_) if model == Model::Forecast => "Chance of the higher average next year",
        Some(_) => "Chance of the higher true average",
    }
}

/// The odds of first against second, who they are, and what the odds mean.
pub fn duel(answer: &Answer, model: Model, mood: Mood) -> Option<[String; 3]> {
    let results = &answer.results;
    let [first, second, ..] = results.ranking(model, mood).order[..] else { return None };
    let chance = results.chance_to_beat(model, mood, first, second);
    let why_first =
        if chance < 0.5 { mood.choose(". It leads on its worst case.", ". It leads on its best case.") } else { "" };
    let who = format!(" {} over {} ", name(answer, answer.ranked(first)), name(answer, answer.ranked(second)));
    Some([percent(chance, 1), who, [odds(results, model), why_first].concat()])
}

/// What the reader should know about this model on this list.
pub fn caveats(results: &Results, model: Model) -> Vec<String> {
    let ratings: Vec<Rating> = results.places.iter().map(|place| place.rating).collect();
    let is_flat =
        ratings.len() > 1 && results.scores(model)[0].belief.is_none() && model.definition().scale == Scale::Stars;
    let flat = is_flat.then(|| "On a scale of stars, Bradley-Terry stays near 50% whatever the gap.".to_owned());
    let own = match model {
        Model::Forecast => results.context.mixes_sites.then(|| why::MIXED_SITES.to_owned()),
        Model::Dirichlet => Some(ratings.iter().filter(|rating| rating.counts().is_none()).count())
            .filter(|&count| count > 0)
            .map(|count| format!("Star counts are estimated for {}.", counted(count, "place"))),
        Model::Bayes => bayes::within_deviations(&ratings).map(|within| {
            let share = |count| {
                if count == ratings.len() { "all".to_owned() } else { percent(count as f64 / ratings.len() as f64, 1) }
            };
            format!(
                "It assumes a bell curve, with 68%, 95% and 99.7% of ratings within one, two and three standard \
                 deviations. This list has {}.",
                series(&within.map(share))
            )
        }),
        _ => None,
    };
    flat.into_iter().chain(own).collect()
}

/// A card's curve, for screen readers: the scores with one review, with today's and with the most.
pub fn curve([first, now, last]: [String; 3], today: u32, most: u32) -> String {
    let [today, most] = [today, most].map(|reviews| counted(reviews as usize, "review"));
    format!("{first} with 1 review, {now} with today’s {today}, and {last} with {most}")
}
