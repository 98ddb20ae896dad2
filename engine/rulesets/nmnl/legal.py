"""Which moves are legal. Menus and refusals come from the same bars, pools and limits, so they agree."""

from functools import cache

from engine.moves import COMPLETE, NOTHING, PASS, Choices, LastChoices, Move, Refusal, Word
from engine.rules.abilities import LIVING, Ability, Args
from engine.rules.effects import Effect, Trait
from engine.rules.ruleset import Ruleset
from engine.rules.table import Attempt
from engine.rulesets.nmnl import legal_votes
from engine.rulesets.nmnl.grammar import VOTES
from engine.rulesets.nmnl.table import PARTING, SPENT, NmnlTable, form_of
from engine.state import Game

_OVER = Refusal("game-over", "R21")
_DEAD = Refusal("dead", "R6")
_OPENING = Refusal("opening", "1.6")
_LAST_WORD = Refusal("last-word", "1.8")
_NIGHT_ONLY = Refusal("night-only", "1.7")
_NIGHT_CLOSED = Refusal("night-closed", "R6")
_FIRST_NIGHT = Refusal("first-night", "1.7")
_SPENT = Refusal("used-up", "2.12")


def choices(rules: Ruleset, game: Game, seat: int, words: tuple[Word, ...] = ()) -> Choices:
    if not words:
        return _verb_menu(_open_verbs(rules, game, seat))
    verb = words[0]
    if _player_bar(game, seat, verb):
        return NOTHING
    if verb in VOTES:
        return legal_votes.choices(game, seat, words)
    if verb == PASS:
        return NOTHING if words[1:] or _hour_bar(game) else COMPLETE
    ability = rules.roles[game.roles[seat]].ability_for(verb)
    if not ability or _hour_bar(game, ability.instant):
        return NOTHING
    if game.setup.house and _house_bar(rules, game, seat, verb):
        return NOTHING
    return _next_name(NmnlTable(game, rules), seat, ability, words[1:])


def check(rules: Ruleset, game: Game, move: Move) -> Refusal | None:
    seat, verb, args = move
    if refusal := _player_bar(game, seat, verb):
        return refusal
    if verb in VOTES:
        return legal_votes.check(game, move)
    if verb == PASS or game.phase == "opening":
        return _hour_bar(game) or (Refusal("target-count", "R6") if args else None)
    role = rules.roles[game.roles[seat]]
    if not (ability := role.ability_for(verb)):
        return Refusal("not-your-move", role.clause, role=role.id)
    refusal = _hour_bar(game, ability.instant)
    if not refusal and game.setup.house:
        refusal = _house_bar(rules, game, seat, verb)
    return refusal or _check_names(NmnlTable(game, rules), move, ability)


@cache
def _verb_menu(verbs: tuple[str, ...]) -> Choices:
    name_nobody = all(VOTES.get(verb) == 0 for verb in verbs)
    return (LastChoices if name_nobody else Choices)("verb", "move", verbs) if verbs else NOTHING


def _open_verbs(rules: Ruleset, game: Game, seat: int) -> tuple[str, ...]:
    verbs: tuple[str, ...] = ()
    if game.ballot and not _player_bar(game, seat, "vote"):
        verbs = legal_votes.open_verbs(game, game.ballot, seat)
    passing: tuple[str, ...] = ()
    takes_orders = game.phase == "night" and not game.orders_closed
    for ability in rules.roles[game.roles[seat]].abilities:
        is_timely = game.phase != "opening" if ability.instant else takes_orders
        if (
            is_timely
            and not _player_bar(game, seat, ability.verb)
            and not (game.setup.house and _house_bar(rules, game, seat, ability.verb))
            and _has_targets(rules, game, seat, ability)
        ):
            verbs = (*verbs, ability.verb)
            passing = passing if ability.instant else (PASS,)
    return verbs + passing


