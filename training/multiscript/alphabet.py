"""The classes that the network tells apart. They are saved in the model, where the app finds them."""

import string
import unicodedata
from collections import Counter

from alphabet import ICON, UNREADABLE
from multiscript import vocabulary

# Letters that fonts draw alike share a class. The app chooses between them by their neighbours.
LOOKALIKES = """AАΑ BВΒ CС EЕΕ HНΗ IІΙ JЈ KКΚ MМΜ NΝ OОΟ PРΡ SЅ TТΤ XХΧ YΥ ZΖ aа cс eе iі jј oоο pр sѕ xх yу
    ГΓ ПΠ ФΦ кκ ËЁ ëё ÏЇΪ ïї óό へヘ べベ ぺペ""".split()
LETTERS = """àáâãäåçèéêìíîñòôõöùúûüßÉÀÇÖÜ
    АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюяЄєҐґЎўЂђЉљЊњЋћЏџЃѓЌќҚқҒғҢңӘәӨөҰұҮү
    ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρςστυφχψωΆΈΉΊΌΎΏάέήίύώϊϋΐΰ"""
SIGNS = ".,·-–()&'\"/:!?+#@%|*~$€£¥₩₽₴★№«»×・ー々〆、。「」『』【】"
KANA = "".join(map(chr, [*range(0x3041, 0x3094), *range(0x30A1, 0x30F7)]))
# A Korean syllable is this class, and one each of the initials, vowels and finals from which Unicode composes it.
HANGUL = "가"
JAMO_COUNTS = (19, 21, 28)
# Of each language, this many of the commonest characters beyond its standard's first level.
FURTHER_HAN = {"ja": 250, "zh": 450}

_PLAIN = str.maketrans("\u2019\u2018`\u201c\u201d\u2022\u2014\u301c", "'''\"\"\u00b7\u2013~")


def is_han(character: str) -> bool:
    return unicodedata.name(character, "").startswith("CJK")


def han_of(language: str) -> str:
    everyday = set(vocabulary.EVERYDAY_HAN[language])
    further: Counter[str] = Counter()
    for word, frequency in vocabulary.frequencies(language).items():
        for character in word:
            if character not in everyday and is_han(character):
                further[character] += round(frequency * 1e9)
    commonest = [character for character, _ in further.most_common(FURTHER_HAN.get(language, 0))]
    return "".join(sorted({*everyday, *commonest, *filter(is_han, vocabulary.SIGNS[language])}))


HAN = {language: han_of(language) for language in vocabulary.EVERYDAY_HAN}
_SINGLE = set(string.ascii_letters + string.digits + LETTERS + SIGNS + KANA + "".join(HAN.values()))
CLASSES = [UNREADABLE, HANGUL, ICON, *LOOKALIKES, *sorted(_SINGLE - set("".join(LOOKALIKES) + " \n"))]
_CLASS_OF = {character: index for index, characters in enumerate(CLASSES) for character in characters}

# The loss skips this label.
NONE = -100
Label = tuple[int, int, int, int]


def encode(character: str) -> Label:
    """The class, and for Korean the initial, vowel and final."""
    if "가" <= character <= "힣":
        initial, rest = divmod(ord(character) - ord(HANGUL), JAMO_COUNTS[1] * JAMO_COUNTS[2])
        return (_CLASS_OF[HANGUL], initial, *divmod(rest, JAMO_COUNTS[2]))
    if character not in _CLASS_OF:
        character = unicodedata.normalize("NFKC", character).translate(_PLAIN)
    return (_CLASS_OF.get(character, _CLASS_OF[UNREADABLE]), NONE, NONE, NONE)
