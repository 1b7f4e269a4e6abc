//! Changing a list, and changing it back.

use std::rc::Rc;

use crate::entry::{Entry, Field};
use crate::limits::{Limit, MAX_PLACES, check_length};
use crate::list::{List, Row};
use crate::settings::{Dial, Site};

const UNDO_STEPS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Type(u32, Field, String),
    ToggleRuledOut(u32),
    Delete(u32),
    Title(String),
    Site(Site),
    Dial(Dial, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Delete,
    Add,
    Open,
}

/// Undo reverses one step and no more, so that whatever was typed since is kept.
#[derive(Debug)]
enum Reversal {
    Reinsert(Rc<Row>),
    Remove(Vec<Rc<Row>>, Site),
    Restore(Box<List>),
}

/// Keeps a blank row waiting at the end of its list.
#[derive(Debug)]
pub struct Editor {
    list: List,
    next_id: u32,
    reversals: Vec<Reversal>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { list: List::of(vec![Entry::default()]), next_id: 1, reversals: Vec::new() }
    }
}

impl Editor {
    pub fn list(&self) -> &List {
        &self.list
    }

    /// What [`Self::undo`] would take back.
    pub fn last_step(&self) -> Option<Step> {
        Some(match self.reversals.last()? {
            Reversal::Reinsert(_) => Step::Delete,
            Reversal::Remove(..) => Step::Add,
            Reversal::Restore(_) => Step::Open,
        })
    }

    /// Past a limit, the list is left as it was.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Limit> {
        if let Edit::Type(.., text) | Edit::Title(text) | Edit::Dial(_, text) = &edit {
            check_length(text)?;
        }
        match edit {
            Edit::Type(id, field, text) => self.change(id, &|entry| {
                entry.set(field, text.clone());
                entry.guess = entry.guess.filter(|_| !matches!(field, Field::Stars | Field::Reviews));
            })?,
            Edit::ToggleRuledOut(id) => self.change(id, &|entry| entry.ruled_out = !entry.ruled_out)?,
            Edit::Delete(id) => {
                if let Some(index) = self.index_of(id) {
                    let row = self.list.rows.remove(index);
                    self.remember(Reversal::Reinsert(row));
                    self.append(Vec::new());
                }
            }
            Edit::Title(title) => self.list.title = title,
            Edit::Site(site) => self.list.settings.site = site,
            Edit::Dial(dial, text) => self.list.settings.dials[dial as usize] = text,
        }
        Ok(())
    }

    /// Adds rows as one step. `site` is taken only by a list that has none yet.
    pub fn add(&mut self, entries: Vec<Entry>, site: Option<Site>) -> Result<(), Limit> {
        self.check_room(entries.len())?;
        if !entries.is_empty() {
            let (old_site, start) = (self.list.settings.site, self.list.used_rows().len());
            self.list.settings.site = site.filter(|_| start == 0).unwrap_or(old_site);
            self.append(entries);
            self.remember(Reversal::Remove(self.list.used_rows()[start..].to_vec(), old_site));
        }
        Ok(())
    }

    /// Replaces the list, as one step.
    pub fn open(&mut self, mut list: List) {
        let rows = std::mem::take(&mut list.rows);
        let old = std::mem::replace(&mut self.list, list);
        self.remember(Reversal::Restore(Box::new(old)));
        self.append(rows.into_iter().map(|row| row.entry.clone()).collect());
    }

    pub fn forget_steps(&mut self) {
        self.reversals.clear();
    }

    pub fn undo(&mut self) -> Result<(), Limit> {
        if self.last_step() == Some(Step::Delete) {
            self.check_room(1)?;
        }
        self.drop_trailing_blanks();
        match self.reversals.pop() {
            Some(Reversal::Reinsert(row)) => {
                self.list.rows.insert(self.list.rows.partition_point(|other| other.id < row.id), row);
            }
            Some(Reversal::Remove(added, site)) => {
                // A row that has been edited since is the user's work now.
                let is_as_added = |row: &Rc<Row>| {
                    added
                        .binary_search_by_key(&row.id, |added| added.id)
                        .is_ok_and(|index| Rc::ptr_eq(&added[index], row))
                };
                self.list.rows.retain(|row| !is_as_added(row));
                if !self.list.has_rows() {
                    self.list.settings.site = site;
                }
            }
            Some(Reversal::Restore(list)) => self.list = *list,
            None => {}
        }
        self.append(Vec::new());
        Ok(())
    }

    fn check_room(&self, more: usize) -> Result<(), Limit> {
        if self.list.used_rows().len() + more > MAX_PLACES { Err(Limit::Places) } else { Ok(()) }
    }

    fn index_of(&self, id: u32) -> Option<usize> {
        self.list.rows.binary_search_by_key(&id, |row| row.id).ok()
    }

    fn change(&mut self, id: u32, change: &dyn Fn(&mut Entry)) -> Result<(), Limit> {
        let Some(index) = self.index_of(id) else { return Ok(()) };
        if index >= MAX_PLACES {
            return Err(Limit::Places);
        }
        let mut entry = self.list.rows[index].entry.clone();
        change(&mut entry);
        self.list.rows[index] = Row::new(id, entry);
        let used = self.list.used_rows().len();
        // The row being edited stays even when emptied, so that it keeps the caret.
        self.list.rows.truncate(used.max(index) + 1);
        if used == self.list.rows.len() {
            self.push(Entry::default());
        }
        Ok(())
    }

    fn remember(&mut self, reversal: Reversal) {
        if self.reversals.len() == UNDO_STEPS {
            self.reversals.remove(0);
        }
        self.reversals.push(reversal);
    }

    fn drop_trailing_blanks(&mut self) {
        self.list.rows.truncate(self.list.used_rows().len());
    }

    fn append(&mut self, entries: Vec<Entry>) {
        self.drop_trailing_blanks();
        for entry in entries {
            self.push(entry);
        }
        self.push(Entry::default());
    }

    fn push(&mut self, entry: Entry) {
        self.list.rows.push(Row::new(self.next_id, entry));
        self.next_id += 1;
    }
}
