//! The words on the Models screen's controls, headings and axes.

pub const CARD_SIDES: [&str; 2] = ["Left card", "Right card"];
pub const DETAILS: &str = "Details";
pub const DETAILS_AND_SLIDERS: &str = "Details, sliders";
pub const WEAKNESS: &str = "Weakness. ";
pub const TRACK_RECORD: &str = "Track record. ";
pub const CURVE: &str = "Its score, by number of reviews";
pub const FIND_PLACE: &str = "Find a place by name";
pub const RESET: &str = "Reset";
pub const REVIEWS_AXIS: &str = "Number of reviews";
pub const MAP_KEY: &str = "Places on the map";
pub const PICKS: &str = "What each model picks";
pub const COFFEE_EXAMPLE: &str = "Coffee example";
pub const LUNCH_EXAMPLE: &str = "Lunch example";
pub const ARTICLES: &str = "The two articles";
pub const RECORDS: &str = "Each model’s pick and track record";
pub const MODEL_AND_PICK: &str = "Model, and its pick here";
pub const MODEL: &str = "Model";
pub const SHORT_LISTS: &str = "Lists of\u{a0}4";
pub const LONG_LISTS: &str = "Lists of\u{a0}30";
pub const CALIBRATION: &str = "Calibration plot";
pub const CHANCE_AXIS: &str = "The chance that it gave";
pub const FILTER: &str = "Filter by name";
pub const PLACE: &str = "Place";
pub const SCORES: &str = "Every place’s scores";
