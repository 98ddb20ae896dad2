"""What a seat may do at this point of the evening: the ruleset's choices, as the flow narrows them."""

from engine.audience import PUBLIC
from engine.events import PhaseBegan
from engine.evolve import evolve
from engine.flow.state import JOINT_VOTING_STEPS, VOTING_STEPS, Evening
from engine.moves import NOTHING, PASS, Choices, Move, Refusal, Word
from engine.rules.ruleset import Ruleset
from engine.state import Game


def is_ahead(evening: Evening, verb: Word) -> bool:
    """G4: whether this is tonight's order, left during the day."""
    rules, game = evening.rules, evening.game
    by_day = game is not None and game.phase != "night"
    return by_day and evening.terms.pace == "daily" and verb not in rules.vote_verbs | rules.instant_verbs


def is_current(evening: Evening, stage: int, verb: Word) -> bool:
    """Whether a menu of that stage still serves. An order that is begun by day can be finished at night."""
    rules, game = evening.rules, evening.game
    if stage == evening.stage_serial:
        return True
    is_order = evening.terms.pace == "daily" and verb not in rules.vote_verbs | rules.instant_verbs
    return is_order and game is not None and not game.orders_closed and 0 < evening.dawn_serial <= stage


def is_final(evening: Evening, verb: Word) -> bool:
    """Whether a move with this verb cannot be taken back."""
    rules = evening.rules
    return verb in rules.instant_verbs or (verb in rules.vote_verbs and rules.format.voting.final)


def tonight(rules: Ruleset, game: Game) -> Game:
    """A copy of the game at the coming nightfall."""
    night = game.copy()
    evolve(night, PhaseBegan(PUBLIC, rules.clauses.pace, "night", game.number + 1))
    return night


def choices(evening: Evening, seat: int, words: tuple[Word, ...] = (), *, voting: bool = False) -> Choices:
    """The verbs of votes or of all other moves, or with words, the ways to go on with them."""
    rules, game = evening.rules, evening.game
    if game is None or evening.over:
        return NOTHING
    if evening.step.kind == "report" and words and words[0] not in rules.instant_verbs:
        return NOTHING
    listing = call_words(evening, seat)
    if not words:
        now = rules.choices(game, seat)
        verbs = [verb for verb in now.values if (verb in rules.vote_verbs) == voting]
        if evening.step.kind == "report":
            verbs = [verb for verb in verbs if verb in rules.instant_verbs]
        if not voting and is_ahead(evening, ""):
            later = rules.choices(tonight(rules, game), seat)
            verbs += [verb for verb in later.values if is_ahead(evening, verb)]
        if not voting and listing:
            verbs = [listing[-1], *verbs, *[PASS] * (PASS not in verbs)]
        return now._replace(values=tuple(verbs))
    if is_save_list(evening, Move(seat, str(words[0]))):
        return _save_list_choices(evening, seat, words)
    table = tonight(rules, game) if is_ahead(evening, words[0]) else game
    found = rules.choices(table, seat, words)
    if found.kind == "word" and evening.has_played(evening.moderator):
        plain = [word for word in found.values if rules.choices(table, seat, (*words, word)).kind != "text"]
        return found._replace(values=tuple(plain))
    if found.kind == "seat" and game.convicted is not None:
        return found._replace(values=tuple(value for value in found.values if value != game.convicted))
    return found


def call_words(evening: Evening, seat: int) -> tuple[Word, ...]:
    """The words before the name in a seat's answer to tonight's call, while a list can be left for it."""
    game = evening.game
    if game is None or evening.terms.pace != "daily" or evening.step.kind not in ("open_vote", "night"):
        return ()
    return evening.rules.call_words(game, seat, _orders(evening, seat)) if seat in game.living else ()


def is_save_list(evening: Evening, move: Move) -> bool:
    """It has the verb of the answer. Whoever gives no order to be called takes the list back by a pass."""
    words = call_words(evening, move.seat)
    return bool(words) and (move.verb == words[-1] or (move.verb == PASS and len(words) == 1))


