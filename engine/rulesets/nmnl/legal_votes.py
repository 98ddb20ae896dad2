"""Which votes are legal. Menus and refusals come from the same `_voter_bar` and `_candidates`."""

from engine.moves import COMPLETE, NOTHING, Choices, LastChoices, Move, Refusal, Word
from engine.rulesets.nmnl.grammar import VOTES
from engine.rulesets.nmnl.table import is_hushed
from engine.state import Ballot, Game

_NO_BALLOT = Refusal("no-ballot", "1.8")
_NO_TRIAL = Refusal("no-trial", "R20")
_TRIAL_ONLY = Refusal("trial-only", "R20")
_NO_ABSTAINING = Refusal("no-abstaining", "R17")
_SEDUCED = Refusal("seduced", "2.5")
_HUSHED = Refusal("silenced", "4.5")
_SUSPECT = Refusal("suspect", "R20")
_VOTED = Refusal("voted", "4.5")
_VOTED_IN_TRIAL = Refusal("voted", "R20")


def open_verbs(game: Game, ballot: Ballot, seat: int) -> tuple[str, ...]:
    if _voter_bar(game, ballot, seat):
        return ()
    verbs = _ballot_verbs(game, ballot)
    is_crowded = len(ballot.candidates or game.living) > len(game.silenced) + 1
    return verbs if is_crowded or verbs[0] != "vote" or _candidates(game, ballot, seat) else verbs[1:]


def choices(game: Game, seat: int, words: tuple[Word, ...]) -> Choices:
    ballot = game.ballot
    if not ballot or _voter_bar(game, ballot, seat) or words[0] not in _ballot_verbs(game, ballot):
        return NOTHING
    if words[0] != "vote":
        return NOTHING if words[1:] else COMPLETE
    left = _candidates(game, ballot, seat)
    if words[1:]:
        return COMPLETE if words[1] in left and not words[2:] else NOTHING
    return LastChoices("seat", "vote", tuple(left)) if left else NOTHING


def check(game: Game, move: Move) -> Refusal | None:
    seat, verb, args = move
    ballot = game.ballot
    if not ballot:
        return _NO_BALLOT
    if refusal := _voter_bar(game, ballot, seat):
        return refusal
    if verb not in _ballot_verbs(game, ballot):
        return _NO_ABSTAINING if verb == "abstain" else _TRIAL_ONLY if ballot.kind == "trial" else _NO_TRIAL
    if len(args) != VOTES[verb]:
        return Refusal("target-count", "R6", number=VOTES[verb])
    if args and not _is_candidate(game, ballot, seat, args[0]):
        return _why_not(game, ballot, seat, args[0])
    return None


def _ballot_verbs(game: Game, ballot: Ballot) -> tuple[str, ...]:
    if ballot.kind == "trial":
        return ("acquit", "convict")
    return ("vote", "abstain") if game.number == 1 and ballot.kind == "ballot" else ("vote",)


def _voter_bar(game: Game, ballot: Ballot, seat: int) -> Refusal | None:
    """Why a living player can cast no vote at all in this ballot."""
    if seat in game.silenced:
        return _HUSHED if is_hushed(game, seat) else _SEDUCED
    if seat in ballot.candidates and ballot.kind == "trial":
        return _SUSPECT
    if seat in ballot.votes:
        return _VOTED_IN_TRIAL if ballot.kind == "trial" else _VOTED
    return None


def _candidates(game: Game, ballot: Ballot, seat: int) -> list[int]:
    left = [*(ballot.candidates or game.living)]
    if seat in left:
        left.remove(seat)
    for barred in game.silenced:
        if barred in left and not is_hushed(game, barred):
            left.remove(barred)
    return left


def _is_candidate(game: Game, ballot: Ballot, seat: int, target: Word) -> bool:
    """Most votes name someone whom nothing bars, and the list need not be made for them."""
    if target in game.silenced:
        return target in _candidates(game, ballot, seat)
    return target != seat and target in (ballot.candidates or game.living)


def _why_not(game: Game, ballot: Ballot, seat: int, target: Word) -> Refusal:
    """Puts into words why `_candidates` left someone out."""
    if not isinstance(target, int) or not 0 <= target < len(game.roles):
        return Refusal("no-such-player", "R6")
    if target == seat:
        return Refusal("oneself", "4.5")
    if target not in game.living:
        return Refusal("not-living", "4.5", (target,))
    if target in game.silenced and not is_hushed(game, target):
        return Refusal("target-seduced", "2.5", (target,))
    return Refusal("not-in-runoff", "R19", ballot.candidates)
