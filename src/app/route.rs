//! Where the user is: a list, a screen, and whatever is open over it.

use super::sharing::Scope;
use crate::list::ListId;
use crate::list::filters::Filter;
use crate::list::place::PlaceId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub list: ListId,
    pub screen: Screen,
    pub overlay: Option<Overlay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Pick(Form),
    Models,
    Lists,
}

/// Whether the Pick screen shows the form in place of the shortlist. A list with no places always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Closed,
    /// The user began typing on the start screen.
    Started,
    /// The user came from the shortlist, so Back returns there.
    Opened,
}

/// What can be open over a screen, one at a time. Back and Escape close it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Menu,
    Add,
    Meal,
    Send { scope: Scope, shows_qr: bool },
    Filter(Filter),
    Why,
    Help,
    Settings,
    About,
}

#[derive(Clone, Copy, Debug)]
pub enum RouteChange {
    Overlay(Option<Overlay>),
    /// Opens the form, at this place's details if one is given.
    OpenForm(Option<PlaceId>),
    CloseForm,
    /// Shows or hides the Send panel's QR code.
    Qr,
}

impl Screen {
    pub const SHORTLIST: Self = Self::Pick(Form::Closed);
    /// In the order of the bar at the bottom.
    pub const TABS: [Self; 3] = [Self::SHORTLIST, Self::Models, Self::Lists];

    /// Its index in [`Self::TABS`].
    pub fn tab(self) -> usize {
        match self {
            Self::Pick(_) => 0,
            Self::Models => 1,
            Self::Lists => 2,
        }
    }

    pub fn is_pick(self) -> bool {
        matches!(self, Self::Pick(_))
    }

    pub fn form(self) -> Form {
        if let Self::Pick(form) = self { form } else { Form::Closed }
    }
}

impl Route {
    pub fn new(list: ListId, screen: Screen) -> Self {
        Self { list, screen, overlay: None }
    }

    /// True if the two share a history entry, leaving aside what is open over them.
    pub fn is_same_page(self, other: Self) -> bool {
        self.list == other.list && self.screen.tab() == other.screen.tab()
    }

    pub fn closes_on_back(self) -> bool {
        self.overlay.is_some() || self.screen.form() == Form::Opened
    }
}
