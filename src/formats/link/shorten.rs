//! Fitting lists into a link. What is left out is at its default, so merging a part deletes nothing.

use super::codec::encode_all;
use super::sent::{LeftOut, Sent};
use crate::list::List;
use crate::list::entry::Field;
use crate::list::place::{Part, Place, PlaceId, Record};
use crate::list::rows::Row;
use crate::order::sorted;
use crate::scoring::answer::{Answer, PassedOver};
use crate::scoring::models::{Model, Mood};

/// How much of a record goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    Nothing,
    /// Its id, and the edits that could change a friend's pick.
    Corrections,
    /// All that decides whether it is picked.
    WithoutDetails,
    Whole,
}

/// One thing that a link may have room for: this share of these records.
struct Item {
    records: Vec<PlaceId>,
    share: Share,
}

/// How many kinds of item [`items`] gives.
const STAGES: usize = 6;

/// As much of the lists as fits a fragment of `room` characters, and that fragment. It is longer only if the picks, the
/// hearted places and the votes need more.
pub fn shorten(lists: &[(&List, &Answer)], room: usize) -> (String, Vec<Sent>) {
    let stages: Vec<[Vec<Item>; STAGES]> = lists.iter().map(|&(list, answer)| items(list, answer)).collect();
    // Within a stage the lists take turns, so that no stop of a trip is starved.
    let mut queue: Vec<(usize, &Item)> = Vec::new();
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
    // Widening steps find the last count that fits without ever encoding much more than fits.
    let (mut count, mut step, mut is_widening) = (stages.iter().map(|items| items[0].len()).sum::<usize>(), 128, true);
    while step > 0 && count < queue.len() {
        let next = (count + step).min(queue.len());
        let fits = with_first(next).0.len() <= room;
        is_widening &= fits;
        (count, step) = (if fits { next } else { count }, if is_widening { step * 2 } else { step / 2 });
    }
    with_first(count)
}

/// What could go, the most needed first. The first stage always goes.
fn items(list: &List, answer: &Answer) -> [Vec<Item>; STAGES] {
    let of_rows = |rows: &[usize], share| -> Vec<Item> {
        rows.iter().map(|&row| Item { records: answer.rows[row].ids().collect(), share }).collect()
    };
    let all = || 0..answer.rows.len();
    let mut picks = answer.picks();
    picks.extend(all().filter(|&row| !answer.rows[row].hearts.is_empty()));
    let ranked =
        answer.results.ranking(Model::Forecast, Mood::Safe).order.iter().map(|&place| answer.results.places[place].row);
    let runner_up = ranked.clone().find(|&row| Some(row) != answer.lead());
    let needed = answer.with_their_betters(picks.iter().copied().chain(answer.witnesses()).chain(runner_up));
    let rated = all().filter(|&row| answer.rows[row].rating().is_some() && !answer.rows[row].is_ruled_out());
    let best_first =
        answer.with_their_betters(answer.closed_winner.into_iter().chain(ranked).chain(rated).chain(all()));

    // A vote or the lock may be aimed at a record that is deleted, or is one of several in a row.
    let voted: Vec<PlaceId> = list.votes.iter().map(|vote| vote.place).chain(list.settings.locked).collect();
    let voted_rows = answer.rows.iter().filter(|row| !row.twins.is_empty() && voted.iter().any(|&id| row.has(id)));
    let records = voted.iter().copied().chain(voted_rows.flat_map(Row::ids)).collect();
    let mut always = vec![Item { records, share: Share::Corrections }];
    always.extend(of_rows(&needed, Share::WithoutDetails));
    always.extend(of_rows(answer.lead().as_slice(), Share::Whole));
    let [sent_before, never_sent] = corrections(list, answer);
    [
        always,
        sent_before,
        of_rows(&picks, Share::Whole),
        of_rows(&best_first, Share::WithoutDetails),
        of_rows(&best_first, Share::Whole),
        never_sent,
    ]
}

