"""The moderator removes a player: a death that sets nothing off."""

from engine.audience import PUBLIC, SECRET
from engine.events import Died, OrderDropped, VoteDropped
from engine.moves import PASS
from engine.rules.table import Attempt
from engine.rulesets.forum.aftermath import settle
from engine.rulesets.forum.forms import read
from engine.rulesets.forum.legal import vet
from engine.rulesets.forum.limits import NOT_DYING
from engine.rulesets.forum.table import ForumTable, Memo, remember
from engine.scribe import Scribe
from engine.state import Reason

CLAUSE = "G8"


def remove(scribe: Scribe, table: ForumTable, seat: int, reason: Reason | None) -> None:
    game, bosses = scribe.game, table.bosses
    scribe.emit(Died(PUBLIC, CLAUSE, seat, None, removed=True, reason=reason))
    # One before the first nightfall belongs to night 1, which is where a script has it.
    scribe.mark(CLAUSE, Memo.LEFT, seat, (max(game.turn, 1),))
    settle(scribe, table, bosses)
    if not game.winner:
        _drop_votes(scribe, seat)
        _drop_orders(scribe, ForumTable(game, table.rules), seat)


def _drop_votes(scribe: Scribe, removed: int) -> None:
    for voter, vote in sorted(scribe.game.ballot.votes.items()) if scribe.game.ballot else ():
        if removed in (voter, *vote.targets):
            scribe.emit(VoteDropped(PUBLIC, CLAUSE, voter))
            remember(scribe, "D2", Memo.LAPSED, voter)  # it was cast, so it is no miss


def _drop_orders(scribe: Scribe, table: ForumTable, removed: int) -> None:
    """Drops every order that could not be given now."""
    for (seat, slot), move in sorted(table.game.orders.items()):
        if seat == removed:
            scribe.emit(OrderDropped(SECRET, CLAUSE, seat, slot))
        elif move.verb != PASS:
            reading = read(table, move)
            if not reading or vet(Attempt(table, seat, reading[0]), reading[1]) not in (None, NOT_DYING):
                scribe.emit(OrderDropped((seat,), CLAUSE, seat, slot))
