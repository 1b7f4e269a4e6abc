//! The saved lists that are on show, each decoded once.

use super::session::Session;
use super::wording::isolated;
use crate::link::{self, LinkError};
use crate::number::format::counted;
use crate::place::label;
use crate::saved::Saved;

#[derive(Default)]
pub struct Recents {
    pub items: Vec<Item>,
    /// Including those that are not shown.
    pub total: usize,
    /// The last one deleted, for Undo.
    pub deleted: Option<Saved>,
}

#[derive(Clone)]
pub struct Item {
    pub saved: Saved,
    pub title: String,
    pub summary: String,
}

impl Item {
    /// `None` for a damaged one.
    fn new(saved: Saved) -> Option<Self> {
        let (title, summary) = match link::decode(&saved.fragment) {
            Ok(list) => {
                let names =
                    list.rows.iter().zip(0..4).map(|(row, position)| isolated(&label(&row.values.name, position)));
                let summary =
                    format!("{}: {}", counted(list.entries().count(), "place"), names.collect::<Vec<_>>().join(", "));
                (list.title, summary.trim_end_matches([':', ' ']).to_owned())
            }
            Err(LinkError::Newer) => (String::new(), "Saved by a newer Forkcast".to_owned()),
            Err(LinkError::Damaged) => return None,
        };
        Some(Self { saved, title, summary })
    }
}

impl Recents {
    /// Decodes only the lists that are shown and have changed.
    pub fn refresh(&mut self, session: &Session, shown: usize) {
        let mut all = session.saved.recent().into_iter();
        let item =
            |saved: Saved| self.items.iter().find(|item| item.saved == saved).cloned().or_else(|| Item::new(saved));
        self.items = all.by_ref().filter_map(item).take(shown).collect();
        self.total = self.items.len() + all.len();
    }
}
