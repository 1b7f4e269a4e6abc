//! What has been read goes into the list that it was meant for, whichever is open by then, or into a new one.

use std::rc::Rc;

use crate::app::clippings::ClippingKey;
use crate::app::effect::{Effect, Reveal};
use crate::app::notice::{Destination, Notice, Report};
use crate::app::quick_box::MAX_KEPT_BYTES;
use crate::app::reading::{FinishedJob, Job};
use crate::app::route::{Form, Screen};
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::{Change, UndoLabel};
use crate::list::entry::Field;
use crate::list::example::Example;
use crate::list::import::ImportOutcome;
use crate::list::limits::Limit;
use crate::list::meal::Meal;
use crate::list::occasion::{self, Served};
use crate::list::{List, ListId};
use crate::read::pictured::Clippings;

/// One ice cream shop is a thought for dessert. This many are another search.
const FEWEST_FOR_ANOTHER_OCCASION: usize = 3;

impl State {
    pub(super) fn finish_job(&mut self, mut job: Job) {
        let mut report = Report::of(&job);
        let links: Vec<String> = job.readings().flat_map(|(_, reading)| reading.links.clone()).collect();
        self.open_links(&links, true, &mut report);
        if !report.received.is_empty() {
            // Places that come with a link are for the link's list.
            job = Job { list: self.route.list, is_list_chosen: true, into: None, ..job };
        }
        let mut is_added = true;
        if job.found().next().is_some() {
            let target = if self.is_for_another_meal(&job) { self.store.add_empty_draft() } else { job.list };
            if let Err(limit) = self.add_found(&job, target, &mut report) {
                report.refused.push((String::new(), limit.into()));
                is_added = false;
            }
        }
        // A refused link or list stays in the box, to be tried again.
        self.update_quick_box(&job, is_added && report.bad_links.is_empty());
        self.notice = Some(Notice::Read(Rc::new(report)));
    }

    fn is_for_another_meal(&self, job: &Job) -> bool {
        let Some((list, answer)) = self.store.list(job.list).zip(self.store.answer(job.list)) else { return true };
        if Example::is_invented(list) {
            return true;
        }
        if job.is_list_chosen || !list.has_places() {
            return false;
        }
        let is_breakfast = Meal::at(list.settings.meal.unwrap_or(self.now())) == Meal::Breakfast;
        let served: Vec<Served> = job.found().map(|found| Served::by(found.entry.get(Field::Kind))).collect();
        // Unknown kinds count as a meal, but are no evidence of another search.
        let is_another_search = served.len() >= FEWEST_FOR_ANOTHER_OCCASION
            && occasion::commonest(&served, is_breakfast) != answer.occasion
            && served.iter().any(|served| served.includes(answer.occasion, is_breakfast) == Some(false));
        is_another_search || !self.store.is_current(job.list)
    }

    /// Adds a job's places to `target`, and shows that if the list that they were meant for is open.
    fn add_found(&mut self, job: &Job, target: ListId, report: &mut Report) -> Result<(), Limit> {
        let Some(before) = self.store.list(target).cloned() else { return Ok(()) };
        let mut list = List::clone(&before);
        let imported = job.import_into(&mut list, self.now(), self.nonce);
        let changed = imported.iter().filter(|(_, outcome)| *outcome != ImportOutcome::Unchanged).count();
        let label = if report.has_merged() { UndoLabel::Merged(changed) } else { UndoLabel::Imported(changed) };
        let after = Rc::new(list);
        self.store.write(target, Change::Edit(after.clone()), Cause::Reading(label.clone(), job.list))?;

        if let Some(answer) = self.store.answer(target) {
            report.count(&after, answer, &imported);
        }
        for (found, &(place, _)) in job.found().zip(&imported) {
            if found.clippings != Clippings::default() {
                self.effects.push(Effect::StoreClippings(ClippingKey { list: target, place }, found.clippings.clone()));
            }
        }

        let is_unseen = std::mem::take(&mut self.is_from_share_sheet);
        if job.list != self.route.list || (is_unseen && target == job.list) {
            report.destination = Some(Destination::Named(self.store.name(&after)));
        } else if target != job.list {
            let left = self.store.name(self.list());
            report.destination = (!left.is_example).then_some(Destination::NewList(left));
            let form = if self.route.screen.form() == Form::Closed { Form::Closed } else { Form::Started };
            self.record_leaving(label);
            self.go_to(target, Screen::Pick(form));
        } else {
            let had_choice = before.has_places() && report.added > 0 && !job.is_list_chosen;
            report.destination = had_choice.then_some(Destination::OpenList);
            if self.route.screen.form() == Form::Closed {
                self.effects.push(Effect::Reveal(Reveal::Top));
            }
        }
        self.last_reading = Some(FinishedJob { job: job.clone(), before, after });
        Ok(())
    }

    pub(super) fn move_reading(&mut self) {
        let Some(FinishedJob { job, before, after }) = self.last_reading.take() else { return };
        let from = after.id;
        let target = if from == job.list { self.store.add_empty_draft() } else { job.list };
        let mut report = Report::default();
        if let Err(limit) = self.add_found(&Job { list: from, ..job }, target, &mut report) {
            return self.notice = Some(Notice::Limit(limit));
        }
        let cause = || Cause::User(UndoLabel::Imported(report.changed()));
        self.write(from, Change::Revert { before, after }, cause());
        if self.store.list(from).is_some_and(|list| list.is_empty()) {
            self.write(from, Change::Delete, cause());
        }
        self.last_reading = None;
        report.destination = None;
        self.notice = Some(Notice::Read(Rc::new(report)));
    }

    /// Takes the job's text out of the box once it `is_taken`, and puts back what was not read.
    fn update_quick_box(&mut self, job: &Job, is_taken: bool) {
        self.quick.finish(job.id, is_taken && job.readings().next().is_some());
        let mut bytes = 0;
        for leftover in job.readings().filter(|_| is_taken).flat_map(|(_, reading)| &reading.leftovers) {
            bytes += leftover.text.len() + 1;
            if bytes <= MAX_KEPT_BYTES {
                self.quick.hold(&leftover.text, None);
            }
        }
    }
}
