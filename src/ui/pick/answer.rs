//! The answer. It keeps its height as it changes, so that nothing moves under a finger.

use yew::prelude::*;

use super::why;
use crate::app::panels::PanelChange;
use crate::app::{Edit, State};
use crate::list::hours::Status;
use crate::list::names;
use crate::list::rows::Row;
use crate::scoring::answer::Remark;
use crate::scoring::models::Mood;
use crate::ui::widgets::{Button, View, badge, facts, flag, group, paragraph, span};
use crate::wording::answer::{self, ROOM_IN_ANSWER};
use crate::wording::place;

/// The introduction in `index.html` stays while the first place is being typed, so that the page keeps still.
pub fn shows_introduction(state: &State) -> bool {
    let is_begun = |row: &Row| row.rating().is_some() || (state.typed.is_empty() && !row.place.entry().is_blank());
    !state.answer.rows.iter().any(is_begun) && state.answer.group.is_none()
}

pub fn answer(view: &View) -> Html {
    let state = view.state;
    if shows_introduction(state) {
        return Html::default();
    }
    let Some(lead) = state.answer.lead() else {
        return html! { <section class="answer none"><h2>{ "No pick yet" }</h2>{ paragraph("", answer::none(&state.answer)) }</section> };
    };
    let (rows, results, choice) = (&state.answer.rows, &state.answer.results, state.answer.group);
    let [safe, lucky] = Mood::BOTH.map(|mood| results.pick(mood).map(|row| rows[row].label()));
    let is_toss_up = results.verdict.as_ref().is_some_and(|verdict| verdict.safe.is_toss_up());
    let (row, remarks) = (&rows[lead], state.answer.remarks());
    let go = Button { test_id: Some("go"), label: Some(format!("Go to {}", row.label())), ..Button::styled("primary") };
    let not_this = Button { test_id: Some("not-this-one"), ..Button::styled("quiet") };
    let why = Button { test_id: Some("why"), is_expanded: Some(state.panels.is_why_open), ..Button::styled("quiet") };
    let buttons = vec![
        view.go(go, "Go".into(), &state.list, row),
        not_this.draw(view.send, "Not this one".into(), Edit::RuleOut(row.place.id, true).into()),
        why.draw(view.send, "Why?".into(), PanelChange::Why.into()),
    ];
    html! {
        <>
            <section class="answer" aria-label="The answer" data-testid="verdict" data-safe={safe} data-lucky={lucky}
                data-toss-up={flag(is_toss_up)} data-group={choice.map(|_| row.label())}>
                <div class="lead">
                    { span("kicker", if choice.is_some() { "Group pick" } else { "Safe pick" }) }
                    <h2 translate="no" dir="auto">{ title(row) }</h2>
                    { facts(&place::rating(row).into_iter().chain(place::facts(row)).collect::<Vec<_>>()) }
                </div>
                { remarks.first().map(|first| remark(view, first, ROOM_IN_ANSWER)).unwrap_or_default() }
                { group("buttons", buttons) }
                { feeling_lucky(view, lead) }
            </section>
            if state.panels.is_why_open { { why::panel(view, row, &remarks) } }
        </>
    }
}

fn title(row: &Row) -> String {
    if row.place.entry().name().is_empty() { format!("Place {}", row.label()) } else { row.label() }
}

/// A remark, with the one thing that can be done about it.
pub fn remark(view: &View, remark: &Remark, room: usize) -> Html {
    let (state, answer) = (view.state, &view.state.answer);
    let go_to = |row: &Row| {
        let button = Button {
            label: Some(format!("Go to {} {}", names::letter(row.letter), row.place.entry().name())),
            ..Button::styled("quiet")
        };
        view.go(button, html! { <>{ "Go to " }{ badge(row.letter) }</> }, &state.list, row)
    };
    let action = match remark {
        Remark::TossUp(rivals) => go_to(&answer.rows[rivals[0]]),
        Remark::Detour(detour) => go_to(answer.ranked(detour.instead_of)),
        Remark::ClosedWinner(row) if answer.rows[*row].place.entry().hours.status == Status::Closed => {
            view.button("quiet", "Count closed", Edit::CountClosed(true).into())
        }
        _ => Html::default(),
    };
    group("remark", vec![paragraph("", &answer::remark(answer, remark, room)), action])
}

fn feeling_lucky(view: &View, lead: usize) -> Html {
    let state = view.state;
    let mut line = vec![span("kicker", "Feeling Lucky")];
    match state.answer.results.pick(Mood::Lucky) {
        Some(lucky) if lucky != lead => {
            let row = &state.answer.rows[lucky];
            let go = Button { label: Some(format!("Go to {}", row.label())), ..Button::styled("quiet") };
            line.push(html! { <bdi translate="no">{ title(row) }</bdi> });
            line.extend([
                span("small", &place::rating(row).unwrap_or_default()),
                view.go(go, "Go".into(), &state.list, row),
            ]);
        }
        lucky => line.push(span("small", if lucky.is_some() { "The same place" } else { "Needs a rating" })),
    }
    group("lucky", line)
}
