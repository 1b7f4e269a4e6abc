//! What is open, chosen or sorted on the screens. None of it is saved or sent.

use super::State;
use super::models_panel::ModelsPanel;
use crate::list::ListId;
use crate::list::place::PlaceId;

/// How many more places each "Show more" brings.
pub const PAGE: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Pick,
    Models,
    Lists,
}

impl Screen {
    pub const ALL: [Self; 3] = [Self::Pick, Self::Models, Self::Lists];
}

/// The lists of places that are shown a page at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paged {
    Rows,
    Chart,
}

#[derive(Clone, Debug, Default)]
pub struct Panels {
    pub screen: Screen,
    /// Pick and Models are shown together.
    pub is_wide: bool,
    pub is_menu_open: bool,
    pub is_why_open: bool,
    pub open_row: Option<PlaceId>,
    pub models: ModelsPanel,
    /// The lists ticked to be sent together.
    pub ticked: Vec<ListId>,
    pub renaming: Option<ListId>,
    more_pages: [usize; 2],
    /// What is being read came from another app, so the user has not seen which list it joins.
    pub(super) is_from_share_sheet: bool,
}

#[derive(Clone, Debug)]
pub enum PanelChange {
    Wide(bool),
    Menu(bool),
    Why,
    Row(PlaceId),
    More(Paged),
    Tick(ListId),
    Renaming(Option<ListId>),
    Qr,
    CloseSharing,
}

impl Panels {
    pub(super) fn for_another_list(&self) -> Self {
        let Self { screen, is_wide, .. } = *self;
        Self { screen, is_wide, models: self.models.for_another_list(), ticked: self.ticked.clone(), ..Self::default() }
    }

    /// How many places are shown.
    pub fn shown(&self, paged: Paged) -> usize {
        let first = if paged == Paged::Rows { 20 } else { 10 };
        first + PAGE * self.more_pages[paged as usize]
    }
}

fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => drop(items.remove(index)),
        None => items.push(item),
    }
}

impl State {
    pub(super) fn change_panel(&mut self, change: PanelChange) {
        let panels = &mut self.panels;
        match change {
            PanelChange::Wide(is_wide) => panels.is_wide = is_wide,
            PanelChange::Menu(is_open) => panels.is_menu_open = is_open,
            PanelChange::Why => panels.is_why_open ^= true,
            PanelChange::Row(id) => panels.open_row = Some(id).filter(|&id| panels.open_row != Some(id)),
            PanelChange::More(paged) => panels.more_pages[paged as usize] += 1,
            PanelChange::Tick(id) => toggle(&mut panels.ticked, id),
            PanelChange::Renaming(id) => panels.renaming = id,
            PanelChange::Qr => self.sharing.iter_mut().for_each(|sharing| sharing.shows_qr ^= true),
            PanelChange::CloseSharing => self.sharing = None,
        }
    }
}
