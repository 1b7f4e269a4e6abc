//! Lists on their way out: as a link or a file.

use std::rc::Rc;

use super::notice::Notice;
use super::{Effect, State};
use crate::formats::csv;
use crate::formats::link::{self, MAX_LINK_CHARACTERS};
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

#[derive(Debug)]
pub struct Message {
    pub lists: Vec<(Rc<List>, Rc<Answer>)>,
    pub url: String,
    /// How many places did not fit in the link.
    pub left_out: u32,
}

/// The Send panel.
pub struct Sharing {
    pub message: Rc<Message>,
    pub shows_qr: bool,
}

impl State {
    fn message(&self, ids: &[ListId]) -> Rc<Message> {
        let with_answer = |list: Rc<List>| {
            let answer = Rc::new(Answer::new(&list, None, Some(&self.answer)));
            (list, answer)
        };
        let lists: Vec<_> = ids.iter().filter_map(|&id| self.find(id)).map(with_answer).collect();
        let room = MAX_LINK_CHARACTERS.saturating_sub(self.device.page.len() + 1);
        let (fragment, left_out) =
            link::shorten(&lists.iter().map(|(list, answer)| (&**list, &**answer)).collect::<Vec<_>>(), room);
        Rc::new(Message { lists, url: format!("{}#{fragment}", self.device.page), left_out })
    }

    pub(super) fn send(&mut self, mut ids: Vec<ListId>) {
        ids.retain(|&id| self.find(id).is_some());
        if let Err(error) = link::check_count(ids.len()) {
            self.notice = Some(Notice::BadLink(error));
        } else if !ids.is_empty() {
            let message = self.message(&ids);
            // An example is saved once it is sent, so that replies have a list to merge with.
            if ids.contains(&self.list.id) && self.library.fragment(self.list.id).is_none() {
                self.keep(self.list.clone());
            }
            self.effects.extend(self.device.has_share_sheet.then(|| Effect::ShareSheet(message.clone())));
            self.effects.push(Effect::ScrollToTop);
            (self.sharing, self.panels.is_menu_open) = (Some(Sharing { message, shows_qr: false }), false);
        }
    }

    pub(super) fn refresh_sharing(&mut self) {
        if let Some(sharing) = self.sharing.take() {
            let ids: Vec<ListId> = sharing.message.lists.iter().map(|(list, _)| list.id).collect();
            self.sharing = Some(Sharing { message: self.message(&ids), ..sharing });
        }
    }

    pub(super) fn copy_message(&mut self) {
        self.effects.extend(self.sharing.as_ref().map(|sharing| Effect::Copy(sharing.message.clone())));
    }

    pub(super) fn export(&mut self) {
        self.panels.is_menu_open = false;
        if let Some(csv) = csv::write(&self.list, &self.answer) {
            self.effects.push(Effect::Download { title: self.list.settings.title.clone(), csv });
        }
    }

    pub(super) fn switch_maps(&mut self) {
        self.device.maps = self.device.maps.other();
        self.effects.push(Effect::RememberMaps(self.device.maps));
    }
}
