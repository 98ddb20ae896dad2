"""Whom a doctor's or a cardsharp's care saves (H1, H2, P7)."""

from engine.rules.effects import Effect, Trait
from engine.rules.night import Act
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.shooters import ENOUGH_SIDES, armed_sides
from engine.rulesets.forum.table import FEW, Memo


def tend(night: ForumNight) -> None:
    """Settles which heals work tonight, before anyone needs them."""
    table = night.table
    for act in night.doing(Effect.HEAL):
        act.idle = not _takes(night, act, act.target)
        if not act.idle:
            night.cause(act.clause, "tended", act.seat, act.target)
    for act in night.doing(Effect.HEAL_FROM):
        act.idle = len(armed_sides(table)) < ENOUGH_SIDES
        night.cause("H2", "too-few-sides" if act.idle else "on-call", act.seat, role=str(act.args[0]))


def healer(night: ForumNight, patient: int, source: str) -> int | None:
    """Who saves the patient from something that the given role did."""
    acts = [act for act in night.doing(Effect.HEAL) if act.target == patient]
    acts += [
        act for act in night.doing(Effect.HEAL_FROM) if act.args == (source,) and _takes(night, act, patient)
    ]
    return acts[0].seat if acts else None


def beyond_help(night: ForumNight, seat: int) -> bool:
    return night.table.has(seat, Trait.CHARMING) or night.table.has(seat, Trait.FRAGILE)


def _takes(night: ForumNight, act: Act, patient: int) -> bool:
    table = night.table
    if not night.reaches(act, patient):
        return False
    if beyond_help(night, patient):
        night.cause(table.role(patient).clause, "beyond-help", act.seat, patient)
        return False
    if act.does(Effect.TIRING):
        if table.alive > FEW and patient in (table.recall(Memo.TREATED, act.seat, ago=1) or ()):
            night.cause("H1", "treated-last-night", act.seat, patient)
            return False
        night.treated.setdefault(act.seat, set()).add(patient)
    return True
