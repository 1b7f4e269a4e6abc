//! Pastes, typed lines and files on their way through the workers.

use std::rc::Rc;

use super::notice::{Notice, Report};
use super::quick_box::MAX_KEPT_BYTES;
use super::{Address, Effect, State};
use crate::list::limits::{Limit, MAX_PICTURES};
use crate::list::place::PlaceId;
use crate::list::{List, ListId};
use crate::read::{Outcome, Question, Strip};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// A file, or a paste too long for the quick box. It stays with the browser, which knows it by `handle`.
    Held {
        handle: u32,
        name: String,
        is_picture: bool,
    },
}

impl Input {
    pub fn is_picture(&self) -> bool {
        matches!(self, Self::Held { is_picture: true, .. })
    }
}

/// Inputs that came together. They are read in turn, and join their list together.
#[derive(Clone, Debug)]
pub struct Job {
    id: u32,
    pub inputs: Vec<Input>,
    /// One for each input that has been read, as in `Action::WasRead`.
    pub outcomes: Vec<Option<Outcome>>,
    pub question: Option<Question>,
    choices: Vec<usize>,
    /// The list that was open when they came.
    pub(super) list: Rc<List>,
    pub(super) into: Option<PlaceId>,
}

/// Where in a picture a place was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub list: ListId,
    pub place: PlaceId,
    pub handle: u32,
    pub strip: Strip,
}

impl State {
    pub(super) fn submit(&mut self) {
        let text = self.quick.take(self.jobs.is_empty());
        self.effects.push(Effect::SetQuickBox(self.quick.text.clone()));
        self.read(vec![Input::Text(text)], None);
    }

    pub(super) fn read(&mut self, mut inputs: Vec<Input>, into: Option<PlaceId>) {
        self.panels.is_menu_open = false;
        if inputs.iter().filter(|input| input.is_picture()).count() > MAX_PICTURES {
            self.release(&inputs);
            self.notice = Some(Notice::Limit(Limit::Pictures));
            return;
        }
        inputs.retain(|input| !matches!(input, Input::Text(text) if text.trim().is_empty()));
        for input in &mut inputs {
            if let Input::Text(text) = input {
                // A text box keeps only one kind of line break.
                *text = text.replace("\r\n", "\n").replace('\r', "\n").trim_matches('\n').to_owned();
                self.put_in_box("", text);
            }
        }
        if !inputs.is_empty() {
            let (id, list) = (self.random.u32(..), self.list.clone());
            self.notice = None;
            self.jobs.push(Job { id, inputs, outcomes: Vec::new(), question: None, choices: Vec::new(), list, into });
            self.advance(self.jobs.len() - 1);
        }
    }

    pub(super) fn was_read(&mut self, id: u32, outcome: Option<Outcome>) {
        let Some(index) = self.jobs.iter().position(|job| job.id == id) else { return };
        let job = &mut self.jobs[index];
        if let Some(Outcome::Question(question)) = outcome {
            job.question = Some(question);
        } else {
            job.outcomes.push(outcome);
            job.choices.clear();
            self.advance(index);
        }
    }

    pub(super) fn choose(&mut self, option: usize) {
        if let Some(index) = self.jobs.iter().position(|job| job.question.is_some()) {
            self.jobs[index].question = None;
            self.jobs[index].choices.push(option);
            self.advance(index);
        }
    }

    /// Typed and pasted text stays in the box.
    pub(super) fn cancel_reading(&mut self) {
        std::mem::take(&mut self.jobs).iter().for_each(|job| self.release(&job.inputs));
    }

    fn advance(&mut self, index: usize) {
        let job = &self.jobs[index];
        if let Some(input) = job.inputs.get(job.outcomes.len()) {
            self.effects.push(Effect::Read { job: job.id, input: input.clone(), choices: job.choices.clone() });
            return;
        }
        let job = self.jobs.remove(index);
        let report = self.join_list(&job);
        self.release(&job.inputs);
        let links = job.outcomes.iter().flat_map(|outcome| match outcome {
            Some(Outcome::Places(reading)) => &reading.links[..],
            _ => &[],
        });
        if report != Report::default() {
            self.notice = Some(Notice::Read(report));
        }
        links.for_each(|fragment| self.open_link(fragment, Address::Push));
    }

    pub(super) fn put_in_box(&mut self, old: &str, new: &str) {
        let kept = |text| Some(text).filter(|text: &&str| text.len() <= MAX_KEPT_BYTES).unwrap_or_default();
        self.quick.replace(kept(old), kept(new));
        self.effects.push(Effect::SetQuickBox(self.quick.text.clone()));
    }

    fn release(&mut self, inputs: &[Input]) {
        for input in inputs {
            if let Input::Held { handle, .. } = *input
                && self.origins.iter().all(|origin| origin.handle != handle)
            {
                self.effects.push(Effect::Release(handle));
            }
        }
    }
}
