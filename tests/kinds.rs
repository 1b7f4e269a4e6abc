//! What a kind of place says about it, and prices on one scale.

use forkcast::list::entry::{Entry, Field};
use forkcast::list::kinds::kind_key;
use forkcast::list::kinds::{Food, HoursGroup, Occasion, families, family_key, serves};
use forkcast::list::price;
use proptest::prelude::*;

/// The initials of the occasions that a kind serves at lunch time, or `?`.
fn occasions(kind: &str) -> String {
    let initial = |(occasion, initial)| Some(if serves(kind, occasion, false)? { initial } else { "" });
    Occasion::ALL.into_iter().zip(["m", "c", "s", "d"]).map(initial).collect::<Option<_>>().unwrap_or("?".to_owned())
}

fn families_of(kind: &str, description: &str) -> String {
    let mut entry = Entry::default();
    entry.set(Field::Kind, kind.to_owned());
    entry.set(Field::Description, description.to_owned());
    families(&entry).join(" ")
}

#[test]
fn each_kind_serves_its_occasions() {
    for (expected, kinds) in [
        (
            "m",
            "Restaurant|Eritrean restaurant|Pizza delivery|Sushi bar|Oyster bar|Salad bar|Snack bar|Steak house|Barbecue",
        ),
        (
            "m",
            "Hotel restaurant|Take Away|Restaurante mexicano|Pizzería|Fischrestaurant|Ristorante|Churrascaria|Steakhaus",
        ),
        (
            "m",
            "ラーメン屋|回転寿司店|ハンバーガー店|中餐馆|バーベキュー場|ハンバーグ専門店|Restauration rapide|Italienisches Restaurant|Pancake house",
        ),
        ("mc", "Cafe|Café|Cafetería|カフェ・喫茶"),
        (
            "md",
            "Bar & grill|Bar and Grill|Irish pub|Gastropub|Tapas bar|居酒屋|Bars, Burgers|Eritrean, Bars|Biergarten",
        ),
        ("c", "Coffee shop|Espresso bar|Coffee & Tea|Tea house|Salon de thé|コーヒーショップ|Vietnamese coffee"),
        (
            "s",
            "Ice cream shop|Bakery|French bakery|Dessert restaurant|Juice bar|Heladería|Eiscafé|Gelateria|Bäckerei|和菓子屋",
        ),
        ("d", "Bar|Wine bar|Cocktail Bars|Brewery|Weinbar|Bar à vin|Lounge|ワインバー|Sports bar"),
        (
            "",
            "Motel|Gas station|Subway station|Tourist attraction|Mexican grocery store|Liquor store|Bed & breakfast|Tankstelle|Wholesale bakery|コンビニエンスストア",
        ),
        ("?", "| , |Barber shop|Steam room|Public library|Teacher|Photographer|Vending machine|Cajun"),
    ] {
        for kind in kinds.split('|') {
            assert_eq!(occasions(kind), expected, "{kind}");
        }
    }
}

#[test]
fn coffee_shops_and_bakeries_are_a_meal_at_breakfast() {
    let kinds = ["Coffee shop", "Bakery", "Donut shop", "Ice cream shop", "Bar"];
    assert_eq!(kinds.map(|kind| serves(kind, Occasion::Meal, true)), [true, true, true, false, false].map(Some));
}

#[test]
fn kinds_go_by_family() {
    for (expected, kinds) in [
        ("pizza", "Pizza|Pizzeria|Pizza delivery|Pizza Takeout|ピザ店|Pizzaria"),
        ("korean", "Korean|Korean restaurant|Restaurante coreano|Restaurant coréen|韓国料理店"),
        ("korean barbecue", "Korean barbecue restaurant"),
        ("sushi japanese", "Sushi Bars|寿司店"),
        ("latin", "Latin American restaurant"),
        ("vegan vegetarian", "Vegan restaurant"),
        ("bar burgers", "Bars, Burgers"),
        ("eritrean", "Eritrean|Eritrean restaurant"),
        ("mexicangrocerystore", "Mexican grocery store"),
    ] {
        for kind in kinds.split('|') {
            assert_eq!(families_of(kind, ""), expected, "{kind}");
        }
    }
}

