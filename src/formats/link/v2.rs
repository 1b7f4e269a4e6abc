//! A version 2 payload: lists with their ids, counters and hearts. Whatever is at its default takes no room.

use super::cell::{Cell, put, take};
use super::{LinkError, MAX_RECORDS, Sent, check_count};
use crate::list::entry::{Entry, Guess};
use crate::list::hours::Status;
use crate::list::limits::{Limit, MAX_PEOPLE};
use crate::list::place::{Part, Place, PlaceId, Record};
use crate::list::rating::Site;
use crate::list::settings::{Dial, Setting, Settings};
use crate::list::{List, ListId, Person};

/// Two tabs can merge a list past its limits, but not past this many times them.
const SLACK: usize = 2;

/// A mask of the texts that are not empty, and those; then the same for the numbers that are not zero.
fn put_record(bytes: &mut Vec<u8>, texts: &[&str], numbers: &[u32]) {
    put(bytes, &texts.iter().rfold(0_u32, |mask, text| mask << 1 | u32::from(!text.is_empty())));
    texts.iter().filter(|text| !text.is_empty()).for_each(|text| put(bytes, &Cell::of(text)));
    put(bytes, &numbers.iter().rfold(0_u32, |mask, &number| mask << 1 | u32::from(number != 0)));
    numbers.iter().filter(|&&number| number != 0).for_each(|number| put(bytes, number));
}

fn take_record(bytes: &mut &[u8], texts: &mut [String], numbers: &mut [u32]) -> Option<()> {
    let mask = take::<u32>(bytes).filter(|mask| mask >> texts.len() == 0)?;
    for (_, text) in texts.iter_mut().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1) {
        *text = take::<Cell>(bytes)?.into_text()?;
    }
    let mask = take::<u32>(bytes).filter(|mask| mask >> numbers.len() == 0)?;
    for (_, number) in numbers.iter_mut().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1) {
        *number = take(bytes)?;
    }
    Some(())
}

pub fn write(lists: &[(&List, u32)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, &(lists.len() as u32));
    for &(list, left_out) in lists {
        let Settings { title, town, site, counts_closed, dials } = &list.settings;
        let texts: Vec<&str> = [title, town].into_iter().chain(dials).map(String::as_str).collect();
        let sizes =
            [list.places.len() as u32, list.people.len() as u32, left_out, *site as u32, u32::from(*counts_closed)];
        bytes.extend(list.id.0);
        put_record(&mut bytes, &texts, &[&sizes[..], &list.setting_counters].concat());
        let mut expected = PlaceId::default();
        for place in &list.places {
            put_place(&mut bytes, place, expected);
            expected = after(place.id);
        }
        for person in &list.people {
            let hearts: Vec<usize> = person.hearts.iter().filter_map(|&id| list.index_of(id).ok()).collect();
            put_record(&mut bytes, &[&person.name], &[person.id, person.counter, hearts.len() as u32]);
            hearts.into_iter().for_each(|index| put(&mut bytes, &(index as u32)));
        }
    }
    bytes
}

/// The id that the next place most likely has. An id is written as its difference from that.
fn after(id: PlaceId) -> PlaceId {
    PlaceId { number: id.number.wrapping_add(1), ..id }
}

fn put_place(bytes: &mut Vec<u8>, place: &Place, expected: PlaceId) {
    // Nothing else of a deleted place is kept or sent.
    let deletion = place.record.is_deleted.then(|| place.record.only(|part| part == Part::Deleted));
    let Record { entry, is_deleted, counters } = deletion.as_ref().unwrap_or(&place.record);
    let (site, guess) = (entry.site.map_or(0, |site| site as u32 + 1), entry.guess.map_or(0, |guess| guess as u32 + 1));
    let marks = u32::from(entry.ruled_out)
        | u32::from(*is_deleted) << 1
        | (entry.hours.status as u32) << 2
        | site << 5
        | guess << 7;
    let mut numbers = [0; 3 + Part::ALL.len()];
    numbers[..3].copy_from_slice(&[marks, place.id.number ^ expected.number, place.id.author ^ expected.author]);
    numbers[3..].copy_from_slice(counters);
    put_record(bytes, &entry.texts.each_ref().map(String::as_str), &numbers);
}

