//! Asking the user, when two readings fit equally.

use super::{Choice, Problem, Question, Subject};
use crate::list::limits::Limit;

/// How many of its places or cells an option shows.
pub const SAMPLES: usize = 3;

/// Why reading ended without places.
pub enum Stop {
    Question(Question),
    Refused(Problem),
}

impl<T: Into<Problem>> From<T> for Stop {
    fn from(problem: T) -> Self {
        Self::Refused(problem.into())
    }
}

impl Stop {
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::Refused(Problem::Limit(Limit::Places)))
    }
}

/// The user's choices that have not been used yet.
pub struct Answers<'a>(&'a [usize]);

impl<'a> Answers<'a> {
    pub fn new(choices: &'a [usize]) -> Self {
        Self(choices)
    }

    /// The only option, or the one that the user chose.
    pub fn choose(
        &mut self,
        about: Subject,
        options: &[usize],
        describe: &dyn Fn(usize) -> Choice,
    ) -> Result<Option<usize>, Stop> {
        if options.len() < 2 {
            return Ok(options.first().copied());
        }
        match self.0.split_off_first().and_then(|&choice| options.get(choice)) {
            Some(&option) => Ok(Some(option)),
            None => Err(Stop::Question(Question { about, options: options.iter().copied().map(describe).collect() })),
        }
    }
}
