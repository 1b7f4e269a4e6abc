//! The Send panel: the message, its link, and a QR code.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use crate::app::Action;
use crate::app::route::RouteChange;
use crate::app::sharing::{Link, Message};
use crate::browser::page::clippings::Clipping;
use crate::say;
use crate::ui::widgets::place::clipping;
use crate::ui::widgets::{Button, TextField, View, group, icon, image, paragraph, span, together};
use crate::wording::{place, sharing};

/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn parts(view: &View) -> Vec<Html> {
    let Some(open) = &view.state.sharing else { return Vec::new() };
    let (message, link) = (&open.message, &open.message.link);
    let qr = Button { is_expanded: Some(open.qr.is_some()), ..Button::styled("strong") };
    let buttons = vec![
        view.button("primary", &say!("copy"), Action::Copy),
        qr.draw(view.send, say!("qr-code").into(), RouteChange::Qr.into()),
    ];
    vec![
        html! { <p class="bubble" data-testid="share-message" translate="no">{ sharing::words(message) }</p> },
        html! { <input id="share-link" data-testid="share-link" type="text" readonly=true oncopy={view.send.reform(|_| Action::WasShared)} aria-label={say!("link")} value={link.url.clone()} /> },
        paragraph("caution", &sharing::left_out(link.left_out).unwrap_or_default()),
        pictured_names(view, message),
        group("buttons", buttons),
        open.qr.as_ref().map(|short| qr_code(short, link)).unwrap_or_default(),
        if message.voter.is_some() { my_name(view) } else { Html::default() },
        paragraph("small", &sharing::advice(message)),
    ]
}

/// Pictures stay on this device, so a name that is only a picture does not travel. A tap on one opens it for typing.
fn pictured_names(view: &View, message: &Message) -> Html {
    let mut names = Vec::new();
    for sent in &message.lists {
        for row in sent.answer.rows.iter().filter(|row| row.place.entry().name().is_empty()) {
            let Some(src) = clipping(&sent.list, row, Clipping::Name) else { continue };
            let (list, place, send) = (sent.list.id, row.id(), view.send.clone());
            let onclick = move |_| {
                send.emit(Action::OpenList(list));
                send.emit(RouteChange::OpenForm(Some(place)).into());
            };
            let content = together(vec![image("", src, String::new()), span("", &place::title(row)), icon("#pencil")]);
            names.push(Button::styled("pictured-name").with_handler(content, onclick.into()));
        }
    }
    if names.is_empty() {
        return Html::default();
    }
    group(
        "pictured-names",
        vec![paragraph("caution", &say!("names-stay", count = names.len())), group("buttons", names)],
    )
}

pub fn my_name(view: &View) -> Html {
    TextField { label: &say!("your-name"), value: view.state.my_name(), ..TextField::default() }
        .draw(view.send, Rc::new(Action::SetName))
}

/// `short` is the link in the code, which may hold less than the `full` one.
fn qr_code(short: &Link, full: &Link) -> Html {
    let Ok(code) = QrCode::encode_binary(short.url.as_bytes(), QrCodeEcc::Low) else {
        return paragraph("qr caution", &say!("qr-too-long"));
    };
    let mut path = String::new();
    for y in 0..code.size() {
        path += &format!("M0 {y}.5");
        path.extend((0..code.size()).map(|x| if code.get_module(x, y) { "h1" } else { "m1 0" }));
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    let note =
        (short.left_out != full.left_out).then(|| sharing::left_out(short.left_out)).flatten().unwrap_or_default();
    html! { <><svg class="qr" role="img" aria-label={say!("qr-picture")} viewBox={view_box}><path d={path} /></svg>{ paragraph("caution", &note) }</> }
}
