//! A browser in memory: storage that tabs share, each tab's history, and workers that answer when told to.
#![allow(dead_code)]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use forkcast::app::reading::Input;
use forkcast::app::{Action, Address, Device, Effect, HistoryEntry, State, update};
use forkcast::formats::saved::{SavedLists, Store};
use forkcast::list::entry::Field;
use forkcast::list::place::PlaceId;
use forkcast::read::{self, Source};
use forkcast::scoring::models::Mood;
use forkcast::wording;

#[derive(Default)]
pub struct Disk {
    pub values: RefCell<BTreeMap<String, String>>,
    pub clock: Cell<u64>,
    /// Only what makes room is then taken.
    pub is_full: Cell<bool>,
}

impl Store for &Disk {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = !self.is_full.get() || self.get(key).is_some_and(|old| old.len() > value.len());
        fits.then(|| self.values.borrow_mut().insert(key.to_owned(), value.to_owned())).is_some()
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }
}

pub struct Tab {
    pub state: State,
    pub disk: Rc<Disk>,
    pub history: Vec<(Option<HistoryEntry>, String)>,
    pub at: usize,
    /// What the workers have been asked and have not answered.
    pub reads: Vec<(u32, Input, Vec<usize>)>,
    /// By handle.
    pub files: Vec<Source>,
    moved_to_reviews: bool,
}

fn start(disk: &Disk) -> State {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
    let device = Device { page: "https://example.org/forkcast/".to_owned(), ..Device::default() };
    State::new(device, SavedLists(disk).all(), SEED.replace(SEED.get() + 1))
}

impl Tab {
    /// On a phone of its own.
    pub fn new() -> Self {
        Self::open(Rc::default(), "")
    }

    pub fn with(text: &str) -> Self {
        let mut tab = Self::new();
        tab.paste(text);
        tab
    }

    pub fn open(disk: Rc<Disk>, fragment: &str) -> Self {
        let history = vec![(None, fragment.to_owned())];
        let mut tab = Self { state: start(&disk), disk, history, at: 0, reads: Vec::new(), files: Vec::new(), moved_to_reviews: false };
        tab.arrive();
        tab
    }

    fn arrive(&mut self) {
        let (entry, fragment) = self.history[self.at].clone();
        self.act(Action::Arrive { fragment, entry, lately_shown: SavedLists(&*self.disk).lately_shown() });
    }

    pub fn tap_link(&mut self, fragment: &str) {
        self.push(None, fragment.to_owned());
        self.arrive();
    }

