"""The day's count and the hanging. Public events share their clauses, whichever role is behind them."""

from collections import Counter

from engine.audience import PUBLIC
from engine.events import BallotClosed, Died, Forgiven, Notice
from engine.moves import Move
from engine.rules.effects import Trait
from engine.rulesets.forum.aftermath import settle
from engine.rulesets.forum.table import ForumTable, Memo
from engine.scribe import Scribe
from engine.state import Game


def voters(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat in game.living if seat not in game.silenced) if game.ballot else ()


def is_last_chance(table: ForumTable, seat: int) -> bool:
    is_last = _misses(table.game, seat) + 1 == table.options.missed_votes_to_remove
    return is_last and table.recall(Memo.LAPSED, seat) is None


def forgive(scribe: Scribe, seat: int) -> None:
    if (Memo.MISSED, seat) in scribe.game.marks:
        scribe.mark("D2", Memo.MISSED, seat, None)
        scribe.emit(Forgiven(PUBLIC, "D2", seat))


def close_ballot(scribe: Scribe, table: ForumTable) -> None:
    game = scribe.game
    assert game.ballot
    votes = game.ballot.votes
    absent = [seat for seat in voters(game) if seat not in votes and table.recall(Memo.LAPSED, seat) is None]
    scribe.emit(BallotClosed(PUBLIC, "D1"))
    bosses = table.bosses
    if expelled := [seat for seat in absent if is_last_chance(table, seat)]:
        for seat in expelled:
            scribe.emit(Died(PUBLIC, "D2", seat, None, removed=True, reason="absence"))
        settle(scribe, table, bosses)
        if game.winner:
            return
    table = ForumTable(game, table.rules)
    fined = tuple(seat for seat in absent if seat not in expelled)
    for seat in fined:
        before = _misses(game, seat)
        scribe.mark("D2", Memo.MISSED, seat, (before + 1,) if before else ())
    if fined:
        scribe.emit(Notice(PUBLIC, "D2", "missed-vote", fined))
    standing = [move for _, move in sorted(votes.items()) if move.targets[0] in game.living]
    condemned = _count(scribe, table, standing, fined)
    if condemned is not None:
        bosses = table.bosses
        _hang(scribe, table, condemned)
        settle(scribe, table, bosses)


def _misses(game: Game, seat: int) -> int:
    """The mark holds the number of missed votes, and is empty for the first."""
    mark = game.marks.get((Memo.MISSED, seat), (0,))
    return int(mark[0]) if mark else 1


def _count(scribe: Scribe, table: ForumTable, votes: list[Move], fined: tuple[int, ...]) -> int | None:
    """Who is condemned and not defended (D3, D4)."""
    red, blue = Counter(dict.fromkeys(fined, table.options.missed_vote_penalty)), Counter[int]()
    for vote in votes:
        role = table.role(vote.seat)
        tally, weight = (red, role.red) if vote.verb == "red" else (blue, role.blue)
        if table.recall(Memo.WEIGHTLESS, vote.seat) is not None:
            weight = 0
        if weight != 1:
            scribe.cause("D3", "weight", vote.seat, vote.targets[0], number=weight)
        tally[vote.targets[0]] += weight
    most = max(red.values(), default=0)
    leaders = [seat for seat, count in red.items() if count == most]
    if not most or len(leaders) > 1:
        scribe.emit(Notice(PUBLIC, "D4", "nobody-condemned"))
        return None
    condemned = leaders[0]
    scribe.cause("D4", "red-count", condemned, number=most)
    if blue[condemned] > most:
        scribe.cause("D4", "blue-count", condemned, number=blue[condemned])
        scribe.emit(Notice(PUBLIC, "D4", "defended", (condemned,)))
        return None
    scribe.emit(Notice(PUBLIC, "D4", "condemned", (condemned,)))
    return condemned


def _hang(scribe: Scribe, table: ForumTable, condemned: int) -> None:
    game = scribe.game
    places = len(game.living) - table.options.reveal_above
    first = _who_hangs_for(scribe, table, condemned)
    if first is None:
        scribe.emit(Notice(PUBLIC, "D5", "alibi", (condemned,)))
    hanged = [first]
    for marked in table.recall(Memo.NOOSE, condemned) or ():
        if isinstance(marked, int) and marked in game.living:
            scribe.cause("rake", "noose", condemned, marked)
            hanged.append(_who_hangs_for(scribe, table, marked))
    for place, seat in enumerate(dict.fromkeys(seat for seat in hanged if seat is not None)):
        role = table.role(seat)
        scribe.emit(Died(PUBLIC, "D4", seat, (role.buried_as or role.face) if place < places else None))


def _who_hangs_for(scribe: Scribe, table: ForumTable, seat: int) -> int | None:
    for fan in table.game.living:
        if table.recall(Memo.CONFESSED, fan) is not None and table.found_maniac(fan) == seat:
            scribe.cause("fan", "confessed", fan, seat)
            seat = fan
            break
    if table.has(seat, Trait.CHARMING):
        scribe.cause("charmer", "cannot-hang", seat)
    elif table.recall(Memo.ALIBI, seat) is not None:
        scribe.cause("D5", "had-alibi", seat)
    else:
        return seat
    return None
