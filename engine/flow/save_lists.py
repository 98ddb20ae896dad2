"""At the call, a list that was left ahead answers for its owner. `legal` says who may leave one."""

from engine.flow.draft import Draft
from engine.moves import PASS, Move, Word


def answer_the_call(draft: Draft) -> None:
    """Each list saves the first of its names that can be saved, unless its owner has chosen."""
    evening, game, rules = draft.evening, draft.game, draft.rules
    if evening.step.kind != "call" or game.winner:
        return
    chosen = {order.seat for order in game.orders.values() if order.targets or order.verb == PASS}
    for seat, wish in evening.save_lists.items():
        words = () if seat in chosen else _words_before_the_name(draft, seat)
        answers = (Move(seat, str(words[0]), (*words[1:], name)) for name in wish.args if words)
        if answer := next((it for it in answers if not rules.check(game, it)), None):
            draft.play(answer, entered=wish in evening.entered)
            draft.announce((seat,), rules.clauses.night, "save_list_used", *answer.targets)


def _words_before_the_name(draft: Draft, seat: int) -> tuple[Word, ...]:
    """Whoever is called has one way to answer, and whoever is not has none."""
    rules, words = draft.rules, tuple[Word, ...]()
    while (choices := rules.choices(draft.game, seat, words)).kind != "seat":
        onward = [it for it in choices.values if it != PASS and it not in rules.instant_verbs]
        if not onward:
            return ()
        words += (onward[0],)
    return words
