"""Places, champions and awards. Equals share them, and none is given for nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.records import Result, Standing
from bot.storage.seasons import Feats, Season, SeasonRepository
from engine.rating import SETTLED_AFTER

AWARDS = ("best_votes", "right_votes", "saves", "wins_against_town", "games")  # fields of `Feats`
MOST_SHARING = 3  # an award that more would share tells nothing


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    names: list[str]
    number: int


@dataclass(frozen=True, slots=True)
class Honours:
    games: dict[str, int]  # by ruleset, the most played first
    champions: dict[str, list[Standing]]  # by ruleset
    awards: list[Award]
    hosts: dict[int, int]  # games by user


def placed(leaders: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """A table in its order, where those whom nothing tells apart have the same place."""
    first_with: dict[tuple[bool, int, int], int] = {}
    return [
        (first_with.setdefault((it.games < SETTLED_AFTER, it.skill.points, it.wins), place), it)
        for place, it in enumerate(leaders, 1)
    ]


def best_players(seats: Sequence[Result]) -> list[Result]:
    """Those with the most votes of a game's table."""
    votes = Counter(it.best_vote for it in seats if it.best_vote is not None)
    return [it for it in seats if votes and votes[it.seat] == max(votes.values())]


async def of_season(store: SeasonRepository, season: Season) -> Honours:
    games = await store.games(season)
    tables = {ruleset: await store.leaders(season, ruleset) for ruleset in games}
    names = {it.user_id: it.name for table in tables.values() for it in table}
    champions = {
        ruleset: [it for place, it in placed(table) if place == 1]
        for ruleset, table in tables.items()
        if table
    }
    return Honours(games, champions, _awards(await store.feats(season), names), await store.hosts(season))


def _awards(feats: Sequence[Feats], names: dict[int, str]) -> list[Award]:
    awards = []
    for kind in AWARDS:
        most = max((getattr(it, kind) for it in feats), default=0)
        winners = [names.get(it.user_id, "") for it in feats if getattr(it, kind) == most]
        if most and len(winners) <= MOST_SHARING:
            awards.append(Award(kind, winners, most))
    return awards
