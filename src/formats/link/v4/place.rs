//! A place in versions 3 and 4.

use std::rc::Rc;

use super::record::{Texts, Writer};
use crate::formats::link::cell::take_numbers;
use crate::list::List;
use crate::list::entry::{Entry, Field, Guess};
use crate::list::hours::{CardTime, Hours, NamedDay, Status};
use crate::list::place::{Part, Place, PlaceId, Record};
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
/// Version 3 had this many of [`Part::ALL`]. The counters of the rest follow all of its numbers.
const FIRST_PARTS: usize = 13;
/// Four common numbers, the counters, and four that are seldom needed.
const NUMBERS: usize = 4 + Part::ALL.len() + 4;

// The marks. The status is in the lowest three bits, and the site and the guess have three each.
const AD: u32 = 1 << 3;
const DELETED: u32 = 1 << 4;
const SENT: u32 = 1 << 5;
const STUB: u32 = 1 << 6;
const SITE_SHIFT: u32 = 7;
const GUESS_SHIFT: u32 = 10;
const RECEIVED: u32 = 1 << 13;
/// Another record follows, with the entry as it was read.
const CORRECTED: u32 = 1 << 14;
const STATUS_BY_USER: u32 = 1 << 15;
const OPENS_TOMORROW: u32 = 1 << 16;
const CLOSES_TOMORROW: u32 = 1 << 17;

/// What the next place most likely has. Its own values are written exclusive-or these, which is then zero.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    id: PlaceId,
    seen: u32,
}

impl Expected {
    /// Writes a sighting's code, or reads it, since the two are one operation. `is_likely` says that the place has a
    /// status or a drive for it to date.
    fn sighting(&self, code: u32, is_likely: bool) -> u32 {
        if is_likely { code ^ self.seen } else { code }
    }

    fn saw(&mut self, seen: Option<Moment>) {
        self.seen = seen.map_or(self.seen, |seen| seen.0 as u32);
    }

    fn follow(&mut self, id: PlaceId) {
        self.id = PlaceId { number: id.number.wrapping_add(1), ..id };
    }
}

pub fn put<'a>(writer: &mut Writer<'a>, id: PlaceId, whole: &'a Record, expected: &mut Expected) {
    // Nothing that was entered for a deleted place is kept or sent.
    let deletion = whole.is_deleted.then(|| whole.only(&|part| matches!(part, Part::Deleted | Part::Split)));
    let record = deletion.as_ref().unwrap_or(whole);
    let Entry { hours, site, guess, is_ad, drive_seen, .. } = record.entry;
    let is_tomorrow = |time: Option<CardTime>| time.is_some_and(|time| time.day == Some(NamedDay::Tomorrow));
    let flags = [
        (is_ad, AD),
        (record.is_deleted, DELETED),
        (record.was_sent, SENT),
        (record.is_stub || record.is_deleted, STUB),
        (record.was_received, RECEIVED),
        (record.as_read.is_some(), CORRECTED),
        (hours.is_set_by_user, STATUS_BY_USER),
        (is_tomorrow(hours.opens), OPENS_TOMORROW),
        (is_tomorrow(hours.closes), CLOSES_TOMORROW),
    ];
    let marks = hours.status as u32
        | flags.into_iter().map(|(is_set, flag)| u32::from(is_set) * flag).sum::<u32>()
        | site.map_or(0, |site| site as u32 + 1) << SITE_SHIFT
        | guess.map_or(0, |guess| guess as u32 + 1) << GUESS_SHIFT;
    let code = |seen: Option<Moment>| seen.map_or(0, |seen| seen.0 as u32);
    let hours_seen = expected.sighting(code(hours.seen), hours.status != Status::Unknown);
    expected.saw(hours.seen);
    let drive_seen_code = expected.sighting(code(drive_seen), record.entry.has_drive());
    expected.saw(drive_seen);

    let (first_counters, last_counters) = record.counters.split_at(FIRST_PARTS);
    let common = [marks, time_code(hours.closes), time_code(hours.opens), id.number ^ expected.id.number];
    let seldom = [id.nonce ^ expected.id.nonce, hours_seen, record.is_split.into(), drive_seen_code];
    let texts = FIELDS.map(|field| if record.is_deleted { "" } else { whole.entry.get(field) });
    writer.record(&texts, &[&common[..], first_counters, &seldom, last_counters].concat());
    if let Some(as_read) = whole.as_read.as_ref().filter(|_| !whole.is_deleted) {
        put(writer, id, as_read, &mut Expected { id, ..*expected });
    }
    expected.follow(id);
}

