//! Moving between screens and lists: starting, Back and Reload.

use std::rc::Rc;

use percent_encoding::percent_decode_str;

use crate::app::address_bar::{Arrival, HistoryEntry, Location};
use crate::app::effect::{Effect, Reveal};
use crate::app::notice::{Notice, Report};
use crate::app::route::{Form, Overlay, Route, RouteChange, Screen};
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::Change;
use crate::formats::link;
use crate::list::{List, ListId};

/// The service worker puts the text that Android shares after this, and nothing if it shares files.
const SHARED_TEXT: &str = "text=";
/// The service worker's address for a share that held neither text nor files.
const EMPTY_SHARE: &str = "empty-share";
/// Someone who has been away this long has come back for the next meal, and not for what they left open.
const ABSENCE_MILLISECONDS: u64 = 60 * 60 * 1_000;

impl State {
    /// The one place where the route changes.
    pub(super) fn go(&mut self, route: Route) {
        let from = std::mem::replace(&mut self.route, route);
        if route.list != from.list {
            self.panels = self.panels.for_another_list();
            self.typed.clear();
            // An old link can bring back a deleted list without this tab's places, whose ids must not be used again.
            self.nonce = self.store.random_number();
            self.store.history.forget_other_lists();
            self.notice = self.notice.take().filter(Notice::is_about_deleted_list);
        }
        if !route.is_same_page(from) {
            self.effects.push(Effect::Reveal(Reveal::Top));
        }
        if route.overlay != from.overlay {
            self.effects.extend(route.overlay.and_then(reveal_for).map(Effect::Reveal));
        }
        if route.list != from.list || route.screen != from.screen {
            self.store.history.end_typing();
        }
    }

    pub(super) fn go_to(&mut self, list: ListId, screen: Screen) {
        self.go(Route::new(list, screen));
    }

