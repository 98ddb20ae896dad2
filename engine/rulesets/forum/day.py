"""The day's count and the hanging. Public events share their clauses, whichever role is behind them."""

from collections import Counter
from collections.abc import Mapping

from engine.audience import PUBLIC
from engine.events import BallotClosed, BallotOpened, Died, Forgiven, Notice
from engine.moves import Move
from engine.rules.effects import Trait
from engine.rulesets.forum.aftermath import settle
from engine.rulesets.forum.table import ForumTable, Memo, remember
from engine.scribe import Scribe
from engine.state import Game


def voters(game: Game) -> tuple[int, ...]:
    return tuple(seat for seat in game.living if seat not in game.silenced) if game.ballot else ()


def is_last_chance(table: ForumTable, seat: int) -> bool:
    if table.game.ballot and table.game.ballot.candidates:  # nobody has to vote a second time
        return False
    is_last = misses(table.game, seat) + 1 == table.options.missed_votes_to_remove
    return is_last and table.recall(Memo.LAPSED, seat) is None


def forgive(scribe: Scribe, seat: int) -> None:
    if (Memo.MISSED, seat) in scribe.game.marks:
        scribe.mark("D2", Memo.MISSED, seat, None)
        scribe.emit(Forgiven(PUBLIC, "D2", seat))


def _absent(table: ForumTable) -> list[int]:
    votes = table.game.ballot.votes if table.game.ballot else {}
    return [it for it in voters(table.game) if it not in votes and table.recall(Memo.LAPSED, it) is None]


def to_be_fined(table: ForumTable) -> tuple[int, ...]:
    """Who has penalty votes in the open ballot. A revote keeps those of the first."""
    game = table.game
    if game.ballot and (tied := game.ballot.candidates):
        return tuple(it for it in tied if it in game.living and table.recall(Memo.FINED, it) is not None)
    return tuple(seat for seat in _absent(table) if not is_last_chance(table, seat))


def close_ballot(scribe: Scribe, table: ForumTable) -> None:
    game = scribe.game
    assert game.ballot
    votes, tied, absent, fined = game.ballot.votes, game.ballot.candidates, _absent(table), to_be_fined(table)
    scribe.emit(BallotClosed(PUBLIC, "D1"))
    if tied:
        _condemn(scribe, table, _leaders(scribe, table, votes, fined, again=True))
        return
    bosses = table.bosses
    if expelled := [seat for seat in absent if seat not in fined]:
        for seat in expelled:
            scribe.emit(Died(PUBLIC, "D2", seat, None, removed=True, reason="absence"))
        settle(scribe, table, bosses)
        if game.winner:
            return
    table = ForumTable(game, table.rules)
    for seat in fined:
        before = misses(game, seat)
        scribe.mark("D2", Memo.MISSED, seat, (before + 1,) if before else ())
    if fined and (table.options.missed_vote_penalty or table.options.missed_votes_to_remove):
        scribe.emit(Notice(PUBLIC, "D2", "missed-vote", fined))
    _condemn(scribe, table, _leaders(scribe, table, votes, fined, again=False))


def hang(scribe: Scribe, table: ForumTable, seat: int | None) -> None:
    condemned = [] if seat is None else [seat]
    scribe.emit(BallotClosed(PUBLIC, "D1", counted=False))
    scribe.cause("D4", "unrecorded", *condemned)
    _condemn(scribe, table, condemned)


def misses(game: Game, seat: int) -> int:
    """The mark holds the number of missed votes, and is empty for the first."""
    mark = game.marks.get((Memo.MISSED, seat), (0,))
    return int(mark[0]) if mark else 1


def _leaders(
    scribe: Scribe, table: ForumTable, votes: Mapping[int, Move], fined: tuple[int, ...], *, again: bool
) -> list[int]:
    """Who is condemned and not defended (D3, D4). Where the room says so, a first tie opens a revote."""
    game, options = scribe.game, table.options
    red, blue = Counter(dict.fromkeys(fined, options.missed_vote_penalty)), Counter[int]()
    for _, vote in sorted(votes.items()):
        if vote.targets[0] not in game.living:
            continue
        role = table.role(vote.seat)
        tally, weight = (red, role.red) if vote.verb == "red" else (blue, role.blue)
        if table.recall(Memo.WEIGHTLESS, vote.seat) is not None:
            weight = 0
        if weight != 1 and (tally is red or options.blue == "defends"):
            scribe.cause("D3", "weight", vote.seat, vote.targets[0], number=weight)
        tally[vote.targets[0]] += weight
    most = max(red.values(), default=0)
    leaders = sorted([seat for seat, count in red.items() if count == most]) if most else []
    if leaders[1:] and options.tie == "revote" and not again:
        for seat in fined:
            remember(scribe, "D2", Memo.FINED, seat)
        scribe.emit(Notice(PUBLIC, "D4", "revote", tuple(leaders)))
        scribe.emit(BallotOpened(PUBLIC, "D4", "colours", tuple(leaders)))
        return []
    if not leaders or (leaders[1:] and options.tie != "all"):
        scribe.emit(Notice(PUBLIC, "D4", "nobody-condemned"))
        return []
    condemned = []
    for seat in leaders:
        scribe.cause("D4", "red-count", seat, number=most)
        if blue[seat] > most and options.blue == "defends":
            scribe.cause("D4", "blue-count", seat, number=blue[seat])
            scribe.emit(Notice(PUBLIC, "D4", "defended-of-several" if leaders[1:] else "defended", (seat,)))
        else:
            scribe.emit(Notice(PUBLIC, "D4", "condemned", (seat,)))
            condemned.append(seat)
    return condemned


def _condemn(scribe: Scribe, table: ForumTable, condemned: list[int]) -> None:
    if condemned:
        bosses = table.bosses
        _hang(scribe, table, condemned)
        settle(scribe, table, bosses)


def _hang(scribe: Scribe, table: ForumTable, condemned: list[int]) -> None:
    """G2: the condemned, by lot among themselves, come before those whom a rake takes along."""
    game = scribe.game
    places = max(0, len(game.living) - table.options.reveal_above)
    first: dict[int, None] = {}
    for seat in condemned:
        if (hanged := _who_hangs_for(scribe, table, seat)) is None:
            scribe.emit(Notice(PUBLIC, "D5", "alibi", (seat,)))
        else:
            first[hanged] = None
    along: dict[int, None] = {}
    for seat in condemned:
        for marked in table.recall(Memo.NOOSE, seat) or ():
            if isinstance(marked, int) and marked in game.living:
                scribe.cause("rake", "noose", seat, marked)
                if (hanged := _who_hangs_for(scribe, table, marked)) is not None and hanged not in first:
                    along[hanged] = None
    in_line = scribe.lot("G2", "reveal", first) if 0 < places < len(first) else [*first]
    shown = [*in_line, *along][:places]
    for seat in (*first, *along):
        role = table.role(seat)
        scribe.emit(Died(PUBLIC, "D4", seat, (role.buried_as or role.face) if seat in shown else None))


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
