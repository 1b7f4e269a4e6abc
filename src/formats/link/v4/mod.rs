//! A version 4 list: a heading, then its places, families of food, people and joins.

mod place;
mod record;

pub use record::{Texts, Writer};

use super::cell::{take, take_numbers};
use super::sent::{LeftOut, LinkError, Sent, check_sizes};
use crate::list::filters::{Filters, KindFilter, KindRule};
use crate::list::kinds::Occasion;
use crate::list::rating::Site;
use crate::list::settings::{Dial, Setting, Settings};
use crate::list::votes::{Person, PersonId, Vote, VoteKind};
use crate::list::{List, ListId};

/// Nine numbers, the counters, and three more. The counters came to 14 in version 3, whose headings end with those.
const HEADING_NUMBERS: usize = 9 + Setting::ALL.len() + 3;

// A vote is its place's index times four, plus these.
const RULE_OUT: u32 = 1;
/// The number of turns follows. Without this there is one.
const HAS_TURNS: u32 = 2;

pub fn put_list<'a>(writer: &mut Writer<'a>, list: &'a List, left_out: LeftOut) {
    let Settings { title, town, site, counts_closed, dials, meal, filters, locked, stood_still } = &list.settings;
    let first_texts = [title, town, &filters.highest_price, &filters.furthest];
    let texts: Vec<&str> =
        first_texts.into_iter().chain(dials).chain([&filters.longest_detour]).map(|text| text.as_str()).collect();
    let joins: Vec<(usize, usize)> =
        list.joins.iter().filter_map(|join| list.index_of(join.earlier).zip(list.index_of(join.later))).collect();
    let has_ownerless_votes = list.votes.iter().any(|vote| vote.person == PersonId::NOBODY);
    let numbers = [
        list.places.len() as u32,
        list.people.len() as u32 + u32::from(has_ownerless_votes),
        meal.map_or(0, |meal| meal.0 as u32),
        left_out.places,
        left_out.details,
        filters.kinds.len() as u32,
        locked.and_then(|id| list.index_of(id)).map_or(0, |index| index as u32 + 1),
        *site as u32,
        u32::from(*counts_closed),
    ];
    let last_numbers = [
        joins.len() as u32,
        filters.occasion.map_or(0, |occasion| occasion as u32 + 1),
        stood_still.map_or(0, |still| still.0 as u32),
    ];
    writer.bytes.extend(list.id.0);
    writer.record(&texts, &[&numbers[..], &list.setting_counters, &last_numbers].concat());
    let expected = &mut place::Expected::default();
    list.places.iter().for_each(|each| place::put(writer, each.id, &each.record, expected));
    filters.kinds.iter().for_each(|kind| writer.record(&[&kind.key], &[kind.rule as u32, kind.counter]));
    if has_ownerless_votes {
        put_person(writer, list, "", &Person::default());
    }
    list.people.iter().for_each(|person| put_person(writer, list, &person.name, person));
    joins.into_iter().flat_map(<[usize; 2]>::from).for_each(|index| writer.number(index as u64));
}

fn put_person<'a>(writer: &mut Writer<'a>, list: &List, name: &'a str, person: &Person) {
    let theirs = list.votes.iter().filter(|vote| vote.person == person.id);
    let votes: Vec<(usize, &Vote)> = theirs.filter_map(|vote| Some((list.index_of(vote.place)?, vote))).collect();
    writer.record(&[name], &[person.id.0, person.counter, votes.len() as u32, person.first_turn / 2]);
    for (index, vote) in votes {
        let flags = RULE_OUT * u32::from(vote.kind == VoteKind::RuleOut) + HAS_TURNS * u32::from(vote.turns != 1);
        writer.number((4 * index as u32 + flags).into());
        if vote.turns != 1 {
            writer.number(vote.turns.into());
        }
    }
}

pub fn take_list(bytes: &mut &[u8], texts: &mut Texts) -> Result<Sent, LinkError> {
    let id = ListId(take(bytes).ok_or(LinkError::Damaged)?);
    let [title, town, highest_price, furthest, dials @ .., longest_detour] =
        texts.take::<{ 5 + Dial::ALL.len() }>(bytes).ok_or(LinkError::Damaged)?;
    let [
        places,
        people,
        meal,
        places_left_out,
        details,
        kinds,
        locked,
        site,
        counts_closed,
        setting_counters @ ..,
        joins,
        occasion,
        stood_still,
    ] = take_numbers::<HEADING_NUMBERS>(bytes).ok_or(LinkError::Damaged)?;
    check_sizes(places.max(kinds).max(joins), people)?;
    let take_rest = || {
        let mut list = List { setting_counters, ..List::new(id) };
        let expected = &mut place::Expected::default();
        (0..places).try_for_each(|_| place::take(bytes, texts, &mut list, expected))?;
        let occasion = place::optional(&Occasion::ALL, occasion)?;
        let mut filters = Filters { occasion, highest_price, furthest, longest_detour, kinds: Vec::new() };
        (0..kinds).try_for_each(|_| take_kind(bytes, texts, &mut filters.kinds))?;
        (0..people).try_for_each(|_| take_person(bytes, texts, &mut list))?;
        (0..joins).try_for_each(|_| take_join(bytes, &mut list))?;
        let locked = if locked == 0 { None } else { Some(list.places.get(locked as usize - 1)?.id) };
        let (site, meal, stood_still) =
            (*Site::ALL.get(site as usize)?, place::moment(meal)?, place::moment(stood_still)?);
        list.settings = Settings {
            title,
            town,
            site,
            counts_closed: counts_closed != 0,
            dials,
            meal,
            filters,
            locked,
            stood_still,
        };
        list.clock = list.highest_counter();
        Some(Sent { list, left_out: LeftOut { places: places_left_out, details } })
    };
    take_rest().ok_or(LinkError::Damaged)
}

fn take_join(bytes: &mut &[u8], list: &mut List) -> Option<()> {
    let mut take_id = || Some(list.places.get(take::<u32>(bytes)? as usize)?.id);
    let (earlier, later) = (take_id()?, take_id()?);
    list.join(earlier, later);
    Some(())
}

fn take_kind(bytes: &mut &[u8], texts: &mut Texts, kinds: &mut Vec<KindFilter>) -> Option<()> {
    let ([key], [rule, counter]) = (texts.take(bytes)?, take_numbers(bytes)?);
    let rule = *KindRule::ALL.get(rule as usize)?;
    kinds.last().is_none_or(|last| last.key < key).then(|| kinds.push(KindFilter { key, rule, counter }))
}

fn take_person(bytes: &mut &[u8], texts: &mut Texts, list: &mut List) -> Option<()> {
    let ([name], [id, counter, votes, half_first_turn]) = (texts.take(bytes)?, take_numbers(bytes)?);
    let person = Person { id: PersonId(id), name, counter, first_turn: half_first_turn.checked_mul(2)? };
    for _ in 0..votes {
        let code: u32 = take(bytes)?;
        let kind = if code & RULE_OUT == 0 { VoteKind::Heart } else { VoteKind::RuleOut };
        let turns = if code & HAS_TURNS == 0 { 1 } else { take(bytes)? };
        list.merge_vote(Vote { place: list.places.get(code as usize / 4)?.id, person: person.id, kind, turns });
    }
    let is_in_order = list.people.last().is_none_or(|last| last.id < person.id);
    if person.id != PersonId::NOBODY {
        list.people.push(person);
    }
    is_in_order.then_some(())
}
