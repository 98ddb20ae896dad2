"""The forum's rules behind the engine's interface."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from engine.audience import PUBLIC
from engine.events import Acted, BallotOpened, Ordered, OrdersClosed, PhaseBegan, Voted
from engine.moves import Choices, Move, Refusal, Word
from engine.rules.ruleset import Card, Ruleset
from engine.rulesets.forum import aftermath, casting, day, detective, knowledge, legal, night, removal
from engine.rulesets.forum.forms import read
from engine.rulesets.forum.model import Effect, Role
from engine.rulesets.forum.table import Table
from engine.scribe import Scribe
from engine.state import Cast, Game, Reason, Setup


@dataclass(frozen=True, kw_only=True, eq=False)
class Forum(Ruleset):
    roles: Mapping[str, Role]
    only_cast: Cast | None = None

    def check_cast(self, cast: Cast) -> Refusal | None:
        if self.only_cast and sorted(cast.roles) != sorted(self.only_cast.roles):
            return Refusal("cast-fixed", "F4", number=len(self.only_cast.roles))
        return casting.check_cast(self.roles, self.sizes, cast)

    def deal(self, cast: Cast, random: Random) -> Setup:
        return casting.deal(self.id, self.roles, cast, random)

    def begin(self, scribe: Scribe) -> None:
        knowledge.introduce_clans(scribe)

    def choices(self, game: Game, seat: int, words: tuple[Word, ...] = ()) -> Choices:
        return legal.choices(Table(game, self.roles), seat, words)

    def check(self, game: Game, move: Move) -> Refusal | None:
        return legal.check(Table(game, self.roles), move)

    def play(self, scribe: Scribe, move: Move) -> None:
        table, seat = Table(scribe.game, self.roles), move.seat
        if move.verb in self.vote_verbs:
            scribe.emit(Voted(PUBLIC, "D1", move))
        elif move.verb in self.instant_verbs:
            scribe.emit(Acted((seat,), "detective", move))
            detective.play_at_once(scribe, table, move)
        else:
            reading = read(table, move)
            clans = [reading[0].clan] if reading else table.clans_of(seat)  # a pass is for every clan
            for clan in clans or [""]:
                scribe.emit(Ordered((seat,), "G5", move, table.slot(seat, clan)))

    def close(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.winner:
            return
        if game.ballot:
            day.close_ballot(scribe, Table(game, self.roles))
        elif game.phase == "night" and not game.orders_closed:
            scribe.emit(OrdersClosed(PUBLIC, "G5"))
            if self.has_call(game):
                night.call_the_reanimator(scribe, Table(game, self.roles))

    def end_phase(self, scribe: Scribe) -> None:
        game = scribe.game
        if game.phase == "night" and not game.winner:
            table = Table(game, self.roles)
            bosses = table.bosses
            night.resolve(scribe, table)
            aftermath.settle(scribe, table, bosses)
        else:
            self.close(scribe)
        aftermath.end_stalemate(scribe)
        if game.winner:
            return
        if game.phase == "night":
            scribe.emit(PhaseBegan(PUBLIC, "G1", "day", game.number))
            scribe.emit(BallotOpened(PUBLIC, "D1", "colours"))
        else:
            scribe.emit(PhaseBegan(PUBLIC, "G1", "night", game.number + 1))

    def remove(self, scribe: Scribe, seat: int, reason: Reason | None = None) -> None:
        removal.remove(scribe, Table(scribe.game, self.roles), seat, reason)

    def is_last_chance(self, game: Game, seat: int) -> bool:
        return day.is_last_chance(Table(game, self.roles), seat)

    def forgive(self, scribe: Scribe, seat: int) -> None:
        day.forgive(scribe, seat)

    def voters(self, game: Game) -> tuple[int, ...]:
        return day.voters(game)

    def card(self, game: Game, seat: int) -> Card:
        return knowledge.card(Table(game, self.roles), seat)

    def side(self, game: Game, seat: int) -> str:
        return Table(game, self.roles).side(seat)

    def sides(self, cast: Cast) -> tuple[str, ...]:
        return casting.sides(self.roles, cast)

    def lines(self, game: Game, seat: int) -> Mapping[str, tuple[int, ...]]:
        return knowledge.lines(Table(game, self.roles), seat)

    def has_call(self, game: Game) -> bool:
        return any(self.roles[role].can(Effect.SAVE) for role in set(game.setup.roles))
