//! The quick box. Text stays in it until it has become places, and whatever did not is put back.

use super::reading::JobId;

/// Unread text beyond this many bytes would make the box slow, and is still on the clipboard or in its file.
pub const MAX_KEPT_BYTES: usize = 50_000;

/// Lines that are being read or were left over, and so are no part of the next entry.
#[derive(Clone, Debug)]
struct Held {
    /// They end with a line break.
    lines: String,
    /// The reading that they are waiting for.
    job: Option<JobId>,
    /// They have been read, and go as soon as the box can be rewritten.
    is_done: bool,
}

#[derive(Clone, Debug, Default)]
pub struct QuickBox {
    /// As the page has it.
    pub text: String,
    held: Vec<Held>,
    /// The rest of the text, which the user is typing.
    fresh: String,
    /// Rewriting the box while the keyboard composes a word would double that word.
    is_composing: bool,
    needs_rewriting: bool,
}

impl QuickBox {
    /// Takes the text as the user has changed it. Held lines that were corrected count as typed afresh. Returns the
    /// readings whose lines are no longer there.
    pub(super) fn set_text(&mut self, text: String) -> Vec<JobId> {
        let (mut rest, mut start, mut dropped) = (text.clone(), 0, Vec::new());
        self.held.retain(|held| {
            let line_starts = rest[start..].match_indices('\n').map(|(at, _)| start + at + 1);
            let found = [start].into_iter().chain(line_starts).find(|&at| rest[at..].starts_with(&held.lines));
            match found {
                Some(at) if at == start => start += held.lines.len(),
                Some(at) => rest.replace_range(at..at + held.lines.len(), ""),
                None => dropped.extend(held.job),
            }
            // Lines that are waiting for a rewrite are not in the box yet.
            found.is_some() || (self.needs_rewriting && held.job.is_none() && !held.is_done)
        });
        self.fresh = rest.split_off(start);
        self.text = text;
        dropped
    }

    pub(super) fn set_composing(&mut self, is_composing: bool) {
        self.is_composing = is_composing;
    }

    pub fn is_being_typed_in(&self) -> bool {
        !self.fresh.trim().is_empty()
    }

    /// True if something has been typed on the last line.
    pub(super) fn is_mid_line(&self) -> bool {
        self.fresh.rsplit('\n').next().is_some_and(|line| !line.trim().is_empty())
    }

    /// Takes out what has been typed since the last entry. With nothing typed and nothing being read, takes the leftovers.
    pub(super) fn take(&mut self) -> String {
        self.is_composing = false;
        self.needs_rewriting = true;
        if !self.is_being_typed_in() && self.held.iter().all(|held| held.job.is_none()) {
            self.fresh = self.held.drain(..).filter(|held| !held.is_done).map(|held| held.lines).collect();
        }
        std::mem::take(&mut self.fresh)
    }

    /// Keeps text in the box: while `job` reads it, or as a leftover. The same leftover is kept once.
    pub(super) fn hold(&mut self, text: &str, job: Option<JobId>) {
        let lines = format!("{text}\n");
        let is_repeat = job.is_none() && self.held.iter().any(|held| !held.is_done && held.lines == lines);
        if !is_repeat && text.len() <= MAX_KEPT_BYTES {
            self.held.push(Held { lines, job, is_done: false });
            self.needs_rewriting = true;
        }
    }

    /// Ends a reading. Its lines go if they were read, and otherwise stay as a leftover.
    pub(super) fn finish(&mut self, job: JobId, was_read: bool) {
        if let Some(at) = self.held.iter().position(|held| held.job == Some(job)) {
            let is_repeat =
                self.held.iter().any(|held| held.job.is_none() && !held.is_done && held.lines == self.held[at].lines);
            self.held[at].job = None;
            self.held[at].is_done = was_read || is_repeat;
            self.needs_rewriting = true;
        }
    }

    pub fn has_leftovers(&self) -> bool {
        self.held.iter().any(|held| held.job.is_none() && !held.is_done)
    }

    pub(super) fn clear_leftovers(&mut self) {
        self.held.retain(|held| held.job.is_some());
        self.needs_rewriting = true;
    }

    /// The text that the page's box must now be given, if any.
    pub(super) fn take_rewrite(&mut self) -> Option<String> {
        if self.is_composing || !self.needs_rewriting {
            return None;
        }
        self.needs_rewriting = false;
        self.held.retain(|held| !held.is_done);
        self.text = self.held.iter().map(|held| held.lines.as_str()).chain([self.fresh.as_str()]).collect();
        Some(self.text.clone())
    }
}
