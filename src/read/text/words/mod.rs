//! Every word that the text reader knows. Supporting a site or language means adding to these.

mod hours;

pub use self::hours::*;
use crate::list::rating::Site;
use crate::number::words::Words;
pub use crate::number::words::{REVIEW_WORDS, STAR_WORDS};

/// Between a rating and its count.
pub static LINKING: Words = Words::new(
    "from by with w based on and at has is over about around approx roughly nearly across of rated score google maps \
     yelp tripadvisor user total away out von aus bei mit sur de con com su van av z zo ze из",
);

/// Words for reviews that the form's own fields do not need.
pub static MORE_REVIEW_WORDS: Words = Words::new(
    "hodnot* értékel* vélemény* ocen* ocjen* mnenj* vurdering* betyg arvio* arvustus* hinnang* atsiliepim* atsauksm* \
     valoracion* calificacion* ressenyes évaluation* votos voti votes stimmen evaluări penilaian nhận lượt отзив* оцін* \
     αξιολογ* रिव्यू रेटिंग রিভিউ পর্যালোচনা 건 人",
);
/// These follow a count in Japanese, Chinese and Korean.
pub static COUNTERS: Words = Words::new("件 人 則 条 條 건 개");

/// Between a name and its rating on one line.
pub static RATING_LABELS: Words = Words::new(
    "rated rating ratings stars score has is at with yelp tripadvisor google bewertung puntuación calificación \
     valoración note nota punteggio puan betyg waardering classificação avaliação valutazione hodnocení hodnotenie ocena рейтинг оценка 满分 滿分 별 별표 별점 평점 評価 星 评分 評分 रेटिंग คะแนน",
);

/// After one of these, even a whole number is a rating.
pub static RATED: Words = Words::new("rated rating stars bewertung puntuación");

/// Before or after a word for the rating, as in `Google Maps rating` or `average score`.
pub static RATING_QUALIFIERS: Words = Words::new("average avg overall maps user customer guest review star on");

pub static SITES: Words = Words::new("google yelp tripadvisor");
/// Review sites that Forecast has no history for.
pub static LOCAL_SITES: Words = Words::new(
    "tabelog 食べログ* retty naver 네이버* kakao* 카카오* dianping 大众点评* 大眾點評* yandex яндекс zomato",
);
/// Sites for booking and ordering, whose ratings Forecast has no history for either.
pub static OTHER_SITES: Words =
    Words::new("opentable thefork resy foursquare facebook doordash grubhub zagat happycow");

pub fn site_of_word(word: &str) -> Option<Site> {
    let known = Site::named(word).filter(|&site| site != Site::Other);
    known.or(LOCAL_SITES.has(word).then_some(Site::Other))
}

/// The labels of a note's lines: `Price: $$`.
pub static NAME_LABELS: Words = Words::new("name restaurant place venue nom nombre nome название 店名 이름");
pub static COUNT_LABELS: Words = Words::new("reviews review ratings votes bewertungen rezensionen avis reseñas");
pub static PRICE_LABELS: Words =
    Words::new("price prices cost budget preis prix precio preço prezzo цена 価格 予算 가격");
pub static KIND_LABELS: Words = Words::new("cuisine type kind category küche cocina cozinha cucina кухня ジャンル");
pub static ADDRESS_LABELS: Words = Words::new("address adresse dirección endereço indirizzo адрес 住所 地址 주소");
pub static DESCRIPTION_LABELS: Words = Words::new("description beschreibung descripción");
pub static FACT_LABELS: Words = Words::new("distance drive status location entfernung distancia map link");
pub static HOURS_LABELS: Words = Words::new("hours open öffnungszeiten horaires horario horário");
pub static OTHER_LABELS: Words =
    Words::new("area neighborhood neighbourhood phone tel website try why vibe note notes tip best known");

/// The words of a link that is not a name.
pub static LINK_WORDS: Words = Words::new("map link website site menu directions source");
pub static SOURCES: Words = Words::new("source sources references quellen fuentes");

/// These start a sentence about a place without naming it: `It holds a 4.6 rating`.
pub static REFERRING: Words = Words::new("a an it its s this they have holds boasts scores currently");

