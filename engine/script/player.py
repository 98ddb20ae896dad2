"""Plays a script through the rules that host real games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.audience import SECRET
from engine.events import Dealt
from engine.evolve import begin
from engine.moves import Move, Refusal
from engine.rules.ruleset import Ruleset
from engine.rulesets import rules_of
from engine.scribe import Scribe
from engine.script.model import Close, Forgive, Hang, Remove, Result, Script, Step
from engine.state import Game


class RefusedStep(NamedTuple):
    turn: int  # as `Game.turn`
    position: int  # in the phase's list, from 0
    step: Step
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Played:
    """`game` stands at the start of the phase after the script's last, unless it ended or is unfinished."""

    script: Script
    game: Game
    refused: list[RefusedStep] = field(default_factory=list)


class _WrittenLuck:
    def __init__(self, luck: Mapping[str, tuple[int, ...]]) -> None:
        self._luck = luck

    def coin(self, kind: str, seat: int, percent: int) -> bool:
        return seat in self._luck.get(kind, ())

    def ranking(self, kind: str, seats: int) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self._luck.get(kind, ()), *range(seats))))


def play(script: Script) -> Played:
    rules = rules_of(script.setup)
    game = begin(Dealt(SECRET, rules.clauses.deal, script.setup))
    played = Played(script, game)
    scribe = Scribe(game, _WrittenLuck({}))
    rules.begin(scribe)
    rules.end_phase(scribe)
    for turn, phase in enumerate(script.phases, 1):
        scribe.chance = _WrittenLuck(phase.luck)
        for position, step in enumerate(phase.steps):
            if refusal := _take(rules, scribe, step):
                played.refused.append(RefusedStep(turn, position, step, refusal))
        if game.winner or (script.unfinished and turn == len(script.phases)):
            break
        rules.end_phase(scribe)
        if game.winner:
            break
    return played


def _take(rules: Ruleset, scribe: Scribe, step: Step) -> Refusal | None:
    game = scribe.game
    if isinstance(step, Close):
        is_one_of_several = game.ballot and (game.ballot.kind != "colours" or rules.format.voting.revotes)
        if not game.winner and (step.deadline or is_one_of_several):
            rules.close(scribe)
            rules.sentence(scribe)
        return None
    if isinstance(step, Remove) and step.reason:
        rules.remove_for(scribe, step.seat, step.reason)
        return None
    if game.winner:
        return Refusal("game-over", rules.clauses.end)
    match step:
        case Move():
            if refusal := rules.check(game, step):
                return refusal
            rules.play(scribe, step)
        case Remove(seat):
            if seat not in game.living:
                return Refusal("not-living", rules.clauses.removal, (seat,))
            rules.remove(scribe, seat)
        case Forgive(seat):
            rules.forgive(scribe, seat)
        case Hang(condemned):
            if not game.ballot:
                return Refusal("no-ballot", rules.clauses.day)
            if condemned is not None and condemned not in game.living:
                return Refusal("not-living", rules.clauses.day, (condemned,))
            return rules.hang(scribe, condemned)
        case Result(winner):
            rules.call_result(scribe, winner)
    return None
