//! What a model's card says.

use crate::app::models_panel::Comparison;
use crate::list::names::letter;
use crate::list::rating::Rating;
use crate::list::rows::Row;
use crate::list::settings::Dial;
use crate::number::format::{counted, fixed, percent, trimmed};
use crate::scoring::models::{Model, Mood, Scale, bayes};
use crate::scoring::results::Results;
use crate::wording::place::{self, name};
use crate::wording::{series, shortened};

pub const MENU_IS_CUT: &str = "The menu is too short for them all. Type part of a name to find any other.";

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

pub fn slider(dial: Dial) -> String {
    [self::dial(dial), ": slider"].concat()
}

/// What turning a model's dials does.
pub fn effect(model: Model) -> &'static str {
    match model {
        Model::Bote => "The higher M is, the more the stars count against the crowd.",
        Model::Ebs => "The higher M is, the harder each place is pulled to the list’s mean.",
        Model::Bayes => "Every place starts with m reviews of C stars.",
        _ => "",
    }
}

/// The settings that are not at their defaults. Empty if there are none.
pub fn changed(results: &Results, model: Model) -> String {
    let changed = model.definition().dials.iter().filter(|&&setting| results.context.is_changed(setting));
    let value = |&setting: &(Dial, _)| format!("{} = {}", dial(setting.0), trimmed(results.context.dial(setting)));
    match changed.map(value).collect::<Vec<_>>().join("; ") {
        values if values.is_empty() => values,
        values => format!("Changed: {values}"),
    }
}

pub fn details_title(model: Model) -> String {
    [model.name(), " in detail"].concat()
}

pub fn pick_label(mood: Mood) -> &'static str {
    mood.choose("Its Safe pick", "Its Lucky pick")
}

/// A place in the menu of "A closer look at".
pub fn choice(row: &Row) -> String {
    let (name, rating) = (shortened(row.place.entry().name()), place::rating(row).unwrap_or_default());
    format!("{}: {name} {rating}", letter(row.letter))
}

/// What the model's odds are odds of.
fn odds(results: &Results, model: Model) -> &'static str {
    match results.scores(model)[0].belief {
        None => "Bradley-Terry odds",
        Some(_) if model == Model::Forecast => "Chance of the higher average next year",
        Some(_) => "Chance of the higher true average",
    }
}

pub fn table_caption(results: &Results, model: Model) -> String {
    [odds(results, model), ": row over column"].concat()
}

/// First against second.
pub struct Duel {
    pub headline: String,
    pub who: String,
    pub meaning: String,
}

/// The headline is the winner's odds, unless they are against it or the two share first rank.
pub fn duel(Comparison { answer, results, mood }: Comparison, model: Model) -> Option<Duel> {
    let ranking = results.ranking(model, mood);
    let [first, second, ..] = ranking.order[..] else { return None };
    let chance = results.chance_to_beat(model, mood, first, second);
    let (shown, odds) = (percent(chance, 1), odds(results, model));
    let [winner, runner_up] = [first, second].map(|place| name(answer, answer.ranked(place)));
    let is_flat = results.scores(model)[first].belief.is_none() && model.definition().scale == Scale::Stars;
    let flat = if is_flat { " On a scale of stars they stay near 50% whatever the gap." } else { "" };
    let in_passing = format!("{odds}: {shown} for {winner}.{flat}");
    Some(if ranking.ranks[second] == 1 {
        Duel { headline: "A tie".to_owned(), who: format!("{winner} with {runner_up}"), meaning: in_passing }
    } else if chance < 0.5 {
        let with = |decimals| [first, second].map(|place| fixed(results.scores(model)[place].get(mood), decimals));
        let scores = Some(with(2)).filter(|[first, second]| first != second).unwrap_or_else(|| with(3));
        let who = format!("{} cases of {winner} and {runner_up}", mood.choose("Worst", "Best"));
        Duel { headline: scores.join(" vs "), who, meaning: in_passing }
    } else {
        Duel { headline: shown, who: format!("{winner} over {runner_up}"), meaning: format!("{odds}.{flat}") }
    })
}

/// What the reader should know about this model on this list.
pub fn caveat(results: &Results, model: Model) -> Option<String> {
    let ratings = || results.places.iter().map(|place| place.rating);
    match model {
        Model::Forecast => results.context.mixes_sites.then(|| crate::say!("mixed-sites")),
        Model::Dirichlet => Some(ratings().filter(|rating| rating.counts().is_none()).count())
            .filter(|&count| count > 0)
            .map(|count| format!("Star counts are estimated for {}.", counted(count, "place"))),
        Model::Bayes => bayes::within_deviations(&ratings().collect::<Vec<Rating>>()).map(|within| {
            let places = results.places.len();
            let share = |count| {
                if count == places { "all".to_owned() } else { percent(count as f64 / places as f64, 1) }
            };
            format!(
                "It assumes a bell curve, with 68%, 95% and 99.7% of ratings within one, two and three standard \
                 deviations. This list has {}.",
                series(&within.map(share))
            )
        }),
        _ => None,
    }
}

/// A card's curve, for screen readers: the scores with one review, with today's and with the most.
pub fn curve([first, now, last]: [String; 3], today: u32, most: u32) -> String {
    let [today, most] = [today, most].map(|reviews| counted(reviews as usize, "review"));
    format!("{first} with 1 review, {now} with today’s {today}, and {last} with {most}")
}
