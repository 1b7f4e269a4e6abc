//! What the app does, as `update(state, action) -> effects`. It has no DOM, clock or timer.

mod action;
mod editing;
mod effect;
mod joining;
pub mod library;
pub mod models_panel;
mod navigation;
pub mod notice;
pub mod panels;
pub mod quick_box;
pub mod reading;
pub mod sharing;
mod state;
pub mod typing;
pub mod undo;

pub use action::{Action, Edit};
pub use effect::{Address, Effect, HistoryEntry};
pub use state::{Device, State};

use std::rc::Rc;

use crate::scoring::answer::Answer;

pub fn update(state: &mut State, action: Action) -> Vec<Effect> {
    let (list, typing_in) = (state.list.clone(), state.typing_in);
    // A failed save is tried again with whatever the user does next, which may well have made room.
    let retries = !matches!(action, Action::Saved(_) | Action::SaveFailed(_) | Action::QuickTyped(_));
    // A look at the maps app, or anything else that the user has not asked of this one, is no end to the typing.
    if matches!(
        action,
        Action::Edit(_) | Action::Send(_) | Action::Show(_) | Action::Undo | Action::Redo | Action::Export
    ) {
        state.typing_in = None;
    }
    match action {
        Action::Arrive { fragment, entry, lately_shown } => state.arrive(&fragment, entry, lately_shown),
        Action::Show(screen) => state.show(screen),
        Action::OpenList(id) => state.open_saved(id),
        Action::NewList => state.new_list(),
        Action::CopyList => state.copy_list(),
        Action::Example(example) => state.open_example(example),
        Action::DeleteList(id) => state.delete_list(id),
        Action::Rename(id, title) => state.rename(id, title),
        Action::Edit(edit) => state.edit(edit),
        Action::Type { slot, field, text } => state.type_in(slot, field, text),
        Action::Undo => state.undo(),
        Action::Redo => state.redo(),
        Action::QuickTyped(text) => state.quick.text = text,
        Action::Submit => state.submit(),
        Action::Read { inputs, into } => {
            let into = into.and_then(|row| state.answer.rows.get(row)).map(|row| row.place.id);
            state.read(inputs, into);
        }
        Action::WasRead { job, outcome } => state.was_read(job, outcome),
        Action::Choose(option) => state.choose(option),
        Action::CancelReading => state.cancel_reading(),
        Action::Send(lists) => state.send(lists),
        Action::Copy => state.copy_message(),
        Action::Export => state.export(),
        Action::SwitchMaps => state.switch_maps(),
        Action::Panel(change) => state.change_panel(change),
        Action::Models(change) => state.change_models(change),
        Action::Tell(notice) => state.notice = notice,
        Action::Saved(saved) => state.was_saved(saved, false),
        Action::SavedElsewhere(saved) => state.was_saved(saved, true),
        Action::SaveFailed(id) => state.save_failed(id),
        Action::RetrySaving => {}
        Action::Leave => state.effects.push(Effect::MarkShown(state.list.id)),
    }
    if !Rc::ptr_eq(&list, &state.list) || typing_in != state.typing_in {
        state.answer = Rc::new(Answer::new(&state.list, state.typing_in, Some(&state.answer)));
        state.refresh_sharing();
    }
    let saves = state.library.take_saves(retries);
    let mut effects = std::mem::take(&mut state.effects);
    effects.extend(saves);
    effects
}
