//! Reading text and files into the list.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::quick_box;
use crate::browser::{dom, files};
use crate::import::{Summary, import};
use crate::limits::{Limit, MAX_INPUT_BYTES};
use crate::read::{self, Input, Json, Problem, Reading};
use crate::ui::after_draw::{AfterDraw, keep_still};
use crate::ui::message::Task;
use crate::ui::notice::Notice;
use crate::ui::state::State;
use crate::ui::wording;

/// How the input came, which decides whether the page turns to the verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// The user is likely to type another line.
    Typed,
    Pasted,
    /// From a file, or from before the reader arrived. The user may have begun to type since.
    Delayed,
}

pub fn parse_json(text: &str) -> Option<Json> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}

pub fn pasted(state: &mut State, text: &str) {
    quick_box::put_back(&take_text(state, text, Origin::Pasted));
}

pub fn submitted(state: &mut State, text: &str) {
    let origin = if text.trim().contains('\n') { Origin::Pasted } else { Origin::Typed };
    quick_box::put_back(&take_text(state, text, origin));
}

/// Reads each as if it had just been entered. Good news of one does not hide why another was not read.
pub fn early_entries(state: &mut State) {
    let (mut all_unread, mut complaint) = (Vec::new(), None);
    while let Some(text) = quick_box::take_early_entry() {
        let unread = take_text(state, &text, Origin::Delayed);
        if !unread.is_empty() {
            all_unread.push(unread);
            complaint = Some(state.notice.text.clone());
        }
    }
    all_unread.iter().rev().for_each(|unread| quick_box::put_back(unread));
    if let Some(complaint) = complaint {
        state.notice = Notice::problem(complaint);
    }
}

pub fn start_file(state: &State, file: &File) -> Result<(), Limit> {
    if file.size() > MAX_INPUT_BYTES as f64 {
        return Err(Limit::InputSize);
    }
    let (file, send) = (file.clone(), state.send.clone());
    spawn_local(async move { send.emit(Task::Imported(files::read(&file).await).into()) });
    Ok(())
}

pub fn finish_file(state: &mut State, bytes: Option<Vec<u8>>) {
    take_in(
        state,
        bytes.ok_or(Problem::NotText).and_then(|bytes| read::read_bytes(&bytes, parse_json)),
        Origin::Delayed,
    );
}

/// Returns what was not read.
fn take_text(state: &mut State, text: &str, origin: Origin) -> String {
    take_in(state, read::read(text, parse_json), origin).unwrap_or_else(|| text.to_owned())
}

/// Returns the lines that were skipped, or `None` if nothing at all was taken.
fn take_in(state: &mut State, outcome: Result<Input, Problem>, origin: Origin) -> Option<String> {
    let taken = outcome.and_then(|input| match input {
        Input::Places(reading) => Ok(add(state, reading, origin)?),
        Input::List(list) => {
            let notice = Notice::undoable(wording::opened(&list));
            state.open(list, notice);
            Ok(Some(String::new()))
        }
    });
    taken.inspect_err(|problem| state.notice = Notice::problem(problem.to_string())).ok()?
}

fn add(state: &mut State, reading: Reading, origin: Origin) -> Result<Option<String>, Limit> {
    keep_still();
    let remarks = wording::remarks(&reading);
    let Reading { found, skipped } = reading;
    let summary = state.session.edit(|editor| import(editor, found))?;
    let Summary { added, repeats, unranked, guessed, mixes_sites, .. } = summary;
    let text = wording::imported(&summary, &remarks);
    state.notice = match (added, repeats) {
        (0, 0) => Notice::problem(text),
        (0, _) => Notice::plain(text),
        _ => Notice::undoable(text),
    };
    let needs_user = unranked + guessed > 0 || !skipped.is_empty();
    if !needs_user && remarks.is_empty() && !mixes_sites {
        state.notice.hide_soon(&state.send);
    }
    state.hurry_to_verdict();
    if origin != Origin::Typed && added > 0 {
        state.page_all_rows();
        // Rows that need the user come before the verdict.
        if !needs_user && (origin == Origin::Pasted || dom::focused_field().is_none()) {
            AfterDraw::ShowVerdict.schedule();
        }
    }
    let lines: Vec<&str> = skipped.iter().map(|skipped| &*skipped.text).collect();
    Ok((added + repeats > 0).then(|| lines.join("\n")))
}
