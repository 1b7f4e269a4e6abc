//! The places under the answer: the filters, those in the running, and those passed over.

use yew::prelude::*;

use super::card::{self, Card};
use super::filters;
use crate::app::Edit;
use crate::app::panels::{Paged, PanelChange};
use crate::say;
use crate::scoring::answer::PassedOver;
use crate::scoring::models::Mood;
use crate::ui::widgets::place::Summary;
use crate::ui::widgets::{Button, View, group, placeholder};
use crate::wording::{self, place, votes};

pub fn shortlist(view: &View) -> Html {
    let (answer, panels) = (view.state.answer(), &view.state.panels);
    let running = answer.shortlist();
    let passed: Vec<usize> =
        answer.listed().filter(|&row| answer.passed_over[row].is_some() && Some(row) != answer.locked).collect();
    let folded = (!passed.is_empty()).then(|| {
        let heading = view.disclosure(
            &say!("passed-over", count = passed.len()),
            panels.is_passed_over_open,
            PanelChange::PassedOver,
        );
        let cards = panels.is_passed_over_open.then(|| cards(view, &passed, Paged::PassedOver));
        group("passed-over", vec![heading, cards.unwrap_or_default()])
    });
    [filters::bar(view), cards(view, &running, Paged::Cards), folded.unwrap_or_default(), rank_closed(view)]
        .into_iter()
        .collect()
}

fn cards(view: &View, rows: &[usize], paged: Paged) -> Html {
    let has_several_sites = view.state.answer().has_several_sites();
    let draw =
        |(position, &index): (usize, &usize)| match (view.pacing.allows(position), &view.state.answer().rows[index]) {
            (true, _) => card(view, index, has_several_sites),
            (false, row) => {
                placeholder(card::key(row.id()), "place", (paged == Paged::Cards).then_some("card"), row.label())
            }
        };
    let cards: Html = rows.iter().take(view.state.panels.shown(paged)).enumerate().map(draw).collect();
    html! { <><ol class="shortlist" aria-label={(paged == Paged::Cards).then_some(say!("shortlist"))}>{ cards }</ol>{ view.more(paged, rows.len()) }</> }
}

fn card(view: &View, index: usize, has_several_sites: bool) -> Html {
    let (state, list, answer) = (view.state, view.state.list(), view.state.answer());
    let (row, me, passed_over) = (&answer.rows[index], state.me(), answer.passed_over[index]);
    let pick = match Some(index) {
        row if row == answer.results.pick(Mood::Safe) => Some((say!("safe-pick"), "safe")),
        row if row == answer.lucky() => Some((say!("lucky-pick"), "lucky")),
        _ => None,
    };
    // A closed place's hours give its reason.
    let reason = passed_over.and_then(|reason| match reason {
        PassedOver::RuledOut => Some(votes::ruled_out_by(list, &row.rule_outs, me)),
        PassedOver::Filtered(filter) => Some(wording::filters::reason(filter)),
        PassedOver::Closed | PassedOver::Gone | PassedOver::OtherOccasion => None,
        PassedOver::Behind | PassedOver::TooFar => Some(say!("too-far")),
    });
    let cautions = reason.into_iter().chain(row.place.entry().guess.map(|_| say!("guessed")));
    let notes: Vec<_> = cautions
        .map(|text| ("note caution", text))
        .chain(place::expectation(answer, index).map(|text| ("note", text)))
        .collect();
    let button = match passed_over {
        Some(PassedOver::RuledOut) => view.button("quiet", &say!("bring-back"), Edit::BringBack(row.id()).into()),
        _ => pick.as_ref().map(|_| view.go(Button::styled("quiet"), list, row)).unwrap_or_default(),
    };
    let opened = (state.panels.open_place == Some(row.id())).then(|| card::opened(view, index));
    let summary = Summary::new(list, answer, index, me, has_several_sites);
    html! { <Card key={card::key(row.id())} {summary} is_in_running={passed_over.is_none()} {pick} {notes} {button} {opened} send={view.send.clone()} /> }
}

fn rank_closed(view: &View) -> Html {
    let (answer, counts_closed) = (view.state.answer(), view.state.list().settings.counts_closed);
    if !answer.prospects.iter().any(|prospect| prospect.is_closed()) {
        return Html::default();
    }
    let switch = Button { is_pressed: Some(counts_closed), ..Button::styled("quiet switch") };
    switch.draw(view.send, say!("rank-closed").into(), Edit::CountClosed(!counts_closed).into())
}
