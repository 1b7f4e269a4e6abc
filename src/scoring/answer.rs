//! Where a list says to eat: the verdict, with closed places passed over and the group's hearts counted.

use super::explain::{self, Detour, Gamble, Reason};
use super::models::Mood;
use super::results::Results;
use crate::list::List;
use crate::list::hours::Status;
use crate::list::place::PlaceId;
use crate::list::rows::Row;

/// One heart is one person's wish, and two are the start of a choice.
const GROUP_HEARTS: usize = 2;

/// Places are referred to by their index in `rows`.
#[derive(Debug)]
pub struct Answer {
    pub rows: Vec<Row>,
    pub results: Results,
    pub group: Option<Group>,
    /// The place that would have been the Safe pick, had it been open.
    pub closed_winner: Option<usize>,
    /// Places that are closed for now were ranked, because there is no other.
    pub is_all_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub row: usize,
    pub hearts: usize,
    /// Those who have hearted any place.
    pub people: usize,
}

/// Something to say of the answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Group(Group),
    ClosedWinner(usize),
    AllClosed,
    Gamble(Gamble),
    /// With these rows, nearest in score first.
    TossUp(Vec<usize>),
    Detour(Detour),
    Reason(Reason),
}

impl Answer {
    /// `apart` is as for [`List::rows`].
    pub fn new(list: &List, apart: Option<PlaceId>, previous: Option<&Self>) -> Self {
        let rows = list.rows(apart);
        let rank = |is_included: &dyn Fn(&Row) -> bool| {
            Results::new(&rows, is_included, &list.settings, previous.map(|previous| &previous.results))
        };
        let status = |row: &Row| row.place.entry().hours.status;
        let up_to = |worst: Status| move |row: &Row| !row.place.entry().ruled_out && status(row) <= worst;
        let allowed = if list.settings.counts_closed { Status::Closed } else { Status::ClosesSoon };
        let is_rated = |worst| rows.iter().any(|row| up_to(worst)(row) && row.rating().is_some());
        let is_all_closed = !is_rated(Status::ClosesSoon) && is_rated(Status::Closed);
        let ranked = if is_all_closed { Status::Closed } else { allowed };
        let results = rank(&up_to(ranked));

        let would_win = |closed: Status| {
            let is_there = closed > ranked && rows.iter().any(|row| status(row) == closed);
            is_there.then(|| rank(&up_to(closed)).pick(Mood::Safe))?.filter(|&row| status(&rows[row]) == closed)
        };
        let closed_winner = would_win(Status::Closed).or_else(|| would_win(Status::Gone));

        let is_eligible = up_to(allowed);
        let hearts = rows.iter().filter(|row| is_eligible(row)).map(|row| row.hearts.len()).max().unwrap_or(0);
        let group = (hearts >= GROUP_HEARTS).then(|| {
            let is_top = |row: &Row| is_eligible(row) && row.hearts.len() == hearts;
            let row = rank(&is_top).pick(Mood::Safe).or_else(|| rows.iter().position(is_top)).unwrap_or_default();
            let has_voted = |person: &usize| rows.iter().any(|row| row.hearts.contains(person));
            Group { row, hearts, people: (0..list.people.len()).filter(has_voted).count() }
        });
        Self { rows, results, group, closed_winner, is_all_closed }
    }

    /// The place to go to: the group's choice, or else the Safe pick.
    pub fn lead(&self) -> Option<usize> {
        self.group.map(|group| group.row).or(self.results.pick(Mood::Safe))
    }

    pub fn row_of(&self, id: PlaceId) -> Option<&Row> {
        self.rows.iter().find(|row| row.ids().any(|other| other == id))
    }

    /// The row of one of the results' places.
    pub fn ranked(&self, place: usize) -> &Row {
        &self.rows[self.results.places[place].row]
    }

    /// Most pressing first. The answer has room for the first, and the rest are behind Why?.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::from_iter(self.group.map(Remark::Group));
        remarks.extend(self.closed_winner.map(Remark::ClosedWinner));
        remarks.extend(self.is_all_closed.then_some(Remark::AllClosed));
        let results = &self.results;
        if let Some(verdict) = &results.verdict {
            let pick = &verdict.safe;
            let gamble = explain::gamble(results, pick.place);
            remarks.extend(gamble.map(Remark::Gamble));
            let rivals = pick.tied_with.iter().map(|&place| results.places[place].row);
            remarks.extend(pick.is_toss_up().then(|| Remark::TossUp(rivals.collect())));
            remarks.extend(explain::worthwhile_shortcut(results, pick.place).map(Remark::Detour));
            remarks.extend(explain::reason(results, pick.place).filter(|_| gamble.is_none()).map(Remark::Reason));
        }
        remarks
    }
}
