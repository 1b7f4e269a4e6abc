//! Everything that can happen to the app.

use super::HistoryEntry;
use super::models_panel::ModelsChange;
use super::notice::Notice;
use super::panels::{PanelChange, Screen};
use super::reading::Input;
use super::typing::Slot;
use crate::formats::saved::Saved;
use crate::list::ListId;
use crate::list::entry::Field;
use crate::list::example::Example;
use crate::list::hours::Status;
use crate::list::place::PlaceId;
use crate::list::rating::Site;
use crate::list::settings::Dial;
use crate::read::Outcome;
use crate::scoring::models::Model;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page has started, or its address has changed. `entry` is there on Back and Reload, and not for a tapped link.
    Arrive {
        fragment: String,
        entry: Option<HistoryEntry>,
        lately_shown: Option<ListId>,
    },
    Show(Screen),
    OpenList(ListId),
    NewList,
    CopyList,
    Example(Example),
    DeleteList(ListId),
    Rename(ListId, String),
    Edit(Edit),
    Type {
        slot: Slot,
        field: Field,
        text: String,
    },
    Undo,
    Redo,
    QuickTyped(String),
    /// Read what is in the quick box.
    Submit,
    /// A paste or a batch of files, and the index of the row that it was pasted into.
    Read {
        inputs: Vec<Input>,
        into: Option<usize>,
    },
    /// `None` if a worker could not be fetched or run.
    WasRead {
        job: u32,
        outcome: Option<Outcome>,
    },
    /// Answers the reader's question.
    Choose(usize),
    CancelReading,
    Send(Vec<ListId>),
    Copy,
    Export,
    SwitchMaps,
    Panel(PanelChange),
    Models(ModelsChange),
    Tell(Option<Notice>),
    Saved(Saved),
    /// By another tab.
    SavedElsewhere(Saved),
    SaveFailed(ListId),
    RetrySaving,
    /// The page is going out of sight.
    Leave,
}

/// A change to the open list.
#[derive(Clone, Debug)]
pub enum Edit {
    Delete(PlaceId),
    RuleOut(PlaceId, bool),
    Heart(PlaceId),
    Status(PlaceId, Status),
    RatingSite(PlaceId, Site),
    Town(String),
    Site(Site),
    CountClosed(bool),
    Dial(Dial, String),
    ResetDials(Model),
    MyName(String),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<PanelChange> for Action {
    fn from(change: PanelChange) -> Self {
        Self::Panel(change)
    }
}
