"""The whole game in one picture, players against phases. It grows downwards, to stay readable on a phone."""

import io
from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import NamedTuple, get_args

from PIL import Image, ImageDraw

from bot.debrief import telling
from bot.debrief.chart import Cell, Fate, Mark, columns
from bot.debrief.lettering import fitted, font, writable
from bot.ui.text import unescape
from bot.ui.wording import Wording
from engine.outcomes import winners
from engine.rulesets import rules_of
from engine.script.model import phase_at
from engine.state import Game

WIDTH, TALLEST = 1080, 16_000
_MARGIN, _NAMES, _TITLE, _HEADING, _ROW, _GAP, _LEGEND_ROW = 24, 356, 132, 56, 68, 28, 50
_MOST_COLUMNS, _WIDEST_COLUMN = 8, 180
_CHIP_HEIGHT, _FATE = 40, 13

_PAPER, _NIGHT, _DAY, _INK, _FAINT = "#14161f", "#1b2040", "#2e2c2b", "#f4f5f8", "#a3a9b8"
_GOLD, _LONER = "#ffd166", "#d0a2ff"
_SIDES = {"town": "#7fd6a4", "mafia": "#ff8a8a", "mafia:red": "#ff8a8a", "mafia:black": "#b9c4d9"}
_DEEDS: dict[str, str] = {
    "attack": "#ff8a8a",
    "protect": "#5ddb95",
    "learn": "#66e0e0",
    "hinder": "#ffb84d",
    "other": "#d0a2ff",
    "vote": "#d92638",
    "defend": "#2563eb",
}
_VOTES = ("vote", "defend")  # round, where a move is square


class TooLarge(ValueError):
    """The game has too many players and phases for one picture."""


class _Band(NamedTuple):
    """Some phases side by side, with those who took part in them."""

    first_turn: int
    columns: list[list[Cell]]
    seats: list[int]

    @property
    def height(self) -> int:
        return _HEADING + _ROW * len(self.seats) + _GAP


def draw(say: Wording, game: Game, names: Sequence[str]) -> bytes:
    """A PNG. It takes long enough that the bot must call it off the event loop."""
    bands = _bands(game)
    legend = _legend(say, [cell for band in bands for column in band.columns for cell in column], game)
    height = _TITLE + sum(band.height for band in bands) + legend[-1].y + _LEGEND_ROW
    if height > TALLEST:
        raise TooLarge
    painter = _Painter(say, game, names, height)
    painter.title()
    top = _TITLE
    for band in bands:
        painter.band(band, top, len(bands[0].columns))
        top += band.height
    painter.legend(legend, top)
    png = io.BytesIO()
    painter.image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _bands(game: Game) -> list[_Band]:
    every, seats = columns(game), list(range(len(game.roles)))
    if not every:
        return [_Band(1, [], seats)]
    across = 2 * ceil(len(every) / ceil(len(every) / _MOST_COLUMNS) / 2)  # so that each begins with a night
    bands = []
    for start in range(0, len(every), across):
        part = every[start : start + across]
        playing = [seat for seat in seats if not start or any(column[seat].in_play for column in part)]
        bands.append(_Band(start + 1, part, playing))
    return bands


class _Entry(NamedTuple):
    kind: str
    text: str
    x: float
    y: int


def _own_words(game: Game, text: str) -> str:
    """A text that may hold a room's name for a role or for its rules."""
    return " ".join(filter(None, map(writable, unescape(text).split()))) if game.setup.house else text


