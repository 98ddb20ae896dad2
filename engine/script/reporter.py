"""The public JSON of `nocturne replay --json`. Keys may be added; none changes its meaning."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine import events as ev
from engine.outcomes import winners
from engine.rulesets import rules_of
from engine.script.model import Remove, phase_at
from engine.script.player import Played
from engine.script.writer import spell
from engine.state import Game


def events_by_turn(game: Game) -> list[list[ev.Event]]:
    """The log, cut where each phase begins. The opening comes first."""
    turns: list[list[ev.Event]] = [[]]
    for event in game.log:
        if isinstance(event, ev.PhaseBegan):
            turns.append([])
        turns[-1].append(event)
    return turns


def report(played: Played) -> dict[str, object]:
    script, names = played.script, played.script.names
    grammar = rules_of(script.setup).grammar
    refused = defaultdict(list)
    for move in played.refused:
        refused[move.turn].append(move.position)
    alive = set(range(len(names)))
    phases = []
    for turn, events in enumerate(events_by_turn(played.game)[1 : len(script.phases) + 1], 1):
        phase, number = phase_at(turn)
        died: set[int] = set()
        revealed: dict[int, str] = {}
        silenced: tuple[int, ...] = ()
        for event in events:
            if isinstance(event, ev.Died):
                died.add(event.seat)
                alive.discard(event.seat)
            elif isinstance(event, ev.Revived):
                alive.add(event.seat)
            elif isinstance(event, ev.Silenced) and phase == "night":
                silenced = event.seats
            if isinstance(event, ev.Died | ev.Revealed) and event.role:
                revealed[event.seat] = event.role
        phases.append(
            {
                "phase": phase,
                "number": number,
                "died": _named(died, names),
                "revealed": {names[seat]: revealed[seat] for seat in sorted(revealed)},
                "silenced": _named(alive.intersection(silenced), names),
                "answers": _answers(events, names),
                "refused": refused[turn],
                "alive": _named(alive, names),
                **grammar.clues(events, names),
            }
        )
    game = played.game
    told: dict[str, object] = {"ruleset": script.setup.ruleset, "winner": game.winner, "phases": phases}
    if any(isinstance(step, Remove) and step.reason for phase in script.phases for step in phase.steps):
        told["removed"] = {names[seat]: reason for seat, reason in sorted(game.removed_for.items())}
        told["winners"] = _named(winners(rules_of(script.setup), game), names)
    return told


def _named(seats: Iterable[int], names: Sequence[str]) -> list[str]:
    return [names[seat] for seat in sorted(seats)]


def _answers(events: list[ev.Event], names: Sequence[str]) -> list[dict[str, object]]:
    answers = [event for event in events if isinstance(event, ev.Answered)]
    answers.sort(key=lambda event: (event.to, sorted(event.about), event.verb == "post"))
    return [
        {
            "to": names[event.to],
            "about": _named(event.about, names),
            "answer": spell(event.answer, names) if isinstance(event.answer, tuple) else event.answer,
        }
        for event in answers
    ]
