//! The outcome of what the user last did. `wording` puts it in words.

use std::rc::Rc;

use super::reading::{Failure, Input, Job};
use super::undo::UndoLabel;
use crate::formats::link::{LeftOut, LinkError};
use crate::list::List;
use crate::list::changes::Changes;
use crate::list::import::{ImportOutcome, Imported};
use crate::list::limits::Limit;
use crate::list::meal::ListName;
use crate::list::opening::OnArrival;
use crate::list::place::PlaceId;
use crate::list::votes::PersonId;
use crate::read::pictured::PictureProblem;
use crate::read::{Leftover, Outcome, Problem};
use crate::scoring::answer::Answer;

/// Enough to know a line by.
const LEFTOVER_CHARACTERS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Did(UndoLabel),
    Undid(UndoLabel),
    Read(Rc<Report>),
    Limit(Limit),
    /// True if the browser allowed it.
    Copied(bool),
    /// Directions were asked for to a place with neither a name nor a pin.
    NeedsName,
    /// The worker that writes the CSV could not be fetched.
    NoExport,
    /// Android's share sheet sent neither text nor files.
    EmptyShare,
    /// The clipboard is empty, or the browser would not show it.
    NothingToPaste,
    /// The time that was chosen for the meal is long gone.
    MealHasPassed,
    /// The saved list that was open cannot be read.
    DamagedList,
}

impl Notice {
    pub fn report(&self) -> Option<&Report> {
        if let Self::Read(report) = self { Some(report) } else { None }
    }

    pub fn offers_undo(&self) -> bool {
        matches!(self, Self::Did(_)) || self.report().is_some_and(|report| report.changed() > 0 || report.has_merged())
    }

    pub(super) fn is_about_deleted_list(&self) -> bool {
        matches!(self, Self::Did(UndoLabel::DeletedList(_)))
    }

    /// True for one whole, new list. That speaks for itself, so only a screen reader is told of it.
    pub fn is_obvious(&self) -> bool {
        self.report().is_some_and(|report| {
            let is_alone = report.changed() + report.unchanged + report.leftovers.len() + report.bad_links.len() + report.refused.len() == 0;
            is_alone && matches!(&report.received[..], [Received { changes: None, left_out, .. }] if *left_out == LeftOut::default())
        })
    }
}

/// A list that links have brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Received {
    /// As it is after the merge.
    pub list: Rc<List>,
    pub name: ListName,
    /// This device's id among its people.
    pub me: PersonId,
    /// `None` for a list that is new to this device.
    pub changes: Option<Changes>,
    pub left_out: LeftOut,
    /// The records that were joined to a place on a likely match.
    pub likely: Vec<PlaceId>,
}

impl Received {
    /// True if it changed a list that was here.
    pub(super) fn has_merged(&self) -> bool {
        self.changes.as_ref().is_some_and(|changes| !changes.is_empty()) || !self.likely.is_empty()
    }
}

/// Where the places went, when there was a choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Named(ListName),
    /// A new list, and not this one, which was open.
    NewList(ListName),
    /// The open list, which already had places. The user may have wanted a new one.
    OpenList,
}

/// What came of a paste, a link or a batch of files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Each record that was joined to a place on a likely match, and its name.
    pub likely: Vec<(PlaceId, String)>,
    /// Of all those, how many lack a number, carry a guess, are closed or closing, or have only a picture of their name.
    pub incomplete: usize,
    pub guessed: usize,
    pub closed: usize,
    pub probably_closed: usize,
    pub closing: usize,
    pub unread_names: usize,
    pub bad_star_counts: usize,
    /// With only the start of each one's text.
    pub leftovers: Vec<Leftover>,
    pub unused_columns: Vec<String>,
    pub cautions: Vec<PictureProblem>,
    /// Each file's name, which is empty for a paste, and why none of it was read.
    pub refused: Vec<(String, Problem)>,
    pub failed: Vec<(String, Failure)>,
    /// How many files Cancel left unread.
    pub cancelled: usize,
    pub destination: Option<Destination>,
    pub received: Vec<Received>,
    pub bad_links: Vec<LinkError>,
    has_name_clippings: bool,
}

