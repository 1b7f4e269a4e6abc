//! Saved lists, in a store that several tabs share.

mod common;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use common::*;
use forkcast::link;
use forkcast::saved::{SavedLists, Store};

#[derive(Default)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    clock: Cell<u64>,
    is_full: Cell<bool>,
}

impl Store for &Memory {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.is_full.get() {
            self.values.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn unique(&self) -> String {
        self.now().to_string()
    }
}

fn fragments(memory: &Memory) -> Vec<String> {
    SavedLists::new(memory).recent().into_iter().map(|saved| saved.fragment).collect()
}

#[test]
fn edits_replace_their_own_list_and_no_other() {
    let memory = Memory::default();
    let mut tab = SavedLists::new(&memory);
    assert!(tab.save("mine") && tab.save("mine, edited"));
    assert!(!tab.turn_to("a friend's") && tab.save("a friend's"));
    assert_eq!(fragments(&memory), ["a friend's", "mine, edited"]);
    assert!(tab.turn_to("mine, edited") && tab.save(""));
    assert_eq!(fragments(&memory), ["a friend's"]);
}

#[test]
fn two_tabs_that_edit_one_list_each_keep_their_work() {
    let memory = Memory::default();
    let (mut first, mut second) = (SavedLists::new(&memory), SavedLists::new(&memory));
    first.save("shared");
    second.turn_to("shared");
    first.save("first's");
    second.save("second's");
    first.save("first's again");
    assert_eq!(fragments(&memory), ["first's again", "second's"]);
}

#[test]
fn a_full_store_says_so_and_keeps_the_last_copy() {
    let memory = Memory::default();
    let mut tab = SavedLists::new(&memory);
    tab.save("short");
    memory.is_full.set(true);
    assert!(!tab.save("longer"));
    assert_eq!(fragments(&memory), ["short"]);
    memory.is_full.set(false);
    assert!(tab.save("longest"));
    assert_eq!(fragments(&memory), ["longest"]);
}

#[test]
fn released_lists_open_among_rubbish_and_can_be_renamed_and_deleted() {
    let memory = Memory::default();
    memory.values.replace(serde_json::from_str(include_str!("fixtures/released/storage.json")).unwrap());
    (&memory).set("forkcast:list:rubbish", "{]");
    (&memory).set("another app", "1 x");
    let tab = SavedLists::new(&memory);
    let titles = || fragments(&memory).iter().map(|fragment| link::decode(fragment).unwrap().title).collect::<Vec<_>>();
    assert_eq!(titles(), ["Exit 42 🍜", "Coffee"]);

    assert!(tab.rename("forkcast:list:sample0", "Tea".to_owned()));
    let deleted = tab.delete("forkcast:list:sample1").unwrap();
    assert_eq!(titles(), ["Tea"]);
    assert_eq!(names(&link::decode(&fragments(&memory)[0]).unwrap()), ["Awaken", "Arrow", "Rock", "Mallard"]);
    tab.write(&deleted);
    assert_eq!((titles().len(), memory.values.borrow().len()), (2, 4));
}
