//! Changes made with a tap, and to a list's settings.

use std::rc::Rc;

use crate::app::action::Edit;
use crate::app::notice::Notice;
use crate::app::route::Overlay;
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::{Change, TypedField, UndoLabel};
use crate::list::entry::Entry;
use crate::list::filters::Filters;
use crate::list::hours::{Hours, Status};
use crate::list::place::PlaceId;
use crate::list::settings::{Setting, Settings};
use crate::list::text::Text;
use crate::list::{List, ListId, kinds, meal};

impl State {
    /// Returns true if the list changed. Past a limit it tells the user.
    pub(super) fn write(&mut self, id: ListId, change: Change, cause: Cause) -> bool {
        match self.store.write(id, change, cause) {
            Ok(written) => written.has_changed,
            Err(limit) => {
                self.notice = Some(Notice::Limit(limit));
                false
            }
        }
    }

    /// Keeps an edited copy of a list, as one step of Undo. Returns true if that changed the list.
    pub(super) fn write_edit(&mut self, list: List, label: UndoLabel, typing: Option<TypedField>) -> bool {
        if self.store.list(list.id).is_none_or(|before| **before == list) {
            return false;
        }
        // An Undo beside the last notice would now undo something else.
        self.notice = label.is_announced().then(|| Notice::Did(label.clone()));
        let cause = match typing {
            Some(field) => Cause::Typing(label, field),
            None => Cause::User(label),
        };
        self.write(list.id, Change::Edit(Rc::new(list)), cause)
    }

    pub(super) fn edit_open_list(&mut self, label: UndoLabel, edit: &dyn Fn(&mut List)) {
        let mut list = List::clone(self.list());
        edit(&mut list);
        self.write_edit(list, label, None);
    }

    /// `None`, and a notice, for a text that is too long.
    pub(super) fn checked(&mut self, text: &str) -> Option<Text> {
        Text::new(text).map_err(|limit| self.notice = Some(Notice::Limit(limit))).ok()
    }

    pub(in crate::app) fn edit(&mut self, edit: Edit) {
        let (id, now) = (self.route.list, self.now());
        let in_minutes = |minutes: u32| Text::from(format!("{minutes} min"));
        match edit {
            Edit::Delete(place) => {
                if let Some(row) = self.answer().row_of(place).cloned() {
                    self.edit_open_list(UndoLabel::Deleted(row.label()), &|list| list.delete_row(&row));
                }
            }
            Edit::Split(records) => self.edit_open_list(UndoLabel::Split, &|list| list.split(&records)),
            Edit::Status(place, Status::Unknown) => self.correct(place, &|entry| entry.hours = Hours::default()),
            Edit::Status(place, status) => self.correct(place, &|entry| {
                entry.hours = Hours { seen: Some(now), is_set_by_user: true, ..Hours::of(status) };
            }),
            Edit::RatingSite(place, site) => self.correct(place, &|entry| entry.site = Some(site)),
            Edit::Heart(place) => self.heart(place),
            Edit::RuleOut(place) => self.rule_out(place),
            Edit::BringBack(place) => self.bring_back(place),
            Edit::Lock(place) => self.lock(place),
            Edit::Town(town) => self.type_setting(id, Setting::Town, &town, &|settings, town| settings.town = town),
            Edit::Dial(dial, text) => {
                self.type_setting(id, Setting::Dial(dial), &text, &|settings, text| {
                    settings.dials[dial as usize] = text
                });
            }
            Edit::Meal(meal) => {
                self.set(&|settings| settings.meal = meal);
                if meal.is_some_and(|meal| meal::has_passed(meal, now)) {
                    self.notice = Some(Notice::MealHasPassed);
                }
            }
            Edit::NotMoved => self.set(&|settings| settings.stood_still = Some(now)),
            Edit::Site(site) => self.set(&|settings| settings.site = site),
            Edit::CountClosed(counts) => self.set(&|settings| settings.counts_closed = counts),
            Edit::ResetDials(model) => self.set(&|settings| {
                model.definition().dials.iter().for_each(|(dial, _)| settings.dials[*dial as usize] = Text::default());
            }),
            Edit::Occasion(occasion) => self.set_limit(&|filters| filters.occasion = Some(occasion)),
            Edit::HighestPrice(price) => self.set_limit(&|filters| filters.highest_price = price.as_str().into()),
            Edit::Furthest(minutes) => self.set_limit(&|filters| filters.furthest = in_minutes(minutes)),
            Edit::LongestDetour(minutes) => self.set_limit(&|filters| filters.longest_detour = in_minutes(minutes)),
            // Its choices stay open, since a car may want several families or refuse several.
            Edit::Kind(kind, rule) => self.filter(&|filters| filters.kind_mut(&kinds::family_key(&kind)).rule = rule),
            Edit::ClearFilter(Some(filter)) => self.set_limit(&|filters| filters.clear(filter)),
            Edit::ClearFilter(None) => self.set_limit(&|filters| *filters = Filters::default()),
        }
    }

    pub(super) fn rename(&mut self, id: ListId, title: &str) {
        self.type_setting(id, Setting::Title, title, &|settings, title| settings.title = title);
    }

    fn set(&mut self, change: &dyn Fn(&mut Settings)) {
        self.edit_open_list(UndoLabel::ChangedSettings, &|list| list.edit_settings(change));
    }

    fn filter(&mut self, change: &dyn Fn(&mut Filters)) {
        self.edit_open_list(UndoLabel::Filtered, &|list| list.edit_settings(|settings| change(&mut settings.filters)));
    }

    /// Changes a filter that takes one value, and closes its choices.
    fn set_limit(&mut self, change: &dyn Fn(&mut Filters)) {
        self.filter(change);
        if let Some(Overlay::Filter(_)) = self.route.overlay {
            self.set_overlay(None);
        }
    }

    fn type_setting(&mut self, id: ListId, setting: Setting, text: &str, change: &dyn Fn(&mut Settings, Text)) {
        let Some(text) = self.checked(text) else { return };
        let Some(mut list) = self.store.list(id).map(|list| List::clone(list)) else { return };
        list.edit_settings(|settings| change(settings, text));
        self.write_edit(list, UndoLabel::ChangedSettings, Some(TypedField::Setting(id, setting)));
    }

    fn correct(&mut self, id: PlaceId, change: &dyn Fn(&mut Entry)) {
        let Some(row) = self.answer().row_of(id).cloned() else { return };
        let mut entry = row.place.entry().clone();
        change(&mut entry);
        self.edit_open_list(UndoLabel::Edited(row.label()), &|list| list.correct(&row, entry.clone()));
    }
}
