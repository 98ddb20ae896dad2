"""Whole games between computer players, on the engine that hosts real ones."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random
from typing import Literal

from engine.audience import SECRET
from engine.chance import Dice
from engine.events import Dealt
from engine.evolve import begin
from engine.moves import Move
from engine.players import Strategy
from engine.players.blind import blind_moves
from engine.players.memory import Memory
from engine.players.smart import smart_moves
from engine.rules.house import House
from engine.rules.ruleset import TOWN
from engine.rulesets import ruleset
from engine.scribe import Scribe
from engine.state import Cast, Game
from engine.views import View

_Z95 = 1.959964


@dataclass(frozen=True, slots=True)
class Plan:
    """All that decides the games of a simulation. Game N is the same wherever and whenever it is played."""

    ruleset: str
    cast: Cast
    strategy: Strategy = "smart"
    town_strategy: Strategy = "smart"
    mafia_wins: Literal["majority", "parity"] = "majority"
    seed: int = 0
    house: House | None = None


@dataclass(slots=True)
class Tally:
    wins: Counter[str] = field(default_factory=Counter)
    phases: int = 0

    @property
    def games(self) -> int:
        return self.wins.total()

    def add(self, other: "Tally") -> None:
        self.wins += other.wins
        self.phases += other.phases

    def share(self, side: str) -> float:
        return self.wins[side] / self.games

    def interval(self, side: str) -> tuple[float, float]:
        """Wilson's 95% interval for a side's share of wins."""
        share, games = self.share(side), self.games
        pull = _Z95**2 / games
        centre = (share + pull / 2) / (1 + pull)
        reach = _Z95 * sqrt((share * (1 - share) + pull / 4) / games) / (1 + pull)
        return max(0.0, centre - reach), min(1.0, centre + reach)


def play_games(plan: Plan, numbers: Iterable[int]) -> Tally:
    tally = Tally()
    for number in numbers:
        game = play_game(plan, number)
        assert game.winner
        tally.wins[game.winner] += 1
        tally.phases += game.turn
    return tally


def play_game(plan: Plan, number: int) -> Game:
    return Table(plan, Random(f"{plan.seed}/{number}")).play()


class Table:
    """Asks each seat for its moves at the moments when a hosted game does."""

    def __init__(self, plan: Plan, random: Random) -> None:
        self.random = random
        self.rules = rules = ruleset(plan.ruleset, plan.house)
        setup = replace(rules.deal(plan.cast, random), mafia_wins=plan.mafia_wins)
        self.game = game = begin(Dealt(SECRET, rules.clauses.deal, setup))
        self.scribe = Scribe(game, Dice(random))
        rules.begin(self.scribe)
        self.views = [View(game, seat) for seat in game.living]
        self.strategies = [
            plan.town_strategy if rules.side(game, seat) == TOWN else plan.strategy for seat in game.living
        ]
        self._memory = Memory(rules, plan.cast) if "smart" in self.strategies else None
        self._remembered = 0

    def play(self) -> Game:
        game = self.game
        while not game.winner:
            self.rules.end_phase(self.scribe)
            if game.phase == "night":
                self._night()
            else:
                self._day()
        return game

    def moves(self, seat: int) -> tuple[Move, ...]:
        """What `engine.players.choose` gives, without reading the whole game again for every move."""
        memory, log = self._memory, self.game.log
        if not memory or self.strategies[seat] == "random":
            return blind_moves(self.views[seat], self.random)
        memory.read(log[self._remembered :])
        self._remembered = len(log)
        return smart_moves(self.views[seat], memory.record, memory.notes[seat], self.random)

    def _night(self) -> None:
        self._ask(tuple(self.game.living))
        if self.rules.has_call(self.game) and not self.game.winner:
            before = len(self.game.log)
            self.rules.close(self.scribe)
            for event in self.game.log[before:]:
                if isinstance(event.audience, tuple):  # whoever is called
                    self._ask(event.audience)

    def _day(self) -> None:
        game, rules = self.game, self.rules
        while game.ballot and not game.winner:
            queue = rules.voters(game)
            first = game.number % (len(queue) or 1)
            self._ask(queue[first:] + queue[:first])
            if not game.winner:
                rules.close(self.scribe)
        if game.convicted is not None and not game.winner:
            rules.sentence(self.scribe)
        if (parting := rules.parting(game)) is not None:
            self._ask((parting,))

    def _ask(self, seats: tuple[int, ...]) -> None:
        game, moves, check, play = self.game, self.moves, self.rules.check, self.rules.play
        for seat in seats:
            if game.winner:
                return
            for move in moves(seat):
                if refusal := check(game, move):
                    raise RuntimeError(f"a computer player chose {move}, which is refused: {refusal}")
                play(self.scribe, move)
