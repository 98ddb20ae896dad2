"""Counting the ballot, the runoff and the trial, and carrying out the sentence."""

from engine import events as ev
from engine.audience import PUBLIC
from engine.moves import Move, Refusal, Word
from engine.rules.effects import Effect
from engine.rulesets.nmnl.fate import bury, settle
from engine.rulesets.nmnl.table import MAYOR, PARTING, NmnlTable, is_hushed, marked
from engine.scribe import Scribe
from engine.state import Ballot, Game

CLAUSES = {"ballot": "4.5", "runoff": "R19", "trial": "R20"}


def voters(game: Game) -> tuple[int, ...]:
    if not game.ballot:
        return ()
    voteless = game.silenced + (game.ballot.candidates if game.ballot.kind == "trial" else ())
    return tuple([seat for seat in game.living if seat not in voteless])


def close_ballot(scribe: Scribe, table: NmnlTable, ballot: Ballot) -> None:
    scribe.emit(ev.BallotClosed(PUBLIC, CLAUSES[ballot.kind]))
    if ballot.kind == "trial":
        _judge(scribe, table, ballot)
    elif (suspect := _find_suspect(scribe, table, ballot)) is None:
        return
    else:
        _accuse(scribe, table, suspect)


def _accuse(scribe: Scribe, table: NmnlTable, suspect: int) -> None:
    """1.8.1 and R2: a small table tries its suspect, and a large one convicts at once."""
    game, options = scribe.game, table.options
    by_seats = options.trial_counts == "seated"
    players = len(game.roles if by_seats else game.living)
    if players < options.trial_below:
        scribe.emit(ev.BallotOpened(PUBLIC, "1.8.1", "trial", (suspect,)))
        return
    kind = "no-trials" if not options.trial_below else "no-trial-seated" if by_seats else "no-trial"
    scribe.cause("R20", kind, suspect, number=players)
    _convict(scribe, table, suspect)


def hang(scribe: Scribe, table: NmnlTable, seat: int | None) -> Refusal | None:
    if seat is not None and seat in scribe.game.silenced and not is_hushed(scribe.game, seat):
        return Refusal("target-seduced", "2.5", (seat,))
    scribe.emit(ev.BallotClosed(PUBLIC, "1.8", counted=False))
    scribe.cause("1.8", "unrecorded", *(() if seat is None else (seat,)))
    if seat is not None:
        _convict(scribe, table, seat)
        sentence(scribe, table)
    return None


def sentence(scribe: Scribe, table: NmnlTable) -> None:
    game = scribe.game
    seat = game.convicted
    if seat is None:
        return
    bury(scribe, table, "1.8", [seat])
    hidden = table.rules.format.hides_roles
    might_be = set(game.setup.roles) if hidden else (game.roles[seat],)
    if game.living and any(table.catalogue[role].can(Effect.BOOM) for role in might_be):
        scribe.mark("2.13", PARTING, seat)
        scribe.emit(ev.Notice(PUBLIC, "2.13", "parting-hidden" if hidden else "parting", (seat,)))
    settle(scribe, table)


def _find_suspect(scribe: Scribe, table: NmnlTable, ballot: Ballot) -> int | None:
    """R19. A first tie that the mayor does not break opens the runoff, if the room has one."""
    tally = _tally(scribe, table, ballot)
    most = max(tally.values(), default=0)
    if not most:
        scribe.cause("R19", "no-votes")
        scribe.emit(ev.Notice(PUBLIC, "R19", "no-suspect"))
        return None
    leaders = tuple(sorted([int(seat) for seat, count in tally.items() if count == most]))
    if len(leaders) == 1:
        scribe.cause("R19", "most-votes", leaders[0], number=most)
        return leaders[0]
    casting = _mayors_vote(scribe.game, ballot)
    if casting and casting.args and casting.args[0] in leaders:
        suspect = casting.targets[0]
        scribe.cause("2.8", "mayor-chose", casting.seat, suspect, number=most)
        scribe.emit(ev.Notice(PUBLIC, "2.8", "tie-broken", (suspect,)))
        return suspect
    first_tie = "tie" if table.options.tie == "runoff" else "tie-stands"
    kind = first_tie if ballot.kind == "ballot" else "still-tied"
    scribe.cause("R19", kind, *leaders, number=most)
    scribe.emit(ev.Notice(PUBLIC, "R19", kind, leaders))
    if kind == "tie":
        scribe.emit(ev.BallotOpened(PUBLIC, "R19", "runoff", leaders))
    return None


def _judge(scribe: Scribe, table: NmnlTable, trial: Ballot) -> None:
    """R20. The town is told of a tie in the same words whether or not the mayor voted."""
    (suspect,) = trial.candidates
    tally = _tally(scribe, table, trial)
    against, in_favour = tally.get("convict", 0), tally.get("acquit", 0)
    if against != in_favour:
        verdict = "convict" if against > in_favour else "acquit"
        scribe.cause("R20", f"majority-{verdict}", suspect, number=max(against, in_favour))
    else:
        if trial.votes:
            scribe.emit(ev.Notice(PUBLIC, "R20", "trial-tied", (suspect,)))
        if casting := _mayors_vote(scribe.game, trial):
            verdict = casting.verb
            scribe.cause("R20", f"mayor-{verdict}", casting.seat, suspect)
        else:
            verdict = "acquit"
            scribe.cause("R20", "tie-acquit", suspect)
    if verdict == "convict":
        _convict(scribe, table, suspect)
    else:
        scribe.emit(ev.Notice(PUBLIC, "R20", "acquitted", (suspect,)))


def _tally(scribe: Scribe, table: NmnlTable, ballot: Ballot) -> dict[Word, int]:
    """By the seat that a vote names, or else by its verb."""
    tally: dict[Word, int] = {}
    catalogue, roles = table.catalogue, table.game.roles
    for seat, verb, named in ballot.votes.values():
        if verb == "abstain":
            continue
        role = catalogue[roles[seat]]
        weight = role.blue if verb == "acquit" else role.red
        if weight != 1:
            scribe.cause(role.clause, "vote-weight", seat, number=weight)
        choice = named[0] if named else verb
        tally[choice] = tally.get(choice, 0) + weight
    return tally


def _mayors_vote(game: Game, ballot: Ballot) -> Move | None:
    mayor = marked(game, MAYOR)
    return None if mayor is None else ballot.votes.get(mayor)


def _convict(scribe: Scribe, table: NmnlTable, seat: int) -> None:
    scribe.cause("1.8", "convicted", seat)
    speaks = table.rules.format.hides_roles or not table.role(seat).can(Effect.BOOM)
    scribe.emit(ev.Convicted(PUBLIC, "R20", seat, last_word=speaks))
