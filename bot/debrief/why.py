"""The answer to `/why`."""

from collections.abc import Sequence

from bot.debrief import telling
from bot.debrief.chain import chain
from bot.debrief.paging import embeds
from bot.debrief.reading import finished
from bot.debrief.story import chapters
from bot.ui.message_spec import MessageSpec
from bot.ui.wording import Wording
from locales import Language

MOST_PAGES = 3


def explain(
    language: Language, game_id: int, stored: Sequence[str], user: int
) -> tuple[list[MessageSpec], str | None] | None:
    """The messages, and the whole text if it takes more. None unless the user finished this game."""
    evening = finished(stored)
    if evening is None or evening.game is None or (seat := evening.seat_of(user)) is None:
        return None
    say, own = Wording.of(language, evening), chain(chapters(evening.game), seat)
    role = telling.role_history(say, evening.game, seat)
    every = embeds(say, say("why-title", game=str(game_id), seat=seat + 1, role=role), own, cited=True)
    specs = [MessageSpec(embed=embed) for embed in every[:MOST_PAGES]]
    if len(every) <= MOST_PAGES:
        return specs, None
    return specs, telling.plain_sections(
        (telling.heading(say, turn), [telling.line(say, entry, cited=True) for entry in entries])
        for turn, entries in own
    )
