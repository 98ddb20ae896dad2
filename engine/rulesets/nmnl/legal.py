"""Which moves are legal. Menus and refusals come from the same `_bar`, `_in_reach` and limits."""

from functools import cache
from itertools import islice

from engine.moves import COMPLETE, NOTHING, PASS, Choices, Move, Refusal, Word
from engine.rules.abilities import Ability, Args
from engine.rules.effects import Effect
from engine.rules.table import Attempt, Form
from engine.rulesets.nmnl.grammar import VOTES
from engine.rulesets.nmnl.table import PARTING, NmnlTable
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
_HUSHED = Refusal("silenced", "4.5")
_SUSPECT = Refusal("suspect", "R20")
_VOTED = Refusal("voted", "4.5")
_VOTED_IN_TRIAL = Refusal("voted", "R20")


def choices(table: NmnlTable, seat: int, words: tuple[Word, ...] = ()) -> Choices:
    if not words:
        return _verb_menu(_open_verbs(table, seat))
    verb, named = words[0], words[1:]
    if not isinstance(verb, str) or _bar(table, seat, verb):
        return NOTHING
    wanted = _wanted(table, seat, verb)
    if not wanted:
        return NOTHING if named else COMPLETE
    if len(named) > wanted or _refuse_names(table, seat, verb, named):
        return NOTHING
    if len(named) == wanted:
        return COMPLETE
    left = _targets(table, seat, verb, named)
    if len(left) < wanted - len(named):
        return NOTHING
    return Choices("seat", f"{verb}-second" if named else verb, tuple(left))


def check(table: NmnlTable, move: Move) -> Refusal | None:
    seat, verb, args = move
    if refusal := _bar(table, seat, verb):
        return refusal
    if len(args) != (wanted := _wanted(table, seat, verb)):
        return Refusal("target-count", "R6", number=wanted)
    return _refuse_names(table, seat, verb, args)


def _wanted(table: NmnlTable, seat: int, verb: str) -> int:
    """How many players a verb names, once `_bar` has let it through."""
    if verb in VOTES:
        return VOTES[verb]
    ability = table.ability(seat, verb)
    return len(ability.params) if ability else 0


def _refuse_names(table: NmnlTable, seat: int, verb: str, named: Args) -> Refusal | None:
    if not named:
        return None
    allowed = _in_reach(table, seat, verb)
    for target in named:
        if target not in allowed:
            return _why_not(table, Move(seat, verb, named), target)
    if named[0] in named[1:]:
        return Refusal("same-twice", "R6")
    ability = None if verb == "vote" else table.ability(seat, verb)
    return _limit(_attempt(table, seat, ability), named) if ability and ability.limits else None


@cache
def _verb_menu(verbs: tuple[str, ...]) -> Choices:
    return Choices("verb", "move", verbs) if verbs else NOTHING


def _open_verbs(table: NmnlTable, seat: int) -> tuple[str, ...]:
    game = table.game
    verbs: tuple[str, ...] = ()
    if game.ballot:
        verbs = _ballot_verbs(game, game.ballot)
        if _bar(table, seat, verbs[0]):  # whoever may use one of a ballot's verbs may use them all
            verbs = ()
        elif verbs[0] == "vote" and not _in_reach(table, seat, "vote"):
            verbs = verbs[1:]
    passing: tuple[str, ...] = ()
    for ability in table.catalogue[game.roles[seat]].abilities:
        verb = ability.verb
        if not (ability.instant or game.phase == "night") or _bar(table, seat, verb):
            continue
        if len(_targets(table, seat, verb, (), enough=len(ability.params))) >= len(ability.params):
            verbs = (*verbs, verb)
            passing = passing if ability.instant else (PASS,)
    return verbs + passing


def _ballot_verbs(game: Game, ballot: Ballot) -> tuple[str, ...]:
    if ballot.kind == "trial":
        return ("acquit", "convict")
    return ("vote", "abstain") if game.number == 1 and ballot.kind == "ballot" else ("vote",)


