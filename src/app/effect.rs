//! What the app asks the browser to do.

use std::rc::Rc;

use super::panels::Screen;
use super::reading::Input;
use super::sharing::Message;
use crate::formats::directions::MapsApp;
use crate::formats::saved::{Saved, id_text, parse_id};
use crate::list::ListId;

#[derive(Clone, Debug)]
pub enum Effect {
    /// Answered by `Action::Saved` or `Action::SaveFailed`.
    Save {
        saved: Saved,
        base: Rc<str>,
    },
    MarkShown(ListId),
    Address {
        how: Address,
        entry: HistoryEntry,
        fragment: Rc<str>,
    },
    /// Answered by `Action::WasRead`.
    Read {
        job: u32,
        input: Input,
        choices: Vec<usize>,
    },
    /// The file or text with this handle is no longer needed.
    Release(u32),
    SetQuickBox(String),
    /// Move the caret from the stars to the reviews of its row.
    FocusReviews,
    ScrollToTop,
    ShareSheet(Rc<Message>),
    Copy(Rc<Message>),
    Download {
        title: String,
        csv: Vec<u8>,
    },
    RememberMaps(MapsApp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Push,
    Replace,
    /// May wait for a pause in the typing.
    ReplaceSoon,
}

/// What a history entry stands for. Its list is shown as it is now, not as the entry's address has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub list: ListId,
    pub screen: Screen,
    /// The address holds edits that storage refused.
    pub is_unsaved: bool,
}

impl HistoryEntry {
    pub fn to_text(self) -> String {
        format!("{} {} {}", id_text(self.list), self.screen as usize, self.is_unsaved)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let list = parse_id(words.next()?)?;
        let screen = *Screen::ALL.get(words.next()?.parse::<usize>().ok()?)?;
        Some(Self { list, screen, is_unsaved: words.next()? == "true" })
    }
}
