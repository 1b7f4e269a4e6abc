//! The road: what waiting would get you.

use super::answer::{Answer, PassedOver};
use super::models::Mood;
use crate::list::drive::Journey;
use crate::list::filters::Filter;
use crate::list::time::Moment;
use crate::order::sorted;

/// Places that are reached within this many minutes of each other are one stop, with no road to show.
const LEAST_SPAN_MINUTES: i32 = 20;
/// A better place this soon after another is no wait, so the two share a mark.
const LEAST_WAIT_MINUTES: f64 = 5.0;
/// Each mark ranks the list again, and more could not be told apart on a phone.
const MOST_MARKS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Road {
    /// Soonest first. Each is a better place than the one before.
    pub marks: Vec<Mark>,
    /// The last arrival.
    pub end: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The Safe pick once the mark is the limit.
    pub row: usize,
    pub arrival: Moment,
    /// The longest drive that a tap on the mark allows.
    pub limit_minutes: u32,
    /// It is further than the present limit.
    pub is_beyond: bool,
}

impl Road {
    pub(super) fn new(answer: &Answer) -> Option<Self> {
        let is_on_road = |row: usize| match answer.passed_over[row] {
            None | Some(PassedOver::TooFar) => true,
            // The limit is tested before the questions, which the place must pass as well.
            Some(PassedOver::Filtered(Filter::Distance)) => {
                let prospect = &answer.prospects[row];
                let is_open =
                    !prospect.on_arrival.is_passed_over() || (answer.settings.counts_closed && prospect.is_closed());
                is_open && prospect.serves_occasion && !prospect.is_behind()
            }
            Some(_) => false,
        };
        let drive = |row: usize| answer.prospects[row].drive_minutes();
        let is_stop = |&row: &usize| is_on_road(row) && drive(row).is_some() && answer.rows[row].rating().is_some();
        let stops: Vec<usize> = (0..answer.rows.len()).filter(is_stop).collect();
        let arrivals = || stops.iter().map(|&row| answer.prospects[row].leg.arrival);
        let (start, end) = (arrivals().min()?, arrivals().max()?);
        if end.minutes_after(start) <= LEAST_SPAN_MINUTES || matches!(answer.journey, Journey::Passed(_)) {
            return None;
        }

        let minutes = |row: usize| drive(row).unwrap_or_default();
        let stops = sorted(stops, &|a, b| minutes(a).total_cmp(&minutes(b)));
        let mut marks: Vec<Mark> = Vec::new();
        for needed in drives_to_better_places(answer, &stops, &is_on_road) {
            let is_within = |row: usize| is_on_road(row) && minutes(row) <= needed.ceil();
            let Some(row) = answer.rank(&is_within).pick(Mood::Safe) else { continue };
            if marks.iter().all(|mark| mark.row != row) && drive(row).is_some() {
                let is_beyond = answer.drive_limit.is_some_and(|limit| needed > limit);
                let arrival = answer.prospects[row].leg.arrival;
                // The last place of one group can be just before the only place of the next.
                let is_wait = |sooner: &Mark| f64::from(arrival.minutes_after(sooner.arrival)) >= LEAST_WAIT_MINUTES;
                marks.retain(|sooner| is_wait(sooner) || sooner.is_beyond != is_beyond);
                marks.push(Mark { row, arrival, limit_minutes: needed.ceil() as u32, is_beyond });
            }
        }
        (!marks.is_empty()).then_some(Self { marks, end })
    }
}

/// The drive to each place that has a higher Safe score than all before it. `stops` are nearest first.
fn drives_to_better_places(answer: &Answer, stops: &[usize], is_on_road: &dyn Fn(usize) -> bool) -> Vec<f64> {
    let results = answer.rank(is_on_road);
    let is_beyond = |minutes: f64| answer.drive_limit.is_some_and(|limit| minutes > limit);
    let mut drives: Vec<f64> = Vec::new();
    let mut best_score = f64::MIN;
    // Where the present mark's group of places began.
    let mut group_start = f64::MIN;
    for &row in stops {
        let Some((place, minutes)) = results.index_of_row(row).zip(answer.prospects[row].drive_minutes()) else {
            continue;
        };
        if results.forecast(place).safe <= best_score {
            continue;
        }
        best_score = results.forecast(place).safe;
        let is_no_wait = minutes - group_start <= LEAST_WAIT_MINUTES && is_beyond(minutes) == is_beyond(group_start);
        if is_no_wait || drives.len() == MOST_MARKS {
            drives.pop();
        } else {
            group_start = minutes;
        }
        drives.push(minutes);
    }
    drives
}
