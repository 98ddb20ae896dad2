"""What a seat may do at this point of the evening: the ruleset's choices, as the flow narrows them."""

from engine.audience import PUBLIC
from engine.events import PhaseBegan
from engine.evolve import evolve
from engine.flow.state import JOINT_VOTING_STEPS, VOTING_STEPS, Evening
from engine.moves import NOTHING, Choices, Move, Refusal, Word
from engine.rules.ruleset import Ruleset
from engine.state import Game


def is_ahead(evening: Evening, verb: Word) -> bool:
    """G4: whether this is tonight's order, left during the day."""
    rules, game = evening.rules, evening.game
    by_day = game is not None and game.phase != "night"
    return by_day and evening.terms.pace == "daily" and verb not in rules.vote_verbs | rules.instant_verbs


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
    if not words:
        now = rules.choices(game, seat)
        verbs = [verb for verb in now.values if (verb in rules.vote_verbs) == voting]
        if not voting and is_ahead(evening, ""):
            later = rules.choices(tonight(rules, game), seat)
            verbs += [verb for verb in later.values if is_ahead(evening, verb)]
        return now._replace(values=tuple(verbs))
    table = tonight(rules, game) if is_ahead(evening, words[0]) else game
    found = rules.choices(table, seat, words)
    if found.kind == "word" and evening.has_played(evening.moderator):
        plain = [word for word in found.values if rules.choices(table, seat, (*words, word)).kind != "text"]
        return found._replace(values=tuple(plain))
    if found.kind == "seat" and game.convicted is not None:
        return found._replace(values=tuple(value for value in found.values if value != game.convicted))
    return found


def check(evening: Evening, game: Game, move: Move) -> Refusal | None:
    rules = evening.rules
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
    """A seat's orders for tonight, given or left ahead."""
    given = evening.game.orders.values() if evening.game else ()
    return [move for move in (*given, *evening.ahead.values()) if move.seat == seat]