/// `also try Sushi Go`, `how about Sushi Go`.
pub static SUGGESTING: Words =
    Words::new("also try maybe or and how what about i we could should would liked loved recommend go went ate to at");

/// `4.5 out of 5`.
pub static OUT_OF: Words = Words::new("out of von sur de su van av z zo ze na od af uit din iš από из з dari trên");

/// `5 üzerinden 4,3`: the scale comes first. Words in scripts without capitals need not be listed.
pub static SCALE_FIRST: Words = Words::new("üzerinden yıldız* ből ból csillag* sta stä tähdestä ден дан ұпайдан");

/// `Option 1: Salt Loft`.
pub static OPTIONS: Words = Words::new("option pick choice stop opción opção opzione вариант");

/// These say what a place is good for, as in `Best overall: Salt Loft`.
pub static CAPTIONS: Words = Words::new(
    "best top pick choice budget cheap cheapest splurge overall favorite favourite runner backup closest for lunch dinner",
);

/// A rating after one of these is a bar to clear, and no place's.
pub static THRESHOLDS: Words = Words::new("under over above below least than");

/// A row, key or heading with one of these for its name sums up the places, and is none of them.
pub static SUMMARY: Words = Words::new("total totals average sum summary stats statistics");

/// Between two places on one line.
pub static BETWEEN_PLACES: Words = Words::new("vs versus or and then");

/// Buttons, tabs, filters and opening hours. A line of nothing else is boilerplate, unless a rating is right under it.
pub static BOILERPLATE: Words = Words::new(
    "add all am and apply about back by call claimed close closed closes curbside delivery dine \
     directions drive featured filter filters for hours in learn link map menu more nearby no now online \
     open opens order overview people photo photos pickup places pm price rated rating recommended \
     relevance reserve restaurants result results save saved search see share site soon sort \
     start a table takeout takeaway temporarily through thru top unclaimed until view visit visited website also \
     contact cost distance mon tue wed thu fri sat sun g lte ergebnisse teilen übersicht résultats resultados risultati",
);

/// The boilerplate that goes with a number: `Opens 7 AM`, but not `Table 21`.
pub static NUMBERED: Words = Words::new("am pm hours g lte results photos places open opens closed closes");

/// Boilerplate that stands between a name and its rating, or before a name, and is never one.
pub static BADGES: Words = Words::new("claimed unclaimed featured rating ratings reviews");

/// What a sponsored result is labelled with.
pub static AD_LABELS: Words = Words::new(
    "ad ads sponsored anzeige gesponsert annonce sponsorisé sponsorisée anuncio anúncio patrocinado patrocinados \
     annuncio sponsorizzato advertentie gesponsord sponsrad annons sponsoreret sponset sponsoroitu reklama sponsorowane \
     sponzorováno sponsorlu iklan bersponsor реклама スポンサー 広告 贊助 赞助商 廣告 广告 광고 스폰서 إعلان ממומן",
);
pub static RESULTS: Words = Words::new("result results ergebnisse résultats resultados risultati");

/// Boilerplate that stands above a first card whose name has scrolled away.
pub static FILTERS: Words = Words::new(
    "results ergebnisse résultats resultados risultati filters relevance price hours now rated sort directions",
);

/// Two of these make a row of buttons.
pub static BUTTONS: Words = Words::new("directions call share save menu order website start reserve");

/// The first words of other short lines on a card that do not describe the place: `Suggest an edit`.
pub static CARD_NOTICES: Words = Words::new(
    "add book check claim find get join located no offers request see send suggest view waitlist write you your",
);

/// The map's own boilerplate, which follows the last card.
pub static MAP_TEXT: Words = Words::new("layers update imagery terms privacy ebenen calques capas");

/// A number before one of these is not of reviews.
pub static OTHER_UNITS: Words =
    Words::new("am pm o dollars bucks euros pounds quid each pp seats tables blocks gallons");

/// A time near one of these is not how far away the place is.
pub static OTHER_TIMES: Words =
    Words::new("open opens closes closing wait* deliver* pickup ago spend ready 待ち* 排隊* 排队* 대기*");

/// These add nothing to a price or a distance.
pub static FACT_FILLERS: Words =
    Words::new("away about approx around drive walk by car off a per each head person pp from here");

