//! Everything that can happen on the page.

use web_sys::File;

use super::panels::PanelChange;
use crate::editor::Edit;
use crate::list::Example;
use crate::models::Model;

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    ResetDials(Model),
    Example(Example),
    Clear,
    Undo,
    Task(Task),
    Panel(PanelChange),
    Dismiss,
    /// The address was changed from outside: by hand, by a link, or by Back or Forward.
    Navigated,
    DownloadFailed,
    /// Nothing has changed here, but something may be out of date.
    Redraw,
    PageHidden,
}

/// Something whose code is in the second download.
#[derive(Clone, PartialEq)]
pub enum Task {
    /// Pasted or shared text.
    Read(String),
    /// The quick box's text.
    Submit(String),
    ReadEarlyEntries,
    Import(File),
    /// A file's contents, unless it could not be read.
    Imported(Option<Vec<u8>>),
    Export,
    Share,
    Copy,
    Copied(bool),
    ShareSheet,
    Recent(RecentAction),
}

impl Task {
    /// Such a task is dropped if another list is opened while it waits.
    pub fn is_for_open_list(&self) -> bool {
        matches!(self, Self::Export | Self::Share)
    }
}

/// Each names a saved list by its key.
#[derive(Clone, PartialEq)]
pub enum RecentAction {
    Open(String),
    Rename(String, String),
    Delete(String),
    Restore,
}

impl From<Task> for Message {
    fn from(task: Task) -> Self {
        Self::Task(task)
    }
}

impl From<RecentAction> for Message {
    fn from(action: RecentAction) -> Self {
        Task::Recent(action).into()
    }
}
