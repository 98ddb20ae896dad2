"""The sound of a phrase: a shipped clip, or else one that an optional voice has made in time."""

import logging
from collections import OrderedDict
from collections.abc import Iterable
from pathlib import Path

from bot.audio.mixer import Clip
from bot.audio.opus import SILENCE
from bot.audio.pcm import FRAMES_PER_SECOND
from bot.narrator import clips, synthesis, voices
from bot.narrator.plain_text import speakable
from bot.narrator.script import Phrase
from bot.runtime import now
from bot.runtime.pool import Pool
from bot.runtime.tasks import Tasks, Worker
from locales import LANGUAGES, Language

log = logging.getLogger(__name__)

REST_SECONDS = 300
_MOST_KEPT = 2000
_MOST_WAITING = 500
_JOB_SECONDS = 30
_FRAMES_AFTER = {".": 12, "!": 12, "?": 12, ":": 8, ",": 5}
_FRAMES_WITHIN_A_SENTENCE = 2

_Key = tuple[Language, str]


class ClipStore:
    """Nothing here waits for the optional voice: what it has not made yet is not said."""

    def __init__(self, data_dir: Path, tasks: Tasks) -> None:
        self._data_dir = data_dir
        self._pool = Pool(idle_seconds=1800, niceness=5)
        self._worker = Worker(tasks, self._work)
        self._made: OrderedDict[_Key, Clip] = OrderedDict()
        self._waiting: OrderedDict[_Key, None] = OrderedDict()
        self._resting_until = 0.0
        for language in LANGUAGES:
            clips.shipped(language)  # now, and not in the middle of a game

    def clip(self, language: Language, phrase: Phrase) -> Clip:
        """With the pause that follows it. Empty if there is no sound."""
        shipped = clips.shipped(language)
        clip = shipped.clip(phrase.text) or self._made.get((language, phrase.text))
        if not clip or len(clip) > phrase.longest * FRAMES_PER_SECOND:
            clip = shipped.clip(phrase.instead)
        pause = _FRAMES_AFTER.get(phrase.text[-1:], _FRAMES_WITHIN_A_SENTENCE)
        return (*clip, *[SILENCE] * pause) if clip else ()

    def has_voice(self, language: Language) -> bool:
        return voices.model_path(self._data_dir, language).exists() and voices.piper_installed()

    def prepare(self, language: Language, texts: Iterable[str], *, soon: bool = False) -> None:
        """Has the optional voice make these in the background; with `soon`, before all else."""
        if now() < self._resting_until or not self.has_voice(language):
            return
        keys = [(language, text) for text in texts if text not in clips.shipped(language).manifest]
        for key in reversed(keys) if soon else keys:
            if key in self._made:
                self._made.move_to_end(key)
            else:
                self._waiting[key] = None
                self._waiting.move_to_end(key, last=not soon)
        while len(self._waiting) > _MOST_WAITING:
            self._waiting.popitem()
        if self._waiting:
            self._worker.wake()

    async def close(self) -> None:
        await self._pool.close()

    async def _work(self) -> None:
        while self._waiting:
            key, _ = self._waiting.popitem(last=False)
            try:
                self._made[key] = await self._synthesize(*key)
            except Exception as error:
                log.warning("The optional voice failed (%r). Run `nocturne doctor`.", error)
                self._resting_until = now() + REST_SECONDS
                self._waiting.clear()
            self._waiting.pop(key, None)  # it may have been asked for again meanwhile
            if len(self._made) > _MOST_KEPT:
                self._made.popitem(last=False)

    async def _synthesize(self, language: Language, text: str) -> Clip:
        if not (words := speakable(language, text)):
            return ()
        model = voices.model_path(self._data_dir, language)
        return await self._pool.run(synthesis.synthesize, model, words, seconds=_JOB_SECONDS)
