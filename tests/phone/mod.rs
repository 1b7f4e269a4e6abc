//! A browser in memory: a clock, storage that tabs share, each tab's history, and workers that answer when told to.
#![allow(dead_code)]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use forkcast::app::clippings::ClippingKey;
use forkcast::app::notice::Destination;
use forkcast::app::pasting::PasteTarget;
use forkcast::app::reading::{Input, JobId};
use forkcast::app::sharing::Scope;
use forkcast::app::{Action, Address, Arrival, Device, Effect, HistoryEntry, State, update};
use forkcast::formats::migration::migrate;
use forkcast::formats::saved::{KeyValues, SavedLists};
use forkcast::list::entry::Field;
use forkcast::list::place::PlaceId;
use forkcast::list::rows::Row;
use forkcast::list::time::{Clock, Moment};
use forkcast::read::{self, Outcome, Source};
use forkcast::scoring::models::Mood;
use forkcast::wording;

/// A Monday.
pub const NOON: &str = "2027-01-04T12:00";

pub fn moment(text: &str) -> Moment {
    Moment::parse(text).unwrap()
}

pub struct Disk {
    pub values: RefCell<BTreeMap<String, String>>,
    pub clock: Cell<Clock>,
    /// Only what makes room is then taken.
    pub is_full: Cell<bool>,
    /// The room that the last removal made.
    pub freed_bytes: Cell<usize>,
    pub clippings: RefCell<Vec<ClippingKey>>,
}

impl Default for Disk {
    fn default() -> Self {
        let (values, clock, is_full, freed_bytes, clippings) = Default::default();
        let disk = Self { values, clock, is_full, freed_bytes, clippings };
        disk.set_time(NOON);
        disk
    }
}

impl Disk {
    pub fn set_time(&self, wall_clock: &str) {
        let offset_minutes = self.clock.get().offset_minutes;
        self.clock.set(Clock { milliseconds: (moment(wall_clock).0 - offset_minutes) as u64 * 60_000, offset_minutes });
    }

    /// A millisecond passes at each reading.
    fn read_clock(&self) -> Clock {
        self.clock.replace(Clock { milliseconds: self.clock.get().milliseconds + 1, ..self.clock.get() })
    }
}

impl KeyValues for &Disk {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(self.freed_bytes.get(), |old| old.len());
        let fits = !self.is_full.get() || value.len() <= freed;
        fits.then(|| self.values.borrow_mut().insert(key.to_owned(), value.to_owned())).is_some()
    }

    fn remove(&self, key: &str) {
        self.freed_bytes.set(self.values.borrow_mut().remove(key).map_or(0, |old| old.len()));
    }
}

pub struct Tab {
    pub state: State,
    pub disk: Rc<Disk>,
    pub history: Vec<(Option<HistoryEntry>, String)>,
    pub at: usize,
    /// What the workers have been asked and have not answered.
    pub reads: Vec<(JobId, Input, Vec<usize>)>,
    /// What the workers make of each held file, by its handle.
    pub files: Vec<Outcome>,
    /// The effects of the last action that the tab does not carry out itself.
    pub effects: Vec<Effect>,
    /// Those of deleted places, which only this tab still has.
    clippings_set_aside: Vec<ClippingKey>,
}

fn start(disk: &Disk) -> State {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });
    let device = Device { page: "https://example.org/forkcast/".to_owned(), ..Device::default() };
    let unmigrated = migrate(&SavedLists(disk), disk.read_clock());
    State::new(device, disk.read_clock(), [SavedLists(disk).all(), unmigrated].concat(), SEED.replace(SEED.get() + 1))
}

