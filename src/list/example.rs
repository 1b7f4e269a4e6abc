//! The example lists.

use super::entry::{Entry, Field};
use super::{List, ListId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// Twenty invented places, among which the most stars lose.
    RoadTrip,
    /// This and Lunch are the lists of "A Mathematician Walks into a Restaurant".
    Coffee,
    Lunch,
}

const COLUMNS: [Field; 6] = [Field::Name, Field::Stars, Field::Reviews, Field::Kind, Field::Price, Field::Distance];

const ROAD_TRIP: &str = "\
Mesa Grill House|4.3|1204|Steak|$30–50|0.4 mi
Little Fern Café|5.0|6|Café|$10–20|0.9 mi
Rosa’s Taquería|4.7|1312|Mexican|$10–20|1.2 mi
Exit 20 Diner|4.1|2875|Diner|$10–20|0.2 mi
Green Fork|4.9|38|Vegetarian|$10–20|2.1 mi
Kettle & Crane|4.6|540|Ramen|$10–20|1.6 mi
Slice of Route 66|4.4|918|Pizza|$10–20|0.7 mi
Big Sky Smoke|4.6|2210|Barbecue|$20–30|3.4 mi
Patty Wagon|3.9|1530|Burgers|$1–10|0.3 mi
Saffron Trail|4.5|402|Indian|$20–30|2.8 mi
Juniper Bakehouse|4.7|75|Bakery|$1–10|1.1 mi
Blue Heron Sushi|4.4|267|Sushi|$30–50|4.2 mi
Pho Canyon|4.5|188|Vietnamese|$10–20|1.9 mi
El Camino Cantina|4.2|761|Mexican|$10–20|0.8 mi
Dry Wash Taproom|4.3|349|Brewpub|$20–30|1.4 mi
Sunrise Skillet|4.5|634|Breakfast|$10–20|0.6 mi
Golden Lantern|3.8|412|Chinese|$10–20|1.0 mi
Trattoria Piñon|4.6|129|Italian|$30–50|5.3 mi
Turquoise Cup|4.7|21|Café|$1–10|0.5 mi
Red Rock Burgers|4.2|96|Burgers|$1–10|2.5 mi";

impl Example {
    pub fn title(self) -> &'static str {
        ["Example", "Coffee", "Lunch"][self as usize]
    }

    /// True for the list of invented places, however it has been filtered or voted on.
    pub fn is_invented(list: &List) -> bool {
        list.settings.title == Self::RoadTrip.title()
            && list.entries().any(|entry| !entry.name().is_empty() && ROAD_TRIP.contains(entry.name()))
    }

    pub fn list(self, id: ListId, nonce: u32) -> List {
        let table = match self {
            Self::RoadTrip => ROAD_TRIP,
            Self::Coffee => "Awaken|4.9|78\nArrow|4.8|43\nRock|4.9|90\nMallard|4.9|58",
            Self::Lunch => "Lettuce|4.4|109\nGreener|4.6|15\nCare|3.8|93",
        };
        let entry = |line: &str| {
            let mut entry = Entry::default();
            COLUMNS.into_iter().zip(line.split('|')).for_each(|(field, text)| entry.set(field, text.to_owned()));
            entry
        };
        let mut list = List::of(id, nonce, table.split('\n').map(entry).collect());
        self.title().clone_into(&mut list.settings.title);
        list
    }
}
