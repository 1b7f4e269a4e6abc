//! Under the quick box: the list's site, import, export, undo, clear and recent lists.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::View;
use super::parts::{on_value, select, tag};
use crate::editor::{Edit, Step};
use crate::settings::Site;
use crate::ui::message::{Message, Task};

pub fn section(view: &View, recents: Html) -> Html {
    let send = view.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            send.emit(Task::Import(file).into());
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    let when = |is_shown: bool, part: Html| if is_shown { part } else { Html::default() };
    let buttons = [
        html! { <label class="button">{ "Import file" }<input class="unseen" type="file" data-testid="import" {onchange} /></label> },
        when(
            view.list.has_rows(),
            html! { <button data-testid="export" onclick={view.on(Task::Export.into())}>{ "Export CSV" }</button> },
        ),
        when(!view.list.is_empty(), view.button("", "Clear", Message::Clear)),
        view.state.session.last_step().map(|step| view.button("", undo_label(step), Message::Undo)).unwrap_or_default(),
    ];
    let sites = Site::ALL.map(|site| (site.name().to_owned(), site.name().to_owned())).to_vec();
    let set_site =
        on_value(view.send, Box::new(|name| Message::Edit(Edit::Site(Site::named(&name).unwrap_or_default()))));
    tag(
        "div",
        "tools",
        [
            select("Ratings are from", sites, view.list.settings.site.name(), set_site),
            tag("div", "buttons", buttons),
            recents,
        ],
    )
}

fn undo_label(step: Step) -> &'static str {
    match step {
        Step::Delete => "Undo delete",
        Step::Add => "Undo add",
        Step::Open => "Undo list change",
    }
}
