//! The sheets that open under the header: the meal, Send, Help, Settings and About.

mod meal;
mod send;

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::{Button, View, icon, paragraph, select};
use crate::app::panels::{PanelChange, Sheet};
use crate::app::{Action, Edit};
use crate::formats::directions::MapsApp;
use crate::list::rating::Site;
use crate::wording::{help, label};

pub fn sheet(view: &View) -> Html {
    let (title, parts) = match view.state.panels.sheet {
        Some(Sheet::Meal) => (label::WHEN, meal::fields(view)),
        Some(Sheet::Send) => (label::SEND, send::parts(view)),
        Some(Sheet::Help) => (help::HOW_TITLE, how(view)),
        Some(Sheet::Settings) => (label::SETTINGS, settings(view)),
        Some(Sheet::About) => (label::ABOUT, help::ABOUT.map(|text| paragraph("", text)).to_vec()),
        Some(Sheet::Menu | Sheet::Add | Sheet::Filter(_)) | None => return Html::default(),
    };
    let close = Button::icon(label::CLOSE.to_owned()).draw(view.send, icon("#close"), PanelChange::Sheet(None).into());
    html! { <section key={title} class="card sheet" aria-label={title}><div class="top"><h2>{ title }</h2>{ close }</div>{ parts }</section> }
}

fn how(view: &View) -> Vec<Html> {
    let steps: Html =
        help::steps(view.state.device.system).into_iter().map(|step| html! { <li>{ step }</li> }).collect();
    vec![html! { <ol class="steps">{ steps }</ol> }, paragraph("small", help::OTHER_WAYS)]
}

fn settings(view: &View) -> Vec<Html> {
    const APPS: [MapsApp; 2] = [MapsApp::Google, MapsApp::Apple];
    let (site, maps) = (view.state.list.settings.site, view.state.device.maps);
    vec![
        select(
            view.send,
            label::LIST_SITE,
            &Site::ALL.map(Site::name),
            site as usize,
            Rc::new(|at| Edit::Site(Site::ALL[at]).into()),
        ),
        select(
            view.send,
            label::MAPS_APP,
            &APPS.map(label::maps),
            maps as usize,
            Rc::new(|at| Action::UseMaps(APPS[at])),
        ),
        send::my_name(view),
    ]
}
