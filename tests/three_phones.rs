//! Three phones do anything that the app allows, and pass shortened links around.

mod common;
mod phone;

use std::collections::BTreeSet;

use common::seeded;
use forkcast::app::pasting::PasteTarget;
use forkcast::app::route::{Overlay, RouteChange, Screen};
use forkcast::app::sharing::Scope;
use forkcast::app::{Action, Edit};
use forkcast::formats::link;
use forkcast::formats::saved::SavedLists;
use forkcast::list::ListId;
use forkcast::list::entry::Field;
use forkcast::list::example::Example;
use forkcast::list::filters::KindRule;
use forkcast::list::hours::Status;
use forkcast::list::kinds::Occasion;
use phone::Tab;
use proptest::prelude::*;

const KINDS: [&str; 4] = ["Mexican", "Pizza", "Ramen", "Coffee shop"];
const KINDS_OF_STEP: u8 = 40;

/// Too many for one link.
fn long_list() -> String {
    let card = |i: usize| {
        let (stars, reviews, miles, kind) = (i % 9, 131 + 97 * i, 1 + i, KINDS[i % 4]);
        format!(
            "The Long Winded Roadside Kitchen And Filling Station No {i}\n4.{stars} ★ ({reviews}) · {miles} mi\n{kind}\nOpen · Closes 9 PM\n\n"
        )
    };
    (0..24).map(card).collect()
}

struct Car {
    phones: [Tab; 3],
    links: Vec<String>,
    /// Each name that was entered, with the phone that it was entered on.
    entered: Vec<(usize, String)>,
    /// The names that went from a list because a user deleted something or used Undo.
    removed: BTreeSet<String>,
}

/// The names in all of a phone's lists, saved or not.
fn names_on(tab: &Tab) -> BTreeSet<(ListId, String)> {
    let store = &tab.state.store;
    let lists = store.trip().into_iter().chain(store.others()).filter_map(|id| store.list(id));
    lists.flat_map(|list| list.entries().map(|entry| (list.id, entry.name().to_owned()))).collect()
}

impl Car {
    fn step(&mut self, number: usize, who: usize, kind: u8, choice: usize) {
        let tab = &mut self.phones[who];
        let (list, rows, now) = (tab.state.route.list, tab.rows().len(), tab.state.now());
        let place = if rows > 0 { tab.id(choice % rows) } else { Default::default() };
        let saved: Vec<ListId> = tab.state.store.trip().into_iter().chain(tab.state.store.others()).collect();
        let some_list = saved.get(choice % saved.len().max(1)).copied().unwrap_or(list);
        let (name, before) = (format!("Zed{number}x"), names_on(tab));
        match kind {
            0..=2 => {
                tab.start_pasting(&format!("{name} 4.{} {}", choice % 10, 1000 + number), PasteTarget::Page);
                self.entered.push((who, name));
            }
            3 if tab.state.blank_slots().next().is_some() => {
                tab.type_in(rows, Field::Name, &name);
                self.entered.push((who, name));
            }
            // Everyone adds these.
            4 | 5 => tab.paste(&format!("Popular{} 4.8 {}", ["a", "b"][choice % 2], 2001 + choice % 3)),
            6 => tab.act(Edit::Delete(place)),
            7 => tab.act(Action::DeleteList(some_list)),
            8 | 9 => tab.act(Action::Undo),
            10 => tab.act(Action::Redo),
            11 if rows > 0 => tab.type_in(choice % rows, Field::Stars, &format!("4.{}", choice % 10)),
            12 => tab.act(Edit::Heart(place)),
            13 => tab.act([Edit::RuleOut(place), Edit::BringBack(place)][number % 2].clone()),
            14 => tab.act(Edit::Lock(Some(place).filter(|_| rows > 0 && choice.is_multiple_of(3)))),
            15 => {
                tab.act(Edit::Meal([None, Some(now.plus(60)), Some(now.plus(1200)), Some(now.plus(-600))][choice % 4]))
            }
            16 => tab.act(Edit::Kind(KINDS[choice % 4].to_owned(), KindRule::ALL[number % 3])),
            17 => {
                let filters =
                    [Edit::Furthest(20), Edit::Occasion(Occasion::Coffee), Edit::ClearFilter(None), Edit::NotMoved];
                tab.act(filters[choice % 4].clone());
            }
            18 => tab.act(Edit::Status(place, Status::ALL[number % 5])),
            19 if rows > 0 => tab.act(Edit::Split(tab.state.answer().rows[rows - 1].twins.clone())),
            20 => tab.act([Action::NewList, Action::CopyList, Action::Example(Example::RoadTrip)][choice % 3].clone()),
            21 => tab.act(Action::OpenList(some_list)),
            22 if tab.offers_to_move() => tab.act(Action::MoveReading),
            23 => tab.act(Action::CancelReading),
            24 => tab.go([-1, 1][choice % 2]),
            // What exists only in a tab's memory has a warning on it.
            25 if !tab.disk.is_full.get() => {
                tab.act(Action::Refresh);
                tab.reload();
            }
            26 => tab.act(Action::Show(Screen::TABS[choice % 3])),
            27 => {
                let changes =
                    [RouteChange::OpenForm(None), RouteChange::CloseForm, RouteChange::Overlay(Some(Overlay::Menu))];
                tab.act(changes[choice % 3]);
            }
            28 => tab.disk.is_full.set(choice.is_multiple_of(3)),
            29 => self.phones.iter_mut().for_each(|tab| tab.wait_until(&now.plus([10, 70, 200][choice % 3]).to_text())),
            30 => tab.act(
                [Action::Went(list, place), Action::SetName(["Sam", "Ana"][choice % 2].to_owned())][number % 2].clone(),
            ),
            31 => tab.act(Action::Rename(some_list, format!("Title {number}"))),
            32 if !tab.state.store.trip().is_empty() => {
                tab.act(Action::Send(Scope::Trip));
                self.links.push(tab.sent_fragment());
            }
            33 | 34 if rows > 0 => self.links.push(tab.link()),
            35..=37 => tab.tap_link(&self.links[choice % self.links.len()]),
            _ => tab.read_next(),
        }
        let tab = &self.phones[who];
        if (6..=10).contains(&kind) {
            self.removed.extend(before.difference(&names_on(tab)).map(|(_, name)| name.clone()));
        }
        for saved in SavedLists(&*tab.disk).all() {
            assert!(saved.fragment.is_empty() || link::decode_own(&saved.fragment).is_some(), "a saved list must open");
        }
    }

