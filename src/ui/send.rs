//! The Send panel: the link, and its QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::header::my_name;
use super::widgets::{Button, View, group, icon, paragraph};
use crate::app::Action;
use crate::app::panels::PanelChange;
use crate::wording::sharing;

/// The light margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn panel(view: &View) -> Html {
    let Some(open) = &view.state.sharing else { return Html::default() };
    let message = &open.message;
    let qr = Button { is_expanded: Some(open.shows_qr), ..Button::default() };
    let has_hearts = view.state.me().is_some_and(|me| !me.hearts.is_empty());
    html! {
        <section class="card send" aria-label="Send">
            { paragraph(if message.left_out > 0 { "caution" } else { "small" }, &sharing::advice(message)) }
            { Button::icon("Close".to_owned()).draw(view.send, icon("#close"), PanelChange::CloseSharing.into()) }
            if has_hearts { { my_name(view) } }
            if !view.state.device.has_share_sheet {
                <input id="share-link" data-testid="share-link" type="text" readonly=true aria-label="Link" value={message.url.clone()} />
            }
            { group("buttons", vec![view.button("strong", "Copy", Action::Copy), qr.draw(view.send, "QR code".into(), PanelChange::Qr.into())]) }
            if open.shows_qr { { qr_code(&message.url) } }
        </section>
    }
}

fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else { return Html::default() };
    let mut path = String::new();
    for y in 0..code.size() {
        path += &format!("M0 {y}.5");
        path.extend((0..code.size()).map(|x| if code.get_module(x, y) { "h1" } else { "m1 0" }));
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! { <svg class="qr" role="img" aria-label="QR code of the link" viewBox={view_box}><path d={path} /></svg> }
}
