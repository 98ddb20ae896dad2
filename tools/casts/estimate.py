"""What the roles are worth to the town: a guess, corrected by every cast that is played."""

from collections import Counter
from math import log, sqrt

from engine.rules.ruleset import MAFIA, TOWN, Ruleset
from engine.simulation import Tally
from engine.state import Cast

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
_CLANSMAN = -0.5  # two clans shoot each other too

# How far off the guess may be, as a standard deviation in mafiosi.
_DOUBT_OF_THE_TABLE = 1.0
_DOUBT_OF_A_KIND = 0.15
_DOUBT_OF_A_ROLE = 0.2
_DOUBT_OF_A_CAST = 0.1  # roles do not simply add up


class Estimate:
    """Gaussian process regression of the guess's error: casts err alike as far as they share roles."""

    def __init__(self, rules: Ruleset, players: int, casts: list[Cast]) -> None:
        self._rules = rules
        self._scale = 4 / sqrt(players)  # one mafioso matters less at a larger table
        self.odds = {cast: self._guess(cast) * self._scale for cast in casts}
        """The town's log-odds with each cast."""
        self._traits = {cast: self._traits_of(cast) for cast in casts}
        self._explained: list[dict[Cast, float]] = []  # the doubt that each played cast took away

    def learn(self, played: Cast, tally: Tally) -> None:
        wins, losses = tally.wins[TOWN] + 1, tally.games - tally.wins[TOWN] + 1
        shared = {cast: self._covariance(cast, played) for cast in self.odds}
        spread = sqrt(shared[played] + 1 / wins + 1 / losses + (_DOUBT_OF_A_CAST * self._scale) ** 2)
        surprise = (log(wins / losses) - self.odds[played]) / spread
        self._explained.append({cast: covariance / spread for cast, covariance in shared.items()})
        for cast, weight in self._explained[-1].items():
            self.odds[cast] += weight * surprise

    def _covariance(self, one: Cast, other: Cast) -> float:
        theirs = self._traits[other]
        prior = sum(doubt * theirs.get(trait, 0.0) for trait, doubt in self._traits[one].items())
        return prior * self._scale**2 - sum(known[one] * known[other] for known in self._explained)

    def _traits_of(self, cast: Cast) -> dict[str, float]:
        roles = Counter(role for role in cast.roles if role != "citizen")
        sides = (self._rules.roles[role].side for role in roles.elements())
        kinds = Counter(side if side in _SIDES else "loner" for side in sides)
        return {
            "table": _DOUBT_OF_THE_TABLE,
            **{f"any {kind}": count * _DOUBT_OF_A_KIND for kind, count in kinds.items()},
            **{role: count * _DOUBT_OF_A_ROLE for role, count in roles.items()},
        }

    def _guess(self, cast: Cast) -> float:
        sides = _SIDES | {MAFIA: _CLANSMAN} if "double_agent" in cast.roles else _SIDES
        worth = sum(_WORTH.get(role, sides.get(self._rules.roles[role].side, _LONER)) for role in cast.roles)
        return _SEAT[self._rules.id] * len(cast.roles) + worth - 1
