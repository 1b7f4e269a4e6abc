//! What stands around the answer when it applies: the trip's stops, an invitation, and one-tap offers.

use yew::prelude::*;

use crate::app::{Action, Edit};
use crate::list::ListId;
use crate::list::drive::Journey;
use crate::say;
use crate::ui::widgets::{Button, View, group, headline, paragraph, span, together, with_icon};
use crate::wording::{lists, time};

/// The lock is offered once this many people have voted.
const VOTERS_FOR_LOCK: usize = 2;

pub fn above_answer(view: &View) -> Html {
    together(vec![stops(view), invitation(view).unwrap_or_default(), meal_is_over(view).unwrap_or_default()])
}

pub fn below_answer(view: &View) -> Html {
    together(vec![
        lock(view).unwrap_or_default(),
        later_meal(view).unwrap_or_default(),
        not_moved(view).unwrap_or_default(),
    ])
}

fn prompt(words: &str, button: Html) -> Html {
    group("prompt", vec![paragraph("", words), button])
}

/// The trip, unless the open list is all there is of it.
fn stops(view: &View) -> Html {
    let state = view.state;
    let trip = state.store.trip();
    if trip.iter().all(|&id| id == state.route.list) {
        return Html::default();
    }
    let stop = |&id: &ListId| {
        let name = state.store.name(state.store.list(id)?);
        let mark = if id == trip[0] { span("next-stop", &say!("next-stop-mark")) } else { Html::default() };
        let content = together(vec![mark, span("", &lists::title(&name)), span("small", &lists::when(&name))]);
        let button = Button { is_pressed: Some(id == state.route.list), ..Button::styled("chip") };
        Some(button.draw(view.send, content, Action::OpenList(id)))
    };
    html! { <nav class="stops" aria-label={say!("trip")}>{ together(trip.iter().filter_map(stop).collect()) }</nav> }
}

fn invitation(view: &View) -> Option<Html> {
    let words = || vec![headline(say!("first-question").into()), paragraph("", &say!("invitation"))];
    view.state.is_invited().then(|| group("invitation", words()))
}

fn meal_is_over(view: &View) -> Option<Html> {
    let state = view.state;
    if let Some(stop) = state.next_stop() {
        let next = say!("go-on-to", list = lists::title(&state.store.name(stop)));
        return Some(prompt(&say!("meal-passed"), view.button("strong", &next, Action::OpenList(stop.id))));
    }
    let has_passed = matches!(state.answer().journey, Journey::Passed(_));
    has_passed.then(|| prompt(&say!("meal-passed"), view.button("strong", &say!("eat-now"), Edit::Meal(None).into())))
}

fn lock(view: &View) -> Option<Html> {
    let answer = view.state.answer();
    let (words, label, lock) = if answer.locked.is_some() {
        (say!("is-locked"), say!("unlock"), None)
    } else if answer.voters().len() >= VOTERS_FOR_LOCK {
        (say!("can-lock"), say!("lock"), Some(answer.rows[answer.lead()?].id()))
    } else {
        return None;
    };
    let button = Button::hooked("strong", "lock").draw(view.send, with_icon("#lock", &label), Edit::Lock(lock).into());
    Some(prompt(&words, button))
}

fn later_meal(view: &View) -> Option<Html> {
    let answer = view.state.answer();
    let meal = answer.later_meal()?;
    let button = view.button("strong", &time::plan_for(meal, answer.now), Edit::Meal(Some(meal)).into());
    Some(prompt(&time::most_are_closed(answer.is_any_closing()), button))
}

fn not_moved(view: &View) -> Option<Html> {
    let count = view.state.answer().prospects.iter().filter(|prospect| prospect.is_behind()).count();
    if count == 0 {
        return None;
    }
    Some(prompt(&say!("some-behind", count), view.button("strong", &say!("not-moved"), Edit::NotMoved.into())))
}
