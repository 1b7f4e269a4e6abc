"""Open fonts from the @fontsource packages, and their glyphs as arrays."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# How often each is drawn. Google's apps use the first two; the others resemble Apple's, Yelp's and Tripadvisor's.
FAMILIES = {"google-sans": 36, "roboto": 28, "inter": 14, "open-sans": 6, "poppins": 5, "figtree": 5, "arimo": 6}
WEIGHTS = {400: 55, 500: 25, 600: 8, 700: 12}
# The family and subset that hold a script, its letters, and how often it is drawn.
SCRIPTS = (
    ("noto-sans-jp", "japanese", range(0x4E00, 0x9FA0), 6),
    ("noto-sans-jp", "japanese", range(0x3041, 0x30FB), 4),
    ("noto-sans-kr", "korean", range(0xAC00, 0xD7A4), 4),
    ("noto-sans-arabic", "arabic", range(0xFE8D, 0xFEF5), 2),
    ("google-sans", "cyrillic", range(0x430, 0x450), 3),
    ("google-sans", "greek", range(0x3B1, 0x3CA), 1),
    ("google-sans", "hebrew", range(0x5D0, 0x5EB), 1),
    ("google-sans", "thai", range(0xE01, 0xE2F), 2),
    ("google-sans", "devanagari", range(0x905, 0x93A), 1),
    ("google-sans", "bengali", range(0x985, 0x9BA), 1),
)
# A wheelchair in two styles, a car, a walker and a train: the icons that stand within a line of details.
COMMON_ICONS = "\ue914\ue934\ue934\ue531\ue536\ue570"
STAR = "\ue838"


@dataclass(frozen=True)
class Glyph:
    ink: NDArray[np.uint8]
    left: int
    # From the baseline, so negative for most.
    top: int
    advance: float


class Face:
    """One font file."""

    def __init__(self, path: Path) -> None:
        font = TTFont(path)
        self.characters = frozenset(map(chr, font.getBestCmap()))
        # Unpacked once here, or FreeType would do it for every size.
        font.flavor = None
        unpacked = BytesIO()
        font.save(unpacked)
        self.file = unpacked.getvalue()


@cache
def load(folder: Path, family: str, subset: str, weight: int) -> Face | None:
    path = folder / family / "files" / f"{family}-{subset}-{weight}-normal.woff"
    return Face(path) if path.exists() else None


def require(folder: Path, family: str, subset: str, weight: int = 400) -> Face:
    face = load(folder, family, subset, weight)
    if face is None:
        raise FileNotFoundError(f"{family} ({subset}, {weight}) is not in {folder}")
    return face


@cache
def face_with(folder: Path, family: str, weight: int, character: str) -> Face:
    """Falls back from font to font, as a phone does."""
    for candidate in (family, "google-sans", "inter", "noto-sans-jp"):
        for subset in ("latin", "latin-ext", "vietnamese", "thai", "hebrew", "japanese"):
            face = load(folder, candidate, subset, weight)
            if face and character in face.characters:
                return face
    raise LookupError(f"No font has {character!r}")


@cache
def letters_of(face: Face, codes: range) -> list[str]:
    return [chr(code) for code in codes if chr(code) in face.characters]


@cache
def _sized(face: Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(face.file), size)


@cache
def glyph(face: Face, size: int, character: str) -> Glyph:
    font = _sized(face, size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), character, fill=255, font=font, anchor="ls")
    return Glyph(np.asarray(image), left, top, font.getlength(character))