pub fn take(bytes: &mut &[u8], texts: &mut Texts, list: &mut List, expected: &mut Expected) -> Option<()> {
    let Taken { id, mut record, is_corrected, same_as } = take_record(bytes, texts, expected)?;
    if is_corrected {
        record.as_read = Some(Rc::new(take_record(bytes, texts, &mut expected.clone())?.record));
    }
    if let Some(index) = same_as {
        list.join(list.places.get(index)?.id, id);
    }
    expected.follow(id);
    let is_in_order = list.places.last().is_none_or(|last| last.id < id);
    is_in_order.then(|| list.places.push(Place::new(id, record)))
}

struct Taken {
    id: PlaceId,
    record: Record,
    is_corrected: bool,
    /// Version 3 kept a join here, as the index of an earlier record.
    same_as: Option<usize>,
}

fn take_record(bytes: &mut &[u8], texts: &mut Texts, expected: &mut Expected) -> Option<Taken> {
    let mut record = Record::default();
    let entry = &mut record.entry;
    FIELDS.into_iter().zip(texts.take::<{ Field::COUNT }>(bytes)?).for_each(|(field, text)| entry.set(field, text));
    let [marks, closes, opens, number, rest @ ..] = take_numbers::<NUMBERS>(bytes)?;
    let (first_counters, rest) = rest.split_at(FIRST_PARTS);
    let (&[nonce, hours_seen, identity, drive_seen], last_counters) = rest.split_first_chunk()?;
    let has = |flag| marks & flag != 0;

    let status = *Status::ALL.get(marks as usize & 7)?;
    entry.hours = Hours {
        status,
        opens: card_time(opens, has(OPENS_TOMORROW))?,
        closes: card_time(closes, has(CLOSES_TOMORROW))?,
        seen: moment(expected.sighting(hours_seen, status != Status::Unknown))?,
        is_set_by_user: has(STATUS_BY_USER),
    };
    expected.saw(entry.hours.seen);
    entry.drive_seen = moment(expected.sighting(drive_seen, entry.has_drive()))?;
    expected.saw(entry.drive_seen);
    entry.site = optional(&Site::ALL, marks >> SITE_SHIFT & 7)?;
    entry.guess = optional(&Guess::ALL, marks >> GUESS_SHIFT & 7)?;
    entry.is_ad = has(AD);
    record.is_split = identity == 1;
    record.is_deleted = has(DELETED);
    record.is_stub = has(STUB);
    record.was_sent = has(SENT);
    record.was_received = has(RECEIVED);
    record.counters = [first_counters, last_counters].concat().try_into().ok()?;
    let id = PlaceId { number: number ^ expected.id.number, nonce: nonce ^ expected.id.nonce };
    Some(Taken { id, record, is_corrected: has(CORRECTED), same_as: (identity as usize).checked_sub(2) })
}

// In the three functions below, zero is `Some(None)`, and a code that stands for nothing is `None`.

pub fn optional<T: Copy>(all: &[T], code: u32) -> Option<Option<T>> {
    code.checked_sub(1).map_or(Some(None), |index| all.get(index as usize).copied().map(Some))
}

pub fn moment(code: u32) -> Option<Option<Moment>> {
    (code <= Moment::LATEST.0 as u32).then_some((code > 0).then_some(Moment(code as i32)))
}

fn card_time(code: u32, is_tomorrow: bool) -> Option<Option<CardTime>> {
    let Some(code) = code.checked_sub(1) else { return Some(None) };
    let (minutes, weekday) = (code / 8, optional(&Weekday::ALL, code % 8)?);
    let day = if is_tomorrow { Some(NamedDay::Tomorrow) } else { weekday.map(NamedDay::Weekday) };
    Some(Some(CardTime { time: TimeOfDay::new(minutes / 60, minutes % 60)?, day }))
}

fn time_code(time: Option<CardTime>) -> u32 {
    let Some(CardTime { time, day }) = time else { return 0 };
    let weekday = if let Some(NamedDay::Weekday(weekday)) = day { weekday as u32 + 1 } else { 0 };
    1 + 8 * time.minutes() as u32 + weekday
}
