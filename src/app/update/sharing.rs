//! Lists on their way out: as a link or a file.

use std::rc::Rc;

use crate::app::effect::Effect;
use crate::app::route::{Overlay, Screen};
use crate::app::sharing::{Link, Message, Outgoing, Scope, Sharing};
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::Change;
use crate::formats::directions::MapsApp;
use crate::formats::link::{self, LeftOut, MAX_LINK_CHARACTERS, MAX_TRIP_CHARACTERS};
use crate::list::List;

impl State {
    fn outgoing(&self, scope: Scope) -> Vec<Outgoing> {
        let outgoing = |id| {
            let list = self.store.list(id)?;
            Some(Outgoing { name: self.store.name(list), answer: self.store.answer(id)?.clone(), list: list.clone() })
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
            list.mark_sent(&|id| part.list.place(id).is_some());
            // A shortened link may name the occasion, which then holds on both phones.
            list.edit_settings(|settings| settings.filters.occasion = part.list.settings.filters.occasion);
            self.write(list.id, Change::Edit(Rc::new(list)), Cause::Housekeeping);
        }
        let left_out = LeftOut::total(parts.iter().map(|part| part.left_out));
        Link { url: format!("{}#{fragment}", self.device.page), left_out }
    }

    fn message(&mut self, scope: Scope) -> Rc<Message> {
        let characters = if self.lists_in(scope).len() > 1 { MAX_TRIP_CHARACTERS } else { MAX_LINK_CHARACTERS };
        let link = self.link(scope, characters);
        let is_reply = scope == Scope::Open && self.voter().is_guest && self.has_voted();
        Rc::new(Message { lists: self.outgoing(scope), voter: is_reply.then(|| self.me()), link })
    }

    pub(super) fn send(&mut self, scope: Scope) {
        let message = self.message(scope);
        if scope == Scope::Open {
            self.store.touch(self.route.list);
        }
        if self.device.has_share_sheet {
            self.effects.push(Effect::ShareSheet(message.clone()));
        }
        self.sharing = Some(Sharing { message, qr: None });
        self.set_overlay(Some(Overlay::Send { scope, shows_qr: false }));
    }

    /// Keeps the panel's link, and its QR code, to the lists as they now are.
    pub(super) fn refresh_sharing(&mut self) {
        let (Some(mut sharing), Some(Overlay::Send { scope, shows_qr })) = (self.sharing.take(), self.route.overlay)
        else {
            return;
        };
        let (now, then) = (self.outgoing(scope), &sharing.message.lists);
        if now.is_empty() {
            return self.set_overlay(None);
        }
        let has_changed = |(now, then): (&Outgoing, &Outgoing)| now.list != then.list || now.name != then.name;
        if now.len() != then.len() || now.iter().zip(then).any(has_changed) {
            sharing = Sharing { message: self.message(scope), qr: None };
        }
        if !shows_qr {
            sharing.qr = None;
        } else if sharing.qr.is_none() {
            sharing.qr = Some(self.link(scope, MAX_LINK_CHARACTERS));
            self.note_sent();
        }
        self.sharing = Some(sharing);
    }

    /// The open list's link has been shared, copied or shown as a QR code.
    pub(super) fn note_sent(&mut self) {
        let sent = self.list().contribution(self.voter().id);
        if self.route.screen != Screen::Lists {
            self.store.amend(self.route.list, &|saved| saved.voter.last_sent = sent);
        }
    }

    pub(super) fn copy_message(&mut self) {
        self.refresh_sharing();
        self.effects.extend(self.sharing.as_ref().map(|sharing| Effect::Copy(sharing.message.clone())));
        self.note_sent();
    }

    pub(super) fn export(&mut self) {
        self.set_overlay(None);
        let (title, fragment) = (self.list().settings.title.to_string(), link::encode(self.list()));
        self.effects.push(Effect::Export { title, fragment, now: self.now() });
    }

    pub(super) fn use_maps(&mut self, maps: MapsApp) {
        self.device.maps = maps;
        self.device.is_maps_chosen = true;
        self.effects.push(Effect::RememberMaps(maps));
    }
}
