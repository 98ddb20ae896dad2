"""Whom the detective seeks, and the two moves around him that are no night orders."""

from engine.events import Notice
from engine.moves import Move
from engine.rules.effects import Trait
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum.abilities import SEEK
from engine.rulesets.forum.params import SIGNED
from engine.rulesets.forum.table import BOSS, COMMISSAR, MANIAC, ForumTable, Memo
from engine.scribe import Scribe

_CLAUSE = "detective"


def quarry(table: ForumTable) -> str:
    game = table.game
    if game.setup.detective_side != MANIAC:
        return BOSS if game.setup.detective_side == TOWN else COMMISSAR
    chosen = (mark[0] for (name, _), mark in reversed(game.marks.items()) if name == Memo.SEEKS and mark)
    return str(next(chosen, game.setup.detective_seeks))


def is_sought(table: ForumTable, seat: int) -> bool:
    return seat in table.bosses.values() if quarry(table) == BOSS else table.role(seat).is_a(COMMISSAR)


def on_finding(scribe: Scribe, table: ForumTable, detective: int, found: int) -> None:
    side = table.game.setup.detective_side
    if side == MAFIA:
        employer = table.bosses.get(next(iter(table.clans)))
    else:
        employer = table.holder(COMMISSAR if side == TOWN else MANIAC)
    if employer is None:
        scribe.emit(Notice((detective,), _CLAUSE, "no-employer"))
    else:
        scribe.mark(_CLAUSE, Memo.FINDING, detective, (employer, found))
        scribe.emit(Notice((detective,), _CLAUSE, "employer", (employer,)))


def play_at_once(scribe: Scribe, table: ForumTable, move: Move) -> None:
    game = table.game
    if move.verb == SEEK.verb:
        hired = tuple(seat for seat in game.living if table.has(seat, Trait.FOR_HIRE))
        # With the detective gone the choice is only used up, or his card would show it.
        scribe.mark(_CLAUSE, Memo.SEEKS, move.seat, move.args if hired else ())
        if hired and game.setup.detective_side == MANIAC:
            scribe.emit(Notice(hired, _CLAUSE, f"seek-{quarry(table)}"))
    else:
        employer, found = game.marks[Memo.FINDING, move.seat]
        scribe.mark(_CLAUSE, Memo.FINDING, move.seat, None)
        kind = f"finding-{quarry(table)}"
        if move.args == (SIGNED,):
            scribe.emit(Notice((int(employer),), _CLAUSE, f"{kind}-signed", (int(found), move.seat)))
        else:
            scribe.emit(Notice((int(employer),), _CLAUSE, kind, (int(found),)))
