//! What is chosen, open or being dragged on the Models screen. None of it is saved or sent.

use super::{Action, Edit, State};
use crate::list::place::PlaceId;
use crate::list::settings::Dial;
use crate::scoring::models::{Model, Mood};

/// How many places the table of scores shows at first, and how many each "Show more" adds.
const FIRST_ROWS: usize = 30;
pub const MORE_ROWS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct ModelsPanel {
    pub mood: Mood,
    /// The user's choice of the two cards that a phone shows.
    cards: [Option<Model>; 2],
    pub open_cards: Vec<Model>,
    /// The place whose formula and curve the open cards show.
    pub examined: Option<PlaceId>,
    pub is_table_open: bool,
    pub sorted_by: Option<Model>,
    pub filter: String,
    more_pages: usize,
}

#[derive(Clone, Debug)]
pub enum ModelsChange {
    Mood(Mood),
    ChooseCard(usize, Model),
    Card(Model),
    Examine(PlaceId),
    Table,
    SortBy(Model),
    Filter(String),
    MoreRows,
    /// A slider was let go at this value.
    ReleaseSlider(Dial, String),
}

impl From<ModelsChange> for Action {
    fn from(change: ModelsChange) -> Self {
        Self::Models(change)
    }
}

impl ModelsPanel {
    pub(super) fn for_another_list(&self) -> Self {
        Self { mood: self.mood, cards: self.cards, ..Self::default() }
    }

    pub fn cards(&self) -> [Model; 2] {
        [self.cards[0].unwrap_or(Model::Forecast), self.cards[1].unwrap_or(Model::Bote)]
    }

    pub fn table_rows(&self) -> usize {
        FIRST_ROWS + MORE_ROWS * self.more_pages
    }
}

impl State {
    pub(super) fn change_models(&mut self, change: ModelsChange) {
        let panel = &mut self.panels.models;
        match change {
            ModelsChange::Mood(mood) => panel.mood = mood,
            ModelsChange::ChooseCard(side, model) => {
                // Choosing the other side's model swaps them.
                let cards = panel.cards();
                panel.cards[1 - side] = Some(cards[if cards[1 - side] == model { side } else { 1 - side }]);
                panel.cards[side] = Some(model);
            }
            ModelsChange::Card(model) if panel.open_cards.contains(&model) => {
                panel.open_cards.retain(|&open| open != model);
            }
            ModelsChange::Card(model) => panel.open_cards.push(model),
            ModelsChange::Examine(id) => panel.examined = Some(id),
            ModelsChange::Table => panel.is_table_open ^= true,
            ModelsChange::SortBy(model) => panel.sorted_by = Some(model),
            ModelsChange::Filter(filter) => panel.filter = filter,
            ModelsChange::MoreRows => panel.more_pages += 1,
            ModelsChange::ReleaseSlider(dial, text) => {
                // A drag is one step of Undo, apart from any typing in the same setting's field.
                self.history.end_typing();
                self.edit(Edit::Dial(dial, text));
                self.history.end_typing();
            }
        }
    }
}
