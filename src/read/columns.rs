//! The one table of field names, for table headings and JSON keys alike.

use std::cell::RefCell;

use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::number::measure::Unit;
use crate::number::words::{Words, lower_case};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Stars,
    Reviews,
    /// A time or a distance, with the unit of its bare numbers.
    Away(Unit),
    /// In minutes.
    Detour,
    Description,
    /// The count of ratings with this index plus one stars.
    StarCount(usize),
    /// All five in one cell: `{"1": 6, "2": 4, …}`.
    StarCounts,
    RuledOut,
    Site,
    Latitude,
    Longitude,
    Link,
    /// `latitude, longitude` in one cell.
    Pin,
    /// In words, as on a card.
    Status,
    /// This status if the cell says yes.
    Flag(Status),
    /// Hours for some day of the week, which do not say whether it is open now.
    WeeklyHours,
    Ad,
    Price,
    Kind,
    Address,
    /// A mark out of 10 or 100.
    OtherScale,
}

/// A column, and how surely a heading names it: the lower, the surer.
pub type Ranked = (Column, usize);

/// How many headings [`column`] keeps the answer for.
const REMEMBERED: usize = 500;

/// Keys as [`key`] writes them. Where several headings name one column, the earliest row wins.
static NAMES: [(Column, Words); 37] = [
    (Column::Name, Words::new("displayname displaynametext")),
    (Column::Name, Words::new("restaurantname businessname")),
    (Column::Name, Words::new("restaurant restaurants restaurante ristorante eatery cafe café")),
    (Column::Name, Words::new("name placename nom nombre nome naam имя название 名前 店名 이름 名称")),
    (Column::Name, Words::new("business venue lokal")),
    (Column::Name, Words::new("place places")),
    (Column::Name, Words::new("title titel titre título titolo tytuł başlık judul タイトル 제목 标题 標題 заголовок")),
    (Column::Stars, Words::new("totalscore reviewrating ratingvalue")),
    (
        Column::Stars,
        Words::new(
            "stars star rating starrating sterne bewertung étoiles estrellas estrelas stelle sterren рейтинг 評価 평점 评分",
        ),
    ),
    (Column::Stars, Words::new("score average avg puntuación valoración calificación nota valutazione оценка")),
    (Column::Reviews, Words::new("userratingstotal userratingcount reviewcount reviewscount ratingcount ratingscount")),
    (
        Column::Reviews,
        Words::new("reviews review rezensionen bewertungen avis reseñas opiniones recensioni avaliações отзывы"),
    ),
    (Column::Reviews, Words::new("count ratings votes n anzahl")),
    (Column::Away(Unit::Kilometres), Words::new("distancestring")),
    (Column::Away(Unit::Minutes), Words::new("minutes min mins minuten minutos time drive drivetime traveltime eta")),
    (Column::Away(Unit::Kilometres), Words::new("km kilometres kilometers distance dist entfernung distancia")),
    (Column::Away(Unit::Miles), Words::new("mi miles")),
    (
        Column::StarCounts,
        Words::new("reviewsperrating reviewsperscore reviewratingcount reviewsdistribution ratingsummary"),
    ),
    (Column::Detour, Words::new("detour detourtime umweg détour desvío 寄り道")),
    (
        Column::Description,
        Words::new("description editorialsummary summary about beschreibung descripción descrição descrizione 説明"),
    ),
    (Column::RuledOut, Words::new("ruledout")),
    (Column::Ad, Words::new("ad isad sponsored issponsored advertisement isadvertisement promoted")),
    (Column::Site, Words::new("site source")),
    (Column::Latitude, Words::new("latitude lat")),
    (Column::Longitude, Words::new("longitude longtitude lng lon")),
    (Column::Link, Words::new("url link weburl locationlink googlemapsurl googlemapsuri")),
    (Column::Pin, Words::new("coordinates pin gps latlng latlong")),
    (Column::Status, Words::new("status businessstatus openstate opennowtext hours statut estado stato статус")),
    (Column::Flag(Status::Gone), Words::new("permanentlyclosed temporarilyclosed isclosed islongclosed")),
    (Column::Flag(Status::Closed), Words::new("closed closednow geschlossen fermé cerrado fechado")),
    (Column::Flag(Status::Open), Words::new("open opennow isopen isopennow geöffnet ouvert abierto aberto")),
    (Column::Price, Words::new("price pricerange pricelevel cost preis prix precio preço prezzo цена 価格 가격")),
    (
        Column::Kind,
        Words::new(
            "kind cuisine cuisines food foodtype categoryname primarytypedisplayname küche cocina cozinha cucina кухня",
        ),
    ),
    (Column::Kind, Words::new("category categories type primarytype kategorie catégorie categoría categoria")),
    (Column::Address, Words::new("street streetaddress address1 street1 vicinity")),
    (
        Column::Address,
        Words::new("address formattedaddress fulladdress adresse dirección endereço indirizzo адрес 住所 地址 주소"),
    ),
    (Column::OtherScale, Words::new("rating10 score10 ratingoutof10 scoreoutof10 rating110 score110 ratingoutof100")),
];

