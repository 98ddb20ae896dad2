"""Gives a game's narrator its lines, and holds the clock of whoever has to hear them out."""

import logging
from collections.abc import Callable, Sequence

from bot.audio.jukebox import Jukebox
from bot.games.hosted import HostedGame
from bot.games.service import GameService
from bot.narrator import script
from bot.narrator.clip_store import ClipStore
from bot.narrator.narrator import Narrator
from bot.runtime.tasks import Tasks
from bot.ui.render_context import RenderContext
from engine.events import Event
from engine.flow.events import Paused, StepBegan, Undone
from engine.flow.state import JOINT_VOTING_STEPS, SPEAKING_STEPS, VOTING_STEPS, Evening

log = logging.getLogger(__name__)

HOLD = "narrator"
# A night keeps its length: nobody has to listen before they move.
_HELD_STEPS = (
    SPEAKING_STEPS | VOTING_STEPS | {"dawn", "parting", "open_vote", "discussion"} | JOINT_VOTING_STEPS
)


def is_on(render: RenderContext) -> bool:
    return render.settings.narrator and render.evening.narrator


class Narration:
    """`finished` is called when the narrator has said all that it had."""

    def __init__(
        self,
        hosted: HostedGame,
        games: GameService,
        jukebox: Jukebox,
        clips: ClipStore,
        tasks: Tasks,
        finished: Callable[[], None],
    ) -> None:
        self._hosted = hosted
        self._games = games
        self._clips = clips
        self._finished = finished
        self._narrator = Narrator(hosted, jukebox, clips, tasks, self._fell_silent)
        self._before = hosted.evening

    @property
    def speaking(self) -> bool:
        return self._narrator.speaking

    def follow(self, render: RenderContext, events: Sequence[Event]) -> None:
        """A fault in the narrator costs its lines, and never the game's time."""
        before, self._before = self._before, render.evening
        try:
            self._narrate(render, before, events)
        except Exception:
            log.exception("The narrator failed in game %d", self._hosted.id)
            self._narrator.keep(lambda line: False)
            self._games.release(self._hosted, HOLD)

    def _narrate(self, render: RenderContext, before: Evening, events: Sequence[Event]) -> None:
        called = any(isinstance(event, StepBegan | Paused) for event in events)
        undone = any(isinstance(event, Undone) for event in events)
        lines = script.lines_for(render, before, events) if is_on(render) else []
        if not is_on(render):
            self._narrator.keep(lambda line: False)
        elif undone:
            self._narrator.keep(lambda line: line.news is not None and line.news in render.game.log)
        elif called or render.evening.step_serial != before.step_serial:
            self._narrator.keep(lambda line: line.news is not None)
        if lines and render.has_music and render.evening.game:
            texts = (phrase.text for line in lines for phrase in line.phrases)
            self._clips.prepare(self._hosted.language, script.foreseen(render))
            self._clips.prepare(self._hosted.language, texts, soon=True)
        self._narrator.add(lines)
        if self.speaking and called and render.evening.step.kind in _HELD_STEPS and not render.evening.paused:
            self._games.hold(self._hosted, HOLD)
        elif called or not self.speaking:
            self._games.release(self._hosted, HOLD)

    def _fell_silent(self) -> None:
        self._games.release(self._hosted, HOLD)
        self._finished()
