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
    for text in ["방문자리뷰 308", "308件", "308人", "(308 件)", "308건 | 리뷰 3"] {
        assert_eq!(phrases::count(text).map(|(count, _)| count), Some(308), "{text}");
    }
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

fn card(lines: &[&str]) -> Entry {
    let mut entry = Entry::default();
    lines.iter().for_each(|line| phrases::add_details(&mut entry, line));
    phrases::settle_detour(&mut entry);
    entry
}

#[test]
fn a_detour_is_kept_apart_from_the_drive() {
    for (line, drive, detour) in [
        ("Diner · +4 min", "", "4"),
        ("4 min detour · 58 mi", "", "4"),
        ("Adds 4 min", "", "4"),
        ("Quick detour · 12 mi", "", "0"),
        ("55 min (+4 min)", "55", "4"),
        ("55 min away with a 4 min detour", "55", "4"),
        // At 130 km/h, 58 miles take 43.1 minutes.
        ("58 mi · 43 min", "", "43"),
        ("58 mi · 44 min", "44", ""),
        ("0.2 mi · 1 min", "1", ""),
    ] {
        let entry = card(&[line]);
        assert_eq!((entry.get(Field::Minutes), entry.get(Field::Detour)), (drive, detour), "{line}");
        assert!(["", "Diner"].contains(&entry.get(Field::Kind)), "{line}");
    }
}

#[test]
fn kinds_are_read_in_any_script() {
    for kind in ["ラーメン屋", "台灣餐廳", "火锅店", "한식당", "Ресторан грузинской кухни", "Ταβέρνα"]
    {
        assert_eq!(card(&[&format!("{kind} · 0.4 km")]).get(Field::Kind), kind);
        assert_eq!(card(&["営業中", kind]).get(Field::Kind), kind);
    }
}

#[test]
fn an_address_keeps_what_tells_branches_apart_and_drops_the_town() {
    for (line, address) in [
        ("Coffee shop · 8500 Kiln Blvd, Concourse A", "8500 Kiln Blvd, Concourse A"),
        ("Coffee shop · 8500 Kiln Blvd Concourse B", "8500 Kiln Blvd Concourse B"),
        ("Coffee shop · Terminal 2, 8500 Kiln Blvd, Elmwick", "Terminal 2, 8500 Kiln Blvd"),
        ("Coffee shop · 700 Granite Ave #12b · Open", "700 Granite Ave #12b"),
        ("Coffee shop · 40 Elm St NW, Suite 4, Elmwick, UT 84000", "40 Elm St NW, Suite 4"),
        ("Coffee shop · Calle de Olmo, 20", "Calle de Olmo, 20"),
        ("Coffee shop · 가상로69길 11", "가상로69길 11"),
    ] {
        let entry = card(&[line]);
        assert_eq!((entry.get(Field::Kind), entry.get(Field::Address)), ("Coffee shop", address));
    }
}

#[test]
fn a_description_is_told_from_a_name_and_a_button() {
    for line in [
        "Plain old Cuban joint open 24/7",
        "Domed, airy 19th-century hall",
        "Vegetarian options",
        "地元で長く愛される小さな食堂",
    ] {
        assert!(phrases::is_description(line), "{line}");
        assert_eq!(card(&[line]).hours, Default::default(), "{line}");
    }
    for line in ["Order online", "Reserve a table", "The Owl and the Pike", "Outdoor seating", "Opens at 9 PM"] {
        assert!(!phrases::is_description(line), "{line}");
    }
}

#[test]
fn a_long_description_is_shortened_at_a_space() {
    assert_eq!(phrases::description(" Booths\nand  eggs "), "Booths and eggs");
    assert_eq!(phrases::description(&"noodles, ".repeat(30)), "noodles, ".repeat(16) + "noodles…");
    assert_eq!(phrases::description(&"麺".repeat(161)), "麺".repeat(159) + "…");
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
Closed until 11:00 AM tomorrow | Closed - 11:00Tomorrow
Closed · Opens tomorrow at 7 AM | Closed - 07:00Tomorrow
Cerrado · Abre mañana a las 13:00 | Closed - 13:00Tomorrow
Abierto · Cierra alas 20:30 | Open 20:30 -
营业中 · 结束营业时间:21:00 | Open 21:00 -
Cerrado · Abre a las 9 de la mañana | Closed - 09:00
営業中 · 営業終了: 22:00 | Open 22:00 -
まもなく営業終了 · 15:00 · 再開: 17:00 | ClosesSoon 15:00 17:00
まもなく営業開始 · 11:00 | Closed - 11:00
24 時間営業 | Open - -
臨時休業 | Gone - -
已打烊 · 開始營業時間：週二上午11:00 | Closed - 11:00Tuesday
營業中 · 結束營業時間：下午9:30 | Open 21:30 -
即將打烊 · 14:00 · 開始營業時間：17:00 | ClosesSoon 14:00 17:00
正在营业 · 结束营业时间：22:00 | Open 22:00 -
已结束营业 · 开始营业时间：周三10:00 | Closed - 10:00Wednesday
即将开始营业 · 17:00 | Closed - 17:00
24 小时营业 | Open - -
지금 영업 중 | Open - -
영업 중 · 21:00에 영업 종료 | Open 21:00 -
영업 종료 · 화 오전 11:00에 영업 시작 | Closed - 11:00Tuesday
곧 영업 종료 · 오후 3:00 · 오후 5:00에 영업 재개 | ClosesSoon 15:00 17:00
곧 영업 시작 · 오전 11:00 | Closed - 11:00
24시간 영업 | Open - -
임시 휴업 | Gone - -
Открыто · Закроется в 23:00 | Open 23:00 -
Скоро закроется · 22:00 | ClosesSoon 22:00 -
Закрыто · Откроется завтра в 10:00 | Closed - 10:00Tomorrow
Круглосуточно | Open - -
Временно закрыто | Gone - -
Κλειστό · Ανοίγει στις 12:00 μ.μ. Τρί | Closed - 12:00Tuesday
Κλείνει σύντομα · 11:00 μ.μ. | ClosesSoon 23:00 -
Ανοιχτά όλο το 24ωρο | Open - -
Έκλεισε οριστικά | Gone - -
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
