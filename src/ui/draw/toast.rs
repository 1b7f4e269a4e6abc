//! The live region that shows the notice.

use yew::prelude::*;

use super::View;
use super::parts::icon;
use crate::ui::message::Message;

pub fn section(view: &View) -> Html {
    let notice = &view.state.notice;
    let undo = notice.undo.clone().map(|undo| html! { <button id="undo" onclick={view.on(undo)}>{ "Undo" }</button> });
    let dismiss = (!notice.tone.is_empty())
        .then(|| html! { <button id="dismiss" aria-label="Dismiss" onclick={view.on(Message::Dismiss)}>{ icon("#close") }</button> });
    // Yew pairs children from the end, so their number is fixed. Otherwise the live region would be made anew.
    html! {
        <div id="toast" class={notice.tone}>
            <p role="status" data-testid="notice">{ &notice.text }</p>
            { undo.unwrap_or_default() }
            { dismiss.unwrap_or_default() }
        </div>
    }
}
