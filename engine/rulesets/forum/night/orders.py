"""Step 1: whose order stands, and who carries it out."""

from collections import Counter

from engine.moves import PASS, Move
from engine.rules.effects import Aim
from engine.rules.night import Act
from engine.rules.ruleset import MAFIA
from engine.rulesets.forum.night.state import ForumNight, act_of
from engine.rulesets.forum.table import Memo

_BOSS_VOTE, _MEMBER_VOTE = 3, 2  # one and a half to one


def put_off_memo(slot: str) -> str:
    return Memo.PUT_OFF + slot


def settle_orders(night: ForumNight) -> None:
    table = night.table
    given = [act_of(table, move) for _, move in sorted(table.game.orders.items()) if move.verb != PASS]
    for_clans = [act for act in given if act.source == MAFIA]
    acts = [act for act in given if act.source != MAFIA]
    for clan, boss in table.bosses.items():
        by_seniority = [
            act
            for seat in table.clans[clan]
            for act in for_clans
            if (act.seat, act.form.clan) == (seat, clan)
        ]
        chosen = _by_vote(night, boss, by_seniority) if clan else by_rank(night, boss, by_seniority)
        if chosen:
            acts.append(act_of(table, chosen.move._replace(seat=boss)))
    night.take(sorted(_with_put_off(night, acts), key=lambda act: act.seat))


def by_rank(night: ForumNight, boss: int, orders: list[Act]) -> Act | None:
    if not orders:
        return None
    if orders[0].seat != boss:
        if (boss, "") in night.table.game.orders:
            night.cause("B2", "boss-passed", boss, orders[0].seat)
            return None
        night.cause("B2", "deputy", orders[0].seat, boss)
    for act in orders[1:]:
        night.cause("B2", "overruled", orders[0].seat, act.seat)
    return orders[0]


def _by_vote(night: ForumNight, boss: int, orders: list[Act]) -> Act | None:
    votes = [act for act in orders if act.aimed(Aim.ATTACK)]
    if not votes:
        return orders[0] if orders else None
    tally: Counter[int] = Counter()
    for vote in votes:
        tally[vote.target] += _BOSS_VOTE if vote.seat == boss else _MEMBER_VOTE
    chosen = max(votes, key=lambda vote: tally[vote.target])  # the first of equals is the senior
    night.cause("double_agent", "clan-vote", boss, chosen.target)
    return chosen


def _with_put_off(night: ForumNight, acts: list[Act]) -> list[Act]:
    table = night.table
    for seat in table.game.living:
        for slot in ("", *dict(table.game.setup.clans)):
            if words := table.recall(put_off_memo(slot), seat, ago=1):
                acts = [a for a in acts if (a.seat, table.slot(seat, a.form.clan)) != (seat, slot)]
                acts.append(act_of(table, Move(seat, str(words[0]), words[1:])))
                night.cause("N1", "resumed", seat)
    return acts
