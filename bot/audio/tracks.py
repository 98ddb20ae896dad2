"""A track encoded at every level of a ladder of gains.

Three rungs are the moderator's volumes. A fade walks the ladder, so it can start at any packet and
nothing is encoded during play. On disk a track is a zip of blocks of three seconds.
"""

import json
import struct
import time
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Protocol, Self
from uuid import uuid4

from bot.audio.opus import Encoder
from bot.audio.pcm import FRAME, FRAMES_PER_SECOND, Samples, amplified

GAINS = (6, 0, -4, -8, -12, -17, -23, -30)
VOLUME_RUNGS = (3, 1, 0)
BLOCK_FRAMES = 3 * FRAMES_PER_SECOND
BLOCK_SAMPLES = BLOCK_FRAMES * FRAME
SUFFIX = ".reel"
UNREADABLE = (OSError, zipfile.BadZipFile, KeyError, ValueError)

_VOLUME_BIT_RATE = 80_000
_FADE_BIT_RATE = 32_000
_LABEL = "track.json"
_DRAFT_SUFFIX = ".part"
_ABANDONED_AFTER_SECONDS = 600

# For each rung, its packets.
Block = list[list[bytes]]


class EncodedTrack(Protocol):
    @property
    def frames(self) -> int: ...

    @property
    def loops(self) -> bool: ...

    def block(self, index: int) -> Block: ...


@dataclass(frozen=True)
class Track:
    """A track on disk. `name` is a person's text, to be escaped where it is shown."""

    name: str
    frames: int
    path: Path
    loops = False

    @classmethod
    def read(cls, path: Path) -> Self:
        with zipfile.ZipFile(path) as archive:
            label = json.loads(archive.read(_LABEL))
        return cls(label["name"], label["frames"], path)

    @property
    def seconds(self) -> float:
        return self.frames / FRAMES_PER_SECOND

    def block(self, index: int) -> Block:
        with zipfile.ZipFile(self.path) as archive:
            return _unpack(archive.read(str(index)))


def encode_blocks(pieces: Iterator[Samples], decibels: float = 0) -> Iterator[Block]:
    """Encodes aligned pieces (see `opus.aligned`), of which the first is a warm-up."""
    encoders = [
        Encoder(_VOLUME_BIT_RATE) if rung in VOLUME_RUNGS else Encoder(_FADE_BIT_RATE, effort=2)
        for rung in range(len(GAINS))
    ]
    for index, piece in enumerate(pieces):
        block = [
            encoder.encode(amplified(piece, decibels + gain))
            for encoder, gain in zip(encoders, GAINS, strict=True)
        ]
        if index:
            yield block


def write(path: Path, name: str, blocks: Iterable[Block]) -> Track:
    """The file appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    sweep_drafts(path.parent)
    draft = path.with_name(f"{uuid4().hex}{_DRAFT_SUFFIX}")
    frames = 0
    try:
        with zipfile.ZipFile(draft, "w") as archive:
            for index, block in enumerate(blocks):
                archive.writestr(str(index), _pack(block))
                frames += len(block[0])
            archive.writestr(_LABEL, json.dumps({"name": name, "frames": frames}))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return Track(name, frames, path)


def sweep_drafts(folder: Path) -> None:
    """Deletes what a kill left under a folder. A fresh draft may be that of another process."""
    with suppress(OSError):
        for draft in folder.rglob(f"*{_DRAFT_SUFFIX}"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                    draft.unlink()


def _pack(block: Block) -> bytes:
    packets = list(chain.from_iterable(block))
    return struct.pack(f"<{len(packets) + 1}H", len(packets), *map(len, packets)) + b"".join(packets)


def _unpack(data: bytes) -> Block:
    (count,) = struct.unpack_from("<H", data)
    edges = accumulate(struct.unpack_from(f"<{count}H", data, 2), initial=2 + 2 * count)
    packets = [data[start:end] for start, end in pairwise(edges)]
    frames = count // len(GAINS)
    return [packets[start : start + frames] for start in range(0, count, frames)]
