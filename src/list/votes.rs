//! Hearts and rule-outs, and the people who gave them.

use super::List;
use super::names;
use super::place::PlaceId;
use super::rows::Row;
use super::text::Text;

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
    pub name: Text,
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

    /// People who give the same name count as the first of them, since one person may vote from two browsers.
    pub fn counted_as(&self, id: PersonId) -> PersonId {
        let key = |person: &Person| names::key(person.name.trim());
        let Some(name) = self.person(id).map(key).filter(|name| !name.is_empty()) else { return id };
        self.people.iter().find(|person| key(person) == name).map_or(id, |first| first.id)
    }

    /// Adds a person to the list, or renames them.
    pub fn set_name(&mut self, id: PersonId, name: Text) {
        if self.person_mut(id).name != name {
            let counter = self.tick();
            let person = self.person_mut(id);
            person.name = name;
            person.counter = counter;
        }
    }

    /// Clears a row's votes of one kind: those of one person, on any of their devices, or else everyone's.
    pub fn clear_votes(&mut self, row: &Row, kind: VoteKind, of: Option<PersonId>) {
        let is_theirs = |vote: &Vote| of.is_none_or(|person| self.counted_as(person) == self.counted_as(vote.person));
        let is_cleared = |vote: &&Vote| vote.kind == kind && row.has(vote.place) && is_theirs(vote);
        for vote in self.votes.iter().filter(is_cleared).copied().collect::<Vec<_>>() {
            self.set_vote(vote.place, vote.person, kind, false);
        }
    }

    /// A fingerprint of one person's votes and of the places that were added on this device, to tell whether they have
    /// changed since they were sent. It is zero while there are none.
    pub fn contribution(&self, person: PersonId) -> u32 {
        let votes = self.standing_votes().filter(|vote| vote.person == person);
        let places = self.live().filter(|place| !place.record.was_received);
        let of_votes = votes.map(|vote| (vote.place, vote.kind as u32));
        let of_places = places.map(|place| (place.id, 2 + place.values.reviews.unwrap_or(0)));
        let numbers = of_votes.chain(of_places).flat_map(|(id, value)| [id.number, id.nonce, value]);
        // The constant is that of the FNV hash.
        numbers.fold(0_u32, |hash, number| (hash ^ number).wrapping_mul(0x0100_0193).wrapping_add(1))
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
