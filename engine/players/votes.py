"""How a smart player votes."""

from collections import Counter
from math import exp

from engine.moves import Move, Word
from engine.players.mind import Mind
from engine.players.record import ACCUSING
from engine.state import Ballot

HERD = 0.4  # the pull of a trusted vote already cast, in log-odds: a scattered town loses to a bloc
BLOC = 0.5  # the further pull of a partner's
MOST_PULL = 3.0
WHIM = 0.3
SURE = 0.8
ALIBI_DAYS = 2
ACQUIT_BELOW = 0.25  # of the usual suspicion


def vote(mind: Mind, ballot: Ballot, verbs: tuple[Word, ...]) -> Move:
    if ballot.kind == "trial":
        return Move(mind.seat, "convict" if _convicts(mind, ballot) else "acquit")
    verb = next((str(verb) for verb in verbs if verb in ACCUSING), None)
    if verb is None:
        return Move(mind.seat, str(verbs[0]))
    seats = [seat for seat in mind.view.choices((verb,)).values if isinstance(seat, int)]
    defends = "blue" in verbs and mind.view.rules.format.voting.blue_defends
    if defends and (friend := _to_defend(mind, ballot)) is not None:
        return Move(mind.seat, "blue", (friend,))
    suspect = candidate(mind, ballot, seats)
    if ("abstain" in verbs or defends) and (leader := _out_of_reach(mind, ballot, suspect)) is not None:
        if "abstain" in verbs:
            return Move(mind.seat, "abstain")
        if mind.town and leader != mind.seat and _seems_innocent(mind, leader):
            return Move(mind.seat, "blue", (leader,))
    return Move(mind.seat, verb, (suspect,))


def candidate(mind: Mind, ballot: Ballot | None, seats: list[int]) -> int:
    """Whom to vote against, given the votes cast so far."""
    suspicion = mind.suspicion
    cast = _accusations(ballot)
    if alibis := mind.record.alibis:
        # Whatever saved a player lately is likely to do so again, and the day would be lost.
        lately = mind.view.number - ALIBI_DAYS
        seats = [seat for seat in seats if alibis.get(seat, lately - 1) < lately] or seats
    if mind.town:
        seats = [seat for seat in seats if suspicion[seat] > SURE] or seats
    elif (agreed := _choice_of_a_majority(mind, cast)) is not None and agreed in seats:
        return agreed
    else:
        lost = _lost_friend(mind, cast)
        seats = [lost] if lost in seats else [seat for seat in seats if seat not in mind.friends] or seats
    whim = mind.random.random
    scores = {seat: (suspicion[seat] + 0.001) * (1 + WHIM * whim()) for seat in seats}
    pulls: dict[int, float] = {}
    for voter, target in cast.items():
        if target in scores:
            herd = HERD + BLOC * (mind.mafia and voter in mind.friends)
            pulls[target] = pulls.get(target, 0.0) + herd * mind.authority(voter)
    for target, pull in pulls.items():
        scores[target] *= exp(min(pull, MOST_PULL))
    return max(scores, key=scores.__getitem__)


def _accusations(ballot: Ballot | None) -> dict[int, int]:
    votes = ballot.votes if ballot else {}
    return {voter: int(move.args[0]) for voter, move in votes.items() if move.verb in ACCUSING}


def _voters(mind: Mind) -> list[int]:
    silenced = mind.view.silenced
    return [seat for seat in mind.living if seat not in silenced]


def _out_of_reach(mind: Mind, ballot: Ballot, suspect: int) -> int | None:
    """The leader, if the suspect cannot catch them and is a mere hunch, not worth putting on record."""
    waiting = len(_voters(mind)) - len(ballot.votes)
    if mind.suspicion[suspect] > SURE or len(ballot.votes) <= waiting:
        return None
    counts = Counter(_accusations(ballot).values())
    return next((seat for seat in mind.living if counts[seat] > counts[suspect] + waiting), None)


def _seems_innocent(mind: Mind, seat: int) -> bool:
    return mind.suspicion[seat] < ACQUIT_BELOW * mind.usual_suspicion


def _choice_of_a_majority(mind: Mind, cast: dict[int, int]) -> int | None:
    """Partners who hold most of the votes hang whom they like, as long as they name the same player."""
    voters = _voters(mind)
    if 2 * sum(seat in mind.friends for seat in voters) <= len(voters):
        return None
    return next(
        (seat for voter, seat in cast.items() if voter in mind.friends and seat not in mind.friends), None
    )


def _lost_friend(mind: Mind, cast: dict[int, int]) -> int | None:
    """A partner who is unmasked or leads the ballot, so that standing by them would give us away."""
    if len(mind.friends) == 1:
        return None
    counts = Counter(cast.values())
    voters = _voters(mind)
    ours = [seat for seat in voters if seat in mind.friends]
    if len(ours) * 2 >= len(voters):
        return None
    rival = max([count for seat, count in counts.items() if seat not in mind.friends], default=0)
    for seat in sorted(mind.friends - {mind.seat}):
        if seat in mind.living and (counts[seat] > rival or seat in mind.record.shown):
            return seat
    return None


def _convicts(mind: Mind, ballot: Ballot) -> bool:
    (suspect,) = ballot.candidates
    if mind.town:
        return not _seems_innocent(mind, suspect)
    if suspect not in mind.friends:
        return True
    jury = [seat for seat in _voters(mind) if seat != suspect]
    mild = sum(
        ballot.votes[seat].verb == "acquit" if seat in ballot.votes else seat in mind.friends for seat in jury
    )
    return mild * 2 < len(jury)


def _to_defend(mind: Mind, ballot: Ballot) -> int | None:
    """The leader of the red count, if they are ours and blue can still outnumber it."""
    counts = Counter(_accusations(ballot).values())
    if not counts:
        return None
    leader, red = counts.most_common(1)[0]
    if leader == mind.seat:
        return None
    if mind.suspicion.get(leader, 1.0) > 0 if mind.town else leader not in mind.friends:
        return None
    waiting = [seat for seat in _voters(mind) if seat not in ballot.votes]
    blue = sum(move.words == ("blue", leader) for move in ballot.votes.values())
    blue += sum(seat in mind.friends and seat != leader for seat in waiting) + mind.role.blue - 1
    rival = max([count for seat, count in counts.items() if seat != leader], default=0)
    return leader if blue > red > rival + len(waiting) - 1 else None
