"""What a theme holds, and the themes that ship with the bot."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Literal, TypeVar, get_args

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, field_validator

import locales
from bot.themes.lines import folded, quoted, tidy_lines
from bot.themes.refusal import ThemeRefused
from engine.text import tidy
from locales import Language

Moment = Literal["nightfall", "dawn", "quiet_dawn", "death"]
MOMENTS: tuple[Moment, ...] = get_args(Moment)

DEFAULT_MUSIC = "noir"
PLACEHOLDER = "{name}"
LONGEST_NAME = 60
LONGEST_NICKNAME = 32  # Discord's limit.
LONGEST_WORDING = 200
# A full list, one entry a line, fits the 4,000 characters of a field in a Discord form.
MOST_NICKNAMES = 100
MOST_WORDINGS = 15
MOST_KEYWORDS = 100

_BUILTIN = Path(locales.__file__).parent / "themes"
_Value = TypeVar("_Value")


def _as_lines(value: object) -> object:
    return value.splitlines() if isinstance(value, str) else value


def _lines_of(*, most: int, longest: int) -> AfterValidator:
    return AfterValidator(lambda lines: tidy_lines(lines, most=most, longest=longest))


_Lines = Annotated[tuple[str, ...], BeforeValidator(_as_lines)]
_Nicknames = Annotated[_Lines, _lines_of(most=MOST_NICKNAMES, longest=LONGEST_NICKNAME)]
_Wordings = Annotated[_Lines, _lines_of(most=MOST_WORDINGS, longest=LONGEST_WORDING)]
_Keywords = Annotated[_Lines, _lines_of(most=MOST_KEYWORDS, longest=LONGEST_NAME)]


class Theme(BaseModel):
    """All its texts are plain and may be a user's: escape them wherever markdown is read."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    names: dict[Language, str]
    music: str = DEFAULT_MUSIC
    """The built-in theme whose night music plays when this one has no tracks."""
    keywords: _Keywords = ()
    nicknames: dict[Language, _Nicknames] = {}
    wordings: dict[Language, dict[Moment, _Wordings]] = {}

    def name(self, language: Language) -> str:
        return _preferring(language, self.names) or self.id

    def nicknames_in(self, language: Language) -> tuple[str, ...]:
        """Never empty: failing this language, those of the other; failing that, neutral ones."""
        return _preferring(language, self.nicknames) or neutral_theme().nicknames[language]

    def wording(self, moment: Moment, language: Language, turn: int) -> str:
        """Successive turns give different wordings. In a death's, replace `{name}` with the name."""
        lines = self.wordings.get(language, {}).get(moment) or neutral_theme().wordings[language][moment]
        return lines[turn % len(lines)]

    def require_known_music(self) -> None:
        if self.music not in builtin_themes():
            known = ", ".join(builtin_themes())
            raise ThemeRefused("theme-refused-music", text=quoted(self.music), known=known)

    @field_validator("music")
    @classmethod
    def _in_any_case(cls, music: str) -> str:
        return folded(music)

    @field_validator("names")
    @classmethod
    def _has_a_name(cls, names: dict[Language, str]) -> dict[Language, str]:
        names = {language: tidy(name) for language, name in names.items() if tidy(name)}
        if not names:
            raise ThemeRefused("theme-refused-no-name")
        if len(longest := max(names.values(), key=len)) > LONGEST_NAME:
            raise ThemeRefused("theme-refused-too-long", text=quoted(longest), limit=LONGEST_NAME)
        return names

    @field_validator("wordings")
    @classmethod
    def _only_deaths_name_a_player(
        cls, wordings: dict[Language, dict[Moment, tuple[str, ...]]]
    ) -> dict[Language, dict[Moment, tuple[str, ...]]]:
        for by_moment in wordings.values():
            for moment, lines in by_moment.items():
                for line in lines:
                    if moment == "death" and line.count(PLACEHOLDER) != 1:
                        raise ThemeRefused("theme-refused-needs-placeholder", text=quoted(line))
                    if moment != "death" and PLACEHOLDER in line:
                        raise ThemeRefused("theme-refused-stray-placeholder", text=quoted(line))
        return wordings


def _preferring(language: Language, by_language: Mapping[Language, _Value]) -> _Value | None:
    return by_language.get(language) or next(filter(None, by_language.values()), None)


@cache
def builtin_themes() -> Mapping[str, Theme]:
    paths = sorted(_BUILTIN.glob("*/theme.yaml"))
    return MappingProxyType({path.parent.name: _shipped(path, path.parent.name) for path in paths})


@cache
def neutral_theme() -> Theme:
    """What fills the gaps of any other theme."""
    return _shipped(_BUILTIN / "neutral.yaml", "neutral")


def _shipped(path: Path, theme_id: str) -> Theme:
    # Our own files need no guard, so they get the fastest reader.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    return Theme(id=theme_id, **yaml.load(path.read_bytes(), Loader=loader))
