//! Opening links: a list that is new is added, and one that is here already is merged.

use std::rc::Rc;

use crate::app::effect::{Effect, Reveal};
use crate::app::notice::{Received, Report};
use crate::app::route::Screen;
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::{Change, UndoLabel};
use crate::formats::link::{self, LinkError, Sent};
use crate::list::changes::Changes;
use crate::list::{List, ListId};

impl State {
    /// Shows the next stop among the links' lists, or else the first list. Only a link that `is_tapped` brings back a
    /// list that was deleted.
    pub(super) fn open_links(&mut self, fragments: &[String], is_tapped: bool, report: &mut Report) {
        // For each of the report's lists, what was here before the first of these links.
        let mut earlier: Vec<Option<Rc<List>>> = Vec::new();
        for fragment in fragments {
            let lists = link::decode(fragment).unwrap_or_else(|error| {
                report.bad_links.push(error);
                Vec::new()
            });
            let is_trip = lists.len() > 1;
            for (index, Sent { list, left_out }) in lists.into_iter().enumerate() {
                let id = list.id;
                if !is_tapped && self.store.is_deleted(id) {
                    continue;
                }
                let (before, is_known) = (self.store.list(id).cloned(), self.store.is_known(id));
                match self.receive(list) {
                    Ok(received) => report.note_received(Received { left_out, ..received }),
                    Err(error) => report.bad_links.push(error),
                }
                earlier.resize(report.received.len(), before);
                if !is_known {
                    self.store.amend(id, &|saved| {
                        // Someone who sends a whole trip is moving it to their own phone, not asking for a vote.
                        saved.voter.is_guest = !is_trip;
                        // The Lists screen shows the newest first, so this keeps the link's order.
                        saved.started = saved.started.saturating_sub(index as u64);
                    });
                }
            }
        }
        for (received, before) in report.received.iter_mut().zip(earlier) {
            let Some(list) = self.store.list(received.list.id) else { continue };
            received.changes = before.map(|before| Changes::between(&before, list));
            received.name = self.store.name(list);
            received.me = list.counted_as(self.store.voter(list.id).id);
            received.list = list.clone();
        }
        self.show_received(&report.received.iter().map(|received| received.list.id).collect::<Vec<_>>());
    }

    fn receive(&mut self, mut list: List) -> Result<Received, LinkError> {
        link::check_counters(&list)?;
        list.amend_all(&|_| true, &|record| {
            record.was_sent = true;
            record.was_received = true;
        });
        let list = Rc::new(list);
        let is_merge = self.store.list(list.id).is_some();
        let cause = if is_merge { Cause::User(UndoLabel::Merged(0)) } else { Cause::Housekeeping };
        let written = self.store.write(list.id, Change::Merge(list.clone()), cause).map_err(LinkError::Limit)?;
        Ok(Received { list, likely: written.likely, ..Received::default() })
    }

    fn show_received(&mut self, ids: &[ListId]) {
        let next_stop = self.store.trip().into_iter().find(|stop| ids.contains(stop));
        let Some(id) = next_stop.or(ids.first().copied()) else { return };
        let has_no_stop = ids.len() > 1 && next_stop.is_none();
        self.store.touch(id);
        self.go_to(id, if has_no_stop { Screen::Lists } else { Screen::SHORTLIST });
        self.effects.push(Effect::Reveal(Reveal::Top));
    }
}
