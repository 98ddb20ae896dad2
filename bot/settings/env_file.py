"""The `.env` file: read as people save and type it, and written for its owner's eyes only.

Not with python-dotenv, which pydantic-settings also uses: it turns the `\\n` of a quoted Windows path into a
line break, and skips a broken line, so that a mistyped database address would start the bot on SQLite.
"""

import os
import re
import tempfile
from pathlib import Path

from engine.text import NotText, decode_text

MAX_BYTES = 64 * 1024

_ASSIGNMENT = re.compile(r"(?:(?:export|set)\s+|\$env:)?([\w.-]+)\s*=(.*)", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|[“„«‘](.*?)[”“»’])\s*(?:#.*)?""")
_COMMENT = re.compile(r"\s#.*")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060]")


class EnvFileError(Exception):
    """Names the file and the line, but never quotes them: a line may hold the token."""


def read_env_file(path: Path) -> dict[str, str]:
    """Values by upper-case name. A backslash is just a character, as Windows paths need."""
    values = {}
    for number, line in enumerate(_lines(path), start=1):
        content = _clean(line)
        if not content or content.startswith("#"):
            continue
        assignment = _ASSIGNMENT.fullmatch(content)
        if assignment is None:
            raise EnvFileError(f"{path}, line {number}: write NAME=value, or start the line with #.")
        values[assignment[1].upper()] = _value(assignment[2], f"{path}, line {number}")
    return values


def set_in_env_file(path: Path, name: str, value: str) -> None:
    """Set one name and keep every other line. The file is replaced whole or not at all."""
    kept = [line for line in _lines(path) if _name(line) != name]
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)  # mode 600
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write("\n".join([*kept, f"{name}={value}", ""]))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise EnvFileError(f"{path} is over {MAX_BYTES // 1024} KB, too large for a settings file.")
        return decode_text(data).splitlines()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise EnvFileError(f"Cannot read {path}: {error.strerror}.") from None
    except NotText as error:
        raise EnvFileError(f"{path}: {error}.") from None


def _clean(line: str) -> str:
    return _INVISIBLE.sub("", line).replace("\u00a0", " ").strip()


def _name(line: str) -> str | None:
    assignment = _ASSIGNMENT.fullmatch(_clean(line))
    return assignment[1].upper() if assignment else None


def _value(written: str, place: str) -> str:
    if quoted := _QUOTED.fullmatch(written.strip()):
        return "".join(quoted.groups("")).strip()
    if written.strip().startswith(('"', "'")):
        raise EnvFileError(f"{place}: close the quotes, and put nothing after them.")
    return _COMMENT.sub("", written).strip()
