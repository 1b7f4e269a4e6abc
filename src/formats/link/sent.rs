//! What a link carries, and why one may be refused.

use crate::list::List;
use crate::list::limits::{Limit, MAX_PEOPLE, MAX_RECORDS};

/// Years of typing come nowhere near this, so a counter or a place's number beyond it was made up.
const MAX_COUNTER: u32 = 10_000_000;
/// Two tabs can merge a list past its limits, but not past this many times them.
const SLACK: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
    Limit(Limit),
}

/// What a link had no room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeftOut {
    pub places: u32,
    /// How many of the places that it does hold lack details, such as their address.
    pub details: u32,
}

impl LeftOut {
    pub fn total(all: impl Iterator<Item = Self>) -> Self {
        all.fold(Self::default(), |a, b| Self {
            places: a.places.saturating_add(b.places),
            details: a.details.saturating_add(b.details),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub list: List,
    pub left_out: LeftOut,
}

/// Refuses a heading that announces more than any list can hold, before the rest is read.
pub(super) fn check_sizes(records: u32, people: u32) -> Result<(), LinkError> {
    if records as usize > SLACK * MAX_RECORDS {
        Err(LinkError::Limit(Limit::Places))
    } else if people as usize > SLACK * MAX_PEOPLE {
        Err(LinkError::Limit(Limit::People))
    } else {
        Ok(())
    }
}

/// Refuses a list from outside whose counters could be made to overflow.
pub fn check_counters(list: &List) -> Result<(), LinkError> {
    let turns = list.votes.iter().map(|vote| vote.turns).chain(list.people.iter().map(|person| person.first_turn));
    let numbers = [list.clock, list.places.last().map_or(0, |place| place.id.number), turns.max().unwrap_or(0) / 2];
    if numbers.into_iter().any(|number| number > MAX_COUNTER) { Err(LinkError::Damaged) } else { Ok(()) }
}
