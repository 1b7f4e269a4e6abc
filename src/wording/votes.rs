//! Who wants what.

use super::place::name;
use super::{paragraph, shortened, some_of};
use crate::list::List;
use crate::list::votes::PersonId;
use crate::say;
use crate::scoring::answer::{Answer, Group};
use crate::scoring::models::Mood;

/// How many voters are named.
const MOST_NAMED: usize = 4;
/// How many of the places in a tie are named.
const TIED_NAMED: usize = 2;

/// These people other than the user: those with a name, and then a count of the rest. Empty if there are none.
fn others(list: &List, people: &[PersonId], me: PersonId) -> String {
    let mut names = Vec::new();
    let mut unnamed: usize = 0;
    for person in people.iter().filter(|&&id| id != me).filter_map(|&id| list.person(id)) {
        match person.name.trim() {
            "" => unnamed += 1,
            name => names.push(shortened(name)),
        }
    }
    if unnamed > 0 {
        names.push(say!("friends", count = unnamed));
    }
    some_of(names, MOST_NAMED)
}

fn includes(people: &[PersonId], me: PersonId) -> bool {
    people.contains(&me)
}

/// Who has hearted a place, unless that is only the user, whose own heart the button shows.
pub fn hearted_by(list: &List, hearts: &[PersonId], me: PersonId) -> Option<String> {
    match others(list, hearts, me).as_str() {
        "" => None,
        people if includes(hearts, me) => Some(say!("also-wanted-by", people)),
        people => Some(say!("wanted-by", people)),
    }
}

pub fn ruled_out_by(list: &List, rule_outs: &[PersonId], me: PersonId) -> String {
    match (others(list, rule_outs, me).as_str(), includes(rule_outs, me)) {
        ("", false) => say!("ruled-out"),
        ("", true) => say!("ruled-out-by-you"),
        (people, false) => say!("ruled-out-by", people),
        (people, true) => say!("ruled-out-by-you-too", people),
    }
}

/// The warning on a locked place that has a rule-out.
pub(super) fn ruled_out_unseen(list: &List, rule_outs: &[PersonId], me: PersonId) -> String {
    match others(list, rule_outs, me).as_str() {
        "" if includes(rule_outs, me) => say!("locked-ruled-out-by-you"),
        "" => say!("locked-ruled-out"),
        people => say!("locked-ruled-out-by", people),
    }
}

pub(super) fn group(list: &List, answer: &Answer, me: PersonId, group: &Group) -> String {
    let hearts = answer.rows[group.row].hearts.len();
    let voters = answer.voters();
    let name = |row: usize| name(answer, &answer.rows[row]);
    let most_wanted = [group.row].into_iter().chain(group.tied_with.iter().copied());
    let rivals: Vec<String> = most_wanted.filter(|&row| answer.lead() != Some(row)).map(name).collect();
    let is_lead_among_them = rivals.len() == group.tied_with.len();
    let names = some_of(rivals, TIED_NAMED);
    let wish = match (group.tied_with.is_empty(), is_lead_among_them) {
        (true, true) => say!("group-wants-this", hearts, voters = voters.len()),
        (true, false) => say!("group-wants", hearts, voters = voters.len(), name = names),
        (false, true) => say!("group-tie-with", names, hearts),
        (false, false) => say!("group-tie-between", names, hearts),
    };
    let people = others(list, &voters, me);
    let voted = if includes(&voters, me) { say!("group-voted-with-you", people) } else { say!("group-voted", people) };
    let mut sentences = vec![wish, voted];
    if let Some(safe) = answer.results.pick(Mood::Safe).filter(|&safe| Some(safe) != answer.lead()) {
        sentences.push(say!("safe-pick-is", name = name(safe)));
    }
    paragraph(sentences)
}
