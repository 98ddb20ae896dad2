"""Every track that the bot can play: servers' uploads, the operator's folder and the built-in music."""

import asyncio
import logging
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from bot.audio import builtin, decoder, tracks
from bot.audio.builtin import BuiltinLoop, Cue
from bot.audio.encoder import TrackEncoder
from bot.audio.folder import OperatorFolder
from bot.audio.limits import (
    FORMATS,
    MAX_GUILD_MINUTES,
    MAX_GUILD_TRACKS,
    MAX_NAME_LENGTH,
    MAX_TRACK_MINUTES,
    MAX_UPLOAD_BYTES,
    MAX_UPLOAD_MIB,
    TrackRefused,
)
from bot.audio.tracks import Block, EncodedTrack, Track

__all__ = [
    "FORMATS",
    "MAX_GUILD_MINUTES",
    "MAX_GUILD_TRACKS",
    "MAX_TRACK_MINUTES",
    "MAX_UPLOAD_BYTES",
    "MAX_UPLOAD_MIB",
    "MusicLibrary",
    "Track",
    "TrackRefused",
]

log = logging.getLogger(__name__)
_THEME_ID = re.compile(r"[\w-]+")
_EXTENSION = re.compile(rf"\.({'|'.join(FORMATS)})$", re.IGNORECASE)


