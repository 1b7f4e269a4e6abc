//! The controls that lead to a maps app.

use yew::prelude::*;

use super::{Button, View, outside_link, span, together, with_icon};
use crate::app::Action;
use crate::app::notice::Notice;
use crate::app::panels::PanelChange;
use crate::formats::directions::MapsApp;
use crate::list::List;
use crate::say;
use crate::scoring::answer::Answer;
use crate::wording::place;

/// Directions, with the drive. A place that has no name to search for has its card opened, which offers other ways.
pub fn go(view: &View, button: Button, list: &List, answer: &Answer, index: usize) -> Html {
    let row = &answer.rows[index];
    let name = place::title(row);
    let drive = place::drive_left(answer, index).map(place::drive);
    let label = match &drive {
        Some(drive) => say!("go-to-with-drive", name, drive),
        None => say!("go-to", name),
    };
    let button = Button { label: Some(label), ..button };
    let mut parts = vec![with_icon("#go", &say!("go"))];
    if let Some(drive) = drive {
        parts.extend([" ".into(), span("drive", &drive)]);
    }
    let content = together(parts);
    let (list_id, id) = (list.id, row.id());
    if let Some(href) = view.state.device.maps.link(row.place.entry(), &list.settings.town) {
        return outside_link(button, content, href, Some(view.send.reform(move |_| Action::Went(list_id, id))));
    }
    let is_on_pick = view.state.route.screen.is_pick();
    let is_open = is_on_pick && view.state.panels.open_place == Some(id);
    let send = view.send.clone();
    let onclick = move |_| {
        if !is_on_pick {
            send.emit(Action::OpenList(list_id));
        }
        if !is_open {
            send.emit(PanelChange::Place(id).into());
        }
        send.emit(Action::Tell(Some(Notice::NeedsName)));
    };
    button.with_handler(content, onclick.into())
}

/// Google has the most photos and menus, so it is used unless the user has chosen otherwise.
pub fn app_for_browsing(view: &View) -> MapsApp {
    let device = &view.state.device;
    if device.is_maps_chosen { device.maps } else { MapsApp::Google }
}

/// The place's own page in a maps app, if there is anything to find it by.
pub fn photos_and_menu(view: &View, button: Button, index: usize) -> Html {
    let entry = view.state.answer().rows[index].place.entry();
    match app_for_browsing(view).look(entry, &view.state.list().settings.town) {
        Some(href) => outside_link(button, say!("photos-and-menu").into(), href, None),
        None => Html::default(),
    }
}
