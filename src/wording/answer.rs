//! The answer in words. It uses no statistics, and speaks only of how places are rated.

use super::place::{distance, minutes, name};
use super::{number, paragraph, some_of, time, votes};
use crate::list::List;
use crate::list::arrival::OnArrival;
use crate::list::time::Moment;
use crate::list::votes::PersonId;
use crate::number::measure::{Measure, Unit};
use crate::say;
use crate::scoring::answer::{Answer, PassedOver};
use crate::scoring::explain::{Detour, Reason};
use crate::scoring::models::Mood;
use crate::scoring::remarks::Remark;
use crate::scoring::verdict::Closeness;

/// How many rivals in a toss-up are named in the answer, and behind Why?.
pub const RIVALS_IN_ANSWER: usize = 2;
pub const RIVALS_BEHIND_WHY: usize = 200;

/// What kind of pick the lead is.
pub fn kicker(answer: &Answer) -> String {
    let count = answer.results.places.len();
    match &answer.group {
        _ if answer.locked.is_some() => say!("locked-in"),
        Some(group) if group.tied_with.is_empty() => say!("group-pick"),
        Some(_) => say!("tied-vote"),
        None if count == 1 => say!("safe-pick"),
        None if answer.lucky().is_none() => say!("best-of", count),
        None => say!("safe-pick-of", count),
    }
}

/// `me` is this device's id among the list's people, and `rivals` is how many of a toss-up's rivals to name.
pub fn remark(list: &List, answer: &Answer, me: Option<PersonId>, remark: &Remark, rivals: usize) -> String {
    let name = |row: usize| name(answer, &answer.rows[row]);
    let door_time = |door| time::door_time(door, door.at);
    match remark {
        Remark::Locked(None) => say!("locked"),
        Remark::Locked(Some(PassedOver::RuledOut)) => {
            votes::ruled_out_unseen(list, answer.locked.map_or(&[], |row| &answer.rows[row].rule_outs), me)
        }
        Remark::Locked(Some(PassedOver::Filtered(_))) => say!("locked-filtered"),
        Remark::Locked(Some(PassedOver::Closed)) => say!("locked-closed"),
        Remark::Locked(Some(PassedOver::Gone)) => say!("locked-gone"),
        Remark::Group => answer.group.as_ref().map(|group| votes::group(list, answer, me, group)).unwrap_or_default(),
        Remark::ClosedWinner(row) => {
            closed_winner(&name(*row), answer.on_arrival[*row], answer.arrival(list.settings.meal, *row))
        }
        Remark::AllClosed if answer.is_any_closing() => say!("all-closing"),
        Remark::AllClosed if answer.passed_over.iter().any(Option::is_some) => say!("all-left-closed"),
        Remark::AllClosed => say!("all-closed"),
        Remark::Guessed => say!("lead-guessed"),
        Remark::FewReviews(count) => say!("few-reviews", count),
        Remark::Closing(door) if door.is_usual => say!("usually-closing", time = door_time(*door)),
        Remark::Closing(door) => say!("closing", time = door_time(*door)),
        Remark::Opening(door) if door.is_usual => say!("usually-opening", time = door_time(*door)),
        Remark::Opening(door) => say!("opening", time = door_time(*door)),
        Remark::TossUp(tied) => toss_up(answer, &some_of(tied.iter().map(|&row| name(row)).collect(), rivals), tied),
        Remark::Detour(detour) => {
            say!("shortcut", name = name(answer.results.places[detour.instead_of].row), extra = extra(answer, detour))
        }
        Remark::Reason(why) => reason(answer, *why),
    }
}

fn closed_winner(name: &str, on_arrival: OnArrival, arrival: Moment) -> String {
    let at = |door| time::door_time(door, arrival);
    match on_arrival {
        OnArrival::Gone => say!("winner-gone", name),
        OnArrival::TooEarly(door) if door.is_usual => say!("winner-usually-closed-until", name, time = at(door)),
        OnArrival::TooEarly(door) => say!("winner-closed-until", name, time = at(door)),
        OnArrival::TooLate(door) if door.is_usual => say!("winner-usually-closed-from", name, time = at(door)),
        OnArrival::TooLate(door) => say!("winner-closed-from", name, time = at(door)),
        _ => say!("winner-closed", name),
    }
}

fn toss_up(answer: &Answer, names: &str, tied: &[usize]) -> String {
    let count = tied.len();
    let Some(closest_by) = answer.results.verdict.as_ref().and_then(|verdict| verdict.safe.closest_by) else {
        return say!("toss-up", names, count);
    };
    if tied.iter().all(|&row| closest_by.of(answer.rows[row].place.values.away).is_some()) {
        say!("toss-up-closest", names, count)
    } else {
        say!("toss-up-closest-known", names)
    }
}

fn reason(answer: &Answer, reason: Reason) -> String {
    let is_any_out = answer.rows.iter().filter(|row| row.rating().is_some()).count() > answer.results.places.len();
    let mixes_sites = answer.results.context.mixes_sites;
    let rating = answer.lead().and_then(|row| answer.rows[row].rating());
    let stars = rating.map(|rating| number::stars(rating.stars())).unwrap_or_default();
    match reason {
        Reason::OnlyPlace if is_any_out => say!("only-place-left"),
        Reason::OnlyPlace => say!("only-place"),
        Reason::BestOfLowRated if is_any_out => say!("best-left", stars),
        Reason::BestOfLowRated => say!("best-here", stars),
        Reason::MostStars if mixes_sites => say!("most-stars-across-sites"),
        Reason::MostStars if is_any_out => say!("most-stars-left"),
        Reason::MostStars => say!("most-stars"),
        Reason::BestProven if mixes_sites => say!("best-proven-across-sites"),
        Reason::BestProven => say!("best-proven"),
    }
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
pub fn none(answer: &Answer) -> (String, String) {
    if answer.is_filtered_to_nothing() {
        (say!("nothing-left"), say!("nothing-left-filtered"))
    } else if answer.rows.iter().any(|row| row.rating().is_some()) {
        (say!("nothing-left"), say!("nothing-left-ruled-out"))
    } else {
        (say!("no-pick"), say!("no-pick-advice"))
    }
}

/// For screen readers. It has no numbers, so that it changes only when the picks do.
pub fn spoken(answer: &Answer) -> String {
    let name = |row: usize| name(answer, &answer.rows[row]);
    let mut sentences = Vec::new();
    if let Some(row) = answer.locked {
        sentences.push(say!("spoken-locked", name = name(row)));
    } else if let Some(group) = &answer.group {
        sentences.push(say!("spoken-group", name = name(group.row)));
    }
    if let Some(verdict) = &answer.results.verdict {
        let [safe, lucky] = Mood::BOTH.map(|mood| name(answer.results.places[verdict.pick(mood).place].row));
        sentences.push(if verdict.safe.is_toss_up() {
            say!("spoken-picks-in-toss-up", safe, lucky)
        } else {
            say!("spoken-picks", safe, lucky)
        });
    }
    paragraph(sentences)
}
