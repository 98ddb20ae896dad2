"""Why an order may be refused. Each limit reads only what the player who gives it could know (P4)."""

from engine.moves import Refusal
from engine.rulesets.forum.model import Aim, Args, Draft, Limit, Trait
from engine.rulesets.forum.table import CROWD, FEW, Memo

SERUM_CROWD = 15
QUESTION_LENGTH = 300
NOT_DYING = Refusal("not-dying", "N7")


def _named_again(draft: Draft, args: Args) -> tuple[int, ...]:
    last = draft.table.last_order(draft.seat)
    if last is None or draft.form.ability.topic:
        return ()
    heals_himself = draft.form.ability.verb == "heal" and not draft.form.ability.params
    return tuple([seat for seat in last.named if seat in args or (heals_himself and seat == draft.seat)])


def no_repeat(clause: str = "G6", *, lifted: bool = True) -> Limit:
    def limit(draft: Draft, args: Args) -> Refusal | None:
        again = _named_again(draft, args)
        if again and not (lifted and draft.table.alive <= FEW):
            return Refusal("repeat", clause, again)
        return None

    return limit


def needs_alive(least: int, clause: str, *, from_name: int = 0) -> Limit:
    """The order, or its names from the given one on, needs so many alive."""

    def limit(draft: Draft, args: Args) -> Refusal | None:
        if len(args) >= from_name and draft.table.alive < least:
            return Refusal("too-many-names" if from_name else "too-few-alive", clause, number=least)
        return None

    return limit


def may_command(draft: Draft, args: Args) -> Refusal | None:
    table, seat, form = draft
    if form.copied or table.bosses.get(form.clan) == seat:
        return None
    if form.clan:
        return None if form.ability.verb == "kill" else Refusal("not-boss", "double_agent")
    return None if table.has(seat, Trait.RANK) else Refusal("not-boss", "B2")


def spares_the_boss(draft: Draft, args: Args) -> Refusal | None:
    if draft.form.copied:
        return None
    boss = draft.table.bosses.get("")
    for param, arg in zip(draft.form.ability.params, args, strict=False):
        if arg == boss and param.aim is Aim.ATTACK:
            return Refusal("attacks-boss", "B2")
    return None


def not_as_boss(draft: Draft, args: Args) -> Refusal | None:
    return Refusal("boss-now", "B1") if draft.table.bosses.get("") == draft.seat else None


def after_first_night(draft: Draft, args: Args) -> Refusal | None:
    return Refusal("no-last-night", "B4") if draft.table.game.number < 2 else None


def short_question(draft: Draft, args: Args) -> Refusal | None:
    if args and not 0 < len(str(args[0]).strip()) <= QUESTION_LENGTH:
        return Refusal("question-length", "B4", number=QUESTION_LENGTH)
    return None


def _same_as_last(draft: Draft, args: Args) -> bool:
    last = draft.table.last_order(draft.seat)
    return last is not None and (last.verb, last.args) == (draft.form.ability.verb, args)


def new_patient(draft: Draft, args: Args) -> Refusal | None:
    return Refusal("same-patient", "H1") if _same_as_last(draft, args) and draft.table.alive > FEW else None


def new_threat(draft: Draft, args: Args) -> Refusal | None:
    return Refusal("same-threat", "H2") if _same_as_last(draft, args) else None


def serum_rests(draft: Draft, args: Args) -> Refusal | None:
    last = draft.table.last_order(draft.seat)
    if last and last.verb == draft.form.ability.verb and draft.table.alive < SERUM_CROWD:
        return Refusal("serum-rests", "H3", number=SERUM_CROWD)
    return None


def once_a_game(clause: str) -> Limit:
    def limit(draft: Draft, args: Args) -> Refusal | None:
        used = any(draft.table.earlier(draft.seat, draft.form.ability.verb))
        return Refusal("once-a-game", clause) if used else None

    return limit


def new_hireling(draft: Draft, args: Args) -> Refusal | None:
    hired = draft.table.game.marks.get((Memo.HIRED, draft.seat), ())
    return Refusal("hired-before", "mercenary") if args and args[0] in hired else None


def new_recipient(draft: Draft, args: Args) -> Refusal | None:
    letters = draft.table.earlier(draft.seat, draft.form.ability.verb)
    if len(args) > 1 and any(letter.args[1] == args[1] for letter in letters):
        return Refusal("wrote-before", "postman")
    return None


def about_to_die(draft: Draft, args: Args) -> Refusal | None:
    """Before the call nobody knows who is dying, so a script's `save` may name anyone."""
    dying = draft.table.recall(Memo.CALLED, draft.seat)
    return NOT_DYING if args and dying is not None and args[0] not in dying else None


def found_the_maniac(draft: Draft, args: Args) -> Refusal | None:
    return Refusal("maniac-not-found", "P10") if draft.table.found_maniac(draft.seat) is None else None


def may_brief_detective(draft: Draft, args: Args) -> Refusal | None:
    """The choice is offered whomever the detective serves, which the maniac cannot know."""
    game = draft.table.game
    in_time = game.number == 1 and not game.orders_closed and (Memo.SEEKS, draft.seat) not in game.marks
    if in_time and any(Trait.FOR_HIRE in role.traits for role in draft.table.cast):
        return None
    return Refusal("no-briefing", "detective")


def has_finding(draft: Draft, args: Args) -> Refusal | None:
    game = draft.table.game
    finding = game.marks.get((Memo.FINDING, draft.seat))
    return None if finding and finding[0] in game.living else Refusal("no-finding", "detective")


def jokers_change(draft: Draft, args: Args) -> Refusal | None:
    last = draft.table.last_order(draft.seat)
    if last is None:
        return None
    if last.copied == draft.form.role:
        return Refusal("same-copy", "joker")
    if last.verb == draft.form.ability.verb:
        return Refusal("same-verb", "joker")
    again = _named_again(draft, args)
    return Refusal("repeat", "joker", again) if again else None


NO_REPEAT = no_repeat()
NEEDS_CROWD = needs_alive(CROWD + 1, "H2")
