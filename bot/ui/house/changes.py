"""How a room's rules differ from the built-in ones."""

from bot.ui.message_spec import fields
from bot.ui.text import length, shorten
from bot.ui.wording import Wording
from engine.rules.house import OptionValue

Fields = tuple[tuple[str, str], ...]


def option_says(say: Wording, name: str, value: OptionValue) -> str:
    return say(f"option-{name}.says", value=str(value).lower() if isinstance(value, bool) else value)


def option_lines(say: Wording, clause: str | None = None) -> list[str]:
    """A sentence for each changed option, or for those that change one clause."""
    house, listed = say.rules.house, say.rules.options.listed()
    changed = house.options if house else ()
    return [option_says(say, name, value) for name, value in changed if clause in (None, listed[name].clause)]


def changed_roles(say: Wording) -> list[str]:
    rules = say.rules
    return [
        role.id
        for role in rules.roles.values()
        if role != rules.built_in_roles.get(role.id) or rules.written.role(role.id)
    ]


def role_lines(say: Wording) -> list[str]:
    """What each role truly does, whatever its file says of it."""
    usual, lines = Wording(say.language, say.rules.id), []
    for role in changed_roles(say):
        name, was = say.role(role), say.rules.built_in_roles.get(role)
        if was and name != usual.role(role):
            lines.append(say("house-role-renamed", role=name, usual=usual.role(role)))
        if was != say.rules.roles[role]:
            key = "house-role-changed" if was else "house-role-new"
            lines.append(say(key, role=name, does=say(f"role-{role}.rule")))
    return lines


def heading(say: Wording) -> str:
    return say("house-differs", ruleset=_usual_name(say))


def differences(say: Wording, room: int) -> Fields:
    """Nothing for the built-in rules. Roles that need more than `room` characters are only named."""
    if say.rules.house is None:
        return ()
    roles = role_lines(say)
    if sum(map(length, roles)) > room:
        roles = [say("house-roles-short", roles=shorten(say.roles(changed_roles(say)), room // 2))]
    return fields(f"🏠 {heading(say)}", [f"- {it}" for it in (*option_lines(say), *roles)])


def no_difference(say: Wording) -> str:
    return say("house-same", ruleset=_usual_name(say))


def _usual_name(say: Wording) -> str:
    return Wording(say.language)(f"choice-{say.rules.id}")
