//! What is open or chosen on the screens. None of it is saved or sent.

use super::models_panel::ModelsPanel;
use super::{Address, Effect, Reveal, State};
use crate::list::ListId;
use crate::list::filters::Filter;
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::place::PlaceId;

/// How many more places or lists each "Show more" brings.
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

/// Whether the Pick screen shows the form in place of the shortlist. A list with no places always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Closed,
    /// The user began typing on the start screen.
    Started,
    /// The user came from the shortlist, so Back returns there.
    Opened,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Closed, Self::Started, Self::Opened];
}

/// What can be open over a screen, one at a time. Back and Escape close it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Add,
    Meal,
    Send,
    Filter(Filter),
    Help,
    Settings,
    About,
}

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
    pub screen: Screen,
    pub is_wide: bool,
    pub form: Form,
    pub sheet: Option<Sheet>,
    pub is_why_open: bool,
    pub is_passed_over_open: bool,
    /// The place whose card or row is open.
    pub open_place: Option<PlaceId>,
    pub models: ModelsPanel,
    /// The lists ticked to be sent together, while the user is choosing them.
    pub ticked: Option<Vec<ListId>>,
    pub renaming: Option<ListId>,
    more_pages: [usize; 5],
    /// What is being read came from another app, so the user has not seen which list it joins.
    pub(super) is_from_share_sheet: bool,
}

#[derive(Clone, Debug)]
pub enum PanelChange {
    Wide(bool),
    Sheet(Option<Sheet>),
    /// After a tap outside the menu, which may itself have opened another sheet.
    CloseMenu,
    /// Opens the form, at this place's details if one is given.
    OpenForm(Option<PlaceId>),
    CloseForm,
    Why,
    PassedOver,
    Place(PlaceId),
    More(Paged),
    ChooseLists(bool),
    Tick(ListId),
    Renaming(Option<ListId>),
    Qr,
}

impl PanelChange {
    /// What it opens, which must then be in view.
    fn reveals(&self) -> Option<Reveal> {
        match self {
            Self::Sheet(None | Some(Sheet::Menu | Sheet::Add)) => None,
            Self::Sheet(Some(Sheet::Filter(_))) => Some(Reveal::Filter),
            Self::Sheet(Some(_)) | Self::OpenForm(None) | Self::CloseForm => Some(Reveal::Top),
            Self::OpenForm(Some(_)) | Self::Place(_) => Some(Reveal::Place),
            Self::Why => Some(Reveal::Why),
            Self::PassedOver => Some(Reveal::PassedOver),
            Self::Renaming(Some(_)) => Some(Reveal::TitleField),
            Self::Qr => Some(Reveal::QrCode),
            _ => None,
        }
    }
}

impl Panels {
    pub(super) fn for_another_list(&self) -> Self {
        let Self { screen, is_wide, .. } = *self;
        // On the Lists screen the Send panel is about other lists too.
        let sheet = self.sheet.filter(|_| screen == Screen::Lists);
        Self {
            screen,
            is_wide,
            sheet,
            models: self.models.for_another_list(),
            ticked: self.ticked.clone(),
            ..Self::default()
        }
    }

    pub(super) fn closes_on_back(&self) -> bool {
        self.sheet.is_some() || self.is_why_open || self.form == Form::Opened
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

    /// A wide Models screen has the form beside it.
    pub fn has_form_beside(&self) -> bool {
        self.is_wide && self.screen == Screen::Models
    }
}

impl State {
    pub fn shows_form(&self) -> bool {
        self.panels.form != Form::Closed || !self.list.has_places() || self.panels.has_form_beside()
    }

    /// True while the start screen's words are shown. They stay until a place is rated, so that typing moves nothing.
    pub fn shows_introduction(&self) -> bool {
        !self.list.has_places()
            || (self.panels.form == Form::Started && self.answer.rows.iter().all(|row| row.rating().is_none()))
    }

    /// The user is typing, so the form stays until Done.
    pub(super) fn stay_in_form(&mut self) {
        self.panels.sheet.take_if(|sheet| *sheet == Sheet::Add);
        if self.panels.has_form_beside() {
            return;
        }
        self.show_pick();
        if self.panels.form == Form::Closed {
            self.panels.form = if self.list.has_places() { Form::Opened } else { Form::Started };
        }
    }

    /// Pictures, files and pastes lead to the shortlist, unless the user has been typing places.
    pub(super) fn head_for_shortlist(&mut self) {
        self.panels.sheet = None;
        if self.shows_introduction() {
            self.panels.form = Form::Closed;
        }
        if !self.panels.has_form_beside() {
            self.show_pick();
        }
    }

    fn show_pick(&mut self) {
        if self.panels.screen != Screen::Pick {
            self.go_to(self.list.clone(), Screen::Pick, Address::Push);
        }
    }

    pub(super) fn change_panel(&mut self, change: PanelChange) {
        let panels = &mut self.panels;
        let reveal = change.reveals();
        match change {
            PanelChange::Wide(is_wide) => panels.is_wide = is_wide,
            PanelChange::Sheet(sheet) => panels.sheet = sheet,
            PanelChange::CloseMenu => _ = panels.sheet.take_if(|sheet| *sheet == Sheet::Menu),
            PanelChange::OpenForm(place) => {
                (panels.open_place, panels.sheet) = (place, None);
                self.stay_in_form();
            }
            PanelChange::CloseForm => {
                (panels.form, panels.open_place, panels.is_why_open) = (Form::Closed, None, false)
            }
            PanelChange::Why => panels.is_why_open ^= true,
            PanelChange::PassedOver => panels.is_passed_over_open ^= true,
            PanelChange::Place(id) => panels.open_place = Some(id).filter(|&id| panels.open_place != Some(id)),
            PanelChange::More(paged) => panels.more_pages[paged as usize] += 1,
            PanelChange::ChooseLists(is_choosing) => panels.ticked = is_choosing.then(Vec::new),
            PanelChange::Tick(id) => {
                let ticked = panels.ticked.get_or_insert_default();
                ticked.retain(|&other| self.library.fragment(other).is_some());
                match ticked.iter().position(|&other| other == id) {
                    Some(index) => _ = ticked.remove(index),
                    None => ticked.extend((ticked.len() < MAX_LISTS_IN_LINK).then_some(id)),
                }
            }
            PanelChange::Renaming(id) => panels.renaming = id,
            PanelChange::Qr => self.sharing.iter_mut().for_each(|sharing| sharing.shows_qr ^= true),
        }
        self.effects.extend(reveal.map(Effect::Reveal));
    }
}
