//! The filters' chips, and the choices that each opens.

use yew::prelude::*;

use crate::app::Edit;
use crate::app::panels::{PanelChange, Sheet};
use crate::list::filters::{Filter, KindRule, kind_key};
use crate::say;
use crate::scoring::choices::Choice;
use crate::ui::widgets::{Button, View, group, icon, paragraph, span};
use crate::wording::filters;

const CHIPS: [(Filter, &str); 3] =
    [(Filter::Price, "filter-price"), (Filter::Distance, "filter-distance"), (Filter::Kind, "filter-kind")];

pub fn bar(view: &View) -> Html {
    let (answer, set) = (&view.state.answer, &view.state.list.settings.filters);
    let chip = |(filter, test_id): (Filter, &'static str)| {
        let is_on = set.is_on(filter);
        let text = span("", &filters::chip(set, filter, &|| answer.kinds(set)));
        let content = is_on.then(|| icon("#tick")).into_iter().chain([text]).collect();
        let button = Button::hooked(if is_on { "chip is-on" } else { "chip" }, test_id);
        if is_on || answer.offers(filter) {
            view.sheet_button(button, content, Sheet::Filter(filter))
        } else {
            Html::default()
        }
    };
    let edit =
        Button::hooked("quiet edit", "edit").draw(view.send, say!("edit").into(), PanelChange::OpenForm(None).into());
    let choices = match view.state.panels.sheet {
        Some(Sheet::Filter(filter)) => group(
            "card filter",
            vec![paragraph("small", &filters::question(filter)), group("chips", choices(view, filter))],
        ),
        _ => Html::default(),
    };
    [group("chips filters", CHIPS.into_iter().map(chip).chain([edit]).collect()), choices].into_iter().collect()
}

fn choices(view: &View, filter: Filter) -> Vec<Html> {
    let (answer, set) = (&view.state.answer, &view.state.list.settings.filters);
    let limit = |choice: Choice, current: &str, words: fn(&str) -> String, edit: fn(String) -> Edit| {
        let button = Button { is_pressed: Some(choice.text == current), ..Button::styled("chip") };
        button.draw(view.send, counted(&words(&choice.text), &choice), edit(choice.text).into())
    };
    let mut choices: Vec<Html> = match filter {
        Filter::Price => answer
            .prices()
            .into_iter()
            .map(|price| limit(price, &set.highest_price, filters::up_to, Edit::HighestPrice))
            .collect(),
        Filter::Distance => answer
            .distances()
            .into_iter()
            .map(|away| limit(away, &set.furthest, filters::within, Edit::Furthest))
            .collect(),
        Filter::Kind => answer.kinds(set).into_iter().map(|choice| kind(view, &choice)).collect(),
    };
    choices.extend(
        set.is_on(filter).then(|| view.button("quiet", &say!("filter-any"), Edit::ClearFilter(Some(filter)).into())),
    );
    choices
}

fn counted(text: &str, choice: &Choice) -> Html {
    [span("", text), span("small", &format!(" ({})", choice.places))].into_iter().collect()
}

/// A tap on the kind leaves it out, and one on Only takes it alone. A second tap undoes either.
fn kind(view: &View, choice: &Choice) -> Html {
    let current = view.state.list.settings.filters.rule(&kind_key(&choice.text));
    let toggle = |rule: KindRule, button: Button, label: String, content: Html| {
        let edit = Edit::Kind(choice.text.clone(), if current == rule { KindRule::Allowed } else { rule });
        Button { is_pressed: Some(current == rule), label: Some(label), ..button }.draw(view.send, content, edit.into())
    };
    let leave_out = Button { value: Some(choice.text.clone()), ..Button::hooked("chip leave-out", "filter-option") };
    group(
        "kind",
        vec![
            toggle(
                KindRule::LeftOut,
                leave_out,
                say!("filter-leave-out", kind = choice.text),
                counted(&choice.text, choice),
            ),
            toggle(KindRule::Only, Button::styled("chip only"), choice.text.clone(), icon("#tick")),
        ],
    )
}
