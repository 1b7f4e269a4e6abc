//! Where a list says to eat: the verdict among the places in the running, unless the group has chosen or locked one.

use super::models::{Model, Mood};
use super::results::Results;
use super::verdict::candidates;
use crate::list::arrival::OnArrival;
use crate::list::filters::Filter;
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::list::time::Moment;
use crate::list::votes::PersonId;
use crate::list::{List, meal};

/// One heart is one person's wish, and two are the start of a choice.
const GROUP_HEARTS: usize = 2;

/// Places are referred to by their index in `rows`.
#[derive(Debug)]
pub struct Answer {
    /// The time that it is for.
    pub now: Moment,
    pub rows: Vec<Row>,
    /// For each row.
    pub on_arrival: Vec<OnArrival>,
    /// For each row. `None` is in the running.
    pub passed_over: Vec<Option<PassedOver>>,
    pub results: Results,
    pub group: Option<Group>,
    pub locked: Option<usize>,
    /// The place that would have been the Safe pick, had it been open.
    pub closed_winner: Option<usize>,
    /// Closed places were ranked, because there is no other.
    pub is_all_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassedOver {
    RuledOut,
    Filtered(Filter),
    /// For this meal. Its [`OnArrival`] says why.
    Closed,
    /// Permanently or temporarily closed.
    Gone,
}

/// The place with the most hearts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub row: usize,
    /// The others with as many.
    pub tied_with: Vec<usize>,
}

impl Answer {
    /// `previous` saves scoring again the places that have not changed.
    pub fn new(list: &List, now: Moment, previous: Option<&Self>) -> Self {
        let (rows, settings) = (list.rows(), &list.settings);
        let arrival = |row: &Row| meal::arrival(settings.meal, now, row.place.values.away.minutes);
        let on_arrival: Vec<OnArrival> =
            rows.iter().map(|row| row.place.entry().hours.on_arrival(arrival(row))).collect();
        let filter = settings.filters.test();
        let reason = |(row, on_arrival): (&Row, &OnArrival)| match filter(&row.place) {
            _ if row.is_ruled_out() => Some(PassedOver::RuledOut),
            Some(filter) => Some(PassedOver::Filtered(filter)),
            None if *on_arrival == OnArrival::Gone => Some(PassedOver::Gone),
            None => on_arrival.is_closed().then_some(PassedOver::Closed),
        };
        let mut passed_over: Vec<Option<PassedOver>> = rows.iter().zip(&on_arrival).map(reason).collect();
        let has_rated =
            |reason| rows.iter().zip(&passed_over).any(|(row, &why)| why == reason && row.rating().is_some());
        let is_all_closed = !has_rated(None) && has_rated(Some(PassedOver::Closed));
        if is_all_closed || settings.counts_closed {
            passed_over.iter_mut().for_each(|reason| _ = reason.take_if(|reason| *reason == PassedOver::Closed));
        }

        let rank = |is_included: &dyn Fn(usize) -> bool| {
            Results::new(&rows, is_included, settings, previous.map(|previous| &previous.results))
        };
        let results = rank(&|row| passed_over[row].is_none());
        let would_win = |reason: PassedOver| {
            let with_them =
                || rank(&|row| passed_over[row].is_none_or(|why| why == reason || why == PassedOver::Closed));
            passed_over
                .contains(&Some(reason))
                .then(with_them)?
                .pick(Mood::Safe)
                .filter(|&row| passed_over[row] == Some(reason))
        };
        let closed_winner = would_win(PassedOver::Closed).or_else(|| would_win(PassedOver::Gone));

        let hearts = |row: usize| if passed_over[row].is_none() { rows[row].hearts.len() } else { 0 };
        let most_hearts = (0..rows.len()).map(hearts).max().filter(|&most| most >= GROUP_HEARTS);
        let group = most_hearts.map(|most| {
            let mut tied_with: Vec<usize> = (0..rows.len()).filter(|&row| hearts(row) == most).collect();
            let row = rank(&|row| hearts(row) == most).pick(Mood::Safe).unwrap_or(tied_with[0]);
            tied_with.retain(|&other| other != row);
            Group { row, tied_with }
        });
        let locked = settings.locked.and_then(|id| rows.iter().position(|row| row.has(id)));
        Self { now, rows, on_arrival, passed_over, results, group, locked, closed_winner, is_all_closed }
    }

    /// When the car gets to a row's place, for a list with this meal.
    pub fn arrival(&self, meal: Option<Moment>, row: usize) -> Moment {
        meal::arrival(meal, self.now, self.rows[row].place.values.away.minutes)
    }

    /// The place to go to: the locked one, or else the group's choice, or else the Safe pick.
    pub fn lead(&self) -> Option<usize> {
        self.locked.or(self.group.as_ref().map(|group| group.row)).or(self.results.pick(Mood::Safe))
    }

