"""Random 12-player games a second: ours under `nmnl`, and those of the PyPI engine `mafia` 1.0.0.

Both play in one process, in alternating rounds, and are timed by CPU time. Each does the whole of a game:
the deal, a random legal move for everyone who has one, the engine's check of it, and the log.
The other engine gets a plain table, lighter than ours, and is timed twice: as its API is meant to be used,
and with its slow `is_game_over` replaced by a test that is right for this table alone.
"""

import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import process_time

import mafia

from engine.casts import suggested_cast
from engine.simulation import Plan, play_game

PLAYERS = 12
GOAL = 15
ROUNDS = 7
ROUND_SECONDS = 1.0

PLAN = Plan("nmnl", suggested_cast("nmnl", PLAYERS), "random", "random")
THEIR_ORDERS = {mafia.Cop: mafia.Investigate, mafia.Doctor: mafia.Protect}
THEIR_MAFIOSI = 3


def our_game(number: int) -> int:
    return play_game(PLAN, number).turn


def their_game(number: int, shortcut: bool = False) -> int:
    random = Random(number)
    game = mafia.Game(seed=number)
    town, family = game.add_faction(mafia.Town()), game.add_faction(mafia.Mafia("Family"))
    roles = [mafia.Goon(family) for _ in range(THEIR_MAFIOSI)] + [role(town) for role in THEIR_ORDERS]
    roles += [mafia.Villager(town) for _ in range(PLAYERS - len(roles))]
    random.shuffle(roles)
    seated = {game.add_player(f"P{seat}", role): type(role) for seat, role in enumerate(roles)}
    game.begin()
    phase, phases = mafia.Night(0), 0
    while family.fate(game=game) is mafia.Fate.undecided if shortcut else not game.is_game_over():
        living = game.players
        boss = next(player for player in living if seated[player] is mafia.Goon)
        for player in living:
            others = [other for other in living if other is not player]
            if isinstance(phase, mafia.Day):
                phase.set_vote(player, random.choice(others))
            elif player is boss:
                # Sparing its own makes the game shorter, and so faster.
                victim = random.choice([other for other in others if seated[other] is not mafia.Goon])
                phase.add_action(mafia.FactionAction(family, mafia.Kill(player, victim)))
            elif order := THEIR_ORDERS.get(seated[player]):
                phase.add_action(order(player, random.choice(others)))
        game.resolve(phase)
        phase, phases = phase.next_phase(), phases + 1
    return phases


class Runner:
    def __init__(self, name: str, play: Callable[[int], int]) -> None:
        self.name = name
        self.rates: list[float] = []
        self.games = self.phases = 0
        self._play = play
        self._numbers = count()

    def run_round(self) -> None:
        start, games = process_time(), 0
        while (seconds := process_time() - start) < ROUND_SECONDS:
            self.phases += self._play(next(self._numbers))
            games += 1
        self.games += games
        self.rates.append(games / seconds)

    def ratios(self, other: "Runner") -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.rates, other.rates, strict=True)]


def main() -> int:
    runners = ours, theirs, _ = (
        Runner("Nocturne, nmnl", our_game),
        Runner("mafia 1.0.0", their_game),
        Runner("mafia 1.0.0, shortcut", partial(their_game, shortcut=True)),
    )
    for _ in range(ROUNDS):
        for runner in runners:
            runner.run_round()
    print(f"Random {PLAYERS}-player games on one core, median of {ROUNDS} rounds")
    for runner in runners:
        phases = runner.phases / runner.games
        print(f"  {runner.name:<22}{median(runner.rates):8.1f} games/s, {phases:.1f} phases a game")
    for runner in runners[1:]:
        ratios = ours.ratios(runner)
        print(f"  ratio to {runner.name}: {median(ratios):.1f} (from {min(ratios):.1f} to {max(ratios):.1f})")
    print(f"  The goal is {GOAL}, against {theirs.name} without the shortcut.")
    return 0 if median(ours.ratios(theirs)) >= GOAL else 1


if __name__ == "__main__":
    sys.exit(main())
