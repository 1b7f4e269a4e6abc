//! Changes made with a tap, and to a list's settings.

use std::rc::Rc;

use super::notice::Notice;
use super::undo::{Step, Typing, UndoLabel};
use super::{Edit, State};
use crate::list::entry::Entry;
use crate::list::filters::{Filter, Filters, KindRule, kind_key};
use crate::list::hours::{Hours, Status};
use crate::list::limits::{Limit, check_length};
use crate::list::place::PlaceId;
use crate::list::settings::{Setting, Settings};
use crate::list::{List, ListId};

impl State {
    /// Changes a list as one step of Undo, unless that would pass a limit or changes nothing.
    pub(super) fn change(
        &mut self,
        before: Rc<List>,
        label: UndoLabel,
        typing: Option<Typing>,
        change: &mut dyn FnMut(&mut List) -> Result<(), Limit>,
    ) {
        let mut list = List::clone(&before);
        match change(&mut list) {
            Err(limit) => self.notice = Some(Notice::Limit(limit)),
            Ok(()) if list == *before => {}
            Ok(()) => {
                let after = Rc::new(list);
                self.keep(after.clone());
                self.touch(after.id);
                // An Undo beside the last notice would now undo something else.
                self.notice = label.is_announced().then(|| Notice::Did(label.clone()));
                self.history.record(label, vec![Step::Revert { before, after }], typing);
            }
        }
    }

    /// Makes a change that cannot pass a limit to the open list.
    pub(super) fn change_open(&mut self, label: UndoLabel, change: &dyn Fn(&mut List)) {
        self.change(self.list.clone(), label, None, &mut |list| {
            change(list);
            Ok(())
        });
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let (id, now) = (self.list.id, self.clock.now());
        match edit {
            Edit::Delete(place) => {
                if let Some(row) = self.answer.row_of(place).cloned() {
                    self.change_open(UndoLabel::Deleted(row.label()), &|list| list.delete_row(&row));
                }
            }
            Edit::Split(records) => self.change_open(UndoLabel::Split, &|list| list.split(&records)),
            Edit::Status(place, status) => self.edit_entry(place, &|entry| {
                entry.hours = Hours { seen: (status != Status::Unknown).then_some(now), ..Hours::of(status) };
            }),
            Edit::RatingSite(place, site) => self.edit_entry(place, &|entry| entry.site = Some(site)),
            Edit::Heart(place) => self.heart(place),
            Edit::RuleOut(place) => self.rule_out(place),
            Edit::BringBack(place) => self.bring_back(place),
            Edit::Lock(place) => self.lock(place),
            Edit::Town(town) => {
                self.type_setting(id, Setting::Town, &town, &|settings| settings.town.clone_from(&town))
            }
            Edit::Dial(dial, text) => {
                self.type_setting(id, Setting::Dial(dial), &text, &|settings| {
                    settings.dials[dial as usize].clone_from(&text)
                });
            }
            Edit::Meal(meal) => self.set(&|settings| settings.meal = meal),
            Edit::Site(site) => self.set(&|settings| settings.site = site),
            Edit::CountClosed(counts) => self.set(&|settings| settings.counts_closed = counts),
            Edit::ResetDials(model) => self.set(&|settings| {
                model.definition().dials.iter().for_each(|(dial, _)| settings.dials[*dial as usize].clear());
            }),
            Edit::HighestPrice(price) => self.filter(true, &|filters| filters.highest_price.clone_from(&price)),
            Edit::Furthest(measure) => self.filter(true, &|filters| filters.furthest.clone_from(&measure)),
            Edit::Kind(kind, rule) => self.filter(rule == KindRule::Only, &|filters| {
                if rule == KindRule::Only {
                    filters.kinds.clear();
                }
                filters.kind_mut(&kind_key(&kind)).rule = rule;
            }),
            Edit::ClearFilter(filter) => self.filter(true, &|filters| match filter {
                Some(Filter::Price) => filters.highest_price.clear(),
                Some(Filter::Distance) => filters.furthest.clear(),
                Some(Filter::Kind) => filters.kinds.clear(),
                None => *filters = Filters::default(),
            }),
        }
    }

    pub(super) fn rename(&mut self, id: ListId, title: String) {
        self.type_setting(id, Setting::Title, &title, &|settings| settings.title.clone_from(&title));
    }

    fn set(&mut self, change: &dyn Fn(&mut Settings)) {
        self.change_open(UndoLabel::ChangedSettings, &|list| list.edit_settings(change));
    }

    /// `is_final` closes the filter's choices. They stay open for leaving out several kinds.
    fn filter(&mut self, is_final: bool, change: &dyn Fn(&mut Filters)) {
        self.change_open(UndoLabel::Filtered, &|list| list.edit_settings(|settings| change(&mut settings.filters)));
        self.panels.sheet.take_if(|_| is_final);
    }

    fn type_setting(&mut self, id: ListId, setting: Setting, text: &str, change: &dyn Fn(&mut Settings)) {
        let Some(list) = self.find(id) else { return };
        self.change(list, UndoLabel::ChangedSettings, Some(Typing::Setting(id, setting)), &mut |list| {
            check_length(text).map(|()| list.edit_settings(change))
        });
    }

    fn edit_entry(&mut self, id: PlaceId, change: &dyn Fn(&mut Entry)) {
        let Some(row) = self.answer.row_of(id).cloned() else { return };
        let mut entry = row.place.entry().clone();
        change(&mut entry);
        self.change_open(UndoLabel::Edited(row.label()), &|list| list.edit_row(&row, entry.clone()));
    }
}
