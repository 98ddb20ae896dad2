"""Deaths and what follows from them: dropped moves, successions and the end of the game."""

from collections.abc import Collection

from engine import events as ev
from engine.audience import PUBLIC, SECRET
from engine.rules.ruleset import DRAW, MAFIA, TOWN
from engine.rulesets.nmnl.roles import KILLER, MAFIOSI, ROLES
from engine.rulesets.nmnl.table import MAYOR, PARTING, POISONED, holders, mafiosi, marked
from engine.scribe import Scribe
from engine.state import Game, Reason

QUIET_PHASES = 10


def bury(
    scribe: Scribe, clause: str, seats: Collection[int], removed: bool = False, reason: Reason | None = None
) -> None:
    """Announces deaths in seat order, which says nothing of their causes (R4)."""
    for seat in sorted(seats):
        scribe.emit(ev.Died(PUBLIC, clause, seat, scribe.game.roles[seat], removed, reason))
        scribe.mark("2.12", POISONED, seat, None)


def settle_sudden(scribe: Scribe, dead: Collection[int]) -> None:
    """What follows deaths in the middle of a phase (R16)."""
    game = scribe.game
    settle(scribe)
    if game.winner:
        return
    for (seat, _), order in list(game.orders.items()):
        names_don = game.roles[seat] in MAFIOSI and any(game.roles[t] == "don" for t in order.targets)
        if seat in dead:
            scribe.emit(ev.OrderDropped(SECRET, "R16", seat))
        elif names_don or any(target in dead for target in order.args):
            scribe.emit(ev.OrderDropped((seat,), "R16", seat))
    _mend_ballot(scribe, dead)


def settle(scribe: Scribe, phase_over: bool = False) -> None:
    """Ends the game if it is decided, and otherwise fills the offices that the dead left."""
    game = scribe.game
    if winner := _winner(game, phase_over):
        if winner == DRAW and game.living:
            scribe.emit(ev.Notice(PUBLIC, "R21", "stalemate"))
        scribe.emit(ev.Ended(PUBLIC, "R21", winner))
    elif game.last_death_turn == game.turn:
        _pass_on_don(scribe)
        _pass_on_mayor(scribe)


def _winner(game: Game, phase_over: bool) -> str | None:
    if marked(game, PARTING) is not None:
        return None
    sides = [ROLES[game.roles[seat]].side for seat in game.living]
    if not sides:
        return DRAW
    if sides == [KILLER]:
        return KILLER
    if KILLER not in sides:
        mafia = sides.count(MAFIA)
        lead = mafia - (len(sides) - mafia)
        if not mafia:
            return TOWN
        if lead > 0 or (lead == 0 and game.setup.mafia_wins == "parity"):
            return MAFIA
    return DRAW if phase_over and game.turn - game.last_death_turn >= QUIET_PHASES else None


def _pass_on_don(scribe: Scribe) -> None:
    game = scribe.game
    family = mafiosi(game)
    if family and not holders(game, "don"):
        scribe.cause("R8", "new-don", family[0])
        scribe.emit(ev.RoleChanged(tuple(family), "R8", family[0], "don"))


def _pass_on_mayor(scribe: Scribe) -> None:
    game = scribe.game
    mayor = marked(game, MAYOR)
    if mayor is None or mayor in game.living:
        return
    scribe.mark("R9", MAYOR, mayor, None)
    if heirs := fit_for_mayor(game):
        heir = scribe.lot("R9", "mayor", heirs)[0]
        scribe.mark("R9", MAYOR, heir)
        scribe.cause("R9", "new-mayor", heir, mayor)
        scribe.emit(ev.Notice((heir,), "R9", "mayor", (heir,)))


def fit_for_mayor(game: Game) -> list[int]:
    return holders(game, "citizen") or [seat for seat in game.living if ROLES[game.roles[seat]].side == TOWN]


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
