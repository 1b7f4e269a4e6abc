//! What is sent to a friend, and what is said about sending it.

use super::lists::title_to_send;
use super::place::rating;
use super::{isolated, some_of};
use crate::app::sharing::{Message, Outgoing};
use crate::formats::link::LeftOut;
use crate::list::entry::Field;
use crate::list::votes::{PersonId, VoteKind};
use crate::number::format::{counted, grouped};
use crate::scoring::models::Mood;

/// How many places a vote names.
const MOST_NAMED: usize = 4;

pub const TOO_LONG_FOR_QR: &str = "This is too much for one QR code. Send the link, or fewer lists.";

/// The words, and then the link on its own line.
pub fn message(message: &Message) -> String {
    format!("{}\n{}", words(message), message.link.url)
}

/// What the link is for, so that a friend on one bar need not open it.
pub fn words(message: &Message) -> String {
    match (&message.lists[..], message.voter) {
        ([one], _) if one.answer.locked.is_some() => going_to(one),
        ([one], Some(voter)) => vote(one, voter),
        ([one], None) if one.answer.results.places.len() > 1 => format!("{} Or heart another:", summary(one)),
        (lists, _) => lists.iter().map(summary).collect::<Vec<_>>().join("\n"),
    }
}

fn name(sent: &Outgoing, row: usize) -> String {
    isolated(&sent.answer.rows[row].label())
}

fn going_to(sent: &Outgoing) -> String {
    let row = sent.answer.locked.unwrap_or_default();
    match sent.answer.rows[row].place.entry().get(Field::Address).trim() {
        "" => format!("We're going to {}.", name(sent, row)),
        address => format!("We're going to {}, {}.", name(sent, row), isolated(address.trim_end_matches('.'))),
    }
}

fn vote(sent: &Outgoing, voter: PersonId) -> String {
    let [wanted, unwanted] = [VoteKind::Heart, VoteKind::RuleOut].map(|kind| {
        let voted = |&row: &usize| sent.answer.rows[row].voters(kind).contains(&voter);
        // A place that they hearted and then ruled out is not wanted.
        let rows = (0..sent.answer.rows.len())
            .filter(voted)
            .filter(|&row| kind == VoteKind::RuleOut || !sent.answer.rows[row].rule_outs.contains(&voter));
        some_of(&mut rows.map(|row| name(sent, row)).collect::<Vec<_>>().into_iter(), MOST_NAMED)
    });
    let who = sent.list.person(voter).map(|person| isolated(person.name.trim())).unwrap_or_default();
    match (who.is_empty(), wanted.is_empty(), unwanted.is_empty()) {
        (true, true, _) => format!("I rule out {unwanted}."),
        (true, _, true) => format!("I want {wanted}."),
        (true, ..) => format!("I want {wanted}, and not {unwanted}."),
        (_, true, _) => format!("{who} rules out {unwanted}."),
        (.., true) => format!("{who} wants {wanted}."),
        _ => format!("{who} wants {wanted}, and not {unwanted}."),
    }
}

fn summary(sent: &Outgoing) -> String {
    let (title, answer) = (title_to_send(&sent.name), &sent.answer);
    let Some(lead) = answer.lead() else { return title };
    let place = rating(&answer.rows[lead]).map_or(name(sent, lead), |rating| format!("{}, {rating}", name(sent, lead)));
    let mut sentences = vec![match (answer.locked, &answer.group, answer.results.places.len()) {
        (Some(_), ..) => format!("{title}: {place}, locked in."),
        (_, Some(group), _) if !group.tied_with.is_empty() => format!("{title}: {place}, in a tied vote."),
        (_, Some(_), _) => {
            format!("{title}: {place}. {} of {} want it.", answer.rows[lead].hearts.len(), answer.voters().len())
        }
        (.., 1) => format!("{title}: {place}."),
        (.., count) => format!("{title}: {place}, the best of {}.", grouped(count as u64)),
    }];
    sentences.extend(answer.is_all_closed.then(|| {
        if answer.on_arrival[lead].is_closing(answer.now) { "It closes too soon." } else { "Closed for now." }
            .to_owned()
    }));
    let [safe, lucky] = [answer.results.pick(Mood::Safe), answer.lucky()].map(|row| row.filter(|&row| row != lead));
    sentences.extend(safe.map(|safe| format!("Safe pick: {}.", name(sent, safe))));
    sentences.extend(lucky.map(|lucky| format!("Feeling lucky: {}.", name(sent, lucky))));
    sentences.join(" ")
}

pub fn advice(message: &Message) -> &'static str {
    match &message.lists[..] {
        [one] if one.answer.locked.is_some() => "Send this, so that everyone knows where to go.",
        [_] if message.voter.is_some() => "Send this back to the group, and your vote is counted when they open it.",
        [_] => "Friends vote with a heart and send the link back. Open theirs to count the votes.",
        _ => "Open this link on your phone, and every list is there with no signal.",
    }
}

/// What a link had no room for, for the sender and the friend alike.
pub fn left_out(LeftOut { places, details }: LeftOut) -> Option<String> {
    let [missing, plain] = [places, details].map(|count| counted(count as usize, "place"));
    match (places, details) {
        (0, 0) => None,
        (0, _) => Some(format!("The link had no room for the address, price or kind of {plain}.")),
        (_, 0) => Some(format!("The link holds only part of the list: {missing} did not fit.")),
        _ => Some(format!(
            "The link holds only part of the list: {missing} did not fit, nor did the details of {plain}."
        )),
    }
}

/// Safe on every file system.
pub fn file_name(title: &str) -> String {
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    let name: String = words.join("-").chars().take(60).collect();
    format!("{}.csv", if name.is_empty() { "forkcast" } else { &name })
}