def _player_bar(game: Game, seat: int, verb: Word) -> Refusal | None:
    """Why this player can neither move nor vote."""
    if game.winner:
        return _OVER
    if seat not in game.living and not (verb == "boom" and (PARTING, seat) in game.marks):
        return _DEAD
    return None if game.convicted is None else _LAST_WORD


def _hour_bar(game: Game, any_hour: bool = False) -> Refusal | None:
    if game.phase == "opening":
        return _OPENING
    if any_hour:
        return None
    if game.phase != "night":
        return _NIGHT_ONLY
    return _NIGHT_CLOSED if game.orders_closed else None


def _house_bar(rules: Ruleset, game: Game, seat: int, verb: Word) -> Refusal | None:
    """The two bars that only a room's options raise."""
    if verb == "kill":
        return _FIRST_NIGHT if game.number == 1 and not rules.format.kills_on_night_one else None
    return _SPENT if verb == "revive" and (SPENT, seat) in game.marks else None


def _has_targets(rules: Ruleset, game: Game, seat: int, ability: Ability) -> bool:
    wanted = len(ability.params)
    if not ability.limits and ability.params[0].pool is LIVING and len(game.living) >= wanted + 2:
        return True  # only oneself and the don can be out of reach
    table = NmnlTable(game, rules)
    attempt = _attempt(table, seat, ability)
    for target in () if attempt.refusal(()) else _in_reach(table, seat, ability):
        wanted -= not attempt.refusal((target,))
        if not wanted:
            return True
    return False


def _next_name(table: NmnlTable, seat: int, ability: Ability, named: Args) -> Choices:
    left, missing = _in_reach(table, seat, ability), len(ability.params) - len(named)
    for target in named:
        if target not in left:
            return NOTHING
        left.remove(target)
    if ability.limits:
        attempt = _attempt(table, seat, ability)
        if attempt.refusal(()) or (named and attempt.refusal(named)):
            return NOTHING
        left = attempt.permitted(named, left) if missing else []
    if not 0 < missing <= len(left):
        return NOTHING if missing else COMPLETE
    prompt = f"{ability.verb}-second" if named else ability.verb
    return (LastChoices if missing == 1 else Choices)("seat", prompt, tuple(left))


def _check_names(table: NmnlTable, move: Move, ability: Ability) -> Refusal | None:
    seat, _, named = move
    attempt = _attempt(table, seat, ability) if ability.limits else None
    if attempt and (refusal := attempt.refusal(())):
        return refusal
    if len(named) != len(ability.params):
        return Refusal("target-count", "R6", number=len(ability.params))
    allowed = _in_reach(table, seat, ability)
    for target in named:
        if target not in allowed:
            return _why_not(table, move, target)
    if named[0] in named[1:]:
        return Refusal("same-twice", "R6")
    return attempt.refusal(named) if attempt else None


def _attempt(table: NmnlTable, seat: int, ability: Ability) -> Attempt[NmnlTable]:
    return Attempt(table, seat, form_of(table.catalogue[table.game.roles[seat]], ability.verb))


def _in_reach(table: NmnlTable, seat: int, ability: Ability) -> list[Word]:
    """Whom a move may name, before any limit is asked."""
    param = ability.params[0]
    left = [*param.words(table)]
    if not param.oneself and seat in left:
        left.remove(seat)
    # The mafia never kills its don (R8). For the don himself that is settled above.
    may_name_the_don = ability.verb == "kill" and (param.oneself or not table.has(seat, Trait.LEADER))
    if may_name_the_don and table.is_mafias_kill(seat, ability) and (don := table.don()) in left:
        left.remove(don)
    return left


def _why_not(table: NmnlTable, move: Move, target: Word) -> Refusal:
    """Puts into words why `_in_reach` left someone out."""
    game = table.game
    if not isinstance(target, int) or not 0 <= target < len(game.roles):
        return Refusal("no-such-player", "R6")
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
