"""The answer to `/why`."""

from collections.abc import Sequence

from bot.debrief import telling
from bot.debrief.chain import chain
from bot.debrief.paging import embeds
from bot.debrief.story import chapters
from bot.ui.message_spec import MessageSpec
from bot.ui.wording import Wording
from engine import codec
from engine.flow.evolve import rebuild
from locales import Language


def explain(
    language: Language, game_id: int, stored: Sequence[str], user: int
) -> tuple[list[MessageSpec], str | None] | None:
    """The messages, and the whole text if they are abridged. None unless the user finished this game."""
    evening = rebuild(map(codec.decode, stored))
    game, seat = evening.game, evening.seat_of(user)
    if not evening.over or game is None or seat is None:
        return None
    say, own = Wording.of(language, evening), chain(chapters(game), seat)
    title = say("why-title", game=str(game_id), seat=seat + 1, role=telling.role_history(say, game, seat))
    specs, whole = embeds(say, title, own)
    if whole:
        return specs, None
    return specs, telling.plain_sections(
        (telling.heading(say, turn), [telling.line(say, fact) for fact in facts]) for turn, facts in own
    )
