"""Tells the jukebox what a game wants to hear."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from bot.games.hosted import Hosted
from bot.music.jukebox import Wish
from bot.runtime import now
from engine.events import Event, PhaseBegan
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS

if TYPE_CHECKING:
    from bot.client import Nocturne

LAST_SECONDS = 10


class Musician:
    __slots__ = ("_bot", "_cue", "_cue_for", "_game")

    def __init__(self, bot: "Nocturne", game: Hosted) -> None:
        self._bot = bot
        self._game = game
        self._cue: asyncio.Task[None] | None = None
        self._cue_for: float | None = None

    def follow(self, events: Sequence[Event]) -> None:
        game, jukebox, evening = self._game, self._bot.jukebox, self._game.evening
        if game.voice_id is None or evening.game is None:
            return
        kind = evening.step.kind
        self._time_cue(game.clock.deadline if kind in SPEAKING_STEPS and not game.floor_wait_began else None)
        if evening.over:
            jukebox.release(game.guild_id, game.id)
            return
        theme, volume = self._bot.delivery.theme(game, evening), self._bot.servers[game.guild_id].volume
        last_of_night = kind == ("call" if evening.rules.has_call(evening.game) else "night")
        dawn = game.clock.deadline if last_of_night else None
        jukebox.want(
            game.guild_id,
            game.id,
            Wish(game.voice_id, theme.id, theme.music, kind in NIGHT_STEPS, volume, dawn),
        )
        if any(isinstance(event, PhaseBegan) and event.phase == "day" for event in events):
            jukebox.cue(game.guild_id, game.id, "dawn")

    def _time_cue(self, deadline: float | None) -> None:
        if deadline == self._cue_for:
            return
        if self._cue:
            self._cue.cancel()
        self._cue, self._cue_for = None, deadline
        if deadline and (wait := deadline - LAST_SECONDS - now()) > 1:
            sound = partial(self._bot.jukebox.cue, self._game.guild_id, self._game.id, "ten_seconds")
            self._cue = self._bot.tasks.later(wait, sound)
