"""Which moves are legal. Menus and refusals both come from `_bar` and `_targets`, so they cannot differ."""

from functools import cache

from engine.moves import COMPLETE, NOTHING, PASS, Choices, Move, Refusal, Word
from engine.rulesets.nmnl.grammar import TARGETS, VOTES
from engine.rulesets.nmnl.roles import ROLES, Ability
from engine.rulesets.nmnl.table import PARTING, mafiosi
from engine.state import Ballot, Game

_OVER = Refusal("game-over", "R21")
_DEAD = Refusal("dead", "R6")
_OPENING = Refusal("opening", "1.6")
_LAST_WORD = Refusal("last-word", "1.8")
_NIGHT_ONLY = Refusal("night-only", "1.7")
_NIGHT_CLOSED = Refusal("night-closed", "R6")
_NO_BALLOT = Refusal("no-ballot", "1.8")
_NO_TRIAL = Refusal("no-trial", "R20")
_TRIAL_ONLY = Refusal("trial-only", "R20")
_NO_ABSTAINING = Refusal("no-abstaining", "R17")
_SEDUCED = Refusal("seduced", "2.5")
_SUSPECT = Refusal("suspect", "R20")
_VOTED = Refusal("voted", "4.5")
_VOTED_IN_TRIAL = Refusal("voted", "R20")


def choices(game: Game, seat: int, words: tuple[Word, ...] = ()) -> Choices:
    if not words:
        return _verb_menu(_open_verbs(game, seat))
    verb, named = words[0], words[1:]
    if not isinstance(verb, str) or _bar(game, seat, verb):
        return NOTHING
    wanted = TARGETS[verb]
    if not wanted:
        return NOTHING if named else COMPLETE
    left = _targets(game, seat, verb)
    if len(named) > wanted or len(left) < wanted:
        return NOTHING
    for target in named:
        if target not in left:
            return NOTHING
        left.remove(target)
    if len(named) == wanted:
        return COMPLETE
    return Choices("seat", f"{verb}-second" if named else verb, tuple(left))


def check(game: Game, move: Move) -> Refusal | None:
    seat, verb, args = move
    if refusal := _bar(game, seat, verb):
        return refusal
    if len(args) != TARGETS[verb]:
        return Refusal("target-count", "R6", number=TARGETS[verb])
    if not args:
        return None
    allowed = _targets(game, seat, verb)
    for target in args:
        if target not in allowed:
            return _why_not(game, move, target)
    return Refusal("same-twice", "R6") if args[0] in args[1:] else None


@cache
def _verb_menu(verbs: tuple[str, ...]) -> Choices:
    return Choices("verb", "move", verbs) if verbs else NOTHING


def _open_verbs(game: Game, seat: int) -> tuple[str, ...]:
    verbs: tuple[str, ...] = ()
    if game.ballot:
        verbs = _ballot_verbs(game, game.ballot)
        if _bar(game, seat, verbs[0]):  # whoever may use one of a ballot's verbs may use them all
            verbs = ()
        elif verbs[0] == "vote" and not _targets(game, seat, "vote"):
            verbs = verbs[1:]
    ability = ROLES[game.roles[seat]].ability
    if not ability or not (ability.any_hour or game.phase == "night") or _bar(game, seat, ability.verb):
        return verbs
    if len(_targets(game, seat, ability.verb)) < ability.targets:
        return verbs
    return (*verbs, ability.verb) if ability.any_hour else (ability.verb, PASS)


def _ballot_verbs(game: Game, ballot: Ballot) -> tuple[str, ...]:
    if ballot.kind == "trial":
        return ("acquit", "convict")
    return ("vote", "abstain") if game.number == 1 and ballot.kind == "ballot" else ("vote",)