/// Beside minutes, these say that they are added to the route.
pub static DETOUR: Words = Words::new(
    "detour adds extra umweg détour desvío desvio deviazione omweg 寄り道 迂回 繞路 绕路 우회 крюк παράκαμψη",
);

pub static STREETS: Words = Words::new("st street rd road ave avenue blvd dr ln lane hwy highway way pkwy ct");

/// What a branch may give in place of a street.
pub static LANDMARKS: Words =
    Words::new("mall terminal concourse airport station plaza center centre outlets square campus");
/// A part of a building.
pub static UNITS: Words = Words::new("suite ste unit floor level gate bldg building");

/// Streets whose house number may come last: `Calle Olmo 4`.
pub static FOREIGN_STREETS: Words = Words::new(
    "rue calle avenida av rua via viale piazza plaza jl jalan ul ул улица \
     *weg *straße *strasse *str *platz *gasse *allee *straat *gatan",
);

pub static CURRENCIES: Words = Words::new("chf rp rs rm kr zł kč tl ft lei eur usd aed sar грн руб 円 元 원");

/// On a typed line, other words after the numbers are a remark and not the kind of food.
pub static FOODS: Words = Words::new(
    "american bakery bar barbecue bbq bistro breakfast brunch burger burgers cafe café chinese coffee deli diner \
     french greek indian italian japanese korean mediterranean mexican pizza pub ramen sandwiches seafood steakhouse \
     sushi tacos tapas thai turkish vegan vegetarian vietnamese restaurant food shop asian noodles burritos salad steak steakhouses \
     chicken ice cream dessert desserts bars cafes bakeries diners grill sandwich \
     *料理 *料理店 *レストラン *専門店 ラーメン* 寿司* 居酒屋 カフェ* 焼肉* *餐廳 *餐厅 *餐館 *餐馆 咖啡* 火鍋* 火锅* \
     *음식점 *전문점 카페 한식* 중식* 일식* ресторан кафе бар кофейня пиццерия εστιατόριο ταβέρνα καφετέρια",
);

/// Marks for parts of a visit.
pub static ASPECTS: Words = Words::new("food service value atmosphere ambience ambiance wait");

/// Once one of these has gone by on a place's page, what follows is mostly other people's reviews.
pub static REVIEW_SECTION: Words =
    Words::new("summary contribution contributions guide traveler traveller write recommended photo photos foto fotos");

/// Tripadvisor's star counts, from five stars down. The middle labels vary.
pub static TOP_GRADE: Words = Words::new("excellent excelente eccellente ausgezeichnet uitstekend");
pub static GRADES: Words = Words::new(
    "very good average poor terrible fair okay sehr gut befriedigend mangelhaft ungenügend très bon bien moyen \
     médiocre horrible muy bueno normal malo pésimo molto buono nella media scarso pessimo",
);

/// With a word for reviews, these say that there are none.
pub static NONE: Words = Words::new(
    "no keine aucun aucune sin sem nessuna nenhuma geen brak inga ingen žádné žiadne нет немає yok belum tidak لا 없음",
);
pub static YET: Words = Words::new("yet noch hay ada aún todavía ainda пока henüz توجد");
pub static NO_REVIEWS: Words = Words::new("クチコミはありません クチコミなし 沒有評論 没有评价");

/// A name that ends in one of these goes on in the next line.
pub static JOINING: Words = Words::new("and of the de del la le y und et at on");

/// The second line of a wrapped name often ends in one of these.
pub static VENUES: Words = Words::new(
    "restaurant bar grill grille kitchen cafe café house bakery co company pub diner tavern eatery smokehouse \
     steakhouse brewery",
);

/// What share sheets and page titles put around a name.
pub const SHARE_PREFIXES: [&str; 4] = ["Waze to drive to ", "Check out ", "Take a look at ", "Directions to "];
pub const SHARE_SUFFIXES: [&str; 8] = [
    " on Yelp!",
    " on Yelp",
    " on Tripadvisor!",
    " on Tripadvisor",
    " - Google Maps",
    " - Yelp",
    " - Tripadvisor",
    " · Visited link",
];

/// With a number or alone, these head a part of a plan: `Day 1 - Denver`.
pub static SECTIONS: Words = Words::new("day stop leg week night tag jour día dia giorno dag breakfast lunch dinner");
