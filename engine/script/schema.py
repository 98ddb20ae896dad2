"""The shape of a script file, before its words are looked up."""

import re
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from engine.rules.words import Complaint, Vocabulary, unknown
from engine.script import words
from engine.script.errors import Fault, Faults, Path

NOTHING = ("", "null", "~")

_NOT_MAPPING = Complaint("not-mapping", "this must be a mapping, that is, lines of `key: value`")
_NOT_SWITCH = Complaint("not-switch", "this must be true or false")
_NOT_TEXT = Complaint("not-text", "this must be one word or name; if it has brackets or a colon, quote it")
_SHAPES = {
    "missing": Complaint("missing", "this key is missing; add it"),
    "list_type": Complaint("not-list", "this must be a list, such as [a, b] or lines that start with a dash"),
    "dict_type": _NOT_MAPPING,
    "model_type": _NOT_MAPPING,
    "bool_parsing": _NOT_SWITCH,
    "bool_type": _NOT_SWITCH,
}
_TWICE = "\0"  # before a key that is given again, so that it is reported as one too many


def _spelled(vocabulary: Vocabulary) -> BeforeValidator:
    return BeforeValidator(lambda value: vocabulary(value) if isinstance(value, str) else value)


Switch = Annotated[bool, _spelled(words.SWITCHES)]
Names = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        section = {}
        for written, value in given.items():
            key = words.KEYS(written)
            if key not in cls.model_fields or key in section:
                key, value = (_TWICE + written if key in section else written), True
            section[key] = value
        # A key with nothing after it is left out, except that a phase still says which one it is.
        blank: dict[str, object] = {key: [] for key in ("night", "day") if key in section}
        # So is one with `null`, except the mayor, whose name that may be.
        return blank | {
            key: value for key, value in section.items() if value not in NOTHING or (key == "mayor" and value)
        }


class SettingsSection(_Section):
    mafia_wins: Annotated[Literal["majority", "parity"], _spelled(words.MAFIA_WINS)] = "majority"


_AS_A_ROLE = _spelled(words.OWNERS["detective"].grammar.roles)


class Detective(_Section):
    side: Annotated[Literal["town", "mafia", "maniac"], _AS_A_ROLE] = "town"
    seeks: Annotated[Literal["boss", "commissar"] | None, _AS_A_ROLE] = None


class PhaseSection(_Section):
    night: list[object] | None = None
    day: list[object] | None = None
    luck: dict[str, Names] = Field(default_factory=dict)
    unfinished: Switch = False


class ScriptFile(_Section):
    ruleset: str
    house: object = None  # `engine.house` reads it
    players: dict[str, str]
    mayor: str | None = None
    settings: SettingsSection = SettingsSection()
    linked: Switch = False
    detective: Detective = Detective()
    clans: dict[str, Names] = Field(default_factory=dict)
    phases: list[PhaseSection] = Field(default_factory=list)


_SECTIONS: dict[object, type[_Section]] = {
    "settings": SettingsSection,
    "detective": Detective,
    "phases": PhaseSection,
}
PLACEHOLDER = "\0"  # for a role that could not be read


def check_shape(document: object, faults: Faults) -> ScriptFile | None:
    """Notes each part that has the wrong shape, and reads the rest. None if too little is left."""
    if not isinstance(document, dict):
        cause = "this is no game script: one has the keys `ruleset`, `players` and `phases`"
        raise Fault((), Complaint("no-script", cause))
    try:
        return ScriptFile.model_validate(document)
    except ValidationError as error:
        errors = error.errors(include_url=False, include_input=False)
    rest: Any = document
    for each in errors:
        path = tuple(it.removeprefix(_TWICE) if isinstance(it, str) else it for it in each["loc"])
        faults.add(path, _complaint(each["type"], each["loc"], each.get("ctx", {}).get("expected", "")))
        among_names = isinstance(path[-1], int) and len(path) > 2  # the whole list of names goes
        rest = _without(rest, path[:-1] if among_names else path, in_players=path[0] == "players")
    with suppress(ValidationError):
        return ScriptFile.model_validate(rest)
    return None


def _complaint(kind: str, path: Path, expected: str) -> Complaint:
    key = str(path[-1])
    if kind == "extra_forbidden" and key.startswith(_TWICE):
        return Complaint("twice", f"the key {words.KEYS(key[1:])!r} is given twice; keep one")
    if kind == "extra_forbidden":
        return unknown("key", key, (_SECTIONS[path[0]] if path[1:] else ScriptFile).model_fields)
    if expected:
        complaint = Complaint("one-of", f"this must be {expected}")
        complaint.known = tuple(re.findall(r"'(\w+)'", expected))
        return complaint
    return _SHAPES.get(kind, _NOT_TEXT)


def _without(part: Any, path: Path, *, in_players: bool) -> Any:
    """A copy without the item at a path. A phase and a player keep their places."""
    step, deeper = path[0], path[1:]
    if isinstance(part, list) and isinstance(step, int):
        item = _without(part[step], deeper, in_players=in_players) if deeper else {}
        return [*part[:step], item, *part[step + 1 :]]
    if not isinstance(part, dict):
        return part
    key = step if step in part else next((it for it in part if words.KEYS(it) == step), None)
    if key is not None and deeper:
        return part | {key: _without(part[key], deeper, in_players=in_players)}
    if key is not None and in_players and step != "players":
        return part | {key: PLACEHOLDER}
    return {it: value for it, value in part.items() if it != key}
