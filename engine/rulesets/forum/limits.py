"""The forum's own limits, each named after its function. They read only what the player could know (P4)."""

from engine.moves import Refusal
from engine.rules.abilities import Args, Limit
from engine.rules.effects import Aim, Trait
from engine.rules.limits import COMMON_LIMITS
from engine.rules.limits import NO_REPEAT as NO_REPEAT
from engine.rulesets.forum.shooters import may_be_enough
from engine.rulesets.forum.table import FEW, ForumAttempt, Memo

SERUM_CROWD = 15
QUESTION_LENGTH = 300
NOT_DYING = Refusal("not-dying", "N7")


def _named_again(attempt: ForumAttempt, args: Args) -> tuple[int, ...]:
    last = attempt.table.last_order(attempt.seat)
    if last is None or attempt.form.ability.topic:
        return ()
    heals_himself = attempt.form.ability.verb == "heal" and not attempt.form.ability.params
    return tuple([seat for seat in last.named if seat in args or (heals_himself and seat == attempt.seat)])


def no_repeat(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    """G6 looks at last night's order whatever its verb was, and is lifted when few are left."""
    refusal = never_repeat(limit, attempt, args)
    return refusal if refusal and attempt.table.alive > FEW else None


def never_repeat(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    again = _named_again(attempt, args)
    return Refusal("repeat", limit.clause or "G6", again) if again else None


def needs_alive(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    if attempt.table.alive >= limit.number:
        return None
    return Refusal(
        "too-many-names" if limit.from_name else "too-few-alive", limit.clause, number=limit.number
    )


def may_command(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    table, seat, form = attempt
    if form.copied or table.bosses.get(form.clan) == seat:
        return None
    if form.clan:
        return None if form.ability.verb == "kill" else Refusal("not-boss", "double_agent")
    return None if table.has(seat, Trait.RANK) else Refusal("not-boss", "B2")


def spares_the_boss(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    if attempt.form.copied:
        return None
    boss = attempt.table.bosses.get("")
    for param, arg in zip(attempt.form.ability.params, args, strict=False):
        if arg == boss and param.aim is Aim.ATTACK:
            return Refusal("attacks-boss", "B2")
    return None


def not_as_boss(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    return Refusal("boss-now", "B1") if attempt.table.bosses.get("") == attempt.seat else None


def after_first_night(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    return Refusal("no-last-night", "B4") if attempt.table.game.number < 2 else None


def short_question(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    if args and not 0 < len(str(args[0]).strip()) <= QUESTION_LENGTH:
        return Refusal("question-length", "B4", number=QUESTION_LENGTH)
    return None


def _same_as_last(attempt: ForumAttempt, args: Args) -> bool:
    last = attempt.table.last_order(attempt.seat)
    return last is not None and (last.verb, last.args) == (attempt.form.ability.verb, args)


def new_patient(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    return (
        Refusal("same-patient", "H1") if _same_as_last(attempt, args) and attempt.table.alive > FEW else None
    )


def new_threat(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    return Refusal("same-threat", "H2") if _same_as_last(attempt, args) else None


def serum_rests(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    last = attempt.table.last_order(attempt.seat)
    if last and last.verb == attempt.form.ability.verb and attempt.table.alive < SERUM_CROWD:
        return Refusal("serum-rests", "H3", number=SERUM_CROWD)
    return None


def once_a_game(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    used = any(attempt.table.earlier(attempt.seat, attempt.form.ability.verb))
    return Refusal("once-a-game", limit.clause) if used else None


def new_hireling(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    hired = attempt.table.game.marks.get((Memo.HIRED, attempt.seat), ())
    return Refusal("hired-before", "mercenary") if args and args[0] in hired else None


def new_recipient(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    letters = attempt.table.earlier(attempt.seat, attempt.form.ability.verb)
    if len(args) > 1 and any(letter.args[1] == args[1] for letter in letters):
        return Refusal("wrote-before", "postman")
    return None


def about_to_die(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    """Before the call nobody knows who is dying, so a script's `save` may name anyone."""
    dying = attempt.table.recall(Memo.CALLED, attempt.seat)
    return NOT_DYING if args and dying is not None and args[0] not in dying else None


def found_the_maniac(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    return Refusal("maniac-not-found", "P10") if attempt.table.found_maniac(attempt.seat) is None else None


def may_brief_detective(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    """The choice is offered whomever the detective serves, which the maniac cannot know."""
    game = attempt.table.game
    in_time = game.number == 1 and not game.orders_closed and (Memo.SEEKS, attempt.seat) not in game.marks
    if in_time and any(Trait.FOR_HIRE in role.traits for role in attempt.table.cast):
        return None
    return Refusal("no-briefing", "detective")


def has_finding(limit: Limit, attempt: ForumAttempt, args: Args) -> Refusal | None:
    game = attempt.table.game
    finding = game.marks.get((Memo.FINDING, attempt.seat))
    return None if finding and finding[0] in game.living else Refusal("no-finding", "detective")


def jokers_change(attempt: ForumAttempt, args: Args) -> Refusal | None:
    last = attempt.table.last_order(attempt.seat)
    if last is None:
        return None
    if last.copied == attempt.form.role:
        return Refusal("same-copy", "joker")
    if last.verb == attempt.form.ability.verb:
        return Refusal("same-verb", "joker")
    again = _named_again(attempt, args)
    return Refusal("repeat", "joker", again) if again else None


def enough_sides(attempt: ForumAttempt) -> Refusal | None:
    """It goes with the effect and is no `Limit`, since a stored house doctor keeps the limits that he had."""
    return None if may_be_enough(attempt.table) else Refusal("too-few-sides", "H2")


_OWN = (
    no_repeat,
    never_repeat,
    needs_alive,
    may_command,
    spares_the_boss,
    not_as_boss,
    after_first_night,
    short_question,
    new_patient,
    new_threat,
    serum_rests,
    once_a_game,
    new_hireling,
    new_recipient,
    about_to_die,
    found_the_maniac,
    may_brief_detective,
    has_finding,
)
LIMITS = {**COMMON_LIMITS, **{judge.__name__: judge for judge in _OWN}}
