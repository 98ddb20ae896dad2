"""The moves at any hour (2.12, 2.13, R16)."""

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import Move
from engine.rulesets.nmnl.fate import bury, settle_sudden
from engine.rulesets.nmnl.table import PARTING, SPENT, NmnlTable
from engine.scribe import Scribe


def fails_in_secret(table: NmnlTable, move: Move) -> bool:
    """Where roles are hidden, a revival that 2.12 forbids is accepted, and only the healer sees it fail."""
    return move.verb == "revive" and not table.can_return(move.targets[0])


def act(scribe: Scribe, table: NmnlTable, move: Move) -> None:
    seat, (target,) = move.seat, move.targets
    if fails_in_secret(table, move):
        scribe.emit(ev.Acted((seat,), "R16", move))
        scribe.mark("2.12", SPENT, seat)
        scribe.cause("2.12", "revival-failed", seat, target, role=scribe.game.roles[target])
        scribe.emit(ev.Notice((seat,), "2.12", "revival-failed", (target,)))
    else:
        scribe.emit(ev.Acted(PUBLIC, "R16", move))
        INSTANT[move.verb](scribe, table, seat, target)


def revive(scribe: Scribe, table: NmnlTable, healer: int, target: int) -> None:
    scribe.cause("2.12", "revived", healer, target)
    scribe.emit(ev.Notice(PUBLIC, "2.12", "revival", (healer, target)))
    scribe.emit(ev.Revived(PUBLIC, "2.12", target))
    bury(scribe, table, "2.12", [healer])
    settle_sudden(scribe, table, [healer])


def boom(scribe: Scribe, table: NmnlTable, kamikaze: int, target: int) -> None:
    dead = [seat for seat in (kamikaze, target) if seat in scribe.game.living]
    scribe.mark("2.13", PARTING, kamikaze, None)
    scribe.cause("2.13", "blown-up", kamikaze, target)
    scribe.emit(ev.Notice(PUBLIC, "2.13", "boom", (kamikaze, target)))
    bury(scribe, table, "2.13", dead)
    settle_sudden(scribe, table, dead)


INSTANT = {"revive": revive, "boom": boom}
