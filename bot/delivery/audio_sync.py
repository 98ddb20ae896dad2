"""Tells the jukebox what a game wants to hear."""

import asyncio
from collections.abc import Sequence
from functools import partial

from bot.audio.jukebox import Jukebox, Wish
from bot.delivery.rendering import Rendering
from bot.games.hosted import HostedGame
from bot.runtime import now
from bot.runtime.tasks import Tasks
from engine.events import Event, PhaseBegan
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS

LAST_SECONDS = 10


class AudioSync:
    def __init__(self, hosted: HostedGame, jukebox: Jukebox, rendering: Rendering, tasks: Tasks) -> None:
        self._jukebox = jukebox
        self._rendering = rendering
        self._tasks = tasks
        self._hosted = hosted
        self._cue: asyncio.Task[None] | None = None
        self._cue_for: float | None = None

    def follow(self, events: Sequence[Event]) -> None:
        hosted, jukebox, evening = self._hosted, self._jukebox, self._hosted.evening
        if hosted.voice_id is None or evening.game is None:
            return
        kind = evening.step.kind
        self._time_cue(hosted.clock.deadline if kind in SPEAKING_STEPS and not hosted.held_since else None)
        if evening.over:
            jukebox.release(hosted.guild_id, hosted.id)
            return
        render = self._rendering.context(hosted)
        theme, volume = render.theme, render.settings.volume
        last_of_night = kind == ("call" if evening.rules.has_call(evening.game) else "night")
        dawn = hosted.clock.deadline if last_of_night else None
        jukebox.want(
            hosted.guild_id,
            hosted.id,
            Wish(hosted.voice_id, theme.id, theme.music, kind in NIGHT_STEPS, volume, dawn),
        )
        if any(isinstance(event, PhaseBegan) and event.phase == "day" for event in events):
            jukebox.cue(hosted.guild_id, hosted.id, "dawn")

    def _time_cue(self, deadline: float | None) -> None:
        if deadline == self._cue_for:
            return
        if self._cue:
            self._cue.cancel()
        self._cue, self._cue_for = None, deadline
        if deadline and (wait := deadline - LAST_SECONDS - now()) > 1:
            sound = partial(self._jukebox.cue, self._hosted.guild_id, self._hosted.id, "ten_seconds")
            self._cue = self._tasks.later(wait, sound)
