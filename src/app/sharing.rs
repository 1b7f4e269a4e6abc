//! Lists on their way out: as a link or a file.

use std::rc::Rc;

use super::panels::Sheet;
use super::{Effect, Reveal, State};
use crate::formats::directions::MapsApp;
use crate::formats::link::{self, LeftOut, MAX_LINK_CHARACTERS, MAX_TRIP_CHARACTERS};
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::meal::ListName;
use crate::list::votes::PersonId;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

/// Which lists to send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Open,
    /// The planned stops, or as many of the next ones as a link holds.
    Trip,
    Ticked,
}

#[derive(Debug)]
pub struct Outgoing {
    pub list: Rc<List>,
    pub name: ListName,
    pub answer: Rc<Answer>,
}

#[derive(Debug)]
pub struct Link {
    pub url: String,
    pub left_out: LeftOut,
}

#[derive(Debug)]
pub struct Message {
    pub lists: Vec<Outgoing>,
    /// Set when the message is this person's vote, in reply to a friend.
    pub voter: Option<PersonId>,
    pub link: Link,
}

/// The Send panel.
pub struct Sharing {
    scope: Scope,
    pub message: Rc<Message>,
    pub shows_qr: bool,
    /// While the QR code is shown: a link that is short enough to scan.
    pub qr: Option<Link>,
}

impl State {
    pub fn lists_in(&self, scope: Scope) -> Vec<ListId> {
        let mut ids = match scope {
            Scope::Open => return vec![self.list.id],
            Scope::Trip => self.library.trip(self.clock.now()),
            Scope::Ticked => {
                self.library.in_screen_order(self.panels.ticked.as_deref().unwrap_or_default(), self.clock.now())
            }
        };
        ids.truncate(MAX_LISTS_IN_LINK);
        ids
    }

    fn outgoing(&self, scope: Scope) -> Vec<Outgoing> {
        let outgoing = |id| {
            let list = self.find(id)?;
            Some(Outgoing { name: self.name_of(&list), answer: self.answer_of(id)?, list })
        };
        self.lists_in(scope).into_iter().filter_map(outgoing).collect()
    }

    /// Also saves each list, noting which of its places have gone. So an example has a list for replies to merge with.
    fn link(&mut self, scope: Scope, characters: usize) -> Link {
        let lists = self.outgoing(scope);
        let room = characters.saturating_sub(self.device.page.len() + 1);
        let (fragment, parts) =
            link::shorten(&lists.iter().map(|each| (&*each.list, &*each.answer)).collect::<Vec<_>>(), room);
        for (each, part) in lists.iter().zip(&parts) {
            let mut list = List::clone(&each.list);
            list.mark_sent(&part.list);
            self.keep(Rc::new(list));
        }
        self.refresh_answer();
        Link {
            url: format!("{}#{fragment}", self.device.page),
            left_out: LeftOut::total(parts.iter().map(|part| part.left_out)),
        }
    }

    fn message(&mut self, scope: Scope) -> Rc<Message> {
        let link =
            self.link(scope, if self.lists_in(scope).len() > 1 { MAX_TRIP_CHARACTERS } else { MAX_LINK_CHARACTERS });
        let voter = self.me().filter(|_| scope == Scope::Open && self.voter().is_guest && self.has_voted());
        Rc::new(Message { lists: self.outgoing(scope), voter, link })
    }

    pub(super) fn send(&mut self, scope: Scope) {
        self.refresh_answer();
        let message = self.message(scope);
        if scope == Scope::Open {
            self.touch(self.list.id);
        }
        if self.device.has_share_sheet {
            self.effects.push(Effect::ShareSheet(message.clone()));
        } else if scope == Scope::Open {
            self.note_vote_sent();
        }
        self.effects.push(Effect::Reveal(Reveal::Top));
        (self.sharing, self.panels.sheet) =
            (Some(Sharing { scope, message, shows_qr: false, qr: None }), Some(Sheet::Send));
    }

    /// Keeps the panel's link, and its QR code, to the lists as they now are.
    pub(super) fn refresh_sharing(&mut self) {
        let Some(mut sharing) = self.sharing.take().filter(|_| self.panels.sheet == Some(Sheet::Send)) else { return };
        let (now, then) = (self.outgoing(sharing.scope), &sharing.message.lists);
        if now.is_empty() {
            return self.panels.sheet = None;
        }
        if now.len() != then.len()
            || now.iter().zip(then).any(|(now, then)| now.list != then.list || now.name != then.name)
        {
            (sharing.message, sharing.qr) = (self.message(sharing.scope), None);
        }
        if sharing.shows_qr && sharing.qr.is_none() {
            sharing.qr = Some(self.link(sharing.scope, MAX_LINK_CHARACTERS));
        }
        self.sharing = Some(sharing);
    }

    pub(super) fn copy_message(&mut self) {
        self.refresh_answer();
        self.refresh_sharing();
        self.effects.extend(self.sharing.as_ref().map(|sharing| Effect::Copy(sharing.message.clone())));
        self.note_vote_sent();
    }

    pub(super) fn export(&mut self) {
        self.panels.sheet = None;
        let (title, fragment) = (self.list.settings.title.clone(), link::encode(&self.list));
        self.effects.push(Effect::Export { title, fragment, now: self.clock.now() });
    }

    pub(super) fn use_maps(&mut self, maps: MapsApp) {
        self.device.maps = maps;
        self.effects.push(Effect::RememberMaps(maps));
    }
}
