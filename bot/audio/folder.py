"""The operator's music folder, which is only ever read; its tracks live in the cache."""

import logging
import os
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from bot.audio import decoder, tracks
from bot.audio.encoder import TrackEncoder
from bot.audio.limits import FORMATS, MAX_FOLDER_TRACK_MINUTES
from bot.audio.tracks import Track
from bot.themes.theme import builtin_themes
from locales import LANGUAGES

log = logging.getLogger(__name__)

_SUFFIXES = tuple(f".{name}" for name in (*FORMATS, "opus", "oga"))
# What comes with an album, and nobody expects to hear.
_EXTRAS = {".jpg", ".jpeg", ".png", ".txt", ".md", ".pdf", ".nfo", ".log", ".cue", ".lrc", ".ini", ".db"}


def audio_files(music_dir: Path | None, theme_id: str | None) -> list[Path]:
    """A theme's files, at any depth under its folder; for None, the loose ones."""
    if music_dir is None:
        return []
    entries = _entries(music_dir)
    if theme_id is not None:
        names = _folder_names(theme_id)
        entries = [
            path for it in entries if _folded(it.name) in names for path in _walk(it, {music_dir.resolve()})
        ]
    return list(filter(_is_audio, entries))


def _folder_names(theme_id: str) -> set[str]:
    """A built-in theme's folder may also bear its name, in either language."""
    theme = builtin_themes().get(theme_id)
    return set(map(_folded, [theme_id, *(map(theme.name, LANGUAGES) if theme else ())]))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _walk(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Everything under a folder. Links are followed, but no folder is entered twice."""
    if os.access(folder, os.X_OK) and folder.is_dir() and (real := folder.resolve()) not in seen:
        seen.add(real)
        for path in _entries(folder):
            yield path
            yield from _walk(path, seen)


def _is_audio(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and os.access(path, os.R_OK) and path.is_file()


def _why_skipped(path: Path) -> str | None:
    if not os.access(path, os.R_OK):
        return "it cannot be read. Check its permissions, or where it links to."
    if path.is_file() and path.suffix.lower() not in {*_SUFFIXES, *_EXTRAS}:
        return f"a track's name must end in one of {', '.join(_SUFFIXES)}. Convert or rename it."
    return None


class OperatorFolder:
    def __init__(self, root: Path | None, cache: Path, encoder: TrackEncoder) -> None:
        self.root = root
        self._cache = cache
        self._encoder = encoder

    def survey(self) -> list[Path]:
        """The files that have no track yet. Logs what will not play, and deletes stale tracks."""
        if self.root is None:
            return []
        found = _entries(self.root)
        known = {name for theme_id in builtin_themes() for name in _folder_names(theme_id)}
        for folder in tuple(found):
            inside = list(_walk(folder, {self.root.resolve()}))
            found += inside
            if _folded(folder.name) not in known and any(map(_is_audio, inside)):
                log.warning(
                    "The tracks in %s play only for a server's own theme of that id. For another theme, move "
                    "them under one of these folders: %s. For all themes, move them up into %s.",
                    folder,
                    ", ".join(builtin_themes()),
                    self.root,
                )
        for path in (self.root, *found):
            if reason := _why_skipped(path):
                log.warning("Skipped %s: %s", path, reason)
        files = list(filter(_is_audio, found))
        # An empty folder may be a disk that is not mounted yet: keep its tracks.
        if files:
            for stale in set(self._cache.glob(f"*{tracks.SUFFIX}")) - set(map(self._track_path, files)):
                stale.unlink(missing_ok=True)
        return self._split(files)[1]

    def tracks(self, theme_id: str | None) -> tuple[list[Track], list[Path]]:
        """The tracks that are ready, and the files that are not."""
        return self._split(audio_files(self.root, theme_id))

    def prepare(self, source: Path) -> None:
        with source.open("rb") as file:
            decoder.measure(file, MAX_FOLDER_TRACK_MINUTES)
            self._encoder.record(file, MAX_FOLDER_TRACK_MINUTES, self._track_path(source), source.stem)

    def _split(self, files: Iterable[Path]) -> tuple[list[Track], list[Path]]:
        ready, waiting = [], []
        for file in files:
            with suppress(*tracks.UNREADABLE):
                ready.append(Track.read(self._track_path(file)))
                continue
            waiting.append(file)
        return ready, waiting

    def _track_path(self, source: Path) -> Path:
        status = source.stat()
        assert self.root
        folder = "/".join(source.parent.relative_to(self.root).parts) or self.root.name
        version = ascii((folder, source.name, status.st_size, status.st_mtime_ns))
        return self._cache / f"{sha256(version.encode()).hexdigest()[:32]}{tracks.SUFFIX}"
