//! Opening, renaming and deleting the lists saved on this device.

use crate::editor::Edit;
use crate::limits::{Limit, check_length};
use crate::link;
use crate::list::List;
use crate::ui::after_draw::AfterDraw;
use crate::ui::message::RecentAction;
use crate::ui::notice::Notice;
use crate::ui::state::State;

pub fn act(state: &mut State, action: RecentAction) -> Result<(), Limit> {
    match action {
        RecentAction::Open(key) => match state.session.saved.load(&key).map(|saved| link::decode(&saved.fragment)) {
            Some(Ok(list)) => state.open(list, Notice::default()),
            Some(Err(error)) => state.notice = Notice::problem(error.to_string()),
            None => {}
        },
        RecentAction::Rename(key, title) => {
            check_length(&title)?;
            state.panels.renaming = None;
            AfterDraw::Focus("#recent").schedule();
            if state.session.saved.is_current(&key) {
                state.edit(Edit::Title(title))?;
            } else if !state.session.saved.rename(&key, title) {
                state.notice = Notice::problem("That list could not be renamed.".to_owned());
            }
        }
        RecentAction::Delete(key) => {
            if state.session.saved.is_current(&key) {
                state.open(List::default(), Notice::default());
            }
            state.recents.deleted = state.session.saved.delete(&key);
            state.notice = Notice::with_undo("Deleted the saved list.".to_owned(), RecentAction::Restore.into());
            AfterDraw::Focus("#undo").schedule();
        }
        RecentAction::Restore => {
            let is_restored = state.recents.deleted.take().is_some_and(|saved| state.session.saved.write(&saved));
            let words = if is_restored { "Undone." } else { "The list could not be saved again." };
            state.notice = Notice::plain(words.to_owned());
        }
    }
    Ok(())
}
