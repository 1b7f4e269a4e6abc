//! The filters' chips, and the choices that each opens.

use yew::prelude::*;

use crate::app::Edit;
use crate::app::route::{Overlay, RouteChange};
use crate::list::filters::{Filter, KindRule};
use crate::say;
use crate::scoring::choices::{FamilyChoice, MinutesChoice};
use crate::ui::widgets::{Button, View, group, icon, paragraph, span, together};
use crate::wording::{filters, number};

const CHIPS: [(Filter, &str); 5] = [
    (Filter::Occasion, "filter-occasion"),
    (Filter::Price, "filter-price"),
    (Filter::Kind, "filter-kind"),
    (Filter::Distance, "filter-distance"),
    (Filter::Detour, "filter-detour"),
];

pub fn bar(view: &View) -> Html {
    let answer = view.state.answer();
    let chip = |(filter, test_id): (Filter, &'static str)| {
        let is_on = answer.settings.filters.is_on(filter);
        if !is_on && !answer.offers(filter) {
            return Html::default();
        }
        let content = together(vec![
            if is_on { icon("#tick") } else { Html::default() },
            span("", &filters::chip(answer, filter)),
        ]);
        view.sheet_button(
            Button::hooked(if is_on { "chip is-on" } else { "chip" }, test_id),
            content,
            Overlay::Filter(filter),
        )
    };
    let edit =
        Button::hooked("quiet edit", "edit").draw(view.send, say!("edit").into(), RouteChange::OpenForm(None).into());
    let choices = match view.state.route.overlay {
        Some(Overlay::Filter(filter)) => panel(view, filter),
        _ => Html::default(),
    };
    together(vec![group("filters", vec![group("chips", CHIPS.into_iter().map(chip).collect()), edit]), choices])
}

fn panel(view: &View, filter: Filter) -> Html {
    let answer = view.state.answer();
    let set = &answer.settings.filters;
    // A second tap on the chosen limit lifts it.
    let choice = |words: String, places: usize, is_chosen: bool, edit: Edit| {
        let edit = if is_chosen { Edit::ClearFilter(Some(filter)) } else { edit };
        Button { is_pressed: Some(is_chosen), ..Button::styled("chip") }.draw(
            view.send,
            counted(&words, places),
            edit.into(),
        )
    };
    let limits = |choices: Vec<MinutesChoice>, current: Option<f64>, edit: fn(u32) -> Edit| {
        let limit = |MinutesChoice { minutes, places }| {
            choice(
                filters::minutes_limit(filter, minutes.into()),
                places,
                current == Some(minutes.into()),
                edit(minutes),
            )
        };
        choices.into_iter().map(limit).collect()
    };
    let mut choices: Vec<Html> = Vec::new();
    match filter {
        Filter::Occasion => {
            for (occasion, places) in answer.occasions() {
                choices.push(choice(
                    filters::occasion(occasion),
                    places,
                    occasion == answer.occasion,
                    Edit::Occasion(occasion),
                ));
            }
        }
        Filter::Price => {
            for price in answer.prices() {
                let is_chosen = *set.highest_price == price.text;
                choices.push(choice(
                    filters::up_to(&price.text),
                    price.places,
                    is_chosen,
                    Edit::HighestPrice(price.text),
                ));
            }
        }
        Filter::Distance => choices = limits(answer.drives(), set.longest_drive(), Edit::Furthest),
        Filter::Detour => choices = limits(answer.detours(), set.longest_detour(), Edit::LongestDetour),
        Filter::Kind => choices.extend(answer.families().iter().filter_map(|choice| family(view, choice))),
    }
    if set.is_on(filter) && filter != Filter::Occasion {
        choices.push(view.button("quiet", &say!("filter-any"), Edit::ClearFilter(Some(filter)).into()));
    }
    group("card filter", vec![paragraph("small", &filters::question(filter)), group("chips", choices)])
}

fn counted(text: &str, places: usize) -> Html {
    together(vec![span("", text), span("small", &number::count(places))])
}

/// A tap on the family chooses it, and one on its cross leaves it out. A second tap undoes either.
fn family(view: &View, choice: &FamilyChoice) -> Option<Html> {
    let current = view.state.answer().settings.filters.rule(&choice.key);
    let kind = filters::family(choice, current)?;
    let toggle = |rule: KindRule, button: Button, content: Html| {
        let edit = Edit::Kind(choice.key.clone(), if current == rule { KindRule::Allowed } else { rule });
        Button { is_pressed: Some(current == rule), ..button }.draw(view.send, content, edit.into())
    };
    let leave_out = Button {
        label: Some(say!("filter-leave-out", kind)),
        value: Some(if choice.kind.is_empty() { kind.clone() } else { choice.kind.clone() }),
        ..Button::hooked("chip leave-out", "filter-option")
    };
    let controls = vec![
        toggle(KindRule::Only, Button::styled("chip choose"), counted(&kind, choice.places)),
        toggle(KindRule::LeftOut, leave_out, icon("#ban")),
    ];
    Some(group("kind", controls))
}
