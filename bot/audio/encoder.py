"""Turns sound into tracks, in threads, and stops when the bot does."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeVar

from bot.audio import decoder, opus, tracks
from bot.audio.limits import TrackRefused
from bot.audio.pcm import NORMAL_LUFS, loudness
from bot.audio.tracks import Track
from locales.loader import translator

log = logging.getLogger(__name__)
T = TypeVar("T")


class EncoderClosed(Exception):
    """The bot is shutting down."""


class TrackEncoder:
    def __init__(self) -> None:
        self._closed = threading.Event()
        self._jobs: dict[Path, Callable[[], object]] = {}
        self._tried: set[Path] = set()
        self._worker: asyncio.Task[None] | None = None

    def record(self, file: BinaryIO, most_minutes: int, path: Path, name: str) -> Track:
        """Levels and encodes an audio file. Blocks, and holds only seconds of it in memory."""
        level = loudness(self.while_open(decoder.samples(file, most_minutes)))
        if level is None:
            raise TrackRefused("silent")
        pieces = opus.aligned(decoder.samples(file, most_minutes), tracks.BLOCK_SAMPLES)
        return tracks.write(path, name, self.while_open(tracks.encode_blocks(pieces, NORMAL_LUFS - level)))

    def while_open(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if self._closed.is_set():
                raise EncoderClosed
            yield item

    def later(self, subject: Path, job: Callable[[], object]) -> None:
        """Runs jobs one at a time, newest first. A subject whose job failed is not tried again."""
        if subject in self._tried or self._closed.is_set():
            return
        self._jobs.pop(subject, None)
        self._jobs[subject] = job
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work(), name="music-encoder")

    async def idle(self) -> None:
        if self._worker:
            await asyncio.shield(self._worker)

    async def close(self) -> None:
        self._closed.set()
        self._jobs.clear()
        await self.idle()

    async def _work(self) -> None:
        while self._jobs:
            subject, job = self._jobs.popitem()
            self._tried.add(subject)
            try:
                await asyncio.to_thread(job)
            except EncoderClosed:
                return
            except TrackRefused as refusal:
                log.warning("Skipped %s: %s", subject, refusal.describe(translator("en")))
            except Exception:
                log.exception("Could not prepare %s", subject)
            else:
                self._tried.discard(subject)
