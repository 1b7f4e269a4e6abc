//! Changes made with a tap, and to a list's settings.

use std::rc::Rc;

use super::notice::{Deed, Notice};
use super::undo::{Step, Typing};
use super::{Edit, State};
use crate::list::limits::{Limit, check_length};
use crate::list::place::{PlaceId, Record};
use crate::list::settings::{Setting, Settings};
use crate::list::{List, ListId, Person};

impl State {
    /// Changes a list as one step of Undo, unless that would pass a limit or changes nothing.
    pub(super) fn change(
        &mut self,
        before: Rc<List>,
        deed: Deed,
        typing: Option<Typing>,
        change: &mut dyn FnMut(&mut List) -> Result<(), Limit>,
    ) {
        let mut list = List::clone(&before);
        match change(&mut list) {
            Err(limit) => self.notice = Some(Notice::Limit(limit)),
            Ok(()) if list.clock == before.clock && list.places.len() == before.places.len() => {}
            Ok(()) => {
                self.keep(Rc::new(list));
                // An Undo beside the last notice would now undo something else.
                self.notice = deed.is_announced().then(|| Notice::Did(deed.clone()));
                self.history.record(deed, Step::Restore(before), typing);
            }
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let id = self.list.id;
        match edit {
            Edit::Delete(place) => self.edit_row(place, Deed::Deleted, &|record| record.is_deleted = true),
            Edit::RuleOut(place, is_out) => {
                let deed = if is_out { Deed::RuledOut } else { Deed::BroughtBack };
                self.edit_row(place, deed, &|record| record.entry.ruled_out = is_out);
            }
            Edit::Status(place, status) => {
                self.edit_row(place, Deed::Edited, &|record| record.entry.hours.status = status)
            }
            Edit::RatingSite(place, site) => {
                self.edit_row(place, Deed::Edited, &|record| record.entry.site = Some(site))
            }
            Edit::Heart(place) => self.heart(place),
            Edit::Town(town) => self.set(id, Setting::Town, &town, &|settings| settings.town.clone_from(&town)),
            Edit::Site(site) => self.set(id, Setting::Site, "", &|settings| settings.site = site),
            Edit::CountClosed(counts) => {
                self.set(id, Setting::CountsClosed, "", &|settings| settings.counts_closed = counts);
            }
            Edit::Dial(dial, text) => {
                self.set(id, Setting::Dial(dial), &text, &|settings| settings.dials[dial as usize].clone_from(&text));
            }
            Edit::ResetDials(model) => self.change(self.list.clone(), Deed::ChangedSettings, None, &mut |list| {
                let dials = model.definition().dials;
                list.edit_settings(|settings| {
                    dials.iter().for_each(|(dial, _)| settings.dials[*dial as usize].clear())
                });
                Ok(())
            }),
            Edit::MyName(name) => {
                self.edit_me(Deed::ChangedSettings, Some(Typing::MyName), &|me| me.name.clone_from(&name))
            }
        }
    }

    pub(super) fn rename(&mut self, id: ListId, title: String) {
        self.set(id, Setting::Title, &title, &|settings| settings.title.clone_from(&title));
    }

    fn set(&mut self, id: ListId, setting: Setting, text: &str, change: &dyn Fn(&mut Settings)) {
        let Some(list) = self.find(id) else { return };
        let typing =
            (!matches!(setting, Setting::Site | Setting::CountsClosed)).then_some(Typing::Setting(id, setting));
        self.change(list, Deed::ChangedSettings, typing, &mut |list| {
            check_length(text).map(|()| list.edit_settings(change))
        });
    }

    /// A row may stand for several places.
    fn edit_row(&mut self, id: PlaceId, deed: fn(String) -> Deed, change: &dyn Fn(&mut Record)) {
        let Some(row) = self.answer.row_of(id).cloned() else { return };
        self.change(self.list.clone(), deed(row.label()), None, &mut |list| {
            row.ids().for_each(|id| list.edit(id, change));
            Ok(())
        });
    }

    fn heart(&mut self, id: PlaceId) {
        let Some(row) = self.answer.row_of(id).cloned() else { return };
        self.edit_me(Deed::Hearted(row.label()), None, &|me| {
            let before = me.hearts.len();
            me.hearts.retain(|&heart| row.ids().all(|id| id != heart));
            if me.hearts.len() == before {
                me.hearts.insert(me.hearts.partition_point(|&heart| heart < id), id);
            }
        });
    }

    fn edit_me(&mut self, deed: Deed, typing: Option<Typing>, change: &dyn Fn(&mut Person)) {
        let (id, before) = (self.list.id, self.list.clone());
        let me = self.library.me(id).unwrap_or_else(|| self.random.u32(1..));
        self.change(before, deed, typing, &mut |list| {
            list.edit_person(me, change)?;
            list.person(me).map_or(Ok(()), |me| check_length(&me.name))
        });
        if self.list.person(me).is_some() {
            self.library.set_me(id, me);
        }
    }

    /// This device's hearts and name in the open list.
    pub fn me(&self) -> Option<&Person> {
        self.list.person(self.library.me(self.list.id)?)
    }
}
