//! The sheets that open under the header: the meal, Send, Help, Settings and About.

mod meal;
mod send;

use yew::prelude::*;

use super::widgets::{Button, View, group, headline, icon, paragraph, select};
use crate::app::route::{Overlay, RouteChange, Screen};
use crate::app::{Action, Edit};
use crate::browser::locale;
use crate::formats::directions::MapsApp;
use crate::list::rating::Site;
use crate::say;
use crate::wording::{help, label, place};

pub fn sheet(view: &View) -> Html {
    let (title, parts) = match view.state.route.overlay {
        Some(Overlay::Meal) => (say!("when"), meal::fields(view)),
        Some(Overlay::Send { .. }) => (say!("send"), send::parts(view)),
        Some(Overlay::Help) => (say!("help-title"), how(view)),
        Some(Overlay::Settings) => (say!("settings"), settings(view)),
        Some(Overlay::About) => (say!("about"), help::about().iter().map(|text| paragraph("", text)).collect()),
        Some(Overlay::Menu | Overlay::Why | Overlay::Add | Overlay::Filter(_)) | None => return Html::default(),
    };
    let close = Button::icon(say!("close")).draw(view.send, icon("#close"), RouteChange::Overlay(None).into());
    html! { <section key={title.clone()} class="card sheet" aria-label={title.clone()}>{ group("top", vec![headline(title.into()), close]) }{ parts }</section> }
}

fn how(view: &View) -> Vec<Html> {
    let steps: Html =
        help::steps(view.state.device.system).into_iter().map(|step| html! { <li>{ step }</li> }).collect();
    vec![html! { <ol class="steps">{ steps }</ol> }, paragraph("small", &say!("help-other-ways"))]
}

fn settings(view: &View) -> Vec<Html> {
    const APPS: [MapsApp; 2] = [MapsApp::Google, MapsApp::Apple];
    let (site, maps) = (view.state.list().settings.site, view.state.device.maps);
    let choose_site = view.send.reform(|at: usize| Edit::Site(Site::ALL[at]).into());
    let choose_maps = view.send.reform(|at: usize| Action::UseMaps(APPS[at]));
    let mut fields = vec![
        language(),
        select(&say!("maps-app"), &APPS.map(label::maps), maps as usize, choose_maps),
        send::my_name(view),
    ];
    // The Lists screen does not show which list is open.
    if view.state.route.screen != Screen::Lists {
        fields.push(select(&say!("list-site"), &Site::ALL.map(place::site_name), site as usize, choose_site));
    }
    fields
}

/// The first choice follows the browser.
fn language() -> Html {
    let mut names = locale::language_names();
    names.insert(0, say!("language-automatic"));
    let chosen = locale::chosen_language().map_or(0, |index| index + 1);
    select(&say!("language"), &names, chosen, Callback::from(|at: usize| locale::choose_language(at.checked_sub(1))))
}
