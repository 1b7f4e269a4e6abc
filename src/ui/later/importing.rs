//! Reading text and files into the list.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::browser::files;
use crate::entry::Field;
use crate::import::{Summary, import};
use crate::limits::{Limit, MAX_INPUT_BYTES};
use crate::read::{self, Found, Input, Json, Problem, Reading};
use crate::ui::after_draw::{AfterDraw, keep_still};
use crate::ui::message::Task;
use crate::ui::notice::Notice;
use crate::ui::state::State;
use crate::ui::{quick_box, wording};

fn parse_json(text: &str) -> Option<Json> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}

/// Whether pasted text is only part of what is being typed, as the numbers after a name are.
pub fn is_piece(text: &str, is_mid_line: bool) -> bool {
    let has = |found: &Found, field| !found.entry.get(field).is_empty();
    let is_rated =
        |found: &Found| has(found, Field::Stars) && has(found, Field::Reviews) && found.entry.guess.is_none();
    let is_one_line = !text.trim().contains('\n');
    match read::read(text, parse_json) {
        Ok(Input::Places(Reading { found, .. })) => match &found[..] {
            [one] if is_mid_line && !has(one, Field::Name) => true,
            found => is_one_line && !found.iter().any(|found| is_rated(found) || text.contains("://")),
        },
        Ok(Input::List(_)) | Err(Problem::Limit(_) | Problem::Link(_)) => false,
        Err(_) => is_one_line,
    }
}

pub fn pasted(state: &mut State, text: &str) {
    let unread = take_in(state, read::read(text, parse_json), false);
    quick_box::append(unread.as_deref().unwrap_or(text));
}

pub fn submitted(state: &mut State) {
    let Some(text) = quick_box::take_entered() else { return };
    let unread = take_in(state, read::read(&text, parse_json), !text.trim().contains('\n'));
    quick_box::replace_start(&text, unread.as_deref().unwrap_or(&text));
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
    take_in(state, bytes.ok_or(Problem::NotText).and_then(|bytes| read::read_bytes(&bytes, parse_json)), false);
}

/// Returns the lines that were skipped, or `None` if nothing at all was taken.
/// After a line that `is_typed` the page stays where it is, because the user is likely to type another.
fn take_in(state: &mut State, outcome: Result<Input, Problem>, is_typed: bool) -> Option<String> {
    let taken = outcome.and_then(|input| match input {
        Input::Places(reading) => Ok(add(state, reading, is_typed)?),
        Input::List(list) => {
            let notice = Notice::undoable(wording::opened(&list));
            state.open(list, notice);
            Ok(Some(String::new()))
        }
    });
    taken.inspect_err(|problem| state.notice = Notice::problem(problem.to_string())).ok()?
}

fn add(state: &mut State, reading: Reading, is_typed: bool) -> Result<Option<String>, Limit> {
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
    if !is_typed && added > 0 {
        state.page_all_rows();
        // Rows that need the user come before the verdict.
        if !needs_user {
            AfterDraw::ShowVerdict.schedule();
        }
    }
    let lines: Vec<&str> = skipped.iter().map(|skipped| &*skipped.text).collect();
    Ok((added + repeats > 0).then(|| lines.join("\n")))
}
