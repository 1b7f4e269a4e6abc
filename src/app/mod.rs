//! What the app does, as `update(state, clock, action) -> effects`. It has no DOM, clock or timer of its own.

mod action;
mod address_bar;
pub mod clippings;
mod editing;
mod effect;
mod importing;
pub mod library;
mod links;
mod lists;
pub mod models_panel;
mod navigation;
pub mod notice;
pub mod panels;
pub mod pasting;
pub mod quick_box;
pub mod reading;
mod saving;
pub mod sharing;
mod state;
pub mod typing;
pub mod undo;
mod voting;

pub use action::{Action, Edit};
pub use address_bar::{Address, HistoryEntry};
pub use effect::{Effect, Reveal};
pub use state::{Device, State, System};

use crate::list::time::Clock;

pub fn update(state: &mut State, clock: Clock, action: Action) -> Vec<Effect> {
    state.clock = clock;
    // A failed save is tried again with whatever the user does next, which may well have made room.
    let retries_saving = !matches!(action, Action::Saved(..) | Action::QuickTyped(_) | Action::Progress { .. });
    match action {
        Action::Arrive { fragment, entry } => state.arrive(&fragment, entry),
        Action::Show(screen) => state.show(screen),
        Action::OpenList(id) => state.open_saved(id),
        Action::NewList => state.new_list(),
        Action::CopyList => state.copy_list(),
        Action::Example(example) => state.open_example(example),
        Action::DeleteList(id) => state.delete_list(id),
        Action::Rename(id, title) => state.rename(id, title),
        Action::Edit(edit) => state.edit(edit),
        Action::Type { slot, field, text } => state.type_in(slot, field, text),
        Action::SetName(name) => state.set_name(name),
        Action::Undo => state.undo(),
        Action::Redo => state.redo(),
        Action::QuickRestored(text) => drop(state.quick.set_text(text)),
        Action::QuickTyped(text) => state.quick_typed(text),
        Action::Composing(is_composing) => state.quick.set_composing(is_composing),
        Action::Submit => state.submit(),
        Action::Paste { input, into } => state.paste(input, into),
        Action::Read(inputs) => state.read_files(inputs),
        Action::Progress { job, progress } => state.note_progress(job, progress),
        Action::WasRead { job, outcome } => state.was_read(job, outcome),
        Action::Choose(option) => state.choose(option),
        Action::CancelReading => state.cancel_jobs(&|_| true),
        Action::AddToEarlierList => state.add_to_earlier_list(),
        Action::Send(scope) => state.send(scope),
        Action::WasShared => state.note_vote_sent(),
        Action::Copy => state.copy_message(),
        Action::Export => state.export(),
        Action::UseMaps(maps) => state.use_maps(maps),
        Action::Panel(change) => state.change_panel(change),
        Action::Models(change) => state.change_models(change),
        Action::Tell(notice) => state.notice = notice,
        Action::Saved(id, outcome) => state.was_saved(id, outcome),
        Action::SavedElsewhere(saved) => state.hear_of(saved),
        Action::ClippingsListed(keys) => state.delete_unused_clippings(keys),
        Action::Refresh => {}
    }
    state.refresh_answer();
    state.refresh_sharing();
    let mut effects = std::mem::take(&mut state.effects);
    effects.extend(state.quick.take_rewrite().map(Effect::SetQuickBox));
    effects.extend(state.address_effect());
    effects.extend(state.library.take_saves(retries_saving));
    effects.extend(state.history.take_has_forgotten().then_some(Effect::ListClippings));
    effects
}