def _bar(table: NmnlTable, seat: int, verb: str) -> Refusal | None:
    """Why this player cannot use this verb now, on anyone."""
    game = table.game
    if game.winner:
        return _OVER
    if seat not in game.living and not (verb == "boom" and (PARTING, seat) in game.marks):
        return _DEAD
    if game.convicted is not None:
        return _LAST_WORD
    if verb not in VOTES:
        return _move_bar(table, seat, verb)
    ballot = game.ballot
    if not ballot:
        return _NO_BALLOT
    trial = ballot.kind == "trial"
    if seat in game.silenced:
        return _HUSHED if table.is_hushed(seat) else _SEDUCED
    if trial and seat in ballot.candidates:
        return _SUSPECT
    if seat in ballot.votes:
        return _VOTED_IN_TRIAL if trial else _VOTED
    if verb in _ballot_verbs(game, ballot):
        return None
    if verb == "abstain":
        return _NO_ABSTAINING
    return _TRIAL_ONLY if trial else _NO_TRIAL


def _move_bar(table: NmnlTable, seat: int, verb: str) -> Refusal | None:
    game = table.game
    if game.phase == "opening":
        return _OPENING
    if verb == PASS:
        return _night_bar(game)
    ability = table.ability(seat, verb)
    if not ability:
        role = table.role(seat)
        return Refusal("not-your-move", role.clause, role=role.id)
    if not ability.instant and (refusal := _night_bar(game)):
        return refusal
    return _limit(_attempt(table, seat, ability), ()) if ability.limits else None


def _night_bar(game: Game) -> Refusal | None:
    if game.phase != "night":
        return _NIGHT_ONLY
    return _NIGHT_CLOSED if game.orders_closed else None


def _attempt(table: NmnlTable, seat: int, ability: Ability) -> Attempt[NmnlTable]:
    return Attempt(table, seat, Form((ability.verb,), ability, table.game.roles[seat]))


def _limit(attempt: Attempt[NmnlTable], args: Args) -> Refusal | None:
    for limit in attempt.form.ability.limits:
        if refusal := limit(attempt, args):
            return refusal
    return None


def _in_reach(table: NmnlTable, seat: int, verb: str) -> list[Word]:
    """Whom a verb may name before any limit is asked, once `_bar` has let it through."""
    game = table.game
    if verb == "vote":
        assert game.ballot
        left: list[Word] = [*(game.ballot.candidates or game.living)]
        if seat in left:
            left.remove(seat)
        for barred in game.silenced:
            if barred in left and not table.is_hushed(barred):
                left.remove(barred)
        return left
    ability = table.ability(seat, verb)
    assert ability
    param = ability.params[0]
    left = [*(param.pool(table) if param.pool else ())]
    if not param.oneself and seat in left:
        left.remove(seat)
    if table.is_mafias_kill(seat, ability) and (don := table.don()) in left:
        left.remove(don)
    return left


def _targets(table: NmnlTable, seat: int, verb: str, named: Args, enough: int | None = None) -> list[Word]:
    """Who may be named next. The search may stop once it has found enough."""
    left = _in_reach(table, seat, verb)
    for target in named:
        left.remove(target)
    ability = None if verb == "vote" else table.ability(seat, verb)
    if not ability or not ability.limits:
        return left
    attempt = _attempt(table, seat, ability)
    return [*islice((target for target in left if not _limit(attempt, (*named, target))), enough)]


def _why_not(table: NmnlTable, move: Move, target: Word) -> Refusal:
    """Puts into words why `_in_reach` left someone out."""
    game = table.game
    if not isinstance(target, int) or not 0 <= target < len(game.roles):
        return Refusal("no-such-player", "R6")
    if move.verb == "vote":
        if target == move.seat:
            return Refusal("oneself", "4.5")
        if target not in game.living:
            return Refusal("not-living", "4.5", (target,))
        if target in game.silenced and not table.is_hushed(target):
            return Refusal("target-seduced", "2.5", (target,))
        assert game.ballot
        return Refusal("not-in-runoff", "R19", game.ballot.candidates)
    ability = table.ability(move.seat, move.verb)
    assert ability
    if Effect.REVIVE in ability.effects:
        if target in game.living:
            return Refusal("target-alive", "2.12", (target,))
        if target in game.removed:
            return Refusal("target-removed", "2.12", (target,))
        return Refusal("not-revivable", "2.12", (target,), role=game.roles[target])
    if target not in game.living:
        return Refusal("not-living", "R6", (target,))
    if target == move.seat:
        return Refusal("oneself", "R6")
    if table.is_mafias_kill(move.seat, ability) and target == table.don():
        return Refusal("target-don", "R8", (target,))
    return ability.params[0].outside