impl Report {
    /// How many places were added or updated.
    pub(super) fn changed(&self) -> usize {
        self.added + self.updated + self.likely.len()
    }

    pub fn has_merged(&self) -> bool {
        self.received.iter().any(Received::has_merged)
    }

    /// The records that Keep both would split off.
    pub fn likely_records(&self) -> Vec<PlaceId> {
        self.likely
            .iter()
            .map(|(id, _)| *id)
            .chain(self.received.iter().flat_map(|list| list.likely.iter().copied()))
            .collect()
    }

    /// What went wrong in reading a job's inputs. Its places are counted once they have joined a list.
    pub(super) fn of(job: &Job) -> Self {
        let mut report = Self { cancelled: job.inputs.len() - job.outcomes.len(), ..Self::default() };
        for (input, outcome) in job.inputs.iter().zip(&job.outcomes) {
            report.note_outcome(input, outcome.as_deref());
        }
        report
    }

    fn note_outcome(&mut self, input: &Input, outcome: Result<&Outcome, &Failure>) {
        match outcome {
            Ok(Outcome::Places(reading)) => {
                self.bad_star_counts += reading.found.iter().filter(|found| found.mismatch.is_some()).count();
                self.has_name_clippings |= reading.found.iter().any(|found| found.clippings.name.is_some());
                let start =
                    |left: &Leftover| Leftover { text: left.text.chars().take(LEFTOVER_CHARACTERS).collect(), ..*left };
                self.leftovers.extend(reading.leftovers.iter().map(start));
                self.unused_columns.extend_from_slice(&reading.unused_columns);
                for caution in &reading.cautions {
                    if !self.cautions.contains(caution) {
                        self.cautions.push(*caution);
                    }
                }
            }
            Ok(Outcome::Refused(problem)) => self.refused.push((input.name().to_owned(), *problem)),
            Ok(_) => {}
            Err(failure) => self.failed.push((input.name().to_owned(), *failure)),
        }
    }

    /// A list that several links brought is reported once.
    pub(super) fn note_received(&mut self, received: Received) {
        match self.received.iter_mut().find(|earlier| earlier.list.id == received.list.id) {
            Some(earlier) => earlier.likely.extend(received.likely),
            None => self.received.push(received),
        }
    }

    /// A place that several inputs showed counts once. `answer` is for the list that they have joined.
    pub(super) fn count(&mut self, list: &List, answer: &Answer, imported: &Imported) {
        let mut outcomes = vec![None; list.places.len()];
        for &(id, outcome) in imported {
            if let Some(index) = list.index_of(id) {
                outcomes[index] = Some(outcome);
            }
        }
        for (row, prospect) in answer.rows.iter().zip(&answer.prospects) {
            let Some((id, outcome)) = row.ids().find_map(|id| Some((id, outcomes[list.index_of(id)?]?))) else {
                continue;
            };
            let entry = row.place.entry();
            match outcome {
                ImportOutcome::Added => self.added += 1,
                ImportOutcome::Updated => self.updated += 1,
                ImportOutcome::Unchanged => self.unchanged += 1,
                ImportOutcome::Joined => self.likely.push((id, entry.name().to_owned())),
            }
            match prospect.on_arrival {
                OnArrival::ClosedFrom(closes) if closes > answer.now => self.closing += 1,
                OnArrival::ProbablyClosed(..) => self.probably_closed += 1,
                on_arrival if on_arrival.is_passed_over() => self.closed += 1,
                _ => {}
            }
            self.incomplete += usize::from(row.rating().is_none());
            self.guessed += usize::from(entry.guess.is_some());
            self.unread_names += usize::from(self.has_name_clippings && entry.name().is_empty());
        }
    }
}
