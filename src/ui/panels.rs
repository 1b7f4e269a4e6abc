//! What is open, chosen and scrolled. None of it travels in a link.

use crate::models::{Model, Mood};

/// Something that opens on a tap, and is not drawn until then.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Row(u32),
    Card(Model),
    WhatIf,
    Share,
    Recent,
    Table,
}

/// Something that shows its top rows, and more on demand.
#[derive(Clone, Copy)]
pub enum Paged {
    Rows,
    Chart,
    Table,
    Recent,
}

#[derive(Clone)]
pub enum PanelChange {
    Toggle(Panel),
    More(Paged),
    Mood(Mood),
    /// By row id.
    Choose(u32),
    Sort(Model),
    Filter(String),
    Rename(Option<String>),
}

#[derive(Default)]
pub struct Panels {
    open: Vec<Panel>,
    extra_pages: [usize; 4],
    pub mood: Mood,
    /// The row whose numbers the open cards explain.
    pub chosen: Option<u32>,
    pub sort: Option<Model>,
    pub filter: String,
    /// The key of the saved list whose title is being edited.
    pub renaming: Option<String>,
    /// Rows from this id on were typed in, so paging never hides them.
    pub typed_from: u32,
}

impl Panels {
    pub fn is_open(&self, panel: Panel) -> bool {
        self.open.contains(&panel)
    }

    pub fn shown(&self, paged: Paged) -> usize {
        [20, 8, 20, 5][paged as usize] + 50 * self.extra_pages[paged as usize]
    }

    pub fn change(&mut self, change: PanelChange) {
        match change {
            PanelChange::Toggle(panel) if self.is_open(panel) => self.open.retain(|&other| other != panel),
            PanelChange::Toggle(panel) => self.open.push(panel),
            PanelChange::More(paged) => self.extra_pages[paged as usize] += 1,
            PanelChange::Mood(mood) => self.mood = mood,
            PanelChange::Choose(id) => self.chosen = Some(id),
            PanelChange::Sort(model) => self.sort = Some(model),
            PanelChange::Filter(text) => self.filter = text,
            PanelChange::Rename(key) => self.renaming = key,
        }
    }
}
