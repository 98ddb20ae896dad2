"""The operator's music folder, which is only ever read; its tracks live in the cache."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from bot.audio import decoder, tracks
from bot.audio.encoder import Encoder
from bot.audio.limits import FORMATS, MAX_FOLDER_TRACK_MINUTES
from bot.audio.tracks import Track

_SUFFIXES = {f".{name}" for name in (*FORMATS, "opus")}


def audio_files(music_dir: Path | None, theme_id: str | None) -> list[Path]:
    """A theme's files, whatever the case of its folder's name; for None, the loose ones."""
    if music_dir is None:
        return []
    folders = [music_dir]
    if theme_id is not None:
        folders = [path for path in _entries(music_dir) if path.name.casefold() == theme_id.casefold()]
    return [path for folder in folders for path in _entries(folder) if _is_audio(path)]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _is_audio(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and path.is_file()


class OperatorFolder:
    def __init__(self, root: Path | None, cache: Path, encoder: Encoder) -> None:
        self.root = root
        self._cache = cache
        self._encoder = encoder

    def survey(self) -> list[Path]:
        """The files that have no track yet. tracks of files that changed or left are deleted."""
        if self.root is None:
            return []
        themes = [path.name for path in _entries(self.root) if path.is_dir()]
        files = [path for theme in (None, *themes) for path in audio_files(self.root, theme)]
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
        version = ascii((source.parent.name, source.name, status.st_size, status.st_mtime_ns))
        return self._cache / f"{sha256(version.encode()).hexdigest()[:32]}{tracks.SUFFIX}"
