//! What has been read goes into the list that it was meant for, whichever is open by then.

use std::rc::Rc;

use super::clippings::ClippingKey;
use super::notice::{Destination, Notice, Report};
use super::panels::{Form, Screen};
use super::quick_box::MAX_KEPT_BYTES;
use super::reading::{Input, Job};
use super::undo::{Step, UndoLabel};
use super::{Address, Effect, Reveal, State};
use crate::list::List;
use crate::list::entry::{Entry, Field};
use crate::list::example::Example;
use crate::list::hours::Status;
use crate::list::import::{self, ImportOutcome, Imported, InputKind};
use crate::list::limits::Limit;
use crate::list::place::PlaceId;
use crate::list::settings::Settings;
use crate::list::time::{DAY, Moment};
use crate::list::votes::{PersonId, VoteKind};
use crate::read::pictured::Clippings;
use crate::read::{Found, Outcome, Reading};

/// A picture's file that claims to be older than this has a wrong date.
const OLDEST_PICTURE: i32 = 10 * 365 * DAY;

impl Job {
    fn readings(&self) -> impl Iterator<Item = (&Input, &Reading)> {
        self.inputs.iter().zip(&self.outcomes).filter_map(|(input, outcome)| match outcome.as_deref() {
            Ok(Outcome::Places(reading)) => Some((input, reading)),
            _ => None,
        })
    }

    fn found(&self) -> impl Iterator<Item = &Found> {
        self.readings().flat_map(|(_, reading)| &reading.found)
    }
}

impl State {
    pub(super) fn finish_job(&mut self, mut job: Job) {
        let mut report = Report::default();
        job.inputs
            .iter()
            .zip(&job.outcomes)
            .for_each(|(input, outcome)| report.note_outcome(input, outcome.as_deref()));
        let links: Vec<String> = job.readings().flat_map(|(_, reading)| reading.links.clone()).collect();
        let mut steps = self.open_links(&links, Address::Push, &mut report);
        if !report.received.is_empty() {
            // Places that come with a link are for the link's list.
            (job.list, job.starts_list, job.into) = (self.list.clone(), false, None);
        }
        match self.add_found(&job, &mut report) {
            Ok(more) => {
                steps.extend(more);
                self.update_quick_box(&job, report.bad_links.is_empty());
            }
            Err(limit) => {
                report.refused.push((String::new(), limit.into()));
                self.quick.finish(job.id, false);
            }
        }
        self.movable_job = matches!(report.destination, Some(Destination::NewList(_))).then_some(job);
        self.announce(report, steps);
    }

    pub(super) fn announce(&mut self, report: Report, steps: Vec<Step>) {
        if !steps.is_empty() {
            let label = if report.has_merged() { UndoLabel::Merged } else { UndoLabel::Imported };
            self.history.record(label(report.changed()), steps, None);
        }
        self.notice = Some(Notice::Read(Rc::new(report)));
    }

    /// Takes the job's text out of the box, and puts back what was not read. A refused link stays, to be tried again.
    fn update_quick_box(&mut self, job: &Job, are_links_open: bool) {
        self.quick.finish(job.id, are_links_open && job.readings().next().is_some());
        let mut bytes = 0;
        for leftover in job.readings().filter(|_| are_links_open).flat_map(|(_, reading)| &reading.leftovers) {
            bytes += leftover.text.len() + 1;
            if bytes <= MAX_KEPT_BYTES {
                self.quick.hold(&leftover.text, None);
            }
        }
    }

    pub(super) fn add_to_earlier_list(&mut self) {
        let Some(mut job) = self.movable_job.take() else { return };
        let mut report = Report::default();
        let new_list = self.list.id;
        job.starts_list = false;
        match self.add_found(&job, &mut report) {
            Ok(steps) => {
                self.library.delete(new_list);
                self.go_to(self.find(job.list.id).unwrap_or(job.list), Screen::Pick, Address::Replace);
                report.destination = None;
                self.announce(report, steps);
            }
            Err(limit) => self.notice = Some(Notice::Limit(limit)),
        }
    }

