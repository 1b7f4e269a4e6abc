//! The laws of merging, and of what a step may remove, on seeded histories.

mod common;
mod phone;

use std::collections::BTreeSet;

use common::*;
use forkcast::app::{Action, Edit};
use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::Field;
use forkcast::list::filters::KindRule;
use forkcast::list::place::PlaceId;
use forkcast::list::votes::{PersonId, VoteKind};
use phone::Tab;
use proptest::prelude::*;

/// Who acts, what they do, and a number to choose a place or a version with.
type Step = (usize, u8, usize);

fn any_steps(kinds: u8) -> impl Strategy<Value = Vec<Step>> {
    proptest::collection::vec((0..3_usize, 0..kinds, any::<usize>()), 1..40)
}

/// Three people edit and pass links around. Gives every version that any of them had, as its link carries it.
fn versions(steps: &[Step]) -> Vec<List> {
    let mut copies = [(); 3].map(|()| list(&["a|4.5|10", "b|4.1|20"]));
    let mut versions = vec![copies[0].clone()];
    for (step, &(who, kind, choice)) in steps.iter().enumerate() {
        let (list, me, is_on) = (&mut copies[who], PersonId(who as u32 + 1), choice % 3 > 0);
        let id = list.places[choice % list.places.len()].id;
        list.set_name(me, "".into());
        match kind {
            // Few names, so that people often add the same restaurant.
            0 | 1 => _ = list.add(vec![entry(&format!("p{}|4.2|{}", choice % 2, 100 + choice % 3))], me.0),
            2 => list.edit(id, |record| record.entry.set(Field::Name, format!("n{step}"))),
            3 => list.edit(id, |record| record.entry.copy_rating(&entry(&format!("|3.{step}|{step}")))),
            4 => list.edit(id, |record| record.is_deleted = true),
            5 => list.edit_settings(|settings| {
                (settings.title, settings.locked) = (format!("t{step}").into(), is_on.then_some(id))
            }),
            6 => list.edit_settings(|settings| {
                settings.filters.kind_mut(["a", "b"][step % 2]).rule = KindRule::ALL[choice % 3]
            }),
            7 => list.set_vote(id, me, [VoteKind::Heart, VoteKind::RuleOut][step % 2], is_on),
            8 => list.split(&[id]),
            _ => _ = list.take_in(&versions[choice % versions.len()]),
        }
        versions.push(link::decode_own(&link::encode(list)).unwrap());
    }
    versions
}

fn merged(lists: &[&List]) -> String {
    let mut all = lists[0].clone();
    lists.iter().for_each(|list| all.merge(list));
    link::encode(&all)
}

/// A place's record, or a vote for it.
type Held = (PlaceId, Option<(PersonId, VoteKind)>);

fn held_by(list: &List) -> BTreeSet<Held> {
    let votes = list.standing_votes().map(|vote| (vote.place, Some((vote.person, vote.kind))));
    list.live().map(|place| (place.id, None)).chain(votes).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn order_grouping_and_repetition_make_no_difference(steps in any_steps(12), picks in any::<[usize; 3]>()) {
        let versions = versions(&steps);
        let [a, b, c] = picks.map(|pick| &versions[pick % versions.len()]);
        let mut group = b.clone();
        group.merge(c);
        prop_assert_eq!(merged(&[a, b, c]), merged(&[c, a, b, a, c]));
        prop_assert_eq!(merged(&[a, b, c]), merged(&[a, &group]));
    }

    #[test]
    fn an_old_link_undoes_nothing_and_an_edit_made_after_seeing_another_wins(steps in any_steps(12), pick in any::<usize>()) {
        let versions = versions(&steps);
        let mut all = link::decode_own(&merged(&versions.iter().collect::<Vec<_>>())).unwrap();
        // The empty text is the least, so only its counter can make it win.
        all.edit(all.places[pick % all.places.len()].id, |record| record.entry.set(Field::Name, String::new()));
        all.edit_settings(|settings| settings.title = "".into());
        for old in &versions {
            prop_assert_eq!(merged(&[old, &all]), link::encode(&all));
        }
    }

    #[test]
    fn a_merge_invents_no_rating(steps in any_steps(12)) {
        let versions = versions(&steps);
        for row in link::decode_own(&merged(&versions.iter().collect::<Vec<_>>())).unwrap().rows() {
            let mut seen = versions.iter().flat_map(|list| row.ids().filter_map(|id| list.place(id)));
            prop_assert!(seen.any(|old| old.entry().texts[1..3] == row.place.entry().texts[1..3]));
        }
    }

    #[test]
    fn a_shortened_link_deletes_nothing_and_keeps_every_vote(steps in any_steps(12), room in 40..300_usize) {
        let whole = versions(&steps).pop().unwrap();
        let part = link::decode_own(&link::shorten(&[(&whole, &answer(&whole))], room).0).unwrap();
        prop_assert_eq!(merged(&[&part, &whole]), link::encode(&whole));
        prop_assert_eq!((part.people, part.votes), (whole.people, whole.votes));
    }

    /// Two tabs of one phone, and a friend. Whatever is missing once all is merged was removed by someone who could see it.
    #[test]
    fn no_step_removes_a_place_or_vote_that_its_user_had_not_seen(steps in any_steps(13)) {
        let mut first = Tab::with("a 4.5 10\nb 4.1 20");
        let (friend, second) = (first.friend(), Tab::open(first.disk.clone(), ""));
        let mut tabs = [first, second, friend];
        let (mut ever, mut removed, mut links) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for (who, kind, choice) in steps {
            let tab = &mut tabs[who];
            let (before, rows) = (held_by(tab.state.list()), tab.rows().len());
            let id = if rows > 0 { tab.id(choice % rows) } else { PlaceId::default() };
            match kind {
                0 | 1 => tab.paste(&format!("Place{} 4.2 {}", ["x", "y"][choice % 2], 100 + choice % 3)),
                2 => tab.act(Edit::Delete(id)),
                3 => tab.act(Edit::Heart(id)),
                4 => tab.act(Edit::RuleOut(id)),
                5 => tab.act(Edit::BringBack(id)),
                6 | 7 => tab.act(Action::Undo),
                8 => tab.act(Action::Redo),
                9 => links.push(tab.link()),
                10 | 11 if !links.is_empty() => tab.tap_link(&links[choice % links.len()]),
                _ => tab.hear_other_tabs(),
            }
            let after = held_by(tab.state.list());
            if (2..=8).contains(&kind) {
                removed.extend(before.difference(&after).copied());
            }
            ever.extend(before.into_iter().chain(after));
        }
        let [first, second, friend] = &mut tabs;
        second.hear_other_tabs();
        first.hear_other_tabs();
        first.tap_link(&friend.link());
        let kept = held_by(first.state.list());
        let lost: Vec<&Held> = ever.iter().filter(|held| !kept.contains(held) && !removed.contains(held)).collect();
        prop_assert!(lost.is_empty(), "{lost:?}");
    }
}
