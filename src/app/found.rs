//! Putting the places that a job has read into a list.

use super::reading::{Input, Job};
use crate::list::List;
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::import::{ImportOutcome, Imported, InputKind, InputPlaces};
use crate::list::place::PlaceId;
use crate::list::settings::Settings;
use crate::list::time::{DAY, Moment};
use crate::list::votes::{PersonId, VoteKind};
use crate::read::{Found, Reading};

/// A picture's file that claims to be older than this has a wrong date.
const OLDEST_PICTURE: i32 = 10 * 365 * DAY;

impl Job {
    pub(super) fn import_into(&self, list: &mut List, now: Moment, nonce: u32) -> Imported {
        let exported = self.readings().next().and_then(|(_, reading)| reading.settings.as_ref());
        let exported = exported.filter(|_| !list.has_places());
        if let Some(settings) = exported {
            restore_settings(list, settings);
        }
        let batch: Vec<InputPlaces> =
            self.readings().map(|(input, reading)| dated(input, reading, list, now)).collect();
        if let (Some(id), [InputPlaces { entries, .. }]) = (self.into, &batch[..])
            && let [entry] = &entries[..]
            && fill(list, id, entry)
        {
            return vec![(id, ImportOutcome::Updated)];
        }
        let imported = list.import(batch, nonce);
        for (_, &(id, _)) in self.found().zip(&imported).filter(|(found, _)| found.is_ruled_out) {
            list.set_vote(id, PersonId::NOBODY, VoteKind::RuleOut, true);
        }
        if let Some(&(id, _)) = exported.and_then(|settings| imported.get(settings.locked?.number as usize)) {
            list.edit_settings(|settings| settings.locked = Some(id));
        }
        imported
    }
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

/// A reading's entries, with when their hours and drives were seen.
fn dated(input: &Input, reading: &Reading, list: &List, now: Moment) -> InputPlaces {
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
        entry.drive_seen = entry.drive_seen.or(found.entry.hours.seen).or(Some(seen)).filter(|_| entry.has_drive());
        entry
    };
    InputPlaces { entries: reading.found.iter().map(entry).collect(), kind }
}

/// Gives a row without a rating the one that was pasted into it, unless that names another place.
fn fill(list: &mut List, id: PlaceId, pasted: &Entry) -> bool {
    let Some(row) = list.rows().into_iter().find(|row| row.has(id)) else { return false };
    let mut entry = row.place.entry().clone();
    if row.rating().is_some() || (!pasted.name().is_empty() && !entry.name().is_empty()) {
        return false;
    }
    for (text, more) in entry.texts.iter_mut().zip(&pasted.texts).filter(|(_, more)| !more.is_empty()) {
        text.clone_from(more);
    }
    if pasted.hours.status != Status::Unknown {
        entry.hours = pasted.hours;
    }
    entry.drive_seen = pasted.drive_seen.or(entry.drive_seen);
    if !pasted.get(Field::Stars).is_empty() {
        entry.site = pasted.site;
        entry.guess = pasted.guess;
    }
    list.correct(&row, entry);
    true
}
