//! Opening links: a list that is new is added, and one that is here already is merged.

use std::rc::Rc;

use super::notice::{Received, Report};
use super::panels::{Form, Screen};
use super::undo::Step;
use super::{Address, Effect, Reveal, State};
use crate::formats::link::{self, LinkError, Sent};
use crate::list::changes::Changes;
use crate::list::{List, ListId};

impl State {
    /// Shows the next stop among the links' lists, or else the first list. Returns the step that undoes any merge.
    /// If every link is refused the address is left alone, so that it can be tried again after an update.
    pub(super) fn open_links(&mut self, fragments: &[String], how: Address, report: &mut Report) -> Vec<Step> {
        // Each list as it was before the first of these links, if it was here.
        let mut earlier: Vec<(ListId, Option<Rc<List>>)> = Vec::new();
        for fragment in fragments {
            match link::decode(fragment).and_then(|lists| self.merged(lists)) {
                Ok(lists) => {
                    let is_trip = lists.len() > 1;
                    for (index, received) in lists.into_iter().enumerate() {
                        let list = received.list.clone();
                        if earlier.iter().all(|(id, _)| *id != list.id) {
                            earlier.push((list.id, self.find(list.id)));
                        }
                        self.keep_received(list, index, is_trip);
                        report.note_received(received);
                    }
                }
                Err(error) => report.bad_links.push(error),
            }
        }
        let mut replaced = Vec::new();
        for (received, (id, before)) in report.received.iter_mut().zip(&earlier) {
            let Some(list) = self.find(*id) else { continue };
            received.changes = before.as_ref().map(|before| Changes::between(before, &list));
            replaced.extend(before.clone().filter(|_| received.has_merged()));
            (received.name, received.me) = (self.name_of(&list), self.library.voter(*id).id);
            received.list = list;
        }
        let ids = || earlier.iter().map(|(id, _)| *id);
        let next_stop = self.library.trip(self.clock.now()).into_iter().find(|&stop| ids().any(|id| id == stop));
        if let Some(list) = next_stop.or(ids().next()).and_then(|id| self.find(id)) {
            let has_no_stop = earlier.len() > 1 && next_stop.is_none();
            self.touch(list.id);
            self.go_to(list, if has_no_stop { Screen::Lists } else { Screen::Pick }, how);
            self.panels.form = Form::Closed;
            self.effects.push(Effect::Reveal(Reveal::Top));
        }
        if replaced.is_empty() { Vec::new() } else { vec![Step::Replace(replaced)] }
    }

    /// Each of a link's lists, merged with the copy that is here. One that cannot be kept refuses the whole link.
    fn merged(&self, lists: Vec<Sent>) -> Result<Vec<Received>, LinkError> {
        let merge = |Sent { mut list, left_out }: Sent| {
            link::check(&list)?;
            list.amend_all(&|place| !place.record.was_sent, &|record| record.was_sent = true);
            let mut likely = Vec::new();
            if let Some(known) = self.find(list.id) {
                list.merge(&known);
                list.keep_locked_place();
                likely = list.join_newcomers(&known);
                link::check(&list)?;
            }
            list.date_statuses(self.clock.now());
            Ok(Received { list: Rc::new(list), left_out, likely, ..Received::default() })
        };
        lists.into_iter().map(merge).collect()
    }

    /// `index` is the list's place in its link.
    fn keep_received(&mut self, list: Rc<List>, index: usize, is_trip: bool) {
        let (id, is_new) = (list.id, self.library.saved(list.id).is_none());
        self.keep(list);
        self.library.amend(id, &|saved| {
            saved.taken_back.clear();
            if is_new {
                // Someone who sends a whole trip is moving it to their own phone, not asking for a vote.
                saved.voter.is_guest = !is_trip;
                // The Lists screen shows the newest first, so this keeps the link's order.
                saved.started = saved.started.saturating_sub(index as u64);
            }
        });
    }
}
