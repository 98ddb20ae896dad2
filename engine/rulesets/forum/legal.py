"""Which moves are legal. `check` and `choices` judge by the same forms and limits, so they agree."""

from collections.abc import Iterator
from dataclasses import replace

from engine.moves import COMPLETE, NOTHING, PASS, Choices, LastChoices, Move, Refusal, Word
from engine.rules.abilities import Args, Kind
from engine.rules.effects import Effect, Trait
from engine.rules.table import COPY, Attempt, Form
from engine.rulesets.forum.abilities import AS_WRITTEN, STAND_BY
from engine.rulesets.forum.forms import VOTE_FORMS, read, role_forms
from engine.rulesets.forum.limits import enough_sides, jokers_change
from engine.rulesets.forum.table import ForumAttempt, ForumTable, Memo

_CLOSED = Refusal("orders-closed", "G5")
_NOT_NIGHT = Refusal("not-night", "G5")


def check(table: ForumTable, move: Move) -> Refusal | None:
    if refusal := _may_move(table, move.seat):
        return refusal
    if move.verb == PASS:
        return _pass_timely(table, move.seat) or (Refusal("wrong-words", "G5") if move.args else None)
    if not (reading := read(table, move)):
        copies = move.verb == COPY and table.has(move.seat, Trait.COPYCAT)
        return Refusal("cannot-copy", "joker") if copies else Refusal("not-your-move", "G5")
    form, args = reading
    attempt = Attempt(table, move.seat, form)
    return _timely(attempt) or vet(attempt, args)


def vet(attempt: ForumAttempt, args: Args) -> Refusal | None:
    """Judges a whole move, at whatever hour."""
    ability = attempt.form.ability
    if ability is AS_WRITTEN and all(isinstance(arg, str) for arg in args):
        return _limit(attempt, ())
    if not ability.required <= len(args) <= len(ability.params):
        return _limit(attempt, ()) or Refusal("wrong-words", "D1" if ability.when == "day" else "G5")
    return _vet_so_far(attempt, args)


def _vet_so_far(attempt: ForumAttempt, args: Args) -> Refusal | None:
    if refusal := _limit(attempt, ()):
        return refusal
    for count, (param, arg) in enumerate(zip(attempt.form.ability.params, args, strict=False), 1):
        if not (arg in param.words(attempt.table) if param.pool else isinstance(arg, str)):
            return replace(param.outside, clause=param.outside.clause or "G5")
        if refusal := _last_word(attempt, args[:count]):
            return refusal
    return None


def choices(table: ForumTable, seat: int, words: Args) -> Choices:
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
        if not _offered(attempt := Attempt(table, seat, form)):
            continue
        if len(form.head) > len(words):
            if not _limit(attempt, ()) and _can_finish(attempt, ()):
                ahead.append(form)
        elif reached is NOTHING:
            reached = _arguments(attempt, words[len(form.head) :])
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


def _arguments(attempt: ForumAttempt, args: Args) -> Choices:
    ability = attempt.form.ability
    if len(args) > len(ability.params) or _vet_so_far(attempt, args):
        return NOTHING
    complete = len(args) >= ability.required
    if len(args) < len(ability.params):
        param, values = ability.params[len(args)], tuple(_next_words(attempt, args))
        if values or not param.pool:
            is_last = len(args) + 1 == len(ability.params)
            return (LastChoices if is_last else Choices)(param.kind, param.prompt, values, complete)
    return COMPLETE if complete else NOTHING


def _next_words(attempt: ForumAttempt, args: Args) -> Iterator[Word]:
    ability = attempt.form.ability
    param = ability.params[len(args)]
    taken = args if param.oneself else (attempt.seat, *args)
    free = [word for word in param.words(attempt.table) if word not in taken]
    if ability.when == "day" and (tied := _revote(attempt)):
        free = [word for word in free if word in tied]
    if not ability.limits and not attempt.form.copied and len(args) + 1 >= ability.required:
        return iter(free)  # every vote goes this way, so it is kept short
    return (
        word for word in free if not _limit(attempt, (*args, word)) and _can_finish(attempt, (*args, word))
    )


def _can_finish(attempt: ForumAttempt, args: Args) -> bool:
    ability = attempt.form.ability
    if len(args) >= ability.required or not ability.params[len(args)].pool:
        return True
    return next(_next_words(attempt, args), None) is not None


def _last_word(attempt: ForumAttempt, args: Args) -> Refusal | None:
    ability, word = attempt.form.ability, args[-1]
    if isinstance(word, int):
        if word == attempt.seat and not ability.params[len(args) - 1].oneself:
            return Refusal("not-oneself", "D1" if ability.when == "day" else "G5")
        if word in args[:-1]:
            return Refusal("named-twice", "G5")
        if ability.when == "day" and (tied := _revote(attempt)) and word not in tied:
            return Refusal("not-in-revote", "D4", tied)
    return _limit(attempt, args)


def _revote(attempt: ForumAttempt) -> tuple[int, ...]:
    """The only players whom a vote may name, if the town is voting again."""
    ballot = attempt.table.game.ballot
    return ballot.candidates if ballot else ()


def _limit(attempt: ForumAttempt, args: Args) -> Refusal | None:
    if attempt.form.copied and (refusal := jokers_change(attempt, args)):
        return refusal
    ability = attempt.form.ability
    if ability.limits and (refusal := attempt.refusal(args)):
        return refusal
    return enough_sides(attempt) if not args and Effect.HEAL_FROM in ability.effects else None


def _may_move(table: ForumTable, seat: int) -> Refusal | None:
    if table.game.winner:
        return Refusal("game-over", "G8")
    return None if seat in table.game.living else Refusal("dead", "G3")


def _is_called(table: ForumTable, seat: int) -> bool:
    return table.recall(Memo.CALLED, seat) is not None


def _pass_timely(table: ForumTable, seat: int) -> Refusal | None:
    if table.game.phase != "night":
        return _NOT_NIGHT
    return _CLOSED if table.game.orders_closed and not _is_called(table, seat) else None


def _timely(attempt: ForumAttempt) -> Refusal | None:
    table, seat, form = attempt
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


def _offered(attempt: ForumAttempt) -> bool:
    """Scripts also have a bribe in any words, and a `save` before the call."""
    ability = attempt.form.ability
    early = (
        Effect.SAVE in ability.effects and ability is not STAND_BY and not attempt.table.game.orders_closed
    )
    return ability is not AS_WRITTEN and not early and not _timely(attempt)
