//! A place in version 3.

use super::record::{Texts, Writer};
use crate::formats::link::cell::take_numbers;
use crate::list::List;
use crate::list::entry::{Entry, Field, Guess};
use crate::list::hours::{CardTime, Hours, NamedDay, Status};
use crate::list::place::{Identity, Part, Place, PlaceId, Record};
use crate::list::rating::Site;
use crate::list::time::{Moment, TimeOfDay, Weekday};

/// The commonest come first, so that their mask fits one byte.
const FIELDS: [Field; Field::COUNT] = [
    Field::Name,
    Field::Stars,
    Field::Reviews,
    Field::Distance,
    Field::Price,
    Field::Kind,
    Field::Minutes,
    Field::Address,
    Field::Pin,
    Field::OtherRatings,
    Field::OneStar,
    Field::TwoStars,
    Field::ThreeStars,
    Field::FourStars,
    Field::FiveStars,
    Field::Detour,
    Field::Description,
];
/// Four numbers, the counters, and three numbers that are seldom needed.
const NUMBERS: usize = 4 + Part::ALL.len() + 3;

// The marks. The status is in the lowest three bits.
const AD: u32 = 1 << 3;
const DELETED: u32 = 1 << 4;
const SENT: u32 = 1 << 5;
const STUB: u32 = 1 << 6;
const SITE_SHIFT: u32 = 7;
const GUESS_SHIFT: u32 = 10;

/// What the next place most likely has. Its own values are written exclusive-or these, which is then zero.
#[derive(Default)]
pub struct Expected {
    id: PlaceId,
    seen: u32,
}

impl Expected {
    fn follow(&mut self, id: PlaceId, seen: Option<Moment>) {
        self.id = PlaceId { number: id.number.wrapping_add(1), ..id };
        self.seen = seen.map_or(self.seen, |seen| seen.0 as u32);
    }
}

pub fn put<'a>(writer: &mut Writer<'a>, list: &List, place: &'a Place, expected: &mut Expected) {
    // Nothing that was entered for a deleted place is kept or sent.
    let deletion =
        place.record.is_deleted.then(|| place.record.only(&|part| matches!(part, Part::Deleted | Part::Identity)));
    let record = deletion.as_ref().unwrap_or(&place.record);
    let Entry { hours, site, guess, is_ad, .. } = record.entry;
    let flags = [
        (is_ad, AD),
        (record.is_deleted, DELETED),
        (record.was_sent, SENT),
        (record.is_stub || record.is_deleted, STUB),
    ];
    let marks = hours.status as u32
        | flags.into_iter().map(|(is_set, flag)| u32::from(is_set) * flag).sum::<u32>()
        | site.map_or(0, |site| site as u32 + 1) << SITE_SHIFT
        | guess.map_or(0, |guess| guess as u32 + 1) << GUESS_SHIFT;
    let identity = match record.identity {
        Identity::Undecided => 0,
        Identity::Split => 1,
        Identity::SameAs(id) => list.index_of(id).map_or(0, |index| index as u32 + 2),
    };
    let seen = hours.seen.filter(|_| hours.status != Status::Unknown);
    let seen_code =
        if hours.status == Status::Unknown { 0 } else { seen.map_or(0, |seen| seen.0 as u32) ^ expected.seen };
    let first = [marks, time_code(hours.closes), time_code(hours.opens), place.id.number ^ expected.id.number];
    let last = [place.id.nonce ^ expected.id.nonce, seen_code, identity];
    let texts = FIELDS.map(|field| if record.is_deleted { "" } else { place.entry().get(field) });
    writer.record(&texts, &[&first[..], &record.counters[..13], &last, &record.counters[13..]].concat());
    expected.follow(place.id, seen);
}

pub fn take(bytes: &mut &[u8], texts: &mut Texts, list: &mut List, expected: &mut Expected) -> Option<()> {
    let mut entry = Entry::default();
    FIELDS.into_iter().zip(texts.take::<{ Field::COUNT }>(bytes)?).for_each(|(field, text)| entry.set(field, text));
    let [marks, closes, opens, number, counters @ .., nonce, seen, identity, detour, description] =
        take_numbers::<NUMBERS>(bytes)?;
    let counters = [&counters[..], &[detour, description]].concat().try_into().ok()?;
    let id = PlaceId { number: number ^ expected.id.number, nonce: nonce ^ expected.id.nonce };
    let status = *Status::ALL.get(marks as usize & 7)?;
    let seen = Some(seen ^ expected.seen).filter(|_| status != Status::Unknown).map_or(Some(None), moment)?;
    entry.hours = Hours { status, opens: card_time(opens)?, closes: card_time(closes)?, seen, is_set_by_user: false };
    entry.site = optional(&Site::ALL, marks >> SITE_SHIFT & 7)?;
    entry.guess = optional(&Guess::ALL, marks >> GUESS_SHIFT)?;
    entry.is_ad = marks & AD != 0;
    let identity = match identity {
        0 => Identity::Undecided,
        1 => Identity::Split,
        _ => Identity::SameAs(list.places.get(identity as usize - 2)?.id),
    };
    let [is_deleted, was_sent, is_stub] = [DELETED, SENT, STUB].map(|flag| marks & flag != 0);
    let is_in_order = list.places.last().is_none_or(|last| last.id < id);
    expected.follow(id, seen);
    is_in_order
        .then(|| list.places.push(Place::new(id, Record { entry, identity, is_deleted, is_stub, was_sent, counters })))
}

// In the three functions below, zero is `Some(None)`, and a code that stands for nothing is `None`.

fn optional<T: Copy>(all: &[T], code: u32) -> Option<Option<T>> {
    code.checked_sub(1).map_or(Some(None), |index| all.get(index as usize).copied().map(Some))
}

pub fn moment(code: u32) -> Option<Option<Moment>> {
    (code <= Moment::LATEST.0 as u32).then_some((code > 0).then_some(Moment(code as i32)))
}

fn card_time(code: u32) -> Option<Option<CardTime>> {
    let Some(code) = code.checked_sub(1) else { return Some(None) };
    let (minutes, weekday) = (code / 8, optional(&Weekday::ALL, code % 8)?);
    Some(Some(CardTime { time: TimeOfDay::new(minutes / 60, minutes % 60)?, day: weekday.map(NamedDay::Weekday) }))
}

fn time_code(time: Option<CardTime>) -> u32 {
    time.map_or(0, |CardTime { time, day }| {
        1 + 8 * time.minutes() as u32 + if let Some(NamedDay::Weekday(day)) = day { day as u32 + 1 } else { 0 }
    })
}