def _legend(say: Wording, cells: list[Cell], game: Game) -> list[_Entry]:
    """All that the picture has: the sides, the moves and the fates, each group on lines of its own."""
    rules = rules_of(game.setup)
    sides = {rules.side(game, seat) for seat in range(len(game.roles))}
    loners = sorted(sides - _SIDES.keys())
    named = [(f"side {side}", say(f"side-{side}")) for side in _SIDES if side in sides]
    if loners:
        named.append(("side", say("debrief-legend.loner" if loners[1:] else f"side-{loners[0]}")))
    used: set[str | None] = {kind for cell in cells for kind in (cell.deed, cell.fate)}
    used |= {"failed" for cell in cells if cell.failed} | ({"won"} if winners(rules, game) else set())
    groups = [
        [(kind, say(f"debrief-legend.{kind}")) for kind in kinds if kind in used]
        for kinds in ((*_DEEDS, "failed"), (*get_args(Fate), "won"))
    ]
    entries, y = [], -_LEGEND_ROW // 2
    for group in filter(None, (named, *groups)):
        x, y = float(_MARGIN), y + _LEGEND_ROW
        for kind, text in group:
            width = 46 + font(28).getlength(text)
            if x + width > WIDTH - _MARGIN:
                x, y = _MARGIN, y + _LEGEND_ROW
            entries.append(_Entry(kind, text, x, y))
            x += width + 30
    footnotes = enumerate(("debrief-numbers", "debrief-signs"), 1)
    return entries + [_Entry("", say(key), _MARGIN, y + row * _LEGEND_ROW) for row, key in footnotes]


