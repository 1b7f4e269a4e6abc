//! The filters' chips, and the choices that each opens.

use yew::prelude::*;

use crate::app::Edit;
use crate::app::route::{Overlay, RouteChange};
use crate::list::filters::{Filter, KindRule};
use crate::say;
use crate::scoring::choices::FamilyChoice;
use crate::ui::widgets::{Button, View, group, icon, paragraph, span};
use crate::wording::filters;

const CHIPS: [(Filter, &str); 3] =
    [(Filter::Price, "filter-price"), (Filter::Distance, "filter-distance"), (Filter::Kind, "filter-kind")];

pub fn bar(view: &View) -> Html {
    let (answer, set) = (view.state.answer(), &view.state.list().settings.filters);
    let chip = |(filter, test_id): (Filter, &'static str)| {
        let is_on = set.is_on(filter);
        let text = span("", &filters::chip(set, filter, &|| answer.families()));
        let content = is_on.then(|| icon("#tick")).into_iter().chain([text]).collect();
        let button = Button::hooked(if is_on { "chip is-on" } else { "chip" }, test_id);
        if is_on || answer.offers(filter) {
            view.sheet_button(button, content, Overlay::Filter(filter))
        } else {
            Html::default()
        }
    };
    let edit =
        Button::hooked("quiet edit", "edit").draw(view.send, say!("edit").into(), RouteChange::OpenForm(None).into());
    let choices = match view.state.route.overlay {
        Some(Overlay::Filter(filter)) => group(
            "card filter",
            vec![paragraph("small", &filters::question(filter)), group("chips", choices(view, filter))],
        ),
        _ => Html::default(),
    };
    [group("chips filters", CHIPS.into_iter().map(chip).chain([edit]).collect()), choices].into_iter().collect()
}

fn choices(view: &View, filter: Filter) -> Vec<Html> {
    let (answer, set) = (view.state.answer(), &view.state.list().settings.filters);
    let limit = |text: String, places: usize, is_chosen: bool, edit: Edit| {
        let button = Button { is_pressed: Some(is_chosen), ..Button::styled("chip") };
        button.draw(view.send, counted(&text, places), edit.into())
    };
    let mut choices: Vec<Html> = match filter {
        Filter::Price => answer
            .prices()
            .into_iter()
            .map(|price| {
                limit(
                    filters::up_to(&price.text),
                    price.places,
                    *set.highest_price == price.text,
                    Edit::HighestPrice(price.text),
                )
            })
            .collect(),
        Filter::Distance => answer
            .drives()
            .into_iter()
            .map(|drive| {
                limit(
                    filters::within(&crate::wording::place::minutes(drive.minutes.into())),
                    drive.places,
                    set.longest_drive() == Some(drive.minutes.into()),
                    Edit::Furthest(drive.minutes),
                )
            })
            .collect(),
        Filter::Kind => {
            answer.families().iter().filter(|family| !family.kind.is_empty()).map(|family| kind(view, family)).collect()
        }
        Filter::Occasion | Filter::Detour => Vec::new(),
    };
    choices.extend(
        set.is_on(filter).then(|| view.button("quiet", &say!("filter-any"), Edit::ClearFilter(Some(filter)).into())),
    );
    choices
}

fn counted(text: &str, places: usize) -> Html {
    [span("", text), span("small", &format!(" ({})", places))].into_iter().collect()
}

/// A tap on the kind leaves it out, and one on Only takes it alone. A second tap undoes either.
fn kind(view: &View, choice: &FamilyChoice) -> Html {
    let current = view.state.list().settings.filters.rule(&choice.key);
    let toggle = |rule: KindRule, button: Button, label: String, content: Html| {
        let edit = Edit::Kind(choice.kind.clone(), if current == rule { KindRule::Allowed } else { rule });
        Button { is_pressed: Some(current == rule), label: Some(label), ..button }.draw(view.send, content, edit.into())
    };
    let leave_out = Button { value: Some(choice.kind.clone()), ..Button::hooked("chip leave-out", "filter-option") };
    group(
        "kind",
        vec![
            toggle(
                KindRule::LeftOut,
                leave_out,
                say!("filter-leave-out", kind = choice.kind),
                counted(&choice.kind, choice.places),
            ),
            toggle(KindRule::Only, Button::styled("chip only"), choice.kind.clone(), icon("#tick")),
        ],
    )
}