class MusicLibrary:
    def __init__(self, data_dir: Path, music_dir: Path | None = None) -> None:
        self._themes = data_dir / "themes"
        self._cache = data_dir / "cache" / "music"
        self._encoder = TrackEncoder()
        self._folder = OperatorFolder(music_dir, self._cache / "folder", self._encoder)
        self._loops: dict[Path, BuiltinLoop] = {}
        self._cues: dict[Cue, Block] = {}
        self._uploading = asyncio.Lock()
        self._loading = asyncio.Lock()

    async def start(self) -> None:
        """Clears up after a kill, and begins to encode the operator's new files in the background."""
        for folder in (self._cache, self._themes):
            await asyncio.to_thread(tracks.sweep_drafts, folder)
        if self._folder.root is None:
            return
        try:
            self._prepare(await asyncio.to_thread(self._folder.survey))
        except OSError:
            log.exception("Could not read the music folder %s", self._folder.root)

    async def prepared(self) -> None:
        """Waits for the background encoding."""
        await self._encoder.idle()

    async def close(self) -> None:
        await self._encoder.close()

    async def add_track(self, guild_id: int, theme_id: str, filename: str, data: bytes) -> Track:
        """Takes seconds for each minute of music, so defer the interaction first."""
        if len(data) > MAX_UPLOAD_BYTES:
            raise TrackRefused("too-big", MAX_UPLOAD_MIB)
        name = _track_name(filename)
        path = self._upload_path(guild_id, theme_id, name)
        seconds = await asyncio.to_thread(decoder.measure, BytesIO(data), MAX_TRACK_MINUTES)
        # Once before the queue, to refuse quickly, and once after, when no other upload can slip in.
        await asyncio.to_thread(self._check_room, guild_id, path, seconds)
        async with self._uploading:
            await asyncio.to_thread(self._check_room, guild_id, path, seconds)
            try:
                return await asyncio.to_thread(self._record, guild_id, data, path, name)
            except OSError as error:
                log.exception("Could not store a track in %s", path.parent)
                raise TrackRefused("storage") from error

    def tracks(self, guild_id: int, theme_id: str) -> list[Track]:
        """The server's uploads for a theme, by name."""
        if not _THEME_ID.fullmatch(theme_id):
            return []
        found = _read_tracks(self._uploads(guild_id, theme_id).glob(f"*{tracks.SUFFIX}"))
        return sorted(found, key=lambda track: track.name.casefold())

    def remove_track(self, guild_id: int, theme_id: str, name: str) -> bool:
        """False if there is no such track."""
        for spelling in (name, _track_name(name)):
            for track in self.tracks(guild_id, theme_id):
                if track.name.casefold() == spelling.casefold():
                    track.path.unlink(missing_ok=True)
                    return True
        return False

    async def playlist(self, guild_id: int, theme_id: str, fallback_id: str) -> Sequence[EncodedTrack]:
        """What can play now: the theme's tracks, else its fallback's, else loose files, else ours."""
        for candidate in (theme_id, fallback_id, None):
            tracks, waiting = await asyncio.to_thread(self._folder.tracks, candidate)
            self._prepare(waiting)
            if candidate is not None:
                tracks += await asyncio.to_thread(self.tracks, guild_id, candidate)
            if tracks:
                return tracks
        return [await self._loop(builtin.night_file(theme_id, fallback_id))]

    async def cue(self, cue: Cue) -> Block:
        async with self._loading:
            if cue not in self._cues:
                self._cues[cue] = await asyncio.to_thread(builtin.cue_block, cue)
        return self._cues[cue]

    async def _loop(self, source: Path) -> BuiltinLoop:
        async with self._loading:
            if source not in self._loops:
                self._loops[source] = await asyncio.to_thread(BuiltinLoop, source, self._cache)
        loop = self._loops[source]
        if not await asyncio.to_thread(_read_tracks, [loop.cached]):
            self._encoder.later(
                source,
                lambda: tracks.write(loop.cached, source.stem, self._encoder.while_open(loop.encode())),
            )
        return loop

    def _prepare(self, files: Iterable[Path]) -> None:
        for file in files:
            self._encoder.later(file, partial(self._folder.prepare, file))

    def _uploads(self, guild_id: int, theme_id: str) -> Path:
        return self._themes / str(guild_id) / theme_id / "tracks"

    def _upload_path(self, guild_id: int, theme_id: str, name: str) -> Path:
        if not _THEME_ID.fullmatch(theme_id):
            raise ValueError(f"{theme_id!r} is not a theme id: use letters, digits, - and _")
        digest = sha256(name.casefold().encode()).hexdigest()[:32]
        return self._uploads(guild_id, theme_id) / f"{digest}{tracks.SUFFIX}"

    def _guild_tracks(self, guild_id: int) -> list[Track]:
        return _read_tracks((self._themes / str(guild_id)).glob(f"*/tracks/*{tracks.SUFFIX}"))

    def _check_room(self, guild_id: int, path: Path, seconds: float) -> None:
        stored = self._guild_tracks(guild_id)
        if any(track.path == path for track in stored):
            raise TrackRefused("duplicate")
        if len(stored) >= MAX_GUILD_TRACKS:
            raise TrackRefused("quota-tracks", MAX_GUILD_TRACKS)
        _check_minutes(stored, seconds)

    def _record(self, guild_id: int, data: bytes, path: Path, name: str) -> Track:
        track = self._encoder.record(BytesIO(data), MAX_TRACK_MINUTES, path, name)
        try:
            # The file may have held more sound than it declared.
            _check_minutes(self._guild_tracks(guild_id), 0)
        except TrackRefused:
            path.unlink()
            raise
        return track


def _check_minutes(stored: Iterable[Track], more_seconds: float) -> None:
    if sum(int(track.seconds) for track in stored) + int(more_seconds) > MAX_GUILD_MINUTES * 60:
        raise TrackRefused("quota-minutes", MAX_GUILD_MINUTES)


def _read_tracks(paths: Iterable[Path]) -> list[Track]:
    found = []
    for path in paths:
        try:
            found.append(Track.read(path))
        except FileNotFoundError:
            continue
        except tracks.UNREADABLE:
            log.warning("Skipped %s: the file is damaged", path)
    return found


def _track_name(filename: str) -> str:
    words = unicodedata.normalize("NFC", _EXTENSION.sub("", filename.strip())).split()
    name = "".join(filter(str.isprintable, " ".join(words)))
    return name[:MAX_NAME_LENGTH].strip() or "♪"
