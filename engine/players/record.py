"""What the whole table has seen, and whom it points at. Made from public events alone."""

from collections import Counter
from math import exp
from operator import mul
from typing import NamedTuple

from engine import events as ev
from engine.moves import Move
from engine.players.lore import lore_of
from engine.rules.ruleset import MAFIA, TOWN, Ruleset
from engine.state import Cast

# Evidence is in log-odds. That two players are mafia together:
VOTED_AGAINST = -1.2
JOINED_AGAINST = -0.15  # a vote for whoever leads already costs a partner little
PASSED_OVER = 0.3  # voted elsewhere while the other led
STOOD_UP_FOR = 1.2
VOTED_ALIKE = 0.1
# That one player is mafia:
STRAYED = -0.2  # voted away from the leader: the mafia like to hide in a crowd
WENT_SOFT = 0.3  # voted to acquit
NAMED_BY_CHECKER = 2.0
NAMED_BY_VICTIM = 0.3
DIED_AT_NIGHT = -2.0
SHOT_BY_THE_TOWN = 4.0

ACCUSING = frozenset({"vote", "red"})
_LIMIT = 8.0


class Accusation(NamedTuple):
    target: int
    joined: bool  # the target led the ballot already


class PublicRecord:
    def __init__(self, rules: Ruleset, cast: Cast) -> None:
        self.cast = cast
        self.size = size = len(cast.roles)
        self.lore = lore_of(tuple(rules.roles.values()))
        self.sides = self.lore.sides
        self.shown: dict[int, str] = {}
        self.accusations: list[list[Accusation]] = [[] for _ in range(size)]
        self.night_deaths: dict[int, list[int]] = {}
        self.nights_over = 0
        self.buried_unseen = False  # someone died with their role not shown
        self.removed: set[int] = set()
        self.alibis: dict[int, int] = {}  # the last day on which each kept a player from hanging
        self.convicted: int | None = None  # today
        self.bonds = [[0.0] * size for _ in range(size)]
        self._unshown = Counter(self.sides[role] for role in cast.roles)
        self._leanings = [0.0] * size
        self._night: int | None = None
        self._accused: tuple[int, ...] = ()
        self._votes: dict[int, Move] = {}
        self._reading: Opinion | None = None

    def read(self, event: ev.Event) -> None:
        if isinstance(event, ev.Voted):
            self._votes.pop(event.move.seat, None)
            self._votes[event.move.seat] = event.move
        elif isinstance(event, ev.VoteDropped):
            del self._votes[event.seat]
        elif isinstance(event, ev.BallotOpened):
            self._accused, self._votes = event.candidates, {}
        elif isinstance(event, ev.BallotClosed):
            self._weigh_ballot()
        elif isinstance(event, ev.PhaseBegan):
            self._night = event.number if event.phase == "night" else None
            self.nights_over = event.number - (event.phase == "night")
            self.night_deaths.setdefault(event.number, [])
            self.convicted = None
        elif isinstance(event, ev.Convicted):
            self.convicted = event.seat
        elif isinstance(event, ev.Died):
            self._weigh_death(event)
        elif isinstance(event, ev.Revealed):
            self._show(event.seat, event.role)
        elif isinstance(event, ev.Notice):
            self._weigh_notice(event)

    @property
    def reading(self) -> "Opinion":
        if self._reading is None:
            self._reading = self._reckon()
        return self._reading

    def is_enemy(self, seat: int) -> bool:
        """Whether the town was shown that this player is against it."""
        return seat in self.shown and self.sides[self.shown[seat]] != TOWN

    def _bond(self, one: int, other: int, weight: float) -> None:
        self.bonds[one][other] += weight
        self.bonds[other][one] += weight

    def _weigh_ballot(self) -> None:
        self._reading = None
        wagons: dict[int, list[int]] = {}
        leader, lead = -1, 0
        for voter, move in self._votes.items():
            if move.verb in ACCUSING:
                (target,) = move.targets
                wagon = wagons.setdefault(target, [])
                joined = len(wagon) == lead > 0
                self._bond(voter, target, JOINED_AGAINST if joined else VOTED_AGAINST)
                if lead > 1 and not joined and voter != leader:
                    self._bond(voter, leader, PASSED_OVER)
                    self._leanings[voter] += STRAYED
                for fellow in wagon[-3:]:
                    self._bond(voter, fellow, VOTED_ALIKE)
                self.accusations[voter].append(Accusation(target, joined))
                wagon.append(voter)
                if len(wagon) > lead:
                    leader, lead = target, len(wagon)
            elif move.verb in ("acquit", "blue"):
                self._leanings[voter] += WENT_SOFT
                for spared in move.targets or self._accused:
                    self._bond(voter, spared, STOOD_UP_FOR)
        self._votes = {}

    def _weigh_death(self, death: ev.Died) -> None:
        self._reading = None
        if death.role:
            self._show(death.seat, death.role)
        else:
            self.buried_unseen = True
        if death.removed:
            self.removed.add(death.seat)
        elif self._night:
            self.night_deaths[self._night].append(death.seat)
            self._leanings[death.seat] += DIED_AT_NIGHT
            for accusation in self.accusations[death.seat][-1:]:
                self._leanings[accusation.target] += NAMED_BY_VICTIM * (not accusation.joined)

    def _weigh_notice(self, notice: ev.Notice) -> None:
        if notice.kind == "alibi":
            weight = sum(self.lore.alibis.get(role, 0.0) for role in self.cast.roles)
            self.alibis[notice.seats[0]] = self.nights_over
        elif notice.kind == "trace" and notice.role in self.lore.traceable:
            weight = SHOT_BY_THE_TOWN
        else:
            return
        self._leanings[notice.seats[0]] += weight
        self._reading = None

    def _show(self, seat: int, role: str) -> None:
        self._reading = None
        if seat in self.shown:
            self._unshown[self.sides[self.shown[seat]]] += 1
        self._unshown[self.sides[role]] -= 1
        self.shown[seat] = role

    def _reckon(self) -> "Opinion":
        mafia = max(0, self._unshown[MAFIA])
        loners = self._unshown.total() - self._unshown[MAFIA] - self._unshown[TOWN]
        evidence = list(self._leanings)
        for seat, role in self.shown.items():
            if self.sides[role] == MAFIA:
                evidence = [held + bond for held, bond in zip(evidence, self.bonds[seat], strict=True)]
            elif role in self.lore.checkers:
                # A checker who has found someone votes for nobody else, so his last vote says the most.
                for accusation in self.accusations[seat][-1:]:
                    evidence[accusation.target] += NAMED_BY_CHECKER / (1 + accusation.joined)
        hidden = {seat: evidence[seat] for seat in range(self.size) if seat not in self.shown}
        chances = share_out(hidden, mafia)
        if mafia > 1:
            # Bonds with the unknown count as far as those are suspected, given that one place is taken.
            rest = (mafia - 1) / mafia
            weights = [chances.get(seat, 0.0) for seat in range(self.size)]
            for seat in hidden:
                hidden[seat] += rest * sum(map(mul, self.bonds[seat], weights))
            chances = share_out(hidden, mafia)
        return Opinion(hidden, chances, mafia, max(0, loners))


class Opinion(NamedTuple):
    """A spectator's opinion of the players, living or dead, whose roles were not shown."""

    evidence: dict[int, float]
    chances: dict[int, float]  # of being mafia
    mafia: int  # how many are among them
    loners: int


def share_out(evidence: dict[int, float], places: int) -> dict[int, float]:
    """Each seat's chance of holding one of so many places, from the log-odds against it."""
    if places <= 0 or places >= len(evidence):
        return dict.fromkeys(evidence, float(places > 0))
    odds = [
        exp(value if -_LIMIT < value < _LIMIT else _LIMIT * value / abs(value)) for value in evidence.values()
    ]
    scale = places / sum(odds)
    # One step towards the scale at which odds / (1 + odds) add up to the places is close enough.
    spread = sum([odd * scale / (1 + odd * scale) for odd in odds])
    scale *= places / spread * (len(odds) - spread) / (len(odds) - places)
    return {seat: odd * scale / (1 + odd * scale) for seat, odd in zip(evidence, odds, strict=True)}
