//! One place on the shortlist. It is a component of its own, so that a heart redraws no other card.

use yew::prelude::*;

use crate::app::panels::PanelChange;
use crate::app::route::RouteChange;
use crate::app::{Action, Edit};
use crate::browser::page::clippings::Clipping;
use crate::list::entry::Field;
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::say;
use crate::ui::widgets::place::{Summary, clipping};
use crate::ui::widgets::{Button, View, group, paragraph, span};
use crate::wording::{place, votes};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summary: Summary,
    pub is_in_running: bool,
    /// Set for a pick: its label, and the class of its colour.
    pub pick: Option<(String, &'static str)>,
    /// Each with its class.
    pub notes: Vec<(&'static str, String)>,
    /// Go for a pick, and Bring back for a place that is ruled out.
    pub button: Html,
    /// `None` while the card is closed.
    pub opened: Option<Html>,
    pub send: Callback<Action>,
}

pub struct Card;

impl Component for Card {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { summary, is_in_running, pick, notes, button, opened, send } = context.props();
        let kicker = pick.as_ref().map(|(label, _)| span("kicker", label)).unwrap_or_default();
        let notes: Html = notes.iter().map(|(class, text)| span(class, text)).collect();
        let content = html! {
            <>{ summary.thumbnail() }<span class="about">{ kicker }<span class="place-name">{ summary.name() }</span>{ summary.facts() }{ notes }</span></>
        };
        let open = Button { is_expanded: Some(opened.is_some()), ..Button::styled("summary") };
        html! {
            <li class={classes!("place", pick.as_ref().map(|(_, class)| *class))} data-testid={is_in_running.then_some("card")} data-name={summary.row.label()}>
                { open.draw(send, content, PanelChange::Place(summary.row.id()).into()) }
                { group("side", vec![if *is_in_running { summary.heart(send) } else { Html::default() }, button.clone()]) }
                { opened.clone().unwrap_or_default() }
            </li>
        }
    }
}

pub fn key(id: PlaceId) -> String {
    format!("{} {}", id.number, id.nonce)
}

/// What an open card adds: the rest of what is known, the picture that it was read from, and what can be done with it.
pub fn opened(view: &View, index: usize) -> Html {
    let (list, row) = (view.state.list(), &view.state.answer().rows[index]);
    let (id, entry) = (row.id(), row.place.entry());
    let buttons = vec![
        view.go(Button::styled("strong"), list, row),
        rule_out(view, row),
        view.button("", &say!("edit"), RouteChange::OpenForm(Some(id)).into()),
        view.button("danger", &say!("delete"), Edit::Delete(id).into()),
    ];
    let hearts = votes::hearted_by(list, &row.hearts, view.state.me()).unwrap_or_default();
    let texts = [
        entry.get(Field::Address),
        entry.get(Field::OtherRatings),
        &entry.guess.map(place::guess).unwrap_or_default(),
        &hearts,
    ];
    let known = texts.into_iter().filter(|text| !text.is_empty()).map(|text| paragraph("small", text));
    group("details", [group("buttons", buttons)].into_iter().chain(known).chain([source(view, index)]).collect())
}

pub fn rule_out(view: &View, row: &Row) -> Html {
    let (label, edit) = if row.is_ruled_out() {
        (say!("bring-back"), Edit::BringBack(row.id()))
    } else {
        (say!("rule-out"), Edit::RuleOut(row.id()))
    };
    view.button("", &label, edit.into())
}

/// The piece of the picture that a place was read from, and Split if it was joined from several records.
pub fn source(view: &View, index: usize) -> Html {
    let (list, row) = (view.state.list(), &view.state.answer().rows[index]);
    let picture = clipping(list, row, Clipping::Card)
        .map(|src| html! { <img class="clipping" {src} alt={say!("card-clipping")} /> });
    let has_twin = list.records(&row.twins).iter().any(|twin| twin.record.is_live());
    let split = has_twin.then(|| view.button("quiet", &say!("split"), Edit::Split(row.ids().collect()).into()));
    picture.into_iter().chain(split).collect()
}
