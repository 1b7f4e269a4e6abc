//! The places under the answer: the filters, those in the running, and those passed over.

use yew::prelude::*;

use super::card::{self, PlaceCard};
use super::{filters, opened};
use crate::app::Edit;
use crate::app::panels::{Paged, PanelChange};
use crate::read::pictured::MAX_PHOTOS;
use crate::say;
use crate::scoring::answer::PassedOver;
use crate::scoring::models::Mood;
use crate::ui::widgets::place::Summary;
use crate::ui::widgets::{Button, View, group, maps, together};
use crate::wording::{self, place};

/// Under the answer.
const CARDS_IN_VIEW: usize = 3;

pub fn shortlist(view: &View) -> Html {
    let (answer, is_unfolded) = (view.state.answer(), view.state.panels.is_passed_over_open);
    let passed: Vec<usize> =
        answer.listed().filter(|&row| answer.passed_over[row].is_some() && Some(row) != answer.locked).collect();
    let mut folded = Vec::new();
    if !passed.is_empty() {
        folded.push(view.disclosure(&say!("passed-over", count = passed.len()), is_unfolded, PanelChange::PassedOver));
        folded.push(if is_unfolded { cards(view, &passed, Paged::PassedOver) } else { Html::default() });
    }
    let running = cards(view, &answer.shortlist(), Paged::Cards);
    together(vec![filters::bar(view), running, group("passed-over", folded), rank_closed(view)])
}

fn cards(view: &View, rows: &[usize], paged: Paged) -> Html {
    let answer = view.state.answer();
    let has_several_sites = answer.has_several_sites();
    let is_shortlist = paged == Paged::Cards;
    let draw = |(position, &index): (usize, &usize)| {
        let row = &answer.rows[index];
        let pick = Mood::BOTH.into_iter().find(|&mood| answer.results.pick(mood) == Some(index));
        let is_drawn = view.pacing.allows(position, CARDS_IN_VIEW);
        let class = match pick {
            _ if !is_drawn => "place placeholder",
            Some(Mood::Safe) => "place safe",
            Some(Mood::Lucky) => "place lucky",
            None => "place",
        };
        // The item stays the same element when its card is drawn, so that a scroll to it is not lost.
        html! {
            <li key={card::key(row.id())} {class} data-testid={is_shortlist.then_some("card")} data-name={row.label()}>
                { if is_drawn { card(view, index, pick, has_several_sites) } else { Html::default() } }
            </li>
        }
    };
    let cards: Html = rows.iter().take(view.state.panels.shown(paged)).enumerate().map(draw).collect();
    html! { <><ol class="shortlist" aria-label={is_shortlist.then(|| say!("shortlist"))}>{ cards }</ol>{ view.more(paged, rows.len()) }</> }
}

fn card(view: &View, index: usize, pick: Option<Mood>, has_several_sites: bool) -> Html {
    let (state, list, answer) = (view.state, view.state.list(), view.state.answer());
    let (row, passed_over) = (&answer.rows[index], answer.passed_over[index]);
    let is_open = state.panels.open_place == Some(row.id());
    let most_photos = if is_open || state.panels.is_wide { MAX_PHOTOS } else { 1 };
    let summary = Summary::new(list, answer, index, state.me(), has_several_sites, most_photos);
    let mut cautions = Vec::from_iter(wording::answer::passed_over(list, answer, state.me(), index));
    if row.place.entry().guess.is_some() {
        cautions.push(say!("guessed"));
    }
    let button = if passed_over == Some(PassedOver::RuledOut) {
        opened::rule_out(view, row)
    } else if pick.is_some() {
        maps::go(view, Button::styled("quiet"), list, answer, index)
    } else {
        Html::default()
    };
    html! {
        <PlaceCard {summary} {pick} {cautions} {button}
            expectation={place::expectation(answer, index)} opened={is_open.then(|| opened::card(view, index))} send={view.send.clone()} />
    }
}

fn rank_closed(view: &View) -> Html {
    let answer = view.state.answer();
    let counts_closed = answer.settings.counts_closed;
    if !counts_closed && !answer.passed_over.contains(&Some(PassedOver::Closed)) {
        return Html::default();
    }
    let switch = Button { is_pressed: Some(counts_closed), ..Button::styled("quiet switch") };
    switch.draw(view.send, say!("rank-closed").into(), Edit::CountClosed(!counts_closed).into())
}
