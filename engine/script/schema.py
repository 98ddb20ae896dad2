"""The shape of a script file, before its words are looked up."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from engine.rules.words import Vocabulary, unknown
from engine.script import words

Path = tuple[str | int, ...]

NOTHING = ("", "null", "~")

_SHAPES = {
    "missing": "this key is missing; add it",
    "string_type": "this must be one word or name; if it has brackets or a colon, quote it",
    "list_type": "this must be a list, such as [a, b] or lines that start with a dash",
    "dict_type": "this must be a mapping, that is, lines of `key: value`",
    "model_type": "this must be a mapping, that is, lines of `key: value`",
    "bool_parsing": "this must be true or false",
    "bool_type": "this must be true or false",
}


class Fault(Exception):
    """What is wrong with a script, at a path into its document."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(cause)
        self.path = path
        self.cause = cause


def _spelled(vocabulary: Vocabulary) -> BeforeValidator:
    return BeforeValidator(lambda value: vocabulary(value) if isinstance(value, str) else value)


Switch = Annotated[bool, _spelled(words.SWITCHES)]
Names = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        section = {}
        for written, value in given.items():
            key = words.KEYS(written)
            if key not in cls.model_fields:
                raise _BadKey(written, unknown("key", written, cls.model_fields))
            if key in section:
                raise _BadKey(written, f"the key {key!r} is given twice; keep one")
            section[key] = value
        # A key with nothing after it is left out, except that a phase still says which one it is.
        blank: dict[str, object] = {key: [] for key in ("night", "day") if key in section}
        # So is one with `null`, except the mayor, whose name that may be.
        return blank | {
            key: value for key, value in section.items() if value not in NOTHING or (key == "mayor" and value)
        }


class _BadKey(ValueError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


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
    phases: list[PhaseSection] = Field(default_factory=list, fail_fast=True)


def check_shape(document: object) -> ScriptFile:
    if not isinstance(document, dict):
        raise Fault((), "this is no game script: one has the keys `ruleset`, `players` and `phases`")
    try:
        return ScriptFile.model_validate(document)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        context = first.get("ctx", {})
        if isinstance(bad := context.get("error"), _BadKey):
            raise Fault((*first["loc"], bad.key), str(bad)) from None
        if "expected" in context:
            raise Fault(first["loc"], f"this must be {context['expected']}") from None
        raise Fault(first["loc"], _SHAPES.get(first["type"], first["msg"])) from None
