//! What each action does. Every file here adds methods to [`State`].

mod editing;
mod importing;
mod links;
mod lists;
mod navigation;
mod reading;
mod sharing;
mod typing;
mod voting;

use super::action::Action;
use super::effect::Effect;
use super::state::State;
use super::undo::Direction;
use crate::list::time::Clock;

pub fn update(state: &mut State, clock: Clock, action: Action) -> Vec<Effect> {
    let last_action = state.store.clock().milliseconds;
    state.store.set_clock(clock);
    // A failed save is tried again with whatever the user does next, which may well have made room.
    let mut retries_saving = true;
    let mut draw = Some(Effect::Draw);
    match action {
        Action::Arrive { fragment, arrival } => state.arrive(&fragment, arrival),
        Action::Show(screen) => state.show(screen),
        Action::Route(change) => state.change_route(change),
        Action::OpenList(id) => state.open_list(id),
        Action::NewList => state.new_list(),
        Action::CopyList => state.copy_list(),
        Action::Example(example) => state.open_example(example),
        Action::DeleteList(id) => state.delete_list(id),
        Action::Rename(id, title) => state.rename(id, &title),
        Action::Edit(edit) => state.edit(edit),
        Action::Type { slot, field, text } => state.type_in(slot, field, &text),
        Action::LeftField => {
            state.store.history.end_typing();
            draw = None;
        }
        Action::SetName(name) => state.set_name(&name),
        Action::Undo => state.retrace(Direction::Undo),
        Action::Redo => state.retrace(Direction::Redo),
        Action::QuickRestored(text) => drop(state.quick.set_text(text)),
        Action::QuickTyped(text) => {
            retries_saving = false;
            // The box is no part of what is drawn, so most keys in it change nothing else.
            if !state.quick_typed(text) {
                draw = None;
            }
        }
        Action::Composing(is_composing) => state.quick.set_composing(is_composing),
        Action::Submit => state.submit(),
        Action::ClearLeftovers => state.quick.clear_leftovers(),
        Action::Paste { input, into } => state.paste(input, into),
        Action::Read(inputs) => state.read_files(inputs),
        Action::Progress { job, progress } => {
            retries_saving = false;
            state.note_progress(job, progress);
        }
        Action::WasRead { job, outcome } => {
            state.was_read(job, outcome);
            draw = Some(Effect::DrawSoon);
        }
        Action::Choose(option) => state.choose(option),
        Action::CancelReading => state.cancel_reading(),
        Action::MoveReading => state.move_reading(),
        Action::Send(scope) => state.send(scope),
        Action::WasShared => state.note_sent(),
        Action::Copy => state.copy_message(),
        Action::Export => state.export(),
        Action::Went(list, place) => {
            state.note_gone_to(list, place);
            // A redraw could change the link's address before the browser follows it.
            draw = None;
        }
        Action::UseMaps(maps) => state.use_maps(maps),
        Action::Panel(change) => state.effects.extend(state.panels.change(change).map(Effect::Reveal)),
        Action::Tell(notice) => state.notice = notice,
        Action::Saved(id, outcome) => {
            retries_saving = false;
            if !state.note_saved(id, outcome) {
                draw = None;
            }
        }
        Action::SavedElsewhere(saved) => state.hear_of(saved),
        Action::Refresh => state.open_next_stop_after_absence(last_action),
    }
    state.let_go_of_deleted_lists();
    state.refresh_sharing();
    state.store.history.close();

    let mut effects = std::mem::take(&mut state.effects);
    effects.extend(state.quick.take_rewrite().map(Effect::SetQuickBox));
    effects.extend(state.address_effect());
    effects.extend(state.store.take_effects(retries_saving));
    effects.extend(draw);
    effects
}