    pub(super) fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.go(Route { overlay, ..self.route });
    }

    pub(super) fn close(&mut self, overlay: Overlay) {
        if self.route.overlay == Some(overlay) {
            self.set_overlay(None);
        }
    }

    pub(super) fn change_route(&mut self, change: RouteChange) {
        match change {
            RouteChange::Overlay(overlay) => self.set_overlay(overlay),
            RouteChange::OpenForm(place) => {
                self.set_overlay(None);
                self.stay_in_form();
                self.panels.open_place = place;
                self.effects.push(Effect::Reveal(if place.is_some() { Reveal::Place } else { Reveal::Top }));
                let row = place.and_then(|place| self.answer().row_of(place));
                if row.is_some_and(|row| row.place.entry().name().is_empty()) {
                    self.effects.push(Effect::Reveal(Reveal::NameField));
                }
            }
            RouteChange::CloseForm => {
                self.go_to(self.route.list, Screen::SHORTLIST);
                self.panels.open_place = None;
                self.effects.push(Effect::Reveal(Reveal::Top));
            }
            RouteChange::Qr => {
                if let Some(Overlay::Send { scope, shows_qr }) = self.route.overlay {
                    self.set_overlay(Some(Overlay::Send { scope, shows_qr: !shows_qr }));
                }
            }
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen.tab() == self.route.screen.tab() {
            return self.set_overlay(None);
        }
        self.notice = None;
        self.go_to(self.route.list, screen);
    }

    pub(super) fn open_list(&mut self, id: ListId) {
        if self.store.list(id).is_some() {
            self.store.touch(id);
            self.go_to(id, Screen::SHORTLIST);
        }
    }

    /// The user is typing, so the form stays until Done.
    pub(super) fn stay_in_form(&mut self) {
        self.close(Overlay::Add);
        if !self.has_form_beside() && self.route.screen.form() == Form::Closed {
            let form = if self.list().has_places() { Form::Opened } else { Form::Started };
            self.go_to(self.route.list, Screen::Pick(form));
        }
    }

    /// Pictures, files and pastes lead to the shortlist, unless the user has been typing places.
    pub(super) fn head_for_shortlist(&mut self) {
        let is_typing = self.has_form_beside() || (self.route.screen.is_pick() && !self.shows_introduction());
        self.go_to(self.route.list, if is_typing { self.route.screen } else { Screen::SHORTLIST });
    }

    pub(super) fn arrive(&mut self, fragment: &str, arrival: Arrival) {
        let from = self.route;
        match arrival {
            Arrival::Traversal(entry) | Arrival::Reload(Some(entry)) => self.return_to(entry, fragment),
            _ if fragment.is_empty() || fragment == EMPTY_SHARE || fragment.starts_with(SHARED_TEXT) => {
                self.start(fragment)
            }
            Arrival::Link | Arrival::Reload(None) => {
                let mut report = Report::default();
                self.open_links(&[fragment.to_owned()], arrival == Arrival::Link, &mut report);
                let is_refused = !report.bad_links.is_empty();
                if report != Report::default() {
                    self.notice = Some(Notice::Read(Rc::new(report)));
                }
                if is_refused {
                    // The address is left alone, so that the link can be tried again after an update.
                    return self.address_bar.keep_address(self.location());
                }
            }
        }
        let has_left_spent_entry = self.address_bar.arrive(from, self.route);
        match arrival {
            Arrival::Traversal(_) if has_left_spent_entry => self.effects.push(Effect::GoBack),
            Arrival::Reload(Some(_)) => self.open_next_stop_after_absence(0),
            _ => {}
        }
    }

    /// Opens the list for this meal, for an address that names none.
    fn start(&mut self, fragment: &str) {
        let list = self.store.lately_touched().or(self.store.next_stop_within_a_day());
        let list = list.unwrap_or_else(|| self.store.add_empty_draft());
        self.go_to(list, Screen::SHORTLIST);
        self.open_next_stop_after_absence(0);
        self.notice = (fragment == EMPTY_SHARE).then_some(Notice::EmptyShare);
        if let Some(text) = fragment.strip_prefix(SHARED_TEXT) {
            self.is_from_share_sheet = true;
            self.read_text(&percent_decode_str(text).decode_utf8_lossy(), None);
        }
    }

    /// `last_action` is when this tab was last used, in milliseconds since 1970.
    pub(super) fn open_next_stop_after_absence(&mut self, last_action: u64) {
        let away = self.store.clock().milliseconds.saturating_sub(last_action.max(self.store.last_touch()));
        if away >= ABSENCE_MILLISECONDS
            && self.store.jobs.is_empty()
            && let Some(stop) = self.store.next_stop_within_a_day().filter(|&stop| stop != self.route.list)
        {
            self.go_to(stop, Screen::SHORTLIST);
        }
    }

    /// Shows an entry's list as it is now. The address is read only for what storage does not have.
    fn return_to(&mut self, entry: HistoryEntry, fragment: &str) {
        let id = entry.list;
        let needs_address = !self.store.is_deleted(id) && (entry.unsaved.is_some() || self.store.list(id).is_none());
        let addressed = needs_address.then(|| link::decode_own(fragment)).flatten().filter(|list| list.id == id);
        let is_damaged = self.store.is_damaged(id);
        match addressed {
            Some(list) if entry.unsaved.is_some() || is_damaged => {
                self.write(id, Change::Merge(Rc::new(list)), Cause::Housekeeping);
                self.store.amend(id, &|saved| saved.voter = entry.unsaved.unwrap_or(saved.voter));
                self.store.touch(id);
            }
            Some(list) => _ = self.store.add_draft(list),
            // An empty list keeps its id, because something may be being read for it.
            None if needs_address && !self.store.is_known(id) => _ = self.store.add_draft(List::new(id)),
            None => {}
        }
        let list = if self.store.list(id).is_some() { id } else { self.store.add_empty_draft() };
        self.go_to(list, entry.screen);
        if is_damaged && list != id {
            self.notice = Some(Notice::DamagedList);
        }
    }

    /// Whichever tab deleted a list, nothing goes on showing it or reading for it.
    pub(super) fn let_go_of_deleted_lists(&mut self) {
        if self.store.list(self.route.list).is_none() {
            let list = self.store.add_empty_draft();
            // On the Lists screen the Send panel is about other lists too.
            let overlay = self.route.overlay.filter(|_| self.route.screen == Screen::Lists);
            self.go(Route { list, screen: Screen::TABS[self.route.screen.tab()], overlay });
        }
        while let Some(index) = self.store.jobs.iter().position(|job| self.store.list(job.list).is_none()) {
            self.drop_job(index);
        }
        if let Some(ticked) = &mut self.panels.ticked {
            ticked.retain(|&id| !self.store.is_deleted(id));
        }
    }

    fn location(&self) -> Location {
        let (id, list) = (self.route.list, self.list());
        let unsaved = self.store.has_failed(id).then(|| self.voter());
        let is_blank = list.places.is_empty() && list.is_empty();
        let fragment = if is_blank { Rc::default() } else { self.store.fragment(id) };
        Location { route: self.route, unsaved, is_saved: self.store.is_known(id) && unsaved.is_none(), fragment }
    }

    pub(super) fn address_effect(&mut self) -> Option<Effect> {
        let location = self.location();
        let is_last_list_gone = self.address_bar.list().is_some_and(|id| self.store.is_deleted(id));
        let how = self.address_bar.follow(&location, is_last_list_gone)?;
        Some(Effect::Address { how, entry: location.entry(), fragment: location.fragment })
    }
}

/// What must be in view once an overlay has opened.
fn reveal_for(overlay: Overlay) -> Option<Reveal> {
    match overlay {
        Overlay::Menu | Overlay::Add => None,
        Overlay::Filter(_) => Some(Reveal::Filter),
        Overlay::Why => Some(Reveal::Why),
        Overlay::Send { shows_qr: true, .. } => Some(Reveal::QrCode),
        Overlay::Send { .. } | Overlay::Meal | Overlay::Help | Overlay::Settings | Overlay::About => Some(Reveal::Top),
    }
}