pub fn read(mut payload: &[u8]) -> Result<Vec<Sent>, LinkError> {
    let bytes = &mut payload;
    let count = take::<u32>(bytes).filter(|&count| count > 0).ok_or(LinkError::Damaged)?;
    check_count(count as usize)?;
    let lists = (0..count).map(|_| take_list(bytes)).collect::<Result<_, _>>()?;
    if bytes.is_empty() { Ok(lists) } else { Err(LinkError::Damaged) }
}

fn take_list(bytes: &mut &[u8]) -> Result<Sent, LinkError> {
    let mut list = List::new(ListId(take(bytes).ok_or(LinkError::Damaged)?));
    let (mut texts, mut numbers) = (<[String; 2 + Dial::ALL.len()]>::default(), [0; 5 + Setting::ALL.len()]);
    take_record(bytes, &mut texts, &mut numbers).ok_or(LinkError::Damaged)?;
    let ([title, town, dials @ ..], [places, people, left_out, site, counts_closed, counters @ ..]) = (texts, numbers);
    if places as usize > SLACK * MAX_RECORDS {
        return Err(LinkError::Limit(Limit::Places));
    } else if people as usize > SLACK * MAX_PEOPLE {
        return Err(LinkError::Limit(Limit::People));
    }
    let site = *Site::ALL.get(site as usize).ok_or(LinkError::Damaged)?;
    list.settings = Settings { title, town, site, counts_closed: counts_closed != 0, dials };
    list.setting_counters = counters;
    (0..places).try_for_each(|_| take_place(bytes, &mut list)).ok_or(LinkError::Damaged)?;
    (0..people).try_for_each(|_| take_person(bytes, &mut list)).ok_or(LinkError::Damaged)?;
    list.clock = list.highest_counter();
    Ok(Sent { list, left_out })
}

fn take_place(bytes: &mut &[u8], list: &mut List) -> Option<()> {
    let (mut entry, mut numbers) = (Entry::default(), [0; 3 + Part::ALL.len()]);
    take_record(bytes, &mut entry.texts, &mut numbers)?;
    let [marks, number, author, counters @ ..] = numbers;
    let last = list.places.last().map(|place| place.id);
    let expected = last.map(after).unwrap_or_default();
    let id = Some(PlaceId { number: number ^ expected.number, author: author ^ expected.author })
        .filter(|&id| Some(id) > last)?;
    let marks = marks as usize;
    entry.ruled_out = marks & 1 == 1;
    entry.hours.status = *Status::ALL.get(marks >> 2 & 7)?;
    entry.site = (marks >> 5 & 3).checked_sub(1).map(|site| Site::ALL[site]);
    entry.guess = if marks >> 7 == 0 { None } else { Some(*Guess::ALL.get((marks >> 7) - 1)?) };
    list.places.push(Place::new(id, Record { entry, is_deleted: marks & 2 == 2, counters }));
    Some(())
}

fn take_person(bytes: &mut &[u8], list: &mut List) -> Option<()> {
    let (mut texts, mut numbers) = ([String::new()], [0; 3]);
    take_record(bytes, &mut texts, &mut numbers)?;
    let ([name], [id, counter, count]) = (texts, numbers);
    let mut hearts = Vec::new();
    for _ in 0..count {
        let place = list.places.get(take::<u32>(bytes)? as usize)?;
        hearts.push(Some(place.id).filter(|id| Some(id) > hearts.last())?);
    }
    let is_in_order = list.people.last().is_none_or(|last| last.id < id);
    is_in_order.then(|| list.people.push(Person { id, counter, name, hearts }))
}
