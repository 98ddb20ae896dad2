"""Writes house rules as a file that reads back to the same value."""

from dataclasses import fields

import yaml

from engine.house.model import HouseFile
from engine.rules.house import House
from engine.rules.written import Text, WrittenMove, WrittenRole


def dump_house(file: HouseFile) -> str:
    document = as_document(file) or {}
    # One option to a line, and one move to a line.
    return "".join(
        yaml.safe_dump(
            {key: part},
            allow_unicode=True,
            sort_keys=False,
            default_flow_style=None if key == "roles" else False,
            width=1000,
        )
        for key, part in document.items()
    )


def as_document(file: HouseFile) -> dict[str, object] | None:
    """None if a role was made in Python, since no file could say all that it does."""
    house = file.house or House()
    if any(house.written.role(role.id) is None for role in house.roles):
        return None
    document = {
        "name": file.name and _plain(file.name),
        "extends": file.ruleset,
        "timers": file.timers,
        "options": dict(house.options),
        "roles": {role.id: _plain(role) for role in house.written.roles},
    }
    return {key: part for key, part in document.items() if part}


def _plain(value: object) -> object:
    match value:
        case Text(en, ru):
            return en if en == ru else {"en": en, "ru": ru}
        case WrittenRole() | WrittenMove():
            named = (it for it in fields(value) if it.name != "id" and getattr(value, it.name) != it.default)
            return {it.name: _plain(getattr(value, it.name)) for it in named}
        case tuple():
            return list(map(_plain, value))
    return value
