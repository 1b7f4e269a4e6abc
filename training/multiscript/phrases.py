"""Invents names and details in each language."""

import unicodedata
from random import Random

import phrases as latin
from alphabet import ICON
from multiscript import alphabet, vocabulary

# How often each is drawn. Those with thousands of characters need the most.
LANGUAGES = {"ja": 31, "zh": 19, "zh-Hant": 23, "ko": 14, "ru": 4, "uk": 1.5, "bg": 0.7, "mk": 0.8, "el": 4.5}
# The share of lines that are characters at random, so that the rarest is learnt too.
JUMBLED = {"ja": 0.25, "zh": 0.45, "zh-Hant": 0.55, "ko": 0.25}
COMMON_HANGUL = [chr(code) for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc_kr")) == 2]
ENCLOSURES = {
    "ja": (
        "({})",
        "（{}）",
        "「{}」",
        "【{}】",
        "『{}』",
        "〜{}〜",
        "{}、",
        "{}。",
        "{}・",
        "{}・",
        "{}・",
        "{}！",
        "{}×",
    ),
    "zh": ("({})", "（{}）", "({})", "{}·", "{}，", "{}、", "{}-", "{}/", "{}|"),
    "ko": ("({})", "{},", "{}&", "{}.", "{}!", "{}/"),
    "ru": ("«{}»", '"{}"', "({})", "{},", "{}.", "{}-", "№{}", "{}!", "{} &", "{} -"),
}


def jumble(random: Random, language: str) -> str:
    length = random.randint(3, 12)
    if language == "ko":
        rare = [chr(random.randrange(0xAC00, 0xD7A4)) for _ in range(length // 3)]
        return "".join(random.sample(random.choices(COMMON_HANGUL, k=length) + rare, length))
    if language == "ja" and random.random() < 0.1:
        return "".join(random.choices(alphabet.KANA, k=length))
    characters = random.choices(alphabet.HAN[language], k=length)
    if random.random() < 0.1:
        # Most likely one that has no class, and so must not be taken for another.
        characters[random.randrange(length)] = chr(random.randrange(0x4E00, 0x9FA0))
    return "".join(characters)


def with_case(random: Random, word: str) -> str:
    roll = random.random()
    if roll < 0.2:
        # Greek drops its accents in capitals.
        return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word.upper()).replace("\u0301", ""))
    return word.capitalize() if roll < 0.75 else word


def latin_word(random: Random) -> str:
    roll = random.random()
    if roll < 0.25:
        return str(random.randrange(10 ** random.randint(1, 4)))
    text = latin.name_word(random) if roll < 0.6 else with_case(random, vocabulary.everyday_word(random, "en"))
    return "".join(chr(ord(c) + 0xFEE0) for c in text[:4]) if roll > 0.97 and text.isascii() else text


def word(random: Random, language: str) -> str:
    is_sign = random.random() < 0.2
    text = random.choice(vocabulary.sign_words(language)) if is_sign else vocabulary.everyday_word(random, language)
    if random.random() < 0.08:
        return random.choice(ENCLOSURES.get(language[:2], ENCLOSURES["ru"])).format(with_case(random, text))
    return with_case(random, text)


def name(random: Random, language: str) -> str:
    words = [word(random, language) for _ in range(random.randint(1, 4 if language in JUMBLED else 3))]
    if random.random() < 0.22:
        position = random.randint(0, len(words))
        words[position:position] = [latin_word(random) for _ in range(random.choice((1, 1, 2)))]
    spaced = {"ja": 0.35, "zh": 0.12, "zh-Hant": 0.15, "ko": 0.5}.get(language, 1)
    return "".join(text + " " * (random.random() < spaced) for text in words)


def details(random: Random, language: str) -> str:
    if random.random() < 0.45:
        time = f"{random.randrange(24):0{random.randint(1, 2)}}:{random.choice(('00', '00', '30', '15', '45'))}"
        return random.choice(vocabulary.HOURS[language].split("|")).format(time)
    sign = random.choice("¥￥₩$€₽₴")
    price = random.choice((sign * random.randint(1, 3), f"{sign}{random.randint(1, 9)},000{random.choice('–～')}2,000"))
    number = random.choice((price, price, latin.count(random), latin.distance(random), ICON, "★ 4.5"))
    return " · ".join(random.sample((word(random, language), number), 2))


def line(random: Random) -> tuple[str, str]:
    """A language, and a line in it."""
    language = random.choices(list(LANGUAGES), list(LANGUAGES.values()))[0]
    if random.random() < JUMBLED.get(language, 0):
        return language, jumble(random, language)
    roll = random.random()
    if roll < 0.015:
        return language, latin.line(random)[:16]
    return language, details(random, language) if roll < 0.09 else name(random, language)