    fn push(&mut self, entry: Option<HistoryEntry>, fragment: String) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push((entry, fragment));
    }

    /// Back for -1, Forward for 1.
    pub fn go(&mut self, steps: isize) {
        self.at = self.at.saturating_add_signed(steps).min(self.history.len() - 1);
        self.arrive();
    }

    pub fn reload(&mut self) {
        let quick = self.quick();
        (self.state, self.reads) = (start(&self.disk), Vec::new());
        self.act(Action::QuickTyped(quick));
        self.arrive();
    }

    /// Delivers the storage events that other tabs have caused.
    pub fn hear_other_tabs(&mut self) {
        let disk = self.disk.clone();
        for saved in (&*disk).keys().iter().filter_map(|key| SavedLists(&*disk).load(key)) {
            self.act(Action::SavedElsewhere(saved));
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        let mut answers = Vec::new();
        for effect in update(&mut self.state, action.into()) {
            match effect {
                Effect::Save { saved, base } => {
                    let id = saved.id;
                    answers.push(SavedLists(&*self.disk).save(saved, &base).map_or(Action::SaveFailed(id), Action::Saved));
                }
                Effect::MarkShown(id) => SavedLists(&*self.disk).mark_shown(id),
                Effect::Address { how: Address::Push, entry, fragment } => self.push(Some(entry), fragment.to_string()),
                // As if the page were always left before the address has caught up.
                Effect::Address { how: Address::ReplaceSoon, .. } => {}
                Effect::Address { entry, fragment, .. } => self.history[self.at] = (Some(entry), fragment.to_string()),
                Effect::Read { job, input, choices } => self.reads.push((job, input, choices)),
                Effect::FocusReviews => self.moved_to_reviews = true,
                _ => {}
            }
        }
        answers.into_iter().for_each(|answer| self.act(answer));
    }

    pub fn finish_reading(&mut self) {
        while !self.reads.is_empty() {
            let (job, input, choices) = self.reads.remove(0);
            let source = match input {
                Input::Text(text) => Source::Text(text),
                Input::Held { handle, .. } => self.files[handle as usize].clone(),
            };
            let outcome = Some(read::read(&source, &choices, |text| serde_json::from_str(text).ok()));
            self.act(Action::WasRead { job, outcome });
        }
    }

    pub fn start_pasting(&mut self, text: &str, into: Option<usize>) {
        self.act(Action::Read { inputs: vec![Input::Text(text.to_owned())], into });
    }

    pub fn paste(&mut self, text: &str) {
        self.start_pasting(text, None);
        self.finish_reading();
    }

    pub fn import(&mut self, files: Vec<Source>) {
        let input = |(handle, source): (u32, &Source)| Input::Held { handle, name: format!("file{handle}"), is_picture: matches!(source, Source::Cards(_)) };
        let inputs = (0..).zip(&files).map(input).collect();
        self.files = files;
        self.act(Action::Read { inputs, into: None });
        self.finish_reading();
    }

    /// Rows past the list's are the blank ones.
    pub fn type_in(&mut self, row: usize, field: Field, text: &str) {
        let places = self.state.answer.rows.iter().map(|row| self.state.slot(row.place.id));
        let slot = places.chain(self.state.blank_slots()).nth(row).unwrap();
        self.act(Action::Type { slot, field, text: text.to_owned() });
    }

    /// One key at a time, following the caret.
    pub fn press(&mut self, row: usize, mut field: Field, keys: &str) {
        for key in keys.chars() {
            let typed = self.state.answer.rows.get(row).map_or("", |row| row.place.entry().get(field));
            self.type_in(row, field, &format!("{typed}{key}"));
            if std::mem::take(&mut self.moved_to_reviews) {
                field = Field::Reviews;
            }
        }
    }

    /// The fragment that Send gives for the open list.
    pub fn link(&mut self) -> String {
        self.act(Action::Send(vec![self.state.list.id]));
        self.sent().split_once('#').unwrap().1.to_owned()
    }

    pub fn sent(&self) -> String {
        wording::sharing::message(&self.state.sharing.as_ref().unwrap().message)
    }

    pub fn id(&self, row: usize) -> PlaceId {
        self.state.answer.rows[row].place.id
    }

    /// Each row as `name|stars|reviews`.
    pub fn rows(&self) -> Vec<String> {
        self.state.answer.rows.iter().map(|row| row.place.entry().texts[..3].join("|")).collect()
    }

    pub fn names(&self) -> String {
        self.state.answer.rows.iter().map(|row| row.label()).collect::<Vec<_>>().join(" ")
    }

    /// The names in each saved list, as a new tab would find them, newest first.
    pub fn saved(&self) -> Vec<String> {
        let names = |answer: &forkcast::scoring::answer::Answer| answer.rows.iter().map(|row| row.label()).collect::<Vec<_>>().join(" ");
        start(&self.disk).library.lists().into_iter().map(|(_, answer, _)| names(answer)).collect()
    }

    pub fn safe(&self) -> String {
        self.state.answer.rows[self.state.answer.results.pick(Mood::Safe).unwrap()].label()
    }

    pub fn line(&self) -> String {
        wording::answer::remark(&self.state.answer, &self.state.answer.remarks()[0], wording::answer::ROOM_IN_ANSWER)
    }

    pub fn notice(&self) -> String {
        self.state.notice.as_ref().map(wording::notice::notice).unwrap_or_default()
    }

    pub fn quick(&self) -> String {
        self.state.quick.text.clone()
    }
}
