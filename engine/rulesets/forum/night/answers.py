"""Step 8: the private answers."""

from collections.abc import Callable

from engine.events import Answered
from engine.moves import Word
from engine.rules.effects import Aim, Effect, Trait
from engine.rules.night import Act
from engine.rules.ruleset import MAFIA, TOWN
from engine.rulesets.forum.abilities import AS_WRITTEN
from engine.rulesets.forum.detective import is_sought, on_finding
from engine.rulesets.forum.night.state import ForumNight
from engine.rulesets.forum.table import MANIAC, ForumTable, Memo

Answer = str | tuple[Word, ...]
About = tuple[int, ...]


def yes_or_no(truth: bool) -> str:
    return "yes" if truth else "no"


def _looks_like_mafia(table: ForumTable, seat: int) -> bool:
    return table.role(seat).side == MAFIA or table.has(seat, Trait.TWO_CLANS)


def _camp(table: ForumTable, seat: int) -> str:
    if _looks_like_mafia(table, seat):
        return MAFIA
    side = table.game.setup.detective_side if table.has(seat, Trait.FOR_HIRE) else table.role(seat).side
    return side if side in (TOWN, MAFIA) else "others"


def _check(night: ForumNight, act: Act, seat: int) -> Answer:
    if act.does(Effect.KEEN) and (verdict := night.table.role(seat).verdict):
        return verdict
    truth = "mafia" if _looks_like_mafia(night.table, seat) else "not_mafia"
    return night.table.role(seat).checked_as or truth


def _find(night: ForumNight, act: Act, seat: int) -> Answer:
    role = night.table.role(seat)
    return yes_or_no(night.table.catalogue[role.face].is_a(act.form.ability.seeks))


def _compare(night: ForumNight, act: Act, seat: int) -> Answer:
    return "same" if len({_camp(night.table, named) for named in act.visits}) == 1 else "different"


def _watch(night: ForumNight, act: Act, seat: int) -> Answer:
    return tuple(night.attackers(seat))


def _peek(night: ForumNight, act: Act, seat: int) -> Answer:
    orders = [order for order in night.orders_of(seat) if not order.does(Effect.SAVE)]
    if not orders or seat in night.drunk:
        return ()
    clans = ["", *night.table.clans]
    order = min(orders, key=lambda order: clans.index(order.form.clan))
    return (*order.form.head[:-1], *order.args) if order.form.ability is AS_WRITTEN else order.move.words


def _hire(night: ForumNight, act: Act, seat: int) -> Answer:
    shoots = night.table.has(seat, Trait.SHOOTER)
    if shoots and act.aimed(Aim.ATTACK):
        hired = night.table.game.marks.get((Memo.HIRED, act.seat), ())
        night.scribe.mark("P4", Memo.HIRED, act.seat, (*hired, seat))
    return yes_or_no(shoots)


def _find_maniac(night: ForumNight, act: Act, seat: int) -> Answer:
    if seat == night.table.holder(MANIAC):
        night.scribe.mark("fan", Memo.FOUND, act.seat, (seat,))
    return yes_or_no(night.table.role(seat).is_a(MANIAC))


def _investigate(night: ForumNight, act: Act, seat: int) -> Answer:
    return yes_or_no(is_sought(night.table, seat))


_QUESTIONS: dict[Effect, Callable[[ForumNight, Act, int], Answer]] = {
    Effect.CHECK: _check,
    Effect.COMPARE: _compare,
    Effect.FIND: _find,
    Effect.WATCH: _watch,
    Effect.PEEK: _peek,
    Effect.HIRE: _hire,
    Effect.FIND_MANIAC: _find_maniac,
    Effect.INVESTIGATE: _investigate,
}


def answer_questions(night: ForumNight) -> None:
    for act in night.acts:
        for effect in act.form.ability.effects:
            if effect in _QUESTIONS:
                named = tuple(act.aimed(Aim.VISIT))
                for about in [(seat,) for seat in named] if effect is Effect.FIND_MANIAC else [named]:
                    _answer(night, act, effect, tuple(sorted(about)))
    # Letters are unsigned, so they do not come in the order of their senders' seats.
    for act in sorted(night.doing(Effect.POST), key=lambda act: act.target):
        recipient = act.aimed(Aim.MENTION)[0]
        if recipient in night.table.game.living:
            night.cause("postman", "posted", act.seat, act.target, recipient)
            letter = _check(night, act, act.target)
            night.scribe.emit(Answered((recipient,), "postman", recipient, "post", (act.target,), letter))


def _answer(night: ForumNight, act: Act, effect: Effect, about: About) -> None:
    table = night.table
    answer = None if act.stopped else _QUESTIONS[effect](night, act, about[0])
    for seat in about:
        if act.stopped:
            night.cause("G5", "unanswered", act.seat, seat)
        else:
            night.cause(act.clause, "asked-about", act.seat, seat, role=table.role(seat).id)
    role = table.role(act.seat)
    partners = [
        seat
        for seat in table.game.living
        if role.line and (table.role(seat).heir_of, table.role(seat).line) == (role.id, role.line)
    ]
    for seat in (act.seat, *partners):
        clause = "G5" if act.stopped else act.clause
        night.scribe.emit(Answered((seat,), clause, seat, act.form.ability.verb, about, answer))
    if effect is Effect.INVESTIGATE and answer == "yes":
        on_finding(night.scribe, table, act.seat, act.target)
