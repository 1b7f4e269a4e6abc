//! The example lists.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Field};
use super::{List, ListId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Example {
    /// Twenty invented places along a road, among which the most stars lose.
    RoadTrip,
    /// This and Lunch are the lists of "A Mathematician Walks into a Restaurant".
    Coffee,
    Lunch,
}

const COLUMNS: [Field; 7] =
    [Field::Name, Field::Stars, Field::Reviews, Field::Kind, Field::Price, Field::Minutes, Field::Description];

const ROAD_TRIP: &str = "\
Mesa Grill House|4.3|1204|Steak|$30–50|4|Mesquite-grilled steaks in big booths.
Little Fern Café|5.0|6|Café|$10–20|36|Six tables, and soup of the day.
Rosa’s Taquería|4.7|1312|Mexican|$10–20|34|Street tacos and green chile on a shady patio.
Exit 20 Diner|4.1|2875|Diner|$10–20|3|Pie and bottomless coffee since 1961.
Green Fork|4.9|38|Vegetarian|$10–20|38|Grain bowls from the garden out back.
Kettle & Crane|4.6|540|Ramen|$10–20|52|Slow broth and hand-cut noodles.
Slice of Route 66|4.4|918|Pizza|$10–20|5|Wood-fired, whole or by the slice.
Big Sky Smoke|4.6|2210|Barbecue|$20–30|58|Brisket until it runs out.
Patty Wagon|3.9|1530|Burgers|$1–10|3|Smash burgers from a drive-up window.
Saffron Trail|4.5|402|Indian|$20–30|29|A truck-stop tandoor. Vegetarian options.
Juniper Bakehouse|4.7|75|Bakery|$1–10|8|Sourdough and piñon sticky buns.
Blue Heron Sushi|4.4|267|Sushi|$30–50|47|Twelve seats at the counter.
Pho Canyon|4.5|188|Vietnamese|$10–20|41|Big bowls, quick service.
El Camino Cantina|4.2|761|Mexican|$10–20|7|Combination plates and sopaipillas.
Dry Wash Taproom|4.3|349|Brewpub|$20–30|22|House ales and a long fries menu.
Sunrise Skillet|4.5|634|Breakfast|$10–20|33|Blue corn pancakes all day.
Golden Lantern|3.8|412|Chinese|$10–20|9|Cantonese classics, family style.
Trattoria Piñon|4.6|129|Italian|$30–50|76|Fresh pasta in an old adobe.
Turquoise Cup|4.7|21|Café|$1–10|43|Toasted sandwiches and good espresso.
Red Rock Burgers|4.2|96|Burgers|$1–10|66|Green chile cheeseburgers and malts.
Casa del Cielo|4.9|1740|Mexican|$20–30|95|Chile rellenos with a view of the mesa.";

/// One or two real places could share a name and both numbers with invented ones.
const FEWEST_TO_KNOW_IT_BY: usize = 3;

impl Example {
    /// True for the list of invented places, whatever it is called and however it has been filtered or voted on.
    pub fn is_invented(list: &List) -> bool {
        let is_invented = |entry: &&Entry| {
            let start = [entry.name(), entry.get(Field::Stars), entry.get(Field::Reviews), ""].join("|");
            !entry.name().is_empty() && ROAD_TRIP.contains(&start)
        };
        list.entries().take(2 * FEWEST_TO_KNOW_IT_BY).filter(is_invented).count() >= FEWEST_TO_KNOW_IT_BY
    }

    pub fn list(self, id: ListId, nonce: u32) -> List {
        let (title, table) = match self {
            Self::RoadTrip => ("", ROAD_TRIP),
            Self::Coffee => ("Coffee", "Awaken|4.9|78\nArrow|4.8|43\nRock|4.9|90\nMallard|4.9|58"),
            Self::Lunch => ("Lunch", "Lettuce|4.4|109\nGreener|4.6|15\nCare|3.8|93"),
        };
        let entry = |line: &str| {
            let mut entry = Entry::default();
            COLUMNS.into_iter().zip(line.split('|')).for_each(|(field, text)| entry.set(field, text));
            entry
        };
        let mut list = List::of(id, nonce, table.split('\n').map(entry).collect());
        list.settings.title = title.into();
        list
    }
}
