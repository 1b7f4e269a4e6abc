//! Reading a version 2 list, which has ids, counters and hearts, and rule-outs with no owner.

mod twins;

use super::cell::{TextCell, take, take_masked, take_numbers};
use super::sent::{LeftOut, LinkError, Sent, check_sizes};
use crate::list::entry::{Entry, Field, Guess};
use crate::list::hours::Status;
use crate::list::place::{Part, Place, PlaceId, Record};
use crate::list::rating::Site;
use crate::list::settings::{Dial, Settings};
use crate::list::text::Text;
use crate::list::votes::{Person, PersonId, Vote, VoteKind};
use crate::list::{List, ListId};

/// The parts whose counters follow those of the name, the rating and the rule-out.
const LATER_PARTS: [Part; 9] = [
    Part::Deleted,
    Part::Text(Field::Minutes),
    Part::Text(Field::Distance),
    Part::Hours,
    Part::Text(Field::Pin),
    Part::Text(Field::Price),
    Part::Text(Field::Kind),
    Part::Text(Field::Address),
    Part::Text(Field::OtherRatings),
];
/// Title, town, site, the switch for closed places, and the dials.
const SETTINGS: usize = 4 + Dial::ALL.len();

fn take_texts<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[Text; COUNT]> {
    let mut texts = std::array::from_fn(|_| Text::default());
    take_masked(bytes, &mut texts, &mut |bytes| take(bytes).map(TextCell::into_text))?;
    Some(texts)
}

pub fn take_list(bytes: &mut &[u8]) -> Result<Sent, LinkError> {
    let mut list = List::new(ListId(take(bytes).ok_or(LinkError::Damaged)?));
    let [title, town, dials @ ..] = take_texts::<{ 2 + Dial::ALL.len() }>(bytes).ok_or(LinkError::Damaged)?;
    let [places, people, left_out, site, counts_closed, counters @ ..] =
        take_numbers::<{ 5 + SETTINGS }>(bytes).ok_or(LinkError::Damaged)?;
    check_sizes(places, people)?;
    let site = *Site::ALL.get(site as usize).ok_or(LinkError::Damaged)?;
    list.settings = Settings { title, town, site, counts_closed: counts_closed != 0, dials, ..Settings::default() };
    list.setting_counters[..SETTINGS].copy_from_slice(&counters);
    (0..places).try_for_each(|_| take_place(bytes, &mut list, left_out > 0)).ok_or(LinkError::Damaged)?;
    (0..people).try_for_each(|_| take_person(bytes, &mut list)).ok_or(LinkError::Damaged)?;
    list.clock = list.highest_counter();
    twins::record(&mut list);
    Ok(Sent { list, left_out: LeftOut { places: left_out, details: 0 } })
}

/// The turns of a vote that was last edited at `counter`. A later edit has more, so replies merge in any order.
fn turns(counter: u32, stands: bool) -> u32 {
    counter.saturating_mul(2).saturating_add(stands.into())
}

fn take_place(bytes: &mut &[u8], list: &mut List, is_shortened: bool) -> Option<()> {
    let mut entry = Entry::default();
    let texts = take_texts::<{ Field::OtherRatings as usize + 1 }>(bytes)?;
    entry.texts.iter_mut().zip(texts).for_each(|(field, text)| *field = text);
    let [marks, number, author, name, rating, rule_out, later @ ..] = take_numbers::<{ 6 + LATER_PARTS.len() }>(bytes)?;
    let last = list.places.last().map(|place| place.id);
    let expected = last.map(|last| PlaceId { number: last.number.wrapping_add(1), ..last }).unwrap_or_default();
    let id = Some(PlaceId { number: number ^ expected.number, nonce: author ^ expected.nonce })
        .filter(|&id| Some(id) > last)?;
    let marks = marks as usize;
    entry.hours.status = *Status::ALL.get(marks >> 2 & 7)?;
    entry.site = (marks >> 5 & 3).checked_sub(1).map(|site| Site::ALL[site]);
    entry.guess = if marks >> 7 == 0 { None } else { Some(*Guess::ALL.get((marks >> 7) - 1)?) };

    let (is_deleted, turns) = (marks & 2 == 2, turns(rule_out, marks & 1 == 1));
    // A shortened link gave only the rule-out, or the id for a heart, of a place that did not fit.
    let is_stub = is_deleted || (entry.is_blank() && (turns > 0 || is_shortened));
    // Version 2 did not record which places had been sent, so any may have been.
    let mut record = Record { entry, is_deleted, is_stub, was_sent: true, ..Record::default() };
    let first = [(Part::Text(Field::Name), name), (Part::Rating, rating)];
    first
        .into_iter()
        .chain(LATER_PARTS.into_iter().zip(later))
        .for_each(|(part, counter)| record.set_counter(part, counter));
    list.places.push(Place::new(id, record));
    if turns > 0 {
        list.votes.push(Vote { place: id, person: PersonId::NOBODY, kind: VoteKind::RuleOut, turns });
    }
    Some(())
}

fn take_person(bytes: &mut &[u8], list: &mut List) -> Option<()> {
    let ([name], [id, counter, hearts]) = (take_texts(bytes)?, take_numbers(bytes)?);
    let id = Some(PersonId(id)).filter(|&id| id > list.people.last().map_or(PersonId::NOBODY, |last| last.id))?;
    for _ in 0..hearts {
        let place = list.places.get(take::<u32>(bytes)? as usize)?.id;
        list.merge_vote(Vote { place, person: id, kind: VoteKind::Heart, turns: turns(counter, true) });
    }
    list.people.push(Person { id, name, counter, first_turn: turns(counter, false) });
    Some(())
}
