//! The answer in words. It uses no statistics, and speaks only of how places are rated.

use super::place::{distance, minutes, name};
use super::{label, some_of, time, votes};
use crate::list::List;
use crate::list::arrival::OnArrival;
use crate::list::time::Moment;
use crate::list::votes::PersonId;
use crate::number::format::{counted, grouped};
use crate::number::measure::{Measure, Unit};
use crate::scoring::answer::{Answer, PassedOver};
use crate::scoring::explain::{Detour, Reason};
use crate::scoring::models::Mood;
use crate::scoring::remarks::Remark;
use crate::scoring::verdict::Closeness;

/// How many rivals in a toss-up are named in the answer, and behind Why?.
pub const RIVALS_IN_ANSWER: usize = 2;
pub const RIVALS_BEHIND_WHY: usize = 200;

pub const NO_PICK: &str = "No pick yet";
pub const NOTHING_LEFT: &str = "Nothing is left";
pub const SAME_PLACE: &str = "The same place";

/// What kind of pick the lead is.
pub fn kicker(answer: &Answer) -> String {
    let count = grouped(answer.results.places.len() as u64);
    match (answer.locked, &answer.group, answer.results.places.len()) {
        (Some(_), ..) => "Locked in".to_owned(),
        (_, Some(group), _) => if group.tied_with.is_empty() { "Group pick" } else { "Tied vote" }.to_owned(),
        (.., 1) => label::SAFE.to_owned(),
        _ if answer.lucky().is_none() => format!("Safe and Lucky pick of {count}"),
        _ => format!("Safe pick of {count}"),
    }
}

/// `me` is this device's id among the list's people, and `rivals` is how many of a toss-up's rivals to name.
pub fn remark(list: &List, answer: &Answer, me: Option<PersonId>, remark: &Remark, rivals: usize) -> String {
    let name = |row: usize| name(answer, &answer.rows[row]);
    let door_time = |door| time::door_time(door, door.at);
    match remark {
        Remark::Locked(None) => "This is where you’re going.".to_owned(),
        Remark::Locked(Some(PassedOver::RuledOut)) => {
            votes::ruled_out_unseen(list, answer.locked.map_or(&[], |row| &answer.rows[row].rule_outs), me)
        }
        Remark::Locked(Some(PassedOver::Filtered(_))) => "Locked in, but it is outside your filters.".to_owned(),
        Remark::Locked(Some(PassedOver::Closed)) => "Locked in, but it may be closed when you get there.".to_owned(),
        Remark::Locked(Some(PassedOver::Gone)) => "Locked in, but it is closed indefinitely.".to_owned(),
        Remark::Group => answer.group.as_ref().map(|group| votes::group(list, answer, me, group)).unwrap_or_default(),
        Remark::ClosedWinner(row) => {
            closed_winner(&name(*row), answer.on_arrival[*row], answer.arrival(list.settings.meal, *row))
        }
        Remark::AllClosed if answer.is_any_closing() => {
            "Every rated place in the running is closed, or closes too soon for a meal.".to_owned()
        }
        Remark::AllClosed if answer.passed_over.iter().any(Option::is_some) => {
            "Every rated place still in the running is closed. This is the best for later.".to_owned()
        }
        Remark::AllClosed => "Every rated place here is closed. This is the best for later.".to_owned(),
        Remark::Guessed => "One of its numbers is a guess. Check it under Edit.".to_owned(),
        Remark::FewReviews(reviews) => format!("A gamble: it has only {}.", counted(*reviews as usize, "review")),
        Remark::Closing(door) if door.is_usual => format!("Don’t dawdle: it usually closes at {}.", door_time(*door)),
        Remark::Closing(door) => format!("Don’t dawdle: it closes at {}.", door_time(*door)),
        Remark::Opening(door) if door.is_usual => format!("A short wait: it usually opens at {}.", door_time(*door)),
        Remark::Opening(door) => format!("A short wait: it opens at {}.", door_time(*door)),
        Remark::TossUp(tied) => toss_up(answer, &some_of(&mut tied.iter().map(|&row| name(row)), rivals), tied),
        Remark::Detour(detour) => {
            let closer = name(answer.results.places[detour.instead_of].row);
            format!("{closer} is nearly as good, and {} closer.", extra(answer, detour))
        }
        Remark::Reason(why) => reason(answer, *why),
    }
}

