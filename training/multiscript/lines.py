"""Draws an invented line as `lines.py` does for the first network, and notes where each character is."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import fonts
import lines as latin
from alphabet import ICON, UNREADABLE
from fonts import Face, Glyph
from multiscript import phrases
from multiscript.alphabet import Label, encode

# These two match src/picture/multiscript/mod.rs and src/picture/ink.rs.
HEIGHT = 32
INK_HEIGHT = 30
HINTED_SIZES = (14, 16, 19)
SMALLEST_SIZE = 13

# How often each is drawn. Android uses Noto; the others teach what may differ in an iPhone's or a desktop's fonts.
FAMILIES = {
    "ja": {"noto-sans-jp": 5, "ibm-plex-sans-jp": 2, "biz-udpgothic": 2, "m-plus-1p": 2},
    "zh": {"noto-sans-sc": 5, "plex-sans-sc": 4},
    "zh-Hant": {"noto-sans-tc": 5, "plex-sans-tc": 3, "chiron-goround-tc": 1, "plex-sans-sc": 1},
    "ko": {"noto-sans-kr": 4, "pretendard": 2, "nanum-gothic": 3, "ibm-plex-sans-kr": 2},
}
ALPHABETIC_FAMILIES = {"google-sans": 5, "roboto": 5, "inter": 4, "open-sans": 1, "arimo": 2, "ibm-plex-sans": 1}
WEIGHTS = {300: 1, 400: 5, 500: 3, 700: 2}
SUBSETS = """japanese chinese-simplified chinese-traditional korean latin cyrillic greek latin-ext cyrillic-ext
    vietnamese""".split()
FALLBACKS = ("inter", "noto-sans-jp", "noto-sans-sc", "noto-sans-tc", "plex-sans-sc", "pretendard")
OTHER_SCRIPTS = [
    script for script in fonts.SCRIPTS if script[1] in ("arabic", "hebrew", "thai", "devanagari", "bengali")
]

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Character:
    glyph: Glyph
    text: str
    follows_space: bool


@dataclass(frozen=True)
class Line:
    # From 0 for the background to 1 for the strongest stroke.
    ink: NDArray[np.float32]
    # For each character, in columns.
    centres: NDArray[np.float64]
    widths: NDArray[np.float64]
    labels: list[Label]
    spaces: list[bool]


@cache
def faces_of(folder: Path, family: str, weight: int) -> list[Face]:
    if family.startswith("plex"):
        style = {300: "Light", 400: "Regular", 500: "Medium", 700: "Bold"}[weight]
        return [Face(*(folder.parent / "@ibm" / family / "fonts/complete/woff/hinted").glob(f"*-{style}.woff"))]
    faces = [face for subset in SUBSETS if (face := fonts.load(folder, family, subset, weight))]
    return faces if faces or weight == 400 else faces_of(folder, family, 400)


@cache
def glyph_of(folder: Path, family: str, weight: int, size: int, character: str) -> Glyph | None:
    """Falls back from font to font, as a phone does."""
    faces = (face for candidate in (family, *FALLBACKS) for face in faces_of(folder, candidate, weight))
    return next((fonts.glyph(face, size, character) for face in faces if character in face.characters), None)


def choose(random: Random, shares: dict[Choice, int]) -> Choice:
    return random.choices(list(shares), list(shares.values()))[0]


def invent_characters(random: Random, folder: Path, size: int) -> list[Character]:
    language, text = phrases.line(random)
    alphabetic = choose(random, ALPHABETIC_FAMILIES)
    family = choose(random, FAMILIES[language]) if language in FAMILIES else alphabetic
    alphabetic = family if random.random() < 0.2 else alphabetic
    weight = choose(random, WEIGHTS) if size == latin.SMOOTH_SIZE else 400
    alphabetic_weight = weight if random.random() < 0.8 else choose(random, WEIGHTS)
    characters: list[Character] = []
    for word in text.split():
        for index, character in enumerate(word):
            if character == ICON:
                glyph: Glyph | None = latin.icon(random, folder, size).glyphs[0]
            elif character < "\u2e80":
                glyph = glyph_of(folder, alphabetic, alphabetic_weight, size, character)
            else:
                glyph = glyph_of(folder, family, weight, size, character)
            if glyph:
                characters.append(Character(glyph, character, follows_space=index == 0 and bool(characters)))
    if random.random() < 0.02 or not characters:
        family, subset, codes, _ = random.choice(OTHER_SCRIPTS)
        face = fonts.require(folder, family, subset, random.choice((400, 500)))
        letters = random.choices(fonts.letters_of(face, codes), k=random.randint(3, 8))
        return [Character(fonts.glyph(face, size, letter), UNREADABLE, follows_space=False) for letter in letters]
    return characters


def draw(random: Random, characters: list[Character], size: int) -> tuple[latin.Ink, list[float]]:
    """The ink, and the column of each character's centre."""
    tracking = random.uniform(-0.035, 0.045) * size
    space = (random.uniform(0.2, 0.34) if random.random() < 0.92 else random.uniform(0.34, 1)) * size
    # One font's letters sit a little higher than another's.
    lift = round(random.uniform(-0.04, 0.04) * size)
    width = sum(c.glyph.advance + tracking + space * c.follows_space for c in characters)
    canvas = np.zeros((size * 3, int(width) + 3 * size), np.uint8)
    coloured = random.random() < 0.15
    x, strength, previous = float(size), 1.0, ""
    centres = []
    for character in characters:
        glyph = character.glyph
        if character.follows_space:
            x += space
            strength = random.uniform(0.5, 1) if coloured else 1
        elif character.text.isascii():
            x += latin.kerning(random, previous + character.text) * size
        left, top = round(x) + glyph.left, 2 * size + glyph.top - lift * (character.text < "\u2e80")
        area = canvas[top : top + glyph.ink.shape[0], left : left + glyph.ink.shape[1]]
        np.maximum(area, glyph.ink if strength == 1 else (glyph.ink * strength).astype(np.uint8), out=area)
        centres.append(left + glyph.ink.shape[1] / 2)
        x += glyph.advance + tracking
        previous = character.text
    rows = np.flatnonzero(canvas.max(1))
    first, last = (rows[0], rows[-1]) if len(rows) else (size, 2 * size)
    start = size - size // 8
    return canvas[first - size // 8 : last + 1 + size // 8, start : int(x) + size // 8], [c - start for c in centres]


def invent(random: Random, folder: Path) -> Line:
    size = random.choice(HINTED_SIZES) if random.random() < 0.15 else latin.SMOOTH_SIZE
    characters = invent_characters(random, folder, size)
    drawn, centres = draw(random, characters, size)
    ink = latin.spoil(random, drawn, size, SMALLEST_SIZE, unsmoothed_share=0.02)
    rows = np.flatnonzero(ink.max(1) > ink.max() * random.uniform(0.2, 0.45))
    if len(rows) < 7:
        return invent(random, folder)
    ink = ink[rows[0] : rows[-1] + 1]

    # A line at the edge of a scrolling list: a shave can still be read, and a deep cut must not be guessed at.
    labels = [encode(character.text) for character in characters]
    roll = random.random()
    if roll < 0.035:
        deep = roll < 0.012
        lost = int(len(ink) * (random.uniform(0.3, 0.6) if deep else random.uniform(0, 0.1)))
        ink = ink[lost:] if random.random() < 0.5 else ink[: len(ink) - lost]
        labels = [encode(UNREADABLE)] * len(labels) if deep else labels

    height = INK_HEIGHT - random.choice((0, 0, 0, 0, 0, -1, 1, 2, 4))
    width = max(round(ink.shape[1] * height / len(ink) * random.uniform(0.9, 1.1)), 1)
    scaled = np.asarray(Image.fromarray(ink).resize((width, height), Image.Resampling.BILINEAR), np.float32)
    top = (HEIGHT - height) // 2 if height == INK_HEIGHT else random.randint(0, HEIGHT - height)
    left = random.randint(12, 20) if random.random() < 0.8 else random.randint(20, 60)
    padded = np.zeros((HEIGHT, left + width), np.float32)
    padded[top : top + height, left:] = scaled / max(float(scaled.max()), 1)
    scale = width / drawn.shape[1]
    widths = np.array([character.glyph.advance for character in characters]) * scale
    return Line(padded, np.array(centres) * scale + left, widths, labels, [c.follows_space for c in characters])
