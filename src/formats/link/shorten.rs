//! Fitting lists into a link. What is left out is at its default, so merging a part deletes nothing.

use std::rc::Rc;

use super::codec::encode_all;
use super::sent::{LeftOut, Sent};
use crate::list::List;
use crate::list::entry::{Entry, Field};
use crate::list::kinds::{self, Occasion};
use crate::list::place::{Part, Place, PlaceId, Record};
use crate::list::rows::Row;
use crate::order::sorted;
use crate::scoring::answer::Answer;

/// What a place can travel without, because nothing in it can pass the place over or filter it.
const DETAILS: [Field; 3] = [Field::Address, Field::Pin, Field::OtherRatings];

/// How much of a record goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    Nothing,
    /// Its id, and the edits that could change a friend's pick.
    Corrections,
    /// All that decides whether it is picked.
    Essentials,
    WithDetails,
    /// With its description too.
    Whole,
}

/// One thing that a link may have room for: this share of these records.
struct LinkItem {
    records: Vec<PlaceId>,
    share: Share,
}

/// How many stages [`items`] gives.
const STAGES: usize = 8;

/// As much of the lists as fits a fragment of `room` characters, and that fragment. It is longer only if the picks, the
/// hearted places and the votes need more.
pub fn shorten(lists: &[(&List, &Answer)], room: usize) -> (String, Vec<Sent>) {
    let stages: Vec<[Vec<LinkItem>; STAGES]> = lists.iter().map(|&(list, answer)| items(list, answer)).collect();
    // Within a stage the lists take turns, so that no stop of a trip is starved.
    let mut queue: Vec<(usize, &LinkItem)> = Vec::new();
    for stage in 0..STAGES {
        for turn in 0..stages.iter().map(|items| items[stage].len()).max().unwrap_or(0) {
            queue.extend(stages.iter().enumerate().filter_map(|(list, items)| Some((list, items[stage].get(turn)?))));
        }
    }
    let with_first = |count: usize| {
        let part_of = |(at, &(list, answer)): (usize, &(&List, &Answer))| {
            part(list, answer, queue[..count].iter().filter(|(list, _)| *list == at).map(|(_, item)| *item))
        };
        let parts: Vec<Sent> = lists.iter().enumerate().map(part_of).collect();
        (encode_all(&parts.iter().map(|sent| (&sent.list, sent.left_out)).collect::<Vec<_>>()), parts)
    };
    // The steps double until one does not fit and then halve, so that little more than fits is ever encoded.
    let mut count: usize = stages.iter().map(|items| items[0].len()).sum();
    let (mut step, mut has_overflowed) = (128, false);
    while step > 0 && count < queue.len() {
        let next = (count + step).min(queue.len());
        if with_first(next).0.len() <= room {
            count = next;
        } else {
            has_overflowed = true;
        }
        step = if has_overflowed { step / 2 } else { step * 2 };
    }
    with_first(count)
}

/// What could go, the most needed first. The first stage always goes.
fn items(list: &List, answer: &Answer) -> [Vec<LinkItem>; STAGES] {
    let of_rows = |rows: &[usize], share| -> Vec<LinkItem> {
        rows.iter().map(|&row| LinkItem { records: answer.rows[row].ids().collect(), share }).collect()
    };
    let all = || 0..answer.rows.len();
    let mut picks = answer.picks();
    picks.extend(all().filter(|&row| !answer.rows[row].hearts.is_empty()));
    let runner_up = answer.by_safe_score().find(|&row| Some(row) != answer.lead());
    let needed = answer.with_outclassing_rivals(picks.iter().copied().chain(answer.witnesses()).chain(runner_up));

    let missed = answer.missed_winners().iter().copied();
    let rated = all().filter(|&row| answer.rows[row].rating().is_some() && !answer.rows[row].is_ruled_out());
    let best_first = answer.with_outclassing_rivals(missed.chain(answer.by_safe_score()).chain(rated).chain(all()));

    // The other phone has the rest of a list that came from it.
    let is_reply = list.places.first().is_some_and(|place| place.record.was_received);
    let is_own = |row: &Row| row.ids().filter_map(|id| list.place(id)).any(|place| !place.record.was_received);
    let own_additions: Vec<usize> =
        best_first.iter().copied().filter(|&row| is_reply && is_own(&answer.rows[row])).collect();

    // A vote or the lock may be aimed at a record that is deleted, or is one of several in a row.
    let voted: Vec<PlaceId> = list.votes.iter().map(|vote| vote.place).chain(list.settings.locked).collect();
    let voted_rows = answer.rows.iter().filter(|row| !row.twins.is_empty() && voted.iter().any(|&id| row.has(id)));
    let records = voted.iter().copied().chain(voted_rows.flat_map(Row::ids)).collect();
    let mut always = vec![LinkItem { records, share: Share::Corrections }];
    always.extend(of_rows(&needed, Share::Essentials));
    always.extend(of_rows(answer.lead().as_slice(), Share::WithDetails));

    let [sent_before, never_sent] = corrections(list, answer);
    [
        always,
        sent_before,
        of_rows(&picks, Share::Whole),
        of_rows(&own_additions, Share::WithDetails),
        of_rows(&best_first, Share::Essentials),
        of_rows(&best_first, Share::WithDetails),
        of_rows(&best_first, Share::Whole),
        never_sent,
    ]
}

