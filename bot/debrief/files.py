"""The files of a debrief. They are made from plain values, so that another process can do it."""

import logging
from collections.abc import Callable

from bot.debrief import picture, telling
from bot.ui.wording import Wording
from engine.flow.state import Evening
from engine.script import dump, export
from locales import Language

Files = dict[str, bytes | None]
"""By suffix. None for one that could not be made."""

log = logging.getLogger(__name__)


def text_file(text: str) -> bytes:
    """Without the mark, phones and Notepad may guess another encoding."""
    return text.encode("utf-8-sig")


def make_files(game_id: int, language: Language, evening: Evening) -> Files:
    game = evening.game
    if game is None or not evening.over:
        return {}
    say, names = Wording.of(language, evening), [player.name for player in evening.players]
    makers: dict[str, Callable[[], bytes]] = {
        "png": lambda: picture.draw(say, game, names),
        "txt": lambda: text_file(telling.whole_story(say, game)),
        "yaml": lambda: dump(export(game, names), as_json=False).encode(),
    }
    files: Files = dict.fromkeys(makers)
    for suffix, make in makers.items():
        try:
            files[suffix] = make()
        except Exception:
            log.exception("Could not make the %s file of game %d", suffix, game_id)
    return files