def _save_list_refusal(evening: Evening, move: Move) -> Refusal | None:
    """Each name is judged as an answer to the call would be, apart from who is dying."""
    rules, game = evening.rules, evening.game
    assert game
    table = game if game.phase == "night" else tonight(rules, game)
    if move.verb == PASS:
        return rules.check(table, move)
    if len(set(move.args)) < len(move.args):
        return Refusal("listed_twice", rules.clauses.night)
    verb, *rest = call_words(evening, move.seat)
    answers = [(*rest, name) for name in move.args] or [tuple(rest)]
    return next(filter(None, (rules.check(table, Move(move.seat, str(verb), it)) for it in answers)), None)


def _save_list_choices(evening: Evening, seat: int, words: tuple[Word, ...]) -> Choices:
    assert evening.game
    verb, named = str(words[0]), words[1:]
    if (named or verb == PASS) and _save_list_refusal(evening, Move(seat, verb, named)):
        return NOTHING
    free = () if verb == PASS else [it for it in evening.game.living if it not in named]
    values = tuple(it for it in free if not _save_list_refusal(evening, Move(seat, verb, (it,))))
    return Choices("seat", "save-list-more" if named else "save-list", values, bool(named) or verb == PASS)


def check(evening: Evening, game: Game, move: Move) -> Refusal | None:
    rules = evening.rules
    if is_save_list(evening, move):
        return _save_list_refusal(evening, move)
    if evening.step.kind == "report" and move.verb not in rules.instant_verbs | rules.vote_verbs:
        return Refusal("too_late", rules.clauses.night)
    table = tonight(rules, game) if is_ahead(evening, move.verb) else game
    if refusal := rules.check(table, move):
        return refusal
    if move.verb in rules.vote_verbs:
        return too_early_to_vote(evening, move.seat)
    # A script may hold moves, such as a `save` before the call, that nobody at a real table is offered.
    if move.verb not in rules.choices(table, move.seat).values:
        return Refusal("no_move_now", rules.clauses.night)
    free_words = move.args and rules.choices(table, move.seat, move.words[:-1]).kind == "text"
    if free_words and evening.has_played(evening.moderator):
        return Refusal("no_free_question", rules.clauses.questions)
    return None


def too_early_to_vote(evening: Evening, seat: int) -> Refusal | None:
    """A ballot is open from dawn, but a spoken day votes only when it is called on to."""
    step, form = evening.step, evening.rules.format
    if form.voting.in_turn:
        is_called = step.kind in VOTING_STEPS and step.seat == seat
        return None if is_called else Refusal("not_your_turn", form.voting.clause)
    if form.speaking.in_turn and step.kind not in JOINT_VOTING_STEPS:
        return Refusal("vote_not_open", form.voting.clause)
    return None


def bar_to_voting(evening: Evening, seat: int) -> Refusal | None:
    """The one reason for which the rules would refuse any vote of a seat that has none."""
    game, rules = evening.game, evening.rules
    reasons = {rules.check(game, Move(seat, verb, ())) for verb in rules.vote_verbs} if game else set()
    return reasons.pop() if len(reasons) == 1 else None


def rotated(seats: list[int] | tuple[int, ...], first: int) -> tuple[int, ...]:
    return tuple(sorted(seats, key=lambda seat: (seat < first, seat)))


def waiting_voters(evening: Evening) -> tuple[int, ...]:
    """Who is still to vote in the open ballot, in queue order."""
    game = evening.game
    if game is None or game.ballot is None:
        return ()
    done = game.ballot.votes.keys() | evening.missed_turn
    return rotated([seat for seat in evening.rules.voters(game) if seat not in done], evening.opener)


def own_orders(evening: Evening, seat: int) -> list[Move]:
    """A seat's orders for tonight, given or left ahead, and its list for the call."""
    listed = evening.save_lists.get(seat)
    return _orders(evening, seat) + ([listed] if listed and is_save_list(evening, listed) else [])


def _orders(evening: Evening, seat: int) -> list[Move]:
    given = evening.game.orders.values() if evening.game else ()
    return [move for move in (*given, *evening.ahead.values()) if move.seat == seat]
