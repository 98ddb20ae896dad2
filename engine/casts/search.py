"""Finds a fair cast in few games: guess from what roles are worth, play, and correct the guess."""

from collections.abc import Iterator
from math import log, sqrt
from typing import NamedTuple

from engine.casts.lineups import lineups
from engine.rulesets import ruleset
from engine.rulesets.base import DRAW, MAFIA, TOWN, Ruleset
from engine.simulation import Plan, Tally, play_games
from engine.state import Cast

SEED = 1
BATCH = 100
MOST_DRAWS = 0.05
COST_OF_A_CHANGE = 0.06  # in log-odds
COST_OF_DRAWS = 0.15

# Rough worth to the town, in mafiosi. It only decides what is tried next; the games decide what is kept.
_SEAT = {"nmnl": 0.24, "forum": 0.19}
_WORTH = {
    **dict.fromkeys(("jealous", "rake", "charmer", "prosecutor", "werewolf", "detective"), 0.0),
    **dict.fromkeys(("dandelion", "fan", "cardsharp"), -0.2),
    "citizen": 0.0,
    "bodyguard": 0.5,
    "healer": 0.25,
    "doctor": 0.5,
    "commissar": 0.5,
    "killer": -0.4,
    "maniac": -0.4,
    "reanimator": 0.8,
}
_SIDES = {TOWN: 0.15, MAFIA: -1.0}
_LONER = -0.6


class Effort(NamedTuple):
    games: int
    tolerance: float
    most_trials: int


class Trial(NamedTuple):
    cast: Cast
    tally: Tally

    @property
    def flaw(self) -> float:
        """How far the town is from an even chance, and the draws from rare."""
        return abs(self.tally.share(TOWN) - 0.5) + max(0.0, self.tally.share(DRAW) - MOST_DRAWS)


def trials(ruleset_id: str, players: int, effort: Effort, current: Cast) -> Iterator[Trial]:
    """Tries casts until one stays within the tolerance for so many games, or the trials are used up.

    The current cast goes first, so that one which is still fair stays.
    """
    rules, (games, tolerance, most_trials) = ruleset(ruleset_id), effort
    untried = {
        cast: (_guess(rules, cast), changes * COST_OF_A_CHANGE)
        for cast, changes in lineups(ruleset_id, players)
        if not rules.check_cast(cast)
    }
    cast = current
    for _ in range(min(most_trials, len(untried))):
        untried.pop(cast, None)
        trial = Trial(cast, Tally())
        while (played := trial.tally.games) < games:
            trial.tally.add(play_games(Plan(ruleset_id, cast, seed=SEED), range(played, played + BATCH)))
            # Give up on a cast once it is some standard errors beyond the tolerance.
            if trial.flaw > tolerance + 0.8 * sqrt(1 / trial.tally.games - 1 / max(games, trial.tally.games)):
                break
        yield trial
        if trial.flaw <= tolerance:
            return
        if trial.tally.share(DRAW) > MOST_DRAWS:
            # Most draws are the last two shooters killing each other, so try fewer loners.
            for other, (odds, cost) in untried.items():
                untried[other] = odds, cost + COST_OF_DRAWS * (_loners(rules, other) >= _loners(rules, cast))
        wins = trial.tally.wins[TOWN]
        error = log((wins + 1) / (trial.tally.games - wins + 1)) - _guess(rules, cast)
        cast = min(untried, key=lambda cast: abs(untried[cast][0] + error) + untried[cast][1], default=cast)


def _loners(rules: Ruleset, cast: Cast) -> int:
    return sum(rules.roles[role].side not in _SIDES for role in cast.roles)


def _guess(rules: Ruleset, cast: Cast) -> float:
    """The town's log-odds. One mafioso matters less at a larger table."""
    players = len(cast.roles)
    worth = sum(_WORTH.get(role, _SIDES.get(rules.roles[role].side, _LONER)) for role in cast.roles)
    return (_SEAT[rules.book] * players + worth - 1) * 4 / sqrt(players)
