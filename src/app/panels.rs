//! What is unfolded or chosen within the screens. None of it is saved, sent or undone by Back.

use super::effect::Reveal;
use crate::list::ListId;
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::place::PlaceId;

/// How many more places or lists each "Show more" brings.
pub const PAGE: usize = 50;

/// What is shown a page at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paged {
    Cards,
    PassedOver,
    Rows,
    Chart,
    Lists,
}

#[derive(Clone, Debug, Default)]
pub struct Panels {
    pub is_wide: bool,
    pub is_passed_over_open: bool,
    /// The place whose card or row is open.
    pub open_place: Option<PlaceId>,
    /// The lists ticked to be sent together, while the user is choosing them.
    pub ticked: Option<Vec<ListId>>,
    pub renaming: Option<ListId>,
    more_pages: [usize; 5],
}

#[derive(Clone, Debug)]
pub enum PanelChange {
    Wide(bool),
    PassedOver,
    Place(PlaceId),
    More(Paged),
    ChooseLists(bool),
    Tick(ListId),
    Renaming(Option<ListId>),
}

impl Panels {
    pub(super) fn for_another_list(&self) -> Self {
        Self { is_wide: self.is_wide, ticked: self.ticked.clone(), ..Self::default() }
    }

    /// How many are shown.
    pub fn shown(&self, paged: Paged) -> usize {
        let first = match paged {
            Paged::Cards | Paged::PassedOver | Paged::Rows => 60,
            Paged::Chart => 10,
            Paged::Lists => 20,
        };
        first + PAGE * self.more_pages[paged as usize]
    }

    /// Returns what the change has opened, which must then be in view.
    pub(super) fn change(&mut self, change: PanelChange) -> Option<Reveal> {
        match change {
            PanelChange::Wide(is_wide) => self.is_wide = is_wide,
            PanelChange::PassedOver => {
                self.is_passed_over_open = !self.is_passed_over_open;
                return Some(Reveal::PassedOver);
            }
            PanelChange::Place(id) => {
                self.open_place = if self.open_place == Some(id) { None } else { Some(id) };
                return Some(Reveal::Place);
            }
            PanelChange::More(paged) => self.more_pages[paged as usize] += 1,
            PanelChange::ChooseLists(is_choosing) => self.ticked = is_choosing.then(Vec::new),
            PanelChange::Tick(id) => {
                let ticked = self.ticked.get_or_insert_default();
                if ticked.contains(&id) {
                    ticked.retain(|&other| other != id);
                } else if ticked.len() < MAX_LISTS_IN_LINK {
                    ticked.push(id);
                }
            }
            PanelChange::Renaming(id) => {
                self.renaming = id;
                return id.map(|_| Reveal::TitleField);
            }
        }
        None
    }
}
