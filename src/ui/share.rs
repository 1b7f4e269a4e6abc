//! The Share button and its panel: the link, a QR code and the system's share sheet.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::message::Message;
use super::parts::{View, flag, icon, tag, text};
use super::session::Session;
use crate::browser::{self, address};
use crate::link::{self, MAX_LINK_CHARACTERS};
use crate::number::format::grouped;

/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Sharing {
    pub url: String,
    /// `None` until copying has been tried.
    pub is_copied: Option<bool>,
    /// How many places the link holds, if the list was too long for all of them.
    top: Option<usize>,
    qr: Html,
}

impl Sharing {
    /// `previous` is kept if its link is still right.
    pub fn new(session: &Session, previous: Option<Self>) -> Self {
        let (mut url, mut top) = (address::link(&session.fragment), None);
        if url.len() > MAX_LINK_CHARACTERS {
            let room = MAX_LINK_CHARACTERS.saturating_sub(url.len() - session.fragment.len());
            let list = link::top_places(session.list(), &session.results, room);
            (url, top) = (address::link(&link::encode(&list)), Some(list.rows.len()));
        }
        previous.filter(|previous| previous.url == url).unwrap_or_else(|| Self {
            qr: qr_code(&url),
            url,
            is_copied: None,
            top,
        })
    }
}

fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else { return Html::default() };
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        // One module past the edge is light, which ends the row's last run.
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                write!(path, "M{x} {y}v1h-{run}v-1z").ok();
                run = 0;
            }
        }
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    let class = if code.size() > 60 { "qr dense" } else { "qr" };
    html! { <svg {class} role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path} /></svg> }
}

pub fn section(view: &View, sharing: Option<&Sharing>) -> Html {
    let button = html! {
        <button class="share primary" data-testid="share" disabled={!view.list.has_rows()} aria-expanded={flag(sharing.is_some())} onclick={view.on(Message::Share)}>
            { icon(if sharing.is_some() { "#close" } else { "#share" }) }{ "Share" }
        </button>
    };
    tag("div", "", [button, sharing.map(|sharing| panel(view, sharing)).unwrap_or_default()])
}

fn panel(view: &View, sharing: &Sharing) -> Html {
    let mut buttons = vec![view.button("", "Copy link", Message::Copy)];
    if browser::share::has_sheet() {
        buttons.push(view.button("primary", "Send…", Message::ShareSheet));
    }
    let too_long = sharing.top.map(|top| {
        buttons.push(view.button("", "Export CSV", Message::Export));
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
            sharing.qr.clone(),
        ],
    )
}