    /// Returns the steps that undo it. Past a limit nothing is added.
    fn add_found(&mut self, job: &Job, report: &mut Report) -> Result<Vec<Step>, Limit> {
        if job.found().next().is_none() {
            return Ok(Vec::new());
        }
        let meant = self.find(job.list.id).unwrap_or_else(|| job.list.clone());
        let before = if job.starts_list { self.empty_list() } else { meant.clone() };
        let mut list = List::clone(&before);
        let imported = import(&mut list, job, self.clock.now(), self.nonce)?;
        report.count(&list, &imported, self.clock.now());
        for (found, &(place, _)) in
            job.found().zip(&imported).filter(|(found, _)| found.clippings != Clippings::default())
        {
            self.effects.push(Effect::StoreClippings(ClippingKey { list: list.id, place }, found.clippings.clone()));
        }
        self.touch(list.id);
        if list == *before {
            return Ok(Vec::new());
        }
        let after = Rc::new(list);
        self.keep(after.clone());
        self.touch(after.id);
        let mut steps = Vec::new();
        if job.starts_list {
            // Whatever else is being read for the old list is for this meal too.
            for other in self.jobs.iter_mut().filter(|other| other.starts_list && other.list.id == meant.id) {
                (other.list, other.starts_list) = (after.clone(), false);
            }
        }
        if job.starts_list && meant.id == self.list.id {
            let (form, is_invented) = (self.panels.form, Example::is_invented(&meant));
            report.destination = (!is_invented).then(|| Destination::NewList(self.name_of(&meant)));
            self.go_to(after.clone(), Screen::Pick, Address::Push);
            self.panels.form = if form == Form::Closed { form } else { Form::Started };
            steps.push(Step::Open(meant));
        } else if after.id != self.list.id || std::mem::take(&mut self.panels.is_from_share_sheet) {
            report.destination = Some(Destination::Named(self.name_of(&after)));
        } else if self.panels.form == Form::Closed {
            self.effects.push(Effect::Reveal(Reveal::Top));
        }
        steps.push(Step::Revert { before, after });
        Ok(steps)
    }
}

fn import(list: &mut List, job: &Job, now: Moment, nonce: u32) -> Result<Imported, Limit> {
    let settings =
        job.readings().next().and_then(|(_, reading)| reading.settings.as_ref()).filter(|_| !list.has_places());
    settings.inspect(|settings| restore_settings(list, settings));
    let batch: Vec<import::Input> = job.readings().map(|(input, reading)| entries(input, reading, list, now)).collect();
    if let (Some(id), [import::Input { entries, .. }]) = (job.into, &batch[..])
        && let [entry] = &entries[..]
        && fill(list, id, entry)
    {
        return Ok(vec![(id, ImportOutcome::Updated)]);
    }
    let imported = list.import(batch, nonce)?;
    for (_, &(id, _)) in job.found().zip(&imported).filter(|(found, _)| found.is_ruled_out) {
        list.set_vote(id, PersonId::NOBODY, VoteKind::RuleOut, true);
    }
    if let Some(&(id, _)) = settings.and_then(|settings| imported.get(settings.locked?.number as usize)) {
        list.edit_settings(|settings| settings.locked = Some(id));
    }
    Ok(imported)
}

/// An export's settings, for a list with no places. What the user has already said of this meal stays.
fn restore_settings(list: &mut List, exported: &Settings) {
    list.edit_settings(|settings| {
        let ours = std::mem::replace(settings, Settings { locked: None, ..exported.clone() });
        settings.meal = ours.meal.or(settings.meal);
        for (text, own) in [(&mut settings.title, ours.title), (&mut settings.town, ours.town)] {
            if !own.is_empty() {
                *text = own;
            }
        }
    });
}

fn entries(input: &Input, reading: &Reading, list: &List, now: Moment) -> import::Input {
    let (kind, seen) = match *input {
        Input::Picture { taken, .. } => {
            (InputKind::Picture, if (0..OLDEST_PICTURE).contains(&now.minutes_after(taken)) { taken } else { now })
        }
        _ => (if reading.is_table { InputKind::Table } else { InputKind::Text }, now),
    };
    // An export's rows that followed its site must keep that site in a list that has another.
    let site = reading.settings.as_ref().map(|settings| settings.site).filter(|&site| site != list.settings.site);
    let entry = |found: &Found| {
        let mut entry = Entry { site: found.entry.site.or(site), ..found.entry.clone() };
        entry.hours.seen = entry.hours.seen.or(Some(seen)).filter(|_| entry.hours.status != Status::Unknown);
        entry
    };
    import::Input { entries: reading.found.iter().map(entry).collect(), kind }
}

/// Gives a row without a rating the one that was pasted into it, unless that names another place.
fn fill(list: &mut List, id: PlaceId, pasted: &Entry) -> bool {
    let Some(row) = list.rows().into_iter().find(|row| row.has(id)) else { return false };
    let mut entry = row.place.entry().clone();
    let fits = row.rating().is_none() && (pasted.name().is_empty() || entry.name().is_empty());
    if fits {
        for (text, more) in entry.texts.iter_mut().zip(&pasted.texts).filter(|(_, more)| !more.is_empty()) {
            text.clone_from(more);
        }
        if pasted.hours.status != Status::Unknown {
            entry.hours = pasted.hours;
        }
        if !pasted.get(Field::Stars).is_empty() {
            (entry.site, entry.guess) = (pasted.site, pasted.guess);
        }
        list.edit_row(&row, entry);
    }
    fits
}
