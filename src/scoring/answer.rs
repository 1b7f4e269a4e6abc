//! Where a list says to eat: the verdict among the places in the running, unless the group has chosen or locked one.

use std::cell::OnceCell;

use super::models::{Model, Mood};
use super::results::Results;
use super::road::Road;
use super::running::{GROUP_HEARTS, Running};
pub use super::running::{PassedOver, Prospect};
use super::verdict::candidates;
use crate::list::List;
use crate::list::drive::Journey;
use crate::list::filters::Filter;
use crate::list::kinds::Occasion;
use crate::list::meal::Meal;
use crate::list::occasion::{self, Served};
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::list::settings::Settings;
use crate::list::time::Moment;
use crate::list::votes::PersonId;

/// Places are referred to by their index in `rows`.
#[derive(Debug)]
pub struct Answer {
    /// The time that it is for.
    pub now: Moment,
    pub settings: Settings,
    pub journey: Journey,
    /// The user's choice, or else the one that most of the places serve.
    pub occasion: Occasion,
    pub rows: Vec<Row>,
    /// For each row.
    pub prospects: Vec<Prospect>,
    /// For each row. `None` is in the running.
    pub passed_over: Vec<Option<PassedOver>>,
    /// The questions that every rated place failed, so that the likeliest were kept all the same.
    pub failed_by_all: Vec<PassedOver>,
    /// The longest drive in the running, in minutes.
    pub drive_limit: Option<f64>,
    pub results: Results,
    pub group: Option<Group>,
    pub locked: Option<usize>,
    /// These two rank the list again, so they wait until they are asked for. Typing in the form never asks.
    missed_winners: OnceCell<Vec<usize>>,
    road: OnceCell<Option<Road>>,
}

/// The place with the most hearts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub row: usize,
    /// The others with as many.
    pub tied_with: Vec<usize>,
}

fn is_breakfast(settings: &Settings, now: Moment) -> bool {
    Meal::at(settings.meal.unwrap_or(now)) == Meal::Breakfast
}

fn served(rows: &[Row]) -> Vec<Served> {
    rows.iter().filter(|row| !row.place.entry().is_blank()).map(|row| row.place.served()).collect()
}

impl Answer {
    /// `previous` saves scoring again the places that have not changed.
    pub fn new(list: &List, now: Moment, previous: Option<&Self>) -> Self {
        let rows = list.rows();
        let mut settings = list.settings.clone();
        let is_breakfast = is_breakfast(&settings, now);
        let occasion = settings.filters.occasion.unwrap_or_else(|| occasion::commonest(&served(&rows), is_breakfast));
        let sighting = |row: &Row| (row.place.values.away, row.place.entry().drive_seen);
        let journey = Journey::new(settings.meal, settings.stood_still, now, rows.iter().map(sighting));
        let prospect = |row: &Row| {
            let (away, seen) = sighting(row);
            Prospect::new(row, journey.leg(away, seen, now), occasion, is_breakfast)
        };
        let prospects: Vec<Prospect> = rows.iter().map(prospect).collect();
        let mut running = Running::new(&rows, &prospects, &settings, journey);
        // "How far" is a point on the road, which lapses once the car has passed every place before it.
        if journey.may_have_passed_places(now) && running.rated(&rows).all(|row| prospects[row].is_behind()) {
            settings.filters.clear(Filter::Distance);
            running = Running::new(&rows, &prospects, &settings, journey);
        }
        let Running { passed_over, failed_by_all, drive_limit } = running;
        let previous = previous.map(|previous| &previous.results);
        let results = Results::new(&rows, &prospects, &|row| passed_over[row].is_none(), &settings, previous);
        let locked = settings.locked.and_then(|id| rows.iter().position(|row| row.has(id)));
        let mut answer = Self {
            now,
            settings,
            journey,
            occasion,
            rows,
            prospects,
            passed_over,
            failed_by_all,
            drive_limit,
            results,
            group: None,
            locked,
            missed_winners: OnceCell::new(),
            road: OnceCell::new(),
        };
        answer.group = answer.most_hearted();
        answer
    }

    /// The results for another choice of rows.
    pub(super) fn rank(&self, is_included: &dyn Fn(usize) -> bool) -> Results {
        Results::new(&self.rows, &self.prospects, is_included, &self.settings, Some(&self.results))
    }

    fn most_hearted(&self) -> Option<Group> {
        let hearts = |row: usize| if self.passed_over[row].is_none() { self.rows[row].hearts.len() } else { 0 };
        let most = (0..self.rows.len()).map(hearts).max().filter(|&most| most >= GROUP_HEARTS)?;
        let mut tied_with: Vec<usize> = (0..self.rows.len()).filter(|&row| hearts(row) == most).collect();
        let row = self.rank(&|row| hearts(row) == most).pick(Mood::Safe).unwrap_or(tied_with[0]);
        tied_with.retain(|&other| other != row);
        Some(Group { row, tied_with })
    }

