//! The top of the page: the picks and why, or the examples while there are none.

use yew::prelude::*;

use super::View;
use super::charts;
use super::parts::{flag, tag, text};
use crate::directions;
use crate::list::Example;
use crate::models::Mood;
use crate::number::format::{fixed, percent};
use crate::ui::message::Message;
use crate::ui::panels::Panel;
use crate::ui::wording;
use crate::verdict::Verdict;

pub fn section(view: &View) -> Html {
    let Some(verdict) = &view.results.verdict else { return examples(view) };
    let [safe, lucky] = Mood::BOTH.map(|mood| view.results.places[verdict.pick(mood).place].label());
    let lucky_card = if verdict.lucky.is_some() { card(view, verdict, Mood::Lucky) } else { Html::default() };
    let what_if = || text("p", "", &wording::what_if(view.results));
    let depth = if view.results.places.len() > 1 {
        tag(
            "div",
            "card why",
            [
                charts::ranges(view, verdict),
                text("p", "small", &wording::agreement(view.results, verdict)),
                view.disclosure(Panel::WhatIf, "What would change the pick?", &what_if),
            ],
        )
    } else {
        Html::default()
    };
    html! {
        <section class="verdict" aria-label="Verdict" data-testid="verdict" data-safe={safe} data-lucky={lucky} data-toss-up={flag(verdict.safe.is_toss_up())}>
            { card(view, verdict, Mood::Safe) }
            { lucky_card }
            { depth }
        </section>
    }
}

fn examples(view: &View) -> Html {
    if view.list.has_rows() {
        return text(
            "p",
            "examples small",
            "Nothing is ranked yet. A place needs stars and reviews, and not to be ruled out.",
        );
    }
    let example =
        |example: Example| view.button("", &[example.title(), " example"].concat(), Message::Example(example));
    tag("div", "examples buttons", [Example::Coffee, Example::Lunch].map(example))
}

fn card(view: &View, verdict: &Verdict, mood: Mood) -> Html {
    let (results, pick) = (view.results, verdict.pick(mood));
    let score = results.forecast(pick.place);
    let is_both = verdict.lucky.is_none();
    let title = if is_both { "Safe and Feeling Lucky pick" } else { mood.choose("Safe pick", "Feeling Lucky pick") };
    let place = &results.places[pick.place];
    // An unnamed place already goes by its numbers.
    let today =
        text("span", "small", &if place.name.is_empty() { String::new() } else { wording::rating(&place.rating) });
    let remark = |class, words: Option<String>| words.map(|words| text("p", class, &words)).unwrap_or_default();
    let toss_up = if pick.is_toss_up() { text("span", "chip", "Toss-up") } else { Html::default() };
    let promise = |mood: Mood| {
        let lead = mood.choose("Unlikely to be rated under ", "Could be rated as high as ");
        tag("p", "promise", [lead.into(), text("b", "", &format!("{} ★", fixed(score.get(mood), 1)))])
    };
    let fact = |value: String, label| tag("span", "", [text("b", "", &value), Html::from(label)]);
    let mut facts = vec![fact(fixed(results.expected(pick.place), 1), " stars expected ")];
    if results.places.len() > 1 {
        facts.push(fact(percent(results.chance_best[pick.place], 0), " chance of being best"));
    }
    tag(
        "article",
        mood.choose("card pick safe", "card pick lucky"),
        [
            tag("h2", "", [tag("span", "kicker", [title.into(), " ".into(), toss_up]), view.name(pick.place), today]),
            promise(mood),
            if is_both { promise(Mood::Lucky) } else { Html::default() },
            tag("p", "facts", facts),
            text("p", "", &wording::why(results, verdict, mood)),
            remark("", wording::detour(results, mood, pick.place)),
            remark("small", wording::toss_up_hint(results, pick).filter(|_| mood == Mood::Safe)),
            directions(view, pick.place),
        ],
    )
}

fn directions(view: &View, place: usize) -> Html {
    let place = &view.results.places[place];
    let Some([google, apple]) = directions::links(&view.list.rows[place.position].entry) else {
        return Html::default();
    };
    let link = |href: String, app: &str| {
        let label = format!("Directions to {} in {app}", place.label());
        html! { <a {href} target="_blank" rel="noopener noreferrer" aria-label={label}>{ app }</a> }
    };
    tag("p", "directions", [text("span", "", "Directions"), link(google, "Google Maps"), link(apple, "Apple Maps")])
}
