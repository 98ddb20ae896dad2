"""Which moves are legal. Menus and refusals both come from `_bar` and `_targets`, so they cannot differ."""

from engine.moves import COMPLETE, NOTHING, PASS, Choices, Move, Refusal, Word
from engine.rulesets.nmnl.grammar import TARGETS, VOTES
from engine.rulesets.nmnl.roles import MAFIOSI, ROLES, Ability
from engine.rulesets.nmnl.table import PARTING, mafiosi
from engine.state import Game

_BALLOT_VERBS = {"ballot": ("vote", "abstain"), "runoff": ("vote",), "trial": ("acquit", "convict")}

_OVER = Refusal("over", "R21")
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


def choices(game: Game, seat: int, words: tuple[Word, ...]) -> Choices:
    if not words:
        return _verbs(game, seat)
    verb, named = words[0], words[1:]
    if not isinstance(verb, str) or verb not in TARGETS or _bar(game, seat, verb):
        return NOTHING
    missing = TARGETS[verb] - len(named)
    left = _targets(game, seat, verb) if TARGETS[verb] else []
    for target in named:
        if target not in left:
            return NOTHING
        left.remove(target)
    if not 0 <= missing <= len(left):
        return NOTHING
    return Choices("seat", f"{verb}-second" if named else verb, tuple(left)) if missing else COMPLETE


def check(game: Game, move: Move) -> Refusal | None:
    seat, verb, args = move
    if refusal := _bar(game, seat, verb):
        return refusal
    if len(args) != TARGETS[verb]:
        return Refusal("target-count", "R6", number=TARGETS[verb])
    left = _targets(game, seat, verb) if args else []
    for place, target in enumerate(args):
        if target not in left:
            return Refusal("same-twice", "R6") if target in args[:place] else _why_not(game, move, target)
        left.remove(target)
    return None


def _verbs(game: Game, seat: int) -> Choices:
    verbs = []
    if game.ballot:
        for verb in _BALLOT_VERBS[game.ballot.kind]:
            if _is_open(game, seat, verb):
                verbs.append(verb)
    ability = ROLES[game.roles[seat]].ability
    if ability and (ability.any_hour or game.phase == "night") and _is_open(game, seat, ability.verb):
        verbs += [ability.verb] if ability.any_hour else [ability.verb, PASS]
    return Choices("verb", "move", tuple(verbs)) if verbs else NOTHING


def _is_open(game: Game, seat: int, verb: str) -> bool:
    wanted = TARGETS[verb]
    return not _bar(game, seat, verb) and (not wanted or len(_targets(game, seat, verb)) >= wanted)


def _bar(game: Game, seat: int, verb: str) -> Refusal | None:
    """Why this player cannot use this verb now, on anyone."""
    if game.winner:
        return _OVER
    if seat not in game.living and not (verb == "boom" and (PARTING, seat) in game.marks):
        return _DEAD
    if game.convicted is not None:
        return _LAST_WORD
    if verb in VOTES:
        return _vote_bar(game, seat, verb)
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


def _vote_bar(game: Game, seat: int, verb: str) -> Refusal | None:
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
    if verb == "abstain" and (game.number > 1 or ballot.kind != "ballot"):
        return _NO_ABSTAINING
    if verb not in _BALLOT_VERBS[ballot.kind]:
        return _TRIAL_ONLY if trial else _NO_TRIAL
    return None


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
    roles = game.roles
    if verb == "vote":
        assert game.ballot
        field = game.ballot.candidates or game.living
        silenced = game.silenced
        return [other for other in field if other != seat and other not in silenced]
    ability = _ability(game, seat)
    if ability.on_the_dead:
        barred = {*game.living, *game.removed}
        return [other for other, role in enumerate(roles) if other not in barred and ROLES[role].revivable]
    if ability.own_wait and not _waits_until(game, seat, ability.own_wait, on_oneself=True):
        return list(game.living)
    if roles[seat] in MAFIOSI:
        return [other for other in game.living if other != seat and roles[other] != "don"]
    return [other for other in game.living if other != seat]


def _why_not(game: Game, move: Move, target: Word) -> Refusal:
    """Puts into words why `_targets` left someone out."""
    if not isinstance(target, int) or not 0 <= target < len(game.roles):
        return Refusal("no-such-player", "R6")
    if move.verb == "vote":
        if target == move.seat:
            return Refusal("oneself", "4.5")
        if target not in game.living:
            return Refusal("target-dead", "4.5", (target,))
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
        return Refusal("target-dead", "R6", (target,))
    if target != move.seat:
        return Refusal("target-don", "R8", (target,))
    if ability.own_wait:
        night = _waits_until(game, move.seat, ability.own_wait, on_oneself=True)
        return Refusal("own-heal-waiting", "2.4", number=night)
    return Refusal("oneself", "R6")
