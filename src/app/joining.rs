//! What has been read joins the list that it was meant for, whichever is open by then.

use std::rc::Rc;

use super::notice::{Deed, Report};
use super::quick_box::MAX_KEPT_BYTES;
use super::reading::{Input, Job, Origin};
use super::undo::Step;
use super::{Effect, State};
use crate::formats::link;
use crate::list::List;
use crate::list::entry::{Entry, Field};
use crate::list::import::Fate;
use crate::list::limits::Limit;
use crate::list::place::PlaceId;
use crate::read::{Outcome, Reading};

impl State {
    pub(super) fn join_list(&mut self, job: &Job) -> Report {
        let before = self.find(job.list.id).unwrap_or_else(|| job.list.clone());
        let mut list = List::clone(&before);
        let mut report = Report::default();
        let mut fates: Vec<(PlaceId, Fate)> = Vec::new();
        let mut origins = Vec::new();
        // What each input leaves in the quick box. None of it is done unless the whole batch fits the list.
        let mut left: Vec<(&str, String)> = Vec::new();
        for (input, outcome) in job.inputs.iter().zip(&job.outcomes) {
            let (text, name) = match input {
                Input::Text(text) => (text.as_str(), ""),
                Input::Held { name, .. } => ("", name.as_str()),
            };
            match outcome {
                Some(Outcome::Places(reading)) if reading.found.is_empty() && reading.leftovers.is_empty() => {
                    if reading.links.iter().all(|fragment| link::decode(fragment).is_ok()) {
                        left.push((text, String::new()));
                    }
                }
                Some(Outcome::Places(reading)) => {
                    let joined = match import(&mut list, reading, job.into, self.author) {
                        Ok(joined) => joined,
                        Err(limit) => {
                            return Report { refused: vec![(String::new(), limit.into())], ..Report::default() };
                        }
                    };
                    if let Input::Held { handle, .. } = *input {
                        let strips =
                            joined.iter().zip(&reading.found).filter_map(|(&(id, _), found)| Some((id, found.strip?)));
                        origins.extend(strips.map(|(place, strip)| Origin { list: list.id, place, handle, strip }));
                    }
                    fates.extend(joined);
                    left.push((text, leftover_lines(reading)));
                    report.note(reading);
                }
                Some(Outcome::Refused(problem)) => report.refused.push((name.to_owned(), *problem)),
                Some(Outcome::Question(_)) => {}
                None => report.lacks_reader = true,
            }
        }
        left.iter().for_each(|(old, new)| self.put_in_box(old, new));
        self.origins.extend(origins);
        report.count(&list, fates);
        let is_elsewhere = list.id != self.list.id || std::mem::take(&mut self.panels.is_from_share_sheet);
        report.joined = (is_elsewhere && report.changed() > 0).then(|| list.settings.title.clone());
        if report.changed() > 0 {
            // The first places bring the answer, which must be in view.
            if list.id == self.list.id && before.entries().next().is_none() {
                self.effects.push(Effect::ScrollToTop);
            }
            self.keep(Rc::new(list));
            self.history.record(Deed::Imported(report.changed()), Step::Restore(before), None);
        }
        report
    }
}

fn import(
    list: &mut List,
    reading: &Reading,
    into: Option<PlaceId>,
    author: u32,
) -> Result<Vec<(PlaceId, Fate)>, Limit> {
    if let ([found], Some(id)) = (&reading.found[..], into)
        && fill(list, id, &found.entry)
    {
        return Ok(vec![(id, Fate::Updated)]);
    }
    if let Some(settings) = reading.settings.as_ref().filter(|_| list.entries().next().is_none()) {
        list.edit_settings(|ours| {
            let title = std::mem::take(&mut ours.title);
            ours.clone_from(settings);
            if !title.is_empty() {
                ours.title = title;
            }
        });
    }
    // An export's rows that followed its site must keep that site in a list that has another.
    let site = reading.settings.as_ref().map(|settings| settings.site).filter(|&site| site != list.settings.site);
    let entries = reading.found.iter().map(|found| Entry { site: found.entry.site.or(site), ..found.entry.clone() });
    list.import(entries.collect(), reading.is_table, author)
}

/// Gives a row without a rating the one that was pasted into it, unless that names another place.
fn fill(list: &mut List, id: PlaceId, pasted: &Entry) -> bool {
    let fits = list.place(id).is_some_and(|place| {
        let names_agree = pasted.name().is_empty() || place.entry().name().is_empty();
        !place.record.is_deleted && place.values.rating.is_none() && names_agree
    });
    if fits {
        list.edit(id, |record| {
            let entry = &mut record.entry;
            for (text, more) in entry.texts.iter_mut().zip(&pasted.texts).filter(|(_, more)| !more.is_empty()) {
                text.clone_from(more);
            }
            entry.hours.status = entry.hours.status.max(pasted.hours.status);
            if !pasted.get(Field::Stars).is_empty() {
                (entry.site, entry.guess) = (pasted.site, pasted.guess);
            }
        });
    }
    fits
}

/// As many as the quick box takes.
fn leftover_lines(reading: &Reading) -> String {
    let mut bytes = 0;
    let fits = |text: &&str| {
        bytes += text.len() + 1;
        bytes <= MAX_KEPT_BYTES
    };
    reading.leftovers.iter().map(|leftover| leftover.text.as_str()).take_while(fits).collect::<Vec<_>>().join("\n")
}
