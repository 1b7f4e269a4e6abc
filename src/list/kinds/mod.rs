//! What a kind of place, such as `Pizza delivery` or `Bars, Burgers`, says about it. The table is `kinds.txt`.

mod table;

use serde::{Deserialize, Serialize};

use self::table::{KindRow, Rank};
use super::entry::{Entry, Field};
use super::names;

/// The family that also takes in places whose description says so.
pub const VEGETARIAN: &str = "vegetarian";

/// The keys of kinds that say nothing about the food.
const ANY_FOOD: [&str; 4] = ["restaurant", "restaurante", "ristorante", "レストラン"];

/// What people go to a place for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Occasion {
    #[default]
    Meal,
    Coffee,
    Sweet,
    Drinks,
}

impl Occasion {
    pub const ALL: [Self; 4] = [Self::Meal, Self::Coffee, Self::Sweet, Self::Drinks];
}

/// The picture for a place that has no photo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Food {
    Noodles,
    Tacos,
    Pizza,
    Burgers,
    Coffee,
    Seafood,
    Greens,
    Bakery,
    Grill,
    Drinks,
    Breakfast,
    #[default]
    Other,
}

impl Food {
    pub fn of(kind: &str) -> Self {
        leading_row(kind).map(|row| row.food).unwrap_or_default()
    }
}

/// Kinds that keep similar hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HoursGroup {
    #[default]
    Restaurant,
    American,
    Latin,
    Asian,
    Dinner,
    PizzaAndChicken,
    FastFood,
    LunchCounter,
    Breakfast,
    Diner,
    Cafe,
    Coffee,
    Sweet,
    Bar,
}

impl HoursGroup {
    pub const COUNT: usize = Self::Bar as usize + 1;

    pub fn of(kind: &str) -> Self {
        leading_row(kind).map(|row| row.hours).unwrap_or_default()
    }
}

/// The single kinds in a kind's text. Yelp and Tabelog list several.
pub fn split(kind: &str) -> impl Iterator<Item = &str> {
    kind.split([',', '、']).map(str::trim).filter(|part| !part.is_empty())
}

/// Whether a place of this kind serves the occasion, or `None` if the kind is empty or unknown.
pub fn serves(kind: &str, occasion: Occasion, is_breakfast: bool) -> Option<bool> {
    let mut is_known = false;
    let mut is_served = false;
    for part in split(kind) {
        let rows = table::rows(part);
        let Some(highest) = rows.iter().map(|row| row.rank).max() else {
            // Beside `Bars`, an unknown kind is most often a cuisine.
            is_served |= occasion == Occasion::Meal;
            continue;
        };
        is_known = true;
        let mut deciding = rows.iter().filter(|row| row.rank == highest || highest < Rank::Dish);
        is_served |= deciding.any(|row| row.serves(occasion, is_breakfast));
    }
    is_known.then_some(is_served)
}

/// The key of the family that a single kind is first of all in. It takes a key as well, whether its own or one from
/// [`kind_key`], which is what older links hold.
pub fn family_key(kind: &str) -> String {
    family_rows(kind).first().map_or_else(|| kind_key(kind), |row| row.family.to_owned())
}

/// The same for `Ramen` and `Ramen restaurant`.
pub fn kind_key(kind: &str) -> String {
    let key = names::key(kind);
    key.strip_suffix("restaurant").filter(|rest| !rest.is_empty()).unwrap_or(&key).to_owned()
}

/// The keys of all the families that take a place in: a sushi bar is in `sushi` and `japanese`.
pub fn families(entry: &Entry) -> Vec<String> {
    let mut keys = Vec::new();
    let mut add = |key: &str| {
        if !key.is_empty() && !keys.iter().any(|known| known == key) {
            keys.push(key.to_owned());
        }
    };
    for part in split(entry.get(Field::Kind)) {
        let rows = family_rows(part);
        if rows.is_empty() && !ANY_FOOD.contains(&kind_key(part).as_str()) {
            add(&kind_key(part));
        }
        for row in rows {
            add(row.family);
            add(row.wider_family);
        }
    }
    if offers_vegetarian_food(entry.get(Field::Description)) {
        add(VEGETARIAN);
    }
    keys
}

/// The rows that put a single kind in a family. `Bar` does so only alone, since a juice bar is not one.
fn family_rows(kind: &str) -> Vec<&'static KindRow> {
    let mut rows = table::rows(kind);
    if rows.iter().any(|row| row.rank == Rank::Other) {
        return Vec::new();
    }
    let names_food = rows.iter().any(|row| row.rank > Rank::Venue);
    rows.retain(|row| !row.family.is_empty() && (row.rank > Rank::Venue || !names_food));
    rows
}

/// The row that says most about the first kind that is in the table.
fn leading_row(kind: &str) -> Option<&'static KindRow> {
    // Of equal rows `max_by_key` gives the last, and the first is wanted.
    split(kind).find_map(|part| table::rows(part).into_iter().rev().max_by_key(|row| row.rank))
}

/// True for `Vegetarian options`, and false for `No vegan options`.
pub fn offers_vegetarian_food(description: &str) -> bool {
    const DENIALS: [&str; 11] = ["no", "not", "non", "nothing", "few", "sin", "pas", "kein", "keine", "sem", "senza"];
    // Every word for it has one of these, and most descriptions can be passed by without a look in the table.
    let key = names::key(description);
    if !["veg", "ベジ", "ーガン"].iter().any(|start| key.contains(start)) {
        return false;
    }
    description.split(['.', ',', ';', '!', '·', '。']).any(|clause| {
        let is_denied = table::words(clause).iter().any(|word| DENIALS.contains(&word.as_str()));
        !is_denied && table::rows(clause).iter().any(|row| row.family == VEGETARIAN || row.wider_family == VEGETARIAN)
    })
}
