//! Recording that two records are one restaurant, and splitting them again.

use super::List;
use super::entry::{Entry, Field};
use super::matching::{Circumstances, PlaceIndex};
use super::place::{Identity, Part, PlaceId, Record};
use super::rows::Row;
use super::update::{has_fuller_name, has_surer_rating};

impl List {
    /// Matches the rows that a merge has brought against those of `before`, the list as it was. Returns the records
    /// that were joined on a likely match rather than a sure one.
    pub fn join_newcomers(&mut self, before: &Self) -> Vec<PlaceId> {
        let was_here = |row: &Row| row.ids().any(|id| before.place(id).is_some_and(|place| !place.record.is_stub));
        let mut rows = self.rows();
        rows.retain(|row| {
            row.ids().filter_map(|id| self.place(id)).all(|place| place.record.identity != Identity::Split)
        });
        let (known, new): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| was_here(row));
        if new.is_empty() {
            return Vec::new();
        }
        let index = PlaceIndex::new(known.iter().map(|row| row.place.clone()), self.settings.site);
        let (mut is_taken, mut unmatched, mut likely) = (vec![false; known.len()], Vec::new(), Vec::new());
        let how = Circumstances { is_same_input: false, is_from_picture: false };
        // Every sure match comes first, so that a likely one cannot take its place.
        for row in new {
            match index.find_same(&row.place, &|at| (!is_taken[at]).then_some(how)) {
                Some(at) => {
                    is_taken[at] = true;
                    self.join_rows(known[at], row);
                }
                None => unmatched.push(row),
            }
        }
        for row in unmatched {
            if let Some(at) = index.find_likely(&row.place, &|at| !is_taken[at]) {
                is_taken[at] = true;
                likely.push(self.join_rows(known[at], row));
            }
        }
        likely
    }

    /// Keeps the fuller name and the surer rating. Returns the record that holds the decision.
    pub fn join_rows(&mut self, a: &Row, b: &Row) -> PlaceId {
        let (holder, ids) = self.record_as_same(a, b);
        let latest = self.combined(&ids);
        let mut entry = latest.entry().clone();
        for row in [a, b] {
            if has_fuller_name(&row.place, &latest) {
                entry.set(Field::Name, row.place.entry().get(Field::Name).to_owned());
            }
            if has_surer_rating(&row.place, &latest) {
                entry.copy_rating(row.place.entry());
            }
        }
        self.prefer(&ids, entry);
        holder
    }

    /// Points the later row's first record at the earlier row's. Returns that record, and the ids of both rows.
    pub(super) fn record_as_same(&mut self, a: &Row, b: &Row) -> (PlaceId, Vec<PlaceId>) {
        let [a_first, b_first] = [a, b].map(|row| row.ids().min().unwrap_or_default());
        let holder = a_first.max(b_first);
        self.amend(holder, &|record| record.identity = Identity::SameAs(a_first.min(b_first)));
        let (earlier, later) = if a.id() < b.id() { (a, b) } else { (b, a) };
        (holder, earlier.ids().chain(later.ids()).collect())
    }

    /// Makes a row show `entry` by stamping, for each part, a record that already holds that value. The other records
    /// keep theirs, so a split gives each restaurant its own back.
    pub(super) fn prefer(&mut self, ids: &[PlaceId], entry: Entry) {
        let (shown, mut wanted) = (self.combined(ids), Record::of(entry));
        let differing: Vec<Part> =
            Part::of_entry().filter(|&part| wanted.compare(&shown.record, part).is_ne()).collect();
        for part in differing {
            let records = self.records(ids);
            let holder = records.iter().find(|place| place.record.compare(&wanted, part).is_eq()).or(records.last());
            let id = holder.map_or(ids[0], |place| place.id);
            wanted.set_counter(part, self.tick());
            self.amend(id, &|record| record.copy(&wanted, part));
        }
    }

    /// Makes each of these records, if it was joined to another, a row of its own again.
    pub fn split(&mut self, ids: &[PlaceId]) {
        for &id in ids {
            self.edit(id, |record| {
                if matches!(record.identity, Identity::SameAs(_)) {
                    record.identity = Identity::Split;
                }
            });
        }
    }
}