    /// Every phone sends a list to the others, as often as it takes for news of news to arrive.
    fn exchange(&mut self, id: ListId, link_of: fn(&mut Tab) -> String) {
        for sender in [0, 1, 2].repeat(3) {
            self.phones[sender].act(Action::OpenList(id));
            let link = link_of(&mut self.phones[sender]);
            self.phones.iter_mut().for_each(|tab| tab.tap_link(&link));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_saved_list_opens_the_phones_agree_and_nothing_entered_is_gone(
        steps in proptest::collection::vec((0..3_usize, 0..KINDS_OF_STEP, any::<usize>()), 1..80),
    ) {
        let mut host = Tab::with(&long_list());
        let (id, first_link) = (host.state.route.list, host.link());
        let friends = [host.friend(), host.friend()];
        prop_assert!(friends[0].rows().len() < host.rows().len(), "the link must be a shortened one");
        let [second, third] = friends;
        let mut car = Car { phones: [host, second, third], links: vec![first_link], entered: Vec::new(), removed: BTreeSet::new() };
        for (number, (who, kind, choice)) in steps.into_iter().enumerate() {
            car.step(number, who, kind, choice);
        }
        for tab in &mut car.phones {
            tab.disk.is_full.set(false);
            tab.finish_reading();
            tab.tap_link(&car.links[0]);
            tab.reload();
        }

        car.exchange(id, Tab::link);
        let leads = car.phones.each_ref().map(Tab::lead);
        prop_assert!(leads.iter().all(|lead| *lead == leads[0]), "{leads:?}");
        car.exchange(id, |tab| link::encode(tab.state.list()));
        let rows = car.phones.each_ref().map(|tab| {
            tab.state.answer().rows.iter().map(|row| (row.place.entry().clone(), row.hearts.len(), row.is_ruled_out())).collect::<Vec<_>>()
        });
        prop_assert!(rows[0] == rows[1] && rows[1] == rows[2]);

        for (who, name) in car.entered.iter().filter(|(_, name)| !car.removed.contains(name)) {
            let tab = &car.phones[*who];
            prop_assert!(names_on(tab).iter().any(|(_, kept)| kept == name) || tab.quick().contains(name), "{name} is gone");
        }
    }
}
