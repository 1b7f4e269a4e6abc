//! The live region that says what an import, a link or a deletion did.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::message::Message;
use super::parts::{View, icon};
use super::wording::isolated;
use crate::entry::Field;
use crate::import::Summary;
use crate::list::List;
use crate::number::format::counted;
use crate::read::Reading;

const SHOWN_MS: u32 = 8000;
const QUOTED_CHARACTERS: usize = 30;

#[derive(Default)]
pub struct Notice {
    text: String,
    /// The class that styles it.
    tone: &'static str,
    undo: Option<Message>,
    hiding: Option<Timeout>,
}

impl Notice {
    pub fn plain(text: String) -> Self {
        Self { text, tone: "shown", ..Self::default() }
    }

    /// For screen readers only: the page itself shows what happened.
    pub fn quiet(text: String) -> Self {
        Self { text, tone: "", ..Self::default() }
    }

    pub fn problem(text: String) -> Self {
        Self { text, tone: "shown problem", ..Self::default() }
    }

    pub fn hide(&mut self) {
        *self = Self::quiet(std::mem::take(&mut self.text));
    }

    /// For good news, which need not cover the page until it is dismissed.
    pub fn hide_soon(&mut self, send: &Callback<Message>) {
        let send = send.clone();
        self.hiding = Some(Timeout::new(SHOWN_MS, move || send.emit(Message::Dismiss)));
    }

    pub fn undoable(text: String) -> Self {
        Self::with_undo(text, Message::Undo)
    }

    pub fn with_undo(text: String, undo: Message) -> Self {
        Self { undo: Some(undo), ..Self::plain(text) }
    }
}

pub fn opened(list: &List) -> String {
    format!("Opened a list of {}.", counted(list.entries().count(), "place"))
}

fn excerpt(text: &str) -> String {
    let short: String = text.chars().take(QUOTED_CHARACTERS).collect();
    isolated(&[short.replace('\n', " ").as_str(), if short.len() < text.len() { "…" } else { "" }].concat())
}

/// What was left out of a reading, and why.
pub fn remarks(reading: &Reading) -> Vec<String> {
    let mut remarks = Vec::new();
    let mut causes = Vec::new();
    for first in &reading.skipped {
        if !causes.contains(&first.problem) {
            causes.push(first.problem);
            let others = reading.skipped.iter().filter(|skipped| skipped.problem == first.problem).count() - 1;
            let more = if others == 0 { String::new() } else { format!(" and {others} more") };
            remarks.push(format!("Skipped “{}”{more}. {}", excerpt(&first.text), first.problem));
        }
    }
    let mut mismatched = reading.found.iter().filter_map(|found| Some((found.entry.get(Field::Name), found.mismatch?)));
    if let Some((name, mismatch)) = mismatched.next() {
        remarks.push(if name.is_empty() { mismatch.to_string() } else { format!("{}: {mismatch}", excerpt(name)) });
    }
    match mismatched.count() {
        0 => {}
        more => remarks.push(format!("Likewise for {more} more.")),
    }
    remarks
}

pub fn imported(summary: &Summary, remarks: Vec<String>) -> Notice {
    let Summary { added, repeats, unranked, guessed, new_site, mixes_sites } = *summary;
    let places = |count| counted(count, "place");
    let sentences = [
        Some(if added == 0 { "Nothing added.".to_owned() } else { format!("Added {}.", places(added)) }),
        (repeats > 0).then(|| format!("Skipped {} already on the list.", places(repeats))),
        (unranked > 0).then(|| format!("Stars or reviews are missing or wrong for {}.", places(unranked))),
        (guessed > 0).then(|| format!("Check the guess marked on {}.", places(guessed))),
        new_site.map(|site| format!("Read as {} ratings.", site.name())),
        mixes_sites.then(|| "This list mixes sites, whose stars do not compare well.".to_owned()),
    ];
    let text = sentences.into_iter().flatten().chain(remarks).collect::<Vec<_>>().join(" ");
    match (added, repeats) {
        (0, 0) => Notice::problem(text),
        (0, _) => Notice::plain(text),
        _ => Notice::undoable(text),
    }
}

pub fn toast(view: &View, notice: &Notice) -> Html {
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
