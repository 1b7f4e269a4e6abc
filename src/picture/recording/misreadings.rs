//! Takes out what may be a misreading before two cards are compared.
//!
//! The list's matcher believes what it is given, so one wrong digit in a moving frame would make a second place.

use super::votes::Votes;
use crate::list::entry::{Entry, Field};
use crate::list::matching::is_within_edits;
use crate::list::names;
use crate::list::rating::rounding;
use crate::picture::card::are_one_place;

/// Whether they are one place, but for what may have been misread in either.
pub fn may_be_one_place(ours: &Votes, theirs: &Votes) -> bool {
    let mut pair = [ours.likeliest.entry(), theirs.likeliest.entry()];
    if are_one_place(&pair[0], &pair[1]) {
        return true;
    }
    let is_confirmed = |field| ours.is_confirmed(field) && theirs.is_confirmed(field);
    let is_same = |field| !pair[0].get(field).is_empty() && pair[0].get(field) == pair[1].get(field);
    let is_near = |field, edits| are_near(pair[0].get(field), pair[1].get(field), edits);

    let mut doubted = Vec::new();
    // Branches share a count only when it is rounded, and then the address may be all that tells them apart.
    let is_rounded = ours.likeliest.count.sure().is_some_and(|count| rounding(count) > 0);
    if !(is_rounded || is_confirmed(Field::Address)) || is_near(Field::Address, 2) {
        doubted.push(Field::Address);
    }
    if !is_confirmed(Field::Distance) && is_near(Field::Distance, 1) {
        doubted.push(Field::Distance);
    }
    // Of the name and the two numbers, only one is ever doubted.
    let is_same_spot = is_same(Field::Address) || is_same(Field::Distance);
    let is_misread = |&field: &Field| {
        let has_both = pair.iter().all(|entry| !entry.get(field).is_empty());
        let is_plausible = if is_confirmed(field) { is_same_spot && is_near(field, 1) } else { is_near(field, 2) };
        has_both && !is_same(field) && is_plausible
    };
    if let Some(number) = [Field::Stars, Field::Reviews].into_iter().find(is_misread) {
        doubted.push(number);
    } else if have_near_names(ours, theirs) {
        pair[1].set(Field::Name, ours.likeliest.name.text());
    } else if !is_confirmed(Field::Name) && is_same_spot {
        let doubtful: &mut Entry = &mut pair[usize::from(ours.is_confirmed(Field::Name))];
        doubtful.set(Field::Name, "");
    }
    for entry in &mut pair {
        doubted.iter().for_each(|&field| entry.set(field, ""));
    }
    are_one_place(&pair[0], &pair[1])
}

/// Whether any reading of one name is at most a letter from the likeliest reading of the other. Digits tell branches
/// apart, so they must agree.
fn have_near_names(ours: &Votes, theirs: &Votes) -> bool {
    [(ours, theirs), (theirs, ours)].into_iter().any(|(read, likeliest)| {
        let key = names::key(likeliest.likeliest.name.text());
        let digits = |key: &str| key.matches(char::is_numeric).collect::<String>();
        let mut others = read.sightings.iter().map(|sighting| names::key(sighting.card.name.text()));
        key.chars().count() > 2 && others.any(|other| digits(&other) == digits(&key) && are_near(&other, &key, 1))
    })
}

fn are_near(first: &str, second: &str, edits: usize) -> bool {
    let [first, second] = [first, second].map(|text| text.chars().collect::<Vec<_>>());
    is_within_edits(&first, &second, edits)
}
