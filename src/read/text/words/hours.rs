//! Words for open and closed, and for the times and days that go with them.

use crate::number::words::Words;

pub static OPEN: Words = Words::new(
    "open geöffnet offen ouvert abierto aberto aperto geopend öppet åbent åpent avoinna auki åben åpen otwarte otevřeno otvorené açık \
     buka mở открыто відчинено круглосуточно ανοιχτά ανοιχτό ανοικτά ανοικτό \
     営業中 時間営業 營業中 营业中 正在营业 小時營業 小时营业 영업중 중 مفتوح باز פתוח เปิดอยู่ खुला",
);
pub static CLOSED: Words = Words::new(
    "closed geschlossen fermé cerrado fechado encerrado chiuso gesloten stängt lukket stengt suljettu zamknięte \
     zavřeno uzavřeno zatvorené kapalı kapandı tutup đóng закрыто зачинено закрито κλειστά κλειστό έκλεισε \
     営業時間外 定休日 本日休業 準備中 \
     已打烊 休息中 已关门 已關閉 已结束营业 已結束營業 종료 영업종료 마감 휴무 휴무일 مغلق بسته تعطیل סגור ปิดอยู่ बंद",
);
pub static OPENS: Words = Words::new(
    "opens opening reopens öffnet ouvre rouvre ouverture abre abrir reabre apertura apre riapre opent heropent öppnar \
     åbner genåbner åpner avautuu aukeaa otwarcie otevírá otevře otvára otvorí açılış açılıyor açılacak откроется \
     відчиниться відчиняється відкриється ανοίγει 営業開始* 営業再開* 再開* 開始營業* 开始营业* 再次營業* 再次营业* \
     시작 영업시작 재개 يفتح ייפתח נפתח เปิด \
     เปิดอีกครั้ง เปิดเวลา खुलेगा",
);
pub static CLOSES: Words = Words::new(
    "closes closing schließt schliesst ferme fermeture cierra cierre fecha encerra chiude sluit stänger lukker stenger \
     sulkeutuu zamknięcie zavírá zatvára kapanış kapanmak kapanıyor закроется зачиниться зачиняється закриється κλείνει \
     営業終了* 閉店時間 打烊 打烊時間 結束營業* 结束营业* 打烊时间 يغلق ייסגר נסגר ปิด ปิดเวลา",
);
pub static SOON: Words = Words::new(
    "soon bald demnächst bientôt pronto breve poco binnenkort snart pian čoskoro σύντομα בקרוב जल्द \
     wkrótce brzy yakında üzere segera sắp скоро незабаром 곧 قريبًا",
);
pub static CLOSES_SOON: Words =
    Words::new("まもなく閉店* まもなく営業終了* 即將打烊* 即将打烊* 即将结束营业* 即將結束營業*");
pub static OPENS_SOON: Words =
    Words::new("まもなく開店* まもなく営業開始* 即將開始營業* 即将开始营业* 即將營業 即将营业");
/// Korean for `Open 24 hours`.
pub const ALL_DAY: &str = "24시간 영업";

/// With a word for closed, these say that it is more than the hour.
pub static LASTING: Words = Words::new(
    "permanently temporarily permanent dauerhaft vorübergehend définitivement temporairement permanentemente \
     temporalmente temporariamente definitivamente temporaneamente tijdelijk definitief tillfälligt stałe tymczasowo \
     trvale dočasně natrvalo dočasne kalıcı geçici permanen sementara vĩnh tạm навсегда временно назавжди тимчасово \
     οριστικά προσωρινά μόνιμα نهائيًا نهائيا مؤقتًا مؤقتا دائم موقتاً स्थायी हमेशा अस्थायी",
);
pub static GONE: Words = Words::new(
    "閉業 閉店しました 臨時休業* 休業中 폐업* 휴업* 永久停業 永久停业 永久歇業 永久关闭 已歇业 \
     已歇業 暫停營業 暂停营业 暫時關閉 ปิดถาวร ปิดชั่วคราว",
);

pub const GONE_PHRASES: [&str; 7] = [
    "closed down",
    "shut down",
    "out of business",
    "closed for good",
    "closed for renov",
    "closed for remod",
    "closed for the season",
];

/// What may stand around the word. Any other makes it a name, as in `Open Sesame`, or a day, as in `Closed Mondays`.
pub static AROUND_STATUS: Words = Words::new(
    "now currently right today until till til midnight noon at in jetzt derzeit heute bis um rund die uhr actuellement maintenant à \
     ahora hasta a la las alas fino tot tills til do asti kadar sampai hingga đến έως حتى עד jusqu agora até às em ora adesso alle tra nu şu an anda сейчас до в зараз о đang đã cửa \
     όλο το τώρα 영업 지금 금일 الآن है",
);

/// `Open until 10 PM` gives a closing time, and `Closed until 11 AM` an opening time.
pub static UNTIL: Words =
    Words::new("until till til bis jusqu hasta até fino tot tills do asti kadar sampai hingga đến до έως حتى עד");

