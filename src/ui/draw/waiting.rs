//! What the page says while its second download is on the way.

use yew::prelude::*;

use super::View;

/// Nothing, unless the download has failed or the user is waiting for it.
pub fn status(view: &View) -> Html {
    let words = match (view.state.has_download_failed, view.state.tasks.is_empty()) {
        (true, _) => {
            "Part of Forkcast has not arrived, so pasting and sharing must wait. It keeps trying. If your signal is good, reload."
        }
        (false, false) => "One moment: still loading. If this goes on, check your signal and reload.",
        (false, true) => return Html::default(),
    };
    html! { <p id="waiting" role="status">{ words }</p> }
}
