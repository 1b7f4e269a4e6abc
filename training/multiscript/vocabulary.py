"""Words to invent lines from: those of signs and result cards, and everyday ones from the wordfreq package."""

import gzip
from collections import defaultdict
from functools import cache
from itertools import accumulate
from random import Random

import msgpack
import wordfreq
from wordfreq.util import data_path

SIGNS = {
    "ja": """麺 麺屋 麺処 らーめん ラーメン らぁ麺 中華そば つけ麺 蕎麦 そば うどん 饂飩 寿司 鮨 すし 鮓 割烹 料亭
        懐石 会席 食堂 酒場 居酒屋 焼肉 焼鳥 焼き鳥 炭火 串焼 串揚げ 天ぷら 天麩羅 とんかつ 鰻 うなぎ 餃子 珈琲
        喫茶 茶房 甘味処 茶寮 本店 支店 駅前店 本舗 総本家 別館 店 亭 屋 庵 軒 苑 家 処 堂 楼 丸 お好み焼 たこ焼
        鉄板 海鮮 丼 鍋 もつ しゃぶしゃぶ すき焼 炉端 味噌 醤油 豚骨 鶏 牛 豚 鴨 鮪 鯛 鯖 鰹 鮭 鰯 鯵 鮎 鱈 鰤 鱧
        鮑 蟹 蛸 烏賊 牡蠣 海老 雲丹 旬菜 和食 洋食 惣菜 弁当 饅頭 煎餅 炙り 燻製 饗 凛 匠 雅 櫻 藏 澤 濱 廣 龍 壱
        弐 髙 﨑 檸檬 葡萄 胡椒 山葵 蒟蒻 拉麺 咖喱 肴 竈 囲炉裏 〆 々 ヶ丘 カフェ レストラン ビストロ バル
        ダイニング キッチン ベーカリー カレー ピッツェリア トラットリア ステーキ ハンバーグ バーガー ホルモン
        ビュッフェ スイーツ コーヒー ヴィラ 東京 新宿 渋谷 銀座 浅草 京都 祇園 大阪 難波 梅田 博多 札幌 横浜 那覇
        料理店 和食店 イタリア料理店 中華料理店 ラーメン屋 寿司店 定食屋 ファストフード イートイン テイクアウト
        宅配""",
    "zh": """面馆 拉面 牛肉面 饺子 馄饨 小笼包 生煎 火锅 涮羊肉 烤鸭 烧烤 烧腊 串串 麻辣烫 酸菜鱼 小龙虾 螺蛳粉
        米线 粥 煲 粤菜 川菜 湘菜 酒楼 饭店 餐厅 菜馆 食府 小吃 茶餐厅 咖啡 奶茶 甜品 烘焙 总店 分店 旗舰店 广场店
        路店 记 坊 轩 阁 斋 苑 居 馆 肉夹馍 凉皮 馕 煎饼 豆浆 馒头 糍粑 粽 饸饹 烩 焖 炖 煨 煸 炝 汆 焗 卤 酱 腌 蚝
        鲍 鲈 鳝 鳗 鲫 鳕 鱿 蛏 蚬 蛤蜊 虾 蟹 藕 笋 菇 荠 芋 椒 馐 馔 肴 鑫 淼 犇 馨 榕 莞 圳 北京 上海 成都 重庆
        广州 深圳 杭州 中餐馆 快餐 堂食 外卖""",
    "zh-Hant": """麵館 拉麵 牛肉麵 擔仔麵 麵線 蚵仔煎 水餃 餛飩 小籠包 鍋貼 火鍋 涮涮鍋 燒肉 燒臘 滷肉飯 魯肉飯
        滷味 鹹酥雞 肉圓 肉羹 焿 粿 粄條 碗粿 米糕 刈包 豆漿 豆花 剉冰 芋圓 鵝肉 薑母鴨 羊肉爐 熱炒 海鮮 蝦 蠔 魷魚
        鱔魚 虱目魚 蛤蜊 燉 焗 燜 爌肉 煲仔飯 腸粉 雲吞 叉燒 點心 冰室 茶餐廳 餐廳 酒樓 飯店 食堂 小館 咖啡 早午餐
        餐酒館 便當 夜市 總店 創始店 旗艦店 記 軒 閣 齋 嚐 嬤 糰 饌 餚 粧 邨 埗 鰂 峯 裏 啓 台北 臺北 台中 臺南
        高雄 香港 九龍 澳門 號 樓 巷 內用 外帶 外送""",
    "ko": """식당 본점 직영점 역점 점 집 네 옥 관 가든 국밥 순대 설렁탕 곰탕 감자탕 해장국 삼계탕 냉면 칼국수
        막국수 김밥 떡볶이 분식 치킨 닭갈비 찜닭 갈비 삼겹살 숯불 곱창 족발 보쌈 횟집 초밥 짬뽕 짜장 반점 찌개 쌈밥
        비빔밥 뷔페 돈까스 빵 베이커리 카페 커피 디저트 포차 호프 원조 할매 한우 흑돼지 쭈꾸미 낙지 꽃게 샤브샤브
        피자 버거 서울 강남 홍대 명동 부산 제주 음식점 한식 중식 일식 양식 전문점 커피숍 테이크아웃 배달 방문자리뷰
        블로그리뷰 리뷰 별점 건""",
    "ru": """ресторан кафе бар столовая пекарня кофейня пиццерия трактир чайхана хинкальная пельменная шашлычная
        бистро кухня суши гриль паб шаурма блинная ёлки дом двор у на и""",
    "uk": "ресторан кав'ярня їдальня піцерія корчма вареники ґанок львівська хата пекарня кухня є",
    "bg": "ресторант механа кръчма пицария сладкарница бирария закуски скара",
    "mk": """ресторан кафана пекара ћевап ђерам роштиљ њива џезва код кућа мейрамхана қазақ дәм үй өнер ұлт шаңырақ
        ғасыр ўлада""",
    "el": """ταβέρνα εστιατόριο ψησταριά ουζερί μεζεδοπωλείο καφενείο καφέ σουβλάκι γύρος φούρνος ψαροταβέρνα
        τσιπουράδικο ζαχαροπλαστείο πιτσαρία μπαρ κουζίνα ο η το τα του της στου καΐκι μαϊντανός Ταΰγετος""",
}
# `{}` stands for a time.
HOURS = {
    "ja": """営業中 · 営業終了: {}|営業時間外 · 営業開始: {}|まもなく営業終了 · {}|まもなく営業開始 · {}
        |24 時間営業|臨時休業|閉業|営業開始: {} (月)|営業開始: {} (火)|営業開始: {}（水）|{} (木)|{} (金)|{} (土)
        |{} (日)|スポンサー|{} に再開|定休日""",
    "zh": """营业中 · 结束营业时间：{}|已打烊 · 开始营业时间：{}|即将打烊 · {}|正在营业|24 小时营业|暂停营业|周二{}
        |下午{}|赞助商""",
    "zh-Hant": """營業中 · 打烊時間：{}|已打烊 · 開始營業時間：{}|即將打烊 · {}|休息中|24 小時營業|暫停營業|週三{}
        |上午{}|贊助""",
    "ko": """영업 중 · {}에 영업 종료|영업 종료 · {}에 영업 시작|곧 영업 종료 · 오후 {}|지금 영업 중|24시간 영업
        |임시 휴업|스폰서|매일 {} ~ 21:30|월~금 {}|화 오전 {}""",
    "ru": "Открыто · Закроется в {}|Закрыто · Откроется в {} (пн)|Скоро закроется · {}|Круглосуточно|Реклама",
    "uk": "Відчинено · Зачиняється о {}|Зачинено · Відчиняється о {}",
    "bg": "Отворено · Затваря в {}|Затворено · Отваря в {}",
    "mk": "Отворено · Затвара се у {}",
    "el": """Ανοιχτά · Κλείνει στις {} μ.μ.|Κλειστά · Ανοίγει στις {} π.μ.|Κλείνει σύντομα · {}
        |Ανοιχτό όλο το 24ωρο""",
}
COMMONEST_WORDS = 60_000


