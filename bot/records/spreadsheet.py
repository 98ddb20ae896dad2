"""A server's records as CSV, in which no nickname or id turns into a formula, a date or a number."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from bot.storage.records import Played, Records
from engine.outcomes import outcome
from locales import Language

COLUMNS = "game ended_utc ruleset players winner called seat user_id nickname role side outcome rating_change"
MOST_BYTES = 8 * 2**20  # Discord takes 10
NEWEST = 2**63 - 1
_GAMES_PER_QUERY = 50
# Excel splits by the separator of its own locale.
_SEPARATORS: dict[Language, str] = {"en": ",", "ru": ";"}
_TRUTH_VALUES = ("true", "false", "истина", "ложь")
_FORMULA_AFTER_A_SEPARATOR = re.compile(r"""([,;\t\r\n])(?=[\s"]*[=+\-@])""")


class Export(NamedTuple):
    data: bytes
    games: int
    more_before: int | None  # the games with a lower number did not fit


async def export(records: Records, guild_id: int, language: Language, before: int = NEWEST) -> Export:
    """A guild's records as CSV, with the latest game first."""
    data, games = bytearray(codecs.BOM_UTF8 + _lines([COLUMNS.split()], language)), 0
    while page := await records.before(guild_id, before, _GAMES_PER_QUERY):
        for number, seats in groupby(page, lambda played: played[0].shown_number):
            lines = _lines(map(_row, seats), language)
            if len(data) + len(lines) > MOST_BYTES:
                return Export(bytes(data), games, before)
            data += lines
            games, before = games + 1, number
    return Export(bytes(data), games, None)


def as_text(value: str) -> str:
    """An apostrophe goes before all but plain words, and wherever another separator would begin a formula."""
    is_word = (
        value[:1].isalpha() and not any(map(str.isdigit, value)) and value.casefold() not in _TRUTH_VALUES
    )
    return ("" if is_word or not value else "'") + _FORMULA_AFTER_A_SEPARATOR.sub(r"\1'", value)


def _row(played: Played) -> Sequence[object]:
    game, it = played
    return (
        game.shown_number,
        f"{datetime.fromtimestamp(game.ended_at, UTC):%Y-%m-%d %H:%M:%S}",
        game.ruleset,
        game.players,
        game.winner,
        int(game.called),
        it.seat + 1,
        as_text(str(it.user_id or "")),
        as_text(it.name),
        it.role,
        it.side,
        outcome(it.side, game.winner, it.removed_for),
        it.rating_change,
    )


def _lines(rows: Iterable[Sequence[object]], language: Language) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=_SEPARATORS[language]).writerows(rows)
    return text.getvalue().encode()
