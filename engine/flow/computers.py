"""Computer players at a hosted table. They move the moment they may, so their timing tells nothing."""

from engine.audience import PUBLIC
from engine.flow.draft import Draft
from engine.flow.events import Remarked
from engine.players import choose, remark
from engine.views import View


def move(draft: Draft, seat: int) -> None:
    game, rules = draft.game, draft.rules
    for chosen in () if game.winner else choose(View(game, seat), draft.random):
        if not game.winner and not rules.check(game, chosen):
            draft.apply(rules.play, chosen)


def move_all(draft: Draft) -> None:
    """In a step where everyone moves at once, those who have not moved yet do."""
    evening, game = draft.evening, draft.game
    if evening.step.kind not in ("night", "call", "open_vote"):
        return
    moved = {order.seat for order in game.orders.values()} if evening.step.kind == "night" else set()
    if game.ballot:
        moved |= game.ballot.votes.keys()
    for seat, player in enumerate(evening.players):
        if player.computer and seat in game.living and seat not in moved:
            move(draft, seat)


def speak(draft: Draft, seat: int) -> None:
    if draft.evening.players[seat].computer:
        said = remark(View(draft.game, seat), draft.random)
        draft.emit(Remarked(PUBLIC, draft.rules.clauses.day, seat, said.kind, tuple(said.seats)))
