//! Bringing the lists that earlier versions saved up to date, once, as the page starts.

use super::link;
use super::saved::{KeyValues, SaveOutcome, Saved, SavedLists, Voter, key_of, parse_id};
use crate::list::time::{Clock, Moment};
use crate::list::votes::PersonId;

const V1_KEY_PREFIX: &str = "forkcast:list:";
const V2_KEY_PREFIX: &str = "forkcast:saved:";
const V3_KEY_PREFIX: &str = "forkcast:v3:";
// Version 3's flags.
const GUEST: u32 = 1;
const UNSENT_VOTE: u32 = 2;

/// Moves each old list to today's key and format. Returns those that storage had no room for, which keep their old keys.
pub fn migrate(lists: &SavedLists<impl KeyValues>, clock: Clock) -> Vec<Saved> {
    let storage = &lists.0;
    let mut refused = Vec::new();
    // The newest version goes first, so that its record of a deletion outlasts an older copy.
    for prefix in [V3_KEY_PREFIX, V2_KEY_PREFIX, V1_KEY_PREFIX] {
        for key in storage.keys().iter().filter(|key| key.starts_with(prefix)) {
            let Some(value) = storage.get(key) else { continue };
            let Some(old) = read(prefix, &key[prefix.len()..], &value, clock) else { continue };
            let stored = lists.load(&key_of(old.id));
            let base = stored.as_ref().map(|stored| stored.fragment.clone()).unwrap_or_default();
            let Some(saved) = combined(stored, old) else { continue };
            // A full store has room for the new copy only once the old one has gone.
            storage.remove(key);
            if lists.save(&saved, &base) != SaveOutcome::Stored {
                storage.set(key, &value);
                refused.push(saved);
            }
        }
    }
    refused
}

/// `None` for a value that is no saved list, which is left alone.
fn read(prefix: &str, name: &str, value: &str, clock: Clock) -> Option<Saved> {
    let (head, fragment) = value.rsplit_once(' ')?;
    let words = &mut head.split(' ');
    let list = link::decode_own(fragment);
    let id = if prefix == V1_KEY_PREFIX { list.as_ref()?.id } else { parse_id(name)? };
    let started = words.next()?.parse().ok()?;
    let mut saved = Saved { id, started, touched: started, fragment: fragment.into(), ..Saved::default() };
    if prefix == V3_KEY_PREFIX {
        saved.touched = words.next()?.parse().ok()?;
        saved.meal = Moment::parse(words.next()?);
    }
    // Version 1 has neither of these numbers, and version 2 only the first.
    let mut number = || words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
    let (person, flags) = (PersonId(number()), number());
    saved.voter = Voter { id: person, is_guest: flags & GUEST != 0, last_sent: 0 };
    if let Some(mut list) = list {
        list.date_statuses(clock.moment_at(started));
        if flags & UNSENT_VOTE == 0 {
            saved.voter.last_sent = list.contribution(person);
        }
        saved.fragment = link::encode(&list).into();
    }
    Some(saved)
}

/// `None` if both are there and one is damaged, so that neither is written over.
fn combined(stored: Option<Saved>, old: Saved) -> Option<Saved> {
    let Some(stored) = stored else { return Some(old) };
    if stored.fragment.is_empty() || old.fragment.is_empty() {
        return Some(stored);
    }
    let mut list = link::decode_own(&stored.fragment)?;
    list.merge(&link::decode_own(&old.fragment)?);
    Some(Saved { fragment: link::encode(&list).into(), meal: list.settings.meal, ..stored })
}
