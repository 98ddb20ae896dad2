"""Ratings that allow for the sides' unequal odds. docs/after-the-game.md explains the method."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from engine.rules.ruleset import TOWN

SETTLED_AFTER = 5  # games
_START, _POINTS_PER_MU = 1000, 20
_TRUST_IN_PRESUMPTION = 3  # in wins, against a server's own experience
# The model adds up a team's skills. Counted from 0, they give a side nothing for its mere size.
_MODEL = BradleyTerryFull(mu=0)


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        """Without openskill's usual discount for uncertainty, which would reward mere attendance."""
        return round(_START + _POINTS_PER_MU * self.mu)


class Experience(NamedTuple):
    """A side's rated games on one server."""

    games: int = 0
    wins: int = 0
    presumed_wins: float = 0

    def after(self, presumed: float, *, won: bool) -> "Experience":
        return Experience(self.games + 1, self.wins + won, self.presumed_wins + presumed)


class Rated(NamedTuple):
    skills: list[Skill]  # by seat
    experience: dict[str, Experience]  # of the sides that played


def rate(
    sides: Sequence[str],
    skills: Sequence[Skill],
    winner: str,
    experience: Mapping[str, Experience],
    forfeited: Collection[int] = (),
) -> Rated:
    """One game of two sides or more. `sides` and `skills` go by seat.

    A seat in `forfeited` is rated as if its side had lost, which changes nothing for anyone else.
    """
    after = list(skills)
    for side, chance in odds(sides, experience).items():
        seats = [seat for seat, held in enumerate(sides) if held == side]
        rest = [skill for skill, held in zip(skills, sides, strict=True) if held != side]
        team = [skills[seat] for seat in seats]
        rated = {won: _against_the_rest(team, rest, chance, won=won) for won in {False, side == winner}}
        for place, seat in enumerate(seats):
            after[seat] = rated[side == winner and seat not in forfeited][place]
    learnt = {
        side: experience.get(side, Experience()).after(presumed, won=side == winner)
        for side, presumed in _presumed_odds(sides).items()
    }
    return Rated(after, learnt)


def odds(sides: Sequence[str], experience: Mapping[str, Experience]) -> dict[str, float]:
    """Each side's chance among equal players: presumed, and corrected by how it has really fared."""
    weights = {}
    for side, presumed in _presumed_odds(sides).items():
        _, wins, presumed_wins = experience.get(side, Experience())
        weights[side] = presumed * (wins + _TRUST_IN_PRESUMPTION) / (presumed_wins + _TRUST_IN_PRESUMPTION)
    return {side: weight / sum(weights.values()) for side, weight in weights.items()}


def _presumed_odds(sides: Sequence[str]) -> dict[str, float]:
    """The town is as strong as all the others together, and they go by their numbers."""
    weights = Counter(sides)
    if TOWN in weights:
        weights[TOWN] = len(sides) - weights[TOWN]
    return {side: weight / weights.total() for side, weight in weights.items()}


def _against_the_rest(team: list[Skill], rest: list[Skill], chance: float, *, won: bool) -> list[Skill]:
    """The rest gets a phantom member, whose skill makes the model expect `chance` of average players."""
    table = [*team, *rest]
    spread = sqrt(sum(it.sigma**2 + _MODEL.tau**2 for it in [*table, Skill(0, 0)]) + 2 * _MODEL.beta**2)
    phantom = Skill(-spread * log(chance / (1 - chance)), 0)
    teams = [[_MODEL.rating(*skill) for skill in members] for members in (team, [*rest, phantom])]
    rated, _ = _MODEL.rate(teams, ranks=[1, 2] if won else [2, 1])
    return [Skill(rating.mu, rating.sigma) for rating in rated]
