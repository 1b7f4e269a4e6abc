//! Broad kinds of food, each of which has a symbol for the places that have no photo.

use super::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Other,
}

/// The first with a word that is part of the kind wins, so `Barbecue` comes before `Bar`.
const WORDS: [(Food, &str); 11] = [
    (Food::Seafood, "sushi seafood fish poke oyster marisc"),
    (Food::Noodles, "ramen noodle pho vietnam thai chin japan korea asia india curry soup dumpling"),
    (Food::Tacos, "mexic taco taquer burrito latin"),
    (Food::Pizza, "pizz ital pasta"),
    (Food::Burgers, "burger fastfood sandwich american hotdog"),
    (Food::Grill, "barbecue bbq steak grill chicken kebab"),
    (Food::Breakfast, "breakfast brunch diner pancake"),
    (Food::Bakery, "bake cake dessert donut icecream pastr bagel"),
    (Food::Coffee, "coffee cafe espresso tea"),
    (Food::Greens, "vegetarian vegan salad health mediterran"),
    (Food::Drinks, "bar pub brew beer wine"),
];

impl Food {
    pub fn of(kind: &str) -> Self {
        let key = names::key(kind);
        WORDS
            .iter()
            .find(|(_, words)| words.split(' ').any(|word| key.contains(word)))
            .map_or(Self::Other, |(food, _)| *food)
    }
}