    /// For each reason that is not the car's own choice, the place that would have been the Safe pick but for it.
    pub fn missed_winners(&self) -> &[usize] {
        use PassedOver::{Behind, Closed, Gone, OtherOccasion, TooFar};
        self.missed_winners.get_or_init(|| {
            let would_win = |reason: PassedOver| {
                let is_missed = |row: usize| {
                    let prospect = &self.prospects[row];
                    let is_too_far = self.drive_limit.is_some() && prospect.drive_minutes() > self.drive_limit;
                    let later_questions = [
                        (OtherOccasion, !prospect.serves_occasion),
                        (Behind, prospect.is_behind()),
                        (TooFar, is_too_far),
                    ];
                    let fails_another = later_questions.iter().any(|&(question, fails)| fails && question != reason);
                    self.passed_over[row] == Some(reason) && !fails_another
                };
                if !(0..self.rows.len()).any(is_missed) {
                    return None;
                }
                let with_them = self.rank(&|row| self.passed_over[row].is_none() || is_missed(row));
                with_them.pick(Mood::Safe).filter(|&row| is_missed(row))
            };
            [Closed, Gone, OtherOccasion, Behind, TooFar].into_iter().filter_map(would_win).collect()
        })
    }

    /// `None` unless the places are spread out along the way.
    pub fn road(&self) -> Option<&Road> {
        self.road.get_or_init(|| Road::new(self)).as_ref()
    }

    /// The occasions that any place serves, with how many do.
    pub fn occasions(&self) -> Vec<(Occasion, usize)> {
        let counts = occasion::tally(&served(&self.rows), is_breakfast(&self.settings, self.now));
        Occasion::ALL.into_iter().zip(counts).filter(|&(_, count)| count > 0).collect()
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

    /// The ranked rows, best first.
    pub fn by_safe_score(&self) -> impl Iterator<Item = usize> {
        self.results.ranking(Model::Forecast, Mood::Safe).order.iter().map(|&place| self.results.places[place].row)
    }

    /// The places in the running other than the lead: the picks, the rest by Safe score, and then those without a rating.
    pub fn shortlist(&self) -> Vec<usize> {
        let picks: Vec<usize> = self.results.pick(Mood::Safe).into_iter().chain(self.lucky()).collect();
        let ranked = self.by_safe_score().filter(|row| !picks.contains(row));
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

    pub fn index_of(&self, id: PlaceId) -> Option<usize> {
        self.rows.iter().position(|row| row.has(id))
    }

    pub fn row_of(&self, id: PlaceId) -> Option<&Row> {
        self.index_of(id).map(|index| &self.rows[index])
    }

    /// The row of one of the results' places.
    pub fn ranked(&self, place: usize) -> &Row {
        &self.rows[self.results.places[place].row]
    }

    /// The rows that a part of the list needs, besides the picks, to come to the same picks.
    pub fn witnesses(&self) -> Vec<usize> {
        let places = &self.results.places;
        let mut witnesses = Vec::new();
        for pick in self.results.verdict.iter().flat_map(|verdict| [&verdict.safe].into_iter().chain(&verdict.lucky)) {
            // The leader of a toss-up, a rival in it, and one that the winner is closer than.
            let tied = pick.tied_with.first().copied();
            let further =
                pick.tied_with.iter().copied().find(|&other| places[other].nearness > places[pick.place].nearness);
            // A second site sets the scale.
            let other_site = places.iter().position(|other| other.rating.site() != places[pick.place].rating.site());
            let needed = [Some(pick.leader), tied, further, other_site];
            witnesses.extend(needed.into_iter().flatten().map(|place| places[place].row));
        }
        // The nearest place sets how far is too far.
        let drives = places.iter().filter_map(|place| Some((place.row, self.prospects[place.row].drive_minutes()?)));
        witnesses.extend(drives.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(row, _)| row));
        // A detour shows that the car is moving, and its drives are counted from the latest sighting.
        if let Some(with_detour) = self.prospects.iter().position(|prospect| prospect.leg.detour.is_some()) {
            witnesses.push(with_detour);
            witnesses.extend((0..self.rows.len()).max_by_key(|&row| self.rows[row].place.entry().drive_seen));
        }
        witnesses
    }

    /// These rows once each, with each ranked one after a place that outclasses it, if any does. Sent without that
    /// place, it could lead.
    pub fn with_outclassing_rivals(&self, rows: impl Iterator<Item = usize>) -> Vec<usize> {
        let places = &self.results.places;
        let leaders =
            self.results.verdict.as_ref().map(|verdict| candidates(places, &verdict.by_stars)).unwrap_or_default();
        let (mut ordered, mut is_in) = (Vec::new(), vec![false; self.rows.len()]);
        for row in rows {
            let rival = self.results.index_of_row(row).and_then(|place| {
                let rivals = leaders.iter().filter(|&&leader| places[leader].outclasses(&places[place]));
                rivals.map(|&leader| places[leader].row).min_by_key(|&rival| !is_in[rival])
            });
            for row in rival.into_iter().chain([row]) {
                if !is_in[row] {
                    is_in[row] = true;
                    ordered.push(row);
                }
            }
        }
        ordered
    }
}
