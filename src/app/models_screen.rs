//! The Models screen's own state: what is chosen, open or being dragged there. None of it is saved or sent.
//!
//! The screen is a program of its own, fetched on demand. The page shows it a copy of the open list, and it answers
//! with a [`ModelsEdit`] when the user changes that list.

use serde::{Deserialize, Serialize};

use super::{Action, Edit};
use crate::list::example::Example;
use crate::list::limits::MAX_REVIEWS;
use crate::list::place::PlaceId;
use crate::list::rating::Stars;
use crate::list::settings::Dial;
use crate::list::time::Moment;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;
use crate::scoring::models::{Model, Mood};
use crate::scoring::pick_map::{Axes, Point};
use crate::scoring::results::Results;

/// How many places the table of scores shows at first, and how many each "Show more" adds.
const FIRST_ROWS: usize = 30;
pub const MORE_ROWS: usize = 50;

#[derive(Debug)]
pub struct ModelsScreen {
    list_id: ListId,
    pub answer: Answer,
    pub is_wide: bool,
    mood: Mood,
    /// The two cards that a phone shows.
    pub cards: [Model; 2],
    pub browsing: Browsing,
    slide: Option<Slide>,
}

/// What starts afresh with each list.
#[derive(Debug, Default)]
pub struct Browsing {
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
#[derive(Debug)]
struct Slide {
    dial: Dial,
    text: String,
    /// The mood in which the dial has an effect.
    mood: Mood,
    results: Results,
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
    /// The touch that moved a slider turned out to be the start of a scroll.
    AbandonSlider,
    Edit(ModelsEdit),
}

/// What the screen asks of the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ModelsEdit {
    TypeDial(Dial, String),
    SlideDial(Dial, String),
    ResetDials(Model),
    OpenExample(Example),
}

impl ModelsEdit {
    pub fn actions(self) -> Vec<Action> {
        match self {
            Self::TypeDial(dial, text) => vec![Edit::Dial(dial, text).into()],
            // A drag is one step of Undo, apart from any typing in the same setting's field.
            Self::SlideDial(dial, text) => vec![Action::LeftField, Edit::Dial(dial, text).into(), Action::LeftField],
            Self::ResetDials(model) => vec![Edit::ResetDials(model).into()],
            Self::OpenExample(example) => vec![Action::Example(example)],
        }
    }
}

/// What the screen shows: the open list's results, with any slider where the finger has it.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    /// For names and the verdict. Its own results know nothing of the slider.
    pub answer: &'a Answer,
    pub results: &'a Results,
    pub mood: Mood,
}

impl Browsing {
    pub fn is_open(&self, section: Section) -> bool {
        self.unfolded.contains(&section)
    }

    pub fn was_opened_last(&self, section: Section) -> bool {
        self.unfolded.last() == Some(&section)
    }

    fn move_trial(&mut self, trial: Trial) {
        self.trial = trial;
        if let Some(stars) = Stars::new(trial.stars()) {
            self.explored = self.explored.including(stars, trial.reviews);
        }
    }

    pub fn table_rows(&self) -> usize {
        FIRST_ROWS + MORE_ROWS * self.more_pages
    }
}

impl ModelsScreen {
    pub fn new(list: &List, now: Moment) -> Self {
        Self {
            list_id: list.id,
            answer: Answer::new(list, now, None),
            is_wide: false,
            mood: Mood::Safe,
            cards: [Model::Forecast, Model::Bote],
            browsing: Browsing::default(),
            slide: None,
        }
    }

    /// Takes the open list as it now is.
    pub fn show(&mut self, list: &List, now: Moment) {
        self.answer = Answer::new(list, now, Some(&self.answer));
        let held = self.slide.take();
        if list.id != self.list_id {
            self.list_id = list.id;
            self.browsing = Browsing::default();
        } else if let Some(Slide { dial, text, .. }) = held {
            self.slide_to(dial, text);
        }
    }

    pub fn comparison(&self) -> Comparison<'_> {
        match &self.slide {
            Some(slide) => Comparison { answer: &self.answer, results: &slide.results, mood: slide.mood },
            None => Comparison { answer: &self.answer, results: &self.answer.results, mood: self.mood },
        }
    }

    /// As typed, or as its slider has it.
    pub fn dial_text(&self, dial: Dial) -> &str {
        match &self.slide {
            Some(slide) if slide.dial == dial => &slide.text,
            _ => self.answer.settings.text(dial),
        }
    }

    /// Wide enough for every place and the trial dot.
    pub fn map_axes(&self) -> Axes {
        let ratings = self.answer.results.places.iter().map(|place| &place.rating);
        ratings.fold(self.browsing.explored, |axes, rating| axes.including(rating.stars(), rating.reviews()))
    }

    /// Gives the edit that the page must make, if the change is to the list.
    pub fn change(&mut self, change: ModelsChange) -> Option<ModelsEdit> {
        let browsing = &mut self.browsing;
        match change {
            ModelsChange::Mood(mood) => self.mood = mood,
            // Choosing the other side's model swaps them.
            ModelsChange::ChooseCard(side, model) if self.cards[1 - side] == model => self.cards.swap(0, 1),
            ModelsChange::ChooseCard(side, model) => self.cards[side] = model,
            ModelsChange::Examine(id) => browsing.examined = Some(id),
            ModelsChange::Seek(text) => browsing.sought = text,
            ModelsChange::Toggle(section) if browsing.is_open(section) => {
                browsing.unfolded.retain(|&open| open != section)
            }
            ModelsChange::Toggle(section) => browsing.unfolded.push(section),
            ModelsChange::SortBy(model) => browsing.sorted_by = Some(model),
            ModelsChange::Filter(filter) => browsing.filter = filter,
            ModelsChange::MoreRows => browsing.more_pages += 1,
            ModelsChange::MoveTrial(point) => {
                let trial = Trial::at(self.map_axes(), point);
                self.browsing.move_trial(trial);
            }
            ModelsChange::StepTrial(arrow) => browsing.move_trial(browsing.trial.stepped(arrow)),
            ModelsChange::Slide(dial, text) => self.slide_to(dial, text),
            ModelsChange::AbandonSlider => self.slide = None,
            ModelsChange::ReleaseSlider => {
                let Slide { dial, text, mood, .. } = self.slide.take()?;
                self.mood = mood;
                return Some(ModelsEdit::SlideDial(dial, text));
            }
            ModelsChange::Edit(edit) => return Some(edit),
        }
        None
    }

    fn slide_to(&mut self, dial: Dial, text: String) {
        let mood = match dial {
            Dial::BoteSafe | Dial::EbsSafe => Mood::Safe,
            Dial::BoteLucky | Dial::EbsLucky => Mood::Lucky,
            Dial::BayesMean | Dial::BayesWeight => self.mood,
        };
        let results = self.answer.results.with_dial(dial, dial.parse(&text).ok().flatten());
        self.slide = Some(Slide { dial, text, mood, results });
    }
}
