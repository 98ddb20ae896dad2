"""Step 9: the report. Its events share one clause and go by seat, since either could betray a role."""

from engine.audience import PUBLIC
from engine.events import Died, Notice, Revealed, Silenced
from engine.rules.effects import Effect, Trait
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.table import Memo

_CLAUSE = "N9"


def _roles_of_the_dead(night: ForumNight) -> dict[int, str]:
    """Which of the dead have their role shown, and as what (G2)."""
    table = night.table
    for act in night.kills(Effect.BLOODY):
        night.shown.add(act.target)
        night.traces.add((act.target, act.source))
    night.shown.update(seat for seat in night.dying if table.has(seat, Trait.CHARMING))
    hidden = {act.target for act in night.kills(Effect.CLEAN)} - night.shown
    for seat in sorted(hidden):
        night.cause("sniper", "role-hidden", seat)
    roles = {seat: table.role(seat).face for seat in night.dying & night.shown}
    others, places = (
        sorted(night.dying - night.shown - hidden),
        max(table.alive - table.options.reveal_above, 0),
    )
    if 0 < places < len(others):
        others = night.scribe.lot("G2", "reveal", others)
    roles.update({seat: table.role(seat).buried_as or table.role(seat).face for seat in others[:places]})
    for act in night.kills(Effect.TRACEABLE):
        if night.coin(act.clause, "trace", act.seat):
            night.traces.add((act.target, act.source))
        if act.target not in {*roles, *hidden} and night.coin(act.clause, "unmask", act.seat):
            night.cause(act.clause, "unmasked", act.seat, act.target)
            roles[act.target] = table.role(act.target).face
    return roles


def report(night: ForumNight) -> None:
    table, game, emit = night.table, night.table.game, night.scribe.emit
    roles = _roles_of_the_dead(night)
    interviews = night.doing(Effect.INTERVIEW)
    for act in interviews:
        night.cause(act.clause, "interviewed", act.seat, act.target)
    for cause in night.story:
        emit(cause)
    for seat in sorted(night.dying):
        emit(Died(PUBLIC, _CLAUSE, seat, roles.get(seat)))
    for seat in sorted(night.shown - night.dying):
        emit(Revealed(PUBLIC, _CLAUSE, seat, table.role(seat).face))
    for seat, role in sorted(night.traces):
        emit(Notice(PUBLIC, _CLAUSE, "trace", (seat,), role))
    for role in sorted(table.role(act.target).face for act in interviews):
        emit(Notice(PUBLIC, _CLAUSE, "interview", role=role))
    if voteless := [s for s in game.living if game.marks.get((Memo.VOTELESS, s), (0,)) >= (game.number,)]:
        emit(Silenced(PUBLIC, "G7", tuple(voteless)))
