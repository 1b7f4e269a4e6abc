//! The answer: a card above the shortlist, or a line of picks above the form.

use yew::prelude::*;

use super::{card, why};
use crate::app::panels::PanelChange;
use crate::app::route::Overlay;
use crate::app::{Action, Edit};
use crate::list::rows::Row;
use crate::say;
use crate::scoring::answer::Answer;
use crate::scoring::models::Mood;
use crate::ui::widgets::place::Summary;
use crate::ui::widgets::{Button, View, flag, group, paragraph, span, with_icon};
use crate::wording::answer::{self, RIVALS_IN_ANSWER};
use crate::wording::{lists, place, time};

/// The lock is offered once this many people have voted.
const VOTERS_FOR_LOCK: usize = 2;

/// The element that holds the answer, with the picks as attributes for scripts.
fn verdict(answer: &Answer, lead: usize, class: &'static str, children: Vec<Html>) -> Html {
    let label = |row: usize| answer.rows[row].label();
    let [safe, lucky] = Mood::BOTH.map(|mood| answer.results.pick(mood).map(label));
    let is_toss_up = answer.results.verdict.as_ref().is_some_and(|verdict| verdict.safe.is_toss_up());
    let group = answer.group.as_ref().filter(|_| answer.locked.is_none()).map(|group| label(group.row));
    html! {
        <section {class} aria-label={say!("the-answer")} data-testid="verdict" data-name={label(lead)} data-safe={safe} data-lucky={lucky}
            data-toss-up={flag(is_toss_up)} data-group={group}>{ children }</section>
    }
}

pub fn line_of_picks(view: &View) -> Html {
    let answer = view.state.answer();
    let Some(lead) = answer.lead() else { return group("picks", vec![paragraph("small", &answer::none(answer).1)]) };
    let pick = |class, kicker: &str, row: Option<usize>| {
        let row = row.map(|row| &answer.rows[row]);
        let name =
            |row: &Row| if row.place.entry().name().is_empty() { place::title(row) } else { place::name(answer, row) };
        let rating = span("small", &row.and_then(place::rating).unwrap_or_default());
        html! { <p {class}>{ span("kicker", kicker) }<bdi translate="no">{ row.map_or(say!("same-place"), name) }</bdi>{ rating }</p> }
    };
    let is_safe = answer.locked.is_none() && answer.group.is_none();
    let first = pick("", &if is_safe { say!("safe-pick") } else { answer::kicker(answer) }, Some(lead));
    let lucky = answer.results.pick(Mood::Lucky).filter(|&row| row != lead);
    verdict(answer, lead, "picks", vec![first, pick("lucky", &say!("lucky-pick"), lucky)])
}

pub fn answer(view: &View) -> Html {
    let (state, answer) = (view.state, view.state.answer());
    let invitation = state
        .is_invited()
        .then(|| group("invitation", vec![headline(&say!("first-question")), paragraph("", &say!("invitation"))]));
    let next_stop = state.next_stop().map(|stop| {
        view.button(
            "strong wide",
            &say!("go-on-to", list = lists::title(&state.store.name(&stop))),
            Action::OpenList(stop.id),
        )
    });
    let main = answer.lead().map_or_else(|| none(view), |lead| lead_card(view, lead));
    [invitation.unwrap_or_default(), next_stop.unwrap_or_default(), main].into_iter().collect()
}

fn headline(text: &str) -> Html {
    html! { <h2>{ text }</h2> }
}

fn none(view: &View) -> Html {
    let (title, sentence) = answer::none(view.state.answer());
    let is_filtered = view.state.answer().is_filtered_to_nothing();
    let clear = is_filtered.then(|| view.button("strong", &say!("filter-clear"), Edit::ClearFilter(None).into()));
    group("answer none", [headline(&title), paragraph("", &sentence)].into_iter().chain(clear).collect())
}

fn lead_card(view: &View, lead: usize) -> Html {
    let (state, list, answer) = (view.state, view.state.list(), view.state.answer());
    let (row, remarks) = (&answer.rows[lead], answer.remarks());
    let summary = Summary::new(list, answer, lead, state.me(), answer.has_several_sites());
    let is_open = state.panels.open_place == Some(row.id());
    let why = Button::hooked("quiet", "why");
    let buttons = vec![
        view.go(Button::hooked("primary", "go"), list, row),
        Button::hooked("quiet", "not-this-one").draw(
            view.send,
            say!("not-this-one").into(),
            Edit::RuleOut(row.id()).into(),
        ),
        view.sheet_button(why, say!("why").into(), Overlay::Why),
    ];
    let open = Button {
        label: Some(say!("details-of", name = row.label())),
        is_expanded: Some(is_open),
        ..Button::styled("photo")
    };
    // Keyed by the place, so that a new pick slides in.
    let place = html! {
        <div key={card::key(row.id())} class="lead">
            { open.draw(view.send, summary.thumbnail(), PanelChange::Place(row.id()).into()) }
            <div>{ span("kicker", &answer::kicker(answer)) }<h2>{ summary.name() }</h2>{ summary.facts() }</div>
            { summary.heart(view.send) }
        </div>
    };
    let reason = remarks.first().map(|first| answer::remark(list, answer, state.me(), first, RIVALS_IN_ANSWER));
    let parts =
        vec![group("", vec![place]), paragraph("remark", &reason.unwrap_or_default()), group("buttons", buttons)];
    [
        verdict(answer, lead, "answer", parts),
        lock(view, lead),
        later_meal(view),
        if is_open { group("card", vec![card::opened(view, lead)]) } else { Html::default() },
        if state.route.overlay == Some(Overlay::Why) { why::panel(view, row, &remarks) } else { Html::default() },
    ]
    .into_iter()
    .collect()
}

fn lock(view: &View, lead: usize) -> Html {
    let answer = view.state.answer();
    let (words, label, lock) = match answer.locked {
        Some(_) => (say!("is-locked"), say!("unlock"), None),
        None if answer.voters().len() >= VOTERS_FOR_LOCK => {
            (say!("can-lock"), say!("lock"), Some(answer.rows[lead].id()))
        }
        None => return Html::default(),
    };
    let button = Button::hooked("strong", "lock").draw(view.send, with_icon("#lock", &label), Edit::Lock(lock).into());
    group("prompt", vec![paragraph("", &words), button])
}

fn later_meal(view: &View) -> Html {
    let answer = view.state.answer();
    let Some(meal) = answer.later_meal() else { return Html::default() };
    let button = view.button("strong", &time::plan_for(meal, answer.now), Edit::Meal(Some(meal)).into());
    group("prompt", vec![paragraph("", &time::most_are_closed(answer.is_any_closing())), button])
}
