"""Plays a room's rules by computer, to find fair casts, each side's odds, and what does not work."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import log, sqrt
from typing import Literal, NamedTuple

from engine.casts import suggested_cast, tilted_cast
from engine.events import Acted, Notice, Ordered
from engine.lineups import lineup, own_roles, worth
from engine.moves import PASS
from engine.rules.effects import Trait
from engine.rules.house import House
from engine.rules.roles import Role
from engine.rules.ruleset import DRAW, MAFIA, TOWN, Ruleset
from engine.rulesets import ruleset
from engine.simulation import Plan, play_game
from engine.state import Cast

USUAL_SIZES = (8, 10, 13, 16)
GAMES = 200  # for each cast, if time allows
TRIES = 3  # casts for each size
CLOSE_ENOUGH = 0.06  # of the town's share to a half
ENDLESS = 0.1  # the share of games that only the draw for want of deaths ends
_GAMES_FOR_ONE_TABLE = 80  # for each cast, while someone waits at a terminal
_FEWEST_GAMES = 10  # are played with a cast, however late it is
_CONCLUSIVE = 50  # games without a win, or without a move
_PULL = 4.0  # one mafioso moves the town's log-odds by this, over the root of the table's size


class Trial(NamedTuple):
    size: int
    cast: Cast
    shares: dict[str, float]  # of wins, for each side in the cast and for `draw`
    games: int


class Concern(NamedTuple):
    kind: Literal["cannot_win", "never_acts", "endless", "cannot_seat"]
    subject: str = ""  # a side that cannot win, or a role


class Assessment(NamedTuple):
    tables: tuple[Trial, ...]
    concerns: tuple[Concern, ...]
    casts: tuple[tuple[int, float], ...]  # for `House.casts`, after which the lobby suggests these tables


@dataclass(slots=True)
class _Findings:
    """Of all the games played, with whatever cast."""

    clock: Callable[[], float]
    games: int = 0
    stalemates: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    side_played: Counter[str] = field(default_factory=Counter)
    role_played: Counter[str] = field(default_factory=Counter)
    acted: set[str] = field(default_factory=set)


def assess(
    ruleset_id: str,
    house: House | None,
    clock: Callable[[], float],
    seconds: float = 8.0,
    mafia_wins: Literal["majority", "parity"] = "majority",
) -> Assessment:
    """The same rules give the same answer, unless time runs out: then it rests on fewer games.

    The engine has no clock of its own: pass `time.monotonic`.
    """
    deadline, findings = clock() + seconds, _Findings(clock)
    house = replace(house or House(), casts=())
    rules = ruleset(ruleset_id, house)
    sizes = _usual_sizes(rules)
    plan = Plan(ruleset_id, Cast(()), mafia_wins=mafia_wins, house=house)
    tables, tilts, unseated = [], [], []
    for place, size in enumerate(sizes):
        # A game's cost grows with the square of its table. The last share is for roles that found no seat.
        share = size**2 / (sum(it**2 for it in sizes[place:]) + sizes[0] ** 2)
        if fairest := _fairest(plan, house, size, findings, (deadline - clock()) * share):
            tables.append(fairest[0])
            tilts.append((size, fairest[1]))
    for role in own_roles(rules):
        if role.id not in findings.role_played:
            if cast := _table_for(rules, role):
                _play(replace(plan, cast=cast), findings, _CONCLUSIVE, deadline)
            else:
                unseated.append(Concern("cannot_seat", role.id))
    return Assessment(tuple(tables), (*unseated, *_concerns(rules, findings)), tuple(tilts))


def casts_for(
    ruleset_id: str, house: House, players: int, mafia_wins: Literal["majority", "parity"] = "majority"
) -> tuple[tuple[int, float], ...]:
    """As `Assessment.casts`, for one table and with no clock, so that it is the same on any machine."""
    house, sizes = replace(house, casts=()), _usual_sizes(ruleset(ruleset_id))
    size = min(sizes, key=lambda it: abs(it - players))
    plan = Plan(ruleset_id, Cast(()), mafia_wins=mafia_wins, house=house)
    fairest = _fairest(plan, house, size, _Findings(lambda: 0.0), 0.0, _GAMES_FOR_ONE_TABLE)
    return ((size, fairest[1]),) if fairest else ()


def _usual_sizes(rules: Ruleset) -> list[int]:
    return [size for size in USUAL_SIZES if size in rules.sizes] or [rules.sizes[0]]


def _fairest(
    plan: Plan, house: House, size: int, findings: _Findings, seconds: float, games: int = GAMES
) -> tuple[Trial, float] | None:
    """Plays a cast, leans the next one by as much as the town's share was off, and keeps the best."""
    rules, deadline = ruleset(plan.ruleset, house), findings.clock() + seconds
    usual = worth(rules, suggested_cast(plan.ruleset, size))
    tried: dict[Cast, tuple[Trial, float]] = {}
    fair_tilts: list[float] = []
    tilt = 0.0
    for left in range(TRIES, 0, -1):
        cast = tilted_cast(plan.ruleset, size, house, tilt)
        if cast in tried or rules.check_cast(cast):
            break
        now = findings.clock()
        trial = _play(replace(plan, cast=cast), findings, games, now + (deadline - now) / left)
        tried[cast] = trial, tilt
        if _unfairness(trial) <= CLOSE_ENOUGH:
            break
        won = trial.shares.get(TOWN, 0.0) * trial.games
        odds = log((won + 2) / (trial.games - won + 2))
        fair_tilts.append(worth(rules, cast) - usual - odds * sqrt(size) / _PULL)
        tilt = round(sum(fair_tilts) / len(fair_tilts), 2)
    if not tried:
        return None
    best, tilt = min(tried.values(), key=lambda it: _unfairness(it[0]))
    return _play(replace(plan, cast=best.cast), findings, games, deadline, best), tilt


