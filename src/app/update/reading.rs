//! Pastes, typed lines and files on their way through the workers.

use std::rc::Rc;

use crate::app::effect::Effect;
use crate::app::notice::Notice;
use crate::app::pasting::{PasteTarget, is_for_reader};
use crate::app::reading::{Failure, Input, Job, JobId};
use crate::app::state::State;
use crate::app::typing::Slot;
use crate::list::limits::{Limit, MAX_PICTURES};
use crate::read::Outcome;
use crate::read::pictured::Progress;

impl State {
    /// Returns true if that changed anything outside the box.
    pub(super) fn quick_typed(&mut self, text: String) -> bool {
        let outside = |state: &Self| {
            (state.route, state.store.jobs.len(), state.quick.text.is_empty(), state.quick.has_leftovers())
        };
        let before = outside(self);
        for changed in self.quick.set_text(text) {
            if let Some(index) = self.job_index(changed) {
                self.drop_job(index);
            }
        }
        if self.quick.is_being_typed_in() {
            self.stay_in_form();
        }
        outside(self) != before
    }

    pub(super) fn submit(&mut self) {
        let text = self.quick.take();
        self.read_text(&text, None);
    }

    pub(super) fn paste(&mut self, input: Input, target: PasteTarget) {
        let Input::Text(text) = input else { return self.read_files(vec![input]) };
        match target {
            PasteTarget::Row(slot, field) if is_for_reader(field, &text) => self.read_text(&text, Some(slot)),
            PasteTarget::Row(..) | PasteTarget::OtherField => {
                // The field would cut a long text short and say nothing.
                if self.checked(&text).is_some() {
                    self.effects.push(Effect::InsertText(text));
                }
            }
            PasteTarget::QuickBox if self.quick.is_mid_line() && !text.trim().contains('\n') => {
                self.effects.push(Effect::InsertText(text));
            }
            PasteTarget::QuickBox | PasteTarget::Page => {
                self.head_for_shortlist();
                self.read_text(&text, None);
            }
        }
    }

    /// `row` is the row of the form that it was pasted into.
    pub(super) fn read_text(&mut self, text: &str, row: Option<Slot>) {
        if !text.trim().is_empty() {
            // A text box keeps only one kind of line break.
            let text = text.replace("\r\n", "\n").replace('\r', "\n").trim_matches('\n').to_owned();
            let job = self.start_job(vec![Input::Text(text.clone())], row);
            self.quick.hold(&text, Some(job));
        }
    }

    pub(super) fn read_files(&mut self, inputs: Vec<Input>) {
        if inputs.iter().filter(|input| matches!(input, Input::Picture { .. })).count() > MAX_PICTURES {
            self.release(&inputs);
            self.notice = Some(Notice::Limit(Limit::Pictures));
        } else if !inputs.is_empty() {
            self.head_for_shortlist();
            self.start_job(inputs, None);
        }
    }

    fn start_job(&mut self, inputs: Vec<Input>, row: Option<Slot>) -> JobId {
        let id = JobId(self.store.random_number());
        self.store.jobs.push(Job {
            id,
            inputs,
            outcomes: Vec::new(),
            progress: None,
            question: None,
            choices: Vec::new(),
            list: self.route.list,
            // A paste into a row is typing in it, which never starts a new list.
            is_list_chosen: row.is_some(),
            into: row.and_then(|slot| self.place_in(slot)),
        });
        self.notice = None;
        self.advance(self.store.jobs.len() - 1);
        id
    }

    fn job_index(&self, id: JobId) -> Option<usize> {
        self.store.jobs.iter().position(|job| job.id == id)
    }

    pub(super) fn note_progress(&mut self, id: JobId, progress: Progress) {
        if let Some(index) = self.job_index(id) {
            self.store.jobs[index].progress = Some(progress);
        }
    }

    pub(super) fn was_read(&mut self, id: JobId, outcome: Result<Rc<Outcome>, Failure>) {
        let Some(index) = self.job_index(id) else { return };
        let job = &mut self.store.jobs[index];
        if let Ok(Outcome::Question(question)) = outcome.as_deref() {
            job.question = Some(question.clone());
        } else {
            job.outcomes.push(outcome);
            job.choices.clear();
            job.progress = None;
            self.advance(index);
        }
    }

    pub(super) fn choose(&mut self, option: usize) {
        if let Some(index) = self.store.jobs.iter().position(|job| job.question.is_some()) {
            self.store.jobs[index].question = None;
            self.store.jobs[index].choices.push(option);
            self.advance(index);
        }
    }

    /// The files that have been read are kept.
    pub(super) fn cancel_reading(&mut self) {
        while !self.store.jobs.is_empty() {
            let job = self.drop_job(0);
            if !job.outcomes.is_empty() {
                self.finish_job(job);
            }
        }
    }

    /// Typed and pasted text stays in the box.
    pub(super) fn drop_job(&mut self, index: usize) -> Job {
        let job = self.store.jobs.remove(index);
        self.quick.finish(job.id, false);
        self.release(&job.inputs);
        if self.store.jobs.is_empty() {
            self.effects.push(Effect::StopWorkers);
        }
        job
    }

    /// Asks for the job's next input to be read, or finishes the job.
    fn advance(&mut self, index: usize) {
        let job = &self.store.jobs[index];
        if let Some(input) = job.inputs.get(job.outcomes.len()) {
            self.effects.push(Effect::Read { job: job.id, input: input.clone(), choices: job.choices.clone() });
        } else {
            let job = self.store.jobs.remove(index);
            self.release(&job.inputs);
            self.finish_job(job);
        }
    }

    fn release(&mut self, inputs: &[Input]) {
        for input in inputs {
            if let Input::Held { handle, .. } | Input::Picture { handle, .. } = *input {
                self.effects.push(Effect::Release(handle));
            }
        }
    }
}
