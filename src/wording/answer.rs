//! The answer in words. It uses no statistics, and speaks only of how places are rated.

use super::place::{distance, minutes, name};
use super::series;
use crate::list::hours::Status;
use crate::number::format::{counted, grouped};
use crate::number::measure::{Measure, Unit};
use crate::scoring::answer::{Answer, Group, Remark};
use crate::scoring::explain::{Detour, Gamble, Reason};
use crate::scoring::models::Mood;
use crate::scoring::verdict::Closeness;

/// The answer's line has room for this many characters of rivals' names.
pub const ROOM_IN_ANSWER: usize = 26;

/// `room` is for the names of a toss-up's rivals. Those that do not fit are counted.
pub fn remark(answer: &Answer, remark: &Remark, room: usize) -> String {
    let (rows, results) = (&answer.rows, &answer.results);
    let safe = results.verdict.as_ref().map(|verdict| &verdict.safe);
    let is_any_out = rows.iter().filter(|row| row.rating().is_some()).count() > results.places.len();
    match remark {
        Remark::Group(Group { row, hearts, people }) => {
            let wish = format!("{hearts} of {people} want {}.", name(answer, &rows[*row]));
            match results.pick(Mood::Safe).filter(|safe| safe != row) {
                Some(safe) => format!("{wish} Safe pick: {}.", name(answer, &rows[safe])),
                None => wish,
            }
        }
        Remark::ClosedWinner(row) if rows[*row].place.entry().hours.status == Status::Gone => {
            format!("{} would win, but has closed down.", name(answer, &rows[*row]))
        }
        Remark::ClosedWinner(row) => format!("{} would win, but is closed.", name(answer, &rows[*row])),
        Remark::AllClosed => "Every rated place here is closed. This is the best for later.".to_owned(),
        Remark::Gamble(Gamble::NoSafeBet) => "A gamble: nothing here is a safe bet.".to_owned(),
        Remark::Gamble(Gamble::FewReviews(reviews)) => {
            format!("A gamble: it has only {}.", counted(*reviews as usize, "review"))
        }
        Remark::TossUp(rivals) => {
            let names = names(answer, rivals, room);
            match (safe.and_then(|safe| safe.closest_by), rivals.len()) {
                (None, 1) => format!("A toss-up with {names}: either is fine."),
                (None, _) => format!("A toss-up with {names}: any is fine."),
                (Some(_), 1) => format!("A toss-up with {names}: either is fine, and this is closer."),
                (Some(_), _) => format!("The closest in a toss-up with {names}."),
            }
        }
        Remark::Detour(detour) => {
            format!(
                "{} is nearly as good, and {} closer.",
                name(answer, answer.ranked(detour.instead_of)),
                extra(answer, detour)
            )
        }
        Remark::Reason(Reason::OnlyPlace) if is_any_out => "The only place still in the running.".to_owned(),
        Remark::Reason(Reason::OnlyPlace) => "The only rated place so far. Add another to compare.".to_owned(),
        Remark::Reason(Reason::MostStars) if results.context.mixes_sites => {
            "Top stars, allowing for how each site rates.".to_owned()
        }
        Remark::Reason(Reason::MostStars) if is_any_out => {
            "Top stars of those left, with reviews to back them.".to_owned()
        }
        Remark::Reason(Reason::MostStars) => "Top stars here, with reviews to back them.".to_owned(),
        Remark::Reason(Reason::BestProven) => "Well proven: more reviews than any rival with more stars.".to_owned(),
    }
}

fn names(answer: &Answer, rows: &[usize], room: usize) -> String {
    let mut names: Vec<String> = Vec::new();
    for name in rows.iter().map(|&row| name(answer, &answer.rows[row])) {
        if !names.is_empty() && names.concat().len() + name.len() > room {
            break;
        }
        names.push(name);
    }
    let more = rows.len() - names.len();
    names.extend((more > 0).then(|| format!("{} more", grouped(more as u64))));
    series(&names)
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

/// Why there is no pick.
pub fn none(answer: &Answer) -> &'static str {
    if answer.rows.iter().any(|row| row.rating().is_some()) {
        "Every rated place is ruled out or has closed down. Bring one back, or add another."
    } else {
        "Give a place its stars and its number of reviews."
    }
}

/// For screen readers. It has no numbers, so that it changes only when the picks do.
pub fn spoken(answer: &Answer) -> String {
    let group = answer.group.map(|group| format!("The group wants {}. ", name(answer, &answer.rows[group.row])));
    let picks = answer.results.verdict.as_ref().map(|verdict| {
        let [safe, lucky] = Mood::BOTH.map(|mood| name(answer, answer.ranked(verdict.pick(mood).place)));
        let toss_up = if verdict.safe.is_toss_up() { ", in a toss-up" } else { "" };
        format!("Safe pick: {safe}{toss_up}. Feeling Lucky pick: {lucky}.")
    });
    group.into_iter().chain(picks).collect()
}