class _Painter:
    def __init__(self, say: Wording, game: Game, names: Sequence[str], height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), _PAPER)
        self._pen = ImageDraw.Draw(self.image)
        self._say = say
        self._game = game
        self._names = names

    def title(self) -> None:
        say, game, room = self._say, self._game, WIDTH - 2 * _MARGIN
        self._write(_MARGIN, 48, _own_words(game, telling.verdict(say, game)), 46, _INK, room, bold=True)
        about = say(
            "debrief-table",
            ruleset=_own_words(game, say(f"choice-{game.setup.ruleset}")),
            number=len(game.roles),
        )
        self._write(_MARGIN, 98, about, 28, _FAINT, room)

    def band(self, band: _Band, top: int, across: int) -> None:
        width = min((WIDTH - _NAMES - _MARGIN) // max(across, 1), _WIDEST_COLUMN)
        for place in range(len(band.columns)):
            phase, number = phase_at(band.first_turn + place)
            left = _NAMES + place * width
            box = (left + 1, top, left + width - 2, top + band.height - _GAP)
            self._pen.rounded_rectangle(box, 10, _NIGHT if phase == "night" else _DAY)
            label = self._say(f"phase-{phase}", number=number)
            if width < 130:
                label = self._say(f"debrief-short-{phase}", number=number)
            ink = _INK if phase == "night" else _GOLD
            self._pen.text((left + width / 2, top + _HEADING / 2), label, ink, font(28, bold=True), "mm")
        for row, seat in enumerate(band.seats):
            middle = top + _HEADING + row * _ROW + _ROW // 2
            colour = self._player(seat, middle)
            for place, column in enumerate(band.columns):
                self._cell(column[seat], _NAMES + place * width, width, middle, colour)

    def legend(self, entries: list[_Entry], top: int) -> None:
        for kind, text, x, y in entries:
            y += top - _GAP // 2
            box = (x, y - 13, x + 34, y + 13)
            if kind in get_args(Fate):
                self._fate(kind, x + 17, y)
            elif kind == "won":
                self._star(x + 17, y)
            elif kind == "failed":
                self._pen.rounded_rectangle(box, 8, outline=_INK, width=3)
            elif kind.startswith("side"):
                self._pen.line((x, y, x + 34, y), _SIDES.get(kind.removeprefix("side "), _LONER), 6)
            elif kind in _VOTES:
                self._pen.circle((x + 17, y), 15, _DEEDS[kind])
            elif kind in _DEEDS:
                self._pen.rounded_rectangle(box, 8, _DEEDS[kind])
            self._write(x + 46 * bool(kind), y, text, 28, _FAINT, WIDTH - _MARGIN - x)

    def _player(self, seat: int, y: int) -> str:
        """Returns the colour of the player's side."""
        game = self._game
        side = rules_of(game.setup).side(game, seat)
        colour, left = _SIDES.get(side, _LONER), _MARGIN + 60
        self._pen.rounded_rectangle((_MARGIN, y - 24, _MARGIN + 48, y + 24), 12, colour)
        self._pen.text((_MARGIN + 25, y), str(seat + 1), _PAPER, font(28, bold=True), "mm")
        won, room = side == game.winner and seat not in game.removed_for, _NAMES - left - 8
        name = writable(self._names[seat])
        if not name.strip("· "):
            name = self._say("debrief-seat", number=seat + 1)
        written = self._write(left, y - 14, name, 30, _INK, room - 32 * won, bold=True)
        if won:
            self._star(left + written + 19, y - 14)
        self._write(
            left, y + 17, _own_words(game, telling.role_history(self._say, game, seat)), 24, colour, room
        )
        return colour

    def _cell(self, cell: Cell, left: int, width: int, y: int, colour: str) -> None:
        if not cell.in_play:
            return
        middle, end = left + width // 2, left + width - _FATE - 4
        start = left if cell.alive_before else middle
        self._pen.line((start, y, left + width if cell.alive_after else end, y), colour, 3)
        if cell.deed:
            room = min(width - (2 * _FATE + 10 if cell.fate else 10), 110)
            self._chip(cell, cell.deed, min(middle, end - _FATE - 26) if cell.fate else middle, y, room)
        if cell.fate:
            self._fate(cell.fate, end, y)

    def _chip(self, cell: Cell, deed: Mark, x: int, y: int, room: int) -> None:
        numbers = [str(seat + 1) for seat in cell.targets] or ["•"]
        tries = [(",".join(numbers), size) for size in (28, 22)] + [(f"{numbers[0]}+", 22)]
        text, size = next(
            (it for it in tries if font(it[1], bold=True).getlength(it[0]) <= room - 6), tries[-1]
        )
        half = max(font(size, bold=True).getlength(text) / 2 + 4, 22)
        x -= round(half - 22) * bool(cell.fate)
        colour, box = _DEEDS[deed], (x - half, y - _CHIP_HEIGHT / 2, x + half, y + _CHIP_HEIGHT / 2)
        if deed in _VOTES:
            self._pen.circle((x, y), half, colour)
        else:
            self._pen.rounded_rectangle(box, 8, _PAPER if cell.failed else colour, colour, 3)
        ink = _INK if deed in _VOTES else colour if cell.failed else _PAPER
        self._pen.text((x, y), text, ink, font(size, bold=True), "mm")

    def _fate(self, fate: str, x: float, y: int) -> None:
        """Each has a shape of its own, so that none is told by its colour alone."""
        pen = self._pen
        if fate == "killed":
            for lean in (-14, 14):
                pen.line((x - 11, y - lean, x + 11, y + lean), _INK, 7)
        elif fate == "hanged":
            pen.line((x + 11, y + 22, x + 11, y - 20, x - 4, y - 20, x - 4, y - 7), _GOLD, 5, "curve")
            pen.ellipse((x - 13, y - 8, x + 5, y + 13), _PAPER, _GOLD, 4)
        elif fate == "removed":
            pen.circle((x, y), _FATE, _FAINT)
            pen.line((x - 8, y, x + 8, y), _PAPER, 5)
        else:
            shield = ((-13, -13), (0, -18), (13, -13), (12, 6), (0, 19), (-12, 6))
            pen.polygon([(x + across, y + down) for across, down in shield], _DEEDS["protect"])
            pen.line((x - 7, y - 1, x + 7, y - 1), _PAPER, 5)
            pen.line((x, y - 8, x, y + 6), _PAPER, 5)

    def _star(self, x: float, y: int) -> None:
        rays = ((5.5 if step % 2 else 13, step * pi / 5) for step in range(10))
        self._pen.polygon([(x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in rays], _GOLD)

    def _write(
        self, x: float, y: int, text: str, size: int, ink: str, room: float, bold: bool = False
    ) -> float:
        """Smaller if it must be, and then cut short. Returns its width."""
        faces = [font(size - less, bold=bold) for less in (0, 3, 6)]
        face = next((it for it in faces if it.getlength(text) <= room), faces[-1])
        text = fitted(text, face, room)
        self._pen.text((x, y), text, ink, face, "lm")
        return face.getlength(text)
