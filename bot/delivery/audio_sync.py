"""Tells the jukebox what a game wants to hear, and keeps the bot in voice for as long as it has a use."""

import asyncio
from collections.abc import Sequence
from functools import partial

from bot.audio.jukebox import Jukebox, Wish
from bot.delivery.narration import Narration, is_on
from bot.delivery.rendering import Rendering
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.narrator.clip_store import ClipStore
from bot.runtime import now
from bot.runtime.tasks import Tasks
from bot.ui.render_context import RenderContext
from engine.events import Event, PhaseBegan
from engine.flow.state import NIGHT_STEPS, SPEAKING_STEPS

LAST_SECONDS = 10
_LAST_PACKETS_SECONDS = 0.5


class AudioSync:
    def __init__(
        self,
        hosted: HostedGame,
        games: GameService,
        jukebox: Jukebox,
        clips: ClipStore,
        rendering: Rendering,
        tasks: Tasks,
    ) -> None:
        self._games = games
        self._jukebox = jukebox
        self._rendering = rendering
        self._tasks = tasks
        self._hosted = hosted
        self.narration = Narration(hosted, games, jukebox, clips, tasks, self._narrator_finished)
        self._cue: asyncio.Task[None] | None = None
        self._cue_for: float | None = None
        if hosted.voice_id:
            jukebox.watch(hosted.guild_id, hosted.id, self._hearing_changed)

    def follow(self, events: Sequence[Event]) -> None:
        hosted, jukebox = self._hosted, self._jukebox
        if hosted.voice_id is None:
            return
        render = self._rendering.context(hosted)
        if _needs_voice(render) or jukebox.holder(hosted.guild_id) == hosted.id:
            jukebox.want(hosted.guild_id, hosted.id, _wish(render, hosted.voice_id))
        self.narration.follow(render, events)
        if any(isinstance(event, PhaseBegan) and event.phase == "day" for event in events):
            jukebox.cue(hosted.guild_id, hosted.id, "dawn")
        running = hosted.evening.step.kind in SPEAKING_STEPS and not hosted.held_since
        self._time_cue(hosted.clock.deadline if running else None)
        if not (_needs_voice(render) or self.narration.speaking):
            leave = jukebox.release if hosted.evening.over else jukebox.withdraw
            leave(hosted.guild_id, hosted.id)

    def _hearing_changed(self) -> None:
        if self._hosted.evening.over:
            self.follow(())
        else:
            self._games.publish(self._hosted)  # the board too, which pings while the narrator is not heard

    def _narrator_finished(self) -> None:
        if not _needs_voice(self._rendering.context(self._hosted)):
            self._tasks.later(_LAST_PACKETS_SECONDS, partial(self.follow, ()))

    def _time_cue(self, deadline: float | None) -> None:
        if deadline == self._cue_for:
            return
        if self._cue:
            self._cue.cancel()
        self._cue, self._cue_for = None, deadline
        if deadline and (wait := deadline - LAST_SECONDS - now()) > 1:
            sound = partial(self._jukebox.cue, self._hosted.guild_id, self._hosted.id, "ten_seconds")
            self._cue = self._tasks.later(wait, sound)


def _needs_voice(render: RenderContext) -> bool:
    """Music needs it from the deal on, and the narrator from the theme vote. A lobby may last too long."""
    evening = render.evening
    return not evening.over and (evening.game is not None or (evening.step.kind != "lobby" and is_on(render)))


def _wish(render: RenderContext, voice_id: int) -> Wish:
    evening, theme, kind = render.evening, render.theme, render.evening.step.kind
    night = kind in NIGHT_STEPS
    last_of_night = night and kind == ("call" if evening.rules.has_call(render.game) else "night")
    dawn = render.clock.deadline if last_of_night else None
    return Wish(voice_id, theme.id, theme.music, night, render.settings.volume, dawn)
