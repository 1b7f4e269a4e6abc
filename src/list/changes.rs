//! What a user would notice between two versions of a list.

use super::List;
use super::rows::Row;
use super::settings::Setting;
use super::votes::{PersonId, Vote, VoteKind};

/// One person's vote for one place, given or taken back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoteChange {
    pub person: PersonId,
    pub kind: VoteKind,
    pub is_given: bool,
    pub row: Row,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: usize,
    /// The names of the places that were deleted.
    pub deleted: Vec<String>,
    pub edited: usize,
    pub votes: Vec<VoteChange>,
    /// The names of the deleted places that have been given a heart since.
    pub late_hearts: Vec<String>,
    pub is_lock_changed: bool,
    pub is_meal_changed: bool,
    pub are_filters_changed: bool,
    /// Any other setting, or somebody's name.
    pub are_details_changed: bool,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn between(old: &List, new: &List) -> Self {
        let mut changes = Self::default();
        for setting in Setting::ALL.into_iter().filter(|&setting| old.settings.compare(&new.settings, setting).is_ne())
        {
            match setting {
                Setting::Locked => changes.is_lock_changed = true,
                Setting::Meal | Setting::StoodStill => changes.is_meal_changed = true,
                Setting::Occasion
                | Setting::HighestPrice
                | Setting::Furthest
                | Setting::LongestDetour
                | Setting::CountsClosed => changes.are_filters_changed = true,
                Setting::Title | Setting::Town | Setting::Site | Setting::Dial(_) => changes.are_details_changed = true,
            }
        }
        let kinds = &new.settings.filters.kinds;
        changes.are_filters_changed |= kinds.iter().any(|kind| kind.rule != old.settings.filters.rule(&kind.key));
        changes.are_details_changed |=
            old.people.iter().any(|then| new.person(then.id).is_some_and(|now| now.name != then.name));
        changes.compare_rows(old, new);
        changes
    }

    fn compare_rows(&mut self, old: &List, new: &List) {
        let [old_rows, new_rows] = [old, new].map(|list| {
            let mut rows = list.rows();
            rows.retain(|row| !row.place.entry().is_blank());
            rows
        });
        let mut old_row_of_record = vec![None; old.places.len()];
        for (at, row) in old_rows.iter().enumerate() {
            row.ids().filter_map(|id| old.index_of(id)).for_each(|index| old_row_of_record[index] = Some(at));
        }
        let is_late = |vote: &&Vote| {
            vote.kind == VoteKind::Heart && !old.stands(vote) && !new_rows.iter().any(|row| row.has(vote.place))
        };
        for vote in new.standing_votes().filter(is_late) {
            if let Some(place) = new.place(vote.place).filter(|place| place.record.is_deleted) {
                self.late_hearts.push(place.entry().name().to_owned());
            }
        }
        let mut survives = vec![false; old_rows.len()];
        for now in &new_rows {
            let earlier: Vec<usize> = now.ids().filter_map(|id| old_row_of_record[old.index_of(id)?]).collect();
            // The second half of a row that was split counts as added.
            let then = earlier.first().filter(|&&at| !survives[at]).map(|&at| &old_rows[at]);
            earlier.into_iter().for_each(|at| survives[at] = true);
            self.added += usize::from(then.is_none());
            self.edited += usize::from(then.is_some_and(|then| differs_visibly(then, now)));
            for kind in [VoteKind::Heart, VoteKind::RuleOut] {
                let (before, after) = (then.map_or(&[][..], |then| then.voters(kind)), now.voters(kind));
                for (voters, others, is_given) in [(after, before, true), (before, after, false)] {
                    let changed = voters.iter().filter(|person| !others.contains(person));
                    self.votes.extend(changed.map(|&person| VoteChange { person, kind, is_given, row: now.clone() }));
                }
            }
        }
        self.deleted =
            old_rows.iter().zip(survives).filter(|(_, survives)| !survives).map(|(row, _)| row.label()).collect();
    }
}

/// When the hours and the drive were seen is not shown.
fn differs_visibly(then: &Row, now: &Row) -> bool {
    then.place != now.place && {
        let mut entry = now.place.entry().clone();
        entry.hours.seen = then.place.entry().hours.seen;
        entry.drive_seen = then.place.entry().drive_seen;
        entry != *then.place.entry()
    }
}
