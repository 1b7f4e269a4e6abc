//! Pastes, typed lines and files on their way through the workers.

use std::rc::Rc;

use super::notice::Notice;
use super::{Effect, State};
use crate::list::List;
use crate::list::limits::{Limit, MAX_PICTURES};
use crate::list::place::PlaceId;
use crate::list::time::Moment;
use crate::read::pictured::Progress;
use crate::read::{Outcome, Question};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    /// A file, or a paste too long for the quick box. It stays with the browser, which knows it by `handle`.
    Held {
        handle: u32,
        name: String,
    },
    /// A picture or a recording, held likewise, and when its file was last modified.
    Picture {
        handle: u32,
        name: String,
        taken: Moment,
    },
}

impl Input {
    /// The file's name. It is empty for a paste.
    pub fn name(&self) -> &str {
        match self {
            Self::Text(_) => "",
            Self::Held { name, .. } | Self::Picture { name, .. } => name,
        }
    }
}

/// Why an input never reached the reader, or never came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The browser would not hand over the file's bytes.
    Unreadable,
    /// The worker could not be fetched.
    NoReader,
    Crashed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u32);

/// Inputs that came together. They are read in turn, and join their list together.
///
/// A job is cancelled by Cancel, by deleting its list, or by changing its text in the quick box.
#[derive(Clone, Debug)]
pub struct Job {
    pub(super) id: JobId,
    pub inputs: Vec<Input>,
    /// One for each input that has been read.
    pub outcomes: Vec<Result<Rc<Outcome>, Failure>>,
    /// Of the recording that is being read.
    pub progress: Option<Progress>,
    pub question: Option<Question>,
    choices: Vec<usize>,
    /// The list that was open when they came.
    pub(super) list: Rc<List>,
    /// That list is for another meal, so they start a new one.
    pub(super) starts_list: bool,
    /// The row that they were pasted into.
    pub(super) into: Option<PlaceId>,
}

impl State {
    pub(super) fn quick_typed(&mut self, text: String) {
        let changed = self.quick.set_text(text);
        self.cancel_jobs(&|job| changed.contains(&job.id));
        if self.quick.is_being_typed_in() {
            self.stay_in_form();
        }
    }

    pub(super) fn submit(&mut self) {
        let text = self.quick.take();
        self.read_text(&text, None);
    }

    pub(super) fn read_text(&mut self, text: &str, into: Option<PlaceId>) {
        if !text.trim().is_empty() {
            // A text box keeps only one kind of line break.
            let text = text.replace("\r\n", "\n").replace('\r', "\n").trim_matches('\n').to_owned();
            let job = self.start_job(vec![Input::Text(text.clone())], into);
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

    fn start_job(&mut self, inputs: Vec<Input>, into: Option<PlaceId>) -> JobId {
        let (id, list, starts_list) = (JobId(self.random.u32(..)), self.list.clone(), self.is_for_another_meal());
        let (outcomes, progress, question, choices) = Default::default();
        self.jobs.push(Job { id, inputs, outcomes, progress, question, choices, list, starts_list, into });
        self.notice = None;
        self.advance(self.jobs.len() - 1);
        id
    }

    pub(super) fn note_progress(&mut self, id: JobId, progress: Progress) {
        self.jobs.iter_mut().filter(|job| job.id == id).for_each(|job| job.progress = Some(progress));
    }

    pub(super) fn was_read(&mut self, id: JobId, outcome: Result<Rc<Outcome>, Failure>) {
        let Some(index) = self.jobs.iter().position(|job| job.id == id) else { return };
        let job = &mut self.jobs[index];
        if let Ok(Outcome::Question(question)) = outcome.as_deref() {
            job.question = Some(question.clone());
        } else {
            job.outcomes.push(outcome);
            (job.choices, job.progress) = Default::default();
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
    pub(super) fn cancel_jobs(&mut self, is_cancelled: &dyn Fn(&Job) -> bool) {
        while let Some(index) = self.jobs.iter().position(is_cancelled) {
            let job = self.jobs.remove(index);
            self.quick.finish(job.id, false);
            self.release(&job.inputs);
            self.effects.extend(self.jobs.is_empty().then_some(Effect::StopWorkers));
        }
    }

    /// Asks for the job's next input to be read, or finishes the job.
    fn advance(&mut self, index: usize) {
        let job = &self.jobs[index];
        if let Some(input) = job.inputs.get(job.outcomes.len()) {
            self.effects.push(Effect::Read { job: job.id, input: input.clone(), choices: job.choices.clone() });
        } else {
            let job = self.jobs.remove(index);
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