pub fn read_text(text: &str, choices: &[usize]) -> Outcome {
    read::read(&Source::Text(text.to_owned()), choices, |text| serde_json::from_str(text).ok())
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
        let (history, (reads, files, effects)) = (vec![(None, fragment.to_owned())], Default::default());
        let mut tab =
            Self { state: start(&disk), disk, history, at: 0, reads, files, effects, clippings_set_aside: Vec::new() };
        tab.arrive(|_| Arrival::Link);
        tab
    }

    /// Someone else's phone, with the same clock, that has opened this tab's link.
    pub fn friend(&mut self) -> Self {
        Self::open(Rc::new(Disk { clock: self.disk.clock.clone(), ..Disk::default() }), &self.link())
    }

    fn arrive(&mut self, how: fn(Option<HistoryEntry>) -> Arrival) {
        let (entry, fragment) = self.history[self.at].clone();
        self.act(Action::Arrive {
            fragment,
            arrival: how(entry.map(|entry| HistoryEntry::parse(&entry.to_text()).unwrap())),
        });
    }

    pub fn tap_link(&mut self, fragment: &str) {
        self.push(None, fragment.to_owned());
        self.arrive(|_| Arrival::Link);
    }

    fn push(&mut self, entry: Option<HistoryEntry>, fragment: String) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push((entry, fragment));
    }

    /// Back for -1, Forward for 1. Past either end of the history nothing happens.
    pub fn go(&mut self, steps: isize) {
        if let Some(at) = self.at.checked_add_signed(steps).filter(|&at| at < self.history.len()) {
            self.at = at;
            self.arrive(|entry| entry.map_or(Arrival::Link, Arrival::Traversal));
        }
    }

    pub fn reload(&mut self) {
        let quick = self.quick();
        (self.state, self.reads) = (start(&self.disk), Vec::new());
        self.clippings_set_aside.clear();
        self.act(Action::QuickRestored(quick));
        self.arrive(Arrival::Reload);
    }

    /// The page comes back into view at this time.
    pub fn wait_until(&mut self, wall_clock: &str) {
        self.disk.set_time(wall_clock);
        self.act(Action::Refresh);
    }

    /// Delivers the storage events that other tabs have caused.
    pub fn hear_other_tabs(&mut self) {
        for saved in SavedLists(&*self.disk.clone()).all() {
            self.act(Action::SavedElsewhere(saved));
        }
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.effects.clear();
        self.run(action.into());
    }

    fn run(&mut self, action: Action) {
        let (mut answers, mut goes_back) = (Vec::new(), false);
        for effect in update(&mut self.state, self.disk.read_clock(), action) {
            match effect {
                Effect::Save { saved, base } => {
                    answers.push(Action::Saved(saved.id, SavedLists(&*self.disk).save(&saved, &base)))
                }
                Effect::Address { how: Address::Push, entry, fragment } => self.push(Some(entry), fragment.to_string()),
                // As if the page were always left before the address has caught up.
                Effect::Address { how: Address::ReplaceSoon, .. } => {}
                Effect::Address { entry, fragment, .. } => self.history[self.at] = (Some(entry), fragment.to_string()),
                Effect::GoBack => goes_back = true,
                Effect::Read { job, input, choices } => self.reads.push((job, input, choices)),
                Effect::StoreClippings(key, _) => self.disk.clippings.borrow_mut().push(key),
                Effect::SetClippingsAside(keys) => {
                    self.clippings_set_aside
                        .extend(self.disk.clippings.borrow_mut().extract_if(.., |key| keys.contains(key)));
                }
                Effect::RestoreClippings(keys) => {
                    self.disk
                        .clippings
                        .borrow_mut()
                        .extend(self.clippings_set_aside.extract_if(.., |key| keys.contains(key)));
                }
                other => self.effects.push(other),
            }
        }
        answers.into_iter().for_each(|answer| self.run(answer));
        if goes_back {
            self.go(-1);
        }
    }

    pub fn finish_reading(&mut self) {
        while !self.reads.is_empty() {
            self.read_next();
        }
    }

    pub fn read_next(&mut self) {
        if !self.reads.is_empty() {
            let (job, input, choices) = self.reads.remove(0);
            let outcome = Ok(match input {
                Input::Text(text) => read_text(&text, &choices),
                Input::Held { handle, .. } | Input::Picture { handle, .. } => self.files[handle as usize].clone(),
            });
            self.act(Action::WasRead { job, outcome: outcome.map(Rc::new) });
        }
    }

    pub fn start_pasting(&mut self, text: &str, into: PasteTarget) {
        self.act(Action::Paste { input: Input::Text(text.to_owned()), into });
    }

    pub fn paste(&mut self, text: &str) {
        self.start_pasting(text, PasteTarget::Page);
        self.finish_reading();
    }

    /// Chooses pictures that were taken at this time, and that the worker reads as these outcomes.
    pub fn choose_pictures(&mut self, pictures: Vec<Outcome>, taken: &str) {
        let input = |handle: u32| Input::Picture { handle, name: format!("file{handle}"), taken: moment(taken) };
        let inputs = (0..pictures.len() as u32).map(input).collect();
        self.files = pictures;
        self.act(Action::Read(inputs));
    }

    /// Rows past the list's are the blank ones.
    pub fn type_in(&mut self, row: usize, field: Field, text: &str) {
        let places = self.state.answer().rows.iter().map(|row| self.state.slot(row.id()));
        let slot = places.chain(self.state.blank_slots()).nth(row).unwrap();
        self.act(Action::Type { slot, field, text: text.to_owned() });
    }

    /// One key at a time, following the caret.
    pub fn press(&mut self, row: usize, mut field: Field, keys: &str) {
        for key in keys.chars() {
            let typed = self.state.answer().rows.get(row).map_or("", |row| row.place.entry().get(field));
            self.type_in(row, field, &format!("{typed}{key}"));
            if self.effects.iter().any(|effect| matches!(effect, Effect::FocusReviews)) {
                field = Field::Reviews;
            }
        }
    }

    /// The fragment that Send gives for the open list.
    pub fn link(&mut self) -> String {
        self.act(Action::Send(Scope::Open));
        self.sent_fragment()
    }

    /// The message in the Send panel.
    pub fn sent(&self) -> String {
        wording::sharing::message(&self.state.sharing.as_ref().unwrap().message)
    }

    pub fn sent_fragment(&self) -> String {
        self.sent().rsplit_once('#').unwrap().1.to_owned()
    }

    pub fn id(&self, row: usize) -> PlaceId {
        self.state.answer().rows[row].id()
    }

    #[track_caller]
    pub fn row(&self, name: &str) -> &Row {
        self.state.answer().rows.iter().find(|row| row.label() == name).unwrap()
    }

    /// Each row as `name|stars|reviews`.
    pub fn rows(&self) -> Vec<String> {
        self.state.answer().rows.iter().map(|row| row.place.entry().texts[..3].join("|")).collect()
    }

    pub fn names(&self) -> String {
        self.state.answer().rows.iter().map(Row::label).collect::<Vec<_>>().join(" ")
    }

    /// The names in each saved list, in the order in which a new tab's Lists screen would show them.
    pub fn saved(&self) -> Vec<String> {
        let state = start(&self.disk);
        let ids = state.store.trip().into_iter().chain(state.store.others());
        ids.map(|id| state.store.answer(id).unwrap().rows.iter().map(Row::label).collect::<Vec<_>>().join(" "))
            .collect()
    }

    pub fn title(&self) -> String {
        wording::lists::title(&self.state.store.name(self.state.list()))
    }

    pub fn safe(&self) -> String {
        self.state.answer().rows[self.state.answer().results.pick(Mood::Safe).unwrap()].label()
    }

    pub fn lead(&self) -> String {
        self.state.answer().lead().map(|row| self.state.answer().rows[row].label()).unwrap_or_default()
    }

    /// The answer's reason.
    pub fn line(&self) -> String {
        let (list, answer) = (self.state.list(), self.state.answer());
        let first = &answer.remarks()[0];
        wording::answer::remark(list, answer, self.state.me(), first, wording::answer::RIVALS_IN_ANSWER)
    }

    pub fn notice(&self) -> String {
        self.state.notice.as_ref().map(wording::notice::notice).unwrap_or_default()
    }

    /// True if the notice offers the other list for what was just read.
    pub fn offers_to_move(&self) -> bool {
        let destination = self.state.notice.as_ref().and_then(|notice| notice.report()?.destination.as_ref());
        matches!(destination, Some(Destination::NewList(_) | Destination::OpenList))
    }

    pub fn quick(&self) -> String {
        self.state.quick.text.clone()
    }
}
