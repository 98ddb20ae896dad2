"""Deaths and what follows from them: dropped moves, successions and the end of the game."""

from collections.abc import Collection

from engine import events as ev
from engine.audience import PUBLIC, SECRET
from engine.moves import PASS, Move
from engine.rules.roles import CITIZEN
from engine.rules.ruleset import DRAW, MAFIA, TOWN
from engine.rulesets.nmnl.roles import DON
from engine.rulesets.nmnl.table import MAYOR, PARTING, POISONED, NmnlTable, marked
from engine.scribe import Scribe
from engine.state import Reason

QUIET_PHASES = 10


def bury(
    scribe: Scribe,
    table: NmnlTable,
    clause: str,
    seats: Collection[int],
    removed: bool = False,
    reason: Reason | None = None,
) -> None:
    """Announces deaths in seat order, which says nothing of their causes (R4)."""
    for seat in sorted(seats):
        shown = None if table.rules.format.hides_roles else scribe.game.roles[seat]
        scribe.emit(ev.Died(PUBLIC, clause, seat, shown, removed, reason))
        scribe.mark("2.12", POISONED, seat, None)


def settle_sudden(scribe: Scribe, table: NmnlTable, dead: Collection[int]) -> None:
    """What follows deaths in the middle of a phase (R16)."""
    game = scribe.game
    settle(scribe, table)
    if game.winner:
        return
    for (seat, slot), order in list(game.orders.items()):
        if seat in dead:
            scribe.emit(ev.OrderDropped(SECRET, "R16", seat, slot))
        elif any(target in dead for target in order.args) or _lapsed_with_the_don(table, order, slot):
            scribe.emit(ev.OrderDropped((seat,), "R16", seat, slot))
    _mend_ballot(scribe, dead)


def _lapsed_with_the_don(table: NmnlTable, order: Move, slot: str) -> bool:
    """Whether an order names a new don as the victim, or was a move of his former role."""
    if order.verb == PASS:
        return False
    ability = table.ability(order.seat, order.verb)
    if not ability or table.slots(order.seat)[order.verb] != slot:
        return True
    return table.is_mafias_kill(order.seat, ability) and table.don() in order.args


def settle(scribe: Scribe, table: NmnlTable, phase_over: bool = False) -> None:
    """Ends the game if it is decided, and otherwise fills the offices that the dead left."""
    game = scribe.game
    if winner := _winner(table, phase_over):
        if winner == DRAW and game.living:
            scribe.emit(ev.Notice(PUBLIC, "R21", "stalemate"))
        scribe.emit(ev.Ended(PUBLIC, "R21", winner))
    elif game.last_death_turn == game.turn:
        _pass_on_don(scribe, table)
        _pass_on_mayor(scribe, table)


def _winner(table: NmnlTable, phase_over: bool) -> str | None:
    game = table.game
    if marked(game, PARTING) is not None:
        return None
    catalogue, roles = table.catalogue, game.roles
    sides = [catalogue[roles[seat]].side for seat in game.living]
    present = set(sides)
    if len(present) < 2:
        return sides[0] if sides else DRAW
    if present == {TOWN, MAFIA}:
        mafia = sides.count(MAFIA)
        lead = mafia - (len(sides) - mafia)
        if lead > 0 or (lead == 0 and table.rules.mafia_wins(game.setup) == "parity"):
            return MAFIA
    return DRAW if phase_over and game.turn - game.last_death_turn >= QUIET_PHASES else None


def _pass_on_don(scribe: Scribe, table: NmnlTable) -> None:
    """R8. A mafioso with another role takes over only if no ordinary one is left."""
    family = table.mafiosi()
    if family and table.don() is None:
        heir = next((seat for seat in family if table.role(seat).is_a(MAFIA)), family[0])
        scribe.cause("R8", "new-don", heir)
        scribe.emit(ev.RoleChanged(tuple(family), "R8", heir, DON))


def _pass_on_mayor(scribe: Scribe, table: NmnlTable) -> None:
    game = scribe.game
    mayor = marked(game, MAYOR)
    if mayor is None or mayor in game.living:
        return
    scribe.mark("R9", MAYOR, mayor, None)
    if heirs := fit_for_mayor(table):
        heir = scribe.lot("R9", "mayor", heirs)[0]
        scribe.mark("R9", MAYOR, heir)
        scribe.cause("R9", "new-mayor", heir, mayor)
        scribe.emit(ev.Notice((heir,), "R9", "mayor", (heir,)))


def fit_for_mayor(table: NmnlTable) -> list[int]:
    town = [seat for seat in table.game.living if table.role(seat).side == TOWN]
    return [seat for seat in town if table.role(seat).is_a(CITIZEN)] or town


def _mend_ballot(scribe: Scribe, dead: Collection[int]) -> None:
    ballot = scribe.game.ballot
    if not ballot:
        return
    left = [seat for seat in ballot.candidates if seat not in dead]
    if ballot.candidates and len(left) < (2 if ballot.kind == "runoff" else 1):
        scribe.emit(ev.BallotClosed(PUBLIC, "R16", counted=False))
        scribe.emit(ev.Notice(PUBLIC, "R16", f"{ballot.kind}-cut-short"))
        return
    for seat in ballot.candidates:
        if seat in dead:
            scribe.emit(ev.CandidateDropped(PUBLIC, "R16", seat))
    for seat, vote in list(ballot.votes.items()):
        if seat in dead or any(target in dead for target in vote.args):
            scribe.emit(ev.VoteDropped(PUBLIC, "R16", seat))
