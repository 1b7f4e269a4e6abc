//! What is sent to a friend, and what is said about sending it.

use super::lists::title_to_send;
use super::place::{rating, title};
use super::{isolated, paragraph, some_of};
use crate::app::sharing::{Message, Outgoing};
use crate::formats::link::LeftOut;
use crate::list::entry::Field;
use crate::list::opening::OnArrival;
use crate::list::rows::Row;
use crate::list::votes::PersonId;
use crate::say;
use crate::scoring::models::Mood;

/// How many places a vote names.
const MOST_NAMED: usize = 4;

/// The words, and then the link on its own line.
pub fn message(message: &Message) -> String {
    format!("{}\n{}", words(message), message.link.url)
}

/// What the link is for, so that a friend on one bar need not open it.
pub fn words(message: &Message) -> String {
    let [sent] = &message.lists[..] else {
        return message.lists.iter().map(summary).collect::<Vec<_>>().join("\n");
    };
    match (sent.answer.locked, message.voter) {
        (Some(row), _) => going_to(&sent.answer.rows[row]),
        (None, Some(voter)) => vote(sent, voter),
        (None, None) if sent.answer.results.places.len() > 1 => paragraph(vec![summary(sent), say!("sent-invitation")]),
        (None, None) => summary(sent),
    }
}

fn name(row: &Row) -> String {
    isolated(&title(row))
}

fn going_to(row: &Row) -> String {
    match row.place.entry().get(Field::Address).trim().trim_end_matches('.') {
        "" => say!("sent-going", name = name(row)),
        address => say!("sent-going-to-address", name = name(row), address = isolated(address)),
    }
}

fn vote(sent: &Outgoing, voter: PersonId) -> String {
    let names = |is_named: &dyn Fn(&&Row) -> bool| {
        some_of(sent.answer.rows.iter().filter(is_named).map(name).collect(), MOST_NAMED)
    };
    let wanted = names(&|row| row.hearts.contains(&voter) && !row.rule_outs.contains(&voter));
    let unwanted = names(&|row| row.rule_outs.contains(&voter));
    let person = sent.list.person(voter).map(|person| isolated(person.name.trim())).unwrap_or_default();
    match (person.as_str(), wanted.as_str(), unwanted.as_str()) {
        ("", "", _) => say!("sent-i-rule-out", unwanted),
        ("", _, "") => say!("sent-i-want", wanted),
        ("", ..) => say!("sent-i-want-and-not", wanted, unwanted),
        (_, "", _) => say!("sent-rules-out", person, unwanted),
        (.., "") => say!("sent-wants", person, wanted),
        _ => say!("sent-wants-and-not", person, wanted, unwanted),
    }
}

fn summary(sent: &Outgoing) -> String {
    let answer = &sent.answer;
    let list = title_to_send(&sent.name);
    let Some(lead) = answer.lead() else { return list };
    let row = &answer.rows[lead];
    let place = match rating(row) {
        Some(rating) => say!("sent-place", name = name(row), rating),
        None => name(row),
    };
    let count = answer.results.places.len();
    let mut sentences = vec![match &answer.group {
        _ if answer.locked.is_some() => say!("sent-locked", list, place),
        Some(group) if !group.tied_with.is_empty() => say!("sent-tied", list, place),
        Some(_) => say!("sent-group", list, place, hearts = row.hearts.len(), voters = answer.voters().len()),
        None if count == 1 => say!("sent-pick", list, place),
        None => say!("sent-best-of", list, place, count),
    }];
    if answer.prospects[lead].is_closed() {
        sentences.push(match answer.prospects[lead].on_arrival {
            OnArrival::ClosedFrom(closes) if closes > answer.now => say!("sent-closing"),
            OnArrival::ProbablyClosed(..) => say!("sent-may-be-closed"),
            _ => say!("sent-closed"),
        });
    }
    if let Some(safe) = answer.results.pick(Mood::Safe).filter(|&safe| safe != lead) {
        sentences.push(say!("safe-pick-is", name = name(&answer.rows[safe])));
    }
    if let Some(lucky) = answer.lucky().filter(|&lucky| lucky != lead) {
        sentences.push(say!("sent-lucky", name = name(&answer.rows[lucky])));
    }
    paragraph(sentences)
}

pub fn advice(message: &Message) -> String {
    match &message.lists[..] {
        [one] if one.answer.locked.is_some() => say!("send-advice-locked"),
        [_] if message.voter.is_some() => say!("send-advice-vote"),
        [_] => say!("send-advice-list"),
        _ => say!("send-advice-trip"),
    }
}

/// What a link had no room for, for the sender and the friend alike.
pub fn left_out(LeftOut { places, details }: LeftOut) -> Option<String> {
    let mut sentences = Vec::new();
    if places > 0 {
        sentences.push(say!("left-out-places", count = places));
    }
    if details > 0 {
        sentences.push(say!("left-out-details", count = details));
    }
    (!sentences.is_empty()).then(|| paragraph(sentences))
}

/// Safe on every file system.
pub fn file_name(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let name: String = words.join("-").chars().take(60).collect();
    format!("{}.csv", if name.is_empty() { "forkcast" } else { &name })
}
