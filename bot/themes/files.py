"""Reads and writes the theme.yaml of a server's own theme."""

import os
import re
from pathlib import Path

import yaml
from pydantic import ValidationError

from bot.themes.refusal import ThemeRefused
from bot.themes.theme import Theme
from engine.documents import MAX_BYTES, DocumentError, line_of, read_document

_REMEDIES = {
    "missing": "this key is missing; add it",
    "extra_forbidden": "a theme has no such key; use names, music, keywords, nicknames or wordings",
    "string_type": "this must be one line of text; if it has a colon or braces, put it in quotes",
    "tuple_type": "this must be a list, with a dash before each entry",
    "dict_type": "this needs keys under it, such as `en:` and `ru:`",
}


def read_theme(path: Path) -> Theme:
    """The id is the folder's name. Raises `DocumentError`, with the place and the remedy."""
    with path.open("rb") as file:
        document = read_document(file.read(MAX_BYTES + 1))
    fields = _respelled(document)
    if not isinstance(fields, dict):
        raise DocumentError("a theme is lines of `key: value`, starting with `names:`")
    try:
        theme = Theme.model_validate(fields | {"id": path.parent.name})
        theme.require_known_music()
    except ThemeRefused as refusal:
        raise DocumentError(str(refusal)) from None
    except ValidationError as error:
        fault = error.errors()[0]
        steps = [step for step in fault["loc"] if step != "[key]"]
        where = ".".join(step for step in steps if isinstance(step, str))
        cause = _REMEDIES.get(fault["type"], fault["msg"])
        raise DocumentError(cause, line_of(document, steps, _key), where) from None
    return theme


def write_theme(path: Path, theme: Theme) -> None:
    """Replaces the file in one step, so that a crash leaves the old theme or the new one."""
    text = yaml.safe_dump(theme.model_dump(mode="json", exclude={"id"}), allow_unicode=True, sort_keys=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _key(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().casefold())


def _respelled(value: object) -> object:
    """Keys in any case, and those with nothing after them left out."""
    if not isinstance(value, dict):
        return value
    if len({_key(key) for key in value}) < len(value):
        raise DocumentError(f"two of the keys {', '.join(value)} mean the same; keep one")
    return {_key(key): _respelled(item) for key, item in value.items() if item != ""}
