"""Reads the `roles` of a file of house rules."""

import re
from collections.abc import Collection
from dataclasses import fields, replace
from difflib import get_close_matches

from engine.house.building import build_role, starting_role
from engine.house.nodes import Node, as_id
from engine.rules.abilities import STANDARD_VERBS, Ability
from engine.rules.effects import Effect, Trait
from engine.rules.roles import CITIZEN, Role
from engine.rules.ruleset import DRAW, MAFIA, TOWN, Ruleset
from engine.rules.words import fold
from engine.rules.written import ALONE, Text, WrittenMove, WrittenRole
from engine.text import tidy

MAX_NEW_ROLES = 20
MAX_MOVES = 8
MAX_ID = 24
MAX_NAME = 32
MAX_DOES = 500

# An id goes into buttons, where other letters stand for seats.
_ID = re.compile(rf"[a-zа-џ][a-zа-џ0-9_]{{0,{MAX_ID - 1}}}")
_RESERVED = (TOWN, MAFIA, DRAW, ALONE, "boss", "aborted", "null")
_ROLE_KEYS = [it.name for it in fields(WrittenRole) if it.name != "id"]
_MOVE_KEYS = [it.name for it in fields(WrittenMove)]


def read_roles(section: Node, rules: Ruleset) -> list[tuple[WrittenRole, Role]]:
    """Each as it is written and as it plays. A built-in role that nothing changes is left out."""
    entries = section.entries()
    ids = {key: _role_id(rules, key) for key in entries}
    added = len(set(ids.values()) - rules.roles.keys())
    if added > MAX_NEW_ROLES:
        section.fail("too-many-roles", limit=MAX_NEW_ROLES, count=added)
        return []
    known = list(dict.fromkeys([*rules.roles, *ids.values()]))
    found: dict[str, tuple[Node, WrittenRole | None]] = {}
    for key, node in entries.items():
        role, before = ids[key], len(node.mistakes)
        if role in found:
            node.fail("twice", text=role)
            continue
        if role not in rules.roles and (role in _RESERVED or rules.grammar.roles(role) in _RESERVED):
            node.fail("reserved-id", text=key)
        elif not _ID.fullmatch(role):
            node.fail("bad-id", limit=MAX_ID)
        written = _read_role(node, rules, role, key, known)
        found[role] = node, written if len(node.mistakes) == before else None
    sound = [(node, written, build_role(rules, written)) for node, written in found.values() if written]
    _check_names(sound)
    _check_against_rules(rules, sound, known)
    return [
        (written, role)
        for _, written, role in sound
        if written.name or written.does or rules.adopt(role) != rules.roles.get(role.id)
    ]


def _role_id(rules: Ruleset, key: str) -> str:
    spelled = rules.grammar.roles(tidy(key))
    return spelled if spelled in rules.roles else as_id(key)


def _read_role(node: Node, rules: Ruleset, role: str, key: str, known: Collection[str]) -> WrittenRole:
    before = len(node.mistakes)
    keys = node.keyed(_ROLE_KEYS)
    is_new = role not in rules.roles
    if is_new and keys["side"].is_blank and keys["like"].is_blank and len(node.mistakes) == before:
        close = get_close_matches(role[:MAX_ID], rules.roles, 1, 0.75)
        node.fail("no-side-close" if close else "no-side", text=key, known="".join(close))
    like = keys["like"].choice(rules.roles, rules.grammar.roles) or ""
    start = starting_role(rules, role, like)
    name = keys["name"].text(MAX_NAME)
    if is_new and not name:
        spaced = tidy(key).replace("_", " ")
        name = Text(*[spaced[:1].upper() + spaced[1:]] * 2)
    written = WrittenRole(
        role,
        name,
        keys["does"].text(MAX_DOES),
        "" if like == role else like,
        keys["side"].choice((TOWN, MAFIA, ALONE)) or "",
        None if keys["moves"].is_blank else _read_moves(keys["moves"], rules, start, known),
        keys["checked_as"].choice((MAFIA, "not_mafia")) or "",
        keys["vote"].number(range(4)),
        keys["night_lives"].number(range(10)),
        keys["many"].switch(),
    )
    own = rules.roles.get(role)
    is_fixed = own and (role in (CITIZEN, MAFIA) or Trait.LEADER in own.traits)
    if own and is_fixed and (written.side == ALONE or build_role(rules, written).side != own.side):
        (keys["side"] if written.side else keys["like"]).fail("fixed-side", text=role)
    return written


def _read_moves(
    section: Node, rules: Ruleset, start: Role | None, known: Collection[str]
) -> tuple[WrittenMove, ...]:
    items = section.items()
    if len(items) > MAX_MOVES:
        section.fail("too-many-moves", limit=MAX_MOVES, count=len(items))
        return ()
    verbs = dict.fromkeys([*STANDARD_VERBS, *(it.verb for it in (start.abilities if start else ()))])
    moves: dict[str, WrittenMove] = {}
    for node in items:
        move = _read_move(node, rules, verbs, known)
        own = start.ability_for(move.effect) if start and move.effect not in STANDARD_VERBS else None
        if move.effect and move.effect in moves:
            node.fail("twice", text=move.effect)
        elif own and own.instant and move != WrittenMove(move.effect):
            node.fail("plain-move", text=move.effect)
        moves[move.effect] = move
    return tuple(move for move in moves.values() if move.effect)


def _read_move(node: Node, rules: Ruleset, verbs: Collection[str], known: Collection[str]) -> WrittenMove:
    """A move without limits may be its effect alone, as in `moves: [heal]`."""
    before = len(node.mistakes)
    is_short = not isinstance(node.value, dict)
    keys = node.blank().keyed(_MOVE_KEYS) | {"effect": node} if is_short else node.keyed(_MOVE_KEYS)
    if keys["effect"].is_blank and len(node.mistakes) == before:
        node.fail("missing", text="effect")
    effect = keys["effect"].choice(verbs, rules.grammar.verb) or ""
    if effect == Effect.FIND and keys["role"].is_blank:
        node.fail("missing", text="role")
    elif effect and effect != Effect.FIND and not keys["role"].is_blank:
        keys["role"].fail("only-find")
    nights = keys["nights"].choice(("odd", "even", "all"))
    return WrittenMove(
        effect,
        keys["role"].choice(known, rules.grammar.roles) or "",
        keys["uses"].number(range(1, 100)),
        keys["wait"].number(range(31)) or None,
        nights if nights and nights != "all" else "",
        bool(keys["self"].switch()),
        keys["repeat"].switch() is not False,
    )


def _check_names(roles: list[tuple[Node, WrittenRole, Role]]) -> None:
    taken: set[str] = set()
    for node, written, _ in roles:
        names = {fold(name): name for name in (written.name.en, written.name.ru) if name}
        if same := [name for folded, name in names.items() if folded in taken]:
            node.fail("same-name", text=same[0])
        taken |= names.keys()


def _check_against_rules(
    rules: Ruleset, roles: list[tuple[Node, WrittenRole, Role]], known: Collection[str]
) -> None:
    # A role that has mistakes of its own can still be sought.
    with_all = replace(rules, roles={it: rules.roles.get(it) or Role(it, TOWN) for it in known})
    is_the_bosses = not rules.adopt(Role("", MAFIA, (Ability("kill"),))).abilities  # the mafia's kill
    for node, _, built in roles:
        role = rules.adopt(built)
        if role.side == MAFIA and role.can(Effect.KILL) and is_the_bosses:
            node.fail("plain-move", text="kill")
        elif fault := next(iter(with_all.faults(role)), None):
            node.fail("impossible", text=fault)