/// The rows and other records that have been edited, filtered or deleted, newest first: those sent before, and then the rest.
fn corrections(list: &List, answer: &Answer) -> [Vec<Item>; 2] {
    let hidden = list.places.iter().filter(|place| !place.record.is_live()).map(|place| vec![place.id]);
    let groups: Vec<Vec<PlaceId>> = answer.rows.iter().map(|row| row.ids().collect()).chain(hidden).collect();
    let records = |group: usize| groups[group].iter().filter_map(|&id| list.place(id)).map(|place| &place.record);
    let last_edit = |record: &Record| {
        Part::ALL.into_iter().filter(|&part| is_correction(record, part)).map(|part| record.counter(part)).max()
    };
    let last_edits: Vec<Option<u32>> =
        (0..groups.len()).map(|group| records(group).filter_map(last_edit).max()).collect();
    // A friend may have been sent a place without the price or kind that a filter now leaves it out by.
    let is_filtered = |group: usize| matches!(answer.passed_over.get(group), Some(Some(PassedOver::Filtered(_))));
    let edited = (0..groups.len())
        .filter(|&group| last_edits[group].is_some() || groups[group].len() > 1 || is_filtered(group))
        .collect();
    let mut items = [Vec::new(), Vec::new()];
    for group in sorted(edited, &|a, b| last_edits[b].cmp(&last_edits[a])) {
        let was_sent = records(group).any(|record| record.was_sent);
        items[usize::from(!was_sent)].push(Item { records: groups[group].clone(), share: Share::Corrections });
    }
    items
}

fn is_correction(record: &Record, part: Part) -> bool {
    let changes_no_pick =
        matches!(part, Part::Text(Field::Name | Field::Address | Field::Pin | Field::OtherRatings) | Part::Ad);
    record.counter(part) > 0 && !changes_no_pick
}

fn part<'a>(list: &List, answer: &Answer, items: impl Iterator<Item = &'a Item>) -> Sent {
    let mut shares = vec![Share::Nothing; list.places.len()];
    for item in items {
        item.records
            .iter()
            .filter_map(|&id| list.index_of(id))
            .for_each(|index| shares[index] = shares[index].max(item.share));
    }
    let (mut left_out, mut is_filtered) = (LeftOut::default(), vec![false; shares.len()]);
    for (at, row) in answer.rows.iter().enumerate().filter(|(_, row)| !row.place.entry().is_blank()) {
        let is_out = matches!(answer.passed_over[at], Some(PassedOver::Filtered(_)));
        row.ids().filter(|_| is_out).filter_map(|id| list.index_of(id)).for_each(|index| is_filtered[index] = true);
        match list.index_of(row.id()).map_or(Share::Nothing, |index| shares[index]) {
            Share::Nothing | Share::Corrections => left_out.places += 1,
            Share::WithoutDetails => {
                let is_lost = |&field: &Field| is_detail(field, is_out) && !row.place.entry().get(field).is_empty();
                left_out.details += u32::from(DETAILS.iter().any(is_lost));
            }
            Share::Whole => {}
        }
    }
    let place = |(index, place): (usize, &Place)| {
        let (record, share) = (&place.record, shares[index]);
        let goes = |part| match (share, part) {
            (Share::Whole, _) | (_, Part::Identity) => true,
            (_, Part::Text(field)) if DETAILS.contains(&field) => {
                !is_detail(field, is_filtered[index]) || is_correction(record, part)
            }
            (Share::WithoutDetails, _) => true,
            _ => is_correction(record, part),
        };
        let is_stub = record.is_stub || share == Share::Corrections;
        Place::new(place.id, Record { is_stub, was_sent: false, ..record.only(&goes) })
    };
    let places =
        list.places.iter().map(|place| &**place).enumerate().filter(|&(index, _)| shares[index] > Share::Nothing);
    let List { id, setting_counters, clock, .. } = *list;
    let (settings, people, votes) = (list.settings.clone(), list.people.clone(), list.votes.clone());
    Sent {
        list: List { id, settings, setting_counters, places: places.map(place).collect(), people, votes, clock },
        left_out,
    }
}

const DETAILS: [Field; 5] = [Field::Address, Field::Pin, Field::OtherRatings, Field::Price, Field::Kind];

/// A place that a filter leaves out travels with its price and kind, since one of them may be the reason.
fn is_detail(field: Field, is_filtered: bool) -> bool {
    DETAILS.contains(&field) && !(is_filtered && matches!(field, Field::Price | Field::Kind))
}