def _unfairness(trial: Trial) -> float:
    return abs(trial.shares.get(TOWN, 0.0) - 0.5)


def _table_for(rules: Ruleset, role: Role) -> Cast | None:
    """The smallest cast of a usual size or more that seats this role."""
    sizes = [size for size in rules.sizes if size >= USUAL_SIZES[0]][::4]
    casts = (lineup(rules, suggested_cast(rules.id, size), wanted=[role]) for size in sizes)
    return next((cast for cast in casts if cast and role.id in cast.roles), None)


def _play(plan: Plan, findings: _Findings, games: int, deadline: float, begun: Trial | None = None) -> Trial:
    """Plays up to so many games, counting those of a trial that is `begun`."""
    sides = ruleset(plan.ruleset, plan.house).sides(plan.cast)
    wins = Counter[str]()
    for number in range(begun.games if begun else 0, games):
        if number >= _FEWEST_GAMES and findings.clock() > deadline:
            break
        game = play_game(plan, number)
        wins[game.winner or DRAW] += 1
        for event in game.log:
            if isinstance(event, Ordered | Acted) and event.move.verb != PASS:
                findings.acted.update((game.setup.roles[event.move.seat], game.roles[event.move.seat]))
            elif isinstance(event, Notice):
                findings.stalemates += event.kind == "stalemate"
    played = wins.total()
    findings.games += played
    findings.wins += wins
    findings.side_played.update(dict.fromkeys(sides, played))
    findings.role_played.update(dict.fromkeys(plan.cast.roles, played))
    if begun:
        wins.update({side: round(share * begun.games) for side, share in begun.shares.items()})
    shares = {side: wins[side] / wins.total() for side in (*sides, DRAW)}
    return Trial(len(plan.cast.roles), plan.cast, shares, wins.total())


def _concerns(rules: Ruleset, findings: _Findings) -> Iterator[Concern]:
    """Only of what the room has made: a built-in loner seldom wins under any rules."""
    own = own_roles(rules)
    for side in dict.fromkeys((TOWN, MAFIA, *(role.side for role in own))):
        if findings.side_played[side] >= _CONCLUSIVE and not findings.wins[side]:
            yield Concern("cannot_win", side)
    for role in own:
        has_moves = role.abilities or Trait.RANK in role.traits
        if has_moves and findings.role_played[role.id] >= _CONCLUSIVE and role.id not in findings.acted:
            yield Concern("never_acts", role.id)
    if findings.stalemates > ENDLESS * findings.games:
        yield Concern("endless")
