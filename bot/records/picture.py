"""A leaderboard as a picture, in type that can be read on a phone without opening it."""

import io
from collections.abc import Sequence

from anyascii import anyascii
from PIL import Image, ImageDraw

from bot.debrief.lettering import fitted, font, writable
from bot.storage.records import Standing
from engine.rating import SETTLED_AFTER
from locales import Language, translator

WIDTH, ROWS = 1080, 10
_MARGIN, _HEADING, _ROW, _FOOT = 32, 236, 100, 76
_NAME, _WINS, _RATING = 144, 820, 1008  # where a name begins, and where the two figures end
_PAPER, _STRIPE, _INK, _FAINT = "#14161f", "#1f2440", "#f4f5f8", "#a3a9b8"
_MEDALS = ("#ffd166", "#d9dce3", "#e0a070")


def _legible(name: str) -> str:
    """Letters that the font lacks are spelt in Latin ones, since a row has nothing else to be known by."""
    return writable("".join(anyascii(it) if it.isalpha() and writable(it) == "·" else it for it in name))


def draw(language: Language, title: str, rules: str, leaders: Sequence[tuple[int, Standing]]) -> bytes:
    """A PNG of the first places. Call it in the process pool."""
    say, leaders = translator(language), leaders[:ROWS]
    provisional = any(it.games < SETTLED_AFTER for _, it in leaders)
    height = _HEADING + _ROW * len(leaders) + (_FOOT if provisional else _MARGIN - 8)
    image = Image.new("RGB", (WIDTH, height), _PAPER)
    pen = ImageDraw.Draw(image)

    def write(
        at: tuple[float, float], text: str, size: int, ink: str, room: float, anchor: str = "lm"
    ) -> None:
        """Smaller if it must be, and then cut short."""
        faces = [font(size - less, bold=ink != _FAINT) for less in (0, 4, 8)]
        face = next((it for it in faces if it.getlength(text) <= room), faces[-1])
        pen.text(at, fitted(text, face, room), ink, face, anchor)

    across = WIDTH - 2 * _MARGIN
    write((_MARGIN, 68), writable(title), 62, _INK, across)
    write((_MARGIN, 136), rules, 38, _FAINT, across)
    write((_WINS, _HEADING - 32), say("table-wins"), 34, _FAINT, 400, "rm")
    write((_RATING + 16, _HEADING - 32), say("table-rating"), 34, _FAINT, 180, "rm")
    for row, (place, it) in enumerate(leaders):
        top = _HEADING + row * _ROW
        y, medal = top + (_ROW - 8) / 2, _MEDALS[place - 1] if place <= len(_MEDALS) else None
        pen.rounded_rectangle((_MARGIN, top, WIDTH - _MARGIN, top + _ROW - 8), 18, _STRIPE)
        if medal:
            pen.circle((86, y), 34, medal)
        write((86, y), str(place), 42, _PAPER if medal else _INK, 70, "mm")
        wins, name = f"{it.wins}/{it.games}", _legible(it.name)
        room = _WINS - _NAME - font(42).getlength(wins) - 28
        write((_NAME, y), name or say("table-player"), 48, _INK, room)
        write((_WINS, y), wins, 42, _FAINT, 220, "rm")
        write((_RATING, y), str(it.skill.points), 50, medal or _INK, 170, "rm")
        if it.games < SETTLED_AFTER:
            write((_RATING + 4, y), "?", 42, _FAINT, 40)
    if provisional:
        note = say("records-provisional", number=SETTLED_AFTER)
        write((_MARGIN, height - _FOOT / 2 - 4), note, 34, _FAINT, across)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()
