//! The Share button and its panel: the link, a QR code and the system's share sheet.

use yew::prelude::*;

use super::View;
use super::parts::{flag, icon, tag, text};
use crate::browser;
use crate::number::format::grouped;
use crate::ui::message::Task;
use crate::ui::sharing::Qr;

/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn section(view: &View, panel: Html) -> Html {
    let is_open = view.state.sharing.is_some();
    let button = html! {
        <button class="share primary" data-testid="share" disabled={!view.list.has_rows()} aria-expanded={flag(is_open)} onclick={view.on(Task::Share.into())}>
            { icon(if is_open { "#close" } else { "#share" }) }{ "Share" }
        </button>
    };
    tag("div", "", [button, panel])
}

pub fn panel(view: &View) -> Html {
    let Some(sharing) = &view.state.sharing else { return Html::default() };
    let mut buttons = vec![view.button("", "Copy link", Task::Copy.into())];
    if browser::share::has_sheet() {
        buttons.push(view.button("primary", "Send…", Task::ShareSheet.into()));
    }
    let too_long = sharing.top.map(|top| {
        buttons.push(view.button("", "Export CSV", Task::Export.into()));
        let total = grouped(view.list.entries().count() as u64);
        text(
            "p",
            "warning",
            &format!(
                "This list is too long for a link, so the link holds its top {top} places. The CSV has all {total}."
            ),
        )
    });
    let status = match sharing.is_copied {
        Some(true) => "Link copied. Everyone who opens it sees the same picks.",
        Some(false) => "This browser would not copy. The link is selected, so copy it by hand.",
        None => "Everyone who opens this link sees the same picks.",
    };
    tag(
        "section",
        "card sharing",
        [
            text("h2", "", "Share this list"),
            too_long.unwrap_or_default(),
            html! { <input id="share-link" data-testid="share-link" type="text" readonly=true aria-label="Link to this list" value={sharing.url.clone()} /> },
            html! { <p class="small" role="status">{ status }</p> },
            tag("div", "buttons", buttons),
            sharing.qr.as_ref().map(qr_code).unwrap_or_default(),
        ],
    )
}

fn qr_code(Qr { size, path }: &Qr) -> Html {
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", size + 2 * QUIET_ZONE);
    let class = if *size > 60 { "qr dense" } else { "qr" };
    html! { <svg {class} role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path.clone()} /></svg> }
}
