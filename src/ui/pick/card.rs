//! What is inside one item of the shortlist. It is a component of its own, so that a heart redraws no other card.

use yew::prelude::*;

use crate::app::Action;
use crate::app::panels::PanelChange;
use crate::list::place::PlaceId;
use crate::say;
use crate::scoring::models::Mood;
use crate::ui::widgets::place::Summary;
use crate::ui::widgets::{Button, group, span, spans, together};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summary: Summary,
    /// Which pick it is, if either.
    pub pick: Option<Mood>,
    /// Why it is passed over, or that a number is guessed.
    pub cautions: Vec<String>,
    pub expectation: Option<String>,
    /// Go for a pick, and Bring back for a place that is ruled out.
    pub button: Html,
    /// `None` while the card is closed.
    pub opened: Option<Html>,
    pub send: Callback<Action>,
}

pub struct PlaceCard;

impl Component for PlaceCard {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let Props { summary, pick, cautions, expectation, button, opened, send } = props;
        let kicker = match pick {
            Some(Mood::Safe) => span("kicker", &say!("safe-pick")),
            Some(Mood::Lucky) => span("kicker", &say!("lucky-pick")),
            None => Html::default(),
        };
        let mut about = vec![kicker, spans("place-name", vec![summary.name()]), summary.facts(), summary.description()];
        about.extend(cautions.iter().map(|text| span("note caution", text)));
        about.push(span("note", expectation.as_deref().unwrap_or_default()));
        let content = together(vec![summary.pictures(), spans("about", about)]);
        let open = Button { is_expanded: Some(opened.is_some()), ..Button::styled("summary") };
        together(vec![
            open.draw(send, content, PanelChange::Place(summary.row.id()).into()),
            group("side", vec![summary.heart(send), button.clone()]),
            opened.clone().unwrap_or_default(),
        ])
    }
}

pub fn key(id: PlaceId) -> String {
    format!("{} {}", id.number, id.nonce)
}