#[test]
fn vegetarian_takes_in_places_whose_description_says_so() {
    for description in ["Vegetarian options", "No frills. Vegan options", "Plats végétariens", "ベジタリアン料理あり"]
    {
        assert_eq!(families_of("Thai", description), "thai vegetarian", "{description}");
    }
    for description in ["Vegas-style buffet", "No vegetarian options", "Non-vegetarian curries", "Grilled vegetables"] {
        assert_eq!(families_of("Thai", description), "thai", "{description}");
    }
}

#[test]
fn a_key_from_an_older_link_names_its_kinds_family() {
    let kinds = "Pizza delivery|Korean barbecue restaurant|Bar & grill|Coffee shop|Ice cream shop|Steak house|Sports bar|\
                 Irish pub|New American restaurant|Chicken wings restaurant|Conveyor belt sushi restaurant|Tea house|\
                 Bubble tea store|Health food restaurant|Fast food restaurant|Eritrean restaurant|Restaurant|ラーメン屋|\
                 Restaurante mexicano|Southern Italian restaurant|Fish & chips restaurant|Coffee roasters|Tex-Mex restaurant";
    for kind in kinds.split('|') {
        let key = family_key(kind);
        assert_eq!([family_key(&kind_key(kind)), family_key(&key)], [key.as_str(); 2], "{kind}");
    }
}

#[test]
fn symbols_and_hours_go_by_the_word_that_says_most() {
    let kinds = ["Barbecue restaurant", "Sushi bar", "French bakery", "Restaurante mexicano", "Steam room"];
    assert_eq!(kinds.map(Food::of), [Food::Grill, Food::Seafood, Food::Bakery, Food::Tacos, Food::Other]);
    let groups =
        [HoursGroup::Restaurant, HoursGroup::Asian, HoursGroup::Cafe, HoursGroup::Latin, HoursGroup::Restaurant];
    assert_eq!(kinds.map(HoursGroup::of), groups);
}

#[test]
fn every_word_of_the_table_can_be_found() {
    let table = include_str!("../src/list/kinds/kinds.txt").split_once("[venue]").unwrap().1;
    for word in table.lines().filter_map(|line| line.rsplit_once("| ")).flat_map(|(_, words)| words.split(' ')) {
        assert_ne!(occasions(word.trim_end_matches('*')), "?", "{word}");
    }
}

#[test]
fn prices_are_on_one_scale() {
    for (cents, prices) in [
        (1_000, "$|$1–10|₫1–100K|¥1–1,000|€"),
        (
            2_000,
            "$$|$10–20|10-20 €|₫100–200K|100–200 N ₫|₫100.000–200.000|¥1,000–2,000|¥¥|₩10,000–20,000|₩1~2만|₹200–400",
        ),
        (1_250, "$12.50|12,50 €"),
        (5_000, "$$ - $$$|$30–50"),
        (10_001, "$100+|₫1M+|¥10,000+"),
    ] {
        for text in prices.split('|') {
            assert_eq!(price::highest(text), Some(cents), "{text}");
            assert_eq!(price::highest(&price::as_limit(text)), Some(cents), "{text} as a limit");
        }
    }
    assert_eq!(["cheap", "", "$$$$$"].map(price::highest), [None; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn case_and_spacing_change_nothing(words in prop::collection::vec("bar|tea|pizza|ice cream|café|motel|[a-zé寿司]{1,9}", 1..5)) {
        let (plain, loud) = (words.join(" "), format!(" {} ", words.join("\u{a0} ").to_uppercase()));
        prop_assert_eq!((occasions(&plain), families_of(&plain, "")), (occasions(&loud), families_of(&loud, "")));
    }
}