/// The rows and other records that have been edited, joined or deleted, newest first: those sent before, and the rest.
fn corrections(list: &List, answer: &Answer) -> [Vec<LinkItem>; 2] {
    let hidden = list.places.iter().filter(|place| !place.record.is_live()).map(|place| vec![place.id]);
    let groups: Vec<Vec<PlaceId>> = answer.rows.iter().map(|row| row.ids().collect()).chain(hidden).collect();
    let records = |group: usize| groups[group].iter().filter_map(|&id| list.place(id)).map(|place| &place.record);
    let last_edit = |record: &Record| {
        Part::ALL.into_iter().filter(|&part| is_correction(record, part)).map(|part| record.counter(part)).max()
    };
    let last_edits: Vec<Option<u32>> =
        (0..groups.len()).map(|group| records(group).filter_map(last_edit).max()).collect();
    let edited = (0..groups.len()).filter(|&group| last_edits[group].is_some() || groups[group].len() > 1).collect();
    let (mut sent_before, mut never_sent) = (Vec::new(), Vec::new());
    for group in sorted(edited, &|a, b| last_edits[b].cmp(&last_edits[a])) {
        let items = if records(group).any(|record| record.was_sent) { &mut sent_before } else { &mut never_sent };
        items.push(LinkItem { records: groups[group].clone(), share: Share::Corrections });
    }
    [sent_before, never_sent]
}

fn is_correction(record: &Record, part: Part) -> bool {
    let is_edited = record.counter(part) > 0;
    is_edited && part != Part::Text(Field::Name) && least_share_with(record, part) == Share::Essentials
}

fn least_share_with(record: &Record, part: Part) -> Share {
    match part {
        Part::Text(field) if DETAILS.contains(&field) => Share::WithDetails,
        Part::Text(Field::Description) if !names_a_family(&record.entry) => Share::Whole,
        Part::AsRead => Share::Whole,
        _ => Share::Essentials,
    }
}

/// True if a filter goes by the description, as one for Vegetarian does by `Vegetarian options`.
fn names_a_family(entry: &Entry) -> bool {
    kinds::offers_vegetarian_food(entry.get(Field::Description))
}

fn part<'a>(list: &List, answer: &Answer, items: impl Iterator<Item = &'a LinkItem>) -> Sent {
    let mut shares = vec![Share::Nothing; list.places.len()];
    for item in items {
        for index in item.records.iter().filter_map(|&id| list.index_of(id)) {
            shares[index] = shares[index].max(item.share);
        }
    }
    let mut left_out = LeftOut::default();
    for row in answer.listed().map(|row| &answer.rows[row]) {
        let has_details = DETAILS.iter().any(|&field| !row.place.entry().get(field).is_empty());
        match list.index_of(row.id()).map_or(Share::Nothing, |index| shares[index]) {
            Share::Nothing | Share::Corrections => left_out.places += 1,
            Share::Essentials if has_details => left_out.details += 1,
            Share::Essentials | Share::WithDetails | Share::Whole => {}
        }
    }

    let shared = list.places.iter().zip(shares).filter(|&(_, share)| share > Share::Nothing);
    let mut part = List { places: shared.map(|(place, share)| share_of(place, share)).collect(), ..list.clone() };
    part.forget_missing_places();
    // A part may have more places of another occasion than of the whole list's, so the link names it.
    if left_out.places > 0 && answer.occasions().iter().any(|&(occasion, _)| occasion != Occasion::Meal) {
        part.edit_settings(|settings| settings.filters.occasion = Some(answer.occasion));
    }
    Sent { list: part, left_out }
}

fn share_of(place: &Place, share: Share) -> Rc<Place> {
    let record = &place.record;
    let goes = |part| share >= least_share_with(record, part) || is_correction(record, part);
    let is_stub = record.is_stub || share == Share::Corrections;
    Place::new(place.id, Record { is_stub, was_sent: false, was_received: false, ..record.only(&goes) })
}
