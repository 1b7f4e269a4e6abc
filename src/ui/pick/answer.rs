//! The answer: a card above the shortlist, or a line of picks above the form.

use yew::prelude::*;

use super::{card, opened, prompts, road, why};
use crate::app::Edit;
use crate::app::panels::PanelChange;
use crate::app::route::Overlay;
use crate::read::pictured::MAX_PHOTOS;
use crate::say;
use crate::scoring::answer::Answer;
use crate::scoring::models::Mood;
use crate::ui::widgets::place::Summary;
use crate::ui::widgets::{Button, View, flag, group, headline, maps, paragraph, span, together, verbatim};
use crate::wording::answer::{self, RIVALS_IN_ANSWER};
use crate::wording::{self, place};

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
        let name = row.map_or_else(|| say!("same-place"), |row| place::name(answer, row));
        let rating = span("small", &row.and_then(place::rating).unwrap_or_default());
        html! { <p {class}>{ span("kicker", kicker) }{ verbatim(&name) }{ rating }</p> }
    };
    let is_safe = answer.locked.is_none() && answer.group.is_none();
    let first = pick("", &if is_safe { say!("safe-pick") } else { answer::kicker(answer) }, Some(lead));
    let lucky = answer.results.pick(Mood::Lucky).filter(|&row| row != lead);
    verdict(answer, lead, "picks", vec![first, pick("lucky", &say!("lucky-pick"), lucky)])
}

pub fn answer(view: &View) -> Html {
    let (state, answer) = (view.state, view.state.answer());
    let lead = answer.lead();
    let why = lead.filter(|_| state.route.overlay == Some(Overlay::Why)).map(|lead| why::panel(view, lead));
    let dissent = if state.panels.is_wide { wording::why::dissent(answer) } else { String::new() };
    together(vec![
        prompts::above_answer(view),
        lead.map_or_else(|| none(view), |lead| lead_card(view, lead)),
        why.unwrap_or_default(),
        prompts::below_answer(view),
        road::strip(view),
        paragraph("small dissent", &dissent),
    ])
}

fn none(view: &View) -> Html {
    let (title, sentence) = answer::none(view.state.answer());
    let mut parts = vec![headline(title.into()), paragraph("", &sentence)];
    if view.state.answer().is_filtered_to_nothing() {
        parts.push(view.button("strong", &say!("filter-clear"), Edit::ClearFilter(None).into()));
    }
    group("answer none", parts)
}

fn lead_card(view: &View, lead: usize) -> Html {
    let (state, list, answer) = (view.state, view.state.list(), view.state.answer());
    let row = &answer.rows[lead];
    let mut summary = Summary::new(list, answer, lead, state.me(), answer.has_several_sites(), MAX_PHOTOS);
    summary.drive = None;
    let is_open = state.panels.open_place == Some(row.id());
    let label = Some(say!("details-of", name = place::title(row)));
    let open = Button { label, is_expanded: Some(is_open), ..Button::styled("photo") };
    let kicker = span("kicker", &answer::kicker(answer));
    let about = vec![
        open.draw(view.send, summary.pictures(), PanelChange::Place(row.id()).into()),
        group("title", vec![kicker, headline(summary.name()), summary.facts(), summary.heart(view.send)]),
        summary.description(),
        maps::photos_and_menu(view, Button::hooked("quiet look", "look"), lead),
    ];
    // Keyed by the place, so that a new pick slides in.
    let place = html! { <div key={card::key(row.id())} class="lead">{ about }</div> };
    let reason =
        answer.remarks().first().map(|first| answer::remark(list, answer, state.me(), first, RIVALS_IN_ANSWER));
    let rule_out = Edit::RuleOut(row.id()).into();
    let buttons = vec![
        maps::go(view, Button::hooked("primary", "go"), list, answer, lead),
        Button::hooked("", "not-this-one").draw(view.send, say!("not-this-one").into(), rule_out),
    ];
    let why = view.sheet_button(Button::hooked("quiet", "why"), say!("why").into(), Overlay::Why);
    let parts = vec![
        group("", vec![place]),
        group("reason", vec![paragraph("remark", &reason.unwrap_or_default()), why]),
        group("buttons", buttons),
        if is_open { opened::lead(view, lead) } else { Html::default() },
    ];
    verdict(answer, lead, "answer", parts)
}