/// These add nothing to a time: `Öffnet wieder um 17 Uhr`.
pub static AROUND_TIME: Words = Words::new(
    "on again today uhr wieder h le vuelve el del s ore di weer gaat om op uur kl klockan igen igjen klo \
     uudelleen ponowne o godz v ve znovu saati zamanı saat tekrar pukul lagi kembali lúc lại vào снова знову στις ξανά \
     時 時間 时间 点 點 시 에 다시 عند الساعة يوم مجددًا ساعت می شود בשעה ביום יום שוב ב น เวลา बजे होगा को",
);

/// Before and between the two times of a range: `daily from 5 to 10`.
pub static AROUND_RANGE: Words = Words::new("daily today from to de a à las von uhr h dalle alle das às");

pub static TOMORROW: Words = Words::new("tomorrow morgen demain mañana amanhã domani завтра αύριο 明日 明天 翌日 내일");

pub static AM: Words = Words::new("am πμ 오전 ص सुबह");
pub static PM: Words = Words::new("pm μμ 오후 م दोपहर शाम");
pub static NOON: Words = Words::new("noon midday mittag midi mediodía mezzogiorno");
pub static MIDNIGHT: Words = Words::new("midnight mitternacht minuit medianoche mezzanotte middernacht midnatt");

/// Spellings that have dots or spaces in them, or none around them, and the one word that stands for each.
pub const TIME_SPELLINGS: &str = "\
    a.m=am|a. m=am|p.m=pm|p. m=pm|π.μ=πμ|μ.μ=μμ|meia-noite=midnight|de la mañana=am|\
    th 2=thứhai|th 3=thứba|th 4=thứtư|th 5=thứnăm|th 6=thứsáu|th 7=thứbảy|\
    午前= am |上午= am |凌晨= am |午後= pm |下午= pm |中午= pm |晚上= pm ";

/// English cards use a twelve-hour clock, so there `Closes 9:30` has lost its `PM`.
pub static ENGLISH: Words = Words::new("open opens opening reopens closed closes closing");

/// For each language, words that show a line to be in it, and its days from Monday on. The language is needed because
/// `so` is Sunday in German and Saturday in Czech. A day may be cut to two letters; `/` parts its other spellings.
pub static WEEKDAYS: [(Words, &str); 25] = [
    (Words::new("open* reopens clos*"), "monday tuesday wednesday/weds thursday friday saturday sunday"),
    (Words::new("öffnet geöffnet schlie* geschlossen"), "montag dienstag mittwoch donnerstag freitag samstag sonntag"),
    (Words::new("ouv* rouvre ferm*"), "lundi mardi mercredi jeudi vendredi samedi dimanche"),
    (Words::new("abre abrir abierto apertura cierr* cerrado"), "lunes martes miércoles jueves viernes sábado domingo"),
    (Words::new("abre reabre aberto fecha* encerra*"), "segunda terça quarta quinta sexta sábado domingo"),
    (Words::new("apre riapre aperto chiu*"), "lunedì martedì mercoledì giovedì venerdì sabato domenica"),
    (Words::new("opent heropent geopend sluit gesloten"), "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"),
    (Words::new("öpp* stäng*"), "måndag tisdag onsdag torsdag fredag lördag söndag"),
    (Words::new("åb* åp* genåbner lukke* steng*"), "mandag tirsdag onsdag torsdag fredag lørdag søndag"),
    (Words::new("avautuu aukeaa sul*"), "maanantai tiistai keskiviikko torstai perjantai lauantai sunnuntai"),
    (Words::new("otwar* zamknię*"), "poniedziałek wtorek środa czwartek piątek/pt sobota niedziela/nd/ndz"),
    (Words::new("otev* zavř* zavírá"), "pondělí úterý středa čtvrtek pátek sobota neděle"),
    (Words::new("otvár* otvor* zatv*"), "pondelok utorok streda štvrtok piatok sobota nedeľa"),
    (Words::new("açı* kapa*"), "pzt salı çarşamba perşembe cuma cumartesi/cmt pazar"),
    (Words::new("buka tutup"), "senin selasa rabu kamis jumat sabtu minggu"),
    (Words::new("mở đóng"), "thứhai thứba thứtư thứnăm thứsáu thứbảy cn"),
    (Words::new("откр* закр*"), "понедельник/пн вторник среда/среду четверг/чт пятница/пт суббота/сб воскресенье/вс"),
    (Words::new("відч* відкр* зачин*"), "понеділок/пн вівторок/вт середа/ср четвер/чт пт субота/сб неділя/нд"),
    (Words::new("ανοίγει κλείνει"), "δευτέρα τρίτη/τρι τετάρτη πέμπτη/πεμ παρασκευή σάββατο/σαβ κυριακή"),
    (Words::new("営業* まもなく*"), "月/月曜日 火/火曜日 水/水曜日 木/木曜日 金/金曜日 土/土曜日 日/日曜日"),
    (
        Words::new("開始* 开始* 結束* 结束* 打烊* 再次*"),
        "週一/周一 週二/周二 週三/周三 週四/周四 週五/周五 週六/周六 週日/周日",
    ),
    (Words::new("영업*"), "월/월요일 화/화요일 수/수요일 목/목요일 금/금요일 토/토요일 일/일요일"),
    (Words::new("يفتح يغلق"), "الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت الأحد"),
    (Words::new("باز بسته"), "دوشنبه سهشنبه چهارشنبه پنجشنبه جمعه شنبه یکشنبه"),
    (Words::new("खुलेगा बंद"), "सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार रविवार"),
];
