"""Finds a fair cast in few games: guess from what roles are worth, play, and correct the guess."""

from collections.abc import Iterator
from math import inf, sqrt
from typing import NamedTuple

from engine.rules.ruleset import DRAW, MAFIA, TOWN, Ruleset
from engine.rulesets import ruleset
from engine.simulation import Plan, Tally, play_games
from engine.state import Cast
from tools.casts.estimate import Estimate
from tools.casts.lineups import lineups

SEED = 1
BATCH = 50
FINALISTS = 3
MOST_DRAWS = 0.08
COST_OF_A_CHANGE = 0.06  # in log-odds
COST_OF_DRAWS = 0.15
PATIENCE = 0.9  # what is left of these costs after each miss: a fair table matters more than the plan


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


def trials(ruleset_id: str, players: int, effort: Effort, current: Cast | None = None) -> Iterator[Trial]:
    """Tries casts until one stays within the tolerance for so many games, or the trials are used up.

    Then the nearest few are played at twice the length, as their first games may have been lucky.
    The last trial is the one to keep.
    The current cast goes first if it is among the line-ups, so that one which is still fair stays.
    """
    rules = ruleset(ruleset_id)
    costs = {
        cast: changes * COST_OF_A_CHANGE
        for cast, changes in lineups(ruleset_id, players)
        if not rules.check_cast(cast)
    }
    estimate = Estimate(rules, players, list(costs))
    missed = []
    for _ in range(min(effort.most_trials, len(costs))):
        cast = min(costs, key=lambda cast: (cast != current, abs(estimate.odds[cast]) + costs[cast]))
        del costs[cast]
        trial = _play(ruleset_id, cast, effort)
        yield trial
        if trial.flaw <= effort.tolerance:
            return
        missed.append(trial)
        estimate.learn(*trial)
        # Most draws are the last two shooters killing each other, so try fewer loners.
        drawish = COST_OF_DRAWS * (trial.tally.share(DRAW) > MOST_DRAWS)
        for other in costs:
            costs[other] = PATIENCE * costs[other] + drawish * (_loners(rules, other) >= _loners(rules, cast))
    nearest = sorted(missed, key=lambda trial: trial.flaw)[:FINALISTS]
    in_full = effort._replace(games=2 * effort.games, tolerance=inf)
    finals = [_play(ruleset_id, trial.cast, in_full) for trial in nearest]
    yield from sorted(finals, key=lambda trial: trial.flaw, reverse=True)


def _play(ruleset_id: str, cast: Cast, effort: Effort) -> Trial:
    trial = Trial(cast, Tally())
    while (played := trial.tally.games) < effort.games:
        numbers = range(played, min(played + BATCH, effort.games))
        trial.tally.add(play_games(Plan(ruleset_id, cast, seed=SEED), numbers))
        # Give up on a cast once it is some standard errors beyond the tolerance.
        if trial.flaw > effort.tolerance + 0.6 * sqrt(1 / trial.tally.games - 1 / effort.games):
            break
    return trial


def _loners(rules: Ruleset, cast: Cast) -> int:
    return sum(rules.roles[role].side not in (TOWN, MAFIA) for role in cast.roles)
