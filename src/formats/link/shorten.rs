//! Fitting lists into a link. What is left out is at its default, so merging a part deletes nothing.

use super::encode_all;
use crate::list::List;
use crate::list::entry::Field;
use crate::list::place::{Part, Place, PlaceId};
use crate::scoring::answer::Answer;
use crate::scoring::models::{Model, Mood};
use crate::scoring::verdict::sorted;

const TRIMMINGS: [Field; 4] = [Field::Kind, Field::Price, Field::Address, Field::OtherRatings];

/// A fragment of at most `room` characters, unless rule-outs and hearts alone take more; and how many places it lacks.
pub fn shorten(lists: &[(&List, &Answer)], room: usize) -> (String, u32) {
    let whole = encode_all(&lists.iter().map(|&(list, _)| (list, 0)).collect::<Vec<_>>());
    if whole.len() <= room {
        return (whole, 0);
    }
    let ranks: Vec<Vec<usize>> = lists.iter().map(|&(list, answer)| ranks(list, answer)).collect();
    let keeping = |count: usize| {
        let parts: Vec<(List, u32)> =
            lists.iter().zip(&ranks).map(|((list, _), ranks)| part(list, ranks, count)).collect();
        let parts: Vec<(&List, u32)> = parts.iter().map(|(list, left_out)| (list, *left_out)).collect();
        (encode_all(&parts), parts.iter().map(|(_, left_out)| left_out).sum())
    };
    // Every record takes more than a character, which bounds the search.
    let counts: Vec<usize> = (2..room).collect();
    keeping(1 + counts.partition_point(|&count| keeping(count).0.len() <= room))
}

/// For each place, how many are kept before it: picks, hearts, the rated from the best down, the rest, and last the
/// records of deletion from the newest back.
fn ranks(list: &List, answer: &Answer) -> Vec<usize> {
    let results = &answer.results;
    let picks = answer.lead().into_iter().chain(Mood::BOTH.into_iter().filter_map(|mood| results.pick(mood)));
    let all = 0..answer.rows.len();
    let hearted = all.clone().filter(|&row| !answer.rows[row].hearts.is_empty());
    let ranked = results.ranking(Model::Forecast, Mood::Safe).order.iter().map(|&place| results.places[place].row);
    let rated = all.clone().filter(|&row| answer.rows[row].rating().is_some());
    let rows = picks.chain(answer.closed_winner).chain(hearted).chain(ranked).chain(rated).chain(all);
    let newest = |index: usize| list.places[index].record.counters.into_iter().max();
    let by_age = sorted((0..list.places.len()).collect(), &|a, b| newest(b).cmp(&newest(a)));
    let (mut ranks, mut next) = (vec![usize::MAX; list.places.len()], 0);
    for index in rows.flat_map(|row| answer.rows[row].ids()).filter_map(|id| list.index_of(id).ok()).chain(by_age) {
        if ranks[index] == usize::MAX {
            (ranks[index], next) = (next, next + 1);
        }
    }
    ranks
}

fn part(list: &List, ranks: &[usize], count: usize) -> (List, u32) {
    let is_hearted = |id: PlaceId| list.people.iter().any(|person| person.hearts.binary_search(&id).is_ok());
    let (mut places, mut left_out) = (Vec::new(), 0);
    for (place, &rank) in list.places.iter().zip(ranks) {
        let record = &place.record;
        if rank < count {
            let is_trimming = |part| matches!(part, Part::Text(field) if TRIMMINGS.contains(&field));
            places.push(Place::new(place.id, record.only(|part| !is_trimming(part))));
            continue;
        }
        left_out += u32::from(!record.is_deleted && !record.entry.is_blank());
        if is_hearted(place.id) || (record.was_ruled_out() && !record.is_deleted) {
            places.push(Place::new(place.id, record.only(|part| matches!(part, Part::RuledOut | Part::Deleted))));
        }
    }
    (List { places, ..list.clone() }, left_out)
}
