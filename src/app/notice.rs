//! The outcome of what the user last did. `wording` puts it in words.

use std::rc::Rc;

use crate::formats::link::LinkError;
use crate::list::List;
use crate::list::hours::Status;
use crate::list::import::Fate;
use crate::list::limits::Limit;
use crate::list::merge::Changes;
use crate::list::place::PlaceId;
use crate::read::{Leftover, Problem, Reading};

/// Enough to know a line by.
const LEFTOVER_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Did(Deed),
    Undid(Deed),
    Read(Report),
    Received(Vec<Received>),
    BadLink(LinkError),
    Limit(Limit),
    /// Whether the browser allowed it.
    Copied(bool),
    /// Directions were asked for to a place with neither a name nor a pin.
    NeedsName,
}

impl Notice {
    pub fn offers_undo(&self) -> bool {
        match self {
            Self::Did(_) => true,
            Self::Read(report) => report.changed() > 0,
            Self::Received(lists) => {
                lists.iter().any(|list| list.changes.as_ref().is_some_and(|changes| !changes.is_empty()))
            }
            _ => false,
        }
    }

    pub fn offers_redo(&self) -> bool {
        matches!(self, Self::Undid(_))
    }

    /// A whole, new list speaks for itself, so only a screen reader is told of it.
    pub fn is_obvious(&self) -> bool {
        matches!(self, Self::Received(lists) if matches!(lists[..], [Received { changes: None, left_out: 0, .. }]))
    }
}

/// Something that can be undone, with the name of the place or list that it was done to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Edited(String),
    Deleted(String),
    RuledOut(String),
    BroughtBack(String),
    Hearted(String),
    Imported(usize),
    ChangedSettings,
    Merged,
    StartedList,
    CopiedList,
    DeletedList(String),
}

impl Deed {
    /// The others show where they were done.
    pub(super) fn is_announced(&self) -> bool {
        matches!(self, Self::Deleted(_) | Self::RuledOut(_) | Self::BroughtBack(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Received {
    pub list: Rc<List>,
    /// `None` for a list that is new to this device.
    pub changes: Option<Changes>,
    pub left_out: u32,
}

/// What came of a paste or a batch of files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Of those, how many lack a number, carry a guess, or are closed.
    pub incomplete: usize,
    pub guessed: usize,
    pub closed: usize,
    pub bad_star_counts: usize,
    /// With only the start of each one's text.
    pub leftovers: Vec<Leftover>,
    pub unused_columns: Vec<String>,
    /// Each file's name, which is empty for a paste, and why none of it was read.
    pub refused: Vec<(String, Problem)>,
    pub lacks_reader: bool,
    /// The title of the list that they joined, where that is not plain to see.
    pub joined: Option<String>,
}

impl Report {
    /// How many places were added or updated.
    pub(super) fn changed(&self) -> usize {
        self.added + self.updated
    }

    pub(super) fn note(&mut self, reading: &Reading) {
        self.bad_star_counts += reading.found.iter().filter(|found| found.mismatch.is_some()).count();
        self.leftovers.extend(
            reading.leftovers.iter().map(|leftover| Leftover {
                text: leftover.text.chars().take(LEFTOVER_CHARACTERS).collect(),
                ..*leftover
            }),
        );
        self.unused_columns.extend_from_slice(&reading.unused_columns);
    }

    /// A place that several inputs showed counts once.
    pub(super) fn count(&mut self, list: &List, fates: Vec<(PlaceId, Fate)>) {
        let mut by_index = vec![None; list.places.len()];
        for (id, fate) in fates {
            if let Ok(index) = list.index_of(id) {
                by_index[index] = by_index[index].filter(|&first| first != Fate::Unchanged).or(Some(fate));
            }
        }
        for (place, fate) in list.places.iter().zip(by_index).filter_map(|(place, fate)| Some((place, fate?))) {
            *match fate {
                Fate::Added => &mut self.added,
                Fate::Updated => &mut self.updated,
                Fate::Unchanged => &mut self.unchanged,
            } += 1;
            self.incomplete += usize::from(place.values.rating.is_none());
            self.guessed += usize::from(place.entry().guess.is_some());
            self.closed += usize::from(place.entry().hours.status >= Status::Closed);
        }
    }
}
