"""The characters that the network writes. The app reads the same file."""

import unicodedata
from pathlib import Path

PICTURE_FOLDER = Path(__file__).parent.parent / "src" / "picture"
# Class 0 is CTC's blank, so a character's class is its position plus one.
ALPHABET = (PICTURE_FOLDER / "alphabet.txt").read_text(encoding="utf-8").rstrip("\n")
CLASSES = len(ALPHABET) + 1
# Stands for a word in another script, or for text that is cut through.
UNREADABLE = "\ufffd"
ICON = "\ufffc"

_CLASS_OF = {character: index + 1 for index, character in enumerate(ALPHABET)}
_LOOKALIKES = str.maketrans("\u2019\u2018`\u201c\u201d\u2022\u2014", "'''\"\"\u00b7\u2013")


def encode(text: str) -> list[int]:
    """An accent is a class of its own, so that what is learnt on one letter serves for all."""
    return [_CLASS_OF[character] for character in unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))]
