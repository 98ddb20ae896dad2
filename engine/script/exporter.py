"""Writes down a game that was played, so that it replays to the same result."""

from collections.abc import Sequence
from dataclasses import replace

from engine import events as ev
from engine.evolve import begin, evolve
from engine.moves import PASS, Move
from engine.rules.ruleset import DRAW, Ruleset
from engine.rules.words import fold
from engine.rulesets import rules_of
from engine.script.model import Close, Forgive, Hang, Remove, Result, Script, ScriptPhase, Step
from engine.script.reporter import events_by_turn
from engine.state import Game, Setup

_DEADLINE = Close(deadline=True)


def export(game: Game, names: Sequence[str]) -> Script:
    """`names` go by seat. A phase that is still open is marked unfinished, so that nothing resolves it."""
    rules = rules_of(game.setup)
    opening, *rest = turns = _with_passes(rules, events_by_turn(game))
    phases = [
        ScriptPhase(
            _steps(rules, events, still_open=not game.winner and events is turns[-1]),
            _luck(game, turn, events),
        )
        for turn, events in enumerate(rest or [[]], 1)
    ]
    phases[0].steps[:0] = _steps(rules, opening, still_open=False)
    if game.winner == DRAW and game.turn and game.removed and not game.last_death_turn and not _called(game):
        # Moved from the opening into night 1, a removal would put off the draw of ten quiet phases.
        phases[game.turn - 1].steps.append(Result(DRAW))
    unfinished = not game.winner and bool(phases[-1].steps)
    if not game.winner and not unfinished:
        phases.pop()
    return Script(_setup(game, opening), _distinct(names), tuple(phases), unfinished)


def _with_passes(rules: Ruleset, turns: list[list[ev.Event]]) -> list[list[ev.Event]]:
    """Puts a pass after each stored order that today's rules refuse.

    A replay would otherwise carry out the order that it replaced: an earlier one of the same night or,
    if it was put off, that of the next.
    """
    dealt = turns[0][0]
    assert isinstance(dealt, ev.Dealt)
    game, refused = begin(dealt), set[int]()
    mended: list[list[ev.Event]] = []
    for events in turns:
        resumed = {it.seats[0] for it in events if isinstance(it, ev.Cause) and it.kind == "resumed"}
        if len(mended) % 2:  # a night
            refused &= resumed
        replaced = set(refused)
        mended.append([])
        for event in events:
            mended[-1].append(event)
            if isinstance(event, ev.Ordered):
                seat = event.move.seat
                if seat in replaced or rules.check(game, event.move):
                    refused.add(seat)
                    mended[-1].append(replace(event, move=Move(seat, PASS)))
                else:
                    refused.discard(seat)
            if event is not dealt:
                evolve(game, event)
    return mended


def _called(game: Game) -> bool:
    return any(isinstance(event, ev.Ended) and event.called for event in game.log)


def _steps(rules: Ruleset, events: list[ev.Event], still_open: bool) -> list[Step]:
    steps: list[Step] = []
    ballot = None
    for event in events:
        match event:
            case ev.Ordered() | ev.Voted() | ev.Acted():
                steps.append(event.move)
            case ev.BallotOpened():
                ballot = event.kind
            case ev.BallotClosed(counted=True):
                steps.append(Close(deadline=ballot == "colours"))
            case ev.OrdersClosed():
                steps.append(_DEADLINE)
            case ev.Died(removed=True) if event.clause != rules.format.voting.missed_clause:  # not by rule
                steps.append(Remove(event.seat, event.reason))
            case ev.StruckOff():
                steps.append(Remove(event.seat, event.reason))
            case ev.Cause(kind="unrecorded"):
                steps.append(Hang(event.seats[0] if event.seats else None))
            case ev.Forgiven():
                steps.append(Forgive(event.seat))
            case ev.Ended(called=True):
                steps.append(Result(event.winner))
    # The end of a phase is its deadline, so an earlier one matters only to what the moderator did after it.
    if _DEADLINE in steps and not still_open:
        place = steps.index(_DEADLINE)
        if all(isinstance(step, Move) for step in steps[place + 1 :]):
            del steps[place]
    return steps


def _luck(game: Game, turn: int, events: list[ev.Event]) -> dict[str, tuple[int, ...]]:
    """The coins that came up, and of each lot only the players whom it can have taken."""
    luck: dict[str, tuple[int, ...]] = {}
    for (when, kind, seat), came_up in game.coins.items():
        if when == turn and came_up:
            luck[kind] = (*luck.get(kind, ()), seat)
    for (when, kind), ranking in game.lots.items():
        if when != turn:
            continue
        if kind == "mayor":
            taken = _mayors(events)
        else:
            taken = [event.seat for event in events if isinstance(event, ev.Died)]
        if seats := tuple(seat for seat in ranking if seat in taken):
            luck[kind] = seats
    return luck


def _mayors(events: list[ev.Event]) -> list[int]:
    marks = (event for event in events if isinstance(event, ev.Marked))
    return [mark.seat for mark in marks if mark.name == "mayor" and mark.value is not None]


def _setup(game: Game, opening: list[ev.Event]) -> Setup:
    """A script has no opening and so no lot in it: whoever left the opening as mayor is named the first."""
    mayors = _mayors(opening)
    return replace(game.setup, mayor=mayors[-1]) if len(mayors) > 1 else game.setup


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    wanted = [" ".join(name.replace("\ufeff", "").splitlines()).strip() or "?" for name in names]
    reserved = {fold(name) for name in wanted}
    given: list[str] = []
    for name in wanted:
        unique, number = name, 1
        while unique in given or (number > 1 and fold(unique) in reserved):
            number += 1
            unique = f"{name} ({number})"
        given.append(unique)
    return tuple(given)
