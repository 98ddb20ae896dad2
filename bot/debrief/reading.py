"""What the buttons under a debrief give. It is made from the stored events, which `/forgetme` rewrites."""

from collections.abc import Sequence
from dataclasses import replace

from bot.debrief.files import make_file
from bot.debrief.paging import embeds
from bot.debrief.story import chapters
from bot.storage import GameRow
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec
from bot.ui.wording import Wording
from engine import codec
from engine.flow.evolve import rebuild
from engine.flow.state import Evening
from locales import Language


def finished(stored: Sequence[str]) -> Evening | None:
    """A running game is never told."""
    evening = rebuild(map(codec.decode, stored)) if stored else None
    return evening if evening and evening.over and evening.game else None


def story_button(say: Wording, game_id: int, label: str, page: int = 0, *, cited: bool = False) -> Button:
    return Button(say(f"button-{label}"), action("clauses" if cited else "story", game_id, page))


def story_page(language: Language, row: GameRow, evening: Evening, page: int, cited: bool) -> MessageSpec:
    assert evening.game
    say = Wording.of(language, evening, cites_all=cited)
    every = embeds(say, say("debrief-title", game=str(row.shown_number)), chapters(evening.game), cited=cited)
    page = min(page, len(every) - 1)
    turns = (("earlier", page - 1), ("later", page + 1))
    buttons = [
        story_button(say, row.id, label, to, cited=cited) for label, to in turns if 0 <= to < len(every)
    ]
    embed = replace(every[page], footer=say("debrief-clauses" if cited else "debrief-own-part"))
    return MessageSpec(embed=embed, rows=(tuple(buttons),) if buttons else ())


def script_files(language: Language, row: GameRow, evening: Evening) -> dict[str, bytes]:
    return {f"game-{row.shown_number}.{it}": make_file(it, language, evening) for it in ("yaml", "txt")}
