"""The files of a debrief. They are made from plain values, so that another process can do it."""

from collections.abc import Callable

from bot.debrief import picture, telling
from bot.ui.wording import Wording
from engine.flow.state import Evening
from engine.script import dump, export
from locales import Language

SUFFIXES = ("png", "txt", "yaml")


def text_file(text: str) -> bytes:
    """Without the mark, phones and Notepad may guess another encoding."""
    return text.encode("utf-8-sig")


def make_file(suffix: str, language: Language, evening: Evening) -> bytes:
    game = evening.game
    assert game
    say, names = Wording.of(language, evening), [player.name for player in evening.players]
    makers: dict[str, Callable[[], bytes]] = {
        "png": lambda: picture.draw(say, game, names),
        "txt": lambda: text_file(telling.whole_story(say, game)),
        "yaml": lambda: dump(export(game, names), as_json=False).encode(),
    }
    return makers[suffix]()
