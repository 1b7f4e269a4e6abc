//! When and where a list's meal is, and its title.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::{Action, Edit};
use crate::browser::page::dom;
use crate::list::meal::{self, Meal};
use crate::list::time::{DAY, Moment};
use crate::say;
use crate::ui::widgets::{Button, TextField, View, group};
use crate::wording::time;

/// How many days, from today, have a button.
const DAYS: i32 = 7;

pub fn fields(view: &View) -> Vec<Html> {
    let (id, settings, now) = (view.state.list().id, &view.state.list().settings, view.state.now());
    let planned = meal::planned(settings.meal, now);
    let choice = |text: &str, is_chosen: bool, meal: Option<Moment>| {
        let is_disabled = meal.is_some() && meal::planned(meal, now).is_none();
        Button { is_pressed: Some(is_chosen), is_disabled, ..Button::styled("chip") }.draw(
            view.send,
            text.into(),
            Edit::Meal(meal).into(),
        )
    };
    // Until a day is chosen, each meal is the next of its kind that has not passed.
    let next = |meal: Meal| now.plus(1 - meal::MEAL_MINUTES).next(meal.time());
    let of_meal = |meal: Meal| {
        let time = planned.map_or(next(meal), |planned| Moment::on(planned.day(), meal.time()).max(next(meal)));
        choice(&time::meal(meal), planned.is_some_and(|planned| Meal::at(planned) == meal), Some(time))
    };
    let on_day = |planned: Moment, ahead: i32| {
        let time = planned.plus((now.day() + ahead - planned.day()) * DAY);
        choice(&time::day(time, now), time == planned, Some(time))
    };
    let meals = [choice(&say!("now"), settings.meal.is_none(), None)].into_iter().chain(Meal::ALL.map(of_meal));
    let days = planned.map(|planned| group("chips days", (0..DAYS).map(|ahead| on_day(planned, ahead)).collect()));
    // A year that is half typed is no date yet, and must not clear the field.
    let send = view.send.clone();
    let onchange = move |event: Event| match (Moment::parse(&dom::value(&event)), dom::value(&event).is_empty()) {
        (None, false) => {}
        (meal, _) => send.emit(Edit::Meal(meal).into()),
    };
    let field = |label, value| TextField { label, value, ..TextField::default() };
    vec![
        group("chips meals", meals.collect()),
        days.unwrap_or_default(),
        html! {
            <label class="field">
                <span>{ say!("date-and-time") }</span>
                <input type="datetime-local" data-testid="when" value={settings.meal.map(Moment::to_text)} {onchange} />
            </label>
        },
        group(
            "fields",
            vec![
                field(&say!("town"), &settings.town).draw(view.send, Rc::new(|town| Edit::Town(town).into())),
                field(&say!("title"), &settings.title).draw(view.send, Rc::new(move |title| Action::Rename(id, title))),
            ],
        ),
    ]
}
