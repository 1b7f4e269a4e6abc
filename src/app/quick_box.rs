//! The quick box. Text stays in it until it has become places, and whatever did not is put back.

/// Unread text beyond this many bytes would make the box slow, and is still on the clipboard or in its file.
pub const MAX_KEPT_BYTES: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct QuickBox {
    pub text: String,
    /// The lines at its start that are being read or were left over, and so are no part of the next entry.
    held: String,
}

impl QuickBox {
    fn fresh(&self) -> &str {
        self.text.strip_prefix(&self.held).unwrap_or(&self.text)
    }

    pub fn is_being_typed_in(&self) -> bool {
        !self.fresh().trim().is_empty()
    }

    /// Takes out what has been typed since the last entry or, if `may_retry` and there is none, all of it.
    pub(super) fn take(&mut self, may_retry: bool) -> String {
        let length = if may_retry && !self.is_being_typed_in() { self.text.len() } else { self.fresh().len() };
        let taken = self.text.split_off(self.text.len() - length);
        self.held.clone_from(&self.text);
        taken
    }

    /// Puts `new` lines in the place of `old` ones, leaving alone whatever is being typed.
    pub(super) fn replace(&mut self, old: &str, new: &str) {
        let [old, new] = [old, new].map(|lines| if lines.is_empty() { String::new() } else { format!("{lines}\n") });
        let fresh = self.fresh().to_owned();
        let mut held = self.text[..self.text.len() - fresh.len()].to_owned();
        let find = |held: &str, lines: &str| {
            let mut line_starts = [0].into_iter().chain(held.match_indices('\n').map(|(at, _)| at + 1));
            line_starts.find(|&at| held[at..].starts_with(lines))
        };
        if let Some(at) = find(&held, &old) {
            held.replace_range(at..at + old.len(), "");
        }
        // The same paste twice leaves its leftovers once.
        if old.is_empty() || find(&held, &new).is_none() {
            held += &new;
        }
        self.text = held.clone() + &fresh;
        self.held = held;
    }
}
