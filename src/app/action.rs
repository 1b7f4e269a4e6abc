//! Everything that can happen to the app.

use std::rc::Rc;

use super::address_bar::Arrival;
use super::notice::Notice;
use super::panels::PanelChange;
use super::pasting::PasteTarget;
use super::reading::{Failure, Input, JobId};
use super::route::{RouteChange, Screen};
use super::sharing::Scope;
use super::typing::Slot;
use crate::formats::directions::MapsApp;
use crate::formats::saved::{SaveOutcome, Saved};
use crate::list::ListId;
use crate::list::entry::Field;
use crate::list::example::Example;
use crate::list::filters::{Filter, KindRule};
use crate::list::hours::Status;
use crate::list::kinds::Occasion;
use crate::list::place::PlaceId;
use crate::list::rating::Site;
use crate::list::settings::Dial;
use crate::list::time::Moment;
use crate::read::Outcome;
use crate::read::pictured::Progress;
use crate::scoring::models::Model;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page has started, or its address has changed.
    Arrive {
        fragment: String,
        arrival: Arrival,
    },
    Show(Screen),
    Route(RouteChange),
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
    /// The caret has left a field, which ends a step of typing.
    LeftField,
    /// The name that goes with this device's votes.
    SetName(String),
    Undo,
    Redo,
    /// What the quick box held when the app started.
    QuickRestored(String),
    QuickTyped(String),
    /// The keyboard has begun, or finished, composing a word in the quick box.
    Composing(bool),
    /// Read what is in the quick box.
    Submit,
    ClearLeftovers,
    Paste {
        input: Input,
        into: PasteTarget,
    },
    /// A batch of files.
    Read(Vec<Input>),
    Progress {
        job: JobId,
        progress: Progress,
    },
    WasRead {
        job: JobId,
        outcome: Result<Rc<Outcome>, Failure>,
    },
    /// Answers the reader's question.
    Choose(usize),
    CancelReading,
    /// Moves the places that were just read: from the new list that they started to the one that was open, or from the
    /// open list to a new one.
    MoveReading,
    Send(Scope),
    /// The share sheet has handed the message to another app, or the user has copied the link by hand.
    WasShared,
    Copy,
    Export,
    /// Go was tapped for this place.
    Went(ListId, PlaceId),
    UseMaps(MapsApp),
    Panel(PanelChange),
    Tell(Option<Notice>),
    Saved(ListId, SaveOutcome),
    /// By another tab.
    SavedElsewhere(Saved),
    /// Brings the answer up to the clock, and tries any failed save again.
    Refresh,
}

/// A change to the open list.
#[derive(Clone, Debug)]
pub enum Edit {
    Delete(PlaceId),
    /// Makes each of these records a row of its own.
    Split(Vec<PlaceId>),
    Status(PlaceId, Status),
    RatingSite(PlaceId, Site),
    Heart(PlaceId),
    RuleOut(PlaceId),
    BringBack(PlaceId),
    Lock(Option<PlaceId>),
    Town(String),
    Meal(Option<Moment>),
    Site(Site),
    CountClosed(bool),
    HighestPrice(String),
    /// The longest drive, in minutes.
    Furthest(u32),
    LongestDetour(u32),
    Occasion(Occasion),
    /// The rule for the family with this key.
    Kind(String, KindRule),
    /// The car is still where the cards were seen.
    NotMoved,
    /// Switches off this filter, or all of them.
    ClearFilter(Option<Filter>),
    Dial(Dial, String),
    ResetDials(Model),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<RouteChange> for Action {
    fn from(change: RouteChange) -> Self {
        Self::Route(change)
    }
}

impl From<PanelChange> for Action {
    fn from(change: PanelChange) -> Self {
        Self::Panel(change)
    }
}
