"""How common each Chinese character is in each language that writes it, beside how common it was in training.

Training makes rare characters common, so that they are learnt. The app multiplies by these ratios to undo that, and so
that a doubt between the Japanese, simplified and traditional forms of a character is settled by its neighbours.
"""

import math
from collections import Counter
from random import Random

from multiscript import alphabet, phrases

LINES = 60_000
# Names favour rare characters more than everyday words do, so the ratios are applied only in part.
STRENGTH = 0.6
# A ratio is written as a digit: this one for 1, and one less for each halving. src/picture/multiscript/ reads it.
EVEN = 7


def shares(lines: list[str], known: str) -> dict[str, float]:
    """A character that is `known` but never came up counts as if it had once, and any other as far less."""
    counts = Counter(filter(alphabet.is_han, "".join(lines))) + Counter(known)
    total = counts.total()
    return {characters: max(counts[characters], 0.02) / total for characters in alphabet.CLASSES}


def ratios() -> dict[str, str]:
    """For each language, a digit for each class."""
    random = Random(0)
    trained = shares([phrases.line(random)[1] for _ in range(3 * LINES)], "")
    digits = {}
    for language, known in alphabet.HAN.items():
        natural = shares([phrases.name(random, language) for _ in range(LINES)], known)
        halvings = (STRENGTH * math.log2(natural[c] / trained[c]) for c in alphabet.CLASSES)
        digits[language] = "".join(str(min(max(round(EVEN + each), 0), 9)) for each in halvings)
    return digits
