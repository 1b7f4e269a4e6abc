"""Draws an invented line, spoils it as a screenshot would, and scales it as the app does."""

from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import fonts
import phrases
from alphabet import ICON, UNREADABLE, encode
from fonts import Glyph

# These four match src/picture/latin.rs and src/picture/ink.rs.
HEIGHT = 24
INK_HEIGHT = 22
STRIDE = 4
STRETCH = 1.15
# Small sizes are hinted to the pixel grid, as on a desktop. The large one is drawn and then shrunk.
HINTED_SIZES = (12, 13, 14, 15, 16, 18, 20, 24)
SMOOTH_SIZE = 44
FILTERS = (Image.Resampling.BOX, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS)

# Fonts draw a letter of the second group close to one of the first, as in "7.1" and "Ta".
KERNED = (("7TVWYFPrvy", ".,"), ("TVWYFPK", "acegoruyAJ"), (".,", "17"), ("LA", "TVWY'\u2019"), ("7", "4"))

Ink = NDArray[np.uint8]


@dataclass(frozen=True)
class Line:
    # From 0 for the background to 1 for the strongest stroke.
    ink: NDArray[np.float32]
    classes: list[int]


@dataclass(frozen=True)
class Word:
    glyphs: list[Glyph]
    text: str


def foreign_word(random: Random, folder: Path, size: int) -> Word:
    family, subset, codes, _ = random.choices(fonts.SCRIPTS, [script[3] for script in fonts.SCRIPTS])[0]
    face = fonts.require(folder, family, subset, random.choice((400, 500)))
    length = random.randint(1, 5) if family.endswith(("jp", "kr")) else random.randint(3, 8)
    letters = random.choices(fonts.letters_of(face, codes), k=length)
    if letters[0].upper() in face.characters and random.random() < 0.6:
        letters[0] = letters[0].upper()
    return Word([fonts.glyph(face, size, letter) for letter in letters], UNREADABLE)


