//! Whether a place is open, from one part of a line. A word that is cut off is in no table, so it says nothing.

use super::span::{Kind, Span};
use crate::list::hours::Status;
use crate::number::words::Words;

static OPEN: Words = Words::new(
    "open geöffnet offen ouvert abierto aberto aperto geopend öppet åben åpen avoinna otwarte otevřeno otvorené açık \
     buka mở открыто відчинено ανοιχτά 営業中 時間営業 營業中 营业中 小時營業 영업중 중 مفتوح باز פתוח เปิดอยู่ खुला",
);
static CLOSED: Words = Words::new(
    "closed geschlossen fermé cerrado fechado encerrado chiuso gesloten stängt lukket stengt suljettu zamknięte \
     zavřeno uzavřeno zatvorené kapalı kapandı tutup đóng закрыто зачинено закрито κλειστά 営業時間外 定休日 準備中 \
     已打烊 休息中 已关门 已關閉 종료 휴무 مغلق بسته تعطیل סגור ปิดอยู่ बंद",
);
static OPENS: Words = Words::new(
    "opens opening reopens öffnet ouvre abre apertura apre opent öppnar otwarcie otevírá otvára açılış откроется \
     відчиниться 営業開始* 開始營業* 시작 يفتح",
);
static CLOSES: Words = Words::new(
    "closes closing schließt ferme cierra cierre fecha chiude sluit stänger zamknięcie zavírá zatvára kapanış \
     kapanmak kapanıyor закроется зачиниться 営業終了* 打烊時間 يغلق",
);
static SOON: Words = Words::new(
    "soon bald demnächst bientôt pronto breve poco binnenkort snart wkrótce brzy yakında üzere segera sắp скоро незабаром 곧 قريبًا",
);
static CLOSES_SOON: Words = Words::new("まもなく閉店* まもなく営業終了* 即將打烊* 即将打烊* 即将结束营业*");

/// With a word for closed, these say that it is more than the hour.
static LASTING: Words = Words::new(
    "permanently temporarily permanent dauerhaft vorübergehend définitivement temporairement permanentemente \
     temporalmente temporariamente definitivamente temporaneamente tijdelijk definitief tillfälligt stałe tymczasowo \
     trvale dočasně natrvalo dočasne kalıcı geçici permanen sementara vĩnh tạm навсегда временно назавжди тимчасово \
     نهائيًا نهائيا مؤقتًا مؤقتا دائم موقتاً स्थायी हमेशा अस्थायी",
);
static GONE: Words = Words::new(
    "閉業 閉店しました 臨時休業* 休業中 폐업* 휴업* 永久停業 永久停业 永久歇業 永久关闭 暫停營業 暂停营业 暫時關閉 ปิดถาวร ปิดชั่วคราว",
);

const GONE_PHRASES: [&str; 7] = [
    "closed down",
    "shut down",
    "out of business",
    "closed for good",
    "closed for renov",
    "closed for remod",
    "closed for the season",
];

/// What may stand around the word. Any other makes it a name, as in `Open Sesame`, or a day, as in `Closed Mondays`.
static AROUND: Words = Words::new(
    "now currently right today until till til midnight noon at in jetzt derzeit heute bis um rund die uhr actuellement maintenant à \
     ahora hasta a las agora até às em ora adesso alle tra nu şu an anda сейчас до в зараз о đang đã cửa 영업 الآن है",
);

/// Whether `span` starts with a word for open or closed.
pub fn starts(span: Span) -> bool {
    [&OPEN, &CLOSED, &LASTING].iter().any(|table| span.is_word(table))
}

pub fn read(part: Span) -> Status {
    let says = |phrase: &str| {
        part.positions()
            .any(|span| span.as_str().get(..phrase.len()).is_some_and(|text| text.eq_ignore_ascii_case(phrase)))
    };
    if part.has_word(&GONE) || (part.has_word(&LASTING) && part.has_word(&CLOSED)) || GONE_PHRASES.into_iter().any(says)
    {
        return Status::Gone;
    }
    let is_around = |span: Span| span.is_word(&AROUND) || span.is_word(&SOON);
    let word = part.skip_while(|span| !span.is(Kind::Word) || is_around(span));
    let next = word.rest().skip_while(is_around);
    let is_whole = !next.is(Kind::Word) || next.is_glued() || next.is_word(&CLOSES) || next.is_word(&OPENS);
    let has_time = [Kind::Number, Kind::Code, Kind::Measure].into_iter().any(|kind| part.has(kind));
    // `Open…` may be the start of `Opens`.
    let is_cut_off = word.rest().is_glued() && ["…", ".."].iter().any(|mark| word.rest().as_str().starts_with(mark));
    let is_soon = || part.has_word(&SOON);
    if word.is_word(&OPEN) && is_whole && !is_cut_off {
        if is_soon() { Status::Closed } else { Status::Open }
    } else if word.is_word(&CLOSED) && is_whole {
        if is_soon() { Status::ClosesSoon } else { Status::Closed }
    } else if word.is_word(&CLOSES_SOON) || (word.is_word(&CLOSES) && (is_soon() || word.rest().first() == "in")) {
        Status::ClosesSoon
    } else if word.is_word(&CLOSES) && has_time {
        Status::Open
    } else if word.is_word(&OPENS) && is_whole && (has_time || is_soon()) {
        Status::Closed
    } else {
        Status::Unknown
    }
}
