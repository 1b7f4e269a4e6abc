//! Everything that can happen on the page.

use std::rc::Rc;

use super::panels::PanelChange;
use crate::editor::Edit;
use crate::list::Example;
use crate::models::Model;
use crate::read::{Input, Problem};

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    ResetDials(Model),
    Example(Example),
    Clear,
    Undo,
    /// The reader's result, and the line itself if it was typed, in which case the user is likely to type another.
    Read(Rc<Result<Input, Problem>>, Option<String>),
    Export,
    Share,
    Copy,
    Copied(bool),
    ShareSheet,
    Recent(RecentAction),
    Panel(PanelChange),
    Dismiss,
    /// The address was changed from outside: by hand, by a link, or by Back or Forward.
    Navigated,
    /// Nothing has changed here, but something may be out of date.
    Redraw,
    PageHidden,
}

/// Each names a saved list by its key.
#[derive(Clone)]
pub enum RecentAction {
    Open(String),
    Rename(String, String),
    Delete(String),
    Restore,
}
