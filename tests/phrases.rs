//! Single lines of a card: counts, details and opening hours.

use forkcast::list::entry::{Entry, Field};
use forkcast::list::hours::{CardTime, NamedDay};
use forkcast::read::phrases;

#[test]
fn a_count_is_read_with_its_brackets_suffix_and_words() {
    assert_eq!(phrases::count("(1,2 tys.) · Bar"), Some((1200, " · Bar")));
    assert_eq!(phrases::count(" 812 reviews"), Some((812, "")));
    assert_eq!(phrases::count("(2.3k reviews)"), Some((2300, "")));
    assert_eq!(phrases::count("812 · $$"), Some((812, " · $$")));
    for text in ["(8?2)", "(81", "(3l8)", "12 Main St", "(0)", "0.3 mi", ""] {
        assert_eq!(phrases::count(text), None, "{text}");
    }
}

#[test]
fn a_wait_is_no_drive_and_a_town_is_no_kind() {
    let details = |lines: &[&str]| {
        let mut entry = Entry::default();
        lines.iter().for_each(|line| phrases::add_details(&mut entry, line));
        [Field::Kind, Field::Price, Field::Address, Field::Minutes, Field::Distance].map(|f| entry.get(f).to_owned())
    };
    assert_eq!(details(&[" · 0.3 mi", "Sichuan · $10–20", "Open · 6 min"]), ["Sichuan", "$10–20", "", "6", "0.3 mi"]);
    assert_eq!(details(&["Elmwick • $$ • Open until 9:00 PM", "Gift cards"]), ["", "$$", "", "", ""]);
    assert_eq!(details(&["23 Kiln St, Old Town", "Live wait: 25 - 40 mins"]), ["", "", "23 Kiln St", "", ""]);
}

#[test]
fn labels_and_ranks_are_told_from_names() {
    assert!(["Sponsored", "Ad · Thai", "Sponsored Results", "Gesponsert"].into_iter().all(phrases::is_ad_label));
    assert!(!["Ad Hoc", "Results", ""].into_iter().any(phrases::is_ad_label));
    assert_eq!(["12. Elk", "5.5 Elk", "21 Club"].map(phrases::without_rank), ["Elk", "5.5 Elk", "21 Club"]);
}

/// Each line, then its status, closing time and opening time.
const HOURS: &str = "\
Open · Closes 9\u{202f}PM | Open 21:00 -
Closed ⋅ Opens 7 AM Tue | Closed - 07:00Tuesday
Closes soon · 2:30 PM · Reopens 5 PM | ClosesSoon 14:30 17:00
Open · Closes 2:30 pm · Reopens 5:30 pm | Open 14:30 17:30
Opens soon · 11 AM | Closed - 11:00
Open until 10:00 PM | Open 22:00 -
Closed until 11:00 AM | Closed - 11:00
Closed until Noon | Closed - 12:00
Open until Midnight | Open 00:00 -
Closes midnight | Open 00:00 -
Open · Closes 12 AM | Open 00:00 -
Closed · Opens 12 PM Sat | Closed - 12:00Saturday
Opens Wed 11:30 a.m. | Closed - 11:30Wednesday
Open · Closes 21:00 · 0.9 mi | Open 21:00 -
Open - Closes 10 PM - 1.2 mi | Open 22:00 -
Closed Opens 7AM Mon | Closed - 07:00Monday
Open 24 hours | Open - -
Open now · 11:00 AM - 10:00 PM | Open - -
Closes in 20 min | ClosesSoon - -
Open · Closes 9:30 | Open - -
Open · Closes 9 PN | Open - -
Closed · Opens 7 AM Tuc | Closed - -
Closed · Opens 7 AM… | Closed - -
Closed · Opens ? AM | Closed - -
Open · Closes 27:00 | Open - -
Permanently closed | Gone - -
Schließt bald ⋅ 15:00 ⋅ Öffnet So um 11:00 | ClosesSoon 15:00 11:00Sunday
Geöffnet bis 22 Uhr | Open 22:00 -
Fermé ⋅ Ouvre à 12:00 mar. | Closed - 12:00Tuesday
Ouvert ⋅ Ferme à 14h30 ⋅ Rouvre à 19 h | Open 14:30 19:00
Cerrado ⋅ Abre a las 9 a.\u{a0}m. del mié | Closed - 09:00Wednesday
Abierto ⋅ Cierra a la 1 a. m. | Open 01:00 -
Fechado ⋅ Abre ter. às 11:00 | Closed - 11:00Tuesday
Aperto ⋅ Chiude alle ore 15 ⋅ Riapre alle ore 19:30 | Open 15:00 19:30
Gesloten ⋅ Opent do om 11:00 | Closed - 11:00Thursday
Stängt ⋅ Öppnar tis 11:00 | Closed - 11:00Tuesday
Åben ⋅ Lukker kl. 22.00 | Open 22:00 -
Stengt ⋅ Åpner lør. kl. 12:00 | Closed - 12:00Saturday
Suljettu ⋅ Avautuu la klo 11.00 | Closed - 11:00Saturday
Zamknięte ⋅ Otwarcie: pt., 11:00 | Closed - 11:00Friday
Zavřeno ⋅ Otevírá so v 11 | Closed - 11:00Saturday
Otvorené ⋅ Zatvára o 22:00 | Open 22:00 -
Kapalı ⋅ Açılış zamanı: Sal 09:00 | Closed - 09:00Tuesday
Buka ⋅ Tutup pukul 22.00 | Open 22:00 -
Đã đóng cửa ⋅ Mở cửa lúc 7:00 Th 3 | Closed - 07:00Tuesday
Закрыто ⋅ Откроется в 10:00 (вт) | Closed - 10:00Tuesday
Відчинено ⋅ Зачиняється: 22:00 | Open 22:00 -
Ανοιχτά ⋅ Κλείνει στις 11 μ.μ. | Open 23:00 -
営業時間外 ⋅ 営業開始: 11:00（火） | Closed - 11:00Tuesday
營業中 ⋅ 打烊時間：21:00 | Open 21:00 -
영업 중 ⋅ 오후 9:00에 영업 종료 | Open 21:00 -
مفتوح ⋅ يغلق عند الساعة ١١ م | Open 23:00 -
باز ⋅ ساعت ۲۲:۰۰ بسته می‌شود | Open 22:00 -
פתוח ⋅ ייסגר בשעה 22:00 | Open 22:00 -
เปิดอยู่ ⋅ ปิด 22:00 | Open 22:00 -
बंद है ⋅ सुबह 11 बजे खुलेगा | Closed - 11:00";

#[test]
fn opening_and_closing_times_are_read_or_left_unknown() {
    let time = |time: Option<CardTime>| {
        let day = |time: CardTime| {
            time.day
                .map(|day| match day {
                    NamedDay::Weekday(day) => format!("{day:?}"),
                    NamedDay::Tomorrow => "Tomorrow".to_owned(),
                })
                .unwrap_or_default()
        };
        time.map_or("-".to_owned(), |time| time.time.to_text() + &day(time))
    };
    let read = |case: &str| {
        let line = case.split(" | ").next().unwrap();
        let hours = phrases::hours(line);
        format!("{line} | {:?} {} {}", hours.status, time(hours.closes), time(hours.opens))
    };
    let wrong: Vec<String> = HOURS.lines().filter(|case| read(case) != *case).map(read).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
