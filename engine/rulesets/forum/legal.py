"""Which moves are legal. `check` and `choices` judge by the same forms and limits, so they agree."""

from collections.abc import Iterator

from engine.moves import COMPLETE, NOTHING, PASS, Choices, Move, Refusal, Word
from engine.rulesets.forum.abilities import AS_WRITTEN, STAND_BY
from engine.rulesets.forum.forms import VOTE_FORMS, read, role_forms
from engine.rulesets.forum.limits import jokers_change
from engine.rulesets.forum.model import COPY, Args, Draft, Effect, Form, Kind, Trait
from engine.rulesets.forum.table import Memo, Table

_CLOSED = Refusal("orders-closed", "G5")
_NOT_NIGHT = Refusal("not-night", "G5")


def check(table: Table, move: Move) -> Refusal | None:
    if refusal := _may_move(table, move.seat):
        return refusal
    if move.verb == PASS:
        return _pass_timely(table, move.seat) or (Refusal("wrong-words", "G5") if move.args else None)
    if not (reading := read(table, move)):
        copies = move.verb == COPY and table.has(move.seat, Trait.COPYCAT)
        return Refusal("cannot-copy", "joker") if copies else Refusal("not-your-move", "G5")
    form, args = reading
    draft = Draft(table, move.seat, form)
    return _timely(draft) or vet(draft, args)


def vet(draft: Draft, args: Args) -> Refusal | None:
    """Judges a whole move, at whatever hour."""
    ability = draft.form.ability
    if ability is AS_WRITTEN and all(isinstance(arg, str) for arg in args):
        return _limit(draft, ())
    if not ability.required <= len(args) <= len(ability.params):
        return _limit(draft, ()) or Refusal("wrong-words", "D1" if ability.when == "day" else "G5")
    return _vet_so_far(draft, args)


def _vet_so_far(draft: Draft, args: Args) -> Refusal | None:
    if refusal := _limit(draft, ()):
        return refusal
    for count, (param, arg) in enumerate(zip(draft.form.ability.params, args, strict=False), 1):
        if not (arg in param.pool(draft.table) if param.pool else isinstance(arg, str)):
            return param.outside
        if refusal := _last_word(draft, args[:count]):
            return refusal
    return None


def choices(table: Table, seat: int, words: Args) -> Choices:
    if _may_move(table, seat):
        return NOTHING
    if words == (PASS,):
        return COMPLETE if PASS in choices(table, seat, ()).values else NOTHING
    ahead: list[Form] = []
    reached = NOTHING
    hours = (table.game.phase, "any")
    for form in (*VOTE_FORMS, *role_forms(table, seat)):
        if form.ability.when not in hours or form.head[: len(words)] != words[: len(form.head)]:
            continue
        if not _offered(draft := Draft(table, seat, form)):
            continue
        if len(form.head) > len(words):
            if not _limit(draft, ()) and _can_finish(draft, ()):
                ahead.append(form)
        elif reached is NOTHING:
            reached = _arguments(draft, words[len(form.head) :])
    if not ahead:
        return reached
    values = list(dict.fromkeys(form.head[len(words)] for form in ahead))
    if not words and any(form.ability.when == "night" and not form.ability.instant for form in ahead):
        values.append(PASS)
    return Choices(*_step(words), tuple(values))


def _step(words: Args) -> tuple[Kind, str]:
    """The kind and the prompt of the next word of a form's head."""
    if not words:
        return "verb", "move"
    if words[0] == COPY and len(words) < 3:
        return ("role", "copy") if len(words) == 1 else ("verb", "copy-move")
    return "word", "bribe"


def _arguments(draft: Draft, args: Args) -> Choices:
    ability = draft.form.ability
    if len(args) > len(ability.params) or _vet_so_far(draft, args):
        return NOTHING
    complete = len(args) >= ability.required
    if len(args) < len(ability.params):
        param, values = ability.params[len(args)], tuple(_next_words(draft, args))
        if values or not param.pool:
            return Choices(param.kind, param.prompt, values, complete)
    return COMPLETE if complete else NOTHING


def _next_words(draft: Draft, args: Args) -> Iterator[Word]:
    ability = draft.form.ability
    param = ability.params[len(args)]
    pool = param.pool(draft.table) if param.pool else ()
    taken = args if param.oneself else (draft.seat, *args)
    free = [word for word in pool if word not in taken]
    if not ability.limits and not draft.form.copied and len(args) + 1 >= ability.required:
        return iter(free)  # every vote goes this way, so it is kept short
    return (word for word in free if not _limit(draft, (*args, word)) and _can_finish(draft, (*args, word)))


def _can_finish(draft: Draft, args: Args) -> bool:
    ability = draft.form.ability
    if len(args) >= ability.required or not ability.params[len(args)].pool:
        return True
    return next(_next_words(draft, args), None) is not None


def _last_word(draft: Draft, args: Args) -> Refusal | None:
    ability, word = draft.form.ability, args[-1]
    if isinstance(word, int):
        if word == draft.seat and not ability.params[len(args) - 1].oneself:
            return Refusal("not-oneself", "D1" if ability.when == "day" else "G5")
        if word in args[:-1]:
            return Refusal("named-twice", "G5")
    return _limit(draft, args)


def _limit(draft: Draft, args: Args) -> Refusal | None:
    if draft.form.copied and (refusal := jokers_change(draft, args)):
        return refusal
    for limit in draft.form.ability.limits:
        if refusal := limit(draft, args):
            return refusal
    return None


def _may_move(table: Table, seat: int) -> Refusal | None:
    if table.game.winner:
        return Refusal("game-over", "G8")
    return None if seat in table.game.living else Refusal("dead", "G3")


def _is_called(table: Table, seat: int) -> bool:
    return table.recall(Memo.CALLED, seat) is not None


def _pass_timely(table: Table, seat: int) -> Refusal | None:
    if table.game.phase != "night":
        return _NOT_NIGHT
    return _CLOSED if table.game.orders_closed and not _is_called(table, seat) else None


def _timely(draft: Draft) -> Refusal | None:
    table, seat, form = draft
    game, ability = table.game, form.ability
    if ability.when == "any":
        return None
    if ability.when == "day":
        if game.ballot is None:
            return Refusal("no-ballot", "D1")
        return Refusal("no-vote", "G7") if seat in game.silenced else None
    if game.phase != "night":
        return _NOT_NIGHT
    answers_call = Effect.SAVE in ability.effects and ability is not STAND_BY and _is_called(table, seat)
    return _CLOSED if game.orders_closed and not answers_call else None


def _offered(draft: Draft) -> bool:
    """Scripts also have a bribe in any words, and a `save` before the call."""
    ability = draft.form.ability
    early = Effect.SAVE in ability.effects and ability is not STAND_BY and not draft.table.game.orders_closed
    return ability is not AS_WRITTEN and not early and not _timely(draft)