    /// The lead, the Safe pick and the Feeling Lucky pick, which may be the same place.
    pub fn picks(&self) -> Vec<usize> {
        self.lead().into_iter().chain(Mood::BOTH.into_iter().filter_map(|mood| self.results.pick(mood))).collect()
    }

    /// The Feeling Lucky pick, unless that is also the Safe pick.
    pub fn lucky(&self) -> Option<usize> {
        self.results.pick(Mood::Lucky).filter(|&row| Some(row) != self.results.pick(Mood::Safe))
    }

    /// The places in the running other than the lead: the picks, the rest by Safe score, and then those without a rating.
    pub fn shortlist(&self) -> Vec<usize> {
        let picks: Vec<usize> = self.results.pick(Mood::Safe).into_iter().chain(self.lucky()).collect();
        let order = &self.results.ranking(Model::Forecast, Mood::Safe).order;
        let ranked = order.iter().map(|&place| self.results.places[place].row).filter(|row| !picks.contains(row));
        let unrated = self.listed().filter(|&row| self.passed_over[row].is_none() && self.rows[row].rating().is_none());
        let lead = self.lead();
        picks.iter().copied().chain(ranked).chain(unrated).filter(|&row| Some(row) != lead).collect()
    }

    /// The rows that are not blank.
    pub fn listed(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&row| !self.rows[row].place.entry().is_blank())
    }

    /// True if a filter is all that keeps a rated place from being the pick.
    pub fn is_filtered_to_nothing(&self) -> bool {
        let is_filtered = |row: usize| {
            matches!(self.passed_over[row], Some(PassedOver::Filtered(_))) && self.rows[row].rating().is_some()
        };
        self.lead().is_none() && (0..self.rows.len()).any(is_filtered)
    }

    /// True if any place counts as closed only because it is about to close.
    pub fn is_any_closing(&self) -> bool {
        self.on_arrival.iter().any(|on_arrival| on_arrival.is_closing(self.now))
    }

    pub fn has_namesake(&self, row: &Row) -> bool {
        let key = &row.place.values.name_key;
        !key.is_empty() && self.rows.iter().filter(|other| other.place.values.name_key == *key).nth(1).is_some()
    }

    pub fn has_several_sites(&self) -> bool {
        let mut sites = self.rows.iter().filter_map(|row| Some(row.rating()?.site()));
        sites.next().is_some_and(|first| sites.any(|site| site != first))
    }

    /// Everyone who has hearted or ruled out a place.
    pub fn voters(&self) -> Vec<PersonId> {
        let mut voters = Vec::new();
        for &person in self.rows.iter().flat_map(|row| row.hearts.iter().chain(&row.rule_outs)) {
            if person != PersonId::NOBODY && !voters.contains(&person) {
                voters.push(person);
            }
        }
        voters
    }

    pub fn row_of(&self, id: PlaceId) -> Option<&Row> {
        self.rows.iter().find(|row| row.has(id))
    }

    /// The row of one of the results' places.
    pub fn ranked(&self, place: usize) -> &Row {
        &self.rows[self.results.places[place].row]
    }

    /// The rows that a part of the list needs, besides the picks, to come to the same picks: the leader of each toss-up,
    /// a rival that the winner is closer than, and a place from a second site, which sets the scale.
    pub fn witnesses(&self) -> Vec<usize> {
        let (places, mut witnesses) = (&self.results.places, Vec::new());
        for pick in self.results.verdict.iter().flat_map(|verdict| [&verdict.safe].into_iter().chain(&verdict.lucky)) {
            let away = |place: usize| pick.closest_by.and_then(|by| by.of(places[place].away()));
            let further = pick.tied_with.iter().copied().find(|&other| away(other) > away(pick.place));
            let other_site = places.iter().position(|other| other.rating.site() != places[pick.place].rating.site());
            let tied = pick.tied_with.first().copied();
            witnesses.extend(
                [Some(pick.leader), tied, further, other_site].into_iter().flatten().map(|place| places[place].row),
            );
        }
        witnesses
    }

    /// These rows once each, with each ranked one after a place that outclasses it, if any does. Sent without that
    /// place, it could lead.
    pub fn with_their_betters(&self, rows: impl Iterator<Item = usize>) -> Vec<usize> {
        let places = &self.results.places;
        let leaders =
            self.results.verdict.as_ref().map(|verdict| candidates(places, &verdict.by_stars)).unwrap_or_default();
        let (mut ordered, mut is_in) = (Vec::new(), vec![false; self.rows.len()]);
        for row in rows {
            let better = self.results.index_of_row(row).and_then(|place| {
                let betters = leaders.iter().filter(|&&leader| places[leader].outclasses(&places[place]));
                betters.map(|&leader| places[leader].row).min_by_key(|&better| !is_in[better])
            });
            ordered.extend(better.into_iter().chain([row]).filter(|&row| !std::mem::replace(&mut is_in[row], true)));
        }
        ordered
    }
}
