//! What is chosen, open or being dragged on the Models screen. None of it is saved or sent.

use std::rc::Rc;

use super::{Action, Edit, Effect, Reveal, State};
use crate::list::limits::MAX_REVIEWS;
use crate::list::place::PlaceId;
use crate::list::rating::Stars;
use crate::list::settings::Dial;
use crate::scoring::answer::Answer;
use crate::scoring::models::{Model, Mood};
use crate::scoring::pick_map::{Axes, Point};
use crate::scoring::results::Results;

/// How many places the table of scores shows at first, and how many each "Show more" adds.
const FIRST_ROWS: usize = 30;
pub const MORE_ROWS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct ModelsPanel {
    pub mood: Mood,
    /// The user's choice of the two cards that a phone shows.
    cards: [Option<Model>; 2],
    /// In the order in which they were opened.
    unfolded: Vec<Section>,
    /// The place whose formula and curve the open cards show.
    pub examined: Option<PlaceId>,
    /// Narrows the choice of that place, on a list too long for one menu.
    pub sought: String,
    pub sorted_by: Option<Model>,
    pub filter: String,
    more_pages: usize,
    pub trial: Trial,
    /// Takes in everywhere that the trial dot has been, so that the map does not shrink under it.
    explored: Axes,
    slide: Option<Slide>,
}

/// The parts of the screen that fold away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Details(Model),
    MapKey,
    Calibration,
    Scores,
}

/// The place that is tried on the map of picks. It is no part of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    /// Of a star.
    pub tenths: u32,
    pub reviews: u32,
}

impl Default for Trial {
    /// The challenger in "4.6 from 500 reviews, or 4.7 from 75?"
    fn default() -> Self {
        Self { tenths: 47, reviews: 75 }
    }
}

impl Trial {
    pub fn stars(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The nearest round numbers to a point on the map.
    fn at(axes: Axes, [x, y]: Point) -> Self {
        let reviews = axes.reviews_at(x);
        let unit = 10_u32.pow(reviews.ilog10().saturating_sub(1));
        Self { tenths: (axes.stars_at(y) * 10.0).round() as u32, reviews: (reviews + unit / 2) / unit * unit }
    }

    fn stepped(self, arrow: Arrow) -> Self {
        let quarter = |rounding: u32| ((self.reviews + rounding) / 4).max(1);
        match arrow {
            Arrow::Up => Self { tenths: (self.tenths + 1).min(50), ..self },
            Arrow::Down => Self { tenths: (self.tenths - 1).max(10), ..self },
            // Either way, a half rounds to the larger count.
            Arrow::Right => Self { reviews: (self.reviews + quarter(2)).min(MAX_REVIEWS), ..self },
            Arrow::Left => Self { reviews: (self.reviews - quarter(1)).max(1), ..self },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// A slider that has been moved and not yet let go. The list is edited only then.
#[derive(Clone, Debug)]
struct Slide {
    dial: Dial,
    text: String,
    /// The answer that `results` was made from. Once that is replaced, they no longer match the list.
    answer: Rc<Answer>,
    results: Rc<Results>,
}

#[derive(Clone, Debug)]
pub enum ModelsChange {
    Mood(Mood),
    ChooseCard(usize, Model),
    Examine(PlaceId),
    Seek(String),
    Toggle(Section),
    SortBy(Model),
    Filter(String),
    MoreRows,
    MoveTrial(Point),
    StepTrial(Arrow),
    Slide(Dial, String),
    ReleaseSlider,
}

/// What the screen shows: the open list's results, with any slider where the finger has it.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    /// For names and the verdict. Its own results know nothing of the slider.
    pub answer: &'a Answer,
    pub results: &'a Results,
    pub mood: Mood,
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

    pub fn is_open(&self, section: Section) -> bool {
        self.unfolded.contains(&section)
    }

    pub fn was_opened_last(&self, section: Section) -> bool {
        self.unfolded.last() == Some(&section)
    }

    fn move_trial(&mut self, trial: Trial) {
        self.trial = trial;
        self.explored =
            Stars::new(trial.stars()).map_or(self.explored, |stars| self.explored.including(stars, trial.reviews));
    }

    pub fn table_rows(&self) -> usize {
        FIRST_ROWS + MORE_ROWS * self.more_pages
    }
}

impl State {
    fn slide(&self) -> Option<&Slide> {
        self.panels.models.slide.as_ref().filter(|slide| Rc::ptr_eq(&slide.answer, self.answer()))
    }

    pub fn comparison(&self) -> Comparison<'_> {
        let results = self.slide().map_or(&self.answer().results, |slide| &slide.results);
        Comparison { answer: self.answer(), results, mood: self.panels.models.mood }
    }

    /// As typed, or as its slider has it.
    pub fn dial_text(&self, dial: Dial) -> &str {
        self.slide().filter(|slide| slide.dial == dial).map_or(self.list().settings.text(dial), |slide| &slide.text)
    }

    /// Wide enough for every place and the trial dot.
    pub fn map_axes(&self) -> Axes {
        let ratings = self.answer().results.places.iter().map(|place| &place.rating);
        ratings.fold(self.panels.models.explored, |axes, rating| axes.including(rating.stars(), rating.reviews()))
    }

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
            ModelsChange::Examine(id) => panel.examined = Some(id),
            ModelsChange::Seek(text) => panel.sought = text,
            ModelsChange::Toggle(section) if panel.is_open(section) => panel.unfolded.retain(|&open| open != section),
            ModelsChange::Toggle(section) => {
                panel.unfolded.push(section);
                self.effects.push(Effect::Reveal(Reveal::Unfolded));
            }
            ModelsChange::SortBy(model) => panel.sorted_by = Some(model),
            ModelsChange::Filter(filter) => panel.filter = filter,
            ModelsChange::MoreRows => panel.more_pages += 1,
            ModelsChange::MoveTrial(point) => {
                let trial = Trial::at(self.map_axes(), point);
                self.panels.models.move_trial(trial);
            }
            ModelsChange::StepTrial(arrow) => panel.move_trial(panel.trial.stepped(arrow)),
            ModelsChange::Slide(dial, text) => {
                // A dial that belongs to one mood would move nothing on screen in the other.
                panel.mood = match dial {
                    Dial::BoteSafe | Dial::EbsSafe => Mood::Safe,
                    Dial::BoteLucky | Dial::EbsLucky => Mood::Lucky,
                    Dial::BayesMean | Dial::BayesWeight => panel.mood,
                };
                let results = Rc::new(self.answer().results.with_dial(dial, dial.parse(&text).ok().flatten()));
                self.panels.models.slide = Some(Slide { dial, text, answer: self.answer().clone(), results });
            }
            ModelsChange::ReleaseSlider => {
                let Some(Slide { dial, text, .. }) = panel.slide.take() else { return };
                // A drag is one step of Undo, apart from any typing in the same setting's field.
                self.store.history.end_typing();
                self.edit(Edit::Dial(dial, text));
                self.store.history.end_typing();
            }
        }
    }
}
