//! Pastes, typed lines and files on their way through the workers.

use std::rc::Rc;

use crate::list::place::PlaceId;
use crate::list::time::Moment;
use crate::list::{List, ListId};
use crate::read::pictured::Progress;
use crate::read::{Found, Outcome, Question, Reading};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// A file, or a paste too long for the quick box. It stays with the browser, which knows it by `handle`.
    Held {
        handle: u32,
        name: String,
    },
    /// A picture or a recording, held likewise, and when its file was last modified.
    Picture {
        handle: u32,
        name: String,
        taken: Moment,
    },
}

impl Input {
    /// The file's name. It is empty for a paste.
    pub fn name(&self) -> &str {
        match self {
            Self::Text(_) => "",
            Self::Held { name, .. } | Self::Picture { name, .. } => name,
        }
    }
}

/// Why an input never reached the reader, or never came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The browser would not hand over the file's bytes.
    Unreadable,
    /// The worker could not be fetched.
    NoReader,
    Crashed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub(super) u32);

/// Inputs that came together. They are read in turn, and join their list together.
///
/// A job is cancelled by Cancel, by deleting its list, or by changing its text in the quick box.
#[derive(Clone, Debug)]
pub struct Job {
    pub(super) id: JobId,
    pub inputs: Vec<Input>,
    /// One for each input that has been read.
    pub outcomes: Vec<Result<Rc<Outcome>, Failure>>,
    /// Of the recording that is being read.
    pub progress: Option<Progress>,
    pub question: Option<Question>,
    pub(super) choices: Vec<usize>,
    /// The list that was open when they came.
    pub(super) list: ListId,
    /// They join that list, whichever meal it seems to be for.
    pub(super) is_list_chosen: bool,
    /// The row that they were pasted into.
    pub(super) into: Option<PlaceId>,
}

impl Job {
    pub(super) fn readings(&self) -> impl Iterator<Item = (&Input, &Reading)> {
        self.inputs.iter().zip(&self.outcomes).filter_map(|(input, outcome)| match outcome.as_deref() {
            Ok(Outcome::Places(reading)) => Some((input, reading)),
            _ => None,
        })
    }

    pub(super) fn found(&self) -> impl Iterator<Item = &Found> {
        self.readings().flat_map(|(_, reading)| &reading.found)
    }
}

/// A job whose places have joined a list, with what it takes to move them to another.
pub(super) struct FinishedJob {
    pub job: Job,
    /// The list that they joined, without them and with them.
    pub before: Rc<List>,
    pub after: Rc<List>,
}
