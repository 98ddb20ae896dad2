"""Finding people in stored events, and taking them out.

It goes by the names of fields, at any depth, so a new event is covered as long as it uses the same ones.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

USER_FIELDS = ("user", "moderator", "guest", "suggested_by")
BLANK = "…"

# Inside a text every quote is escaped, so nothing that a player writes can match.
_USER = re.compile(rf'"(?:{"|".join(USER_FIELDS)})":(\d+)')
_BEFORE_A_QUESTION = "ask"
_FREE_TEXTS = frozenset({"question", "game_name", "story"})


def users_in(bodies: Iterable[str]) -> set[int]:
    return {int(found) for body in bodies for found in _USER.findall(body)}


def anonymised(bodies: Sequence[str], users: Collection[int]) -> dict[int, str]:
    """The events of one game that change when these users are forgotten, by position.

    Each user becomes a small number, which is no Discord id and means nothing outside this game. Free text
    goes whoever wrote it, since it may name anybody.
    """
    taken = users_in(bodies)
    aliases = dict(zip(users, (number for number in count(1) if number not in taken), strict=False))
    names: set[str] = set()
    changed = {}
    for position, body in enumerate(bodies):
        event = json.loads(body)
        for part in _parts(event):
            if isinstance(part, dict):
                _strip_identity(part, aliases, names)
            _strip_free_text(part)
        if event != json.loads(body):
            changed[position] = json.dumps(event, ensure_ascii=False, separators=(",", ":"))
    return changed


def _parts(value: Any) -> Iterator[dict[str, Any] | list[Any]]:
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _parts(inner)


def _strip_identity(fields: dict[str, Any], aliases: dict[int, int], names: set[str]) -> None:
    if fields.get("user") in aliases and "name" in fields:
        names.add(fields["name"])
        fields["name"] = ""
    if fields.get("former_name") in names:
        fields["former_name"] = ""
    for field in USER_FIELDS:
        if fields.get(field) in aliases:
            fields[field] = aliases[fields[field]]


def _strip_free_text(part: dict[str, Any] | list[Any]) -> None:
    if isinstance(part, list):
        # The words of an order, which a peek's answer and an order that is put off repeat.
        if part[-2:-1] == [_BEFORE_A_QUESTION] and isinstance(part[-1], str):
            part[-1] = BLANK
    elif written := _FREE_TEXTS.intersection(part):
        part.update({field: BLANK for field in written if part[field]})
    elif part.get("suggested_by") is not None:
        part["label"] = BLANK
