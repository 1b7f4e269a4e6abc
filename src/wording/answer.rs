//! The answer in words. It uses no statistics, and speaks only of how places are rated.

use super::place::{drive, drive_left, minutes, name};
use super::{number, paragraph, some_of, time, votes};
use crate::list::List;
use crate::list::filters::Filter;
use crate::list::kinds::Occasion;
use crate::list::opening::{OnArrival, Usually};
use crate::list::time::Moment;
use crate::list::votes::PersonId;
use crate::say;
use crate::scoring::answer::{Answer, PassedOver};
use crate::scoring::explain::{ExtraDrive, Reason};
use crate::scoring::models::Mood;
use crate::scoring::remarks::Remark;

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
pub fn remark(list: &List, answer: &Answer, me: PersonId, remark: &Remark, rivals: usize) -> String {
    let name = |row: usize| name(answer, &answer.rows[row]);
    match remark {
        Remark::Locked(None) => say!("locked"),
        Remark::Locked(Some(PassedOver::RuledOut)) => {
            votes::ruled_out_unseen(list, answer.locked.map_or(&[], |row| &answer.rows[row].rule_outs), me)
        }
        Remark::Locked(Some(PassedOver::Filtered(_))) => say!("locked-filtered"),
        Remark::Locked(Some(PassedOver::Closed)) => say!("locked-closed"),
        Remark::Locked(Some(PassedOver::Gone)) => say!("locked-gone"),
        Remark::Locked(Some(PassedOver::OtherOccasion | PassedOver::TooFar)) => say!("locked"),
        Remark::Locked(Some(PassedOver::Behind)) => say!("locked-behind"),
        Remark::Group => answer.group.as_ref().map(|group| votes::group(list, answer, me, group)).unwrap_or_default(),
        Remark::MissedWinner(row) => missed_winner(answer, *row),
        Remark::AllFail(PassedOver::OtherOccasion) => say!("all-other-occasion"),
        Remark::AllFail(PassedOver::Behind) => say!("all-behind"),
        Remark::AllFail(_) if answer.lead().is_some_and(|row| !answer.prospects[row].on_arrival.is_certain()) => {
            say!("all-may-be-closed")
        }
        Remark::AllFail(_) if answer.is_any_closing() => say!("all-closing"),
        Remark::AllFail(_) if answer.passed_over.iter().any(Option::is_some) => say!("all-left-closed"),
        Remark::AllFail(_) => say!("all-closed"),
        Remark::Guessed => say!("lead-guessed"),
        Remark::FewReviews(count) => say!("few-reviews", count),
        Remark::Closing { at, is_usual: true } => say!("probably-closing", time = time::time(*at)),
        Remark::Closing { at, .. } => say!("closing", time = time::time(*at)),
        Remark::Opening { at, is_usual: true } => say!("probably-opening", time = time::time(*at)),
        Remark::Opening { at, .. } => say!("opening", time = time::time(*at)),
        Remark::TossUp(tied) => toss_up(answer, &some_of(tied.iter().map(|&row| name(row)).collect(), rivals), tied),
        Remark::ExtraDrive(further) => {
            say!("shortcut", name = name(answer.results.places[further.instead_of].row), extra = extra(further))
        }
        Remark::Reason(why) => reason(answer, *why),
    }
}

fn missed_winner(answer: &Answer, row: usize) -> String {
    let name = name(answer, &answer.rows[row]);
    let prospect = &answer.prospects[row];
    match answer.passed_over[row] {
        Some(PassedOver::OtherOccasion) => match answer.occasion {
            Occasion::Meal => say!("winner-not-meal", name),
            Occasion::Coffee => say!("winner-not-coffee", name),
            Occasion::Sweet => say!("winner-not-sweet", name),
            Occasion::Drinks => say!("winner-not-drinks", name),
        },
        Some(PassedOver::Behind) => say!("winner-behind", name),
        Some(PassedOver::TooFar) => {
            say!("winner-too-far", name, time = drive_left(answer, row).map(drive).unwrap_or_default())
        }
        _ => closed_winner(&name, prospect.on_arrival, prospect.leg.arrival),
    }
}

/// Why a place is out of the running, for its card. A closed place's hours say so already.
pub fn passed_over(list: &List, answer: &Answer, me: PersonId, row: usize) -> Option<String> {
    Some(match answer.passed_over[row]? {
        PassedOver::RuledOut => votes::ruled_out_by(list, &answer.rows[row].rule_outs, me),
        PassedOver::Filtered(Filter::Price) => say!("over-price"),
        PassedOver::Filtered(Filter::Kind) => say!("other-food"),
        PassedOver::Filtered(Filter::Detour) => say!("detour-too-long"),
        PassedOver::Filtered(Filter::Distance) | PassedOver::TooFar => say!("too-far"),
        PassedOver::Filtered(Filter::Occasion) | PassedOver::OtherOccasion if answer.occasion == Occasion::Meal => {
            say!("not-a-meal")
        }
        PassedOver::Filtered(Filter::Occasion) | PassedOver::OtherOccasion => say!("other-occasion"),
        PassedOver::Behind => say!("behind"),
        PassedOver::Closed | PassedOver::Gone => return None,
    })
}

fn closed_winner(name: &str, on_arrival: OnArrival, arrival: Moment) -> String {
    let at = |door| time::door_time(door, arrival);
    match on_arrival {
        OnArrival::Gone => say!("winner-gone", name),
        _ if time::is_doubtful(on_arrival) => say!("winner-may-be-closed", name),
        OnArrival::ProbablyClosed(_, Some(Usually::Opens(door))) => {
            say!("winner-probably-closed-until", name, time = at(door))
        }
        OnArrival::ClosedUntil(door) => say!("winner-closed-until", name, time = at(door)),
        OnArrival::ProbablyClosed(_, Some(Usually::Closes(door))) => {
            say!("winner-probably-closes", name, time = at(door))
        }
        OnArrival::ClosedFrom(door) => say!("winner-closes", name, time = at(door)),
        OnArrival::ProbablyClosed(..) => say!("winner-probably-closed", name),
        _ => say!("winner-closed", name),
    }
}

fn toss_up(answer: &Answer, names: &str, tied: &[usize]) -> String {
    let count = tied.len();
    if !answer.results.verdict.as_ref().is_some_and(|verdict| verdict.safe.is_closest) {
        return say!("toss-up", names, count);
    }
    if tied.iter().all(|&row| answer.prospects[row].leg.nearness().is_some()) {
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
    let count = rating.map_or(0, |rating| rating.reviews());
    match reason {
        Reason::OnlyPlace if is_any_out => say!("only-place-left"),
        Reason::OnlyPlace => say!("only-place"),
        Reason::BestOfLowRated if is_any_out => say!("best-left", stars),
        Reason::BestOfLowRated => say!("best-here", stars),
        Reason::MostStars if mixes_sites => say!("most-stars-across-sites"),
        Reason::MostStars if is_any_out => say!("most-stars-left", count),
        Reason::MostStars => say!("most-stars", count),
        Reason::BestProven if mixes_sites => say!("best-proven-across-sites"),
        Reason::BestProven => say!("best-proven"),
    }
}

/// How much further the Safe pick is.
pub(super) fn extra(further: &ExtraDrive) -> String {
    let time = minutes(further.minutes);
    if further.is_estimate { say!("about-time", time) } else { time }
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
