"""Writes a script as YAML or JSON."""

import json
from collections.abc import Iterable, Sequence

import yaml

from engine.house import HouseFile, as_document
from engine.moves import Move, Word
from engine.rulesets import rules_of
from engine.script.model import Close, Forgive, Hang, Remove, Result, Script, Step, phase_at

_OPENING = ("ruleset", "house", "players")


def spell(words: Iterable[Word], names: Sequence[str]) -> list[str]:
    return [names[word] if isinstance(word, int) else word for word in words]


def spell_step(step: Step, names: Sequence[str]) -> str | list[str] | dict[str, str]:
    match step:
        case Move():
            return spell((step.seat, *step.words), names)
        case Remove(seat, reason):
            return {"remove": names[seat]} | ({"reason": reason} if reason else {})
        case Forgive(seat):
            return {"forgive": names[seat]}
        case Hang(condemned):
            return {"hang": "" if condemned is None else names[condemned]}
        case Result(winner):
            return {"result": winner}
        case Close(deadline):
            return "deadline" if deadline else "close"


def dump(script: Script, as_json: bool) -> str:
    document = _document(script)
    if as_json:
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    # One player to a line, and one move to a line.
    head, house, table = ({key: document.pop(key)} if key in document else {} for key in _OPENING)
    return "".join(
        yaml.safe_dump(part, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=1000)
        for part, flow in (
            (head, False),
            (house, None),
            (table, False),
            (document, None if script.phases else False),
        )
        if part
    )


def _document(script: Script) -> dict[str, object]:
    setup, names = script.setup, script.names
    document: dict[str, object] = {"ruleset": setup.ruleset}
    if setup.house and (
        house := as_document(HouseFile(setup.house.written.name, setup.ruleset, setup.house))
    ):
        document["house"] = house
    document["players"] = dict(zip(names, setup.roles, strict=True))
    if setup.mayor is not None:
        document["mayor"] = names[setup.mayor]
    if setup.mafia_wins != "majority":
        document["settings"] = {"mafia_wins": setup.mafia_wins}
    if setup.linked:
        document["linked"] = True
    if "detective" in setup.roles and "detective" in rules_of(setup).grammar.keys:
        seeks = {"seeks": setup.detective_seeks} if setup.detective_side == "maniac" else {}
        document["detective"] = {"side": setup.detective_side, **seeks}
    if setup.clans:
        document["clans"] = {clan: spell(members, names) for clan, members in setup.clans}
    phases: list[dict[str, object]] = []
    for turn, phase in enumerate(script.phases, 1):
        phases.append({phase_at(turn)[0]: [spell_step(step, names) for step in phase.steps]})
        if phase.luck:
            phases[-1]["luck"] = {kind: spell(seats, names) for kind, seats in phase.luck.items()}
    if script.unfinished:
        phases[-1]["unfinished"] = True
    return document | {"phases": phases}
