"""The themes that a server can play: its own, kept on disk, and the built-in ones."""

import logging
import re
import secrets
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Lock

from bot.themes.files import read_theme, write_theme
from bot.themes.lines import quoted
from bot.themes.matching import best_fit, named
from bot.themes.refusal import ThemeRefused
from bot.themes.theme import LONGEST_NAME, Moment, Theme, builtin_themes, neutral_theme
from engine.documents import DocumentError
from engine.text import tidy
from locales import LANGUAGES, Language

MOST_OWN_THEMES = 50

_FILE = "theme.yaml"
_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_log = logging.getLogger(__name__)


class ThemeStore:
    """`add`, `change` and `remove` raise `ThemeRefused`, and wait for the disk: call them in a thread."""

    def __init__(self, data_dir: Path) -> None:
        self._root = Path(data_dir) / "themes"
        self._read: dict[Path, tuple[tuple[int, int, int], Theme | None]] = {}
        self._writing = Lock()

    def all(self, guild_id: int) -> list[Theme]:
        """The server's own themes, then the built-in ones."""
        return [*self.own(guild_id), *builtin_themes().values()]

    def own(self, guild_id: int) -> list[Theme]:
        paths = (self._root / str(guild_id)).glob(f"*/{_FILE}")
        themes = filter(None, map(self._at, paths))
        return sorted(themes, key=lambda theme: theme.name("en").casefold())

    def get(self, guild_id: int, theme_id: str) -> Theme | None:
        return builtin_themes().get(theme_id) or self._own(guild_id, theme_id)

    def find(self, guild_id: int, typed: str) -> Theme | None:
        """By id or by name in either language, whatever the case and punctuation."""
        return named(typed, self.all(guild_id))

    def neutral(self) -> Theme:
        return neutral_theme()

    def improvised(self, typed: str) -> Theme:
        """A player's suggestion: the built-in theme that fits it best, or the neutral one, renamed."""
        name = tidy(typed)[:LONGEST_NAME].rstrip()
        base = best_fit(name, builtin_themes().values()) or neutral_theme()
        return base.model_copy(update={"names": dict.fromkeys(LANGUAGES, name)}) if name else base

    def add(
        self,
        guild_id: int,
        language: Language,
        name: str,
        nicknames: Sequence[str] = (),
        music: str | None = None,
    ) -> Theme:
        """Without `music`, the music is the one that fits the name."""
        with self._writing:
            if len(self.own(guild_id)) >= MOST_OWN_THEMES:
                raise ThemeRefused("theme-refused-shelf-full", limit=MOST_OWN_THEMES)
            theme = Theme(
                id=f"own-{secrets.token_hex(6)}",
                names={language: name},
                nicknames={language: tuple(nicknames)},
                music=music or self.improvised(name).music,
            )
            return self._save(guild_id, theme)

    def change(
        self,
        guild_id: int,
        theme_id: str,
        language: Language,
        *,
        name: str | None = None,
        nicknames: Sequence[str] | None = None,
        music: str | None = None,
        wordings: Mapping[Moment, Sequence[str]] | None = None,
    ) -> Theme:
        """Replaces what is given, in that language, and keeps the rest."""
        with self._writing:
            fields = self.changeable(guild_id, theme_id).model_dump()
            for field, value in (("names", name), ("nicknames", nicknames)):
                if value is not None:
                    fields[field][language] = value
            if wordings:
                fields["wordings"].setdefault(language, {}).update(wordings)
            if music:
                fields["music"] = music
            return self._save(guild_id, Theme(**fields))

    def remove(self, guild_id: int, theme_id: str) -> Theme:
        """Removes the theme with its tracks."""
        with self._writing:
            theme = self.changeable(guild_id, theme_id)
            path = self._path(guild_id, theme.id)
            try:
                shutil.rmtree(path.parent)
            except OSError as error:
                _log.exception("Could not remove %s", path.parent)
                raise ThemeRefused("theme-refused-disk") from error
            self._read.pop(path, None)
            return theme

    def changeable(self, guild_id: int, theme_id: str) -> Theme:
        """The server's own theme with this id, or a refusal."""
        if theme_id in builtin_themes():
            raise ThemeRefused("theme-refused-builtin")
        if (theme := self._own(guild_id, theme_id)) is None:
            raise ThemeRefused("theme-refused-unknown")
        return theme

    def _path(self, guild_id: int, theme_id: str) -> Path:
        return self._root / str(guild_id) / theme_id / _FILE

    def _own(self, guild_id: int, theme_id: str) -> Theme | None:
        return self._at(self._path(guild_id, theme_id)) if _is_own_id(theme_id) else None

    def _at(self, path: Path) -> Theme | None:
        try:
            status = path.stat()
        except OSError:
            return None
        version = (status.st_ino, status.st_mtime_ns, status.st_size)
        known = self._read.get(path)
        if known is None or known[0] != version:
            known = self._read[path] = (version, _read_or_report(path))
        return known[1]

    def _save(self, guild_id: int, theme: Theme) -> Theme:
        theme.require_known_music()
        others = [other for other in self.all(guild_id) if other.id != theme.id]
        for name in theme.names.values():
            if named(name, others):
                raise ThemeRefused("theme-refused-name-taken", text=quoted(name))
        path = self._path(guild_id, theme.id)
        try:
            write_theme(path, theme)
        except OSError as error:
            _log.exception("Could not write %s", path)
            raise ThemeRefused("theme-refused-disk") from error
        self._read.pop(path, None)
        return theme


def _is_own_id(theme_id: str) -> bool:
    return bool(_ID.fullmatch(theme_id)) and theme_id not in (*builtin_themes(), neutral_theme().id)


def _read_or_report(path: Path) -> Theme | None:
    try:
        if not _is_own_id(path.parent.name):
            raise DocumentError("rename the folder: up to 40 of a-z, 0-9, - and _, and no built-in id")
        return read_theme(path)
    except (DocumentError, OSError) as error:
        _log.warning("The theme in %s is left out until this is mended: %s", path, error)
        return None
