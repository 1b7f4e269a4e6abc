//! Hearts and rule-outs, and the people who gave them.

use super::List;
use super::limits::{Limit, MAX_PEOPLE};
use super::place::PlaceId;

/// Random, and used for one list alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PersonId(pub u32);

impl PersonId {
    /// Stands for the owner of a rule-out that came from a spreadsheet, or from a link that did not record one.
    pub const NOBODY: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// The list's clock when the name was last edited.
    pub counter: u32,
    /// Hearts with fewer turns than this have been taken back. It is even. A version 2 link raises it, because it
    /// carries a person's hearts as one set and has no record of those that were taken back.
    pub first_turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VoteKind {
    Heart,
    RuleOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    pub place: PlaceId,
    pub person: PersonId,
    pub kind: VoteKind,
    /// Goes up by one each time the vote is given or cleared, so it stands while this is odd. A merge keeps the higher
    /// count, which is why clearing a vote cannot clear one that was given again unseen.
    pub turns: u32,
}

impl Vote {
    pub fn key(&self) -> (PlaceId, PersonId, VoteKind) {
        (self.place, self.person, self.kind)
    }
}

impl List {
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// The person with this id, who is added if need be.
    pub(super) fn person_mut(&mut self, id: PersonId) -> &mut Person {
        let index = self.people.partition_point(|person| person.id < id);
        if self.people.get(index).is_none_or(|person| person.id != id) {
            self.people.insert(index, Person { id, ..Person::default() });
        }
        &mut self.people[index]
    }

    /// Adds a person to the list, or renames them.
    pub fn set_name(&mut self, id: PersonId, name: &str) -> Result<(), Limit> {
        if self.person(id).is_none() && self.people.len() >= MAX_PEOPLE {
            return Err(Limit::People);
        }
        if self.person_mut(id).name != name {
            let counter = self.tick();
            let person = self.person_mut(id);
            (person.name, person.counter) = (name.to_owned(), counter);
        }
        Ok(())
    }

    fn turns(&self, vote: &Vote) -> u32 {
        let recorded = self.votes.binary_search_by_key(&vote.key(), Vote::key).map_or(0, |at| self.votes[at].turns);
        let owner = self.person(vote.person).filter(|_| vote.kind == VoteKind::Heart);
        recorded.max(owner.map_or(0, |person| person.first_turn))
    }

    /// True if this person's vote of this kind for this place stands in the list.
    pub fn stands(&self, vote: &Vote) -> bool {
        self.turns(vote) % 2 == 1
    }

    pub fn standing_votes(&self) -> impl Iterator<Item = &Vote> {
        self.votes.iter().filter(|vote| self.stands(vote))
    }

    pub fn set_vote(&mut self, place: PlaceId, person: PersonId, kind: VoteKind, stands: bool) {
        let vote = Vote { place, person, kind, turns: 0 };
        if self.stands(&vote) != stands {
            self.merge_vote(Vote { turns: self.turns(&vote).saturating_add(1), ..vote });
        }
    }

    pub fn merge_vote(&mut self, vote: Vote) {
        match self.votes.binary_search_by_key(&vote.key(), Vote::key) {
            Ok(index) => self.votes[index].turns = self.votes[index].turns.max(vote.turns),
            Err(index) => self.votes.insert(index, vote),
        }
    }
}
