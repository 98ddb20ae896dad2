"""The casts among which the search chooses: for each table one that is planned, and its neighbours."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from engine.rulesets import ruleset
from engine.state import Cast

_STARRED = ("don", "commissar", "doctor", "casanova")
# The size from which each optional role is planned.
_NMNL_PLAN = {
    "thief": 9,
    "journalist": 10,
    "killer": 11,
    "bodyguard": 12,
    "jealous": 13,
    "kamikaze": 14,
    "healer": 16,
    "poisoner": 18,
}
_NMNL_WHOLE_FROM = 24

_FORUM_MAFIA = ("rank3", "lawyer", "blackmailer", "reporter", "thug", "alcoholic")
_FORUM_TOWN = (
    *("girl", "cop", "sergeant", "journalist", "tramp", "witness", "sheriff", "bomber", "avenger"),
    *("postman", "reanimator", "mercenary", "rake", "charmer", "prosecutor", "dandelion"),
)
_FORUM_OTHERS = ("courtesan", "sniper", "fan", "joker", "werewolf", "detective", "cardsharp", "highlander")
_FORUM_DRAWS = 4  # with one, a small table has too few line-ups for any to be even
_TWO_CLANS = ("double_agent", "rank1", "rank1", "rank2", "rank2", "rank3", "rank3")
# Roles that need company, and so would seldom come up by themselves. Every line-up of the size has them.
FEATURED = {
    14: ("lawyer", "prosecutor"),
    17: ("maniac", "fan"),
    18: ("double_agent",),
    19: ("maniac", "detective"),
    28: ("double_agent",),
}


class Lineup(NamedTuple):
    cast: Cast
    changes: int  # how far it is from the plan


def lineups(ruleset_id: str, players: int) -> list[Lineup]:
    found, order = [], list(ruleset(ruleset_id).roles).index
    for roles, changes in (_nmnl if ruleset_id == "nmnl" else _forum)(players):
        if (citizens := players - len(roles)) >= 1:
            linked = "courtesan" in roles and players % 2 == 0
            found.append(
                Lineup(
                    Cast(tuple(sorted(roles + ("citizen",) * citizens, key=order)), linked),
                    changes + (citizens == 1),
                )
            )
    return found


def _nmnl(players: int) -> Iterator[tuple[tuple[str, ...], int]]:
    planned = {role for role, size in _NMNL_PLAN.items() if size <= players}
    counts = [len(planned)] if players >= _NMNL_WHOLE_FROM else range(len(_NMNL_PLAN) + 1)
    for count in counts:
        for optional, mafia in product(combinations(_NMNL_PLAN, count), range((players - 1) // 2)):
            yield (*_STARRED, *optional, *["mafia"] * mafia), len(planned ^ set(optional))


def _forum(players: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """Each size draws its own orders of the catalogue, so that no two tables play alike."""
    random = Random(players)
    for _ in range(_FORUM_DRAWS):
        yield from _forum_draw(players, random)


def _forum_draw(players: int, random: Random) -> Iterator[tuple[tuple[str, ...], int]]:
    featured = FEATURED.get(players, ())

    def shuffled(roles: tuple[str, ...]) -> list[str]:
        return sorted(roles, key=lambda role: random.random() - (role in featured))

    mafia = list(_TWO_CLANS) if "double_agent" in featured else ["rank1", "rank2", *shuffled(_FORUM_MAFIA)]
    town = shuffled(_FORUM_TOWN)
    others = ["maniac", *shuffled(_FORUM_OTHERS)]
    planned_town, planned_others = min(len(town), round(players * 0.4) - 2), (players - 6) // 5
    for m, t, o in product(range(1, len(mafia) + 1), range(len(town) + 1), range(len(others) + 1)):
        # A prosecutor without a lawyer would have nothing to do at night.
        friends = [role for role in town[:t] if role != "prosecutor" or "lawyer" in mafia[:m]]
        roles = (*mafia[:m], "commissar", *friends, *others[:o])
        if set(featured) <= set(roles) and (len(friends) == t or town[t - 1] != "prosecutor"):
            # A table that is plainer than planned is the worse fault.
            changes = max(t - planned_town, 3 * (planned_town - t)) + 3 * abs(o - planned_others)
            yield (*roles, "doctor"), changes
            yield roles, changes + 3