def characters_of(encoding: str, first: int, last: int) -> str:
    """The Chinese characters in a range of a two-byte national standard."""
    decoded = (code.to_bytes(2).decode(encoding, "ignore") for code in range(first, last + 1))
    return "".join(text for text in decoded if len(text) == 1 and "\u4e00" <= text <= "\u9fff")


# The first level of each standard holds the characters in everyday use.
EVERYDAY_HAN = {
    "ja": characters_of("euc_jp", 0xB0A1, 0xCFD3),
    "zh": characters_of("gb2312", 0xB0A1, 0xD7F9),
    "zh-Hant": characters_of("big5", 0xA440, 0xC67E),
}


@cache
def traditional_forms() -> dict[str, list[str]]:
    """wordfreq keeps Chinese in simplified characters only."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        simplified = msgpack.load(file, strict_map_key=False)
    everyday = set(EVERYDAY_HAN["zh-Hant"])
    forms = defaultdict(list)
    for code, character in simplified.items():
        if chr(code) in everyday:
            forms[character].append(chr(code))
    return {character: found + [character] * (character in everyday) for character, found in forms.items()}


@cache
def frequencies(language: str) -> dict[str, float]:
    if language == "zh-Hant":
        random, forms = Random(0), traditional_forms()
        return {"".join(random.choice(forms.get(c, [c])) for c in word): f for word, f in frequencies("zh").items()}
    common = list(wordfreq.get_frequency_dict(language).items())[:COMMONEST_WORDS]
    # Case folding has made every final sigma an ordinary one.
    return {
        word[:-1] + word[-1].replace("σ", "ς"): frequency
        for word, frequency in common
        if word.isalpha() and (language == "en" or min(word) > "\u036f")
    }


@cache
def _weighted(language: str) -> tuple[list[str], list[float]]:
    """The square root makes rare words common enough to learn from."""
    words = frequencies(language)
    return list(words), list(accumulate(frequency**0.5 for frequency in words.values()))


def everyday_word(random: Random, language: str) -> str:
    words, weights = _weighted(language)
    return random.choices(words, cum_weights=weights)[0]


@cache
def sign_words(language: str) -> list[str]:
    return SIGNS[language].split()
