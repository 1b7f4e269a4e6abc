//! One list as this tab knows it, and how that stands with storage.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::formats::link;
use crate::formats::saved::Saved;
use crate::list::List;
use crate::list::time::Moment;
use crate::scoring::answer::Answer;

#[derive(Default)]
pub(super) struct Item {
    pub saved: Saved,
    /// The fragment in storage, as this tab last saw it.
    pub base: Rc<str>,
    /// A new list or an example, which is not saved until it is changed.
    pub is_draft: bool,
    /// This tab has changed the list, so a version from another tab may lack those changes.
    pub is_edited_here: bool,
    pub needs_saving: bool,
    pub has_failed: bool,
    /// Decoded when it is first asked for. `None` for a list that is deleted or damaged.
    list: OnceCell<Option<Rc<List>>>,
    answer: OnceCell<Rc<Answer>>,
    /// Saves scoring again the places that have not changed.
    outdated_answer: Option<Rc<Answer>>,
}

impl Item {
    pub fn stored(saved: Saved) -> Self {
        Self { base: saved.fragment.clone(), saved, ..Self::default() }
    }

    pub fn list(&self) -> Option<&Rc<List>> {
        self.list.get_or_init(|| link::decode_own(&self.saved.fragment).map(Rc::new)).as_ref()
    }

    pub fn answer(&self, now: Moment) -> Option<&Rc<Answer>> {
        let list = self.list()?;
        Some(self.answer.get_or_init(|| Rc::new(Answer::new(list, now, self.outdated_answer.as_deref()))))
    }

    pub fn is_deleted(&self) -> bool {
        !self.is_draft && self.saved.fragment.is_empty()
    }

    pub fn is_listed(&self) -> bool {
        !self.is_draft && !self.saved.fragment.is_empty()
    }

    pub fn is_damaged(&self) -> bool {
        self.is_listed() && self.list().is_none()
    }

    pub fn outdate_answer(&mut self) {
        if let Some(answer) = self.answer.take() {
            self.outdated_answer = Some(answer);
        }
    }

    /// `None` deletes the list.
    pub fn set_list(&mut self, list: Option<Rc<List>>) {
        let meal = list.as_ref().and_then(|list| list.settings.meal);
        if meal != self.saved.meal {
            self.saved.went = None;
        }
        self.saved.meal = meal;
        self.saved.fragment = list.as_deref().map(link::encode).unwrap_or_default().into();
        self.list = list.into();
        self.outdate_answer();
    }
}
