"""The music and cues that ship in the package, as Opus at the normal volume."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Literal

from bot.audio import opus, tracks
from bot.audio.tracks import BLOCK_FRAMES, BLOCK_SAMPLES, GAINS, Block, Track
from bot.themes.theme import DEFAULT_MUSIC

Cue = Literal["dawn", "ten_seconds"]

NIGHTS = Path(__file__).parent / "sounds" / "nights"
CUES = Path(__file__).parent / "sounds" / "cues"


def night_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(NIGHTS.glob("*.opus"))}


def night_file(theme_id: str, fallback_id: str) -> Path:
    files = night_files()
    return files.get(theme_id) or files.get(fallback_id) or files[DEFAULT_MUSIC]


def cue_block(cue: Cue) -> Block:
    """A cue is no longer than one block."""
    sound = opus.decode(opus.read_ogg(CUES / f"{cue}.opus"))
    return next(tracks.encode_blocks(opus.aligned([sound], BLOCK_SAMPLES)))


class BuiltinLoop:
    """Playable at once: until its track is in the cache it has a fade-in, and then one volume."""

    loops = True

    def __init__(self, source: Path, cache: Path) -> None:
        self._source = source
        self._packets = opus.read_ogg(source)
        self.frames = len(self._packets)
        self.cached = cache / f"{source.stem}-{sha256(source.read_bytes()).hexdigest()[:16]}{tracks.SUFFIX}"
        self._opening = self._cached_block(0) or next(self.encode())

    def encode(self) -> Iterator[Block]:
        return tracks.encode_blocks(opus.realigned_loop(self._packets, BLOCK_FRAMES))

    def block(self, index: int) -> Block:
        if cached := self._cached_block(index):
            return cached
        if index == 0:
            return self._opening
        return [self._packets[index * BLOCK_FRAMES : (index + 1) * BLOCK_FRAMES]] * len(GAINS)

    def _cached_block(self, index: int) -> Block | None:
        try:
            return Track(self._source.stem, self.frames, self.cached).block(index)
        except tracks.UNREADABLE:
            return None
