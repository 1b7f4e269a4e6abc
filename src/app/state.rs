//! All that the app knows, and the questions that the screens ask of it.

use std::rc::Rc;

use super::address_bar::AddressBar;
use super::effect::Effect;
use super::notice::Notice;
use super::panels::Panels;
use super::quick_box::QuickBox;
use super::reading::FinishedJob;
use super::route::{Form, Route, Screen};
use super::sharing::{Scope, Sharing};
use super::store::Store;
use super::typing::Slot;
use crate::formats::directions::MapsApp;
use crate::formats::saved::{Saved, Voter};
use crate::list::example::Example;
use crate::list::limits::{MAX_LISTS_IN_LINK, MAX_PLACES};
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::list::text::Text;
use crate::list::time::{Clock, Moment};
use crate::list::votes::PersonId;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    Ios,
    Android,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The app's address, without a fragment.
    pub page: String,
    pub system: System,
    pub has_share_sheet: bool,
    /// The one that Go opens: the user's choice, or else the device's own.
    pub maps: MapsApp,
    pub is_maps_chosen: bool,
    /// The name that the user last gave with a vote.
    pub name: Text,
}

pub struct State {
    pub device: Device,
    pub store: Store,
    pub route: Route,
    pub panels: Panels,
    pub notice: Option<Notice>,
    pub quick: QuickBox,
    /// While the Send panel is open.
    pub sharing: Option<Sharing>,
    /// The places that began as blank rows, in that order.
    pub(super) typed: Vec<PlaceId>,
    /// The last reading, whose notice offers to move its places to another list.
    pub(super) last_reading: Option<FinishedJob>,
    /// What is being read came from another app, so the user has not seen which list it joins.
    pub(super) is_from_share_sheet: bool,
    /// Goes into the id of each place that this tab adds to the open list.
    pub(super) nonce: u32,
    pub(super) effects: Vec<Effect>,
    pub(super) address_bar: AddressBar,
    /// Stands in for the open list during the action that deletes it.
    nothing: (Rc<List>, Rc<Answer>),
}

impl State {
    /// `seed` must differ between tabs and devices, since ids are drawn from it.
    pub fn new(device: Device, clock: Clock, saved: Vec<Saved>, seed: u64) -> Self {
        let mut store = Store::new(saved, clock, seed);
        Self {
            device,
            route: Route::new(store.add_empty_draft(), Screen::SHORTLIST),
            nonce: store.random_number(),
            store,
            panels: Panels::default(),
            notice: None,
            quick: QuickBox::default(),
            sharing: None,
            typed: Vec::new(),
            last_reading: None,
            is_from_share_sheet: false,
            effects: Vec::new(),
            address_bar: AddressBar::default(),
            nothing: (Rc::default(), Rc::new(Answer::new(&List::default(), clock.now(), None))),
        }
    }

    pub fn now(&self) -> Moment {
        self.store.clock().now()
    }

    /// The open list.
    pub fn list(&self) -> &Rc<List> {
        self.store.list(self.route.list).unwrap_or(&self.nothing.0)
    }

    /// The open list's answer.
    pub fn answer(&self) -> &Rc<Answer> {
        self.store.answer(self.route.list).unwrap_or(&self.nothing.1)
    }

    /// The stop to go on to, once the open list's meal is over.
    pub fn next_stop(&self) -> Option<&Rc<List>> {
        if !self.store.is_over(self.route.list) {
            return None;
        }
        self.store.list(*self.store.trip().first()?)
    }

    pub fn lists_in(&self, scope: Scope) -> Vec<ListId> {
        let mut ids = match scope {
            Scope::Open => return vec![self.route.list],
            Scope::Trip => self.store.trip(),
            Scope::Ticked => self.store.in_screen_order(self.panels.ticked.as_deref().unwrap_or_default()),
        };
        ids.truncate(MAX_LISTS_IN_LINK);
        ids
    }

    /// A wide Models screen has the form beside it.
    pub fn has_form_beside(&self) -> bool {
        self.panels.is_wide && self.route.screen == Screen::Models
    }

    pub fn shows_form(&self) -> bool {
        self.route.screen.form() != Form::Closed || !self.list().has_places() || self.has_form_beside()
    }

    /// True while the start screen's words are shown. They stay until a place is rated, so that typing moves nothing.
    pub fn shows_introduction(&self) -> bool {
        let is_unrated = || self.list().live().all(|place| place.values.rating.is_none());
        !self.list().has_places() || (self.route.screen.form() == Form::Started && is_unrated())
    }

    pub fn slot(&self, id: PlaceId) -> Slot {
        self.typed.iter().position(|&typed| typed == id).map_or(Slot::Place(id), Slot::Typed)
    }

    pub fn place_in(&self, slot: Slot) -> Option<PlaceId> {
        match slot {
            Slot::Place(id) => Some(id),
            Slot::Typed(index) => self.typed.get(index).copied(),
        }
    }

    /// Enough to compare two places, and then always one to type the next in. Real places never join invented ones.
    pub fn blank_slots(&self) -> impl Iterator<Item = Slot> {
        let rows = &self.answer().rows;
        let has_room = rows.len() < MAX_PLACES && !Example::is_invented(self.list());
        let needs_one = has_room && rows.last().is_none_or(|row| !row.place.entry().is_blank());
        (self.typed.len()..).map(Slot::Typed).take(2_usize.saturating_sub(rows.len()).max(needs_one.into()))
    }

    pub fn voter(&self) -> Voter {
        self.store.voter(self.route.list)
    }

    /// The person that this device's votes count for on the open list.
    pub fn me(&self) -> PersonId {
        self.list().counted_as(self.voter().id)
    }

    pub fn my_name(&self) -> &str {
        self.list().person(self.voter().id).map_or(&self.device.name, |me| &me.name)
    }

    pub fn has_voted(&self) -> bool {
        self.answer().voters().contains(&self.me())
    }

    /// True for someone who has been sent the list, until they have sent a vote back. If it ended with their first heart,
    /// the invitation would go, and move the cards under their finger.
    pub fn is_invited(&self) -> bool {
        let is_open_vote = self.answer().locked.is_none() && self.answer().listed().nth(1).is_some();
        self.voter().is_guest && is_open_vote && (!self.has_voted() || self.owes_vote())
    }

    /// True while this device's votes or places differ from what it last sent, and others are waiting for them.
    pub fn owes_vote(&self) -> bool {
        let (voter, list) = (self.voter(), self.list());
        let is_in_vote = voter.is_guest || (list.people.len() > 1 && list.person(voter.id).is_some());
        is_in_vote && list.contribution(voter.id) != voter.last_sent
    }

    /// On a friend's list, only one's own places can be deleted. The others can be ruled out.
    pub fn can_delete(&self, row: &Row) -> bool {
        let ids: Vec<PlaceId> = row.ids().collect();
        !self.voter().is_guest || self.list().records(&ids).iter().all(|place| !place.record.was_received)
    }
}
