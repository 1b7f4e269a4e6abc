//! Who wants what.

use super::place::name;
use super::{series, shortened, some_of};
use crate::list::List;
use crate::list::votes::PersonId;
use crate::number::format::counted;
use crate::scoring::answer::{Answer, Group};
use crate::scoring::models::Mood;

pub const INVITATION_TITLE: &str = "Where should we eat?";
pub const INVITATION: &str = "A friend sent you this list on Forkcast. Tap a heart to vote, then send your vote back.";
pub const CAN_LOCK: &str = "Agreed? Make it final.";
pub const IS_LOCKED: &str = "The vote is over.";

/// How many voters, or tied places, the answer names.
const MOST_NAMED: usize = 4;

/// `you`, then those with a name, and then a count of the others.
pub(super) fn people(list: &List, people: &[PersonId], me: Option<PersonId>) -> Vec<String> {
    let mut names = Vec::from_iter(people.iter().any(|&id| Some(id) == me).then(|| "you".to_owned()));
    let others = people.iter().filter(|&&id| Some(id) != me).filter_map(|&id| list.person(id));
    names.extend(others.clone().map(|person| shortened(person.name.trim())).filter(|name| !name.is_empty()));
    names.extend(match others.filter(|person| person.name.trim().is_empty()).count() {
        0 => None,
        1 => Some("a friend".to_owned()),
        count => Some(counted(count, "friend")),
    });
    names
}

/// Who has hearted a place, unless that is only the user, whose own heart the button shows.
pub fn hearted_by(list: &List, hearts: &[PersonId], me: Option<PersonId>) -> Option<String> {
    hearts.iter().any(|&id| Some(id) != me).then(|| format!("Wanted by {}", series(&people(list, hearts, me))))
}

pub fn ruled_out_by(list: &List, rule_outs: &[PersonId], me: Option<PersonId>) -> String {
    match &people(list, rule_outs, me)[..] {
        [] => "Ruled out".to_owned(),
        names => format!("Ruled out by {}", series(names)),
    }
}

/// The warning on a locked place that has a rule-out.
pub(super) fn ruled_out_unseen(list: &List, rule_outs: &[PersonId], me: Option<PersonId>) -> String {
    match people(list, rule_outs, me) {
        names if names.is_empty() => "Locked in, though it was ruled out.".to_owned(),
        names => format!("Locked in, though {} ruled it out.", some_of(&mut names.into_iter(), MOST_NAMED)),
    }
}

pub(super) fn group(list: &List, answer: &Answer, me: Option<PersonId>, Group { row, tied_with }: &Group) -> String {
    let (hearts, voters) = (answer.rows[*row].hearts.len(), answer.voters());
    let name = |row: usize| name(answer, &answer.rows[row]);
    let wish = match tied_with.len() {
        0 if answer.lead() == Some(*row) => format!("{hearts} of {} want this.", voters.len()),
        0 => format!("{hearts} of {} want {}.", voters.len(), name(*row)),
        _ => {
            let tied: Vec<String> = [row]
                .into_iter()
                .chain(tied_with)
                .filter(|&&row| answer.lead() != Some(row))
                .map(|&row| name(row))
                .collect();
            let word = if tied.len() > tied_with.len() { "between" } else { "with" };
            format!("A tie {word} {}, at {hearts} hearts each.", some_of(&mut tied.into_iter(), 2))
        }
    };
    let voted = format!("{wish} Voted: {}.", some_of(&mut people(list, &voters, me).into_iter(), MOST_NAMED));
    match answer.results.pick(Mood::Safe).filter(|&safe| Some(safe) != answer.lead()) {
        Some(safe) => format!("{voted} Safe pick: {}.", name(safe)),
        None => voted,
    }
}
