"""What a clan sees of its members' orders during the night."""

from collections import Counter

from engine.moves import PASS
from engine.rules.effects import Aim
from engine.rules.ruleset import MAFIA, Picks
from engine.rulesets.forum.night.orders import by_rank
from engine.rulesets.forum.night.state import ForumNight, act_of
from engine.rulesets.forum.table import clan_side


def picks(night: ForumNight) -> dict[str, Picks]:
    """An order that the alcoholic put off is left out: nobody is told that they were drunk."""
    return {
        clan_side(clan): _votes(night, clan) if clan else _orders(night, boss)
        for clan, boss in night.table.bosses.items()
    }


def _orders(night: ForumNight, boss: int) -> Picks:
    table, members = night.table, night.table.members("")
    given = tuple(table.game.orders[seat, ""] for seat in members if (seat, "") in table.game.orders)
    acts = [act_of(table, move) for move in given if move.verb != PASS]
    standing = by_rank(night, boss, [act for act in acts if act.source == MAFIA])
    return Picks(tuple(members), given, standing.move if standing else None)


def _votes(night: ForumNight, clan: str) -> Picks:
    """Of two clans, each keeps its ranks secret. So only votes are shown, by seat, and counted alike.

    A lead of one plain vote outweighs the boss's extra half. A `scare` or `bribe` would give the boss away.
    """
    table = night.table
    acts = [act_of(table, move) for _, move in sorted(table.game.orders.items()) if move.verb != PASS]
    votes = [act for act in acts if act.form.clan == clan and act.aimed(Aim.ATTACK)]
    tally = Counter(vote.target for vote in votes)
    leaders = [vote for vote in votes if tally[vote.target] == max(tally.values())]
    is_level = len({vote.target for vote in leaders}) > 1
    standing = leaders[0].move if leaders and not is_level else None
    return Picks(tuple(sorted(table.members(clan))), tuple(it.move for it in votes), standing, is_level)
