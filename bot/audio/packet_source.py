"""The audio source of one voice connection: it picks the next ready-made packet, and does nothing else."""

import logging
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence

from bot.audio.opus import SILENCE
from bot.audio.pcm import FRAMES_PER_SECOND
from bot.audio.tracks import BLOCK_FRAMES, GAINS, UNREADABLE, VOLUME_RUNGS, Block, EncodedTrack

log = logging.getLogger(__name__)

_SILENT = len(GAINS)
_FADE_FRAMES_PER_RUNG = 10
_SKIP_FRAMES_PER_RUNG = 3
# Opus predicts each packet from the last; silence first keeps a new sound from starting with a blip.
_LEAD_IN = (SILENCE, SILENCE)
# Time for the last packet to arrive before dawn.
_DAWN_MARGIN_SECONDS = 0.1


class PacketSource:
    """The event loop sets what is wanted; the sender's thread calls `read` every 20 ms."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._playlist: list[EncodedTrack] = []
        self._played: list[EncodedTrack] = []
        self._queued: deque[bytes] = deque()
        self._playing = False
        self._ends_at: float | None = None
        self._volume_rung = VOLUME_RUNGS[1]
        self._track: EncodedTrack | None = None
        self._position = 0
        self._block: Block = []
        self._rung = _SILENT
        self._frames_on_rung = 0
        self._skipping = False

    def load(self, playlist: Sequence[EncodedTrack]) -> None:
        with self._lock:
            self._playlist = list(playlist)
            self._skipping |= self._track is not None and self._track not in playlist

    def set(self, *, playing: bool, volume: int, ends_at: float | None) -> None:
        with self._lock:
            self._playing, self._ends_at, self._volume_rung = playing, ends_at, VOLUME_RUNGS[volume]
            if not playing:
                self._track = None

    def skip(self) -> None:
        with self._lock:
            self._skipping = self._track is not None

    def cue(self, block: Block) -> None:
        with self._lock:
            self._queued = deque((*_LEAD_IN, *block[self._volume_rung]))
            self._rung = _SILENT

    def interrupt(self) -> None:
        """The connection is gone: a cue would come too late, and the music has to fade in again."""
        with self._lock:
            self._queued.clear()
            self._rung = _SILENT

    @property
    def busy(self) -> bool:
        return bool(self._queued) or self._music_due()

    def read(self) -> bytes:
        """Empty when there is nothing to play."""
        with self._lock:
            while not self._queued and self._music_due():
                if self._track is None:
                    self._next_track()
                elif packet := self._music(self._track):
                    return packet
            if self._queued:
                return self._queued.popleft()
            self._rung = _SILENT
            return b""

    def _music_due(self) -> bool:
        return self._playing and bool(self._playlist) and self._frames_to_dawn() > 0

    def _frames_to_dawn(self) -> float:
        if self._ends_at is None:
            return float("inf")
        return (self._ends_at - _DAWN_MARGIN_SECONDS - self._clock()) * FRAMES_PER_SECOND

    def _next_track(self) -> None:
        fresh = [track for track in self._playlist if track not in self._played]
        if not fresh:
            fresh = [track for track in self._playlist if track != self._played[-1]] or self._playlist
            self._played = []
        self._track = random.choice(fresh)
        self._played.append(self._track)
        self._position, self._rung, self._skipping = 0, _SILENT, False

    def _music(self, track: EncodedTrack) -> bytes | None:
        """The track's next packet, or None if something else comes first."""
        if self._rung == _SILENT and not self._skipping:
            self._queued.extend(_LEAD_IN)
            self._rung, self._frames_on_rung = _SILENT - 1, 0
            return None
        if track.loops:
            self._position %= track.frames
        self._move_along_ladder(float("inf") if track.loops else track.frames - self._position)
        if self._rung == _SILENT or self._position == track.frames:
            self._track = None
            return None
        index, offset = divmod(self._position, BLOCK_FRAMES)
        if offset == 0:
            try:
                self._block = track.block(index)
            except UNREADABLE as error:
                log.info("A track was removed or damaged while it played: %s", error)
                self._playlist = [other for other in self._playlist if other != track]
                self._track = None
                return None
        self._position += 1
        return self._block[self._rung][offset]

    def _move_along_ladder(self, frames_to_end: float) -> None:
        self._frames_on_rung += 1
        if self._skipping:
            target, patience = _SILENT, _SKIP_FRAMES_PER_RUNG
        else:
            rungs_left = min(frames_to_end, self._frames_to_dawn()) / _FADE_FRAMES_PER_RUNG
            target = max(self._volume_rung, _SILENT - 1 - int(min(max(rungs_left, 0), _SILENT)))
            # Down without delay, so that a fade-out is never late.
            patience = 1 if target > self._rung else _FADE_FRAMES_PER_RUNG
        if target != self._rung and self._frames_on_rung >= patience:
            self._rung += 1 if target > self._rung else -1
            self._frames_on_rung = 0