def icon(random: Random, folder: Path, size: int, text: str = ICON) -> Word:
    face = fonts.require(folder, "material-icons", "latin")
    choices = fonts.COMMON_ICONS if random.random() < 0.6 else fonts.letters_of(face, range(0xE000, 0xE800))
    glyph = fonts.glyph(
        face, round(size * random.choice((1.0, 1.15))), random.choice(choices if text == ICON else fonts.STAR)
    )
    return Word([replace(glyph, top=glyph.top + size // 6)], text)


def invent_words(random: Random, folder: Path, size: int) -> list[Word]:
    family = random.choices(list(fonts.FAMILIES), list(fonts.FAMILIES.values()))[0]
    weight = random.choices(list(fonts.WEIGHTS), list(fonts.WEIGHTS.values()))[0]

    def latin(text: str) -> Word:
        return Word([fonts.glyph(fonts.face_with(folder, family, weight, c), size, c) for c in text], text)

    words = [icon(random, folder, size, text) if text == "★" else latin(text) for text in phrases.line(random).split()]
    roll = random.random()
    if roll < 0.02:
        return [foreign_word(random, folder, size)]
    if roll < 0.06:
        words.insert(random.choice((0, len(words))), foreign_word(random, folder, size))
    elif roll < 0.11:
        words += [latin("·"), icon(random, folder, size)]
        words += map(latin, random.choice(("", "· " + phrases.price(random), phrases.distance(random))).split())
    elif roll < 0.12:
        words.insert(0, icon(random, folder, size))
    elif roll < 0.13:
        # Japanese listings often write Latin letters and digits at full width.
        text = "".join(random.choices("abcdefghkmnprstuABCDEFGHKMNPRSTU01234567890123456789", k=random.randint(2, 4)))
        words.append(latin("".join(chr(ord(c) + 0xFEE0) for c in text)))
    return words


def kerning(random: Random, pair: str) -> float:
    """As a share of the font's size."""
    if len(pair) == 2 and any(pair[0] in firsts and pair[1] in seconds for firsts, seconds in KERNED):
        return -random.uniform(0, 0.13 if pair[1] in ".," else 0.08)
    return 0


def draw(random: Random, words: list[Word], size: int) -> Ink:
    tracking = random.uniform(-0.025, 0.03) * size
    space = (random.uniform(0.18, 0.31) if random.random() < 0.94 else random.uniform(0.31, 0.9)) * size
    advances = sum(glyph.advance + tracking for word in words for glyph in word.glyphs)
    canvas = np.zeros((size * 3, int(advances + space * len(words)) + 4 * size), np.uint8)
    coloured = random.random() < 0.25
    x = float(size)
    starts = []
    for word in words:
        starts.append(round(x))
        # A word in another colour, such as a green "Open", is fainter or stronger than its neighbours.
        strength = random.uniform(0.45, 1) if coloured else 1
        for index, glyph in enumerate(word.glyphs):
            left, top = round(x + random.uniform(-0.014, 0.014) * size) + glyph.left, 2 * size + glyph.top
            area = canvas[top : top + glyph.ink.shape[0], left : left + glyph.ink.shape[1]]
            np.maximum(area, (glyph.ink * strength).astype(np.uint8) if coloured else glyph.ink, out=area)
            x += glyph.advance + tracking + kerning(random, word.text[index : index + 2]) * size
        x += space
    if random.random() < (0.4 if "review" in words[-1].text else 0.03):
        # Tripadvisor underlines its counts.
        top = 2 * size + round(size * random.uniform(0.04, 0.16))
        canvas[top : top + max(size // 16, 1), random.choice(starts[:2]) : round(x - space)] = 255
    return crop(canvas, 0, margin=size // 8)


def crop(ink: Ink, threshold: float, margin: int = 0) -> Ink:
    rows, columns = np.flatnonzero(ink.max(1) > threshold), np.flatnonzero(ink.max(0) > threshold)
    if not len(rows):
        return ink
    return ink[max(rows[0] - margin, 0) : rows[-1] + 1 + margin, max(columns[0] - margin, 0) : columns[-1] + 1 + margin]


def spoil(random: Random, ink: Ink, size: int, smallest_size: float = 10.5, unsmoothed_share: float = 0.09) -> Ink:
    """Shrinks, changes the weight of the strokes, and compresses."""
    image = Image.fromarray(ink)
    if size == SMOOTH_SIZE or (size > 15 and random.random() < 0.3):
        scale = min(smallest_size * 4 ** random.random() / size, 1)
        shape = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
        image = image.resize(shape, random.choice(FILTERS))
    if image.height > 12 and random.random() < unsmoothed_share:
        # Some desktops draw text without smoothing.
        smooth = np.asarray(image)
        image = Image.fromarray((smooth > smooth.max() * random.uniform(0.3, 0.5)) * np.uint8(255))
    contrast, ground = random.uniform(90, 215), random.randint(10, 40)
    levels = (np.linspace(0, 1, 256) ** (1.6 ** random.uniform(-1, 1)) * contrast + ground).astype(np.uint8)
    grey = levels[np.asarray(image)]
    if random.random() < 0.4:
        file = BytesIO()
        Image.fromarray(grey).save(file, "JPEG", quality=random.randint(30, 92))
        grey = np.asarray(Image.open(file))
    return np.asarray(np.abs(grey.astype(np.int16) - ground), np.uint8)


def invent(random: Random, folder: Path) -> Line:
    size = random.choice(HINTED_SIZES) if random.random() < 0.3 else SMOOTH_SIZE
    words = invent_words(random, folder, size)
    text = " ".join(word.text for word in words)
    ink = spoil(random, draw(random, words, size), size)
    ink = crop(ink, float(ink.max()) * random.uniform(0.2, 0.45))

    # A line at the edge of a scrolling list: a shave can still be read, and a deep cut must not be guessed at.
    roll = random.random()
    if roll < 0.07:
        deep = roll < 0.03
        lost = int(len(ink) * (random.uniform(0.4, 0.65) if deep else random.uniform(0, 0.18)))
        ink = ink[lost:] if random.random() < 0.5 else ink[: len(ink) - lost]
        text = UNREADABLE if deep else text
        ink = ink[:, : 8 * len(ink)] if deep else ink

    height = random.choice((INK_HEIGHT,) * 5 + (INK_HEIGHT + 1, INK_HEIGHT - 1, INK_HEIGHT - 2, INK_HEIGHT - 4))
    width = max(round(ink.shape[1] * height / len(ink) * STRETCH * random.uniform(0.88, 1.14)), 1)
    scaled = np.asarray(Image.fromarray(ink).resize((width, height), Image.Resampling.BILINEAR), np.float32)
    top = (HEIGHT - height) // 2 if height == INK_HEIGHT else random.randint(0, HEIGHT - height)
    left = random.randint(6, 10) if random.random() < 0.8 else random.randint(10, 40)
    padded = np.zeros((HEIGHT, (left + width + 10) // STRIDE * STRIDE), np.float32)
    padded[top : top + height, left : left + width] = scaled / max(float(scaled.max()), 1)
    return Line(padded, encode(text))
