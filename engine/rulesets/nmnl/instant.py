"""The moves at any hour (2.12, 2.13, R16)."""

from engine import events as ev
from engine.audience import PUBLIC
from engine.rulesets.nmnl.fate import bury, settle_sudden
from engine.rulesets.nmnl.table import PARTING, NmnlTable
from engine.scribe import Scribe


def revive(scribe: Scribe, table: NmnlTable, healer: int, target: int) -> None:
    scribe.cause("2.12", "revived", healer, target)
    scribe.emit(ev.Notice(PUBLIC, "2.12", "revival", (healer, target)))
    scribe.emit(ev.Revived(PUBLIC, "2.12", target))
    bury(scribe, "2.12", [healer])
    settle_sudden(scribe, table, [healer])


def boom(scribe: Scribe, table: NmnlTable, kamikaze: int, target: int) -> None:
    dead = [seat for seat in (kamikaze, target) if seat in scribe.game.living]
    scribe.mark("2.13", PARTING, kamikaze, None)
    scribe.cause("2.13", "blown-up", kamikaze, target)
    scribe.emit(ev.Notice(PUBLIC, "2.13", "boom", (kamikaze, target)))
    bury(scribe, "2.13", dead)
    settle_sudden(scribe, table, dead)


INSTANT = {"revive": revive, "boom": boom}
