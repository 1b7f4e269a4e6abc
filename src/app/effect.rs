//! What the app asks the browser to do.

use std::rc::Rc;

use super::address_bar::{Address, HistoryEntry};
use super::clippings::ClippingKey;
use super::reading::{Input, JobId};
use super::sharing::Message;
use crate::formats::directions::MapsApp;
use crate::formats::saved::Saved;
use crate::list::ListId;
use crate::list::time::Moment;
use crate::read::pictured::Clippings;

#[derive(Clone, Debug)]
pub enum Effect {
    /// Something that the user can see may have changed.
    Draw,
    /// As `Draw`, in a task of its own, after an action that may itself have been slow.
    DrawSoon,
    /// Answered by `Action::Saved`. `base` is the stored fragment as this tab last saw it.
    Save {
        saved: Saved,
        base: Rc<str>,
    },
    /// Asks the browser not to clear the app's storage when space runs short.
    PersistStorage,
    Address {
        how: Address,
        entry: HistoryEntry,
        fragment: Rc<str>,
    },
    GoBack,
    /// Answered by `Action::WasRead`.
    Read {
        job: JobId,
        input: Input,
        choices: Vec<usize>,
    },
    /// Ends any worker that is busy or still downloading, so that the next reading starts afresh.
    StopWorkers,
    /// The file or text with this handle is no longer needed.
    Release(u32),
    StoreClippings(ClippingKey, Clippings),
    CopyClippings {
        from: ListId,
        to: ListId,
    },
    /// Takes them off the device, and keeps them in this tab's memory.
    SetClippingsAside(Vec<ClippingKey>),
    RestoreClippings(Vec<ClippingKey>),
    SetQuickBox(String),
    /// Puts pasted text at the caret, as the browser would have.
    InsertText(String),
    /// Moves the caret from the stars to the reviews of its row.
    FocusReviews,
    /// Once the page is redrawn.
    Reveal(Reveal),
    /// Answered by `Action::WasShared`, unless the user cancels.
    ShareSheet(Rc<Message>),
    Copy(Rc<Message>),
    /// Has the file worker write this list as CSV, and saves that. The CSV library would add 20 KB to the page.
    Export {
        title: String,
        fragment: String,
        now: Moment,
    },
    RememberMaps(MapsApp),
    RememberName(String),
}

/// What to bring into view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Top,
    Why,
    Filter,
    PassedOver,
    /// The card or row that is open.
    Place,
    /// The open row's field for its name, which gets the caret.
    NameField,
    QrCode,
    /// The field for a list's title, which also gets the caret.
    TitleField,
}
