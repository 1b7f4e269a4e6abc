//! The Pick screen: the answer and its shortlist, or the form.

mod answer;
mod card;
mod details;
mod filters;
mod form;
mod opened;
mod prompts;
mod road;
mod row;
mod shortlist;
mod why;

use yew::prelude::*;

use super::widgets::{Button, View, group, outside_link};
use crate::app::Action;
use crate::app::route::Overlay;
use crate::formats::directions::MapsApp;
use crate::list::example::Example;
use crate::say;

/// What stands above the places. With nothing here, the introduction in `index.html` is shown.
pub fn top(view: &View) -> Html {
    match (view.state.shows_introduction(), view.state.shows_form()) {
        (true, _) => Html::default(),
        (_, true) => answer::line_of_picks(view),
        _ => answer::answer(view),
    }
}

pub fn places(view: &View) -> Html {
    if view.state.shows_form() { form::form(view) } else { shortlist::shortlist(view) }
}

pub fn start_links(view: &View) -> Html {
    // Google's results are the ones that are read best, whichever app Go opens.
    let maps = outside_link(
        Button::hooked("quiet", "open-maps"),
        say!("open-maps").into(),
        MapsApp::Google.search(&say!("restaurants")),
        None,
    );
    let example = view.button("quiet", &say!("see-example"), Action::Example(Example::RoadTrip));
    group("buttons", vec![view.sheet_button(Button::styled("quiet"), say!("how").into(), Overlay::Help), maps, example])
}
