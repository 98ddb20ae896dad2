"""The picture's font, FiraGO, and names that it can write."""

import io
import unicodedata
from functools import cache, lru_cache

import pymupdf_fonts
from PIL import ImageFont

from engine.flow.names import visible

_NO_SUCH_LETTER = "\U0010ffff"
_LONGEST = 100  # far more than a row holds


@cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    face = ImageFont.truetype(io.BytesIO(_face(bold)), size)
    # Measuring is as slow as drawing, and the same seat numbers and labels come again and again.
    face.getlength = lru_cache(maxsize=256)(face.getlength)  # type: ignore[method-assign, assignment]
    return face


@cache
def _face(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


def writable(name: str) -> str:
    """Fancy letters become plain ones, emoji go, and a run of letters that the font lacks is one dot."""
    kept = ""
    for char in unicodedata.normalize("NFKC", visible(name[:_LONGEST])):
        kind = unicodedata.category(char)[0]
        if kind in "MC" and (kind == "C" or not kept[-1:].isalpha() or not _has(char)):
            continue
        if char == " " or _has(char):
            kept += char
        elif kind in "LN" and not kept.endswith("·"):
            kept += "·"
    return " ".join(kept.split())


def fitted(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    if face.getlength(text) <= width:
        return text
    while text and face.getlength(f"{text}…") > width:
        text = text[:-1].rstrip()
    return f"{text}…"


@lru_cache(maxsize=4096)
def _has(char: str) -> bool:
    # The basic layout, since the other gives a lone accent a circle to stand on.
    face = font(24, bold=True).font_variant(layout_engine=ImageFont.Layout.BASIC)
    return bytes(face.getmask(char)) != bytes(face.getmask(_NO_SUCH_LETTER))