def _bar(game: Game, seat: int, verb: str) -> Refusal | None:
    """Why this player cannot use this verb now, on anyone."""
    if game.winner:
        return _OVER
    if seat not in game.living and not (verb == "boom" and (PARTING, seat) in game.marks):
        return _DEAD
    if game.convicted is not None:
        return _LAST_WORD
    if verb not in VOTES:
        return _move_bar(game, seat, verb)
    ballot = game.ballot
    if not ballot:
        return _NO_BALLOT
    trial = ballot.kind == "trial"
    if seat in game.silenced:
        return _SEDUCED
    if trial and seat in ballot.candidates:
        return _SUSPECT
    if seat in ballot.votes:
        return _VOTED_IN_TRIAL if trial else _VOTED
    if verb in _ballot_verbs(game, ballot):
        return None
    if verb == "abstain":
        return _NO_ABSTAINING
    return _TRIAL_ONLY if trial else _NO_TRIAL


def _move_bar(game: Game, seat: int, verb: str) -> Refusal | None:
    if game.phase == "opening":
        return _OPENING
    if verb == PASS:
        return _night_bar(game)
    role = ROLES[game.roles[seat]]
    ability = role.ability
    if not ability or verb != ability.verb:
        return Refusal("not-your-move", role.clause, role=role.id)
    if ability.any_hour:
        return None
    if refusal := _night_bar(game):
        return refusal
    if ability.even_nights and game.number % 2 and mafiosi(game):
        return Refusal("odd-night", role.clause, number=game.number + 1)
    if ability.wait and (night := _waits_until(game, seat, ability.wait)):
        return Refusal("waiting", role.clause, number=night)
    return None


def _night_bar(game: Game) -> Refusal | None:
    if game.phase != "night":
        return _NIGHT_ONLY
    return _NIGHT_CLOSED if game.orders_closed else None


def _waits_until(game: Game, seat: int, wait: int, on_oneself: bool = False) -> int:
    """The night on which a waiting time ends, or 0. Even an order that failed starts one (R7)."""
    for night in range(max(1, game.number - wait + 1), game.number):
        order = game.past_orders[night].get((seat, ""))
        if order and order.args and (not on_oneself or seat in order.args):
            return night + wait
    return 0


def _ability(game: Game, seat: int) -> Ability:
    ability = ROLES[game.roles[seat]].ability
    assert ability
    return ability


def _targets(game: Game, seat: int, verb: str) -> list[Word]:
    """Whom a verb may name, once `_bar` has let it through."""
    if verb == "vote":
        assert game.ballot
        left: list[Word] = [*(game.ballot.candidates or game.living)]
        for barred in (seat, *game.silenced):
            if barred in left:
                left.remove(barred)
        return left
    roles, ability = game.roles, _ability(game, seat)
    if ability.on_the_dead:
        out = {*game.living, *game.removed}
        return [other for other, role in enumerate(roles) if other not in out and ROLES[role].revivable]
    if roles[seat] == "mafia":
        return [other for other in game.living if other != seat and roles[other] != "don"]
    left = [*game.living]
    if seat in left and (not ability.own_wait or _waits_until(game, seat, ability.own_wait, on_oneself=True)):
        left.remove(seat)
    return left


def _why_not(game: Game, move: Move, target: Word) -> Refusal:
    """Puts into words why `_targets` left someone out."""
    if not isinstance(target, int) or not 0 <= target < len(game.roles):
        return Refusal("no-such-player", "R6")
    if move.verb == "vote":
        if target == move.seat:
            return Refusal("oneself", "4.5")
        if target not in game.living:
            return Refusal("not-living", "4.5", (target,))
        if target in game.silenced:
            return Refusal("target-seduced", "2.5", (target,))
        assert game.ballot
        return Refusal("not-in-runoff", "R19", game.ballot.candidates)
    ability = _ability(game, move.seat)
    if ability.on_the_dead:
        if target in game.living:
            return Refusal("target-alive", "2.12", (target,))
        if target in game.removed:
            return Refusal("target-removed", "2.12", (target,))
        return Refusal("not-revivable", "2.12", (target,), role=game.roles[target])
    if target not in game.living:
        return Refusal("not-living", "R6", (target,))
    if target != move.seat:
        return Refusal("target-don", "R8", (target,))
    if ability.own_wait:
        night = _waits_until(game, move.seat, ability.own_wait, on_oneself=True)
        return Refusal("own-heal-waiting", "2.4", number=night)
    return Refusal("oneself", "R6")
