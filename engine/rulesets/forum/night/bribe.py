"""Step 8: the bribe's answer (B4)."""

from collections.abc import Callable

from engine.audience import SECRET
from engine.events import Asked, Notice
from engine.rules.abilities import Args
from engine.rules.effects import Effect
from engine.rules.roles import CITIZEN
from engine.rules.ruleset import TOWN
from engine.rulesets.forum.abilities import AS_WRITTEN, ASK
from engine.rulesets.forum.night.answers import yes_or_no
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.table import ForumTable, Memo, remember


def _last_night(table: ForumTable, memo: Memo) -> list[Args]:
    return [noted for seat in range(len(table.game.roles)) if (noted := table.recall(memo, seat, ago=1))]


def _visited(table: ForumTable, args: Args) -> bool:
    return any(role == args[0] and args[1] in seats for role, *seats in _last_night(table, Memo.VISITED))


def _count(table: ForumTable, args: Args) -> bool:
    active = [s for s in table.at_nightfall if table.side(s) == TOWN and table.role(s).face != CITIZEN]
    return args == (str(len(active)),)


def _stopped(table: ForumTable, args: Args) -> bool:
    return args in _last_night(table, Memo.STOPPED)


def _among(table: ForumTable, args: Args) -> bool:
    return any(table.role(seat).face != CITIZEN for seat in args if isinstance(seat, int))


QUESTIONS: dict[str, Callable[[ForumTable, Args], bool]] = {
    "visited": _visited,
    "count": _count,
    "stopped": _stopped,
    "among": _among,
}


def answer_bribes(night: ForumNight) -> None:
    table, emit = night.table, night.scribe.emit
    for act in night.having(Effect.BRIBE):
        ability = act.form.ability
        askers = (act.seat,) if act.form.copied else table.members(act.form.clan)
        if act.stopped:
            emit(Notice(askers, "G5", "bribe-unanswered"))
            continue
        night.cause("B4", "bribed", act.seat)
        if ability is ASK:
            emit(Asked(SECRET, "B4", askers, str(act.args[0])))
        elif ability is not AS_WRITTEN:
            kind = f"bribe-{ability.topic}-{yes_or_no(QUESTIONS[ability.topic](table, act.args))}"
            words = {param.kind: str(arg) for param, arg in zip(ability.params, act.args, strict=False)}
            emit(
                Notice(
                    askers, "B4", kind, act.move.targets, words.get("role", ""), int(words.get("number", 0))
                )
            )
    if table.has_mafia:
        _note_for_tomorrow(night)


def _note_for_tomorrow(night: ForumNight) -> None:
    visits: dict[tuple[int, str], list[int]] = {}
    for act in night.carried_out():
        visits.setdefault((act.seat, act.source), []).extend(act.visits)
    for (seat, source), seats in visits.items():
        remember(night.scribe, "B4", Memo.VISITED, seat, source, *seats)
    for act in night.stoppers:
        remember(night.scribe, "B4", Memo.STOPPED, act.seat, act.source)
