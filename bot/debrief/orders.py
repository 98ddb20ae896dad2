"""A night's moves as entries of the story, and which of the mafia's stood."""

from collections.abc import Sequence

from bot.debrief.entries import Deed, Note
from engine.events import Cause
from engine.moves import PASS, Move
from engine.rules.ruleset import MAFIA, Ruleset
from engine.rules.table import COPY
from engine.state import Game

SETTLING = frozenset({"boss-passed", "clan-vote", "deputy", "mafia-split", "overruled", "resumed"})


def orders_of(game: Game, turn: int) -> list[Move]:
    """The orders that stood when a night closed. A pass counts only if its player gave no other."""
    orders = game.orders if turn == game.turn else game.past_orders.get((turn + 1) // 2, {})
    moves = dict.fromkeys(move for _, move in sorted(orders.items()) if turn % 2)
    active = {move.seat for move in moves if move.verb != PASS}
    return [move for move in moves if move.verb != PASS or move.seat not in active]


def deed_of(rules: Ruleset, roles: Sequence[str], move: Move) -> Deed:
    """A move is told by its effects, so a room's own role needs no text."""
    words, role, copied = [word for word in move.words if isinstance(word, str)], roles[move.seat], ""
    if move.verb == COPY:
        role = copied = words[1]
        words = words[2:] or ["save"]  # a bare copy of the reanimator waits for the call
    verb, _, clan = words[0].partition(":")
    ability = rules.roles[role].ability_for(verb) if role in rules.roles else None
    return Deed(
        verb,
        (move.seat, *move.targets),
        roles,
        move=move,
        kinds=(verb, *(ability.effects if ability else ())),
        by=move.seat,
        words=tuple(words[1:]),
        copied=copied,
        clan=clan,
        for_clan=not copied
        and (bool(clan) or (rules.roles[role].side == MAFIA and verb in rules.clan_verbs)),
    )


def settle(
    rules: Ruleset, game: Game, deeds: list[Deed], causes: Sequence[Cause], delayed: Sequence[Deed]
) -> None:
    """Fails the orders that gave way to another, and adds to `deeds` those put off last night."""
    for_clans = [deed for deed in deeds if deed.for_clan]
    voting = [
        clan for clan, _ in game.setup.clans if any(it.clan == clan and it.does("kill") for it in for_clans)
    ]
    for cause in causes:
        seat = cause.seats[0] if cause.seats else 0
        match cause.kind:
            case "boss-passed" | "mafia-split":
                for deed in for_clans:
                    deed.fail(Note(cause.kind, (seat,)), cause.clause, stopped=True)
            case "overruled":
                for deed in (it for it in for_clans if it.by == rules.overruled(cause)):
                    deed.fail(Note("overruled"), cause.clause, stopped=True)
            case "deputy":
                for deed in (it for it in for_clans if it.by == seat):
                    _hand_to(deed, cause.seats[-1], cause.clause)
            case "clan-vote":
                clan = voting.pop(0)
                _count_picks([it for it in for_clans if it.clan == clan], cause)
            case "resumed":
                _resume(rules, deeds, delayed, cause)
    for cause in causes:  # a unanimous mafia has one kill, however many named it
        if cause.kind == "order-kill" and rules.roles[cause.role].side == MAFIA:
            _count_picks([it for it in for_clans if not it.failed and not it.asides], cause)


def _hand_to(deed: Deed, boss: int, clause: str) -> None:
    if deed.by != boss:
        deed.by = boss
        deed.asides.append(Note("deputy", (boss,)))
        deed.clauses.append(clause)


def _count_picks(picks: list[Deed], cause: Cause) -> None:
    """One of the picks that name the victim stands for them all: the boss's, if his is among them."""
    boss, victim = cause.seats
    agreeing = [it for it in picks if it.does("kill") and it.move.targets == (victim,)]
    chosen = min(agreeing, key=lambda it: it.by != boss, default=None)
    for deed in picks:
        if deed is chosen:
            _hand_to(deed, boss, cause.clause)
        elif deed in agreeing:
            deed.notes.append(Note("seconded"))
            deed.stopped = True
        else:
            deed.fail(Note("outvoted", (victim,)), cause.clause, stopped=True)


def _resume(rules: Ruleset, deeds: list[Deed], delayed: Sequence[Deed], cause: Cause) -> None:
    (seat,) = cause.seats
    resumed = {it.clan for it in deeds if it.by == seat and Note("resumed") in it.asides}
    for old in [it for it in delayed if it.by == seat and it.clan not in resumed][:1]:
        for deed in deeds:
            if deed.by == seat and not deed.stopped and (deed.clan == old.clan or deed.copied):
                deed.fail(Note("replaced"), cause.clause, stopped=True)
        again = deed_of(rules, old.roles, old.move._replace(seat=seat))
        again.asides.append(Note("resumed"))
        deeds.append(again)