fn closed_winner(name: &str, on_arrival: OnArrival, arrival: Moment) -> String {
    let at = |door| time::door_time(door, arrival);
    match on_arrival {
        OnArrival::Gone => format!("{name} would win, but is closed indefinitely."),
        OnArrival::TooEarly(door) if door.is_usual => {
            format!("{name} would win, but is usually closed until {}.", at(door))
        }
        OnArrival::TooEarly(door) => format!("{name} would win, but is closed until {}.", at(door)),
        OnArrival::TooLate(door) if door.is_usual => {
            format!("{name} would win, but is usually closed from {}.", at(door))
        }
        OnArrival::TooLate(door) => format!("{name} would win, but is closed from {}.", at(door)),
        _ => format!("{name} would win, but is closed."),
    }
}

fn toss_up(answer: &Answer, names: &str, tied: &[usize]) -> String {
    let closest_by = answer.results.verdict.as_ref().and_then(|verdict| verdict.safe.closest_by);
    let are_all_placed =
        closest_by.map(|by| tied.iter().all(|&row| by.of(answer.rows[row].place.values.away).is_some()));
    match (are_all_placed, tied.len()) {
        (None, 1) => format!("A toss-up with {names}: pick whichever is handier."),
        (None, _) => format!("A toss-up with {names}: pick whichever is handiest."),
        (Some(_), 1) => format!("A toss-up with {names}, and this is closer."),
        (Some(true), _) => format!("The closest in a toss-up with {names}."),
        (Some(false), _) => format!("The closest, as far as is known, in a toss-up with {names}."),
    }
}

fn reason(answer: &Answer, reason: Reason) -> String {
    let is_any_out = answer.rows.iter().filter(|row| row.rating().is_some()).count() > answer.results.places.len();
    let stars = answer
        .lead()
        .and_then(|row| answer.rows[row].rating())
        .map(|rating| rating.stars().to_string())
        .unwrap_or_default();
    let sentence = match reason {
        Reason::OnlyPlace if is_any_out => "The only place still in the running.",
        Reason::OnlyPlace => "The only rated place so far. Add another to compare.",
        Reason::BestOfLowRated if is_any_out => return format!("The best of those left is {stars}."),
        Reason::BestOfLowRated => return format!("The best here is {stars}."),
        Reason::MostStars if answer.results.context.mixes_sites => {
            "Top stars in the running, allowing for how each site rates."
        }
        Reason::MostStars if is_any_out => "Top stars of those left, with reviews to back them.",
        Reason::MostStars => "Top stars here, with reviews to back them.",
        Reason::BestProven if answer.results.context.mixes_sites => {
            "Well proven: more reviews than any rival that rates higher on one scale."
        }
        Reason::BestProven => "Well proven: more reviews than any rival with more stars.",
    };
    sentence.to_owned()
}

/// How much further the Safe pick is, in miles if its own distance is.
pub(super) fn extra(answer: &Answer, detour: &Detour) -> String {
    let pick = answer.results.pick(Mood::Safe).and_then(|row| answer.rows[row].place.values.away.distance);
    let is_imperial = pick.is_some_and(|distance| matches!(distance.unit, Unit::Miles | Unit::Feet));
    let unit = if is_imperial { Unit::Miles } else { Unit::Kilometres };
    match detour.by {
        Closeness::Minutes => minutes(detour.extra.max(1.0)),
        Closeness::Distance => distance(Measure { amount: (detour.extra / unit.size()).max(0.01), unit }),
    }
}

/// Why there is no pick: a heading and a sentence.
pub fn none(answer: &Answer) -> (&'static str, &'static str) {
    if answer.is_filtered_to_nothing() {
        (NOTHING_LEFT, "No rated place gets through these filters.")
    } else if answer.rows.iter().any(|row| row.rating().is_some()) {
        (NOTHING_LEFT, "Every rated place is ruled out or closed indefinitely. Bring one back, or add another.")
    } else {
        (NO_PICK, "Give a place its stars and its number of reviews.")
    }
}

/// For screen readers. It has no numbers, so that it changes only when the picks do.
pub fn spoken(answer: &Answer) -> String {
    let name = |row: usize| name(answer, &answer.rows[row]);
    let group = answer.group.as_ref().map(|group| format!("The group wants {}. ", name(group.row)));
    let choice = answer.locked.map(|row| format!("Locked in: {}. ", name(row))).or(group);
    let picks = answer.results.verdict.as_ref().map(|verdict| {
        let [safe, lucky] = Mood::BOTH.map(|mood| name(answer.results.places[verdict.pick(mood).place].row));
        let toss_up = if verdict.safe.is_toss_up() { ", in a toss-up" } else { "" };
        format!("Safe pick: {safe}{toss_up}. Feeling Lucky pick: {lucky}.")
    });
    choice.into_iter().chain(picks).collect()
}
