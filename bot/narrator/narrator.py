"""When one game's lines are said, and which are dropped.

It keeps time by the clips' lengths and never waits for the sound, so no fault in voice can make it late.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.audio.jukebox import Jukebox
from bot.audio.pcm import FRAMES_PER_SECOND
from bot.games.hosted import HostedGame
from bot.narrator.clip_store import ClipStore
from bot.narrator.script import Line, Phrase
from bot.runtime import now
from bot.runtime.tasks import Tasks

# How long a line waits for a bot that is not heard, as while it joins the channel.
PATIENCE_SECONDS = 5
NEWS_PATIENCE_SECONDS = 30


class _Waiting(NamedTuple):
    line: Line
    since: float


class Narrator:
    def __init__(
        self,
        hosted: HostedGame,
        jukebox: Jukebox,
        clips: ClipStore,
        tasks: Tasks,
        finished: Callable[[], None],
    ) -> None:
        self._hosted = hosted
        self._jukebox = jukebox
        self._clips = clips
        self._tasks = tasks
        self._finished = finished
        self._queue: deque[_Waiting] = deque()  # while it speaks, the first is being said
        self._phrases: deque[Phrase] = deque()
        self._timer: asyncio.Task[None] | None = None

    @property
    def speaking(self) -> bool:
        return self._timer is not None

    def keep(self, wanted: Callable[[Line], bool]) -> None:
        """Drops the other lines, also in the middle of a word. Call `add` after it."""
        if self._queue and not wanted(self._queue[0].line):
            self._stop()
        self._queue = deque(waiting for waiting in self._queue if wanted(waiting.line))

    def add(self, lines: Iterable[Line] = ()) -> None:
        """Also to be called when the bot begins or ceases to be heard."""
        queued = [waiting.line for waiting in self._queue]
        self._queue += [_Waiting(line, now()) for line in lines if line not in queued]
        heard = self._jukebox.heard(self._hosted.guild_id, self._hosted.id)
        if not heard:
            self._stop()
        if not self.speaking:
            self._queue = deque(filter(_is_fresh, self._queue))
            if heard:
                self._begin_line()

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._jukebox.hush(self._hosted.guild_id, self._hosted.id)

    def _begin_line(self) -> None:
        if self._queue:
            line = self._queue[0].line
            self._phrases = deque(line.phrases)
            if line.delay:
                self._timer = self._tasks.later(line.delay, self._continue_speaking)
            else:
                self._say_next()

    def _say_next(self) -> None:
        hosted = self._hosted
        while self._phrases:
            if clip := self._clips.clip(hosted.language, self._phrases.popleft()):
                self._jukebox.say(hosted.guild_id, hosted.id, clip)
                self._timer = self._tasks.later(len(clip) / FRAMES_PER_SECOND, self._continue_speaking)
                return
        self._queue.popleft()
        self._begin_line()

    def _continue_speaking(self) -> None:
        self._timer = None
        try:
            self._say_next()
        finally:
            if not self.speaking:
                self._queue.clear()  # after a fault, too
                self._finished()


def _is_fresh(waiting: _Waiting) -> bool:
    return now() - waiting.since < (NEWS_PATIENCE_SECONDS if waiting.line.news else PATIENCE_SECONDS)
