"""A game for another program to drive, without the lobby, the queue and the clocks of a hosted evening."""

from collections.abc import Iterator, Sequence
from random import Random, SystemRandom

from engine.audience import PUBLIC, SECRET
from engine.casts import suggested_cast
from engine.chance import Dice
from engine.events import Dealt, Event
from engine.evolve import begin
from engine.moves import Move, Refused, Word
from engine.players import Strategy
from engine.rules.ruleset import Ruleset
from engine.rulesets import rules_of, ruleset
from engine.scribe import Scribe
from engine.simulation import Plan, Tally, play_games
from engine.state import Cast
from engine.views import View

Players = int | Sequence[str] | Cast
"""The size of a table, for its suggested cast, or the cast itself."""

MOST_NAMES_LISTED = 2


class Match:
    """Deals a game and opens night 1. Seats count from 0, and the same seed gives the same luck."""

    def __init__(self, rules: Ruleset | str, players: Players, *, seed: int | None = None) -> None:
        """Raises ValueError for a table or a cast that the rules do not take."""
        rules = ruleset(rules) if isinstance(rules, str) else rules
        random = SystemRandom() if seed is None else Random(seed)
        self.game = begin(Dealt(SECRET, rules.clauses.deal, rules.deal(_cast(rules, players), random)))
        """The whole truth, secrets included. Show players only their `view`."""
        self.rules = rules = rules_of(self.game.setup)
        self._scribe = Scribe(self.game, Dice(random))
        rules.begin(self._scribe)
        rules.end_phase(self._scribe)

    @property
    def seats(self) -> range:
        return range(len(self.game.roles))

    @property
    def winner(self) -> str | None:
        """The side that has won, or `draw`; None while the game goes on."""
        return self.game.winner

    def view(self, seat: int) -> View:
        """All that the holder of a seat knows. It follows the game, so it need not be asked for again."""
        self._expect_seat(seat)
        return View(self.game, seat)

    def legal_moves(self, seat: int) -> list[Move]:
        """Every move that a seat may make now, of those that name at most two players and hold no free text.

        The others are too many to list. `View.choices` leads to any move, one word at a time.
        """
        return list(_moves(self.view(seat), ()))

    def move(self, move: Move) -> list[Event]:
        """Makes a move and returns the public events that follow. An illegal one raises `Refused`."""
        self._expect_seat(move.seat)
        if refusal := self.rules.check(self.game, move):
            raise Refused(refusal)
        known = len(self.game.log)
        self.rules.play(self._scribe, move)
        return self._public_since(known)

    def advance(self) -> list[Event]:
        """Closes the night or ballot, goes on to the next chance to move, and returns the public events."""
        game, rules, known = self.game, self.rules, len(self.game.log)
        if game.ballot or (game.phase == "night" and rules.has_call(game) and not game.orders_closed):
            rules.close(self._scribe)
            rules.sentence(self._scribe)
            if game.ballot or game.phase == "night" or rules.parting(game) is not None:
                return self._public_since(known)
        rules.end_phase(self._scribe)
        return self._public_since(known)

    def _expect_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise ValueError(f"there is no seat {seat!r}; the seats are 0 to {self.seats[-1]}")

    def _public_since(self, known: int) -> list[Event]:
        return [event for event in self.game.log[known:] if event.audience == PUBLIC]


def simulate(
    rules: Ruleset | str,
    players: Players,
    *,
    games: int = 1000,
    strategy: Strategy = "smart",
    seed: int = 0,
) -> Tally:
    """Lets computer players play so many games, and counts who wins."""
    rules = ruleset(rules) if isinstance(rules, str) else rules
    plan = Plan(rules.id, _cast(rules, players), strategy, strategy, seed=seed, house=rules.house)
    return play_games(plan, range(games))


def _cast(rules: Ruleset, players: Players) -> Cast:
    if isinstance(players, int):
        players = suggested_cast(rules.id, players, rules.house)
    cast = players if isinstance(players, Cast) else Cast(tuple(players))
    if unknown := [role for role in cast.roles if role not in rules.roles]:
        raise ValueError(f"{rules.id} has no role {unknown[0]!r}; use one of {', '.join(rules.roles)}")
    if refusal := rules.check_cast(cast):
        about = refusal.role or refusal.number
        detail = f"{refusal.reason} ({about})" if about else refusal.reason
        raise ValueError(f"{rules.id} does not take this cast: {detail}; see clause {refusal.clause}")
    return cast


def _moves(view: View, words: tuple[Word, ...]) -> Iterator[Move]:
    choices = view.choices(words)
    if choices.complete:
        yield Move(view.seat, str(words[0]), words[1:])
    if choices.kind != "seat" or sum(isinstance(word, int) for word in words) < MOST_NAMES_LISTED:
        for word in choices.values:
            yield from _moves(view, (*words, word))