/// Words that headings carry without changing their meaning, in the order that they are taken off.
const PREFIXES: &str = "google maps yelp tripadvisor tabelog average avg total numberof number noof numof num no of nb \
    anzahl gpscoordinates coordinates geometry location openinghours currentopeninghours";
const SUFFIXES: &[&str] = &["outof5", "15", "05", "5", "away", "total"];

/// Lower case, with letters and digits only.
pub fn key(heading: &str) -> String {
    let mut key = lower_case(heading);
    if !key.is_ascii() {
        key = key.replace(['★', '⭐'], "star");
    }
    key.retain(char::is_alphanumeric);
    key
}

fn listed(key: &str) -> Option<Ranked> {
    NAMES.iter().zip(0..).find(|((_, names), _)| names.has(key)).map(|((column, _), rank)| (*column, rank))
}

/// What a heading or JSON path holds, and its rank.
pub fn column(heading: &str) -> Option<Ranked> {
    thread_local! {
        /// JSON repeats its keys for every place.
        static SEEN: RefCell<Vec<(String, Option<Ranked>)>> = const { RefCell::new(Vec::new()) };
    }
    let heading = Some(heading).filter(|heading| heading.len() <= 80)?;
    SEEN.with_borrow_mut(|seen| match seen.binary_search_by(|(other, _)| other.as_str().cmp(heading)) {
        Ok(index) => seen[index].1,
        Err(index) => {
            let column = look_up(heading);
            if seen.len() < REMEMBERED {
                seen.insert(index, (heading.to_owned(), column));
            }
            column
        }
    })
}

fn look_up(heading: &str) -> Option<Ranked> {
    let key = key(heading);
    listed(&key).or_else(|| Some((star_count(&key).or_else(|| with_unit(&key))?, 0))).or_else(|| {
        let bare =
            PREFIXES.split_whitespace().fold(key.as_str(), |key, prefix| key.strip_prefix(prefix).unwrap_or(key));
        let bare = SUFFIXES.iter().find_map(|suffix| bare.strip_suffix(suffix)).unwrap_or(bare);
        if bare.len() < key.len() { listed(bare) } else { None }
    })
}

/// The site whose API or scraper has these keys.
pub fn site_of_keys(has_key: &dyn Fn(&str) -> bool) -> Option<Site> {
    let has_any = |keys: &str| keys.split(' ').any(has_key);
    if has_any("userratingstotal userratingcount totalscore reviewsperrating reviewsperscore1 googlemapsurl") {
        Some(Site::Google)
    } else if has_any("reviewratingcount distancestring") || (has_key("locationid") && has_any("numreviews bearing")) {
        Some(Site::Tripadvisor)
    } else {
        (has_key("reviewcount") && has_any("isclosed alias")).then_some(Site::Yelp)
    }
}

/// The unit of an API's field named only `distance`: Tripadvisor's Content API gives miles, and Yelp metres.
pub fn unit_of_distance(has_key: &dyn Fn(&str) -> bool) -> Unit {
    if has_key("locationid") || has_key("numreviews") {
        Unit::Miles
    } else if has_key("reviewcount") {
        Unit::Metres
    } else {
        Unit::Kilometres
    }
}

/// `5★`, `stars_5`, `five stars`, `reviewsDistribution/fiveStar`, `reviews_per_score_5`.
fn star_count(key: &str) -> Option<Column> {
    let unstarred = key.strip_suffix("stars").or(key.strip_suffix("star"));
    let numbers = ["1", "2", "3", "4", "5", "one", "two", "three", "four", "five"];
    let (before, index) =
        numbers.iter().zip(0..).find_map(|(n, i)| Some((unstarred.unwrap_or(key).strip_suffix(n)?, i)))?;
    let fits = match before {
        "" => unstarred.is_some(),
        _ => {
            matches!(before, "star" | "stars") || listed(before).is_some_and(|(column, _)| column == Column::StarCounts)
        }
    };
    fits.then_some(Column::StarCount(index % 5))
}

/// `Detour (min)`, `distance_km`.
fn with_unit(key: &str) -> Option<Column> {
    let (column, unit) = key.char_indices().find_map(|(at, _)| {
        let (before, ending) = key.split_at(at);
        let (unit, _) = Unit::split(ending).filter(|(_, rest)| rest.is_empty())?;
        let (column, _) = listed(before).or_else(|| listed(before.strip_suffix("in")?))?;
        Some((column, unit))
    })?;
    match column {
        Column::Detour if unit == Unit::Minutes => Some(Column::Detour),
        Column::Detour | Column::Away(_) => Some(Column::Away(unit)),
        _ => None,
    }
}
